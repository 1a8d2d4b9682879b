# Marys.
kimchi mary:
  idea: Tomato deepened with fermented chile or miso, and brightened with yuzu.
  cuisines: [korean, japanese]
  seasons: [autumn, winter]
  occasions: [breakfast]
  forms: [mary]
  names: [Morning in Mapo, Morning Cure, Earthen Jar, Seoul Sunrise, Red Dawn, Market Auntie, First Train, Gwangjang,
    Wake-Up Call, Kimjang, Back to Life, Itaewon Sunday]
  garnishes: [1 cucumber spear, 1 shiso leaf]
  jobs:
    base: [vodka, gin, soju, mezcal]
    dry wine: [junmai sake, fino sherry]
    savory juice: [kimchi tomato juice, gochujang tomato juice, miso-ginger tomato juice]
    citrus: [1/2 oz yuzu juice, lime juice]
    seasoning: [3 drops toasted sesame oil, 2 dashes soy sauce]
    bitters: [2 dashes celery bitters]

gazpacho:
  idea: Tomato, sweet pepper and dry sherry, as in a cold Andalusian soup.
  cuisines: [spanish, north african]
  seasons: [summer]
  occasions: [breakfast, aperitif]
  forms: [mary]
  names: [Seville Noon, Andaluza, Red Fan, Bull Ring, Carmen's Breakfast, White Village, Alhambra Gate, Shady Seat,
    Córdoba Patio, Late Riser, Strait of Gibraltar, Red Geranium]
  garnishes: [1 olive, 1 cucumber spear]
  jobs:
    base: [gin, vodka, mezcal, aquavit, blanco tequila]
    dry wine: [fino sherry, manzanilla sherry, amontillado sherry]
    savory juice: [piquillo tomato juice, harissa tomato juice, tomato-vegetable juice]
    citrus: [lemon juice]
    seasoning: [1 barspoon sherry vinegar, 2 barspoons olive brine, 2 dashes hot sauce]
    bitters: [2 dashes celery bitters]
