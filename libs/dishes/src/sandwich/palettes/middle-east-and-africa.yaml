amba stand:
  idea: "Sesame and a punchy sauce over something deeply browned, after Tel Aviv's sabich."
  cuisines: [middle eastern]
  forms: [relished, sauced]
  jobs:
    bread: [pita bread, laffa bread, challah]
    main:
      - shawarma-spiced eggplant
      - shawarma-spiced chicken thigh
      - shawarma-spiced cauliflower
      - sesame-crusted chicken cutlet
      - falafel
      - shawarma-spiced turkey
      - baharat beef patty
      - za'atar halloumi
    creamy: [green tahini, preserved lemon tahini, hummus]
    sauce: [amba, cardamom zhug, 2 tsp harissa]
    sharp: [sumac onions, pickled turnips, pickled red cabbage]
    fresh: [parsley and mint salad, persian cucumber, shaved radish]
    finish: [crispy chickpeas, 1 tsp dukkah]

aleppo cherry:
  idea: "Warm spice with dark, sour fruit, as in Aleppo's cherry kebab."
  cuisines: [middle eastern]
  occasions: [elegant]
  forms: [sauced, relished]
  jobs:
    bread: [laffa bread, pita bread, turkish bread]
    main:
      - baharat lamb patty
      - baharat beef patty
      - pomegranate-glazed duck breast
      - pomegranate-glazed eggplant
      - za'atar halloumi
      - pomegranate-glazed chicken thigh
      - cumin-roasted carrots
    creamy: [labneh, lemon tahini, aleppo pepper labneh]
    sauce: [sour cherry compote, spiced plum chutney, sour cherry jam]
    sharp: [sumac onions, pickled turnips]
    fresh: [mint, flat-leaf parsley, purslane]
    finish: [toasted pine nuts, salted pistachios]

persian garden:
  idea: 'Fragrant and herb-laden, with something tart to wake it, as at a Persian table.'
  cuisines: [middle eastern]
  seasons: [spring]
  occasions: [elegant]
  forms: [finished]
  jobs:
    bread: [barbari bread, lavash]
    main:
      - saffron-lime chicken thigh
      - saffron-lime salmon
      - persian herb omelet
      - pomegranate-glazed eggplant
      - saffron-lime cauliflower
      - pomegranate-glazed lamb
      - saffron-lime swordfish
    creamy: [dill whipped feta, shallot yogurt, walnut-pomegranate muhammara]
    sharp: [barberry-onion relish, pickled sour cherries, pickled turnips]
    fresh: [tarragon, mint, shaved radish, purple basil]
    finish: [salted pistachios, toasted walnuts]
  never:
    - [walnut-pomegranate muhammara, pomegranate-glazed eggplant, pomegranate-glazed lamb]
    - [toasted walnuts, walnut-pomegranate muhammara]

bosphorus:
  idea: "Dark spice and a sharp pickle over a cool spread, as on Istanbul's quays."
  cuisines: [middle eastern, greek]
  forms: [stacked, partnered]
  jobs:
    bread: [turkish bread, lavash, ciabatta]
    main:
      - urfa-rubbed mackerel
      - urfa-rubbed lamb
      - urfa-rubbed sea bass
      - urfa-rubbed eggplant
      - urfa-rubbed chicken thigh
      - seared sucuk
      - urfa-rubbed portobello
      - gyro meat
    partner: [blistered cherry tomatoes, charred green peppers, roasted red peppers, confit cherry tomatoes]
    creamy: [garlic yogurt, baba ghanoush, sumac white bean puree, hummus]
    sharp: [sumac onions, pomegranate-onion relish, pickled red cabbage]
    fresh: [arugula, dill, flat-leaf parsley]
    finish: [toasted walnuts, salted pistachios]
  never:
    - [sumac onions, sumac white bean puree]

tunis harissa:
  idea: 'North African chile heat, with a cool spread and a sweet-sharp bite.'
  cuisines: [north african]
  forms: [stacked, finished]
  jobs:
    bread: [baguette, semolina bread, pita bread]
    main:
      - merguez
      - harissa lamb patty
      - harissa-roasted carrots
      - harissa-roasted chicken thigh
      - harissa-roasted cauliflower
      - harissa-smashed chickpeas
      - harissa turkey patty
      - harissa-roasted salmon
      - harissa-roasted turnips
    creamy: [preserved lemon labneh, honey whipped feta, caraway hummus, labneh, hummus]
    sharp: [green olive-orange relish, pickled golden raisins, pickled fennel]
    fresh: [mint, arugula]
    finish: [2 tsp dukkah, smoked almonds]
  never:
    - [caraway hummus, harissa-smashed chickpeas]
    - [hummus, harissa-smashed chickpeas]

tagine:
  idea: 'The warm spice of a tagine, with a cool spread and a bold condiment.'
  cuisines: [north african]
  seasons: [autumn]
  forms: [relished]
  jobs:
    bread: [semolina bread, pita bread, challah]
    main:
      - ras el hanout lamb
      - ras el hanout chicken thigh
      - ras el hanout butternut squash
      - ras el hanout carrots
      - ras el hanout halloumi
      - harissa beef patty
      - ras el hanout duck breast
    creamy: [saffron yogurt, preserved lemon tahini, labneh]
    sauce: [apricot-harissa jam, date-onion jam, 2 tsp rose harissa]
    sharp: [cracked green olives, 2 tsp preserved lemon, sumac onions]
    fresh: [mint, watercress]
    finish: [toasted almonds, salted pistachios]
  never:
    - [apricot-harissa jam, harissa beef patty]
    - [2 tsp rose harissa, harissa beef patty]
    - [2 tsp preserved lemon, preserved lemon tahini]
    - [sumac onions, date-onion jam]

essaouira grill:
  idea: "The herbs, citrus and spice of a grill on Morocco's coast."
  cuisines: [north african]
  seasons: [summer]
  forms: [stacked, finished]
  jobs:
    bread: [semolina bread, ciabatta, baguette]
    main:
      - chermoula swordfish
      - chermoula shrimp
      - chermoula sea bass
      - chermoula zucchini
      - chermoula eggplant
      - chermoula chicken breast
      - sardines
    creamy: [harissa mayonnaise, saffron aioli, roasted carrot hummus]
    sharp: [fennel-orange slaw, preserved lemon-tomato relish, cracked green olives]
    fresh: [mint, arugula]
    finish: [2 tsp dukkah, crispy capers]

suya spot:
  idea: "Peanut spice and smoke, with a pickle's bite."
  cuisines: [african]
  occasions: [party]
  forms: [partnered, stacked]
  jobs:
    bread: [hard dough bread, french roll, ciabatta]
    main:
      - suya-spiced flank steak
      - suya-spiced chicken thigh
      - suya-spiced shrimp
      - suya-spiced oyster mushrooms
      - suya-spiced cauliflower
      - suya-spiced lamb
    partner: [caramelized plantain, charred sweet peppers, roasted sweet potato]
    creamy: [scotch bonnet mayonnaise, ginger-lime avocado, lime yogurt, chile-lime peanut butter]
    sharp: [lime-pickled onions, ginger cabbage slaw, pickled red onion]
    fresh: [sliced tomato, cilantro]
    finish: [roasted peanuts]
  never:
    - [ginger cabbage slaw, ginger-lime avocado]
    - [chile-lime peanut butter, roasted peanuts]

addis berbere:
  idea: 'Ethiopian spice and earthy flavors, with a mild spread to calm them.'
  cuisines: [african]
  seasons: [winter]
  forms: [partnered, stacked]
  jobs:
    bread: [sourdough bread, lavash, ciabatta]
    main:
      - berbere chicken thigh
      - berbere steak
      - berbere lamb
      - berbere sweet potato
      - berbere chickpeas
      - berbere mushrooms
    partner: [charred kale, caramelized onions]
    creamy: [cardamom whipped ricotta, spiced red lentil puree, garlic yogurt, labneh]
    sharp: [tomato-jalapeno relish, pickled green chiles, pickled red onion]
    fresh: [romaine, cilantro]
    finish: [toasted sunflower seeds]
  never:
    - [spiced red lentil puree, berbere chickpeas]

maputo peri-peri:
  idea: 'Chile and smoke off the coals, with a cool spread and a sweet-sharp pickle.'
  cuisines: [african]
  seasons: [summer]
  forms: [finished]
  jobs:
    bread: [portuguese roll, ciabatta]
    main:
      - peri-peri chicken thigh
      - peri-peri shrimp
      - peri-peri halloumi
      - peri-peri cauliflower
      - peri-peri steak
      - peri-peri squid
      - grilled linguica
    creamy: [lime yogurt, lemon aioli, lime cashew cream]
    sharp: [charred corn relish, pickled mango, pickled red onion]
    fresh: [little gem lettuce, watercress]
    finish: [salted cashews]
  never:
    - [salted cashews, lime cashew cream]
    - [lime cashew cream, peri-peri chicken thigh, peri-peri shrimp, peri-peri halloumi, peri-peri steak, peri-peri squid, grilled linguica]
