# Drinks that are light in alcohol, and highballs.
sherry and stone fruit:
  idea: Dry sherry and a scented vermouth, with just enough fruit to join them.
  cuisines: [spanish]
  seasons: [spring, summer, autumn]
  occasions: [aperitif]
  forms: [bamboo, reverse martini, vermouth highball, sherry cooler]
  names: [Before Dinner, Sanlúcar, Early Doors, Paseo, Half Light, Tapas Crawl, Feria, Second Wind, Albariza,
    Light Lunch, Triana, Clear Head]
  garnishes: [1 lemon twist, 1 olive]
  jobs:
    base: [gin, pisco, calvados]
    dry wine: [manzanilla sherry, fino sherry, amontillado sherry]
    sweet wine: [chamomile-infused blanc vermouth, oolong-infused blanc vermouth, bay leaf-infused blanc vermouth,
      blanc vermouth]
    liqueur: [1/4 oz apricot liqueur, 1/4 oz crème de pêche]
    cordial: [jasmine-peach cordial, ginger-peach shrub, peach shrub]
    bitters: [2 dashes orange bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water, tonic water]

vermouth hour:
  idea: Nutty sherry and dark vermouth have all the depth of a Manhattan, at half the strength.
  cuisines: [spanish, italian]
  seasons: [autumn, winter]
  occasions: [aperitif, nightcap]
  forms: [bitter bamboo, bamboo]
  names: [La Hora, Marble Table, Barrel Tap, Old Madrid, Sunday Noon, Tiled Bar, School Night, Half Measure,
    Soft Landing, Brown Study, Easy Chair, Gentle Persuasion]
  garnishes: [1 orange twist, 1 olive]
  jobs:
    dry wine: [oloroso sherry, amontillado sherry, toasted pecan-infused amontillado sherry, madeira,
      porcini-infused oloroso sherry]
    sweet wine: [coffee-infused sweet vermouth, fig-infused sweet vermouth, hojicha-infused sweet vermouth,
      Punt e Mes, cream sherry, ruby port]
    amaro: [Cynar, Averna, Amaro Montenegro, Amaro CioCiaro]
    liqueur: [1/4 oz banana liqueur, 1/4 oz nocino, 1/4 oz Grand Marnier]
    bitters: [2 dashes chocolate bitters, 2 dashes orange bitters]
    seasoning: [2 drops saline solution]

cobbler:
  idea: Sherry over a heap of ice, with ripe fruit and a savory herb.
  cuisines: [spanish, american]
  seasons: [summer]
  occasions: [picnic, aperitif]
  forms: [cobbler, amaro cobbler]
  names: [Paper Straw, Ice Wagon, Shoemaker's Holiday, Bandstand, Saratoga Lawn, Parasol, Croquet, Steamboat,
    Lazy River, Garden Party, Pebble Beach Road, Afternoon Off]
  garnishes: [1 sprig mint, 1 orange slice]
  jobs:
    dry wine: [amontillado sherry, fino sherry, palo cortado sherry, white port]
    liqueur: [1/4 oz apricot liqueur, 1/4 oz dry curaçao, 1/4 oz maraschino liqueur, 1/4 oz blackberry liqueur]
    amaro: [Amaro Montenegro, Amaro Nonino, Cynar]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [charred pineapple-sage syrup, black pepper-strawberry syrup, charred peach-thyme syrup,
      blackberry-bay syrup, pineapple syrup]
    bitters: [1 dash Angostura bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/4 oz blackberry liqueur, blackberry-bay syrup, charred pineapple-sage syrup, pineapple syrup]

pink spritz:
  idea: Tart pink fruit and salty sherry make a spritz that is drier and longer on flavor.
  cuisines: [italian, british]
  seasons: [spring, summer]
  occasions: [aperitif, party]
  forms: [sherry spritz, vermouth spritz, spritz, cordial royale]
  names: [Lagoon Light, Vaporetto, Giudecca, Pink Palazzo, Six O'Clock Shadow, Striped Awning, Murano, Rooftop Season,
    Campanile, Passeggiata, High Water, Rosy Outlook]
  garnishes: [1 grapefruit twist, 1 olive]
  jobs:
    base: [gin, pisco]
    dry wine: [fino sherry, manzanilla sherry]
    sweet wine: [Lillet Rosé, Cocchi Rosa, basil-infused blanc vermouth]
    aperitivo: [Aperol, Cappelletti, Select Aperitivo]
    cordial: [salted rhubarb cordial, chamomile-strawberry cordial, hibiscus-raspberry cordial, rhubarb cordial]
    bitters: [1 dash grapefruit bitters, 1 dash rhubarb bitters]
    seasoning: [1 barspoon olive brine]
    sparkling: [prosecco, sparkling rosé]
    soda: [soda water]
  never:
    - [1 barspoon olive brine, chamomile-strawberry cordial, hibiscus-raspberry cordial]

green spritz:
  idea: Sharp green fruit and soft herbs, lifted by bubbles.
  cuisines: [french, british]
  seasons: [spring, summer]
  occasions: [aperitif, picnic]
  forms: [vermouth spritz, sherry spritz, cordial royale, vermouth highball]
  names: [Lawn Tennis, Dew Point, Cricket Tea, Willow, Green Baize, Regatta, Marquee, Loire Morning, Cut Grass, Ha-Ha,
    Punting, New Leaf]
  garnishes: [1 cucumber ribbon, 1 sprig mint]
  jobs:
    base: [gin, pear brandy, pisco]
    dry wine: [fino sherry, cucumber-infused fino sherry, sauvignon blanc]
    sweet wine: [blanc vermouth, Cocchi Americano, Lillet Blanc]
    aperitivo: [1/2 oz Suze, Luxardo Bitter Bianco]
    cordial: [gooseberry-elderflower cordial, tarragon-green grape cordial, verbena-lemon cordial, kiwi-lime cordial,
      elderflower cordial, fennel-lemon cordial]
    bitters: [1 dash celery bitters]
    seasoning: [2 drops saline solution]
    sparkling: [crémant, prosecco, cava]
    soda: [soda water]

currant and leaf:
  idea: Dark berries, with a leafy, peppery note, in cold, dry wine.
  cuisines: [french]
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [kir, kir royale, cordial royale, sherry cooler]
  names: [Dijon Mayor, Canal Boat, Burgundy Lane, Purple Prose, Town Hall, Lock Keeper, Market Day, Village Fête,
    Plane Trees, Bicycle Basket, Violet Ink, Côte d'Or]
  garnishes: [1 lemon twist, 1 blackberry]
  jobs:
    base: [calvados, gin, cognac]
    dry wine: [dry vermouth, fino sherry, sauvignon blanc, dry riesling, pinot grigio]
    liqueur: [crème de cassis, blackberry liqueur, Chambord, sloe gin]
    cordial: [bay leaf-blackcurrant cordial, thyme-blackberry shrub, blackcurrant cordial]
    bitters: [1 dash black pepper bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne, crémant]
    soda: [soda water, tonic water]

tea highball:
  idea: A tall, dry, very cold drink, in which roasted tea and orchard fruit draw out the spirit.
  cuisines: [japanese, korean]
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [dry highball, accented highball, cordial highball]
  names: [Under the Tracks, Salaryman, Clear Ice, Thirteen Stirs, Yurakucho, Loosened Tie, Red Lantern, Thin Glass,
    Osaka Evening, Standing Bar, Platform Breeze, First Round]
  garnishes: [1 lemon twist, 1 pear slice]
  jobs:
    base: [Japanese whisky, scotch, Irish whiskey, calvados, shochu]
    dry wine: [hojicha-infused amontillado sherry, barley tea-infused amontillado sherry,
      chamomile-infused fino sherry, manzanilla sherry]
    liqueur: [pear liqueur, apricot liqueur, crème de pêche]
    cordial: [thyme-pear cordial, spiced quince cordial, yuzu cordial, apple shrub]
    bitters: [1 dash orange bitters]
    seasoning: [kombu saline solution, 2 drops saline solution]
    soda: [soda water]

garden tonic:
  idea: Tonic's bitterness, with a savory wine and one bright, scented accent.
  cuisines: [spanish, british]
  seasons: [summer, spring]
  occasions: [aperitif, picnic]
  forms: [sherry tonic, highball]
  names: [San Sebastián, Balloon Glass, Fever Bark, Blue Glow, Promenade, Sundowner's Chair, Douro Terrace,
    Long Weekend, Bay of Biscay, Botanist's Day Off, Kew, Grand Hotel]
  garnishes: [1 grapefruit twist, 1 sprig thyme]
  jobs:
    base: [gin, blanco tequila, aquavit, pisco, calvados, vodka, old tom gin]
    dry wine: [cucumber-infused fino sherry, shiso-infused dry vermouth, jasmine-infused dry vermouth, white port,
      manzanilla sherry]
    liqueur: [1/4 oz grapefruit liqueur, 1/4 oz Italicus, 1/4 oz pear liqueur, 1/4 oz Pimm's No. 1]
    bitters: [2 dashes celery bitters, 2 dashes grapefruit bitters]
    seasoning: [2 drops saline solution]
    soda: [tonic water]
  never:
    - [1/4 oz grapefruit liqueur, 2 dashes grapefruit bitters]

soda fountain:
  idea: A dark soda is already full of spice, and amaro and sherry bring it out.
  cuisines: [american, caribbean]
  seasons: [summer, autumn]
  occasions: [party, comfort]
  forms: [amaro highball, highball]
  names: [Drugstore Counter, Jukebox, Chrome Stool, Drive-In, Five Cents, Bottle Cap, Main Street, Double Feature,
    Paper Hat, Corner Booth, Saturday Matinee, Two Straws]
  garnishes: [1 orange twist, 1 lime wedge]
  jobs:
    base: [aged rum, bourbon, reposado tequila, rye whiskey, spiced rum, dark rum]
    dry wine: [oloroso sherry, toasted coconut-infused amontillado sherry, amontillado sherry]
    amaro: [Averna, Cynar, 1/4 oz Fernet-Branca, Ramazzotti]
    bitters: [2 dashes chocolate bitters, 2 dashes cherry bitters]
    seasoning: [2 drops saline solution]
    soda: [cola, ginger ale]

beer garden:
  idea: Cold beer, with fruit, spice and bitters that pick up its hops.
  cuisines: [german, mexican]
  seasons: [summer]
  occasions: [picnic, party]
  forms: [shandy]
  names: [Long Bench, Chestnut Shade, Bicycle Bell, Ninth Inning, Mown Lawn, Tailgate, River Float, Brass Band,
    Half Time, Day Game, Cool Box, Gravel Yard]
  garnishes: [1 grapefruit twist, 1 orange slice]
  jobs:
    aperitivo: [Aperol, Cappelletti]
    juice: [grapefruit juice, pineapple juice, tangerine juice, cranberry juice]
    citrus: [lemon juice, lime juice]
    syrup: [toasted coriander syrup, chamomile honey syrup, passion fruit syrup, ginger syrup]
    seasoning: [1 pinch sea salt]
    soda: [lager, wheat beer, India pale ale]
