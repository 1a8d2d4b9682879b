# Proven shapes of a drink. Each is written as one good drink: a new one takes its measures, and is brought to its balance.
sherry sour:
  { style: sour, method: shaken, glass: coupe, noun: Sour,
    needs: { base: 1 1/2 oz bourbon, dry wine: 1/2 oz amontillado sherry, citrus: 3/4 oz lemon juice, syrup: 3/4 oz simple syrup },
    may: { bitters: 1 dash angostura bitters } }
