# Ways with a counter's cooked meats and fish, from what any shop has on its shelf.

'harissa-lemon {}':
  of: [4 oz rotisserie chicken as roast chicken, 4 oz cooked shrimp as poached shrimp, 4 oz canned tuna as tuna]
  minutes: 10
  lines: [2 tsp harissa, 2 tsp lemon juice, 1/2 tsp lemon zest, 1 tsp olive oil]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'garlic-butter {}':
  of: [4 oz rotisserie chicken as roast chicken, 4 oz cooked shrimp as shrimp]
  minutes: 10
  lines: [2 tsp butter, '1 clove garlic, sliced', 2 tsp lemon juice, 1 pinch black pepper]
  steps: ['{pieces}', 'Sizzle the garlic in the butter until both are golden. Add {}, toss until hot through, and finish with the lemon juice and pepper.']
  flavor: { aromas: [garlic] }

'harissa-glazed {}':
  of: [halloumi, 5 oz mushrooms as mushrooms]
  minutes: 16
  lines: [2 tsp harissa, 1 tsp sugar, 2 tsp lemon juice]
  steps: &glazed
    - '{ready}'
    - '{sear}'
    - 'Set aside, and lower the heat. Simmer {lines} in the same pan with a spoonful of water for about 1 minute, until syrupy. Off the heat, turn {} in the glaze.'

'stout-glazed {}':
  of: [pork sausage, 5 oz mushrooms as mushrooms, 3 oz corned beef as corned beef]
  minutes: 18
  lines: [3 tbsp stout, 1 tsp english mustard, 1 tsp sugar]
  steps: *glazed
