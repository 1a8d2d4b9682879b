mayonnaise:
  synonyms: [mayo, real mayonnaise]
  brands: [Hellmann's, Hellman's, Best Foods, Duke's]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [egg]
  may: [mustard, soy]
  from: [egg yolk]
  portion: 1 tablespoon
  density: 0.93
  color: "#f9f2d6"
  kinds:
    aioli: { synonyms: [garlic mayonnaise, garlic mayo, garlic aioli, alioli, allioli], from: [garlic] }
    chipotle mayonnaise: { synonyms: [chipotle mayo, chipotle aioli], is: [spicy], color: "#e9a271", from: [chipotle] }
    spicy mayonnaise:
      synonyms: [spicy mayo, sriracha mayo, sriracha mayonnaise, wasabi mayonnaise, chili mayo]
      is: [spicy]
      from: [hot sauce]
      color: "#f0a878"
    japanese mayonnaise: { synonyms: [japanese mayo, kewpie mayonnaise, kewpie mayo], brands: [Kewpie] }
    whipped salad dressing:
      synonyms: [creamy salad dressing, salad cream, mayonnaise style salad dressing]
      brands: [Miracle Whip]
      contains: [mustard]
    vegan mayonnaise:
      synonyms: [vegan mayo, eggless mayonnaise, egg free mayonnaise, soy mayonnaise]
      brands: [Vegenaise]
      without: [egg]
    dijonnaise:
      synonyms: [mustard mayonnaise, dijon mayonnaise, dijon mustard mayonnaise blend]
      contains: [mustard]
      from: [dijon mustard]
      color: "#ecdca0"
    herb mayonnaise:
      synonyms: [basil mayonnaise, dill mayonnaise, tarragon mayonnaise, herb mayo]
      color: "#dfe6b8"
      from: [herb]

tartar sauce:
  short: [tartare]
  synonyms: [tartare sauce, sauce tartare]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [egg]
  may: [mustard, soy]
  from: [mayonnaise, pickle, caper]
  portion: 1 tablespoon
  density: 0.95
  color: "#eeecc8"

remoulade:
  synonyms: [remoulade sauce, rouille, sauce gribiche]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [egg, mustard]
  may: [fish, celery, soy, gluten]
  from: [mayonnaise, pickle, caper]
  portion: 1 tablespoon
  density: 0.95
  color: "#ecc98c"

burger sauce:
  synonyms: [fry sauce, special sauce, sandwich spread, marie rose sauce, marie rose, salsa golf, comeback sauce, yum yum sauce]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [egg]
  may: [mustard, fish, soy, celery]
  from: [mayonnaise, ketchup, pickle]
  portion: 1 tablespoon
  density: 1
  color: "#f0aa7d"

garlic sauce:
  group: fat
  roles: [spread]
  is: [savory]
  contains: []
  may: [egg, milk, soy, gluten, mustard]
  from: [garlic]
  portion: 1 tablespoon
  density: 0.9
  color: "#fbf8ec"
  kinds:
    toum: { synonyms: [lebanese garlic sauce], may: [egg], from: [lemon] }

mustard:
  synonyms: [prepared mustard, mild mustard]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [mustard]
  from: [mustard seed, vinegar]
  portion: 2 teaspoon
  density: 1.05
  color: "#e0b020"
  kinds:
    yellow mustard:
      synonyms: [american mustard, prepared yellow mustard, ballpark mustard]
      color: "#f2c40f"
      from: [turmeric]
    dijon mustard:
      synonyms: [dijon, dijon style mustard, french mustard, dijon style prepared mustard]
      brands: [Grey Poupon, Maille]
      may: [sulphite]
      color: "#d3b04a"
    whole grain mustard:
      synonyms: [wholegrain mustard, grainy mustard, stone ground mustard, coarse mustard, coarse grain mustard, seeded mustard, grain mustard, whole grain dijon mustard, coarse ground mustard, country mustard, grainy dijon mustard, coarse grained mustard, old style mustard, coarse grained prepared mustard]
      may: [sulphite]
      color: "#b9923a"
    spicy brown mustard:
      synonyms: [brown mustard, deli mustard, spicy mustard, german mustard, horseradish mustard]
      brands: [Gulden's]
      color: "#bd9335"
    creole mustard: { synonyms: [cajun mustard] }
    honey mustard:
      synonyms: [honey dijon mustard, honey dijon, honey mustard sauce]
      contains: [animal]
      may: [egg]
      from: [honey]
      portion: 1 tablespoon
    sweet mustard: { synonyms: [bavarian mustard, sweet hot mustard], may: [animal] }
    english mustard:
      synonyms: [hot mustard, chinese mustard, hot english mustard, chinese hot mustard, karashi]
      brands: [Colman's]
      may: [gluten]
      portion: 1 teaspoon

ketchup:
  synonyms: [catsup, tomato ketchup, catchup]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [celery]
  from: [tomato, vinegar]
  portion: 1 tablespoon
  density: 1.15
  sugar: 25
  acid: 1.5
  color: "#c0261b"
  kinds:
    curry ketchup: { may: [celery, mustard], from: [curry powder] }
    banana ketchup: { synonyms: [banana sauce], from: [banana], notFrom: [tomato] }

chili sauce:
  synonyms: [tomato chili sauce, ketchup style chili sauce, chilli sauce, chile sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  from: [tomato, chile pepper]
  portion: 1 tablespoon
  density: 1.15
  color: "#b92d1c"

cocktail sauce:
  synonyms: [seafood sauce, seafood cocktail sauce, shrimp cocktail sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [fish, egg]
  from: [ketchup, horseradish]
  portion: 1 tablespoon
  density: 1.1
  color: "#c0392b"

horseradish:
  synonyms: [prepared horseradish, horseradish root, fresh horseradish, chrain]
  group: seasoning
  roles: [spread, seasoning]
  is: [savory]
  contains: []
  may: [sulphite]
  portion: 1 teaspoon
  density: 1
  sugar: 8
  acid: 1
  color: "#f1ead5"

horseradish sauce:
  synonyms: [creamy horseradish, creamed horseradish, horseradish cream, cream style horseradish, creamy horseradish sauce, horsey sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [egg]
  may: [milk, mustard, sulphite, soy]
  from: [cream, mayonnaise, horseradish]
  portion: 1 tablespoon
  density: 1
  color: "#f6f0dc"

wasabi:
  synonyms: [wasabi paste]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: []
  may: [mustard, soy, milk]
  portion: 1/2 teaspoon
  density: 1
  color: "#a5c463"

hot sauce:
  synonyms: [hot pepper sauce, pepper sauce, red pepper sauce, louisiana hot sauce, cayenne pepper sauce, hot chili sauce, red hot sauce, louisiana style hot sauce, tabasco sauce, chile pepper sauce, hot chile sauce, chili pepper sauce]
  brands: [Tabasco, Frank's RedHot, Frank's Red Hot, Cholula, Texas Pete, Tapatio, Valentina]
  group: seasoning
  roles: [spread, seasoning]
  is: [savory, spicy]
  contains: []
  from: [chile pepper, vinegar]
  portion: 1 teaspoon
  density: 1.02
  sugar: 1
  acid: 3
  color: "#d23a17"
  kinds:
    sriracha:
      synonyms: [sriracha sauce, sriracha hot sauce, rooster sauce, sriracha chili sauce, sriracha hot chili sauce, sriracha chile sauce]
      may: [sulphite]
      from: [garlic]
      density: 1.15
      sugar: 20
      acid: 1.5
    buffalo sauce:
      synonyms: [buffalo wing sauce, wing sauce, hot wing sauce, buffalo style hot pepper sauce, buffalo style sauce]
      may: [milk, soy]
      from: [butter]
      portion: 2 tablespoon
      color: "#e55a1c"
    green hot sauce:
      synonyms: [jalapeno sauce, green pepper sauce, jalapeno hot sauce]
      color: "#7d9a38"
      from: [jalapeno]
    habanero sauce: { synonyms: [habanero hot sauce, scotch bonnet sauce], may: [mustard], from: [habanero] }
    peri-peri sauce: { synonyms: [piri piri sauce, piri piri, peri peri], from: [garlic] }
    chipotle sauce:
      synonyms: [chipotle hot sauce, chipotle pepper sauce, chipotle flavored hot sauce]
      may: [egg, milk]
      from: [chipotle]
      color: "#8d3518"

chile paste:
  synonyms: [chili paste, chilli paste, red chili paste, hot chili paste, red chile paste, hot pepper paste, asian chili paste]
  group: seasoning
  roles: [spread, seasoning]
  is: [savory, spicy]
  contains: []
  may: [soy, crustacean, fish]
  from: [chile pepper]
  portion: 1 teaspoon
  density: 1.1
  color: "#b72c17"
  kinds:
    sambal oelek:
      synonyms: [sambal ulek, sambal, sambal olek, sambal chile paste, ground fresh chile paste]
      may: [sulphite, crustacean]
    chili garlic sauce:
      synonyms: [chile garlic sauce, garlic chili sauce, chili garlic paste, garlic chili paste, asian chili sauce, chile garlic paste, chile paste with garlic, chili paste with garlic, chile sauce with garlic, chili sauce with garlic, asian chile sauce]
      may: [sulphite]
      from: [garlic]
    gochujang:
      synonyms: [korean chili paste, korean red pepper paste, kochujang, gochujang paste, korean hot pepper paste, korean chile paste]
      contains: [soy]
      may: [gluten, alcohol]
      density: 1.25
    harissa: { synonyms: [harissa paste, harissa sauce, rose harissa], may: [], from: [caraway, garlic] }
    doubanjiang:
      synonyms: [chili bean paste, chili bean sauce, toban djan, hot bean paste, broad bean paste, spicy bean paste]
      contains: [soy, gluten]
      may: []
      from: [fava bean]
    thai chili paste:
      synonyms: [nam prik pao, roasted chili paste]
      contains: [crustacean, fish]
      from: [shrimp]
    turkish pepper paste: { synonyms: [biber salcasi, red pepper paste, adjika], may: [], from: [red bell pepper] }
    yuzu kosho: { may: [], color: "#99a33c", from: [yuzu] }
    zhug: { synonyms: [zhoug, schug, skhug, shatta], may: [], color: "#4e7a2c", from: [cardamom, cilantro, garlic] }

chili crisp:
  synonyms: [chile crisp, chili crunch, salsa macha]
  brands: [Lao Gan Ma]
  group: seasoning
  roles: [spread, seasoning]
  is: [savory, spicy]
  contains: []
  may: [soy, peanut, sesame, gluten, tree nut]
  from: [chile pepper, garlic, onion]
  portion: 2 teaspoon
  density: 1
  color: "#9e2412"

adobo sauce:
  group: seasoning
  roles: [seasoning]
  is: [savory, spicy]
  contains: []
  may: [gluten, soy]
  from: [tomato, chipotle, garlic]
  portion: 1 teaspoon
  density: 1.05
  color: "#74301a"

sweet chili sauce:
  synonyms: [thai sweet chili sauce, sweet chilli sauce, sweet thai chili sauce, thai chili sauce, sweet chile sauce]
  brands: [Mae Ploy]
  group: seasoning
  roles: [spread]
  is: [savory, spicy]
  contains: []
  may: [fish]
  from: [chile pepper, garlic]
  portion: 1 tablespoon
  density: 1.25
  color: "#de5226"

barbecue sauce:
  synonyms: [bbq sauce, barbeque sauce, bar b q sauce, honey barbecue sauce, hickory barbecue sauce]
  brands: [Sweet Baby Ray's, KC Masterpiece]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [mustard, fish, soy, gluten, celery, animal]
  from: [molasses, tomato, garlic, onion, vinegar]
  portion: 2 tablespoon
  density: 1.15
  color: "#72281a"

steak sauce:
  synonyms: [brown sauce, a1 sauce, a 1 steak sauce]
  brands: [HP Sauce, A.1., Heinz 57, Pickapeppa]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [gluten, fish, celery, mustard, soy]
  from: [raisin, tamarind, vinegar, tomato]
  portion: 1 tablespoon
  density: 1.12
  color: "#552a1a"

worcestershire sauce:
  synonyms: [worcestershire, worcester sauce]
  brands: [Lea & Perrins]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [fish]
  may: [gluten, soy]
  from: [tamarind, vinegar, anchovy, garlic, onion]
  portion: 1 teaspoon
  density: 1.13
  sugar: 19
  acid: 3
  color: "#45261a"
  kinds:
    vegan worcestershire sauce:
      synonyms: [vegetarian worcestershire sauce]
      brands: [Henderson's Relish]
      without: [fish]

browning sauce:
  synonyms: [gravy browning]
  brands: [Kitchen Bouquet, Gravy Master]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  may: [celery, soy, gluten]
  density: 1.2
  color: "#2c1a10"

liquid seasoning:
  synonyms: [maggi sauce, maggi seasoning]
  brands: [Maggi, Golden Mountain]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [gluten]
  may: [soy]
  portion: 1/2 teaspoon
  density: 1.2
  color: "#3a2214"

soy sauce:
  synonyms: [soya sauce, shoyu, light soy sauce, thin soy sauce, usukuchi, soup soy sauce]
  brands: [Kikkoman]
  short: [soy]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [soy, gluten]
  from: [soybean]
  portion: 1 teaspoon
  density: 1.15
  sugar: 1
  color: "#35200f"
  kinds:
    dark soy sauce: { synonyms: [black soy sauce, mushroom soy sauce, thick soy sauce, dark soy] }
    sweet soy sauce: { synonyms: [kecap manis, ketjap manis], density: 1.35, sugar: 60 }
    tamari: { synonyms: [tamari sauce, tamari soy sauce, gluten free soy sauce, gluten free tamari], without: [gluten] }
    liquid aminos: { synonyms: [liquid amino acid], brands: [Bragg's], without: [gluten] }

coconut aminos:
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: []
  from: [coconut]
  portion: 1 teaspoon
  density: 1.15
  color: "#4a2c16"

ponzu:
  synonyms: [ponzu sauce]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [soy, gluten, fish]
  may: [alcohol]
  from: [citrus, soy sauce]
  portion: 2 teaspoon
  density: 1.1
  color: "#5a3818"

teriyaki sauce:
  synonyms: [teriyaki, teriyaki marinade, teriyaki glaze, eel sauce, unagi sauce, yakitori sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [soy, gluten]
  may: [sesame, alcohol, fish]
  from: [ginger, soy sauce, garlic]
  portion: 1 tablespoon
  density: 1.2
  color: "#4c2812"

hoisin sauce:
  synonyms: [hoisin, sweet bean sauce, tianmianjiang]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [soy, gluten]
  may: [sesame]
  from: [garlic]
  portion: 1 tablespoon
  density: 1.2
  color: "#452116"

oyster sauce:
  synonyms: [oyster flavored sauce]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [mollusc]
  may: [soy, gluten, fish]
  from: [oyster]
  portion: 2 teaspoon
  density: 1.2
  color: "#3d2414"
  kinds:
    vegetarian oyster sauce:
      synonyms: [mushroom oyster sauce]
      contains: [soy]
      may: [gluten]
      without: [mollusc]
      from: [mushroom]

fish sauce:
  synonyms: [nam pla, nuoc mam, thai fish sauce, asian fish sauce, patis, colatura, garum, nuoc nam]
  brands: [Red Boat]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [fish]
  may: [crustacean]
  from: [anchovy]
  portion: 1 teaspoon
  density: 1.2
  sugar: 4
  color: "#a5652a"

nuoc cham:
  synonyms: [vietnamese dipping sauce]
  group: seasoning
  roles: [spread]
  is: [savory, wet]
  contains: [fish]
  from: [lime, fish sauce, chile pepper, garlic]
  portion: 1 tablespoon
  density: 1.08
  color: "#d9964a"

anchovy paste:
  synonyms: [anchovy essence, fish paste]
  brands: [Gentleman's Relish]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: [fish]
  may: [milk, gluten]
  from: [anchovy]
  portion: 1/2 teaspoon
  density: 1.1
  color: "#8d6d5a"

shrimp paste:
  synonyms: [belacan, terasi, bagoong, kapi, belachan, salted shrimp, shrimp sauce]
  group: seasoning
  roles: []
  is: [savory]
  contains: [crustacean]
  may: [fish]
  from: [shrimp]
  density: 1.2
  color: "#7d5548"

xo sauce:
  group: seasoning
  roles: []
  is: [savory]
  contains: [crustacean, mollusc]
  may: [meat, pork, soy, gluten, fish, alcohol]
  from: [chile pepper, garlic, shallot, ham, shrimp, scallop]
  density: 1

black bean sauce:
  synonyms: [black bean garlic sauce, black bean paste, fermented black bean, douchi, chunjang, salted black bean]
  group: seasoning
  roles: []
  is: [savory]
  contains: [soy]
  may: [gluten, alcohol]
  from: [soybean, garlic]
  density: 1.15
  color: "#2e211a"

stir-fry sauce:
  synonyms: [szechuan sauce, kung pao sauce, general tso sauce, yakisoba sauce, pad thai sauce, schezwan sauce]
  group: seasoning
  roles: []
  is: [savory]
  contains: [soy, gluten]
  may: [sesame, mollusc, fish, alcohol, peanut, meat]
  from: [ginger, soy sauce, garlic]
  density: 1.15
  color: "#5a3018"

bulgogi sauce:
  synonyms: [korean barbecue sauce, bulgogi marinade, kalbi marinade, korean bbq sauce, korean barbeque sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [soy, gluten, sesame]
  may: [alcohol]
  from: [ginger, pear, soy sauce, garlic]
  portion: 1 tablespoon
  density: 1.15
  color: "#5a3018"

char siu sauce:
  synonyms: [chinese barbecue sauce]
  group: seasoning
  roles: []
  is: [savory]
  contains: [soy, gluten]
  may: [animal, sesame, alcohol, fish, crustacean]
  from: [honey, soy sauce, hoisin sauce]
  density: 1.25
  color: "#862a1a"

tonkatsu sauce:
  synonyms: [katsu sauce, okonomiyaki sauce]
  brands: [Bull-Dog sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [soy, gluten, fish, mollusc, celery]
  from: [tamarind, vinegar, soy sauce, tomato]
  portion: 1 tablespoon
  density: 1.17
  color: "#45241a"

sweet and sour sauce:
  synonyms: [sweet n sour sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [soy, gluten]
  from: [pineapple, vinegar]
  portion: 1 tablespoon
  density: 1.15
  color: "#e0602c"

plum sauce:
  synonyms: [duck sauce, chinese plum sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [soy, gluten, sulphite]
  from: [plum]
  portion: 1 tablespoon
  density: 1.25
  color: "#bd6a2e"

peanut sauce:
  synonyms: [satay sauce, thai peanut sauce, peanut dressing]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [peanut]
  may: [soy, gluten, fish, sesame, crustacean]
  from: [peanut, peanut butter, soy sauce, chile pepper]
  portion: 2 tablespoon
  density: 1.08
  color: "#bd8440"

miso:
  synonyms: [miso paste, soybean paste, fermented soybean paste, bean paste, yellow bean sauce, yellow bean paste, soy bean paste]
  group: seasoning
  roles: [seasoning]
  contains: [soy]
  may: [gluten]
  from: [soybean]
  portion: 1 teaspoon
  density: 1.16
  color: "#b98a45"
  kinds:
    white miso:
      synonyms: [white miso paste, shiro miso, yellow miso, sweet white miso, yellow miso paste, light miso]
      color: "#d9b56d"
    red miso: { synonyms: [red miso paste, aka miso, brown miso, dark miso], color: "#8d4f28" }
    doenjang: { synonyms: [korean soybean paste, ssamjang, doenzang], may: [gluten, sesame] }

fermented bean curd:
  synonyms: [fermented tofu, red bean curd, preserved bean curd]
  group: seasoning
  roles: []
  is: [savory]
  contains: [soy]
  may: [alcohol, gluten, sesame]
  from: [tofu]
  density: 1.1

curry paste:
  synonyms: [indian curry paste, madras curry paste, balti paste, korma paste, vindaloo paste]
  brands: [Patak's]
  group: seasoning
  roles: [seasoning]
  is: [savory, spicy]
  contains: []
  may: [crustacean, fish, mustard, tree nut]
  from: [garlic, chile pepper]
  portion: 2 teaspoon
  density: 1.08
  color: "#b5561f"
  kinds:
    red curry paste:
      synonyms: [thai red curry paste, thai curry paste]
      may: [crustacean, fish]
      from: [lemongrass, galangal, shallot]
    green curry paste:
      synonyms: [thai green curry paste]
      may: [crustacean, fish]
      color: "#7f8f3a"
      from: [cilantro, lemongrass, galangal, shallot]
    yellow curry paste:
      synonyms: [thai yellow curry paste]
      may: [crustacean, fish]
      color: "#d29a26"
      from: [turmeric, lemongrass, galangal, shallot]
    massaman curry paste:
      synonyms: [panang curry paste, massaman paste]
      may: [crustacean, fish, peanut]
      from: [lemongrass, galangal, shallot]
    tandoori paste:
      synonyms: [tikka paste, tikka masala paste, tandoori marinade]
      may: [mustard, milk]
      from: [ginger]
    laksa paste:
      synonyms: [tom yum paste, rendang paste]
      may: [crustacean, fish, mustard, tree nut, soy]
      from: [lemongrass, galangal, shallot, shrimp]

curry sauce:
  synonyms: [tikka masala sauce, korma sauce, butter chicken sauce, curry roux, japanese curry, simmer sauce]
  group: seasoning
  roles: [spread]
  is: [savory, wet]
  contains: []
  may: [milk, tree nut, mustard, gluten, soy, meat, pork, fish, celery, peanut]
  from: [ginger, curry powder, tomato, garlic, onion]
  portion: 2 tablespoon
  density: 1.05
  color: "#cd8429"

jerk sauce:
  synonyms: [jerk marinade, jerk paste]
  group: seasoning
  roles: [spread]
  is: [savory, spicy]
  contains: []
  may: [soy, gluten]
  from: [allspice, ginger, scotch bonnet, garlic, green onion]
  portion: 1 tablespoon
  density: 1.1
  color: "#54351c"

marinade:
  synonyms: [italian marinade, steak marinade, meat marinade]
  group: seasoning
  roles: []
  is: [vague, savory]
  contains: []
  may: [unknown]
  density: 1.05

mojo:
  synonyms: [mojo sauce, mojo criollo, mojo marinade]
  group: seasoning
  roles: [spread]
  is: [savory, wet]
  contains: []
  from: [seville orange, garlic]
  portion: 1 tablespoon
  density: 1
  color: "#e3c564"

sofrito:
  synonyms: [recaito, epis]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  may: [celery, meat, pork]
  from: [cilantro, tomato, bell pepper, garlic, onion]
  density: 1
  color: "#7d8a38"

mole:
  synonyms: [mole sauce, mole poblano, mole paste, pipian]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [sesame]
  may: [peanut, tree nut, gluten, soy, meat, pork]
  from: [chocolate, ancho chile, garlic, onion]
  portion: 2 tablespoon
  density: 1.1
  color: "#4a2618"

enchilada sauce:
  synonyms: [red enchilada sauce, red chile sauce, ranchero sauce]
  group: vegetable
  roles: [spread]
  is: [savory, wet, spicy]
  contains: []
  may: [gluten, soy, meat]
  from: [tomato, chile pepper, garlic]
  portion: 2 tablespoon
  density: 1.03
  color: "#a8321c"
  kinds:
    green enchilada sauce:
      synonyms: [green chile sauce, green chili sauce, green chile enchilada sauce]
      from: [tomatillo]
      notFrom: [tomato]
      color: "#8a9a42"

salsa:
  synonyms: [tomato salsa, chunky salsa, salsa roja, picante sauce, red salsa, mild salsa, hot salsa, salsa ranchera, chipotle salsa]
  brands: [Pace]
  group: vegetable
  roles: [spread, topping]
  is: [savory, wet, spicy]
  contains: []
  from: [tomato, chile pepper, onion]
  portion: 2 tablespoon
  density: 1.08
  color: "#c43c22"
  kinds:
    pico de gallo:
      synonyms: [salsa fresca, fresh salsa, salsa cruda, pebre]
      roles: [topping]
      from: [cilantro, lime, jalapeno]
    salsa verde:
      synonyms: [green salsa, tomatillo salsa, tomatillo sauce]
      color: "#8aa043"
      from: [cilantro, tomatillo]
      notFrom: [tomato]
    mango salsa:
      synonyms: [fruit salsa, pineapple salsa, peach salsa]
      color: "#f0a632"
      from: [cilantro, mango, lime]
      notFrom: [tomato]
    corn salsa: { synonyms: [black bean and corn salsa, black bean salsa], from: [cilantro, lime, corn] }
    taco sauce: { synonyms: [red taco sauce, green taco sauce], roles: [spread] }

salsa criolla:
  synonyms: [sarsa criolla]
  group: vegetable
  roles: [topping]
  is: [savory, wet]
  contains: []
  from: [cilantro, lime, onion]
  portion: 1/4 cup
  density: 0.6
  color: "#c57d9c"

guacamole:
  synonyms: [guac, avocado dip, guasacaca]
  group: vegetable
  roles: [spread]
  is: [savory]
  contains: []
  from: [cilantro, lime, tomato, onion, avocado]
  portion: 3 tablespoon
  density: 0.98
  color: "#94b24e"

hummus:
  synonyms: [houmous, hommus, humus, hummus spread, hummous]
  brands: [Sabra]
  group: protein
  roles: [spread, filling]
  is: [savory]
  contains: [sesame]
  from: [lemon, tahini, chickpea, garlic]
  portion: 3 tablespoon
  density: 1.02
  color: "#dfc48c"
  kinds:
    red pepper hummus: { synonyms: [roasted red pepper hummus], color: "#e09a5c", from: [red bell pepper] }

baba ghanoush:
  synonyms: [baba ganoush, moutabal, mutabal, eggplant dip]
  group: vegetable
  roles: [spread]
  is: [savory]
  contains: [sesame]
  may: [milk]
  from: [lemon, tahini, garlic, eggplant]
  portion: 3 tablespoon
  density: 1
  color: "#c7b590"

muhammara:
  group: vegetable
  roles: [spread]
  is: [savory]
  contains: [tree nut, gluten]
  from: [pomegranate, walnut, chile pepper, red bell pepper, garlic]
  portion: 2 tablespoon
  density: 1
  color: "#b4462a"

ajvar:
  synonyms: [red pepper spread, lutenitsa, zacusca]
  group: vegetable
  roles: [spread]
  is: [savory]
  contains: []
  from: [red bell pepper, garlic, eggplant]
  portion: 2 tablespoon
  density: 1
  color: "#cf4820"

romesco:
  synonyms: [romesco sauce]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [tree nut]
  may: [gluten, sulphite]
  from: [almond, hazelnut, tomato, paprika, red bell pepper, garlic]
  portion: 2 tablespoon
  density: 1
  color: "#cd5a2c"

tzatziki:
  synonyms: [tzatziki sauce, cucumber sauce, cacik, cucumber yogurt sauce, yogurt sauce, gyro sauce]
  group: dairy
  roles: [spread]
  is: [savory, wet]
  contains: [milk]
  from: [dill, yogurt, garlic, cucumber]
  portion: 2 tablespoon
  density: 1.02
  color: "#eef3e0"

raita:
  synonyms: [cucumber raita]
  group: dairy
  roles: [spread]
  is: [savory, wet]
  contains: [milk]
  from: [mint, yogurt, cucumber]
  portion: 2 tablespoon
  density: 1.02
  color: "#eef3e0"

taramasalata:
  group: fat
  roles: [spread]
  is: [savory]
  contains: [fish]
  may: [gluten, egg, tree nut]
  from: [lemon, fish roe]
  portion: 2 tablespoon
  density: 1
  color: "#f3c6b8"

tahini sauce:
  synonyms: [tahini dressing, tarator]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [sesame]
  may: [milk]
  from: [lemon, tahini, garlic]
  portion: 2 tablespoon
  density: 1.02
  color: "#e6d6b0"

dip:
  synonyms: [party dip]
  group: fat
  roles: [spread]
  is: [vague, savory]
  contains: []
  may: [unknown]
  portion: 2 tablespoon
  density: 1
  color: "#f2ecd8"
  kinds:
    onion dip:
      synonyms: [french onion dip, sour cream and onion dip]
      contains: [milk]
      may: [egg, soy, gluten, meat]
      from: [sour cream, onion]
    spinach dip:
      synonyms: [spinach artichoke dip, artichoke dip]
      contains: [milk]
      may: [egg, soy, meat]
      from: [sour cream, mayonnaise, spinach]
    bean dip: { synonyms: [black bean dip], may: [milk, meat, pork], color: "#8d6a4a", from: [bean] }

pesto:
  synonyms: [basil pesto, pesto sauce, pesto genovese, green pesto, basil pesto sauce, pistou]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [tree nut, milk]
  may: [meat, egg]
  from: [basil, pine nut, parmesan, garlic]
  portion: 1 tablespoon
  density: 1.02
  color: "#5c8a32"
  kinds:
    sun-dried tomato pesto:
      synonyms: [red pesto, tomato pesto, pesto rosso, sundried tomato pesto]
      from: [sun-dried tomato]
      color: "#a9412a"
    vegan pesto: { synonyms: [dairy free pesto], may: [soy], without: [milk] }

chimichurri:
  synonyms: [chimichurri sauce]
  group: fat
  roles: [spread]
  is: [savory]
  contains: []
  may: [sulphite]
  from: [oregano, parsley, chile pepper, garlic, vinegar]
  portion: 1 tablespoon
  density: 0.95
  color: "#4f7d2d"

chermoula:
  synonyms: [charmoula]
  group: fat
  roles: [spread]
  is: [savory]
  contains: []
  from: [cumin, parsley, cilantro, lemon, garlic]
  portion: 1 tablespoon
  density: 0.95
  color: "#6c7d2d"

aji verde:
  synonyms: [peruvian green sauce, aji sauce]
  group: fat
  roles: [spread]
  is: [savory, spicy]
  contains: [egg]
  may: [milk, mustard, meat]
  from: [cilantro, lime, mayonnaise, jalapeno, garlic]
  portion: 1 tablespoon
  density: 1
  color: "#9ab856"

gremolata:
  synonyms: [persillade]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: []
  from: [parsley, lemon, garlic]
  portion: 2 teaspoon
  density: 0.4
  color: "#6a9638"

mint sauce:
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [gluten]
  from: [mint, vinegar]
  portion: 2 teaspoon
  density: 1.1
  color: "#47682c"

chamoy:
  synonyms: [chamoy sauce]
  group: seasoning
  roles: []
  is: [spicy]
  contains: []
  may: [sulphite]
  from: [apricot, chile pepper]
  density: 1.1
  sugar: 20
  acid: 2
  color: "#a8261c"

tapenade:
  synonyms: [olive tapenade, olive paste, olive spread, black olive tapenade, olivada]
  group: fat
  roles: [spread]
  is: [savory]
  contains: []
  may: [fish, sulphite]
  from: [anchovy, garlic, caper, olive]
  portion: 1 tablespoon
  density: 1
  color: "#43343a"

tomato sauce:
  synonyms: [canned tomato sauce, plain tomato sauce]
  group: vegetable
  roles: [spread]
  is: [savory, wet]
  contains: []
  from: [tomato]
  portion: 3 tablespoon
  density: 1.03
  color: "#c5341f"

pasta sauce:
  synonyms: [spaghetti sauce, tomato pasta sauce, tomato basil sauce, tomato basil pasta sauce, red sauce, tomato and basil pasta sauce, traditional italian sauce, old world style sauce, tomato and basil sauce]
  brands: [Prego, Ragu, Classico]
  group: vegetable
  roles: [spread]
  is: [savory, wet]
  contains: []
  may: [milk, celery, meat]
  from: [tomato, garlic, onion]
  portion: 1/4 cup
  density: 1.05
  color: "#bd3520"
  kinds:
    marinara sauce:
      synonyms: [marinara, pomodoro sauce, napoletana sauce]
      brands: [Rao's]
      may: [celery]
      from: [basil]
    arrabbiata sauce: { synonyms: [arrabbiata, fra diavolo sauce], is: [spicy], may: [celery], from: [chile pepper] }
    vodka sauce: { contains: [milk], may: [celery, meat, alcohol], color: "#df7448", from: [vodka, cream] }
    meat sauce:
      synonyms: [bolognese sauce, bolognese, spaghetti sauce with meat]
      contains: [meat]
      may: [milk, celery, pork, alcohol]
      from: [beef]
      color: "#96402a"

pizza sauce:
  group: vegetable
  roles: [spread]
  is: [savory, wet]
  contains: []
  may: [milk]
  from: [oregano, tomato, garlic]
  portion: 2 tablespoon
  density: 1.05
  color: "#bd3520"

sloppy joe sauce:
  synonyms: [sloppy joe mix]
  brands: [Manwich]
  group: vegetable
  roles: [spread]
  is: [savory, wet]
  contains: []
  may: [fish, mustard, gluten, soy, celery]
  from: [ketchup, onion]
  portion: 1/4 cup
  density: 1.08
  color: "#a8341e"

white sauce:
  synonyms: [bechamel, bechamel sauce, cream sauce]
  group: dairy
  roles: [spread]
  is: [savory]
  contains: [milk, gluten]
  from: [butter]
  portion: 3 tablespoon
  density: 1.05
  color: "#f7f0dc"

roux:
  group: fat
  roles: []
  is: [savory]
  contains: [gluten]
  may: [milk, meat, pork]
  from: [wheat berry, butter]
  density: 1
  color: "#c9a063"

alfredo sauce:
  synonyms: [alfredo, alfredo pasta sauce]
  group: dairy
  roles: [spread]
  is: [savory]
  contains: [milk]
  may: [egg, gluten, meat, soy]
  from: [butter, cream, parmesan, garlic]
  portion: 2 tablespoon
  density: 1.03
  color: "#f7f0dc"

cheese sauce:
  parent: cheese
  synonyms: [nacho cheese, nacho cheese sauce, queso dip, cheese dip, mornay sauce, salsa con queso, cheddar cheese sauce, processed cheese sauce]
  brands: [Cheez Whiz]
  short: [queso, whiz]
  roles: [cheese, spread]
  is: [savory]
  may: [gluten, mustard, fish, soy]
  from: [cheddar]
  portion: 3 tablespoon
  density: 1.05
  color: "#f5ae32"

hollandaise:
  synonyms: [hollandaise sauce, hollandaise sauce mix]
  group: fat
  roles: [spread]
  is: [savory]
  contains: [egg, milk]
  may: [gluten]
  from: [butter, lemon, egg yolk]
  portion: 2 tablespoon
  density: 1
  color: "#f6d867"
  kinds:
    bearnaise: { synonyms: [bearnaise sauce], may: [gluten, alcohol, sulphite], from: [tarragon, shallot, vinegar] }

gravy:
  synonyms: [brown gravy, beef gravy, onion gravy, pork gravy, pan gravy]
  group: seasoning
  roles: [spread]
  is: [savory, wet]
  contains: [meat, gluten]
  may: [milk, soy, celery, pork]
  portion: 1/4 cup
  density: 1
  color: "#7d5230"
  kinds:
    chicken gravy: { synonyms: [turkey gravy, poultry gravy], color: "#b98d52", from: [chicken] }
    country gravy:
      synonyms: [sausage gravy, white gravy, cream gravy]
      contains: [milk]
      color: "#e8dcc4"
      from: [sausage]
    mushroom gravy:
      synonyms: [mushroom sauce]
      may: [milk, soy, celery, pork, meat]
      without: [meat]
      from: [mushroom]

au jus:
  synonyms: [jus, au jus sauce, beef jus, au jus gravy]
  group: seasoning
  roles: [spread]
  is: [savory, wet]
  contains: [meat]
  may: [gluten, soy, celery, milk]
  from: [beef]
  portion: 1/4 cup
  density: 1
  color: "#5d3820"

demi-glace:
  synonyms: [demi glace sauce, glace de viande, veal demi glace, espagnole sauce]
  group: seasoning
  roles: []
  is: [savory]
  contains: [meat]
  may: [gluten, celery, alcohol, sulphite, milk, pork]
  from: [beef, veal]
  density: 1.1
  color: "#4a2a16"

salad dressing:
  short: [dressing]
  group: fat
  roles: [spread]
  is: [vague, savory]
  contains: []
  may: [egg, milk, mustard, soy, fish, gluten, animal]
  portion: 1 tablespoon
  density: 1
  color: "#eee0b4"
  kinds:
    ranch dressing:
      synonyms: [ranch, ranch salad dressing, ranch style dressing, buttermilk dressing, ranch dip, buttermilk ranch dressing, peppercorn ranch dressing, ranch style salad dressing]
      brands: [Hidden Valley]
      contains: [egg, milk]
      may: [soy, mustard]
      from: [chive, dill, buttermilk, mayonnaise, garlic, onion]
      color: "#f6f3e4"
    blue cheese dressing:
      synonyms: [blue cheese salad dressing, bleu cheese dressing, roquefort dressing, blue cheese dip]
      contains: [egg, milk]
      may: [soy, mustard, meat, fish]
      from: [sour cream, blue cheese, mayonnaise]
      color: "#eeefe6"
    caesar dressing:
      short: [caesar]
      synonyms: [caesar salad dressing, creamy caesar dressing]
      contains: [egg, milk, fish]
      may: [soy, mustard, meat, gluten]
      from: [anchovy, lemon, parmesan, worcestershire sauce, garlic]
    thousand island dressing:
      synonyms: [thousand island, thousand island salad dressing, 1000 island dressing, 1000 island]
      contains: [egg]
      may: [soy, mustard, fish]
      from: [mayonnaise, ketchup, onion, pickle]
      color: "#efa67c"
    russian dressing:
      synonyms: [russian salad dressing, russian style salad dressing]
      contains: [egg]
      may: [soy, mustard, fish]
      from: [mayonnaise, ketchup, horseradish, onion]
      color: "#e58a62"
    french dressing:
      synonyms: [catalina dressing, french salad dressing, catalina salad dressing, western dressing]
      may: [soy, mustard, egg, fish, milk]
      from: [ketchup, paprika, vinegar]
      color: "#e2692c"
    honey mustard dressing:
      synonyms: [honey mustard salad dressing, honey dijon dressing]
      contains: [mustard, animal]
      may: [egg, soy]
      from: [honey, mayonnaise, honey mustard]
      color: "#e6c04e"
    green goddess dressing:
      synonyms: [green goddess]
      contains: [egg, milk, fish]
      may: [mustard, soy]
      from: [parsley, tarragon, chive, anchovy, mayonnaise]
      color: "#bcd398"
    coleslaw dressing:
      synonyms: [slaw dressing, cole slaw dressing]
      contains: [egg]
      may: [mustard, soy, milk, celery]
      from: [mayonnaise]
    poppy seed dressing:
      synonyms: [poppyseed dressing, poppy seed salad dressing]
      may: [egg, milk, mustard, soy, animal]
      from: [poppy seed]
    sesame dressing:
      synonyms: [sesame ginger dressing, asian dressing, ginger dressing, asian sesame dressing, goma dressing, miso dressing, asian salad dressing]
      contains: [sesame, soy, gluten]
      may: [egg, peanut, animal, fish]
      from: [sesame seed, soy sauce]
      color: "#b98d55"
    italian dressing:
      synonyms: [italian salad dressing, italian style salad dressing, zesty italian dressing, italian vinaigrette, creamy italian dressing, italian style dressing]
      is: [wet]
      may: [milk, soy, egg, sulphite]
      from: [oregano, garlic, vinegar]
      color: "#dcb85e"
    vinaigrette:
      synonyms: [vinaigrette dressing, oil and vinegar dressing, red wine vinaigrette, lemon vinaigrette, sub dressing, vinaigrette salad dressing, champagne vinaigrette, dijon vinaigrette]
      is: [wet]
      may: [mustard, sulphite, animal]
      from: [vinegar]
      color: "#d8b652"
      kinds:
        balsamic vinaigrette:
          synonyms: [balsamic dressing, balsamic vinaigrette dressing, balsamic salad dressing, balsamic vinaigrette salad dressing]
          contains: [sulphite]
          from: [balsamic vinegar]
          color: "#5c3a24"
        raspberry vinaigrette:
          synonyms: [raspberry dressing, raspberry vinaigrette dressing]
          may: [mustard, sulphite, animal, tree nut]
          from: [raspberry]
          color: "#c4486a"
        greek dressing:
          synonyms: [greek vinaigrette, greek salad dressing, greek style vinaigrette]
          may: [mustard, sulphite, animal, milk]
          from: [oregano]

vinegar:
  group: seasoning
  roles: [seasoning]
  is: [wet]
  contains: []
  may: [sulphite]
  portion: 1 teaspoon
  density: 1.01
  sugar: 0
  acid: 5
  color: "#efe6c8"
  kinds:
    white vinegar:
      synonyms: [distilled vinegar, distilled white vinegar, white distilled vinegar, spirit vinegar]
      may: []
      color: "#f5f5f0"
    apple cider vinegar:
      synonyms: [cider vinegar, apple vinegar]
      sugar: 0.4
      color: "#d9a851"
      from: [apple, apple cider]
    wine vinegar:
      contains: [sulphite]
      from: [wine]
      acid: 6
      kinds:
        red wine vinegar: { synonyms: [red vinegar], color: "#8d2a3c", from: [red wine] }
        white wine vinegar: { from: [white wine] }
        champagne vinegar: { synonyms: [prosecco vinegar], from: [champagne] }
        sherry vinegar: { synonyms: [sherry wine vinegar, jerez vinegar], acid: 7, color: "#87481f", from: [sherry] }
    balsamic vinegar:
      synonyms: [balsamic, aged balsamic vinegar, aceto balsamico]
      contains: [sulphite]
      from: [grape]
      density: 1.08
      sugar: 15
      acid: 6
      color: "#351c17"
      kinds:
        white balsamic vinegar:
          synonyms: [white balsamic, golden balsamic vinegar, balsamico bianco]
          color: "#e8d9a0"
        balsamic glaze:
          synonyms: [balsamic reduction, balsamic syrup, balsamic vinegar glaze, balsamic cream]
          roles: [spread]
          not: [wet]
          portion: 2 teaspoon
          density: 1.25
          sugar: 45
          acid: 3.5
    rice vinegar:
      synonyms: [rice wine vinegar, unseasoned rice vinegar, white rice vinegar]
      may: []
      from: [rice]
      acid: 4.2
      kinds:
        seasoned rice vinegar: { synonyms: [sushi vinegar, seasoned rice wine vinegar], sugar: 25 }
    black vinegar:
      synonyms: [chinkiang vinegar, chinese black vinegar, black rice vinegar, zhenjiang vinegar]
      contains: [gluten]
      may: []
      from: [rice]
      color: "#2d1c14"
    malt vinegar: { contains: [gluten], may: [], color: "#74401c", from: [malt] }
    tarragon vinegar: { synonyms: [herb vinegar], from: [wine, tarragon] }
    raspberry vinegar: { synonyms: [fruit vinegar, fig vinegar], sugar: 5, color: "#b93355", from: [raspberry] }
    coconut vinegar: { synonyms: [cane vinegar, palm vinegar], may: [], acid: 4, from: [coconut] }
    ume plum vinegar: { synonyms: [umeboshi vinegar, plum vinegar], may: [], from: [plum] }

yeast extract:
  synonyms: [yeast extract spread]
  brands: [Marmite, Vegemite]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [gluten]
  may: [celery, sulphite]
  from: [yeast]
  portion: 1 teaspoon
  density: 1.3
  color: "#2b1a10"

sauce:
  synonyms: [dipping sauce, condiment, cooking sauce]
  group: seasoning
  roles: []
  is: [vague]
  contains: []
  may: [unknown]
  portion: 1 tablespoon
  density: 1.05

bread sauce: { group: grain, roles: [spread], is: [savory], contains: [gluten, milk], from: [bread, milk, onion], portion: 2 tablespoon, density: 1, color: '#f4ecd6' }
