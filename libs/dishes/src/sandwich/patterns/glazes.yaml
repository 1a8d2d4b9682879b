'caramelized {}':
  of:
    - 1/2 ripe plantain as plantain
    - 1/2 pear as pear
    - 1/2 apple as apple
    - 1 banana as banana
    - 3 oz pineapple as pineapple
  minutes: 15
  lines: [1 tsp sugar, 1 tsp lemon juice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'
  flavor: { aromas: [caramel] }

'miso-glazed {}':
  of:
    - salmon
    - black cod
    - 6 oz eggplant as eggplant
    - 4 oz broccolini as broccolini
    - 4 oz tempeh as tempeh
    - 5 oz chicken thigh as chicken thigh
    - 4 oz pork belly as pork belly
    - 4 oz firm tofu as tofu
  minutes: 15
  lines: [2 tsp white miso, 1 tsp maple syrup, 1 tsp rice vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'miso-butter {}':
  of:
    - 5 oz king oyster mushrooms as king oyster mushrooms
    - 4 oz shrimp as shrimp
    - halibut
    - 4 oz scallops as scallops
    - 5 oz turnips as turnips
    - 6 oz cabbage as cabbage
    - 1 leek as leeks
    - 5 oz chicken breast as chicken breast
    - 6 oz sweet potato as sweet potato
    - 4 oz asparagus as asparagus
  minutes: 15
  lines: [2 tsp white miso, 2 tsp butter, 1 tsp rice vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'tare-glazed {}':
  of:
    - 5 oz chicken thigh as chicken thigh
    - 4 oz pork belly as pork belly
    - 5 oz king oyster mushrooms as king oyster mushrooms
    - mackerel
    - 4 oz shiitakes as shiitakes
    - 3 oz spam as spam
    - 5 oz tuna steak as tuna steak
    - 6 oz carrots as carrots
  minutes: 15
  lines: [1 tbsp soy sauce, 1 tbsp mirin, 1 tsp sugar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'
  flavor: { aromas: [caramel] }

'gochujang-glazed {}':
  of:
    - 4 oz pork belly as pork belly
    - 5 oz chicken thigh as chicken thigh
    - 5 oz firm tofu as tofu
    - 6 oz cauliflower as cauliflower
    - 3 oz spam as spam
    - meatballs
    - hot dog
    - 4 oz meatloaf as meatloaf
    - kielbasa
  minutes: 15
  lines: [1 tbsp gochujang, 2 tsp maple syrup, 1 tsp rice vinegar, 1/2 tsp sesame oil]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'five-spice {}':
  of:
    - 5 oz duck breast as duck breast
    - 5 oz chicken thigh as chicken thigh
    - shaved steak
    - 1 large portobello as portobello
    - 4 oz rotisserie chicken as pulled chicken
    - 4 oz seitan as seitan
    - 4 oz tempeh as tempeh
    - bacon
  minutes: 15
  lines: [1/2 tsp five-spice powder, 2 tsp soy sauce, 2 tsp maple syrup]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'hoisin-lacquered {}':
  of: [4 oz pork belly as pork belly, 5 oz king oyster mushrooms as king oyster mushrooms, 5 oz firm tofu as tofu]
  minutes: 15
  lines: [1 tbsp hoisin sauce, 1 tsp rice vinegar, 1/4 tsp five-spice powder]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'black vinegar-glazed {}':
  of: [6 oz eggplant as eggplant]
  minutes: 15
  lines: [1 tbsp black vinegar, 2 tsp sugar, 2 tsp soy sauce, 1 tsp grated ginger]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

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
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'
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
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'tamarind-glazed {}':
  of:
    - 3 oz ham as ham
    - salmon
    - 6 oz eggplant as eggplant
    - pulled pork
    - andouille
    - 4 oz paneer as paneer
    - 4 oz tempeh as tempeh
    - 5 oz firm tofu as tofu
    - 4 oz seitan as seitan
    - 5 oz chicken breast as chicken breast
    - 6 oz sweet potato as sweet potato
  minutes: 15
  lines: [2 tsp tamarind paste, 1 tbsp palm sugar, 1 tsp soy sauce, 1 pinch cayenne pepper]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'pomegranate-glazed {}':
  of:
    - 5 oz duck breast as duck breast
    - 6 oz eggplant as eggplant
    - 5 oz chicken thigh as chicken thigh
    - 5 oz leg of lamb as lamb
    - 5 oz golden beets as golden beets
  minutes: 15
  lines: [1 tbsp pomegranate molasses, 1/2 tsp sugar, 1/4 tsp allspice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'balsamic-glazed {}':
  of:
    - 6 oz delicata squash as delicata squash
    - 1 large portobello as portobello
    - 5 oz beets as beets
  minutes: 15
  lines: [1 1/2 tbsp balsamic vinegar, 1 tsp sugar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'sherry-glazed {}':
  of: [5 oz mushrooms as mushrooms, 5 oz pork loin as pork loin, 4 oz pork belly as pork belly, 1 red bell pepper as red bell pepper]
  minutes: 15
  lines: [1 tbsp sherry vinegar, 2 tsp maple syrup, 1/4 tsp smoked paprika]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'brown butter {}':
  of:
    - 5 oz maitake as maitake
    - 4 oz chanterelles as chanterelles
    - 4 oz shrimp as shrimp
    - 4 oz scallops as scallops
    - 5 oz mushrooms as mushrooms
    - 6 oz cabbage as cabbage
    - 5 oz king oyster mushrooms as king oyster mushrooms
  minutes: 15
  lines: [1 tbsp butter, 1 tsp lemon juice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Melt the butter in the pan until it smells nutty. Add the lemon juice, and spoon over {}.'
  flavor: { aromas: [nutty] }

'sage-butter {}':
  of:
    - 4 oz turkey as turkey
    - 6 oz butternut squash as butternut squash
    - 5 oz boneless pork chop as pork chop
    - 5 oz chicken breast as chicken breast
    - 4 oz turkey breast as turkey breast
  minutes: 15
  lines: [1 tbsp butter, 4 sage leaves]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Melt the butter in the pan until it smells nutty. Fry the sage leaves in it for 30 seconds, and spoon over {}.'
  flavor: { aromas: [nutty] }

'cider-glazed {}':
  of:
    - 5 oz boneless pork chop as pork chop
    - 5 oz chicken thigh as chicken thigh
    - 3 oz ham as ham
    - 5 oz parsnips as parsnips
    - chicken sausage
    - 5 oz pork tenderloin as pork tenderloin
    - 4 oz red cabbage as red cabbage
  minutes: 15
  lines: [3 tbsp apple cider, 1 tsp apple cider vinegar, 1 tsp maple syrup]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'beer-glazed {}':
  of: [bratwurst, kielbasa, 6 oz cabbage as cabbage, vegan sausage]
  minutes: 15
  lines: [3 tbsp lager, 1 tsp whole grain mustard, 1 tsp sugar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'maple-glazed {}':
  of:
    - bacon
    - 6 oz delicata squash as delicata squash
    - 4 oz brussels sprouts as brussels sprouts
    - 3 oz ham as ham
    - 4 oz tempeh as tempeh
    - canadian bacon
    - breakfast sausage
  minutes: 15
  lines: [1 tbsp maple syrup, 1 tsp apple cider vinegar, 1/4 tsp black pepper]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'marmalade-glazed {}':
  of: [3 oz ham as ham, 5 oz parsnips as parsnips]
  minutes: 15
  lines: [1 tbsp marmalade, 1 tsp apple cider vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'hot honey {}':
  of:
    - bacon
    - 3 oz ham as ham
    - 2 oz pepperoni as pepperoni
  minutes: 15
  lines: [1 tbsp hot honey, 1 tsp apple cider vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'smoky barbecue {}':
  of: [pulled pork, 5 oz canned jackfruit as jackfruit, 5 oz chicken thigh as chicken thigh, 4 oz tempeh as tempeh, 4 oz rotisserie chicken as pulled chicken, 5 oz carrots as carrots, 1 large portobello as portobello]
  minutes: 15
  lines: [2 tbsp barbecue sauce, 1/2 tsp smoked paprika, 1 tsp apple cider vinegar]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'
  flavor: { aromas: [smoky] }

'chipotle-glazed {}':
  of:
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz rotisserie chicken as pulled chicken
    - shaved steak
    - 3/4 cup canned pinto beans as pinto beans
    - bacon
    - 3/4 cup canned black beans as black beans
    - meatballs
    - turkey
    - 4 oz turkey breast as turkey breast
  minutes: 15
  lines: ['1 chipotle in adobo, minced', 2 tsp agave syrup, 2 tsp lime juice]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'
  flavor: { aromas: [smoky] }

'huli huli {}':
  of: [5 oz chicken thigh as chicken thigh, pulled pork, 5 oz firm tofu as tofu, mahi mahi, 3 oz ham as ham]
  minutes: 15
  lines: [2 tbsp pineapple juice, 2 tsp soy sauce, 2 tsp ketchup, 1 tsp sugar, 1/2 tsp grated ginger]
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'mapo-style {}':
  of:
    - 5 oz ground pork as ground pork
    - 5 oz ground beef as ground beef
    - 5 oz firm tofu as tofu
    - 4 oz shiitakes as shiitakes
    - 6 oz eggplant as eggplant
    - 5 oz ground chicken as ground chicken
    - 5 oz ground lamb as ground lamb
  minutes: 15
  lines:
    - 2 tsp doubanjiang
    - 1 tsp soy sauce
    - 1/2 tsp sugar
    - 1/4 tsp ground sichuan pepper
    - '1 small clove garlic, grated'
  steps:
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'
  flavor: { aromas: [fermented] }
