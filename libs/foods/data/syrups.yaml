syrup:
  synonyms: [flavored syrup, sirop]
  brands: [Monin, Torani, B.G. Reynolds, Small Hand Foods, Liber & Co, DaVinci Gourmet, Teisseire, Routin, Sweetbird, Bristol Syrup Company]
  group: sweet
  roles: [sweetener]
  is: [vague, sweet]
  contains: []
  portion: 1/2 ounce
  density: 1.23
  abv: 0
  sugar: 61.5
  acid: 0
  color: '#f1e6c4'
  kinds:
    simple syrup:
      synonyms: [sugar syrup, plain syrup, bar syrup, simple sugar syrup, "1:1 simple syrup", sugar water, stock syrup, white syrup]
      short: [simple]
      from: [sugar]
      portion: 3/4 ounce
      color: '#f6f3e6'
      kinds:
        rich simple syrup:
          synonyms: [rich syrup, rich sugar syrup, "2:1 simple syrup", "2:1 sugar syrup", sugar syrup 2 sugar to 1 water, rock candy syrup, heavy syrup, double simple syrup, rich simple]
          portion: 1/2 ounce
          density: 1.32
          sugar: 88
        gum syrup:
          synonyms: [gomme, gomme syrup, sirop de gomme, gum arabic syrup]
          short: [gum]
          from: [gum arabic]
          portion: 1/2 ounce
          density: 1.3
          sugar: 80
        cane syrup:
          synonyms: [sugar cane syrup, cane sugar syrup, sirop de canne, sugarcane syrup]
          brands: [Petite Canne]
          from: [sugarcane]
          portion: 1/2 ounce
          density: 1.32
          sugar: 85
          color: '#e2c488'
        demerara syrup:
          synonyms: [demerara sugar syrup, demerara simple syrup, turbinado syrup, raw sugar syrup, dem syrup]
          from: [raw sugar]
          portion: 1/2 ounce
          color: '#b8803a'
          kinds:
            rich demerara syrup:
              synonyms: ["2:1 demerara syrup", demerara gum syrup, demerara sugar syrup 2 sugar to 1 water]
              portion: 1/4 ounce
              density: 1.32
              sugar: 88
        brown sugar syrup:
          synonyms: [muscovado syrup, muscovado sugar syrup, brown sugar simple syrup, piloncillo syrup, panela syrup, black sugar syrup, molasses syrup]
          from: [brown sugar]
          portion: 1/2 ounce
          color: '#7a4420'
    palm sugar syrup:
      synonyms: [coconut sugar syrup, jaggery syrup, coconut nectar, coconut palm syrup]
      from: [palm sugar]
      color: '#8f5624'
    honey syrup:
      synonyms: [honey water, honey mix, honey simple syrup]
      contains: [animal]
      from: [honey]
      portion: 3/4 ounce
      sugar: 60
      color: '#e6b84a'
      kinds:
        rich honey syrup:
          synonyms: ["2:1 honey syrup", "3:1 honey syrup", honey water 3 honey to 1 water]
          portion: 1/2 ounce
          density: 1.3
          sugar: 82
        honey-ginger syrup: { synonyms: [ginger-honey syrup], from: [ginger] }
    maple syrup:
      synonyms: [pure maple syrup, grade b maple syrup]
      short: [maple]
      roles: [sweetener, spread]
      not: [sweet]
      portion: 2 teaspoon
      density: 1.32
      sugar: 87.5
      color: '#b06a20'
    pancake syrup:
      synonyms: [table syrup, maple flavored syrup, waffle syrup]
      brands: [Hungry Jack Syrup, Log Cabin, Mrs Butterworth's]
      roles: [spread]
      portion: 1 tablespoon
      density: 1.33
      sugar: 85
      color: '#a05a1c'
    agave syrup:
      synonyms: [agave nectar, agave]
      brands: [Aquariva]
      not: [sweet]
      portion: 2 teaspoon
      density: 1.36
      sugar: 100
      color: '#dcab4a'
    corn syrup:
      synonyms: [light corn syrup, white corn syrup, glucose syrup, liquid glucose]
      brands: [Karo]
      roles: []
      from: [corn]
      portion: 1 tablespoon
      density: 1.38
      sugar: 105
      color: '#f6f3e6'
      kinds:
        dark corn syrup: { color: '#5a2e14' }
    golden syrup:
      synonyms: [light treacle, invert syrup, invert sugar]
      brands: [Lyle's]
      roles: [sweetener, spread]
      from: [sugar]
      portion: 2 teaspoon
      density: 1.42
      sugar: 110
      color: '#dc9a28'
    sorghum syrup:
      synonyms: [sorghum molasses]
      portion: 2 teaspoon
      density: 1.4
      sugar: 104
      color: '#7a4420'
      from: [sorghum]
    rice syrup:
      synonyms: [brown rice syrup, rice malt syrup]
      roles: []
      may: [gluten]
      from: [rice]
      density: 1.4
      sugar: 80
      color: '#cf9a44'
    malt syrup:
      synonyms: [barley malt syrup]
      roles: []
      contains: [gluten]
      from: [malt]
      density: 1.4
      sugar: 85
      color: '#6a3416'
    date syrup:
      synonyms: [silan, date molasses]
      portion: 2 teaspoon
      density: 1.37
      sugar: 92
      color: '#43200e'
      from: [date]
    birch syrup: { portion: 2 teaspoon, density: 1.33, sugar: 85, color: '#6a3416' }
    sugar-free syrup: { sugar: 0 }
    chocolate syrup:
      synonyms: [cocoa syrup, cacao syrup, chocolate sundae syrup]
      brands: [Hershey's Syrup, U-Bet]
      may: [milk, soy]
      from: [sugar, chocolate]
      density: 1.28
      sugar: 65
      color: '#3a1c0e'
    caramel syrup:
      synonyms: [burnt sugar syrup, salted caramel syrup, toffee syrup, butterscotch syrup, caramel sundae syrup]
      may: [milk]
      from: [sugar, caramel candy]
      sugar: 80
      color: '#b06a20'
    coffee syrup: { synonyms: [espresso syrup, brown sugar coffee syrup], color: '#33190c', from: [sugar, coffee] }
    cola syrup: { synonyms: [cola reduction, kola tonic], sugar: 60, acid: 0.4, color: '#33190c', from: [cola] }
    root beer syrup: { synonyms: [sarsaparilla syrup], color: '#43200e', from: [root beer] }
    tonic syrup:
      synonyms: [quinine syrup, tonic water syrup]
      is: [bitter]
      sugar: 50
      acid: 1.5
      color: '#c98a3a'
      from: [cinchona bark, sugar]
    wine syrup:
      synonyms: [red wine syrup, port syrup, champagne syrup, white wine syrup, port reduction]
      contains: [sulphite]
      may: [animal]
      from: [wine, sugar]
      abv: 5
      sugar: 60
      acid: 0.4
      color: '#7a1830'
    beer syrup:
      synonyms: [stout syrup, ipa syrup, porter syrup]
      contains: [gluten]
      may: [animal]
      from: [beer, sugar]
      abv: 2.5
      color: '#8f5624'
    nut syrup:
      is: [vague]
      contains: [tree nut]
      from: [nut, sugar]
      color: '#d9b880'
      kinds:
        orgeat:
          synonyms: [orgeat syrup, almond syrup, sirop d'orgeat, orzata, almond orgeat]
          may: [alcohol]
          from: [almond]
          density: 1.28
          sugar: 75
          color: '#f1e8d4'
        hazelnut syrup: { sugar: 80, from: [hazelnut] }
        pistachio syrup: { synonyms: [pistachio orgeat], color: '#bcc888', from: [pistachio] }
        walnut syrup: { synonyms: [walnut orgeat], from: [walnut] }
        pecan syrup: { synonyms: [pecan orgeat], from: [pecan] }
        macadamia syrup: { synonyms: [macadamia nut syrup, macadamia orgeat], from: [macadamia] }
        falernum syrup:
          synonyms: [non-alcoholic falernum]
          sugar: 65
          acid: 0.4
          color: '#eee6b8'
          from: [clove, ginger, lime, almond, falernum]
    peanut syrup: { synonyms: [peanut orgeat], contains: [peanut], color: '#cfa468', from: [peanut] }
    sesame syrup: { synonyms: [sesame orgeat], contains: [sesame], color: '#d9c498', from: [sesame seed] }
    coconut syrup: { sugar: 75, color: '#f6f3ea', from: [sugar, coconut] }
    spiced syrup:
      synonyms: [spice syrup, spiced simple syrup, five spice syrup, winter spice syrup]
      from: [sugar]
      color: '#b8803a'
      kinds:
        cinnamon syrup:
          synonyms: [cinnamon sugar syrup, cinnamon simple syrup, cinnamon bark syrup]
          from: [cinnamon]
          color: '#b8702c'
        ginger syrup:
          synonyms: [ginger sugar syrup, ginger simple syrup, stem ginger syrup]
          color: '#e2c070'
          from: [ginger]
        vanilla syrup:
          synonyms: [vanilla sugar syrup, vanilla simple syrup, vanilla bean syrup]
          from: [vanilla bean]
          sugar: 75
          color: '#ecd8a4'
        cardamom syrup: { color: '#dcd4a0', from: [cardamom] }
        clove syrup: { from: [clove] }
        allspice syrup: { synonyms: [pimento syrup], from: [allspice] }
        nutmeg syrup: { from: [nutmeg] }
        star anise syrup: { synonyms: [anise syrup, licorice syrup], from: [star anise] }
        fennel syrup: { color: '#dcdca8', from: [fennel seed, fennel] }
        saffron syrup: { color: '#f0b018', from: [saffron] }
        turmeric syrup: { color: '#eaa814', from: [turmeric] }
        peppercorn syrup: { synonyms: [black pepper syrup, pink peppercorn syrup, pepper syrup], from: [black pepper] }
        chile syrup:
          synonyms: [jalapeno syrup, habanero syrup, chili syrup, serrano syrup, poblano syrup, chipotle syrup, ghost pepper syrup, chile pepper syrup, chili pepper syrup]
          is: [spicy]
          from: [chile pepper]
          color: '#d9803a'
        gingerbread syrup: { from: [cinnamon, ginger, gingerbread] }
        pumpkin syrup: { synonyms: [pumpkin spice syrup], may: [milk], color: '#d9822b', from: [pumpkin] }
        don's spices: { synonyms: [donn's spices, don's spices 2], abv: 11, sugar: 45, from: [vanilla bean, allspice] }
        don's mix: { synonyms: [donn's mix], sugar: 28, acid: 1.6, color: '#e2a878', from: [cinnamon, grapefruit] }
        cumin syrup: { from: [cumin] }
        caraway syrup: { from: [caraway] }
        coriander syrup: { from: [coriander] }
        juniper syrup: { from: [juniper berry] }
        tonka bean syrup: { synonyms: [tonka syrup], from: [tonka bean] }
    herb syrup:
      synonyms: [herbal syrup]
      is: [vague]
      from: [sugar, herb]
      color: '#d5dca0'
      kinds:
        mint syrup: { synonyms: [mint simple syrup, peppermint syrup], color: '#a9d498', from: [mint] }
        basil syrup: { synonyms: [thai basil syrup], from: [basil] }
        rosemary syrup: { synonyms: [rosemary simple syrup], from: [rosemary] }
        thyme syrup: { from: [thyme] }
        sage syrup: { from: [sage] }
        tarragon syrup: { from: [tarragon] }
        lemongrass syrup: { from: [lemongrass] }
        pandan syrup: { color: '#8cc860', from: [pandan] }
        pine syrup: { synonyms: [spruce syrup, spruce tip syrup, fir syrup] }
        celery syrup: { contains: [celery], from: [celery] }
        cucumber syrup: { from: [cucumber] }
        dill syrup: { from: [dill] }
        hop syrup: { from: [hops] }
        bay leaf syrup: { from: [bay leaf] }
        cilantro syrup: { from: [cilantro] }
        shiso syrup: { from: [shiso] }
        lemon verbena syrup: { synonyms: [verbena syrup], from: [lemon verbena] }
        curry leaf syrup: { from: [curry leaf] }
    floral syrup:
      is: [vague]
      from: [sugar]
      kinds:
        lavender syrup: { synonyms: [lavender sugar syrup, lavender simple syrup], color: '#b8a0d8', from: [lavender] }
        rose syrup:
          synonyms: [rose petal syrup, syrup of roses, sirup of roses]
          brands: [Rooh Afza]
          from: [rose petal]
          color: '#ee9ab0'
        hibiscus syrup: { synonyms: [sorrel syrup], acid: 0.5, color: '#a8123a', from: [hibiscus] }
        violet syrup: { color: '#7d58b8', from: [violet] }
        chamomile syrup: { synonyms: [camomile syrup], color: '#ead484', from: [chamomile] }
        capillaire: { synonyms: [orange blossom syrup, orange flower syrup], sugar: 80, from: [orange] }
    tea syrup:
      synonyms: [black tea syrup, earl grey syrup, earl grey tea syrup, lapsang souchong syrup]
      from: [sugar, tea]
      color: '#a8642a'
      kinds:
        green tea syrup:
          synonyms: [matcha syrup, hojicha syrup, jasmine tea syrup, jasmine syrup]
          color: '#a9c070'
          from: [green tea]
        chai syrup: { synonyms: [chai tea syrup], from: [cinnamon, clove, ginger, cardamom, chai] }
    fruit syrup:
      is: [vague]
      from: [fruit, sugar]
      sugar: 62
      acid: 0.6
      color: '#d8505a'
      kinds:
        grenadine:
          synonyms: [grenadine syrup, pomegranate syrup]
          from: [pomegranate]
          portion: 1/4 ounce
          density: 1.28
          sugar: 72
          acid: 0.7
          color: '#c0122e'
        raspberry syrup: { synonyms: [sirop de framboise, raspberry sugar syrup], color: '#c81c48', from: [raspberry] }
        strawberry syrup: { color: '#e0384a', from: [strawberry] }
        blackberry syrup: { color: '#4f1238', from: [blackberry] }
        blueberry syrup: { synonyms: [huckleberry syrup], color: '#3c2363', from: [blueberry] }
        blackcurrant syrup: { synonyms: [cassis syrup, black currant syrup], color: '#43102f', from: [black currant] }
        redcurrant syrup:
          synonyms: [groseille syrup, red currant syrup, groseille]
          color: '#c81c32'
          from: [red currant]
        cranberry syrup: { color: '#b81832', from: [cranberry] }
        berry syrup: { synonyms: [mixed berry syrup], color: '#8c1540', from: [berry] }
        elderberry syrup: { color: '#43102f', from: [elderberry] }
        cherry syrup:
          synonyms: [sour cherry syrup, maraschino syrup, maraschino cherry syrup, maraschino cherry juice, amarena syrup]
          may: [sulphite, animal]
          from: [cherry]
          color: '#a3122e'
        pineapple syrup:
          synonyms: [pineapple gum syrup, pineapple gomme, pineapple sugar syrup]
          color: '#f0d458'
          from: [pineapple]
        passion fruit syrup:
          synonyms: [passionfruit syrup]
          sugar: 55
          acid: 1.5
          color: '#f2ac24'
          from: [passion fruit]
        fassionola: { synonyms: [fassionola syrup], sugar: 58, acid: 1, color: '#dc2c3a', from: [passion fruit] }
        mango syrup: { color: '#f3a92c', from: [mango] }
        guava syrup: { color: '#f08c86', from: [guava] }
        banana syrup: { acid: 0.1, color: '#edd478', from: [banana] }
        lychee syrup: { sugar: 25, acid: 0.2, color: '#f5ece4', from: [lychee] }
        peach syrup: { color: '#f2b56b', from: [peach] }
        apricot syrup: { color: '#efa845', from: [apricot] }
        plum syrup: { color: '#8a2850', from: [plum] }
        apple syrup:
          synonyms: [apple cider syrup, cider syrup, boiled cider, green apple syrup]
          color: '#cf9a44'
          from: [apple]
        pear syrup: { color: '#e8d48a', from: [pear] }
        fig syrup: { color: '#8a4a2c', from: [fig] }
        rhubarb syrup: { color: '#ea7a8c', from: [rhubarb] }
        watermelon syrup: { synonyms: [melon syrup], acid: 0.1, color: '#f0667a', from: [watermelon] }
        kiwi syrup: { color: '#9ccb4f', from: [kiwi] }
        prickly pear syrup: { color: '#d0246e', from: [prickly pear] }
        tamarind syrup: { acid: 1.5, color: '#7a4420', from: [tamarind] }
        lemon syrup: { synonyms: [lemon simple syrup], acid: 1.5, color: '#f3e88a', from: [lemon] }
        lime syrup: { synonyms: [lime simple syrup], acid: 1.5, color: '#d5e49a', from: [lime] }
        orange syrup: { synonyms: [blood orange syrup, tangerine syrup], color: '#f3a232', from: [orange] }
        grapefruit syrup: { color: '#f5b5a0', from: [grapefruit] }
        oleo saccharum:
          synonyms: [citrus syrup, lemon oleo saccharum, lemon sherbet syrup]
          from: [lemon]
          sugar: 85
          acid: 0.2
          color: '#f0d860'
        yuzu syrup: { acid: 1.5, color: '#f1e58a', from: [yuzu] }
        bergamot syrup: { acid: 1, color: '#e8e898', from: [bergamot] }
        prune syrup: { sugar: 35, acid: 0.3, color: '#3d1c14', from: [prune] }
        quince syrup: { color: '#e2b040', from: [quince] }
        grape syrup: { synonyms: [concord grape syrup], color: '#5a1f52', from: [grape] }
        kumquat syrup: { acid: 1, color: '#f2a23a', from: [kumquat] }
    cordial:
      brands: [Belvoir, Bottlegreen, Robinsons]
      synonyms: [fruit cordial, fruit squash]
      roles: [sweetener, modifier]
      is: [vague]
      may: [sulphite]
      from: [sugar]
      portion: 3/4 ounce
      density: 1.16
      sugar: 40
      acid: 1.5
      kinds:
        lime cordial:
          synonyms: [lime juice cordial, sweetened lime juice, rose's lime juice, rose's lime cordial]
          brands: [Rose's Lime]
          roles: [sweetener, sour]
          from: [lime]
          sugar: 36
          acid: 2.8
          color: '#d9e68a'
        lemon cordial:
          synonyms: [lemon squash, lemon barley water]
          may: [sulphite, gluten]
          from: [lemon]
          acid: 2.5
          color: '#f3e88a'
        grapefruit cordial: { acid: 2, color: '#f5b5a0', from: [grapefruit] }
        orange cordial: { synonyms: [orange squash], color: '#f3a232', from: [orange] }
        elderflower cordial:
          synonyms: [elderflower syrup]
          from: [elderflower]
          portion: 1/2 ounce
          sugar: 60
          acid: 1.2
          color: '#efe8b0'
        blackcurrant cordial:
          synonyms: [blackcurrant squash, black currant cordial]
          brands: [Ribena]
          from: [black currant]
          color: '#43102f'
        raspberry cordial: { color: '#c81c48', from: [raspberry] }
        ginger cordial: { color: '#e2c070', from: [ginger] }
        pineapple cordial: { color: '#f0d458', from: [pineapple] }
        rhubarb cordial: { color: '#ea7a8c', from: [rhubarb] }
        yuzu cordial: { acid: 2, color: '#f0dc6a', from: [yuzu] }
        lingonberry cordial: { color: '#b01e34', from: [lingonberry] }
        apple cordial: { acid: 2.2, color: '#c9d67a', from: [apple] }
        pear cordial: { color: '#e3dc9a', from: [pear] }
        quince cordial: { color: '#e8a868', from: [quince] }
        peach cordial: { color: '#f2b56b', from: [peach] }
        grape cordial: { sugar: 45, acid: 2.2, color: '#cfd98a', from: [grape] }
        melon cordial: { synonyms: [cantaloupe cordial, honeydew cordial], acid: 2.2, color: '#f2b878', from: [melon] }
        hibiscus cordial: { color: '#a8123a', from: [hibiscus] }
        strawberry cordial: { color: '#e0384a', from: [strawberry] }
        passion fruit cordial: { color: '#f2ac24', from: [passion fruit] }
    shrub:
      synonyms: [drinking vinegar, shrub syrup, fruit shrub]
      roles: [sweetener, sour]
      may: [sulphite]
      from: [sugar, vinegar]
      portion: 3/4 ounce
      density: 1.18
      sugar: 45
      acid: 2
      color: '#c8485a'
      kinds:
        raspberry shrub: { color: '#c81c48', from: [raspberry] }
        strawberry shrub: { color: '#e0384a', from: [strawberry] }
        blackberry shrub: { color: '#4f1238', from: [blackberry] }
        blueberry shrub: { color: '#3c2363', from: [blueberry] }
        cranberry shrub: { color: '#b81832', from: [cranberry] }
        cherry shrub: { color: '#a3122e', from: [cherry] }
        apple shrub: { color: '#cf9a44', from: [apple] }
        peach shrub: { color: '#f2b56b', from: [peach] }
        pineapple shrub: { color: '#f0d458', from: [pineapple] }
        ginger shrub: { color: '#e2c070', from: [ginger] }
    carob syrup: { synonyms: [algarrobina, carob molasses], density: 1.35, sugar: 80, color: '#33190c', from: [carob] }
    beet syrup: { color: '#7a0f3a', from: [beet] }
    cacao nib syrup: { color: '#6b4226', from: [cacao nib] }
    sweet corn syrup: { synonyms: [sweetcorn syrup, charred corn syrup, roasted corn syrup], color: '#ecd36a', from: [corn] }
    bell pepper syrup: { synonyms: [red pepper syrup, red bell pepper syrup], color: '#d9482b', from: [bell pepper] }
    toasted rice syrup: { synonyms: [roasted rice syrup], color: '#e6d3a3', from: [rice] }
    toasted grain syrup:
      synonyms: [toasted barley syrup, toasted oat syrup, oat syrup, rye bread syrup]
      contains: [gluten]
      color: '#b98a4a'
    marshmallow syrup: { synonyms: [toasted marshmallow syrup], may: [meat, egg], sugar: 80, from: [marshmallow] }

cream of coconut:
  synonyms: [sweetened coconut cream, sweetened cream of coconut, coco lopez coconut cream]
  brands: [Coco Lopez, Coco Real]
  group: sweet
  roles: [sweetener, body]
  is: [sweet]
  contains: []
  from: [coconut]
  portion: 1 ounce
  density: 1.2
  abv: 0
  sugar: 62
  acid: 0
  color: '#f7f4ec'

hot buttered rum batter:
  synonyms: [hot buttered rum mix, buttered rum batter]
  group: sweet
  roles: [sweetener, body]
  is: [sweet]
  contains: [milk]
  from: [butter, cinnamon, nutmeg, sugar]
  portion: 1 tablespoon
  density: 1.1
  abv: 0
  sugar: 60
  acid: 0
  color: '#b8803a'

tom and jerry batter:
  synonyms: [tom & jerry batter]
  group: sweet
  roles: [body, sweetener]
  is: [sweet]
  contains: [egg]
  may: [milk, alcohol]
  from: [nutmeg, sugar]
  portion: 2 tablespoon
  density: 0.7
  abv: 0
  sugar: 40
  acid: 0
  color: '#f0dca0'

gardenia mix:
  synonyms: [don's gardenia mix, honey butter mix]
  group: sweet
  roles: [sweetener, body]
  is: [sweet]
  contains: [milk, animal]
  may: [alcohol]
  from: [honey, butter, cinnamon, allspice]
  portion: 1/2 ounce
  density: 1.15
  abv: 0
  sugar: 55
  acid: 0
  color: '#e8c470'
