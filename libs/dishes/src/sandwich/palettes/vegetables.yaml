beets and dukkah:
  idea: 'Earthy roots with a tangy spread, citrus and spiced nuts.'
  cuisines: [middle eastern]
  seasons: [winter]
  forms: [finished, partnered]
  jobs:
    bread: [seeded rye, focaccia, pita bread]
    main:
      - cumin-roasted beets
      - pomegranate-glazed golden beets
      - harissa-roasted carrots
      - za'atar sweet potato
      - falafel
      - cumin-roasted parsnips
    partner: [avocado, blood orange, griddled halloumi]
    creamy: [pistachio whipped feta, orange tahini, beet hummus, preserved lemon labneh]
    sharp: [sumac onions, pickled fennel, pickled golden raisins]
    fresh: [mint, dill, watercress]
    finish: [hazelnut dukkah, 2 tsp dukkah]
  never:
    - [orange tahini, blood orange]
    - [beet hummus, cumin-roasted beets, pomegranate-glazed golden beets]

charred brassicas:
  idea: 'Hard-charred greens with something nutty, sweet-sour and hot.'
  cuisines: [american, southeast asian]
  seasons: [winter, autumn]
  forms: [relished, sauced]
  jobs:
    bread: [ciabatta, sourdough roll, whole wheat tortilla]
    main:
      - charred broccoli
      - charred brussels sprouts
      - charred cabbage
      - miso-glazed broccolini
      - roasted cauliflower
      - charred green beans
      - miso-glazed tempeh
    creamy: [miso tahini, chile-lime peanut butter, soy-lime almond butter]
    sauce: [2 tsp chili crisp, thai chile-lime jam]
    sharp: [pickled golden raisins, pickled lychees, green apple slaw]
    fresh: [mint, thai basil, cilantro]
    finish: [crispy shallots, crispy garlic]
  never:
    - [miso tahini, miso-glazed broccolini, miso-glazed tempeh]

bean counter:
  idea: 'Marinated beans, crushed with lemon, and the best of the antipasto jar.'
  cuisines: [italian]
  occasions: [picnic]
  forms: [partnered, stacked]
  jobs:
    bread: [focaccia, ciabatta, whole wheat bread]
    main:
      - lemony smashed white beans
      - chile-marinated butter beans
      - lemony smashed chickpeas
      - chile-marinated tuna
      - lemon-herb lentils
      - finocchiona salami
    partner: [marinated artichokes, roasted red peppers, sun-dried tomatoes]
    creamy: [basil cashew cream, hazelnut romesco, pesto, black olive mayonnaise]
    sharp: [giardiniera, caper-raisin relish, pickled fennel]
    fresh: [radicchio, wild arugula, shaved celery]
    finish: [smoked almonds, toasted pine nuts]

poke shop:
  idea: 'Sesame, soy and avocado, cool and clean, with seaweed for crunch.'
  cuisines: [pacific, japanese]
  seasons: [summer]
  occasions: [picnic]
  forms: [partnered, stacked]
  jobs:
    bread: [milk bread, sandwich wrap, sesame bagel]
    main:
      - sesame-ginger tuna
      - smoked salmon
      - sesame-ginger tofu
      - sesame-ginger poached shrimp
      - sesame-ginger crab
      - imitation crab
      - sesame-ginger edamame
    partner: [avocado, ripe mango]
    creamy: [yuzu kosho mayonnaise, sriracha mayonnaise, wasabi cashew cream]
    sharp: [pickled ginger, ginger-pickled cucumber, pickled sweet onion]
    fresh: [shiso, radish sprouts, watermelon radish]
    finish: [1 tsp furikake, crushed wasabi peas, salted macadamias]
  never:
    - [pickled ginger, sesame-ginger tuna, sesame-ginger tofu, sesame-ginger poached shrimp, sesame-ginger crab, sesame-ginger edamame]
    - [ginger-pickled cucumber, sesame-ginger tuna, sesame-ginger tofu, sesame-ginger poached shrimp, sesame-ginger crab, sesame-ginger edamame]
    - [crushed wasabi peas, wasabi cashew cream]

squash and sage:
  idea: 'Sweet roasted squash or pork with bitter leaves, vinegar and sage.'
  cuisines: [italian]
  seasons: [autumn]
  forms: [stacked, finished]
  jobs:
    bread: [focaccia, ciabatta, walnut bread]
    main:
      - sage-butter butternut squash
      - balsamic-glazed delicata squash
      - thyme-roasted pumpkin
      - sage-butter pork chop
      - balsamic-glazed portobello
      - sage-butter chicken breast
      - seared italian sausage
      - roasted fennel
    creamy: [gorgonzola mascarpone, chile whipped ricotta, rosemary white bean puree]
    sharp: [pickled grapes, balsamic pickled onions, pickled pear]
    fresh: [radicchio, wild arugula, lacinato kale]
    finish: [toasted hazelnuts, toasted pepitas, crushed amaretti]
  never:
    - [balsamic pickled onions, balsamic-glazed delicata squash, balsamic-glazed portobello]

waldorf:
  idea: "Apple, celery, grapes and walnuts, with sharper edges than the hotel's."
  cuisines: [american]
  seasons: [autumn]
  occasions: [picnic]
  forms: [partnered, finished]
  jobs:
    bread: [croissant, walnut bread, whole wheat bread]
    main: [tarragon roast chicken, smoked turkey, smoked trout, dill-smashed chickpeas, deli chicken, honey ham]
    partner: [honeycrisp apple, red grapes, ripe pear]
    creamy: [gorgonzola yogurt, tarragon mayonnaise, dill cashew cream]
    sharp: [pickled celery, pickled grapes, celery root slaw]
    fresh: [endive, watercress, leaf lettuce, mixed greens]
    finish: [candied walnuts, smoked almonds]
  never:
    - [tarragon mayonnaise, tarragon roast chicken]
    - [dill cashew cream, dill-smashed chickpeas]
    - [pickled grapes, red grapes]
