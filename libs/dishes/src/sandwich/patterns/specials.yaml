pickled mustard seeds:
  minutes: 25
  makes: 1/3 cup
  portion: 2 tsp
  lines: [3 tbsp mustard seeds, 1/3 cup apple cider vinegar, 1/4 cup water, 1 tbsp sugar, 1/4 tsp salt]
  steps: ['Simmer {lines} gently for 20 minutes, until the seeds are plump. Cool.']
  flavor: { sour: 3, sweet: 1, texture: juicy }

vanilla whipped cream:
  minutes: 5
  makes: 1/2 cup
  portion: 1/2 cup
  lines: [1/4 cup heavy cream, 2 tsp powdered sugar, 1/4 tsp vanilla extract]
  steps: ['Whip {lines} to firm peaks, and keep cold.']

olive oil ganache:
  minutes: 25
  makes: 1/3 cup
  portion: 2 tbsp
  lines: ['2 oz dark chocolate, chopped', 1 tbsp olive oil, 1 pinch salt]
  steps:
    - Melt the chocolate gently. Whisk in the olive oil, the salt and 2 tablespoons of hot water, until glossy.
    - Chill for 15 minutes, until it spreads.

sweetcorn pakoras:
  minutes: 20
  portion: '2'
  lines: [3/4 cup corn kernels, 1/3 cup chickpea flour, 1 tsp garam masala, 1/4 tsp salt, 3 tbsp vegetable oil]
  steps:
    - Mix the corn, chickpea flour, garam masala and salt with about 3 tablespoons of water, to a thick batter.
    - Fry as two flat cakes in the oil over medium heat for 4 minutes a side, until crisp and cooked through.

confit cherry tomatoes:
  minutes: 100
  makes: 1 cup
  portion: 1/3 cup
  lines: [2 cups cherry tomatoes, 1/2 cup olive oil, 3 sprigs thyme, 1/2 tsp salt]
  steps: ['Bake {lines} in a snug dish at 275°F (135°C) for 90 minutes. Lift out of the oil, and use within 3 days, chilled.']

garlic confit aioli:
  minutes: 50
  makes: 1/3 cup
  portion: 1 1/2 tbsp
  lines: [8 cloves garlic, 1/4 cup olive oil, 1/4 cup mayonnaise, 1 tsp lemon juice]
  steps:
    - Cook the garlic in the oil over the lowest heat for 35 minutes, until soft and pale gold.
    - Drain, cool, and mash into the mayonnaise with the lemon juice. Use within 3 days, chilled.

pink caraway sauerkraut:
  minutes: 14400
  makes: 2 cup
  portion: 1/4 cup
  lines: ['1 lb cabbage, shredded', '1 beet, grated', 1 tsp caraway seeds, 2 1/4 tsp fine sea salt]
  steps:
    - Knead {lines} until very wet. Pack into a clean jar, weigh down under the brine, and cover loosely.
    - Ferment at room temperature for about 10 days, until sour, then chill. Discard it if it molds or turns slimy.
