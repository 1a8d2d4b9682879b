# Drinks that are light in alcohol, and highballs.
sherry and stone fruit:
  idea: Dry sherry and a scented vermouth, with just enough fruit to join them.
  cuisines: [spanish]
  seasons: [spring, summer, autumn]
  occasions: [aperitif]
  forms: [bamboo, reverse martini, vermouth highball, sherry cooler]
  names: [Before Dinner, Sanlúcar, Early Doors, Paseo, Half Light, Tapas Crawl, Feria, Albariza, Light Lunch, Triana,
    Clear Head, Calle Sierpes]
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
      Punt e Mes]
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
  names: [Paper Straw, Ice Wagon, Shoemaker's Holiday, Bandstand, Saratoga Lawn, Croquet, Steamboat, Lazy River,
    Pebble Beach Road, Afternoon Off, Promenade Deck, Gazebo]
  garnishes: [1 sprig mint, 1 orange slice]
  jobs:
    dry wine: [amontillado sherry, fino sherry, palo cortado sherry, white port, madeira, cream sherry,
      tawny port, ruby port]
    liqueur: [1/4 oz apricot liqueur, 1/4 oz dry curaçao, 1/4 oz maraschino liqueur, 1/4 oz blackberry liqueur,
      1/4 oz crème de cassis, 1/4 oz Grand Marnier]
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
  forms: [sherry spritz, vermouth spritz, spritz, cordial royale, bitter highball, vermouth cooler, cordial spritz]
  names: [Lagoon Light, Vaporetto, Giudecca, Pink Palazzo, Six O'Clock Shadow, Striped Awning, Murano, Rooftop Season,
    Campanile, Passeggiata, Rosy Outlook, Zattere]
  garnishes: [1 grapefruit twist, 1 olive]
  jobs:
    base: [gin, pisco, blanco tequila, vodka, white rum, mezcal]
    dry wine: [fino sherry, manzanilla sherry]
    sweet wine: [Lillet Rosé, Cocchi Rosa, basil-infused blanc vermouth]
    aperitivo: [Aperol, Cappelletti, Select Aperitivo, Campari]
    cordial: [salted rhubarb cordial, chamomile-strawberry cordial, hibiscus-raspberry cordial, rhubarb cordial]
    bitters: [1 dash grapefruit bitters, 1 dash rhubarb bitters]
    seasoning: [2 drops saline solution]
    sparkling: [prosecco, sparkling rosé]
    soda: [soda water]

green spritz:
  idea: Sharp green fruit and soft herbs, lifted by bubbles.
  cuisines: [french, british]
  seasons: [spring, summer]
  occasions: [aperitif, picnic]
  forms: [vermouth spritz, sherry spritz, cordial royale, vermouth highball, bitter highball, vermouth cooler,
    cordial spritz]
  names: [Lawn Tennis, Dew Point, Cricket Tea, Willow, Green Baize, Regatta, Marquee, Loire Morning, Ha-Ha, Punting,
    New Leaf, Grass Court]
  garnishes: [1 cucumber ribbon, 1 sprig mint]
  jobs:
    base: [gin, pear brandy, pisco, vodka, blanco tequila, white rum]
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
  forms: [cordial royale, accented royale, garden spritz, kir royale, kir]
  names: [Dijon Mayor, Canal Boat, Burgundy Lane, Purple Prose, Town Hall, Lock Keeper, Market Day, Village Fête,
    Plane Trees, Bicycle Basket, Violet Ink, Côte d'Or]
  garnishes: [1 lemon twist, 1 blackberry]
  jobs:
    base: [calvados, gin, cognac]
    dry wine: [dry vermouth, fino sherry, sauvignon blanc, dry riesling, pinot grigio]
    liqueur: [crème de cassis, blackberry liqueur, Chambord, sloe gin]
    cordial: [bay leaf-blackcurrant cordial, blackcurrant cordial]
    bitters: [1 dash black pepper bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne, crémant]
    soda: [soda water]
    citrus: [lemon juice]
    syrup: [bay leaf syrup, lemon verbena syrup, honey syrup]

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
    base: [Japanese whisky, scotch, Irish whiskey, calvados, shochu, bourbon, cognac, rye whiskey]
    dry wine: [hojicha-infused amontillado sherry, barley tea-infused amontillado sherry,
      chamomile-infused fino sherry, manzanilla sherry]
    liqueur: [pear liqueur, apricot liqueur, crème de pêche]
    cordial: [thyme-pear cordial, spiced quince cordial, yuzu cordial, ginger cordial]
    bitters: [1 dash orange bitters]
    seasoning: [kombu saline solution, 2 drops saline solution]
    soda: [soda water]

garden tonic:
  idea: Tonic's bitterness, with a savory wine and one bright, scented accent.
  cuisines: [spanish, british]
  seasons: [summer, spring]
  occasions: [aperitif, picnic]
  forms: [sherry tonic, highball, aperitivo tonic]
  names: [San Sebastián, Balloon Glass, Fever Bark, Blue Glow, Promenade, Sundowner's Chair, Douro Terrace,
    Long Weekend, Bay of Biscay, Botanist's Day Off, Kew, Grand Hotel]
  garnishes: [1 grapefruit twist, 1 sprig thyme]
  jobs:
    base: [gin, blanco tequila, aquavit, pisco, calvados, vodka, old tom gin]
    dry wine: [cucumber-infused fino sherry, shiso-infused dry vermouth, jasmine-infused dry vermouth, white port,
      manzanilla sherry]
    liqueur: [1/4 oz grapefruit liqueur, 1/4 oz Italicus, 1/4 oz pear liqueur, 1/4 oz Pimm's No. 1,
      1/4 oz elderflower liqueur]
    bitters: [2 dashes celery bitters, 2 dashes grapefruit bitters]
    seasoning: [2 drops saline solution]
    soda: [tonic water]
    aperitivo: [1/4 oz Suze, Luxardo Bitter Bianco, Aperol]
  never:
    - [1/4 oz grapefruit liqueur, 2 dashes grapefruit bitters]

soda fountain:
  idea: A dark soda is already full of spice, and amaro and sherry bring it out.
  cuisines: [american, caribbean]
  seasons: [summer, autumn]
  occasions: [party, comfort]
  forms: [amaro highball, dark highball]
  names: [Drugstore Counter, Jukebox, Chrome Stool, Drive-In, Five Cents, Bottle Cap, Main Street, Double Feature,
    Paper Hat, Corner Booth, Saturday Matinee, Two Straws]
  garnishes: [1 orange twist, 1 lime wedge]
  jobs:
    base: [aged rum, bourbon, reposado tequila, rye whiskey, spiced rum, dark rum]
    dry wine: [oloroso sherry, toasted coconut-infused amontillado sherry, amontillado sherry, madeira]
    amaro: [Averna, Cynar, 1/4 oz Fernet-Branca, Ramazzotti]
    bitters: [2 dashes chocolate bitters, 2 dashes cherry bitters]
    seasoning: [2 drops saline solution]
    soda: [cola, ginger ale]
    citrus: [lime juice]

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
    juice: [grapefruit juice, pineapple juice, tangerine juice]
    citrus: [lemon juice, lime juice]
    syrup: [toasted coriander syrup, chamomile honey syrup, passion fruit syrup, ginger syrup]
    seasoning: [1 pinch sea salt]
    soda: [lager, wheat beer, India pale ale]

amalfi:
  idea: Lemon peel and garden herbs, with a pale bitterness to keep them dry.
  cuisines: [italian]
  seasons: [summer, spring]
  occasions: [aperitif, picnic]
  forms: [garden spritz, accented royale, accented collins, accented silver sour, accented smash, vermouth daisy]
  names: [Lemon Terrace, Ravello, Coast Road, Striped Umbrella, Ferry to Capri, Pergola, Thousand Steps,
    Positano Stairs, Sorrento Road, Cliff Garden, Majolica, Atrani]
  garnishes: [1 lemon twist, 1 sprig basil]
  jobs:
    muddled: [6 basil leaves, 2 strawberries, 5 raspberries]
    base: [gin, vodka, citrus vodka, blanco tequila, pisco]
    sweet wine: [Cocchi Americano, basil-infused blanc vermouth, Lillet Blanc]
    liqueur: [1/2 oz limoncello, 1/2 oz Italicus]
    citrus: [lemon juice]
    syrup: [lemon thyme syrup, toasted fennel syrup, thyme honey syrup, basil syrup]
    cordial: [fennel-lemon cordial, verbena-lemon cordial, salted grapefruit cordial, grapefruit cordial]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash grapefruit bitters, 1 dash lemon bitters]
    seasoning: [2 drops saline solution]
    sparkling: [prosecco]
    soda: [soda water, sparkling lemonade]
  never:
    - [basil syrup, 6 basil leaves, basil-infused blanc vermouth]

tropical spritz:
  idea: Passion fruit, guava or pineapple, with red bitters and dry bubbles.
  cuisines: [italian, caribbean]
  seasons: [summer]
  occasions: [aperitif, party]
  forms: [fruit spritz, spirit spritz, bitter royale, bitter silver sour, bitter collins, bitter fruit highball,
    bitter tiki]
  names: [Lido Deck, Venice Beach, Flamingo Hour, Sundowner, Cabana, Paper Parasol, Lagoon, Coral Terrace, Port of Call,
    Poolside Post, Resort Wear, Sun Lounger]
  garnishes: [1 orange slice, 1 sprig mint]
  jobs:
    base: [white rum, blanco tequila, gin, pineapple rum, vodka, cachaça, pisco, mezcal, Jamaican rum]
    aperitivo: [Aperol, Campari, Cappelletti, Select Aperitivo]
    citrus: [lime juice, lemon juice]
    syrup: [vanilla-passion fruit syrup, pink peppercorn-guava syrup, pineapple-pandan syrup,
      charred pineapple-sage syrup, passion fruit syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [2 drops saline solution]
    sparkling: [prosecco, cava, sparkling rosé]
    soda: [soda water, tonic water]
    juice: [pineapple juice, guava juice]

orchard spritz:
  idea: Orchard fruit and a mellow amaro, with bubbles for a cool evening.
  cuisines: [italian, french]
  seasons: [autumn, winter]
  occasions: [aperitif]
  forms: [amaro spritz, amaro royale, spirit spritz, fruit spritz]
  names: [Harvest Supper, Trentino, Golden Hour, Leaf Peeper, Scarf Weather, Press House, Hill Town, Last Terrace,
    Autumn Piazza, Merano, Valley Train, October Terrace]
  garnishes: [1 apple slice, 1 sprig thyme]
  jobs:
    base: [calvados, bourbon, cognac, applejack, rye whiskey, scotch, aged rum]
    amaro: [Amaro Nonino, Amaro Montenegro, Averna, Cynar, Amaro Meletti]
    aperitivo: [Aperol, Cappelletti]
    citrus: [lemon juice]
    syrup: [caramelized pear syrup, pear-cardamom syrup, fig-bay syrup, charred peach-thyme syrup, cinnamon syrup]
    bitters: [1 dash Angostura bitters]
    seasoning: [2 drops saline solution]
    sparkling: [dry cider, cava, champagne]
    soda: [soda water]

pamplemousse:
  idea: Grapefruit and elderflower, the bartender's old friends, with a peppery edge.
  cuisines: [french]
  seasons: [spring, summer]
  occasions: [aperitif, party]
  forms: [garden spritz, cordial daisy, bitter highball, aperitivo tonic, vermouth cooler, cordial spritz]
  names: [Pink Awning, Croisette, Sun Hat, Menton, Blush Hour, Café Chair, Riviera Post, Côte d'Azur, Beach Cabin,
    Open Top, Cap Ferrat, Matinée Idyll]
  garnishes: [1 grapefruit twist]
  jobs:
    base: [gin, blanco tequila, vodka, citrus vodka, pisco, white rum, mezcal]
    sweet wine: [Lillet Blanc, Lillet Rosé, Cocchi Americano]
    aperitivo: [Aperol, Campari, 1/4 oz Suze]
    liqueur: [elderflower liqueur, grapefruit liqueur, hibiscus liqueur]
    citrus: [lime juice, lemon juice]
    cordial: [pink peppercorn-grapefruit cordial, rosemary-grapefruit cordial, salted rhubarb cordial,
      grapefruit cordial]
    bitters: [1 dash Peychaud's bitters, 1 dash rhubarb bitters]
    seasoning: [2 drops saline solution]
    sparkling: [cava, sparkling rosé]
    soda: [soda water, tonic water]

batanga:
  idea: "Cola is citrus and spice already: lime, salt and something bitter make it a cocktail."
  cuisines: [mexican, caribbean]
  seasons: [summer]
  occasions: [party]
  forms: [dark highball]
  names: [Knife Stirred, La Capilla, Córdoba Night, Glass Bottle, Corner Store, Town Square, Bus Depot, Transistor,
    Barber's Radio, Pickup Truck, Roadside Chapel, Last Peso]
  garnishes: [1 lime wedge]
  jobs:
    base: [reposado tequila, blanco tequila, Jamaican rum, spiced rum, bourbon, dark rum, coconut oil-washed aged rum,
      Tennessee whiskey]
    amaro: [1/4 oz Fernet-Branca, Averna, Cynar, Ramazzotti, 1/4 oz Branca Menta, Jägermeister]
    citrus: [lime juice]
    bitters: [2 dashes mole bitters, 2 dashes coffee bitters, 2 dashes cherry bitters]
    seasoning: [1 pinch sea salt]
    soda: [cola]

ginger and orchard:
  idea: Ginger's heat with dark fruit and a bitter herb, served long.
  cuisines: [british, american]
  seasons: [autumn, winter]
  occasions: [party]
  forms: [buck, dark highball]
  names: [Stirrup Cup, Stable Door, Kicking Gate, Copper Kettle, Bridle Path, Bonfire Night, Tack Room, Full Canter,
    Farrier, Five-Bar Gate, Saddle Up, Point to Point]
  garnishes: [1 lemon twist, 1 sprig mint]
  jobs:
    base: [bourbon, scotch, Irish whiskey, spiced rum, dark rum, applejack, cognac, vodka]
    amaro: [Averna, Amaro Montenegro, Cynar, Amaro Nonino, Jägermeister]
    citrus: [lime juice, lemon juice]
    syrup: [blackberry-sage syrup, five-spice plum syrup, caramelized pear syrup, charred pineapple-sage syrup,
      blackberry syrup]
    bitters: [2 dashes Angostura bitters]
    seasoning: [2 drops saline solution]
    soda: [ginger beer, ginger ale]

radler:
  idea: Cold beer lengthens a fruity sour, and its hops do the work of bitters.
  cuisines: [german, mexican]
  seasons: [summer]
  occasions: [party, picnic]
  forms: [beer cooler]
  names: [Cyclist's Rest, Long Table, Tailwind, Porch Swing, Seventh Inning, Ice Bucket, Towpath, Freewheel,
    Downhill Home, Pannier, Lakeside Lap, Kickstand]
  garnishes: [1 grapefruit twist, 1 lime wheel]
  jobs:
    base: [blanco tequila, bourbon, gin, reposado tequila, white rum]
    aperitivo: [Aperol, 1/4 oz Campari, Cappelletti]
    citrus: [lime juice, lemon juice]
    syrup: [charred pineapple-ancho syrup, vanilla-passion fruit syrup, grapefruit-coriander oleo saccharum,
      charred peach-thyme syrup, passion fruit syrup]
    seasoning: [1 pinch sea salt]
    soda: [lager, wheat beer, India pale ale]
