miso-glazed {}:
  of: [salmon, cod]
  minutes: 15
  lines: [2 tsp white miso, 1 tsp honey, 1 tsp rice vinegar]
  steps: ['Stir {lines} together, and brush over {}.', '{broil}']
