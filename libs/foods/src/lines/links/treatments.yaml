# What a way of preparing a food may bring along, though it names no food.
implied:
  buttered: [milk]
  creamed: [milk]
  scalloped: [milk, gluten]
  breaded: [gluten, egg, milk]
  battered: [gluten, egg, milk]
  crumbed: [gluten, egg, milk]
  floured: [gluten]
  malted: [gluten]
  honeyed: [animal]
  brandied: [alcohol]
  larded: [meat, pork]
  deviled: [egg, mustard]
  devilled: [egg, mustard]
  egged: [egg]
  cheesed: [milk]
  gratinated: [milk, gluten]
  nutted: [tree nut, peanut]
  sherried: [alcohol, sulphite]
  curried: [mustard, celery, milk]
# These could bring anything, unless the line says with what.
unsaid: [stuffed, filled, coated, crusted, glazed, marinated, frosted, spiked, sauced, dressed, loaded, smothered, dusted,
  dredged, drizzled, sprinkled, sprayed]
# What may take the place of what a claim removes: a meatless sausage is often wheat and egg.
standIns:
  flesh: [soy, gluten, tree nut, egg, milk]
  dairyAndEgg: [soy, tree nut]
