mustard-glazed {}:
  of:
    - meatballs
    - kielbasa
    - hot dog
    - pastrami
    - corned beef
    - turkey
    - 5 oz pork tenderloin as pork tenderloin
    - 5 oz boneless pork chop as pork chop
  minutes: 15
  lines: [2 tsp whole grain mustard, 2 tsp honey, 1 tsp apple cider vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - In the emptied pan, over low heat, simmer {lines} with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.
  flavor: { aromas: [caramel] }

buffalo-glazed {}:
  of:
    - meatballs
    - 4 oz rotisserie chicken as pulled chicken
    - 3/4 cup canned chickpeas as chickpeas
    - 6 oz cauliflower as cauliflower
    - 4 oz tempeh as tempeh
  minutes: 15
  lines: [2 tbsp buffalo sauce, 1 tsp honey]
  steps:
    - '{ready}'
    - '{sear}'
    - In the emptied pan, over low heat, simmer {lines} with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.

teriyaki-glazed {}:
  of: [salmon]
  minutes: 15
  lines: [1 1/2 tbsp teriyaki sauce, 1/2 tsp grated ginger]
  steps:
    - '{ready}'
    - '{sear}'
    - In the emptied pan, over low heat, simmer {lines} with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.
  flavor: { aromas: [caramel] }

sriracha-glazed {}:
  of:
    - 4 oz rotisserie chicken as roast chicken
    - bacon
    - 4 oz tempeh as tempeh
    - 4 oz firm tofu as tofu
    - 6 oz sweet potato as sweet potato
    - 5 oz chicken thigh as chicken thigh
  minutes: 15
  lines: [2 tsp sriracha, 2 tsp maple syrup, 1 tsp soy sauce]
  steps:
    - '{ready}'
    - '{sear}'
    - In the emptied pan, over low heat, simmer {lines} with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.

smoky maple {}:
  of: [4 oz tempeh as tempeh]
  minutes: 15
  lines: [1 tbsp maple syrup, 2 tsp soy sauce, 1 tsp smoked paprika]
  steps:
    - '{ready}'
    - '{sear}'
    - In the emptied pan, over low heat, simmer {lines} with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.
  flavor: { aromas: [smoky] }

black pepper candied {}:
  of: [bacon]
  minutes: 15
  lines: [2 tsp brown sugar, 1/2 tsp cracked black pepper]
  steps:
    - '{ready}'
    - '{sear}'
    - In the emptied pan, over low heat, simmer {lines} with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.
  flavor: { aromas: [caramel] }

lemon-pepper {}:
  of: [meatballs, 4 oz asparagus as asparagus]
  minutes: 12
  lines: [1/2 tsp lemon zest, 2 tsp lemon juice, 1/2 tsp cracked black pepper, 1 tsp olive oil]
  steps: ['{ready}', '{sear}', 'Off the heat, toss with {lines}.']

garlicky {}:
  of:
    - 3 oz kale as kale
    - 4 oz spinach as spinach
    - 3 oz broccoli rabe as broccoli rabe
    - 5 oz broccoli as broccoli
    - 5 oz cremini as mushrooms
  minutes: 12
  lines: ['2 cloves garlic, sliced', 1 pinch red pepper flakes, 2 tsp olive oil]
  steps:
    - '{ready}'
    - '{sear}'
    - Add {lines}, and toss for 1 minute, until the garlic is golden. Press out any liquid.

balsamic-roasted {}:
  of:
    - 1/2 cup blueberries as blueberries
    - 1/2 cup grapes as grapes
    - 3 figs as figs
    - 3/4 cup cherry tomatoes as cherry tomatoes
    - 1/2 cup strawberries as strawberries
  minutes: 18
  lines: [2 tsp balsamic vinegar, 1 tsp olive oil, 1/2 tsp thyme leaves]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']
  flavor: { aromas: [caramel] }

honey-roasted {}:
  of: [5 oz carrots as carrots, 1/2 pear as pear, 1 peach as peaches, 3 figs as figs]
  minutes: 18
  lines: [2 tsp honey, 2 tsp olive oil, 1/2 tsp thyme leaves]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']
  flavor: { aromas: [caramel] }

crispy smashed {}:
  of: [4 oz baby potatoes as potatoes]
  minutes: 30
  lines: [1 tbsp olive oil, 1/4 tsp salt]
  steps:
    - Boil {} for 15 minutes, until tender. Drain, and crush flat.
    - Fry in the oil over medium-high heat for 4 minutes a side, until deeply crisp, and sprinkle with the salt.
  flavor: { aromas: [toasty], texture: crisp }

crosshatched {}:
  of: [hot dog, kielbasa]
  minutes: 12
  lines: [1 tsp butter]
  steps:
    - Score {} all over in a shallow diamond pattern.
    - Sear in the butter over medium heat for 8 minutes, turning, until the cuts open and crisp and it reaches 165°F (74°C).
  flavor: { aromas: [toasty] }

jus-dipped {}:
  of: [roast beef]
  minutes: 10
  lines: [1/2 cup beef broth, '1 small clove garlic, grated', 1/2 tsp dried oregano]
  steps: ['Simmer {lines} for 5 minutes. Off the heat, turn {} in it for 30 seconds, and lift out dripping.']

tomato-braised {}:
  of: [3/4 cup canned white beans as white beans, 3/4 cup canned chickpeas as chickpeas]
  minutes: 15
  lines: [1/4 cup marinara sauce, '1 clove garlic, sliced', 1 pinch red pepper flakes, 2 tsp olive oil]
  steps: ['{pieces}', 'Simmer with {lines} for 10 minutes, crushing some, until thick enough to mound.']

pepperoncini-braised {}:
  of: [6 oz beef chuck as beef chuck, 6 oz brisket as brisket]
  minutes: 210
  lines: ['3 pepperoncini, sliced', 2 cloves garlic, 1 cup beef broth, 1/2 tsp dried oregano]
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}']

barbecue-braised {}:
  of: [6 oz pork shoulder as pork shoulder, 6 oz brisket as brisket]
  minutes: 210
  lines: [3 tbsp barbecue sauce, 1 tbsp apple cider vinegar, 1 tsp smoked paprika, 1/2 cup water]
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}']
  flavor: { aromas: [smoky] }

pickle-brined {}:
  of:
    - 4 oz chicken tenders as chicken tenders
    - 4 oz chicken thigh as chicken thigh
    - 4 oz boneless pork chop as pork chop
  minutes: 30
  lines:
    - 1/4 cup pickle brine
    - 1/4 cup flour
    - 1 tbsp cornstarch
    - 1/2 tsp paprika
    - 1/2 cup vegetable oil, for frying
  steps:
    - '{flatten}'
    - Soak in the brine for 15 minutes in the fridge.
    - Mix the flour, cornstarch and paprika, and press the wet meat into it until craggy.
    - '{fry}'
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

sriracha-sesame {}:
  of: [4 oz canned tuna as tuna, 4 oz canned salmon as canned salmon]
  minutes: 6
  lines: [2 tsp sriracha, 1 tsp sesame oil, 1 tsp soy sauce, '1 scallion, thinly sliced']
  steps: ['{pieces}', 'Fold in {lines}.']

paprika-dusted {}:
  of: [2 hard-boiled eggs as hard-boiled eggs]
  minutes: 18
  lines: [1/2 tsp smoked paprika, 1 tsp sherry vinegar, 1 tsp olive oil, 1 pinch salt]
  steps: ['Boil the eggs for 9 minutes, and chill in cold water. Peel, quarter, and sprinkle with {lines}.']

caramelized kimchi:
  minutes: 8
  portion: 1/3 cup
  lines: ['1/2 cup kimchi, chopped', 1 tsp sesame oil, 1/2 tsp sugar]
  steps: ['Fry {lines} over medium-high heat for 5 minutes, until dry and browned at the edges.']
  flavor: { aromas: [caramel] }

caramelized sauerkraut:
  minutes: 10
  portion: 1/3 cup
  lines: ['1/2 cup sauerkraut, squeezed dry', 2 tsp butter, 1 tsp brown sugar]
  steps: ['Fry {lines} over medium-high heat for 7 minutes, until golden.']
  flavor: { aromas: [caramel] }

barbecue-simmered {}:
  of:
    - 3/4 cup cooked lentils as lentils
    - 5 oz ground turkey as ground turkey
    - 5 oz ground beef as ground beef
  minutes: 20
  lines: [3 tbsp barbecue sauce, 1/2 tsp smoked paprika, 1 tsp apple cider vinegar]
  steps:
    - '{sear}'
    - Add {lines} with 2 tablespoons of water, and simmer for 4 minutes, until thick enough to mound.
  flavor: { aromas: [smoky] }

chile maple syrup:
  minutes: 4
  portion: 1 tbsp
  lines: [1 tbsp maple syrup, 1/4 tsp red pepper flakes, 1/2 tsp apple cider vinegar]
  steps: ['Warm {lines} for 1 minute.']

creamed horseradish:
  minutes: 3
  portion: 2 tbsp
  lines: [1 tbsp prepared horseradish, 1 tbsp sour cream, 1 pinch salt]
  steps: ['Stir {lines} together.']
