# One spirit at a full measure, with the pairing that flatters it.
vodka and green grape:
  idea: Vodka keeps green fruit and herbs clear, and dry sherry gives them a saline finish.
  seasons: [summer, spring]
  occasions: [elegant]
  forms: [sherry gimlet, stirred gimlet]
  names: [Green Harvest, Glasshouse Vine, First Pressing, Pale Trellis, Young Vine, Vine Shade, Early Vintage,
    Morning Arbor, Chalk Slope, Dew on Leaves, Clear Outlook, Spring Pruning]
  garnishes: [1 lemon twist]
  jobs:
    base: [vodka, pisco]
    dry wine: [fino sherry, manzanilla sherry]
    cordial: [tarragon-green grape cordial, sorrel-green apple cordial, gooseberry-elderflower cordial]
    citrus: [lemon juice]
    seasoning: [2 drops saline solution]

vodka and quinquina:
  idea: A silky martini in which a floral aperitif wine and pear brandy do the talking.
  seasons: [spring, winter]
  occasions: [elegant, aperitif]
  forms: [split martini]
  names: [White Gloves, Sleeper to Vienna, Frosted Pane, Silver Birch, Troika, Embassy Ball, Neva Embankment,
    Mirror Gallery, Diplomatic Pouch, Pas de Deux, Imperial Suite, Court Ball]
  garnishes: [1 lemon twist]
  jobs:
    base: [vodka]
    second: [pear brandy]
    dry wine: [manzanilla sherry, chamomile-infused fino sherry]
    sweet wine: [Lillet Blanc, Cocchi Americano]
    seasoning: [2 drops saline solution]

strawberry and basil:
  idea: Ripe strawberry and fresh basil, kept dry by a little sherry.
  seasons: [summer]
  occasions: [picnic, party]
  forms: [smash]
  names: [Kitchen Door, June Windowsill, Market Punnet, Red Gingham, Back Step, Garden Apron, Early June,
    Kitchen Window, Straw Mulch, Summer Errand, Cottage Path, Sunny Sill]
  garnishes: [1 basil leaf]
  jobs:
    muddled: [6 basil leaves]
    base: [vodka, old tom gin, cachaça]
    dry wine: [fino sherry, manzanilla sherry]
    citrus: [lemon juice]
    syrup: [black pepper-strawberry syrup, charred red pepper-strawberry syrup]
    seasoning: [2 drops saline solution]

old tom and tea:
  idea: Soft, malty gin with tea-scented vermouth and a little stone fruit.
  seasons: [autumn, winter]
  occasions: [elegant, nightcap]
  forms: [accented manhattan]
  names: [Tomcat's Tea, Reading Room, Clipper Race, Mincing Lane, Alley Cat, Counting House, Cheapside, Bow Bells,
    Fireside Cat, Hansom Cab, Lending Library, Calling Card]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    base: [old tom gin, genever]
    sweet wine: [earl grey-infused sweet vermouth, rooibos-infused sweet vermouth]
    liqueur: [maraschino liqueur, apricot liqueur, peach liqueur]
    bitters: [2 dashes orange bitters]

old tom and pear:
  idea: Round gin and orchard fruit, lengthened and dried with sherry.
  seasons: [autumn, spring]
  occasions: [aperitif, picnic]
  forms: [sherry collins, sherry sour]
  names: [Walled Garden, Espalier, Cat in the Pear Tree, Long Afternoon, Cat's Afternoon, Garden Wall, Head Gardener,
    Orchard Door, Old Tabby, Sunlit Brick, Rectory Lawn, Pruning Day]
  garnishes: [1 pear slice, 1 lemon twist]
  jobs:
    base: [old tom gin, genever, pear brandy]
    dry wine: [fino sherry, amontillado sherry]
    citrus: [lemon juice]
    syrup: [pear-bay syrup, pear-cardamom syrup]
    soda: [soda water]

genever and grain:
  idea: Malty genever is treated like a whiskey, with toasted grain and nutty sherry.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [sherry old fashioned]
  names: [Canal House, Malt Loft, Schiedam Mill, Brown Café, Dutch Master, Gable Stone, Jordaan, Windmill Keeper,
    Polder, Herengracht, Barge Horse, Guild Hall]
  garnishes: [1 lemon twist, 1 orange twist]
  jobs:
    base: [genever]
    dry wine: [amontillado sherry, oloroso sherry]
    syrup: [rye bread syrup, toasted barley syrup, burnt honey syrup]
    bitters: [2 dashes Angostura bitters]

navy and pineapple:
  idea: Strong gin stands up to pineapple and island spice.
  seasons: [summer]
  occasions: [party]
  forms: [liqueur punch]
  names: [Powder Monkey, Far Station, Tropic Whites, Signal Flag, Crossing the Line, Tropic Squadron, Landing Party,
    Bosun's Call, Foreign Station, Full Canvas, Southern Fleet, Ship's Parrot]
  garnishes: [1 mint sprig, 1 pineapple wedge]
  jobs:
    base: [navy strength gin, rhum agricole]
    liqueur: [falernum, Bénédictine]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [honey syrup, cinnamon syrup]
    bitters: [2 dashes Angostura bitters]

navy gimlet:
  idea: A strong spirit carries a green, aromatic cordial without fading.
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [sherry gimlet]
  names: [Ship's Surgeon, Eight Bells, Green Water, Crow's Nest, Fair Copy, Dog Watch, Sextant, Ship's Log, Taut Line,
    Binnacle, True Bearing, Midshipman]
  garnishes: [1 lime wheel]
  jobs:
    base: [navy strength gin, rhum agricole]
    dry wine: [manzanilla sherry, dry vermouth]
    cordial: [makrut lime cordial, celery-lime cordial, shiso-lime cordial]
    citrus: [lime juice]
    seasoning: [2 drops saline solution]

navy and berries:
  idea: Strong juniper cuts through berries, and vermouth and foam smooth the edges.
  seasons: [summer, spring]
  occasions: [elegant]
  forms: [vermouth silver sour]
  names: [Red Ensign, Admiral's Garden, Plymouth Hoe, Sailor's Delight, Pink Pennant, Fleet Review, Dress Uniform,
    Harbor Picnic, Devon Lane, Home Port, Captain's Wife, Dressed Overall]
  garnishes: [1 raspberry, 1 lemon twist]
  jobs:
    base: [navy strength gin, old tom gin]
    sweet wine: [Cocchi Americano, Lillet Blanc]
    citrus: [lemon juice]
    syrup: [rose-raspberry syrup, raspberry-lapsang syrup, strawberry-tarragon syrup]
    foam: [1 egg white]

sloe and apple:
  idea: Tart, almond-edged sloe gin leads, with an orchard brandy for backbone.
  seasons: [autumn, winter]
  occasions: [party, comfort]
  forms: [liqueur-led sour, liqueur-led fizz]
  names: [Blackthorn Winter, Hip Flask, Stile and Gate, Hedge Layer, Field Margin, Gun Dog, Autumn Covert,
    Hedge and Ditch, Walking Stick, Shooting Brake, Orchard Boundary, Rook's Wood]
  garnishes: [1 lemon twist, 1 apple slice]
  jobs:
    base: [calvados, apple brandy, pear brandy]
    liqueur: [sloe gin]
    citrus: [lemon juice]
    syrup: [thyme honey syrup, bay leaf syrup]
    soda: [soda water]
    seasoning: [2 drops saline solution]

sloe and bitter:
  idea: Sloe gin's plum and almond stand in for vermouth against a bitter aperitivo.
  seasons: [autumn, winter]
  occasions: [aperitif]
  forms: [liqueur negroni]
  names: [Sloe Burn, Thorn in the Side, Poacher's Pocket, Purple Dusk, Gamekeeper, Thorn Hedge, Night Covert,
    Badger's Hour, Keeper's Cottage, Moonlit Snare, Fox's Errand, Trespasser]
  garnishes: [1 orange twist, 1 grapefruit twist]
  jobs:
    base: [mezcal, navy strength gin, rye whiskey]
    dry wine: [fino sherry, amontillado sherry]
    aperitivo: [Campari]
    liqueur: [sloe gin]
    seasoning: [2 drops saline solution]

cane and cucumber:
  idea: Grassy cane spirit with cool cucumber and a fragrant leaf.
  seasons: [summer]
  occasions: [picnic]
  forms: [garden sour, garden collins]
  names: [Cane Break, Green Veranda, Morning Cut, Trade Wind Garden, Wet Season, Morning Rain, Field Shade,
    Island Garden, River Bath, Leaf Shelter, Windward Field, First Cutting]
  garnishes: [1 cucumber ribbon]
  jobs:
    muddled: [4 slices cucumber]
    base: [rhum agricole, cachaça]
    citrus: [lime juice]
    syrup: [thai basil syrup, shiso syrup, makrut-lemongrass syrup]
    soda: [soda water]
    seasoning: [2 drops saline solution]

agricole and coconut:
  idea: A clear, stirred drink of grassy cane and tropical vermouth.
  seasons: [summer]
  occasions: [elegant, aperitif]
  forms: [blanc martini]
  names: [Fort-de-France, White Linen Suit, Windward Side, Plantain Leaf, Anse Noire, Saint-Pierre, Mount Pelée,
    Madras Headscarf, Biguine, Creole Balcony, Marie-Galante, Leeward Cove]
  garnishes: [1 lime twist]
  jobs:
    base: [rhum agricole, cachaça]
    dry wine: [fino sherry, manzanilla sherry]
    sweet wine: [toasted coconut-infused blanc vermouth, pineapple-infused blanc vermouth]
    seasoning: [2 drops saline solution]

cachaca and cashew:
  idea: Cachaça with toasted nuts and ripe fruit, sharpened with lime.
  seasons: [summer]
  occasions: [party]
  forms: [liqueur sour]
  names: [Feira Livre, Paraty, Cashew Coast, Bossa Velha, Tram to Santa Teresa, Minas Road, Forró Night, Olinda,
    Ouro Preto, Jangada, Bahia Afternoon, Pelourinho]
  garnishes: [1 lime wheel, 1 mint sprig]
  jobs:
    base: [cachaça]
    liqueur: [banana liqueur, peach liqueur]
    citrus: [lime juice]
    syrup: [cashew orgeat, macadamia orgeat]
    bitters: [2 dashes Angostura bitters]

overproof and banana:
  idea: Funky, strong rum is tamed by banana, dry sherry and lime.
  seasons: [summer]
  occasions: [party]
  forms: [strong daisy]
  names: [Dunder and Lightning, Tally Man, Hot Tin Roof, Cockpit Country, Loading Dock, Night Cargo, Trelawny,
    River Raft, Mento Band, Heavy Weather, Wharf Song, Dockside Dawn]
  garnishes: [1 lime wheel]
  jobs:
    base: [overproof rum]
    dry wine: [amontillado sherry, oloroso sherry]
    liqueur: [banana liqueur]
    citrus: [lime juice]
    syrup: [cinnamon syrup, demerara syrup]
    seasoning: [2 drops saline solution]

overproof and grapefruit:
  idea: Strong rum with grapefruit and spice, made tall and bracing.
  seasons: [summer]
  occasions: [party]
  forms: [strong cooler]
  names: [Kingston Heat, Sound System, Zinc Fence, Blue Mountain Road, Dub Plate, Bass Bin, Selector, Street Dance,
    Half Way Tree, Version Side, Yard Party, Rewind]
  garnishes: [1 grapefruit twist, 1 mint sprig]
  jobs:
    base: [overproof rum, navy strength gin]
    liqueur: [falernum, ginger liqueur, maraschino liqueur]
    juice: [grapefruit juice]
    citrus: [lime juice]
    soda: [soda water, tonic water]
    seasoning: [2 drops saline solution]

dark rum and artichoke:
  idea: Molasses and a bittersweet amaro, stirred with dry, nutty sherry.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [sherry and amaro cocktail]
  names: [Tar and Twine, Low Tide Lantern, Bonded Warehouse, Black Sail, Cooper's Mark, Ship's Chandler, Oakum,
    Night Wharf, Ropewalk, Customs House, Pitch and Plank, Lower Deck]
  garnishes: [1 orange twist]
  jobs:
    base: [dark rum, demerara rum]
    dry wine: [oloroso sherry, toasted coconut-infused amontillado sherry]
    amaro: [Cynar, Averna]
    bitters: [2 dashes chocolate bitters]
    seasoning: [2 drops saline solution]

demerara and madeira:
  idea: Rich rum with a raisiny wine and a little cacao or banana.
  seasons: [autumn, winter]
  occasions: [nightcap, elegant]
  forms: [accented manhattan]
  names: [Round Trip, Ship's Ballast, Georgetown Ledger, Funchal Harbor, Wooden Still, Long Passage, Stabroek,
    Atlantic Crossing, Bill of Lading, Merchant's Desk, Essequibo, Sea Chest]
  garnishes: [1 orange twist]
  jobs:
    base: [demerara rum, dark rum]
    sweet wine: [madeira, tawny port]
    liqueur: [crème de cacao, banana liqueur]
    bitters: [2 dashes Angostura bitters]

irish meadow:
  idea: Gentle whiskey with chamomile and a honeyed, fruity accent.
  seasons: [spring, autumn]
  occasions: [elegant]
  forms: [accented manhattan]
  names: [Burren in May, Hay Barn, Long Acre, Boreen, Clare Morning, Drystone Wall, Corncrake, Meadow Gate,
    Connemara Light, Fair Day, Slow Air, Summer Pasture]
  garnishes: [1 lemon twist]
  jobs:
    base: [Irish whiskey, scotch]
    sweet wine: [chamomile-infused blanc vermouth, oolong-infused blanc vermouth]
    liqueur: [Bénédictine, peach liqueur, Drambuie]
    bitters: [2 dashes orange bitters]

irish apple:
  idea: Light whiskey with fresh apple, honey and a savory herb.
  seasons: [autumn]
  occasions: [comfort, picnic]
  forms: [juice sour, juice collins]
  names: [Armagh Orchard, Scrumping, Half Door, Windfall Lane, Bramley Road, Orchard County, Thatched Gable,
    Tipperary Road, Harvest Reel, Over the Wall, Market Town, Blossom Sunday]
  garnishes: [1 apple slice]
  jobs:
    base: [Irish whiskey, calvados, scotch]
    juice: [apple juice]
    citrus: [lemon juice]
    syrup: [sage honey syrup, thyme honey syrup, ginger syrup]
    soda: [soda water]
    seasoning: [2 drops saline solution]

islay pineapple:
  idea: Peat smoke makes pineapple taste grilled, and lime keeps it bright.
  seasons: [summer, autumn]
  occasions: [party]
  forms: [smoky sour]
  names: [Gulf Stream, Palm Trees of Islay, Kiln Door, Beach Fire, Port Ellen Luau, Far-Flung, Driftwood Smoke,
    Castaway Piper, Machir Bay, Tropic of Argyll, Shore Fire, Southbound Puffer]
  garnishes: [1 pineapple wedge]
  jobs:
    base: [Islay scotch, mezcal]
    dry wine: [amontillado sherry, fino sherry]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [toasted coconut syrup, black pepper honey syrup, salted banana syrup]

islay and raisin:
  idea: Smoke is wrapped in dark, raisiny sherry, as if it came from the cask.
  seasons: [winter]
  occasions: [nightcap]
  forms: [sweet sherry old fashioned]
  names: [Sherry Butt, Peat Stack, Ferry Cancelled, Dunnage, Embers at Midnight, Warehouse One, Winter Crossing,
    Storm Watch, Stillman, Dark Cask, Long Night In, Kiln Floor]
  garnishes: [1 orange twist]
  jobs:
    base: [Islay scotch, scotch, mezcal]
    dry wine: [oloroso sherry, amontillado sherry]
    sweet wine: [Pedro Ximénez sherry]
    bitters: [2 dashes chocolate bitters, 2 dashes walnut bitters]

rye and walnut:
  idea: Spicy rye with bitter vermouth and a dark, toasty accent.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [accented manhattan]
  names: [Brownstone, Last Ferry Home, Walnut Desk, Elevated Line, City Desk, Fire Escape, Bowery Rain, Rolltop,
    Night Court, Borough Hall, Final Edition, Stoop Light]
  garnishes: [1 orange twist, 1 brandied cherry]
  jobs:
    base: [rye whiskey]
    sweet wine: [Punt e Mes, Dubonnet]
    liqueur: [coffee liqueur, crème de cacao, banana liqueur]
    bitters: [2 dashes walnut bitters]

rye and pear:
  idea: Rye's pepper meets pear brandy, honeyed herbs and a light aperitif wine.
  seasons: [autumn]
  occasions: [elegant, nightcap]
  forms: [split manhattan]
  names: [Seckel, Hudson Line, Grafting Knife, Stone Barn, October Ledger, Catskill Morning, Farm Almanac,
    River Landing, Dutch Barn, Upstate, Rhinebeck, Fieldstone]
  garnishes: [1 lemon twist]
  jobs:
    base: [rye whiskey, Irish whiskey]
    second: [pear brandy, calvados]
    sweet wine: [Cocchi Americano, Lillet Blanc]
    liqueur: [Bénédictine, ginger liqueur]
    bitters: [2 dashes Angostura bitters]

apple brandy and amaro:
  idea: Apple brandy with a gentle, orange-scented amaro and nutty sherry.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [sherry and amaro cocktail]
  names: [Cider House Lights, Late Pippin, Pressing Day, Harvest Lantern, Root Stock, Barrel Room, Late Autumn,
    Orchard Smoke, Leaf Fall, Farmhouse Stair, November Light, Old Orchard]
  garnishes: [1 orange twist, 1 apple slice]
  jobs:
    base: [apple brandy, calvados, brandy]
    dry wine: [amontillado sherry, toasted pecan-infused amontillado sherry]
    amaro: [Amaro Nonino, Amaro Montenegro]
    bitters: [2 dashes Angostura bitters]

pear and bubbles:
  idea: Pear brandy's perfume is lifted by sparkling wine and scented honey.
  seasons: [autumn, winter]
  occasions: [elegant, party]
  forms: [royale]
  names: [Pear in the Bottle, Williams and Mary, Alsace Morning, Gold Leaf, Partridge, Colmar, Stork's Nest,
    Blossom Time, Orchard Wedding, Vosges Morning, Strasbourg Bells, First Blossom]
  garnishes: [1 lemon twist, 1 pear slice]
  jobs:
    base: [pear brandy, calvados]
    dry wine: [fino sherry]
    citrus: [lemon juice]
    syrup: [chamomile honey syrup, saffron honey syrup, thyme honey syrup]
    sparkling: [champagne, cava]

brandy and fig:
  idea: Brandy with dried fruit and a nutty wine, brightened with lemon.
  seasons: [autumn, winter]
  occasions: [elegant]
  forms: [sherry sour]
  names: [Drying Loft, Jerez Siesta, Almond and Fig, Courtyard Shade, Old Solera, Andalusian Noon, Drying Mat,
    Shaded Cloister, Old Muleteer, Late September, Cortijo, Ronda Road]
  garnishes: [1 orange twist]
  jobs:
    base: [brandy, cognac]
    dry wine: [amontillado sherry, oloroso sherry]
    citrus: [lemon juice]
    syrup: [fig-bay syrup, apricot-saffron syrup]
    bitters: [2 dashes Angostura bitters]

aquavit and red berries:
  idea: Caraway gives tart red fruit the savor of rye bread and jam.
  seasons: [summer, winter]
  occasions: [party, aperitif]
  forms: [sherry gimlet, cordial highball]
  names: [Red Cottage, Midsummer Pole, Berry Pail, White Night Ferry, Dalarna, Summer Porch, Forest Clearing,
    Midnight Sail, Lakeside Fiddle, Right to Roam, Flower Crown, Småland]
  garnishes: [1 lemon twist]
  jobs:
    base: [aquavit]
    dry wine: [fino sherry, dry vermouth]
    cordial: [lingonberry cordial, salted rhubarb cordial, hibiscus-raspberry cordial]
    citrus: [lemon juice]
    soda: [soda water]

aquavit and pear:
  idea: A dry, savory martini of caraway and pear.
  seasons: [autumn, winter]
  occasions: [elegant, aperitif]
  forms: [split martini]
  names: [Across the Line, Hardanger, North Light, Ice Road, Pale Fjord, Coastal Express, Bergen Rain, Stave Church,
    Fjord Mirror, Lofoten, Northbound, Quiet Sound]
  garnishes: [1 lemon twist]
  jobs:
    base: [aquavit, genever]
    second: [pear brandy, calvados]
    dry wine: [manzanilla sherry, dry vermouth]
    sweet wine: [Cocchi Americano, blanc vermouth]
    bitters: [1 dash celery bitters]

absinthe and cucumber:
  idea: Absinthe is opened up by cool cucumber, citrus and a soft aperitif wine.
  seasons: [summer]
  occasions: [aperitif]
  forms: [absinthe cooler]
  names: [Green Hour, Louche Behavior, Café Terrace, Fairy Ring, Poet's Table, Boulevard Shade, Five O'Clock Muse,
    Water Garden, Jura Spring, Slow Fountain, Lily Pond, Idle Poet]
  garnishes: [1 cucumber ribbon, 1 mint sprig]
  jobs:
    muddled: [4 slices cucumber]
    base: [absinthe]
    sweet wine: [Lillet Blanc, blanc vermouth]
    citrus: [lime juice]
    syrup: [lemon verbena syrup, pistachio orgeat, simple syrup]
    soda: [soda water]

absinthe and coconut:
  idea: Anise turns cool and creamy beside pineapple and coconut.
  seasons: [summer]
  occasions: [party]
  forms: [absinthe colada]
  names: [Fairy on Holiday, Gauguin's Hammock, Green Lagoon, Papeete, Milk of the Palm, Marquesas, Painter's Exile,
    Moorea, South Seas Studio, Pareo, Tropic Reverie, Lagoon Muse]
  garnishes: [1 mint sprig]
  jobs:
    base: [absinthe]
    dry wine: [fino sherry, manzanilla sherry]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [cream of coconut]
    seasoning: [2 drops saline solution]

mezcal and watermelon:
  idea: Watermelon, lime and salt make an earthy spirit juicy.
  seasons: [summer]
  occasions: [picnic, party]
  forms: [bitter tiki]
  names: [Roadside Shade, Pink Smoke, Noon in Matatlán, Seed Spitter, Highway Stand, Market Awning, Desert Picnic,
    Dusty Road, Tlacolula Sunday, Midday Bus, Valley Heat, Burro's Rest]
  garnishes: [1 watermelon wedge]
  jobs:
    base: [mezcal, blanco tequila, cachaça]
    aperitivo: [Aperol, Campari]
    juice: [watermelon juice]
    citrus: [lime juice]
    syrup: [agave syrup, thai basil syrup]
    seasoning: [1 pinch sea salt]

mezcal and blackberry:
  idea: Smoke and dark berries, with a bittersweet edge.
  seasons: [summer, autumn]
  occasions: [party]
  forms: [amaro sour]
  names: [Burnt Hedge, Ink and Ash, Sierra Dusk, Thorn and Ember, Night Thicket, Smoke Signal Hill, Sierra Madre Night,
    Coyote Hour, Charred Briar, Mountain Ember, Raven's Share, After the Burn]
  garnishes: [1 blackberry]
  jobs:
    base: [mezcal]
    amaro: [Amaro Montenegro, Averna, Amaro Nonino]
    citrus: [lime juice]
    syrup: [blackberry-sage syrup, blackberry-bay syrup]
    seasoning: [2 drops saline solution]

pisco and peach:
  idea: Floral pisco with ripe peach and tea, under a soft foam.
  seasons: [summer, spring]
  occasions: [elegant]
  forms: [accented silver sour]
  names: [Elqui Valley, Barranco Balcony, Coastal Fog, Peach Adobe, Lima Teatime, Andean Spring, Desert Bloom,
    Ica Afternoon, Valley of Stars, Arequipa, Paso Horse, Garúa]
  garnishes: [1 lemon twist]
  jobs:
    base: [pisco, vodka]
    liqueur: [peach liqueur]
    citrus: [lemon juice]
    syrup: [jasmine tea syrup, oolong honey syrup]
    foam: [1 egg white]
    bitters: [1 dash Peychaud's bitters]
