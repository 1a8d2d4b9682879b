# The words that say what has been done to a food before it reaches the recipe.
cooked:
  [cooked, precooked, roast, roasted, boiled, hardboiled, poached, grilled, chargrilled, griddled, broiled, barbecued,
   fried, sauteed, steamed, baked, braised, stewed, simmered, scrambled, rotisserie, confit, pulled, leftover, smoked,
   cured]
# Canning cooks meat, fish, pulses and vegetables.
canned: [canned, tinned]
dried: [dried, sundried, dehydrated, desiccated]
infused: [infused, washed, steeped, macerated]
# These take back a word for cooking: "par-cooked", "raw smoked sausage".
raw: [raw, uncooked, par, part, partly, partially]
# Smoking leaves these foods and their kinds as raw as they were.
rawWhenSmoked: [bacon, pancetta, haddock, smoked haddock, cod, ham hock, pork, garlic]
# Curing makes only these ready to eat.
readyWhenCured: [fish, sausage, duck breast]
