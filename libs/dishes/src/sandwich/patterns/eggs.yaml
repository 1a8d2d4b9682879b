folded omelet:
  minutes: 8
  portion: "1"
  lines: [2 eggs, 2 tsp vegetable oil, 1 pinch salt]
  steps:
    - 'Salt the eggs, and beat with {added}.'
    - 'Cook in the oil in a small skillet over medium heat for 3 to 4 minutes, until set at 160°F (71°C). Fold to fit the bread.'
  variants:
    chive omelet: ['2 tbsp chives, chopped']
    cotija omelet: [2 tbsp cotija, '1 tbsp cilantro, chopped']
    garlic chive omelet: ['3 tbsp garlic chives, chopped', 1 pinch white pepper]
    masala omelet: ['1 tbsp red onion, minced', '1/2 serrano, minced', 1/4 tsp garam masala, '1 tbsp cilantro, chopped']
    persian herb omelet:
      - '1/4 cup parsley, chopped'
      - '2 tbsp dill, chopped'
      - '2 tbsp cilantro, chopped'
      - 1/4 tsp turmeric
    tarragon omelet: ['1 tbsp tarragon, chopped', '1 tbsp chives, chopped']
    za'atar omelet: [2 tsp za'atar, '1 tbsp parsley, chopped']

dressed boiled eggs:
  minutes: 20
  portion: "2"
  lines: [2 eggs]
  steps:
    - 'Boil the eggs for 9 minutes, until the yolks are just set. Chill in cold water, and peel.'
    - 'Turn them in {added}, leave for 5 minutes, and slice thickly.'
  variants:
    curried eggs:
      added: [1 tsp curry powder, 2 tsp olive oil, 1 pinch salt]
      steps:
        - 'Boil the eggs for 9 minutes, until the yolks are just set. Chill in cold water, peel and chop coarsely.'
        - 'Warm {added} in a small pan for 1 minute, until fragrant. Cool, and fold through the eggs.'
    dukkah-rolled eggs: [1 tbsp dukkah, 1 tsp olive oil, 1 pinch salt]
    mustard-dressed eggs: [1 tsp dijon mustard, 1 tsp red wine vinegar, 2 tsp olive oil, 1 pinch salt]
    soy-marinated eggs: [1 tbsp soy sauce, 2 tsp mirin]

soft scramble:
  minutes: 6
  portion: "2"
  lines: [2 eggs, 2 tsp butter, 1 pinch salt]
  steps:
    - 'Salt the eggs, and beat with {added}.'
    - 'Scramble in the butter over low heat for 3 minutes, folding, until just set at 160°F (71°C).'
  variants:
    chive scrambled eggs: ['1 tbsp chives, chopped', 1 tbsp creme fraiche]
    feta scrambled eggs: ['2 tbsp feta, crumbled', '1 tbsp dill, chopped']
    miso scrambled eggs: [1 tsp white miso, '1 tbsp chives, chopped']
    pecorino scrambled eggs: ['2 tbsp pecorino, grated', 1/2 tsp black pepper]
    poblano scrambled eggs:
      added: [1/2 poblano]
      minutes: 16
      steps:
        - 'Char the poblano over a flame until black, then peel, seed and chop it.'
        - 'Salt the eggs, and beat with {added}.'
        - 'Scramble in the butter over low heat for 3 minutes, folding, until just set at 160°F (71°C).'
    scallion scrambled eggs: ['2 scallions, thinly sliced', 1/2 tsp sesame oil]
    cheddar scrambled eggs: ['3 tbsp cheddar, grated', '1 tbsp chives, chopped']

flavored fried eggs:
  minutes: 6
  portion: "2"
  lines: [2 eggs, 1 tbsp olive oil, 1 pinch salt]
  steps:
    - 'Fry the eggs in the oil over medium-high heat for 3 minutes, until lacy at the edges and set.'
    - 'Add {added}, baste for 20 seconds, and sprinkle with the salt.'
  variants:
    aleppo fried eggs: [1 tsp aleppo pepper]
    crispy fried eggs: [1 pinch black pepper]
    smoked paprika fried eggs: [1/2 tsp smoked paprika]
    soy-basted fried eggs: [1 tsp soy sauce, 1 tsp black vinegar]
    parmesan fried eggs: ['2 tbsp parmesan, grated', 1/2 tsp cracked black pepper]

spinach egg white omelet:
  minutes: 8
  portion: '1'
  lines: [4 egg whites, 1 oz baby spinach, 2 tsp olive oil, 1 pinch salt]
  steps:
    - Wilt the spinach in the oil over medium heat. Beat the egg whites with the salt, and pour them in.
    - Cook for about 3 minutes, until set right through, and fold to fit the bread.
