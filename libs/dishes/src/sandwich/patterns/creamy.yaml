flavored mayonnaise:
  minutes: 3
  makes: 1/4 cup
  portion: 1 1/2 tbsp
  lines: [1/4 cup mayonnaise]
  steps: ['Stir {added} into the mayonnaise.']
  variants:
    yuzu kosho mayonnaise: [1 tsp yuzu kosho, 1 tsp lime juice]
    shiso mayonnaise: { added: ['6 shiso leaves, shredded', 1 tsp rice vinegar], minutes: 5 }
