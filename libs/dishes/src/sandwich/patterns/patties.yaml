'harissa {} patty':
  of: [5 oz ground lamb as lamb, 5 oz ground turkey as turkey, 5 oz ground beef as beef]
  minutes: 15
  lines: [2 tsp harissa, 1/2 tsp cumin, '1 small clove garlic, grated', 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'baharat {} patty':
  of: [5 oz ground beef as beef, 5 oz ground lamb as lamb]
  minutes: 15
  lines: [1 tsp baharat, '1 tbsp parsley, chopped', 1 tbsp grated onion, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'ginger-scallion {} patty':
  of: [5 oz ground chicken as ground chicken, 5 oz ground beef as beef]
  minutes: 15
  lines: [1 tsp grated ginger, '1 scallion, minced', 1 tsp soy sauce, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'lemongrass-chile {} patty':
  of: [5 oz ground pork as pork, 5 oz ground chicken as ground chicken, 5 oz ground turkey as turkey]
  minutes: 15
  lines: [1 tbsp minced lemongrass, '1/2 thai chile, minced', 1 tsp fish sauce, 1 tsp sugar, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'masala {} patty':
  of: [5 oz ground lamb as lamb]
  minutes: 15
  lines: [1 tsp garam masala, 1 tsp grated ginger, '1/2 serrano, minced', 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']
