# Teas are brewed at double strength, to stand up to ice and citrus.
cold tea:
  minutes: 15
  makes: 1 cup
  lines: [1 cup hot water]
  steps: ['Steep {added} in {lines} for 4 minutes.', 'Strain into a metal bowl, stand it in ice water until cold, and bottle. It keeps for 2 days in the fridge.']
  variants:
    strong cold jasmine tea: [1 tablespoon jasmine tea leaves]
    strong cold oolong tea: [1 tablespoon oolong tea leaves]
    strong cold lapsang souchong: [1 tablespoon lapsang souchong tea leaves]
    strong cold hojicha: [2 tablespoons hojicha]
    strong cold sencha: [1 tablespoon sencha]
    strong cold earl grey tea: [1 tablespoon Earl Grey tea leaves]
    strong cold rooibos tea: [2 tablespoons rooibos tea leaves]
    strong cold chamomile tea: [2 tablespoons dried chamomile]
    strong cold hibiscus tea: [2 tablespoons dried hibiscus]
    strong cold barley tea: [2 tablespoons barley tea leaves]
