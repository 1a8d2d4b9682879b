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
    base: [Jamaican rum, aged rum, mezcal, reposado tequila, gin]
    dry wine: [amontillado sherry, fino sherry]
    sweet wine: [pandan-infused sweet vermouth, pineapple-infused blanc vermouth,
      toasted coconut-infused blanc vermouth]
    aperitivo: [toasted coconut-infused Campari, Campari, Gran Classico]
    liqueur: [1/4 oz banana liqueur, 1/4 oz pineapple liqueur]
    bitters: [1 dash tiki bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/4 oz pineapple liqueur, pineapple-infused blanc vermouth]
    - [toasted coconut-infused Campari, toasted coconut-infused blanc vermouth]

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
    base: [gin, reposado tequila, mezcal, bourbon]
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
  names: [Turin Arcade, Standing Room, Marble Counter, Trieste, Moka Pot, Night Editor, Late Edition,
    Piazza at Midnight, Small Hours, Steam Wand, Fog on the Po, Closing Shift]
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
  names: [Auvergne, Massif Central, Pale Rider, Buttercup Hill, Root and Bloom, High Meadow, Blonde on Blonde,
    Zinc Bar, Pétanque, Straw Gold, Picasso's Glass, Puy de Dôme]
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
