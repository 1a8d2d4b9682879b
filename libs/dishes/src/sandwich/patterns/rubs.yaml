'kalbi-style {}':
  of: [skirt steak, 1 large portobello as portobello, 5 oz rib eye steak as rib eye, shaved steak]
  minutes: 20
  lines: [1 tbsp soy sauce, 2 tbsp grated pear, 1 tsp sugar, 1 tsp sesame oil, '1 small clove garlic, grated']
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']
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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'lemongrass {}':
  of:
    - 5 oz boneless pork chop as pork chop
    - flank steak
    - skirt steak
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz tempeh as tempeh
  minutes: 20
  lines: [1 tbsp minced lemongrass, 2 tsp soy sauce, 1 tsp sugar, '1 small clove garlic, grated', 2 tsp vegetable oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'turmeric-dill {}':
  of:
    - catfish
    - cod
    - 4 oz shrimp as shrimp
    - 5 oz chicken thigh as chicken thigh
    - 5 oz firm tofu as tofu
    - 6 oz cauliflower as cauliflower
    - tilapia
  minutes: 20
  lines:
    - 1/2 tsp turmeric
    - '1 tbsp dill, chopped'
    - 1 tsp grated ginger
    - '1 small clove garlic, grated'
    - 2 tsp vegetable oil
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']

'red curry {}':
  of: [salmon]
  minutes: 20
  lines: [2 tsp red curry paste, 1 tbsp coconut milk, 1/2 tsp sugar]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'tandoori {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 4 oz paneer as paneer
    - salmon
    - 5 oz leg of lamb as lamb
    - 4 oz shrimp as shrimp
  minutes: 20
  lines:
    - 2 tbsp greek yogurt
    - 2 tsp tandoori masala
    - 1 tsp grated ginger
    - '1 small clove garlic, grated'
    - 2 tsp lemon juice
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']

'masala-roasted {}':
  of:
    - 6 oz cauliflower as cauliflower
    - 6 oz sweet potato as sweet potato
    - 4 oz yukon gold potatoes as potatoes
    - 5 oz beets as beets
  minutes: 20
  lines: [1 tsp garam masala, 1/4 tsp turmeric, 1/4 tsp cayenne pepper, 2 tsp vegetable oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{roast}']

'curry leaf {}':
  of:
    - 4 oz shrimp as shrimp
    - mackerel
    - 5 oz chicken thigh as chicken thigh
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz paneer as paneer
    - skirt steak
  minutes: 20
  lines: ['8 curry leaves, shredded', 1/2 tsp black pepper, 1/4 tsp turmeric, 1/2 tsp mustard seeds, 2 tsp coconut oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'shawarma-spiced {}':
  of:
    - 6 oz eggplant as eggplant
    - 5 oz chicken thigh as chicken thigh
    - 6 oz cauliflower as cauliflower
    - 4 oz turkey as turkey
  minutes: 20
  lines: [2 tsp shawarma seasoning, '1 small clove garlic, grated', 2 tsp lemon juice, 2 tsp olive oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{roast}']

"za'atar {}":
  of: [3 oz halloumi as halloumi]
  minutes: 20
  lines: [2 tsp za'atar, 2 tsp lemon juice, 2 tsp olive oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'harissa-roasted {}':
  of: [6 oz carrots as carrots, 5 oz chicken thigh as chicken thigh, 6 oz cauliflower as cauliflower, salmon]
  minutes: 20
  lines: [2 tsp harissa, 1/2 tsp maple syrup, 2 tsp olive oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{roast}']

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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']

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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'saffron-lime {}':
  of: [5 oz chicken thigh as chicken thigh, salmon, 6 oz cauliflower as cauliflower, swordfish]
  minutes: 20
  lines: ['1 pinch saffron, crushed', 1 tbsp grated onion, 2 tsp lime juice, 2 tsp olive oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']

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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

'cumin-roasted {}':
  of: [6 oz carrots as carrots]
  minutes: 20
  lines: [1 tsp cumin, 1/2 tsp coriander, 2 tsp olive oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{roast}']

'berbere {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 5 oz sirloin steak as steak
    - 5 oz leg of lamb as lamb
    - 6 oz sweet potato as sweet potato
    - 3/4 cup canned chickpeas as chickpeas
    - 5 oz mushrooms as mushrooms
  minutes: 20
  lines: [1 1/2 tsp berbere, '1 small clove garlic, grated', 2 tsp vegetable oil]
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{sear}']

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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']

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
  steps: ['{ready}', 'Mix {lines}, and coat {} all over.', '{grill}']
