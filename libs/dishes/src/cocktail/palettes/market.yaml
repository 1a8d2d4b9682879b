# Fresh fruit and herbs, muddled.
red berries:
  idea: Crushed red fruit, with a savory leaf or pepper and a dry, bitter edge.
  cuisines: [french, italian]
  seasons: [spring, summer]
  occasions: [picnic, party]
  forms: [smash, bitter smash, garden collins]
  names: [Market Basket, Red-Handed, Jam Session, Stained Apron, Farm Stand, Picnic Blanket, First of June, June Moon,
    Summer Fête, Wimbledon Rain, Ripe Hour, Paper Carton]
  garnishes: [1 lemon twist, 1 basil leaf]
  jobs:
    muddled: [2 strawberries, 5 raspberries, 4 cherries, 2 cubes watermelon]
    base: [gin, blanco tequila, mezcal, rhum agricole, pisco]
    dry wine: [fino sherry, manzanilla sherry, dry vermouth]
    aperitivo: [1/4 oz Campari, Aperol, 1/4 oz Suze]
    citrus: [lemon juice, lime juice, 1/2 oz yuzu juice]
    syrup: [tarragon syrup, pink peppercorn syrup, shiso syrup, toasted fennel syrup, basil syrup]
    seasoning: [1 pinch sea salt]
    soda: [soda water]

dark berries:
  idea: Crushed dark fruit, with something smoky or roasted beneath it.
  cuisines: [british, american]
  seasons: [summer, autumn]
  occasions: [comfort]
  forms: [smash, amaro smash, garden collins]
  names: [Ink Spill, Bruised Sky, Late August, Crow's Breakfast, Back Forty, Thunderhead, Fence Line, Night Picking,
    Purple Thumb, Crow's Share, Dusk Thicket, Storm Cellar]
  garnishes: [1 sprig thyme, 1 lemon twist]
  jobs:
    muddled: [4 blackberries, 10 blueberries, 4 cherries, 1 fig, 5 raspberries]
    base: [bourbon, rye whiskey, mezcal, scotch, aged rum]
    dry wine: [amontillado sherry, oloroso sherry]
    amaro: [Averna, Braulio, Cynar]
    citrus: [lemon juice, sour orange juice]
    syrup: [lapsang tea syrup, black cardamom syrup, cacao nib syrup, bay leaf syrup, sage syrup]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
  never:
    - [lapsang tea syrup, mezcal]

fruit and sticky rice:
  idea: Ripe fruit over toasted rice, pandan or coconut, like a Bangkok dessert with the sugar turned down.
  cuisines: [thai, southeast asian]
  seasons: [summer, spring]
  occasions: [party, dessert]
  forms: [smash, accented smash, garden collins, accented punch]
  names: [Leaf Boat, Hot Season, Sweet Stall, Yaowarat, Temple Fair, Bamboo Basket, Paddy Light, Chiang Mai Night,
    Lantern Release, Last Course, April Heat, Canal Side]
  garnishes: [1 sprig Thai basil, 1 lime wheel]
  jobs:
    muddled: [2 strawberries, 3 cubes mango, 3 cubes pineapple, 1/3 banana, 3 lychees]
    base: [white rum, cachaça, gin, aged rum, rhum agricole, vodka]
    dry wine: [fino sherry, junmai sake]
    liqueur: [1/4 oz falernum, 1/4 oz ginger liqueur]
    citrus: [lime juice, calamansi juice]
    syrup: [toasted rice syrup, pandan syrup, toasted coconut syrup, coconut syrup]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
    juice: [pineapple juice, guava juice]

orchard basket:
  idea: Fresh orchard fruit with honey or roasted tea, and nutty sherry.
  cuisines: [american, japanese]
  seasons: [summer, autumn]
  occasions: [picnic]
  forms: [smash, amaro smash, accented smash, garden collins]
  names: [Picking Ladder, Low Branch, Fruit Crate, Wasp Season, Orchard Lunch, Sun Side, Full Apron, Row Seven,
    Grafted, Tree Ripe, Hudson Valley, Nagano Road]
  garnishes: [1 sprig thyme, 1 lemon twist]
  jobs:
    muddled: [3 slices peach, 3 slices pear, 1/2 apricot, 1/2 plum, 2 slices apple]
    base: [bourbon, Japanese whisky, cognac, Irish whiskey, reposado tequila, applejack, genever]
    dry wine: [amontillado sherry, palo cortado sherry]
    amaro: [Amaro Nonino, Amaro Montenegro]
    liqueur: [1/4 oz Bénédictine, 1/4 oz ginger liqueur, 1/4 oz amaretto, 1/4 oz allspice dram, 1/4 oz Grand Marnier]
    citrus: [lemon juice, meyer lemon juice, 1/2 oz yuzu juice]
    syrup: [hojicha syrup, miso honey syrup, chamomile honey syrup, sage honey syrup, honey]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
  never:
    - [1 pinch sea salt, miso honey syrup]

cold greens:
  idea: Cool green fruit and vegetables, with an anise-scented herb and dry wine.
  cuisines: [nordic, british]
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [smash, accented smash, bitter smash, garden collins]
  names: [Icebox, Crisper, Shady Side, Green Glass, Cool Customer, Morning Market, Spring House, Wet Grass, Lily Pad,
    North Window, Fern Gully, Well Water]
  garnishes: [1 cucumber ribbon, 1 sprig dill]
  jobs:
    muddled: [4 slices cucumber, 6 green grapes, 3 slices green apple, 1/2 kiwi]
    base: [gin, aquavit, blanco tequila, pisco, vodka, genever]
    dry wine: [fino sherry, manzanilla sherry, sauvignon blanc]
    liqueur: [1/4 oz green Chartreuse, 1/4 oz elderflower liqueur, 1/4 oz mastiha]
    aperitivo: [1/4 oz Suze]
    citrus: [lime juice, lemon juice, 1/2 oz yuzu juice]
    syrup: [dill-fennel syrup, tarragon syrup, shiso syrup, lemon verbena syrup, celery syrup]
    seasoning: [2 drops saline solution]
    soda: [soda water, tonic water]

fruit cart:
  idea: Cut tropical fruit with toasted spice and salt, as it is sold on a hot street.
  cuisines: [mexican, indian]
  seasons: [summer]
  occasions: [party]
  forms: [smash, bitter smash, garden collins]
  names: [Rainbow Umbrella, Corner Vendor, Plastic Fork, Frutero, Bus Stop, Pushcart, Machete Work, Shaved Ice,
    Boyle Heights, Juhu Beach, Midday Rush, Small Change]
  garnishes: [1 pinch chile-lime seasoning, 1 lime wheel]
  jobs:
    muddled: [3 cubes pineapple, 3 cubes mango, 1 passion fruit, 2 cubes watermelon, 4 slices cucumber, strawberries]
    base: [mezcal, blanco tequila, cachaça, white rum, gin]
    dry wine: [manzanilla sherry, fino sherry]
    aperitivo: [Aperol, 1/4 oz Campari]
    citrus: [lime juice, calamansi juice]
    syrup: [curry leaf syrup, toasted coriander syrup, charred poblano syrup, jalapeño syrup, agave syrup]
    seasoning: [1 pinch sea salt]
    soda: [soda water]

herb bed:
  idea: A handful of fresh herbs over ripe, lightly spiced fruit.
  cuisines: [italian, french]
  seasons: [spring, summer]
  occasions: [picnic]
  forms: [smash, bitter smash, garden collins]
  names: [Knot Garden, Bruised Leaves, Terracotta Pot, Scarborough Road, Cook's Garden, Green Fingers, Snipped,
    Bee Loud, Sundial, Kitchen Shears, Garden Border, Morning Snips]
  garnishes: [1 lemon twist, 1 lemon wheel]
  jobs:
    muddled: [6 basil leaves, 8 mint leaves, 3 sage leaves, 1 sprig rosemary, 2 sprigs thyme]
    base: [gin, blanco tequila, white rum, pisco, bourbon]
    dry wine: [fino sherry, dry vermouth, manzanilla sherry]
    aperitivo: [Aperol, 1/4 oz Suze]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [black pepper-strawberry syrup, apricot-saffron syrup, pink peppercorn-rhubarb syrup,
      caramelized pear syrup, peach syrup, raspberry syrup]
    seasoning: [2 drops saline solution]
    soda: [soda water]

root and fire:
  idea: Fresh ginger or chile, with tropical fruit to carry the heat.
  cuisines: [caribbean, thai]
  seasons: [winter, summer]
  occasions: [party]
  forms: [smash, accented smash, garden collins]
  names: [Dragon Boat, Spark Gap, Fire Eater, Heat Haze, Red Flag, Short Temper, Flash Point, Tinderbox, Wok Breath,
    Blue Flame, Fire Dance, Quick Fuse]
  garnishes: [1 lime wheel, 1 sprig cilantro]
  jobs:
    muddled: [3 slices ginger, 2 slices jalapeño]
    base: [blanco tequila, mezcal, Jamaican rum, gin, vodka]
    dry wine: [manzanilla sherry, fino sherry]
    liqueur: [1/4 oz coconut liqueur, 1/4 oz apricot liqueur, 1/4 oz mandarin liqueur]
    citrus: [lime juice, calamansi juice]
    syrup: [pineapple-pandan syrup, vanilla-passion fruit syrup, mango-curry leaf syrup, passion fruit syrup]
    seasoning: [1 pinch sea salt]
    soda: [soda water]

berries and bubbles:
  idea: Fresh fruit and a flower or leaf, lifted by dry sparkling wine.
  cuisines: [french]
  seasons: [spring, summer]
  occasions: [elegant, party]
  forms: [fruit royale]
  names: [Wedding Breakfast, Confetti, First Dance, Garden Marquee, Something Borrowed, Épernay Picnic, Toastmaster,
    Good News, Ribbon Cutting, May Ball, High Spirits, Anniversary]
  garnishes: [1 lemon twist, 1 edible flower]
  jobs:
    muddled: [2 strawberries, 5 raspberries, 4 blackberries, 3 slices peach, 3 slices pear, 10 blueberries]
    base: [gin, cognac, pisco, calvados]
    citrus: [lemon juice, meyer lemon juice, 1/2 oz yuzu juice]
    syrup: [lemon verbena syrup, jasmine tea syrup, lavender honey syrup, tarragon syrup]
    seasoning: [cardamom tincture, black pepper tincture]
    sparkling: [champagne, cava, sparkling rosé]

pineapple and sage:
  idea: Sharp pineapple with a savory herb or root, served clear and dry.
  cuisines: [mexican, caribbean]
  seasons: [summer, autumn]
  occasions: [aperitif]
  forms: [sherry gimlet, stirred gimlet, cordial highball, accented gimlet]
  names: [Golden Crown, Welcome Sign, King's Gardener, Gatepost, Dunmore, Prickly Customer, Gilt Edge, Hospitality,
    Finial, Top Knot, Glass Palace, Grand Welcome]
  garnishes: [1 sage leaf, 1 pineapple leaf]
  jobs:
    base: [mezcal, blanco tequila, rhum agricole, gin, cachaça, genever, white rum]
    dry wine: [manzanilla sherry, fino sherry, amontillado sherry]
    liqueur: [1/4 oz yellow Chartreuse, 1/4 oz Strega, 1/4 oz Becherovka]
    cordial: [sage-pineapple cordial, turmeric-pineapple shrub, tomatillo-lime cordial, pineapple shrub]
    citrus: [lime juice]
    bitters: [1 dash celery bitters]
    seasoning: [habanero tincture, 2 drops saline solution]
    soda: [soda water]

burnt grapefruit:
  idea: Grapefruit peel and scorched sugar, with a bitter herb to lengthen the finish.
  cuisines: [british, mexican]
  seasons: [winter]
  occasions: [breakfast, aperitif]
  forms: [sherry sour, sherry and amaro sour, sherry and aperitivo sour, bitter collins, spirit spritz, amaro spritz,
    fruit highball, bitter fruit highball, bitter royale, bitter silver sour]
  names: [Under the Grill, Hotel Breakfast, Serrated Spoon, Winter Ruby, Morning Room, Texas Morning, Sun Lounge,
    Sweet Hereafter, Sunrise Special, Brûlée Hour, Morning Ember, Breakfast Terrace]
  garnishes: [1 grapefruit twist, 1 sprig rosemary]
  jobs:
    base: [reposado tequila, mezcal, scotch, gin, bourbon]
    dry wine: [amontillado sherry, manzanilla sherry]
    amaro: [Cynar, Amaro Montenegro]
    aperitivo: [Aperol, 1/4 oz Suze, 1/2 oz Campari]
    citrus: [lemon juice, lime juice]
    syrup: [charred grapefruit-rosemary syrup, grapefruit-coriander oleo saccharum, grapefruit syrup,
      overnight grapefruit oleo saccharum]
    bitters: [1 dash Peychaud's bitters]
    seasoning: [1 pinch smoked salt, 2 drops saline solution]
    soda: [soda water]
    sparkling: [cava, prosecco]
    foam: [1 egg white, 3/4 oz aquafaba]
  never:
    - [lime juice, bourbon, scotch]
