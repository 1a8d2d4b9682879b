# A food takes the row of its nearest listed kind.

# Jobs that a food's role and composition would get wrong.
jobs:
  - { job: hot, foods: [hot water] }
  - job: seasoning
    foods: [ice, water, salt, saline solution, brine, black pepper, extract, vinegar, acid phosphate, matcha, ginger juice, hot sauce,
      worcestershire sauce, horseradish, celery salt, wasabi, soy sauce, paprika, ground chile, anise spirit, flower water, tincture,
      cocktail foamer]
  - { job: foam, foods: [egg white, aquafaba] }
  - { job: liqueur, foods: [cream liqueur, advocaat, sloe gin, damson gin, summer cup] }
  - { job: aperitivo, foods: [bitter aperitif, gentian liqueur] }
  - { job: coffee, foods: [espresso, cold brew coffee, instant coffee] }
  - { job: dry wine, foods: [sake] }
  - { job: sparkling, foods: [sparkling sake] }
  - { job: syrup, foods: [cream of coconut, jam] }
  - { job: cordial, foods: [shrub] }
  - { job: zero base, foods: [tea] }
  - { job: garnish, foods: [walnut, pecan, hazelnut, pistachio, macadamia, sesame seed, rhubarb] }

# For what is dashed or counted, where the vocabulary's portion won't do for a glass.
amounts:
  - { amount: 1 barspoon, foods: [water, vinegar, ginger juice] }
  - { amount: 1 cube, foods: [ice] }
  - { amount: 2 barspoon, foods: [brine, pickle brine] }
  - { amount: 2 dash, foods: [hot sauce, worcestershire sauce, soy sauce] }
  - { amount: 1/2 teaspoon, foods: [horseradish] }
  - { amount: 1/8 teaspoon, foods: [miso] }
  - { amount: 1 pinch, foods: [chocolate, coconut, sesame seed, hibiscus, matcha] }
  - { amount: '1', foods: [walnut, pecan, hazelnut, pistachio, macadamia] }
  - { amount: 1 ribbon, foods: [rhubarb] }
  - { amount: 2 tablespoon, foods: [whipped cream, whipped topping, winter squash] }
  - { amount: '2', foods: [olive] }
  - { amount: 1 sprig, foods: [elderflower, chamomile, dill] }
  - { amount: 1 leaf, foods: [pandan] }
  - { amount: 4 cube, foods: [melon, pineapple] }
  - { amount: 1 stalk, foods: [celery] }

# More than this swamps a drink.
most:
  - { ounces: 0.5, foods: [yuzu juice] }

# Measured by the teaspoon, and stirred until they dissolve.
spooned: [sugar, honey, molasses, jam, hot buttered rum batter]

# What is done to a fruit before it is muddled or blended. {} stands for it.
readying:
  - { foods: [passion fruit], step: 'Halve {}, and scoop out the pulp to use.' }
  - { foods: [kiwi, banana, mango, lychee], step: 'Peel {}, and chop the flesh.' }
  - { foods: [stone fruit], step: 'Pit and chop {}.' }
  - { foods: [strawberry], step: 'Hull and halve {}.' }

# How to mix what a bar makes in a minute, for one that neither buys it nor has its own recipe.
mixed:
  saline solution: dissolve 1 part salt in 4 parts water.
  hot chocolate: make it dark and rich, and keep it steaming.
  rich simple syrup: stir 2 parts sugar into 1 part hot water until clear, and cool.
  honey syrup: stir honey into an equal measure of hot water, and cool.
  rich honey syrup: stir 2 parts honey into 1 part hot water, and cool.

# These garnishes tell a guest that the drink has one of the foods that they are `of`.
promises:
  - { foods: [coffee bean], of: [coffee, coffee bean, ground coffee, coffee liqueur, coffee bitters] }
  - { foods: [chile pepper], of: [chile pepper, ground chile, hot sauce] }

# These go on the rim of a drink with citrus.
rims: [salt, chile-lime seasoning, sugar]

# These fruits garnish a drink that has none of them.
customary: [citrus, citrus peel, cherry, maraschino cherry, brandied cherry, olive, caper]

# For a bar that has none of a palette's garnishes: the first that it has and that suits the drink, which must have all the
# jobs in `needs`, none of those in `never`, and one of the foods that the garnish `echoes`.
spareGarnishes:
  - { line: 1 sprig mint, echoes: [mint] }
  - { line: 1 raspberry, echoes: [raspberry] }
  - { line: 3 coffee beans, echoes: [espresso] }
  - { line: 3 drops Angostura bitters, needs: [foam], echoes: [whiskey, brandy, rum, amaro] }
  - { line: 1 grapefruit twist, echoes: [grapefruit juice, grapefruit soda] }
  - { line: 1 lime wheel, echoes: [lime juice], never: [foam, sparkling, hot] }
  - { line: 1 lemon twist, never: [cream, coffee, hot] }
  - { line: 1 sprig mint, needs: [citrus, juice], echoes: [rum, cachaca], never: [foam, hot] }
  - { line: 1 orange twist, echoes: [orange juice, orange liqueur, bitter aperitif], never: [cream, foam, savory juice] }
  - { line: 1 orange twist, echoes: [whiskey, brandy, aged rum, sweet vermouth, amaro], never: [citrus, cordial, cream, coffee, savory juice] }
  - { line: 1 pinch nutmeg, echoes: [whiskey, brandy, rum, sherry, cream, egg], never: [citrus, cordial, soda, sparkling, savory juice, dry wine, aperitivo] }
  - { line: 1 pinch nutmeg, needs: [cream] }

# The same, for one that has none of those and can't buy them.
lastGarnishes:
  - { line: 3 drops Angostura bitters, needs: [foam] }
  - { line: 1 sprig mint, needs: [citrus, soda] }
  - { line: 1 orange twist, never: [citrus, cream, foam, savory juice] }
