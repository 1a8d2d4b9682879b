'soy-braised {}':
  of: [8 oz pork shoulder as pork shoulder, 8 oz short rib as short rib, 8 oz brisket as brisket]
  minutes: 30
  lines: [3/4 cup water, 2 tbsp soy sauce, 1 tbsp sugar, 1 star anise, 1 tbsp grated ginger]
  steps: ['{ready}', 'Brown {} in a small oiled pot, and add {lines}.', '{braise}']

'rendang-style {}':
  of: [8 oz beef chuck as beef chuck, 5 oz canned jackfruit as jackfruit]
  minutes: 30
  lines:
    - 1 cup coconut milk
    - 1 tbsp minced lemongrass
    - 1 tbsp grated ginger
    - '2 shallots, minced'
    - 2 tsp sambal oelek
    - 1/4 tsp cinnamon
  steps: ['{ready}', 'Brown {} in a small oiled pot, and add {lines}.', '{braise}']
