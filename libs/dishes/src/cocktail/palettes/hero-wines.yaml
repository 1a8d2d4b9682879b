# Wines and bitter bottles that lead the drink.
lillet and strawberry:
  idea: A floral aperitif wine leads, with strawberry and a little spirit for spine.
  seasons: [spring, summer]
  occasions: [aperitif, picnic]
  forms: [wine-led sour, wine-led collins]
  names: [Podensac, Straw Boater, Déjeuner, Garonne Picnic, Bordeaux Sunday, River Picnic, Arcachon, Linen Napkin,
    June in Gascony, Garden Luncheon, Bicycle Ride, Summer Quay]
  garnishes: [1 strawberry, 1 lemon twist]
  jobs:
    base: [pisco, gin, blanco tequila]
    sweet wine: [Lillet Blanc, Cocchi Americano]
    citrus: [lemon juice]
    syrup: [strawberry-tarragon syrup, strawberry-shiso syrup]
    soda: [soda water]
    seasoning: [2 drops saline solution]

quinquina reviver:
  idea: An aperitif wine and a fruit liqueur share the glass with a characterful spirit.
  seasons: [spring, summer]
  occasions: [aperitif, elegant]
  forms: [reviver]
  names: [Smelling Salts, Second Morning, Lazarus Taxi, Open the Shutters, Back from the Brink, Rude Awakening,
    Fresh Pulse, Second Chance, Up and About, Morning Reprieve, Encore Morning, Risen Early]
  garnishes: [1 lemon twist]
  jobs:
    base: [mezcal, rhum agricole, aquavit]
    sweet wine: [Cocchi Americano, Lillet Blanc]
    liqueur: [peach liqueur, curaçao, ginger liqueur]
    citrus: [lemon juice]
    seasoning: [1 rinse absinthe]

dry vermouth garden:
  idea: Dry vermouth's herbs lead a light drink with a green cordial.
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [sherry cooler]
  names: [Chambéry Lawn, Herb Drying Room, Lunch in Marseillan, Green Shutters, Light Duties, Savoie Garden,
    Gravel Path, Light Reading, Potager, Noon Terrace, Clipped Hedge, Garden Chair]
  garnishes: [1 cucumber ribbon, 1 lemon twist]
  jobs:
    dry wine: [dry vermouth, sake, fino sherry]
    cordial: [fennel-lemon cordial, celery-green apple cordial, cucumber-dill lime cordial]
    soda: [tonic water, soda water]
    seasoning: [2 drops saline solution]

punt e mes and berries:
  idea: Bitter vermouth turns bright and juicy with red berries and lemon.
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [wine-led sour]
  names: [Point and a Half, Red Tram, Stockbroker's Lunch, Porta Palazzo, Closing Bell, Bull Market, Piazza Castello,
    Market Tip, Half Point, Trading Floor, Dividend, Lingotto]
  garnishes: [1 orange twist, 1 raspberry]
  jobs:
    base: [rye whiskey, old tom gin, dark rum]
    sweet wine: [Punt e Mes, Dubonnet]
    citrus: [lemon juice]
    syrup: [raspberry syrup, black pepper-strawberry syrup]
    seasoning: [2 drops saline solution]

dubonnet and cacao:
  idea: Red quinquina and dry sherry, with a little cacao or dark fruit.
  seasons: [autumn, winter]
  occasions: [aperitif, elegant]
  forms: [bamboo]
  names: [Velvet Banquette, Left Bank Rain, Intermission, Grands Boulevards, Plush Seat, Tunnel Wall, Palais Royal,
    Usherette, Evening Programme, Rue de Rivoli, Footlights, Salon Privé]
  garnishes: [1 orange twist]
  jobs:
    dry wine: [amontillado sherry, oloroso sherry]
    sweet wine: [Dubonnet, Punt e Mes]
    liqueur: [crème de cacao, cherry liqueur, crème de cassis]
    bitters: [2 dashes orange bitters]
    seasoning: [2 drops saline solution]

ruby port and bramble:
  idea: Ruby port leads a deep, fruity sour with dark berries and spice.
  seasons: [autumn, winter]
  occasions: [party, comfort]
  forms: [wine-led sour]
  names: [Grape Treader, Rabelo, Purple Feet, Pass to the Left, Pinhão, Schist Terrace, Vintage Night, Stone Lagar,
    River Bend, Harvest Song, High Table, Quinta Gate]
  garnishes: [1 blackberry, 1 orange twist]
  jobs:
    base: [rye whiskey, brandy, demerara rum]
    sweet wine: [ruby port]
    citrus: [lemon juice]
    syrup: [blackberry-bay syrup, black pepper-cherry syrup]
    bitters: [2 dashes Angostura bitters]

tawny flip:
  idea: A nutty, raisiny wine and a whole egg make a silky drink like a baked custard.
  seasons: [winter]
  occasions: [dessert, nightcap]
  forms: [wine flip]
  names: [Convent Kitchen, Lodge Fire, Egg Money, Gaia Nights, Belém Morning, Abbess, Cloister Bell, Lisbon Sunday,
    Fado Lullaby, Tiled Kitchen, Alfama Night, Nun's Secret]
  garnishes: [1 pinch grated nutmeg]
  jobs:
    base: [demerara rum, calvados, brandy]
    sweet wine: [tawny port, madeira, cream sherry]
    syrup: [coffee demerara syrup, salted pecan syrup, burnt honey syrup]
    cream: [1 egg]

madeira and pineapple:
  idea: A tangy, caramel-edged wine with pineapple and a measure of rum.
  seasons: [summer, autumn]
  occasions: [party]
  forms: [wine-led sour]
  names: [Levada Walk, Wicker Sledge, Island Cellar, Twice Across the Equator, Reid's Veranda, Atlantic Garden,
    Cliff Path, Porto Santo, Trade Wind Stop, Harbor Toboggan, Outward Bound, Island Stopover]
  garnishes: [1 pineapple wedge, 1 mint sprig]
  jobs:
    base: [rhum agricole, demerara rum, dark rum]
    sweet wine: [madeira, cream sherry, tawny port]
    citrus: [lime juice]
    syrup: [spiced pineapple syrup, charred pineapple-sage syrup]
    bitters: [2 dashes Angostura bitters]

px espresso:
  idea: Raisiny sherry is all the sweetness that espresso needs.
  seasons: [autumn, winter]
  occasions: [dessert]
  forms: [sweet sherry espresso]
  names: [Raisin the Dead, Córdoba Midnight, Black Lace, Sun-Dried, Montilla Night, Mantilla, Deep Song, Mezquita,
    Late Guitar, Esparto Mat, Spanish Hours, Midnight Patio]
  garnishes: [3 coffee beans]
  jobs:
    base: [brandy, demerara rum, mezcal, vodka]
    sweet wine: [Pedro Ximénez sherry]
    amaro: [Averna, Cynar]
    coffee: [espresso]
    seasoning: [2 drops saline solution]

red wine and cassis:
  idea: Dry red wine over crushed ice, with dark fruit and a little spice.
  seasons: [summer, autumn]
  occasions: [party, picnic]
  forms: [wine cobbler]
  names: [Dijon Siesta, Stained Tablecloth, Vendange, Cellar Steps, Beaune Market, Pickers' Table, Clos Wall,
    Last Basket, Burgundy Noon, Village Press, Vine Row, Long Lunch Hour]
  garnishes: [1 blackberry, 1 orange slice]
  jobs:
    base: [brandy, apple brandy]
    dry wine: [red wine]
    liqueur: [crème de cassis, cherry liqueur]
    citrus: [lemon juice]
    syrup: [bay leaf syrup, black pepper honey syrup]

red wine and cola:
  idea: Red wine and cola, dried out with amaro and citrus.
  seasons: [summer]
  occasions: [party]
  forms: [wine highball]
  names: [Bilbao Nights, Old Port Fiesta, Plaza Steps, Txupinazo, Red Neckerchief, Casco Viejo, Seven Streets,
    Festival Week, Getxo, Basque Summer, Street Band, Aste Nagusia]
  garnishes: [1 orange slice, 1 lemon wheel]
  jobs:
    dry wine: [red wine]
    amaro: [Cynar, Averna]
    citrus: [lemon juice]
    soda: [cola]
    seasoning: [2 drops saline solution]

sake and melon:
  idea: Delicate sake leads, with melon or green leaves and a little spirit.
  seasons: [summer, spring]
  occasions: [elegant, aperitif]
  forms: [wine gimlet]
  names: [Paper Lantern, Rice Paddy Moon, Cedar Cup, Engawa, Firefly River, Summer Yukata, Bamboo Blind,
    Evening Cicadas, Garden Stream, Tanabata, Round Fan, Stepping Stones]
  garnishes: [1 cucumber ribbon]
  jobs:
    base: [gin, vodka, pisco]
    dry wine: [sake]
    cordial: [honeydew-lime cordial, shiso-lime cordial, salted cantaloupe cordial]
    citrus: [lime juice]
    seasoning: [2 drops saline solution]

sake and pear:
  idea: Sake softens a clear spirit, with a light touch of orchard fruit.
  seasons: [autumn, spring]
  occasions: [elegant]
  forms: [wine martini]
  names: [First Snow in Nada, Polished Grain, White Heron, Brewer's Window, Fushimi, Winter Brewery, Quiet Snowfall,
    Tottori Dunes, Thin Moon, Clear Spring, Morning Frost, Linen Noren]
  garnishes: [1 lemon twist, 1 pear slice]
  jobs:
    base: [gin, vodka]
    dry wine: [sake]
    sweet wine: [jasmine-infused blanc vermouth, toasted rice-infused blanc vermouth]
    liqueur: [pear liqueur, peach liqueur]
    seasoning: [2 drops saline solution]

fernet and ginger:
  idea: Fernet's mint and bitterness are made refreshing by lime and ginger.
  seasons: [summer, winter]
  occasions: [party]
  forms: [buck]
  names: [Bartender's Cure, North Beach Fog, Staff Meal, Last Table, Closing Duties, Back of House, Chairs Up,
    Industry Night, Secret Handshake, Tip Jar, Double Shift, Alley Door]
  garnishes: [1 mint sprig]
  jobs:
    base: [dark rum, rye whiskey]
    amaro: [Fernet-Branca]
    citrus: [lime juice]
    syrup: [spiced pineapple syrup, honey syrup]
    soda: [ginger beer]

fernet and cacao:
  idea: Fernet and cacao taste like a dark mint chocolate in coffee.
  seasons: [winter]
  occasions: [dessert]
  forms: [fernet espresso]
  names: [Buenos Aires Late, Thin Mint Noir, Milan Counter, Black Eagle, Milonga, San Telmo, Last Tango Home,
    Corrientes, Bandoneón, Midnight Apothecary, Recoleta, Brera After Dark]
  garnishes: [3 coffee beans, 1 mint leaf]
  jobs:
    base: [demerara rum, rye whiskey, brandy]
    amaro: [Fernet-Branca]
    liqueur: [crème de cacao]
    coffee: [espresso, cold brew coffee]
    seasoning: [2 drops saline solution]

cynar and strawberry:
  idea: An earthy amaro leads, and ripe fruit and salt bring out its sweet side.
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [amaro-led sour]
  names: [Thistle and Jam, Roman Allotment, Artichoke Heart, Campo de' Fiori, Bitter Harvest, Trastevere, Roman Spring,
    Appian Way, Testaccio Market, Thorny Heart, Aventine Garden, Modern Life]
  garnishes: [1 mint sprig, 1 grapefruit twist]
  jobs:
    base: [mezcal, rye whiskey, dark rum]
    amaro: [Cynar, Averna]
    citrus: [lemon juice]
    syrup: [black pepper-strawberry syrup, charred pineapple-sage syrup]
    seasoning: [2 drops saline solution]

montenegro and peach:
  idea: A gentle, floral amaro leads, with stone fruit and lemon.
  seasons: [summer, spring]
  occasions: [aperitif, elegant]
  forms: [amaro-led sour]
  names: [Bologna Portico, Queen Elena, Friuli Orchard, Peach Stone, Golden Arcade, Two Towers, Emilia, Piazza Maggiore,
    Royal Wedding, Summer Loggia, Via Emilia, Gentle Scholar]
  garnishes: [1 peach slice, 1 lemon twist]
  jobs:
    base: [pisco, Irish whiskey, reposado tequila]
    amaro: [Amaro Montenegro, Amaro Nonino]
    citrus: [lemon juice]
    syrup: [peach-oolong syrup, apricot-chamomile syrup]
    seasoning: [2 drops saline solution]

suze and pineapple:
  idea: Earthy gentian makes pineapple taste green and dry.
  seasons: [summer, spring]
  occasions: [aperitif]
  forms: [bitter juice sour]
  names: [Yellow Jersey, Root and Crown, Auvergne Tropics, Canary Bird, Gentian Trail, Mountain Stage, Breakaway,
    Tropic Summit, Alpine Parrot, Highland Castaway, Peloton, Volcano to Volcano]
  garnishes: [1 pineapple wedge, 1 lime wheel]
  jobs:
    base: [rhum agricole, mezcal, navy strength gin]
    aperitivo: [Suze]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [honey syrup, agave syrup]
    seasoning: [2 drops saline solution]

suze and pear:
  idea: Gentian's earthy bitterness against clean orchard fruit.
  seasons: [autumn, spring]
  occasions: [aperitif, elegant]
  forms: [pale negroni]
  names: [Yellow Pear, Cantal, Shepherd's Hut, Upland Orchard, Transhumance, Mountain Fair, Basalt, Root Digger,
    Plateau Wind, Stone Buron, Autumn Drove, Puy Mary]
  garnishes: [1 lemon twist, 1 grapefruit twist]
  jobs:
    base: [pear brandy, calvados, pisco]
    sweet wine: [Lillet Blanc, chamomile-infused blanc vermouth]
    aperitivo: [Suze]
    seasoning: [2 drops saline solution]

aperol and passion fruit:
  idea: A bitter orange aperitivo leads, with tart fruit to sharpen it.
  seasons: [summer, spring]
  occasions: [aperitif, party]
  forms: [aperitivo-led sour]
  names: [Lido Sunset, Orange Awning, Six O'Clock Sun, Adriatic Summer, Beach Club, Rimini, Padua Evening, Pedalo,
    Sunset Ferry, Bathing Hut, Last Swim, Jesolo]
  garnishes: [1 grapefruit twist]
  jobs:
    base: [mezcal, cachaça, navy strength gin]
    aperitivo: [Aperol, Campari]
    citrus: [lime juice]
    syrup: [vanilla-passion fruit syrup, pink peppercorn-guava syrup, pink peppercorn-rhubarb syrup]
    seasoning: [2 drops saline solution]
