spiced nuts and seeds:
  minutes: 8
  makes: 1/4 cup
  portion: 1 tbsp
  lines: [1/2 tsp vegetable oil, 1 pinch salt]
  steps:
    - 'Toast {added} in the oil over medium-low heat for 3 to 4 minutes, stirring.'
    - 'Add the salt, cool, and crush lightly.'
  flavor: { texture: crisp, aromas: [toasty] }
  variants:
    chile-lime peanuts: [1/4 cup peanuts, 1/4 tsp cayenne pepper, 1/2 tsp lime zest]
    five-spice cashews: [1/4 cup cashews, 1/4 tsp five-spice powder]
    hazelnut dukkah: [3 tbsp hazelnuts, 1 tbsp sesame seeds, 1 tsp coriander seeds, 1 tsp cumin seeds]
    rosemary potato sticks: [1/4 cup potato sticks, '1 tsp rosemary, chopped']
    rosemary walnuts: [1/4 cup walnuts, '1 tsp rosemary, chopped']

candied nuts and seeds:
  minutes: 15
  makes: 1/4 cup
  portion: 1 tbsp
  lines: [1 tbsp maple syrup, 1 pinch salt]
  steps:
    - 'Cook {added} with the maple syrup and salt over medium heat for 4 minutes, stirring, until dry and glossy.'
    - 'Cool on parchment, and break up.'
  flavor: { texture: crisp, sweet: 2, aromas: [caramel] }
  variants:
    cinnamon walnuts: [1/4 cup walnuts, 1/4 tsp cinnamon]
    maple pecans: [1/4 cup pecans]
    sesame candied peanuts: [3 tbsp peanuts, 1 tbsp sesame seeds]
    sugared peanuts: [1/4 cup peanuts]

tossed salad:
  minutes: 5
  makes: 1 cup
  portion: 1/2 cup
  lines: [1 tsp lemon juice, 1 tsp olive oil, 1 pinch salt]
  steps: ['Just before serving, toss {added} with the lemon juice, olive oil and salt.']
  variants:
    parsley and mint salad: [1/2 cup parsley, 1/2 cup mint]

fried finish:
  minutes: 8
  makes: 2 tbsp
  portion: 1 tbsp
  lines: [2 tbsp vegetable oil]
  steps:
    - 'Pat {added} very dry, and fry in the oil over medium heat for about 2 minutes, until crisp. Stand back, as the oil may spit.'
    - Drain on paper.
  flavor: { texture: crisp, aromas: [toasty] }
  variants:
    crispy capers: ['2 tbsp capers, chopped']
    crispy chickpeas:
      added: [3 tbsp canned chickpeas]
      steps: ['Drain {added}, pat very dry, and fry in the oil over medium heat for 6 minutes, until crisp. Drain on paper.']
    fried sage:
      added: [8 sage leaves]
      steps: ['Pat {added} dry, and fry in the oil over medium heat for 30 seconds, until crisp. Drain on paper.']

toasted crumbs:
  minutes: 7
  makes: 1/4 cup
  portion: 1 tbsp
  lines: [1/4 cup panko, 2 tsp olive oil, 1 pinch salt]
  steps:
    - 'Toast the panko in the oil for 3 minutes, stirring, until golden.'
    - 'Stir in {added} and the salt, cook for 30 seconds more, and cool.'
  flavor: { texture: crisp }
  variants:
    garlic bread crumbs: ['1 small clove garlic, grated']
    lemon bread crumbs: [1 tsp lemon zest]
