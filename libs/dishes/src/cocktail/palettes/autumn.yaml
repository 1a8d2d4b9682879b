orchard:
  idea: Orchard fruit and baking spice, with sherry for depth.
  seasons: [autumn]
  forms: [sherry sour]
  names: [Windfall, Long Ladder]
  garnishes: [1 lemon twist]
  jobs:
    base: [calvados, rye whiskey]
    dry wine: [amontillado sherry]
    citrus: [lemon juice]
    syrup: [cardamom syrup, maple syrup]
    bitters: [walnut bitters]
