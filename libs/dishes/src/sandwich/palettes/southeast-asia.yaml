hanoi turmeric and dill:
  idea: "Turmeric and heaps of dill, with a sharp pickle, after Hanoi's cha ca."
  cuisines: [vietnamese]
  forms: [finished]
  jobs:
    bread: [baguette, french roll, portuguese roll]
    main:
      - turmeric-dill catfish
      - turmeric-dill cod
      - turmeric-dill shrimp
      - turmeric-dill chicken thigh
      - turmeric-dill tofu
      - turmeric-dill cauliflower
      - turmeric-dill tilapia
      - turmeric-dill halibut
    creamy: [nuoc cham mayonnaise, charred scallion mayonnaise, lime cashew cream, sriracha mayonnaise]
    sharp: [green mango slaw, pickled shallots, pickled carrot and daikon]
    fresh: [mint, thai basil, butter lettuce]
    finish: [roasted peanuts, crispy shallots]
  never:
    - [crispy shallots, pickled shallots]
    - [lime cashew cream, turmeric-dill catfish, turmeric-dill cod, turmeric-dill shrimp, turmeric-dill chicken thigh, turmeric-dill tilapia, turmeric-dill halibut]

saigon caramel:
  idea: 'Sweet, savory char against a sour crunch and cool herbs.'
  cuisines: [vietnamese]
  forms: [stacked, finished]
  jobs:
    bread: [baguette, portuguese roll, french roll]
    main:
      - caramel-pepper pork belly
      - caramel-pepper salmon
      - caramel-pepper chicken thigh
      - caramel-pepper tofu
      - lemongrass-chile pork patty
      - caramel-pepper brussels sprouts
      - lemongrass pork chop
      - lemongrass flank steak
    creamy: [makrut lime mayonnaise, ginger-lime avocado, sriracha mayonnaise, japanese mayonnaise]
    sharp: [pickled pineapple, green apple slaw, pickled kohlrabi, green papaya slaw]
    fresh: [cilantro, mint, vietnamese coriander, thai basil]
    finish: [crispy shallots, roasted peanuts]

pho dip:
  idea: 'The flavors of a bowl of pho, packed into a crisp roll.'
  cuisines: [vietnamese, american]
  seasons: [winter]
  occasions: [comfort]
  forms: [relished]
  jobs:
    bread: [baguette, hoagie roll, french roll]
    main:
      - five-spice shaved steak
      - rare roast beef
      - soy-braised brisket
      - five-spice portobello
      - five-spice pulled chicken
      - ginger-scallion beef patty
      - soy-braised short rib
    creamy: [charred ginger mayonnaise, sriracha mayonnaise, lime cashew cream, mayonnaise]
    sauce: [star anise onion jam, hoisin sauce, 2 tsp sriracha]
    sharp: [lime-pickled onions, pickled jalapenos, pickled red onion]
    fresh: [thai basil, cilantro, bean sprouts]
    finish: [crispy shallots, crispy garlic]
  never:
    - [charred ginger mayonnaise, ginger-scallion beef patty]
    - [2 tsp sriracha, sriracha mayonnaise]
    - [lime-pickled onions, star anise onion jam]
    - [lime cashew cream, five-spice shaved steak, rare roast beef, soy-braised brisket, five-spice pulled chicken, ginger-scallion beef patty]
    - [lime cashew cream, soy-braised short rib]

isaan larb:
  idea: 'Lime, chile and fistfuls of herbs, as in northeastern Thailand.'
  cuisines: [thai]
  seasons: [summer]
  forms: [finished]
  jobs:
    bread: [french roll, roti, brioche bun]
    main:
      - lemongrass-chile pork patty
      - lemongrass-chile ground chicken patty
      - lemongrass-chile turkey patty
      - lemongrass skirt steak
      - lemongrass oyster mushrooms
      - lime-dressed poached shrimp
      - lime-dressed roast beef
      - lemongrass tempeh
    creamy: [makrut lime mayonnaise, thai chili paste mayonnaise, coconut cashew cream]
    sharp: [green papaya slaw, lime-pickled onions, green mango slaw, pickled shallots]
    fresh: [mint, thai basil, culantro]
    finish: [chile-lime peanuts, crispy shallots]
  never:
    - [crispy shallots, pickled shallots]
    - [coconut cashew cream, lemongrass-chile pork patty, lemongrass-chile ground chicken patty, lemongrass-chile turkey patty, lemongrass skirt steak, lime-dressed poached shrimp, lime-dressed roast beef]

satay stall:
  idea: 'Rich, warm spice with a sweet-sour pickle, as at a satay stall.'
  cuisines: [southeast asian, thai]
  forms: [stacked, finished]
  jobs:
    bread: [roti, baguette, brioche bun]
    main:
      - satay-spiced chicken thigh
      - satay-spiced pork
      - satay-spiced tempeh
      - satay-spiced shrimp
      - satay-spiced sweet potato
      - red curry salmon
      - satay-spiced tofu
      - rendang-style beef chuck
      - rendang-style jackfruit
    creamy:
      - tamarind peanut sauce
      - coconut-lime peanut sauce
      - sambal mayonnaise
      - peanut sauce
      - ginger-soy peanut butter
      - chile-lime peanut butter
    sharp: [turmeric-pickled cucumber, pickled pineapple, pickled carrot and daikon]
    fresh: [cilantro, thai basil, mint]
    finish: [crispy shallots, toasted coconut]
  never:
    - [toasted coconut, coconut-lime peanut sauce]

manila adobo:
  idea: 'Vinegar, soy and garlic cooked to a gloss, with a bright pickle against it.'
  cuisines: [southeast asian, pacific]
  occasions: [comfort]
  forms: [stacked, partnered]
  jobs:
    bread: [hawaiian roll, portuguese roll, potato roll]
    main:
      - adobo-glazed pork belly
      - adobo-glazed chicken thigh
      - adobo-glazed eggplant
      - adobo-glazed king oyster mushrooms
      - adobo-glazed pulled pork
      - adobo-glazed squid
    partner: [fried egg, charred pineapple, charred scallions]
    creamy: [calamansi mayonnaise, coconut cashew cream, aioli]
    sharp: [pickled green papaya, green mango slaw, pickled shallots]
    fresh: [watercress, butter lettuce]
    finish: [crispy garlic, crispy shallots]
  never:
    - [crispy shallots, pickled shallots]
    - [coconut cashew cream, adobo-glazed pork belly, adobo-glazed chicken thigh, adobo-glazed pulled pork, adobo-glazed squid]

island plate lunch:
  idea: 'Sweet, savory and tropical, like a Hawaiian plate lunch.'
  cuisines: [pacific]
  seasons: [summer]
  occasions: [party]
  forms: [partnered, finished]
  jobs:
    bread: [hawaiian roll, milk bread, portuguese roll]
    main:
      - huli huli chicken thigh
      - tare-glazed spam
      - huli huli pulled pork
      - huli huli tofu
      - coconut-crusted shrimp
      - huli huli mahi mahi
      - tare-glazed tuna steak
      - huli huli ham
    partner: [charred pineapple, avocado, grilled mango]
    creamy: [wasabi mayonnaise, chili crisp mayonnaise, ginger cashew cream]
    sharp: [sesame cabbage slaw, kimchi, pickled sweet onion]
    fresh: [watercress, shiso]
    finish: [1 tsp furikake, salted macadamias]
    sauce: [teriyaki sauce]
  never:
    - [ginger cashew cream, huli huli chicken thigh, tare-glazed spam, huli huli pulled pork, coconut-crusted shrimp, huli huli mahi mahi, tare-glazed tuna steak, huli huli ham]
