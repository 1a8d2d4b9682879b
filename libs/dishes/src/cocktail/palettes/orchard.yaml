# Tree fruit and berries, shaken or long.
rhubarb and fennel:
  idea: Tart pink rhubarb, with a thread of anise or pepper and a gentle bitterness.
  cuisines: [british]
  seasons: [spring]
  occasions: [aperitif, picnic]
  forms: [sherry and aperitivo sour, aperitivo sour, bitter collins, sherry silver sour, royale, collins,
    verjus cocktail, verjus highball, fruit spritz, spirit spritz, bitter royale, bitter silver sour, fruit highball,
    bitter fruit highball, orchard spritz]
  names: [Forcing Shed, Candlelight Harvest, Pink Dawn, Yorkshire Triangle, First Blush, Garden Gate, Spring Term,
    Crumble Weather, Thaw, Rain Boots, Wakefield Road, Early Crop]
  garnishes: [1 grapefruit twist, 1 fennel frond]
  jobs:
    base: [gin, aquavit, blanco tequila, pisco, vodka]
    dry wine: [fino sherry, dry vermouth]
    aperitivo: [Aperol, Cappelletti, 1/2 oz Suze, 1/2 oz Campari]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [fennel-rhubarb syrup, pink peppercorn-rhubarb syrup, rhubarb syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Peychaud's bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [sparkling rosé, cava]
    juice: [verjus]

strawberry and tarragon:
  idea: Strawberries with a cool, anise-scented herb and the earthy snap of gentian.
  cuisines: [french]
  seasons: [spring, summer]
  occasions: [elegant, picnic]
  forms: [aperitivo sour, sherry and aperitivo sour, bitter collins, vermouth sour, royale, verjus cocktail,
    verjus highball, spirit spritz, bitter royale, bitter silver sour, vermouth silver sour, fruit highball,
    orchard spritz]
  names: [Straw Hat, June Bride, Gingham, Pick Your Own, Riverbank, Sunday Painter, Wicker, Boating Party, Long Grass,
    Giverny, Picnic Hamper, June Meadow]
  garnishes: [1 strawberry, 1 lemon twist]
  jobs:
    base: [gin, blanco tequila, rhum agricole, cognac, white rum, vodka]
    dry wine: [fino sherry, dry vermouth]
    sweet wine: [blanc vermouth, Lillet Rosé, Lillet Blanc]
    aperitivo: [1/2 oz Suze, 1/2 oz Salers]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [strawberry-tarragon syrup, strawberry-shiso syrup, strawberry syrup]
    bitters: [1 dash black pepper bitters, 1 dash rhubarb bitters]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
    sparkling: [champagne, prosecco]
    juice: [verjus]
    foam: [1 egg white, 3/4 oz aquafaba]

peach and oolong:
  idea: Ripe peach meets roasted tea and nutty sherry, like iced tea grown up.
  cuisines: [chinese, southern]
  seasons: [summer]
  occasions: [picnic, elegant]
  forms: [sherry sour, sherry and amaro sour, sherry collins, sherry silver sour, sour, verjus cocktail,
    verjus highball, amaro silver sour, fruit highball, orchard spritz, royale]
  names: [Immortal's Orchard, Slow Fan, Velvet Skin, Paper Fan, Second Steep, Heat Lightning, Wuyi Cliffs,
    Summer Pavilion, Long Life, Silk Fan, Orchard Veranda, Monkey King]
  garnishes: [1 peach slice, 1 sprig thyme]
  jobs:
    base: [bourbon, Japanese whisky, cognac, Irish whiskey, aged rum, scotch, old tom gin, genever]
    dry wine: [amontillado sherry, palo cortado sherry, fino sherry, madeira]
    amaro: [Amaro Nonino, Amaro Montenegro]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [peach-oolong syrup, charred peach-thyme syrup, peach syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash walnut bitters, 1 dash Angostura bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    juice: [verjus]
    sparkling: [champagne, cava]

apricot and chamomile:
  idea: Apricot and chamomile share a honeyed, sun-dried scent, which dry sherry draws out.
  cuisines: [french]
  seasons: [summer]
  occasions: [elegant]
  forms: [sherry sour, sherry and aperitivo sour, sherry silver sour, sherry collins, royale, sour, verjus cocktail,
    verjus highball, bitter royale, fruit highball, orchard spritz, bitter silver sour]
  names: [Hay Loft, Gilded Hour, Meadow Nap, Drowsy Bee, Sun Bonnet, Late Light, Drying Rack, Soft Focus, Field Notes,
    Idle Hours, Amber Afternoon, Afternoon Doze]
  garnishes: [1 lemon twist, 1 dried apricot]
  jobs:
    base: [pisco, Irish whiskey, gin, reposado tequila, scotch, apricot eau de vie, vodka, bourbon, genever]
    dry wine: [manzanilla sherry, fino sherry, amontillado sherry]
    aperitivo: [1/4 oz Suze]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [apricot-chamomile syrup, apricot-saffron syrup, apricot syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes orange bitters, 2 dashes peach bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [cava, champagne]
    juice: [verjus]

hedgerow:
  idea: Dark hedge berries with bay and a woody bitterness.
  cuisines: [british]
  seasons: [autumn, summer]
  occasions: [comfort]
  forms: [amaro sour, sherry and amaro sour, sherry daisy, buck, sherry sour, sour, verjus cocktail, verjus highball,
    fruit highball, orchard spritz, amaro royale, amaro silver sour]
  names: [Thorn and Thicket, Purple Fingers, Briar Gate, Foxhole, Right of Way, Waxed Jacket, Hollow Lane,
    Scratched Arms, Last Picking, Blackbird's Share, Field Gate, Ramblers' Rest]
  garnishes: [1 blackberry, 1 bay leaf]
  jobs:
    base: [scotch, gin, mezcal, rye whiskey, calvados, bourbon]
    dry wine: [amontillado sherry, oloroso sherry, dry red wine]
    amaro: [Braulio, Averna, Cynar]
    liqueur: [1/4 oz sloe gin, 1/4 oz crème de cassis]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [blackberry-bay syrup, blackberry-sage syrup, blackberry syrup]
    bitters: [1 dash walnut bitters]
    seasoning: [1 pinch sea salt]
    soda: [ginger beer, soda water, ginger ale]
    juice: [verjus]
    sparkling: [champagne, dry cider]
    foam: [1 egg white, 3/4 oz aquafaba]

black forest:
  idea: Dark cherries with cacao or pepper, and amaro to keep them serious.
  cuisines: [german]
  seasons: [summer, winter]
  occasions: [dessert]
  forms: [amaro sour, sherry and amaro sour, amaro silver sour, sherry daisy, verjus cocktail]
  names: [Cuckoo Clock, Woodcutter, Dark Timber, Grimm Tale, Deep Woods, Baden Road, Crumb Trail, Huntsman,
    Stone and Stem, Night Orchard, Triberg, Forest Warden]
  garnishes: [1 brandied cherry, 1 orange twist]
  jobs:
    base: [rye whiskey, cognac, bourbon, aged rum, mezcal]
    dry wine: [oloroso sherry, amontillado sherry, ruby port, dry red wine]
    amaro: [Averna, Ramazzotti, Amaro Sfumato]
    liqueur: [1/4 oz crème de cacao, 1/4 oz amaretto, 1/4 oz maraschino liqueur, 1/4 oz Cherry Heering,
      1/4 oz coffee liqueur]
    citrus: [lemon juice, sour orange juice]
    syrup: [cherry-cacao nib syrup, black pepper-cherry syrup, cherry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Angostura bitters]
    seasoning: [1 pinch sea salt]
    juice: [verjus]
  never:
    - [1/4 oz crème de cacao, cherry-cacao nib syrup]

pear and bay:
  idea: Poached pear, scented with bay or cardamom and sharpened with dry wine.
  cuisines: [french]
  seasons: [autumn, winter]
  occasions: [elegant]
  forms: [sherry sour, sherry daisy, split sour, accented royale, sherry collins, collins, verjus cocktail,
    verjus highball, fruit highball, orchard spritz, sherry silver sour]
  names: [Poaching Season, Frost on Glass, Quiet Orchard, Silver Spoon, Pale November, Cloister Wall, Bell Jar,
    Winter Keeper, Orchard Hush, Still Morning, Winter Larder, Curé's Garden]
  garnishes: [1 pear slice, 1 bay leaf]
  jobs:
    base: [gin, calvados, Irish whiskey, cognac, reposado tequila, vodka, scotch]
    second: [1/2 oz pear brandy, 1/4 oz Islay scotch]
    dry wine: [fino sherry, amontillado sherry, dry vermouth]
    liqueur: [1/4 oz yellow Chartreuse, 1/4 oz Bénédictine, 1/4 oz elderflower liqueur]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [pear-bay syrup, pear-cardamom syrup, pear syrup]
    bitters: [1 dash celery bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [champagne, dry cider]
    juice: [verjus]
    foam: [1 egg white, 3/4 oz aquafaba]
  never:
    - [1/4 oz Islay scotch, gin, 1/4 oz elderflower liqueur]

tarte tatin:
  idea: Caramelized orchard fruit, with nutty sherry and a savory pinch, like the dark edge of a tart.
  cuisines: [french, american]
  seasons: [autumn]
  occasions: [comfort]
  forms: [sherry sour, sherry and amaro sour, sherry and juice sour, sherry silver sour, buck, amaro smash]
  names: [Long Ladder, Upside Down, Copper Pan, Two Sisters, Bushel, Leaf Smoke, Flannel, Hayride, Sologne,
    Happy Accident, Oven Door, Sunday Bistro]
  garnishes: [1 apple slice, 1 pinch nutmeg]
  jobs:
    base: [calvados, bourbon, rye whiskey, aged rum, applejack, brown butter-washed calvados, spiced rum, brandy]
    dry wine: [amontillado sherry, oloroso sherry, madeira]
    amaro: [Averna, Amaro Nonino]
    juice: [apple cider, pear juice]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [caramelized apple syrup, miso maple syrup, burnt honey syrup, apple syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes walnut bitters, 2 dashes Angostura bitters]
    seasoning: [1 pinch sea salt]
    soda: [ginger beer, ginger ale]
    muddled: [2 slices apple, 3 slices pear]
  never:
    - [caramelized apple syrup, apple cider]
    - [1 pinch sea salt, miso maple syrup]
    - [apple syrup, apple cider]

fig and amaro:
  idea: Jammy figs, with walnutty sherry and bitter herbs.
  cuisines: [italian]
  seasons: [autumn]
  occasions: [elegant]
  forms: [sherry and amaro sour, amaro sour, amaro cobbler, amaro silver sour, verjus cocktail]
  names: [September Wall, Second Crop, Stone Terrace, Wasp's Share, Old Garden, Puglia Road, Ostuni, Split Skin,
    Monastery Steps, Dusk in Lecce, Broad Leaf, Trullo]
  garnishes: [1 fig slice, 1 orange twist]
  jobs:
    base: [bourbon, cognac, aged rum, scotch, rye whiskey, applejack]
    dry wine: [oloroso sherry, amontillado sherry, madeira, tawny port]
    amaro: [Averna, Cynar, Cardamaro, Amaro Meletti, Ramazzotti]
    citrus: [lemon juice]
    syrup: [fig-bay syrup, fig-coffee syrup, fig syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes walnut bitters, 2 dashes chocolate bitters]
    seasoning: [1 pinch sea salt]
    juice: [verjus]

lunchbox:
  idea: Roasted nuts and dark berries, a childhood sandwich dried out with sherry.
  cuisines: [american]
  seasons: [autumn]
  occasions: [comfort, party]
  forms: [sherry daisy, accented silver sour, accented sour]
  names: [Crusts Off, Brown Bag, Recess, Permission Slip, School Bus, Cut Diagonally, Hall Pass, Lunch Money,
    Field Trip, After School, Snack Time, Gold Star]
  garnishes: [1 lemon twist, 3 grapes]
  jobs:
    base: [bourbon, aged rum, rye whiskey, cognac, Irish whiskey]
    dry wine: [amontillado sherry, oloroso sherry, madeira, tawny port]
    liqueur: [1/2 oz crème de cassis, 1/2 oz raspberry liqueur, 1/2 oz blackberry liqueur, 1/2 oz strawberry liqueur,
      1/2 oz Chambord]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [salted peanut syrup, cashew orgeat, toasted sesame syrup, orgeat]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash Angostura bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1 pinch sea salt, salted peanut syrup]

vineyard:
  idea: The grape three ways, as spirit, wine and fresh fruit, with a resinous herb.
  cuisines: [french, south american]
  seasons: [autumn]
  occasions: [elegant]
  forms: [sherry sour, vermouth sour, sherry silver sour, royale, verjus cocktail, verjus highball, smash]
  names: [Crush Week, Old Vines, Picker's Lunch, Terraced Hill, Barefoot Press, Arbor, First Frost Row,
    Bloom on the Skin, Vintage Year, Véraison, South Slope, Vintner's Daughter]
  garnishes: [3 grapes, 1 sprig rosemary]
  jobs:
    base: [pisco, cognac, armagnac, gin, singani]
    dry wine: [fino sherry, amontillado sherry, madeira]
    sweet wine: [Bonal, Byrrh, Dubonnet]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [rosemary-grape syrup, concord grape syrup, grape syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash black pepper bitters, 2 dashes Peychaud's bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne, cava]
    juice: [verjus]
    soda: [soda water]
    muddled: [6 green grapes]

cranberry and evergreen:
  idea: Tart red berries against evergreen and woodsmoke.
  cuisines: [american, nordic]
  seasons: [winter]
  occasions: [party]
  forms: [amaro sour, sherry and amaro sour, bitter collins, sherry and juice sour, bitter fruit highball,
    spirit spritz, bitter silver sour]
  names: [Bog Boots, Wreath, Red Mitten, Snow Fence, Cardinal in Snow, Sleigh Track, Mantelpiece, First Flurry,
    Woodpile, North Pond, Skating Party, Solstice Eve]
  garnishes: [1 sprig rosemary, 3 cranberries]
  jobs:
    base: [gin, rye whiskey, aquavit, mezcal, applejack, vodka]
    dry wine: [amontillado sherry, madeira]
    amaro: [Braulio, Amaro Nonino]
    aperitivo: [1/2 oz Campari, Cappelletti]
    juice: [apple cider, tangerine juice, cranberry juice]
    citrus: [lemon juice, lime juice]
    syrup: [rosemary-cranberry syrup, black cardamom-cranberry syrup, cranberry syrup]
    bitters: [2 dashes orange bitters]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
    sparkling: [cava, dry cider]
    foam: [1 egg white, 3/4 oz aquafaba]
  never:
    - [cranberry juice, cranberry syrup]

smoked raspberry:
  idea: Raspberries with a curl of smoke, which makes them taste darker and riper.
  cuisines: [british, chinese]
  seasons: [summer, winter]
  occasions: [elegant]
  forms: [sherry silver sour, sherry daisy, vermouth sour, accented silver sour]
  names: [Red Lacquer, Caravan Route, Lipstick Trace, Ash and Velvet, Cane Fire, Drawing Room, Struck Match,
    Red Curtain, Last Ember, Perthshire, Sealing Wax, Smoke Ring]
  garnishes: [1 raspberry, 1 lemon twist]
  jobs:
    base: [scotch, mezcal, Islay scotch, Japanese whisky]
    dry wine: [amontillado sherry, dry vermouth]
    sweet wine: [lapsang-infused sweet vermouth, Cocchi Rosa]
    liqueur: [1/4 oz crème de cacao, 1/4 oz Drambuie]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [raspberry-lapsang syrup, raspberry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Peychaud's bitters]
    seasoning: [1 pinch smoked salt]
  never:
    - [raspberry-lapsang syrup, lapsang-infused sweet vermouth, 1 pinch smoked salt]

blueberry and bergamot:
  idea: Blueberries need a perfume to wake them, and here it is tea, juniper or lavender.
  cuisines: [british, nordic]
  seasons: [summer]
  occasions: [breakfast, picnic]
  forms: [sherry daisy, accented collins, fizz, accented royale, vermouth daisy]
  names: [Blue Parlor, Indigo, Barrens, Tin Pail, Dusk Picking, Fountain Pen, Lake House, Blue Willow, Bear Country,
    Twilight Porch, Wedgwood, Down East]
  garnishes: [3 blueberries, 1 lemon twist]
  jobs:
    base: [gin, vodka, bourbon, aquavit, old tom gin]
    dry wine: [dry vermouth, fino sherry]
    sweet wine: [Cocchi Americano, Lillet Blanc]
    liqueur: [1/2 oz Italicus, 1/4 oz crème de violette, 1/4 oz yellow Chartreuse]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [earl grey-blueberry syrup, blueberry-juniper syrup, blueberry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash lavender bitters, 1 dash cardamom bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water, tonic water]
    sparkling: [prosecco]
  never:
    - [1/4 oz crème de violette, bourbon, aquavit, 1 dash lavender bitters]
    - [1/2 oz Italicus, earl grey-blueberry syrup]

peat and honey:
  idea: Smoke and dark honey, given a savory depth and a flash of orchard fruit.
  cuisines: [british, japanese]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [split sour, sherry daisy, sherry and amaro sour, sherry silver sour]
  names: [Beekeeper's Smoke, Bothy, Last Ferry, Moorland, Damp Wool, Harbor Fire, Crofter, West Coast Weather,
    Smoke and Skep, Shieling, Island Hive, Hill Bees]
  garnishes: [1 lemon twist, 1 piece candied ginger]
  jobs:
    base: [scotch, Japanese whisky, Irish whiskey, single malt scotch, genever]
    second: [1/2 oz Islay scotch, 1/2 oz mezcal]
    dry wine: [amontillado sherry, manzanilla sherry, madeira]
    amaro: [Amaro Nonino, Cynar]
    liqueur: [1/4 oz pear liqueur, 1/4 oz apricot liqueur, 1/4 oz banana liqueur,
      1/4 oz Drambuie, 1/4 oz yellow Chartreuse, 1/4 oz ginger liqueur]
    citrus: [lemon juice]
    syrup: [miso honey syrup, burnt honey syrup, lapsang honey syrup, wildflower honey syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash Angostura bitters]
    seasoning: [kombu saline solution]
  never:
    - [lapsang honey syrup, 1/2 oz Islay scotch, 1/2 oz mezcal]
    - [miso honey syrup, kombu saline solution]

squash and sage:
  idea: Roasted squash and sage, with the almond and sherry notes of a northern Italian autumn.
  cuisines: [american, italian]
  seasons: [autumn]
  occasions: [comfort]
  forms: [sherry sour, sherry daisy, sherry and amaro sour, sherry silver sour]
  names: [Mantua, Lantern Field, Harvest Table, Corduroy, Patchwork, All Hallows, Farm Gate, Barn Dance, Sunday Roast,
    Late October, Po Valley Fog, Harvest Porch]
  garnishes: [1 sage leaf, 1 pinch nutmeg]
  jobs:
    base: [bourbon, aged rum, reposado tequila, applejack, brown butter-washed bourbon]
    dry wine: [amontillado sherry, oloroso sherry, madeira]
    amaro: [Averna, Amaro Nonino]
    liqueur: [1/4 oz amaretto, 1/4 oz ginger liqueur, 1/4 oz allspice dram]
    citrus: [lemon juice, sour orange juice]
    syrup: [roasted squash-sage syrup, pumpkin syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes walnut bitters]
    seasoning: [1 pinch sea salt]

marmalade:
  idea: "Bitter orange, tea and toast: breakfast, with better timing."
  cuisines: [british, spanish]
  seasons: [winter]
  occasions: [breakfast]
  forms: [sherry daisy, daisy, accented silver sour, accented royale]
  names: [Late Checkout, Dundee Post, Breakfast in Bed, Crossword, Dressing Gown, Elevenses, Bear's Suitcase,
    Silver Teapot, Sunday Supplement, Morning Tray, Slow Start, Do Not Disturb]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    base: [scotch, gin, cognac, Irish whiskey, bourbon, earl grey-infused gin]
    dry wine: [amontillado sherry, fino sherry, madeira]
    liqueur: [1/2 oz mandarin liqueur, 1/2 oz dry curaçao, 1/2 oz Grand Marnier, 1/2 oz Cointreau]
    citrus: [lemon juice, sour orange juice]
    syrup: [rye bread syrup, toasted oat syrup, earl grey syrup, tea syrup, 1 tablespoon marmalade]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Angostura bitters]
    seasoning: [1 pinch sea salt]
    sparkling: [champagne]
  never:
    - [earl grey syrup, earl grey-infused gin]
    - [1 tablespoon marmalade, 1/2 oz mandarin liqueur, 1/2 oz Grand Marnier]

blood orange and fennel:
  idea: Blood orange, fennel and a little salt, like a Sicilian winter salad.
  cuisines: [italian]
  seasons: [winter]
  occasions: [aperitif]
  forms: [bitter juice sour, sherry and juice sour, juice collins, bellini, spirit spritz, bitter royale]
  names: [Etna Snow, Palermo Market, Lava Field, Catania, Red Dusk, Strait Crossing, Baroque Balcony, Volcano Road,
    Leopard's Garden, January South, Taormina, Ortigia]
  garnishes: [1 orange slice, 1 fennel frond]
  jobs:
    base: [gin, mezcal, blanco tequila, vodka, aquavit]
    dry wine: [fino sherry, manzanilla sherry]
    aperitivo: [1/2 oz Campari, Aperol]
    juice: [blood orange juice, tangerine juice, orange juice, pomegranate juice]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [toasted fennel syrup, lemon-bay oleo saccharum, fennel syrup, overnight lemon oleo saccharum]
    bitters: [1 dash black pepper bitters]
    seasoning: [3 drops olive oil, 1 pinch sea salt]
    soda: [soda water]
    sparkling: [prosecco]

grapefruit and pepper:
  idea: Grapefruit, peel and all, with a resinous spice and a salty, dry finish.
  cuisines: [mexican, american]
  seasons: [winter, summer]
  occasions: [aperitif, party]
  forms: [sherry gimlet, cordial highball, sherry spritz, accented gimlet, chilled sparkler, gimlet, bitter highball,
    garden spritz, cordial daisy, cordial spritz]
  names: [Pink Motel, Rio Grande Valley, Pool Closed, Desert Modern, Flamingo Road, Neon Vacancy, Dry Heat, Sunroof,
    Stucco, Top Down, Palm Shadow, Mirage Hour]
  garnishes: [1 grapefruit twist, 1 sprig rosemary]
  jobs:
    base: [mezcal, blanco tequila, gin, sotol, vodka, white rum]
    dry wine: [manzanilla sherry, fino sherry]
    aperitivo: [Aperol, 1/2 oz Suze, Campari]
    liqueur: [1/4 oz elderflower liqueur, 1/4 oz maraschino liqueur, 1/4 oz génépy, 1/4 oz grapefruit liqueur]
    cordial: [pink peppercorn-grapefruit cordial, rosemary-grapefruit cordial, salted grapefruit cordial,
      grapefruit cordial]
    citrus: [lime juice]
    bitters: [1 dash hop bitters, 2 dashes celery bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water, tonic water]
    sparkling: [cava]
  never:
    - [2 drops saline solution, salted grapefruit cordial]

watermelon and bitters:
  idea: Watermelon gets the backbone that it lacks from red bitters, herbs and salt.
  cuisines: [italian, mexican]
  seasons: [summer]
  occasions: [picnic, party]
  forms: [bitter juice sour, sherry and juice sour, frozen aperitivo, juice collins]
  names: [Fire Hydrant, Beach Umbrella, Pink Noise, Cannonball Splash, Block Party, Lido, Sticky Elbows,
    Boardwalk August, Deck Chair, Open Hydrant, Heat Wave Holiday, High Dive]
  garnishes: [1 basil leaf, 1 watermelon wedge]
  jobs:
    base: [blanco tequila, mezcal, gin, rhum agricole, serrano-infused blanco tequila, vodka]
    dry wine: [fino sherry, manzanilla sherry]
    aperitivo: [Campari, Aperol, Cappelletti]
    juice: [watermelon juice]
    citrus: [lime juice]
    syrup: [shiso syrup, thai basil syrup, sumac-rose syrup, basil syrup]
    seasoning: [1 pinch sea salt, chile saline solution]
    soda: [soda water]
  never:
    - [chile saline solution, serrano-infused blanco tequila]
