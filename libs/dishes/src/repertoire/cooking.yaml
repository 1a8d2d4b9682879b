# How to cook each kind of food safely. A food takes the row of its nearest listed kind. {} stands for the food.

# For a food that can't be eaten as bought, when no pattern says how.
usual:
  - { foods: [poultry], minutes: 15, step: 'Season {} and sear over medium-high heat for 5 to 6 minutes a side, to 165°F (74°C). Rest for 5 minutes, and slice.' }
broil:
  - { foods: [fish], minutes: 10, step: 'Broil {} for 6 to 8 minutes, until it flakes and reaches 145°F (63°C).' }
