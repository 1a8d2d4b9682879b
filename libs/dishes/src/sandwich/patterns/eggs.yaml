fritters:
  minutes: 20
  portion: "2"
  lines: [1 egg, 3 tbsp flour, 1/4 tsp salt, 2 tbsp vegetable oil]
  steps:
    - 'Squeeze any wet vegetables dry. Mix {added} with the egg, flour and salt.'
    - 'Fry as two flat cakes in the oil over medium heat for 4 minutes a side, to 160°F (71°C).'
  flavor: { texture: crisp }
  variants:
    sweetcorn pakoras: [3/4 cup corn kernels, 1 tsp garam masala, '1/2 serrano, minced']

folded omelet:
  minutes: 8
  portion: "1"
  lines: [2 eggs, 2 tsp vegetable oil, 1 pinch salt]
  steps:
    - 'Beat the eggs with the salt and {added}.'
    - 'Cook in the oil in a small skillet over medium heat for 3 to 4 minutes, until set, 160°F (71°C). Fold to fit the bread.'
  variants:
    masala omelet: ['1 tbsp red onion, minced', '1/2 serrano, minced', 1/4 tsp garam masala, '1 tbsp cilantro, chopped']
    persian herb omelet:
      - '1/4 cup parsley, chopped'
      - '2 tbsp dill, chopped'
      - '2 tbsp cilantro, chopped'
      - 1/4 tsp turmeric

dressed boiled eggs:
  minutes: 20
  portion: "2"
  lines: [2 eggs]
  steps:
    - 'Boil the eggs for 9 minutes, until the yolks are just set. Chill in cold water, peel and halve.'
    - 'Turn them in {added}, and leave for 5 minutes.'
  variants:
    curried eggs: [1 tsp curry powder, 2 tsp olive oil, 1 pinch salt]
