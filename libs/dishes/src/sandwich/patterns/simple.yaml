'charred {}':
  of:
    - 5 oz broccoli as broccoli
    - 3 oz pineapple as pineapple
    - 4 scallions as scallions
    - 1 green bell pepper as green peppers
    - 1 red bell pepper as sweet peppers
    - 2 oz kale as kale
    - 4 oz asparagus as asparagus
    - 4 oz broccolini as broccolini
    - 1 leek as leeks
    - 3 oz green beans as green beans
    - 3 oz broccoli rabe as broccoli rabe
    - 3 figs as figs
    - 1/2 ear corn as corn
    - 4 oz brussels sprouts as brussels sprouts
    - 1 poblano as poblano
    - 6 oz cabbage as cabbage
    - 4 oz red cabbage as red cabbage
    - 2 jalapenos as jalapenos
    - 3 oz bok choy as bok choy
    - 3 oz swiss chard as swiss chard
    - 2 oz radicchio as radicchio
    - 1 red bell pepper as red bell pepper
    - 1 yellow bell pepper as yellow bell pepper
    - 1/2 onion as onion
    - 6 oz zucchini as zucchini
  minutes: 5
  steps: ['{ready}', '{sear}']
  flavor: { aromas: [smoky] }

'seared {}':
  of:
    - 5 oz maitake as maitake
    - sucuk
    - meatballs
    - italian sausage
    - shaved steak
    - 3 oz chorizo as chorizo
    - 3 oz spinach as spinach
    - 3 oz swiss chard as swiss chard
    - 4 oz meatloaf as meatloaf
    - kielbasa
    - 1 large portobello as portobello
    - chinese sausage
    - 4 oz shiitakes as shiitakes
    - merguez
    - mackerel
    - 5 oz cremini as cremini
    - 5 oz beef tenderloin as beef tenderloin
    - 5 oz rib eye as rib eye
    - 5 oz chicken thigh as chicken thigh
    - salmon
    - 3 oz spam as spam
  minutes: 5
  steps: ['{ready}', '{sear}']
  flavor: { aromas: [toasty] }

'blistered {}':
  of: [1/2 cup cherry tomatoes as cherry tomatoes, 5 shishitos as shishitos, 3 oz green beans as green beans]
  minutes: 5
  steps: ['{ready}', '{sear}']
  flavor: { aromas: [smoky] }

'griddled {}':
  of:
    - pastrami
    - corned beef
    - mortadella
    - 3 oz halloumi as halloumi
    - 3 oz ham as ham
    - bologna
    - 3 oz salami as salami
  minutes: 5
  steps: ['{ready}', '{sear}']
  flavor: { aromas: [toasty] }

'crisped {}':
  of:
    - pulled pork
    - soppressata
    - pepperoni
    - 4 oz artichoke hearts as artichokes
    - pancetta
    - spanish chorizo
    - 4 oz pork belly as pork belly
    - bacon
    - carnitas
    - country ham
    - turkey bacon
    - 4 oz rotisserie chicken as pulled chicken
  minutes: 5
  steps: ['{ready}', '{sear}']
  flavor: { aromas: [toasty] }

'grilled {}':
  of:
    - 1/2 mango as mango
    - linguica
    - italian sausage
    - 6 oz zucchini as zucchini
    - hot italian sausage
    - 2 pork sausages as pork sausage
    - 1 peach as peaches
    - 2 apricots as apricots
    - hot dog
    - skirt steak
    - 3 oz chorizo as chorizo
    - flank steak
    - 1 large portobello as portobello
    - 6 oz butternut squash as butternut squash
    - 5 oz leg of lamb as lamb
    - 6 oz eggplant as eggplant
    - smoked sausage
    - andouille
    - kielbasa
    - bratwurst
    - vegan sausage
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush with the oil.', '{grill}']
  flavor: { aromas: [smoky] }

'roasted {}':
  of:
    - 6 oz sweet potato as sweet potato
    - 6 oz delicata squash as delicata squash
    - 6 oz cauliflower as cauliflower
    - 1/2 cup grapes as grapes
    - 3 figs as figs
    - 1 plum as plums
    - 6 oz eggplant as eggplant
    - 6 oz butternut squash as butternut squash
    - 1/2 pear as pear
    - 5 oz fennel as fennel
    - 2 apricots as apricots
    - 1/2 cup strawberries as strawberries
    - 1 peach as peaches
    - haddock
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Coat with the oil.', '{roast}']
  flavor: { aromas: [caramel] }

'salted {}':
  of: [3 oz heirloom tomatoes as heirloom tomatoes, 3 oz tomatoes as tomatoes]
  minutes: 8
  lines: [1 pinch salt, 1 tsp olive oil]
  steps: ['Slice {} thickly, sprinkle with the salt, and drain on a towel for 5 minutes. Drizzle with the oil.']
