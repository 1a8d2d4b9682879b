flavored mayonnaise:
  minutes: 4
  makes: 1/4 cup
  portion: 1 1/2 tbsp
  lines: [1/4 cup mayonnaise]
  steps: ['Stir {added} into the mayonnaise.']
  variants:
    pesto mayonnaise: [1 1/2 tbsp pesto, 1 tsp lemon juice]
    nduja mayonnaise: ['1 tbsp nduja, softened', 1 tsp lemon juice]
    watercress mayonnaise: ['1/2 cup watercress, minced', 1 tsp lemon juice]
    roasted pepper mayonnaise: ['3 tbsp roasted red peppers, minced', '1 small clove garlic, grated']
    gherkin-mustard mayonnaise: ['2 tbsp gherkins, minced', 1 tsp english mustard]
    sriracha-lemon mayonnaise: [1 tbsp sriracha, 1 tsp lemon juice, 1/2 tsp lemon zest]
    anchovy aioli: ['2 anchovies, minced', '1 small clove garlic, grated', 1 tsp lemon juice]
    cherry pepper mayonnaise: ['2 tbsp pickled cherry peppers, minced', 1/4 tsp dried oregano]
    horseradish mayonnaise: [1 tbsp prepared horseradish, 1/2 tsp lemon juice]
    horseradish russian dressing: [1 tbsp ketchup, 1 tbsp prepared horseradish, '1 tbsp dill pickles, minced']
    marie rose mayonnaise: [1 tbsp ketchup, 1 tsp lemon juice, 1/4 tsp smoked paprika]
    smoky burger sauce: [1 tbsp ketchup, 1 tsp yellow mustard, '1 tbsp dill pickles, minced', 1/2 tsp smoked paprika]
    aji amarillo mayonnaise: [1 tbsp aji amarillo paste, 1 tsp lime juice]
    alabama white mayonnaise: [2 tsp apple cider vinegar, 1 tsp horseradish, 1/2 tsp black pepper]
    basil aioli: ['2 tbsp basil, chopped', '1 small clove garlic, grated', 1 tsp lemon juice]
    bearnaise mayonnaise: ['1 tbsp tarragon, chopped', '1/2 shallot, minced', 1 tsp white wine vinegar]
    black garlic mayonnaise: ['3 cloves black garlic, mashed', 1 tsp rice vinegar]
    black olive mayonnaise: ['2 tbsp kalamata olives, minced', 1 tsp lime juice]
    buttermilk-dill mayonnaise: [1 tbsp buttermilk, '1 tbsp dill, chopped', 1/4 tsp garlic powder]
    cacio e pepe mayonnaise: ['2 tbsp pecorino, grated', 1 tsp cracked black pepper]
    calabrian caesar dressing:
      - '1 anchovy, minced'
      - '1 tbsp parmesan, grated'
      - '1 tsp calabrian chile, minced'
      - 2 tsp lemon juice
    calabrian chile mayonnaise: ['2 tsp calabrian chile, minced', 1 tsp lemon juice]
    calamansi mayonnaise: [2 tsp calamansi juice, 1/4 tsp black pepper]
    caper-lemon mayonnaise: ['1 tbsp capers, chopped', 1/2 tsp lemon zest, 1 tsp lemon juice]
    caraway mayonnaise: ['1 tsp toasted caraway seeds, crushed', 1 tsp lemon juice]
    chili crisp mayonnaise: [1 tbsp chili crisp]
    cotija-lime mayonnaise: [2 tbsp cotija, 2 tsp lime juice, 1/4 tsp ancho powder]
    curry tartar sauce: [1 tsp curry powder, '1 tbsp cornichons, minced', '1 tsp capers, chopped']
    danish curry remoulade:
      - 1/2 tsp curry powder
      - '1 tbsp cornichons, minced'
      - '1 tsp capers, chopped'
      - 1 tsp dijon mustard
    garlic-orange mayonnaise: ['1 small clove garlic, grated', 1 tsp orange zest, 1/2 tsp cajun seasoning]
    gochujang russian dressing: [2 tsp gochujang, '1 tbsp dill pickle, minced', 1 tsp ketchup]
    green curry mayonnaise: [2 tsp green curry paste, 1 tsp lime juice]
    harissa mayonnaise: [1 tbsp harissa, 1 tsp lemon juice]
    harissa russian dressing: [2 tsp harissa, '1 tbsp dill pickle, minced', 1 tsp ketchup]
    hoisin mayonnaise: [1 tbsp hoisin sauce, 1/2 tsp rice vinegar]
    hot mustard mayonnaise: [2 tsp english mustard]
    japanese curry mayonnaise: [1 1/2 tsp curry powder, 1 tsp honey, 1/2 tsp soy sauce]
    kimchi burger sauce: ['2 tbsp kimchi, minced', 2 tsp ketchup]
    lemon aioli: [2 tsp lemon juice, 1/2 tsp lemon zest, '1 small clove garlic, grated']
    lemongrass remoulade: ['2 tsp lemongrass, minced', 2 tsp creole mustard, 1 tsp hot sauce, '1 tsp capers, chopped']
    lemongrass-chile mayonnaise: ['2 tsp lemongrass, minced', '1 thai chile, minced', 1 tsp lime juice]
    lime pickle mayonnaise: ['1 tbsp lime pickle, minced']
    makrut lime mayonnaise: ['2 makrut lime leaves, minced', 1 tsp lime juice]
    malt vinegar aioli: [2 tsp malt vinegar, '1 small clove garlic, grated']
    maple-mustard mayonnaise: [2 tsp maple syrup, 2 tsp whole grain mustard]
    miso caesar dressing: [2 tsp white miso, 2 tsp lemon juice, '1 small clove garlic, grated', 1/2 tsp dijon mustard]
    miso ranch dressing: [2 tsp white miso, 1 tbsp buttermilk, '1 tbsp chives, chopped']
    miso-mustard mayonnaise: [2 tsp white miso, 2 tsp yellow mustard]
    nori mayonnaise: ['1 sheet nori, crumbled', 1/2 tsp soy sauce]
    nori tartar sauce: ['1 sheet nori, crumbled', '1 tbsp cornichons, minced', 1 tsp lemon juice]
    nuoc cham mayonnaise: [2 tsp fish sauce, 2 tsp lime juice, 1/2 tsp sugar, '1/2 thai chile, minced']
    old bay aioli: [1 tsp seafood seasoning, '1 small clove garlic, grated', 1 tsp lemon juice]
    roasted garlic mayonnaise: ['4 cloves roasted garlic, mashed', 1 tsp lemon juice]
    saffron aioli: ['1 pinch saffron, crushed', '1 small clove garlic, grated', 1 tsp lemon juice]
    sambal mayonnaise: [2 tsp sambal oelek, 1 tsp lime juice]
    scotch bonnet mayonnaise: ['1/4 scotch bonnet, minced', 2 tsp lime juice, 1 tsp honey]
    smoked paprika aioli: [1 tsp smoked paprika, '1 small clove garlic, grated', 1 tsp sherry vinegar]
    ssamjang mayonnaise: [2 tsp doenjang, 1 tsp gochujang, 1/2 tsp sesame oil]
    stilton mayonnaise: ['1 oz stilton, mashed', 1/4 tsp black pepper]
    tamarind mayonnaise: [2 tsp tamarind paste, 1 tsp honey]
    tarragon mayonnaise: ['1 tbsp tarragon, chopped', 1 tsp dijon mustard, 1 tsp lemon juice]
    thai chili paste mayonnaise: [1 tbsp thai chili paste, 1 tsp lime juice]
    toasted sesame mayonnaise: ['1 tbsp toasted sesame seeds, ground', 1 tsp sesame oil]
    tom yum mayonnaise: [2 tsp thai chili paste, '1 makrut lime leaf, minced', 1 tsp lime juice]
    tonnato mayonnaise: ['2 tbsp canned tuna, drained and mashed', '1 anchovy, minced', 2 tsp lemon juice]
    wasabi mayonnaise: [1 1/2 tsp wasabi]
    yuzu kosho mayonnaise: [1 tsp yuzu kosho, 1 tsp lime juice]
    parmesan-pepper mayonnaise: ['2 tbsp parmesan, grated', 1/2 tsp cracked black pepper, 1 tsp lemon juice]
    sun-dried tomato mayonnaise: ['2 tbsp sun-dried tomatoes, minced', 1 tsp red wine vinegar]
    green olive mayonnaise: ['2 tbsp green olives, minced', 1/2 tsp lemon zest]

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
    charred corn mayonnaise: [1/2 cup corn kernels]
    charred ginger mayonnaise: ['1 oz ginger, thinly sliced', '1 shallot, thinly sliced']
    charred jalapeno mayonnaise: ['2 jalapenos, seeded']
    charred onion mayonnaise: ['1/2 onion, thinly sliced']
    charred scallion mayonnaise: [3 scallions]

flavored avocado:
  minutes: 5
  makes: 1/2 cup
  portion: 1/4 cup
  lines: [1 avocado, 1 pinch salt]
  steps: ['Crush the avocado with the salt, and fold in {added}.']
  variants:
    basil-lemon avocado: ['2 tbsp basil, chopped', 2 tsp lemon juice]
    cilantro-lime avocado: ['2 tbsp cilantro, chopped', 1 tbsp lime juice, '1 small clove garlic, grated']
    ginger-lime avocado: ['1 tsp ginger, grated', 2 tsp lime juice]
    green chile avocado: ['1/2 serrano, minced', 2 tsp lime juice, '1 tbsp cilantro, chopped']
    lime smashed avocado: [1 tbsp lime juice]
    pepita guacamole: ['2 tbsp toasted pumpkin seeds, chopped', 1 tbsp lime juice, '1/2 serrano, minced']
    wasabi avocado: [1 tsp wasabi, 2 tsp lime juice]

flavored cashew cream:
  minutes: 22
  makes: 1/2 cup
  portion: 2 tbsp
  lines: [1/2 cup cashews, 1/4 tsp salt]
  steps:
    - 'Soak the cashews in just-boiled water for 15 minutes, and drain.'
    - 'Blend with {added}, adding the salt and about 1/4 cup of cold water, until silky.'
  variants:
    aji amarillo cashew cream: [1 tbsp aji amarillo paste, 2 tsp lime juice]
    basil cashew cream: [1/2 cup basil, 2 tsp lemon juice]
    cardamom cashew cream: [1/4 tsp cardamom, 2 tsp lemon juice]
    chipotle cashew cream: [1 chipotle in adobo, 2 tsp lime juice]
    coconut cashew cream: [2 tbsp coconut cream, 2 tsp lime juice]
    dill cashew cream: ['2 tbsp dill, chopped', 2 tsp lemon juice]
    doenjang cashew cream: [1 tbsp doenjang, 1 tsp rice vinegar]
    ginger cashew cream: ['2 tsp ginger, grated', 2 tsp lime juice]
    lime cashew cream: [1 tbsp lime juice, 1/2 tsp lime zest]
    pepita-tomato cashew cream: [3 tbsp toasted pumpkin seeds, 1/2 tomato, 2 tsp lime juice]
    scallion cashew cream: ['2 scallions, thinly sliced', 2 tsp lemon juice]
    smoked paprika cashew cream: [1 tsp smoked paprika, 2 tsp apple cider vinegar]
    wasabi cashew cream: [2 tsp wasabi, 2 tsp rice vinegar]

flavored tahini:
  minutes: 5
  makes: 1/3 cup
  portion: 2 tbsp
  lines: [3 tbsp tahini, 2 tbsp water, 1 pinch salt]
  steps: ['Blend the tahini, water and salt with {added}, until pale and spreadable.']
  variants:
    black vinegar tahini: [1 tbsp black vinegar, 1 tsp soy sauce, 1/2 tsp sugar]
    caper-garlic tahini:
      - '1 tbsp capers, chopped'
      - '1 small clove garlic, grated'
      - 1 tbsp lemon juice
      - 1 tsp dijon mustard
    chipotle tahini: [1 chipotle in adobo, 1 tbsp lime juice]
    green goddess tahini: [1/4 cup basil, '1 tbsp tarragon, chopped', '1 tbsp chives, chopped', 1 tbsp lemon juice]
    green tahini: [1/2 cup parsley, 1 tbsp lemon juice, '1 small clove garlic, grated']
    lemon tahini: [1 1/2 tbsp lemon juice, '1 small clove garlic, grated']
    miso tahini: [2 tsp white miso, 2 tsp rice vinegar]
    orange tahini: [2 tbsp orange juice, 1/2 tsp orange zest, 2 tsp lemon juice]
    preserved lemon tahini: ['1 tbsp preserved lemon, minced', 2 tsp lemon juice]
    soy-ginger tahini: [2 tsp soy sauce, '1 tsp ginger, grated', 2 tsp rice vinegar]

flavored yogurt:
  minutes: 4
  makes: 1/3 cup
  portion: 3 tbsp
  lines: [1/3 cup greek yogurt, 1 pinch salt]
  steps: ['Stir {added} into the yogurt, with the salt.']
  variants:
    lemon-dill yogurt: ['1 tbsp dill, chopped', 1/2 tsp lemon zest, '1 small clove garlic, grated']
    green herb yogurt: ['2 tbsp cilantro, minced', '1 tbsp basil, minced', 1 tsp lemon juice]
    beet tzatziki: ['1/4 cup cooked beets, grated', '1 small clove garlic, grated', '1 tbsp dill, chopped']
    black salt yogurt: [1/4 tsp black salt, 1/2 tsp sugar]
    coriander yogurt: ['1 tsp toasted coriander seeds, crushed', '1 small clove garlic, grated']
    garlic yogurt: ['1 small clove garlic, grated', 1 tsp lemon juice]
    gorgonzola yogurt: ['1 oz gorgonzola, mashed', 1/4 tsp black pepper]
    green goddess yogurt:
      - '1 tbsp tarragon, chopped'
      - '1 tbsp chives, chopped'
      - '1 tbsp parsley, chopped'
      - 2 tsp lemon juice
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
    maple tahini: [3 tbsp tahini, 1 tbsp maple syrup, 1 pinch salt]
    paprika whipped camembert: [2 oz ripe camembert, 1 tbsp cream cheese, 1/2 tsp paprika, 1 tbsp lager]
    soy-lime almond butter: [3 tbsp almond butter, 2 tsp lime juice, 2 tsp soy sauce]
    tamarind peanut sauce: [3 tbsp peanut butter, 2 tsp tamarind paste, 2 tsp palm sugar, 1 tsp soy sauce]

flavored labneh:
  minutes: 4
  makes: 1/3 cup
  portion: 3 tbsp
  lines: [1/3 cup labneh]
  steps: ['Stir {added} into the labneh.']
  variants:
    aleppo pepper labneh: [1 1/2 tsp aleppo pepper, 1 tsp olive oil]
    cardamom labneh: [1/4 tsp cardamom, 2 tsp sugar]
    chipotle labneh: ['1 chipotle in adobo, minced', 1 tsp lime juice]
    pink peppercorn labneh: ['1 tsp pink peppercorns, crushed']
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
    pistachio whipped feta: [2 tbsp pistachios, 1/2 tsp lemon zest]
    roasted pepper whipped feta: [1/2 roasted red pepper, 1/2 tsp red pepper flakes]

puree:
  minutes: 8
  makes: 3/4 cup
  portion: 3 tbsp
  lines: [1 1/2 tbsp olive oil, 1/4 tsp salt]
  steps: ['Blend {added} with the olive oil and salt until smooth, adding water by the spoonful if needed.']
  flavor: { texture: creamy, rich: 2 }
  variants:
    almond-garlic white bean puree:
      - '3/4 cup canned white beans, drained'
      - 2 tbsp almonds
      - '1 small clove garlic, grated'
      - 2 tsp lemon juice
    basil white bean puree: ['1 cup canned white beans, drained', 1/2 cup basil, 2 tsp lemon juice, '1 small clove garlic, grated']
    caper-lemon white bean puree: ['1 cup canned white beans, drained', '1 tbsp capers, chopped', 2 tsp lemon juice]
    cumin black bean puree: ['1 cup canned black beans, drained', 1/2 tsp cumin, 2 tsp lime juice, '1 small clove garlic, grated']
    garlic-walnut white bean puree:
      - '1/2 cup canned white beans, drained'
      - 1/2 cup walnuts
      - '1 small clove garlic, grated'
      - 1 tsp coriander
      - 1/4 tsp fenugreek
      - 2 tsp red wine vinegar
    green olive white bean puree: ['1 cup canned white beans, drained', 1/4 cup green olives, 2 tsp lemon juice]
    hazelnut romesco:
      - 1 roasted red pepper
      - 1/3 cup toasted hazelnuts
      - '1 small clove garlic, grated'
      - 2 tsp sherry vinegar
      - 1/2 tsp smoked paprika
    horseradish white bean puree: ['1 cup canned white beans, drained', 1 tbsp horseradish, 2 tsp lemon juice]
    lemony fava bean puree: [1 cup cooked fava beans, 2 tsp lemon juice, 1/2 tsp lemon zest]
    minted mushy peas: [1 cup cooked peas, '1 tbsp mint, chopped', 1 tsp malt vinegar]
    minted pea puree: [1 cup cooked peas, '2 tbsp mint, chopped', 2 tsp lemon juice]
    miso white bean puree: ['1 cup canned white beans, drained', 1 tbsp white miso, 2 tsp sherry vinegar]
    rosemary white bean puree:
      - '1 cup canned white beans, drained'
      - '1 tsp rosemary, chopped'
      - 2 tsp lemon juice
      - '1 small clove garlic, grated'
    shiso edamame puree: [1 cup cooked edamame, 6 shiso leaves, 2 tsp lemon juice]
    smashed edamame: [1 cup cooked edamame, 2 tsp lemon juice, 1/2 tsp wasabi]
    smoked almond romesco:
      - 1 roasted red pepper
      - 1/3 cup smoked almonds
      - '1 small clove garlic, grated'
      - 2 tsp sherry vinegar
    spiced red lentil puree: [1 cup cooked red lentils, 1 tsp berbere, 2 tsp lemon juice]
    sumac white bean puree: ['1 cup canned white beans, drained', 2 tsp sumac, 2 tsp lemon juice, '1 small clove garlic, grated']
    walnut-pomegranate muhammara:
      - 1/2 cup walnuts
      - 1 roasted red pepper
      - 1 tbsp pomegranate molasses
      - 1/2 tsp aleppo pepper
    whipped cottage cheese: [1 cup cottage cheese, 1/2 tsp lemon zest]

flavored hummus:
  minutes: 5
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [1/2 cup hummus]
  steps: ['Blend {added} into the hummus.']
  variants:
    roasted pepper hummus: [3 tbsp roasted red peppers, 1 tsp lemon juice]
    green herb hummus: [1/2 cup cilantro, 1/2 cup spinach, 2 tsp lemon juice]
    harissa hummus: [2 tsp harissa]
    lemon-garlic hummus: [2 tsp lemon juice, '1 small clove garlic, grated']
    beet hummus: [1/4 cup cooked beets, 2 tsp lemon juice]
    caraway hummus: ['1/2 tsp caraway, ground', 2 tsp lemon juice]
    roasted carrot hummus: [1/3 cup cooked carrots, 1/2 tsp cumin]

whipped ricotta cheese:
  minutes: 5
  makes: 1/2 cup
  portion: 1/4 cup
  lines: [1/2 cup ricotta, 1 pinch salt]
  steps: ['Whisk the ricotta and salt for 2 minutes, until light, and fold in {added}.']
  variants:
    basil whipped ricotta: ['2 tbsp basil, chopped']
    black garlic whipped ricotta: ['3 cloves black garlic, mashed']
    cardamom whipped ricotta: [1/4 tsp cardamom, 1/2 tsp lemon zest]
    chile whipped ricotta: ['2 tsp calabrian chile, minced']
    lemon whipped ricotta: [1 tsp lemon zest, 1/4 tsp black pepper]
    orange blossom ricotta: [1/2 tsp orange flower water, 2 tsp sugar]
    vanilla whipped ricotta: [1 tbsp powdered sugar, 1/4 tsp vanilla extract]

flavored creme fraiche:
  minutes: 4
  makes: 1/4 cup
  portion: 2 tbsp
  lines: [1/4 cup creme fraiche, 1 pinch salt]
  steps: ['Stir {added} into the creme fraiche, with the salt.']
  variants:
    apple-horseradish creme fraiche: ['2 tbsp apple, grated', 2 tsp horseradish]
    dill creme fraiche: ['2 tbsp dill, chopped', 1/2 tsp lemon zest]
    horseradish creme fraiche: [1 tbsp horseradish, 1 tsp lemon juice]
    whole grain mustard creme fraiche: [1 tbsp whole grain mustard]
    yuzu kosho creme fraiche: [1 tsp yuzu kosho]

flavored butter:
  minutes: 5
  makes: 3 tbsp
  portion: 1 tbsp
  lines: ['3 tbsp butter, softened']
  steps: ['Mash {added} into the butter.']
  variants:
    anchovy butter: ['3 anchovies, minced', 1/2 tsp lemon zest]
    caraway-lemon butter: ['1/2 tsp caraway, crushed', 1/2 tsp lemon zest, 1 pinch salt]
    green peppercorn butter: ['2 tsp green peppercorns, crushed', 1 pinch salt]
    juniper butter: ['3 juniper berries, ground', 1 pinch salt]
    miso-chive butter: [2 tsp white miso, '1 tbsp chives, chopped']
    radish-chive butter: ['2 radishes, minced', '1 tbsp chives, chopped', 1 pinch salt]
    roquefort butter: [1 oz roquefort]
    seaweed butter: ['1 sheet nori, crumbled', 1/2 tsp lemon zest, 1 pinch salt]
    smoked paprika butter: [1 tsp smoked paprika, 1/2 tsp orange zest]
    tarragon-mustard butter: ['2 tsp tarragon, chopped', 2 tsp dijon mustard]
    wasabi butter: [2 tsp wasabi, 1 pinch salt]

nut-brown mayonnaise:
  minutes: 12
  makes: 1/3 cup
  portion: 1 1/2 tbsp
  lines: [1/4 cup mayonnaise, 2 tbsp butter]
  steps:
    - 'Melt the butter over medium heat until it smells nutty, about 3 minutes, and cool until barely warm.'
    - 'Whisk it slowly into the mayonnaise, with {added}.'
  flavor: { aromas: [nutty] }
  variants:
    brown butter mayonnaise: [1 tsp lemon juice]
    brown butter-sage mayonnaise: ['2 tsp sage, chopped']

whipped goat's cheese:
  minutes: 5
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [3 oz goat cheese, 2 tbsp milk]
  steps: ['Beat the goat cheese with the milk until fluffy, and fold in {added}.']
  flavor: { texture: creamy }
  variants:
    black pepper whipped goat cheese: [1 tsp cracked black pepper]
    lime whipped goat cheese: [1 tsp lime zest, 2 tsp lime juice]
    thyme whipped goat cheese: ['1 tsp thyme, chopped', 1/2 tsp lemon zest]

flavored cream cheese:
  minutes: 5
  makes: 1/4 cup
  portion: 2 tbsp
  lines: [2 oz cream cheese]
  steps: ['Beat the cream cheese until soft, then beat in {added}.']
  variants:
    caper-dill cream cheese: ['2 tsp capers, chopped', '1 tbsp dill, chopped', 1/2 tsp lemon zest]
    amba cream cheese: [1 tbsp amba]
    beet-horseradish cream cheese: ['2 tbsp cooked beets, grated', 2 tsp horseradish]
    black sesame cream cheese: ['1 tbsp black sesame seeds, ground', 1 tbsp powdered sugar]
    lime cream cheese: [1 tsp lime zest, 1 tbsp powdered sugar]
    maple cream cheese: [1 tbsp maple syrup, 1 pinch salt]
    preserved lemon cream cheese: ['1 tbsp preserved lemon, minced']
    yuzu cream cheese: [2 tsp yuzu juice, 1/2 tsp lemon zest]
    za'atar cream cheese: [2 tsp za'atar, 1/2 tsp lemon zest]
    horseradish cream cheese: [2 tsp prepared horseradish, 1/2 tsp lemon zest]
    lemon cream cheese: [1 tsp lemon zest, 1 tsp lemon juice, 2 tsp powdered sugar]

flavored sour cream:
  minutes: 4
  makes: 1/4 cup
  portion: 2 tbsp
  lines: [1/4 cup sour cream, 1 pinch salt]
  steps: ['Stir {added} into the sour cream, with the salt.']
  variants:
    dill sour cream: ['2 tbsp dill, chopped', 1/4 tsp white pepper]
    horseradish sour cream: [1 tbsp horseradish]

flavored crema:
  minutes: 4
  makes: 1/4 cup
  portion: 2 tbsp
  lines: [1/4 cup mexican crema, 1 pinch salt]
  steps: ['Stir {added} into the crema, with the salt.']
  variants:
    chipotle-lime crema: ['1 chipotle in adobo, minced', 1 tsp lime juice]
    cilantro crema: ['2 tbsp cilantro, chopped', '1 small clove garlic, grated', 1 tsp lime juice]
    habanero crema: ['1/4 habanero, minced', 2 tsp lime juice]
    roasted poblano crema:
      added: [1/2 poblano, 1 tsp lime juice]
      minutes: 14
      steps:
        - 'Char the poblano over a flame until black, then peel, seed and chop it.'
        - 'Stir {added} into the crema, with the salt.'

flavored mascarpone:
  minutes: 4
  makes: 1/3 cup
  portion: 3 tbsp
  lines: [1/3 cup mascarpone]
  steps: ['Gently stir {added} into the mascarpone.']
  variants:
    cinnamon mascarpone: [1/2 tsp cinnamon, 2 tsp sugar]
    cocoa mascarpone: [2 tsp cocoa powder, 1 tbsp powdered sugar]
    coconut mascarpone: [2 tbsp cream of coconut]
    espresso mascarpone: [1 tsp instant espresso, 2 tsp sugar]
    gorgonzola mascarpone: ['1 oz gorgonzola, mashed']
    matcha mascarpone: [1 tsp matcha, 1 tbsp powdered sugar]
