'charred {}':
  of:
    - 5 oz broccoli as broccoli
    - 3 oz pineapple as pineapple
    - 4 scallions as scallions
    - 1 green bell pepper as green peppers
    - 1 red bell pepper as sweet peppers
    - 2 oz kale as kale
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{sear}']
  flavor: { aromas: [smoky] }

'seared {}':
  of: [5 oz maitake as maitake, sucuk]
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{sear}']
  flavor: { aromas: [toasty] }

'blistered {}':
  of: [1/2 cup cherry tomatoes as cherry tomatoes]
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{sear}']
  flavor: { aromas: [smoky] }

'griddled {}':
  of: [pastrami, corned beef, 3 oz ham as ham]
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{sear}']
  flavor: { aromas: [toasty] }

'crisped {}':
  of: [pulled pork]
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{sear}']
  flavor: { aromas: [toasty] }

'grilled {}':
  of: [1/2 mango as mango, linguica]
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{grill}']
  flavor: { aromas: [smoky] }

'roasted {}':
  of: [6 oz sweet potato as sweet potato]
  minutes: 5
  lines: [2 tsp olive oil]
  steps: ['{ready}', 'Brush {} with the oil.', '{roast}']
  flavor: { aromas: [caramel] }
