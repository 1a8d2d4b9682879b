nut:
  synonyms: [mixed nuts]
  group: protein
  roles: [crunch]
  is: [vague, crisp]
  contains: [tree nut]
  may: [peanut]
  portion: 1 tablespoon
  density: 0.52
  color: '#b5854e'
  kinds:
    peanut:
      synonyms: [groundnut, spanish peanut, monkey nut, dry-roasted peanut]
      contains: [peanut]
      without: [tree nut]
      grams: 0.7
      density: 0.6
      color: '#d2a263'
    tree nut:
      is: [vague]
      may: []
      kinds:
        almond:
          synonyms: [flaked almond, slivered almond, marcona almond, almond flakes]
          grams: 1.2
          density: 0.55
          color: '#c8935a'
        walnut:
          synonyms: [english walnut, walnut half]
          grams: 4
          density: 0.47
          color: '#9a6c40'
          kinds:
            black walnut:
        pecan: { synonyms: [pecan nut, pecan half], grams: 3, density: 0.45, color: '#8a4f2a' }
        cashew: { synonyms: [cashew nut], grams: 1.5, density: 0.57, color: '#e6cd9c' }
        pistachio: { synonyms: [pistachio nut], grams: 0.7, color: '#9db55a' }
        hazelnut: { synonyms: [filbert, cobnut], grams: 1.3, density: 0.55 }
        macadamia: { synonyms: [macadamia nut], grams: 2.5, density: 0.56, color: '#ecdcb4' }
        pine nut: { synonyms: [pignoli, pine kernel, pinon], density: 0.57, color: '#ecd9a8' }
        brazil nut: { grams: 5 }
        chestnut:
          synonyms: [chestnut puree, marron, marron glace, chestnut spread]
          roles: []
          not: [crisp]
          grams: 9
        hickory nut:
        candlenut: { synonyms: [kemiri], roles: [], is: [needs cooking], grams: 3 }
    candied nut:
      synonyms: [glazed nut, spiced nut, sugared nut]
      may: [peanut, milk, egg]
      from: [peanut, sugar]
      kinds:
        candied pecan: { synonyms: [glazed pecan, praline pecan], from: [pecan], notFrom: [peanut] }
        candied walnut: { synonyms: [glazed walnut], from: [walnut], notFrom: [peanut] }

seed:
  synonyms: [mixed seeds]
  group: protein
  roles: [seasoning]
  is: [vague]
  contains: []
  may: [sesame]
  portion: 1 teaspoon
  density: 0.6
  color: '#c2a56e'
  kinds:
    sesame seed:
      synonyms: [sesame, white sesame seed, benne seed]
      contains: [sesame]
      color: '#ecdcb0'
      kinds:
        black sesame seed: { synonyms: [black sesame], color: '#26221f' }
    sunflower seed: { synonyms: [sunflower kernel], roles: [crunch], is: [crisp], may: [], portion: 1 tablespoon }
    pumpkin seed:
      synonyms: [pepita, pumpkinseed]
      roles: [crunch]
      is: [crisp]
      may: []
      portion: 1 tablespoon
      color: '#6f8a45'
    poppy seed: { synonyms: [poppyseed], may: [], color: '#3c4050' }
    flaxseed:
      synonyms: [flax seed, linseed, flax, flaxseed meal, flax seed meal, flax meal]
      may: []
      color: '#8a5a30'
    chia seed: { synonyms: [chia], may: [], density: 0.7, color: '#55504a' }
    hemp seed: { synonyms: [hemp heart, hempseed], may: [] }
    melon seed: { synonyms: [egusi], roles: [], may: [] }
    lotus seed: { roles: [], may: [] }
    ginkgo nut: { roles: [], may: [] }
    basil seed: { synonyms: [sabja], roles: [], may: [] }
    tiger nut: { synonyms: [chufa], roles: [], may: [] }
