# Sours and long drinks from the world's bars.
yuzu and shiso:
  idea: Yuzu and shiso are bright and cooling, and sake rounds them without sweetness.
  cuisines: [japanese]
  seasons: [spring, summer]
  occasions: [elegant, aperitif]
  forms: [sherry gimlet, accented gimlet, cordial highball, cordial royale, stirred gimlet, gimlet]
  names: [Ginza Rain, Moss Garden, Noren, Wind Chime, Eighth Floor, Cedar Bath, Shoji, Kamo River, Folded Crane,
    Quiet Car, Stone Basin, Bamboo Rain]
  garnishes: [1 shiso leaf, 1 lemon twist]
  jobs:
    base: [gin, shochu, vodka, blanco tequila, Japanese whisky]
    dry wine: [junmai sake, shiso-infused dry vermouth, sencha-infused dry vermouth]
    liqueur: [1/4 oz pear liqueur, 1/4 oz lychee liqueur, 1/4 oz melon liqueur]
    cordial: [yuzu cordial, shiso-lime cordial, grapefruit cordial]
    citrus: [1/4 oz yuzu juice, meyer lemon juice]
    bitters: [1 dash celery bitters]
    seasoning: [kombu saline solution, 2 drops saline solution]
    soda: [soda water]
    sparkling: [champagne]
  never:
    - [shiso-lime cordial, shiso-infused dry vermouth]
    - [yuzu cordial, 1/4 oz yuzu juice]

plum rain:
  idea: Tart plums with a fragrant leaf or spice, and the almond note of their stones.
  cuisines: [japanese, chinese]
  seasons: [summer, autumn]
  occasions: [elegant]
  forms: [vermouth sour, sherry sour, sherry collins, sherry silver sour, verjus cocktail, verjus highball,
    fruit highball, orchard spritz, royale]
  names: [Rainy Season, Ink Wash, Wet Tiles, Oiled Umbrella, Moon Gate, Scholar's Rock, Purple Cloud, Silk Screen,
    June Downpour, Temple Steps, Brush Stroke, Lantern Alley]
  garnishes: [1 plum slice, 1 shiso leaf]
  jobs:
    base: [Japanese whisky, gin, cognac, mezcal, plum brandy]
    dry wine: [amontillado sherry, fino sherry, hojicha-infused amontillado sherry]
    sweet wine: [umeshu]
    citrus: [lemon juice, 1/2 oz yuzu juice]
    syrup: [plum-shiso syrup, five-spice plum syrup, plum syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash cherry bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    juice: [verjus]
    sparkling: [champagne, cava]
  never:
    - [umeshu, plum syrup, plum-shiso syrup, five-spice plum syrup]
    - [plum brandy, umeshu, plum syrup, plum-shiso syrup, five-spice plum syrup]

matcha and melon:
  idea: Green tea's gentle bitterness and toasted rice make sweet melon grown-up.
  cuisines: [japanese]
  seasons: [spring, summer]
  occasions: [party]
  forms: [sherry and juice sour, juice collins, juice sour, frozen sour, soju cooler]
  names: [Department Store, Gift Wrapped, Jade Arcade, Kissaten, Neon Moss, Bullet Train, Green Car, Hokkaido Summer,
    Vending Machine, City Pop, Shibuya Crossing, Koi Pond]
  garnishes: [1 slice melon, 1 shiso leaf]
  jobs:
    base: [gin, white rum, shochu, Japanese whisky, vodka, soju]
    dry wine: [junmai sake, fino sherry]
    juice: [honeydew juice]
    liqueur: [1/4 oz Midori, 1/4 oz coconut liqueur]
    citrus: [lime juice, 1/2 oz yuzu juice]
    syrup: [toasted rice syrup, matcha syrup, toasted coconut syrup]
    bitters: [1 dash cucumber bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
  never:
    - [1/4 oz coconut liqueur, toasted coconut syrup]

seoul pear:
  idea: Crisp pear with the ginger, honey and mild chile of a Korean kitchen.
  cuisines: [korean]
  seasons: [autumn, winter]
  occasions: [party]
  forms: [sherry and juice sour, juice sour, juice collins, sherry punch, soju cooler]
  names: [Hanok, Bukchon Steps, Han River Night, Second Round, Moon Jar, Chuseok, Tiled Roof, Last Subway, Warm Floor,
    Namsan Lights, Celadon, Street Tent]
  garnishes: [1 pear slice, 1 pinch gochugaru]
  jobs:
    base: [gin, Japanese whisky, soju, reposado tequila, vodka]
    dry wine: [junmai sake, fino sherry, barley tea-infused amontillado sherry]
    juice: [Asian pear juice, apple juice]
    citrus: [1/2 oz yuzu juice, lemon juice]
    syrup: [gochugaru honey syrup, jujube-ginger syrup, toasted sesame syrup, honey-ginger syrup]
    bitters: [1 dash cinnamon bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]

persimmon and cinnamon:
  idea: Honeyed persimmon, cinnamon and roasted grain, after Korea's winter punch.
  cuisines: [korean, japanese]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [sherry sour, sherry daisy, sherry silver sour, sherry and amaro sour, verjus cocktail]
  names: [Magpie's Share, Bare Branch, Under the Eaves, Frost Moon, Mountain Temple, Paper Window, Village Lanterns,
    Tiger's Tale, Drying String, Stone Wall Road, Autumn Letter, Slow Sun]
  garnishes: [1 persimmon slice, 1 cinnamon stick]
  jobs:
    base: [Japanese whisky, cognac, aged rum, bourbon]
    dry wine: [amontillado sherry, barley tea-infused amontillado sherry, palo cortado sherry]
    liqueur: [1/4 oz ginger liqueur, 1/4 oz apricot liqueur]
    amaro: [Amaro Nonino, Amaro Montenegro]
    citrus: [lemon juice, 1/2 oz yuzu juice]
    syrup: [persimmon-cinnamon syrup, jujube-ginger syrup, cinnamon syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash walnut bitters]
    seasoning: [1 pinch sea salt]
    juice: [verjus]
  never:
    - [1/4 oz ginger liqueur, jujube-ginger syrup]

lychee and jasmine:
  idea: Lychee with a flower or a prickle of spice, and enough citrus to keep it from cloying.
  cuisines: [chinese]
  seasons: [spring, summer]
  occasions: [elegant]
  forms: [sherry daisy, daisy, accented royale, accented silver sour, accented collins]
  names: [The Bund, Silk Slipper, Pearl River, Night Blossom, Jade Hairpin, Imperial Courier, French Concession, Qipao,
    Porcelain, Peak Tram, Star Ferry, Suzhou Garden]
  garnishes: [1 lychee, 1 grapefruit twist]
  jobs:
    base: [gin, pisco, vodka, blanco tequila, white rum]
    dry wine: [fino sherry, manzanilla sherry, junmai sake]
    liqueur: [1/2 oz lychee liqueur]
    citrus: [lime juice, lemon juice, 1/2 oz yuzu juice]
    syrup: [jasmine tea syrup, rose-raspberry syrup, sichuan peppercorn syrup, jasmine syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes grapefruit bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [champagne]

mandarin and sichuan pepper:
  idea: Sweet winter citrus with the floral tingle of Sichuan pepper.
  cuisines: [chinese]
  seasons: [winter]
  occasions: [party]
  forms: [bitter juice sour, sherry and juice sour, juice collins, bellini, soju cooler]
  names: [Firecracker Alley, Lion Dance, Chengdu Night, Lucky Eight, Static, New Year's Visit, Face Changer,
    Pins and Needles, Gold Ingot, Spring Couplet, Lantern Riddle, Paper Dragon]
  garnishes: [1 orange twist, 1 kumquat]
  jobs:
    base: [gin, blanco tequila, cognac, mezcal, white rum, soju]
    dry wine: [amontillado sherry, fino sherry]
    aperitivo: [Aperol, 1/4 oz Campari]
    juice: [tangerine juice, orange juice, grapefruit juice]
    citrus: [lime juice, lemon juice, calamansi juice]
    syrup: [sichuan peppercorn syrup, sichuan pepper-kumquat syrup]
    bitters: [1 dash cardamom bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [cava]

mango and curry leaf:
  idea: Ripe mango with toasted spice and salt, as a Mumbai fruit seller would serve it.
  cuisines: [indian]
  seasons: [summer]
  occasions: [party]
  forms: [sherry sour, sherry daisy, sherry collins, sherry and aperitivo sour, collins, fruit highball,
    bitter fruit highball, spirit spritz, accented punch, bitter tiki]
  names: [Marine Drive, First Monsoon, Alphonso's Return, Chowpatty, Konkan Coast, Crawford Market, Marigold Garland,
    Local Train, Malabar Hill, Summer Holidays, Matinee Idol, Bandra Evening]
  garnishes: [1 curry leaf, 1 lime wheel]
  jobs:
    base: [gin, white rum, blanco tequila, mezcal, Batavia arrack, vodka]
    dry wine: [fino sherry, manzanilla sherry]
    liqueur: [1/4 oz ginger liqueur, 1/4 oz coconut liqueur]
    aperitivo: [Aperol]
    citrus: [lime juice, calamansi juice]
    syrup: [mango-curry leaf syrup, mango syrup]
    bitters: [2 dashes cardamom bitters]
    seasoning: [1 pinch chaat masala, 1 pinch sea salt]
    soda: [soda water]
    sparkling: [cava]
    juice: [pineapple juice]

tamarind and jaggery:
  idea: Sour-sweet tamarind and raw sugar give a sour the depth of a dark spirit.
  cuisines: [indian, mexican]
  seasons: [autumn, summer]
  occasions: [comfort]
  forms: [sherry sour, amaro sour, split sour, buck, sherry and amaro sour]
  names: [Grand Trunk Road, Banyan, Spice Godown, Night Bazaar, Brass Tumbler, Old Cochin, Dust and Rain, Trade Route,
    Sleeper Class, Red Fort, Manila Galleon, Chandni Chowk]
  garnishes: [1 lime wheel, 1 piece candied ginger]
  jobs:
    base: [aged rum, mezcal, bourbon, reposado tequila, Batavia arrack, spiced rum]
    second: [1/2 oz Jamaican rum]
    dry wine: [amontillado sherry, oloroso sherry, madeira]
    amaro: [Averna, Cynar]
    liqueur: [1/4 oz banana liqueur, 1/4 oz dry curaçao]
    citrus: [lime juice, sour orange juice]
    syrup: [jaggery-tamarind syrup, chipotle-tamarind syrup, tamarind syrup]
    bitters: [1 dash cardamom bitters, 2 dashes mole bitters]
    seasoning: [1 pinch sea salt]
    soda: [ginger beer]

saffron and pistachio:
  idea: "Pistachio, saffron and blossom: a Persian sweet shop, cut with citrus."
  cuisines: [middle eastern, indian]
  seasons: [spring, winter]
  occasions: [elegant]
  forms: [sherry daisy, sherry silver sour, accented silver sour, sherry sour]
  names: [Isfahan, Nightingale, Walled Paradise, Nowruz, Turquoise Dome, Silk Carpet, Caravanserai, Thousandth Night,
    Shiraz Gate, Miniature, Mirror Hall, Garden Carpet]
  garnishes: [1 pinch chopped pistachios, 1 lemon twist]
  jobs:
    base: [pisco, gin, cognac, white rum]
    dry wine: [fino sherry, amontillado sherry]
    liqueur: [1/2 oz apricot liqueur, 1/4 oz Strega, 1/4 oz yellow Chartreuse, 1/4 oz Grand Marnier, 1/4 oz Cointreau]
    citrus: [lemon juice, lime juice]
    syrup: [pistachio orgeat, saffron-pistachio orgeat, pistachio syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash cardamom bitters]
    seasoning: [2 drops rose water, 2 drops orange flower water]

pomegranate and sumac:
  idea: Pomegranate sharpened with sumac or rose, and a dry, winy finish.
  cuisines: [middle eastern]
  seasons: [autumn, winter]
  occasions: [party]
  forms: [sherry sour, aperitivo sour, sherry collins, vermouth sour, royale, verjus cocktail, verjus highball,
    bitter fruit highball, spirit spritz, bitter royale, bitter silver sour]
  names: [Corniche, Beirut Balcony, Cedar Hills, Bosphorus, Longest Night, Souk at Dusk, Mosaic, Jewel Box, Backgammon,
    Red Courtyard, Byblos, Damascus Gate]
  garnishes: [1 sprig mint, 1 lemon twist]
  jobs:
    base: [gin, applejack, mezcal, cognac, pisco]
    dry wine: [fino sherry, amontillado sherry]
    sweet wine: [Byrrh, Cocchi Rosa]
    aperitivo: [1/4 oz Campari, Cappelletti]
    citrus: [lemon juice, lime juice]
    syrup: [sumac grenadine, cardamom-rose grenadine, grenadine]
    bitters: [1 dash black pepper bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [cava]
    juice: [verjus]
    foam: [1 egg white, 3/4 oz aquafaba]

preserved lemon:
  idea: Salty preserved lemon with green tea, mint and honey.
  cuisines: [north african]
  seasons: [summer, spring]
  occasions: [aperitif]
  forms: [sherry sour, smash, sherry collins, vermouth sour, fruit highball]
  names: [Riad, Blue Door, Tangier Ferry, Zellige, Rooftop Call, Essaouira, Medina Shade, Atlas Pass, Majorelle,
    Brass Tray, Desert Caravan, Third Glass]
  garnishes: [1 sprig mint, 1 lemon twist]
  jobs:
    muddled: [8 mint leaves]
    base: [gin, blanco tequila, vodka, pisco]
    dry wine: [manzanilla sherry, sencha-infused dry vermouth, fino sherry]
    sweet wine: [saffron-infused blanc vermouth, blanc vermouth]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [preserved lemon honey syrup, preserved lemon-mint syrup]
    bitters: [1 dash cardamom bitters]
    seasoning: [2 drops orange flower water]
    soda: [soda water]

aegean:
  idea: Piney mastiha with cucumber and wild herbs, like a hillside above the sea.
  cuisines: [greek]
  seasons: [summer]
  occasions: [aperitif, picnic]
  forms: [sherry daisy, daisy, accented collins, juice sour, smash]
  names: [Meltemi, Chios, White Chapel, Goat Path, Blue Shutter, Caique, Cyclades, Donkey Steps, Harbor Cat,
    Wine-Dark Sea, Windmill Hill, Island Ferry]
  garnishes: [1 sprig thyme, 1 cucumber ribbon]
  jobs:
    muddled: [3 slices cucumber]
    base: [gin, vodka, blanco tequila, olive oil-washed gin, white rum]
    dry wine: [fino sherry, dry vermouth, sauvignon blanc]
    liqueur: [1/2 oz mastiha, 1/4 oz limoncello]
    juice: [cucumber juice]
    citrus: [lemon juice, meyer lemon juice]
    syrup: [thyme honey syrup, lemon thyme syrup, lemon-bay oleo saccharum, thyme syrup]
    bitters: [2 dashes celery bitters]
    seasoning: [3 drops olive oil, 1 pinch sea salt]
    soda: [soda water]
  never:
    - [3 drops olive oil, olive oil-washed gin]
    - [1/4 oz limoncello, lemon-bay oleo saccharum]

lima:
  idea: "Peru's fruit stalls: passion fruit with yellow chile, or pineapple simmered with spice."
  cuisines: [south american]
  seasons: [summer, autumn]
  occasions: [party]
  forms: [sherry silver sour, silver sour, sherry sour, vermouth sour, sherry collins, fruit highball, orchard spritz,
    royale]
  names: [Barranco, Bridge of Sighs, Sea Mist, Humboldt Current, Nazca Line, Sacred Valley, Cajón, Balcony City,
    Condor Pass, Pacific Cliff, Marinera, Andes Mail]
  garnishes: [3 drops Angostura bitters, 1 lime wheel]
  jobs:
    base: [pisco, singani, cachaça, chamomile-infused pisco, white rum]
    dry wine: [fino sherry, amontillado sherry]
    sweet wine: [blanc vermouth, Cocchi Americano, Lillet Blanc]
    citrus: [lime juice]
    syrup: [passion fruit-aji amarillo syrup, spiced pineapple syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash Angostura bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [cava]

lemongrass and makrut:
  idea: Lemongrass, lime leaf and coconut, with the lift of a Thai soup and none of its weight.
  cuisines: [thai, southeast asian]
  seasons: [summer]
  occasions: [party]
  forms: [sherry daisy, smash, colada, sherry and juice sour, juice collins, accented punch, fruit highball]
  names: [Longtail Boat, Chao Phraya, Night Market, Floating Market, Golden Mount, Songkran, Soi Eleven, Andaman,
    Spirit House, Plastic Stool, River Taxi, Khlong]
  garnishes: [1 makrut lime leaf, 1 sprig Thai basil]
  jobs:
    muddled: [6 Thai basil leaves]
    base: [white rum, gin, rhum agricole, blanco tequila, vodka]
    dry wine: [fino sherry, junmai sake]
    liqueur: [1/4 oz coconut liqueur, 1/4 oz falernum]
    juice: [coconut water, pineapple juice]
    citrus: [lime juice, calamansi juice]
    syrup: [makrut-lemongrass syrup, galangal-lemongrass syrup, lemongrass syrup]
    cream: [coconut milk]
    seasoning: [chile saline solution, 1 dash chile bitters]
    soda: [soda water]

hibiscus:
  idea: Tart, wine-dark hibiscus with warm spice and a bitter edge.
  cuisines: [mexican, caribbean]
  seasons: [winter, summer]
  occasions: [party]
  forms: [sherry sour, amaro sour, sherry and aperitivo sour, bitter collins, split sour, sour, bitter silver sour,
    fruit spritz, fruit highball, bitter fruit highball, spirit spritz, bitter royale]
  names: [Bougainvillea, Red Dress, Papel Picado, Junkanoo, Casa Roja, Crimson Shawl, Zócalo, Hummingbird Hour,
    Magenta, Flower Seller, Coyoacán, Carnival Queen]
  garnishes: [1 orange twist, 1 lime wheel]
  jobs:
    base: [mezcal, reposado tequila, Jamaican rum, aged rum, white rum]
    second: [1/4 oz overproof Jamaican rum]
    dry wine: [amontillado sherry, manzanilla sherry]
    amaro: [Amaro Montenegro, Ramazzotti]
    aperitivo: [Aperol, 1/4 oz Campari]
    liqueur: [1/4 oz falernum, 1/4 oz dry curaçao]
    citrus: [lime juice, sour orange juice]
    syrup: [hibiscus-allspice syrup, chipotle-hibiscus syrup, hibiscus-ginger syrup, hibiscus syrup]
    bitters: [2 dashes mole bitters]
    seasoning: [1 pinch sea salt]
    soda: [soda water]
    foam: [1 egg white, 3/4 oz aquafaba]
    sparkling: [cava]
  never:
    - [1/4 oz overproof Jamaican rum, Jamaican rum]
