'kalbi-style {}':
  of: [skirt steak, 1 large portobello as portobello, 5 oz rib eye steak as rib eye, shaved steak]
  minutes: 20
  lines: [1 tbsp soy sauce, 2 tbsp grated pear, 1 tsp sugar, 1 tsp sesame oil, '1 small clove garlic, grated']
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']
  flavor: { aromas: [caramel] }

'cumin-chile {}':
  of:
    - 5 oz leg of lamb as lamb
    - flank steak
    - 5 oz oyster mushrooms as oyster mushrooms
    - 6 oz cauliflower as cauliflower
    - 5 oz chicken thigh as chicken thigh
    - 4 oz seitan as seitan
  minutes: 20
  lines: [1 1/2 tsp cumin, 1/2 tsp red pepper flakes, 1/4 tsp sichuan pepper, 1 tsp soy sauce, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'lemongrass {}':
  of:
    - 5 oz boneless pork chop as pork chop
    - flank steak
    - skirt steak
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz tempeh as tempeh
    - 4 oz shrimp as shrimp
    - 4 oz scallops as scallops
    - halibut
    - 5 oz king oyster mushrooms as king oyster mushrooms
  minutes: 20
  lines: [1 tbsp minced lemongrass, 2 tsp soy sauce, 1 tsp sugar, '1 small clove garlic, grated', 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'turmeric-dill {}':
  of:
    - catfish
    - cod
    - 4 oz shrimp as shrimp
    - 5 oz chicken thigh as chicken thigh
    - 5 oz firm tofu as tofu
    - 6 oz cauliflower as cauliflower
    - tilapia
    - halibut
  minutes: 20
  lines:
    - 1/2 tsp turmeric
    - '1 tbsp dill, chopped'
    - 1 tsp grated ginger
    - '1 small clove garlic, grated'
    - 2 tsp vegetable oil
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'satay-spiced {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 5 oz pork tenderloin as pork
    - 4 oz tempeh as tempeh
    - 4 oz shrimp as shrimp
    - 6 oz sweet potato as sweet potato
    - 5 oz firm tofu as tofu
  minutes: 20
  lines: [1 tsp curry powder, 2 tbsp coconut milk, 1 tsp soy sauce, 1 tsp sugar]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'red curry {}':
  of: [salmon]
  minutes: 20
  lines: [2 tsp red curry paste, 1 tbsp coconut milk, 1/2 tsp sugar]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'tandoori {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 4 oz paneer as paneer
    - salmon
    - 5 oz leg of lamb as lamb
    - 4 oz shrimp as shrimp
    - 1 large portobello as portobello
  minutes: 20
  lines:
    - 2 tbsp greek yogurt
    - 2 tsp tandoori masala
    - 1 tsp grated ginger
    - '1 small clove garlic, grated'
    - 2 tsp lemon juice
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'masala-roasted {}':
  of:
    - 6 oz cauliflower as cauliflower
    - 6 oz sweet potato as sweet potato
    - 4 oz yukon gold potatoes as potatoes
    - 5 oz beets as beets
    - 6 oz pumpkin as pumpkin
    - 5 oz chicken thigh as chicken thigh
  minutes: 20
  lines: [1 tsp garam masala, 1/4 tsp turmeric, 1/4 tsp cayenne pepper, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']

'curry leaf {}':
  of:
    - 4 oz shrimp as shrimp
    - mackerel
    - 5 oz chicken thigh as chicken thigh
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz paneer as paneer
    - skirt steak
    - 4 oz okra as okra
    - catfish
  minutes: 20
  lines: ['8 curry leaves, shredded', 1/2 tsp black pepper, 1/4 tsp turmeric, 1/2 tsp mustard seeds, 2 tsp coconut oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'shawarma-spiced {}':
  of:
    - 6 oz eggplant as eggplant
    - 5 oz chicken thigh as chicken thigh
    - 6 oz cauliflower as cauliflower
    - 4 oz turkey as turkey
    - 5 oz leg of lamb as lamb
    - 5 oz oyster mushrooms as oyster mushrooms
  minutes: 20
  lines: [2 tsp shawarma seasoning, '1 small clove garlic, grated', 2 tsp lemon juice, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']

"za'atar {}":
  of:
    - 3 oz halloumi as halloumi
    - 5 oz chicken breast as chicken breast
    - 6 oz eggplant as eggplant
    - 6 oz sweet potato as sweet potato
  minutes: 20
  lines: [2 tsp za'atar, 2 tsp lemon juice, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'harissa-roasted {}':
  of:
    - 6 oz carrots as carrots
    - 5 oz chicken thigh as chicken thigh
    - 6 oz cauliflower as cauliflower
    - salmon
    - 5 oz turnips as turnips
  minutes: 20
  lines: [2 tsp harissa, 1/2 tsp maple syrup, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']

'chermoula {}':
  of:
    - swordfish
    - 4 oz shrimp as shrimp
    - sea bass
    - 6 oz zucchini as zucchini
    - 6 oz eggplant as eggplant
    - 5 oz chicken breast as chicken breast
  minutes: 20
  lines:
    - '2 tbsp cilantro, chopped'
    - 1/2 tsp cumin
    - 1/2 tsp paprika
    - '1 small clove garlic, grated'
    - 2 tsp lemon juice
    - 2 tsp olive oil
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'ras el hanout {}':
  of:
    - 5 oz leg of lamb as lamb
    - 5 oz chicken thigh as chicken thigh
    - 6 oz butternut squash as butternut squash
    - 6 oz carrots as carrots
    - 3 oz halloumi as halloumi
    - 5 oz duck breast as duck breast
  minutes: 20
  lines: [1 1/2 tsp ras el hanout, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'saffron-lime {}':
  of: [5 oz chicken thigh as chicken thigh, salmon, 6 oz cauliflower as cauliflower, swordfish]
  minutes: 20
  lines: ['1 pinch saffron, crushed', 1 tbsp grated onion, 2 tsp lime juice, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'urfa-rubbed {}':
  of:
    - mackerel
    - 5 oz leg of lamb as lamb
    - sea bass
    - 6 oz eggplant as eggplant
    - 5 oz chicken thigh as chicken thigh
    - 1 large portobello as portobello
  minutes: 20
  lines: [1 1/2 tsp urfa pepper, 1 tsp tomato paste, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'cumin-roasted {}':
  of:
    - 6 oz carrots as carrots
    - 5 oz beets as beets
    - 5 oz parsnips as parsnips
    - 6 oz cauliflower as cauliflower
    - 5 oz turnips as turnips
  minutes: 20
  lines: [1 tsp cumin, 1/2 tsp coriander, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']

'berbere {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 5 oz sirloin steak as steak
    - 5 oz leg of lamb as lamb
    - 6 oz sweet potato as sweet potato
    - 3/4 cup canned chickpeas as chickpeas
    - 5 oz mushrooms as mushrooms
    - 3/4 cup cooked lentils as lentils
  minutes: 20
  lines: [1 1/2 tsp berbere, '1 small clove garlic, grated', 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'suya-spiced {}':
  of:
    - flank steak
    - 5 oz chicken thigh as chicken thigh
    - 4 oz shrimp as shrimp
    - 5 oz oyster mushrooms as oyster mushrooms
    - 6 oz cauliflower as cauliflower
    - 5 oz leg of lamb as lamb
  minutes: 20
  lines: [1 tbsp suya spice, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'peri-peri {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 4 oz shrimp as shrimp
    - 3 oz halloumi as halloumi
    - 6 oz cauliflower as cauliflower
    - 5 oz sirloin steak as steak
    - 4 oz squid as squid
  minutes: 20
  lines: [1 tbsp peri-peri sauce, 1/2 tsp smoked paprika, '1 small clove garlic, grated', 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'lemon-oregano {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 5 oz leg of lamb as lamb
    - 4 oz shrimp as shrimp
    - 6 oz zucchini as zucchini
    - 5 oz pork tenderloin as pork tenderloin
    - swordfish
    - 5 oz chicken breast as chicken breast
  minutes: 20
  lines: [1 tsp dried oregano, '1 small clove garlic, grated', 2 tsp lemon juice, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'fennel-crusted {}':
  of:
    - 4 oz pork belly as pork belly
    - 5 oz pork loin as pork loin
    - 5 oz chicken thigh as chicken thigh
    - swordfish
    - 6 oz cauliflower as cauliflower
    - 5 oz duck breast as duck breast
    - salmon
    - 5 oz golden beets as golden beets
    - 5 oz boneless pork chop as pork chop
    - halibut
    - 5 oz tuna steak as tuna steak
  minutes: 20
  lines: ['1 1/2 tsp fennel seeds, crushed', '1/2 tsp rosemary, chopped', 1/2 tsp lemon zest, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'rosemary-garlic {}':
  of:
    - 5 oz leg of lamb as lamb
    - 1 large portobello as portobello
    - sirloin steak
    - 5 oz chicken breast as chicken breast
    - 3/4 cup canned butter beans as butter beans
    - 5 oz boneless pork chop as pork chop
    - 3/4 cup canned chickpeas as chickpeas
  minutes: 20
  lines: ['1 tsp rosemary, chopped', '1 small clove garlic, grated', 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'smoked paprika {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 4 oz shrimp as shrimp
    - 4 oz squid as squid
    - 6 oz cauliflower as cauliflower
    - 5 oz pork tenderloin as pork tenderloin
    - cod
    - 5 oz turnips as turnips
    - 5 oz chicken breast as chicken breast
    - 6 oz butternut squash as butternut squash
    - 4 oz yukon gold potatoes as potatoes
    - 4 oz tempeh as tempeh
    - 3/4 cup canned chickpeas as chickpeas
    - 4 oz cooked octopus as octopus
  minutes: 20
  lines: [1 tsp smoked paprika, '1 small clove garlic, grated', 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']
  flavor: { aromas: [smoky] }

'thyme-roasted {}':
  of:
    - 5 oz beets as beets
    - 5 oz celery root as celery root
    - 5 oz mushrooms as mushrooms
    - 6 oz cauliflower as cauliflower
    - 5 oz chicken thigh as chicken thigh
    - 5 oz parsnips as parsnips
    - 4 oz yukon gold potatoes as potatoes
    - 6 oz sweet potato as sweet potato
    - 6 oz pumpkin as pumpkin
    - 5 oz golden beets as golden beets
  minutes: 20
  lines: ['1 tsp thyme, chopped', 1/4 tsp black pepper, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']

'herb-grilled {}':
  of:
    - swordfish
    - 5 oz tuna steak as tuna steak
    - 6 oz eggplant as eggplant
    - 6 oz zucchini as zucchini
    - 5 oz chicken thigh as chicken thigh
    - 5 oz pork tenderloin as pork tenderloin
    - trout
    - 4 oz shrimp as shrimp
    - salmon
  minutes: 20
  lines: ['1 tsp thyme, chopped', '1 tbsp parsley, chopped', 1/2 tsp lemon zest, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'peppercorn-crusted {}':
  of:
    - hanger steak
    - 5 oz rib eye steak as rib eye
    - 1 large portobello as portobello
    - 5 oz tuna steak as tuna steak
    - 5 oz duck breast as duck breast
    - 5 oz celery root as celery root
    - flank steak
  minutes: 20
  lines: [1 1/2 tsp cracked black pepper, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']
  flavor: { aromas: [peppery] }

'caraway-crusted {}':
  of: [trout, salmon, 5 oz celery root as celery root, 5 oz golden beets as golden beets]
  minutes: 20
  lines: ['1 tsp caraway seeds, crushed', 1/2 tsp coriander, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'juniper-rubbed {}':
  of: [5 oz duck breast as duck breast, venison, 1 large portobello as portobello]
  minutes: 20
  lines: ['4 juniper berries, finely crushed', 1/4 tsp black pepper, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'pastrami-spiced {}':
  of:
    - salmon
    - 5 oz beets as beets
    - 6 oz carrots as carrots
    - 4 oz turkey as turkey
    - 4 oz tempeh as tempeh
    - 5 oz duck breast as duck breast
    - 1 large portobello as portobello
    - 6 oz sweet potato as sweet potato
  minutes: 20
  lines: [1 tsp coriander, 3/4 tsp cracked black pepper, 1/2 tsp smoked paprika, 1/2 tsp sugar, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']
  flavor: { aromas: [smoky] }

'coffee-rubbed {}':
  of:
    - flank steak
    - 1 large portobello as portobello
    - hanger steak
    - 5 oz rib eye steak as rib eye
    - 5 oz pork tenderloin as pork tenderloin
    - 5 oz beets as beets
    - 5 oz duck breast as duck breast
  minutes: 20
  lines: [1 tsp ground coffee, 1 tsp ancho powder, 1 tsp sugar, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']
  flavor: { aromas: [smoky] }

'blackened {}':
  of: [4 oz shrimp as shrimp, catfish, 5 oz chicken breast as chicken breast, 5 oz firm tofu as tofu, salmon, cod]
  minutes: 20
  lines: [2 tsp cajun seasoning, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']
  flavor: { aromas: [smoky] }

'achiote-grilled {}':
  of:
    - 5 oz pork tenderloin as pork tenderloin
    - 5 oz chicken thigh as chicken thigh
    - red snapper
    - 4 oz shrimp as shrimp
    - 5 oz oyster mushrooms as oyster mushrooms
    - 6 oz sweet potato as sweet potato
    - 6 oz cauliflower as cauliflower
    - 3 oz halloumi as halloumi
    - 5 oz boneless pork chop as pork chop
    - 4 oz tempeh as tempeh
  minutes: 20
  lines:
    - 1 tsp ground annatto
    - 1 tbsp orange juice
    - 2 tsp lime juice
    - 1/4 tsp cumin
    - '1 small clove garlic, grated'
    - 2 tsp vegetable oil
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'ancho-rubbed {}':
  of:
    - 6 oz sweet potato as sweet potato
    - 6 oz delicata squash as delicata squash
    - 5 oz chicken thigh as chicken thigh
    - 6 oz cauliflower as cauliflower
    - 6 oz carrots as carrots
  minutes: 20
  lines: [1 1/2 tsp ancho powder, 1/4 tsp cumin, 1/2 tsp sugar, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{roast}']
  flavor: { aromas: [smoky] }

'chile-lime {}':
  of:
    - skirt steak
    - 4 oz shrimp as shrimp
    - 5 oz chicken breast as chicken breast
    - 6 oz zucchini as zucchini
    - 3 oz halloumi as halloumi
    - 4 oz scallops as scallops
    - 5 oz firm tofu as tofu
    - 1/2 ear corn as corn
  minutes: 20
  lines: [1 tsp ancho powder, 1/2 tsp lime zest, '1 small clove garlic, grated', 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'citrus-garlic {}':
  of:
    - 5 oz pork tenderloin as pork tenderloin
    - 5 oz chicken thigh as chicken thigh
    - 1 large portobello as portobello
    - 4 oz turkey as turkey
    - swordfish
    - 4 oz rotisserie chicken as pulled chicken
    - 3/4 cup canned black beans as black beans
    - flank steak
    - 4 oz shrimp as shrimp
  minutes: 20
  lines: [1 tbsp orange juice, 2 tsp lime juice, '2 cloves garlic, grated', 1/4 tsp cumin, 2 tsp olive oil]
  steps: ['{ready}', 'Coat with a mix of {lines}.', '{sear}']

'jerk {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 5 oz pork tenderloin as pork tenderloin
    - salmon
    - 4 oz shrimp as shrimp
    - 5 oz oyster mushrooms as oyster mushrooms
    - 6 oz cauliflower as cauliflower
    - 4 oz tempeh as tempeh
  minutes: 20
  lines: [2 tsp jerk seasoning, 1/2 tsp sugar, 2 tsp lime juice, 2 tsp vegetable oil]
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']

'aji-marinated {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - skirt steak
    - 5 oz king oyster mushrooms as king oyster mushrooms
    - 4 oz shrimp as shrimp
  minutes: 20
  lines:
    - 2 tsp aji amarillo paste
    - 1/2 tsp cumin
    - 1 tsp red wine vinegar
    - '1 small clove garlic, grated'
    - 2 tsp vegetable oil
  steps: ['{ready}', 'Coat with a mix of {lines}, and leave while the grill heats.', '{grill}']
