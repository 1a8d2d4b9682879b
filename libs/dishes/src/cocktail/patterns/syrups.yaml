spiced syrup:
  minutes: 25
  makes: 3/4 cup
  lines: [1/2 cup sugar, 1/2 cup water]
  steps: ['Simmer {lines} with {added} for 5 minutes.', 'Leave to cool for 15 minutes, and strain.']
  variants:
    cardamom syrup: ['10 cardamom pods, cracked']
