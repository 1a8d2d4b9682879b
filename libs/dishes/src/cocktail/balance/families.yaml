# The families of drinks, and the ranges in which good bars serve each. Model-written. `ratio` is sugar over acid.
#
# A drink belongs to the first family that it fits: each sum in `least` is reached, each in `under` is not, and its
# method is among `methods`. The last family of a style also judges whatever a user names as that style.
#
# The sums are of shares of what is poured, not counting syrup, so that more syrup never changes a drink's family:
#   spirit, liqueur, bitter (Campari, amaro), wine (still or fortified), bubbly, soda (and beer), citrus, juice,
#   foam (egg white), cream, savory, hot, coffee, still (water, tea)
# and of these:
#   beer        the share of beer and cider
#   abv         the strength of those parts
#   syrup       1 if there is any
#   cordial     1 if a syrup is tart, as lime cordial is
#   sweet       1 if anything sweetens it, beyond a dash of bitters or a little aperitif wine
#   spirit-led  1 if spirits bring most of the alcohol
#
# `mayAdd` lists what a fix may bring in without spoiling the drink.

savory soft drink: # Virgin Mary
  style: alcohol-free
  least: { savory: 0.35 }
  under: { abv: 0.5 }
  ranges: { abv: [0, 0.5], sugar: [0, 8], acid: [0, 1.3] }

unsweetened soft drink: # Lime and soda, iced tea
  style: alcohol-free
  under: { abv: 0.5, sweet: 1 }
  ranges: { abv: [0, 0.5], sugar: [0, 6], acid: [0, 0.7] }
  mayAdd: [simple syrup]

soft drink: # Lemonade, Shirley Temple
  style: alcohol-free
  under: { abv: 0.5 }
  ranges: { abv: [0, 0.5], sugar: [2, 13], acid: [0, 1.3], ratio: [4.5, 30] }
  mayAdd: [simple syrup]

shandy: # Shandy, Michelada, bitters and soda
  style: low-alcohol
  under: { abv: 4, spirit-led: 1 }
  ranges: { abv: [0, 5], sugar: [0, 11.5], acid: [0, 1] }
  mayAdd: [simple syrup]

toddy: # Hot Toddy, Irish Coffee
  style: hot
  methods: [none, built, stirred]
  least: { hot: 0.4 }
  ranges: { abv: [4, 20], sugar: [1.5, 11], acid: [0, 0.8] }
  mayAdd: [simple syrup, hot water]

savory long drink: # Bloody Mary, Bull Shot
  style: savory
  least: { savory: 0.35 }
  ranges: { abv: [4, 18], sugar: [0, 6], acid: [0, 1.2] }

frozen drink: # Frozen Daiquiri, Piña Colada
  style: frozen
  methods: [blended]
  ranges: { abv: [4, 17], sugar: [3.5, 13], acid: [0, 0.95] }
  mayAdd: [simple syrup]

dessert drink: # Grasshopper, Golden Cadillac: liqueurs and cream
  style: cream
  least: { cream: 0.08, liqueur: 0.45 }
  under: { citrus: 0.05, juice: 0.25 }
  ranges: { abv: [5, 22], sugar: [4, 18], acid: [0, 0.4] }

cream drink: # Brandy Alexander, White Russian, a flip
  style: cream
  least: { cream: 0.08 }
  under: { citrus: 0.05, juice: 0.25 }
  ranges: { abv: [5, 22], sugar: [2.5, 13], acid: [0, 0.4] }
  mayAdd: [simple syrup]

spritz: # Aperol Spritz, Sbagliato
  style: spritz
  least: { bubbly: 0.2, soda + bitter: 0.14 }
  under: { citrus: 0.05 }
  ranges: { abv: [4, 17], sugar: [1, 12], acid: [0, 0.7] }

sparkling sour: # French 75, Old Cuban
  style: sparkling
  least: { bubbly: 0.2, citrus: 0.05 }
  ranges: { abv: [6, 19], sugar: [2.5, 9.6], acid: [0.35, 1.15], ratio: [3.5, 18] }
  mayAdd: [simple syrup]

champagne cocktail: # Mimosa, Kir Royale, Bellini
  style: sparkling
  least: { bubbly: 0.2 }
  ranges: { abv: [3.5, 22], sugar: [0.5, 10], acid: [0.1, 1] }

beer cocktail: # Boilermaker, a sour topped with lager
  style: highball
  least: { beer: 0.4 }
  ranges: { abv: [3, 15], sugar: [0, 9], acid: [0, 0.9] }

carbonated sour: # A bottled and force-carbonated sour
  style: carbonated
  methods: [none]
  least: { soda: 0.25, citrus: 0.05, abv: 14 }
  ranges: { abv: [11, 18], sugar: [4, 9], acid: [0.35, 0.9], ratio: [5.2, 18] }
  mayAdd: [simple syrup]

rickey: # Gin Rickey, Scotch and Soda
  style: dry highball
  least: { soda: 0.25, spirit-led: 1 }
  under: { sweet: 1 }
  ranges: { abv: [3.5, 20], sugar: [0, 3], acid: [0, 0.9] }
  mayAdd: [simple syrup, soda water]

collins: # Tom Collins, Mojito, Moscow Mule
  style: tall sour
  least: { soda: 0.25, citrus: 0.05 }
  ranges: { abv: [3.5, 16], sugar: [2.8, 10], acid: [0.25, 1], ratio: [4.8, 26] }
  mayAdd: [simple syrup, soda water]

long aperitif: # Americano, Pimm’s Cup
  style: spritz
  least: { soda: 0.25 }
  under: { spirit-led: 1 }
  ranges: { abv: [3, 16], sugar: [1, 12], acid: [0, 0.7] }
  mayAdd: [soda water]

highball: # Gin and Tonic, Cuba Libre
  style: highball
  least: { soda: 0.25 }
  ranges: { abv: [3.5, 19], sugar: [1.5, 10.5], acid: [0, 0.6] }
  mayAdd: [soda water]

egg white sour: # Pisco Sour, Clover Club
  style: egg white sour
  least: { citrus: 0.06, foam: 0.05, spirit-led: 1 }
  ranges: { abv: [8.5, 18.5], sugar: [3.8, 11], acid: [0.33, 1.1], ratio: [4.8, 19] }
  mayAdd: [simple syrup]

low-proof egg white sour: # Amaretto Sour
  style: egg white sour
  least: { citrus: 0.06, foam: 0.05 }
  ranges: { abv: [4, 17], sugar: [4, 14], acid: [0.4, 1.2], ratio: [5, 22] }
  mayAdd: [simple syrup]

colada: # Piña Colada, Painkiller
  style: tropical
  least: { cream: 0.08, citrus + juice: 0.1 }
  ranges: { abv: [4, 18], sugar: [2.5, 14], acid: [0, 0.9] }
  mayAdd: [simple syrup]

fruit punch: # Jungle Bird, Singapore Sling
  style: tropical
  least: { juice: 0.25, citrus: 0.05 }
  ranges: { abv: [5, 18], sugar: [3.5, 12], acid: [0.3, 1.2], ratio: [5, 25] }
  mayAdd: [simple syrup]

spirit and juice: # Screwdriver, Bronx, French Martini
  style: tropical
  least: { juice: 0.25 }
  ranges: { abv: [4, 20], sugar: [2.5, 11.5], acid: [0, 1.1] }
  mayAdd: [simple syrup]

punch: # Fish House Punch, a sour with tea
  style: tall sour
  least: { citrus: 0.05, still + hot: 0.25 }
  ranges: { abv: [4, 17], sugar: [3, 11], acid: [0.25, 1.05], ratio: [5, 22] }
  mayAdd: [simple syrup]

gimlet: # Spirit and lime cordial
  style: sour
  least: { cordial: 1, spirit: 0.85 }
  under: { citrus: 0.06 }
  ranges: { abv: [14, 30], sugar: [2, 11], acid: [0.1, 1] }

plain sour: # Daiquiri, Whiskey Sour: spirit, citrus and syrup alone
  style: sour
  least: { citrus: 0.1, spirit + citrus + still: 0.96 }
  ranges: { abv: [12, 21], sugar: [3.8, 10.3], acid: [0.5, 1.15], ratio: [4.6, 13.5] }
  mayAdd: [simple syrup]

low-proof sour: # A sour of amaro, sherry or liqueur
  style: sour
  least: { citrus: 0.06 }
  under: { spirit-led: 1 }
  ranges: { abv: [5.5, 22], sugar: [3.5, 14.6], acid: [0.35, 1.35], ratio: [4.2, 24] }
  mayAdd: [simple syrup]

daisy: # Margarita, Last Word, Mai Tai
  style: sour
  least: { citrus: 0.16 }
  ranges: { abv: [10, 22], sugar: [3, 12.5], acid: [0.45, 1.3], ratio: [3.8, 18] }
  mayAdd: [simple syrup]

crusta: # Brandy Crusta, Casino: just a little citrus
  style: sour
  least: { citrus: 0.06 }
  ranges: { abv: [11, 26], sugar: [1.8, 11.5], acid: [0.2, 0.9], ratio: [3.5, 26] }
  mayAdd: [simple syrup]

spirit and water: # Mizuwari, absinthe drip
  style: dry highball
  least: { still: 0.5 }
  under: { sweet: 1 }
  ranges: { abv: [4, 22], sugar: [0, 3], acid: [0, 0.5] }
  mayAdd: [water]

still highball: # Spirit with iced tea or coconut water
  style: highball
  least: { still: 0.5 }
  ranges: { abv: [4, 20], sugar: [0.8, 10], acid: [0, 0.5] }

coffee cocktail: # Espresso Martini, Carajillo
  style: after-dinner
  least: { coffee + hot: 0.15 }
  ranges: { abv: [7, 24], sugar: [2, 13], acid: [0, 0.4] }
  mayAdd: [simple syrup]

wine cocktail: # Adonis, Bamboo, Kir
  style: aperitif
  least: { wine: 0.5 }
  under: { spirit: 0.25 }
  ranges: { abv: [6, 21], sugar: [0.3, 13.5], acid: [0, 0.8] }

negroni: # Negroni, Boulevardier
  style: bittersweet
  least: { bitter: 0.18 }
  ranges: { abv: [12, 30], sugar: [2.5, 13.5], acid: [0, 0.4] }

duo: # Rusty Nail, Stinger
  style: after-dinner
  least: { liqueur: 0.25 }
  ranges: { abv: [12, 33], sugar: [2.5, 14], acid: [0, 0.4] }

short fruit drink: # Algonquin, Monkey Gland
  style: after-dinner
  least: { juice + foam + cream + still: 0.14 }
  ranges: { abv: [11, 30], sugar: [1, 10], acid: [0, 0.5] }
  mayAdd: [simple syrup]

neat spirit: # Alone, or on the rocks
  style: dry
  least: { spirit: 0.999 }
  under: { sweet: 1 }
  ranges: { abv: [16, 70], sugar: [0, 10], acid: [0, 0.35] }

martini: # Martini, Vesper, Pink Gin
  style: dry
  under: { syrup: 1, sweet: 1 }
  ranges: { abv: [16, 38], sugar: [0, 3], acid: [0, 0.35] }

old fashioned: # Old Fashioned, Sazerac, Mint Julep
  style: stirred
  least: { syrup: 1 }
  under: { wine: 0.15 }
  ranges: { abv: [19, 36], sugar: [1.3, 9.5], acid: [0, 0.35] }
  mayAdd: [simple syrup]

manhattan: # Manhattan, Martinez, Vieux Carré
  style: stirred
  ranges: { abv: [16, 35], sugar: [0.5, 9.3], acid: [0, 0.35] }
