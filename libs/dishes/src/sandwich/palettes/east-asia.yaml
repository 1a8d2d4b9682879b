izakaya:
  idea: 'A sweet, salty glaze meets cold, crisp pickles, as at a Tokyo counter.'
  cuisines: [japanese]
  forms: [stacked, finished]
  jobs:
    bread: [milk bread, brioche bun, french roll]
    main:
      - miso-glazed salmon
      - miso-glazed black cod
      - tare-glazed chicken thigh
      - tare-glazed pork belly
      - miso-glazed eggplant
      - tare-glazed king oyster mushrooms
      - ginger-scallion ground chicken patty
      - tare-glazed mackerel
      - tare-glazed shiitakes
      - miso-glazed chicken thigh
    creamy: [yuzu kosho mayonnaise, charred scallion mayonnaise, wasabi avocado, japanese mayonnaise]
    sharp: [ginger-pickled cucumber, yuzu-pickled daikon, pickled ginger]
    fresh: [shiso, mizuna, shaved napa cabbage]
    finish: [1 tsp furikake, toasted nori]
  never:
    - [charred scallion mayonnaise, ginger-scallion ground chicken patty]
    - [ginger-pickled cucumber, ginger-scallion ground chicken patty]
    - [yuzu-pickled daikon, yuzu kosho mayonnaise]
    - [pickled ginger, ginger-scallion ground chicken patty]

katsu counter:
  idea: 'A shattering crust on soft bread, with a fruity sauce and something cold and sharp.'
  cuisines: [japanese]
  occasions: [comfort]
  forms: [sauced, relished]
  jobs:
    bread: [milk bread, potato roll]
    main:
      - panko-crusted pork cutlet
      - panko-crusted chicken thigh
      - sesame-crusted shrimp
      - panko-crusted kabocha
      - sesame-crusted eggplant
      - panko-crusted portobello
      - panko-crusted cod
      - tempura sweet potato
      - panko-crusted tofu
      - chicken tenders
    creamy: [hot mustard mayonnaise, japanese curry mayonnaise, japanese mayonnaise, sriracha mayonnaise]
    sauce: [plum tonkatsu sauce, apple-ginger tonkatsu sauce, tonkatsu sauce, plum sauce, sweet sesame miso]
    sharp: [yuzu cabbage slaw, pickled daikon, shiso-pickled radishes]
    fresh: [shiso, shaved cabbage, radish sprouts]
    finish: [1 tsp furikake, 1/2 tsp shichimi togarashi]
  never:
    - [shiso, shiso-pickled radishes]
    - [shaved cabbage, yuzu cabbage slaw]
    - [radish sprouts, shiso-pickled radishes]

seoul grill:
  idea: 'Sweet char and fermented depth, cooled by something sharp and crisp.'
  cuisines: [korean]
  forms: [stacked, finished]
  jobs:
    bread: [sesame bun, french roll, milk bread, brioche bun]
    main:
      - kalbi-style skirt steak
      - gochujang-glazed pork belly
      - gochujang-glazed chicken thigh
      - kalbi-style portobello
      - gochujang-glazed tofu
      - gochujang-glazed cauliflower
      - ginger-scallion beef patty
      - kalbi-style rib eye
      - gochujang-glazed spam
      - gochujang-glazed meatballs
    creamy: [ssamjang mayonnaise, toasted sesame mayonnaise, doenjang cashew cream, japanese mayonnaise]
    sharp: [asian pear slaw, kimchi, gochugaru-pickled cucumber, pickled daikon]
    fresh: [perilla leaves, red leaf lettuce, shredded scallions]
    finish: [crispy garlic, toasted nori, toasted sesame seeds]
  never:
    - [shredded scallions, ginger-scallion beef patty]
    - [doenjang cashew cream, kalbi-style skirt steak, gochujang-glazed pork belly, gochujang-glazed chicken thigh, ginger-scallion beef patty, kalbi-style rib eye, gochujang-glazed spam, gochujang-glazed meatballs]

kimchi melt:
  idea: 'Kimchi cuts through molten cheese, with a bold sauce to match it.'
  cuisines: [korean, american]
  seasons: [winter]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [sourdough bread, milk bread, white bread]
    main:
      - griddled pastrami
      - tare-glazed spam
      - crisped pulled pork
      - kalbi-style shaved steak
      - roasted sweet potato
      - seared maitake
      - sesame-ginger tuna
      - griddled corned beef
      - charred broccoli
      - gochujang-glazed hot dog
      - bacon
    cheese: [aged cheddar, muenster, fontina, smoked mozzarella, american cheese]
    sauce: [gochujang honey, ginger-scallion sauce, 2 tsp gochujang, hot honey]
    sharp: [kimchi, sesame-scallion kimchi, vegan kimchi, home-fermented kimchi]
    finish: [toasted sesame seeds, toasted nori]
  never:
    - [gochujang honey, gochujang-glazed hot dog]
    - [ginger-scallion sauce, sesame-ginger tuna]
    - [2 tsp gochujang, gochujang-glazed hot dog]
    - [sesame-scallion kimchi, sesame-ginger tuna, ginger-scallion sauce]
    - [toasted sesame seeds, sesame-ginger tuna, sesame-scallion kimchi]
    - [vegan kimchi, griddled pastrami, tare-glazed spam, crisped pulled pork, kalbi-style shaved steak, sesame-ginger tuna, griddled corned beef, gochujang-glazed hot dog]
    - [vegan kimchi, bacon]

xi'an market:
  idea: "Cumin and tingling chile over a cool spread, as in Xi'an's street markets."
  cuisines: [chinese]
  forms: [sauced, relished]
  jobs:
    bread: [pita bread, turkish bread, ciabatta]
    main:
      - cumin-chile lamb
      - cumin-chile flank steak
      - cumin-chile oyster mushrooms
      - cumin-chile cauliflower
      - cumin-chile chicken thigh
      - soy-braised pork shoulder
      - cumin-chile seitan
    creamy: [black vinegar tahini, garlic yogurt, soy-ginger tahini, japanese mayonnaise]
    sauce: [2 tsp chili crisp, sichuan pepper chile oil]
    sharp: [smashed cucumbers, pickled celery, pickled mustard greens, pickled daikon]
    fresh: [cilantro, shredded scallions, mint, shaved napa cabbage]
    finish: [roasted peanuts, crispy garlic, toasted sesame seeds]
  never:
    - [soy-ginger tahini, soy-braised pork shoulder]

lacquered plum:
  idea: 'Sweet, dark spice and tart fruit, after Peking duck.'
  cuisines: [chinese]
  seasons: [autumn]
  occasions: [elegant]
  forms: [stacked, finished]
  jobs:
    bread: [steamed bun, milk bread, french roll]
    main:
      - five-spice duck breast
      - hoisin-lacquered pork belly
      - char siu
      - five-spice chicken thigh
      - hoisin-lacquered king oyster mushrooms
      - hoisin-lacquered tofu
      - black vinegar-glazed eggplant
      - soy-braised short rib
    creamy:
      - hot mustard mayonnaise
      - charred scallion mayonnaise
      - soy-ginger tahini
      - japanese mayonnaise
      - hoisin mayonnaise
    sharp: [star anise plums, ginger-pickled cherries, ginger-pickled rhubarb]
    fresh: [cucumber ribbons, watercress, shredded scallions]
    finish: [crispy shallots, five-spice cashews, toasted sesame seeds]
  never:
    - [soy-ginger tahini, soy-braised short rib]
    - [ginger-pickled cherries, soy-ginger tahini]
    - [ginger-pickled rhubarb, soy-ginger tahini]
    - [shredded scallions, charred scallion mayonnaise]
    - [five-spice cashews, five-spice duck breast, five-spice chicken thigh]
    - [hoisin mayonnaise, hoisin-lacquered pork belly, hoisin-lacquered king oyster mushrooms, hoisin-lacquered tofu]

night market:
  idea: "A peppery fried crust with herbs and bright pickles, from Taipei's stalls."
  cuisines: [chinese]
  occasions: [party]
  forms: [finished]
  jobs:
    bread: [steamed bun, potato roll, portuguese roll, brioche bun]
    main:
      - salt-and-pepper chicken thigh
      - salt-and-pepper squid
      - salt-and-pepper shrimp
      - salt-and-pepper tofu
      - salt-and-pepper oyster mushrooms
      - salt-and-pepper pork chop
      - karaage chicken
    creamy: [chili crisp mayonnaise, black garlic mayonnaise, ginger cashew cream, japanese mayonnaise, sriracha mayonnaise]
    sharp: [pickled mustard greens, pickled pineapple, smashed cucumbers, pickled daikon, pickled carrot and daikon]
    fresh: [thai basil, cilantro, shredded scallions, butter lettuce]
    finish: [sugared peanuts, crispy garlic, roasted peanuts]
  never:
    - [ginger cashew cream, salt-and-pepper chicken thigh, salt-and-pepper squid, salt-and-pepper shrimp, salt-and-pepper pork chop, karaage chicken]

cold sesame:
  idea: 'The nutty, hot and sour flavors of cold sesame noodles, with no stove.'
  cuisines: [chinese]
  seasons: [summer]
  occasions: [picnic]
  forms: [relished]
  jobs:
    bread: [ciabatta, sandwich wrap, baguette]
    main:
      - sesame-ginger pulled chicken
      - sesame-ginger poached shrimp
      - smoked tofu
      - rotisserie chicken
      - sesame-ginger tofu
    creamy: [chile-lime peanut butter, black vinegar tahini, soy-lime almond butter, peanut sauce]
    sauce: [2 tsp chili crisp, 1 tsp chile oil, 2 tsp sriracha, 2 tsp chili garlic sauce]
    sharp: [smashed cucumbers, snap pea slaw, pickled daikon, pickled carrot and daikon]
    fresh: [cilantro, shaved napa cabbage, pea shoots]
    finish: [crispy garlic, roasted peanuts, toasted sesame seeds]
  never:
    - [pea shoots, snap pea slaw]
