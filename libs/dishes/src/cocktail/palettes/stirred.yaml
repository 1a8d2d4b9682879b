# Dark, stirred drinks.
banana bread:
  idea: Banana, toasted nuts and dark sherry, like the crust of a warm loaf.
  cuisines: [american, caribbean]
  seasons: [autumn, winter]
  occasions: [nightcap, comfort]
  forms: [sherry old fashioned, split old fashioned, amaro old fashioned]
  names: [Loaf Tin, Cooling Rack, Rainy Sunday, Second Slice, Kitchen Radio, Church Cookbook, Heel of the Loaf,
    Warm Oven, Index Card, Bake Sale, Overripe, Stay Home]
  garnishes: [1 orange twist, 1 banana chip]
  jobs:
    base: [bourbon, aged rum, rye whiskey, Irish whiskey, brown butter-washed bourbon, peanut butter-washed bourbon,
      Tennessee whiskey, banana-infused aged rum, navy rum]
    second: [1/2 oz Jamaican rum]
    dry wine: [oloroso sherry, toasted pecan-infused amontillado sherry, madeira, cream sherry, tawny port]
    amaro: [Averna, Cynar, 1/4 oz Fernet-Branca]
    syrup: [salted banana syrup, banana-cardamom syrup, banana syrup]
    bitters: [2 dashes walnut bitters, 2 dashes coffee bitters]
    seasoning: [1 rinse Islay scotch]

pecan and smoke:
  idea: Toasted nuts and burnt sugar, with salt and sherry to keep them dry.
  cuisines: [southern]
  seasons: [autumn, winter]
  occasions: [nightcap, comfort]
  forms: [sherry old fashioned, amaro old fashioned, split old fashioned, rich old fashioned]
  names: [Pie Safe, Savannah Dusk, Cast Iron, Shell Game, Smokehouse Key, Natchez Trace, Live Oak, Front Parlor,
    Delta Evening, Grandfather Clock, Bottomland, River Road]
  garnishes: [1 orange twist, 1 pecan]
  jobs:
    base: [bourbon, rye whiskey, Tennessee whiskey, demerara rum, brown butter-washed aged rum, pecan-infused bourbon,
      bacon-washed bourbon]
    second: [1/2 oz calvados, 1/2 oz cognac]
    dry wine: [oloroso sherry, madeira, amontillado sherry, tawny port]
    amaro: [Amaro Sfumato, Amaro CioCiaro, Averna]
    syrup: [salted pecan syrup, toasted walnut syrup, lapsang maple syrup, burnt honey syrup, pecan syrup,
      maple syrup]
    bitters: [2 dashes coffee bitters, 2 dashes chocolate bitters, 2 dashes barrel-aged bitters]
    seasoning: [1 pinch smoked salt]
  never:
    - [1 pinch smoked salt, salted pecan syrup, toasted walnut syrup, lapsang maple syrup]
    - [pecan-infused bourbon, salted pecan syrup, pecan syrup]

sesame and hojicha:
  idea: Roasted tea, sesame and miso bring out the grain in a gentle spirit.
  cuisines: [japanese]
  seasons: [autumn, winter]
  occasions: [nightcap, elegant]
  forms: [sherry old fashioned, split old fashioned, old fashioned, manhattan, accented manhattan]
  names: [Charred Cedar, Kintsugi, Listening Bar, Iron Kettle, Golden Gai, Tatami, Side B, Kyoto Winter,
    Last Train Home, Raku, Six Seats, Evening Bell]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    base: [Japanese whisky, scotch, aged rum, sesame oil-washed Japanese whisky, cognac]
    second: [1/2 oz barley shochu]
    dry wine: [hojicha-infused amontillado sherry, amontillado sherry, palo cortado sherry]
    sweet wine: [toasted sesame-infused sweet vermouth, hojicha-infused sweet vermouth, umeshu]
    liqueur: [1/4 oz banana liqueur, 1/4 oz pear liqueur, 1/4 oz crème de cacao, 1/4 oz nocino]
    syrup: [miso demerara syrup, toasted sesame syrup, hojicha syrup, sesame syrup]
    bitters: [2 dashes chocolate bitters, 1 dash Angostura bitters]
    seasoning: [2 drops saline solution]
  never:
    - [hojicha syrup, hojicha-infused amontillado sherry]
    - [sesame oil-washed Japanese whisky, toasted sesame syrup, toasted sesame-infused sweet vermouth]
    - [2 drops saline solution, miso demerara syrup]

mole:
  idea: Cacao, dried chile and toasted seeds, layered as in an Oaxacan mole.
  cuisines: [mexican]
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [sherry old fashioned, split old fashioned, accented manhattan, split manhattan, black manhattan,
    rich split old fashioned]
  names: [Metate, Seven Sauces, Day of the Dead, Black Clay, Ofrenda, Puebla Convent, Copal, Obsidian, Monte Albán,
    Thirty Ingredients, Candle Vigil, Santo Domingo]
  garnishes: [1 orange twist, 1 cinnamon stick]
  jobs:
    base: [reposado tequila, añejo tequila, mezcal, aged rum, cacao butter-washed reposado tequila]
    second: [1/2 oz mezcal]
    dry wine: [oloroso sherry, amontillado sherry]
    sweet wine: [cacao nib-infused sweet vermouth, ancho-infused sweet vermouth,
      toasted sesame-infused sweet vermouth, Punt e Mes, tawny port, Bonal]
    amaro: [Averna, Amaro Sfumato]
    liqueur: [1/4 oz ancho chile liqueur, 1/4 oz dark crème de cacao, 1/4 oz banana liqueur,
      1/4 oz coffee liqueur, 1/4 oz Grand Marnier]
    syrup: [cacao nib-cinnamon syrup, ancho-cinnamon syrup, pepita orgeat]
    bitters: [2 dashes mole bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1/2 oz mezcal, mezcal]
    - [1/4 oz ancho chile liqueur, ancho-infused sweet vermouth]
    - [1/4 oz dark crème de cacao, cacao nib-infused sweet vermouth]

corn and oak:
  idea: Sweet corn, toasted dark, calls out to the oak in an aged spirit.
  cuisines: [mexican, southern]
  seasons: [autumn]
  occasions: [nightcap]
  forms: [sherry old fashioned, split old fashioned, amaro old fashioned]
  names: [Silo, Skillet, Crib Door, Stubble Field, Grain Elevator, Harvest Ledger, Prairie Dusk, Mill Stone, Dust Bowl,
    Combine, Granary, Husking Bee]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    base: [bourbon, añejo tequila, reposado tequila, brown butter-washed bourbon]
    second: [1/2 oz mezcal]
    dry wine: [amontillado sherry, palo cortado sherry]
    amaro: [Amaro Nonino, Cynar]
    syrup: [charred sweet corn syrup, vanilla-sweet corn syrup]
    bitters: [2 dashes mole bitters, 2 dashes chile bitters]
    seasoning: [1 pinch smoked salt]

fig and walnut:
  idea: "Figs, walnuts and old wine: the last plate of a long dinner."
  cuisines: [italian, french]
  seasons: [autumn, winter]
  occasions: [nightcap, elegant]
  forms: [accented manhattan, sherry manhattan, split manhattan, amaro manhattan, nightcap]
  names: [Cheese Course, Library Ladder, Leather Chair, Périgord, Candle Stub, Nutcracker Suite, First Edition,
    Last Guest, Old Money, Reading Lamp, Table Talk, Lingering Guest]
  garnishes: [1 orange twist, 1 dried fig]
  jobs:
    base: [cognac, armagnac, rye whiskey, bourbon, Spanish brandy, fig-infused cognac, brandy]
    second: [1/2 oz calvados]
    dry wine: [oloroso sherry, amontillado sherry]
    sweet wine: [fig-infused sweet vermouth, tawny port, Barolo Chinato, ruby port]
    amaro: [Cardamaro, Amaro Nardini]
    liqueur: [1/2 oz nocino, fig liqueur, 1/4 oz Pedro Ximénez sherry]
    bitters: [2 dashes chocolate bitters, 1 dash black pepper bitters]
    seasoning: [2 drops saline solution]
  never:
    - [fig liqueur, fig-infused sweet vermouth]
    - [fig-infused cognac, fig liqueur, fig-infused sweet vermouth]

peat and pear:
  idea: Soft pear and honeyed herbs under a drift of smoke.
  cuisines: [british]
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [sherry manhattan, split manhattan, accented manhattan, liqueur old fashioned]
  names: [Sea Fog, Orchard Bonfire, Gray Seal, Lighthouse Keeper, Harris Tweed, Gloaming, Smoke on the Loch,
    Stone Cottage, Hebrides, Haar, Standing Stones, Crossing to Jura]
  garnishes: [1 pear slice, 1 lemon twist]
  jobs:
    base: [scotch, Irish whiskey, Japanese whisky, single malt scotch, calvados, genever, applejack]
    second: [1/2 oz Islay scotch]
    dry wine: [amontillado sherry, manzanilla sherry]
    sweet wine: [chamomile-infused blanc vermouth, oolong-infused blanc vermouth, Cocchi Americano, Lillet Blanc]
    liqueur: [1/2 oz pear liqueur, 1/4 oz Drambuie, 1/4 oz Bénédictine, 1/4 oz yellow Chartreuse]
    bitters: [1 dash celery bitters, 2 dashes orange bitters]
    seasoning: [1 rinse Islay scotch, smoked saline solution]

rye bread:
  idea: Dark bread and caraway, with apple or coffee, as in a Copenhagen bakery.
  cuisines: [nordic, jewish deli]
  seasons: [winter, autumn]
  occasions: [nightcap]
  forms: [split old fashioned, sherry old fashioned, amaro old fashioned, black manhattan, accented manhattan]
  names: [Baker's Hours, Nyhavn, Dark Crust, Night Oven, Hygge, Corner Deli, Wool Socks, Four A.M., Proofing Room,
    North Sea Ferry, Black Loaf, Winter Bicycle]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    base: [rye whiskey, aquavit, genever, bourbon]
    second: [1/2 oz calvados, 1/2 oz apple brandy]
    dry wine: [oloroso sherry, amontillado sherry]
    sweet wine: [caraway-infused sweet vermouth, coffee-infused sweet vermouth, Punt e Mes]
    amaro: [Ramazzotti, Averna, Jägermeister]
    syrup: [rye bread syrup, toasted barley syrup, toasted caraway syrup]
    bitters: [2 dashes coffee bitters, 2 dashes walnut bitters]
    seasoning: [1 pinch sea salt]
    liqueur: [1/4 oz kümmel, 1/4 oz apple liqueur]
  never:
    - [aquavit, caraway-infused sweet vermouth, toasted caraway syrup]
    - [2 dashes coffee bitters, coffee-infused sweet vermouth]
    - [1/4 oz kümmel, aquavit, caraway-infused sweet vermouth]

cherry and smoke:
  idea: Dark cherry with smoky tea or cacao, like an old cigar box.
  cuisines: [american, italian]
  seasons: [winter, autumn]
  occasions: [nightcap]
  forms: [accented manhattan, sherry manhattan, amaro manhattan, split manhattan]
  names: [Cigar Box, Velvet Booth, Oxblood, Smoking Car, Torch Song, Red Leather, Pipe Dream, House Lights, Humidor,
    Private Dining, Last Set, Chesterfield]
  garnishes: [1 brandied cherry, 1 orange twist]
  jobs:
    base: [rye whiskey, bourbon, scotch, mezcal, aged rum]
    second: [1/2 oz kirsch, 1/2 oz cognac]
    dry wine: [oloroso sherry, palo cortado sherry]
    sweet wine: [lapsang-infused sweet vermouth, earl grey-infused sweet vermouth, cacao nib-infused sweet vermouth,
      Punt e Mes, Dubonnet, Bonal]
    amaro: [Amaro Sfumato, Cynar]
    liqueur: [1/4 oz Cherry Heering, 1/4 oz maraschino liqueur]
    bitters: [2 dashes chocolate bitters, 1 dash black pepper bitters]
    seasoning: [2 drops saline solution]
  never:
    - [2 dashes chocolate bitters, cacao nib-infused sweet vermouth]
    - [1/2 oz kirsch, 1/4 oz maraschino liqueur]

chai and apricot:
  idea: Spiced tea and dried apricot, wrapped around a mellow spirit.
  cuisines: [indian]
  seasons: [winter, autumn]
  occasions: [nightcap, comfort]
  forms: [accented manhattan, sherry manhattan, split manhattan]
  names: [Hill Station, Toy Train, Pashmina, Darjeeling Mail, Platform Nine, Shimla, Ladakh Road, Brass Lamp,
    Winter Wedding, Dal Lake, Frontier Mail, Kangra Valley]
  garnishes: [1 orange twist, 1 dried apricot]
  jobs:
    base: [aged rum, cognac, scotch, bourbon, ghee-washed cognac]
    second: [1/2 oz Jamaican rum, 1/2 oz apricot eau de vie]
    dry wine: [amontillado sherry, oloroso sherry]
    sweet wine: [chai-infused sweet vermouth, rooibos-infused sweet vermouth, Cardamaro]
    liqueur: [1/4 oz apricot liqueur, 1/4 oz ginger liqueur]
    bitters: [1 dash cardamom bitters, 2 dashes orange bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/2 oz apricot eau de vie, 1/4 oz apricot liqueur]

forest floor:
  idea: Dark tree syrup with a savory, earthy depth, and walnutty sherry, like the woods after rain.
  cuisines: [nordic, japanese]
  seasons: [autumn]
  occasions: [nightcap]
  forms: [rich old fashioned, rich split old fashioned]
  names: [Forager, Leaf Litter, After the Rain, Mossback, Secret Patch, Fallen Log, Deer Path, Old Growth, Sugar Shack,
    Damp Earth, Truffle Dog, Woodland Hush]
  garnishes: [1 sprig thyme, 1 orange twist]
  jobs:
    base: [rye whiskey, Japanese whisky, scotch, bourbon, armagnac, genever, applejack]
    second: [1/2 oz calvados]
    dry wine: [oloroso sherry, amontillado sherry, madeira]
    syrup: [porcini maple syrup, miso maple syrup, birch syrup]
    bitters: [2 dashes walnut bitters, 2 dashes coffee bitters]
    seasoning: [2 drops saline solution]
  never:
    - [2 drops saline solution, miso maple syrup]

orchard julep:
  idea: Stone fruit, tea and a cold bouquet of herbs over crushed ice.
  cuisines: [southern]
  seasons: [summer]
  occasions: [party]
  forms: [julep, accented julep]
  names: [Frosted Silver, Paddock, Photo Finish, Seersucker, Wide Brim, Back Stretch, Bluegrass Morning, Long Odds,
    Magnolia Shade, Grandstand, White Fence, Post Time]
  garnishes: [1 sprig mint, 1 peach slice]
  jobs:
    muddled: [8 mint leaves, 6 shiso leaves, 6 Thai basil leaves]
    base: [bourbon, cognac, rye whiskey, aged rum, oolong-infused bourbon, genever]
    dry wine: [amontillado sherry, palo cortado sherry]
    liqueur: [1/4 oz crème de pêche, 1/4 oz apricot liqueur, 1/4 oz Southern Comfort]
    syrup: [charred peach-thyme syrup, oolong honey syrup, salted pecan syrup, honey syrup]
    bitters: [2 dashes peach bitters, 1 dash Angostura bitters]
  never:
    - [charred peach-thyme syrup, 1/4 oz crème de pêche, 2 dashes peach bitters]
    - [oolong-infused bourbon, oolong honey syrup]
    - [1/4 oz Southern Comfort, charred peach-thyme syrup, 2 dashes peach bitters]

stirred tropics:
  idea: Tropical flavors with no juice at all, stirred until they are silky and dry.
  cuisines: [caribbean, southeast asian]
  seasons: [summer, winter]
  occasions: [nightcap]
  forms: [sherry manhattan, accented manhattan, split manhattan, liqueur old fashioned]
  names: [Captain's Table, Night Veranda, Panama Hat, Ocean Liner, Mosquito Net, Harbor Master, Night Crossing,
    Teak Deck, Slow Tide, Consul's Garden, Night Passage, Purser's Office]
  garnishes: [1 orange twist, 1 lime twist]
  jobs:
    base: [aged rum, demerara rum, reposado tequila, bourbon, pineapple rum, cachaça, coconut oil-washed bourbon,
      spiced rum]
    second: [1/2 oz Jamaican rum, 1/2 oz Batavia arrack]
    dry wine: [toasted coconut-infused amontillado sherry, oloroso sherry]
    sweet wine: [pandan-infused sweet vermouth, pineapple-infused blanc vermouth, madeira]
    liqueur: [1/2 oz banana liqueur, 1/4 oz Swedish punsch, 1/2 oz pineapple liqueur]
    bitters: [2 dashes tiki bitters, 2 dashes Angostura bitters]
    seasoning: [2 drops saline solution]
  never:
    - [pineapple rum, pineapple-infused blanc vermouth]
    - [1/2 oz pineapple liqueur, pineapple rum, pineapple-infused blanc vermouth]

alpine night:
  idea: Dark chocolate and cold mountain herbs, for the end of the night.
  cuisines: [italian, german]
  seasons: [winter]
  occasions: [nightcap]
  forms: [amaro manhattan, black manhattan, accented manhattan, nightcap]
  names: [Last Lift, Refuge, Black Run, Dolomite, Snowed In, Avalanche Dog, Stelvio Pass, Night Piste, Timber Lodge,
    North Face, Stove Bench, Blue Snow]
  garnishes: [1 orange twist, 1 sprig mint]
  jobs:
    base: [rye whiskey, cognac, aged rum, mezcal, genever]
    dry wine: [oloroso sherry, amontillado sherry]
    sweet wine: [cacao nib-infused sweet vermouth, coffee-infused sweet vermouth, Barolo Chinato]
    amaro: [Braulio, 1/4 oz Fernet-Branca, 1/4 oz Branca Menta]
    liqueur: [crème de cacao, 1/4 oz green Chartreuse, 1/4 oz pine liqueur, 1 barspoon crème de menthe]
    bitters: [2 dashes chocolate bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [crème de cacao, cacao nib-infused sweet vermouth]
    - [1 barspoon crème de menthe, 1/4 oz Branca Menta, 1/4 oz Fernet-Branca, mezcal, amontillado sherry,
      oloroso sherry]

quince and sherry:
  idea: Orchard fruit and old sherry, with honeyed herbs behind.
  cuisines: [spanish, french]
  seasons: [autumn]
  occasions: [nightcap, elegant]
  forms: [sherry manhattan, amaro manhattan, liqueur old fashioned, split manhattan]
  names: [Bodega Floor, Solera, Normandy Rain, Half Timber, Loft Key, Cathedral Cellar, Angel's Rent, Pilgrim Road,
    Chalk Mark, Saint Martin's Summer, Cooper's Yard, Autumn Cloister]
  garnishes: [1 apple slice, 1 lemon twist]
  jobs:
    base: [calvados, apple brandy, Spanish brandy, Irish whiskey, rye whiskey]
    second: [1/2 oz pear brandy]
    dry wine: [palo cortado sherry, barley tea-infused amontillado sherry, amontillado sherry]
    sweet wine: [pommeau, Pineau des Charentes, bay leaf-infused blanc vermouth]
    amaro: [Amaro Nonino, Cardamaro, Amer Picon]
    liqueur: [1/2 oz quince liqueur, 1/4 oz Bénédictine, 1/4 oz chestnut liqueur]
    bitters: [2 dashes walnut bitters, 2 dashes orange bitters]
    seasoning: [2 drops saline solution]

island old fashioned:
  idea: Toasted coconut, pandan or pineapple, in a slow, strong drink over one big cube.
  cuisines: [caribbean, southeast asian]
  seasons: [summer]
  occasions: [nightcap]
  forms: [amaro old fashioned, split old fashioned, sherry old fashioned, old fashioned]
  names: [Copra, Night Harbor, Rattan, Monsoon Porch, Slow Boat, Teak Shutters, Harbor Lamp, Night Anchorage,
    Slow Trade Wind, Island Time, Lantern Jetty, Malacca Strait]
  garnishes: [1 orange twist]
  jobs:
    base: [aged rum, bourbon, pineapple rum, spiced rum, dark rum, reposado tequila, coconut oil-washed bourbon,
      banana-infused aged rum]
    second: [1/2 oz Jamaican rum, 1/4 oz overproof demerara rum]
    dry wine: [madeira, oloroso sherry]
    amaro: [Averna, Amaro Montenegro, Amaro CioCiaro]
    syrup: [pandan palm sugar syrup, toasted coconut syrup, spiced pineapple syrup, demerara syrup]
    bitters: [2 dashes tiki bitters, 2 dashes chocolate bitters]
    seasoning: [2 drops saline solution]
  never:
    - [coconut oil-washed bourbon, toasted coconut syrup]
    - [pineapple rum, spiced pineapple syrup]

honey and hay:
  idea: Chamomile and honey find the meadow in a soft, golden spirit.
  cuisines: [british]
  seasons: [spring, autumn]
  occasions: [nightcap, elegant]
  forms: [amaro old fashioned, sherry old fashioned, accented manhattan, sherry manhattan]
  names: [Beekeeper, Lammas, Skep, Mown Field, Late Sun, Haywain, Scythe, Harvest Noon, Meadowlark Song, Sheaf, Stook,
    Summer's Store]
  garnishes: [1 lemon twist]
  jobs:
    base: [Irish whiskey, scotch, Japanese whisky, reposado tequila, cognac, genever, old tom gin]
    dry wine: [chamomile-infused fino sherry, amontillado sherry]
    sweet wine: [chamomile-infused blanc vermouth, oolong-infused blanc vermouth, Pineau des Charentes, Lillet Blanc]
    amaro: [Amaro Nonino, Amaro Montenegro, Amaro Meletti]
    liqueur: [1/4 oz honey liqueur, 1/4 oz Drambuie, 1/4 oz apricot liqueur, 1/4 oz elderflower liqueur]
    syrup: [chamomile honey syrup, oolong honey syrup, lavender honey syrup, honey syrup]
    bitters: [2 dashes orange bitters, 2 dashes peach bitters]
    seasoning: [2 drops saline solution]
  never:
    - [chamomile-infused fino sherry, chamomile-infused blanc vermouth, chamomile honey syrup, lavender honey syrup]

french quarter:
  idea: Rye and brandy with anise-scented bitters, and one Louisiana sweet.
  cuisines: [southern, french]
  seasons: [autumn, winter]
  occasions: [nightcap, elegant]
  forms: [split manhattan, accented manhattan, amaro old fashioned, black manhattan]
  names: [Chartres Street, Wrought Iron, Pirate Alley, Esplanade, Jackson Square, Shotgun House, Royal Street,
    Carousel, Iron Lace, Second Line, Praline Seller, Streetcar, Chicory]
  garnishes: [1 lemon twist]
  jobs:
    base: [rye whiskey, cognac, bourbon, brandy, pecan-infused bourbon]
    second: [1/2 oz calvados, 1/2 oz demerara rum, 1/2 oz apple brandy]
    sweet wine:
      - coffee-infused sweet vermouth
      - fig-infused sweet vermouth
      - Bonal
      - Byrrh
      - sweet vermouth
      - rooibos-infused sweet vermouth
    amaro: [Amer Picon, Averna, Amaro Nardini]
    liqueur:
      - 1/4 oz Bénédictine
      - 1/4 oz banana liqueur
      - 1/4 oz maraschino liqueur
      - 1/4 oz Grand Marnier
      - 1/4 oz apricot liqueur
    syrup: [salted pecan syrup, coffee demerara syrup, rich demerara syrup]
    bitters: [2 dashes Peychaud's bitters, 2 dashes Boker's bitters, Angostura bitters, walnut bitters, orange bitters]
    seasoning: [1 rinse absinthe, 2 drops saline solution, 1 rinse pastis]
