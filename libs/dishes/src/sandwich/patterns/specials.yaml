pickled mustard seeds:
  minutes: 25
  makes: 1/3 cup
  portion: 2 tsp
  lines: [3 tbsp mustard seeds, 1/3 cup apple cider vinegar, 1/4 cup water, 1 tbsp sugar, 1/4 tsp salt]
  steps: ['Simmer {lines} gently for 20 minutes, until the seeds are plump. Cool.']
  flavor: { sour: 3, sweet: 1, texture: juicy }
