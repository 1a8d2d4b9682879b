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
  of: [5 oz ground chicken as ground chicken, 5 oz ground beef as beef, 5 oz ground pork as pork]
  minutes: 15
  lines: [1 tsp grated ginger, '1 scallion, minced', 1 tsp soy sauce, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'lemongrass-chile {} patty':
  of: [5 oz ground pork as pork, 5 oz ground chicken as ground chicken, 5 oz ground turkey as turkey]
  minutes: 15
  lines: [1 tbsp minced lemongrass, '1/2 thai chile, minced', 1 tsp fish sauce, 1 tsp sugar, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'fennel-chile {} patty':
  of: [5 oz ground pork as pork, 5 oz ground turkey as turkey]
  minutes: 15
  lines: ['1 tsp fennel seeds, crushed', 1/4 tsp red pepper flakes, '1 small clove garlic, grated', 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'sage-maple {} patty':
  of: [5 oz ground turkey as turkey, 5 oz ground pork as pork]
  minutes: 15
  lines: ['1 tsp sage, chopped', 1 tsp maple syrup, 1/4 tsp black pepper, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'green chile {} patty':
  of: [5 oz ground turkey as turkey, 5 oz ground pork as pork]
  minutes: 15
  lines: ['1/2 serrano, minced', '1 tbsp cilantro, chopped', 1/2 tsp cumin, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'allspice {} patty':
  of: [5 oz ground pork as pork, 5 oz ground beef as beef, 5 oz ground turkey as turkey]
  minutes: 15
  lines: [1/4 tsp allspice, 1 tbsp grated onion, 1 tbsp bread crumbs, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'oregano-mint {} patty':
  of: [5 oz ground lamb as lamb, 5 oz ground turkey as turkey]
  minutes: 15
  lines: [1 tsp dried oregano, '1 tbsp mint, chopped', '1 small clove garlic, grated', 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'masala {} patty':
  of: [5 oz ground lamb as lamb, 5 oz ground chicken as ground chicken]
  minutes: 15
  lines: [1 tsp garam masala, 1 tsp grated ginger, '1/2 serrano, minced', 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

'smashed {} patty':
  of: [5 oz ground beef as beef, 5 oz ground turkey as turkey, 5 oz ground lamb as lamb, 5 oz ground pork as pork]
  minutes: 15
  lines: [1 pinch black pepper, 1/4 tsp salt]
  steps: ['Season {} with {lines}.', '{smash}']
  flavor: { aromas: [toasty] }
