# How people write a whole recipe. Model-written.

# What a bar means by one word after a bare number: ".75 lemon".
shorthand:
  lemon: lemon juice
  lime: lime juice
  orange: orange juice
  grapefruit: grapefruit juice
  pineapple: pineapple juice
  cranberry: cranberry juice
  apple: apple juice
  tomato: tomato juice
  yuzu: yuzu juice
  passion fruit: passion fruit puree
  honey: honey syrup
  ginger: ginger syrup
  cinnamon: cinnamon syrup
  vanilla extract: vanilla syrup
  raw sugar: demerara syrup

# What a bar means as a syrup when it pours it: "20 ml honey ginger".
syrups: [ginger, honey ginger, ginger honey, cinnamon, vanilla, demerara, lavender, hibiscus]

# A first line with no amount that ends in one of these is a title.
titleEndings: [sour, fizz, collins, martini, cocktail, daiquiri, margarita, mojito, negroni, manhattan, old fashioned, julep,
  smash, mule, buck, spritz, punch, toddy, flip, sling, rickey, highball, gimlet, cobbler, swizzle, colada, daisy, crusta,
  bramble, cooler, sazerac, sidecar, boulevardier, americano, paloma, caipirinha, cosmopolitan, mai tai, mimosa, bellini,
  sangria, alexander, russian, bloody mary, sunrise, royale, vesper, martinez, aviation, penicillin, last word, paper plane,
  gold rush, knees, zombie, mocktail, sandwich, sandwiches, sarnie, butty, melt, club, sub, hoagie, panini, toastie, blt,
  reuben, grilled cheese, banh mi, recipe]

# A line is a step when it starts with one of these verbs, and then ends or goes on with a number or one of `afterVerb`.
verbs: [add, shake, dry shake, stir, strain, double strain, fine strain, muddle, pour, combine, mix, blend, build, chill,
  serve, enjoy, express, taste, adjust, use, try, swap, substitute, put, place, spread, toast, grill, layer, cut, slice,
  heat, cook, whisk, assemble, let, keep, make, press, season]
afterVerb: [the, a, an, all, it, them, everything, ingredients, with, without, in, into, over, on, onto, and, then, until,
  for, to, more, less, extra, some, well, hard, gently, briefly, vigorously, together, up, straight, immediately, cold, each]

# A line with no amount at its start is a remark when it holds one of these.
asides: [if you, if it, if too, you can, you could, you may, you might, feel free, i like, i use, i prefer, we use, we like,
  works too, also works, works well, is fine, is best, tastes, goes well, adapted from, created by]

# "Glass: coupe". Also without the colon before a number: "Serves 4".
labels: [method, glass, glassware, note, notes, tip, source, directions, instructions, preparation, serves, servings, makes,
  yield, title, name]

# Words of a step that are surely no food. Any other unknown word could be one, so no diet is claimed.
methodWords: [shaken, stirred, built, blended, shaker, tin, mixing, glass, coupe, rocks, highball, collins, flute, mug,
  cocktail, martini, nick, nora, old, fashioned, double, chilled, fresh, large, big, cube, cubes, crushed, seconds, minutes,
  about, of, or, is, top, neat, very, frosted, smooth, golden, half, pan, sides, both, drink, drinks, people, garnish,
  sweet, sweeter, like, prefer, want, at, once, fill, filled, again]
