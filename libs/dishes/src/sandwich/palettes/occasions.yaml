christmas dinner:
  idea: The whole plate, with its stuffing, bacon and cranberry.
  onlyIfWished: true
  cuisines: [british, american]
  seasons: [winter]
  forms: [partnered and sauced]
  jobs:
    bread: [sourdough bread, ciabatta, brioche bun, multigrain bread]
    main: [sage-butter turkey, sage-butter turkey breast, sage-butter chicken breast, roast turkey, roast chicken, sage-butter butternut squash]
    partner: [stuffing, maple-glazed bacon, crisped bacon, cider-glazed red cabbage]
    creamy: [brown butter-sage mayonnaise, stilton mayonnaise, horseradish creme fraiche]
    sauce: [cranberry sauce, cranberry mostarda, cranberry-juniper compote]
    sharp: [pickled red cabbage]
    fresh: [watercress]
    finish: [crispy fried onions, fried sage]

boxing day:
  idea: Glazed ham and the cheese board, toasted with cranberry.
  onlyIfWished: true
  cuisines: [british]
  seasons: [winter]
  forms: [melt, with cheese]
  jobs:
    bread: [sourdough bread, walnut bread, country bread]
    main: [marmalade-glazed ham, sage-butter turkey breast, mustard-glazed turkey, maple-glazed brussels sprouts]
    cheese: [brie, stilton, aged cheddar]
    sauce: [cranberry-orange mustard, cranberry mostarda, cranberry-juniper compote, cranberry sauce]
    sharp: [pickled red cabbage, pickled walnuts, pickled apple]
    fresh: [watercress]
    finish: [fried sage, rosemary walnuts]

christmas roots:
  idea: Sticky roasted vegetables with stuffing and cranberry, for whoever skips the bird.
  onlyIfWished: true
  cuisines: [british]
  seasons: [winter]
  forms: [sauced, partnered and sauced]
  jobs:
    bread: [ciabatta, sourdough bread, walnut bread]
    main: [maple-glazed brussels sprouts, cider-glazed parsnips, thyme-roasted parsnips, maple-glazed delicata squash]
    partner: [stuffing]
    creamy: [black pepper whipped goat cheese, horseradish white bean puree, stilton mayonnaise]
    sauce: [cranberry sauce, cranberry-juniper compote, cranberry mostarda]
    fresh: [watercress, arugula]
    finish: [crispy fried onions, toasted hazelnuts]

lunchbox:
  idea: Soft, mild and a little sweet, with one crunch and nothing to pick out.
  onlyIfWished: true
  occasions: [picnic]
  forms: [little]
  jobs:
    bread: [milk bread, brioche bun, potato roll, flour tortilla, white bread]
    main: [roast chicken, ham, roast turkey, panko-crusted chicken cutlet, fish sticks, hard-boiled eggs]
    creamy: [ranch dressing, honey mustard, herb cream cheese, mayonnaise, hummus]
    cheese: [mild cheddar]
    fresh: [cucumber, shredded iceberg lettuce]
  never:
    - [hummus, ham, fish sticks, hard-boiled eggs]
    - [herb cream cheese, fish sticks, panko-crusted chicken cutlet, hard-boiled eggs, mild cheddar]
    - [fish sticks, honey mustard, flour tortilla]

after school:
  idea: A pizza or a toasted cheese, in halves for small hands.
  onlyIfWished: true
  occasions: [comfort]
  forms: [little melt]
  jobs:
    bread: [white bread, flour tortilla, english muffin]
    main: [ham, roast chicken, seared meatballs, corn]
    cheese: [mozzarella, mild cheddar, monterey jack]
    sauce: [2 tbsp pizza sauce]
