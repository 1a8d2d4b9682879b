# The bottles that every bar has, each with a pairing that flatters it.
scented sour:
  idea: A plain, bright sour, with all its perfume coming from a steeped vermouth.
  cuisines: [french, japanese]
  seasons: [spring, summer]
  occasions: [elegant]
  forms: [vermouth sour, vermouth daisy, vermouth collins, vermouth silver sour]
  names: [Sleight of Hand, Trace Element, Watermark, Sillage, Faint Praise, Pressed Flower, Fine Print,
    Whisper Gallery, Invisible Ink, Passing Note, Thin Veil, Aside]
  garnishes: [1 lemon twist, 1 grapefruit twist]
  jobs:
    base: [gin, pisco, white rum, blanco tequila, vodka, cachaça]
    sweet wine: [jasmine-infused blanc vermouth, lemongrass-infused blanc vermouth, bay leaf-infused blanc vermouth,
      toasted rice-infused blanc vermouth, Cocchi Americano]
    liqueur: [1/4 oz pear liqueur, 1/4 oz apricot liqueur, 1/4 oz crème de pêche, 1/4 oz apple liqueur,
      1/4 oz limoncello]
    citrus: [lemon juice, meyer lemon juice, lime juice]
    syrup: [cane syrup, agave syrup, honey syrup, lemon verbena syrup, simple syrup]
    bitters: [1 dash celery bitters, 1 dash cardamom bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    foam: [1 egg white, 3/4 oz aquafaba]

toasted sour:
  idea: A dark sour, with a roasted note steeped into its sherry.
  cuisines: [american, caribbean]
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [sherry daisy, daisy, sherry and amaro sour]
  names: [Felt Hat, Second Roast, Burnished, Saddle Leather, Toast of the Town, Gaslight, Copper Still, Sepia,
    Old Photograph, Low Lamp, Tarnished Brass, Well Done]
  garnishes: [1 orange twist, 1 pinch nutmeg]
  jobs:
    base: [bourbon, aged rum, rye whiskey, cognac, reposado tequila, dark rum, Tennessee whiskey, brandy]
    dry wine: [toasted coconut-infused amontillado sherry, toasted pecan-infused amontillado sherry,
      hojicha-infused amontillado sherry, oloroso sherry, madeira]
    liqueur: [1/2 oz banana liqueur, 1/2 oz apricot liqueur, 1/2 oz Cherry Heering, 1/2 oz Southern Comfort,
      1/2 oz Cointreau, 1/4 oz Swedish punsch, 1/2 oz honey liqueur]
    amaro: [Amer Picon, Amaro Nardini, Averna]
    citrus: [lemon juice, sour orange juice]
    syrup: [demerara syrup, agave syrup, honey, maple syrup]
    seasoning: [1 pinch sea salt]

blossom:
  idea: A little blossom, held down to earth by tea, berries and dry wine.
  cuisines: [french]
  seasons: [spring]
  occasions: [elegant]
  forms: [sherry daisy, accented royale, accented silver sour, accented collins]
  names: [L'Heure Bleue, Toulouse, Powder Room, Lilac Time, Opera Gloves, Nosegay, Parma Dusk, Mauve Decade,
    Love Token, Corsage, Vanity Table, Flower Girl]
  garnishes: [1 lemon twist, 1 edible flower]
  jobs:
    base: [gin, pisco, vodka, blanco tequila]
    dry wine: [fino sherry, jasmine-infused dry vermouth, junmai sake]
    liqueur: [1/4 oz crème de violette, 1/4 oz hibiscus liqueur, 1/4 oz elderflower liqueur]
    citrus: [lemon juice, 1/2 oz yuzu juice]
    syrup: [earl grey syrup, blackberry-bay syrup, pear-cardamom syrup, raspberry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash grapefruit bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
    sparkling: [champagne]
  never:
    - [earl grey syrup, jasmine-infused dry vermouth]
    - [1/4 oz crème de violette, jasmine-infused dry vermouth]
    - [1/4 oz crème de violette, earl grey syrup]

orange and vanilla:
  idea: Orange and vanilla, the ice cream truck's pairing, sharpened for grown-ups.
  cuisines: [american, italian]
  seasons: [summer, winter]
  occasions: [party, dessert]
  forms: [sherry and juice sour, juice daisy]
  names: [Ice Cream Truck, Summer of Seventy, Wooden Stick, Fountain Seat, Roller Rink, Shag Carpet, Polaroid,
    School's Out, Pier End, Golden State, Paper Route, Boardwalk Bells]
  garnishes: [1 orange twist, 1 pinch nutmeg]
  jobs:
    base: [aged rum, reposado tequila, pisco, bourbon, vodka, vanilla vodka]
    dry wine: [amontillado sherry, fino sherry]
    juice: [orange juice, tangerine juice, blood orange juice]
    liqueur: [1/4 oz Galliano, 1/4 oz Licor 43, 1/4 oz Tuaca]
    citrus: [lime juice]
    syrup: [vanilla-passion fruit syrup, passion fruit syrup, toasted coconut syrup]
    seasoning: [1 pinch sea salt]
  never:
    - [vanilla vodka, vanilla-passion fruit syrup]

blue water:
  idea: Bitter orange with coconut, pandan or nuts, drier than its color suggests.
  cuisines: [pacific]
  seasons: [summer]
  occasions: [party]
  forms: [swizzle, juice daisy, accented punch]
  names: [Deep End, Postcard Blue, Bora Bora Mail, Swim-Up, Reef Light, Technicolor, Glass Bottom, Hockney Pool,
    Overwater, Lapis, Tide Chart, Jet Age]
  garnishes: [1 pineapple leaf, 1 lime wheel]
  jobs:
    base: [white rum, rhum agricole, blanco tequila, gin, vodka]
    dry wine: [manzanilla sherry, fino sherry]
    liqueur: [1/2 oz blue curaçao]
    juice: [pineapple juice]
    citrus: [lime juice, calamansi juice]
    syrup: [toasted coconut syrup, pandan syrup, coconut syrup, macadamia orgeat]
    bitters: [1 dash grapefruit bitters]
    seasoning: [2 drops saline solution, 1 dash absinthe]

dark colada:
  idea: Coconut and pineapple, given a bitter, roasted backbone.
  cuisines: [caribbean, italian]
  seasons: [summer]
  occasions: [party]
  forms: [bitter colada]
  names: [Eclipse Beach, Storm Season, Black Flag, Shipwreck Supper, Caught in the Rain, Low Pressure, Night Swim,
    Driftwood Fire, Dark Side of the Island, Squall Line, Pirate Radio, Off Season]
  garnishes: [1 pinch nutmeg, 1 pineapple wedge]
  jobs:
    base: [Jamaican rum, mezcal, dark rum, navy rum, spiced rum, scotch]
    dry wine: [oloroso sherry, hojicha-infused amontillado sherry, amontillado sherry]
    amaro: [Cynar, 1/4 oz Fernet-Branca, 1/2 oz Jägermeister, Averna]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [cream of coconut]
    bitters: [2 dashes coffee bitters, 2 dashes mole bitters]

summer cup:
  idea: A garden party's fruit cup, with the fruit and herbs worked into the drink.
  cuisines: [british]
  seasons: [summer]
  occasions: [picnic, party]
  forms: [summer cup]
  names: [Henley, Boater, Rain Stopped Play, Bunting, Deckchair Critic, Royal Enclosure, Tombola, Maypole, Pavilion End,
    Tea Tent, Long Vacation, Village Cricket]
  garnishes: [1 cucumber ribbon, 1 sprig mint]
  jobs:
    base: [gin, blanco tequila, aquavit, calvados]
    liqueur: [Pimm's No. 1, sloe gin]
    dry wine: [cucumber-infused fino sherry, fino sherry]
    cordial: [tomato-strawberry shrub, salted rhubarb cordial, chamomile-strawberry cordial, strawberry shrub]
    bitters: [1 dash celery bitters]
    soda: [soda water, tonic water, ginger ale, sparkling lemonade]
  never:
    - [cucumber-infused fino sherry, tomato-strawberry shrub]

cantina highball:
  idea: Grapefruit soda with something green or bitter behind it, and plenty of salt.
  cuisines: [mexican]
  seasons: [summer]
  occasions: [party, picnic]
  forms: [bitter buck]
  names: [Swinging Doors, Jalisco Bus, Clay Jug, Border Radio, Dusty Boots, Guadalajara Noon, Jukebox Ranchera,
    Lotería, Shade Side, Cantinero, Long Straw, Sunday Rodeo]
  garnishes: [1 grapefruit twist, 1 pinch sea salt]
  jobs:
    base: [blanco tequila, mezcal, sotol, gin, reposado tequila]
    aperitivo: [1/2 oz Campari, 1/2 oz Suze, Aperol]
    citrus: [lime juice]
    syrup: [charred poblano syrup, chipotle-hibiscus syrup, toasted coriander syrup, grenadine, agave syrup]
    seasoning: [2 drops saline solution]
    soda: [grapefruit soda]

red wine and spice:
  idea: Red wine lends its tannin to dark fruit and warm spice.
  cuisines: [spanish, french]
  seasons: [autumn, winter]
  occasions: [party]
  forms: [sherry sour, sherry daisy]
  names: [Claret Jug, Old Cask, Rioja Road, Wineskin, Cardinal's Hat, Tannin and Twine, Harvest Ball, Bishop's Move,
    Tavern Floor, Autumn Lees, Velvet Cloak, Tapestry Room]
  garnishes: [1 orange twist, 1 pinch nutmeg]
  jobs:
    base: [rye whiskey, cognac, bourbon, aged rum, mezcal]
    dry wine: [dry red wine, pinot noir, ruby port]
    liqueur: [1/4 oz Cherry Heering, 1/4 oz crème de cassis, 1/4 oz Grand Marnier, 1/4 oz allspice dram]
    citrus: [lemon juice, sour orange juice]
    syrup: [fig-bay syrup, five-spice plum syrup, black cardamom syrup, cinnamon syrup, blackberry-bay syrup]
    bitters: [2 dashes chocolate bitters]
    seasoning: [1 pinch sea salt]
  never:
    - [1/4 oz allspice dram, five-spice plum syrup, cinnamon syrup]

quinquina:
  idea: A bittersweet French aperitif wine, with one dark fruit or nut to draw it out.
  cuisines: [french]
  seasons: [autumn, winter]
  occasions: [aperitif, nightcap]
  forms: [accented manhattan, sherry manhattan, split manhattan, reverse martini]
  names: [Ghost Sign, Métro Poster, Left Bank, Bistro Mirror, Gare de Lyon, Bookseller's Stall, Night Porter,
    Pigalle Rain, Accordion, Wallace Fountain, Last Métro, Boulevard Evening]
  garnishes: [1 orange twist, 1 lemon twist]
  jobs:
    base: [cognac, rye whiskey, calvados, genever, aged rhum agricole, old tom gin]
    second: [1/2 oz plum brandy, 1/2 oz kirsch, 1/2 oz pear brandy]
    dry wine: [amontillado sherry, barley tea-infused amontillado sherry, palo cortado sherry]
    sweet wine: [Bonal, Byrrh, Dubonnet]
    liqueur: [1/4 oz nocino, 1/4 oz crème de cacao, 1/4 oz chestnut liqueur, 1/4 oz sloe gin]
    bitters: [1 dash black pepper bitters, 2 dashes Peychaud's bitters]
    seasoning: [2 drops saline solution]

salted caramel:
  idea: Butterscotch and honey liqueurs turn serious beside bone-dry sherry and salt.
  cuisines: [french, american]
  seasons: [autumn, winter]
  occasions: [dessert, nightcap]
  forms: [liqueur old fashioned, amaro manhattan, nightcap]
  names: [Brittany, Toffee Hammer, Grandmother's Purse, Gold Wrapper, Hard Crack, Sweet Nothing, Penny Jar, Burnt Edge,
    Saint-Malo, Last Bite, Just Deserts, Quiberon]
  garnishes: [1 orange twist, 1 apple slice]
  jobs:
    base: [calvados, rye whiskey, scotch, aged rum, Irish whiskey]
    dry wine: [oloroso sherry, toasted pecan-infused amontillado sherry, hojicha-infused amontillado sherry]
    amaro: [Cynar, Amaro Sfumato]
    liqueur: [1/4 oz butterscotch liqueur, 1/2 oz honey liqueur, 1/2 oz Drambuie, 1/2 oz hazelnut liqueur,
      1/4 oz Pedro Ximénez sherry]
    bitters: [2 dashes coffee bitters, 2 dashes barrel-aged bitters]
    seasoning: [2 drops saline solution]
  never:
    - [1/2 oz hazelnut liqueur, toasted pecan-infused amontillado sherry]

bramble:
  idea: Dark berry liqueur bled through a sharp sour, with a leaf or tea to dry it.
  cuisines: [british]
  seasons: [autumn, summer]
  occasions: [party]
  forms: [accented smash, accented silver sour, accented royale, vermouth daisy, accented collins]
  names: [Stained Thumb, Country Lane, Stile, Punnet, Isle of Wight, Thicket, Jam Pan, Kissing Gate, Bridleway,
    Hedge Sparrow, Snagged Sleeve, September Lane]
  garnishes: [1 blackberry, 1 lemon twist]
  jobs:
    muddled: [4 blackberries, 5 raspberries, 10 blueberries, 3 sage leaves]
    base: [gin, old tom gin, genever, bourbon, reposado tequila, cognac, vodka]
    sweet wine: [Byrrh, Dubonnet, Bonal, ruby port]
    liqueur: [1/2 oz crème de cassis, 1/2 oz blackberry liqueur, 1/2 oz Chambord, 1/2 oz sloe gin,
      1/2 oz raspberry liqueur]
    citrus: [lemon juice]
    syrup: [bay leaf syrup, earl grey syrup, lemon thyme syrup, lemon verbena syrup, ginger syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash black pepper bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne]
    soda: [soda water]

bee garden:
  idea: Honey and lemon, with one herb or flower that the bees might have visited.
  cuisines: [french, american]
  seasons: [spring, summer]
  occasions: [elegant, picnic]
  forms: [vermouth sour, vermouth silver sour, aperitivo sour, bitter royale, vermouth collins, bitter smash,
    fruit royale]
  names: [Waggle Dance, Clover Field, Queen's Ransom, Apiary, Worker's Holiday, Pollen Count, Hive Mind, Provence Post,
    Nectar Route, Drone's Day Off, Swarm Season, Hum of Summer]
  garnishes: [1 lemon twist, 1 sprig thyme]
  jobs:
    base: [gin, old tom gin, reposado tequila, Irish whiskey, bourbon, gold rum, genever]
    sweet wine: [Cocchi Americano, Lillet Blanc, Pineau des Charentes, oolong-infused blanc vermouth]
    aperitivo: [1/4 oz Suze, 1/4 oz Salers]
    citrus: [lemon juice]
    syrup: [chamomile honey syrup, thyme honey syrup, lavender honey syrup, black pepper honey syrup, honey,
      rich honey syrup, lavender syrup, 1 tablespoon marmalade, saffron honey syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [1 dash orange bitters, 1 dash lemon bitters]
    seasoning: [2 drops saline solution]
    sparkling: [champagne, cava]
    soda: [soda water]
    muddled: [6 green grapes, 3 slices pear, 2 strawberries, 3 slices peach]
  never:
    - [1 tablespoon marmalade, 6 green grapes, 2 strawberries, 3 slices pear, 3 slices peach]

jack rose:
  idea: Real pomegranate and apple, tart and tannic, with a little warm spice.
  cuisines: [american]
  seasons: [autumn, winter]
  occasions: [elegant]
  forms: [vermouth silver sour, amaro sour, amaro royale, bitter silver sour, vermouth sour, amaro smash, sherry sour]
  names: [Ward Nine, Pink Carnation, Hotel Crillon, Six Seeds, Jersey Lightning, Garnet, Election Night, Persephone,
    Hoboken Ferry, Ballot Box, Gaslit Avenue, Underworld Queen]
  garnishes: [1 lemon twist, 1 apple slice]
  jobs:
    base: [applejack, calvados, rye whiskey, apple brandy, gin, brandy]
    sweet wine: [chai-infused sweet vermouth, Dubonnet, Byrrh, tawny port]
    amaro: [Amaro Nonino, Amaro Montenegro, Ramazzotti]
    aperitivo: [1/4 oz Campari, Cappelletti]
    citrus: [lemon juice, lime juice]
    syrup: [sumac grenadine, cardamom-rose grenadine, black pepper-cherry syrup, grenadine, cherry syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Peychaud's bitters]
    seasoning: [2 drops saline solution]
    sparkling: [dry cider, champagne]
    muddled: [2 slices apple, 3 slices pear, 4 cherries]
    dry wine: [dry red wine, ruby port]

peach porch:
  idea: Peaches, pecans and sweet tea, sharpened with plenty of lemon.
  cuisines: [southern]
  seasons: [summer]
  occasions: [picnic, party]
  forms: [accented smash, accented collins, accented silver sour, accented sour]
  names: [Screen Door, Rocking Chair, Georgia Line, Roadside Stand, Firefly Jar, Ceiling Blue, Freestone, Porch Light,
    Whippoorwill, Slow Drawl, Macon Road, Company Coming]
  garnishes: [1 sprig mint, 1 peach slice]
  jobs:
    muddled: [3 slices peach, 8 mint leaves, 4 blackberries]
    base: [bourbon, Tennessee whiskey, rye whiskey, cognac, aged rum, oolong-infused bourbon]
    liqueur: [1/2 oz crème de pêche, 1/2 oz Southern Comfort, 1/2 oz peach schnapps, 1/4 oz amaretto, 1/4 oz Tuaca]
    citrus: [lemon juice]
    syrup: [salted pecan syrup, earl grey syrup, hojicha syrup, ginger syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    bitters: [2 dashes Angostura bitters]
    seasoning: [2 drops saline solution]
    soda: [soda water]
  never:
    - [oolong-infused bourbon, earl grey syrup, hojicha syrup]

cosmopolitan:
  idea: Cranberry and orange peel, made sharp and dry, with one spice behind them.
  cuisines: [american]
  seasons: [winter, autumn]
  occasions: [party]
  forms: [juice daisy, bitter juice sour, juice collins]
  names: [Tribeca, Odeon, Yellow Cab, Late Edition, Cape Cod Weekend, Gossip Column, Downtown Loft, Guest List,
    Opening Night, Page Proof, Hudson Street, Kitten Heel]
  garnishes: [1 orange twist]
  jobs:
    base: [citrus vodka, vodka, gin, blanco tequila, orange vodka, pisco]
    liqueur: [1/2 oz Cointreau, 1/2 oz dry curaçao, 1/2 oz mandarin liqueur, 1/4 oz Grand Marnier]
    aperitivo: [Aperol, 1/4 oz Campari]
    juice: [cranberry juice, pomegranate juice, blood orange juice]
    citrus: [lime juice]
    syrup: [hibiscus-ginger syrup, pink peppercorn syrup, sichuan pepper-kumquat syrup, rose-raspberry syrup,
      ginger syrup]
    seasoning: [2 drops saline solution]
    soda: [soda water]

garibaldi:
  idea: Fresh orange, shaken until fluffy, with red bitters and a tart fruit to sharpen it.
  cuisines: [italian]
  seasons: [winter, summer]
  occasions: [breakfast, aperitif]
  forms: [bitter tiki, bitter juice sour, frozen aperitivo]
  names: [Red Shirt, Two Worlds, Sicilian Sunrise, Thousand Men, Orange Grove, Marsala Landing, Caprera, Morning Paper,
    Risorgimento, Palermo Morning, Volunteer's March, Quarto Shore]
  garnishes: [1 orange slice]
  jobs:
    base: [gin, blanco tequila, Jamaican rum, reposado tequila, white rum]
    aperitivo: [Campari, pineapple-infused Campari, Cappelletti]
    juice: [orange juice, blood orange juice, tangerine juice, grapefruit juice]
    citrus: [lime juice]
    syrup: [vanilla-passion fruit syrup, passion fruit grenadine, passion fruit syrup]
    seasoning: [2 drops saline solution]

violet hour:
  idea: A spoonful of violet behind lemon and berries, more color than perfume.
  cuisines: [french]
  seasons: [spring]
  occasions: [elegant]
  forms: [accented silver sour, accented royale, vermouth daisy, accented smash]
  names: [Night Flight, Dusk Patrol, Blue Yonder, Evening Star, Airmail Stamp, Contrail, Barnstormer, Tail Light,
    Above the Clouds, Biplane, Last Light Out, Wingwalker]
  garnishes: [1 lemon twist]
  jobs:
    muddled: [10 blueberries, 4 blackberries]
    base: [gin, old tom gin, pisco]
    sweet wine: [Cocchi Americano, Lillet Blanc]
    liqueur: [1/4 oz crème de violette, 1/4 oz maraschino liqueur, 1/4 oz parfait amour]
    citrus: [lemon juice]
    syrup: [blueberry-juniper syrup, lemon verbena syrup, blackberry-bay syrup, honey syrup]
    foam: [1 egg white, 3/4 oz aquafaba]
    seasoning: [2 drops saline solution]
    sparkling: [champagne]
