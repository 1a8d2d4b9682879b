oil:
  synonyms: [cooking oil, frying oil]
  group: fat
  roles: [spread]
  is: [staple]
  contains: []
  portion: 1 teaspoon
  density: 0.92
  color: '#e6cb55'
  kinds:
    vegetable oil:
      synonyms: [neutral oil, salad oil, flavorless oil]
      brands: [Wesson]
      kinds:
        canola oil: { synonyms: [rapeseed oil, canola] }
        sunflower oil: { synonyms: [sunflower seed oil], from: [sunflower seed] }
        corn oil: { from: [corn] }
        safflower oil:
        grapeseed oil: { synonyms: [grape seed oil], from: [grape] }
        soybean oil: { synonyms: [soy oil, soya oil], may: [soy], from: [soybean] }
        rice bran oil: { from: [rice, rice bran] }
    olive oil:
      synonyms: [extra-virgin olive oil, virgin olive oil, evoo, light olive oil]
      color: '#b5ad35'
      from: [olive]
    peanut oil: { synonyms: [groundnut oil, arachis oil], not: [staple], contains: [peanut], from: [peanut] }
    sesame oil:
      synonyms: [toasted sesame oil, dark sesame oil, sesame seed oil, gingelly oil]
      roles: [seasoning]
      is: [savory]
      not: [staple]
      contains: [sesame]
      from: [sesame seed]
      color: '#b5772a'
    coconut oil: { synonyms: [virgin coconut oil], not: [staple], color: '#f5f1e4', from: [coconut] }
    avocado oil: { not: [staple], from: [avocado] }
    palm oil: { synonyms: [red palm oil, dende oil], roles: [], not: [staple] }
    mustard oil: { roles: [], not: [staple], contains: [mustard], from: [mustard seed, mustard] }
    flaxseed oil: { synonyms: [flax oil, flax seed oil], roles: [], not: [staple], from: [flaxseed] }
    hemp oil: { synonyms: [hemp seed oil], roles: [], not: [staple], from: [hemp seed] }
    pumpkin seed oil: { not: [staple], color: '#4f5a24', from: [pumpkin seed] }
    perilla oil: { roles: [], not: [staple] }
    nut oil:
      not: [staple]
      contains: [tree nut]
      may: [peanut]
      from: [nut]
      kinds:
        walnut oil: { may: [], from: [walnut] }
        hazelnut oil: { may: [], from: [hazelnut] }
        almond oil: { may: [], from: [almond] }
        macadamia oil: { synonyms: [macadamia nut oil], may: [], from: [macadamia] }
        pistachio oil: { may: [], from: [pistachio] }
        argan oil: { may: [] }
    flavored oil:
      synonyms: [infused oil]
      is: [vague, savory]
      not: [staple]
      kinds:
        chile oil:
          synonyms: [chili oil, chilli oil, hot chili oil, rayu, sichuan peppercorn oil]
          is: [spicy]
          may: [sesame, soy, peanut]
          from: [chile pepper]
          color: '#c8401c'
        garlic oil:
          synonyms: [garlic-infused oil, garlic olive oil, garlic-flavored olive oil, garlic-infused olive oil]
          from: [garlic]
        truffle oil: { synonyms: [white truffle oil, black truffle oil], from: [truffle] }
        herb oil: { synonyms: [basil oil, rosemary oil, scallion oil, chive oil], color: '#6f9a35', from: [herb] }
        lemon oil: { synonyms: [lemon olive oil, orange oil, citrus oil], not: [savory], from: [lemon] }
        annatto oil: { synonyms: [achiote oil], roles: [], from: [annatto] }
    cooking spray: # lecithin
      synonyms: [nonstick cooking spray, nonstick spray, vegetable oil spray, oil spray, olive oil spray, olive oil cooking spray, vegetable oil cooking spray, vegetable cooking spray, spray oil, canola oil spray, non stick spray, no-stick cooking spray, cake release spray]
      brands: [Pam]
      roles: []
      may: [soy]
      kinds:
        baking spray: { synonyms: [cooking spray with flour], brands: [Baker's Joy], not: [staple], contains: [gluten] }

shortening:
  synonyms: [vegetable shortening, vegetable fat, butter-flavored shortening, vanaspati]
  brands: [Crisco, Trex]
  group: fat
  roles: []
  contains: []
  may: [soy]
  density: 0.87
  color: '#f8f5ea'

cocoa butter: { synonyms: [cacao butter], group: fat, roles: [], contains: [], density: 0.9, from: [chocolate] }

coconut butter:
  synonyms: [coconut manna]
  group: fat
  roles: [spread]
  contains: []
  from: [coconut]
  portion: 1 tablespoon
  density: 1.05
  color: '#f5f1e4'
