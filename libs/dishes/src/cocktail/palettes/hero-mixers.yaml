# Fruit, syrups and mixers that the drink is built around.
grenadine and smoke:
  idea: Tart, spiced pomegranate against an earthy spirit and dry sherry.
  seasons: [autumn, winter]
  occasions: [party]
  forms: [sherry sour]
  names: [Persephone's Return, Granada Ember, Red Lantern Alley, Underworld, Half the Year, Albaicín, Winter Bargain,
    Sacromonte, Ferryman's Fee, Ember Crown, Hades' Garden, Moorish Gate]
  garnishes: [1 lime wheel]
  jobs:
    base: [mezcal, apple brandy, rhum agricole]
    dry wine: [fino sherry, amontillado sherry]
    citrus: [lime juice]
    syrup: [sumac grenadine, cardamom-rose grenadine, grenadine]
    bitters: [2 dashes Peychaud's bitters]

cranberry and spice:
  idea: Tart cranberry with warm spice and a spirit that can carry it.
  seasons: [autumn, winter]
  occasions: [party]
  forms: [liqueur punch]
  names: [Cape Frost, Red Waders, Nantucket Sleigh Ride, Flooded Field, Wet Harvest, Plymouth Road, Cape Light, Saltbox,
    November Table, Shingle Cottage, Buzzards Bay, Widow's Walk]
  garnishes: [1 orange twist, 3 cranberries]
  jobs:
    base: [aquavit, apple brandy, mezcal]
    liqueur: [ginger liqueur, curaçao, falernum]
    juice: [cranberry juice]
    citrus: [lime juice]
    syrup: [honey syrup, cinnamon syrup]
    seasoning: [2 drops saline solution]

watermelon and basil:
  idea: Watermelon and basil stay fresh and savory with lime and salt.
  seasons: [summer]
  occasions: [picnic]
  forms: [garden punch]
  names: [Porch Slice, August Shade, Melon Patch, Ferragosto, Picnic Table, Lawn Games, Summer Stoop, Roadside Wagon,
    Swimming Hole, Bare Feet, Long July, Backyard Sunday]
  garnishes: [1 basil leaf]
  jobs:
    muddled: [6 basil leaves, 6 Thai basil leaves]
    base: [vodka, pisco, rhum agricole, blanco tequila]
    juice: [watermelon juice]
    citrus: [lime juice]
    syrup: [agave syrup, pink peppercorn syrup]
    seasoning: [1 pinch sea salt]

wheat beer and apricot:
  idea: Wheat beer gives a bittersweet stone-fruit sour a soft, bready sparkle.
  seasons: [summer]
  occasions: [picnic, party]
  forms: [beer cooler]
  names: [Wachau Bicycle, Cloudy Afternoon, Danube Path, River Barge, Garden Bench, Village Band, Hazy Sunday,
    Melk Abbey, Summer Meadow, Maypole Dance, Bavarian Noon, Valley Picnic]
  garnishes: [1 orange slice]
  jobs:
    base: [genever, Irish whiskey, bourbon]
    aperitivo: [Aperol]
    citrus: [lemon juice]
    syrup: [apricot-chamomile syrup, peach-oolong syrup]
    soda: [wheat beer]

cola and sherry:
  idea: Cola is made dark and dry with sherry, amaro and a full-flavored spirit.
  seasons: [summer, autumn]
  occasions: [party]
  forms: [amaro highball]
  names: [Soda Jerk's Night Off, Late Diner, Vinyl Booth, Flip Side, Night Drive, Neon Clock, Last Reel, Tail Fins,
    Counter Service, Dime Store, Back Row, Slow Number]
  garnishes: [1 lime wedge, 1 orange twist]
  jobs:
    base: [demerara rum, rye whiskey, mezcal]
    dry wine: [oloroso sherry, amontillado sherry]
    amaro: [Cynar, Averna]
    soda: [cola]
    bitters: [2 dashes cherry bitters]

tea and peach:
  idea: Strong cold tea gives peach and an oak-aged spirit a dry, tannic finish.
  seasons: [summer]
  occasions: [picnic, party]
  forms: [liqueur punch]
  names: [Sun Tea, Savannah Clipper, Slow Sunday, Veranda Talk, Wicker Rocker, Charleston Shade, Low Country,
    Afternoon Callers, Spanish Moss, Hand Fan, Sunday Visit, Beaufort Porch]
  garnishes: [1 peach slice, 1 mint sprig]
  jobs:
    base: [rye whiskey, brandy, Irish whiskey]
    liqueur: [peach liqueur]
    juice: [strong cold oolong tea, strong cold earl grey tea]
    citrus: [lemon juice]
    syrup: [honey syrup, ginger syrup]
