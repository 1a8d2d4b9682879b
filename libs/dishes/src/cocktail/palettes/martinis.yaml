# Pale, stirred drinks.
seaside:
  idea: Seaweed and salty wine make a Martini that tastes of clean, cold sea air.
  cuisines: [japanese, spanish]
  seasons: [summer, winter]
  occasions: [aperitif, elegant]
  forms: [martini, blanc martini, split martini, accented martini]
  names: [Rock Pool, Slack Water, Ama Diver, Sea Glass, Spindrift, Inland Sea, Wrack Line, Shipping Forecast,
    Neap Tide, Breakwater, Cold Current, Oyster Bed]
  garnishes: [1 lemon twist, 1 cucumber ribbon]
  jobs:
    base: [gin, vodka, aquavit, blanco tequila]
    second: [1/2 oz shochu, 1/4 oz Islay scotch]
    dry wine: [kombu-infused manzanilla sherry, nori-infused dry vermouth, manzanilla sherry]
    sweet wine: [toasted rice-infused blanc vermouth, Cocchi Americano]
    liqueur: [1/4 oz pear liqueur, 1/4 oz yuzu liqueur]
    bitters: [1 dash celery bitters, 1 dash yuzu bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/4 oz yuzu liqueur, 1 dash yuzu bitters]
    - [vodka, manzanilla sherry]

tomato vine:
  idea: The scent of tomatoes on the vine, in a drink that stays clear and cold.
  cuisines: [italian, spanish]
  seasons: [summer]
  occasions: [aperitif]
  forms: [blanc martini, split martini, martini, savory martini]
  names: [Nonna's Garden, Capri Ferry, Ghost of August, Vesuvius View, Salad Days, Sunday Sauce, Greenhouse Glass,
    Amalfi Steps, Stake and String, Invisible Red, Vine Shadow, August Distilled]
  garnishes: [1 cherry tomato, 1 basil leaf]
  jobs:
    base: [gin, vodka, blanco tequila, olive oil-washed gin]
    second: [1/4 oz mezcal]
    dry wine: [tomato-infused fino sherry, cucumber-infused fino sherry]
    sweet wine: [basil-infused blanc vermouth, strawberry-infused blanc vermouth]
    savory juice: [basil tomato water, strawberry tomato water, tomato water]
    cordial: [preserved lemon cordial, lemon cordial, strawberry shrub]
    bitters: [1 dash celery bitters]
    seasoning: [3 drops olive oil, 1 barspoon olive brine]
  never:
    - [3 drops olive oil, olive oil-washed gin]
    - [tomato-infused fino sherry, basil tomato water, strawberry tomato water, tomato water]
    - [strawberry shrub, strawberry tomato water]
    - [1 barspoon olive brine, strawberry-infused blanc vermouth, strawberry shrub, strawberry tomato water]

jasmine and pear:
  idea: White flowers and pale orchard fruit, stirred until they are barely there.
  cuisines: [chinese, french]
  seasons: [spring]
  occasions: [elegant, aperitif]
  forms: [soft martini, split martini, verjus martini, reverse martini]
  names: [Chiffon, Moon Garden, Blossom Fall, Bone China, Ivory Tower, First Snowdrop, Organza, Pale Fire, Conservatory,
    Ballet Blanc, Open Window, Tissue Paper]
  garnishes: [1 lemon twist, 1 pear slice]
  jobs:
    base: [gin, pisco, vodka, blanco tequila]
    second: [1/2 oz pear brandy]
    dry wine: [jasmine-infused dry vermouth, junmai sake, fino sherry, chamomile-infused fino sherry, dry vermouth]
    sweet wine: [jasmine-infused blanc vermouth, oolong-infused blanc vermouth, Cocchi Americano, Lillet Blanc]
    liqueur: [1/4 oz pear liqueur, 1/4 oz crème de pêche, 1/4 oz lychee liqueur, 1/4 oz elderflower liqueur,
      1/4 oz yellow Chartreuse]
    juice: [verjus]
    bitters: [1 dash grapefruit bitters, orange bitters, peach bitters, celery bitters]
    seasoning: [2 drops saline solution]
  never:
    - [jasmine-infused dry vermouth, jasmine-infused blanc vermouth, oolong-infused blanc vermouth]

evergreen:
  idea: Pine, dill and cold apple, like a walk through a snowy forest.
  cuisines: [nordic]
  seasons: [winter]
  occasions: [aperitif, elegant]
  forms: [accented martini, soft martini, split martini, verjus martini]
  names: [Boreal, Snow Light, Cross Country, Ice Hotel, Reindeer Moss, Polar Night, Hoarfrost, Lapland Post,
    Frozen Lake, Birch Bark, Northern Line, Sixty Degrees North]
  garnishes: [1 sprig dill, 1 lemon twist]
  jobs:
    base: [aquavit, gin, vodka, genever]
    second: [1/2 oz pear brandy, 1/2 oz calvados]
    dry wine: [dill-infused dry vermouth, fino sherry, dry vermouth]
    sweet wine: [bay leaf-infused blanc vermouth, blanc vermouth, Cocchi Americano]
    liqueur: [1/4 oz pine liqueur, 1/4 oz génépy, 1/4 oz apple liqueur]
    juice: [verjus]
    bitters: [1 dash celery bitters]
    seasoning: [2 drops saline solution]

olive grove:
  idea: Olive oil, bay and lemon peel give a Martini a silky, sun-warmed savor.
  cuisines: [greek, italian]
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [blanc martini, soft martini, reverse martini]
  names: [Silver Leaf, Laurel Crown, Old Terrace, Athena's Gift, Stone Mill, Kalamata Road, Noon Shade, Ancient Grove,
    Marble Steps, Tuscan Ledger, Oracle, Peloponnese]
  garnishes: [1 olive, 1 lemon twist]
  jobs:
    base: [gin, vodka, olive oil-washed gin, olive oil-washed vodka]
    dry wine: [manzanilla sherry, tarragon-infused dry vermouth]
    sweet wine: [bay leaf-infused blanc vermouth, saffron-infused blanc vermouth, Cocchi Americano]
    liqueur: [1/4 oz mastiha, 1/4 oz Italicus, 1/4 oz limoncello]
    bitters: [1 dash lemon bitters]
    seasoning: [3 drops olive oil]
  never:
    - [3 drops olive oil, olive oil-washed gin, olive oil-washed vodka]
    - [1/4 oz limoncello, 1 dash lemon bitters]

green agave:
  idea: Grassy spirit with green herbs and tropical fruit, stirred clear.
  cuisines: [mexican]
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [soft martini, accented martini, verjus martini, split martini]
  names: [High Desert, Pale Thorn, Jimador, White Wall,
    Highland Field, Desert Glass, Jimador's Noon, Blue Rows, Roma Norte, Clear Day, Barragán, Stone Wheel,
    Rain on Dust, Silver Mine, Night Bloom, Altiplano]
  garnishes: [1 grapefruit twist, 1 cucumber ribbon]
  jobs:
    base: [blanco tequila, mezcal, sotol, rhum agricole, poblano-infused mezcal, pineapple-infused blanco tequila]
    second: [1/2 oz gin]
    dry wine: [cucumber-infused fino sherry, makrut-infused dry vermouth, manzanilla sherry, fino sherry]
    sweet wine:
      - pineapple-infused blanc vermouth
      - toasted coconut-infused blanc vermouth
      - blanc vermouth
      - basil-infused blanc vermouth
      - Cocchi Americano
    liqueur: [1/4 oz yellow Chartreuse, 1/4 oz grapefruit liqueur, 1/4 oz melon liqueur]
    juice: [verjus]
    bitters: [1 dash celery bitters, grapefruit bitters, chile bitters]
    seasoning: [2 drops saline solution, chile saline solution]
