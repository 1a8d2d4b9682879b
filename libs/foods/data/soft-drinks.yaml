water:
  synonyms: [tap water, still water, cold water, chilled water, ice water, iced water, spring water, filtered water, distilled water, warm water, lukewarm water, bottled water, branch water]
  group: drink
  roles: [lengthener]
  is: [staple]
  contains: []
  portion: 1 ounce
  density: 1
  abv: 0
  sugar: 0
  acid: 0
  color: '#e6f1f6'
  kinds:
    hot water: { synonyms: [boiling water], is: [hot], portion: 4 ounce }

ice:
  synonyms: [ice cube, cubed ice, lump ice, cracked ice, block ice, ice block, ice ball, ice sphere]
  plural: ice
  group: drink
  roles: []
  is: [staple]
  contains: []
  portion: 1 cup
  grams: 25
  density: 0.6
  color: '#e6f1f6'
  kinds:
    crushed ice: { synonyms: [shaved ice, fine ice, pebble ice, pellet ice, shaven ice] }

soft drink:
  synonyms: [soda pop, fizzy drink, carbonated soft drink, carbonated beverage, dandelion and burdock]
  brands: [Fever-Tree, Schweppes, Fentimans, Three Cents, Q Mixers, Thomas Henry, Jarritos, Irn-Bru, Vimto, Lucozade, Franklin & Sons, Double Dutch, Britvic, London Essence]
  short: [mixer]
  group: drink
  roles: [lengthener]
  is: [fizzy, vague]
  contains: []
  portion: 4 ounce
  density: 1.04
  abv: 0
  sugar: 10
  acid: 0.15
  color: '#eef3e8'
  kinds:
    soda water:
      synonyms: [club soda, seltzer, seltzer water, sparkling water, carbonated water, sparkling mineral water, mineral water, fizzy water, charged water, selters, vichy water, apollinaris, apollinaris water, plain soda, siphon soda, carbonic water]
      brands: [Perrier, Topo Chico, San Pellegrino, Pellegrino, LaCroix, White Rock]
      short: [soda, carbonic, vichy]
      portion: 3 ounce
      density: 1
      sugar: 0
      acid: 0
      color: '#e6f1f6'
    tonic water:
      brands: [Fever-Tree Mediterranean, Fever-Tree Elderflower, Fever-Tree Indian, Fever-Tree Aromatic]
      synonyms: [tonic, indian tonic water, quinine water]
      is: [bitter]
      from: [cinchona bark]
      sugar: 8.5
      acid: 0.35
      color: '#e8f1f4'
      kinds:
        diet tonic water: { synonyms: [slimline tonic, light tonic water, diet tonic], sugar: 0 }
        elderflower tonic water: { synonyms: [elderflower tonic], sugar: 7.5, from: [elderflower] }
    bitter lemon:
      synonyms: [bitter lemon soda, lemon tonic]
      is: [bitter]
      sugar: 11
      acid: 0.5
      color: '#e8eec0'
      from: [cinchona bark, lemon]
    lemon-lime soda:
      synonyms: [lemon and lime soda, clear lemonade, lime soda, lemonade sprite, lemon-lime soft drink, lemon-lime carbonated beverage, lemon-lime flavored carbonated beverage]
      brands: [7-Up, 7up, Seven Up, Sprite, Sierra Mist, Starry]
      from: [lemon, lime]
    citrus soda: { brands: [Mountain Dew, Mello Yello, Surge], sugar: 12.5, color: '#d9ec6a', from: [citrus] }
    lemon soda:
      synonyms: [sparkling lemonade, limonata, fizzy lemonade]
      brands: [San Pellegrino Limonata]
      from: [lemon]
      sugar: 10
      acid: 0.6
      color: '#f4eeb0'
    cola:
      synonyms: [cola soda, cola carbonated beverage, cola flavored carbonated beverage]
      brands: [Coca-Cola, Coke, Pepsi, Pepsi Cola]
      sugar: 10.6
      acid: 0.1
      color: '#2e150c'
      kinds:
        diet cola: { brands: [Diet Coke, Coke Zero, Diet Pepsi], sugar: 0 }
        cherry cola: { brands: [Cherry Coke], from: [cherry] }
    pepper soda: { synonyms: [pepper-type soda], brands: [Dr Pepper, Pibb], color: '#3a1410' }
    ginger ale:
      short: [dry ginger]
      synonyms: [dry ginger ale]
      brands: [Canada Dry, Vernors]
      sugar: 9
      acid: 0.15
      color: '#ead9a0'
      from: [ginger]
    ginger beer: { brands: [Barritt's, Bundaberg, Reed's], sugar: 11, acid: 0.2, color: '#ecdfb0', from: [ginger] }
    root beer: { synonyms: [sarsaparilla, birch beer, sarsaparilla soda], sugar: 11.5, acid: 0, color: '#33190c' }
    cream soda: { synonyms: [vanilla soda, creme soda], sugar: 13, acid: 0.05, color: '#e2c488', from: [vanilla bean] }
    grapefruit soda:
      synonyms: [pink grapefruit soda, sparkling grapefruit]
      brands: [Squirt, Ting, Fresca, Jarritos Grapefruit]
      from: [grapefruit]
      sugar: 10
      acid: 0.4
      color: '#f6c8b4'
    orange soda:
      synonyms: [orangeade, aranciata, blood orange soda, orange flavored carbonated beverage]
      brands: [Fanta, Orangina, Sunkist Soda]
      from: [orange]
      sugar: 11
      acid: 0.3
      color: '#f8961e'
    grape soda: { sugar: 13, color: '#55247a', from: [grape] }
    cherry soda: { synonyms: [black cherry soda, cherryade], sugar: 12, color: '#a3122e', from: [cherry] }
    strawberry soda: { synonyms: [raspberry soda], sugar: 12, color: '#e0384a', from: [strawberry] }
    pineapple soda: { sugar: 12, color: '#f5d84e', from: [pineapple] }
    apple soda:
      synonyms: [sparkling apple juice, sparkling cider, sparkling apple cider]
      brands: [Appletiser, Martinelli's, Sidral]
      from: [apple]
      sugar: 11
      acid: 0.45
      color: '#e6c05a'
    sparkling grape juice: { may: [sulphite], sugar: 15, acid: 0.5, color: '#ece4a8', from: [grape] }
    elderflower soda:
      synonyms: [elderflower presse, sparkling elderflower]
      sugar: 7.5
      acid: 0.3
      color: '#f1eec8'
      from: [elderflower]
    bitter soda:
      synonyms: [red bitter soda, italian bitter soda]
      brands: [Sanbitter, Crodino, Stappi]
      is: [bitter]
      portion: 3 ounce
      sugar: 14
      acid: 0.2
      color: '#dc2c26'
    chinotto: { synonyms: [chinotto soda], is: [bitter], sugar: 12, acid: 0.2, color: '#33190c' }
    celery soda: { brands: [Cel-Ray], contains: [celery], color: '#dcdc98', from: [celery] }
    guarana soda: { color: '#dcb860' }
    mate soda: { brands: [Club-Mate], sugar: 5, color: '#d0a850', from: [yerba mate] }
    malt soda: { synonyms: [malta], contains: [gluten], sugar: 13, acid: 0.1, color: '#33190c', from: [malt] }
    energy drink: { brands: [Red Bull, Monster Energy], sugar: 11, acid: 0.6, color: '#e8d468' }
    kombucha: { may: [alcohol], sugar: 4, acid: 0.5, color: '#d0a050', from: [tea] }
    kvass: { contains: [gluten], may: [alcohol], sugar: 6, acid: 0.3, color: '#6a3416', from: [rye berry] }
    tepache: { may: [alcohol], sugar: 8, acid: 0.5, color: '#d9a040', from: [pineapple] }
    lemonade:
      synonyms: [pink lemonade, still lemonade, cloudy lemonade]
      not: [fizzy]
      from: [lemon]
      sugar: 10
      acid: 0.6
      color: '#f5efb4'
    limeade: { not: [fizzy], sugar: 10, acid: 0.6, color: '#dcebb0', from: [lime] }
    fruit punch:
      synonyms: [fruit drink, tropical punch, punch drink]
      brands: [Hawaiian Punch, Hi-C, Sunny Delight]
      not: [fizzy]
      from: [fruit]
      sugar: 11
      acid: 0.3
      color: '#dc2c3a'
    sports drink: { brands: [Gatorade, Powerade], not: [fizzy], sugar: 6, acid: 0.3, color: '#c8e860' }
    agua fresca: { not: [fizzy], sugar: 8, acid: 0.2, color: '#f08a78', from: [fruit] }
    horchata:
      synonyms: [rice horchata]
      roles: [lengthener, body]
      not: [fizzy]
      may: [milk, tree nut]
      from: [rice, cinnamon]
      sugar: 10
      acid: 0
      color: '#f1e8d4'
    switchel: { not: [fizzy], may: [animal, sulphite], sugar: 7, acid: 0.5, color: '#dcb860', from: [ginger, vinegar] }
    berry soda:
      synonyms: [wild berry soda]
      brands: [Schweppes Russchian, Russchian]
      color: '#e88aa0'
      from: [berry]
    cucumber soda: { sugar: 5, color: '#dcecd0', from: [cucumber] }

drink mix:
  synonyms: [powdered drink mix, drink powder, lemonade mix, lemonade powder, soft drink mix, fruit drink mix]
  brands: [Kool-Aid, Tang, Crystal Light]
  group: sweet
  roles: []
  is: [sweet]
  contains: []
  portion: 1 tablespoon
  density: 0.9
  color: '#e0384a'

coffee:
  synonyms: [brewed coffee, black coffee, strong coffee, filter coffee, drip coffee]
  group: drink
  roles: [lengthener, modifier]
  is: [hot]
  contains: []
  portion: 4 ounce
  density: 1
  abv: 0
  sugar: 0
  acid: 0.1
  color: '#33190c'
  kinds:
    espresso:
      synonyms: [espresso coffee, espresso shot, expresso, ristretto, brewed espresso]
      roles: [modifier]
      not: [hot]
      portion: 1 ounce
      acid: 0.2
      color: '#2b140a'
    cold brew coffee:
      synonyms: [cold brew, iced coffee, cold coffee, chilled coffee, cold brew concentrate, coffee concentrate, cold brewed coffee, cold pressed coffee]
      roles: [modifier, lengthener]
      not: [hot]
      portion: 1 1/2 ounce
    decaf coffee: { synonyms: [decaffeinated coffee, decaf] }
    chicory coffee: { synonyms: [new orleans coffee] }
    latte:
      synonyms: [caffe latte, cappuccino, cafe au lait, flat white, cafe con leche]
      is: [curdles]
      contains: [milk]
      sugar: 4
      color: '#b88c60'

coffee bean:
  synonyms: [espresso bean, roasted coffee bean]
  group: seasoning
  roles: [garnish]
  contains: []
  from: [coffee]
  portion: 3
  grams: 0.15
  density: 0.38
  color: '#3d2010'

ground coffee:
  synonyms: [coffee grounds, ground espresso, ground coffee bean]
  group: seasoning
  roles: []
  contains: []
  from: [coffee]
  portion: 1 tablespoon
  density: 0.36
  color: '#3d2010'

instant coffee:
  synonyms: [instant espresso, espresso powder, coffee powder, coffee granules, instant espresso powder, instant coffee granules, coffee crystals]
  brands: [Nescafe]
  group: seasoning
  roles: []
  contains: []
  from: [coffee]
  portion: 1 teaspoon
  density: 0.25
  color: '#3d2010'

tea:
  brands: [Twinings, Teapigs, PG Tips, Yorkshire Tea, Tetley]
  synonyms: [brewed tea, tea bag, tea leaf, teabag, loose leaf tea]
  group: drink
  roles: [lengthener, modifier]
  contains: []
  portion: 3 ounce
  grams: 2
  density: 1
  abv: 0
  sugar: 0
  acid: 0
  color: '#a8581c'
  kinds:
    black tea:
      synonyms: [english breakfast tea, breakfast tea, assam tea, ceylon tea, darjeeling tea, darjeeling, orange pekoe, pu-erh tea]
      kinds:
        earl grey tea: { synonyms: [earl grey, earl gray tea, earl gray], from: [bergamot] }
        lapsang souchong: { synonyms: [lapsang souchong tea, lapsang, smoked tea] }
        chai:
          synonyms: [chai tea, masala chai, chai concentrate]
          may: [milk]
          color: '#a8703c'
          from: [cinnamon, clove, ginger, cardamom]
        thai tea: { synonyms: [thai iced tea], may: [milk], color: '#dc7a2c' }
    iced tea:
      synonyms: [ice tea, unsweetened iced tea]
      portion: 4 ounce
      kinds:
        sweet tea:
          synonyms: [sweet iced tea, sweetened iced tea, lemon iced tea, peach iced tea]
          sugar: 8
          acid: 0.1
    green tea:
      synonyms: [sencha, gunpowder tea, genmaicha, hojicha]
      color: '#c5cc78'
      kinds:
        jasmine tea: { synonyms: [jasmine green tea], color: '#dcd088', from: [jasmine flower] }
        matcha:
          synonyms: [matcha powder, matcha tea, green tea powder, matcha green tea, matcha green tea powder]
          roles: [modifier]
          portion: 1/2 teaspoon
          density: 0.4
          color: '#6fa038'
    white tea: { color: '#e8dca8' }
    oolong tea: { synonyms: [oolong], color: '#c98f3a' }
    herbal tea:
      synonyms: [tisane, herb tea, fruit tea]
      color: '#d9b858'
      kinds:
        chamomile tea: { synonyms: [camomile tea], color: '#e8cf62', from: [chamomile] }
        mint tea: { synonyms: [peppermint tea], color: '#c5cc78', from: [mint] }
        hibiscus tea: { synonyms: [agua de jamaica, red zinger tea], acid: 0.3, color: '#a8123a', from: [hibiscus] }
        rooibos tea: { synonyms: [rooibos, redbush tea], color: '#b04a1c' }
        ginger tea: { color: '#e2c070', from: [ginger] }
        butterfly pea tea: { synonyms: [butterfly pea flower tea], color: '#2c3fb0', from: [butterfly pea flower] }
        yerba mate: { synonyms: [mate tea], color: '#a9a850' }
        barley tea: { synonyms: [mugicha], contains: [gluten], color: '#a8703c', from: [barley] }

hot chocolate:
  synonyms: [hot cocoa, drinking chocolate]
  group: drink
  roles: [lengthener]
  is: [hot, sweet, curdles]
  contains: [milk]
  may: [soy]
  from: [chocolate]
  portion: 5 ounce
  density: 1.05
  abv: 0
  sugar: 11
  acid: 0
  color: '#6a3c24'

hot chocolate mix:
  synonyms: [hot cocoa mix, cocoa mix, instant hot chocolate, chocolate milk powder]
  brands: [Swiss Miss, Nesquik]
  group: sweet
  roles: []
  is: [sweet]
  contains: [milk]
  may: [soy]
  from: [chocolate]
  portion: 2 tablespoon
  density: 0.6
  color: '#6a3c24'
