hot honey fry:
  idea: 'A craggy crust with sweet heat, cold pickled fruit and a tangy spread.'
  cuisines: [southern]
  seasons: [summer]
  occasions: [comfort]
  forms: [relished]
  jobs:
    bread: [potato roll, brioche bun, biscuit]
    main:
      - buttermilk-fried chicken thigh
      - cornmeal-crusted green tomatoes
      - buttermilk-fried oyster mushrooms
      - cornmeal-crusted catfish
      - buttermilk-fried pork chop
      - buttermilk-fried cauliflower
      - cornmeal-crusted okra
      - chicken tenders
    creamy: [pimento cheese, buttermilk-dill mayonnaise, miso ranch dressing, mayonnaise]
    sauce: [hot honey, sichuan pepper honey, gochujang honey, hot sauce]
    sharp: [pickled peaches, pickled watermelon, bread and butter pickles, pickled okra]
    fresh: [shredded iceberg lettuce, shaved cabbage, basil]
    finish: [toasted sesame seeds]
  never:
    - [buttermilk-dill mayonnaise, buttermilk-fried chicken thigh, buttermilk-fried oyster mushrooms, buttermilk-fried pork chop, buttermilk-fried cauliflower]
    - [pickled okra, cornmeal-crusted okra]

barbecue joint:
  idea: 'Smoke and spice, with a tangy sauce and a sharp crunch.'
  cuisines: [southern]
  seasons: [summer]
  occasions: [party, comfort]
  forms: [relished]
  jobs:
    bread: [potato roll, brioche bun, sourdough roll, slider bun]
    main:
      - smoky barbecue pulled pork
      - coffee-rubbed flank steak
      - smoky barbecue jackfruit
      - smoked turkey
      - coffee-rubbed portobello
      - smoky barbecue chicken thigh
      - smoky barbecue tempeh
      - cider-braised pork shoulder
      - grilled smoked sausage
      - pulled pork
      - overnight brisket
    creamy: [alabama white mayonnaise, charred onion mayonnaise, smoked paprika cashew cream, mayonnaise]
    sauce: [peach mustard, cherry-chipotle barbecue sauce, espresso barbecue sauce, barbecue sauce]
    sharp: [pickled green tomatoes, chow-chow, vinegar slaw, coleslaw, dill pickles]
    fresh: [shaved sweet onion]
    finish: [crispy fried onions]
  never:
    - [smoky barbecue pulled pork, cherry-chipotle barbecue sauce]
    - [barbecue sauce, smoked turkey]
    - [cherry-chipotle barbecue sauce, smoky barbecue pulled pork, smoky barbecue jackfruit, smoky barbecue chicken thigh, smoky barbecue tempeh]
    - [espresso barbecue sauce, smoky barbecue pulled pork, smoky barbecue jackfruit, smoky barbecue chicken thigh, smoky barbecue tempeh]
    - [barbecue sauce, smoky barbecue pulled pork, smoky barbecue jackfruit, smoky barbecue chicken thigh, smoky barbecue tempeh]
    - [shaved sweet onion, charred onion mayonnaise]
    - [crispy fried onions, charred onion mayonnaise, shaved sweet onion]
    - [smoked paprika cashew cream, smoky barbecue pulled pork, coffee-rubbed flank steak, smoked turkey, smoky barbecue chicken thigh, cider-braised pork shoulder, grilled smoked sausage]
    - [smoked paprika cashew cream, pulled pork, overnight brisket]

viet-cajun:
  idea: "Gulf spice meets Vietnamese brightness, as in Houston's crawfish houses."
  cuisines: [southern, vietnamese]
  seasons: [spring]
  occasions: [party]
  forms: [finished]
  jobs:
    bread: [french roll, baguette, hoagie roll]
    main:
      - blackened shrimp
      - blackened catfish
      - cornmeal-crusted oysters
      - blackened chicken breast
      - grilled andouille
      - blackened tofu
      - cornmeal-crusted oyster mushrooms
      - blackened salmon
    creamy: [lemongrass remoulade, garlic-orange mayonnaise, remoulade]
    sharp: [pickled carrot and daikon, pickled okra, pickled green tomatoes]
    fresh: [thai basil, shredded iceberg lettuce]
    finish: [crispy garlic, crispy shallots]

olive salad:
  idea: "New Orleans's olive salad, soaking into a sturdy loaf."
  cuisines: [southern, italian]
  occasions: [picnic, party]
  forms: [deli]
  jobs:
    bread: [muffuletta bread, focaccia, semolina bread]
    main:
      - mortadella
      - genoa salami
      - capicola
      - roasted eggplant
      - roasted cauliflower
      - marinated artichokes
      - smoked turkey
      - oil-packed tuna
      - pepperoni
      - griddled bologna
    cheese: [provolone, smoked mozzarella, swiss cheese]
    creamy: [calabrian chile mayonnaise, roasted garlic mayonnaise, aioli]
    sharp: [green olive-orange relish, olive-celery relish, olive salad, giardiniera, pimento-stuffed olives]
    fresh: [radicchio, wild arugula, celery leaves]
    sauce: [italian dressing]
  never:
    - [celery leaves, olive-celery relish]

tomato season:
  idea: Peak tomatoes with something salty and a savory spread.
  cuisines: [american, southern]
  seasons: [summer]
  forms: [partnered]
  jobs:
    bread: [sourdough bread, milk bread, white bread]
    main: [salted heirloom tomatoes, cornmeal-crusted green tomatoes, beefsteak tomato]
    partner:
      - maple-glazed bacon
      - crisped pancetta
      - smoked paprika tempeh
      - griddled halloumi
      - crisped country ham
      - bacon
    creamy: [charred corn mayonnaise, basil aioli, miso white bean puree, mayonnaise, pimento cheese]
    sharp: [pickled shallots, pickled corn, pickled red onion]
    fresh: [basil, little gem lettuce, arugula]
  never:
    - [miso white bean puree, griddled halloumi]
    - [pickled corn, charred corn mayonnaise]
    - [basil, basil aioli]
    - [pimento cheese, griddled halloumi]

shore shack:
  idea: 'The flavors of a seafood shack in a soft bun, with something sharp and crisp.'
  cuisines: [american]
  seasons: [summer]
  occasions: [elegant]
  forms: [stacked, finished]
  jobs:
    bread: [hot dog bun, brioche bun, potato roll]
    main:
      - miso-butter shrimp
      - brown butter scallops
      - tarragon lobster
      - lemon-herb crab
      - crab cake
      - lemon-herb hearts of palm
      - brown butter king oyster mushrooms
      - lemon-herb poached shrimp
      - cornmeal-crusted oysters
    creamy: [yuzu kosho mayonnaise, charred corn mayonnaise, old bay aioli]
    sharp: [pickled celery, fennel-apple slaw, pickled fresno chiles, pickled shallots]
    fresh: [butter lettuce, chives, celery leaves]
    finish: [salt and vinegar chips]
  never:
    - [celery leaves, pickled celery]

green goddess:
  idea: 'Everything green: soft herbs, cool crunch and a bright pickle.'
  cuisines: [american]
  seasons: [spring]
  occasions: [picnic]
  forms: [partnered]
  jobs:
    bread: [sprouted grain bread, multigrain bread, focaccia]
    main:
      - tarragon pulled chicken
      - roast turkey
      - dill-smashed chickpeas
      - hard-boiled eggs
      - lemon-herb poached shrimp
      - smoked salmon
      - lemon-crumbed chicken cutlet
      - griddled halloumi
    partner: [avocado, shaved cucumber, english cucumber]
    creamy: [green goddess yogurt, green goddess tahini, green goddess dressing]
    sharp: [pickled green tomatoes, pickled shallots, pickled green beans, pickled red onion]
    fresh: [pea shoots, alfalfa sprouts, butter lettuce, baby spinach]
    finish: [toasted sunflower seeds, salted pistachios]
  never:
    - [green goddess dressing, smoked salmon, roast turkey, hard-boiled eggs]

'caesar, charred':
  idea: "A Caesar salad's garlic, lemon and salt, with char and crunch."
  cuisines: [american, italian]
  forms: [stacked, finished]
  jobs:
    bread: [ciabatta, baguette, sandwich wrap]
    main:
      - lemon-crumbed chicken cutlet
      - blackened chicken breast
      - charred broccoli
      - charred brussels sprouts
      - herb-grilled shrimp
      - smoked paprika chickpeas
      - herb-grilled salmon
      - peppercorn-crusted flank steak
    creamy: [miso caesar dressing, calabrian caesar dressing, caper-garlic tahini, caesar dressing]
    sharp: [pickled shallots, pepperoncini, 2 tsp preserved lemon]
    fresh: [lacinato kale, little gem lettuce, romaine, radicchio]
    finish: [shaved parmesan, garlic bread crumbs, crispy capers]
  never:
    - [crispy capers, caper-garlic tahini]

buffalo and blue:
  idea: 'Vinegary heat with a cool, tangy dressing: a plate of wings, reworked.'
  cuisines: [american]
  occasions: [party, comfort]
  forms: [relished]
  jobs:
    bread: [brioche bun, potato roll, hoagie roll]
    main:
      - buttermilk-fried chicken breast
      - buttermilk-fried cauliflower
      - tempura shrimp
      - salt-and-pepper tofu
      - crisped pulled chicken
      - smashed turkey patty
      - chicken tenders
    creamy: [gorgonzola yogurt, dill whipped feta, blue cheese dressing, ranch dressing]
    sauce: [harissa buffalo sauce, gochujang buffalo sauce, buffalo sauce]
    sharp: [celery-apple slaw, pickled celery, pickled carrots]
    fresh: [little gem lettuce, celery leaves]
    finish: [crispy shallots]
  never:
    - [buffalo sauce, blue cheese dressing, ranch dressing]
    - [celery leaves, celery-apple slaw, pickled celery]

late november:
  idea: 'Tart cranberry and something roasted, better than the leftovers.'
  cuisines: [american]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [sauced, relished]
  jobs:
    bread: [sourdough bread, potato roll, ciabatta, dinner roll]
    main:
      - sage-butter turkey
      - roast turkey
      - sage-maple turkey patty
      - maple-glazed delicata squash
      - sage-butter butternut squash
      - sage-maple pork patty
    creamy:
      - brown butter-sage mayonnaise
      - black pepper whipped goat cheese
      - miso white bean puree
      - aioli
      - herb cream cheese
    sauce: [cranberry mostarda, cranberry-chipotle sauce, cranberry sauce]
    sharp: [pickled apple, shaved fennel slaw, pickled shallots]
    fresh: [radicchio, baby kale, watercress, arugula]
    finish: [maple pecans, toasted pepitas, crispy fried onions]
  never:
    - [brown butter-sage mayonnaise, sage-butter turkey, sage-maple turkey patty, sage-butter butternut squash, sage-maple pork patty]
    - [maple pecans, sage-maple turkey patty, maple-glazed delicata squash, sage-maple pork patty]

sugar shack melt:
  idea: 'Sweet, smoky and sharp under melted cheese, for a cold morning.'
  cuisines: [american]
  seasons: [autumn]
  occasions: [comfort]
  forms: [melt, melt with greens]
  jobs:
    bread: [sourdough bread, whole wheat bread, country bread]
    main:
      - maple-glazed bacon
      - maple-glazed ham
      - smoked turkey
      - roasted delicata squash
      - maple-glazed canadian bacon
      - maple-glazed brussels sprouts
    partner: [caramelized apple, roasted pear, granny smith apple]
    cheese: [aged cheddar, smoked gouda, brie]
    sauce: [apple butter mustard, miso onion jam, whole grain mustard, dijon mustard]
    sharp: [pickled mustard seeds, pickled jalapenos, cornichons]
    finish: [toasted pecans, fried sage]
  never:
    - [apple butter mustard, caramelized apple]
    - [pickled mustard seeds, apple butter mustard]
    - [pickled mustard seeds, whole grain mustard, dijon mustard]

jam and heat:
  idea: 'Molten cheese and jam, with a savory partner to balance them.'
  cuisines: [american]
  occasions: [comfort, party]
  forms: [grilled cheese]
  jobs:
    bread: [sourdough bread, brioche, country bread]
    cheese: [brie, white cheddar, havarti, fontina, monterey jack]
    partner: [crisped bacon, prosciutto, crisped soppressata, ham, smoked turkey]
    sauce:
      - blackberry-chipotle jam
      - blueberry-thyme jam
      - raspberry-ancho jam
      - fig jam
      - strawberry-black pepper jam
      - strawberry jam
      - apricot jam
      - pepper jelly
    sharp: [pickled jalapenos, pickled fresno chiles]
    finish: [smoked almonds, basil]

'diner melt, abroad':
  idea: "The lunch counter's melt, woken up with Mediterranean pickles and chile."
  cuisines: [american, north african]
  occasions: [comfort]
  forms: [melt]
  jobs:
    bread: [seeded rye, english muffin, sourdough bread]
    main:
      - chile-marinated tuna
      - lemon-herb tuna
      - harissa-smashed chickpeas
      - lemon-herb canned salmon
      - chile-marinated artichokes
      - lemon-herb crab
      - chile-marinated sardines
    cheese: [aged cheddar, provolone, havarti]
    sauce: [harissa tomato jam, harissa mayonnaise, 2 tsp harissa, sun-dried tomato pesto]
    sharp: [preserved lemon-celery relish, pepperoncini, pickled fennel]
    finish: [salt and vinegar chips, crispy capers]
  never:
    - [harissa tomato jam, harissa-smashed chickpeas]
    - [harissa-smashed chickpeas, harissa mayonnaise, 2 tsp harissa]

griddle burger:
  idea: 'A lacy, seared crust and melted cheese, with a deeper sauce and a brighter pickle.'
  cuisines: [american]
  occasions: [comfort, party]
  forms: [deli]
  jobs:
    bread: [potato roll, sesame bun, english muffin, slider bun]
    main:
      - smashed beef patty
      - smashed lamb patty
      - smashed pork patty
      - seared portobello
      - griddled bologna
      - smashed turkey patty
      - black bean burger
    cheese: [american cheese, smoked cheddar, muenster]
    creamy:
      - kimchi burger sauce
      - black garlic mayonnaise
      - charred jalapeno mayonnaise
      - miso-mustard mayonnaise
      - thousand island dressing
      - smoky burger sauce
    sharp: [pickled green tomatoes, dill pickles, pickled shishitos]
    fresh: [shredded iceberg lettuce, shaved white onion, beefsteak tomato, romaine]
    finish: [crispy fried onions]
  never:
    - [kimchi burger sauce, black bean burger]
    - [beefsteak tomato, pickled green tomatoes]

'ballpark, tokyo':
  idea: A ballpark bun with the toppings of okonomiyaki.
  cuisines: [japanese, american]
  occasions: [party]
  forms: [topped]
  jobs:
    bread: [hot dog bun, french roll]
    main:
      - grilled hot dog
      - grilled kielbasa
      - grilled bratwurst
      - tare-glazed carrots
      - grilled vegan sausage
      - tempura shrimp
      - charred cabbage
    creamy: [japanese mayonnaise, wasabi mayonnaise, hot mustard mayonnaise]
    sauce: [tonkatsu sauce, miso onion jam]
    sharp: [pickled ginger, yuzu cabbage slaw, kimchi]
    fresh: [shredded scallions, radish sprouts]
    finish: [1 tsp furikake, bonito flakes]
  never:
    - [yuzu cabbage slaw, charred cabbage]
