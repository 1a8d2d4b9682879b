# How a sandwich's board speaks of what is in it.

# Words of a stock list that no guest needs, before a food's name and after it.
shelfWords:
  before: [canned, tinned, jarred, cooked, raw, uncooked, frozen, free range, free-range, runny, plain, floury, large, sliced]
  after: [fillet, fillets, log, block, loaf]

# Names in which such a word says what the food is.
whole: [cooked ham, canned ham, tinned ham, raw onion, raw honey, meat loaf, olive loaf, pickle loaf]

# Ways of cooking that go without saying, except of the center.
plainWays: [seared, crisped, griddled, salted, warm]

# What sells no sandwich. It is named only if nothing else can be, or if something has been made of it.
dull: [butter, margarine, mayonnaise, mustard, ketchup, yogurt, sour cream, lettuce, arugula, spinach, escarole, parsley, cilantro, dill, chive,
  oregano, thyme, green onion, sesame seed, honey, american cheese, not aioli, not hot honey]
