# Coffee, cream and eggs.
cardamom coffee:
  idea: Coffee with cardamom and dark fruit, as it is poured from Beirut to Stockholm.
  cuisines: [middle eastern, nordic]
  seasons: [winter, autumn]
  occasions: [dessert, nightcap]
  forms: [espresso cocktail, amaro espresso, sherry espresso]
  names: [Brass Pot, Grounds for Staying, Third Cup, Fika, Mocha Port, Wide Awake, Desert Night, Small Cup, Oil Lamp,
    Storyteller, Red Sea Trader, Long Audience]
  garnishes: [3 coffee beans, 1 orange twist]
  jobs:
    base: [aged rum, cognac, aquavit, vodka, bourbon]
    dry wine: [oloroso sherry, amontillado sherry]
    amaro: [Averna, Amaro Montenegro, Ramazzotti]
    liqueur: [1/2 oz coffee liqueur, 1/2 oz fig liqueur, 1/2 oz Grand Marnier]
    coffee: [espresso, cold brew coffee]
    syrup: [green cardamom syrup, masala chai syrup, banana-cardamom syrup, saffron-cardamom syrup, cardamom syrup,
      coffee-cardamom syrup]
    bitters: [1 dash orange bitters]
    seasoning: [2 drops saline solution]

café de olla:
  idea: Coffee with raw sugar, cinnamon and chile, as it is brewed in a clay pot.
  cuisines: [mexican]
  seasons: [autumn, winter]
  occasions: [dessert, party]
  forms: [espresso cocktail, amaro espresso, sherry espresso]
  names: [Clay Pot, Soldadera, Veracruz Morning, Night Bus South, Rooster's Alarm, Chiapas, After the Fiesta,
    Campfire Song, Mariachi's Break, Desvelado, Tin Cup, Plaza Garibaldi]
  garnishes: [3 coffee beans, 1 orange twist]
  jobs:
    base: [reposado tequila, mezcal, añejo tequila, aged rum]
    dry wine: [oloroso sherry, amontillado sherry]
    amaro: [Averna, Amaro CioCiaro]
    liqueur: [1/2 oz Licor 43, 1/2 oz coffee liqueur, 1/4 oz ancho chile liqueur, 1/2 oz corn liqueur]
    coffee: [espresso, cold brew coffee]
    syrup: [piloncillo-cinnamon syrup, ancho-cinnamon syrup, charred sweet corn syrup, cinnamon syrup, agave syrup]
    bitters: [2 dashes mole bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1/4 oz ancho chile liqueur, ancho-cinnamon syrup]
    - [1/2 oz corn liqueur, charred sweet corn syrup]

saigon coffee:
  idea: Dark coffee with coconut, pandan or sesame, and a pinch of salt.
  cuisines: [vietnamese, southeast asian]
  seasons: [summer]
  occasions: [dessert, breakfast]
  forms: [espresso cocktail, sherry espresso, amaro espresso]
  names: [Slow Drip, Motorbike Dawn, Old Quarter, Hanoi Balcony, Hue Rain, Train Street, Sidewalk Seat,
    Mekong Morning, Reunification Express, Tin Filter, Da Lat, Rush Hour]
  garnishes: [3 coffee beans, 1 pinch toasted coconut]
  jobs:
    base: [aged rum, dark rum, cognac, vodka, coconut oil-washed aged rum]
    dry wine: [oloroso sherry, amontillado sherry]
    amaro: [Averna, Cynar]
    liqueur: [1/2 oz banana liqueur, 1/2 oz coffee liqueur, 1/2 oz coconut liqueur]
    coffee: [espresso, cold brew coffee]
    syrup: [pandan palm sugar syrup, toasted coconut syrup, black sesame orgeat, coconut syrup, vanilla syrup]
    bitters: [1 dash chocolate bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1/2 oz coconut liqueur, toasted coconut syrup, coconut syrup, coconut oil-washed aged rum]

black sesame cream:
  idea: Roasted sesame, tea and miso make a cream drink toasty and only just sweet.
  cuisines: [japanese, korean]
  seasons: [winter]
  occasions: [dessert]
  forms: [sherry alexander, alexander, milk punch]
  names: [Ink Stone, Snow on Slate, Gray Silk, Zen Gravel, Winter Moon, Soft Charcoal, Futon, Hot Spring Inn,
    Snow Country, Cloud Study, Night Snow, Sumi]
  garnishes: [1 pinch sesame seeds, 1 pinch cocoa powder]
  jobs:
    base: [Japanese whisky, aged rum, cognac, vodka]
    dry wine: [oloroso sherry, amontillado sherry]
    amaro: [Averna]
    liqueur: [crème de cacao, banana liqueur, coffee liqueur]
    syrup: [black sesame orgeat, hojicha syrup, miso demerara syrup, sesame syrup]
    cream: [3/4 oz heavy cream, coconut milk, half-and-half, whole milk]
    bitters: [1 dash chocolate bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1 pinch sea salt, miso demerara syrup]

pasticceria:
  idea: Roasted nuts, old wine and cream, like the window of a Sicilian pastry shop.
  cuisines: [italian]
  seasons: [winter, spring]
  occasions: [dessert]
  forms: [sherry alexander, alexander, milk punch]
  names: [Ribbon and Box, Sunday Tray, Bronte, Convent Secret, Dolce Far Niente, Silver Tongs, Noto, Feast Day,
    Saint's Day, Lace Doily, Wedding Favor, Shop Window]
  garnishes: [1 pinch nutmeg, 1 pinch grated chocolate]
  jobs:
    base: [cognac, aged rum, Irish whiskey, bourbon]
    dry wine: [dry marsala, oloroso sherry]
    amaro: [Averna, Amaro Meletti]
    liqueur: [crème de cacao, coffee liqueur, 1/4 oz Strega, Irish cream, advocaat, amaretto]
    syrup: [pistachio orgeat, hazelnut orgeat, pistachio syrup]
    cream: [3/4 oz heavy cream, half-and-half, light cream]
    bitters: [1 dash orange bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [Irish cream, 3/4 oz heavy cream]
    - [amaretto, hazelnut orgeat]

cereal milk:
  idea: Toasted grain and cold milk, like the bottom of the bowl.
  cuisines: [american, mexican]
  seasons: [autumn, winter]
  occasions: [breakfast, comfort]
  forms: [milk punch, sherry alexander]
  names: [Saturday Cartoons, Bottom of the Bowl, Prize Inside, Pajama Day, Snow Day, Box Top, Morning After,
    Milk Float, Big Spoon, Snooze Button, Bunk Bed, Breakfast Nook]
  garnishes: [1 pinch cinnamon, 1 pinch nutmeg]
  jobs:
    base: [bourbon, aged rum, Irish whiskey, reposado tequila, spiced rum]
    dry wine: [amontillado sherry, oloroso sherry]
    amaro: [Averna, Amaro Nonino]
    liqueur: [1/4 oz banana liqueur, 1/4 oz Licor 43, 1/4 oz hazelnut liqueur, 1/4 oz butterscotch liqueur,
      1/2 oz Irish cream]
    syrup: [toasted oat syrup, toasted rice syrup, charred sweet corn syrup]
    cream: [whole milk, oat milk, half-and-half, light cream]
    bitters: [1 dash cinnamon bitters, 2 dashes walnut bitters]
    seasoning: [1 pinch sea salt]

winter flip:
  idea: A whole egg turns dark wine and burnt sugar into cold, silky custard.
  cuisines: [british, spanish]
  seasons: [winter]
  occasions: [dessert, nightcap]
  forms: [flip, amaro flip, accented flip]
  names: [Carol Singer, Coaching Inn, Boxing Night, Twelfth Night, Goose Feather, Eiderdown, Fezziwig, Hearth Rug,
    Sixpence, Frost Fair, Nightshirt, Candle Snuffer]
  garnishes: [1 pinch nutmeg, 1 pinch grated chocolate]
  jobs:
    base: [aged rum, cognac, bourbon, calvados, scotch, spiced rum]
    dry wine: [oloroso sherry, madeira, tawny port, ruby port]
    amaro: [Cynar, Averna, Cardamaro]
    syrup: [burnt honey syrup, miso maple syrup, salted pecan syrup, fig-coffee syrup, Pedro Ximénez sherry]
    cream: [1 egg, 1 egg yolk]
    bitters: [2 dashes walnut bitters, 2 dashes chocolate bitters]
    seasoning: [1 pinch sea salt]
    liqueur: [1/2 oz advocaat, 1/2 oz nocino, 1/2 oz Irish cream]
  never:
    - [1 pinch sea salt, miso maple syrup, salted pecan syrup]

cold irish coffee:
  idea: Coffee and a little cream, with malt, salt and bitters to keep them from cloying.
  cuisines: [british]
  seasons: [winter, autumn]
  occasions: [dessert]
  forms: [cream espresso, espresso cocktail]
  names: [Foynes, Flying Boat, Night Ferry, Grafton Street, Soft Day, Turf Fire, Last Orders, Red-Eye Home,
    Shannon Stopover, Ha'penny Bridge, Westbound Mail, Fiddler's Rest]
  garnishes: [3 coffee beans, 1 pinch nutmeg]
  jobs:
    base: [Irish whiskey, aged rum, spiced rum, vanilla vodka, cognac, bourbon]
    liqueur: [1/2 oz Irish cream, 1/2 oz coffee liqueur, 1/4 oz hazelnut liqueur, 1/4 oz butterscotch liqueur,
      1/4 oz Tuaca, 1/4 oz Galliano]
    coffee: [espresso, cold brew coffee]
    syrup: [toasted barley syrup, miso demerara syrup, toasted oat syrup, demerara syrup, vanilla syrup]
    cream: [1/2 oz heavy cream, 3/4 oz light cream, 1 oz whole milk]
    bitters: [2 dashes chocolate bitters, 2 dashes walnut bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1 pinch sea salt, miso demerara syrup]
    - [1/2 oz Irish cream, 1/2 oz heavy cream]
    - [vanilla syrup, vanilla vodka, 1/4 oz Tuaca, 1/4 oz Galliano]

after eight:
  idea: Cold mint and bitter chocolate, with a spirit dark enough to hold them.
  cuisines: [british, american]
  seasons: [winter]
  occasions: [dessert, nightcap]
  forms: [cream espresso, espresso cocktail, alexander]
  names: [Dinner Jacket, Green Room, Pillow Chocolate, Cricket Song, Quarter Past, Paper Sleeve, Supper Club,
    Place Cards, Mayfair Hush, Turndown Service, Cufflinks, Loosened Collar]
  garnishes: [1 pinch grated chocolate, 1 sprig mint]
  jobs:
    base: [cognac, aged rum, rye whiskey, brandy]
    liqueur: [1/4 oz crème de menthe, 1/4 oz Branca Menta, 1/4 oz green Chartreuse]
    coffee: [espresso, cold brew coffee]
    syrup: [cacao nib syrup, chocolate syrup]
    cream: [3/4 oz light cream, 3/4 oz coconut milk, 1/2 oz heavy cream]
    bitters: [2 dashes chocolate bitters]
    seasoning: [1 pinch sea salt]

zabaglione:
  idea: Egg, old wine and roasted nuts, as light as a whipped custard.
  cuisines: [italian]
  seasons: [winter]
  occasions: [dessert]
  forms: [accented flip, flip]
  names: [Copper Bowl, Turin Winter, Ladyfinger, Ski Lift, Golden Spoon, Savoy Court, Piedmont Sunday, Nonna's Whisk,
    Feather Bed, Carnival Eve, Lullaby Hour, Via Po]
  garnishes: [1 pinch nutmeg, 1 pinch cocoa powder]
  jobs:
    base: [cognac, aged rum, brandy, spiced rum, bourbon]
    dry wine: [dry marsala, madeira, tawny port, cream sherry]
    liqueur: [1/2 oz advocaat, 1/2 oz Irish cream, 1/2 oz coffee liqueur, 1/4 oz amaretto, 1/4 oz dark crème de cacao]
    syrup: [coffee demerara syrup, hazelnut orgeat, orange-coffee oleo saccharum, demerara syrup]
    cream: [1 egg, 1 egg yolk]
    bitters: [2 dashes Angostura bitters]
    seasoning: [1 pinch sea salt]

stout and cherry:
  idea: Roasted malt takes to brown spirits, dark fruit and vanilla.
  cuisines: [british, caribbean]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [beer cooler]
  names: [Coal Cellar, Snug Door, Dockers' Hour, Black Harp, Lock-In, Malt Floor, Drayman, Cobbled Yard, Back Parlor,
    Night Watchman, Landlord's Key, Foundry Gate]
  garnishes: [1 pinch nutmeg, 1 orange twist]
  jobs:
    base: [demerara rum, Irish whiskey, Jamaican rum, bourbon, cognac]
    aperitivo: [Averna, Cynar]
    citrus: [lemon juice]
    syrup: [black pepper-cherry syrup, vanilla demerara syrup, blackberry-bay syrup, coffee demerara syrup]
    soda: [stout, porter]
