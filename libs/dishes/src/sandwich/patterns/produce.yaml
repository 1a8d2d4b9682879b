mint-marinated {}:
  of: [6 oz zucchini as zucchini, 6 oz eggplant as eggplant]
  minutes: 25
  lines: [1 tbsp red wine vinegar, '1 tbsp mint, chopped', '1 small clove garlic, grated', 2 tsp olive oil]
  steps: ['{ready}', '{sear}', 'Off the heat, toss with {lines}.', Leave for 10 minutes.]

crisp {} patty:
  of:
    - 5 oz zucchini as zucchini
    - 4 oz carrots as carrot
    - 4 oz cabbage as cabbage
    - 4 oz sweet potato as sweet potato
  minutes: 22
  portion: '1'
  lines: [1 egg, 3 tbsp flour, '1 scallion, sliced', 1/4 tsp salt, 2 tbsp vegetable oil]
  steps:
    - Shred {}, toss with the salt, leave for 5 minutes, and squeeze dry. Mix with the egg, flour and scallion.
    - Fry as one wide, thin cake in the oil over medium heat for 4 to 5 minutes a side, until crisp and set, 160°F (71°C).
  flavor: { aromas: [toasty], texture: crisp }

crisp corn patty:
  minutes: 18
  portion: '1'
  lines: [3/4 cup corn kernels, 1 egg, 3 tbsp flour, '1 scallion, sliced', 1/4 tsp salt, 2 tbsp vegetable oil]
  steps:
    - Mix the corn, egg, flour, scallion and salt.
    - Fry as one wide, thin cake in the oil over medium heat for 4 minutes a side, until crisp and set, 160°F (71°C).
  flavor: { aromas: [toasty], texture: crisp }

steakhouse {}:
  of: [1 large portobello as portobello, 6 oz cremini as mushrooms]
  minutes: 16
  lines: [2 tsp soy sauce, 1 tsp balsamic vinegar, '1 small clove garlic, grated', 1/2 tsp cracked black pepper]
  steps:
    - '{ready}'
    - '{sear}'
    - Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.
  flavor: { aromas: [toasty] }

sweet-sour braised {}:
  of:
    - 1 large red bell pepper as red bell pepper
    - 1 large green bell pepper as green bell pepper
    - 6 oz eggplant as eggplant
  minutes: 25
  lines: [1 tbsp olive oil, '1 shallot, sliced', 1 tbsp red wine vinegar, 1 tsp sugar, 1/4 tsp salt]
  steps:
    - Trim {}, cut into strips, and cook in the oil with the shallot and salt over medium heat, covered, for 15 minutes, until silky.
    - Add the vinegar and sugar, and simmer uncovered for 3 minutes, until glossy.
  flavor: { aromas: [caramel] }

honey-baked {}:
  of: [3 oz feta as feta]
  minutes: 18
  lines: [2 tsp honey, 1 tsp olive oil, 1 pinch red pepper flakes]
  steps:
    - Set {} in a small dish in one slab, and top with {lines}.
    - Bake at 425°F (220°C) for 12 minutes, until soft and browned at the edges.
  flavor: { aromas: [caramel] }

warm {}:
  of: [3 oz brie as brie]
  minutes: 10
  lines: [1/2 tsp thyme leaves]
  steps:
    - Slice {} thickly onto parchment, scatter with {lines}, and bake at 375°F (190°C) for 4 minutes, until it slumps.

sesame-smashed {}:
  of: [2 persian cucumbers as cucumber]
  minutes: 15
  lines: [1/4 tsp salt, 2 tsp rice vinegar, 1 tsp sesame oil, 1 tsp toasted sesame seeds]
  steps:
    - Crack {} with the flat of a knife, tear into pieces, toss with the salt, and drain for 10 minutes.
    - Pat dry, and toss with the vinegar, sesame oil and seeds.
  flavor: { sour: 2, texture: crisp }

seed-crusted {}:
  of: [1/2 avocado as avocado]
  minutes: 5
  lines: [2 tsp lemon juice, '1 tbsp roasted sunflower seeds, chopped', 1 tsp toasted sesame seeds, 1 pinch salt]
  steps: ['Cut {} into thick wedges, wet with the lemon juice, and press into the seeds and salt.']
  flavor: { aromas: [toasty] }

maple-roasted {}:
  of: [1/2 cup grapes as grapes, 1/2 cup blueberries as blueberries, 1/2 cup strawberries as strawberries]
  minutes: 18
  lines: [2 tsp maple syrup, 1 tsp lemon juice, 1 pinch salt]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']
  flavor: { aromas: [caramel] }

bruleed {}:
  of: [1 banana as banana, 1 peach as peaches, 3 oz pineapple as pineapple]
  minutes: 8
  lines: [2 tsp sugar, 1 pinch salt]
  steps:
    - '{ready}'
    - Lay cut side up on foil, sprinkle with {lines}, and broil close to the heat for 3 minutes, until the sugar is dark amber. Cool for 1 minute, to harden.
  flavor: { aromas: [caramel] }

scorched {}:
  of: [1 oz marshmallows as marshmallows]
  minutes: 3
  lines: [1 pinch salt]
  steps:
    - Set {} close together on foil, sprinkle with {lines}, and broil for 30 to 60 seconds, watching, until puffed and brown.
  flavor: { aromas: [caramel] }

parmesan crisps:
  minutes: 10
  portion: 2 tbsp
  lines: ['3 tbsp parmesan, grated']
  steps:
    - Spread the parmesan thinly in a nonstick skillet, and cook over medium heat for 3 minutes, until golden. Cool, and break up.
  flavor: { aromas: [toasty], texture: crisp }

crisp-smashed {}:
  of: [3/4 cup canned black beans as black beans]
  minutes: 12
  lines: [1/2 tsp cumin, '1 chipotle in adobo, minced', 1/4 tsp salt, 1 tbsp olive oil]
  steps:
    - '{pieces}'
    - Dry well, and crush with the cumin, chipotle and salt.
    - Press into the oil in a hot skillet, and fry for 3 to 4 minutes a side, until crusted.
  flavor: { aromas: [toasty] }

butter-seared {}:
  of: [5 oz radishes as radishes]
  minutes: 15
  lines: [2 tsp butter, 1 tsp lemon juice, 1 pinch salt]
  steps:
    - Trim and halve {}. Sear cut side down in the butter over medium heat for 8 minutes, until golden and just tender.
    - Toss with the lemon juice and salt.
  flavor: { aromas: [toasty] }
