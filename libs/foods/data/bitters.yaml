bitters:
  synonyms: [cocktail bitters]
  brands: [Fee Brothers, Bittermens, Scrappy's, Bittercube, Urban Moonshine, Bittered Sling, Bitter Truth]
  plural: bitters
  group: alcohol
  roles: [bitters]
  is: [bitter, vague]
  contains: []
  portion: 2 dash
  density: 0.96
  abv: 42
  sugar: 4
  acid: 0
  color: '#7a2a14'
  kinds:
    aromatic bitters:
      synonyms: [old fashioned bitters, old fashion bitters, jerry thomas bitters, abbott's bitters]
      brands: [Jerry Thomas Decanter, Own Decanter, Orinoco, Bolivar, Amargo Chuncho, Fee Brothers Old Fashion, Abbott's]
      kinds:
        angostura bitters:
          synonyms: [angostura, angostura aromatic bitters, ango]
          abv: 44.7
          sugar: 4.2
          from: [cinnamon, clove, gentian root]
        boker's bitters: { synonyms: [bokers, bogart's bitters] }
        barrel-aged bitters:
          synonyms: [whiskey barrel aged bitters, whiskey barrel bitters]
          brands: [Whiskey Barrel Aged]
          abv: 17.5
    peychaud's bitters:
      synonyms: [peychaud, creole bitters]
      brands: [Bitter Truth Creole]
      may: [animal]
      from: [anise]
      abv: 35
      sugar: 5
      color: '#d01f32'
    citrus bitters:
      brands: [Boston Bittahs]
      from: [citrus]
      color: '#e8b040'
      kinds:
        orange bitters:
          synonyms: [angostura orange bitters, orange bitter, blood orange bitters, seville orange bitters]
          brands: [Regans', Angostura Orange, Orange Cream Citrate]
          from: [orange]
          abv: 35
          color: '#e8922c'
        grapefruit bitters:
          synonyms: [hopped grapefruit bitters]
          brands: [Hopped Grapefruit]
          color: '#eeb48a'
          from: [grapefruit]
        lemon bitters: { synonyms: [meyer lemon bitters], color: '#eedc6a', from: [lemon] }
        lime bitters: { color: '#bcd06a', from: [lime] }
        yuzu bitters: { color: '#eedc6a', from: [yuzu] }
    chocolate bitters:
      synonyms: [mole bitters, cocoa bitters, cacao bitters, aztec chocolate bitters, xocolatl mole bitters]
      brands: [Xocolatl Mole, Aztec Chocolate]
      may: [tree nut]
      from: [chocolate]
      color: '#3d1e10'
    coffee bitters: { color: '#2b160c', from: [coffee] }
    peach bitters: { may: [tree nut], color: '#e8a860', from: [peach] }
    cherry bitters:
      synonyms: [cherry bark vanilla bitters, cherry vanilla bitters, spiced cherry bitters]
      brands: [Cherry Bark Vanilla]
      from: [cherry]
      color: '#8c1a2a'
    plum bitters: { color: '#7a2348', from: [plum] }
    apple bitters: { color: '#c48a34', from: [apple] }
    cranberry bitters: { color: '#b01832', from: [cranberry] }
    fig bitters: { synonyms: [black mission fig bitters], from: [fig] }
    rhubarb bitters: { color: '#e08a8a', from: [rhubarb] }
    celery bitters: { contains: [celery], color: '#c5cc7a', from: [celery] }
    cucumber bitters: { color: '#c5dca0', from: [cucumber] }
    cardamom bitters: { synonyms: [cardamon bitters], color: '#c9b46a', from: [cardamom] }
    lavender bitters: { color: '#a68fc0', from: [lavender] }
    floral bitters:
      synonyms: [hibiscus bitters, chamomile bitters, rose bitters, jasmine bitters]
      brands: [Burlesque]
      color: '#c0405a'
    mint bitters: { synonyms: [peppermint bitters], color: '#4aa868', from: [mint] }
    ginger bitters: { color: '#d9a850', from: [ginger] }
    vanilla bitters: { from: [vanilla bean] }
    cinnamon bitters: { from: [cinnamon] }
    licorice bitters: { synonyms: [liquorice bitters], from: [licorice root, licorice] }
    maple bitters: { from: [maple syrup] }
    tiki bitters: { synonyms: [elemakule tiki bitters], brands: [Elemakule, Elemakule Tiki], from: [allspice] }
    allspice bitters: { synonyms: [pimento bitters, jamaican 1 bitters], brands: [Jamaican No 1], from: [allspice] }
    walnut bitters: { synonyms: [black walnut bitters], contains: [tree nut], color: '#3d1e10', from: [walnut] }
    pecan bitters: { contains: [tree nut], from: [pecan] }
    almond bitters: { synonyms: [toasted almond bitters], contains: [tree nut], from: [almond] }
    chile bitters:
      synonyms: [habanero bitters, hellfire bitters, spicy bitters, chili bitters, habanero shrub, firewater bitters, sriracha bitters, chipotle bitters, chile pepper bitters]
      brands: [Hellfire, Hellfire Habanero Shrub]
      is: [spicy]
      from: [chile pepper]
      color: '#d04a1c'
    black pepper bitters: { synonyms: [pepper bitters], from: [black pepper] }
    smoked bitters: { synonyms: [smoke bitters, tobacco bitters] }
    root beer bitters:
      synonyms: [sarsaparilla bitters, sassafras bitters, dandelion and burdock bitters]
      from: [root beer]
    tea bitters: { synonyms: [earl grey bitters, teapot bitters, tea pot bitters], from: [tea] }
    wormwood bitters: { synonyms: [absinthe bitters], color: '#a9b050', from: [wormwood] }
    hop bitters: { color: '#c5c060', from: [hops] }
    olive bitters: { color: '#a9a860', from: [olive] }
    digestive bitters:
      synonyms: [stomach bitters, boonekamp]
      brands: [Underberg, Gammel Dansk]
      portion: 1/4 ounce
      abv: 44
      sugar: 1
    molasses bitters: { synonyms: [blackstrap bitters], color: '#3d1e10', from: [molasses] }
    clove bitters: { from: [clove] }
    coriander bitters: { color: '#c9b46a', from: [coriander] }
    pear bitters: { color: '#e8d48a', from: [pear] }
    pineapple bitters: { color: '#edc94a', from: [pineapple] }

tincture:
  group: alcohol
  roles: [bitters]
  is: [vague]
  contains: []
  may: [unknown]
  portion: 1 dash
  density: 0.93
  abv: 50
  sugar: 0
  acid: 0
  color: '#c9a85a'
  kinds:
    chile tincture:
      synonyms: [habanero tincture, jalapeno tincture, chili tincture, serrano tincture, capsicum tincture, cayenne tincture]
      is: [spicy]
      may: []
      from: [chile pepper]
      color: '#d04a1c'
    black pepper tincture: { synonyms: [pepper tincture, peppercorn tincture], may: [], from: [black pepper] }
    cinnamon tincture: { may: [], from: [cinnamon] }
    clove tincture: { may: [], from: [clove] }
    cardamom tincture: { may: [], from: [cardamom] }
    ginger tincture: { synonyms: [jamaica ginger], may: [], from: [ginger] }
    vanilla tincture: { may: [], from: [vanilla bean] }
    lavender tincture: { may: [], from: [lavender] }
    rosemary tincture: { may: [], from: [rosemary] }
    sage tincture: { may: [], from: [sage] }
    gentian tincture: { is: [bitter], may: [], from: [gentian root] }
    cinchona tincture: { synonyms: [quinine tincture], is: [bitter], may: [], from: [cinchona bark] }
    allspice tincture: { may: [], from: [allspice] }
    mace tincture: { synonyms: [nutmeg tincture], may: [], from: [mace] }
    thyme tincture: { may: [], from: [thyme] }
    chamomile tincture: { may: [], from: [chamomile] }

saline solution:
  synonyms: [saline, salt solution, salt tincture]
  group: seasoning
  roles: [seasoning]
  contains: []
  from: [salt]
  portion: 2 drop
  density: 1.14
  abv: 0
  sugar: 0
  acid: 0
  color: '#eef3f4'

acid solution:
  group: seasoning
  roles: [sour]
  is: [vague]
  contains: []
  portion: 1/2 ounce
  density: 1.02
  abv: 0
  sugar: 0
  acid: 6
  color: '#eef3f4'
  kinds:
    citric acid solution: { synonyms: [citric solution], from: [citric acid] }
    malic acid solution: { synonyms: [malic solution] }
    lactic acid solution: { brands: [Lactart], portion: 1 teaspoon }
    champagne acid:
    acid phosphate: { synonyms: [phosphoric acid solution], portion: 1 teaspoon }

flower water:
  synonyms: [floral water, hydrosol]
  group: seasoning
  roles: [bitters]
  is: [vague, sweet]
  contains: []
  portion: 2 drop
  density: 1
  abv: 0
  sugar: 0
  acid: 0
  color: '#f4f3ee'
  kinds:
    orange flower water:
      synonyms: [orange blossom water, orange water, fleur d'oranger, neroli water]
      from: [orange]
    rose water: { synonyms: [rosewater, rose flower water], from: [rose petal] }
    kewra water: { synonyms: [kewra, pandanus water] }
    lavender water: { from: [lavender] }

cocktail foamer:
  synonyms: [foamer, vegan foamer, foaming bitters]
  brands: [Fee Foam, Wonderfoam]
  group: other
  roles: [body]
  contains: []
  may: [alcohol]
  portion: 3 dash
  density: 1
  abv: 0
  sugar: 0
  acid: 0
  color: '#f4f3ee'

aquafaba:
  synonyms: [chickpea water, chickpea liquid, chickpea brine]
  group: other
  roles: [body]
  contains: []
  from: [chickpea]
  portion: 3/4 ounce
  density: 1.01
  abv: 0
  sugar: 0
  acid: 0
  color: '#efe6c8'

brine:
  group: seasoning
  roles: [modifier]
  is: [savory, vague]
  contains: []
  may: [sulphite]
  portion: 1/2 ounce
  density: 1.04
  abv: 0
  sugar: 0
  acid: 0.6
  color: '#d5d59a'
  kinds:
    olive brine: { synonyms: [olive juice, brine from olives, dirty martini mix], from: [olive] }
    onion brine: { synonyms: [cocktail onion brine, pickled onion brine], abv: 0, sugar: 3, acid: 1.5, from: [onion] }
