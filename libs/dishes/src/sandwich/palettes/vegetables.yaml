beets and dukkah:
  idea: 'Earthy, spiced and sweet, with a tangy spread and a sharp pickle.'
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
    creamy: [pistachio whipped feta, orange tahini, beet hummus, preserved lemon labneh, labneh]
    sharp: [sumac onions, pickled fennel, pickled golden raisins]
    fresh: [mint, dill, watercress]
    finish: [hazelnut dukkah, 2 tsp dukkah]
  never:
    - [orange tahini, blood orange]
    - [beet hummus, cumin-roasted beets, pomegranate-glazed golden beets]
    - [pistachio whipped feta, griddled halloumi]

charred brassicas:
  idea: 'Something hard-charred, with a nutty spread, sour fruit and heat.'
  cuisines: [american, southeast asian]
  seasons: [winter, autumn]
  forms: [relished]
  jobs:
    bread: [ciabatta, sourdough roll, focaccia]
    main:
      - charred broccoli
      - charred brussels sprouts
      - charred cabbage
      - miso-glazed broccolini
      - roasted cauliflower
      - charred green beans
      - miso-glazed tempeh
      - charred red cabbage
    creamy: [miso tahini, chile-lime peanut butter, soy-lime almond butter, tahini sauce]
    sauce: [2 tsp chili crisp, thai chile-lime jam, 2 tsp sriracha, 2 tsp gochujang]
    sharp: [pickled golden raisins, pickled lychees, green apple slaw, pickled red onion]
    fresh: [mint, thai basil, cilantro]
    finish: [crispy shallots, crispy garlic]
  never:
    - [tahini sauce, 2 tsp sriracha, 2 tsp gochujang]
    - [miso tahini, miso-glazed broccolini, miso-glazed tempeh]

bean counter:
  idea: 'The best of the antipasto jar, with a rich spread and a sharp pickle.'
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
    partner: [marinated artichokes, roasted red peppers, sun-dried tomatoes, confit cherry tomatoes]
    creamy: [basil cashew cream, hazelnut romesco, pesto, black olive mayonnaise]
    sharp: [giardiniera, caper-raisin relish, pickled fennel]
    fresh: [radicchio, wild arugula, shaved celery]
    finish: [smoked almonds, toasted pine nuts]
  never:
    - [basil cashew cream, chile-marinated tuna, finocchiona salami]

poke shop:
  idea: 'Cool, clean and savory, like a bowl of poke.'
  cuisines: [pacific, japanese]
  seasons: [summer]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [milk bread, sandwich wrap, sesame bagel]
    main:
      - sesame-ginger tuna
      - smoked salmon
      - sesame-ginger tofu
      - sesame-ginger poached shrimp
      - sesame-ginger crab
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
    - [wasabi cashew cream, sesame-ginger tuna, smoked salmon, sesame-ginger poached shrimp, sesame-ginger crab]

squash and sage:
  idea: Sweet autumn flavors with bitter leaves and a fruity vinegar bite.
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
    creamy: [gorgonzola mascarpone, chile whipped ricotta, rosemary white bean puree, mascarpone]
    sharp: [pickled grapes, balsamic pickled onions, pickled pear]
    fresh: [radicchio, wild arugula, lacinato kale]
    finish: [toasted hazelnuts, toasted pepitas, crushed amaretti]
  never:
    - [balsamic pickled onions, balsamic-glazed delicata squash, balsamic-glazed portobello]

waldorf:
  idea: "The Waldorf salad's fruit and crunch, with sharper edges than the hotel's."
  cuisines: [american]
  seasons: [autumn]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [croissant, walnut bread, whole wheat bread]
    main: [tarragon roast chicken, smoked turkey, smoked trout, dill-smashed chickpeas, honey ham]
    partner: [honeycrisp apple, red grapes, ripe pear]
    creamy: [gorgonzola yogurt, tarragon mayonnaise, dill cashew cream]
    sharp: [pickled celery, pickled grapes, celery root slaw, pickled shallots, pickled cranberries]
    fresh: [endive, watercress, leaf lettuce, mixed greens]
    finish: [candied walnuts, smoked almonds]
  never:
    - [tarragon mayonnaise, tarragon roast chicken]
    - [dill cashew cream, dill-smashed chickpeas]
    - [pickled grapes, red grapes]
    - [dill cashew cream, tarragon roast chicken, smoked turkey, smoked trout, honey ham]
