# What is added by the drop.
saline:
  minutes: 10
  makes: 1/4 cup
  portion: 3 drops
  lines: [2 teaspoons salt, 1/4 cup hot water]
  steps: ['Stir {lines} with {added} until the salt dissolves.', 'Steep until cool, and strain into a dropper bottle.']
  variants:
    kombu saline solution: [1 piece kombu]
    smoked saline solution: [1 teaspoon lapsang souchong tea leaves]
    chile saline solution: [1 teaspoon red pepper flakes]

tincture:
  minutes: 30
  makes: 1/4 cup
  portion: 2 dashes
  lines: [1/4 cup 100-proof vodka]
  steps: ['Crush {added}, and steep in {lines} for 25 minutes, shaking now and then.', 'Strain into a dasher bottle.']
  variants:
    black pepper tincture: [1 tablespoon black peppercorns]
    habanero tincture: ['1/2 habanero, seeded']
    cardamom tincture: [12 cardamom pods]
