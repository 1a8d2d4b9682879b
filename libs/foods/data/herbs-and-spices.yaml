herb:
  synonyms: [mixed herbs, herb leaves, soft herbs]
  group: seasoning
  roles: [seasoning]
  is: [vague]
  contains: []
  portion: 1 teaspoon
  grams: 1
  density: 0.2
  color: '#4a8f3c'
  kinds:
    basil:
      density: 0.15
      synonyms: [sweet basil, basil leaf, genovese basil]
      roles: [seasoning, muddled, garnish]
      portion: 4 leaf
      grams: 0.5
      sugar: 0
      color: '#3f9a3a'
      kinds:
        thai basil:
        holy basil: { synonyms: [tulsi] }
        purple basil: { synonyms: [opal basil], color: '#5a3560' }
    parsley:
      synonyms: [flat-leaf parsley, italian parsley, curly parsley, parsley flakes, flat parsley]
      is: [savory]
      portion: 1 tablespoon
      density: 0.25
    cilantro:
      density: 0.15
      synonyms: [coriander leaf, fresh coriander, chinese parsley, cilantro leaf, coriander sprig, coriander stalk, chopped coriander, coriander root, dhania]
      roles: [seasoning, muddled]
      is: [savory]
      portion: 1 tablespoon
      sugar: 0
    culantro: { synonyms: [recao, sawtooth herb], is: [savory] }
    mint:
      synonyms: [spearmint, mint leaf, mint sprig]
      roles: [muddled, garnish, seasoning]
      portion: 8 leaf
      grams: 0.2
      sugar: 0
      color: '#4fb06a'
      kinds:
        peppermint:
    dill: { synonyms: [dill weed, dillweed], is: [savory] }
    chive:
      is: [savory]
      kinds:
        garlic chive: { synonyms: [chinese chive] }
    rosemary: { roles: [seasoning, garnish, muddled], portion: 1 sprig, sugar: 0, color: '#4a7350' }
    thyme:
      roles: [seasoning, garnish, muddled]
      portion: 1 sprig
      sugar: 0
      color: '#6a8a55'
      kinds:
        lemon thyme:
    oregano:
      synonyms: [greek oregano]
      is: [savory]
      portion: 1/4 teaspoon
      kinds:
        mexican oregano:
    marjoram: { is: [savory], portion: 1/4 teaspoon }
    sage:
      synonyms: [rubbed sage]
      roles: [seasoning, muddled, garnish]
      portion: 3 leaf
      grams: 0.4
      sugar: 0
      color: '#8aa383'
    tarragon: { synonyms: [french tarragon], is: [savory] }
    chervil: { is: [savory] }
    bay leaf: { synonyms: [bay, laurel leaf, salam leaf], roles: [], grams: 0.2 }
    summer savory: { synonyms: [winter savory], short: [savory], is: [savory], portion: 1/4 teaspoon }
    lovage: { is: [savory], may: [celery] }
    lemongrass:
      synonyms: [lemon grass]
      roles: [muddled, seasoning]
      portion: 1/2 stalk
      grams: 20
      density: 0.3
      sugar: 0
      color: '#cfd98a'
    makrut lime leaf: { synonyms: [kaffir lime leaf, lime leaf], roles: [muddled], portion: '2', grams: 0.4, sugar: 0 }
    curry leaf: { roles: [], grams: 0.1 }
    fenugreek leaf: { synonyms: [kasuri methi, kasoori methi, methi, methi leaves], roles: [] }
    shiso:
      synonyms: [perilla, perilla leaf, shiso leaf, sesame leaf]
      roles: [seasoning, muddled, garnish]
      portion: 2 leaf
      sugar: 0
    epazote: { roles: [] }
    hoja santa: { roles: [] }
    huacatay: { roles: [] }
    vietnamese coriander: { synonyms: [rau ram, vietnamese mint, laksa leaf], is: [savory] }
    mitsuba: { roles: [] }
    pandan: { synonyms: [pandan leaf, screwpine leaf, pandanus leaf], roles: [] }
    lemon balm: { synonyms: [melissa], roles: [muddled, garnish], portion: 4 leaf, sugar: 0 }
    lemon verbena: { synonyms: [verbena], roles: [muddled, garnish], portion: 4 leaf, sugar: 0 }
    fennel frond: { synonyms: [fennel leaves, fennel tops, fennel greens], from: [fennel] }
    borage: { roles: [garnish], portion: 1 sprig }
    hyssop: { synonyms: [anise hyssop], roles: [] }
    angelica: { synonyms: [angelica root], roles: [] }
    wormwood: { roles: [] }
    rice paddy herb: { synonyms: [ngo om], roles: [] }
    papalo: { roles: [] }
    hops: { synonyms: [hop pellet], plural: hops, roles: [] }
    woodruff: { roles: [] }
    herbes de provence:
      synonyms: [herbs de provence]
      plural: herbes de provence
      is: [savory]
      from: [thyme, rosemary]
      portion: 1/4 teaspoon
    fines herbes:
      synonyms: [fines herbs]
      plural: fines herbes
      is: [savory]
      from: [parsley, tarragon, chive, chervil]
    bouquet garni: { roles: [], may: [celery], from: [thyme, bay leaf, parsley] }
    italian seasoning:
      synonyms: [italian herbs, italian herb seasoning, italian herb blend, italian spice, pizza seasoning]
      is: [savory]
      from: [thyme, rosemary, oregano, basil]
      portion: 1/4 teaspoon

edible flower:
  synonyms: [flower petal]
  short: [flower]
  group: seasoning
  roles: [garnish]
  contains: []
  portion: '1'
  grams: 0.5
  density: 0.12
  color: '#d98ac2'
  kinds:
    lavender: { synonyms: [lavender bud, lavender flower, culinary lavender], portion: 1 sprig, color: '#9a86c8' }
    rose petal: { synonyms: [rosebud, rose bud, dried rose], color: '#e2607e' }
    hibiscus: { synonyms: [hibiscus flower, flor de jamaica], color: '#9a1c40' }
    elderflower: { synonyms: [elderflower head], color: '#f4f0d2' }
    chamomile: { synonyms: [chamomile flower, camomile], color: '#f0dc7a' }
    nasturtium: { color: '#f2782a' }
    violet: { synonyms: [pansy, viola], color: '#6d4aa8' }
    orchid:
    marigold: { synonyms: [calendula], color: '#f5a623' }
    jasmine flower: { color: '#f7f4e8' }
    butterfly pea flower: { color: '#3546a8' }
    lily bud: { synonyms: [golden needles, lily flower], roles: [] }

salt:
  synonyms: [kosher salt, sea salt, table salt, coarse salt, rock salt, fine salt, himalayan salt, pickling salt, canning salt, iodized salt, salt flakes, fleur de sel, flaky salt, margarita salt]
  brands: [Maldon, Diamond Crystal]
  group: seasoning
  roles: [seasoning, garnish]
  is: [staple]
  contains: []
  portion: 1 pinch
  density: 1.2
  color: '#f7f7f4'
  kinds:
    smoked salt: { synonyms: [smoked sea salt], not: [staple] }
    black salt: { synonyms: [kala namak], is: [savory], not: [staple], color: '#8a7078' }
    truffle salt: { is: [savory], not: [staple], from: [truffle] }
    celery salt: { is: [savory], not: [staple], contains: [celery], color: '#bdb083', from: [celery] }
    garlic salt: { roles: [seasoning], is: [savory], not: [staple], from: [garlic] }
    onion salt: { roles: [seasoning], is: [savory], not: [staple], from: [onion] }
    seasoned salt:
      synonyms: [seasoning salt, season-all]
      brands: [Lawry's]
      roles: [seasoning]
      is: [savory]
      not: [staple]
      may: [celery]
      from: [paprika, garlic]
      color: '#d9935a'
      kinds:
        chicken salt: { may: [meat, gluten, celery, soy, milk] }

curing salt:
  synonyms: [pink curing salt, prague powder, saltpeter]
  brands: [Tender Quick, Insta Cure]
  group: seasoning
  roles: []
  contains: []
  density: 1.2

msg:
  synonyms: [monosodium glutamate, accent seasoning, flavor enhancer]
  brands: [Ajinomoto, Accent]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  density: 0.9

liquid smoke:
  synonyms: [liquid smoke flavoring, smoke flavoring]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  may: [soy]
  density: 1

meat tenderizer: { group: seasoning, roles: [], is: [savory], contains: [], density: 1 }

nutritional yeast:
  synonyms: [nooch, nutritional yeast flakes]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: []
  from: [yeast]
  portion: 1 tablespoon
  density: 0.3
  color: '#e3c565'

spice:
  synonyms: [whole spices]
  group: seasoning
  roles: [seasoning]
  is: [vague]
  contains: []
  portion: 1 pinch
  density: 0.48
  color: '#a5632e'
  kinds:
    black pepper:
      synonyms: [pepper, peppercorn, black peppercorn, ground pepper, cracked pepper, whole pepper]
      is: [staple, savory]
      grams: 0.05
      color: '#35302b'
    white pepper: { synonyms: [white peppercorn], is: [savory], color: '#ddd3bb' }
    green peppercorn: { is: [savory], color: '#6b7d3f' }
    pink peppercorn: { synonyms: [pink pepper], roles: [seasoning, garnish], may: [tree nut], color: '#d9566a' } # a relative of the cashew
    sichuan pepper:
      synonyms: [sichuan peppercorn, szechuan peppercorn, szechuan pepper, szechwan peppercorn, sansho, sansho pepper]
      is: [savory]
    long pepper: { roles: [] }
    grains of paradise: { synonyms: [alligator pepper], plural: grains of paradise, roles: [] }
    ground chile:
      synonyms: [chile powder, red chile powder, red chili powder, red chilli powder, ground chili, ground red chile, hot chili powder, hot chilli powder, piri piri powder, guajillo chile powder, new mexico chile powder]
      is: [spicy, savory]
      from: [chile pepper]
      color: '#b5321c'
      kinds:
        cayenne pepper: { synonyms: [cayenne, ground red pepper, cayenne powder, red pepper powder], color: '#c8381c' }
        red pepper flakes:
          synonyms: [crushed red pepper, chili flakes, chile flakes, chilli flakes, pepper flakes, hot pepper flakes, red chili flakes, red chile flakes, crushed chillies, peperoncino, hot red pepper flakes, chili pepper flakes, chile pepper flakes, dried chilli flakes, dried chile flakes, red chilli flakes, dried red pepper flakes, hot chili flakes]
          plural: red pepper flakes
          density: 0.38
        chipotle powder:
          synonyms: [chipotle chile powder, chipotle chili powder, ground chipotle, ground chipotle pepper, ground chipotle chile pepper, chipotle pepper powder]
          from: [chipotle]
        ancho powder:
          synonyms: [ancho chile powder, ancho chili powder, ground ancho chile, ancho chili ground pepper, ancho pepper powder]
          from: [ancho chile]
        aleppo pepper: { synonyms: [pul biber, marash pepper] }
        urfa pepper: { synonyms: [urfa biber] }
        gochugaru:
          synonyms: [korean chile flakes, korean red pepper flakes, korean chili powder, korean chile powder, korean red pepper powder]
        espelette pepper: { synonyms: [piment d'espelette, espelette] }
        kashmiri chile powder:
          synonyms: [kashmiri chilli powder, kashmiri chili powder, kashmiri red chili powder]
          from: [kashmiri chile]
    paprika:
      synonyms: [sweet paprika, hungarian paprika]
      is: [savory]
      portion: 1/4 teaspoon
      color: '#c9401e'
      kinds:
        smoked paprika: { synonyms: [pimenton, spanish paprika, smoked sweet paprika, pimenton de la vera] }
        hot paprika: { is: [spicy], from: [chile pepper] }
    cinnamon:
      synonyms: [cassia, cassia bark, cinnamon powder, canela, ceylon cinnamon]
      roles: [seasoning, garnish]
      density: 0.53
      color: '#9a5528'
      kinds:
        cinnamon stick:
          synonyms: [cinnamon quill, stick cinnamon, cinnamon bark]
          roles: [garnish]
          portion: '1'
          grams: 3
    nutmeg: { roles: [garnish, seasoning], grams: 5, color: '#8f6238' }
    mace: { synonyms: [mace blade] }
    clove:
      synonyms: [whole clove, ground clove]
      roles: [garnish, seasoning]
      portion: '2'
      grams: 0.1
      color: '#4f2e1e'
    allspice: { synonyms: [allspice berry, pimento berry, jamaica pepper], grams: 0.1 }
    ginger:
      synonyms: [ginger root, gingerroot, root ginger, fresh ginger, ginger paste, ginger puree]
      roles: [seasoning, muddled, garnish]
      portion: 2 slice
      grams: 20
      sugar: 1.7
      color: '#e2c47e'
    ground ginger:
      short: [dry ginger]
      synonyms: [ginger powder, powdered ginger, dried ginger]
      from: [ginger]
      density: 0.37
      color: '#d2ac66'
    galangal: { synonyms: [galanga, thai ginger], roles: [], grams: 20 }
    fingerroot: { synonyms: [krachai], roles: [] }
    turmeric: { synonyms: [turmeric powder, haldi, turmeric root, tumeric], density: 0.6, color: '#e5a312' }
    cumin: { synonyms: [cumin seed, jeera, cumin powder, comino, cuminseed], is: [savory], portion: 1/4 teaspoon }
    black cumin: { synonyms: [shahi jeera, kala jeera], roles: [] }
    coriander:
      synonyms: [coriander seed, ground coriander, coriander powder]
      portion: 1/4 teaspoon
      density: 0.38
      color: '#b59a5e'
    cardamom:
      synonyms: [cardamom pod, green cardamom, cardamom seed, elaichi, cardamon]
      roles: [seasoning, muddled]
      grams: 0.2
      sugar: 0
      color: '#8a9c62'
    black cardamom: { synonyms: [brown cardamom], roles: [], grams: 1 }
    fennel seed: { synonyms: [ground fennel, saunf, fennel powder], portion: 1/4 teaspoon, from: [fennel] }
    fennel pollen: { from: [fennel] }
    anise: { synonyms: [anise seed, aniseed] }
    star anise: { synonyms: [star anise pod], roles: [garnish, seasoning], portion: '1', grams: 1, color: '#63361e' }
    caraway: { synonyms: [caraway seed], portion: 1/4 teaspoon }
    celery seed: { is: [savory], contains: [celery], from: [celery] }
    dill seed: { is: [savory], from: [dill] }
    mustard seed:
      synonyms: [yellow mustard seed, black mustard seed, brown mustard seed]
      is: [savory]
      contains: [mustard]
      density: 0.7
      color: '#c9a23c'
    dry mustard:
      synonyms: [mustard powder, ground mustard, powdered mustard, english mustard powder]
      is: [savory]
      contains: [mustard]
      may: [gluten]
      from: [mustard seed]
      portion: 1/4 teaspoon
      density: 0.42
      color: '#dcb62e'
    fenugreek: { synonyms: [fenugreek seed, methi seed], roles: [], density: 0.75 }
    nigella: { synonyms: [nigella seed, kalonji, black onion seed, onion seed], color: '#26221f' }
    ajwain: { synonyms: [carom seed, ajowan], roles: [] }
    asafoetida: { synonyms: [asafetida, hing, heeng], roles: [], is: [savory], may: [gluten] } # usually cut with wheat flour
    amchur: { synonyms: [amchoor, mango powder, dried mango powder], roles: [], from: [mango] }
    anardana: { roles: [], from: [pomegranate] }
    saffron: { synonyms: [saffron thread, saffron strand], roles: [], density: 0.15, color: '#e2601a' }
    sumac: { synonyms: [sumak], portion: 1/4 teaspoon, color: '#8a2432' }
    annatto: { synonyms: [achiote, annatto seed, achiote paste], roles: [] }
    juniper berry:
      synonyms: [juniper]
      roles: [garnish, muddled]
      portion: '3'
      grams: 0.1
      sugar: 0
      color: '#3a3f5e'
    licorice root: { synonyms: [liquorice root], roles: [] }
    mahlab: { synonyms: [mahleb], roles: [], may: [tree nut] }
    mastic: { roles: [] }
    dried lime: { synonyms: [black lime, loomi], roles: [], from: [lime] }
    file powder: { synonyms: [gumbo file, sassafras], roles: [] }
    tonka bean: { roles: [garnish] }
    ginseng: { synonyms: [ginseng root], roles: [] }
    stone flower: { synonyms: [dagad phool, kalpasi], roles: [] }
    gentian root: { roles: [] }
    cinchona bark: { roles: [] }
    orris root: { roles: [] }
    garlic powder:
      synonyms: [granulated garlic, garlic granules, dried garlic, garlic flakes, powdered garlic]
      is: [savory]
      from: [garlic]
      portion: 1/4 teaspoon
      density: 0.63
      color: '#e8d9ac'
    onion powder:
      synonyms: [granulated onion, onion granules]
      is: [savory]
      from: [onion]
      portion: 1/4 teaspoon
      color: '#ebdfba'
    dried onion:
      synonyms: [onion flakes, dried minced onion, dehydrated onion, instant minced onion]
      is: [savory]
      from: [onion]
      portion: 1 teaspoon
      density: 0.35
      color: '#e3d3a3'
    wasabi powder: { is: [savory, spicy], may: [mustard], color: '#a9c46a', from: [wasabi] }
    sweet spice blend:
      is: [vague, sweet]
      kinds:
        pumpkin pie spice: { synonyms: [pumpkin spice], from: [cinnamon, nutmeg, clove, ginger] }
        apple pie spice: { from: [cinnamon, nutmeg] }
        mixed spice: { synonyms: [pudding spice], from: [cinnamon, nutmeg, clove] }
        gingerbread spice: { synonyms: [speculaas spice], from: [cinnamon, clove, ginger] }
        chai spice: { synonyms: [chai masala], from: [cinnamon, clove, ginger, cardamom] }
        mulling spice: { roles: [], from: [cinnamon, clove] }
    seasoning blend:
      synonyms: [spice blend, spice mix, seasoning mix, all-purpose seasoning, salt-free seasoning, herb seasoning, spices and seasonings]
      brands: [Mrs. Dash]
      short: [seasoning]
      is: [vague, savory]
      may: [celery, mustard]
      portion: 1/4 teaspoon
      density: 0.55
      kinds:
        chili powder:
          synonyms: [chili seasoning, chili con carne seasoning]
          is: [spicy]
          may: []
          color: '#9c2f1a'
          from: [cumin, chile pepper, garlic]
        chili seasoning mix: { roles: [], is: [spicy], may: [gluten, soy], from: [cumin, chile pepper] }
        curry powder:
          synonyms: [madras curry powder, yellow curry powder]
          short: [curry]
          may: [mustard, celery, gluten]
          from: [cumin, coriander, turmeric, chile pepper]
          density: 0.42
          color: '#d59a1e'
        masala:
          is: [vague]
          may: [mustard]
          from: [cumin, coriander]
          kinds:
            garam masala: { may: [], from: [cinnamon, clove, cardamom] }
            chaat masala: { synonyms: [chat masala], may: [gluten] }
            tandoori masala:
              synonyms: [tandoori spice, tandoori seasoning, tikka masala spice]
              from: [chile pepper]
            sambar powder:
              synonyms: [sambar masala, rasam powder]
              roles: []
              may: [mustard, gluten]
              from: [chile pepper]
            biryani masala: { roles: [] }
            chana masala powder: { synonyms: [chole masala], roles: [] }
            pav bhaji masala: { roles: [] }
            panch phoron:
              synonyms: [panch puran, panch phoran, bengali five spice]
              roles: []
              contains: [mustard]
              from: [fennel seed]
        five-spice powder:
          synonyms: [chinese five-spice, five spice, 5 spice, chinese five-spice powder]
          may: []
          from: [cinnamon, clove, fennel seed, star anise, sichuan pepper]
        shichimi togarashi:
          synonyms: [togarashi, shichimi, japanese seven spice]
          is: [spicy]
          contains: [sesame]
          may: []
          from: [chile pepper, nori]
        furikake: { contains: [sesame, fish], may: [soy, gluten, egg], from: [nori] }
        za'atar:
          synonyms: [zaatar, zatar]
          contains: [sesame]
          may: [gluten]
          portion: 1 teaspoon
          color: '#7d7a3c'
          from: [sumac, thyme]
        dukkah: { contains: [sesame, tree nut], may: [peanut], portion: 1 teaspoon, from: [cumin, coriander, hazelnut] }
        ras el hanout:
          synonyms: [moroccan seasoning, moroccan spice]
          may: []
          from: [cinnamon, cardamom, cumin, coriander]
        baharat: { synonyms: [lebanese seven spice], may: [], from: [cinnamon, nutmeg, clove, cumin] }
        berbere: { is: [spicy], may: [], from: [chile pepper] }
        advieh: { roles: [], may: [], from: [cinnamon, cardamom] }
        hawaij: { roles: [], may: [], from: [cardamom, cumin, turmeric] }
        suya spice: { synonyms: [yaji], is: [spicy], contains: [peanut], from: [peanut, chile pepper] }
        shawarma seasoning: { synonyms: [shawarma spice], from: [cumin] }
        quatre epices: { roles: [], may: [], from: [nutmeg, clove, black pepper] }
        cajun seasoning:
          synonyms: [cajun spice, blackening seasoning, blackened seasoning]
          is: [spicy]
          from: [chile pepper, paprika, garlic]
          color: '#b5482a'
        creole seasoning:
          synonyms: [creole spice, emeril's essence, emeril's original essence]
          brands: [Tony Chachere's]
          is: [spicy]
          from: [chile pepper, paprika, garlic]
          color: '#b5482a'
        jerk seasoning:
          synonyms: [jerk spice, jamaican jerk seasoning, jerk rub, jerk season]
          is: [spicy]
          may: [soy, gluten, mustard, celery]
          from: [allspice, thyme, scotch bonnet]
        seafood seasoning:
          synonyms: [old bay seasoning, crab boil, shrimp boil, crab boil seasoning]
          brands: [Old Bay]
          contains: [celery]
          may: [mustard]
          from: [paprika]
          color: '#c2582a'
        taco seasoning:
          synonyms: [taco seasoning mix, mexican seasoning, southwest seasoning]
          may: [gluten, milk, soy]
          from: [cumin, chile pepper, garlic, onion]
        fajita seasoning:
          synonyms: [fajita seasoning mix]
          may: [gluten, milk, soy]
          from: [cumin, chile pepper, garlic]
        adobo seasoning: { synonyms: [adobo all-purpose seasoning], short: [adobo], may: [], from: [garlic] }
        sazon: { synonyms: [sazon seasoning], brands: [Sazon Goya], may: [], from: [coriander, annatto, garlic] }
        chile-lime seasoning:
          synonyms: [chili lime seasoning, chile powder with lime]
          brands: [Tajin]
          roles: [seasoning, garnish]
          is: [spicy]
          may: []
          from: [lime, chile pepper]
        poultry seasoning: { may: [celery], from: [thyme, sage] }
        chicken seasoning: { synonyms: [chicken rub], may: [celery, mustard, gluten, meat] }
        steak seasoning:
          synonyms: [montreal steak seasoning, grill seasoning, steak rub]
          from: [black pepper, garlic]
        barbecue rub:
          synonyms: [dry rub, bbq rub, barbecue seasoning, spice rub, bbq seasoning, mesquite seasoning, barbeque seasoning]
          from: [paprika, garlic]
        greek seasoning: { brands: [Cavender's], from: [oregano] }
        lemon pepper: { synonyms: [lemon pepper seasoning], may: [celery], from: [black pepper, lemon] }
        garlic pepper: { synonyms: [garlic pepper seasoning, seasoned pepper], may: [], from: [black pepper, garlic] }
        garlic and herb seasoning: { synonyms: [garlic herb seasoning], may: [celery, milk], from: [herb, garlic] }
        everything bagel seasoning:
          synonyms: [everything seasoning]
          contains: [sesame]
          may: []
          from: [sesame seed, poppy seed, garlic, onion]
        pickling spice: { roles: [], contains: [mustard], from: [allspice] }

fig leaf: { group: seasoning, roles: [], contains: [], grams: 5, color: '#5d8a45' }
