# Negronis and their relatives.
coconut negroni:
  idea: Toasted coconut and tropical fruit round the corners of a bitter red drink.
  cuisines: [caribbean, italian]
  seasons: [summer]
  occasions: [aperitif]
  forms: [negroni, accented negroni, sherry negroni, half-dry negroni]
  names: [The Count Abroad, Shore Leave, Red Sails, Postcard Home, Italian Castaway, Genoa to Kingston, Sunset Clause,
    Far From Florence, Deck Passage, Tan Line, Extended Stay, Coral Red]
  garnishes: [1 orange twist, 1 pineapple leaf]
  jobs:
    base: [Jamaican rum, aged rum, mezcal, reposado tequila, gin, pineapple rum]
    dry wine: [amontillado sherry, fino sherry]
    sweet wine: [pandan-infused sweet vermouth, pineapple-infused blanc vermouth,
      toasted coconut-infused blanc vermouth]
    aperitivo: [toasted coconut-infused Campari, Campari, Gran Classico, coconut oil-washed Campari]
    liqueur: [1/4 oz banana liqueur, 1/4 oz pineapple liqueur]
    bitters: [1 dash tiki bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/4 oz pineapple liqueur, pineapple-infused blanc vermouth]
    - [toasted coconut-infused Campari, toasted coconut-infused blanc vermouth]
    - [coconut oil-washed Campari, toasted coconut-infused blanc vermouth]

strawberry and cacao:
  idea: Red berries and a hint of chocolate, both already hiding in red bitters.
  cuisines: [italian]
  seasons: [spring, summer]
  occasions: [aperitif, elegant]
  forms: [negroni, accented negroni, sherry negroni, sbagliato, americano]
  names: [Love Letter, Red Vespa, Balcony Scene, Milanese Valentine, Rosso Corsa, Stolen Kiss, La Scala,
    Box of Secrets, Navigli, Cinema Paradiso, Second Date, Galleria]
  garnishes: [1 strawberry, 1 orange twist]
  jobs:
    base: [gin, reposado tequila, mezcal, bourbon, strawberry-infused reposado tequila, coconut oil-washed gin]
    dry wine: [fino sherry, amontillado sherry]
    sweet wine: [strawberry-infused blanc vermouth, hibiscus-infused blanc vermouth, raspberry-infused sweet vermouth,
      Cocchi Rosa]
    aperitivo: [cacao nib-infused Campari, Campari, Cappelletti]
    liqueur: [1/4 oz crème de cacao, 1/4 oz strawberry liqueur, 1/4 oz Chambord]
    bitters: [1 dash black pepper bitters]
    seasoning: [2 drops saline solution, 2 drops balsamic vinegar]
    sparkling: [Lambrusco, prosecco]
    soda: [soda water]
  never:
    - [1/4 oz crème de cacao, cacao nib-infused Campari]
    - [1/4 oz strawberry liqueur, strawberry-infused blanc vermouth, raspberry-infused sweet vermouth]
    - [1/4 oz Chambord, strawberry-infused blanc vermouth, raspberry-infused sweet vermouth]

coffee and bitter orange:
  idea: Roasted coffee and bitter orange, with something nutty or fruity between them.
  cuisines: [italian]
  seasons: [autumn, winter]
  occasions: [nightcap, aperitif]
  forms: [accented negroni, sherry negroni, half-dry negroni, negroni]
  names: [Turin Arcade, Standing Room, Marble Counter, Trieste, Moka Pot, Night Editor, Piazza at Midnight, Small Hours,
    Steam Wand, Fog on the Po, Closing Shift, Portico Shadow]
  garnishes: [1 orange twist, 3 coffee beans]
  jobs:
    base: [aged rum, rye whiskey, mezcal, bourbon, añejo tequila]
    dry wine: [oloroso sherry, amontillado sherry]
    sweet wine: [coffee-infused sweet vermouth, fig-infused sweet vermouth, Punt e Mes]
    aperitivo: [coffee-infused Campari, Campari, Gran Classico]
    liqueur: [1/4 oz hazelnut liqueur, 1/4 oz banana liqueur, 1/4 oz nocino]
    bitters: [1 dash cardamom bitters]
    seasoning: [2 drops saline solution]
  never:
    - [coffee-infused Campari, coffee-infused sweet vermouth]

gentian and meadow:
  idea: "Earthy gentian with meadow flowers and pale fruit: bitter, but sunlit."
  cuisines: [french]
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [sherry negroni, half-dry negroni, pale negroni]
  names: [Auvergne, Massif Central, Buttercup Hill, Root and Bloom, High Meadow, Blonde on Blonde, Zinc Bar, Straw Gold,
    Picasso's Glass, Puy de Dôme, Volcano Pasture, Summer Grazing]
  garnishes: [1 grapefruit twist, 1 lemon twist]
  jobs:
    base: [gin, mezcal, pisco, blanco tequila, rhum agricole, aquavit]
    dry wine: [manzanilla sherry, chamomile-infused fino sherry, dry vermouth]
    sweet wine: [chamomile-infused blanc vermouth, lemongrass-infused blanc vermouth,
      pineapple-infused blanc vermouth, Lillet Blanc]
    aperitivo: [Salers, Luxardo Bitter Bianco, Suze]
    liqueur: [1/4 oz pear liqueur, 1/4 oz apricot liqueur, 1/4 oz grapefruit liqueur]
    bitters: [1 dash celery bitters]
    seasoning: [2 drops saline solution]
  never:
    - [chamomile-infused fino sherry, chamomile-infused blanc vermouth]

pineapple negroni:
  idea: Pineapple and banana bring out the fruit in red bitters, with no juice at all.
  cuisines: [caribbean, pacific]
  seasons: [summer]
  occasions: [aperitif, party]
  forms: [negroni, accented negroni, half-dry negroni, sbagliato, americano]
  names: [Kingston Count, Caged Bird, Banana Boat, Port Antonio, Count Overboard, Red Macaw, Milan to Montego,
    Count's Holiday, Tropic Consul, Palm Court, Genoa Steamer, Island Exile]
  garnishes: [1 orange twist, 1 pineapple wedge]
  jobs:
    base: [pineapple rum, Jamaican rum, coconut oil-washed aged rum, cachaça, gin, bourbon]
    dry wine: [madeira, toasted coconut-infused amontillado sherry]
    sweet wine: [pandan-infused sweet vermouth, sweet vermouth, toasted coconut-infused blanc vermouth]
    aperitivo: [pineapple-infused Campari, coconut oil-washed Campari, Campari]
    liqueur: [1/4 oz banana liqueur, 1/4 oz coconut liqueur, 1/4 oz pineapple liqueur]
    bitters: [1 dash tiki bitters]
    seasoning: [2 drops saline solution]
    sparkling: [cava]
    soda: [soda water]
  never:
    - [coconut oil-washed Campari, coconut oil-washed aged rum, toasted coconut-infused blanc vermouth,
      toasted coconut-infused amontillado sherry, 1/4 oz coconut liqueur]
    - [1/4 oz pineapple liqueur, pineapple rum, pineapple-infused Campari]

ember negroni:
  idea: Smoke and red bitters, with dark fruit or cacao glowing underneath.
  cuisines: [italian, british]
  seasons: [autumn, winter]
  occasions: [aperitif, nightcap]
  forms: [negroni, accented negroni, black manhattan, accented manhattan]
  names: [Cinder, Etna, Banked Fire, Red Coal, Ash Wednesday, Stromboli, Chimney Sweep, Afterglow, Caldera,
    Vulcan's Forge, Smolder, Lamplighter]
  garnishes: [1 orange twist]
  jobs:
    base: [Islay scotch, scotch, mezcal, rye whiskey, single malt scotch, gin]
    sweet wine: [lapsang-infused sweet vermouth, Punt e Mes, Barolo Chinato, Dubonnet]
    aperitivo: [Campari, cacao nib-infused Campari, Gran Classico]
    amaro: [Amaro Sfumato, Cynar]
    liqueur: [1/4 oz Cherry Heering, 1/4 oz crème de cassis, 1/4 oz apricot liqueur]
    bitters: [2 dashes chocolate bitters]
    seasoning: [smoked saline solution, 1 pinch smoked salt]
  never:
    - [Islay scotch, lapsang-infused sweet vermouth, Amaro Sfumato, smoked saline solution]

flower market:
  idea: One flower, held in a gently bitter drink that keeps it from turning to perfume.
  cuisines: [french, italian]
  seasons: [spring, summer]
  occasions: [aperitif, elegant]
  forms: [pale negroni, accented negroni, half-dry negroni, sbagliato, americano, aperitivo tonic]
  names: [Sanremo, Window Box, Buttonhole, Cut Stems, May Queen, Posy, Cours Saleya, Flower Stall, Morning Bouquet,
    Riviera dei Fiori, Florist's Twine, Boutonnière]
  garnishes: [1 grapefruit twist, 1 lemon twist]
  jobs:
    base: [gin, pisco, blanco tequila, old tom gin]
    dry wine: [dry vermouth, junmai sake]
    sweet wine: [chamomile-infused blanc vermouth, jasmine-infused blanc vermouth, hibiscus-infused blanc vermouth,
      Lillet Rosé, Lillet Blanc]
    aperitivo: [Aperol, Luxardo Bitter Bianco, Cappelletti]
    liqueur: [1/4 oz elderflower liqueur, 1/4 oz hibiscus liqueur, 1/4 oz grapefruit liqueur, 1/4 oz crème de pêche]
    bitters: [1 dash grapefruit bitters]
    seasoning: [2 drops saline solution]
    sparkling: [prosecco, sparkling rosé]
    soda: [tonic water, soda water]
  never:
    - [1/4 oz hibiscus liqueur, hibiscus-infused blanc vermouth, jasmine-infused blanc vermouth]
    - [1/4 oz elderflower liqueur, jasmine-infused blanc vermouth]

chile and bitters:
  idea: A slow chile warmth behind bitter orange, softened with fruit or cacao.
  cuisines: [mexican]
  seasons: [autumn, summer]
  occasions: [aperitif]
  forms: [negroni, accented negroni, accented manhattan]
  names: [Ember Day, Night Kiln, Slow Fuse, Rosita's Temper, Puebla Red, Warm Front, Matchbook, Comal, Red Adobe,
    Brasero, Slow Match, Desert Forge]
  garnishes: [1 orange twist, 1 grapefruit twist]
  jobs:
    base: [reposado tequila, blanco tequila, aged rum, bourbon, gin, serrano-infused blanco tequila]
    sweet wine: [toasted sesame-infused sweet vermouth, coffee-infused sweet vermouth,
        ancho-infused sweet vermouth, pineapple-infused blanc vermouth, strawberry-infused blanc vermouth,
      sweet vermouth]
    aperitivo: [Campari, cacao nib-infused Campari, Aperol, pineapple-infused Campari, Gran Classico]
    liqueur: [1/4 oz ancho chile liqueur, 1/4 oz ginger liqueur, 1/4 oz crème de cacao, 1/4 oz coffee liqueur]
    bitters: [2 dashes chile bitters, 2 dashes mole bitters, chocolate bitters, Angostura bitters, grapefruit bitters]
    seasoning: [chile saline solution, 1 pinch sea salt, saline solution, 1 pinch smoked salt]
  never:
    - [1/4 oz ancho chile liqueur, ancho-infused sweet vermouth, serrano-infused blanco tequila,
      chile saline solution]
    - [chile saline solution, 2 dashes chile bitters, serrano-infused blanco tequila]
    - [1/4 oz crème de cacao, cacao nib-infused Campari]

monastery garden:
  idea: Green herbs and bitter roots, stirred with a pale, soft vermouth.
  cuisines: [french]
  seasons: [spring, winter]
  occasions: [aperitif, elegant]
  forms: [pale negroni, accented negroni, soft martini, accented manhattan]
  names: [Physic Garden, Lauds, Brother Cellarer, Voiron, Herbal, Walled Plot, Still Room, Scriptorium, Matins,
    Chapter House, Lay Brother, Book of Hours]
  garnishes: [1 lemon twist, 1 sprig rosemary]
  jobs:
    base: [gin, genever, blanco tequila, old tom gin, rye whiskey, Irish whiskey]
    dry wine: [dry vermouth, sencha-infused dry vermouth]
    sweet wine: [bay leaf-infused blanc vermouth, basil-infused blanc vermouth, Cocchi Americano, blanc vermouth]
    aperitivo: [Luxardo Bitter Bianco, 1/2 oz Suze, Salers]
    liqueur: [1/4 oz green Chartreuse, 1/4 oz yellow Chartreuse, 1/4 oz génépy, 1/4 oz Strega, 1/4 oz pine liqueur,
      1/4 oz kümmel]
    bitters: [1 dash orange bitters, 1 dash celery bitters]
    seasoning: [2 drops saline solution, 1 rinse pastis]

windfall:
  idea: Apple, pear and baking spice turn a bitter drink toward autumn.
  cuisines: [french, american]
  seasons: [autumn, winter]
  occasions: [aperitif, nightcap]
  forms: [negroni, accented negroni, black manhattan, accented manhattan]
  names: [Russet, Ladder in the Tree, Cider Press, First Frost, Norman Count, Apple Loft, Michaelmas, Long Shadows,
    Gleaner, Autumn Term, Fallen Leaves, Orchard Gate]
  garnishes: [1 orange twist, 1 apple slice]
  jobs:
    base: [calvados, applejack, apple brandy, bourbon, rye whiskey, brown butter-washed calvados, brandy]
    sweet wine: [chai-infused sweet vermouth, fig-infused sweet vermouth, rooibos-infused sweet vermouth,
      sweet vermouth, tawny port]
    aperitivo: [Campari, Gran Classico, brown butter-washed Campari]
    amaro: [Amaro Nonino, Cardamaro, Averna]
    liqueur: [1/4 oz pear liqueur, 1/4 oz apple liqueur, 1/4 oz Becherovka, 1/4 oz nocino]
    bitters: [2 dashes walnut bitters, 2 dashes Angostura bitters, chocolate bitters, orange bitters]
    seasoning: [2 drops saline solution]
  never:
    - [brown butter-washed Campari, brown butter-washed calvados]
    - [1/4 oz Becherovka, chai-infused sweet vermouth]
