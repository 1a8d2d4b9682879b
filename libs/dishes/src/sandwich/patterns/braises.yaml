'cider-braised {}':
  of: [6 oz pork shoulder as pork shoulder]
  minutes: 30
  lines: [1 cup apple cider, '1/2 onion, sliced', 1 tbsp apple cider vinegar, '1 tsp thyme, chopped']
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}']

'red wine-braised {}':
  of: [6 oz short rib as short rib, 6 oz brisket as brisket, 6 oz beef chuck as beef chuck]
  minutes: 30
  lines: [1 cup red wine, '1/2 onion, sliced', 1 tbsp tomato paste, '1 tsp thyme, chopped']
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}']

'guajillo-braised {}':
  of:
    - 6 oz beef chuck as beef chuck
    - 6 oz lamb shoulder as lamb shoulder
    - 5 oz canned jackfruit as jackfruit
    - 6 oz brisket as brisket
    - 6 oz pork shoulder as pork shoulder
  minutes: 30
  lines:
    - 1 cup water
    - '2 guajillo chiles, seeded and ground'
    - '1 tomato, chopped'
    - 1/2 tsp cumin
    - '1 small clove garlic, grated'
    - 1 tbsp apple cider vinegar
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}']

'soy-braised {}':
  of: [6 oz pork shoulder as pork shoulder, 6 oz short rib as short rib, 6 oz brisket as brisket]
  minutes: 30
  lines: [3/4 cup water, 2 tbsp soy sauce, 1 tbsp sugar, 1 star anise, 1 tbsp grated ginger]
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}', Discard the star anise.]

'rendang-style {}':
  of: [6 oz beef chuck as beef chuck, 5 oz canned jackfruit as jackfruit]
  minutes: 30
  lines:
    - 1 cup coconut milk
    - 1 tbsp minced lemongrass
    - 1 tbsp grated ginger
    - '2 shallots, minced'
    - 2 tsp sambal oelek
    - 1/4 tsp cinnamon
  steps: ['{ready}', 'Brown in a little oil in a small ovenproof pot, and add {lines}.', '{braise}']
