# The long, savory part of a Mary.
seasoned tomato juice:
  minutes: 5
  makes: 1 cup
  lines: [1 cup tomato juice]
  steps: ['Blend {lines} with {added} until smooth.', 'Strain, and chill. It keeps for 2 days in the fridge.']
  variants:
    kimchi tomato juice: [2 tablespoons kimchi]
    gochujang tomato juice: [2 teaspoons gochujang]
    miso-ginger tomato juice: [2 teaspoons white miso, '1 teaspoon ginger, grated']
    harissa tomato juice: [2 teaspoons harissa]
    piquillo tomato juice: [2 piquillo peppers, 1/4 teaspoon smoked paprika]

tomato water:
  minutes: 30
  makes: 3/4 cup
  lines: [2 1/2 cups chopped ripe tomatoes, 1/4 teaspoon salt]
  steps: ['Pulse {lines} with {added} to a rough pulp.', 'Let it drip through a cloth for 25 minutes, without pressing. Use it the same day.']
  variants:
    tomato water: { steps: ['Pulse {lines} to a rough pulp.', 'Let it drip through a cloth for 25 minutes, without pressing. Use it the same day.'] }
    basil tomato water: [8 basil leaves]
    strawberry tomato water: [1/4 cup sliced strawberries]
