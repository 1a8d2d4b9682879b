mince pie:
  idea: Dried fruit, orange peel and sweet spice over brandy.
  onlyIfWished: true
  cuisines: [british]
  seasons: [winter]
  occasions: [nightcap, dessert, party]
  forms: [flip, accented flip, sherry alexander, sherry toddy, royale]
  names: [Stir-Up Sunday, Silver Sixpence, Advent, Brandy Butter, Paper Crown, Yule Log, Tinsel, Second Helping, Lit Pudding, Wassailer]
  garnishes: [1 pinch nutmeg, 1 orange twist]
  jobs:
    base: [cognac, aged rum, calvados, bourbon]
    dry wine: [oloroso sherry, tawny port, madeira]
    liqueur: [1/4 oz allspice dram, chestnut liqueur]
    citrus: [lemon juice]
    syrup: [spiced raisin syrup, mulled ginger syrup, clementine-clove syrup]
    cream: [1 egg, heavy cream]
    hot: [hot black tea, hot apple cider]
    sparkling: [champagne, cava]

clementine and cranberry:
  idea: The fruit bowl on Christmas morning, with clove, and bubbles to hand around.
  onlyIfWished: true
  cuisines: [british, american]
  seasons: [winter]
  occasions: [party, aperitif, breakfast]
  forms: [royale, bellini, sherry punch, sherry and juice sour]
  names: [Stocking Toe, Pomander, First Carol, Fairy Lights, Holly Bough, Glad Tidings, Front Door Wreath, Noel, Bauble, Sleigh Bell]
  garnishes: [1 sprig rosemary, 3 cranberries, 1 orange twist]
  jobs:
    base: [gin, cognac, calvados, aged rum]
    dry wine: [tawny port, amontillado sherry]
    juice: [cranberry juice, tangerine juice, apple cider]
    citrus: [lemon juice]
    syrup: [clementine-clove syrup, rosemary-cranberry syrup, mulled ginger syrup]
    bitters: [2 dashes Angostura bitters]
    sparkling: [cava, champagne]

christmas cup:
  idea: Mulling spice and red fruit, with no alcohol to miss.
  onlyIfWished: true
  seasons: [winter]
  occasions: [party, comfort]
  forms: [soft toddy, juice collins without gin]
  names: [Carol Service, Sleigh Driver, Candy Stripe, Mitten, Snow Angel, Chimney Pot, Red Ribbon, Manger Straw]
  garnishes: [1 orange slice, 1 sprig rosemary]
  jobs:
    juice: [cranberry juice, apple cider, pomegranate juice, tangerine juice]
    citrus: [lemon juice]
    syrup: [clementine-clove syrup, mulled ginger syrup, spiced raisin syrup]
    soda: [soda water, ginger ale]
    hot: [hot rooibos tea]

lemonade stand:
  idea: Bright fruit and bubbles, with nothing bitter and nothing that apes a spirit.
  onlyIfWished: true
  seasons: [summer]
  occasions: [party, picnic]
  forms: [juice collins without gin, sparkling lemonade]
  names: [Paper Boat, Hopscotch, Treehouse, Pinwheel, Cartwheel, Kite String, Sandcastle, Jump Rope, Bubble Wand, Puddle Jumper]
  garnishes: [1 orange slice, 1 sprig mint]
  jobs:
    juice: [pineapple juice, apple juice, orange juice, watermelon juice, mango juice]
    citrus: [lemon juice, lime juice]
    syrup: [strawberry syrup, raspberry syrup, vanilla-passion fruit syrup, grenadine, peach syrup]
    soda: [soda water]

low tide:
  idea: Sherry stands where the rum would, under pineapple and coconut.
  cuisines: [caribbean, spanish]
  seasons: [summer]
  occasions: [party]
  forms: [sherry tiki, bitter sherry tiki]
  names: [Low Tide, Shallow End, Slack Water, Sandbar, Wading Bird, Lagoon Hours, Half Mast, Lee Shore]
  garnishes: [1 sprig mint, 1 pineapple wedge]
  jobs:
    dry wine: [amontillado sherry, fino sherry, madeira]
    liqueur: [falernum, banana liqueur]
    aperitivo: [Aperol, Campari]
    juice: [pineapple juice, guava juice]
    citrus: [lime juice]
    syrup: [toasted coconut syrup, vanilla-passion fruit syrup, macadamia orgeat, cinnamon syrup]
    bitters: [2 dashes tiki bitters]

upside down:
  idea: Vermouth leads and the spirit only seasons it, over ice with a little soda.
  onlyIfWished: true
  seasons: [autumn]
  occasions: [aperitif]
  forms: [reverse highball]
  names: [Upside Down, Early Night, Side Street, Short Fare, Half Measure, Matinee, Light Touch, Second Billing]
  garnishes: [1 orange twist, 1 brandied cherry]
  jobs:
    base: [rye whiskey, bourbon, cognac, aged rum, scotch, gin]
    sweet wine: [sweet vermouth, fig-infused sweet vermouth, coffee-infused sweet vermouth, Punt e Mes]
    bitters: [2 dashes Angostura bitters, 2 dashes orange bitters, 2 dashes chocolate bitters]
    soda: [soda water]
