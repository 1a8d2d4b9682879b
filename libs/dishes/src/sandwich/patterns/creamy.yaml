flavored mayonnaise:
  minutes: 4
  makes: 1/4 cup
  portion: 1 1/2 tbsp
  lines: [1/4 cup mayonnaise]
  steps: ['Stir {added} into the mayonnaise.']
  variants:
    black garlic mayonnaise: ['3 cloves black garlic, mashed', 1 tsp rice vinegar]
    calamansi mayonnaise: [2 tsp calamansi juice, 1/4 tsp black pepper]
    chili crisp mayonnaise: [1 tbsp chili crisp]
    harissa mayonnaise: [1 tbsp harissa, 1 tsp lemon juice]
    hot mustard mayonnaise: [2 tsp english mustard]
    japanese curry mayonnaise: [1 1/2 tsp curry powder, 1 tsp honey, 1/2 tsp soy sauce]
    lemon aioli: [2 tsp lemon juice, 1/2 tsp lemon zest, '1 small clove garlic, grated']
    lime pickle mayonnaise: ['1 tbsp lime pickle, minced']
    makrut lime mayonnaise: ['2 makrut lime leaves, minced', 1 tsp lime juice]
    nuoc cham mayonnaise: [2 tsp fish sauce, 2 tsp lime juice, 1/2 tsp sugar, '1/2 thai chile, minced']
    saffron aioli: ['1 pinch saffron, crushed', '1 small clove garlic, grated', 1 tsp lemon juice]
    sambal mayonnaise: [2 tsp sambal oelek, 1 tsp lime juice]
    scotch bonnet mayonnaise: ['1/4 scotch bonnet, minced', 2 tsp lime juice, 1 tsp honey]
    ssamjang mayonnaise: [2 tsp doenjang, 1 tsp gochujang, 1/2 tsp sesame oil]
    thai chili paste mayonnaise: [1 tbsp thai chili paste, 1 tsp lime juice]
    toasted sesame mayonnaise: ['1 tbsp toasted sesame seeds, ground', 1 tsp sesame oil]
    wasabi mayonnaise: [1 1/2 tsp wasabi]
    yuzu kosho mayonnaise: [1 tsp yuzu kosho, 1 tsp lime juice]

charred mayonnaise:
  minutes: 12
  makes: 1/3 cup
  portion: 2 tbsp
  lines: [1/4 cup mayonnaise, 1 tsp lemon juice]
  steps:
    - 'Char {added} in a dry skillet over high heat for 5 to 7 minutes, turning.'
    - 'Cool, chop finely, and stir into the mayonnaise with the lemon juice.'
  flavor: { aromas: [smoky] }
  variants:
    charred ginger mayonnaise: ['1 oz ginger, thinly sliced', '1 shallot, thinly sliced']
    charred scallion mayonnaise: [3 scallions]

flavored avocado:
  minutes: 5
  makes: 1/2 cup
  portion: 1/4 cup
  lines: [1 avocado, 1 pinch salt]
  steps: ['Crush the avocado with the salt, and fold in {added}.']
  variants:
    ginger-lime avocado: ['1 tsp ginger, grated', 2 tsp lime juice]
    green chile avocado: ['1/2 serrano, minced', 2 tsp lime juice, '1 tbsp cilantro, chopped']
    wasabi avocado: [1 tsp wasabi, 2 tsp lime juice]

flavored cashew cream:
  minutes: 22
  makes: 1/2 cup
  portion: 2 tbsp
  lines: [1/2 cup cashews, 1/4 cup water, 1/4 tsp salt]
  steps:
    - 'Soak the cashews in very hot tap water for 15 minutes, and drain.'
    - 'Blend with the measured water, the salt and {added}, until silky.'
  variants:
    cardamom cashew cream: [1/4 tsp cardamom, 2 tsp lemon juice]
    coconut cashew cream: [2 tbsp coconut cream, 2 tsp lime juice]
    doenjang cashew cream: [1 tbsp doenjang, 1 tsp rice vinegar]
    ginger cashew cream: ['2 tsp ginger, grated', 2 tsp lime juice]
    lime cashew cream: [1 tbsp lime juice, 1/2 tsp lime zest]

flavored tahini:
  minutes: 5
  makes: 1/3 cup
  portion: 2 tbsp
  lines: [3 tbsp tahini, 2 tbsp water, 1 pinch salt]
  steps: ['Blend the tahini, water and salt with {added}, until pale and spreadable.']
  variants:
    black vinegar tahini: [1 tbsp black vinegar, 1 tsp soy sauce, 1/2 tsp sugar]
    green tahini: [1/2 cup parsley, 1 tbsp lemon juice, '1 small clove garlic, grated']
    lemon tahini: [1 1/2 tbsp lemon juice, '1 small clove garlic, grated']
    preserved lemon tahini: ['1 tbsp preserved lemon, minced', 2 tsp lemon juice]
    soy-ginger tahini: [2 tsp soy sauce, '1 tsp ginger, grated', 2 tsp rice vinegar]

flavored yogurt:
  minutes: 4
  makes: 1/3 cup
  portion: 2 1/2 tbsp
  lines: [1/3 cup greek yogurt, 1 pinch salt]
  steps: ['Stir {added} into the yogurt, with the salt.']
  variants:
    black salt yogurt: [1/4 tsp black salt, 1/2 tsp sugar]
    garlic yogurt: ['1 small clove garlic, grated', 1 tsp lemon juice]
    lime yogurt: [2 tsp lime juice, 1/2 tsp lime zest]
    mango chutney yogurt: [1 1/2 tbsp mango chutney]
    mint yogurt: ['2 tbsp mint, chopped', 1/4 tsp cumin]
    saffron yogurt: ['1 pinch saffron, crushed', 1 tsp lemon juice]
    shallot yogurt: ['1 shallot, minced', 1/2 tsp dried mint]
    toasted cumin yogurt: ['1 tsp toasted cumin seeds, crushed']

stirred spread:
  minutes: 5
  makes: 1/4 cup
  portion: 2 tbsp
  steps: ['Beat {added} together until smooth, adding water by the teaspoon if it is stiff.']
  flavor: { texture: creamy }
  variants:
    chile-lime peanut butter: [3 tbsp peanut butter, 2 tsp lime juice, 1 tsp sambal oelek, 1 tsp soy sauce]
    coconut-lime peanut sauce: [2 tbsp peanut butter, 2 tbsp coconut milk, 2 tsp lime juice, 1 tsp sambal oelek]
    lemon cottage cheese: [1/4 cup cottage cheese, 1/2 tsp lemon zest, 1 pinch black pepper]
    soy-lime almond butter: [3 tbsp almond butter, 2 tsp lime juice, 2 tsp soy sauce]
    tamarind peanut sauce: [3 tbsp peanut butter, 2 tsp tamarind paste, 2 tsp palm sugar, 1 tsp soy sauce]

flavored labneh:
  minutes: 4
  makes: 1/3 cup
  portion: 2 1/2 tbsp
  lines: [1/3 cup labneh]
  steps: ['Stir {added} into the labneh.']
  variants:
    aleppo pepper labneh: [1 1/2 tsp aleppo pepper, 1 tsp olive oil]
    preserved lemon labneh: ['1 tbsp preserved lemon, minced']
    smoked chile labneh: [1/2 tsp smoked paprika, 1/2 tsp kashmiri chile powder]

whipped feta cheese:
  minutes: 6
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [3 oz feta, 2 tbsp greek yogurt]
  steps: ['Blend the feta and yogurt for 2 minutes, until smooth.', 'Pulse in {added}.']
  flavor: { texture: creamy }
  variants:
    dill whipped feta: ['2 tbsp dill, chopped', 1/2 tsp lemon zest]
    honey whipped feta: [2 tsp honey]

puree:
  minutes: 8
  makes: 3/4 cup
  portion: 3 tbsp
  lines: [1 1/2 tbsp olive oil, 1/4 tsp salt]
  steps: ['Blend {added} with the olive oil and salt until smooth, adding water by the spoonful if needed.']
  flavor: { texture: creamy, rich: 2 }
  variants:
    spiced red lentil puree: [1 cup cooked red lentils, 1 tsp berbere, 2 tsp lemon juice]
    sumac white bean puree: [1 cup canned white beans, 2 tsp sumac, 2 tsp lemon juice, '1 small clove garlic, grated']
    walnut-pomegranate muhammara:
      - 1/2 cup walnuts
      - 1 roasted red pepper
      - 1 tbsp pomegranate molasses
      - 1/2 tsp aleppo pepper

flavored hummus:
  minutes: 5
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [1/2 cup hummus]
  steps: ['Blend {added} into the hummus.']
  variants:
    caraway hummus: ['1/2 tsp caraway, ground', 2 tsp lemon juice]
    roasted carrot hummus: [1/3 cup cooked carrots, 1/2 tsp cumin]

whipped ricotta cheese:
  minutes: 5
  makes: 1/2 cup
  portion: 1/4 cup
  lines: [1/2 cup ricotta, 1 pinch salt]
  steps: ['Whisk the ricotta and salt for 2 minutes, until light, and fold in {added}.']
  variants:
    cardamom whipped ricotta: [1/4 tsp cardamom, 1/2 tsp lemon zest]
