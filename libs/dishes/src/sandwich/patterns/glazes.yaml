'caramelized {}':
  of: [1/2 ripe plantain as plantain]
  minutes: 15
  lines: [1 tsp sugar, 1 tsp lemon juice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'
  flavor: { aromas: [caramel] }

'miso-glazed {}':
  of: [salmon, black cod, 6 oz eggplant as eggplant]
  minutes: 15
  lines: [2 tsp white miso, 1 tsp maple syrup, 1 tsp rice vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'tare-glazed {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 4 oz pork belly as pork belly
    - 5 oz king oyster mushrooms as king oyster mushrooms
    - mackerel
    - spam
    - 5 oz tuna steak as tuna steak
  minutes: 15
  lines: [1 tbsp soy sauce, 1 tbsp mirin, 1 tsp sugar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'
  flavor: { aromas: [caramel] }

'gochujang-glazed {}':
  of:
    - 4 oz pork belly as pork belly
    - 5 oz chicken thigh as chicken thigh
    - 5 oz firm tofu as tofu
    - 6 oz cauliflower as cauliflower
  minutes: 15
  lines: [1 tbsp gochujang, 2 tsp maple syrup, 1 tsp rice vinegar, 1/2 tsp sesame oil]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'five-spice {}':
  of:
    - 5 oz duck breast as duck breast
    - 5 oz chicken thigh as chicken thigh
    - shaved steak
    - 1 large portobello as portobello
    - 4 oz rotisserie chicken as pulled chicken
    - 4 oz seitan as seitan
  minutes: 15
  lines: [1/2 tsp five-spice powder, 2 tsp soy sauce, 2 tsp maple syrup]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'hoisin-lacquered {}':
  of: [4 oz pork belly as pork belly, 5 oz king oyster mushrooms as king oyster mushrooms, 5 oz firm tofu as tofu]
  minutes: 15
  lines: [1 tbsp hoisin sauce, 1 tsp rice vinegar, 1/4 tsp five-spice powder]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'black vinegar-glazed {}':
  of: [6 oz eggplant as eggplant]
  minutes: 15
  lines: [1 tbsp black vinegar, 2 tsp sugar, 2 tsp soy sauce, 1 tsp grated ginger]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'caramel-pepper {}':
  of:
    - 4 oz pork belly as pork belly
    - salmon
    - 5 oz chicken thigh as chicken thigh
    - 5 oz firm tofu as tofu
    - 4 oz brussels sprouts as brussels sprouts
  minutes: 15
  lines: [1 tbsp palm sugar, 2 tsp soy sauce, 1/2 tsp black pepper, 2 tsp lime juice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'
  flavor: { aromas: [caramel] }

'adobo-glazed {}':
  of:
    - 4 oz pork belly as pork belly
    - 5 oz chicken thigh as chicken thigh
    - 6 oz eggplant as eggplant
    - 5 oz king oyster mushrooms as king oyster mushrooms
    - pulled pork
    - 4 oz squid as squid
  minutes: 15
  lines:
    - 1 tbsp soy sauce
    - 1 1/2 tbsp coconut vinegar
    - 2 tsp sugar
    - '1 small clove garlic, grated'
    - 1/4 tsp black pepper
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'tamarind-glazed {}':
  of: [salmon, 6 oz eggplant as eggplant]
  minutes: 15
  lines: [2 tsp tamarind paste, 1 tbsp palm sugar, 1 tsp soy sauce, 1 pinch cayenne pepper]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'pomegranate-glazed {}':
  of:
    - 5 oz duck breast as duck breast
    - 6 oz eggplant as eggplant
    - 5 oz chicken thigh as chicken thigh
    - 5 oz leg of lamb as lamb
  minutes: 15
  lines: [1 tbsp pomegranate molasses, 1/2 tsp sugar, 1/4 tsp allspice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'

'huli huli {}':
  of: [5 oz chicken thigh as chicken thigh, pulled pork, 5 oz firm tofu as tofu, mahi mahi, 3 oz ham as ham]
  minutes: 15
  lines: [2 tbsp pineapple juice, 2 tsp soy sauce, 2 tsp ketchup, 1 tsp sugar, 1/2 tsp grated ginger]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Lower the heat. Simmer {lines} in the pan with a spoonful of water until syrupy, about 1 minute, and turn {} in the glaze.'
