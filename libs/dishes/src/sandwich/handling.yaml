# A food takes the row of its nearest listed kind. {} stands for the food.

# How a bread is readied, and how when nothing is to be heated. A spread goes `inside`, and the filling on the `base`.
# `fold` closes it for the griddle. The first row is also for any bread that comes by the slice.
breads:
  - { foods: [bread], ready: 'Toast {} lightly.', inside: over both slices, base: one slice, close: 'Close, press gently, and cut in half.' }
  - foods: [bun, roll, bagel, english muffin, baguette, french bread, ciabatta, focaccia, arepa, cuban bread, turkish bread, barbari bread]
    ready: 'Split {}, and toast the cut sides.'
    cold: 'Split {}.'
    inside: on the cut sides
    base: the bottom half
    close: 'Close, and press gently.'
  - foods: [croissant, biscuit, coco bread]
    ready: 'Warm {} in a low oven for 3 minutes, and split.'
    cold: 'Split {}.'
    inside: on the cut sides
    base: the bottom half
    close: 'Close gently.'
  - { foods: [hot dog bun], ready: 'Open {}, and toast lightly.', cold: 'Open {}.', inside: inside, close: 'Press gently closed.' }
  - { foods: [steamed bun], ready: 'Warm {} in a steamer for 5 minutes, until soft, and open.', cold: 'Open {}.', inside: inside, close: 'Fold closed.' }
  - foods: [flatbread, tortilla]
    noun: Wrap
    ready: 'Warm {} in a dry pan until pliable.'
    inside: over it
    base: the middle
    close: 'Fold in the ends, roll up tightly, and cut in half.'
    fold: Fold in half
  - foods: [naan, corn tortilla, piadina bread, fry bread]
    noun: Wrap
    ready: 'Warm {} in a dry pan until pliable.'
    inside: over it
    base: one half
    close: 'Fold in half.'
    fold: Fold in half
  - { foods: [pita bread], ready: 'Warm {}, and open a pocket.', cold: 'Open a pocket in {}.', inside: inside, close: 'Press gently closed.' }

# Breads that are best as they come, unless something hot goes in them.
bestFresh: [baguette, croissant, focaccia, milk bread, white bread, soda bread, pumpernickel bread]

# Flaked, these are dry and fall out of the bread, so a mayonnaise is folded through them.
flaked: [tuna, canned salmon, canned chicken, crab, lobster, hard-boiled egg]

# Scooped on at the last moment, and never onto toast.
frozen: [ice cream, sorbet]

# Toppings that are griddled inside a melt, as anything pickled is. Any other is tucked in afterward, to stay cold and crisp.
griddled: [sauerkraut, kimchi, pickle, pickled jalapeno, pepperoncini, giardiniera, olive, onion, chile pepper, apple, pear, tomato, spinach,
  caper, celery, thyme, rosemary, oregano, nut, seed, indian pickle, cheese]

# These very cheeses, and not their kinds, are melted on a hot filling, as any that comes by the slice is.
melting: [mozzarella, fresh mozzarella, taleggio, oaxaca cheese, red leicester]
# These cheeses never run, so a hot sandwich with no other is no melt.
unmelting: [parmesan, vegan parmesan, pecorino, grana padano, cotija, queso fresco, feta, halloumi, paneer, cottage cheese, ricotta, labneh]

# What is no layer of its own, and so is worked into {main}. With `cooked`, that must be something that is then cooked.
seasonings:
  - foods: [flour, starch, bread crumb, cornmeal, cracker, matzo meal, baking mix]
    amount: 2 tablespoon
    step: 'Before cooking, coat {main} in {}.'
    cooked: true
  - foods: [broth, soup, canned tomato, tomato puree, wine, beer, soft drink, water]
    amount: 4 tablespoon
    step: 'After cooking {main}, add {} to the pan off the heat, then simmer down to a glaze.'
    cooked: true
  - foods: [tomato paste, bouillon, soup mix, gravy mix, curry paste, leavener, dough, spirit, liqueur]
    amount: 1 teaspoon
    step: 'Before cooking, rub {main} with {}.'
    cooked: true
  - foods: [milk, buttermilk, plant milk, evaporated milk, marinade]
    amount: 4 tablespoon
    step: 'Before cooking, soak {main} in {} for 20 minutes in the fridge, and pat dry.'
    cooked: true
  - { foods: [cooking spray, shortening, animal fat], amount: 1 teaspoon, step: 'Grease the pan for {main} with {}.', cooked: true }
  - { foods: [oil, vinegar, juice, soy sauce, fish sauce, worcestershire sauce], amount: 1 teaspoon, step: 'Sprinkle {main} with {}.' }
  - { foods: [sugar], amount: 1/2 teaspoon, step: 'Season {main} with {}.' }
  - { foods: [citrus peel, garlic, ginger], amount: 1/2 teaspoon, step: 'Grate {} finely, and season {main} with it.' }
  - { foods: [lemon, lime], amount: 1 wedge, step: 'Squeeze {} over {main}.' }
  - { foods: [lemongrass], amount: 1 teaspoon, step: 'Mince the tender heart of {} very finely, and season {main} with it.' }
  - { foods: [bitters, tincture, extract, liquid smoke, flower water], amount: 2 drop, step: 'Season {main} with {}.' }

# What is done to a bought food that needs no cooking for safety. `cut` is left out for what comes cut, and `hot` gives way
# to the others when nothing is to be heated. A row with a `state`, or with words that the food is `named` by, is tried
# first. One with a `job` is only for a food in that job. What is `hot` is done last, unless it `isAhead`.
readying:
  - { foods: [egg], named: [fried], hot: 'Fry the egg in a little oil over medium heat for 3 to 4 minutes, until set, and season.' }
  - { foods: [egg], named: [scrambled], hot: 'Beat the egg with a pinch of salt, and scramble in a little oil over low heat until just set.' }
  - { foods: [egg], named: [poached], hot: 'Poach the egg in barely simmering water for 4 to 5 minutes, until set, and drain on a towel.' }
  - { foods: [egg], state: cooked, isAhead: true, hot: &boil 'Boil the egg for 9 minutes, chill in cold water, then peel, slice and season.', step: 'Peel and slice {}.' }
  - { foods: [hard-boiled egg], isAhead: true, hot: *boil, step: 'Peel and slice {}.' }

  - { foods: [fish, not anchovy, not sardine], named: [canned, tinned, packed], step: 'Drain and flake {}.' }
  - { foods: [tuna, canned salmon, canned chicken], step: 'Drain and flake {}.' }
  - { foods: [sardine, anchovy, pickled herring, smoked oyster], step: 'Drain {}.' }
  - { foods: [smoked mackerel, smoked trout, smoked whitefish], step: 'Flake {}, discarding any skin and bones.' }
  - { foods: [fish, not smoked salmon, not gravlax, not sardine, not anchovy, not tuna, not canned salmon], state: cooked, step: 'Flake {}, discarding any skin and bones.' }
  - { foods: [salmon], named: [cured], cut: 'Slice {} thinly.' }
  - { foods: [tuna steak], state: cooked, cut: 'Slice {}.' }
  - { foods: [shellfish], state: cooked, step: 'Pat {} dry, and pull off any shell.' }
  - { foods: [crab], step: 'Drain {} (ready-cooked), and pick over for shell.' }

  - { foods: [rotisserie chicken], cut: 'Shred {}.' }
  - { foods: [turkey, roast pork, char siu, spanish chorizo, summer sausage, luncheon meat, smoked tofu], cut: 'Slice {} thinly.' }
  - { foods: [turkey breast], cut: 'Slice {} (ready-cooked) thinly.' }
  - &warmed
    foods: [pork shoulder, pork belly, pork chop, pork rib, lamb shoulder, lamb chop, beef chuck, short rib, beef cheek]
    state: cooked
    hot: 'Slice {} (ready-cooked) thinly, and heat in a skillet until sizzling and 165°F (74°C).'
    cut: 'Slice {} thinly.'
  - { <<: *warmed, foods: [pork, lamb, beef], named: [grilled, braised, barbecued, seared] }
  - { foods: [meat, not rotisserie chicken, not canned chicken, not ground beef, not ground pork, not ground lamb], state: cooked, cut: 'Slice {} thinly.' }
  - &shredded { foods: [pulled pork, carnitas, duck confit], hot: 'Shred {}, and heat in a skillet until sizzling and 165°F (74°C).', cut: 'Shred {}.' }
  - { <<: *shredded, state: cooked }
  - &sausage { foods: [smoked sausage], hot: 'Split {} lengthwise, and brown in a skillet for 3 minutes a side, until hot through.', cut: 'Slice {}.' }
  - { <<: *sausage, foods: [sausage, not spanish chorizo], state: cooked }
  - { foods: [sausage], named: [cured], cut: 'Slice {} thinly.' }
  - { foods: [bacon, turkey bacon], state: cooked, hot: 'Crisp {} in a hot skillet for 1 minute a side.' }

  - &reheated
    foods: [mashed potato, mushy peas, baked beans, refried beans, chili beans, chili con carne, corned beef hash, chicken tikka, stuffing,
      ratatouille, creamed corn, meat sauce]
    hot: 'Heat {} in a small pan until steaming right through.'
  - { <<: *reheated, state: cooked }
  - { foods: [meatball], hot: 'Cook or reheat {}, to 165°F (74°C) inside.' }
  - { <<: *reheated, foods: [grain, pasta, noodle, meatball, ground beef, ground pork, ground lamb], state: cooked }
  - { foods: [gravy, au jus, demi-glace, curry sauce, cheese sauce, white sauce, mole, pasta sauce, tomato sauce, sloppy joe sauce], hot: 'Bring {} to a simmer, and keep hot.' }
  - &crisped
    foods: [french fry, onion ring, pakora, samosa, croquette, potato fritter, fried green tomato, fried pickle, egg roll, chicken parmesan,
      eggplant parmesan, yorkshire pudding, falafel, breaded chicken]
    hot: 'Bake {} at 425°F (220°C) for 10 to 15 minutes, until crisp and hot through.'
  - { <<: *crisped, state: cooked }

  - { foods: [legume], job: main, state: cooked, step: 'Drain and rinse {}, season, and crush lightly with a little oil.' }
  - { foods: [legume], state: cooked, step: 'Drain and rinse {}.' }
  - { foods: [vegetable, fruit], named: [canned, tinned, jarred, marinated], step: 'Drain {} well.' }
  - { foods: [roasted red pepper, pimento, artichoke heart, heart of palm, water chestnut, bamboo shoot], step: &jarred 'Drain and slice {}.' }
  - { foods: [red bell pepper, bell pepper], state: cooked, step: *jarred }
  - { foods: [sun-dried tomato], step: *jarred }
  - { foods: [vegetable, fruit], state: cooked }
  - { foods: [root vegetable, squash], state: cooked, cut: 'Slice {}.' }
  - { foods: [sauerkraut, kimchi], step: 'Squeeze {} dry.' }
  - { foods: [corn], step: 'Drain {} well.' }
  - { foods: [burrata, fresh mozzarella], step: 'Drain {}, and tear into pieces.' }
  - { foods: [burrata], named: [stracciatella] }
  - { foods: [pea], hot: 'Boil {} for 2 minutes, drain, and crush lightly.' }

  - { foods: [avocado], job: creamy, step: 'Mash {} with a pinch of salt.' }
  - { foods: [avocado, mango, kiwi, banana, papaya, pineapple, melon, citrus], cut: 'Peel and slice {}.' }
  - { foods: [apple, pear], cut: 'Core {}, and slice thinly.' }
  - { foods: [stone fruit, date, olive], cut: 'Pit and slice {}.' }
  - { foods: [grape, cherry tomato, caper berry], cut: 'Halve {}.' }
  - { foods: [tomato], job: main, step: 'Slice {} thickly, and salt lightly.' }
  - foods: [tomato, strawberry, fig, persimmon, pickle, pickled walnut, pickled okra, pepperoncini, pimento-stuffed olive, brie, camembert,
      taleggio, mozzarella, quince paste, guava paste, panela cheese, scotch egg]
    cut: 'Slice {}.'
  - foods: [cucumber, radish, onion, celery, fennel, bell pepper, chile pepper, summer squash, mushroom, kohlrabi, jicama, cauliflower, broccoli,
      sugar snap pea, snow pea]
    cut: 'Slice {} thinly.'
  - { foods: [cabbage, escarole], cut: 'Shred {} finely.' }
  - { foods: [kale], step: 'Stem and finely shred {}, and rub with a little oil and a pinch of salt until it softens.' }
  - { foods: [kale], named: [baby], step: 'Toss {} with a little oil and a pinch of salt.' }
  - { foods: [carrot, beet, celery root], cut: 'Peel and grate {}.' }
  - { foods: [parsley, cilantro, dill, sage, rosemary, tarragon, chive, culantro, nut, preserved lemon, indian pickle, dried apricot, dried fig, prune], cut: 'Chop {}.' }
  - { foods: [feta, blue cheese, farmer cheese, queso fresco, cotija, nori], cut: 'Crumble {}.' }
  - { foods: [goat cheese], job: cheese, cut: 'Crumble {}.' }
  - { foods: [parmesan, pecorino, grana padano, manchego], job: cheese, cut: 'Shave {}.' }
  - { foods: [cheddar, swiss cheese, gouda, provolone, monterey jack], cut: 'Slice {} thinly.' }
  - { foods: [cheese, chocolate], cut: 'Grate {}.' }
  - foods: [caramelized onion, calabrian chile, chipotle, celery leaf, coleslaw mix, pine nut, cream cheese, ricotta, mascarpone, cottage cheese,
      goat cheese, stracchino, pimento cheese, cheese spread, cheese curd, quark, vegan cream cheese, chocolate chip, tomato paste]

# How a sauce goes on. Any other is spooned over the filling, and any other creamy thing is spread.
sauces:
  - verb: spread
    foods: [mustard, jam, chutney, mayonnaise, horseradish, horseradish sauce, chile paste, miso, pesto, tapenade, lemon curd, apple butter,
      cranberry sauce, bacon jam, dulce de leche, chocolate hazelnut spread, cream cheese, nut butter, butter, ketchup, romesco, yeast extract,
      thousand island dressing, russian dressing, pizza sauce, guacamole]
  - verb: drizzle
    foods: [honey, syrup, oil, hot sauce, vinegar, pomegranate molasses, caramel sauce, tahini, vinaigrette, italian dressing]
  - { verb: dip, foods: [au jus] }
  - { verb: spoon, foods: [burrata, gravy, curry sauce, cheese sauce, hollandaise, green chutney, tamarind chutney, zhug] }

# One sandwich's amount in a job, where the vocabulary's portion won't do.
amounts:
  - { job: main, amount: 3/4 cup, foods: [legume] }
  - { job: main, amount: 1/2 cup, foods: [baked beans, refried beans, mashed potato] }
  - { job: main, amount: '2', foods: [egg] }
  - { job: main, amount: 6 ounce, foods: [mushroom] }
  - { job: main, amount: '2', foods: [portobello] }
  - { job: main, amount: '2', foods: [samosa] }
  - { job: main, amount: 4 slice, foods: [bacon] }
  - { job: main, amount: 2 1/2 ounce, foods: [pate] }
  - { job: main, amount: 2 ounce, foods: [anchovy] }
  - { job: main, amount: 1 ounce, foods: [nduja] }
  - { job: main, amount: 1 pound, foods: [mussel, clam] }
  - { job: main, amount: 3 ounce, foods: [chorizo, duck confit] }
  - { job: main, amount: 2 ounce, foods: [spanish chorizo] }
  - { job: creamy, amount: 1 scoop, foods: [ice cream, sorbet] }
  - { job: partner, amount: 1 scoop, foods: [ice cream, sorbet] }
  - { job: sharp, amount: 3/4 ounce, foods: [gherkin] }
  - { job: partner, amount: 3 slice, foods: [orange] }
  - { job: partner, amount: 3 ounce, foods: [mushroom] }
  - { job: partner, amount: 2 tablespoon, foods: [grain] }
  - { job: cheese, amount: 3/4 ounce, foods: [parmesan, pecorino, grana padano] }
  - { job: cheese, amount: 1 1/2 ounce, foods: [oaxaca cheese, red leicester, taleggio, stracchino, mahon, panela cheese] }
  - { job: finish, amount: 1/2 ounce, foods: [potato chip, tortilla chip, plantain chip, chocolate, queso fresco] }
  - { job: finish, amount: 1 tablespoon, foods: [pretzel, cookie, graham cracker, papadum, halva, wasabi pea] }
  - { job: finish, amount: 1/2 sheet, foods: [nori] }
  - { job: finish, amount: 2 slice, foods: [bacon] }
  - { job: finish, amount: 1 tablespoon, foods: [bacon bit] }
  - { job: bread, amount: '2', foods: [pav roll] }
  - { job: bread, amount: 1 piece, foods: [turkish bread, barbari bread] }
