stirred sauce:
  minutes: 4
  makes: 3 tbsp
  portion: 1 tbsp
  steps: ['Stir {added} together.']
  variants:
    apple-ginger tonkatsu sauce: [2 tbsp tonkatsu sauce, '1 tbsp apple, grated', '1/2 tsp ginger, grated']
    plum tonkatsu sauce: [2 tbsp tonkatsu sauce, 1 tbsp plum jam]

flavored honey:
  minutes: 8
  makes: 3 tbsp
  portion: 2 tsp
  lines: [3 tbsp honey]
  steps: ['Warm the honey with {added} for 1 minute, and steep for 5 minutes.']
  variants:
    gochujang honey: [1 tbsp gochujang]

savory jam:
  minutes: 28
  makes: 1/2 cup
  portion: 2 tbsp
  lines: [2 tbsp sugar, 2 tbsp apple cider vinegar, 1/4 tsp salt]
  steps:
    - 'Put {added} in a small pan with the sugar, vinegar, salt and a splash of water.'
    - 'Simmer for about 20 minutes, stirring often, until thick and glossy. Cool.'
  flavor: { sweet: 2, sour: 2 }
  variants:
    apricot-harissa jam: ['1/2 cup dried apricots, diced', 2 tsp harissa, 1/2 cup water]
    curry leaf tomato chutney: ['2 tomatoes, diced', 8 curry leaves, 1/2 tsp mustard seeds]
    peach-nigella chutney: ['2 peaches, diced', 1/2 tsp nigella seeds]
    pear-ginger jam: ['1 pear, diced', '2 tsp ginger, grated']
    rhubarb-ginger chutney: ['1 1/2 cup rhubarb, diced', '2 tsp ginger, grated', 1 tbsp raisins]
    spiced plum chutney: ['3 plums, diced', 1/4 tsp allspice, 1/4 tsp cinnamon]

sizzled sauce:
  minutes: 8
  makes: 1/4 cup
  portion: 1 tbsp
  lines: [3 tbsp vegetable oil, 1/4 tsp salt]
  steps: ['Put {added} in a heatproof bowl with the salt.', 'Heat the oil until it shimmers, pour it over, and stir.']
  variants:
    ginger-scallion sauce: ['3 scallions, minced', '1 tbsp ginger, minced']
    sichuan pepper chile oil: [1 tbsp gochugaru, '1/2 tsp sichuan pepper, ground', 1 tsp sesame seeds]

chopped relish:
  minutes: 10
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [1 pinch salt]
  steps: ['Stir {added} together with the salt, and leave for 5 minutes.']
  flavor: { sour: 2 }
  variants:
    barberry-onion relish: [2 tbsp barberries, '1/3 cup red onion, minced', 2 tsp lime juice, 1 tsp sugar]
    green olive-orange relish: ['1/4 cup green olives, chopped', '1/2 orange, diced', 1 tsp red wine vinegar]
    pomegranate-onion relish: [1/4 cup pomegranate seeds, '1/4 cup red onion, minced', 2 tsp lime juice]
    preserved lemon-tomato relish: ['1 tomato, diced', '1 tbsp preserved lemon, minced', 1 tsp olive oil]
    sesame-scallion kimchi: ['1/2 cup kimchi, chopped', '1 scallion, thinly sliced', 1 tsp sesame oil]
    tomato-jalapeno relish: ['1 tomato, diced', '1/2 jalapeno, minced', 2 tsp lemon juice]

onion preserve:
  minutes: 30
  makes: 1/2 cup
  portion: 2 tbsp
  lines: ['1 onion, thinly sliced', 1 tbsp olive oil, 2 tsp sugar, 1/4 tsp salt]
  steps:
    - 'Cook the onion in the oil with the sugar and salt over medium heat for 20 minutes, until deep golden.'
    - 'Add {added}, and simmer for 5 minutes, until sticky.'
  flavor: { aromas: [caramel] }
  variants:
    date-onion jam: ['3 dates, chopped', 1/4 tsp cinnamon, 1 tbsp sherry vinegar]
    star anise onion jam: [1 star anise, 1 tbsp soy sauce, 1 tbsp rice vinegar]

blended sauce:
  minutes: 8
  makes: 1/2 cup
  portion: 2 tbsp
  lines: [1/4 tsp salt]
  steps: ['Blend {added} with the salt until nearly smooth.']
  variants:
    date-tamarind chutney: ['5 dates, pitted', 1 tbsp tamarind paste, 1/4 cup water, 1/2 tsp cumin]

green sauce:
  minutes: 8
  makes: 1/3 cup
  portion: 1 1/2 tbsp
  lines: [3 tbsp olive oil, 1/4 tsp salt]
  steps: ['Pulse {added} with the olive oil and salt to a coarse sauce.']
  variants:
    cardamom zhug:
      - 1 cup cilantro
      - '2 jalapenos, chopped'
      - '1 small clove garlic, grated'
      - 1/4 tsp cardamom
      - 1/2 tsp cumin

sweet compote:
  minutes: 18
  makes: 1/2 cup
  portion: 3 tbsp
  lines: [2 tbsp sugar, 1 tsp lemon juice]
  steps: ['Simmer {added} with the sugar, lemon juice and a splash of water for 10 to 12 minutes, until syrupy. Cool.']
  variants:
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
    charred corn relish: [1 cup corn kernels, 1/2 fresno chile]
