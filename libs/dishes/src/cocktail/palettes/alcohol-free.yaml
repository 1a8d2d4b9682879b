# Nothing here has any alcohol, so there are no bitters: tea, salt and spice give the depth.
jasmine and peach:
  idea: Floral tea has the grip of a white wine, and ripe fruit fills it out.
  cuisines: [chinese]
  seasons: [spring, summer]
  occasions: [elegant]
  forms: [tea sour, soft fizz, soft sparkler]
  names: [Clear Morning, Lotus Pond, Tea Pavilion, Petal Fall, West Lake, Spring Scroll, Paper Kite, White Crane,
    Willow Bridge, Lady's Fan, Dawn Chorus, Still Pond]
  garnishes: [1 lemon twist, 1 edible flower]
  jobs:
    zero base: [strong cold jasmine tea, strong cold oolong tea, alcohol-free gin]
    juice: [verjus]
    citrus: [meyer lemon juice, lemon juice]
    syrup: [charred peach-thyme syrup, apricot-saffron syrup, pear-cardamom syrup, peach syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [2 drops saline solution]
    soda: [soda water]

smoke and orchard:
  idea: Smoked or roasted tea stands where whisky would, with orchard fruit and dark sugar.
  cuisines: [chinese, british]
  seasons: [autumn, winter]
  occasions: [nightcap, comfort]
  forms: [orchard sour, soft collins]
  names: [Woodshed, Leaf Pile, Chimney Smoke, Clear-Eyed, Orchard Keeper, Early Night, Cold Morning Fire,
    Charcoal Burner, Kindling, November Walk, Smudge Pot, Straight Furrow]
  garnishes: [1 apple slice, 1 sprig thyme]
  jobs:
    zero base: [strong cold lapsang souchong, strong cold hojicha, chilled lapsang souchong, alcohol-free whiskey]
    juice: [cloudy apple juice, pear juice]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [jujube-ginger syrup, miso maple syrup, black cardamom syrup, salted pecan syrup, honey-ginger syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [1 pinch black pepper]
    soda: [ginger beer, soda water]

roasted tea and verjus:
  idea: Roasted tea and tart verjus, stirred, make a slow drink with the dryness of old sherry.
  cuisines: [japanese, french]
  seasons: [autumn, winter]
  occasions: [elegant, nightcap]
  forms: [stirred verjus, soft sparkler, soft old fashioned]
  names: [Amber Room, Evening Study, Monk's Hours, Still Water, Plain Speaking, Lamp Oil, Slow Reader, Quiet Carriage,
    Temperance Hall, Long Thought, Level Head, Margin Notes]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    zero base: [strong cold hojicha, strong cold barley tea, strong cold oolong tea, alcohol-free whiskey]
    juice: [verjus]
    syrup: [fig-bay syrup, caramelized pear syrup, cherry-cacao nib syrup, date syrup]
    seasoning: [2 drops saline solution, smoked saline solution]
    soda: [soda water]
    aperitivo: [alcohol-free aperitif]

clear garden:
  idea: Raw green vegetables and herbs, sharp and a little salty.
  cuisines: [british, nordic]
  seasons: [spring, summer]
  occasions: [aperitif, picnic]
  forms: [garden highball, soft tonic]
  names: [Watering Can, Morning Dew, Seedling, Green Light, Wheelbarrow, Fresh Start, Raised Bed, Rain Barrel, Cloche,
    Weekend Gardener, Bright and Early, Sprout]
  garnishes: [1 cucumber ribbon, 1 sprig dill]
  jobs:
    zero base: [alcohol-free gin, strong cold sencha]
    juice: [cucumber juice, green apple juice]
    cordial: [snap pea-lime cordial, fennel-lemon cordial, celery-lime cordial, gooseberry-elderflower cordial,
      elderflower cordial]
    seasoning: [2 drops saline solution]
    soda: [tonic water]

red bitter:
  idea: "Bitter, tart and red, with tea for tannin: an aperitivo in all but strength."
  cuisines: [italian]
  seasons: [summer, spring]
  occasions: [aperitif]
  forms: [bitter spritz, soft negroni]
  names: [Innocent Abroad, Red Herring, Alibi, Clean Getaway, Sober Count, Early Train to Milan, Perfect Recall,
    Scot-Free, Piazza Noon, White Lie, Vespa Keys, Clean Record]
  garnishes: [1 orange slice, 1 grapefruit twist]
  jobs:
    zero base: [strong cold hibiscus tea, strong cold rooibos tea, alcohol-free gin]
    aperitivo: [alcohol-free aperitif]
    cordial: [salted rhubarb cordial, lingonberry cordial, rosemary-grapefruit cordial, black pepper-cherry shrub,
      grapefruit cordial]
    seasoning: [2 drops saline solution]
    soda: [soda water, tonic water]

dark shrub:
  idea: Dark fruit, vinegar and black tea have the bite and tannin of red wine.
  cuisines: [american, british]
  seasons: [autumn, winter]
  occasions: [aperitif]
  forms: [garden highball, bitter spritz, shrub soda]
  names: [Pantry Shelf, Preserving Day, Stone Crock, Thorn Path, Mason's Jar, Put By, Cold Larder, Inky Fingers,
    Harvest Home, Prohibition Picnic, Deep Purple, Farm Kitchen]
  garnishes: [1 sprig thyme, 1 blackberry]
  jobs:
    zero base: [strong cold earl grey tea, strong cold lapsang souchong, chilled black tea]
    juice: [pomegranate juice, tart cherry juice]
    cordial: [thyme-blackberry shrub, bay leaf-blackcurrant cordial, black pepper-cherry shrub, blackcurrant cordial]
    seasoning: [1 pinch sea salt, 1 pinch black pepper]
    soda: [ginger beer, tonic water]
    aperitivo: [alcohol-free aperitif]

soft tropics:
  idea: Tropical fruit with toasty tea and fragrant leaves, rich without any rum.
  cuisines: [southeast asian, caribbean]
  seasons: [summer]
  occasions: [party]
  forms: [soft colada, orchard sour, soft collins]
  names: [Dry Dock, Desert Island Disc, Morning Swim, Lifeguard, Calm Lagoon, Shade Palm, Barefoot, Fair Winds,
    Snorkel, Even Keel, Sandcastle, Safe Harbor]
  garnishes: [1 pineapple wedge, 1 lime wheel]
  jobs:
    zero base: [strong cold hojicha, strong cold oolong tea, alcohol-free rum]
    juice: [pineapple juice, guava juice, mango juice]
    citrus: [lime juice, calamansi juice]
    syrup: [pandan palm sugar syrup, makrut-lemongrass syrup, toasted rice syrup, macadamia orgeat, lemongrass syrup]
    cream: [coconut milk]
    seasoning: [1 pinch sea salt]
    soda: [soda water]

chile and tamarind:
  idea: Sour fruit, smoke and chile give the kick that a spirit would.
  cuisines: [mexican, indian]
  seasons: [summer]
  occasions: [party]
  forms: [orchard sour, soft collins]
  names: [Street Corner, Mercado, High Noon Shade, Firewalker, Glass Barrel, Sunday Plaza, Kick Start, Dust Devil,
    Bright Spark, Dry Lightning, Church Bells, Plaza Fountain]
  garnishes: [1 lime wheel, 1 pinch chile-lime seasoning]
  jobs:
    zero base: [strong cold lapsang souchong, strong cold hibiscus tea, alcohol-free tequila]
    juice: [pineapple juice, mango juice, watermelon juice]
    citrus: [lime juice]
    syrup: [chipotle-tamarind syrup, charred poblano syrup, ancho-cinnamon syrup, tamarind syrup]
    seasoning: [1 pinch sea salt]
    soda: [soda water]

golden root:
  idea: Carrot, ginger and toasted spice, earthy and bright, with a peppery finish.
  cuisines: [indian]
  seasons: [autumn, winter]
  occasions: [breakfast]
  forms: [orchard sour, soft collins]
  names: [Morning Raga, Gold Standard, Daybreak, Marigold Market, Good Intentions, Jaipur Morning, Brass Bell,
    Second Sunrise, Clean Living, Yellow Sari, Morning Ghats, Eastern Gate]
  garnishes: [1 orange twist, 1 sprig cilantro]
  jobs:
    zero base: [strong cold rooibos tea, strong cold chamomile tea, chilled rooibos tea]
    juice: [carrot juice, tangerine juice]
    citrus: [lemon juice, lime juice]
    syrup: [turmeric-ginger honey syrup, toasted coriander syrup, mango-curry leaf syrup, ginger syrup]
    seasoning: [1 pinch black pepper, 1 pinch chaat masala]
    soda: [soda water, ginger beer]
  never:
    - [ginger beer, ginger syrup, turmeric-ginger honey syrup]

coffee and tonic:
  idea: Coffee is a fruit, and tonic and citrus make it taste like one.
  cuisines: [nordic, italian]
  seasons: [summer, spring]
  occasions: [breakfast, aperitif]
  forms: [coffee tonic]
  names: [Early Shift, Black Sun, Helsingborg, Morning Edition, Eclipse Hour, Bright Idea, Double Take, Alarm Clock,
    Two Tone, Bike Messenger, Deadline, Light Roast]
  garnishes: [1 orange twist, 1 grapefruit twist]
  jobs:
    coffee: [espresso, cold brew coffee]
    juice: [blood orange juice, grapefruit juice, pineapple juice, tart cherry juice]
    syrup: [green cardamom syrup, cacao nib syrup, pink peppercorn syrup, cinnamon syrup,
      orange-coffee oleo saccharum]
    seasoning: [2 drops saline solution]
    soda: [tonic water]

soft toddy:
  idea: Hot tea and orchard fruit, with spice for the warmth that whisky would bring.
  cuisines: [british, korean]
  seasons: [winter, autumn]
  occasions: [comfort, nightcap]
  forms: [soft toddy]
  names: [Hot Water Bottle, Bedtime Story, Slippers, Snow Closure, Window Seat, Night Light, Knitted, Home Remedy,
    Draft Excluder, Tucked In, Pilot Light, Indoor Weather]
  garnishes: [1 cinnamon stick, 1 apple slice]
  jobs:
    juice: [cloudy apple juice, pear juice]
    citrus: [lemon juice, 1/2 oz yuzu juice]
    syrup: [jujube-ginger syrup, black pepper honey syrup, black cardamom syrup, sage honey syrup, ginger syrup]
    hot: [hot hojicha, hot rooibos tea, hot lapsang souchong, hot barley tea]
    seasoning: [1 pinch sea salt]

soft mary:
  idea: Tomato with smoky tea and a sweet-sharp shrub, savory enough to need no vodka.
  cuisines: [spanish, korean]
  seasons: [summer, autumn]
  occasions: [breakfast]
  forms: [soft mary]
  names: [Clear Sunday, No Regrets, Red Morning, Brunch Bell, Garden Cure, Saint Mary's Rest, Early Mass, Good as New,
    Market Breakfast, Ruddy Health, Sunny Side, Full Recovery]
  garnishes: [1 celery stalk, 1 olive]
  jobs:
    zero base: [strong cold lapsang souchong, alcohol-free gin]
    savory juice: [piquillo tomato juice, harissa tomato juice, tomato juice]
    citrus: [lemon juice, lime juice]
    cordial: [red pepper shrub, celery-lime cordial, lime cordial]
    seasoning: [2 barspoons olive brine, 1 pinch smoked paprika]

yuzu and sencha:
  idea: Grassy green tea with yuzu or shiso, and a savory trace of the sea.
  cuisines: [japanese]
  seasons: [spring, summer]
  occasions: [aperitif, elegant]
  forms: [soft smash, soft collins, soft fizz]
  names: [Bamboo Shade, Morning Temple, Uji Bridge, First Flush, Raked Sand, Empty Cup, River Terrace, Summer Kimono,
    Dragonfly, Glass Bell, Pure Land, Green Shoji]
  garnishes: [1 shiso leaf, 1 lemon twist]
  jobs:
    zero base: [strong cold sencha, strong cold jasmine tea, alcohol-free gin]
    juice: [honeydew juice, Asian pear juice]
    seasoning: [kombu saline solution, 2 drops saline solution]
    soda: [soda water, tonic water]
    muddled: [6 shiso leaves, 4 slices cucumber]
    citrus: [1/2 oz yuzu juice, lime juice]
    syrup: [asian pear-ginger syrup, toasted rice syrup, sichuan pepper-kumquat syrup, ginger syrup]
    foam: [1 egg white, 3/4 oz aquafaba]

soft jungle:
  idea: Pineapple and red bitters over dark sugar, as deep as the rum drink.
  cuisines: [caribbean, southeast asian]
  seasons: [summer]
  occasions: [party]
  forms: [bitter cooler, soft bitter sour]
  names: [Aviary, Free Flight, Canopy, Bright Plumage, Dawn Call, Uncaged, Treetop, Wingspan, Birdwatcher, Liana,
    Parrot Talk, Forest Chorus]
  garnishes: [1 pineapple wedge, 1 sprig mint]
  jobs:
    zero base: [alcohol-free rum, strong cold hojicha, strong cold lapsang souchong]
    aperitivo: [alcohol-free aperitif]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [salted banana syrup, pandan palm sugar syrup, coffee demerara syrup, macadamia orgeat, cinnamon syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [2 drops saline solution]

soft paloma:
  idea: Bitter grapefruit, chile and salt bite the way that tequila does.
  cuisines: [mexican]
  seasons: [summer, spring]
  occasions: [party, aperitif]
  forms: [bitter cooler, soft bitter sour, bitter fizz]
  names: [White Dove, Clay Cup, Jalisco Noon, Day Off, Salt Rim, Homing Pigeon, Pink Wall, Siesta Skipped, Dovecote,
    Wing and Prayer, Plaza Shade, Tlaquepaque]
  garnishes: [1 grapefruit twist, 1 lime wheel]
  jobs:
    zero base: [alcohol-free tequila, strong cold hibiscus tea, strong cold lapsang souchong]
    aperitivo: [alcohol-free aperitif]
    juice: [grapefruit juice, blood orange juice, watermelon juice]
    citrus: [lime juice]
    syrup: [charred poblano syrup, ancho-cinnamon syrup, pink peppercorn-guava syrup, charred pineapple-ancho syrup,
      jalapeño syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [1 pinch sea salt]
    soda: [soda water, grapefruit soda]

ginger fire:
  idea: Ginger gives the burn, and dark fruit and tea the length.
  cuisines: [caribbean, british]
  seasons: [autumn, winter]
  occasions: [party, comfort]
  forms: [soft buck]
  names: [Fair Warning, Clear Skies, Hot Foot, Live Wire, Designated Driver, Spark Plug, Storm Passed, Sparks Fly,
    Steady Hand, Bright Fuse, Wide Wake, Lightning Rod]
  garnishes: [1 lime wheel, 1 sprig mint]
  jobs:
    zero base: [strong cold hibiscus tea, strong cold lapsang souchong, alcohol-free rum, alcohol-free whiskey]
    juice: [pineapple juice, cloudy apple juice, pomegranate juice, tart cherry juice, cranberry juice]
    citrus: [lime juice]
    syrup: [jaggery-tamarind syrup, black cardamom syrup, hibiscus-allspice syrup, ancho-cinnamon syrup,
      cinnamon syrup]
    seasoning: [2 drops saline solution]
    soda: [ginger beer]
  never:
    - [strong cold hibiscus tea, hibiscus-allspice syrup]

soft clover:
  idea: Red berries under a silky foam, with tea and bitters for grip.
  cuisines: [british, american]
  seasons: [spring, summer]
  occasions: [elegant]
  forms: [soft bitter sour, soft fizz, tea sour]
  names: [Four Leaf, Clear Conscience, Pink Ribbon, Club Rules, Strawberry Fair, Morning Suit, Tea Rose, Lucky Find,
    Meadow Luck, Members' Lounge, Lawn Party, Good Standing]
  garnishes: [1 raspberry, 1 lemon twist]
  jobs:
    zero base: [alcohol-free gin, strong cold earl grey tea, strong cold oolong tea]
    aperitivo: [alcohol-free aperitif]
    citrus: [lemon juice]
    syrup: [black pepper-strawberry syrup, raspberry-lapsang syrup, pink peppercorn-rhubarb syrup,
      blackberry-bay syrup, raspberry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [2 drops saline solution]
    soda: [soda water, tonic water]

shakerato:
  idea: Coffee shaken to a foam, with toasted grain, nuts or spice for a long finish.
  cuisines: [italian, vietnamese]
  seasons: [autumn, winter]
  occasions: [dessert, breakfast]
  forms: [soft espresso]
  names: [Standing at the Bar, Late Shift, Proofreader, Dark Horse, All Nighter, Quick Study, Morning Rounds,
    Second Draft, Press Run, Stazione Centrale, Eyes Open, Night Desk]
  garnishes: [3 coffee beans, 1 orange twist]
  jobs:
    zero base: [alcohol-free rum, strong cold hojicha, strong cold barley tea, alcohol-free whiskey]
    coffee: [espresso, cold brew coffee]
    syrup: [salted banana syrup, black sesame orgeat, pandan palm sugar syrup, piloncillo-cinnamon syrup,
      hazelnut orgeat, vanilla syrup]
    cream: [coconut milk, oat milk, light cream]
    seasoning: [1 pinch sea salt]

green smash:
  idea: Crushed herbs and green fruit, with chile or ginger for the bite.
  cuisines: [thai, mexican]
  seasons: [summer, spring]
  occasions: [picnic]
  forms: [soft smash]
  names: [Green Thumb, Cut Grass, Cold Frame, Sprinkler, Fresh Legs, Shade House, Lawn Chair, Hothouse, Garden Hose,
    Weeding Day, Overgrown, Fresh Clippings]
  garnishes: [1 sprig mint, 1 cucumber ribbon]
  jobs:
    muddled: [8 mint leaves, 6 Thai basil leaves, 6 shiso leaves, 4 slices cucumber]
    zero base: [alcohol-free gin, strong cold sencha, coconut water]
    juice: [pineapple juice, green apple juice, honeydew juice]
    citrus: [lime juice]
    syrup: [charred poblano syrup, galangal-lemongrass syrup, makrut-lemongrass syrup, ginger syrup]
    seasoning: [1 pinch sea salt]
    soda: [tonic water, ginger beer]
  never:
    - [ginger beer, ginger syrup, galangal-lemongrass syrup]

soft sunrise:
  idea: Passion fruit and orange, with red bitters to pull against their sweetness.
  cuisines: [italian, south american]
  seasons: [summer, spring]
  occasions: [breakfast, aperitif]
  forms: [bitter fizz, bitter cooler]
  names: [Up with the Lark, First Light, Balcony Breakfast, Rosy Fingers, Day Trip, East Window, Sun Deck,
    Open Shutters, Cockcrow, Early Ferry, Aubade, Morning Tide]
  garnishes: [1 orange slice]
  jobs:
    zero base: [strong cold rooibos tea, strong cold jasmine tea, alcohol-free gin]
    aperitivo: [alcohol-free aperitif, bitter soda]
    juice: [blood orange juice, orange juice, tangerine juice, cranberry juice]
    citrus: [lime juice, lemon juice]
    syrup: [vanilla-passion fruit syrup, passion fruit-aji amarillo syrup, passion fruit grenadine,
      passion fruit syrup]
    seasoning: [2 drops saline solution]
    soda: [tonic water, soda water]
