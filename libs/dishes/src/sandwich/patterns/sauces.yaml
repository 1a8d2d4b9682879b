stirred sauce:
  minutes: 4
  makes: 3 tbsp
  portion: 1 tbsp
  steps: ['Stir {added} together.']
  variants:
    apple-ginger tonkatsu sauce: [2 tbsp tonkatsu sauce, '1 tbsp apple, grated', '1/2 tsp ginger, grated']
    apricot-chipotle jam: [3 tbsp apricot jam, '1 chipotle in adobo, minced']
    beet horseradish: ['2 tbsp cooked beets, grated', 1 tbsp horseradish, 1/2 tsp sugar]
    cherry-chipotle barbecue sauce: [2 tbsp barbecue sauce, 1 tbsp cherry jam, 1 tsp adobo sauce]
    cider caramel sauce: [3 tbsp caramel sauce, 1 tbsp apple butter, 1 pinch salt]
    cranberry-chipotle sauce: [3 tbsp cranberry sauce, 1 tsp adobo sauce]
    espresso barbecue sauce: [3 tbsp barbecue sauce, 1/2 tsp instant espresso]
    gochujang buffalo sauce: [2 tbsp buffalo sauce, 2 tsp gochujang, 1 tsp honey]
    guava mustard: [2 tbsp yellow mustard, 1 1/2 tbsp guava jelly]
    harissa buffalo sauce: [2 tbsp buffalo sauce, 2 tsp harissa, 1 tsp honey]
    miso caramel sauce: [3 tbsp caramel sauce, 2 tsp white miso]
    passion fruit hot sauce: [2 tbsp passion fruit puree, 2 tsp habanero sauce, 1 tsp sugar]
    passion fruit lemon curd: [3 tbsp lemon curd, 1 tbsp passion fruit puree]
    pineapple mustard: [2 tbsp yellow mustard, 1 1/2 tbsp pineapple jam]
    plum tonkatsu sauce: [2 tbsp tonkatsu sauce, 1 tbsp plum jam]
    rose honey: [3 tbsp honey, 1/2 tsp rose water, 1 tsp lemon juice]
    rum caramel sauce: [3 tbsp caramel sauce, 2 tsp dark rum, 1 pinch salt]
    salted date syrup: [3 tbsp date syrup, 1 pinch salt]
    tamarind barbecue sauce: [3 tbsp barbecue sauce, 2 tsp tamarind paste, 1/4 tsp garam masala]
    yuzu honey: [2 tbsp honey, 2 tsp yuzu juice]

flavored honey:
  minutes: 8
  makes: 3 tbsp
  portion: 2 tsp
  lines: [3 tbsp honey]
  steps: ['Warm the honey with {added} for 1 minute, and steep for 5 minutes.']
  variants:
    black pepper honey: [1 tsp cracked black pepper]
    calabrian chile honey: ['2 tsp calabrian chile, minced']
    chipotle honey: ['1 chipotle in adobo, minced']
    fennel seed honey: ['1 tsp fennel seeds, crushed', 1/2 tsp red pepper flakes]
    gochujang honey: [1 tbsp gochujang]
    pink peppercorn honey: ['1 tsp pink peppercorns, crushed', 1 tsp white balsamic vinegar]
    rosemary honey: ['2 tsp rosemary, chopped']
    saffron honey: [1 pinch saffron]
    sichuan pepper honey: ['1/2 tsp sichuan pepper, ground', 1 tsp red pepper flakes]
    smoked paprika honey: [1 tsp smoked paprika, 1 tsp sherry vinegar]
    thyme honey: ['2 tsp thyme, chopped', 1/2 tsp lemon zest]
    urfa honey: [1 tsp urfa pepper]
    sriracha honey: [1 tbsp sriracha]

savory jam:
  minutes: 28
  makes: 1/2 cup
  portion: 2 tbsp
  lines: [2 tbsp sugar, 2 tbsp apple cider vinegar, 1/4 tsp salt]
  steps:
    - 'Put {added} in a small pan with the sugar, vinegar and salt.'
    - 'Simmer for about 20 minutes, stirring often and adding a splash of water if it catches, until thick and glossy. Cool.'
  flavor: { sweet: 2, sour: 2 }
  variants:
    apple-mustard chutney: ['1 apple, diced', '1/2 red onion, minced', 2 tsp dijon mustard]
    apple-shallot chutney: ['1 apple, diced', '2 shallots, minced', '1 tsp thyme, chopped']
    apricot mostarda: ['1/2 cup dried apricots, diced', 1 tbsp mustard seeds, 1/2 cup water]
    apricot-harissa jam: ['1/2 cup dried apricots, diced', 2 tsp harissa, 1/2 cup water]
    blackberry-chipotle jam: [1 1/2 cup blackberries, '1 chipotle in adobo, minced']
    blueberry-thyme jam: [1 1/2 cup blueberries, '1 tsp thyme, chopped', 1/4 tsp black pepper]
    calabrian tomato jam: ['2 tomatoes, diced', '2 tsp calabrian chile, minced']
    cranberry mostarda: [1 cup cranberries, 1 tbsp mustard seeds, 1 tsp orange zest, 1 tbsp maple syrup]
    curry leaf tomato chutney: ['2 tomatoes, diced', 8 curry leaves, 1/2 tsp mustard seeds]
    green chile-apple chutney: ['2 anaheim peppers, diced', '1 apple, diced']
    harissa tomato jam: ['2 tomatoes, diced', 1 tbsp harissa]
    peach-nigella chutney: ['2 peaches, diced', 1/2 tsp nigella seeds]
    pear mostarda: ['2 pears, diced', 1 tbsp mustard seeds, 1 tsp dry mustard]
    pear-ginger jam: ['1 pear, diced', '2 tsp ginger, grated']
    raspberry-ancho jam: [1 1/2 cup raspberries, 1 tsp ancho powder]
    rhubarb-ginger chutney: ['1 1/2 cup rhubarb, diced', '2 tsp ginger, grated', 1 tbsp raisins]
    sherry fig jam: ['1/2 cup dried figs, diced', 2 tbsp dry sherry, 1/3 cup water]
    smoky tomato jam: ['2 tomatoes, diced', 1 tsp smoked paprika, 1 pinch cayenne pepper]
    sour plum chutney: ['3 tart plums, diced', '1 small clove garlic, grated', 1 tsp coriander, '1 tbsp dill, chopped']
    spiced plum chutney: ['3 plums, diced', 1/4 tsp allspice, 1/4 tsp cinnamon]
    strawberry-black pepper jam: ['1 1/2 cup strawberries, chopped', 1/2 tsp black pepper]
    thai chile-lime jam: ['2 red bell peppers, minced', '2 thai chiles, minced', 1 tsp lime zest]

sizzled sauce:
  minutes: 8
  makes: 1/4 cup
  portion: 1 tbsp
  lines: [3 tbsp vegetable oil, 1/4 tsp salt]
  steps: ['Put {added} in a heatproof bowl with the salt.', 'Heat the oil until it shimmers, pour it over, and stir.']
  variants:
    aleppo chile oil: [1 tbsp aleppo pepper, 1/2 tsp dried mint]
    ginger-scallion sauce: ['3 scallions, minced', '1 tbsp ginger, minced']
    peanut salsa macha:
      - '2 tbsp roasted peanuts, chopped'
      - '1 ancho chile, seeded and crumbled'
      - '1 small clove garlic, grated'
      - 1 tsp sesame seeds
    pepita salsa macha:
      - '2 tbsp toasted pumpkin seeds, chopped'
      - '1 guajillo chile, seeded and crumbled'
      - '1 small clove garlic, grated'
    sichuan pepper chile oil: [1 tbsp gochugaru, '1/2 tsp sichuan pepper, ground', 1 tsp sesame seeds]

chopped relish:
  minutes: 10
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [1 pinch salt]
  steps: ['Stir {added} together with the salt, and leave for 5 minutes.']
  flavor: { sour: 2 }
  variants:
    pepper-caper relish: ['1/3 cup roasted red peppers, chopped', '1 tbsp capers, chopped', '1 tbsp basil, chopped', 2 tsp lemon juice]
    apple-gherkin relish: ['1/2 apple, finely diced', '3 tbsp gherkins, diced', 1 tsp dijon mustard, 1 tsp lemon juice]
    celery-caper relish: ['1 stalk celery, finely diced', '1 tbsp capers, chopped', '1 tbsp red onion, minced', 1 tbsp lemon juice]
    tomato-caper relish: ['1 tomato, seeded and diced', '1 tbsp capers, chopped', '1 tbsp red onion, minced', 2 tsp lemon juice]
    apple sauerkraut: [1/2 cup sauerkraut, '1/4 apple, cut in matchsticks', 1/4 tsp caraway]
    barberry-onion relish: [2 tbsp barberries, '1/3 cup red onion, minced', 2 tsp lime juice, 1 tsp sugar]
    caper-raisin relish:
      - '2 tbsp capers, chopped'
      - '3 tbsp golden raisins, chopped'
      - '1 shallot, minced'
      - 1 tbsp red wine vinegar
      - 2 tsp olive oil
    fig-olive tapenade:
      - '1/4 cup black olives, minced'
      - '2 dried figs, minced'
      - '1 tsp capers, chopped'
      - 2 tsp red wine vinegar
      - 2 tsp olive oil
    green olive-orange relish: ['1/4 cup green olives, chopped', '1/2 orange, diced', 1 tsp red wine vinegar]
    guindilla-olive relish: ['1/4 cup green olives, chopped', '3 pickled guindillas, thinly sliced', 2 tsp olive oil]
    kalamata olive relish: ['1/3 cup kalamata olives, chopped', '1/2 shallot, minced', 2 tsp red wine vinegar]
    mango-habanero salsa: ['1/2 mango, diced', '1/4 habanero, minced', 2 tsp lime juice]
    olive-celery relish:
      - '1/4 cup green olives, chopped'
      - '1/4 cup celery, diced'
      - '1 tbsp pepperoncini, chopped'
      - 2 tsp olive oil
    pineapple-chile relish: ['1/2 cup pineapple, diced', '1/2 fresno chile, minced', 2 tsp lime juice]
    piquillo pepper relish: ['1/3 cup piquillo peppers, diced', 2 tsp sherry vinegar, 1/2 tsp hot paprika]
    pomegranate-onion relish: [1/4 cup pomegranate seeds, '1/4 cup red onion, minced', 2 tsp lime juice]
    preserved lemon-celery relish:
      - '1/3 cup celery, diced'
      - '1 tbsp preserved lemon, minced'
      - '1 tbsp parsley, chopped'
    preserved lemon-tomato relish: ['1 tomato, diced', '1 tbsp preserved lemon, minced', 1 tsp olive oil]
    sesame-scallion kimchi: ['1/2 cup kimchi, chopped', '1 scallion, thinly sliced', 1 tsp sesame oil]
    tomato-jalapeno relish: ['1 tomato, diced', '1/2 jalapeno, minced', 2 tsp lemon juice]
    caper-dressed sun-dried tomatoes: ['1/3 cup sun-dried tomatoes, chopped', 1 tbsp capers, 2 tsp red wine vinegar, 1 tbsp olive oil]
    almond-dressed green olives: ['1/3 cup green olives, chopped', '2 tbsp toasted almonds, chopped', 1 tsp lemon juice, 1 tbsp olive oil]
    caper-dressed black olives: ['1/3 cup black olives, chopped', 1 tbsp capers, 1 tsp red wine vinegar, 1 tbsp olive oil]
    oregano-marinated kalamata olives: ['1/2 cup kalamata olives, torn', 1/2 tsp dried oregano, 1 tsp red wine vinegar, 1 tbsp olive oil]

onion preserve:
  minutes: 30
  makes: 1/2 cup
  portion: 2 tbsp
  lines: ['1 onion, thinly sliced', 1 tbsp olive oil, 2 tsp sugar, 1/4 tsp salt]
  steps:
    - &onion 'Cook the onion in the oil with the sugar and salt over medium heat for 20 minutes, stirring, until deep golden.'
    - 'Add {added}, and simmer for up to 5 minutes, until sticky.'
  flavor: { aromas: [caramel] }
  variants:
    harissa onion jam: [2 tsp harissa, 1 tbsp lemon juice]
    balsamic onion jam: [2 tbsp balsamic vinegar]
    black garlic onion jam: ['4 cloves black garlic, mashed', 1 tbsp balsamic vinegar]
    calvados onion jam:
      added: [2 tbsp calvados, 1 tbsp apple cider vinegar]
      steps: &off-the-flame
        - *onion
        - 'Take the pan off the heat and away from any flame, and stir in {added}.'
        - Once the bubbling stops, return to low heat for 3 minutes, until sticky.
    caraway onion jam: [1 tsp caraway, 1 tbsp apple cider vinegar]
    cognac onion jam: { added: [2 tbsp cognac, 2 tsp sherry vinegar], steps: *off-the-flame }
    date-onion jam: ['3 dates, chopped', 1/4 tsp cinnamon, 1 tbsp sherry vinegar]
    miso onion jam: [1 tbsp white miso, 1 tbsp sherry vinegar, 2 tbsp water]
    pomegranate onion jam: [1 tbsp pomegranate molasses, 1/4 tsp allspice, 2 tbsp water]
    red wine onion jam: [1/3 cup red wine, '1 tsp thyme, chopped', 2 tsp red wine vinegar]
    sherry onion jam: { added: [3 tbsp dry sherry, '1 tsp thyme, chopped', 1 tsp sherry vinegar], steps: *off-the-flame }
    sour orange onion jam: [3 tbsp orange juice, 1 tbsp lime juice, '1 small clove garlic, grated']
    star anise onion jam:
      added: [1 star anise, 1 tbsp soy sauce, 1 tbsp rice vinegar]
      steps: [*onion, 'Add {added}, and simmer for 3 minutes, until sticky. Discard the star anise.']
    stout onion jam: [1/3 cup stout, 1 tbsp malt vinegar]

blended sauce:
  minutes: 8
  makes: 1/2 cup
  portion: 2 tbsp
  lines: [1/4 tsp salt]
  steps: ['Blend {added} with the salt until nearly smooth.']
  variants:
    avocado salsa verde: [1/2 avocado, 1/2 cup cilantro, 1/2 jalapeno, 1 tbsp white vinegar, 2 tbsp water]
    date-tamarind chutney: ['5 dates, pitted', 1 tbsp tamarind paste, 1/4 cup water, 1/2 tsp cumin]

green sauce:
  minutes: 8
  makes: 1/3 cup
  portion: 1 1/2 tbsp
  lines: [3 tbsp olive oil, 1/4 tsp salt]
  steps: ['Pulse {added} with the olive oil and salt to a coarse sauce.']
  variants:
    watercress salsa verde: [1 cup watercress, 1 tbsp capers, 1 tsp dijon mustard, 2 tsp lemon juice]
    arugula-almond pesto: [1 cup arugula, 3 tbsp almonds, '2 tbsp parmesan, grated', 2 tsp lemon juice]
    basil-pistachio pesto: [1 cup basil, 3 tbsp pistachios, 2 tsp lemon juice]
    caper salsa verde: ['1/2 cup parsley, chopped', '1 tbsp capers, chopped', '1 small clove garlic, grated', 1 tbsp lemon juice]
    cardamom zhug:
      - 1 cup cilantro
      - '2 jalapenos, chopped'
      - '1 small clove garlic, grated'
      - 1/4 tsp cardamom
      - 1/2 tsp cumin
    charred scallion chimichurri:
      added:
        - 2 scallions
        - 1/2 cup parsley
        - '1 small clove garlic, grated'
        - 1 tbsp red wine vinegar
        - 1/2 tsp dried oregano
      minutes: 18
      steps:
        - 'Char the scallions in a dry skillet for 4 minutes, turning.'
        - 'Pulse {added} with the olive oil and salt to a coarse sauce.'
    coriander-fenugreek chile paste:
      - 1 cup cilantro
      - '2 jalapenos, chopped'
      - '1 small clove garlic, grated'
      - 1/4 tsp fenugreek
    culantro green chutney: [1 cup culantro, '1 small clove garlic, grated', 1/4 scotch bonnet, 1 tbsp lime juice]
    dill-scallion pesto: [1/2 cup dill, 2 scallions, 2 tbsp walnuts, 2 tsp lemon juice]
    kale-almond pesto: [1 cup kale, 2 tbsp almonds, '1 small clove garlic, grated', 2 tsp lemon juice]
    mint chimichurri:
      - 1/2 cup mint
      - 1/2 cup parsley
      - '1 small clove garlic, grated'
      - 1 tbsp red wine vinegar
      - 1/4 tsp red pepper flakes
    pistachio-lemon pesto: [1/4 cup pistachios, 1/2 cup basil, 1/2 tsp lemon zest, 2 tsp lemon juice]
    pistachio-mint pesto: [1/4 cup pistachios, 1/2 cup mint, 2 tsp lemon juice]
    red chimichurri:
      - 1/2 roasted red pepper
      - 1/2 cup parsley
      - 1 tsp smoked paprika
      - '1 small clove garlic, grated'
      - 1 tbsp red wine vinegar

sweet compote:
  minutes: 18
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [2 tbsp sugar, 1 tsp lemon juice]
  steps:
    - &compote 'Simmer {added} with the sugar, lemon juice and a splash of water for 10 to 12 minutes, until syrupy. Cool.'
  variants:
    amaro cherry compote: ['1 cup cherries, halved and pitted', 1 tbsp amaro]
    blackberry-bay compote: { added: [1 1/2 cup blackberries, 1 bay leaf], steps: [*compote, Discard the bay leaf.] }
    cardamom-raspberry jam: [1 1/2 cup raspberries, 1/4 tsp cardamom]
    cranberry-juniper compote: [1 cup cranberries, '3 juniper berries, ground']
    hibiscus-strawberry jam: ['1 1/2 cup strawberries, chopped', '1 tsp dried hibiscus, ground']
    raspberry-rose jam: [1 1/2 cup raspberries, 1/2 tsp rose water]
    sour cherry compote: ['1 cup sour cherries, pitted', 1/4 tsp allspice]

charred salsa:
  minutes: 18
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [1 tbsp lime juice, 1/4 tsp salt, 2 tsp vegetable oil]
  steps:
    - 'Char {added} in the oil over high heat for 6 to 8 minutes, turning.'
    - 'Chop finely, and stir in the lime juice and salt.'
  flavor: { aromas: [smoky], sour: 2 }
  variants:
    charred corn and poblano salsa: [3/4 cup corn kernels, '1/2 poblano, diced']
    charred corn relish: [1 cup corn kernels, 1/2 fresno chile]
    charred green chile salsa: ['2 anaheim peppers, seeded', '1/4 onion, thinly sliced']
    charred pineapple salsa: ['1 cup pineapple, thinly sliced', 1 jalapeno]
    charred tomatillo salsa: ['4 tomatillos, husked and halved', 1 serrano]

flavored mustard:
  minutes: 3
  makes: 3 tbsp
  portion: 1 tbsp
  lines: [2 tbsp whole grain mustard]
  steps: ['Stir {added} into the mustard.']
  variants:
    ale mustard: [1 tbsp brown ale, 1 tsp honey]
    apple butter mustard: [1 1/2 tbsp apple butter]
    apricot mustard: [1 1/2 tbsp apricot jam]
    lingonberry mustard: [1 1/2 tbsp lingonberry jam]
    peach mustard: [1 1/2 tbsp peach jam, 1 tsp hot sauce]
    prune mustard: ['3 prunes, minced', 1 tsp honey]
    red currant mustard: [1 tbsp red currant jelly]
    sour cherry mustard: [1 1/2 tbsp sour cherry jam]
    maple mustard: [1 tbsp maple syrup]

simmered sauce:
  minutes: 15
  makes: 1/2 cup
  portion: 1/4 cup
  lines: [2 tsp olive oil, 1 pinch salt]
  steps: ['Put {added} in a small pan with the oil and salt.', 'Simmer for 10 minutes, stirring, until thick.']
  variants:
    gochujang tomato sauce: [2/3 cup passata, 1 tbsp gochujang, '1 small clove garlic, grated']
    gochujang vodka sauce:
      added: [1/2 cup passata, 1 tbsp gochujang, 2 tbsp heavy cream, 1 tbsp vodka]
      steps: ['Away from the stove, put {added} in a small pan with the oil and salt.', 'Simmer for 10 minutes, stirring, until thick.']
    makhani tomato sauce:
      - 2/3 cup passata
      - 1 tbsp butter
      - 1 tbsp heavy cream
      - 1 tsp garam masala
      - 1 tsp dried fenugreek leaves
      - '1 tsp ginger, grated'
    miso marinara sauce: [2/3 cup passata, 2 tsp white miso, '1 small clove garlic, grated']

whisked sauce:
  minutes: 5
  makes: 1/4 cup
  portion: 1 1/2 tbsp
  steps: ['Whisk together {added}.']
  variants:
    chipotle ketchup: [1/4 cup ketchup, '1 chipotle in adobo, minced']
    ginger hoisin sauce: [1/4 cup hoisin sauce, '2 tsp ginger, grated', 1 tsp rice vinegar]
    honey miso: [2 tbsp white miso, 1 tbsp honey, 1 tbsp rice vinegar]
    smoky honey mustard: [2 tbsp dijon mustard, 2 tbsp honey, 1/2 tsp smoked paprika]
    sweet ginger miso: [2 tbsp white miso, 1 tbsp mirin, 2 tsp sugar, '1 tsp ginger, grated']
    sweet sesame miso: [2 tbsp white miso, 1 tbsp mirin, 2 tsp sugar, 1 tsp toasted sesame oil]
    cranberry-orange mustard: [2 tbsp dijon mustard, 2 tbsp cranberry sauce, 1/2 tsp orange zest]
    ginger teriyaki sauce: [1/4 cup teriyaki sauce, '2 tsp ginger, grated']
    ginger-soy peanut butter: [3 tbsp peanut butter, 2 tsp soy sauce, 2 tsp lime juice, '1 tsp ginger, grated']
    lemon-basil pesto: [1/4 cup pesto, 1 tsp lemon zest, 1 tsp lemon juice]
    oregano vinaigrette: [3 tbsp olive oil, 1 tbsp red wine vinegar, 1 tsp dried oregano, 1 pinch salt]
    pineapple teriyaki sauce: [3 tbsp teriyaki sauce, '2 tbsp pineapple, minced']
    salted honey peanut butter: [1/4 cup peanut butter, 2 tsp honey, 1 pinch salt]

white sauce:
  minutes: 8
  makes: 6 tbsp
  portion: 6 tbsp
  lines: [2 tsp butter, 2 tsp flour, 1/2 cup milk, 1 pinch nutmeg, 1 pinch salt]
  steps: ['Cook the flour in the butter for 1 minute. Whisk in the milk, simmer for 4 minutes, until thick, and season with the nutmeg and salt.']
