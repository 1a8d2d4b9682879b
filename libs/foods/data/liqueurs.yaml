liqueur:
  brands: [Giffard, Bols, DeKuyper, De Kuyper, Marie Brizard, Briottet, Luxardo, St. George, Tempus Fugit, Rothman & Winter, Mathilde, Merlet, Hiram Walker, Gabriel Boudier, Lejay]
  synonyms: [schnapps, schnaps, liquore]
  group: alcohol
  roles: [modifier, sweetener]
  is: [vague, sweet]
  contains: []
  portion: 1/2 ounce
  density: 1.07
  abv: 25
  sugar: 28
  acid: 0
  color: '#e2b45c'
  kinds:
    orange liqueur:
      synonyms: [orange flavored liqueur, liqueur d'orange]
      brands: [Creole Shrubb, Gran Gala, Citronge]
      from: [orange]
      portion: 3/4 ounce
      abv: 40
      sugar: 25
      color: '#f3d9a0'
      kinds:
        triple sec:
          synonyms: [triple sec liqueur, white curacao, curacao triple sec]
          brands: [Cointreau, Combier]
          color: '#f4f3ea'
        curacao:
          synonyms: [orange curacao, dry curacao, curacao liqueur, curacoa, red curacao]
          brands: [Pierre Ferrand Dry Curacao]
          portion: 1/2 ounce
          color: '#e29a3a'
        blue curacao:
          synonyms: [curacao bleu, blue curacao liqueur]
          portion: 1/2 ounce
          abv: 24
          sugar: 28
          color: '#1479d6'
        grand marnier:
          synonyms: [cognac orange liqueur, gran marnier]
          brands: [Cordon Rouge]
          from: [cognac]
          portion: 1/2 ounce
          color: '#cf7f26'
        mandarin liqueur:
          synonyms: [mandarine liqueur, tangerine liqueur]
          brands: [Mandarine Napoleon, Van der Hum]
          from: [mandarin]
          portion: 1/2 ounce
          abv: 38
          color: '#ee9324'
        blood orange liqueur: { brands: [Solerno], from: [blood orange] }
    fruit liqueur:
      is: [vague]
      from: [fruit]
      abv: 20
      sugar: 30
      acid: 0.3
      kinds:
        limoncello:
          synonyms: [lemon liqueur, limoncino, lemoncello, acqua di cedro, cedro liqueur]
          from: [lemon]
          abv: 28
          sugar: 28
          acid: 0
          color: '#f5e553'
        lime liqueur: { color: '#cfe27a', from: [lime] }
        grapefruit liqueur:
          synonyms: [creme de pamplemousse, pamplemousse liqueur, pamplemousse, pompelmocello]
          brands: [Forbidden Fruit]
          from: [grapefruit]
          abv: 16
          sugar: 25
          acid: 0.5
          color: '#f5b5a0'
        bergamot liqueur:
          synonyms: [rosolio di bergamotto, rosolio, creme de bergamote]
          brands: [Italicus]
          from: [bergamot]
          abv: 20
          sugar: 22
          acid: 0.1
          color: '#eeeeb8'
        yuzu liqueur: { synonyms: [yuzushu], brands: [Yuzuri], color: '#f1e58a', from: [yuzu] }
        kumquat liqueur: { color: '#f0a030', from: [kumquat] }
        maraschino liqueur:
          synonyms: [marasquin, maraschino luxardo]
          brands: [Maraska]
          short: [maraschino]
          from: [cherry]
          portion: 1/4 ounce
          abv: 32
          sugar: 35
          acid: 0
          color: '#f4f3ea'
        cherry liqueur:
          synonyms: [cherry brandy, cherry flavored brandy, cherry brandy liqueur, creme de cerise, guignolet, wild cherry brandy, ginjinha, griotte, liqueur de griotte, wisniowka]
          brands: [Cherry Heering, Heering, Sangue Morlacco, Cherry Marnier, Combier Rouge]
          from: [cherry]
          abv: 24
          sugar: 32
          acid: 0.4
          color: '#6e0f1f'
        apricot liqueur:
          synonyms: [apricot brandy, apricot flavored brandy, apricot brandy liqueur, creme d'abricot, abricot, abricotine, abricontine]
          brands: [Apry, Abricot du Roussillon]
          from: [apricot]
          abv: 25
          sugar: 28
          acid: 0.2
          color: '#e9a23f'
        peach liqueur:
          synonyms: [creme de peche, peach brandy, peach flavored brandy, peche de vigne]
          from: [peach]
          abv: 18
          sugar: 30
          acid: 0.2
          color: '#f2b56b'
          kinds:
            peach schnapps: { brands: [Peachtree, Archers], abv: 20, sugar: 26, acid: 0, color: '#f6efdc' }
        plum liqueur: { synonyms: [prunelle, mirabelle liqueur, damson liqueur], color: '#7a2348', from: [plum] }
        sloe gin:
          synonyms: [sloe gin liqueur]
          roles: [modifier, base spirit]
          from: [gin, sloe]
          portion: 1 ounce
          abv: 26
          sugar: 18
          acid: 0.5
          color: '#8c1533'
        damson gin:
          brands: [Averell]
          roles: [modifier, base spirit]
          from: [gin, damson]
          portion: 1 ounce
          abv: 30
          sugar: 18
          acid: 0.5
          color: '#7a1535'
        pacharan: { synonyms: [patxaran], abv: 25, sugar: 22, acid: 0.2, color: '#b5302f', from: [sloe] }
        creme de cassis:
          synonyms: [cassis, blackcurrant liqueur, black currant liqueur, cassis liqueur]
          from: [black currant]
          abv: 18
          sugar: 42
          acid: 0.9
          color: '#3d0a2a'
        blackberry liqueur:
          synonyms: [creme de mure, mure, blackberry brandy, blackberry flavored brandy, blackberry schnapps]
          from: [blackberry]
          abv: 18
          sugar: 38
          acid: 0.5
          color: '#43102f'
        raspberry liqueur:
          synonyms: [creme de framboise, framboise liqueur, raspberry schnapps, raspberry flavored liqueur, raspberry brandy]
          brands: [Razzmatazz]
          short: [framboise]
          from: [raspberry]
          abv: 18
          sugar: 36
          acid: 0.5
          color: '#b3173f'
          kinds:
            black raspberry liqueur: { brands: [Chambord], abv: 16.5, color: '#571034', from: [black raspberry] }
        strawberry liqueur:
          synonyms: [creme de fraise, fraise des bois, strawberry schnapps, fragoli]
          from: [strawberry]
          abv: 18
          sugar: 35
          acid: 0.4
          color: '#d8323f'
        blueberry liqueur:
          synonyms: [creme de myrtille, blueberry schnapps, bilberry liqueur]
          from: [blueberry]
          abv: 18
          sugar: 35
          acid: 0.4
          color: '#3c2363'
        cranberry liqueur: { synonyms: [lingonberry liqueur], color: '#b01832', from: [cranberry] }
        cloudberry liqueur: { synonyms: [lakka, lakka cloudberry], color: '#e5a23c', from: [cloudberry] }
        elderberry liqueur: { color: '#43102f', from: [elderberry] }
        berry liqueur: { synonyms: [wild berry liqueur, wildberry schnapps], color: '#8c1540', from: [berry] }
        myrtle liqueur: { synonyms: [mirto], abv: 30, sugar: 25, acid: 0.1, color: '#43102f' }
        apple liqueur:
          synonyms: [apple schnapps, manzana verde, apfelkorn, pomme verte, creme de manzana]
          brands: [Berentzen]
          from: [apple]
          abv: 20
          sugar: 22
          acid: 0.4
          color: '#e6d27a'
          kinds:
            sour apple liqueur:
              synonyms: [sour apple schnapps, green apple liqueur, green apple schnapps]
              brands: [Apple Pucker, Sourz]
              abv: 15
              sugar: 24
              acid: 1
              color: '#7fd13b'
        pear liqueur:
          synonyms: [creme de poire, poire william liqueur, spiced pear liqueur, pear schnapps]
          brands: [Belle de Brillet, Xante]
          from: [pear]
          abv: 28
          sugar: 24
          acid: 0.1
          color: '#e8d48a'
        quince liqueur: { color: '#e2b040', from: [quince] }
        melon liqueur:
          synonyms: [green melon liqueur, honeydew liqueur]
          brands: [Midori]
          from: [melon]
          abv: 20
          sugar: 28
          acid: 0.1
          color: '#4fc62f'
        watermelon liqueur: { synonyms: [watermelon schnapps], color: '#f0566a', from: [watermelon] }
        banana liqueur:
          synonyms: [creme de banane, creme de banana, banana schnapps]
          brands: [Banane du Bresil, 99 Bananas]
          from: [banana]
          abv: 25
          sugar: 33
          acid: 0
          color: '#edc94a'
          kinds:
            green banana liqueur: { brands: [Pisang Ambon], abv: 17, color: '#2fb84a' }
        pineapple liqueur: { synonyms: [creme d'ananas], color: '#edc94a', from: [pineapple] }
        passion fruit liqueur:
          synonyms: [passionfruit liqueur]
          brands: [Passoa, Alize, Chinola]
          from: [passion fruit]
          abv: 17
          sugar: 27
          acid: 0.8
          color: '#e8553a'
        mango liqueur: { color: '#f3a92c', from: [mango] }
        lychee liqueur:
          synonyms: [litchi liqueur]
          brands: [Kwai Feh, Soho]
          from: [lychee]
          abv: 20
          sugar: 26
          acid: 0.1
          color: '#f5e6e0'
        pomegranate liqueur: { brands: [Pama], abv: 17, sugar: 22, acid: 0.7, color: '#a3122e', from: [pomegranate] }
        fig liqueur: { synonyms: [creme de figue], brands: [Figenza], color: '#8a4a2c', from: [fig] }
        kiwi liqueur: { color: '#8cc63f', from: [kiwi] }
        guava liqueur: { color: '#f08c86', from: [guava] }
        prickly pear liqueur: { synonyms: [cactus liqueur], color: '#d0246e', from: [prickly pear] }
        rhubarb liqueur: { color: '#e0667a', from: [rhubarb] }
        grape liqueur: { synonyms: [grape schnapps], brands: [Grape Pucker], color: '#5c2a7a', from: [grape] }
        tropical fruit liqueur:
          synonyms: [tropical fruit schnapps, tropical schnapps]
          brands: [Hpnotiq, Safari, Blue Maui]
          from: [passion fruit]
          abv: 17
          sugar: 18
          acid: 0.5
          color: '#6cc9e0'
        southern comfort:
          synonyms: [soco]
          roles: [modifier, base spirit]
          from: [whiskey, peach]
          portion: 1 ounce
          abv: 35
          sugar: 10
          acid: 0
          color: '#c47f2c'
    coconut liqueur:
      synonyms: [coconut rum, coconut rum liqueur, coconut flavored rum, malibu rum, malibu coconut rum]
      brands: [Malibu, Koko Kanu, Kalani, Mahina Coco]
      roles: [modifier, base spirit]
      from: [coconut]
      portion: 1 ounce
      abv: 21
      sugar: 19
      color: '#f4f3ea'
    floral liqueur:
      is: [vague]
      abv: 20
      sugar: 30
      kinds:
        elderflower liqueur:
          synonyms: [fleur de sureau]
          brands: [St-Germain, Saint Germain, St Elder]
          from: [elderflower]
          abv: 20
          sugar: 32
          acid: 0.3
          color: '#efe3a0'
        creme de violette:
          synonyms: [violet liqueur, violette liqueur, violette]
          brands: [Creme Yvette, Yvette]
          from: [violet]
          portion: 1/4 ounce
          color: '#6b4aa8'
        parfait amour: { synonyms: [parfait d'amour], abv: 25, color: '#7d3fa8', from: [violet, orange] }
        rose liqueur: { synonyms: [rose petal liqueur, creme de rose], color: '#f0a3b5', from: [rose petal] }
        hibiscus liqueur: { synonyms: [sorrel liqueur], brands: [Sorel, Hum], color: '#9c1236', from: [hibiscus] }
        lavender liqueur: { color: '#a68fd0', from: [lavender] }
        chamomile liqueur: { synonyms: [camomile liqueur, camomilla], color: '#e8cf62', from: [chamomile] }
        jasmine liqueur: { color: '#efe9c0', from: [jasmine flower] }
        poppy liqueur: { brands: [Grand Poppy], is: [bitter], abv: 20, sugar: 18, color: '#e0b050', from: [poppy seed] }
    herbal liqueur:
      synonyms: [herb liqueur, krauterlikor]
      brands: [Kamm & Sons, Elisir M.P. Roux]
      is: [vague]
      abv: 38
      sugar: 25
      color: '#c9bf52'
      kinds:
        chartreuse:
          is: [vague]
          abv: 55
          sugar: 25
          color: '#9cc13a'
          kinds:
            green chartreuse: { synonyms: [chartreuse verte, chartreuse green] }
            yellow chartreuse:
              synonyms: [chartreuse jaune, chartreuse yellow]
              may: [animal]
              abv: 40
              sugar: 31
              color: '#e6d23c'
        elixir vegetal:
          synonyms: [chartreuse elixir, chartreuse elixir vegetal, elixir vegetal de la grande chartreuse]
          roles: [bitters]
          portion: 2 dash
          abv: 69
          sugar: 10
          color: '#7fa028'
        benedictine:
          synonyms: [dom benedictine, benedictine dom]
          brands: [B&B]
          contains: [animal]
          from: [honey]
          abv: 40
          sugar: 24.5
          color: '#c98a2a'
        genepy: { synonyms: [genepi, genepy des alpes], abv: 42, sugar: 20, color: '#c8d470', from: [wormwood] }
        strega: { synonyms: [liquore strega], abv: 40, sugar: 30, color: '#edd020', from: [saffron] }
        galliano:
          synonyms: [galliano l'autentico, liquore galliano]
          abv: 42
          sugar: 30
          color: '#f0d81e'
          from: [vanilla bean, anise]
        izarra: { abv: 40, sugar: 28 }
        verbena liqueur: { synonyms: [verveine, verveine du velay], color: '#a9c850', from: [lemon verbena] }
        becherovka: { is: [bitter], abv: 38, sugar: 15, color: '#e0c468', from: [cinnamon, clove] }
        jagermeister:
          synonyms: [jager, jaegermeister]
          is: [bitter]
          abv: 35
          sugar: 14
          color: '#3a1c10'
          from: [licorice root]
        kummel: { synonyms: [caraway liqueur, kuemmel], abv: 38, sugar: 22, color: '#f4f3ea', from: [cumin, caraway] }
        mastiha:
          synonyms: [mastic liqueur, mastika, masticha]
          brands: [Skinos]
          from: [mastic]
          abv: 30
          sugar: 22
          color: '#f4f3ea'
        pine liqueur:
          synonyms: [stone pine liqueur, fir liqueur, sapin liqueur]
          brands: [Zirbenz]
          abv: 35
          sugar: 15
          color: '#a5482a'
        basil liqueur: { abv: 28, color: '#a9c850', from: [basil] }
        thyme liqueur: { synonyms: [farigoule], brands: [Bigallet Thym], color: '#d5c860', from: [thyme] }
        bay leaf liqueur: { synonyms: [laurel liqueur], color: '#8fa848', from: [bay leaf] }
        damiana liqueur: { synonyms: [damiana], abv: 30 }
        aloe liqueur: { brands: [Chareau], abv: 25, sugar: 16, color: '#eef3e4', from: [aloe vera] }
        cucumber liqueur: { abv: 22, color: '#d5e8b8', from: [cucumber] }
        celery liqueur:
          brands: [Apologue Celery Root]
          contains: [celery]
          abv: 30
          color: '#d5e0a0'
          from: [celery]
        coca leaf liqueur: { brands: [Agwa], abv: 30, color: '#6fc040' }
        dimmi: { synonyms: [liquore di milano], abv: 35, sugar: 20, color: '#f4f3ea' }
        goldwasser:
          synonyms: [danziger goldwasser, eau de vie de dantzig]
          abv: 40
          color: '#f3ead0'
          from: [cinnamon]
        creme de menthe:
          synonyms: [mint liqueur, white creme de menthe, creme de menthe white, peppermint liqueur, white mint liqueur]
          brands: [Menthe Pastille, Get 31]
          from: [mint]
          abv: 24
          sugar: 38
          color: '#eef6ee'
          kinds:
            green creme de menthe:
              synonyms: [creme de menthe green, green mint liqueur]
              brands: [Get 27]
              color: '#14a058'
            peppermint schnapps:
              synonyms: [mint schnapps, spearmint schnapps]
              brands: [Rumple Minze]
              from: [peppermint]
              abv: 30
              sugar: 20
    anise liqueur:
      synonyms: [anisette, anisette liqueur, aniseed liqueur, anis liqueur, anis seco, anis dulce]
      brands: [Anis del Mono, Xtabentun]
      short: [anis]
      from: [anise]
      portion: 1/4 ounce
      abv: 28
      sugar: 36
      color: '#f4f3ea'
      kinds:
        sambuca:
          synonyms: [white sambuca, sambuca liqueur]
          brands: [Molinari]
          portion: 1/2 ounce
          abv: 40
          sugar: 36
          kinds:
            black sambuca: { synonyms: [black sambuca liqueur], brands: [Opal Nera], color: '#23142e' }
    licorice liqueur: { synonyms: [liquorice liqueur, salmiakki], color: '#23140e', from: [licorice root, licorice] }
    spice liqueur:
      synonyms: [spiced liqueur]
      brands: [Besamim]
      is: [vague]
      from: [spice]
      abv: 30
      sugar: 26
      color: '#b8702c'
      kinds:
        ginger liqueur:
          synonyms: [ginger brandy, ginger flavored brandy]
          brands: [Domaine de Canton, Canton, King's Ginger, Barrow's Intense]
          from: [ginger]
          color: '#e6c66a'
        allspice dram:
          synonyms: [pimento dram, allspice liqueur, pimento liqueur]
          brands: [St Elizabeth]
          from: [allspice, rum]
          portion: 1/4 ounce
          abv: 22.5
          sugar: 28
          color: '#7a3414'
        falernum:
          synonyms: [falernum liqueur, velvet falernum]
          contains: [tree nut]
          from: [clove, ginger, rum, lime, almond]
          abv: 11
          sugar: 35
          acid: 0.3
          color: '#eee6b8'
        cinnamon liqueur:
          synonyms: [cinnamon schnapps]
          brands: [Goldschlager, Hot Damn, Aftershock, Firewater]
          from: [cinnamon]
          abv: 40
          sugar: 22
        vanilla liqueur:
          synonyms: [vanilla schnapps, creme de vanille]
          brands: [Navan, Galliano Vanilla]
          from: [vanilla bean]
          abv: 25
          sugar: 30
          color: '#e8cc84'
        licor 43: { synonyms: [cuarenta y tres, liquor 43], abv: 31, sugar: 34, color: '#eab82c', from: [vanilla bean] }
        tuaca: { abv: 35, sugar: 18, color: '#cf8f34', from: [vanilla bean, brandy] }
        chile liqueur:
          synonyms: [ancho chile liqueur, ancho liqueur, chili liqueur, poblano liqueur]
          brands: [Ancho Reyes]
          is: [spicy]
          from: [chile pepper]
          abv: 40
          sugar: 20
          color: '#7a2a14'
        cardamom liqueur: { color: '#dcd8a0', from: [cardamom] }
        saffron liqueur: { color: '#f0b018', from: [saffron] }
        root liqueur:
          synonyms: [root beer schnapps, root beer liqueur, sarsaparilla liqueur]
          brands: [Art in the Age Root]
          abv: 35
          sugar: 15
          color: '#4a2410'
        gingerbread liqueur:
          synonyms: [gingersnap liqueur]
          brands: [Art in the Age Snap]
          may: [gluten]
          from: [cinnamon, ginger, gingerbread]
        pumpkin liqueur: { synonyms: [pumpkin spice liqueur], may: [milk], abv: 20, color: '#d9822b', from: [pumpkin] }
    swedish punsch:
      synonyms: [swedish punch, caloric punch, caloric punsch, arrack punsch, punsch]
      brands: [Kronan]
      from: [rum, batavia arrack, lemon]
      portion: 3/4 ounce
      abv: 26
      sugar: 30
      acid: 0.2
      color: '#c48a34'
    whiskey liqueur:
      synonyms: [whisky liqueur, bourbon liqueur, scotch liqueur]
      brands: [Irish Mist, Glayva, Yukon Jack]
      may: [animal]
      from: [whiskey]
      abv: 35
      sugar: 22
      color: '#c98a2a'
      kinds:
        drambuie: { contains: [animal], abv: 40, sugar: 30, from: [honey, scotch] }
        rock and rye: { synonyms: [rock & rye], abv: 35, sugar: 15, from: [rye whiskey] }
        cinnamon whiskey:
          synonyms: [cinnamon whisky]
          brands: [Fireball]
          is: [spicy]
          abv: 33
          sugar: 25
          from: [cinnamon]
        honey whiskey:
          synonyms: [honey bourbon]
          brands: [American Honey, Tennessee Honey]
          contains: [animal]
          may: [tree nut]
          from: [honey]
        peanut butter whiskey: { brands: [Skrewball], contains: [peanut], from: [peanut butter] }
    honey liqueur:
      synonyms: [krupnik]
      brands: [Barenjager]
      contains: [animal]
      from: [honey]
      abv: 36
      sugar: 34
      color: '#e0a52c'
    maple liqueur: { brands: [Sortilege], abv: 30, sugar: 30, color: '#b8702c', from: [maple syrup] }
    agave liqueur: { synonyms: [tequila liqueur], brands: [Agavero], abv: 32, sugar: 22, from: [tequila, agave syrup] }
    corn liqueur: { synonyms: [licor de elote], brands: [Nixta], abv: 30, sugar: 28, color: '#edc030', from: [corn] }
    butterscotch liqueur:
      synonyms: [butterscotch schnapps]
      brands: [Buttershots]
      may: [milk]
      from: [butterscotch candy]
      abv: 18
      sugar: 32
      color: '#dba040'
    caramel liqueur:
      synonyms: [toffee liqueur, salted caramel liqueur]
      may: [milk]
      from: [caramel candy]
      abv: 20
      sugar: 36
      color: '#b8702c'
    coffee liqueur:
      synonyms: [espresso liqueur, creme de cafe, coffee brandy, coffee flavored brandy, cold brew liqueur, creme de moka, coffee flavored liqueur]
      brands: [Kahlua, Tia Maria, Mr Black, Borghetti, Galliano Ristretto, Patron XO Cafe, Toussaint]
      from: [coffee]
      portion: 3/4 ounce
      abv: 20
      sugar: 39
      acid: 0.1
      color: '#2b160c'
    tea liqueur: { synonyms: [green tea liqueur, matcha liqueur], color: '#a8803a', from: [tea] }
    chocolate liqueur:
      synonyms: [cocoa liqueur]
      brands: [Mozart Dark, Mozart Black]
      may: [milk]
      from: [chocolate]
      abv: 22
      sugar: 38
      color: '#4a2614'
      kinds:
        creme de cacao:
          synonyms: [cacao liqueur, white creme de cacao, creme de cacao liqueur, creme de cocoa, white cacao, light creme de cacao]
          may: []
          portion: 3/4 ounce
          abv: 24
          sugar: 39
          color: '#f1ead8'
          kinds:
            dark creme de cacao:
              synonyms: [brown creme de cacao, creme de cacao dark, creme de cacao brown, dark cacao]
              color: '#4a2614'
    nut liqueur:
      is: [vague]
      contains: [tree nut]
      from: [nut]
      abv: 24
      sugar: 30
      color: '#a85f22'
      kinds:
        amaretto:
          synonyms: [almond liqueur, amaretto liqueur, creme de almond, amaretto di saronno]
          brands: [Disaronno, Lazzaroni]
          from: [apricot, almond]
          portion: 3/4 ounce
          abv: 28
          sugar: 30
        creme de noyaux:
          synonyms: [creme de noyau, noyaux, noyau, noyeau]
          color: '#d0384a'
          from: [apricot, almond]
        hazelnut liqueur:
          synonyms: [creme de noisette]
          brands: [Frangelico]
          abv: 20
          sugar: 28
          color: '#d3a050'
          from: [hazelnut]
        walnut liqueur:
          synonyms: [nocino, green walnut liqueur, black walnut liqueur]
          brands: [Nux Alpina, Nocello]
          from: [walnut]
          abv: 32
          sugar: 24
          color: '#33190c'
        chestnut liqueur: { synonyms: [creme de chataigne], from: [chestnut] }
        pistachio liqueur: { may: [milk], color: '#a9c070', from: [pistachio] }
        pecan liqueur: { synonyms: [praline liqueur], from: [pecan] }
        macadamia liqueur: { synonyms: [macadamia nut liqueur], from: [macadamia] }
    cream liqueur:
      synonyms: [creme liqueur]
      brands: [Amarula, Tequila Rose]
      roles: [modifier, body]
      is: [curdles]
      contains: [milk]
      from: [cream]
      portion: 1 ounce
      abv: 17
      sugar: 20
      color: '#d9bf9a'
      kinds:
        irish cream:
          synonyms: [irish cream liqueur, whiskey cream liqueur]
          brands: [Baileys, Carolans]
          from: [irish whiskey]
        almond cream liqueur:
          synonyms: [baileys almande]
          contains: [tree nut]
          without: [milk]
          abv: 13
          from: [almond]
          notFrom: [cream]
        rum cream:
          synonyms: [rum cream liqueur, horchata liqueur]
          brands: [RumChata]
          abv: 14
          color: '#eee2c8'
          from: [rum]
        chocolate cream liqueur:
          synonyms: [white chocolate liqueur, milk chocolate liqueur]
          brands: [Godiva]
          may: [soy]
          from: [chocolate]
          color: '#8a5a3a'
        yogurt liqueur:
          synonyms: [yoghurt liqueur]
          abv: 15
          sugar: 22
          acid: 0.4
          color: '#f7f4ec'
          from: [yogurt]
          notFrom: [cream]
    advocaat:
      synonyms: [egg liqueur, advocaat liqueur, eierlikor, rompope]
      brands: [Warninks]
      roles: [modifier, body]
      contains: [egg]
      may: [milk]
      from: [brandy, egg yolk]
      portion: 1 ounce
      abv: 17
      sugar: 28
      color: '#f5d44a'
    summer cup:
      synonyms: [fruit cup liqueur, pimm's cup]
      brands: [Pimm's, Pimm's No 1]
      roles: [base spirit, modifier]
      not: [sweet]
      from: [gin]
      portion: 2 ounce
      abv: 25
      sugar: 16
      acid: 0.2
      color: '#9c3a1c'
    bitter aperitif:
      synonyms: [aperitivo, red bitter, red bitter liqueur, bitter liqueur, red aperitivo, italian bitter, bitter aperitivo, aperitivo bitter]
      brands: [Luxardo Bitter, Martini Bitter, Contratto Bitter, Select Aperitivo]
      roles: [modifier]
      is: [bitter]
      not: [sweet]
      may: [animal]
      portion: 1 ounce
      abv: 24
      sugar: 24
      color: '#d21f26'
      kinds:
        campari: { synonyms: [campari bitter] }
        aperol:
          synonyms: [aperol aperitivo]
          may: []
          abv: 11
          sugar: 25
          acid: 0.1
          color: '#f4621c'
          from: [gentian root, orange, rhubarb]
        gran classico: { synonyms: [gran classico bitter], may: [], abv: 28, sugar: 24, color: '#c47a24' }
        cappelletti:
          synonyms: [cappelletti aperitivo, aperitivo cappelletti]
          contains: [animal, sulphite]
          may: [meat] # carmine, from insects, which most vegetarians refuse
          abv: 17
          sugar: 20
          acid: 0.3
        cochineal aperitivo: { brands: [Bruto Americano, Leopold Aperitivo], contains: [animal], may: [meat] }
        bitter bianco:
          synonyms: [white bitter liqueur, bianco bitter]
          brands: [Luxardo Bitter Bianco]
          may: []
          abv: 30
          sugar: 20
          color: '#f1efd8'
    gentian liqueur:
      synonyms: [gentiane, gentian aperitif, gentiane liqueur]
      brands: [Suze, Salers, Aveze, Amere Sauvage]
      roles: [modifier]
      is: [bitter]
      not: [sweet]
      from: [gentian root]
      portion: 3/4 ounce
      abv: 18
      sugar: 19
      color: '#e8c422'
    amaro:
      synonyms: [amari, amaro liqueur, italian bitter liqueur, digestivo]
      brands: [Amaro Lucano, Amaro Abano, Amaro di Angostura, Amaro Tosolini, Amaro del Capo, Amaro Sibilla, Amaro dell'Erborista, Santa Maria al Monte, Amargo-Vallet, Del Capo, Bitter Truth EXR, Amaro Lazzaroni, Foro Amaro, Vecchio Amaro, Amaro Vallet]
      roles: [modifier]
      is: [bitter]
      not: [sweet]
      portion: 3/4 ounce
      abv: 29
      sugar: 20
      color: '#4a2410'
      kinds:
        averna: { synonyms: [amaro averna, averna amaro], abv: 29, sugar: 22 }
        cynar:
          synonyms: [artichoke amaro, carciofo, artichoke liqueur]
          abv: 16.5
          sugar: 21
          color: '#3d2210'
          from: [artichoke]
        amaro montenegro: { synonyms: [montenegro, montenegro amaro], abv: 23, sugar: 20, color: '#b8702c' }
        amaro nonino: { synonyms: [nonino, nonino amaro, nonino quintessentia], abv: 35, sugar: 17, color: '#c06a24' }
        ramazzotti: { synonyms: [amaro ramazzotti], abv: 30, sugar: 21 }
        amaro meletti: { synonyms: [meletti], abv: 32, sugar: 25, color: '#a85a20' }
        amaro ciociaro: { synonyms: [ciociaro], abv: 30, sugar: 22 }
        amaro nardini: { synonyms: [nardini amaro], brands: [Nardini], abv: 31, sugar: 22 }
        alpine amaro: { synonyms: [amaro alpino], brands: [Braulio], abv: 21, sugar: 16 }
        rabarbaro:
          synonyms: [rhubarb amaro]
          brands: [Zucca, Sfumato]
          abv: 20
          sugar: 21
          color: '#2e170c'
          from: [rhubarb]
        amer picon:
          synonyms: [picon, picon amer, amer, orange amer, picon biere]
          brands: [Torani Amer, Amer Boudreau, Amere Nouvelle]
          from: [cinchona bark, orange]
          portion: 1/2 ounce
          abv: 21
          sugar: 18
        china-china:
          synonyms: [china china amer]
          brands: [Bigallet]
          portion: 1/2 ounce
          abv: 40
          sugar: 24
          from: [cinchona bark, orange]
        china liqueur:
          synonyms: [elisir di china, china amaro, ferro china]
          brands: [China Martini, Calisaya]
          from: [cinchona bark]
          abv: 30
          sugar: 24
        fernet:
          synonyms: [fernet branca]
          brands: [Fernet Vallet]
          portion: 1/4 ounce
          abv: 39
          sugar: 3
          color: '#24120a'
          kinds:
            branca menta:
              synonyms: [fernet menta, mint fernet, brancamenta]
              brands: [Vittone Menta]
              from: [mint]
              abv: 28
              sugar: 22
        unicum: { synonyms: [unicum plum], brands: [Zwack], portion: 1/2 ounce, abv: 40, sugar: 14, color: '#24120a' }
        black balsam:
          synonyms: [riga black balsam]
          may: [animal]
          portion: 1/2 ounce
          abv: 45
          sugar: 14
          color: '#1c0f08'
    wormwood liqueur:
      synonyms: [malort, besk, pelinkovac]
      brands: [Baska Snaps]
      roles: [modifier]
      is: [bitter]
      not: [sweet]
      from: [wormwood]
      portion: 1/4 ounce
      abv: 35
      sugar: 5
      color: '#d9c450'
