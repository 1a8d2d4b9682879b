# Liqueurs at a measure where they can be tasted.
maraschino and grapefruit:
  idea: Maraschino's dry cherry-stone note with grapefruit and an earthy spirit.
  seasons: [spring, summer]
  occasions: [aperitif]
  forms: [grapefruit daisy]
  names: [Zadar Ferry, Straw Bottle, Old Man's Porch, Dalmatian Coast, Adriatic Post, Deep-Sea Tale, Writing Desk,
    Sea Organ, Marlin Weather, Old Typewriter, Kornati, Harbor Notebook]
  garnishes: [1 grapefruit twist]
  jobs:
    base: [mezcal, aquavit, rhum agricole]
    liqueur: [maraschino liqueur]
    juice: [grapefruit juice]
    citrus: [lime juice]
    syrup: [pink peppercorn syrup, honey syrup]
    seasoning: [2 drops saline solution]

cherry and peat:
  idea: Dark cherry with a smoky or spicy spirit, dried by nutty sherry.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [liqueur old fashioned]
  names: [Cherrywood, Pipe Smoke, Copenhagen Fireside, Morello, Club Fender, Tivoli Night, Dark Veneer, Ember Glow,
    Study Door, Wingback, Late Hearth, Slow Coals]
  garnishes: [1 brandied cherry, 1 orange twist]
  jobs:
    base: [scotch, mezcal, rye whiskey]
    dry wine: [oloroso sherry, amontillado sherry]
    liqueur: [cherry liqueur]
    bitters: [2 dashes chocolate bitters]

cacao and raspberry:
  idea: Cacao appears in the finish of a bright, berry-scented sour.
  seasons: [winter, spring]
  occasions: [elegant]
  forms: [liqueur sour]
  names: [Chocolate Box, Pullman Dining Car, Ribbon and Foil, Interval Drinks, Bonbon, Dress Circle, Satin Lining,
    Stage Door, Keepsake, Second Act, Secret Admirer, Gift Ribbon]
  garnishes: [1 raspberry, 1 lemon twist]
  jobs:
    base: [old tom gin, reposado tequila, brandy]
    liqueur: [crème de cacao]
    citrus: [lemon juice]
    syrup: [raspberry syrup, raspberry-lapsang syrup]
    seasoning: [2 drops saline solution]

cassis and ginger:
  idea: Blackcurrant and hot ginger over an earthy spirit.
  seasons: [summer, autumn]
  occasions: [party]
  forms: [liqueur buck]
  names: [Devil in Dijon, Black Currency, Purple Devil, Brimstone Hedge, Night Market Currant, Little Devil,
    Imp's Errand, Faust's Bargain, Cloven Hoof, Mischief Night, Devil's Elbow, Pitchfork]
  garnishes: [1 lime wheel, 1 blackberry]
  jobs:
    base: [mezcal, rhum agricole, aquavit, Irish whiskey]
    liqueur: [crème de cassis, blackberry liqueur]
    citrus: [lime juice]
    soda: [ginger beer]
    bitters: [2 dashes Angostura bitters]

violet and pear:
  idea: Violet is a soft perfume over a fruit brandy, lemon and honey.
  seasons: [spring]
  occasions: [elegant]
  forms: [accented silver sour]
  names: [Toulouse Twilight, Night Mail, Lilac Hour, Eventide, Scented Letter, Kid Gloves, Dusk Waltz, Faded Ribbon,
    Nocturne in Lace, Perfumer's Hour, Garonne Evening, Locket]
  garnishes: [1 lemon twist]
  jobs:
    base: [pisco, pear brandy, old tom gin]
    liqueur: [crème de violette]
    citrus: [lemon juice]
    syrup: [honey syrup, earl grey syrup, lemon verbena syrup]
    foam: [1 egg white]

mint and pineapple:
  idea: Cool mint liqueur runs through pineapple, lime and a full-flavored rum.
  seasons: [summer]
  occasions: [party]
  forms: [liqueur punch]
  names: [Cold Front, Ceiling Fan, Trade Wind Stinger, Ice House, Cool Change, Louvered Door, Veranda Shade,
    Windward Room, Rattan Fan, After the Squall, Shade Sail, Open Jalousie]
  garnishes: [1 mint sprig]
  jobs:
    base: [dark rum, rhum agricole, demerara rum]
    liqueur: [white crème de menthe]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [cacao nib syrup, toasted coconut syrup]
    seasoning: [2 drops saline solution]

mint and brandy:
  idea: A dry nightcap in which cool mint meets oak and dark chocolate.
  seasons: [winter]
  occasions: [nightcap, dessert]
  forms: [liqueur old fashioned]
  names: [Carriages at One, Pillow Mint, Cold Shoulder, Winter Wasp, Last Waltz, Top Hat Home, Cloakroom,
    Midnight Carriage, Evening Dress, Host's Farewell, Billiard Room, Lights Low]
  garnishes: [1 mint leaf]
  jobs:
    base: [brandy, rye whiskey, demerara rum]
    dry wine: [oloroso sherry, amontillado sherry]
    liqueur: [white crème de menthe]
    bitters: [2 dashes chocolate bitters]

honeyed herbs and apple:
  idea: A honeyed herbal liqueur sweetens an oak-aged spirit, and sherry dries it.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [liqueur old fashioned]
  names: [Abbey Orchard, Compline, Heather and Hive, Cloister Walk, Beekeeper's Chair, Abbot's Garden, Refectory,
    Evensong, Almoner, Priory Gate, Bell Tower, Illuminated Page]
  garnishes: [1 lemon twist]
  jobs:
    base: [calvados, apple brandy, reposado tequila]
    dry wine: [amontillado sherry, barley tea-infused amontillado sherry]
    liqueur: [Bénédictine, Drambuie]
    bitters: [2 dashes Angostura bitters, 2 dashes Peychaud's bitters]

drambuie and ginger:
  idea: Heather honey and warm spice in a whisky sour with no need of egg.
  seasons: [autumn, winter]
  occasions: [comfort]
  forms: [liqueur sour]
  names: [Over the Sea, Bothy Cure, Heather Burn, Wet Tweed, Skye Bridge, Glen Road, Highland Remedy, Piper's Rest,
    Drover's Track, Cuillin Ridge, Portree, Plaid Blanket]
  garnishes: [1 lemon twist, 1 piece candied ginger]
  jobs:
    base: [scotch, Islay scotch, Irish whiskey]
    liqueur: [Drambuie, Bénédictine]
    citrus: [lemon juice]
    syrup: [ginger syrup, asian pear-ginger syrup]
    seasoning: [2 drops saline solution]

falernum and apple:
  idea: Clove, ginger and lime make apple taste freshly baked and tropical at once.
  seasons: [autumn]
  occasions: [party]
  forms: [liqueur punch]
  names: [Bridgetown Orchard, Clove Hitch, Autumn in Barbados, Apple Cargo, Spice Barrel, Island Autumn,
    Northbound Schooner, Trade Wind Harvest, Bajan Cousin, Cargo Manifest, Two Harbors, Bathsheba Road]
  garnishes: [1 apple slice]
  jobs:
    base: [apple brandy, demerara rum, rye whiskey]
    liqueur: [falernum, ginger liqueur]
    juice: [apple juice]
    citrus: [lime juice]
    syrup: [demerara syrup, honey syrup]
    bitters: [2 dashes Angostura bitters]

amaretto and cherry:
  idea: Amaretto leads, with tart stone fruit and a strong spirit to keep it dry.
  seasons: [autumn, winter]
  occasions: [party, comfort]
  forms: [liqueur-led sour]
  names: [Stone and Kernel, Saronno Bakery, Paper Wrapper, Bitter Almond, Frangipane, Lombard Sunday, Painter's Muse,
    Fresco, Twist of Paper, Sweetheart Stone, Lake Road, Keepsake Tin]
  garnishes: [1 brandied cherry, 1 lemon twist]
  jobs:
    base: [overproof rum, rye whiskey, mezcal]
    liqueur: [amaretto]
    citrus: [lemon juice]
    syrup: [black pepper-cherry syrup, apricot-chamomile syrup]
    seasoning: [2 drops saline solution]

galliano and orange:
  idea: Vanilla and anise turn fresh orange into a grown-up ice cream float.
  seasons: [summer, spring]
  occasions: [party, breakfast]
  forms: [liqueur punch]
  names: [Tall Yellow Bottle, Surfer's Return, Livorno Sunrise, Orange Grove Motel, Longboard, Beach Wagon,
    Endless Weekend, Coast Highway, Surf Report, Tuscan Surfer, Woody Wagon, Last Wave]
  garnishes: [1 orange twist]
  jobs:
    base: [aged rum, reposado tequila, navy strength gin]
    liqueur: [Galliano]
    juice: [orange juice]
    citrus: [lemon juice]
    syrup: [vanilla-passion fruit syrup, honey syrup]
    seasoning: [2 drops saline solution]

banana and scotch:
  idea: Banana brings out the ripe fruit in malt, and dry sherry keeps it lean.
  seasons: [autumn, winter]
  occasions: [nightcap]
  forms: [liqueur old fashioned, accented highball]
  names: [Glasgow Docks, Yellow Tartan, Speyside Split, Clyde Steamer, Tropic Tartan, Greenock Cargo, Palm House,
    Dockside Piper, Broomielaw, Homeward Freight, Kilt Abroad, Leith Landing]
  garnishes: [1 lemon twist]
  jobs:
    base: [scotch, Irish whiskey, genever]
    dry wine: [amontillado sherry, oloroso sherry]
    liqueur: [banana liqueur]
    bitters: [2 dashes walnut bitters, 2 dashes chocolate bitters]
    soda: [soda water]

coffee and pineapple:
  idea: Coffee liqueur gives pineapple and lime a roasted depth.
  seasons: [summer, autumn]
  occasions: [party]
  forms: [liqueur punch]
  names: [Kona Coast, Drying Patio, Roast and Ripe, Highland Estate, Dawn Patrol, Volcano Slope, Hillside Finca,
    Shade Grown, Early Harvest Bell, Upcountry, Cloud Forest, Hilo Morning]
  garnishes: [1 pineapple wedge, 3 coffee beans]
  jobs:
    base: [dark rum, mezcal, cachaça]
    liqueur: [coffee liqueur]
    juice: [pineapple juice]
    citrus: [lime juice]
    syrup: [cinnamon syrup, vanilla demerara syrup]
    seasoning: [2 drops saline solution]

curacao and tea:
  idea: Bitter orange and tea taste like marmalade at breakfast.
  seasons: [winter, spring]
  occasions: [elegant, breakfast]
  forms: [liqueur sour]
  names: [Thick Cut, Toast Rack, Willemstad Breakfast, Seville Season, Morning Papers, Breakfast Room, Handelskade,
    Morning Post, Sideboard, Lazy Forenoon, Pontoon Bridge, Tray for Two]
  garnishes: [1 orange twist]
  jobs:
    base: [genever, scotch, brandy]
    liqueur: [curaçao]
    citrus: [lemon juice]
    syrup: [earl grey syrup, lapsang honey syrup]
    bitters: [2 dashes Angostura bitters]
