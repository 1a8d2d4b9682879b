# What doesn't go together, unless a palette lists both. A food stands for its kinds too, but for those after "not".

# A recipe takes one food of each family.
families:
  - [pasta sauce, pizza sauce, tomato sauce]
  - [pasta, noodle, rice]
  - [butter, margarine]
  - [lime, lime juice]
  - [lemon, lemon juice]
  - [broth, bouillon]

# Pairs that a cook would refuse, however the counts fall.
refused: []
