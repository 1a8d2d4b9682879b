onion-smashed {} patty:
  of: [5 oz ground beef as beef, 5 oz ground pork as pork, 5 oz ground turkey as turkey]
  minutes: 18
  lines: ['1/4 onion, shaved', 1 tsp yellow mustard, 1/4 tsp salt]
  steps: ['Lightly mix the salt and mustard into {}. Have the onion ready to press into the patty as it goes into the pan.', '{patty}']
  flavor: { aromas: [caramel] }

jack-crusted {} patty:
  of: [5 oz ground beef as beef, 5 oz ground pork as pork, 5 oz ground turkey as turkey]
  minutes: 18
  lines: ['1 oz pepper jack, grated', 1/4 tsp cumin, 1/4 tsp salt]
  steps:
    - Lightly mix the cumin and salt into {}.
    - '{patty}'
    - Scatter the cheese in the pan, set the patty on it, and fry for 1 minute, until lacy and crisp.
  flavor: { aromas: [toasty] }

black pepper {} patty:
  of: [5 oz ground beef as beef, 5 oz ground lamb as lamb]
  minutes: 15
  lines: [1 tsp cracked black pepper, 1 tsp worcestershire sauce, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

pistachio {} patty:
  of: [5 oz ground lamb as lamb, 5 oz ground beef as beef, 5 oz ground chicken as ground chicken]
  minutes: 15
  lines: ['1 tbsp pistachios, chopped', 1 tsp baharat, 1 tbsp grated onion, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

zucchini-herb {} patty:
  of: [5 oz ground lamb as lamb, 5 oz ground turkey as turkey, 5 oz ground chicken as ground chicken]
  minutes: 18
  lines: ['1/4 cup zucchini, grated and squeezed dry', '1 tbsp dill, chopped', 1/2 tsp cumin, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

apple-sage {} patty:
  of: [5 oz ground pork as pork, 5 oz ground turkey as turkey, 5 oz ground chicken as ground chicken]
  minutes: 16
  lines: ['1/4 apple, grated and squeezed dry', '1 tsp sage, chopped', 1/4 tsp black pepper, 1/4 tsp salt]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

cabbage-ginger {} patty:
  of: [5 oz ground pork as pork, 5 oz ground turkey as turkey, 5 oz ground chicken as ground chicken]
  minutes: 16
  lines: ['1/4 cup napa cabbage, minced', 1 tsp grated ginger, 2 tsp soy sauce, 1/2 tsp sesame oil]
  steps: ['Lightly mix {lines} into {}.', '{patty}']

teriyaki {} patty:
  of: [5 oz ground pork as pork, 5 oz ground turkey as turkey, 5 oz ground chicken as ground chicken]
  minutes: 18
  lines: [1 tsp grated ginger, '1 scallion, minced', 1 tbsp panko, 1 1/2 tbsp teriyaki sauce]
  steps:
    - Lightly mix the ginger, scallion and panko into {}.
    - '{patty}'
    - Add the teriyaki sauce, and turn the patty in it until lacquered.
  flavor: { aromas: [caramel] }

buffalo {} patty:
  of: [5 oz ground turkey as turkey, 5 oz ground chicken as ground chicken]
  minutes: 18
  lines: [1/4 tsp garlic powder, 1/4 tsp salt, 1 1/2 tbsp buffalo sauce]
  steps:
    - Lightly mix the garlic powder and salt into {}.
    - '{patty}'
    - Off the heat, add the buffalo sauce, and turn the patty in it.

bulgogi-style {}:
  of: [5 oz ground beef as ground beef, 5 oz ground pork as ground pork, 5 oz ground turkey as ground turkey]
  minutes: 15
  lines: [1 tbsp soy sauce, 2 tsp brown sugar, '1 small clove garlic, grated', 1 tsp sesame oil]
  steps: ['{sear}', 'Add {lines}, and fry for 2 minutes, until sticky.']
  flavor: { aromas: [caramel] }

chile-basil {}:
  of:
    - 5 oz ground chicken as ground chicken
    - 5 oz ground pork as ground pork
    - 5 oz ground turkey as ground turkey
  minutes: 18
  lines: ['1 thai chile, minced', '2 cloves garlic, minced', 1 tbsp soy sauce, 1 tsp sugar, 1/4 cup thai basil]
  steps: ['{sear}', 'Add {lines}, and toss over high heat for 1 minute, until glossy.']

keema-spiced {}:
  of:
    - 5 oz ground lamb as ground lamb
    - 5 oz ground beef as ground beef
    - 5 oz ground turkey as ground turkey
    - 3/4 cup cooked lentils as lentils
  minutes: 20
  lines: [1 1/2 tsp garam masala, 1 tsp grated ginger, 1 tbsp tomato paste, 2 tbsp peas, 1/4 tsp salt]
  steps: ['{sear}', 'Add {lines} with 1/4 cup of water, and simmer for 5 minutes, until thick.']

smashed {}:
  of:
    - italian sausage
    - hot italian sausage
    - pork sausage
    - 3 oz breakfast sausage as breakfast sausage
    - 3 oz chorizo as chorizo
  minutes: 12
  lines: [1 tsp vegetable oil]
  steps:
    - Slip {} out of any casing, and press into a thin patty as wide as the bread.
    - Sear in the oil over medium-high heat for 3 to 4 minutes a side, until crusty and 165°F (74°C).
  flavor: { aromas: [toasty] }

crispy {} patty:
  of:
    - 3/4 cup cooked lentils as lentil
    - 3/4 cup canned chickpeas as chickpea
    - 3/4 cup canned white beans as white bean
  minutes: 20
  portion: '1'
  lines: [3 tbsp panko, 1 tbsp flour, '1 scallion, minced', 1 tsp cumin, 1/4 tsp salt, 1 tbsp olive oil]
  steps:
    - '{pieces}'
    - Dry well, mash with the panko, flour, scallion, cumin and salt until the mix holds, and press into a patty.
    - Fry in the oil over medium heat for 4 minutes a side, until deeply crusted.
  flavor: { aromas: [toasty], texture: crisp }

crispy dill {} patty:
  of: [4 oz canned salmon as salmon, 4 oz canned tuna as tuna]
  minutes: 20
  portion: '1'
  lines: [1/4 cup panko, 1 tbsp mayonnaise, '1 tbsp dill, chopped', 1 tsp dijon mustard, 1 tbsp vegetable oil]
  steps:
    - Drain {}, and mix with the mayonnaise, dill, mustard and half the panko. Shape into a cake, and coat in the rest.
    - Fry in the oil over medium heat for 4 minutes a side, until crisp and hot through.
  flavor: { aromas: [toasty], texture: crisp }

sloppy joe {}:
  of: [4 oz ground beef as ground beef]
  minutes: 20
  lines: ['1/4 onion, diced', '1/4 green bell pepper, diced', 2 tbsp ketchup, 1 tsp worcestershire sauce, 1 tsp yellow mustard]
  steps:
    - 'Brown {} with the onion and pepper over medium-high heat for 8 minutes, breaking it up, to 160°F (71°C).'
    - 'Add the ketchup, worcestershire sauce, mustard and a splash of water, and simmer for 5 minutes, until thick enough to mound.'
