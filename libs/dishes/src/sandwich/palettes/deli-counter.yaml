reuben griddle:
  idea: 'Brined meat, melted cheese and sour cabbage, crisped on the griddle like a Reuben.'
  cuisines: [jewish deli]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [seeded rye, marble rye bread, rye bread, pumpernickel bread]
    main:
      - pastrami
      - corned beef
      - griddled pastrami
      - griddled corned beef
      - smoked turkey
      - pastrami-spiced tempeh
      - pastrami-spiced portobello
    cheese: [swiss cheese, gruyere, comte, muenster, smoked gouda, raclette]
    sauce:
      - thousand island dressing
      - russian dressing
      - gochujang russian dressing
      - horseradish russian dressing
      - harissa russian dressing
      - kimchi burger sauce
    sharp:
      - sauerkraut
      - kimchi
      - apple sauerkraut
      - pink caraway sauerkraut
      - caraway-apple slaw
      - caramelized sauerkraut
      - caramelized kimchi
      - pickled green tomatoes
    finish: [crispy fried onions, everything bagel seasoning]

smoked meat counter:
  idea: 'Warm, peppery meat with mustard, sweet onion and a cold pickle, as in Montreal.'
  cuisines: [jewish deli]
  occasions: [comfort]
  forms: [deli]
  jobs:
    bread: [rye bread, onion roll, pretzel roll, pumpernickel bread]
    main: [pastrami, corned beef, griddled pastrami, griddled corned beef, griddled salami, pastrami-spiced turkey]
    cheese: [swiss cheese, gruyere, smoked gouda, muenster]
    creamy: [spicy brown mustard, whole grain mustard, maple-mustard mayonnaise, horseradish mayonnaise, yellow mustard]
    sharp: [half-sour pickles, dill pickles, vinegar slaw, caraway-apple slaw, slow-fermented dill pickles]
    finish: [crispy fried onions]

salt beef bar:
  idea: 'Thick-cut meat with hot mustard, strong cheese and a sweet-sharp pickle, as on Brick Lane.'
  cuisines: [british, jewish deli]
  occasions: [picnic]
  forms: [deli]
  jobs:
    bread: [bagel, rye bread, white bread, kaiser roll]
    main: [corned beef, pastrami, roast beef, honey ham, griddled corned beef]
    cheese: [aged cheddar, red leicester, swiss cheese, white cheddar]
    creamy: [english mustard, horseradish sauce, hot mustard mayonnaise, tarragon-mustard butter]
    sharp: [gherkins, piccalilli, pickled red cabbage, malt-pickled onions, sweet pickles]
    fresh: [watercress, arugula]

beef and horseradish:
  idea: 'Beef, horseradish and sweet onion, with a peppery leaf.'
  cuisines: [american, british]
  occasions: [comfort]
  forms: [sauced]
  jobs:
    bread: [kaiser roll, onion roll, ciabatta, french bread, dinner roll]
    main:
      - roast beef
      - rare roast beef
      - seared beef tenderloin
      - rosemary-garlic sirloin steak
      - seared shaved steak
      - peppercorn-crusted rib eye
    creamy: [horseradish sauce, horseradish creme fraiche, horseradish mayonnaise, horseradish sour cream]
    sauce: [caramelized onions, balsamic onion jam, stout onion jam, slow onion marmalade]
    fresh: [watercress, arugula, baby arugula, mixed greens]
    sharp: [cornichons, dill pickles]
    finish: [potato chips, shaved parmesan]

steakhouse:
  idea: 'Well-seared beef with strong cheese and a dark, savory sauce.'
  cuisines: [american]
  occasions: [elegant]
  forms: [with cheese]
  jobs:
    bread: [ciabatta, baguette, onion roll, french bread]
    main:
      - seared beef tenderloin
      - peppercorn-crusted rib eye
      - rosemary-garlic sirloin steak
      - roast beef
      - grilled flank steak
    cheese: [blue cheese, gorgonzola, aged cheddar, white cheddar, fontina]
    sauce:
      - steak sauce
      - red wine onion jam
      - balsamic onion jam
      - slow onion marmalade
      - horseradish sauce
      - 2 tsp horseradish
    fresh: [arugula, watercress, baby spinach, romaine]
    sharp: [pickled red onion, pickled shallots]
    finish: [crispy fried onions]

cheesesteak:
  idea: 'Griddled meat, sweet vegetables and molten cheese, with pickled peppers to cut them.'
  cuisines: [american]
  occasions: [comfort]
  forms: [melt with greens]
  jobs:
    bread: [hoagie roll, italian bread, french roll]
    main: [seared shaved steak, roast beef, seared rib eye, seared italian sausage, rosemary-garlic chicken breast]
    cheese: [provolone, sharp provolone, american cheese, fontina, monterey jack]
    partner:
      - charred green peppers
      - charred sweet peppers
      - seared cremini
      - caramelized onions
      - charred yellow bell pepper
      - roasted red peppers
      - charred red bell pepper
    sauce: [cherry pepper mayonnaise, roasted garlic mayonnaise, aioli, horseradish sauce]
    sharp: [pickled cherry peppers, pepperoncini, giardiniera, pickled banana peppers]

italian grinder:
  idea: 'Cured pork and provolone under a sharp, peppery dressing and cold crunch.'
  cuisines: [italian, american]
  occasions: [picnic, party]
  forms: [deli, with cheese]
  jobs:
    bread: [hoagie roll, italian bread, focaccia, ciabatta]
    main: [genoa salami, salami, pepperoni, capicola, mortadella, soppressata, ham]
    cheese: [provolone, sharp provolone, fresh mozzarella, asiago]
    creamy: [cherry pepper mayonnaise, calabrian chile mayonnaise, aioli, mayonnaise]
    sauce: [italian dressing, oregano vinaigrette, balsamic vinaigrette, olive tapenade]
    sharp: [pepperoncini, giardiniera, pickled cherry peppers, pickled banana peppers]
    fresh: [shredded iceberg lettuce, romaine, arugula, plum tomato]

pizzeria melt:
  idea: "A pizza's tomato and molten cheese, with crisp edges and pickled heat."
  cuisines: [italian, american]
  occasions: [comfort, party]
  forms: [melt]
  jobs:
    bread: [focaccia, italian bread, ciabatta, french bread]
    main: [pepperoni, crisped pepperoni, hot honey pepperoni, salami, crisped soppressata, seared italian sausage]
    cheese: [mozzarella, fresh mozzarella, provolone, fontina, smoked mozzarella]
    sauce: [pizza sauce, marinara sauce, calabrian tomato jam, slow-roasted tomato sauce, pasta sauce]
    sharp: [pickled cherry peppers, pepperoncini, pickled banana peppers, black olives]
    finish: [basil, shaved parmesan]

red sauce parm:
  idea: 'Something browned, with red sauce, milky cheese and basil.'
  cuisines: [italian, american]
  occasions: [comfort]
  forms: [with cheese]
  jobs:
    bread: [hoagie roll, italian bread, ciabatta, semolina bread]
    main:
      - parmesan-crusted chicken cutlet
      - parmesan-crusted eggplant
      - seared meatballs
      - parmesan-crusted zucchini
      - italian sausage
      - parmesan-crusted portobello
      - lemon-crumbed eggplant
      - sesame-crusted chicken cutlet
      - smashed italian sausage
    cheese: [fresh mozzarella, mozzarella, provolone, burrata, ricotta, stracciatella, smoked mozzarella]
    sauce: [marinara sauce, tomato sauce, slow-roasted tomato sauce, calabrian tomato jam, miso marinara sauce]
    fresh: [basil, wild arugula]
    sharp: [pickled cherry peppers, pepperoncini, calabrian chiles, giardiniera]
    finish: [shaved parmesan, garlic bread crumbs, crispy garlic]
  never:
    - [seared meatballs, italian bread, semolina bread]

caprese:
  idea: 'Ripe tomato, milky cheese and basil, with a dressing that soaks into the bread.'
  cuisines: [italian]
  seasons: [summer]
  occasions: [picnic]
  forms: [cheese board]
  jobs:
    bread: [focaccia, ciabatta, baguette, italian bread]
    cheese: [fresh mozzarella, burrata, mozzarella, stracciatella]
    partner:
      - salted heirloom tomatoes
      - beefsteak tomato
      - blistered cherry tomatoes
      - confit cherry tomatoes
      - slow-roasted plum tomatoes
      - sun-dried tomatoes
    sauce: [pesto, basil-pistachio pesto, balsamic glaze, balsamic vinaigrette, calabrian chile honey]
    fresh: [basil, wild arugula]
    finish: [toasted pine nuts, salted pistachios]
  never:
    - [salted pistachios, basil-pistachio pesto, pesto]
    - [toasted pine nuts, pesto, basil-pistachio pesto]

genoa press:
  idea: 'Pesto, melted cheese and something sweet and red, pressed until crisp.'
  cuisines: [italian]
  occasions: [comfort]
  forms: [melt with greens]
  jobs:
    bread: [ciabatta, focaccia, sourdough bread]
    main:
      - rosemary-garlic chicken breast
      - turkey breast
      - prosciutto
      - salami
      - parmesan-crusted zucchini
      - mortadella
      - rotisserie chicken
      - crisped artichokes
    cheese: [fresh mozzarella, fontina, provolone, mozzarella, asiago]
    partner: [sun-dried tomatoes, roasted red peppers, blistered cherry tomatoes, slow-roasted plum tomatoes]
    sauce: [pesto, basil pesto, basil-pistachio pesto, lemon-basil pesto]

florence schiacciata:
  idea: 'Silky cured pork and soft cheese, with one sweet or green accent, as in Florence.'
  cuisines: [italian]
  occasions: [picnic]
  forms: [with cheese]
  jobs:
    bread: [focaccia, ciabatta, baguette]
    main: [mortadella, griddled mortadella, finocchiona salami, salami, prosciutto, soppressata]
    cheese: [burrata, stracciatella, ricotta, fresh mozzarella]
    sauce: [hot honey, calabrian chile honey, pesto, pistachio-lemon pesto]
    fresh: [wild arugula, arugula, basil, radicchio]
    sharp: [pickled cherry peppers, marinated artichokes]
    finish: [salted pistachios]
  never:
    - [salted pistachios, pesto, pistachio-lemon pesto]

prosciutto and fig:
  idea: 'Salty cured pork, creamy cheese and fruit preserve, with a bitter leaf.'
  cuisines: [italian, french]
  occasions: [elegant, picnic]
  forms: [with cheese]
  jobs:
    bread: [baguette, ciabatta, focaccia, walnut bread]
    main: [prosciutto, serrano ham, speck, crisped pancetta, salami]
    cheese: [brie, goat cheese, gorgonzola, taleggio, fontina, manchego]
    sauce: [fig jam, apricot jam, sherry fig jam, strawberry-black pepper jam, hot honey]
    fresh: [arugula, wild arugula, radicchio, endive]
    finish: [toasted walnuts, toasted hazelnuts, marcona almonds]

croque:
  idea: 'Ham, nutty melted cheese and mustard, with a sharp pickle, after a croque monsieur.'
  cuisines: [french]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [brioche, country bread, croissant, sourdough bread, white bread]
    main: [ham, cooked ham, black forest ham, hot honey ham, smoked turkey, canadian bacon]
    cheese: [gruyere, comte, swiss cheese, raclette, brie, fontina]
    sauce: [dijon mustard, whole grain mustard, honey mustard, apricot mustard, apple butter mustard]
    sharp: [cornichons, pickled shallots, pickled apple, dill pickles]
  never:
    - [pickled apple, apple butter mustard]

turkey and cranberry:
  idea: 'Poultry, creamy cheese and tart cranberry, with a peppery leaf.'
  cuisines: [american, british]
  seasons: [autumn, winter]
  occasions: [picnic]
  forms: [with cheese, cheese and crunch]
  jobs:
    bread: [ciabatta, sourdough bread, croissant, multigrain bread]
    main: [roast turkey, turkey breast, smoked turkey, sage-butter turkey, rotisserie chicken]
    cheese: [brie, white cheddar, camembert, havarti, goat cheese]
    sauce: [cranberry sauce, cranberry mostarda, cranberry-chipotle sauce, cranberry-orange mustard]
    fresh: [arugula, watercress, baby spinach, mixed greens]
    finish: [toasted pecans, crispy fried onions, bacon bits, rosemary walnuts]

california club:
  idea: 'Poultry or seafood with bacon, avocado and a cold, sharp crunch.'
  cuisines: [american]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [sourdough bread, multigrain bread, ciabatta, sandwich wrap, whole wheat bread]
    main: [turkey breast, smoked turkey, roast turkey, blackened chicken breast, rotisserie chicken, blackened shrimp]
    partner: [bacon, hot honey bacon, chipotle-glazed bacon, crisped bacon]
    creamy: [guacamole, lime smashed avocado, green chile avocado, cilantro-lime avocado]
    sharp: [pickled red onion, pickled jalapenos, pico de gallo, pickled fresno chiles]
    fresh: [butter lettuce, romaine, beefsteak tomato, leaf lettuce, alfalfa sprouts]

bacon and tomato:
  idea: "A BLT's smoke, juice and crunch, with a better mayonnaise."
  cuisines: [american]
  seasons: [summer]
  forms: [partnered, garden]
  jobs:
    bread: [sourdough bread, white bread, brioche, country bread]
    main: [bacon, hot honey bacon, maple-glazed bacon, crisped pancetta]
    partner:
      - beefsteak tomato
      - salted heirloom tomatoes
      - cornmeal-crusted green tomatoes
      - avocado
      - slow-roasted plum tomatoes
    creamy: [mayonnaise, chipotle mayonnaise, basil aioli, ranch dressing, blue cheese dressing, whipped salad dressing]
    sharp: [pickled red onion, pickled shallots, pickled jalapenos, bread and butter pickles]
    fresh: [lettuce, butter lettuce, romaine, iceberg lettuce, little gem lettuce]

orchard melt:
  idea: 'Sharp cheese, sweet fruit and smoky pork, griddled with mustard or heat.'
  cuisines: [american]
  seasons: [autumn]
  occasions: [comfort]
  forms: [melt with greens]
  jobs:
    bread: [sourdough bread, country bread, multigrain bread, whole wheat bread]
    main: [bacon, ham, smoked turkey, crisped pancetta, prosciutto]
    cheese: [aged cheddar, white cheddar, brie, smoked gouda, gruyere, havarti]
    partner: [granny smith apple, honeycrisp apple, caramelized apple, ripe pear, roasted pear]
    sauce: [honey mustard, whole grain mustard, hot honey, sherry onion jam, dijon mustard]

brie and apple:
  idea: 'Ripe cheese with crisp fruit, a sweet-sharp sauce and toasted nuts.'
  cuisines: [french]
  seasons: [autumn]
  occasions: [picnic]
  forms: [cheese board]
  jobs:
    bread: [baguette, walnut bread, croissant, ciabatta]
    cheese: [brie, camembert, white cheddar, goat cheese, blue cheese]
    partner: [granny smith apple, honeycrisp apple, ripe pear, caramelized apple]
    sauce: [honey mustard, hot honey, fig jam, balsamic onion jam, slow apple butter]
    fresh: [arugula, watercress, endive, frisee]
    finish: [toasted walnuts, toasted pecans, rosemary walnuts, toasted hazelnuts]
  never:
    - [slow apple butter, caramelized apple]

chicken salad counter:
  idea: 'Cold chicken in a creamy dressing, with sweet fruit and a sharp crunch.'
  cuisines: [american]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [croissant, brioche bun, multigrain bread, whole wheat bread]
    main: [rotisserie chicken, tarragon pulled chicken, curry-spiced roast chicken, turkey breast]
    partner: [dried cranberries, red grapes, granny smith apple, golden raisins]
    creamy: [mayonnaise, greek yogurt, lemon aioli, maple-mustard mayonnaise, whipped salad dressing]
    sharp: [pickled celery, pickled red onion, pickled shallots, cornichons]
    fresh: [butter lettuce, watercress, leaf lettuce]
    finish: [toasted pecans, smoked almonds, toasted walnuts]

tuna melt:
  idea: 'Tinned fish under sharp melted cheese, with a briny bite.'
  cuisines: [american]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [rye bread, sourdough bread, english muffin, white bread]
    main: [tuna salad, lemon-herb tuna, chile-marinated tuna, oil-packed tuna, lemon-herb canned salmon]
    cheese: [aged cheddar, white cheddar, american cheese, gruyere, muenster, colby jack]
    sauce: [dijon mustard, mayonnaise, cherry pepper mayonnaise, old bay aioli]
    sharp: [dill pickles, pickled jalapenos, pepperoncini, pickled red onion, pickle relish]
    finish: [salt and vinegar chips, potato chips]

lisbon tin:
  idea: 'Rich tinned fish with a lemony fat, a sharp pickle and fresh leaves.'
  cuisines: [spanish]
  occasions: [picnic]
  forms: [stacked, partnered]
  jobs:
    bread: [baguette, sourdough bread, portuguese roll, ciabatta]
    main:
      - sardines
      - chile-marinated sardines
      - lemon-crumbed sardines
      - oil-packed tuna
      - smoked mackerel
      - white anchovies
    partner: [salted tomatoes, piquillo peppers, hard-boiled egg, roasted red peppers]
    creamy: [aioli, lemon aioli, smoked paprika butter, caper-lemon mayonnaise]
    sharp: [pickled red onion, sherry-pickled shallots, lemon-pickled fennel, pickled guindillas]
    fresh: [flat-leaf parsley, arugula, watercress, shaved fennel]
  never:
    - [shaved fennel, lemon-pickled fennel]
    - [smoked paprika butter, oil-packed tuna]

lox and schmear:
  idea: 'Smoked fish on cream cheese, with brine and something cold and green.'
  cuisines: [jewish deli]
  occasions: [breakfast, picnic]
  forms: [stacked]
  jobs:
    bread: [bagel, everything bagel, pumpernickel bread, rye bread]
    main: [smoked salmon, salmon gravlax, smoked trout, smoked whitefish]
    creamy:
      - cream cheese
      - herb cream cheese
      - preserved lemon cream cheese
      - beet-horseradish cream cheese
      - horseradish creme fraiche
    sharp: [capers, pickled red onion, pickled shallots, caper berries]
    fresh: [dill, english cucumber, watercress, shaved radish]
    finish: [1 tsp everything bagel seasoning]
  never:
    - [everything bagel, 1 tsp everything bagel seasoning]
