# Homes for what a cook has left over or buys ready-made.

pâté and pickles:
  idea: Rich potted meat, with something jammy, something sharp and a bitter leaf.
  cuisines: [french]
  occasions: [picnic]
  forms: [stacked, with cheese]
  jobs:
    bread: [baguette, sourdough bread]
    main: [2 oz pate, 2 oz rillettes]
    creamy: [Dijon mustard, green peppercorn butter, tarragon-mustard butter]
    cheese: [comte, brie]
    sauce: [cognac onion jam, sour cherry mustard, sherry fig jam]
    sharp: [cornichons, pickled cherries, pickled shallots, pickled grapes]
    fresh: [frisee, watercress]
    finish: [toasted hazelnuts, salted pistachios]

liver and onions:
  idea: Liver wants sweet onions, vinegar and crunch.
  cuisines: [british, italian]
  occasions: [comfort]
  forms: [relished]
  jobs:
    bread: [ciabatta, rye bread, kaiser roll]
    main: [chicken liver, beef liver]
    creamy: [brown butter-sage mayonnaise, horseradish creme fraiche]
    sauce: [sherry onion jam, balsamic onion jam]
    sharp: [pickled apple, cornichons, caper-raisin relish]
    fresh: [watercress, frisee]
    finish: [fried sage, crisped bacon]

salad counter:
  idea: A creamy salad needs no more dressing, only a sharp pickle, a leaf and crunch.
  cuisines: [american, southern]
  occasions: [picnic]
  forms: [finished]
  jobs:
    bread: [croissant, potato roll, brioche bun]
    main: [chicken salad, ham salad]
    creamy: [smoky honey mustard, whole grain mustard]
    sharp: [pickled grapes, pickled apple, bread and butter pickles, chow-chow]
    fresh: [watercress, butter lettuce]
    finish: [maple pecans, smoked almonds, salt and vinegar chips]

barbecue plate:
  idea: Smoked meat with its side dish inside, and vinegar to cut both.
  cuisines: [southern, american]
  occasions: [comfort]
  forms: [partnered]
  jobs:
    bread: [potato roll, brioche bun]
    main: [crisped pulled pork, brisket]
    partner: [1/3 cup macaroni and cheese, 1/3 cup potato salad, 1/4 cup baked beans]
    creamy: [alabama white mayonnaise, smoky honey mustard]
    sharp: [vinegar slaw, pickled jalapenos, pickled green tomatoes]
    finish: [crispy fried onions]

chips inside:
  idea: Fries go in the sandwich, as in Pittsburgh and Brussels, under a sharp slaw.
  cuisines: [american]
  occasions: [comfort]
  forms: [partnered]
  jobs:
    bread: [italian bread, hoagie roll]
    main: [griddled pastrami, seared merguez, roast beef]
    partner: [2 oz French fries, 3 onion rings]
    creamy: [harissa mayonnaise, horseradish mayonnaise]
    sharp: [vinegar slaw, pickled cherry peppers]

the day after the roast:
  idea: The bird and its trimmings, with a tart pickle to wake them.
  cuisines: [american, british]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [partnered, partnered and sauced]
  jobs:
    bread: [sourdough bread, ciabatta]
    main: [roast turkey, roast chicken, roast pork]
    partner: [1/3 cup stuffing]
    creamy: [brown butter-sage mayonnaise, 3 tbsp gravy]
    sauce: [cranberry mostarda, apple-shallot chutney]
    sharp: [pickled cranberries, pickled red cabbage]
    fresh: [watercress]
    finish: [crispy shallots, fried sage]

chili dog:
  idea: Chili over a sausage, with mustard, raw heat and crunch.
  cuisines: [american]
  occasions: [comfort]
  forms: [partnered]
  jobs:
    bread: [hot dog bun]
    main: [hot dog, kielbasa]
    partner: [1/3 cup chili con carne]
    creamy: [pimento cheese, chipotle-lime crema]
    sharp: [pickled jalapenos, lime-pickled onions]
    finish: [crushed corn chips]

samosa pav:
  idea: A crushed samosa in a soft roll, with all the chutneys of a chaat stall.
  cuisines: [indian]
  forms: [topped, relished]
  jobs:
    bread: [pav roll, potato roll]
    main: [1 samosa]
    creamy: [toasted cumin yogurt, mint yogurt]
    sauce: [date-tamarind chutney, cilantro chutney]
    sharp: [lime-pickled onions, pickled green chiles]
    fresh: [cilantro]
    finish: [sev, pomegranate seeds]

burns night:
  idea: Peppery offal with mustard, a sharp root and something crisp.
  cuisines: [british]
  seasons: [winter]
  forms: [relished]
  jobs:
    bread: [potato roll, brioche bun]
    main: [haggis, black pudding]
    creamy: [whole grain mustard creme fraiche, hot mustard mayonnaise]
    sauce: [apple-shallot chutney, stout onion jam]
    sharp: [pickled turnips, malt-pickled onions]
    fresh: [watercress]
    finish: [shoestring potatoes]

pantry toastie:
  idea: Strong cheddar with the jars of a British cupboard.
  cuisines: [british]
  occasions: [comfort]
  forms: [grilled cheese]
  jobs:
    bread: [sourdough bread, white bread]
    cheese: [sharp cheddar, red leicester]
    partner: [charred leeks, brown butter mushrooms, crisped bacon]
    sauce: [1 tsp yeast extract, ploughman's pickle]
    sharp: [malt-pickled onions, pickled apple]

nduja and honey:
  idea: Fiery spreading salami, cooled by fresh cheese and sweet fruit.
  cuisines: [italian]
  forms: [garden]
  jobs:
    bread: [focaccia, ciabatta]
    main: [1 oz nduja]
    partner: [grilled peaches, charred figs, confit cherry tomatoes]
    creamy: [stracciatella, lemon whipped ricotta]
    fresh: [wild arugula, basil]
    sharp: [lemon-pickled fennel]

prosciutto and melon:
  idea: Salty ham and cold melon, with mint and a little heat.
  cuisines: [italian]
  seasons: [summer]
  forms: [garden]
  jobs:
    bread: [focaccia, ciabatta]
    main: [prosciutto, serrano ham]
    partner: [2 oz cantaloupe, 2 oz honeydew]
    creamy: [stracciatella, black pepper whipped goat cheese]
    fresh: [mint, wild arugula]
    sharp: [pickled Fresno chiles]
    finish: [salted pistachios]
