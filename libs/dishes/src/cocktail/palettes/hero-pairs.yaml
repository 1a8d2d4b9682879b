# Strong characters, each with the one partner that suits it.
amaretto and coffee:
  idea: Almond and espresso over a dry, oak-aged spirit, like a biscuit dipped in the cup.
  seasons: [autumn, winter]
  occasions: [dessert]
  forms: [liqueur espresso]
  names: [Saucer and Spoon, Trieste Express, Morning in Prato, Corner Table, Small Talk, After Lunch, Barista's Break,
    Via Veneto, Paid Forward, Piazza Clock, Last Crumb, Newsstand]
  garnishes: [3 coffee beans, 1 orange twist]
  jobs:
    base: [rye whiskey, demerara rum, brandy]
    dry wine: [oloroso sherry, amontillado sherry]
    liqueur: [amaretto, Galliano]
    coffee: [espresso]
    seasoning: [2 drops saline solution]

amaretto and pineapple:
  idea: Almond and pineapple, sharpened with lime and a rum with some funk.
  seasons: [summer]
  occasions: [party]
  forms: [liqueur punch]
  names: [Upside-Down Cake, Almond Island, Marzipan Reef, Sea Almond, Ligurian Castaway, Southern Passage, Topsy-Turvy,
    Sailor's Sweetheart, Tropic Serenade, Gondola Adrift, Palm Piazza, Island Wedding]
  garnishes: [1 pineapple wedge, 1 mint sprig]
  jobs:
    base: [Jamaican rum, rhum agricole, dark rum]
    liqueur: [amaretto, Galliano]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [cinnamon syrup, demerara syrup]
    bitters: [2 dashes Angostura bitters]

violet and bubbles:
  idea: Violet and dark berries tint a dry, sparkling sour.
  seasons: [spring]
  occasions: [elegant, party]
  forms: [liqueur royale]
  names: [Parma Evening, Opera Cloak, Blue Hour Flight, Amethyst, Evening Gown, Chandelier, First Star, Masked Ball,
    Dance Card, Twilight Toast, Grand Staircase, Tiara]
  garnishes: [1 lemon twist]
  jobs:
    base: [gin, pisco, old tom gin]
    liqueur: [crème de violette]
    citrus: [lemon juice]
    syrup: [earl grey-blueberry syrup, blueberry-juniper syrup]
    sparkling: [champagne, cava]

violet and sake:
  idea: A pale martini in which sake carries a trace of violet.
  seasons: [spring]
  occasions: [elegant]
  forms: [wine martini]
  names: [Wisteria Gate, Evening Kimono, Purple Ink, Moon Viewing, Pillow Book, Heian Evening, Silk Sleeve,
    Dusk Veranda, Folding Screen, Spring Haze, Court Poem, Nara Twilight]
  garnishes: [1 lemon twist]
  jobs:
    base: [gin, navy strength gin]
    dry wine: [sake]
    sweet wine: [Cocchi Americano, Lillet Blanc]
    liqueur: [crème de violette]
    bitters: [1 dash grapefruit bitters]

absinthe and strawberry:
  idea: Anise does for strawberry what tarragon does, and an aperitif wine rounds it out.
  seasons: [spring, summer]
  occasions: [aperitif, picnic]
  forms: [absinthe cooler]
  names: [Moulin Rose, Pink Fairy, Montmartre Garden, Berry Louche, Sugar Spoon, Cancan, Butte Garden, Painter's Picnic,
    Artist's Garret, Place du Tertre, Bohemian June, Sunday Easel]
  garnishes: [1 strawberry, 1 mint sprig]
  jobs:
    muddled: [2 strawberries, 5 raspberries]
    base: [absinthe]
    sweet wine: [Lillet Blanc, Cocchi Americano]
    citrus: [lemon juice]
    syrup: [lemon verbena syrup, pistachio orgeat, honey syrup]
    soda: [soda water]

fernet flip:
  idea: A whole egg and dark sugar turn a bracing amaro into something like mint mocha.
  seasons: [winter]
  occasions: [dessert, nightcap]
  forms: [amaro flip]
  names: [Velvet Glove, Black Custard, Apothecary's Egg, Night Pharmacy, Kind Remedy, Doctor's Note, Soft Spoken,
    Heavy Curtain, Lights Out, Down Pillow, Last Dose, Bedside Manner]
  garnishes: [1 pinch grated nutmeg]
  jobs:
    base: [demerara rum, dark rum, rye whiskey]
    amaro: [1/2 oz Fernet-Branca, Cynar]
    syrup: [coffee demerara syrup, cacao nib syrup]
    cream: [1 egg]
    seasoning: [2 drops saline solution]

sloe and bubbles:
  idea: Hedgerow fruit and honeyed herbs, lifted by dry bubbles.
  seasons: [autumn, winter]
  occasions: [party, elegant]
  forms: [liqueur royale]
  names: [Boxing Day, Hedgerow Ball, Holly and Thorn, Hunt Breakfast, Country House, First Footing,
    Winter Wedding Bells, Hunt Ball, Manor Lights, New Year's Walk, Village Hall, Long Gallery]
  garnishes: [1 lemon twist, 1 blackberry]
  jobs:
    base: [calvados, old tom gin, pear brandy]
    liqueur: [sloe gin, crème de cassis]
    citrus: [lemon juice]
    syrup: [thyme honey syrup, sage honey syrup]
    sparkling: [champagne, cava]

port and tonic:
  idea: A nutty fortified wine is made long and brisk with tonic and citrus.
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [fortified tonic]
  names: [Ribeira Steps, Blue Tile, Iron Bridge, Quinta Terrace, Before the Sardines, Azulejo, Foz Sunset,
    Porto Rooftops, River Mouth, São Bento, Miradouro, Atlantic Terrace]
  garnishes: [1 orange twist, 1 mint sprig]
  jobs:
    sweet wine: [tawny port, cream sherry, madeira]
    amaro: [Amaro Montenegro, Amaro Nonino]
    citrus: [lemon juice]
    soda: [tonic water]
    seasoning: [2 drops saline solution]
