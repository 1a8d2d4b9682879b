# How many of each cut a bar gets from one fruit, or from so many `grams` of a herb, once ends and stalks are thrown away.
# `zest` is in grams. A food takes the row of its nearest listed kind.
produce:
  - { foods: [lemon], cuts: { twist: 6, strip: 6, wheel: 6, slice: 6, wedge: 8 }, zest: 6 }
  - { foods: [lime], cuts: { twist: 4, strip: 4, wheel: 5, slice: 5, wedge: 6 }, zest: 4 }
  - { foods: [orange], cuts: { twist: 8, strip: 8, wheel: 6, slice: 7, wedge: 8 }, zest: 12 }
  - { foods: [grapefruit], cuts: { twist: 10, strip: 10, wheel: 6, slice: 10, wedge: 12 }, zest: 18 }
  - { foods: [mint, basil], grams: 30, cuts: { sprig: 12 } }
