# For a shop's cooked meats and fish. Their components need little that it doesn't have.

harissa and lemon:
  idea: Warm chile and lemon, cooled with herbs and sharpened with onion.
  cuisines: [north african]
  forms: [finished]
  jobs:
    bread: [flatbread, ciabatta, focaccia]
    main: [harissa-lemon roast chicken, harissa-glazed halloumi, harissa-glazed mushrooms, harissa-lemon poached shrimp]
    creamy: [green herb yogurt, garlic yogurt, green herb hummus]
    sharp: [lemon-pickled onions, carrot-cilantro slaw, pickled red cabbage]
    fresh: [arugula, little gem lettuce]
    finish: [dukkah, toasted almonds]

nduja and lemon:
  idea: Spreadable heat under lemony meat, with peppers and bitter leaves.
  cuisines: [italian]
  forms: [stacked, finished]
  jobs:
    bread: [focaccia, ciabatta]
    main: [garlic-butter roast chicken, garlic-butter shrimp, crisped pulled chicken, griddled mortadella]
    creamy: [nduja mayonnaise]
    sharp: [pepper-caper relish, lemon-pickled celery, lemon-pickled onions, giardiniera]
    fresh: [arugula]
    finish: [parmesan crisps, shaved parmesan]

scampi roll:
  idea: Garlic butter and lemon on a toasted roll, with something cold and crisp.
  cuisines: [italian, american]
  seasons: [summer]
  forms: [finished]
  jobs:
    bread: [ciabatta, baguette, potato roll]
    main: [garlic-butter shrimp, garlic-butter roast chicken]
    creamy: [sriracha-lemon mayonnaise, watercress mayonnaise, roasted pepper mayonnaise]
    sharp: [celery-caper relish, lemon-pickled celery, apple-mustard slaw]
    fresh: [little gem lettuce, watercress]
    finish: [crispy capers, potato chips]
  never:
    - [crispy capers, celery-caper relish]

green chicken club:
  idea: Pesto and crisp bacon on juicy chicken, with a bright tomato relish.
  cuisines: [italian, american]
  seasons: [summer]
  forms: [partnered]
  jobs:
    bread: [ciabatta, sourdough bread, focaccia]
    main: [garlic-butter roast chicken, crisped pulled chicken, griddled halloumi]
    partner: [crisped bacon, black pepper candied bacon]
    creamy: [pesto mayonnaise, basil-lemon avocado]
    sharp: [tomato-caper relish, pepper-caper relish]
    fresh: [arugula]

bangers and stout:
  idea: Sticky sausages with mustard, sharp apple and peppery cress.
  cuisines: [british]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [stacked, deli]
  jobs:
    bread: [ciabatta, baguette, potato roll]
    main: [stout-glazed pork sausage, stout-glazed mushrooms, stout-glazed corned beef]
    cheese: [aged cheddar]
    creamy: [hot mustard mayonnaise, charred onion mayonnaise]
    sharp: [apple-mustard slaw, apple-gherkin relish, apple sauerkraut]
    fresh: [watercress]
    finish: [crispy fried onions]
  never:
    - [hot mustard mayonnaise, apple-mustard slaw]

beef and green sauce:
  idea: Rare beef under a sharp green sauce, with aged cheese for crunch.
  cuisines: [italian, british]
  occasions: [elegant]
  forms: [relished, topped]
  jobs:
    bread: [ciabatta, focaccia, sourdough bread]
    main: [rare roast beef, griddled corned beef]
    creamy: [brown butter mayonnaise, horseradish mayonnaise, aioli]
    sauce: [watercress salsa verde, caper salsa verde]
    sharp: [pickled red onions, lemon-pickled onions]
    fresh: [arugula]
    finish: [parmesan crisps, crispy fried onions, shaved parmesan]

salt beef and apple:
  idea: Crisp-edged brined beef with melted cheese, fruit and pickle.
  cuisines: [jewish deli, british]
  seasons: [autumn]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [rye bread, sourdough bread]
    main: [stout-glazed corned beef, griddled corned beef, griddled ham]
    cheese: [gruyere, emmental, aged cheddar]
    sauce: [gherkin-mustard mayonnaise, apple-mustard chutney, hot mustard mayonnaise]
    sharp: [caramelized sauerkraut, apple sauerkraut, apple-gherkin relish]
  never:
    - [apple-mustard chutney, apple sauerkraut, apple-gherkin relish]
    - [gherkin-mustard mayonnaise, apple-gherkin relish]

smoked salmon and apple:
  idea: Silky fish with crisp apple, dill and fried capers.
  cuisines: [nordic]
  seasons: [spring]
  occasions: [breakfast, elegant]
  forms: [finished]
  jobs:
    bread: [rye bread, bagel, sourdough bread]
    main: [smoked salmon, smoked trout, lemon-herb poached shrimp]
    creamy: [horseradish cream cheese, caper-dill cream cheese, brown butter mayonnaise]
    sharp: [apple-gherkin relish, celery-apple slaw, lemon-pickled celery]
    fresh: [watercress]
    finish: [crispy capers, potato chips]
  never:
    - [crispy capers, caper-dill cream cheese]

tuna, tunis style:
  idea: Tuna woken with harissa and lemon, beside egg, peppers and capers.
  cuisines: [north african]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [baguette, ciabatta, focaccia]
    main: [harissa-lemon tuna]
    partner: [hard-boiled eggs, mustard-dressed eggs]
    creamy: [lemon aioli, aioli]
    sharp: [pepper-caper relish, tomato-caper relish, lemon-pickled onions]
    fresh: [arugula]
    finish: [potato chips]

tuna melt with heat:
  idea: A tuna melt with chile and sweet peppers, and a sharp relish.
  cuisines: [american, north african]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [sourdough bread, rye bread]
    main: [harissa-lemon tuna, lemon-herb tuna]
    cheese: [aged cheddar, provolone, gruyere]
    sauce: [roasted pepper mayonnaise, nduja mayonnaise]
    sharp: [celery-caper relish, lemon-pickled onions, pickled red onions]

falafel, loaded:
  idea: Crisp falafel with a green spread, sweet heat and a juicy salad.
  cuisines: [middle eastern]
  forms: [relished, sauced]
  jobs:
    bread: [flatbread, pita bread, flour tortilla]
    main: [falafel, harissa-glazed halloumi]
    creamy: [green herb hummus, roasted pepper hummus, lemon-dill yogurt]
    sauce: [harissa tomato jam, harissa onion jam]
    sharp: [pickled red cabbage, carrot-cilantro slaw, lemon-pickled onions]
    fresh: [little gem lettuce, cucumber]
    finish: [dukkah]
  never:
    - [harissa-glazed halloumi, harissa tomato jam, harissa onion jam]

fish fingers, dressed up:
  idea: Crumbed fish with a spiked tartar sauce and a sharp, cold crunch.
  cuisines: [british]
  occasions: [comfort]
  forms: [finished, stacked]
  jobs:
    bread: [potato roll, white bread, brioche bun]
    main: [fish sticks, panko-crusted cod]
    creamy: [curry tartar sauce, sriracha-lemon mayonnaise, watercress mayonnaise]
    sharp: [apple-mustard slaw, celery-caper relish, apple-gherkin relish]
    fresh: [little gem lettuce]
    finish: [salt and vinegar chips, crispy capers]
  never:
    - [crispy capers, celery-caper relish]

mushrooms and green pesto:
  idea: Browned mushrooms melted with cheese, a peppery pesto and lemony onion.
  cuisines: [italian]
  seasons: [autumn]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [sourdough bread, focaccia, ciabatta]
    main: [brown butter mushrooms, stout-glazed mushrooms, garlicky mushrooms]
    cheese: [brie, gruyere, provolone, taleggio]
    sauce: [arugula-almond pesto, watercress salsa verde]
    sharp: [lemon-pickled onions, pickled red onions]

sticky sriracha:
  idea: A sweet-hot glaze with cold slaw, cilantro and nuts.
  cuisines: [thai, american]
  occasions: [party]
  forms: [finished]
  jobs:
    bread: [baguette, potato roll, brioche bun]
    main: [sriracha-glazed roast chicken, sriracha-glazed chicken thigh]
    creamy: [charred scallion mayonnaise, japanese mayonnaise, cilantro-lime avocado]
    sharp: [carrot-cilantro slaw, pickled carrot and daikon]
    fresh: [cucumber, little gem lettuce]
    finish: [cashews, crispy shallots]

hot bacon morning:
  idea: Sticky, spicy bacon and a lacy egg, with something sharp to wake them.
  cuisines: [american]
  occasions: [breakfast]
  forms: [partnered]
  jobs:
    bread: [potato roll, ciabatta, bagel]
    main: [crispy fried eggs, cheddar scrambled eggs, parmesan fried eggs]
    partner: [sriracha-glazed bacon]
    creamy: [charred scallion mayonnaise, basil-lemon avocado]
    sharp: [lemon-pickled onions, tomato-caper relish, pickled red onions]
    fresh: [watercress]

mortadella and peppers:
  idea: Frizzled cold cuts and milky cheese, with a caper relish and nutty pesto.
  cuisines: [italian]
  occasions: [picnic]
  forms: [with cheese, melt]
  jobs:
    bread: [focaccia, ciabatta]
    main: [griddled mortadella, griddled salami, crisped soppressata]
    cheese: [fresh mozzarella, provolone]
    sauce: [arugula-almond pesto, lemon-basil pesto]
    sharp: [pepper-caper relish, giardiniera]
    fresh: [arugula, basil]
  never:
    - [arugula, arugula-almond pesto]

ham, brie and mustard fruit:
  idea: Soft cheese and griddled ham, with a hot-sweet chutney and cress.
  cuisines: [french, british]
  seasons: [autumn]
  forms: [melt, with cheese]
  jobs:
    bread: [sourdough bread, baguette]
    main: [griddled ham, crisped bacon, garlic-butter roast chicken]
    cheese: [brie, gruyere, aged cheddar]
    sauce: [apple-mustard chutney, harissa onion jam]
    sharp: [gherkins, lemon-pickled celery]
    fresh: [watercress]
    finish: [toasted almonds]

egg salad, sharpened:
  idea: Dressed eggs with a peppery mayonnaise, a crunchy relish and bacon.
  cuisines: [british]
  seasons: [spring]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [sourdough bread, potato roll, multigrain bread]
    main: [mustard-dressed eggs, hard-boiled eggs]
    partner: [black pepper candied bacon, crisped bacon, smoked salmon]
    creamy: [watercress mayonnaise, brown butter mayonnaise, nduja mayonnaise]
    sharp: [celery-caper relish, apple-gherkin relish, lemon-pickled onions]
    fresh: [little gem lettuce]
    finish: [potato chips]
  never:
    - [smoked salmon, nduja mayonnaise]
