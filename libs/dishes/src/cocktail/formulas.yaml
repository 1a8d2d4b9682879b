# Proven shapes of a drink. Each is written as one good drink: a new one takes its measures, and is brought to its balance.

# Sours
sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 2 oz gin
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
accented sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 2 oz white rum
    liqueur: 1/4 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry daisy:
  style: sour
  method: shaken
  glass: coupe
  noun: Daisy
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
daisy:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Daisy
  needs:
    base: 1 1/2 oz blanco tequila
    dry wine: 1/2 oz fino sherry
    liqueur: 1/2 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { seasoning: 2 drops saline solution }
amaro sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 1/2 oz bourbon
    amaro: 1/2 oz averna
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry and amaro sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 1/2 oz bourbon
    dry wine: 1/2 oz fino sherry
    amaro: 1/4 oz averna
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
aperitivo sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    aperitivo: 1/2 oz campari
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
sherry and aperitivo sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    aperitivo: 1/4 oz campari
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
vermouth sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    sweet wine: 1/2 oz sweet vermouth
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
juice sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: fresh ice
  noun: Sour
  needs:
    base: 2 oz blanco tequila
    juice: 3/4 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry and juice sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    juice: 3/4 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
bitter juice sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    aperitivo: 1/2 oz campari
    juice: 3/4 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
split sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz aged rum
    second: 1/2 oz cognac
    liqueur: 1/4 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
smash:
  style: sour
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Smash
  needs:
    muddled: 8 mint leaves
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
accented smash:
  style: sour
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Smash
  needs:
    muddled: 8 mint leaves
    base: 2 oz white rum
    liqueur: 1/4 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
bitter smash:
  style: sour
  method: shaken
  glass: rocks glass
  ice: fresh ice
  noun: Smash
  needs:
    muddled: 8 mint leaves
    base: 1 3/4 oz gin
    aperitivo: 1/4 oz campari
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
amaro smash:
  style: sour
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Smash
  needs:
    muddled: 8 mint leaves
    base: 1 3/4 oz bourbon
    amaro: 1/4 oz averna
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
vermouth daisy:
  style: sour
  method: shaken
  glass: coupe
  noun: Daisy
  needs:
    base: 1 1/2 oz gin
    sweet wine: 3/4 oz sweet vermouth
    liqueur: 1/4 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
juice daisy:
  style: sour
  method: shaken
  glass: coupe
  noun: Daisy
  needs:
    base: 1 3/4 oz aged rum
    liqueur: 1/4 oz apricot liqueur
    juice: 3/4 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }

# Gimlets
gimlet:
  style: sour
  method: shaken
  glass: coupe
  noun: Gimlet
  needs:
    base: 2 oz gin
    cordial: 3/4 oz lemon cordial
    citrus: 1/4 oz lemon juice
  may: { seasoning: 2 drops saline solution }
sherry gimlet:
  style: sour
  method: shaken
  glass: Nick and Nora glass
  noun: Gimlet
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    cordial: 3/4 oz lemon cordial
    citrus: 1/4 oz lemon juice
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
accented gimlet:
  style: sour
  method: shaken
  glass: coupe
  noun: Gimlet
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
    citrus: 1/2 oz lemon juice
    cordial: 3/4 oz lemon cordial
  may: { seasoning: 2 drops saline solution }
cordial daisy:
  style: sour
  method: shaken
  glass: coupe
  noun: Gimlet
  needs:
    base: 1 3/4 oz gin
    liqueur: 1/4 oz apricot liqueur
    citrus: 1/2 oz lemon juice
    cordial: 3/4 oz lemon cordial
  may: { seasoning: 2 drops saline solution }
stirred gimlet:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Gimlet
  needs:
    base: 1 3/4 oz gin
    dry wine: 3/4 oz fino sherry
    cordial: 1/2 oz lemon cordial
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Sours with a foam
silver sour:
  style: egg white sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 2 oz pisco
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    foam: 1 egg white
  may: { bitters: 2 dashes orange bitters }
sherry silver sour:
  style: egg white sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    foam: 1 egg white
  may: { bitters: 2 dashes orange bitters }
accented silver sour:
  style: egg white sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 3/4 oz gin
    liqueur: 1/2 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    foam: 1 egg white
  may: { bitters: 2 dashes orange bitters }
bitter silver sour:
  style: egg white sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    aperitivo: 1/2 oz campari
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    foam: 1 egg white
  may: { seasoning: 2 drops saline solution }
vermouth silver sour:
  style: egg white sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/2 oz gin
    sweet wine: 3/4 oz blanc vermouth
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    foam: 1 egg white
  may: { bitters: 2 dashes orange bitters }
amaro silver sour:
  style: egg white sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 1/2 oz bourbon
    amaro: 1/2 oz averna
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    foam: 1 egg white
  may: { bitters: 2 dashes orange bitters }

# Old Fashioneds
old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 2 oz bourbon
    syrup: 1/4 oz simple syrup
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
sherry old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 2 oz bourbon
    dry wine: 1/2 oz fino sherry
    syrup: 1/4 oz simple syrup
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
split old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 1 1/2 oz bourbon
    second: 1/2 oz cognac
    dry wine: 1/2 oz fino sherry
    syrup: 1/4 oz simple syrup
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
rich old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 2 oz rye whiskey
    dry wine: 1/2 oz fino sherry
    syrup: 1/4 oz maple syrup
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
rich split old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 1 1/2 oz rye whiskey
    second: 3/4 oz cognac
    dry wine: 1/2 oz fino sherry
    syrup: 1/4 oz maple syrup
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
amaro old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 2 oz bourbon
    amaro: 1/4 oz averna
    syrup: 1/4 oz simple syrup
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
liqueur old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 2 oz bourbon
    dry wine: 1/2 oz fino sherry
    liqueur: 1/2 oz apricot liqueur
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
julep:
  style: stirred
  method: built
  glass: julep cup
  ice: crushed ice
  noun: Julep
  needs:
    muddled: 8 mint leaves
    base: 2 oz bourbon
    dry wine: 1/2 oz fino sherry
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters }
accented julep:
  style: stirred
  method: built
  glass: julep cup
  ice: crushed ice
  noun: Julep
  needs:
    muddled: 8 mint leaves
    base: 2 oz bourbon
    liqueur: 1/4 oz apricot liqueur
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters }

# Manhattans
manhattan:
  style: stirred
  method: stirred
  glass: coupe
  noun: Manhattan
  needs:
    base: 2 oz rye whiskey
    sweet wine: 1 oz sweet vermouth
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
accented manhattan:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Manhattan
  needs:
    base: 2 oz bourbon
    sweet wine: 3/4 oz sweet vermouth
    liqueur: 1/4 oz apricot liqueur
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
sherry manhattan:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Manhattan
  needs:
    base: 1 1/2 oz bourbon
    dry wine: 1/2 oz fino sherry
    sweet wine: 1/2 oz sweet vermouth
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
amaro manhattan:
  style: stirred
  method: stirred
  glass: coupe
  noun: Manhattan
  needs:
    base: 1 1/2 oz bourbon
    dry wine: 3/4 oz fino sherry
    amaro: 1/2 oz averna
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
black manhattan:
  style: bittersweet
  method: stirred
  glass: coupe
  noun: Manhattan
  needs:
    base: 2 oz bourbon
    sweet wine: 1/2 oz sweet vermouth
    amaro: 1/2 oz averna
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
split manhattan:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Manhattan
  needs:
    base: 1 1/2 oz bourbon
    second: 1/2 oz cognac
    sweet wine: 3/4 oz sweet vermouth
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters }
nightcap:
  style: after-dinner
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Nightcap
  needs:
    base: 1 1/2 oz cognac
    dry wine: 1/2 oz fino sherry
    liqueur: 3/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Martinis
martini:
  style: dry
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 2 oz gin
    dry wine: 1 oz fino sherry
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
accented martini:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 2 oz gin
    dry wine: 1 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
blanc martini:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 2 oz gin
    dry wine: 1/2 oz fino sherry
    sweet wine: 1/2 oz blanc vermouth
    seasoning: 2 drops saline solution
  may: { bitters: 2 dashes orange bitters }
split martini:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 1 1/2 oz gin
    second: 1/2 oz cognac
    dry wine: 1/2 oz fino sherry
    sweet wine: 1/2 oz blanc vermouth
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
soft martini:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 1 1/2 oz gin
    dry wine: 3/4 oz fino sherry
    sweet wine: 1/2 oz blanc vermouth
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
verjus martini:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 1 3/4 oz gin
    sweet wine: 3/4 oz blanc vermouth
    liqueur: 1/4 oz apricot liqueur
    juice: 1/4 oz verjus
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
verjus cocktail:
  style: after-dinner
  method: stirred
  glass: Nick and Nora glass
  noun: Cocktail
  needs:
    base: 2 oz gin
    dry wine: 1/2 oz fino sherry
    juice: 1/2 oz verjus
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Negronis
negroni:
  style: bittersweet
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Negroni
  needs:
    base: 1 1/4 oz gin
    sweet wine: 1 oz sweet vermouth
    aperitivo: 3/4 oz campari
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
accented negroni:
  style: bittersweet
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Negroni
  needs:
    base: 1 1/2 oz gin
    sweet wine: 3/4 oz sweet vermouth
    aperitivo: 3/4 oz campari
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
pale negroni:
  style: bittersweet
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Negroni
  needs:
    base: 1 1/2 oz gin
    sweet wine: 1 oz blanc vermouth
    aperitivo: 3/4 oz Suze
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry negroni:
  style: bittersweet
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Negroni
  needs:
    base: 1 1/4 oz gin
    dry wine: 3/4 oz fino sherry
    aperitivo: 3/4 oz campari
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
half-dry negroni:
  style: bittersweet
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Negroni
  needs:
    base: 1 1/4 oz gin
    dry wine: 1/2 oz fino sherry
    sweet wine: 1/2 oz sweet vermouth
    aperitivo: 3/4 oz campari
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Low in alcohol
bamboo:
  style: aperitif
  method: stirred
  glass: Nick and Nora glass
  noun: Aperitif
  needs:
    dry wine: 1 1/2 oz fino sherry
    sweet wine: 1 1/4 oz sweet vermouth
    liqueur: 1/4 oz apricot liqueur
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
bitter bamboo:
  style: aperitif
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Aperitif
  needs:
    dry wine: 1 1/2 oz fino sherry
    sweet wine: 1 oz sweet vermouth
    amaro: 1/2 oz averna
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
reverse martini:
  style: aperitif
  method: stirred
  glass: Nick and Nora glass
  noun: Aperitif
  needs:
    base: 1/2 oz gin
    dry wine: 1 1/2 oz fino sherry
    sweet wine: 1 oz blanc vermouth
    liqueur: 1/4 oz apricot liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
kir:
  style: aperitif
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Kir
  needs:
    dry wine: 4 oz white wine
    liqueur: 1/2 oz blackberry liqueur
  may: { bitters: 2 dashes orange bitters }
cobbler:
  style: sour
  method: shaken
  glass: wine glass
  ice: crushed ice
  noun: Cobbler
  needs:
    dry wine: 2 1/2 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters }
amaro cobbler:
  style: sour
  method: shaken
  glass: wine glass
  ice: crushed ice
  noun: Cobbler
  needs:
    dry wine: 2 oz fino sherry
    amaro: 1/2 oz averna
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
vermouth highball:
  style: spritz
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    dry wine: 1 oz fino sherry
    sweet wine: 1 1/2 oz sweet vermouth
    cordial: 1/2 oz lemon cordial
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
americano:
  style: spritz
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Americano
  needs:
    sweet wine: 1 1/2 oz sweet vermouth
    aperitivo: 1 oz campari
    liqueur: 1/4 oz apricot liqueur
    soda: 3 oz soda water
  may: { seasoning: 2 drops saline solution }
shandy:
  style: low-alcohol
  method: built
  glass: pint glass
  ice: fresh ice
  noun: Shandy
  needs:
    aperitivo: 1/2 oz aperol
    juice: 2 oz orange juice
    citrus: 1/2 oz lemon juice
    syrup: 1/4 oz simple syrup
    soda: 4 oz lager
  may: { seasoning: 2 drops saline solution }
sherry cooler:
  style: spritz
  method: built
  glass: Collins glass
  ice: fresh ice
  noun: Cooler
  needs:
    dry wine: 2 oz fino sherry
    cordial: 3/4 oz lemon cordial
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Long drinks
highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    soda: 4 oz tonic water
  may: { bitters: 2 dashes orange bitters }
sherry tonic:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    dry wine: 3/4 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
    soda: 3 1/2 oz tonic water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
amaro highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz aged rum
    dry wine: 1/2 oz fino sherry
    amaro: 1/2 oz averna
    soda: 3 1/2 oz ginger ale
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
dry highball:
  style: dry highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz japanese whisky
    dry wine: 3/4 oz fino sherry
    soda: 3 1/2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
accented highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz japanese whisky
    dry wine: 1/2 oz fino sherry
    liqueur: 1/2 oz apricot liqueur
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
cordial highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    cordial: 3/4 oz lemon cordial
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
bitter highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    aperitivo: 1/2 oz campari
    cordial: 1/2 oz lemon cordial
    soda: 3 oz soda water
  may: { seasoning: 2 drops saline solution }
vermouth cooler:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/4 oz gin
    sweet wine: 1 oz blanc vermouth
    cordial: 1/2 oz lemon cordial
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
aperitivo tonic:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    aperitivo: 1/2 oz campari
    liqueur: 1/4 oz apricot liqueur
    soda: 3 1/2 oz tonic water
  may: { seasoning: 2 drops saline solution }
dark highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    amaro: 1/2 oz averna
    citrus: 1/4 oz lime juice
    soda: 3 1/2 oz cola
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
fruit highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    citrus: 1/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
bitter fruit highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/4 oz gin
    aperitivo: 1/2 oz campari
    citrus: 1/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 3 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
verjus highball:
  style: highball
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    juice: 1 oz verjus
    syrup: 1/2 oz simple syrup
    soda: 2 1/2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    base: 2 oz gin
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    base: 1 1/2 oz gin
    dry wine: 3/4 oz fino sherry
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
bitter collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    base: 1 1/2 oz gin
    aperitivo: 1/2 oz campari
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
accented collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    base: 1 1/2 oz gin
    liqueur: 1/2 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
juice collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Cooler
  needs:
    base: 1 1/2 oz gin
    juice: 1 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
garden collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    muddled: 8 mint leaves
    base: 1 3/4 oz gin
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
soju cooler:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Cooler
  needs:
    base: 2 1/2 oz soju
    juice: 1 1/2 oz pear juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
vermouth collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    base: 1 1/2 oz gin
    sweet wine: 1 oz sweet vermouth
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
summer cup:
  style: highball
  method: built
  glass: Collins glass
  ice: fresh ice
  noun: Cup
  needs:
    base: 1 oz gin
    dry wine: 3/4 oz fino sherry
    liqueur: 1 oz Pimm's No. 1
    cordial: 1/2 oz lemon cordial
    soda: 3 oz soda water
  may: { bitters: 2 dashes orange bitters }
bitter buck:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Highball
  needs:
    base: 1 1/2 oz blanco tequila
    aperitivo: 1/4 oz campari
    citrus: 1/2 oz lemon juice
    syrup: 1/4 oz simple syrup
    soda: 3 oz grapefruit soda
  may: { seasoning: 2 drops saline solution }
beer cooler:
  style: highball
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Shandy
  needs:
    base: 1 1/4 oz gin
    aperitivo: 1/2 oz campari
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 3 oz lager
  may: { seasoning: 2 drops saline solution }
buck:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Buck
  needs:
    base: 1 1/2 oz bourbon
    amaro: 1/2 oz averna
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
    soda: 2 1/2 oz ginger beer
  may: { bitters: 2 dashes orange bitters }
fizz:
  style: tall sour
  method: shaken
  glass: highball glass
  noun: Fizz
  needs:
    base: 1 1/2 oz gin
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    foam: 1 egg white
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
chilled sparkler:
  style: carbonated
  method: none
  glass: flute
  noun: Sparkler
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    citrus: 1/4 oz lemon juice
    cordial: 3/4 oz lemon cordial
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }

# With sparkling wine
spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    aperitivo: 1 1/2 oz aperol
    sparkling: 3 oz prosecco
    soda: 1 oz soda water
  may: { seasoning: 2 drops saline solution }
sherry spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    dry wine: 1 oz fino sherry
    aperitivo: 3/4 oz campari
    cordial: 1/2 oz lemon cordial
    sparkling: 2 1/2 oz prosecco
    soda: 1 oz soda water
  may: { seasoning: 2 drops saline solution }
vermouth spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    sweet wine: 1 1/2 oz blanc vermouth
    cordial: 1/2 oz lemon cordial
    sparkling: 2 1/2 oz prosecco
    soda: 1 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
fruit spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    aperitivo: 1 oz campari
    citrus: 1/4 oz lemon juice
    syrup: 1/4 oz simple syrup
    sparkling: 3 oz prosecco
    soda: 1 oz soda water
  may: { seasoning: 2 drops saline solution }
spirit spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    base: 1/2 oz gin
    aperitivo: 3/4 oz campari
    citrus: 1/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
    soda: 1 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
amaro spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    amaro: 1 oz averna
    citrus: 1/4 oz lemon juice
    syrup: 1/4 oz simple syrup
    sparkling: 3 oz prosecco
    soda: 1 oz soda water
  may: { seasoning: 2 drops saline solution }
garden spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    base: 1/2 oz gin
    liqueur: 1/2 oz apricot liqueur
    cordial: 1/2 oz lemon cordial
    sparkling: 2 1/2 oz prosecco
    soda: 1 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
cordial spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    base: 1/2 oz gin
    aperitivo: 3/4 oz campari
    cordial: 1/2 oz lemon cordial
    sparkling: 2 1/2 oz prosecco
    soda: 1 1/2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
orchard spritz:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    base: 1/2 oz gin
    dry wine: 3/4 oz fino sherry
    citrus: 1/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
    soda: 1 1/2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sbagliato:
  style: spritz
  method: built
  glass: rocks glass
  ice: one large ice cube
  noun: Sbagliato
  needs:
    sweet wine: 1 oz sweet vermouth
    aperitivo: 3/4 oz campari
    liqueur: 1/4 oz apricot liqueur
    sparkling: 2 1/2 oz prosecco
  may: { seasoning: 2 drops saline solution }
royale:
  style: sparkling
  method: shaken
  glass: flute
  noun: Royale
  needs:
    base: 1 oz gin
    dry wine: 1/2 oz fino sherry
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
  may: { bitters: 2 dashes orange bitters }
accented royale:
  style: sparkling
  method: shaken
  glass: coupe
  noun: Royale
  needs:
    base: 1 oz gin
    liqueur: 1/4 oz apricot liqueur
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
  may: { bitters: 2 dashes orange bitters }
bitter royale:
  style: sparkling
  method: shaken
  glass: flute
  noun: Royale
  needs:
    base: 1 oz gin
    aperitivo: 1/4 oz campari
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
  may: { seasoning: 2 drops saline solution }
amaro royale:
  style: sparkling
  method: shaken
  glass: coupe
  noun: Royale
  needs:
    base: 1 oz gin
    amaro: 1/4 oz averna
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
  may: { bitters: 2 dashes orange bitters }
fruit royale:
  style: sparkling
  method: shaken
  glass: coupe
  noun: Royale
  needs:
    muddled: 8 mint leaves
    base: 1 oz gin
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    sparkling: 2 1/2 oz prosecco
  may: { seasoning: 2 drops saline solution }
cordial royale:
  style: sparkling
  method: stirred
  glass: flute
  noun: Royale
  needs:
    base: 3/4 oz gin
    dry wine: 1/2 oz fino sherry
    cordial: 1/2 oz lemon cordial
    sparkling: 3 oz prosecco
  may: { bitters: 2 dashes orange bitters }
kir royale:
  style: sparkling
  method: none
  glass: flute
  noun: Royale
  needs:
    liqueur: 1/2 oz blackberry liqueur
    sparkling: 4 oz champagne
  may: { bitters: 2 dashes orange bitters }
bellini:
  style: sparkling
  method: shaken
  glass: flute
  noun: Bellini
  needs:
    base: 1/2 oz cognac
    juice: 1 oz peach puree
    citrus: 1/4 oz lemon juice
    syrup: 1/4 oz simple syrup
    sparkling: 3 oz prosecco
  may: { bitters: 2 dashes orange bitters }

# Tropical and frozen
tiki:
  style: tropical
  method: shaken
  glass: tiki mug
  ice: crushed ice
  noun: Punch
  needs:
    base: 1 1/2 oz aged rum
    second: 1/2 oz cognac
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters }
sherry punch:
  style: tropical
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Punch
  needs:
    base: 1 1/2 oz aged rum
    dry wine: 3/4 oz fino sherry
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters }
accented punch:
  style: tropical
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Punch
  needs:
    base: 2 oz aged rum
    liqueur: 1/4 oz apricot liqueur
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
amaro punch:
  style: tropical
  method: shaken
  glass: tiki mug
  ice: crushed ice
  noun: Punch
  needs:
    base: 1 1/2 oz aged rum
    amaro: 1/2 oz averna
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
bitter tiki:
  style: tropical
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Punch
  needs:
    base: 1 1/2 oz aged rum
    aperitivo: 1/2 oz campari
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
swizzle:
  style: sour
  method: built
  glass: Collins glass
  ice: crushed ice
  noun: Swizzle
  needs:
    base: 1 1/2 oz aged rum
    dry wine: 3/4 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters }
colada:
  style: tropical
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Colada
  needs:
    base: 1 1/2 oz aged rum
    dry wine: 1/2 oz fino sherry
    juice: 1 1/2 oz pineapple juice
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    cream: 3/4 oz coconut milk
  may: { seasoning: 2 drops saline solution }
accented colada:
  style: tropical
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Colada
  needs:
    base: 1 3/4 oz aged rum
    liqueur: 1/4 oz apricot liqueur
    juice: 1 1/2 oz pineapple juice
    citrus: 1/2 oz lemon juice
    syrup: 3/4 oz cream of coconut
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
bitter colada:
  style: tropical
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Colada
  needs:
    base: 1 1/2 oz aged rum
    dry wine: 1/2 oz fino sherry
    amaro: 1/2 oz averna
    juice: 1 1/2 oz pineapple juice
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz cream of coconut
  may: { bitters: 2 dashes orange bitters }
frozen sour:
  style: frozen
  method: blended
  glass: coupe
  noun: Slush
  needs:
    base: 2 oz white rum
    liqueur: 1/4 oz apricot liqueur
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
  may: { seasoning: 2 drops saline solution }
frozen aperitivo:
  style: frozen
  method: blended
  glass: wine glass
  noun: Slush
  needs:
    base: 1 1/2 oz gin
    aperitivo: 3/4 oz campari
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
  may: { seasoning: 2 drops saline solution }

# Cream and coffee
alexander:
  style: cream
  method: shaken
  glass: coupe
  noun: Alexander
  needs:
    base: 1 1/2 oz cognac
    liqueur: 1/2 oz apricot liqueur
    syrup: 1/4 oz simple syrup
    cream: 1 oz heavy cream
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry alexander:
  style: cream
  method: shaken
  glass: coupe
  noun: Alexander
  needs:
    base: 1 1/2 oz cognac
    dry wine: 1/2 oz fino sherry
    liqueur: 1/4 oz apricot liqueur
    syrup: 1/2 oz simple syrup
    cream: 3/4 oz heavy cream
  may: { seasoning: 2 drops saline solution }
milk punch:
  style: cream
  method: shaken
  glass: rocks glass
  ice: fresh ice
  noun: Milk Punch
  needs:
    base: 1 1/2 oz bourbon
    amaro: 1/2 oz averna
    syrup: 1/2 oz simple syrup
    cream: 1 1/2 oz half-and-half
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
flip:
  style: cream
  method: shaken
  glass: Nick and Nora glass
  noun: Flip
  needs:
    base: 1 1/4 oz cognac
    dry wine: 1 oz fino sherry
    syrup: 1/2 oz simple syrup
    cream: 1 egg
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
accented flip:
  style: cream
  method: shaken
  glass: Nick and Nora glass
  noun: Flip
  needs:
    base: 1 1/2 oz cognac
    liqueur: 1/2 oz apricot liqueur
    syrup: 1/4 oz simple syrup
    cream: 1 egg
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
cream espresso:
  style: cream
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Espresso Cocktail
  needs:
    base: 1 1/2 oz aged rum
    liqueur: 1/2 oz apricot liqueur
    coffee: 1 oz espresso
    syrup: 1/4 oz simple syrup
    cream: 3/4 oz heavy cream
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
amaro flip:
  style: cream
  method: shaken
  glass: Nick and Nora glass
  noun: Flip
  needs:
    base: 1 1/2 oz cognac
    amaro: 3/4 oz averna
    syrup: 1/4 oz simple syrup
    cream: 1 egg
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
espresso cocktail:
  style: after-dinner
  method: shaken
  glass: coupe
  noun: Espresso Cocktail
  needs:
    base: 1 1/2 oz aged rum
    liqueur: 1/2 oz apricot liqueur
    coffee: 1 oz espresso
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
amaro espresso:
  style: after-dinner
  method: shaken
  glass: coupe
  noun: Espresso Cocktail
  needs:
    base: 1 1/2 oz aged rum
    amaro: 1/2 oz averna
    coffee: 1 oz espresso
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry espresso:
  style: after-dinner
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Espresso Cocktail
  needs:
    base: 1 1/2 oz aged rum
    dry wine: 1/2 oz fino sherry
    coffee: 1 oz espresso
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Savory
mary:
  style: savory
  method: built
  glass: Collins glass
  ice: fresh ice
  noun: Mary
  needs:
    base: 1 1/2 oz vodka
    dry wine: 3/4 oz fino sherry
    savory juice: 3 1/2 oz tomato juice
    citrus: 1/2 oz lemon juice
    seasoning: 2 drops saline solution
  may: { bitters: 2 dashes orange bitters }
savory martini:
  style: savory
  method: stirred
  glass: coupe
  noun: Martini
  needs:
    base: 1 1/2 oz gin
    dry wine: 1/2 oz fino sherry
    savory juice: 1 1/2 oz tomato water
    cordial: 1/2 oz lemon cordial
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Hot
toddy:
  style: hot
  method: none
  glass: mug
  noun: Toddy
  needs:
    base: 1 1/2 oz bourbon
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    hot: 4 oz hot water
  may: { bitters: 2 dashes orange bitters }
sherry toddy:
  style: hot
  method: none
  glass: mug
  noun: Toddy
  needs:
    base: 1 1/2 oz bourbon
    dry wine: 3/4 oz fino sherry
    citrus: 1/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    hot: 3 1/2 oz hot water
  may: { bitters: 2 dashes orange bitters }
amaro toddy:
  style: hot
  method: none
  glass: mug
  noun: Toddy
  needs:
    base: 1 1/4 oz bourbon
    amaro: 1/2 oz averna
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    hot: 4 oz hot water
  may: { bitters: 2 dashes orange bitters }
hot coffee:
  style: hot
  method: none
  glass: stemmed mug
  noun: Coffee
  needs:
    base: 1 1/4 oz irish whiskey
    amaro: 1/2 oz averna
    syrup: 1/2 oz simple syrup
    cream: 1 oz heavy cream
    hot: 3 1/2 oz hot coffee
  may: { seasoning: 2 drops saline solution }
hot cocoa:
  style: hot
  method: none
  glass: mug
  noun: Cocoa
  needs:
    base: 1 1/4 oz aged rum
    liqueur: 1/4 oz apricot liqueur
    hot: 5 oz hot chocolate
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Alcohol-free
tea sour:
  style: alcohol-free
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    zero base: 2 1/2 oz green tea
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    foam: 1 egg white
  may: { seasoning: 2 drops saline solution }
orchard sour:
  style: alcohol-free
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    zero base: 2 oz green tea
    juice: 1 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
shrub soda:
  style: alcohol-free
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Soda
  needs:
    zero base: 2 oz green tea
    cordial: 3/4 oz raspberry shrub
    soda: 2 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
garden highball:
  style: alcohol-free
  method: built
  glass: Collins glass
  ice: fresh ice
  noun: Highball
  needs:
    zero base: 1 1/2 oz green tea
    juice: 1 1/2 oz pineapple juice
    cordial: 3/4 oz lemon cordial
    soda: 2 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
soft collins:
  style: alcohol-free
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    zero base: 2 oz green tea
    juice: 1 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
soft tonic:
  style: alcohol-free
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Tonic
  needs:
    zero base: 2 oz green tea
    soda: 4 oz tonic water
  may: { seasoning: 2 drops saline solution }
bitter spritz:
  style: alcohol-free
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Spritz
  needs:
    zero base: 1 1/2 oz green tea
    aperitivo: 1 1/2 oz alcohol-free aperitif
    cordial: 1/2 oz lemon cordial
    soda: 2 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
soft negroni:
  style: alcohol-free
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Aperitivo
  needs:
    zero base: 1 1/2 oz green tea
    aperitivo: 1 1/2 oz alcohol-free aperitif
    cordial: 1/4 oz lemon cordial
  may: { seasoning: 2 drops saline solution }
stirred verjus:
  style: alcohol-free
  method: stirred
  glass: Nick and Nora glass
  noun: Aperitif
  needs:
    zero base: 2 1/2 oz green tea
    juice: 1 oz verjus
    syrup: 1/4 oz simple syrup
    seasoning: 2 drops saline solution
soft sparkler:
  style: alcohol-free
  method: stirred
  glass: flute
  noun: Sparkler
  needs:
    zero base: 1 1/2 oz green tea
    juice: 3/4 oz verjus
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
soft fizz:
  style: alcohol-free
  method: shaken
  glass: highball glass
  noun: Fizz
  needs:
    zero base: 2 oz green tea
    citrus: 3/4 oz lemon juice
    syrup: 3/4 oz simple syrup
    foam: 1 egg white
    soda: 1 1/2 oz soda water
  may: { seasoning: 2 drops saline solution }
soft colada:
  style: alcohol-free
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Colada
  needs:
    zero base: 1 1/2 oz green tea
    juice: 2 oz pineapple juice
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    cream: 1 oz coconut milk
  may: { seasoning: 2 drops saline solution }
coffee tonic:
  style: alcohol-free
  method: built
  glass: highball glass
  ice: fresh ice
  noun: Tonic
  needs:
    coffee: 1 1/2 oz espresso
    juice: 3/4 oz orange juice
    syrup: 1/4 oz simple syrup
    soda: 3 1/2 oz tonic water
  may: { seasoning: 2 drops saline solution }
soft toddy:
  style: alcohol-free
  method: none
  glass: mug
  noun: Toddy
  needs:
    juice: 2 oz apple cider
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    hot: 4 oz hot water
  may: { seasoning: 2 drops saline solution }
soft bitter sour:
  style: alcohol-free
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    zero base: 1 1/2 oz green tea
    aperitivo: 1 oz alcohol-free aperitif
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    foam: 1 egg white
  may: { seasoning: 2 drops saline solution }
bitter cooler:
  style: alcohol-free
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Cooler
  needs:
    zero base: 1 oz green tea
    aperitivo: 1 oz alcohol-free aperitif
    juice: 1 1/2 oz pineapple juice
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
  may: { seasoning: 2 drops saline solution }
bitter fizz:
  style: alcohol-free
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Cooler
  needs:
    aperitivo: 1 1/2 oz alcohol-free aperitif
    juice: 1 1/2 oz pineapple juice
    citrus: 1/2 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { seasoning: 2 drops saline solution }
soft buck:
  style: alcohol-free
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Buck
  needs:
    zero base: 1 1/2 oz green tea
    juice: 1 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
    soda: 2 1/2 oz ginger beer
  may: { seasoning: 2 drops saline solution }
soft smash:
  style: alcohol-free
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Smash
  needs:
    muddled: 8 mint leaves
    zero base: 1 1/2 oz green tea
    juice: 1 1/2 oz pineapple juice
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 1 1/2 oz tonic water
  may: { seasoning: 2 drops saline solution }
soft espresso:
  style: alcohol-free
  method: shaken
  glass: coupe
  noun: Shakerato
  needs:
    zero base: 1 oz green tea
    coffee: 1 1/2 oz espresso
    syrup: 1/2 oz simple syrup
    cream: 3/4 oz coconut milk
  may: { seasoning: 2 drops saline solution }
soft old fashioned:
  style: alcohol-free
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    zero base: 2 oz green tea
    aperitivo: 3/4 oz alcohol-free aperitif
    juice: 1/2 oz verjus
    syrup: 1/4 oz simple syrup
  may: { seasoning: 2 drops saline solution }
soft mary:
  style: alcohol-free
  method: built
  glass: Collins glass
  ice: fresh ice
  noun: Mary
  needs:
    zero base: 1 1/2 oz green tea
    savory juice: 3 1/2 oz tomato juice
    citrus: 1/4 oz lemon juice
    cordial: 1/2 oz lemon cordial
    seasoning: 2 drops saline solution

# Without alcohol, from what any bar has.
juice buck:
  { style: alcohol-free, method: built, glass: highball glass, ice: fresh ice, noun: Buck,
    needs: { juice: 2 oz apple juice, citrus: 3/4 oz lime juice, soda: 3 1/2 oz ginger beer } }
juice collins without gin:
  { style: alcohol-free, method: shaken, glass: Collins glass, ice: fresh ice, noun: Cooler,
    needs: { juice: 2 oz grapefruit juice, citrus: 3/4 oz lemon juice, syrup: 3/4 oz honey syrup, soda: 2 1/2 oz soda water } }
sparkling lemonade:
  { style: alcohol-free, method: built, glass: highball glass, ice: fresh ice, noun: Fizz,
    needs: { citrus: 1 oz lemon juice, syrup: 1 oz ginger syrup, soda: 4 1/2 oz soda water } }

# Shapes in which a liqueur, a wine, an amaro or a strong spirit leads
liqueur sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 3/4 oz gin
    liqueur: 1/2 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur-led sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 oz rye whiskey
    liqueur: 1 oz apricot liqueur
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur-led fizz:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Fizz
  needs:
    base: 1 oz gin
    liqueur: 1 1/4 oz sloe gin
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur punch:
  style: tropical
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Punch
  needs:
    base: 1 1/2 oz aged rum
    liqueur: 1/2 oz apricot liqueur
    juice: 1 1/4 oz pineapple juice
    citrus: 3/4 oz lime juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur buck:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Buck
  needs:
    base: 1 1/2 oz blanco tequila
    liqueur: 1/2 oz crème de cassis
    citrus: 3/4 oz lime juice
    soda: 3 oz ginger beer
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur negroni:
  style: bittersweet
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Negroni
  needs:
    base: 1 1/4 oz gin
    dry wine: 3/4 oz fino sherry
    aperitivo: 3/4 oz campari
    liqueur: 3/4 oz sloe gin
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
grapefruit daisy:
  style: sour
  method: shaken
  glass: coupe
  noun: Daisy
  needs:
    base: 1 3/4 oz white rum
    liqueur: 1/2 oz maraschino liqueur
    juice: 3/4 oz grapefruit juice
    citrus: 1/2 oz lime juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
strong daisy:
  style: sour
  method: shaken
  glass: rocks glass
  ice: crushed ice
  noun: Daisy
  needs:
    base: 1 oz overproof rum
    dry wine: 1 oz amontillado sherry
    liqueur: 1/2 oz banana liqueur
    citrus: 3/4 oz lime juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
strong cooler:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Cooler
  needs:
    base: 1 1/4 oz overproof rum
    liqueur: 3/4 oz falernum
    juice: 1 1/2 oz grapefruit juice
    citrus: 1/2 oz lime juice
    soda: 2 oz tonic water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
garden sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    muddled: 8 mint leaves
    base: 2 oz gin
    citrus: 3/4 oz lime juice
    syrup: 3/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
garden punch:
  style: tropical
  method: shaken
  glass: rocks glass
  ice: fresh ice
  noun: Smash
  needs:
    muddled: 8 mint leaves
    base: 2 oz gin
    juice: 1 1/2 oz watermelon juice
    citrus: 3/4 oz lime juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
smoky sour:
  style: tropical
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 1/4 oz islay scotch
    dry wine: 3/4 oz amontillado sherry
    juice: 1 oz pineapple juice
    citrus: 1/2 oz lime juice
    syrup: 1/2 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
reviver:
  style: sour
  method: shaken
  glass: coupe
  noun: Reviver
  needs:
    base: 1 oz gin
    sweet wine: 1 oz Lillet Blanc
    liqueur: 3/4 oz curaçao
    citrus: 3/4 oz lemon juice
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine-led sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 oz gin
    sweet wine: 1 1/2 oz blanc vermouth
    citrus: 3/4 oz lemon juice
    syrup: 1/3 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine-led collins:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: fresh ice
  noun: Collins
  needs:
    base: 3/4 oz gin
    sweet wine: 2 oz Lillet Blanc
    citrus: 3/4 oz lemon juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
amaro-led sour:
  style: sour
  method: shaken
  glass: rocks glass
  ice: one large ice cube
  noun: Sour
  needs:
    base: 1 oz rye whiskey
    amaro: 1 1/4 oz Cynar
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
aperitivo-led sour:
  style: sour
  method: shaken
  glass: coupe
  noun: Sour
  needs:
    base: 1 1/4 oz gin
    aperitivo: 1 oz Aperol
    citrus: 3/4 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine cobbler:
  style: sour
  method: shaken
  glass: wine glass
  ice: crushed ice
  noun: Cobbler
  needs:
    base: 3/4 oz cognac
    dry wine: 2 1/2 oz red wine
    liqueur: 1/2 oz crème de cassis
    citrus: 1/2 oz lemon juice
    syrup: 1/4 oz simple syrup
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine gimlet:
  style: sour
  method: shaken
  glass: Nick and Nora glass
  noun: Gimlet
  needs:
    base: 1 oz gin
    dry wine: 1 1/2 oz sake
    cordial: 3/4 oz lemon cordial
    citrus: 1/2 oz lime juice
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine highball:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Cooler
  needs:
    dry wine: 3 oz red wine
    amaro: 3/4 oz Cynar
    citrus: 1/4 oz lemon juice
    soda: 2 1/2 oz cola
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine martini:
  style: stirred
  method: stirred
  glass: Nick and Nora glass
  noun: Martini
  needs:
    base: 1 1/4 oz gin
    dry wine: 1 1/2 oz sake
    sweet wine: 1/2 oz blanc vermouth
    liqueur: 1/4 oz pear liqueur
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
wine flip:
  style: cream
  method: shaken
  glass: Nick and Nora glass
  noun: Flip
  needs:
    base: 1 oz cognac
    sweet wine: 1 1/2 oz tawny port
    syrup: 1/4 oz simple syrup
    cream: 1 egg
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sherry and amaro cocktail:
  style: bittersweet
  method: stirred
  glass: Nick and Nora glass
  noun: Manhattan
  needs:
    base: 1 1/2 oz rye whiskey
    dry wine: 3/4 oz amontillado sherry
    amaro: 3/4 oz averna
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
sweet sherry old fashioned:
  style: stirred
  method: stirred
  glass: rocks glass
  ice: one large ice cube
  noun: Old Fashioned
  needs:
    base: 1 3/4 oz scotch
    dry wine: 1/2 oz oloroso sherry
    sweet wine: 1/2 oz Pedro Ximénez sherry
    bitters: 2 dashes orange bitters
  may: { seasoning: 2 drops saline solution }
sweet sherry espresso:
  style: after-dinner
  method: shaken
  glass: coupe
  noun: Espresso Cocktail
  needs:
    base: 1 1/4 oz cognac
    sweet wine: 3/4 oz Pedro Ximénez sherry
    amaro: 1/4 oz averna
    coffee: 1 oz espresso
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
fernet espresso:
  style: after-dinner
  method: shaken
  glass: coupe
  noun: Espresso Cocktail
  needs:
    base: 1 oz aged rum
    amaro: 1/2 oz Fernet-Branca
    liqueur: 3/4 oz crème de cacao
    coffee: 1 oz espresso
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
absinthe cooler:
  style: tall sour
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Cooler
  needs:
    muddled: 4 slices cucumber
    base: 3/4 oz absinthe
    sweet wine: 1 1/4 oz blanc vermouth
    citrus: 3/4 oz lime juice
    syrup: 1/2 oz simple syrup
    soda: 2 oz soda water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
absinthe colada:
  style: tropical
  method: shaken
  glass: Collins glass
  ice: crushed ice
  noun: Colada
  needs:
    base: 3/4 oz absinthe
    dry wine: 1 oz fino sherry
    juice: 2 oz pineapple juice
    citrus: 1/2 oz lime juice
    syrup: 3/4 oz cream of coconut
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur espresso:
  style: after-dinner
  method: shaken
  glass: coupe
  noun: Espresso Cocktail
  needs:
    base: 1 1/4 oz cognac
    dry wine: 1/2 oz oloroso sherry
    liqueur: 3/4 oz amaretto
    coffee: 1 oz espresso
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
liqueur royale:
  style: sparkling
  method: shaken
  glass: flute
  noun: Royale
  needs:
    base: 3/4 oz gin
    liqueur: 1/2 oz crème de violette
    citrus: 1/2 oz lemon juice
    syrup: 1/4 oz simple syrup
    sparkling: 2 1/2 oz prosecco
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }
fortified tonic:
  style: spritz
  method: built
  glass: wine glass
  ice: fresh ice
  noun: Tonic
  needs:
    sweet wine: 2 oz tawny port
    amaro: 1/2 oz Amaro Montenegro
    citrus: 1/4 oz lemon juice
    soda: 3 oz tonic water
  may: { bitters: 2 dashes orange bitters, seasoning: 2 drops saline solution }

# Tropical, and low in alcohol
sherry tiki:
  { style: tropical, method: shaken, glass: Collins glass, ice: crushed ice, noun: Cobbler, may: { bitters: 2 dashes Angostura bitters },
    needs: { dry wine: 2 oz amontillado sherry, liqueur: 1/4 oz falernum, juice: 1 1/2 oz pineapple juice, citrus: 1/2 oz lime juice, syrup: 1/2 oz simple syrup } }
bitter sherry tiki:
  { style: tropical, method: shaken, glass: Collins glass, ice: crushed ice, noun: Cobbler,
    needs: { dry wine: 1 1/2 oz fino sherry, aperitivo: 3/4 oz Aperol, juice: 1 1/2 oz pineapple juice, citrus: 1/2 oz lime juice, syrup: 1/2 oz simple syrup } }

# A spirit drink made light
reverse highball:
  { style: spritz, method: built, glass: highball glass, ice: fresh ice, noun: Highball,
    needs: { base: 1/2 oz rye whiskey, sweet wine: 1 1/2 oz sweet vermouth, bitters: 2 dashes Angostura bitters, soda: 2 1/2 oz soda water } }
light highball:
  { style: low-alcohol, method: built, glass: highball glass, ice: fresh ice, noun: Highball, may: { bitters: 2 dashes orange bitters },
    needs: { base: 1 oz gin, cordial: 3/4 oz lime cordial, soda: 3 1/2 oz soda water } }
