# What a kitchen makes on a prep day, and draws on all week.
slow onion marmalade:
  minutes: 100
  makes: 1 cup
  portion: 2 tbsp
  lines: ['3 onions, thinly sliced', 2 tbsp olive oil, 2 tbsp brown sugar, 3 tbsp sherry vinegar, 1/2 tsp salt]
  steps:
    - Cook the onions in the oil with the salt over low heat for 75 minutes, stirring now and then, until dark brown.
    - Add the sugar and vinegar, and simmer for 15 minutes, until sticky. Use within a week, chilled.
  flavor: { aromas: [caramel] }

slow-roasted plum tomatoes:
  minutes: 190
  makes: 1 cup
  portion: 1/3 cup
  lines: ['6 plum tomatoes, halved', 2 tbsp olive oil, 1/2 tsp dried oregano, 1/2 tsp salt]
  steps: ['Toss {lines}, and bake cut side up at 275°F (135°C) for 3 hours, until jammy. Use within 4 days, chilled.']

slow-roasted tomato sauce:
  minutes: 130
  makes: 1 1/2 cup
  portion: 3 tbsp
  lines: ['8 plum tomatoes, halved', 4 cloves garlic, 3 tbsp olive oil, 1/2 tsp salt]
  steps: ['Bake {lines} at 300°F (150°C) for 2 hours. Slip off the skins, and crush. Use within 4 days, chilled.']

slow apple butter:
  minutes: 180
  makes: 1 cup
  portion: 1 1/2 tbsp
  lines: ['4 apples, peeled and chopped', 1 cup apple cider, 2 tbsp brown sugar, 1/2 tsp cinnamon]
  steps:
    - Simmer {lines}, covered, for 30 minutes, and blend.
    - Cook uncovered over the lowest heat for 2 hours or more, stirring often, until dark and thick. Use within a week, chilled.

slow-fermented dill pickles:
  minutes: 7200
  makes: 2 cup
  portion: 1/4 cup
  lines: [4 persian cucumbers, 2 cups water, 4 tsp fine sea salt, 4 sprigs dill, 2 cloves garlic]
  steps:
    - Dissolve the salt in the water. Pack the rest into a clean jar, weigh down under the brine, and cover loosely.
    - Ferment at room temperature for about 5 days, until sour, then chill and slice. Discard them if they mold or turn slimy.
  flavor: { sour: 3, salty: 2 }

fermented fresno hot sauce:
  minutes: 10080
  makes: 1 cup
  portion: 2 tsp
  lines: ['12 fresno chiles, sliced', 2 cloves garlic, 1 cup water, 2 tsp fine sea salt, 1/4 cup apple cider vinegar]
  steps:
    - Dissolve the salt in the water. Weigh the chiles and garlic down under it in a clean jar, and cover loosely.
    - Ferment at room temperature for 7 days, until sour. Discard it if it molds or turns slimy.
    - Drain, blend with the vinegar and a little of the brine, and chill.

home-fermented kimchi:
  minutes: 5760
  makes: 2 cup
  portion: 1/4 cup
  lines:
    - '1 lb napa cabbage, chopped'
    - 2 tsp fine sea salt
    - 2 tbsp gochugaru
    - '3 cloves garlic, grated'
    - '2 tsp ginger, grated'
    - '3 scallions, sliced'
  steps:
    - Knead {lines} until very wet. Pack into a clean jar, weigh down under the brine, and cover loosely.
    - Ferment at room temperature for about 4 days, until sour, then chill. Discard it if it molds or turns slimy.

salt-baked beets:
  minutes: 100
  makes: 2 cup
  portion: 2/3 cup
  lines: [1 lb beets, 1 tbsp coarse salt, 1 tbsp olive oil, 2 tsp sherry vinegar]
  steps:
    - Rub the beets with the oil and salt, wrap in foil, and bake at 375°F (190°C) for 80 minutes, until tender.
    - Peel, slice, and toss with the vinegar. Use within 4 days, chilled.

overnight brisket:
  minutes: 1080
  makes: 20 oz
  portion: 4 oz
  lines: [2 lb brisket, 2 tsp salt, 1 tbsp smoked paprika, 2 tsp black pepper, 1 tbsp brown sugar]
  steps:
    - Rub the brisket with the rest, and chill overnight.
    - Wrap in foil, and bake at 275°F (135°C) for about 5 hours, until tender and 200°F (93°C) inside. Rest, and slice.
  flavor: { aromas: [smoky] }

marinated feta:
  minutes: 480
  makes: 1 cup
  portion: 1/4 cup
  lines: ['6 oz feta, sliced', 1/4 cup olive oil, 1 tsp dried oregano, 1 tsp lemon zest]
  steps: ['Cover the feta with the rest, and chill overnight. Lift out of the oil, and use within 4 days.']
