# Foods, with their kinds, whose part in a drink doesn't show in their alcohol, sugar and acid.
parts:
  egg white: foam
  aquafaba: foam
  cocktail foamer: foam
  egg white powder: foam
  egg: cream
  cream of coconut: cream
  espresso: coffee
  cold brew coffee: coffee

# Muddled, these would clog a strainer, so they are blended into the liquids.
pulpy: [banana, mango, papaya, avocado, persimmon, winter squash]

# What a fix may add, where the drink's family allows it, with a first guess at its share of the drink.
remedies:
  simple syrup: { share: 0.1, mends: [not sweet enough, too sour] }
  lemon juice: { share: 0.1, mends: [not sour enough] }
  soda water: { share: 0.3, mends: [too strong] }
  hot water: { share: 0.3, mends: [too strong] }
  water: { share: 0.2, mends: [too strong] }
