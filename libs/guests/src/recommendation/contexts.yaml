# When recipes are wanted.

# What else people call an occasion.
synonyms:
  morning: [breakfast, brunch]
  afternoon: [noon, midday, lunch]
  evening: [dinner, supper]
  night: [late]
  fall: [autumn]
  hot: [warm, sunny]
  mild: [cloudy, fair]
  cold: [cool, chilly, snow, snowy]
  rainy: [rain, wet, stormy]

# A recipe suits some occasions, and clashes with others, when its title or a tag has one of the words, or when it is a
# drink with a food of that trait.
cues:
  - words:
      [breakfast, brunch, pancake, waffle, omelet, omelette, granola, porridge, french toast, mimosa, bloody mary]
    suits: [morning]
    clashes: [evening, night]
  - words: [lunch, picnic, teatime]
    suits: [afternoon]
  - words: [dinner, supper, main dish, main course, aperitif]
    suits: [evening]
    clashes: [morning]
  - words: [dessert, nightcap, digestif, midnight]
    suits: [evening, night]
    clashes: [morning]
  - words: [soup, stew, chowder, gumbo, casserole, braised, pot roast, pot pie, toddy, mulled, eggnog, winter]
    trait: hot
    suits: [fall, winter, cold, rainy]
    clashes: [summer, hot]
  - words: [salad, slaw, coleslaw, lemonade, spritz, cooler, summer]
    trait: fizzy
    suits: [summer, hot]
  - words: [iced, frozen, chilled, cold, gazpacho, sorbet, ice cream]
    suits: [summer, hot]
    clashes: [winter, cold]
  - words: [spring, easter]
    suits: [spring]
  - words: [autumn, thanksgiving, halloween]
    suits: [fall]
  - words: [christmas]
    suits: [winter]
