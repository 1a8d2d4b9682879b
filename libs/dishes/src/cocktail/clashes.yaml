# What doesn't go together, unless a palette lists both. A food stands for its kinds too, but for those after "not".

# A recipe takes one food of each family.
families:
  - [orange liqueur]
  - [anise spirit, anise liqueur, galliano]
  - [mint, mint syrup, creme de menthe, branca menta]
  - [ginger, ginger syrup, ginger liqueur, ginger beer, ginger ale, ginger juice, honey-ginger syrup]
  - [elderflower liqueur, elderflower cordial, elderflower soda]
  - [orgeat, amaretto, creme de noyaux]
  - [chartreuse, genepy]
  - [sweet vermouth, dubonnet, byrrh, barolo chinato]

# Pairs that a cook would refuse, however the counts fall.
refused:
  - these: [coffee, hot chocolate, cream liqueur, advocaat]
    those: [juice, cocktail mix, shrub, cordial, vermouth, gin]
  - these: [coffee, coffee liqueur, coffee syrup, chocolate syrup, chocolate liqueur, hot chocolate, caramel syrup, butterscotch liqueur, cream liqueur, advocaat, not creme de cacao]
    those: [cucumber, celery, basil, cilantro, chile pepper, celery bitters, brine, olive, dry vermouth]
  - these: [sparkling wine, sparkling sake]
    those: [red wine, soft drink, beer, hard cider, hard seltzer, alcopop, not soda water, not tonic water, not bitter lemon]
  - these: [cream, milk, plant milk, ice cream]
    those: [herb, herb syrup, vegetable, floral liqueur, citrus vodka, not mint, not mint syrup]
  - these: [tonic water]
    those: [whiskey]
  - these: [beer]
    those: [liqueur, vermouth, not amaro, not bitter aperitif, not ginger liqueur, not orange liqueur]
  - these: [hot water]
    those: [cream, milk, plant milk, ice cream]
  - these: [coffee, hot chocolate, hot water]
    those: [egg, ice cream, yogurt]
  - these: [brine, olive]
    those: [liqueur, syrup, sweet vermouth, whiskey, rum, brandy]
  - these: [tomato juice, bloody mary mix, clam-tomato juice]
    those: [whiskey, rum, brandy]
