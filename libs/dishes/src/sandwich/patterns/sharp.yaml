rice vinegar pickle:
  minutes: 22
  makes: 1 cup
  portion: 1/4 cup
  lines: [1/3 cup rice vinegar, 1 tbsp sugar, 3/4 tsp salt]
  steps:
    - 'Stir the vinegar, sugar and salt until dissolved.'
    - 'Toss with {added}, leave for 20 minutes, turning now and then, and drain.'
  flavor: { sour: 3, sweet: 1, salty: 1 }
  variants:
    ginger-pickled cucumber: ['1 persian cucumber, thinly sliced', '2 tsp ginger, cut in matchsticks']
    gochugaru-pickled cucumber: ['1 persian cucumber, thinly sliced', 1 tsp gochugaru]
    pickled celery: ['2 celery stalks, thinly sliced']
    pickled green papaya: ['1 cup green papaya, shredded', '2 tsp ginger, cut in matchsticks']
    pickled kohlrabi: ['1 cup kohlrabi, cut in matchsticks']
    pickled lychees: ['1 cup lychees, halved', '1 shallot, thinly sliced']
    pickled mango: ['1 firm mango, thinly sliced', '1/2 fresno chile, thinly sliced']
    pickled pineapple: ['1 cup pineapple, thinly sliced', '1/2 fresno chile, thinly sliced']
    pickled radishes: ['8 radishes, thinly sliced']
    pickled sweet onion: ['1 sweet onion, thinly sliced']
    pickled watermelon: ['1 cup firm watermelon, thinly sliced', '1 tbsp mint, chopped']
    shiso-pickled radishes: ['6 radishes, thinly sliced', '4 shiso leaves, shredded']
    turmeric-pickled cucumber: ['1 persian cucumber, thinly sliced', '1 shallot, thinly sliced', 1/4 tsp turmeric]
    yuzu-pickled daikon: ['1 cup daikon, thinly sliced', 1 tbsp yuzu juice]

sharp slaw:
  minutes: 15
  makes: 5 oz
  portion: 2 oz
  lines: [1/4 tsp salt, 1/2 tsp sugar, 2 tsp vegetable oil]
  steps: ['Toss {added} with the salt, sugar and oil.', 'Leave for 10 minutes, and lift out of the juices.']
  flavor: { sour: 2, rich: 0, texture: crisp }
  variants:
    apple-mustard slaw: ['1/2 apple, cut in matchsticks', 1 cup shredded cabbage, 1 tsp dijon mustard, 1 tbsp lemon juice]
    carrot-cilantro slaw: ['2 carrots, coarsely grated', '2 tbsp cilantro, chopped', 1 tbsp lemon juice]
    asian pear slaw:
      - '1 asian pear, cut in matchsticks'
      - '1 scallion, thinly sliced'
      - 1 tbsp rice vinegar
      - 1/2 tsp gochugaru
    caraway-apple slaw:
      - '1 cup cabbage, shredded'
      - '1/2 apple, cut in matchsticks'
      - 1/2 tsp caraway
      - 1 tbsp apple cider vinegar
    celery root slaw: ['1 1/2 cup celery root, cut in matchsticks', 1 tbsp lemon juice, 1 tsp dijon mustard]
    celery-apple slaw: ['2 celery stalks, thinly sliced', '1/2 apple, cut in matchsticks', 1 tbsp lemon juice]
    fennel-apple slaw: ['1 cup fennel, thinly sliced', '1/2 granny smith apple, cut in matchsticks', 1 tbsp lemon juice]
    fennel-orange slaw: ['1 cup fennel, thinly sliced', '1/2 orange, diced', 1 tbsp lemon juice]
    ginger cabbage slaw: ['1 1/2 cup cabbage, shredded', '1 tsp ginger, grated', 1 tbsp lime juice]
    green apple slaw: ['1 granny smith apple, cut in matchsticks', 1 tbsp lime juice, '1/2 fresno chile, thinly sliced']
    green mango slaw: ['1 green mango, cut in matchsticks', 1 tbsp lime juice, '1/2 thai chile, minced']
    green papaya slaw: ['1 1/2 cup green papaya, shredded', 1 1/2 tbsp lime juice, '1 thai chile, minced']
    jicama-lime slaw: ['1 cup jicama, cut in matchsticks', '1/2 cup red cabbage, shredded', 1 1/2 tbsp lime juice]
    jicama-orange slaw: ['1 cup jicama, cut in matchsticks', '1/2 orange, diced', 1 tbsp lime juice]
    kale slaw: ['1 1/2 cup kale, shredded', '1/2 carrot, cut in matchsticks', 1 tbsp apple cider vinegar]
    kohlrabi-apple slaw: ['1/2 cup kohlrabi, cut in matchsticks', '1/2 apple, cut in matchsticks', 1 tbsp lemon juice]
    mustard seed carrot slaw: ['2 carrots, shredded', 1 tbsp lime juice, 1/2 tsp toasted mustard seeds]
    red cabbage slaw: ['1 1/2 cup red cabbage, shredded', 1 1/2 tbsp lime juice]
    sesame cabbage slaw: ['1 1/2 cup cabbage, shredded', 1 tbsp rice vinegar, 1 tsp sesame oil]
    shaved fennel slaw: ['1 1/2 cup fennel, thinly sliced', 1 tbsp apple cider vinegar]
    snap pea slaw: ['1 cup sugar snap peas, thinly sliced', '1/2 carrot, cut in matchsticks', 1 tbsp rice vinegar]
    yuzu cabbage slaw: ['1 1/2 cup cabbage, shredded', 1 tbsp yuzu juice]
    celery-carrot slaw: ['2 celery stalks, thinly sliced', '1 carrot, shredded', 1 tbsp apple cider vinegar]
    dill pickle slaw: ['1 1/2 cups cabbage, shredded', '1/4 cup dill pickles, chopped', 1 tbsp pickle brine, 1 tsp dijon mustard]
    jalapeno slaw: ['1 1/2 cups cabbage, shredded', '1 jalapeno, thinly sliced', 1 tbsp lime juice]

quick cure:
  minutes: 15
  makes: 1/2 cup
  portion: 1/4 cup
  lines: [1/4 tsp salt]
  steps: ['Scrunch {added} with the salt.', 'Leave for 10 minutes, and drain.']
  flavor: { sour: 2 }
  variants:
    lemon-pickled onions: ['1/2 red onion, thinly sliced', 2 tbsp lemon juice, 1/2 tsp sugar]
    lemon-pickled celery: ['2 stalks celery, thinly sliced', 2 tbsp lemon juice, 1/2 tsp sugar]
    balsamic pickled onions: ['1/2 red onion, thinly sliced', 2 tbsp balsamic vinegar]
    lemon-pickled fennel: ['1 cup fennel, thinly sliced', 1 1/2 tbsp lemon juice]
    lime-pickled onions: ['1/2 red onion, thinly sliced', 2 tbsp lime juice]
    malt-pickled onions: ['1/2 onion, thinly sliced', 2 tbsp malt vinegar, 1 tsp sugar]
    sherry-pickled shallots: ['2 shallots, thinly sliced', 1 1/2 tbsp sherry vinegar, 1/2 tsp sugar]
    smashed cucumbers: ['1 persian cucumber, smashed and chopped', 2 tsp black vinegar, '1 small clove garlic, grated']
    sour orange pickled onions:
      - '1/2 red onion, thinly sliced'
      - 1 tbsp orange juice
      - 1 tbsp lime juice
      - 1/4 tsp dried oregano
    sumac onions: ['1/2 red onion, thinly sliced', 2 tsp sumac, 2 tsp lemon juice]
    sumac cucumbers: ['1 persian cucumber, thinly sliced', 1 tsp sumac, 1 tbsp lemon juice]
    lime-wilted red cabbage: ['1 cup red cabbage, finely shredded', 2 tbsp lime juice]

wine vinegar pickle:
  minutes: 25
  makes: 1 cup
  portion: 3 tbsp
  lines: [1/3 cup red wine vinegar, 1/4 cup water, 2 tbsp sugar, 1/2 tsp salt]
  steps:
    - 'Bring the vinegar, water, sugar and salt to a boil.'
    - 'Pour over {added} in a heatproof bowl, leave for 20 minutes, and drain what you need. The rest keeps for a week, chilled.'
  flavor: { sour: 3, sweet: 2 }
  variants:
    ginger-pickled cherries: ['1 cup cherries, halved and pitted', '2 tsp ginger, cut in matchsticks']
    ginger-pickled rhubarb: ['1 cup rhubarb, thinly sliced', '2 tsp ginger, cut in matchsticks']
    pickled blackberries: [1 cup blackberries, '1 tsp thyme, chopped']
    pickled blueberries: [1 cup blueberries, 3 juniper berries]
    pickled cherries: ['1 cup cherries, halved and pitted', 1/4 tsp black peppercorns]
    pickled cranberries: ['1 cup cranberries, halved', 1 tsp orange zest]
    pickled golden raisins: [3/4 cup golden raisins]
    pickled grapes: ['1 cup red grapes, halved', 1/2 tsp mustard seeds]
    pickled rhubarb: ['1 cup rhubarb, thinly sliced']
    pickled sour cherries: ['1 cup sour cherries, pitted']
    star anise plums: ['2 plums, thinly sliced', 1 star anise]
    sweet-and-sour bell peppers: ['1 red bell pepper, thinly sliced', 1 tbsp currants]
    pickled dried cranberries: [3/4 cup dried cranberries, '1 shallot, thinly sliced']

cider pickle:
  minutes: 25
  makes: 1 cup
  portion: 1/4 cup
  lines: [1/3 cup apple cider vinegar, 1/3 cup water, 1 tbsp sugar, 1 tsp salt]
  steps:
    - 'Bring the vinegar, water, sugar and salt to a boil.'
    - 'Pour over {added} in a heatproof bowl, leave for 20 minutes, and drain what you need. The rest keeps for a week, chilled.'
  flavor: { sour: 3, sweet: 1, salty: 1 }
  variants:
    pickled serranos: { portion: 1 tbsp, added: ['6 serranos, thinly sliced'] }
    dill-pickled cucumber: ['1 persian cucumber, thinly sliced', '2 tbsp dill, chopped']
    escovitch pickled peppers:
      - '1/2 red bell pepper, thinly sliced'
      - '1/2 carrot, cut in matchsticks'
      - '1/4 onion, thinly sliced'
      - '1/4 scotch bonnet, minced'
      - 4 allspice berries
    hibiscus-pickled onions: ['1 red onion, thinly sliced', 1 tbsp dried hibiscus]
    nigella-pickled cucumber: ['1 persian cucumber, thinly sliced', 1/2 tsp nigella seeds]
    orange-pickled fennel: ['1 cup fennel, thinly sliced', 1 tsp orange zest]
    pickled apple: ['1 apple, thinly sliced', 1 tsp mustard seeds]
    pickled apricots: ['4 apricots, thinly sliced', 1/2 tsp coriander seeds]
    pickled carrots: ['2 carrots, cut in matchsticks', 1/2 tsp celery seed]
    pickled corn: [1 cup corn kernels, '1 jalapeno, thinly sliced']
    pickled fennel: ['1 cup fennel, thinly sliced', 1/2 tsp coriander seeds]
    pickled fresno chiles: { portion: 1 tbsp, added: ['4 fresno chiles, thinly sliced'] }
    pickled green chiles: { portion: 1 tbsp, added: ['4 jalapenos, thinly sliced', 1/2 tsp mustard seeds] }
    pickled green tomatoes: ['1 green tomato, thinly sliced', '1 tbsp dill, chopped', 1/2 tsp coriander seeds]
    pickled peaches: ['2 firm peaches, thinly sliced', 1/2 tsp coriander seeds]
    pickled pear: ['1 firm pear, thinly sliced', 1/2 tsp caraway]
    pickled shishitos: ['8 shishitos, thinly sliced']
    pickled strawberries: ['1 cup firm strawberries, thinly sliced', 1/2 tsp coriander seeds]
