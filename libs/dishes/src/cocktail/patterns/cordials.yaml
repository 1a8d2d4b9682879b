# Cordials and shrubs are sweet and sour at once.
green cordial:
  minutes: 10
  makes: 1 cup
  lines: [7 tablespoons sugar, 7 tablespoons lime juice, 1/4 cup water]
  steps:
    - Blend {added} with {lines} for 1 minute, until the sugar dissolves.
    - Strain finely. It keeps for 3 days in the fridge.
  variants:
    snap pea-lime cordial: [1 cup chopped sugar snap peas]
    snap pea-mint lime cordial: [1 cup chopped sugar snap peas, 10 mint leaves]
    celery-lime cordial: ['2 stalks celery, chopped']
    cucumber-dill lime cordial: ['1/2 cup chopped cucumber', 4 sprigs dill]
    shiso-lime cordial: [15 shiso leaves]
    makrut lime cordial: ['6 makrut lime leaves, torn']
    curry leaf-lime cordial: [20 curry leaves]
    coconut-lime cordial: { added: [2 strips lime peel], lines: [1/2 cup sugar, 1/2 cup lime juice, 1/4 cup coconut water] }
    tomatillo-lime cordial: ['2 tomatillos, husked and chopped']
    kiwi-lime cordial: ['1 kiwi, peeled']
    melon cordial: [1/2 cup chopped cantaloupe]
    honeydew-lime cordial: [1/2 cup chopped honeydew]

lemon cordial:
  minutes: 10
  makes: 1 cup
  lines: [7 tablespoons sugar, 6 tablespoons lemon juice, 1/4 cup water]
  steps:
    - Blend {added} with {lines} for 1 minute, until the sugar dissolves.
    - Strain finely. It keeps for 3 days in the fridge.
  variants:
    fennel-lemon cordial: [1 cup chopped fennel bulb]
    tomato-lemon cordial: [3/4 cup cherry tomatoes]
    salted cantaloupe cordial: [3/4 cup chopped cantaloupe, 1/4 teaspoon salt]
    sorrel-green apple cordial: ['1/2 Granny Smith apple, chopped', 6 sorrel leaves]
    celery-green apple cordial: ['1/2 Granny Smith apple, chopped', '1 stalk celery, chopped']
    preserved lemon cordial: { added: ['1 tablespoon preserved lemon, chopped'], lines: &thinned [7 tablespoons sugar, 6 tablespoons lemon juice, 6 tablespoons water] }
    verbena-lemon cordial: { added: [20 lemon verbena leaves], lines: *thinned }
    tarragon-green grape cordial: [3/4 cup green grapes, 3 sprigs tarragon]
    yuzu cordial: { added: [3 strips lemon peel], lines: [1/2 cup sugar, 6 tablespoons yuzu juice, 1/3 cup water] }

fruit cordial:
  minutes: 25
  makes: 1 cup
  lines: [7 tablespoons sugar, 1/3 cup water, 1/4 cup lemon juice]
  steps:
    - Simmer {added} with the sugar and water for 6 minutes, crushing the fruit as it softens.
    - Strain into a metal bowl, stand it in ice water until cold, and stir in the lemon juice. It keeps for a week in the fridge.
  variants:
    strawberry cordial: [3/4 cup sliced strawberries]
    pineapple cordial: [3/4 cup chopped pineapple]
    salted rhubarb cordial: [1/2 cup chopped rhubarb, 1/4 teaspoon salt]
    hibiscus-raspberry cordial: [1/2 cup raspberries, 1 tablespoon dried hibiscus]
    bay leaf-blackcurrant cordial: [1/4 cup black currants, 3 bay leaves]
    sage-pineapple cordial: [3/4 cup chopped pineapple, 6 sage leaves]
    gooseberry-elderflower cordial: { added: [2/3 cup gooseberries, 1 tablespoon dried elderflower], lines: [9 tablespoons sugar, 1/3 cup water, 2 tablespoons lemon juice] }
    lingonberry cordial: [1/3 cup lingonberries]
    spiced quince cordial: [3/4 cup grated quince, 1 star anise]
    thyme-pear cordial: [3/4 cup grated pear, 4 sprigs thyme]

scented fruit cordial:
  minutes: 25
  makes: 1 cup
  steps:
    - Simmer the fruit with the sugar and water for 6 minutes, crushing it as it softens. Add {added}, and steep off the heat for 4 minutes.
    - Strain into a metal bowl, stand it in ice water until cold, and stir in the lemon juice. It keeps for a week in the fridge.
  variants:
    chamomile-strawberry cordial:
      lines: [7 tablespoons sugar, 1/3 cup water, 1/4 cup lemon juice, 3/4 cup sliced strawberries]
      added: [1 tablespoon dried chamomile]
    jasmine-peach cordial:
      lines: [7 tablespoons sugar, 1/3 cup water, 1/4 cup lemon juice, 3/4 cup sliced peaches]
      added: [2 teaspoons jasmine tea leaves]

grapefruit cordial:
  minutes: 15
  makes: 1 cup
  lines: [7 tablespoons sugar, 4 strips grapefruit peel, 1/2 cup grapefruit juice, 1/4 cup lime juice]
  steps:
    - Pound {added} with the sugar and grapefruit peel until fragrant, and leave for 10 minutes.
    - Stir in the grapefruit juice and lime juice until the sugar dissolves, and strain. It keeps for a week in the fridge.
  variants:
    grapefruit cordial:
      steps:
        - Pound the sugar with the grapefruit peel until fragrant, and leave for 10 minutes.
        - Stir in the grapefruit juice and lime juice until the sugar dissolves, and strain. It keeps for a week in the fridge.
    pink peppercorn-grapefruit cordial: [2 teaspoons pink peppercorns]
    rosemary-grapefruit cordial: [2 sprigs rosemary]
    salted grapefruit cordial: [1/4 teaspoon salt]

shrub:
  minutes: 25
  makes: 1 cup
  lines: [1/2 cup sugar, 1/4 cup water, 1/3 cup apple cider vinegar]
  steps:
    - Simmer {added} with the sugar and water for 6 minutes, crushing everything as it softens.
    - Off the heat, stir in the vinegar. Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for 2 weeks in the fridge.
  variants:
    peach shrub: [3/4 cup sliced peaches]
    strawberry shrub: [3/4 cup sliced strawberries]
    pineapple shrub: [3/4 cup chopped pineapple]
    tomato-strawberry shrub: [1/2 cup sliced strawberries, 1/2 cup cherry tomatoes]
    thyme-blackberry shrub: [3/4 cup blackberries, 4 sprigs thyme]
    black pepper-cherry shrub: [3/4 cup pitted cherries, '1 teaspoon black peppercorns, cracked']
    ginger-peach shrub: [3/4 cup sliced peaches, '1 tablespoon ginger, sliced']
    turmeric-pineapple shrub: [3/4 cup chopped pineapple, '2 teaspoons fresh turmeric, grated']
    red pepper shrub: [1 cup chopped red bell pepper]
