tandoor:
  idea: 'Warm spice, a cooling spread and a lively chutney.'
  cuisines: [indian]
  forms: [relished]
  jobs:
    bread: [naan, roti, lavash]
    main:
      - tandoori chicken thigh
      - tandoori paneer
      - tandoori salmon
      - tandoori lamb
      - masala-roasted cauliflower
      - masala lamb patty
      - tandoori shrimp
      - masala-roasted sweet potato
    creamy: [mint yogurt, smoked chile labneh, cardamom cashew cream, greek yogurt]
    sauce: [rhubarb-ginger chutney, peach-nigella chutney, green chutney, tamarind chutney, mango chutney]
    sharp: [lime-pickled onions, nigella-pickled cucumber, pickled red onion]
    fresh: [cilantro, shaved radish, little gem lettuce]
    finish: [sev, crushed papadum]
  never:
    - [nigella-pickled cucumber, peach-nigella chutney]
    - [cardamom cashew cream, tandoori chicken thigh, tandoori paneer, tandoori salmon, tandoori lamb, masala lamb patty, tandoori shrimp]

chaat cart:
  idea: 'Sweet, sour, hot and crunchy all at once, as chaat should be.'
  cuisines: [indian]
  occasions: [party]
  forms: [topped]
  jobs:
    bread: [pav roll, naan, ciabatta]
    main:
      - masala-roasted potatoes
      - chaat-spiced chickpeas
      - pakora-fried cauliflower
      - pakora-fried eggplant
      - pakora-fried cod
      - masala-roasted sweet potato
      - pakora-fried chicken thigh
      - sweetcorn pakoras
    creamy: [toasted cumin yogurt, green chile avocado, black salt yogurt]
    sauce: [tamarind chutney, date-tamarind chutney]
    sharp: [green mango slaw, pickled red onion, pomegranate-onion relish]
    fresh: [mint, cilantro]
    finish: [sev, crushed papadum]

bombay toastie:
  idea: "Chutney, pickle and melted cheese, griddled the way Mumbai's stalls do it."
  cuisines: [indian, british]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [white bread, sourdough bread, naan]
    main:
      - masala-roasted potatoes
      - masala-roasted cauliflower
      - curry-spiced pulled chicken
      - masala-roasted beets
      - masala lamb patty
      - curry-spiced tuna
      - masala omelet
      - tamarind-glazed ham
      - ham
    cheese: [aged cheddar, red leicester, mozzarella]
    sauce: [green chutney, curry leaf tomato chutney, mango chutney]
    sharp: [pickled red onion, pickled green chiles, 2 tsp lime pickle]
    finish: [sev, 1/4 tsp chaat masala]
  never:
    - [curry leaf tomato chutney, curry-spiced pulled chicken, curry-spiced tuna]
    - [1/4 tsp chaat masala, masala-roasted potatoes, masala-roasted cauliflower, masala-roasted beets, masala lamb patty, masala omelet]

malabar coast:
  idea: "The spices of India's southwestern coast, with something sour against the richness."
  cuisines: [indian]
  forms: [finished]
  jobs:
    bread: [roti, pav roll, portuguese roll]
    main:
      - curry leaf shrimp
      - curry leaf mackerel
      - curry leaf chicken thigh
      - curry leaf oyster mushrooms
      - curry leaf paneer
      - tamarind-glazed salmon
      - tamarind-glazed eggplant
      - curry leaf skirt steak
      - curry leaf okra
    creamy: [lime yogurt, lime pickle mayonnaise, coconut cashew cream]
    sharp: [green mango slaw, mustard seed carrot slaw, pickled shallots]
    fresh: [cilantro, butter lettuce, cucumber ribbons]
    finish: [toasted coconut, crushed plantain chips]
  never:
    - [toasted coconut, coconut cashew cream]
    - [coconut cashew cream, curry leaf shrimp, curry leaf mackerel, curry leaf chicken thigh, curry leaf paneer, tamarind-glazed salmon, curry leaf skirt steak]

coronation picnic:
  idea: 'Mild spice and a sweet-sharp bite: the old garden-party filling, woken up.'
  cuisines: [british, indian]
  seasons: [spring]
  occasions: [picnic]
  forms: [stacked, finished]
  jobs:
    bread: [croissant, multigrain bread, country bread, naan]
    main:
      - curry-spiced roast chicken
      - curry-spiced chickpeas
      - curry-spiced poached shrimp
      - curried eggs
      - rotisserie chicken
    creamy: [lime pickle mayonnaise, mango chutney yogurt, cardamom cashew cream, curry mayonnaise]
    sharp: [pickled golden raisins, pickled apricots, celery-apple slaw, pickled red onion]
    fresh: [watercress, little gem lettuce]
    finish: [smoked almonds, crushed papadum, salted cashews]
  never:
    - [cardamom cashew cream, curry-spiced roast chicken, curry-spiced poached shrimp, curried eggs]
    - [rotisserie chicken, cardamom cashew cream]
