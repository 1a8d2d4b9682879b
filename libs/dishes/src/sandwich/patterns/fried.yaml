'panko-crusted {}':
  of:
    - 4 oz pork cutlet as pork cutlet
    - 4 oz chicken thigh as chicken thigh
    - 4 oz kabocha as kabocha
    - 1 large portobello as portobello
    - cod
    - 4 oz shrimp as shrimp
    - sea bass
    - 1 poblano as poblano
    - 4 oz firm tofu as tofu
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/3 cup panko, '1/2 cup vegetable oil, for frying']
  steps: ['{ready}', 'Dust with the flour, dip in the beaten egg, and press into the panko.', '{fry}']
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'sesame-crusted {}':
  of:
    - 4 oz shrimp as shrimp
    - 4 oz eggplant as eggplant
    - 4 oz chicken breast as chicken cutlet
    - 3 oz halloumi as halloumi
    - 4 oz zucchini as zucchini
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/4 cup panko, 1 tbsp sesame seeds, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Dust with the flour, dip in the beaten egg, and press into the panko and sesame seeds.'
    - '{fry}'
  flavor: { aromas: [sesame], texture: crisp, rich: 2 }

'rye-crusted {}':
  of: [flounder, cod, 5 oz celery root as celery root, 1 large portobello as portobello, trout]
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/3 cup bread crumbs, 1 tbsp rye flour, 1/2 tsp caraway seeds, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Dust with the flour, dip in the beaten egg, and press into the bread crumbs, rye flour and caraway seeds.'
    - '{fry}'
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'pretzel-crusted {}':
  of: [4 oz pork cutlet as pork cutlet, 4 oz chicken breast as chicken cutlet, 5 oz celery root as celery root, 4 oz chicken tenders as chicken tenders, 4 oz pork tenderloin as pork tenderloin]
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/3 cup crushed pretzels, '1/2 cup vegetable oil, for frying']
  steps: ['{ready}', 'Dust with the flour, dip in the beaten egg, and press into the crushed pretzels.', '{fry}']
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'lemon-crumbed {}':
  of:
    - 4 oz chicken breast as chicken cutlet
    - 4 oz eggplant as eggplant
    - 4 oz fresh sardines as sardines
    - 4 oz zucchini as zucchini
    - 4 oz pork cutlet as pork cutlet
    - veal cutlet
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/3 cup panko, 1 tsp lemon zest, '1/2 cup vegetable oil, for frying']
  steps: ['{ready}', 'Dust with the flour, dip in the beaten egg, and press into the panko and lemon zest.', '{fry}']
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'coconut-crusted {}':
  of: [4 oz shrimp as shrimp, haddock, tilapia]
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/4 cup panko, 2 tbsp shredded coconut, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Dust with the flour, dip in the beaten egg, and press into the panko and shredded coconut.'
    - '{fry}'
  flavor: { aromas: [coconut], texture: crisp, rich: 2 }

'buttermilk-fried {}':
  of:
    - 4 oz chicken thigh as chicken thigh
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz boneless pork chop as pork chop
    - 4 oz cauliflower as cauliflower
    - 4 oz chicken breast as chicken breast
  minutes: 20
  lines: [1/4 cup buttermilk, 1/4 cup flour, 1 tbsp cornstarch, 1 tsp paprika, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Moisten with the buttermilk. Mix the flour, cornstarch and paprika, and press on all over.'
    - '{fry}'
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'cornmeal-crusted {}':
  of:
    - red snapper
    - catfish
    - 1 green tomato as green tomatoes
    - 4 oz okra as okra
    - 6 oysters as oysters
    - 5 oz oyster mushrooms as oyster mushrooms
  minutes: 20
  lines: [1/4 cup buttermilk, 1/4 cup cornmeal, 1 tbsp flour, 1 tsp cajun seasoning, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Moisten with the buttermilk. Mix the cornmeal, flour and cajun seasoning, and press on all over.'
    - '{fry}'
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'karaage {}':
  of: [4 oz chicken thigh as chicken]
  minutes: 20
  lines: [1 tbsp soy sauce, 3 tbsp potato starch, 1 tsp ground ginger, 1/2 tsp garlic powder, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Moisten with the soy sauce. Mix the potato starch, ground ginger and garlic powder, and press on all over.'
    - '{fry}'
  flavor: { aromas: [ginger], texture: crisp, rich: 2 }

'salt-and-pepper {}':
  of:
    - 4 oz chicken thigh as chicken thigh
    - 4 oz squid as squid
    - 4 oz shrimp as shrimp
    - 5 oz firm tofu as tofu
    - 5 oz oyster mushrooms as oyster mushrooms
    - 4 oz boneless pork chop as pork chop
  minutes: 20
  lines: [1 tbsp water, 3 tbsp cornstarch, 1/2 tsp white pepper, 1/2 tsp sichuan pepper, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Moisten with the water. Mix the cornstarch, white pepper and sichuan pepper, and press on all over.'
    - '{fry}'
  flavor: { aromas: [peppery], texture: crisp, rich: 2 }

'beer-battered {}':
  of:
    - 4 oz squid as squid
    - cod
    - 4 oz artichoke hearts as artichokes
    - 4 oz cauliflower as cauliflower
    - haddock
    - 3 oz halloumi as halloumi
    - 5 oz oyster mushrooms as oyster mushrooms
    - 5 oz firm tofu as tofu
    - mahi mahi
    - tilapia
    - 1 poblano as poblano
  minutes: 20
  lines: [1/4 cup lager, 1/4 cup flour, 1 tbsp cornstarch, 1/2 tsp baking powder, '1/2 cup vegetable oil, for frying']
  steps: ['{ready}', 'Whisk the lager, flour, cornstarch and baking powder to a batter, and dip {} in it.', '{fry}']
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'tempura {}':
  of:
    - 4 oz sweet potato as sweet potato
    - 4 oz shrimp as shrimp
    - cod
    - 4 oz cauliflower as cauliflower
    - 1 japanese eggplant as japanese eggplant
    - 3 oz green beans as green beans
  minutes: 20
  lines: [1/4 cup club soda, 1/4 cup flour, 2 tbsp cornstarch, '1/2 cup vegetable oil, for frying']
  steps: ['{ready}', 'Whisk the ice-cold club soda, flour and cornstarch to a batter, and dip {} in it.', '{fry}']
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }

'pakora-fried {}':
  of:
    - 4 oz cauliflower as cauliflower
    - 4 oz eggplant as eggplant
    - cod
    - 4 oz chicken thigh as chicken thigh
    - 4 oz shrimp as shrimp
    - 4 oz okra as okra
    - 1 green tomato as green tomatoes
    - 5 oz potatoes as potatoes
  minutes: 20
  lines: [1/4 cup water, 1/3 cup chickpea flour, 1/2 tsp garam masala, 1/4 tsp turmeric, '1/2 cup vegetable oil, for frying']
  steps:
    - '{ready}'
    - 'Whisk the water, chickpea flour, garam masala and turmeric to a batter, and dip {} in it.'
    - '{fry}'
  flavor: { aromas: [curry spice], texture: crisp, rich: 2 }

'parmesan-crusted {}':
  of: [4 oz chicken breast as chicken cutlet, 4 oz eggplant as eggplant, 4 oz zucchini as zucchini, 1 large portobello as portobello, 4 oz artichoke hearts as artichoke hearts]
  minutes: 20
  lines: [1 tbsp flour, 1 egg, 1/3 cup panko, '2 tbsp parmesan, grated', '1/2 cup vegetable oil, for frying']
  steps: ['{ready}', 'Dust with the flour, dip in the beaten egg, and press into the panko mixed with the parmesan.', '{fry}']
  flavor: { aromas: [toasty], texture: crisp, rich: 2 }
