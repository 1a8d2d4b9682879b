# Tropical fruit, dried out with sherry, bitters and salt.
charred pineapple:
  idea: Pineapple from the fire, with a savory herb or chile and salty sherry.
  cuisines: [mexican]
  seasons: [summer, autumn]
  occasions: [party]
  forms: [sherry sour, sherry and aperitivo sour, sherry and amaro sour, sherry collins, sour, bitter silver sour,
    fruit highball, bitter fruit highball, spirit spritz, bitter royale]
  names: [Trompo, Ember and Crown, Midnight Taquería, Fire Pit, Oaxaca Road, Live Coals, Beach Bonfire, Coal Walk,
    Palenque, Crown of Coals, Hot Stones, Sundown Grill]
  garnishes: [1 pineapple wedge, 1 sage leaf]
  jobs:
    base: [mezcal, reposado tequila, Jamaican rum, rhum agricole, scotch, bourbon]
    dry wine: [manzanilla sherry, amontillado sherry]
    aperitivo: [1/4 oz Campari]
    amaro: [Cynar, Amaro Sfumato]
    citrus: [lime juice, sour orange juice]
    syrup: [charred pineapple-sage syrup, charred pineapple-ancho syrup, pineapple syrup]
    bitters: [2 dashes mole bitters, 2 dashes celery bitters]
    seasoning: [2 drops saline solution, 1 pinch smoked salt]
    soda: [soda water]
    foam: [1 egg white, 3/4 oz aquafaba]
    sparkling: [cava]

pandan and coconut:
  idea: Pandan smells of warm rice and vanilla, and belongs with coconut and sharp citrus.
  cuisines: [southeast asian]
  seasons: [summer]
  occasions: [party]
  forms: [colada, sherry sour, sherry punch, swizzle, split sour, accented punch]
  names: [Shophouse, Straits Light, Five-Foot Way, Penang Ferry, Hawker's Rest, Rain Tree, Batik, Equator,
    Afternoon Storm, Kampong, Katong, Monsoon Shutters]
  garnishes: [1 pandan leaf, 1 lime wheel]
  jobs:
    base: [aged rum, white rum, gin, cachaça, coconut oil-washed aged rum]
    second: [1/2 oz Batavia arrack]
    dry wine: [fino sherry, amontillado sherry, toasted coconut-infused amontillado sherry, junmai sake]
    liqueur: [1/4 oz banana liqueur, 1/4 oz coconut liqueur, 1/4 oz falernum]
    juice: [pineapple juice]
    citrus: [calamansi juice, lime juice]
    syrup: [pandan palm sugar syrup, pandan syrup, toasted rice syrup, coconut syrup]
    cream: [coconut milk]
    bitters: [1 dash Angostura bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [coconut syrup, coconut milk, 1/4 oz coconut liqueur, toasted coconut-infused amontillado sherry,
      coconut oil-washed aged rum]
    - [toasted coconut-infused amontillado sherry, coconut milk, 1/4 oz coconut liqueur, coconut oil-washed aged rum]

banana and sherry:
  idea: Ripe banana, with nutty sherry and a dark, bitter note so that it never turns to candy.
  cuisines: [caribbean]
  seasons: [summer, winter]
  occasions: [party]
  forms: [sherry sour, sherry and amaro sour, sherry punch, split sour, tiki, amaro punch]
  names: [Day-O, Steamer Trunk, Night Shift Dock, Yellow Sail, Cargo Hold, Tin Roof Rain, Slow Freighter, Top Bunch,
    Daylight Come, Wharf Lantern, Tramp Steamer, Cádiz Bound]
  garnishes: [1 banana chip, 1 pinch nutmeg]
  jobs:
    base: [Jamaican rum, aged rum, cachaça, scotch, demerara rum, spiced rum, dark rum]
    second: [1/2 oz blackstrap rum, 1/2 oz mezcal]
    dry wine: [amontillado sherry, oloroso sherry, madeira]
    amaro: [Cynar, Averna]
    liqueur: [1/4 oz coffee liqueur, 1/4 oz allspice dram, 1/4 oz Swedish punsch]
    juice: [pineapple juice]
    citrus: [lime juice, calamansi juice]
    syrup: [salted banana syrup, banana-cardamom syrup, banana syrup]
    bitters: [2 dashes Angostura bitters, 2 dashes tiki bitters]
    seasoning: [1 dash absinthe]
  never:
    - [1/2 oz blackstrap rum, scotch]

bitter jungle:
  idea: Pineapple and red bitters, with a roasted note underneath.
  cuisines: [caribbean, italian]
  seasons: [summer]
  occasions: [party]
  forms: [bitter tiki, bitter juice sour, frozen aperitivo]
  names: [Scarlet Macaw, Dark Plumage, Toucan Crossing, Night Safari, Red Feather, Understory, Aviary Keys, Howler,
    River Fever, Hornbill, Lost Expedition, Jungle Dusk]
  garnishes: [1 pineapple wedge, 1 orange slice]
  jobs:
    base: [Jamaican rum, mezcal, dark rum, navy rum, rye whiskey, cachaça, blackstrap rum, aged rum, reposado tequila,
      bourbon]
    aperitivo: [Campari, coffee-infused Campari, toasted coconut-infused Campari, pineapple-infused Campari]
    juice: [pineapple juice]
    citrus: [lime juice, calamansi juice]
    syrup: [cacao nib syrup, toasted sesame syrup, coffee demerara syrup, cinnamon syrup, salted banana syrup,
      pandan palm sugar syrup, macadamia orgeat, orgeat, passion fruit syrup]
    seasoning: [2 drops saline solution]
  never:
    - [coffee-infused Campari, coffee demerara syrup, toasted sesame syrup]

passion fruit:
  idea: Passion fruit softened by vanilla, with cacao or sherry to give it a bass note.
  cuisines: [south american, pacific]
  seasons: [summer]
  occasions: [party]
  forms: [sherry daisy, sherry sour, accented royale, swizzle, accented silver sour, accented punch]
  names: [Ipanema Dusk, Bossa, Flowering Vine, Samba School, Sugarloaf, Last Flight South, Tropic Line,
    Heat of the Moment, Santa Teresa Tram, Saudade, Golden Coast, Carioca Nights]
  garnishes: [1 lime wheel, 1 sprig mint]
  jobs:
    base: [cachaça, aged rum, mezcal, pisco, vodka, scotch, vanilla vodka, white rum]
    dry wine: [fino sherry, amontillado sherry]
    liqueur: [1/4 oz crème de cacao, 1/4 oz Licor 43, 1/4 oz Galliano]
    citrus: [lime juice, calamansi juice]
    syrup: [vanilla-passion fruit syrup, passion fruit syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash coffee bitters, 1 dash chile bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne]
    juice: [pineapple juice]
  never:
    - [vanilla-passion fruit syrup, 1/4 oz Licor 43, 1/4 oz Galliano]
    - [vanilla vodka, 1/4 oz Licor 43, 1/4 oz Galliano]

guava and pink pepper:
  idea: Musky pink guava, with a little pepper and a dry, bitter finish.
  cuisines: [caribbean, mexican]
  seasons: [summer, spring]
  occasions: [party]
  forms: [sherry and aperitivo sour, aperitivo sour, bitter collins, sherry silver sour, bitter silver sour,
    fruit highball, bitter fruit highball, spirit spritz, bitter royale, bitter tiki]
  names: [Calle Ocho, Pink Taxi, Domino Park, Pastel Facade, Ventanita, Coral Gables, Old San Juan, Bolero Rosa,
    Guayabera, Sea Wall, Conch Shell, Little Havana Noon]
  garnishes: [1 grapefruit twist, 1 lime wheel]
  jobs:
    base: [white rum, mezcal, blanco tequila, gin, rhum agricole, vodka]
    dry wine: [manzanilla sherry, fino sherry]
    aperitivo: [Aperol, 1/4 oz Campari, Cappelletti]
    citrus: [lime juice, calamansi juice]
    syrup: [pink peppercorn-guava syrup, guava syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Peychaud's bitters]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
    sparkling: [cava, sparkling rosé]
    juice: [pineapple juice, grapefruit juice]

mango and habanero:
  idea: Mango and fruity chile heat, cooled by coconut or carrot.
  cuisines: [caribbean, mexican]
  seasons: [summer]
  occasions: [party]
  forms: [sherry and juice sour, colada, frozen sour, sherry punch, accented punch]
  names: [Yucatán, Cenote, Hammock, Sunburn, Mérida Noon, Heat Index, Warning Flag, Tulum Road, Mad Dogs, Heat Mirage,
    Hot Sand, Progreso Pier]
  garnishes: [1 mango slice, 1 pinch chile-lime seasoning]
  jobs:
    base: [reposado tequila, mezcal, Jamaican rum, gold rum, white rum, blanco tequila]
    dry wine: [fino sherry, manzanilla sherry]
    juice: [carrot juice, pineapple juice]
    liqueur: [1/4 oz apricot liqueur, 1/4 oz Cointreau]
    citrus: [lime juice, sour orange juice]
    syrup: [habanero-mango syrup, mango syrup]
    cream: [coconut milk]
    bitters: [1 dash tiki bitters]
    seasoning: [1 pinch sea salt]

nut grove:
  idea: A fresh nut orgeat gives rum and tropical fruit a toasty richness.
  cuisines: [pacific, caribbean]
  seasons: [summer]
  occasions: [party]
  forms: [split sour, tiki, swizzle, sherry punch, accented punch]
  names: [Outrigger Moon, Lanai, Trade Wind Letter, Lava Rock, Slack Key, Reef Break, Night Marcher, Steel Guitar,
    Leeward, Black Sand, Clipper Route, Hilo Rain]
  garnishes: [1 sprig mint, 1 lime wheel]
  jobs:
    base: [aged rum, Jamaican rum, aged rhum agricole, demerara rum, reposado tequila, pineapple rum, navy rum,
      dark rum, gold rum, white rum]
    second: [1/2 oz mezcal, 1/2 oz rhum agricole, 1/4 oz overproof demerara rum]
    dry wine: [oloroso sherry, amontillado sherry, madeira]
    liqueur: [1/2 oz apricot liqueur, 1/2 oz banana liqueur, 1/2 oz dry curaçao]
    juice: [guava juice, pineapple juice]
    citrus: [lime juice, calamansi juice]
    syrup: [macadamia orgeat, black sesame orgeat, cashew orgeat, pistachio orgeat, orgeat]
    bitters: [2 dashes Angostura bitters, 2 dashes tiki bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/2 oz rhum agricole, aged rhum agricole]

coconut and lime leaf:
  idea: A clear, dry take on the tropics, all fragrance and no cream.
  cuisines: [southeast asian, indian]
  seasons: [summer]
  occasions: [aperitif]
  forms: [sherry gimlet, stirred gimlet, cordial highball, accented gimlet, gimlet, cordial daisy, garden spritz]
  names: [Backwater, Houseboat, Kerala Morning, Glass Lagoon, Palm Climber, Sandbar, Coir, Atoll, Low Tide Line,
    Fishing Nets, White Sail, Alleppey]
  garnishes: [1 makrut lime leaf, 1 lime twist]
  jobs:
    base: [white rum, gin, rhum agricole, cachaça, blanco tequila, vodka]
    dry wine: [manzanilla sherry, fino sherry, makrut-infused dry vermouth, junmai sake]
    liqueur: [1/4 oz falernum, 1/4 oz coconut liqueur, 1/4 oz banana liqueur]
    cordial: [coconut-lime cordial, curry leaf-lime cordial, makrut lime cordial, pineapple cordial]
    citrus: [lime juice, calamansi juice]
    bitters: [1 dash cardamom bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [cava]
  never:
    - [makrut-infused dry vermouth, makrut lime cordial, curry leaf-lime cordial]
    - [1/4 oz coconut liqueur, coconut-lime cordial]

grapefruit and cinnamon:
  idea: Grapefruit with smoldering spice, the secret mix of the first tropical bars.
  cuisines: [caribbean, pacific]
  seasons: [winter, summer]
  occasions: [party]
  forms: [juice sour, sherry and juice sour, juice collins, swizzle, accented punch]
  names: [Beachcomber's Secret, Coded Recipe, Torchlight, Dormant Volcano, Curtain Call, Castaway Club,
    Message in a Bottle, Glass Float, Signal Fire, Rope Bridge, Lost Notebook, Back Room]
  garnishes: [1 grapefruit twist, 1 cinnamon stick]
  jobs:
    base: [Jamaican rum, reposado tequila, mezcal, bourbon, gold rum, spiced rum]
    dry wine: [amontillado sherry, manzanilla sherry]
    juice: [grapefruit juice]
    liqueur: [1/4 oz falernum, 1/4 oz Becherovka, 1/4 oz maraschino liqueur, 1/4 oz allspice dram]
    citrus: [1/2 oz lime juice]
    syrup: [ancho-cinnamon syrup, black cardamom syrup, cacao nib-cinnamon syrup, cinnamon syrup]
    bitters: [2 dashes Angostura bitters]
    seasoning: [1 dash absinthe, 2 drops saline solution]
    soda: [soda water, grapefruit soda]
  never:
    - [1/4 oz allspice dram, black cardamom syrup]

rum shop:
  idea: Baking spice, burnt sugar and lime, as in a Barbados rum shop.
  cuisines: [caribbean]
  seasons: [summer, autumn]
  occasions: [party]
  forms: [amaro punch, accented punch, sherry punch, amaro sour, accented sour, split sour, amaro silver sour,
    amaro smash, accented smash]
  names: [Bridgetown, Domino Table, Crop Over, Chattel House, Careenage, Tin Roof, Oistins, Speightstown, Cricket Radio,
    Parish Road, Tuk Band, Slammed Domino]
  garnishes: [1 pinch nutmeg, 1 lime wheel]
  jobs:
    base: [spiced rum, dark rum, gold rum, navy rum, demerara rum, pineapple rum]
    second: [1/4 oz overproof Jamaican rum, 1/4 oz overproof demerara rum, 1/2 oz blackstrap rum]
    dry wine: [madeira]
    amaro: [Averna, Amaro CioCiaro, Amer Picon]
    liqueur: [1/4 oz falernum, 1/4 oz dry curaçao, 1/4 oz apricot liqueur, 1/4 oz Swedish punsch]
    juice: [pineapple juice, guava juice]
    citrus: [lime juice]
    syrup: [salted banana syrup, macadamia orgeat, toasted coconut syrup, jaggery-tamarind syrup, demerara syrup,
      cane syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Angostura bitters, 2 dashes tiki bitters]
    seasoning: [2 drops saline solution]
    muddled: [3 cubes pineapple, 1/3 banana, 1 passion fruit]
  never:
    - [1/3 banana, salted banana syrup]

hurricane season:
  idea: Passion fruit and pomegranate, tart and red, over a spirit with some weight.
  cuisines: [southern, caribbean]
  seasons: [summer, spring]
  occasions: [party]
  forms: [tiki, bitter tiki, accented punch, bitter silver sour, bitter royale, split sour]
  names: [Storm Lamp, Gulf Warning, Shutters Down, Red Sky, St. Peter Street, Eye Wall, Landfall, Weather Eye,
    Batten Down, Barometer, Storm Party, Rising Wind]
  garnishes: [1 orange twist, 1 sprig mint]
  jobs:
    base: [Jamaican rum, dark rum, bourbon, rye whiskey, cognac, gin, spiced rum, white rum, reposado tequila]
    second: [1/4 oz overproof demerara rum, 1/2 oz rhum agricole]
    aperitivo: [Aperol, 1/2 oz Campari, Cappelletti]
    liqueur: [1/4 oz Cherry Heering, 1/4 oz maraschino liqueur, 1/4 oz Galliano, 1/4 oz Southern Comfort]
    juice: [pineapple juice, guava juice]
    citrus: [lime juice, lemon juice]
    syrup: [passion fruit grenadine, vanilla-passion fruit syrup, passion fruit syrup, grenadine]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Peychaud's bitters]
    seasoning: [2 drops saline solution]
    sparkling: [cava]

painkiller:
  idea: Coconut, pineapple and nutmeg, with coffee or amaro to cut the cream.
  cuisines: [caribbean]
  seasons: [summer]
  occasions: [party, dessert]
  forms: [accented colada, bitter colada]
  names: [Soggy Dollar, White Bay, Swim Ashore, Jost, Hammock Cure, Anchor Watch, Wet Money, Mooring Ball, Dinghy Dock,
    Tortola, Bareboat, Shore Remedy]
  garnishes: [1 pinch nutmeg, 1 pineapple wedge]
  jobs:
    base: [navy rum, spiced rum, dark rum, Jamaican rum, reposado tequila, bourbon, pineapple rum, white rum]
    dry wine: [madeira, toasted coconut-infused amontillado sherry]
    amaro: [Averna, Amaro Montenegro, Cynar, 1/2 oz Jägermeister]
    liqueur: [1/4 oz coffee liqueur, 1/4 oz banana liqueur, 1/4 oz allspice dram, 1/4 oz green Chartreuse,
      1/2 oz blue curaçao]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [cream of coconut]
    bitters: [2 dashes Angostura bitters, 2 dashes mole bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1/2 oz blue curaçao, dark rum, navy rum, spiced rum, bourbon, 2 dashes mole bitters,
      2 dashes Angostura bitters]

saturn:
  idea: Passion fruit, nuts and island spice, made light on a clear spirit.
  cuisines: [pacific]
  seasons: [summer, spring]
  occasions: [party]
  forms: [accented punch, accented sour, accented silver sour, accented royale, frozen sour, accented smash]
  names: [Outer Ring, Titan, Satellite, Southern Cross, Splashdown, Star Chart, Low Orbit, Apogee, Ring Plane,
    Observatory, Escape Velocity, Night Launch]
  garnishes: [1 lemon twist, 1 sprig mint]
  jobs:
    base: [gin, old tom gin, white rum, pisco, blanco tequila, vodka, aquavit, vanilla vodka]
    liqueur: [1/4 oz falernum, 1/4 oz apricot liqueur, 1/4 oz Licor 43, 1/2 oz curaçao, 1/2 oz blue curaçao]
    juice: [3/4 oz passion fruit juice, pineapple juice, guava juice, coconut water]
    citrus: [lime juice, lemon juice]
    syrup: [macadamia orgeat, cashew orgeat, pineapple-pandan syrup, orgeat]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes tiki bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne]
    muddled: [1 passion fruit, 3 cubes mango, 3 cubes pineapple]
  never:
    - [vanilla vodka, 1/4 oz Licor 43]
    - [1/2 oz blue curaçao, guava juice, champagne]

whiskey luau:
  idea: Whiskey or brandy takes to pineapple when toasted nuts and spice make the introduction.
  cuisines: [pacific, southern]
  seasons: [summer, autumn]
  occasions: [party]
  forms: [amaro punch, accented punch, bitter tiki, juice daisy, amaro smash]
  names: [Paniolo, Diamond Head, Waikiki Porch, Aloha Shirt, Island Rodeo, Waimea Ranch, Ukulele Night, Mainland Guest,
    Boat Day, Hula Moon, Honolulu Mail, Pacific Drawl]
  garnishes: [1 sprig mint, 1 pinch nutmeg]
  jobs:
    base: [bourbon, rye whiskey, scotch, Irish whiskey, cognac, applejack, brandy, Tennessee whiskey]
    amaro: [Averna, Amaro Montenegro, Amaro Nonino]
    aperitivo: [1/2 oz Campari, Aperol]
    liqueur: [1/4 oz banana liqueur, 1/4 oz allspice dram, 1/4 oz Becherovka, 1/4 oz crème de pêche]
    juice: [pineapple juice]
    citrus: [lemon juice]
    syrup: [macadamia orgeat, salted pecan syrup, toasted coconut syrup, vanilla-passion fruit syrup, cinnamon syrup]
    bitters: [2 dashes Angostura bitters]
    seasoning: [2 drops saline solution]
    muddled: [3 cubes pineapple, 1/3 banana, 3 slices peach]
