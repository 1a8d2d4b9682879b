juice:
  group: drink
  roles: [modifier, lengthener]
  is: [vague]
  contains: []
  portion: 2 ounce
  density: 1.04
  abv: 0
  sugar: 11
  acid: 0.6
  color: '#f3b04a'
  kinds:
    fruit juice:
      synonyms: [tropical juice, tropical fruit juice, mixed fruit juice]
      group: fruit
      is: [vague]
      from: [fruit]
      kinds:
        citrus juice:
          is: [vague]
          from: [citrus]
          abv: 0
          sugar: 6
          acid: 3.5
          kinds:
            lemon juice:
              synonyms: [juice of lemon, lemon squeeze, lemon super juice]
              brands: [ReaLemon]
              roles: [sour, seasoning]
              from: [lemon]
              portion: 3/4 ounce
              density: 1.03
              abv: 0
              sugar: 1.6
              acid: 6
              color: '#f4eca0'
              kinds:
                meyer lemon juice: { sugar: 3, acid: 4.5, color: '#f5e070', from: [meyer lemon] }
            lime juice:
              synonyms: [juice of lime, lime super juice]
              brands: [ReaLime]
              roles: [sour, seasoning]
              from: [lime]
              portion: 3/4 ounce
              density: 1.03
              abv: 0
              sugar: 1.6
              acid: 6
              color: '#d9e8a0'
              kinds:
                key lime juice: { acid: 6.5, from: [key lime] }
            yuzu juice: { roles: [sour], portion: 1/2 ounce, sugar: 2, acid: 5, color: '#f1e58a', from: [yuzu] }
            calamansi juice:
              synonyms: [kalamansi juice, calamondin juice]
              roles: [sour]
              from: [calamansi]
              portion: 3/4 ounce
              sugar: 2
              acid: 5.5
              color: '#f3d060'
            bergamot juice: { roles: [sour], portion: 1/2 ounce, sugar: 2, acid: 5, color: '#e8e898', from: [bergamot] }
            sour orange juice:
              synonyms: [seville orange juice, bitter orange juice, naranja agria]
              roles: [sour]
              from: [seville orange]
              portion: 3/4 ounce
              sugar: 5
              acid: 4.5
            acid-adjusted juice:
              synonyms: [acid-adjusted orange juice, acid-adjusted grapefruit juice, lime-acid orange juice]
              roles: [sour]
              from: [orange]
              portion: 3/4 ounce
              sugar: 11
              acid: 6
            orange juice:
              synonyms: [oj, juice of orange]
              brands: [Tropicana]
              from: [orange]
              portion: 1 ounce
              sugar: 12.4
              acid: 0.8
              color: '#f9a825'
              kinds:
                blood orange juice: { sugar: 11, acid: 1, color: '#c8322a', from: [blood orange] }
            tangerine juice:
              synonyms: [mandarin juice, clementine juice, mandarin orange juice, satsuma juice]
              from: [tangerine]
              portion: 1 ounce
              sugar: 11
              acid: 0.8
              color: '#f8961e'
            grapefruit juice:
              synonyms: [pink grapefruit juice, ruby grapefruit juice, white grapefruit juice, red grapefruit juice, ruby red grapefruit juice, pomelo juice, grape fruit juice]
              roles: [modifier, lengthener, sour]
              from: [grapefruit]
              portion: 1 ounce
              sugar: 10.4
              acid: 2.4
              color: '#f6a48c'
        apple juice:
          synonyms: [pressed apple juice, cloudy apple juice, green apple juice]
          from: [apple]
          sugar: 13
          acid: 0.6
          color: '#e6c05a'
          kinds:
            apple cider:
              synonyms: [sweet cider, fresh cider, sweet apple cider, unfiltered apple juice, spiced cider, mulled cider]
              short: [cider]
              roles: [lengthener, modifier]
              portion: 3 ounce
              sugar: 11.5
              acid: 0.5
              color: '#c98f3a'
        pear juice: { synonyms: [pear nectar], sugar: 12, acid: 0.3, color: '#e8dc9c', from: [pear] }
        pineapple juice: { portion: 1 1/2 ounce, sugar: 12, acid: 0.8, color: '#f5d84e', from: [pineapple] }
        cranberry juice:
          short: [cran]
          synonyms: [cranberry juice cocktail, cranberry cocktail, cranberry drink, cranberry juice drink, cran-apple juice, cran-raspberry juice]
          brands: [Ocean Spray]
          from: [cranberry]
          portion: 1 1/2 ounce
          sugar: 12
          acid: 0.6
          color: '#b8142e'
          kinds:
            white cranberry juice: { color: '#f1ecd4' }
            unsweetened cranberry juice:
              synonyms: [pure cranberry juice]
              roles: [sour, modifier]
              portion: 1/2 ounce
              sugar: 4.5
              acid: 2.4
        pomegranate juice:
          brands: [Pom Wonderful]
          portion: 1 ounce
          sugar: 13.5
          acid: 1.1
          color: '#8c0f2a'
          from: [pomegranate]
        grape juice:
          synonyms: [red grape juice, concord grape juice, purple grape juice, grape must]
          brands: [Welch's]
          may: [sulphite]
          from: [grape]
          sugar: 16
          acid: 0.5
          color: '#55184a'
          kinds:
            white grape juice: { color: '#ece4a8' }
        verjus:
          synonyms: [verjuice, verjus blanc, verjus rouge]
          roles: [sour, modifier]
          may: [sulphite]
          from: [grape]
          portion: 3/4 ounce
          sugar: 6
          acid: 2
          color: '#e4e0a0'
        cherry juice:
          synonyms: [tart cherry juice, sour cherry juice, black cherry juice]
          from: [cherry]
          portion: 1 ounce
          sugar: 13
          acid: 1
          color: '#7a0f22'
        blackcurrant juice:
          synonyms: [black currant juice, currant juice]
          sugar: 11
          acid: 1.2
          color: '#43102f'
          from: [black currant]
        blueberry juice: { sugar: 11, acid: 0.6, color: '#3c2363', from: [blueberry] }
        blackberry juice: { portion: 1 ounce, sugar: 8, acid: 1.1, color: '#43102f', from: [blackberry] }
        raspberry juice: { portion: 1 ounce, sugar: 7, acid: 1.6, color: '#c01c48', from: [raspberry] }
        strawberry juice: { synonyms: [strawberry nectar], sugar: 8, acid: 1, color: '#e0384a', from: [strawberry] }
        berry juice: { synonyms: [acai juice, lingonberry juice, elderberry juice], color: '#7a1840', from: [berry] }
        peach juice: { synonyms: [peach nectar], sugar: 13, acid: 0.4, color: '#f5b870', from: [peach] }
        apricot juice: { synonyms: [apricot nectar], sugar: 14, acid: 0.4, color: '#f2a640', from: [apricot] }
        plum juice: { synonyms: [plum nectar], sugar: 13, acid: 0.6, color: '#8a2850', from: [plum] }
        prune juice: { sugar: 17, acid: 0.3, color: '#3d1c14', from: [prune] }
        mango juice: { synonyms: [mango nectar], sugar: 13, acid: 0.3, color: '#f7ac28', from: [mango] }
        guava juice: { synonyms: [guava nectar], sugar: 12.5, acid: 0.3, color: '#f29088', from: [guava] }
        papaya juice: { synonyms: [papaya nectar], sugar: 13, acid: 0.2, color: '#f58c48', from: [papaya] }
        passion fruit juice:
          synonyms: [passion fruit nectar, passionfruit juice, maracuja juice]
          from: [passion fruit]
          portion: 1 ounce
          sugar: 12
          acid: 1.2
          color: '#f5b428'
        lychee juice: { synonyms: [lychee nectar], sugar: 13, acid: 0.2, color: '#f5ece4', from: [lychee] }
        banana juice: { synonyms: [banana nectar], sugar: 14, acid: 0.2, color: '#eedc98', from: [banana] }
        soursop juice:
          synonyms: [guanabana juice, guanabana nectar, soursop nectar]
          from: [soursop]
          sugar: 13
          acid: 0.4
          color: '#f1efe0'
        tamarind juice:
          synonyms: [tamarind nectar, tamarind water, agua de tamarindo]
          from: [tamarind]
          sugar: 13
          acid: 0.8
          color: '#8f5a2c'
        watermelon juice: { sugar: 7.5, acid: 0.1, color: '#f25a68', from: [watermelon] }
        melon juice:
          synonyms: [cantaloupe juice, honeydew juice]
          sugar: 8.5
          acid: 0.1
          color: '#f0c080'
          from: [melon]
        kiwi juice: { sugar: 10, acid: 1.3, color: '#9ccb4f', from: [kiwi] }
        prickly pear juice:
          synonyms: [cactus pear juice]
          sugar: 10
          acid: 0.1
          color: '#d0246e'
          from: [prickly pear]
        fruit puree:
          roles: [modifier]
          is: [vague]
          portion: 1 ounce
          density: 1.06
          sugar: 12
          acid: 0.7
          kinds:
            passion fruit puree:
              synonyms: [passionfruit puree, passion fruit pulp]
              roles: [modifier, sour]
              from: [passion fruit]
              portion: 3/4 ounce
              sugar: 12
              acid: 3.3
              color: '#f2ac24'
            peach puree:
              synonyms: [white peach puree]
              portion: 2 ounce
              sugar: 11
              acid: 0.5
              color: '#f7c492'
              from: [peach]
            mango puree: { synonyms: [mango pulp], sugar: 16, acid: 0.4, color: '#f7ac28', from: [mango] }
            strawberry puree: { sugar: 9, acid: 0.9, color: '#dc3044', from: [strawberry] }
            raspberry puree: { sugar: 9, acid: 1.6, color: '#c01c48', from: [raspberry] }
            blackberry puree: { sugar: 9, acid: 1.1, color: '#43102f', from: [blackberry] }
            blueberry puree: { color: '#3c2363', from: [blueberry] }
            cherry puree: { color: '#7a0f22', from: [cherry] }
            apricot puree: { sugar: 11, acid: 1, color: '#f2a640', from: [apricot] }
            pear puree: { sugar: 12, acid: 0.3, color: '#e8dc9c', from: [pear] }
            banana puree: { sugar: 17, acid: 0.3, color: '#eedc98', from: [banana] }
            guava puree: { synonyms: [guava pulp], sugar: 9, acid: 0.5, color: '#f29088', from: [guava] }
            lychee puree: { sugar: 16, acid: 0.3, color: '#f5ece4', from: [lychee] }
            pineapple puree: { color: '#f5d84e', from: [pineapple] }
            kiwi puree: { sugar: 10, acid: 1.3, color: '#9ccb4f', from: [kiwi] }
            melon puree:
              synonyms: [watermelon puree, cantaloupe puree]
              sugar: 8
              acid: 0.1
              color: '#f08a78'
              from: [melon]
            papaya puree: { sugar: 9, acid: 0.1, color: '#f58c48', from: [papaya] }
            prickly pear puree: { sugar: 10, acid: 0.1, color: '#d0246e', from: [prickly pear] }
        juice concentrate:
          synonyms: [fruit juice concentrate]
          roles: [sweetener, modifier]
          is: [vague]
          portion: 1 ounce
          density: 1.19
          sugar: 45
          acid: 2.5
          kinds:
            orange juice concentrate:
              synonyms: [orange concentrate, frozen orange juice, concentrated orange juice]
              from: [orange]
              color: '#f8961e'
            apple juice concentrate:
              synonyms: [apple concentrate]
              sugar: 46
              acid: 1.8
              color: '#cf9a44'
              from: [apple]
            pineapple juice concentrate: { color: '#f0cc3c', from: [pineapple] }
            grape juice concentrate: { may: [sulphite], sugar: 52, acid: 1.6, color: '#55184a', from: [grape] }
            cranberry juice concentrate: { color: '#9c1028', from: [cranberry] }
            lemonade concentrate:
              synonyms: [frozen lemonade, pink lemonade concentrate]
              from: [lemon]
              sugar: 52
              acid: 2.8
              color: '#f4eca0'
            limeade concentrate: { synonyms: [frozen limeade], sugar: 52, acid: 2.8, color: '#d9e8a0', from: [lime] }
            cherry juice concentrate: { sugar: 52, acid: 2.5, color: '#5a0a1a', from: [cherry] }
            pomegranate juice concentrate: { sugar: 55, acid: 4, color: '#6e0a20', from: [pomegranate] }
    vegetable juice:
      synonyms: [green juice]
      group: vegetable
      is: [savory]
      may: [celery]
      from: [vegetable]
      sugar: 4
      acid: 0.3
      color: '#c8402a'
      kinds:
        tomato juice:
          roles: [lengthener]
          may: []
          from: [tomato]
          portion: 4 ounce
          sugar: 3.5
          acid: 0.4
          color: '#d0341f'
          kinds:
            tomato-vegetable juice:
              synonyms: [vegetable juice cocktail, tomato-vegetable juice cocktail]
              brands: [V8, V-8]
              contains: [celery]
              from: [carrot]
        tomato water: { may: [], sugar: 3, acid: 0.4, color: '#f3dcb8', from: [tomato] }
        carrot juice: { not: [savory], may: [], sugar: 6, acid: 0.1, color: '#f07c1c', from: [carrot] }
        cucumber juice:
          synonyms: [cucumber water, cucumber puree]
          not: [savory]
          may: []
          from: [cucumber]
          portion: 1 ounce
          sugar: 2
          acid: 0.1
          color: '#b8dc94'
        celery juice: { contains: [celery], portion: 1 ounce, sugar: 1.5, acid: 0.1, color: '#b0d080', from: [celery] }
        beet juice:
          synonyms: [beetroot juice]
          not: [savory]
          may: []
          from: [beet]
          portion: 1 ounce
          sugar: 8
          acid: 0.1
          color: '#7a0f3a'
        bell pepper juice:
          synonyms: [red pepper juice, red bell pepper juice, yellow pepper juice]
          may: []
          from: [bell pepper]
          portion: 1 ounce
          sugar: 5
          acid: 0.2
          color: '#dc3c24'
        rhubarb juice:
          synonyms: [rhubarb puree]
          not: [savory]
          may: []
          from: [rhubarb]
          portion: 1 ounce
          sugar: 2
          acid: 1.6
          color: '#ea7a8c'
        ginger juice:
          roles: [modifier]
          is: [spicy]
          not: [savory]
          may: []
          from: [ginger]
          portion: 1/4 ounce
          sugar: 1.5
          acid: 0.1
          color: '#e6d088'
        onion juice: { roles: [], may: [], portion: 1 teaspoon, color: '#f1efdc', from: [onion] }
        wheatgrass juice: { may: [gluten], portion: 1 ounce, sugar: 2, acid: 0.1, color: '#2f7a24' }
    sugarcane juice:
      synonyms: [sugar cane juice, guarapo]
      sugar: 17
      acid: 0.1
      color: '#d0d490'
      from: [sugarcane]
    aloe juice:
      synonyms: [aloe vera juice, aloe vera drink]
      sugar: 7
      acid: 0.2
      color: '#e4eed4'
      from: [aloe vera]

coconut water:
  synonyms: [coconut juice]
  brands: [Vita Coco]
  group: drink
  roles: [lengthener, modifier]
  contains: []
  from: [coconut]
  portion: 3 ounce
  density: 1.02
  abv: 0
  sugar: 5
  acid: 0.1
  color: '#f1f1e8'

cocktail mix:
  synonyms: [cocktail mixer]
  group: drink
  roles: [modifier]
  is: [vague]
  contains: []
  may: [unknown]
  portion: 2 ounce
  density: 1.09
  abv: 0
  sugar: 24
  acid: 1.5
  color: '#e8e8a0'
  kinds:
    sour mix:
      synonyms: [sweet and sour mix, sweet & sour mix, sweet n sour mix, whiskey sour mix, bar sour, collins mix, lemon mix, sweet sour mix]
      short: [sweet and sour]
      roles: [sour, sweetener]
      may: [egg, sulphite]
      from: [lemon, lime, sugar]
      portion: 1 1/2 ounce
      sugar: 28
      acid: 2.8
    margarita mix:
      synonyms: [margarita mixer]
      roles: [sour, sweetener]
      may: [sulphite]
      from: [lime]
      sugar: 26
      acid: 1.8
      color: '#d0e48c'
    daiquiri mix:
      synonyms: [strawberry daiquiri mix, daiquiri mixer]
      may: [sulphite]
      from: [lime]
      sugar: 40
      acid: 1.2
      color: '#e0384a'
    pina colada mix:
      synonyms: [colada mix, pina colada mixer]
      may: [milk, sulphite]
      from: [pineapple, coconut]
      portion: 3 ounce
      sugar: 36
      acid: 0.4
      color: '#f6efd4'
    bloody mary mix:
      roles: [lengthener]
      is: [savory, spicy]
      contains: [celery, fish]
      may: [gluten, soy, mustard, sulphite]
      from: [lemon, tomato, horseradish, worcestershire sauce, hot sauce]
      portion: 4 ounce
      density: 1.04
      sugar: 4
      acid: 0.6
      color: '#b82c1c'
    clam-tomato juice:
      synonyms: [clamato juice, caesar mix, tomato clam juice]
      brands: [Clamato]
      roles: [lengthener]
      is: [savory]
      contains: [mollusc, celery]
      may: []
      from: [tomato, clam]
      portion: 4 ounce
      density: 1.04
      sugar: 4.5
      acid: 0.35
      color: '#d8482c'
    sangrita:
      is: [savory, spicy]
      may: [celery, fish]
      density: 1.04
      sugar: 8
      acid: 1.3
      color: '#d0401f'
      from: [lime, orange, tomato, chile pepper]
