tofu:
  synonyms: [bean curd, firm tofu, extra firm tofu, soybean curd, beancurd]
  group: protein
  roles: [filling]
  contains: [soy]
  from: [soybean]
  portion: 4 ounce
  grams: 85
  density: 1.05
  color: "#f5edd6"
  kinds:
    silken tofu: { synonyms: [soft tofu, silk tofu], roles: [], is: [wet] }
    smoked tofu:
      synonyms: [baked tofu, marinated tofu, pressed tofu, five spice tofu]
      is: [savory]
      may: [gluten, sesame]
      color: "#c99b62"
    fried tofu: { synonyms: [tofu puff, aburaage, deep fried tofu, abura age], is: [savory], color: "#dfae5b" }

tofu skin:
  synonyms: [yuba, bean curd sheet, bean curd skin, bean curd stick]
  group: protein
  roles: []
  contains: [soy]
  from: [soybean]

tempeh:
  synonyms: [tempe]
  group: protein
  roles: [filling]
  is: [savory, needs cooking]
  contains: [soy]
  may: [gluten]
  from: [soybean]
  portion: 3 ounce
  grams: 28
  density: 0.7
  color: "#c7a06c"

natto:
  group: protein
  roles: []
  is: [savory]
  contains: [soy]
  may: [gluten, fish, mustard]
  from: [soybean]
  density: 0.74

seitan:
  synonyms: [wheat meat, mock duck]
  group: protein
  roles: [filling]
  is: [savory]
  contains: [gluten]
  may: [soy]
  from: [wheat berry]
  portion: 3 ounce
  grams: 28
  density: 0.6
  color: "#a3754c"

falafel:
  synonyms: [falafel ball, falafel patty, felafel, taameya]
  plural: falafel
  group: protein
  roles: [filling]
  is: [savory, crisp]
  contains: []
  may: [gluten, sesame]
  from: [cumin, coriander, parsley, cilantro, chickpea, garlic, onion]
  portion: 4
  grams: 20
  color: "#94702f"

falafel mix:
  group: protein
  roles: []
  is: [savory, needs cooking]
  contains: []
  may: [gluten, sesame, soy]
  from: [cumin, chickpea]
  density: 0.6

textured vegetable protein:
  synonyms: [tvp, texturized vegetable protein, textured soy protein, soy curl, soya chunk, soy granule]
  group: protein
  roles: [filling]
  is: [savory, needs cooking]
  contains: [soy]
  from: [soybean]
  portion: 1/3 cup
  density: 0.4
  color: "#b38c5d"

meat substitute:
  synonyms: [meat alternative, mock meat, vegetarian meat]
  group: protein
  roles: [filling]
  is: [vague, savory, needs cooking]
  contains: []
  may: [soy, gluten, egg, milk]
  portion: 3 ounce
  density: 0.6
  color: "#8f5f40"
  kinds:
    veggie burger:
      synonyms: [vegetarian burger, veggie patty, vegetable burger, garden burger, veggie burger patty, vegetarian burger patty, meatless patty, meatless burger]
      brands: [Gardenburger, Boca Burger]
      may: [soy, gluten, egg, milk, tree nut]
      portion: 1
      grams: 85
      kinds:
        black bean burger: { synonyms: [bean burger, black bean patty], color: "#54402f", from: [black bean] }
        vegan burger:
          synonyms: [plant based burger, vegan burger patty, vegan patty]
          brands: [Beyond Burger, Impossible Burger]
          may: [soy, gluten]
          grams: 113
    vegetarian ground beef:
      synonyms: [veggie crumble, soy crumble, meatless crumble, vegetarian burger crumble, vegetarian mince, ground beef substitute, veggie mince, meatless ground beef, burger style crumble, recipe crumble, meat free mince, quorn mince]
      may: [soy, gluten, egg, milk]
    vegetarian sausage:
      synonyms: [veggie sausage, meatless sausage, veggie dog, vegetarian hot dog, tofu dog, glamorgan sausage, meat free sausage, quorn sausage, linda mccartney sausage, cauldron sausage]
      may: [soy, gluten, egg, milk]
      portion: 1
      grams: 70
      kinds:
        vegan sausage: { synonyms: [vegan hot dog, plant based sausage, beyond sausage], brands: [Field Roast], may: [soy, gluten] }
        soy chorizo:
          synonyms: [soyrizo, vegan chorizo]
          is: [spicy]
          contains: [soy]
          may: [gluten]
          from: [chile pepper]
          portion: 2 ounce
          color: "#b53d1f"
    vegan bacon:
      synonyms: [tempeh bacon, coconut bacon, imitation bacon bit]
      roles: [filling, crunch]
      is: [crisp]
      may: [soy, gluten]
      portion: 3 slice
      grams: 15
      color: "#a8502f"
    vegetarian bacon:
      synonyms: [veggie bacon, facon, meatless bacon, meat free bacon, quorn bacon]
      roles: [filling, crunch]
      is: [crisp]
      may: [soy, gluten, egg, milk]
      portion: 3 slice
      grams: 10
      color: "#a8502f"
    vegan chicken:
      synonyms: [vegan chicken strip, plant based chicken, soy chicken]
      brands: [Gardein]
      may: [soy, gluten]
      color: "#dcb885"
    vegan deli slice:
      synonyms: [vegan ham, vegan turkey, vegan deli meat]
      brands: [Tofurky]
      not: [needs cooking]
      may: [soy, gluten]
      portion: 4 slice
      grams: 12
      color: "#d69a85"
    mycoprotein:
      synonyms: [vegetarian chicken, meatless chicken, quorn chicken, quorn ham]
      brands: [Quorn]
      may: [soy, gluten, egg, milk]
      color: "#dcb885"
    vegan meat:
      synonyms: [plant based meat, vegan ground beef, plant based ground beef, vegan mince]
      brands: [Beyond Beef, Beyond Meat]
      may: [soy, gluten]
