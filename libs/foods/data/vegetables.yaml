vegetable:
  synonyms: [veggie, veg]
  group: vegetable
  roles: [topping]
  is: [vague, savory]
  contains: []
  portion: 1/4 cup
  density: 0.6
  color: '#6fa84a'
  kinds:
    mixed vegetables:
      synonyms: [vegetable medley, stir-fry vegetables, vegetable blend, peas and carrots, crudites, mixed veg, roasted vegetables, grilled vegetables, succotash]
      is: [vague]
      may: [celery]
      from: [carrot, green bean, pea, corn]
    mirepoix:
      synonyms: [soffritto, soup vegetables, sofritto]
      roles: []
      is: [needs cooking]
      contains: [celery]
      from: [onion, carrot, celery]
    onion:
      synonyms: [yellow onion, brown onion, spanish onion, cooking onion]
      roles: [crunch, topping]
      is: [crisp]
      portion: 2 slice
      grams: 150
      density: 0.65
      color: '#efe3c2'
      kinds:
        red onion: { synonyms: [purple onion, bermuda onion], color: '#a8477a' }
        white onion: { color: '#f5f2e6' }
        sweet onion: { synonyms: [vidalia onion, vidalia, walla walla onion, maui onion], grams: 250 }
        green onion:
          synonyms: [scallion, spring onion, salad onion, scallion greens, green onion top, negi, welsh onion, onion top]
          roles: [seasoning, topping]
          portion: 1 tablespoon
          grams: 15
          density: 0.4
          color: '#6cb04a'
        shallot:
          synonyms: [eschalot, banana shallot, echalion]
          roles: [seasoning, topping]
          portion: 1 tablespoon
          grams: 35
          color: '#c99aa6'
        pearl onion:
          synonyms: [baby onion, button onion, boiling onion, cipollini onion, cipollini, pickling onion]
          roles: []
          grams: 10
        caramelized onion:
          synonyms: [caramelised onion, grilled onion, sauteed onion]
          roles: [topping]
          not: [crisp]
          portion: 2 tablespoon
          density: 0.9
          color: '#a5652a'
    leek: { is: [needs cooking], grams: 180, density: 0.38, color: '#b5d08a' }
    ramp: { synonyms: [wild leek, wild garlic, ramson], roles: [seasoning], portion: 1 tablespoon, grams: 8 }
    garlic:
      synonyms: [garlic clove, garlic bulb, garlic paste, garlic puree]
      roles: [seasoning]
      portion: 1/2 clove
      grams: 4
      density: 0.57
      color: '#f3ecd6'
      kinds:
        roasted garlic: { roles: [seasoning, spread], portion: 2 clove, color: '#d3a55e' }
        black garlic: { color: '#2d2320' }
        green garlic:
          synonyms: [spring garlic, garlic scape, garlic shoot]
          portion: 1 tablespoon
          grams: 15
          color: '#8dbb5e'
    ginger-garlic paste: { synonyms: [garlic ginger paste], roles: [], density: 1, from: [ginger, garlic] }
    leafy greens:
      synonyms: [leafy vegetable, dark leafy greens, braising greens]
      short: [greens]
      plural: leafy greens
      roles: [crunch]
      is: [vague]
      portion: 1/2 cup
      density: 0.13
      color: '#4f9a3c'
      kinds:
        lettuce:
          synonyms: [lettuce leaf]
          is: [crisp]
          portion: 2 leaf
          grams: 400
          density: 0.2
          color: '#8cc95a'
          kinds:
            romaine:
              synonyms: [romaine lettuce, cos lettuce, cos, romaine heart, hearts of romaine]
              color: '#6db544'
            iceberg lettuce: { synonyms: [iceberg, crisphead lettuce], grams: 540, color: '#c5e3a0' }
            butter lettuce:
              synonyms: [boston lettuce, bibb lettuce, butterhead lettuce, bibb, round lettuce]
              grams: 160
              color: '#b4d97a'
            leaf lettuce: { synonyms: [green leaf lettuce, oak leaf lettuce, green lettuce, curly lettuce] }
            red leaf lettuce: { synonyms: [red lettuce, lollo rosso], color: '#8a4a4a' }
            little gem lettuce: { synonyms: [little gem, gem lettuce, baby gem], grams: 120 }
        mixed greens:
          synonyms: [salad greens, mesclun, spring mix, salad leaves, mixed leaves, baby greens, field greens, salad mix, mixed salad, green salad, lettuce mix, salad blend, mixed spring greens, mixed salad greens]
          short: [salad]
          plural: mixed greens
          is: [crisp]
          from: [lettuce]
          color: '#6aa845'
        arugula: { synonyms: [rocket, roquette, rucola, rocket leaves], is: [crisp], density: 0.09, color: '#4c8f35' }
        spinach: { synonyms: [baby spinach, spinach leaf, leaf spinach, palak], color: '#2f7a32' }
        watercress: { is: [crisp], grams: 100, color: '#3f8f3a' }
        cress: { synonyms: [garden cress, mustard cress, mustard and cress], is: [crisp], portion: 2 tablespoon }
        mache: { synonyms: [lamb's lettuce, corn salad, field lettuce] }
        kale:
          synonyms: [curly kale]
          grams: 250
          color: '#2f6b3a'
          kinds:
            lacinato kale: { synonyms: [tuscan kale, cavolo nero, dinosaur kale, black kale] }
        swiss chard: { synonyms: [chard, rainbow chard, silverbeet], roles: [topping], is: [needs cooking], grams: 300 }
        collard greens:
          synonyms: [collard, spring greens]
          plural: collard greens
          roles: [topping]
          is: [needs cooking]
        mustard greens: { synonyms: [gai choy], plural: mustard greens, roles: [topping], contains: [mustard] }
        turnip greens: { plural: turnip greens, roles: [], is: [needs cooking], from: [turnip] }
        beet greens: { synonyms: [beet leaves, beetroot leaves], plural: beet greens, roles: [], from: [beet] }
        dandelion greens: { synonyms: [dandelion], plural: dandelion greens }
        chicory:
          is: [crisp]
          color: '#d9e2a0'
          kinds:
            endive: { synonyms: [belgian endive, witloof], portion: 3 leaf, grams: 90, color: '#eef0c0' }
            frisee: { synonyms: [curly endive, frisee lettuce] }
            escarole: { grams: 400 }
            radicchio: { synonyms: [treviso], portion: 2 leaf, grams: 200, color: '#8e2347' }
        bok choy:
          synonyms: [pak choi, pak choy, bok choi, baby bok choy]
          roles: [topping]
          is: [needs cooking]
          grams: 150
          density: 0.3
        choy sum: { synonyms: [yu choy, choi sum], roles: [], is: [needs cooking] }
        water spinach: { synonyms: [kangkong, ong choy, morning glory], roles: [], is: [needs cooking] }
        mizuna: { is: [crisp], may: [mustard] }
        tatsoi:
        lamb's quarters: { synonyms: [lambsquarters, orach], plural: lamb's quarters }
        komatsuna:
        sorrel:
        purslane: { synonyms: [verdolagas] }
        nettle: { synonyms: [stinging nettle], roles: [], is: [needs cooking] }
        amaranth greens:
          synonyms: [callaloo, amaranth leaves, chinese spinach]
          plural: amaranth greens
          roles: []
          is: [needs cooking]
        chrysanthemum greens: { synonyms: [shungiku, chrysanthemum leaves], plural: chrysanthemum greens, roles: [] }
        molokhia: { synonyms: [jute leaves], roles: [], is: [needs cooking] }
        taro leaf: { roles: [], is: [needs cooking] }
        grape leaf: { synonyms: [vine leaf], roles: [], grams: 4 }
        pea shoot: { synonyms: [pea tendril, pea sprout, snow pea shoot], is: [crisp], portion: 1/4 cup, from: [pea] }
        microgreens:
          synonyms: [micro herbs, micro cress, micro greens]
          plural: microgreens
          is: [crisp]
          portion: 2 tablespoon
    sprout:
      roles: [crunch]
      is: [crisp]
      density: 0.15
      color: '#cfe3a3'
      kinds:
        alfalfa sprout: { synonyms: [alfalfa] }
        bean sprout: { synonyms: [beansprout, mung bean sprout], density: 0.42, color: '#f0edd0', from: [mung bean] }
        soybean sprout: { is: [needs cooking], contains: [soy], density: 0.3, from: [soybean] }
        radish sprout: { synonyms: [daikon sprout, kaiware], from: [radish] }
        broccoli sprout: { from: [broccoli] }
    cabbage:
      synonyms: [green cabbage, white cabbage]
      roles: [crunch]
      is: [crisp]
      grams: 900
      density: 0.33
      color: '#c6dfa0'
      kinds:
        red cabbage: { synonyms: [purple cabbage], color: '#7a2e6e' }
        napa cabbage: { synonyms: [chinese cabbage, chinese leaf, wombok, napa], color: '#dcebb4' }
        savoy cabbage:
        pointed cabbage: { synonyms: [hispi cabbage, sweetheart cabbage] }
        coleslaw mix: { synonyms: [slaw mix, cole slaw mix], from: [carrot] }
    brussels sprout: { synonyms: [brussel sprout], is: [needs cooking], grams: 19, density: 0.37 }
    broccoli:
      synonyms: [broccoli floret, calabrese broccoli]
      grams: 400
      density: 0.38
      color: '#3f8a3c'
      kinds:
        broccolini:
          synonyms: [tenderstem broccoli, tenderstem, sprouting broccoli, baby broccoli]
          is: [needs cooking]
          grams: 20
        chinese broccoli: { synonyms: [gai lan, kai lan], is: [needs cooking] }
        broccoli slaw: { synonyms: [broccoli coleslaw mix], roles: [crunch], is: [crisp] }
    broccoli rabe: { synonyms: [rapini, broccoli raab], is: [needs cooking], density: 0.2, color: '#3b7a35' }
    cauliflower:
      synonyms: [cauliflower floret, gobi, caulifloweret]
      roles: [filling, topping]
      grams: 600
      density: 0.45
      color: '#f2edd9'
      kinds:
        cauliflower rice: { synonyms: [riced cauliflower], roles: [] }
        romanesco: { color: '#b7d15a' }
    kohlrabi: { roles: [crunch], is: [crisp], grams: 200, color: '#d5e5b5' }
    tomato:
      synonyms: [vine tomato, vine-ripened tomato, red tomato, salad tomato, beef tomato]
      roles: [topping]
      is: [wet]
      portion: 2 slice
      grams: 125
      density: 0.76
      sugar: 2.6
      acid: 0.4
      color: '#e0442e'
      kinds:
        plum tomato: { synonyms: [roma tomato, roma, italian tomato], grams: 65 }
        cherry tomato:
          synonyms: [grape tomato, baby tomato, baby plum tomato, pear tomato, sungold tomato, campari tomato]
          portion: '4'
          grams: 14
          density: 0.63
        beefsteak tomato: { grams: 250 }
        heirloom tomato: { synonyms: [heritage tomato], grams: 180 }
        yellow tomato: { color: '#f2c230' }
        green tomato: { color: '#9cbf4a' }
        sun-dried tomato:
          synonyms: [sundried tomato, dried tomato, sun-blushed tomato, sunblush tomato, semi-dried tomato]
          not: [wet]
          may: [sulphite]
          portion: 2 tablespoon
          grams: 4
          density: 0.45
          color: '#9c2a1c'
        canned tomato:
          synonyms: [tinned tomato, crushed tomatoes, whole peeled tomatoes, san marzano tomato, fire-roasted tomato, canned diced tomatoes, petite diced tomatoes, tomatoes with juice, tomatoes in juice, tomatoes with their juice, tomatoes with liquid, italian-style diced tomatoes, fire-roasted diced tomatoes, tinned chopped tomato]
          roles: []
          density: 1.02
          kinds:
            stewed tomato: { may: [celery] }
            tomatoes with green chiles:
              synonyms: [tomatoes and green chiles, tomatoes with green chile peppers, tomatoes with green chilies, tomatoes and green chilies]
              brands: [Rotel, Ro-Tel]
              plural: tomatoes with green chiles
              is: [spicy]
              from: [green chile]
    tomato paste:
      synonyms: [tomato concentrate, sun-dried tomato paste]
      roles: []
      density: 1.1
      color: '#a82416'
      from: [tomato]
    tomato puree:
      synonyms: [passata, strained tomatoes, tomato passata]
      roles: []
      is: [wet]
      from: [tomato]
      density: 1.05
      color: '#c9301f'
    tomatillo: { synonyms: [tomate verde], is: [wet], grams: 35, color: '#9dc24d' }
    bell pepper:
      synonyms: [sweet pepper, capsicum, sweet bell pepper, mixed peppers]
      short: [peppers]
      roles: [crunch, topping]
      is: [crisp]
      portion: 1/4
      grams: 120
      density: 0.62
      color: '#d9432b'
      kinds:
        green bell pepper:
          synonyms: [green pepper, green capsicum, green sweet pepper, sweet green pepper]
          color: '#3f9438'
        red bell pepper:
          synonyms: [red pepper, sweet red pepper, red capsicum, red sweet pepper, romano pepper]
          color: '#d8301f'
          kinds:
            roasted red pepper:
              synonyms: [roasted pepper, roasted red bell pepper, roasted bell pepper, piquillo pepper, piquillo, roast red pepper, roasted sweet pepper]
              roles: [topping]
              is: [wet]
              not: [crisp]
              portion: 1/4 cup
              grams: 70
              density: 0.8
              color: '#c2281a'
        yellow bell pepper: { synonyms: [yellow pepper, yellow capsicum, yellow sweet pepper], color: '#f4c624' }
        orange bell pepper: { synonyms: [orange pepper], color: '#f28c1e' }
    pimento:
      synonyms: [pimiento, pimento pepper, pimiento pepper]
      is: [wet]
      from: [red bell pepper]
      portion: 1 tablespoon
      density: 0.8
      color: '#d2301e'
    cubanelle:
      synonyms: [cubanelle pepper, italian frying pepper, frying pepper, cuban pepper]
      portion: 1/2
      grams: 90
      color: '#b5cf5a'
    shishito: { synonyms: [shishito pepper, padron pepper], is: [needs cooking], portion: '3', grams: 10 }
    aji dulce: { synonyms: [seasoning pepper], roles: [], grams: 8 }
    chile pepper:
      synonyms: [chile, chili pepper, chilli, chilli pepper, hot pepper, chilies, chillies, hot chile, hot chili, fresh chili]
      short: [chili]
      roles: [topping, seasoning]
      is: [spicy]
      portion: 1/2
      grams: 15
      density: 0.55
      color: '#cf2e1e'
      kinds:
        green chile:
          synonyms: [green chile pepper, green chili, green chilli, green chili pepper, green chilies, hot green pepper]
          portion: 1 tablespoon
          color: '#5a9a35'
          kinds:
            anaheim pepper:
              synonyms: [anaheim chile, anaheim, anaheim chile pepper, hatch chile, hatch green chile, new mexico green chile]
              grams: 50
        red chile:
          synonyms: [red chile pepper, red chili, red chilli, red chili pepper, red chilies, hot red pepper]
          kinds:
            fresno chile: { synonyms: [fresno pepper, fresno, fresno chile pepper] }
        jalapeno:
          synonyms: [jalapeno pepper, jalapeno chile, jalapeno chile pepper, jalapeno chili, jalapeno chilli]
          roles: [topping, seasoning, muddled]
          sugar: 4
          acid: 0.1
          color: '#3d8a2e'
        serrano:
          synonyms: [serrano pepper, serrano chile, serrano chile pepper, serrano chili, serrano chilli]
          grams: 6
          color: '#3d8a2e'
        poblano:
          synonyms: [poblano pepper, poblano chile, poblano chile pepper, poblano chili]
          grams: 90
          color: '#245c2a'
        habanero:
          synonyms: [habanero pepper, habanero chile, habanero chile pepper, habanero chili]
          roles: [seasoning]
          portion: 1/4
          grams: 9
          color: '#f2821e'
        scotch bonnet:
          synonyms: [scotch bonnet pepper, scotch bonnet chile, scotch bonnet chilli, scotch bonnet chile pepper]
          roles: [seasoning]
          portion: 1/4
          grams: 9
        thai chile:
          synonyms: [bird's eye chile, bird's eye chilli, bird chile, thai chili, thai chile pepper, thai chili pepper, thai pepper, bird pepper, thai red chile, thai green chile]
          roles: [seasoning]
          grams: 2
        banana pepper: { synonyms: [wax pepper, hungarian wax pepper, yellow chile], grams: 45, color: '#e3d54a' }
        cherry pepper: { synonyms: [hot cherry pepper], portion: '2' }
        ghost pepper:
          synonyms: [bhut jolokia, carolina reaper, ghost chile, ghost chile pepper]
          roles: []
          grams: 6
        aji amarillo: { synonyms: [aji amarillo paste], roles: [seasoning], portion: 1 teaspoon, color: '#f0a21e' }
        calabrian chile: { synonyms: [calabrian chili, calabrian chile paste], portion: 1 teaspoon }
        chipotle:
          synonyms: [chipotle pepper, chipotle chile, chipotle chile pepper, chipotle chili, morita chile, chipotle in adobo, chipotle pepper in adobo sauce, chipotle chile in adobo, chipotle in adobo sauce, chipotle paste]
          roles: [seasoning]
          may: [gluten]
          from: [jalapeno]
          portion: 1 teaspoon
          grams: 12
          density: 1
          color: '#6e2416'
        dried chile:
          synonyms: [dried red chile, dried chili, dried chilli, dried red chilli, dried red chile pepper, dried chile pepper, dried red chili]
          roles: []
          grams: 2
          color: '#7d1f16'
          kinds:
            ancho chile: { synonyms: [ancho, ancho pepper, ancho chile pepper, ancho chili], grams: 17 }
            guajillo chile: { synonyms: [guajillo, guajillo pepper, guajillo chile pepper, guajillo chili], grams: 7 }
            pasilla chile: { synonyms: [pasilla, pasilla pepper, pasilla chile pepper, chile negro], grams: 7 }
            chile de arbol: { synonyms: [arbol chile, arbol, de arbol chile pepper], grams: 1 }
            new mexico chile: { synonyms: [california chile, new mexico chile pepper], grams: 7 }
            cascabel chile: { synonyms: [cascabel] }
            mulato chile:
            pequin chile: { synonyms: [chile piquin, chiltepin] }
            kashmiri chile: { synonyms: [kashmiri chilli] }
    cucumber:
      synonyms: [cuke]
      roles: [crunch, muddled, garnish]
      is: [crisp, wet]
      not: [savory]
      portion: 4 slice
      grams: 250
      density: 0.55
      sugar: 1.7
      acid: 0.05
      color: '#a9d27e'
      kinds:
        english cucumber: { synonyms: [hothouse cucumber, seedless cucumber], grams: 350 }
        persian cucumber: { synonyms: [mini cucumber, lebanese cucumber, japanese cucumber, baby cucumber], grams: 85 }
        pickling cucumber: { synonyms: [kirby cucumber], grams: 90 }
    avocado:
      synonyms: [hass avocado, avocado pear, avo]
      roles: [filling, topping, spread]
      portion: 1/2
      grams: 150
      density: 0.65
      color: '#9dbb4f'
    eggplant:
      synonyms: [aubergine, brinjal]
      roles: [filling, topping]
      is: [needs cooking]
      portion: 3 slice
      grams: 450
      density: 0.35
      color: '#5a3a66'
      kinds:
        japanese eggplant: { synonyms: [japanese aubergine, chinese eggplant, asian eggplant, baby eggplant], grams: 150 }
        thai eggplant: { synonyms: [pea eggplant], roles: [], grams: 35 }
    squash:
      is: [needs cooking]
      grams: 600
      density: 0.55
      color: '#e8a532'
      kinds:
        summer squash:
          roles: [filling, topping]
          not: [needs cooking]
          portion: 4 slice
          grams: 200
          color: '#d9d25a'
          kinds:
            zucchini:
              synonyms: [courgette, baby marrow, zucchini squash, zucchini noodles, zoodles]
              color: '#6f9f45'
            yellow squash: { synonyms: [crookneck squash, yellow summer squash], color: '#f0d23c' }
            pattypan squash: { synonyms: [patty pan squash], grams: 60 }
            vegetable marrow: { roles: [], is: [needs cooking], grams: 1000 }
        winter squash:
          grams: 1000
          kinds:
            butternut squash: { synonyms: [butternut], roles: [filling, topping], color: '#ee9a2e' }
            acorn squash: { grams: 450 }
            spaghetti squash: { roles: [] }
            kabocha: { synonyms: [kabocha squash, japanese pumpkin] }
            delicata squash: { synonyms: [delicata], grams: 400 }
            hubbard squash:
            buttercup squash:
            calabaza: { synonyms: [calabaza squash] }
            pumpkin:
              synonyms: [sugar pumpkin, pie pumpkin]
              roles: []
              not: [savory]
              grams: 2000
              color: '#ea7f1e'
              kinds:
                pumpkin puree:
                  synonyms: [canned pumpkin, solid pack pumpkin, pureed pumpkin]
                  not: [needs cooking]
                  density: 1.03
        chayote:
          synonyms: [chayote squash, mirliton, chow chow squash, cho-cho, christophene]
          roles: []
          grams: 200
        bitter melon: { synonyms: [bitter gourd, karela, ampalaya], roles: [], grams: 125 }
        bottle gourd: { synonyms: [lauki, opo squash, calabash, calabash gourd], roles: [] }
        winter melon: { synonyms: [ash gourd], roles: [] }
        luffa: { synonyms: [ridge gourd], roles: [] }
    squash blossom:
      synonyms: [zucchini blossom, zucchini flower, courgette flower]
      from: [squash]
      portion: '3'
      grams: 5
      color: '#f2a52a'
    corn:
      synonyms: [sweet corn, sweetcorn, corn kernel, whole kernel corn, corn on the cob, corn cob, corn niblets, shoepeg corn, mexicorn]
      portion: 2 tablespoon
      grams: 100
      density: 0.68
      color: '#f4cf3e'
      kinds:
        creamed corn: { synonyms: [cream-style corn], roles: [], is: [wet], density: 1.05 }
        baby corn: { roles: [], grams: 10 }
        hominy: { synonyms: [posole, pozole], roles: [] }
    pea:
      synonyms: [green pea, garden pea, english pea, sweet pea, petit pois, petite pea]
      portion: 2 tablespoon
      density: 0.61
      color: '#74b543'
      kinds:
        snow pea: { synonyms: [mangetout, mange tout, pea pod], roles: [crunch], is: [crisp], grams: 3, density: 0.4 }
        sugar snap pea:
          synonyms: [snap pea, sugar snap, sugar pea]
          roles: [crunch]
          is: [crisp]
          grams: 4
          density: 0.4
        mushy peas: { synonyms: [marrowfat pea], plural: mushy peas, density: 1 }
    green bean:
      synonyms: [string bean, french bean, haricot vert, haricots verts, snap bean, fine bean, pole bean]
      roles: []
      is: [needs cooking]
      grams: 5
      density: 0.46
      kinds:
        wax bean: { synonyms: [yellow bean] }
        runner bean: { synonyms: [romano bean, flat bean] }
        long bean: { synonyms: [yardlong bean, snake bean, chinese long bean] }
    asparagus:
      synonyms: [asparagus spear, asparagus tip]
      roles: [topping, filling]
      is: [needs cooking]
      portion: '4'
      grams: 16
      color: '#6c9c3f'
      kinds:
        white asparagus: { color: '#efe9cf' }
    artichoke:
      synonyms: [globe artichoke]
      roles: []
      is: [needs cooking]
      grams: 130
      color: '#8a9c58'
      kinds:
        artichoke heart:
          synonyms: [marinated artichoke, artichoke bottom]
          roles: [topping, filling]
          not: [needs cooking]
          grams: 30
          density: 0.7
          color: '#bdb977'
    cardoon: { roles: [], is: [needs cooking] }
    celery:
      synonyms: [celery stalk, celery rib, celery stick, celery heart]
      roles: [crunch, garnish]
      is: [crisp]
      contains: [celery]
      portion: 1/2 stalk
      grams: 45
      density: 0.5
      color: '#a8cf72'
      kinds:
        celery leaf: { synonyms: [celery tops], roles: [seasoning], not: [crisp], portion: 1 tablespoon, density: 0.15 }
        chinese celery: { synonyms: [kinchay], roles: [] }
    fennel:
      synonyms: [fennel bulb, florence fennel]
      roles: [crunch]
      is: [crisp]
      grams: 235
      density: 0.37
      color: '#dfeabd'
    okra: { synonyms: [bhindi], roles: [], is: [needs cooking], grams: 12, density: 0.42 }
    heart of palm: { synonyms: [palm heart, hearts of palm], plural: hearts of palm, grams: 33, color: '#f1ebd3' }
    bamboo shoot: { roles: [], color: '#ead9a0' }
    water chestnut: { roles: [crunch], is: [crisp], portion: 2 tablespoon, grams: 9, color: '#f3efdd' }
    nopal: { synonyms: [nopales, cactus paddle, nopalitos, cactus, cactus pad], is: [needs cooking], grams: 90 }
    fiddlehead: { synonyms: [fiddlehead fern], roles: [], is: [needs cooking] }
    samphire: { synonyms: [sea bean, sea asparagus], roles: [] }
    banana blossom: { synonyms: [banana flower], roles: [] }
    moringa: { synonyms: [moringa pod, moringa leaves, malunggay], roles: [], is: [needs cooking] }
    root vegetable:
      roles: []
      is: [vague, needs cooking]
      density: 0.6
      color: '#d9a55a'
      kinds:
        carrot:
          roles: [crunch]
          is: [crisp]
          not: [needs cooking, savory]
          grams: 60
          density: 0.5
          color: '#ee8424'
          kinds:
            baby carrot: { grams: 10 }
        potato:
          synonyms: [spud, white potato, aloo]
          roles: [topping, filling]
          portion: 1/2
          grams: 210
          density: 0.63
          color: '#e8d39a'
          kinds:
            russet potato:
              synonyms: [baking potato, idaho potato, russet, floury potato, maris piper potato, king edward potato, baked potato, jacket potato]
              grams: 280
            yukon gold potato: { synonyms: [yukon gold, yellow potato, gold potato], grams: 170 }
            red potato: { synonyms: [red-skinned potato, red bliss potato], grams: 150 }
            new potato:
              synonyms: [baby potato, waxy potato, salad potato, creamer potato, jersey royal, charlotte potato, boiling potato]
              portion: '3'
              grams: 45
            fingerling potato: { synonyms: [fingerling], portion: '3', grams: 40 }
            purple potato: { synonyms: [blue potato], color: '#6b4a8a' }
            mashed potato:
              synonyms: [mash]
              not: [needs cooking]
              contains: [milk]
              portion: 1/4 cup
              density: 0.9
              from: [butter]
        sweet potato:
          synonyms: [kumara, boniato, satsuma imo]
          roles: [filling, topping]
          not: [savory]
          portion: 1/2
          grams: 200
          color: '#e2772c'
        yam:
          grams: 300
          kinds:
            ube: { synonyms: [purple yam], not: [savory], color: '#6d3c91' }
            nagaimo: { synonyms: [mountain yam, chinese yam], not: [needs cooking] }
        beet:
          synonyms: [beetroot, red beet]
          roles: [topping]
          is: [wet]
          not: [needs cooking]
          portion: 3 slice
          grams: 90
          color: '#8a1c45'
          kinds:
            golden beet: { synonyms: [yellow beet, golden beetroot], color: '#e8b02e' }
        radish:
          synonyms: [red radish, breakfast radish]
          roles: [crunch]
          is: [crisp]
          not: [needs cooking]
          portion: '2'
          grams: 8
          density: 0.5
          color: '#d9466a'
          kinds:
            daikon:
              synonyms: [daikon radish, mooli, white radish, korean radish]
              portion: 1/4 cup
              grams: 340
              color: '#f4f2e6'
            watermelon radish: { portion: 4 slice, grams: 120 }
        turnip: { grams: 120 }
        rutabaga: { synonyms: [swede, yellow turnip], grams: 400 }
        parsnip: { grams: 130 }
        celery root:
          synonyms: [celeriac]
          roles: [crunch]
          is: [crisp]
          not: [needs cooking]
          contains: [celery]
          from: [celery]
          grams: 500
          color: '#e6dcb8'
        jicama: { roles: [crunch], is: [crisp], not: [needs cooking], grams: 650, color: '#f3eedb' }
        jerusalem artichoke: { synonyms: [sunchoke], grams: 60 }
        cassava: { synonyms: [yuca, manioc, yucca, yuca root], grams: 400 }
        taro: { synonyms: [taro root, dasheen, eddoe], grams: 200 }
        malanga: { synonyms: [yautia, cocoyam], grams: 250 }
        lotus root: { grams: 115 }
        burdock: { synonyms: [gobo, burdock root], grams: 150 }
        salsify: { grams: 100 }
        parsley root: { grams: 80 }
    mushroom:
      synonyms: [button mushroom, white mushroom, champignon, closed cup mushroom, st george's mushroom]
      roles: [topping, filling]
      portion: 1/2 cup
      grams: 18
      density: 0.3
      color: '#c4ab8c'
      kinds:
        cremini:
          synonyms: [cremini mushroom, crimini mushroom, baby bella mushroom, chestnut mushroom, brown mushroom, baby portobello mushroom]
          color: '#9b7654'
        portobello:
          synonyms: [portobello mushroom, portabella mushroom, portobello mushroom cap, portabella, portabello, field mushroom, flat mushroom]
          roles: [filling, topping]
          is: [needs cooking]
          portion: '1'
          grams: 85
          color: '#6b4c36'
        shiitake:
          synonyms: [shiitake mushroom, chinese black mushroom, black mushroom, chinese mushroom]
          is: [needs cooking]
          color: '#80593a'
        chicken of the woods: { plural: chicken of the woods, is: [needs cooking] }
        oyster mushroom:
          is: [needs cooking]
          kinds:
            king oyster mushroom: { synonyms: [king trumpet mushroom], grams: 80 }
        enoki: { synonyms: [enoki mushroom, enokitake], is: [needs cooking] }
        maitake: { synonyms: [maitake mushroom, hen of the woods], is: [needs cooking] }
        shimeji: { synonyms: [shimeji mushroom, beech mushroom], is: [needs cooking] }
        straw mushroom: { roles: [] }
        wood ear:
          synonyms: [wood ear mushroom, cloud ear, black fungus, tree ear mushroom]
          roles: []
          is: [needs cooking]
        wild mushroom:
          is: [needs cooking]
          kinds:
            porcini: { synonyms: [porcini mushroom, cep, cepe] }
            chanterelle: { synonyms: [chanterelle mushroom, girolle], color: '#e6a93a' }
            morel: { synonyms: [morel mushroom] }
            matsutake: { synonyms: [matsutake mushroom] }
            black trumpet: { synonyms: [black trumpet mushroom, horn of plenty], color: '#3b2f2a' }
        huitlacoche: { roles: [], is: [needs cooking], from: [corn] }
    truffle:
      synonyms: [black truffle, white truffle, truffle paste]
      roles: [seasoning]
      portion: 1 teaspoon
      grams: 20
      color: '#3b2f2a'
    seaweed:
      synonyms: [sea vegetable]
      roles: [seasoning]
      portion: 1 tablespoon
      density: 0.1
      color: '#26402b'
      kinds:
        nori:
          synonyms: [nori seaweed, nori sheet, laver, roasted seaweed, aonori, gim]
          is: [crisp]
          portion: '1'
          grams: 2.5
        kombu: { synonyms: [kelp, konbu, dashi kombu], roles: [], grams: 10 }
        wakame: { synonyms: [wakame seaweed] }
        dulse:
        hijiki: { roles: [] }
        irish moss: { synonyms: [sea moss, carrageen], roles: [] }

instant potato:
  synonyms: [potato flakes, instant mashed potato, mashed potato flakes, instant potato flakes]
  group: vegetable
  roles: []
  is: [savory, needs cooking]
  contains: []
  may: [milk, sulphite]
  from: [potato]
  density: 0.25
