# Vegetables and green herbs, shaken or long.
snap pea:
  idea: Sweet green peas and soft herbs, kept crisp and dry.
  cuisines: [british]
  seasons: [spring]
  occasions: [aperitif, elegant]
  forms: [sherry gimlet, accented gimlet, cordial highball, stirred gimlet, cordial royale, gimlet, garden spritz]
  names: [First Shoots, Allotment, Tendril, May Morning, Seed Packet, Trellis, Early Row, Kitchen Garden, Garden Twine,
    Dibber, First Sowing, Spring Plot]
  garnishes: [1 sprig mint, 1 lemon twist]
  jobs:
    base: [gin, aquavit, vodka, blanco tequila, pisco]
    dry wine: [manzanilla sherry, fino sherry, tarragon-infused dry vermouth, sake]
    cordial: [snap pea-lime cordial, snap pea-mint lime cordial]
    citrus: [lemon juice, lime juice, 1/2 oz yuzu juice]
    liqueur: [1/4 oz génépy, 1/4 oz elderflower liqueur, 1/4 oz yellow Chartreuse]
    bitters: [2 dashes celery bitters]
    seasoning: [2 drops saline solution, 1 rinse absinthe]
    soda: [soda water]
    sparkling: [champagne, cava]
  never:
    - [1 rinse absinthe, tarragon-infused dry vermouth, 1/4 oz génépy]

strawberry and tomato:
  idea: Ripe red fruit from the vine, sharp and a little savory, as in a high-summer salad.
  cuisines: [spanish, italian]
  seasons: [summer]
  occasions: [aperitif, picnic]
  forms: [sherry gimlet, cordial highball, sherry spritz, stirred gimlet, bitter highball, cordial spritz]
  names: [Glasshouse, Vine Ripe, August Market, Red Acre, Sun Trap, South Wall, Market Crate, Late Lunch, Heirloom Row,
    Warm Brick, High Summer, Ripening Sill]
  garnishes: [1 basil leaf, 1 cherry tomato]
  jobs:
    base: [gin, blanco tequila, vodka, mezcal]
    dry wine: [fino sherry, manzanilla sherry, dry vermouth]
    cordial: [tomato-strawberry shrub, tomato-lemon cordial, strawberry cordial]
    citrus: [lemon juice, meyer lemon juice]
    aperitivo: [Aperol, Cappelletti, strawberry-infused Campari, Campari]
    bitters: [1 dash black pepper bitters, 2 dashes celery bitters]
    seasoning: [1 pinch sea salt, 3 drops olive oil]
    soda: [soda water]
    sparkling: [sparkling rosé, cava]
  never:
    - [strawberry-infused Campari, tomato-strawberry shrub]

sweet corn:
  idea: Charred sweet corn, with nutty sherry and a little chile, as at a street cart.
  cuisines: [mexican, southern]
  seasons: [summer, autumn]
  occasions: [comfort]
  forms: [sherry sour, sherry daisy, split sour, sherry silver sour, sour]
  names: [Milpa, Silk and Husk, County Fair, Street Cart, Tall Rows, Harvest Dance, Golden Acre, Three Sisters,
    Scarecrow's Day Off, Night Cart, Threshing Floor, Field's Edge]
  garnishes: [1 lime wheel, 1 pinch chile-lime seasoning]
  jobs:
    base: [reposado tequila, mezcal, bourbon, gold rum]
    second: [1/2 oz mezcal]
    dry wine: [amontillado sherry, manzanilla sherry]
    liqueur: [1/4 oz ancho chile liqueur, 1/4 oz Licor 43, 1/4 oz yellow Chartreuse,
      1/4 oz Galliano, 1/4 oz Grand Marnier]
    citrus: [lime juice, sour orange juice]
    syrup: [charred sweet corn syrup, vanilla-sweet corn syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes mole bitters]
    seasoning: [1 pinch smoked salt, chile saline solution]
  never:
    - [1/2 oz mezcal, mezcal]
    - [1/4 oz ancho chile liqueur, chile saline solution]
    - [1/4 oz Licor 43, vanilla-sweet corn syrup]

carrot and caraway:
  idea: Fresh carrot is sweet and earthy, and comes alive with seeds, spice and stone fruit.
  cuisines: [nordic]
  seasons: [spring, autumn]
  occasions: [breakfast]
  forms: [juice sour, sherry and juice sour, bitter juice sour, juice collins]
  names: [Root Cellar, Top Soil, March Hare, Burrow, Market Bunch, Copper Spade, Warren, Long Furrow, Early Riser,
    Potting Shed, Deep Roots, Hutch]
  garnishes: [1 sprig dill, 1 orange twist]
  jobs:
    base: [aquavit, gin, reposado tequila, mezcal]
    dry wine: [amontillado sherry, fino sherry]
    aperitivo: [Aperol, 1/2 oz Suze]
    juice: [carrot juice]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [toasted coriander syrup, turmeric-ginger honey syrup, apricot-saffron syrup, ginger syrup]
    bitters: [2 dashes cardamom bitters, 2 dashes orange bitters]
    seasoning: [1 pinch sea salt]
    soda: [soda water, ginger beer]
  never:
    - [ginger beer, ginger syrup, turmeric-ginger honey syrup]

apple and celery:
  idea: Green apple and celery, as crisp as the salad that made them famous.
  cuisines: [american]
  seasons: [autumn]
  occasions: [aperitif]
  forms: [sherry gimlet, accented gimlet, cordial highball, chilled sparkler, cordial daisy]
  names: [Hotel Lobby, First Bite, Crisp Linen, Park Avenue Lunch, Cold Snap, Clean Slate, Bell Captain, Sharp Dresser,
    October Air, Room Service, Pressed Suit, Revolving Door]
  garnishes: [1 apple slice, 1 celery leaf]
  jobs:
    base: [calvados, gin, aquavit, blanco tequila, apple brandy, bison grass vodka]
    dry wine: [fino sherry, dry vermouth, manzanilla sherry]
    cordial: [celery-green apple cordial, sorrel-green apple cordial, celery-lime cordial, lime cordial]
    citrus: [lemon juice, meyer lemon juice, 1/2 oz yuzu juice]
    liqueur: [1/4 oz génépy, 1/4 oz green Chartreuse, 1/4 oz apple liqueur, 1/4 oz sour apple liqueur]
    bitters: [1 dash walnut bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]

cucumber and dill:
  idea: Cucumber, dill and cold, clear spirit, like a midsummer table by the sea.
  cuisines: [nordic]
  seasons: [summer]
  occasions: [picnic, aperitif]
  forms: [sherry gimlet, accented gimlet, cordial highball, chilled sparkler]
  names: [Archipelago, White Night, Boathouse, Midsummer Table, Skerry, Cold Plunge, Jetty, Ferry North,
    Long Daylight, Sauna Door, Summer Cabin, Baltic Breeze]
  garnishes: [1 sprig dill, 1 cucumber ribbon]
  jobs:
    base: [aquavit, gin, vodka]
    dry wine: [fino sherry, dry vermouth, riesling]
    cordial: [cucumber-dill lime cordial, gooseberry-elderflower cordial, elderflower cordial]
    citrus: [lemon juice, meyer lemon juice]
    liqueur: [1/4 oz pear liqueur, 1/4 oz kümmel]
    bitters: [2 dashes celery bitters, 2 dashes cucumber bitters]
    seasoning: [2 drops saline solution, kombu saline solution]
    soda: [soda water]
  never:
    - [2 dashes cucumber bitters, cucumber-dill lime cordial]
    - [1/4 oz kümmel, aquavit]

red pepper:
  idea: Blistered sweet pepper, with bitter orange and a breath of smoke.
  cuisines: [spanish, mexican]
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [aperitivo sour, sherry and aperitivo sour, sherry sour, bitter collins, bitter fruit highball,
    bitter silver sour]
  names: [Plancha, Red Tile, Ember Season, Basque Country, Clay Oven, Terracotta, Blister, Noon Bell, Sun Porch,
    Navarre, Market Brazier, Ebro Valley]
  garnishes: [1 pinch smoked paprika, 1 lemon twist]
  jobs:
    base: [mezcal, blanco tequila, gin, reposado tequila]
    dry wine: [fino sherry, manzanilla sherry, amontillado sherry]
    aperitivo: [Aperol, 1/2 oz Campari, Cappelletti]
    citrus: [lemon juice, lime juice, sour orange juice]
    syrup: [charred red pepper syrup, charred red pepper-strawberry syrup]
    seasoning: [1 pinch smoked salt, 1 pinch sea salt]
    soda: [soda water]
    foam: [1 egg white, 3/4 oz aquafaba]

green chile:
  idea: Roasted green chile and juicy green fruit bring out the grassy side of the spirit.
  cuisines: [mexican]
  seasons: [spring, summer]
  occasions: [party]
  forms: [sherry and juice sour, juice sour, sherry daisy, juice collins, fruit highball]
  names: [Desert Rain, High Sierra, Monsoon Season, Cactus Wren, Verde Que Te Quiero, Roadrunner's Rest, Arroyo,
    Hatch Road, Shade Tree, Lizard Hour, Mesa Wind, Rio Abajo]
  garnishes: [1 sprig cilantro, 1 lime wheel]
  jobs:
    base: [blanco tequila, mezcal, sotol, rhum agricole, cachaça]
    dry wine: [manzanilla sherry, fino sherry]
    juice: [honeydew juice, pineapple juice, cucumber juice]
    liqueur: [1/4 oz green Chartreuse, 1/4 oz melon liqueur,
      1/4 oz yellow Chartreuse, 1/4 oz falernum, 1/4 oz Cointreau]
    citrus: [lime juice]
    syrup: [charred poblano syrup, jalapeño syrup]
    bitters: [2 dashes celery bitters]
    seasoning: [1 pinch sea salt]
    soda: [soda water]

beet and raspberry:
  idea: Earthy beet deepens bright raspberry, with a little bitterness to dry them.
  cuisines: [eastern european, nordic]
  seasons: [autumn, winter]
  occasions: [elegant]
  forms: [amaro sour, sherry sour, amaro silver sour, sherry and amaro sour]
  names: [Red Velvet Rope, Black Earth, Winter Palace, Dacha, Crimson Thread, Stained Hands, Night Train East,
    Samovar Song, Underground, Opera Box, Old Country, Steppe Wind]
  garnishes: [1 raspberry, 1 sprig dill]
  jobs:
    base: [aquavit, gin, mezcal, rye whiskey, vodka]
    dry wine: [amontillado sherry, dry vermouth]
    amaro: [Cynar, Amaro Nonino, Amaro Sfumato]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [beet-raspberry syrup, raspberry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes chocolate bitters, 1 dash black pepper bitters]
    seasoning: [1 pinch sea salt]

melon and fino:
  idea: Ripe melon with salty, dry sherry, which does for it what ham does.
  cuisines: [spanish, italian]
  seasons: [summer]
  occasions: [aperitif, picnic]
  forms: [sherry gimlet, cordial highball, cordial royale, sherry cooler, stirred gimlet]
  names: [Almería, Terrace Hour, Whitewash, Slow Afternoon, Patio Sur, Shutters Closed, Cádiz Light, Linen Shirt,
    Courtyard, Sobremesa, Cool Tile, Forty in the Shade]
  garnishes: [1 basil leaf, 1 slice melon]
  jobs:
    base: [gin, pisco, blanco tequila, white rum]
    dry wine: [fino sherry, manzanilla sherry, chamomile-infused fino sherry, cucumber-infused fino sherry, junmai sake]
    cordial: [salted cantaloupe cordial, honeydew-lime cordial, melon cordial]
    citrus: [lemon juice, meyer lemon juice]
    bitters: [1 dash black pepper bitters, celery bitters, grapefruit bitters]
    seasoning: [black pepper tincture, 3 drops olive oil, saline solution]
    soda: [soda water]
    sparkling: [cava]
  never:
    - [1 dash black pepper bitters, black pepper tincture]

alpine meadow:
  idea: Mountain herbs over sharp green fruit, as cold as a stream.
  cuisines: [french]
  seasons: [spring, summer]
  occasions: [party]
  forms: [sherry and juice sour, swizzle, sherry daisy, smash]
  names: [Tree Line, Cowbell, High Pasture, Cable Car Home, Switchback, Blue Ice, Thin Air, Col du Midi, Marmot,
    Summer Chalet, Cloud Base, Glacier Stream]
  garnishes: [1 sprig mint, 1 apple slice]
  jobs:
    muddled: [8 mint leaves, 6 basil leaves]
    base: [gin, rhum agricole, pear brandy, blanco tequila, genever]
    dry wine: [dry vermouth, fino sherry]
    liqueur: [1/4 oz green Chartreuse, 1/4 oz génépy, 1/4 oz yellow Chartreuse, 1/4 oz falernum]
    juice: [green apple juice, pineapple juice]
    citrus: [lime juice, lemon juice]
    syrup: [lemon verbena syrup, juniper-bay syrup, tarragon syrup, pine syrup]
    bitters: [2 dashes celery bitters]
    seasoning: [2 drops saline solution]
