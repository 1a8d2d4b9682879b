# What a cook also leaves out on hearing "no" before one of these foods, beyond its kinds and what is made from it.
# Model-written.
#
#   foods    These too, with their kinds and what is made from them.
#   except   But not these kinds of them.
#   called   Whatever has one of these words in its name: pickled cherries are cherries, but a pickle too.
mayonnaise: { foods: [caesar dressing], called: [mayo, mayonnaise, aioli, remoulade] }
pickle:
  foods: [pickled vegetable, pickled pepper, pickled walnut, indian pickle, amba, piccalilli, chow-chow, ploughman's pickle]
  called: [pickle, pickled]
gherkin: { foods: [dill pickle, sweet pickle, pickle relish, pickle brine, fried pickle, tartar sauce, remoulade, burger sauce, thousand island dressing] }
coleslaw: { called: [slaw] }
onion: { foods: [leek, ramp, chive] }
chile pepper: { foods: [shishito, amba, chicken tikka] }
spice: { foods: [chile pepper] }
hot sauce: { foods: [chile paste, chili crisp] }
horseradish: { foods: [wasabi] }
# In Britain it is the leaf.
coriander: { foods: [cilantro] }
cilantro: { foods: [culantro, vietnamese coriander] }
anise: { foods: [star anise, fennel seed, licorice root, anise spirit, anise liqueur] }
licorice: { foods: [licorice root, anise, star anise, anise spirit, anise liqueur] }
citrus: { foods: [makrut lime leaf] }
raisin: { foods: [currant] }
cream: { foods: [cream cheese] }
yogurt: { foods: [kefir] }
pork:
  foods: [sausage, meatball, pate, rillettes]
  except: [beef sausage, chicken sausage, turkey sausage, merguez, sucuk, cevapi, turkey meatball]
ham: { foods: [canadian bacon, capicola, taylor ham] }
bacon: { foods: [canadian bacon] }
beef: { foods: [veal] }
gin: { foods: [genever] }
rum: { foods: [cachaca, batavia arrack] }
