milk:
  short: [semi-skimmed]
  synonyms: [whole milk, cow's milk, full fat milk, full cream milk, dairy milk, low fat milk, reduced fat milk, semi skimmed milk, lowfat milk, lactose free milk, sweet milk]
  group: dairy
  roles: [body]
  is: [wet, curdles]
  contains: [milk]
  portion: 2 ounce
  density: 1.03
  sugar: 5
  color: "#fbfaf5"
  kinds:
    skim milk: { synonyms: [nonfat milk, non fat milk, fat free milk, skimmed milk] }
    goat milk:
    chocolate milk: { is: [sweet], may: [soy], sugar: 10, color: "#9b7355", from: [chocolate] }

buttermilk:
  synonyms: [cultured buttermilk, sour milk, soured milk]
  group: dairy
  roles: []
  is: [wet]
  contains: [milk]
  density: 1.03
  sugar: 4.8
  acid: 0.8
  color: "#fbf8ea"

kefir:
  synonyms: [ayran]
  group: dairy
  roles: []
  is: [wet]
  contains: [milk]
  density: 1.03
  sugar: 4.5
  acid: 0.9
  color: "#fbf8ea"

evaporated milk:
  synonyms: [evaporated skim milk, canned milk, unsweetened condensed milk]
  brands: [Carnation]
  group: dairy
  roles: [body]
  is: [wet, curdles]
  contains: [milk]
  portion: 1 ounce
  density: 1.07
  sugar: 10
  color: "#f5ecd3"

sweetened condensed milk:
  synonyms: [condensed milk]
  brands: [Eagle Brand]
  group: sweet
  roles: [sweetener, body]
  is: [sweet]
  contains: [milk]
  from: [sugar]
  portion: 1 tablespoon
  density: 1.3
  sugar: 70
  color: "#f3e5be"

milk powder:
  synonyms: [powdered milk, dry milk, dried milk, nonfat dry milk, dry milk powder, skim milk powder, milk solid]
  group: dairy
  roles: []
  contains: [milk]
  density: 0.5
  color: "#fbf8ea"
  kinds:
    buttermilk powder: { synonyms: [powdered buttermilk, dry buttermilk], from: [buttermilk] }
    malted milk powder:
      synonyms: [malted milk]
      brands: [Horlicks, Ovaltine, Milo]
      is: [sweet]
      contains: [gluten]
      from: [malt]

khoya:
  synonyms: [mawa, khoa]
  group: dairy
  roles: []
  contains: [milk]
  density: 0.9

whey:
  synonyms: [liquid whey]
  group: dairy
  roles: []
  contains: [milk]
  density: 1.02
  sugar: 5

coffee creamer:
  synonyms: [creamer, non dairy creamer, nondairy creamer, powdered creamer]
  brands: [Coffee-Mate]
  group: dairy
  roles: []
  contains: [milk]
  may: [soy]
  density: 1
  sugar: 20
  color: "#f7f0dd"

plant milk:
  brands: [Alpro, Califia, Minor Figures]
  synonyms: [non dairy milk, nondairy milk, dairy free milk, plant based milk, vegan milk]
  group: drink
  roles: [body]
  is: [wet, vague]
  contains: []
  may: [soy, tree nut, gluten]
  portion: 2 ounce
  density: 1.02
  sugar: 2.5
  color: "#f4eee0"
  kinds:
    soy milk: { brands: [Alpro Soya, Bonsoy], synonyms: [soya milk, soymilk], is: [curdles], contains: [soy], may: [], from: [soybean] }
    almond milk: { synonyms: [almondmilk], contains: [tree nut], may: [], sugar: 1, from: [almond] }
    cashew milk:
      synonyms: [nut milk, macadamia milk, hazelnut milk]
      contains: [tree nut]
      may: []
      sugar: 1
      from: [cashew]
    oat milk: { synonyms: [oatmilk], brands: [Oatly, Oatly Barista], may: [gluten], sugar: 4, from: [oat] }
    rice milk: { may: [], sugar: 5, from: [rice] }
    hemp milk: { synonyms: [flax milk], may: [], sugar: 1, from: [hemp seed] }

cream:
  synonyms: [fresh cream, pouring cream, dairy cream, sweet cream, thick cream]
  group: dairy
  roles: [body]
  is: [wet, curdles]
  contains: [milk]
  portion: 1 ounce
  density: 1
  sugar: 3
  color: "#fdf8e8"
  kinds:
    heavy cream: { synonyms: [heavy whipping cream, whipping cream, double cream, thickened cream] }
    light cream: { synonyms: [single cream, table cream, coffee cream, media crema], sugar: 3.7 }
    half-and-half: { synonyms: [half and half cream, half & half, half n half], density: 1.02, sugar: 4.2 }

whipped cream:
  synonyms: [sweetened whipped cream, chantilly cream, creme chantilly, squirty cream]
  brands: [Reddi-wip]
  group: dairy
  roles: [garnish, spread]
  is: [sweet]
  contains: [milk]
  from: [cream]
  portion: 2 tablespoon
  density: 0.4
  sugar: 5
  color: "#fffdf5"

clotted cream:
  synonyms: [devonshire cream, kaymak, kajmak, malai]
  group: dairy
  roles: [spread]
  contains: [milk]
  from: [cream]
  portion: 2 tablespoon
  density: 1
  color: "#f9efc9"

sour cream:
  synonyms: [soured cream, dairy sour cream, smetana]
  group: dairy
  roles: [spread]
  contains: [milk]
  from: [cream]
  portion: 1 tablespoon
  density: 0.97
  sugar: 3.4
  acid: 0.7
  color: "#fcfaf2"
  kinds:
    creme fraiche:
    mexican crema: { synonyms: [crema, crema mexicana, mexican sour cream] }

vegan sour cream:
  synonyms: [dairy free sour cream, tofu sour cream]
  group: fat
  roles: [spread]
  contains: []
  may: [soy, tree nut]
  portion: 1 tablespoon
  density: 0.97
  color: "#fcfaf2"

vegan cream:
  synonyms: [cashew cream, soy cream, oat cream, soy creamer, dairy free cream]
  group: fat
  roles: []
  contains: []
  may: [soy, tree nut, gluten]
  density: 1
  sugar: 3
  color: "#fcfaf2"

butter:
  synonyms: [unsalted butter, salted butter, sweet butter, sweet cream butter, cultured butter, whipped butter, european style butter, stick butter, butter pat]
  brands: [Kerrygold, Land O Lakes, Lurpak]
  group: fat
  roles: [spread]
  contains: [milk]
  portion: 1 tablespoon
  grams: 113
  density: 0.96
  color: "#f8e28a"
  kinds:
    ghee: { synonyms: [clarified butter, drawn butter, niter kibbeh, smen], roles: [], density: 0.91 }
    brown butter: { synonyms: [browned butter, beurre noisette], roles: [], color: "#b9823c" }
    garlic butter: { synonyms: [garlic spread], is: [savory], from: [garlic] }
    herb butter: { synonyms: [compound butter, parsley butter], is: [savory], from: [parsley] }
    truffle butter: { is: [savory], from: [truffle] }
    honey butter: { is: [sweet], contains: [animal], from: [honey] }

margarine:
  synonyms: [oleo, buttery spread, vegetable oil spread, butter substitute, butter spread, marge, I can't believe it's not butter spread]
  brands: [Country Crock, Smart Balance, Parkay, Blue Bonnet, I Can't Believe It's Not Butter, Flora, Nuttelex]
  group: fat
  roles: [spread]
  contains: []
  may: [milk, soy]
  portion: 1 tablespoon
  grams: 113
  density: 0.96
  color: "#f8e28a"
  kinds:
    vegan butter:
      synonyms: [vegan margarine, dairy free butter, plant butter, dairy free margarine, soy margarine, non dairy margarine, vegan buttery spread]
      brands: [Earth Balance]
      may: [soy, tree nut]

yogurt:
  synonyms: [yoghurt, plain yogurt, natural yogurt, whole milk yogurt, dahi, natural yoghurt]
  short: [curd]
  group: dairy
  roles: [spread, body]
  is: [wet]
  contains: [milk]
  portion: 2 tablespoon
  density: 1.03
  sugar: 4.7
  acid: 0.9
  color: "#fcfaf2"
  kinds:
    greek yogurt:
      synonyms: [greek style yogurt, strained yogurt, greek yoghurt, skyr, hung curd]
      brands: [Fage, Chobani]
      not: [wet]
      sugar: 3.6
    labneh: { synonyms: [labne, yogurt cheese, lebneh], roles: [spread, cheese], not: [wet] }
    vanilla yogurt:
      synonyms: [vanilla greek yogurt]
      roles: []
      is: [sweet]
      may: [meat]
      sugar: 13
      from: [vanilla bean]
    fruit yogurt:
      synonyms: [strawberry yogurt, lemon yogurt, peach yogurt, raspberry yogurt, blueberry yogurt, flavored yogurt]
      roles: []
      is: [sweet]
      may: [meat, animal]
      from: [fruit]
      sugar: 14
      color: "#f5d0d5"
    vegan yogurt:
      synonyms: [soy yogurt, coconut yogurt, dairy free yogurt, non dairy yogurt]
      may: [soy, tree nut]
      without: [milk]

ice cream:
  synonyms: [icecream, gelato, ice milk, frozen custard]
  group: sweet
  roles: [body]
  is: [sweet, wet]
  contains: [milk]
  may: [egg, soy, tree nut, gluten]
  from: [cream]
  portion: 1 scoop
  grams: 66
  density: 0.56
  sugar: 12
  color: "#faf0d2"
  kinds:
    vanilla ice cream:
      synonyms: [vanilla bean ice cream, french vanilla ice cream, vanilla gelato]
      may: [egg]
      from: [vanilla bean]
    chocolate ice cream: { synonyms: [chocolate gelato], may: [egg, soy], color: "#7b5238", from: [chocolate] }
    strawberry ice cream: { may: [egg], color: "#f4b9c0", from: [strawberry] }
    coffee ice cream: { may: [egg], color: "#b8946c", from: [coffee] }
    mint ice cream: { synonyms: [mint chocolate chip ice cream, peppermint ice cream], color: "#c5e6cb", from: [mint] }
    butter pecan ice cream: { contains: [tree nut], from: [butter, pecan] }
    pistachio ice cream: { synonyms: [pistachio gelato], contains: [tree nut], color: "#c3d19a", from: [pistachio] }
    frozen yogurt: { synonyms: [vanilla frozen yogurt], from: [yogurt], notFrom: [cream] }
    caramel ice cream:
      synonyms: [dulce de leche ice cream, salted caramel ice cream]
      color: "#d9ac6c"
      from: [caramel candy]
    chocolate chip ice cream:
      synonyms: [cookies and cream ice cream, cookie dough ice cream, stracciatella gelato]
      from: [chocolate chip]
    vegan ice cream:
      synonyms: [dairy free ice cream, non dairy ice cream, coconut milk ice cream]
      may: [soy, tree nut, gluten]
      without: [milk]

sherbet:
  synonyms: [orange sherbet, lime sherbet, rainbow sherbet, raspberry sherbet, pineapple sherbet]
  group: sweet
  roles: []
  is: [sweet]
  contains: [milk]
  may: [egg, meat]
  from: [fruit]
  portion: 1 scoop
  grams: 74
  density: 0.63
  sugar: 16
  acid: 0.4
  color: "#f9b97a"

sorbet:
  synonyms: [sorbetto, granita, italian ice]
  group: sweet
  roles: []
  is: [sweet]
  contains: []
  may: [egg]
  from: [fruit]
  portion: 1 scoop
  grams: 74
  density: 0.8
  sugar: 21
  acid: 0.6
  color: "#f6b7a5"
  kinds:
    lemon sorbet: { acid: 1.5, color: "#f8f0b0", from: [lemon] }

egg:
  synonyms: [omelet, omelette, whole egg, hen egg, chicken egg, free range egg, egg wash, fried egg, scrambled egg, poached egg]
  group: protein
  roles: [filling, body]
  is: [needs cooking]
  contains: [egg]
  portion: 1
  grams: 50
  density: 1.03
  sugar: 0
  color: "#f7d154"
  kinds:
    egg white:
      synonyms: [albumen, white of egg, liquid egg white, white of an egg]
      roles: [body, filling]
      grams: 30
      color: "#f8f6ee"
    egg yolk: { synonyms: [yolk, yolk of egg, yolk of an egg], roles: [body], grams: 18, color: "#f5b324" }
    hard-boiled egg:
      density: 0.57
      synonyms: [hard cooked egg, boiled egg, hardboiled egg, soft boiled egg]
      roles: [filling, topping]
      not: [needs cooking]
    quail egg: { roles: [], grams: 9 }
    duck egg: { roles: [], grams: 70 }
    century egg: { synonyms: [thousand year egg, salted duck egg, salted egg], roles: [], not: [needs cooking] }
    egg substitute:
      synonyms: [liquid egg substitute, liquid egg, egg product]
      brands: [Egg Beaters]
      roles: []
      portion: 1/4 cup
    egg white powder:
      synonyms: [dried egg white, powdered egg white, powdered egg]
      roles: []
      density: 0.45
      from: [egg white]

eggnog:
  synonyms: [egg nog]
  group: dairy
  roles: [body]
  is: [sweet, wet, curdles]
  contains: [milk, egg]
  may: [alcohol]
  from: [nutmeg, cream]
  portion: 2 ounce
  density: 1.07
  sugar: 15
  color: "#f5e6b4"
