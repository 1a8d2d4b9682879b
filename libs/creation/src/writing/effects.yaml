# The words for what one ingredient does for another. Model-written.
# Each verb is in the plural, as in "they lift", and is put in the singular where the name needs it.

# An aroma as a cook would speak of it, and what it does to a drink's base. One that is missing here explains nothing.
aromas:
  citrus: { noun: citrus, does: brighten }
  orchard fruit: { noun: orchard fruit, does: round out }
  stone fruit: { noun: stone fruit, does: round out }
  berry: { noun: red fruit, does: brighten }
  tropical: { noun: tropical fruit, does: round out }
  melon: { noun: melon, does: freshen }
  dried fruit: { noun: dried fruit, does: deepen }
  coconut: { noun: coconut, does: soften }
  floral: { noun: perfume, does: lift }
  honey: { noun: honey, does: mellow }
  tea: { noun: tannin, does: give length to }
  herbal: { noun: herbs, does: lift }
  mint: { noun: mint, does: cool }
  anise: { noun: anise, does: lift }
  piney: { noun: pine, does: sharpen }
  green: { noun: green notes, does: freshen }
  vegetal: { noun: green notes, does: give a savory edge to }
  tomato: { noun: tomato, does: give a savory edge to }
  garlic: { noun: garlic, does: give a savory edge to }
  earthy: { noun: earthiness, does: ground }
  nutty: { noun: nuttiness, does: deepen }
  sesame: { noun: sesame, does: deepen }
  toasty: { noun: toasted notes, does: deepen }
  caramel: { noun: caramel, does: deepen }
  vanilla: { noun: vanilla, does: mellow }
  chocolate: { noun: cocoa, does: deepen }
  coffee: { noun: coffee, does: deepen }
  oak: { noun: oak, does: deepen }
  smoky: { noun: smoke, does: trail smoke through }
  warm spice: { noun: spice, does: warm }
  curry spice: { noun: spice, does: warm }
  peppery: { noun: pepper, does: give bite to }
  ginger: { noun: ginger, does: give bite to }
  chile: { noun: chile, does: give bite to }
  briny: { noun: brine, does: give a savory edge to }

# What a job does for a whole drink, the most telling first. One of the wordings is drawn.
jobs:
  dry wine: [dry the finish, stretch the finish]
  amaro: [give it a bittersweet backbone, keep the sweetness in check, darken the finish]
  aperitivo: ['leave a clean, bitter finish', keep the sweetness in check, add a bitter edge that asks for another sip]
  foam: [make it silky, soften the acid under a cap of foam]
  cream: [smooth the edges, carry it all on a rich base]
  sparkling: [lend a dry sparkle, lift it]
  soda: [open it up, make it long and light, carry the aromas up]
  hot: [carry the aromas, draw the aromas out with the steam]
  sweet wine: [give it body, fill out the middle]
  citrus: [keep it bright, give it its edge]
  bitters: [tie it together, season it]

# Tastes that set each other off in food, the most telling first. One of the wordings is drawn.
contrasts:
  - { taste: sour, against: rich, does: [cut through the richness of, cut the fat of] }
  - { taste: rich, against: hot, does: [cool the heat of, take the edge off] }
  - { taste: sweet, against: salty, does: [play against the salt of, set off the salt of] }
  - { taste: hot, against: rich, does: [bring heat to, put a kick behind] }
  - { taste: bitter, against: sweet, does: [offset the sweetness of] }
  - { taste: savory, against: sweet, does: [balance the sweetness of] }
  - { taste: sour, against: savory, does: [brighten, sharpen] }

# What a raw leaf does, by its first aroma.
leaves:
  herbal: [keep it fresh, lift the whole thing]
  mint: [keep it fresh]
  anise: [keep it fresh]
  peppery: [add a peppery bite]
  pungent: [add a peppery bite]

crunch: [bring the crunch, add crunch, give it snap]
heat: [leave a slow heat, warm the finish]
salt: [sharpen every flavor, lengthen the finish, round off any bitterness]
# For where nothing else can be said.
lead: [take the lead]
