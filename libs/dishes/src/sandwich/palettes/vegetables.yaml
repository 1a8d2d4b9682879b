beets and dukkah:
  idea: 'Earthy, spiced and sweet, with a tangy spread and a sharp pickle.'
  cuisines: [middle eastern]
  seasons: [winter]
  forms: [finished, partnered]
  jobs:
    bread: [seeded rye, focaccia, ciabatta]
    main: [cumin-roasted beets, pomegranate-glazed golden beets, harissa-roasted carrots, za'atar sweet potato, falafel]
    partner: [blood orange, griddled halloumi]
    creamy: [pistachio whipped feta, orange tahini, beet hummus, preserved lemon labneh, labneh, hummus]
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
      - miso-glazed broccolini
      - roasted cauliflower
      - miso-glazed tempeh
      - tempura cauliflower
      - caramel-pepper brussels sprouts
    creamy: [miso tahini, chile-lime peanut butter, soy-lime almond butter, tahini sauce]
    sauce: [2 tsp chili crisp, thai chile-lime jam, 2 tsp sriracha]
    sharp: [green apple slaw, pickled red onion, pickled carrot and daikon, smashed cucumbers]
    fresh: [mint, thai basil]
    finish: [crispy shallots, crispy garlic, roasted peanuts]
  never:
    - [tahini sauce, 2 tsp sriracha]
    - [miso tahini, miso-glazed broccolini, miso-glazed tempeh]

bean counter:
  idea: 'The best of the antipasto jar, with a rich spread and a sharp pickle.'
  cuisines: [italian]
  occasions: [picnic]
  forms: [partnered, stacked]
  jobs:
    bread: [focaccia, ciabatta, baguette]
    main:
      - lemony smashed white beans
      - chile-marinated butter beans
      - lemony smashed chickpeas
      - chile-marinated tuna
      - finocchiona salami
      - oil-packed tuna
    partner: [marinated artichokes, roasted red peppers, sun-dried tomatoes, confit cherry tomatoes]
    creamy: [basil cashew cream, hazelnut romesco, pesto, black olive mayonnaise, aioli]
    sharp: [giardiniera, pickled fennel, pepperoncini]
    fresh: [radicchio, wild arugula, basil]
    finish: [toasted pine nuts, shaved parmesan]
  never:
    - [basil cashew cream, chile-marinated tuna, finocchiona salami]
    - [basil cashew cream, oil-packed tuna]
    - [pesto, toasted pine nuts, basil]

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
      - sage-butter pork chop
      - balsamic-glazed portobello
      - sage-butter chicken breast
      - seared italian sausage
      - crisped pancetta
    creamy: [gorgonzola mascarpone, chile whipped ricotta, rosemary white bean puree, goat cheese, ricotta]
    sharp: [balsamic pickled onions, pickled pear, pickled red onion]
    fresh: [radicchio, wild arugula, lacinato kale]
    finish: [toasted hazelnuts, toasted pepitas, fried sage]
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
    main: [tarragon roast chicken, smoked turkey, dill-smashed chickpeas, rotisserie chicken]
    partner: [honeycrisp apple, red grapes, ripe pear, dried cranberries]
    creamy: [gorgonzola yogurt, tarragon mayonnaise, dill cashew cream, blue cheese dressing, mayonnaise]
    sharp: [pickled celery, pickled grapes, celery root slaw, pickled shallots]
    fresh: [endive, watercress, leaf lettuce, mixed greens]
    finish: [candied walnuts, smoked almonds, toasted pecans]
  never:
    - [tarragon mayonnaise, tarragon roast chicken]
    - [dill cashew cream, dill-smashed chickpeas]
    - [pickled grapes, red grapes]
    - [dill cashew cream, tarragon roast chicken, smoked turkey]
    - [dill cashew cream, rotisserie chicken]
