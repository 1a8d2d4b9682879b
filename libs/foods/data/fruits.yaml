fruit:
  synonyms: [seasonal fruit]
  group: fruit
  roles: [topping, muddled, garnish]
  is: [vague]
  contains: []
  portion: 1/4 cup
  density: 0.65
  sugar: 10
  acid: 0.6
  color: '#e8793a'
  kinds:
    fruit cocktail:
      synonyms: [fruit salad, mixed fruit, tropical fruit salad]
      roles: []
      is: [sweet, wet]
      from: [pear, peach, cherry, pineapple]
      density: 1
    citrus:
      synonyms: [citrus fruit]
      roles: [garnish, muddled]
      is: [vague, wet]
      portion: 1 slice
      density: 0.8
      sugar: 6
      acid: 2.5
      color: '#f5c431'
      kinds:
        lemon:
          synonyms: [lemon wedge, lemon slice, lemon wheel]
          roles: [garnish, muddled, seasoning]
          portion: 1 wedge
          grams: 85
          sugar: 1.6
          acid: 6
          color: '#f7df3e'
          kinds:
            meyer lemon: { sugar: 3, acid: 4 }
        lime:
          synonyms: [lime wedge, lime slice, lime wheel]
          roles: [garnish, muddled, seasoning]
          portion: 1 wedge
          grams: 65
          sugar: 1.6
          acid: 6
          color: '#8cc63f'
          kinds:
            key lime: { synonyms: [mexican lime], grams: 25 }
            makrut lime: { synonyms: [kaffir lime], roles: [], grams: 40 }
            finger lime: { portion: 1/2, grams: 12 }
        orange:
          synonyms: [navel orange, valencia orange, orange slice, orange wheel, orange wedge]
          roles: [garnish, muddled, topping]
          grams: 140
          sugar: 10
          acid: 0.8
          color: '#f7941e'
          kinds:
            blood orange: { color: '#b8322a' }
            seville orange: { synonyms: [bitter orange, sour orange], sugar: 5, acid: 4 }
        mandarin:
          synonyms: [mandarin orange, satsuma]
          roles: [topping, muddled, garnish]
          portion: 1/2
          grams: 85
          sugar: 10.5
          acid: 0.8
          color: '#f58a1f'
          kinds:
            clementine: { grams: 75 }
            tangerine: { synonyms: [tangelo] }
        grapefruit:
          synonyms: [pink grapefruit, ruby red grapefruit, red grapefruit]
          grams: 250
          sugar: 8
          acid: 2
          color: '#f2836b'
        pomelo: { synonyms: [pummelo], grams: 600, sugar: 8, acid: 1 }
        kumquat: { roles: [muddled, garnish], portion: '3', grams: 19, sugar: 9.5, acid: 2.5, color: '#f59a23' }
        yuzu: { grams: 100, sugar: 2, acid: 4.5 }
        calamansi: { synonyms: [kalamansi, calamondin], portion: '2', grams: 12, sugar: 2, acid: 5.5 }
        bergamot: { synonyms: [bergamot orange], grams: 130, sugar: 2, acid: 4.5 }
        citron: { synonyms: [buddha's hand], roles: [], grams: 400 }
    berry:
      synonyms: [mixed berries, summer berries, forest fruits, summer fruits, berry blend]
      roles: [muddled, garnish, topping]
      is: [vague, sweet, wet]
      portion: '5'
      grams: 3
      density: 0.6
      sugar: 6.5
      acid: 1.1
      color: '#9c2450'
      kinds:
        strawberry: { portion: '3', grams: 15, density: 0.65, sugar: 5.5, acid: 0.9, color: '#e0303c' }
        raspberry:
          synonyms: [red raspberry]
          grams: 4
          density: 0.52
          sugar: 4.5
          acid: 1.7
          color: '#d02a5a'
          kinds:
            black raspberry: { color: '#3a1f3a' }
        blueberry:
          synonyms: [bilberry, wild blueberry]
          portion: '10'
          grams: 1.4
          sugar: 10
          acid: 0.6
          color: '#3f4a8f'
        blackberry: { synonyms: [marionberry, dewberry], grams: 6, sugar: 5, acid: 1.1, color: '#35203f' }
        cranberry: { not: [sweet, wet], grams: 1.2, density: 0.44, sugar: 4, acid: 2.4, color: '#b01c32' }
        boysenberry: { synonyms: [loganberry, tayberry], grams: 6 }
        huckleberry: { portion: '10', grams: 1 }
        gooseberry: { grams: 5, acid: 2, color: '#b5cb6a' }
        red currant:
          synonyms: [redcurrant, white currant, whitecurrant]
          portion: 1 tablespoon
          grams: 0.6
          sugar: 7.5
          acid: 2.2
          color: '#d21f30'
        black currant:
          synonyms: [blackcurrant]
          portion: 1 tablespoon
          grams: 0.8
          sugar: 7
          acid: 3.2
          color: '#2b1a33'
        elderberry: { roles: [], is: [needs cooking] }
        mulberry: { sugar: 8, acid: 0.5 }
        lingonberry: { portion: 1 tablespoon, acid: 2 }
        cloudberry: { color: '#f0a648' }
        acai: { synonyms: [acai berry, acai puree, acai pulp], roles: [] }
        sloe: { synonyms: [sloe berry], roles: [] }
        sea buckthorn: { roles: [], acid: 3 }
        cape gooseberry: { synonyms: [physalis, golden berry, ground cherry], portion: '1', grams: 5, color: '#f2a72a' }
        serviceberry: { synonyms: [saskatoon berry, juneberry], grams: 1 }
    apple:
      synonyms: [eating apple, dessert apple, red apple]
      roles: [crunch, muddled, garnish]
      is: [crisp]
      portion: 1/4
      grams: 180
      density: 0.5
      sugar: 10.5
      acid: 0.5
      color: '#d9483b'
      kinds:
        granny smith apple:
          synonyms: [granny smith, green apple, tart apple]
          sugar: 9.5
          acid: 0.9
          color: '#9ccb45'
        cooking apple: { synonyms: [bramley apple, baking apple, bramley], roles: [], is: [needs cooking], grams: 250 }
        golden delicious apple: { synonyms: [golden delicious, yellow apple], color: '#e3d458' }
        red delicious apple: { synonyms: [red delicious] }
        gala apple: { synonyms: [royal gala] }
        fuji apple:
        honeycrisp apple: { synonyms: [honeycrisp] }
        mcintosh apple: { synonyms: [macintosh apple] }
        crab apple: { synonyms: [crabapple], roles: [], grams: 20 }
    pear:
      synonyms: [bartlett pear, bosc pear, anjou pear, conference pear, comice pear, williams pear]
      portion: 1/4
      grams: 175
      sugar: 10
      acid: 0.25
      color: '#c9cf62'
      kinds:
        asian pear: { synonyms: [nashi pear, korean pear, nashi], roles: [crunch], is: [crisp], grams: 200 }
    quince: { roles: [], is: [needs cooking], grams: 200 }
    stone fruit:
      is: [vague, wet]
      portion: 1/2
      sugar: 9
      color: '#f2994a'
      kinds:
        peach: { synonyms: [white peach, cling peach], is: [sweet], grams: 150, sugar: 8.5, color: '#f8a862' }
        nectarine: { is: [sweet], grams: 140, sugar: 8 }
        apricot: { portion: '1', grams: 35, acid: 1.1, color: '#f5a13c' }
        plum:
          synonyms: [pluot, red plum, black plum]
          grams: 65
          sugar: 10
          acid: 1
          color: '#7a2a55'
          kinds:
            damson: { roles: [], grams: 15 }
            greengage: { synonyms: [mirabelle], grams: 25, color: '#b2bf55' }
        cherry:
          synonyms: [sweet cherry, bing cherry, black cherry, dark cherry]
          roles: [garnish, muddled]
          is: [sweet]
          portion: '1'
          grams: 8
          sugar: 13
          acid: 0.7
          color: '#8f1428'
          kinds:
            sour cherry:
              synonyms: [tart cherry, morello cherry, montmorency cherry, tart red cherry, pie cherry, sour red cherry]
              sugar: 8.5
              acid: 1.6
            maraschino cherry: # some are dyed with carmine
              synonyms: [cocktail cherry, marasca cherry, amarena cherry, red maraschino cherry]
              brands: [Luxardo cherry, Luxardo maraschino cherry]
              roles: [garnish]
              not: [wet]
              may: [sulphite, animal]
              grams: 5
              sugar: 39
              acid: 0.3
              color: '#c8102e'
            brandied cherry:
              synonyms: [griottine, bourbon cherry]
              roles: [garnish]
              not: [wet]
              contains: [alcohol]
              from: [brandy]
              grams: 5
              sugar: 30
              color: '#5e1020'
    grape:
      synonyms: [seedless grape]
      roles: [topping, muddled, garnish]
      portion: '6'
      grams: 5
      sugar: 16
      acid: 0.6
      color: '#7d3c6b'
      kinds:
        red grape: { synonyms: [black grape, red seedless grape, purple grape] }
        green grape: { synonyms: [white grape, green seedless grape], color: '#b8cf6a' }
        concord grape: { synonyms: [muscadine], color: '#41285c' }
    melon:
      is: [wet, sweet]
      portion: 1/2 cup
      grams: 1000
      sugar: 8
      acid: 0.1
      color: '#f4b26a'
      kinds:
        watermelon: { grams: 4500, sugar: 6.2, color: '#ee5560' }
        cantaloupe: { synonyms: [cantaloupe melon, rockmelon, muskmelon, charentais melon], grams: 550 }
        honeydew: { synonyms: [honeydew melon, galia melon], color: '#cfe5a0' }
    banana:
      roles: [topping, filling, muddled]
      is: [sweet]
      portion: 1/2
      grams: 118
      density: 0.85
      sugar: 12
      acid: 0.3
      color: '#f5e08a'
    plantain:
      synonyms: [green plantain, maduro]
      roles: [topping, filling]
      is: [needs cooking]
      portion: 1/2
      grams: 180
      color: '#e6c25a'
    pineapple:
      synonyms: [pineapple ring, crushed pineapple, pineapple tidbits, pineapple chunk]
      is: [wet]
      portion: 1 slice
      grams: 900
      density: 0.75
      sugar: 10
      acid: 0.8
      color: '#f6d33c'
    mango:
      is: [wet]
      portion: 1/4
      grams: 250
      density: 0.7
      sugar: 14
      acid: 0.5
      color: '#f9a825'
      kinds:
        green mango:
          synonyms: [raw mango, unripe mango]
          roles: [crunch]
          is: [crisp]
          not: [wet]
          sugar: 4
          acid: 2
          color: '#b5cb5a'
    papaya:
      synonyms: [pawpaw]
      is: [wet]
      grams: 450
      sugar: 8
      acid: 0.1
      color: '#f47f42'
      kinds:
        green papaya:
          synonyms: [unripe papaya]
          roles: [crunch]
          is: [crisp]
          not: [wet]
          sugar: 2
          color: '#d6e5b0'
    kiwi:
      synonyms: [kiwifruit, kiwi fruit]
      is: [wet, sweet]
      portion: 1/2
      grams: 70
      sugar: 9
      acid: 1.4
      color: '#8db63c'
    passion fruit:
      synonyms: [passionfruit, granadilla, maracuja]
      roles: [muddled, garnish]
      is: [wet, sweet]
      portion: 1/2
      grams: 18
      density: 1
      sugar: 11
      acid: 3.5
      color: '#e8a92a'
    guava: { is: [sweet], portion: 1/2, grams: 55, sugar: 9, color: '#ef8a80' }
    lychee:
      synonyms: [litchi]
      roles: [muddled, garnish]
      is: [sweet]
      portion: '2'
      grams: 10
      sugar: 15
      acid: 0.3
      color: '#f3e6dc'
    longan: { roles: [], grams: 3 }
    rambutan: { roles: [], grams: 9 }
    mangosteen: { roles: [] }
    dragon fruit: { synonyms: [pitaya, dragonfruit], is: [sweet], grams: 300, acid: 0.2, color: '#dd2a7b' }
    star fruit:
      synonyms: [carambola, starfruit]
      roles: [garnish]
      portion: 1 slice
      grams: 90
      sugar: 4
      color: '#e3d04a'
    jackfruit:
      synonyms: [young jackfruit, green jackfruit]
      roles: [filling]
      is: [needs cooking]
      portion: 1/2 cup
      sugar: 2
      acid: 0.1
      color: '#d9b57a'
    durian: { roles: [] }
    breadfruit: { roles: [], is: [needs cooking] }
    ackee: { roles: [], is: [savory, needs cooking] }
    soursop: { synonyms: [guanabana], roles: [] }
    cherimoya: { synonyms: [custard apple], roles: [] }
    sapodilla: { synonyms: [chikoo], roles: [] }
    mamey: { synonyms: [mamey sapote], roles: [] }
    feijoa: { roles: [], grams: 40 }
    tamarillo: { roles: [] }
    loquat: { roles: [], grams: 16 }
    prickly pear:
      synonyms: [cactus pear, cactus fruit]
      roles: [muddled]
      portion: 1/2
      grams: 100
      acid: 0.1
      color: '#c2256e'
    persimmon:
      synonyms: [sharon fruit, fuyu persimmon, hachiya persimmon]
      portion: 1/2
      grams: 170
      sugar: 13
      acid: 0.1
      color: '#ee7a22'
    pomegranate:
      synonyms: [pomegranate seed, pomegranate aril]
      portion: 1 tablespoon
      grams: 280
      density: 0.73
      sugar: 14
      acid: 1.2
      color: '#b01c3a'
    fig: { synonyms: [black mission fig, mission fig], portion: '1', grams: 50, sugar: 16, acid: 0.2, color: '#6b3552' }
    rhubarb: { roles: [], is: [needs cooking], grams: 50, density: 0.5, sugar: 1, acid: 1.5, color: '#d9566a' }
    tamarind:
      synonyms: [tamarind pulp, tamarind paste, tamarind concentrate, tamarind puree, tamarind extract]
      roles: []
      density: 1.1
      sugar: 39
      acid: 12
      color: '#6b3a20'
    kokum: { roles: [] }
    amla: { synonyms: [indian gooseberry], roles: [] }
    rose hip: { synonyms: [rosehip], roles: [] }
    aloe vera: { synonyms: [aloe], roles: [] }
    sugarcane:
      synonyms: [sugar cane, sugarcane stick]
      roles: [garnish]
      is: [sweet]
      portion: '1'
      grams: 30
      color: '#d9d08a'
    dried fruit:
      synonyms: [mixed dried fruit, dried mixed fruit]
      roles: [topping]
      is: [vague]
      may: [sulphite]
      portion: 1 tablespoon
      sugar: 58
      acid: 1.5
      color: '#7a4226'
      kinds:
        raisin:
          synonyms: [dark raisin]
          from: [grape]
          grams: 0.5
          color: '#4a2a26'
          kinds:
            golden raisin: { synonyms: [sultana], contains: [sulphite], color: '#c9973a' }
        currant: { synonyms: [zante currant, dried currant], color: '#35202a', from: [grape] }
        date:
          synonyms: [medjool date, deglet noor date, date paste]
          portion: '2'
          grams: 15
          sugar: 65
          acid: 0.2
          color: '#5e3320'
        prune: { synonyms: [dried plum], portion: '2', grams: 9, sugar: 38, color: '#33202a', from: [plum] }
        dried apricot: { contains: [sulphite], portion: '3', grams: 7, color: '#ea8f2e', from: [apricot] }
        dried cranberry:
          synonyms: [sweetened dried cranberry, dried sweetened cranberry]
          brands: [Craisins]
          from: [cranberry]
          density: 0.52
          color: '#9a1c30'
        dried cherry: { synonyms: [dried tart cherry, dried sour cherry], color: '#64182a', from: [cherry] }
        dried fig: { synonyms: [calimyrna fig], portion: '2', grams: 15, from: [fig] }
        dried apple: { synonyms: [apple chip], density: 0.36, from: [apple] }
        dried blueberry: { from: [blueberry] }
        dried mango: { from: [mango] }
        dried pineapple: { from: [pineapple] }
        dried peach: { from: [peach] }
        dried pear: { from: [pear] }
        banana chip:
          synonyms: [dried banana]
          roles: [crunch]
          is: [crisp, sweet]
          density: 0.35
          color: '#e8cd7a'
          from: [banana]
        goji berry: { synonyms: [wolfberry, goji], color: '#d9482a' }
        barberry: { synonyms: [zereshk] }
        jujube: { synonyms: [red date, chinese date], roles: [] }
    candied fruit:
      synonyms: [glace fruit, candied mixed fruit, fruitcake mix, crystallized fruit]
      group: sweet
      roles: []
      is: [sweet]
      may: [sulphite]
      from: [sugar]
      sugar: 75
      kinds:
        candied cherry:
          synonyms: [glace cherry, candied red cherry, candied green cherry]
          may: [sulphite, animal]
          from: [cherry]
          grams: 5
        candied pineapple:
          synonyms: [glace pineapple, candied pineapple ring, candied pineapple chunk]
          from: [pineapple]
        candied peel:
          synonyms: [mixed peel, candied citron, candied orange peel, candied lemon peel, candied citrus peel, candied orange, citron peel, candied mixed fruit peel, candied mixed citrus peel, candied fruit peel]
          from: [orange]

citrus peel:
  synonyms: [citrus zest, citrus twist]
  short: [zest, twist]
  group: seasoning
  roles: [garnish, seasoning]
  contains: []
  from: [citrus]
  portion: '1'
  grams: 2
  density: 0.4
  color: '#f5c431'
  kinds:
    lemon peel:
      synonyms: [lemon zest, lemon twist, lemon rind, twist of lemon, lemon spiral, lemon zest twist, zest of lemon, rind of lemon, peel of lemon, lemon skin, meyer lemon zest, meyer lemon peel]
      from: [lemon]
      color: '#f7df3e'
    orange peel:
      synonyms: [orange zest, orange twist, orange rind, twist of orange, orange spiral, orange zest twist, zest of orange, rind of orange, peel of orange, orange skin]
      from: [orange]
      color: '#f7941e'
    lime peel:
      synonyms: [lime zest, lime twist, lime rind, twist of lime, lime zest twist, zest of lime, key lime zest]
      from: [lime]
      color: '#8cc63f'
    grapefruit peel:
      synonyms: [grapefruit zest, grapefruit twist, grapefruit rind, twist of grapefruit, grapefruit zest twist]
      from: [grapefruit]
      color: '#f2a56b'
    tangerine peel:
      synonyms: [tangerine zest, mandarin peel, mandarin zest, clementine zest, chenpi]
      from: [tangerine]
      color: '#f58a1f'

coconut:
  synonyms: [coconut meat, coconut flesh]
  group: fruit
  roles: [topping, garnish]
  contains: []
  portion: 1 tablespoon
  grams: 400
  density: 0.35
  color: '#f7f3ea'
  kinds:
    shredded coconut:
      synonyms: [flaked coconut, coconut flakes, desiccated coconut, sweetened coconut, coconut chips, unsweetened coconut, dried coconut, angel flake coconut, flake coconut]
      may: [sulphite]

coconut milk:
  synonyms: [light coconut milk, coconut milk powder]
  group: fat
  roles: [body]
  contains: []
  from: [coconut]
  portion: 2 ounce
  density: 1
  sugar: 3
  acid: 0
  color: '#f8f5ec'
  kinds:
    coconut cream: { synonyms: [creamed coconut], portion: 1 ounce, sugar: 4 }
