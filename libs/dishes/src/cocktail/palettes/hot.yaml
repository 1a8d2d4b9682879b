# Hot drinks.
orchard toddy:
  idea: Hot orchard fruit and nutty sherry, with a savory herb in the steam.
  cuisines: [american, british]
  seasons: [autumn, winter]
  occasions: [comfort, nightcap]
  forms: [sherry toddy, amaro toddy, toddy]
  names: [Wassail Night, Mittens, Woodstove, Storm Window, Quilt, Frost Warning, Barn Lantern, Kettle On, Log Basket,
    Snowbound, Boot Room, Storm Porch]
  garnishes: [1 apple slice, 1 cinnamon stick]
  jobs:
    base: [calvados, bourbon, aged rum, rye whiskey, brown butter-washed calvados, spiced rum, applejack, brandy]
    dry wine: [amontillado sherry, oloroso sherry, madeira]
    amaro: [Amaro Nonino, Cardamaro, Braulio]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [caramelized pear syrup, sage honey syrup, miso maple syrup, maple syrup]
    hot: [hot rooibos tea, hot chamomile tea, hot black tea]
    bitters: [1 dash Angostura bitters]

tea house toddy:
  idea: Roasted tea, honey and winter citrus, hot enough to hold in both hands.
  cuisines: [japanese, korean]
  seasons: [winter]
  occasions: [comfort, nightcap]
  forms: [sherry toddy, toddy, amaro toddy]
  names: [Kotatsu, Snow Monkey, Winter Bath, Steam Rising, Paper Stove, Mountain Hut, Both Hands, First Snow,
    Temple Lodging, Ember Pot, Sapporo Night, Warm Sleeve]
  garnishes: [1 lemon twist, 1 piece candied ginger]
  jobs:
    base: [Japanese whisky, scotch, cognac, shochu, Irish whiskey]
    dry wine: [amontillado sherry, palo cortado sherry]
    amaro: [Amaro Nonino, Amaro Montenegro]
    citrus: [1/4 oz yuzu juice, meyer lemon juice]
    syrup: [jujube-ginger syrup, asian pear-ginger syrup, burnt honey syrup, honey syrup]
    hot: [hot hojicha, hot barley tea, hot oolong tea, hot black tea]
    bitters: [1 dash cardamom bitters]

fireside coffee:
  idea: Hot coffee under cold cream, with something toasted and something bitter.
  cuisines: [british, italian]
  seasons: [winter]
  occasions: [dessert, comfort]
  forms: [hot coffee]
  names: [Wet Coat, Snug, Gale Warning, Long Way Home, Collar Up, Harbor Light, Inglenook, Drying Boots,
    Night Watch Ends, Coast Guard, Weathered In, Oilskins]
  garnishes: [1 pinch nutmeg, 1 pinch grated chocolate]
  jobs:
    base: [Irish whiskey, aged rum, cognac, reposado tequila]
    amaro: [Averna, Amaro Meletti, Ramazzotti]
    syrup: [toasted oat syrup, vanilla demerara syrup, salted banana syrup, miso demerara syrup, hazelnut orgeat,
      demerara syrup, vanilla syrup]
    cream: [heavy cream, coconut cream]
    hot: [hot coffee]
    seasoning: [2 drops saline solution]

mountain cocoa:
  idea: Hot chocolate with one warming liqueur, and salt to sharpen it.
  cuisines: [french, mexican]
  seasons: [winter]
  occasions: [dessert, comfort]
  forms: [hot cocoa]
  names: [Après, Chairlift, Fresh Tracks, Wool Blanket, Snow Globe, Chalet Window, Thawing Out, Toboggan,
    Fogged Goggles, Whiteout, Sheepskin, Powder Day]
  garnishes: [1 pinch grated chocolate, 1 orange twist]
  jobs:
    base: [mezcal, aged rum, cognac, reposado tequila, rye whiskey]
    liqueur: [1/4 oz green Chartreuse, 1/4 oz ancho chile liqueur, 1/4 oz nocino, 1/4 oz Grand Marnier,
      1/2 oz Irish cream]
    hot: [hot chocolate]
    bitters: [1 dash cardamom bitters, 2 dashes orange bitters]
    seasoning: [1 pinch smoked salt, 1 pinch sea salt]
  never:
    - [1/2 oz Irish cream, mezcal]
