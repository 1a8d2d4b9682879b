izakaya:
  idea: Sweet, salty glaze and bright pickles, as at a Tokyo counter.
  cuisines: [japanese]
  forms: [stacked, finished]
  jobs:
    bread: [milk bread, brioche bun]
    main: [miso-glazed salmon, miso-glazed cod]
    creamy: [yuzu kosho mayonnaise, shiso mayonnaise]
    sharp: [pickled ginger, pickled daikon]
    fresh: [shredded cabbage, mizuna]
    finish: [1 tsp furikake, crispy shallots]
