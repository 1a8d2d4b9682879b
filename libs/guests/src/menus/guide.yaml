# The plate that a menu aims for, unless its request has a target.
name: The Eatwell Guide (Public Health England, 2016)
# By weight. The guide leaves sweets off the plate, and its rounded percentages add up to 99.
parts: { produce: 40, grain: 38, protein: 12, dairy: 8, fat: 1 }

# Foods, with their kinds, that the guide counts outside their own group.
countsAs:
  potato: grain

# How much each group makes a dish rich, from 0 to 1. These are not the guide's, but model-written.
richness: { grain: 0.3, vegetable: 0, fruit: 0.05, protein: 0.35, dairy: 0.55, fat: 1, sweet: 1 }
