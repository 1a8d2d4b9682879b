# How foods are drawn. Each shape lists patterns for a food's name: `^` marks its start and `$` its end. The first shape
# that fits wins. Failing all, the name of what the food is a kind of is tried.

breads:
  bagel: [bagel]
  croissant: [croissant]
  wrap: [tortilla, wrap, lavash, taco, crepe]
  flat: [flatbread, pita, naan]
  long: [baguette, hoagie, ciabatta, focaccia, hot dog, 'french (bread|roll)', cuban, bolillo]
  bun: ['\bbun$', '\broll$', '\bmuffin$', '\bbiscuit$', '\barepa$']

layers:
  specks:
    [
      'powder$',
      'seed$',
      'flakes$',
      'salt$',
      'seasoning$',
      'spice$',
      'sugar$',
      'peel$',
      'black pepper$',
      'cayenne pepper$',
      'garlic$',
      'mix$',
    ]
  drops:
    ['juice$', 'vinegar$', 'oil$', 'broth$', 'extract$', 'soy sauce$', 'worcestershire sauce$', '^lime$', '^lemon$']
  drizzle: ['mustard$', 'ketchup$', 'sauce$', 'dressing$', 'vinaigrette$', 'honey$', 'syrup$', 'glaze$', 'sriracha$']
  spread:
    [
      'butter$',
      'paste$',
      'jam$',
      'jelly$',
      'cream$',
      'cream cheese$',
      'ricotta$',
      'chutney$',
      'relish$',
      'puree$',
      'spread$',
      'horseradish$',
    ]
  shreds: [slaw, kraut, kimchi, cabbage, sprout, carrot, pulled, shredded, caramelized, parmesan, blend]
  ruffle: [lettuce]
  leaves: [greens, spinach, arugula, cress]
  herbs: ['^herb$', green onion]
  strips: ['roasted .*pepper', sun-dried, 'pimento$', anchovy, asparagus, bell pepper, celery, 'fry$']
  tomato: ['tomato$']
  ringlets: ['olive$', jalapeno, chile, pepperoncini, banana pepper, shallot]
  rings: ['onion$']
  coins: ['pickle$', cucumber, zucchini, radish, banana, strawberry, 'fig$']
  rounds: [eggplant, 'potato$', 'beet$', pineapple, fresh mozzarella, portobello]
  fan: [avocado, 'apple$', 'pear$', peach, mango, brie]
  mushrooms: [mushroom]
  beads: [caper, 'berry$', raisin, 'bean$', 'pea$', 'corn$', 'grape$', 'nut$', lentil]
  crumbles: [feta, blue cheese, goat cheese, cotija, queso fresco, crumb, granola]
  holed: [swiss, emmental, jarlsberg, havarti]
  salami: [salami, pepperoni, soppressata, chorizo]
  rashers: [bacon, pancetta]
  patty: ['^ground ', patty, burger]
  folds:
    [
      'ham$',
      prosciutto,
      pastrami,
      '(roast|corned) beef',
      'deli ',
      'smoked (salmon|trout|turkey|meat)',
      luncheon,
      mortadella,
      bologna,
      '^turkey',
    ]
  sausage: [sausage, hot dog]
  shrimp: [shrimp]
  egg: ['egg$']
  chunks: ['^tuna$', 'salad$', canned, shellfish, meatball, falafel, rotisserie]

garnishes:
  twist: ['peel$', 'zest$']
  stalk: [celery, cinnamon stick, lemongrass, sugarcane]
  wheel: ['^lime', '^lemon', '^orange', '^grapefruit', '^cucumber', '^citrus', '^kiwi']
  pick: [cherry, olive, 'berry$', onion, 'grape$', ginger]
  sprig: [herb, flower]
  dust: [spice, powder, chocolate, coffee, salt, sugar]
  wedge: [fruit]

liquids:
  fizzy: [soda, sparkling, tonic, 'cola$', 'beer$', 'ale$', 'cider$']
  foamy: ['^egg', aquafaba, 'espresso$', whipped cream]
