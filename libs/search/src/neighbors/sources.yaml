# For nearness, a food resembles the food that its name begins with: lime juice is near lime. These are the exceptions.

# Foods whose names don't tell what they resemble.
resembles:
  simple syrup: sugar

# Nothing resembles these for having them in its name: ice cream is not near ice.
never: [ice, water]
