broth:
  synonyms: [stock, bone broth, soup stock]
  group: other
  roles: []
  is: [savory, wet]
  contains: []
  may: [meat, pork, fish, celery, gluten, soy]
  density: 1
  sugar: 0.4
  color: "#d2a95c"
  kinds:
    chicken broth:
      synonyms: [chicken stock, chicken bone broth, poultry stock, chicken consomme, chicken soup stock]
      contains: [meat]
      may: [celery, gluten]
      from: [chicken]
    turkey broth: { synonyms: [turkey stock], contains: [meat], may: [celery, gluten], from: [turkey] }
    duck stock: { synonyms: [duck broth], contains: [meat], may: [celery], from: [duck] }
    beef broth:
      synonyms: [beef stock, beef bone broth, brown stock, meat stock, meat broth, pho broth]
      contains: [meat]
      may: [celery, gluten, soy]
      from: [beef]
      color: "#7d4f2a"
      kinds:
        beef consomme: { synonyms: [consomme, condensed beef broth] }
    veal stock: { synonyms: [veal broth], contains: [meat], may: [celery], from: [veal] }
    lamb stock: { synonyms: [lamb broth], contains: [meat], may: [celery], from: [lamb] }
    pork broth: { synonyms: [pork stock, ham stock, ham broth], contains: [meat, pork], may: [celery], from: [pork] }
    vegetable broth:
      synonyms: [vegetable stock, veggie broth, veggie stock, vegetarian broth, no chicken broth]
      may: [celery]
      from: [onion, carrot]
      kinds:
        mushroom broth: { synonyms: [mushroom stock], may: [celery, soy], from: [mushroom] }
    fish stock:
      synonyms: [fish broth, fumet, anchovy stock]
      contains: [fish]
      may: [celery, crustacean, mollusc, alcohol]
      from: [fish]
    seafood stock:
      synonyms: [shrimp stock, lobster stock, shellfish stock, seafood broth, crab stock, shrimp broth]
      contains: [crustacean]
      may: [fish, mollusc, celery]
      from: [shrimp]
    dashi:
      synonyms: [dashi stock, dashi broth, dashi powder, instant dashi, dashi granule, bonito stock, mentsuyu]
      brands: [Hondashi]
      contains: [fish]
      may: [soy, gluten, milk]
      from: [kombu, bonito flake]
    clam juice:
      synonyms: [clam broth, clam stock, clam nectar, clam liquor, oyster liquor]
      contains: [mollusc]
      may: []
      from: [clam]
      color: "#d9d2bc"

bouillon:
  synonyms: [bouillon cube, stock cube, bouillon powder, bouillon granule, soup base, stock powder, stock concentrate]
  brands: [Oxo, Better Than Bouillon]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  may: [meat, pork, celery, gluten, soy, milk]
  grams: 4
  density: 0.8
  color: "#bd9240"
  kinds:
    chicken bouillon:
      synonyms: [chicken bouillon cube, chicken bouillon granule, chicken stock cube, chicken base, chicken soup base, chicken bouillon powder, chicken powder, chicken stock powder, chicken stock concentrate, caldo de pollo, chicken flavor bouillon, chicken flavored bouillon, chicken flavored soup powder]
      contains: [meat]
      may: [celery, gluten, soy, milk, egg]
      from: [chicken]
    beef bouillon:
      synonyms: [beef bouillon cube, beef bouillon granule, beef stock cube, beef base, beef soup base, beef extract, beef concentrate]
      brands: [Bovril]
      contains: [meat]
      may: [celery, gluten, soy, milk]
      from: [beef]
    vegetable bouillon:
      synonyms: [vegetable bouillon cube, vegetable stock cube, vegetable base, vegetable stock powder, vegetable soup base]
      may: [celery, gluten, soy]
      from: [vegetable]
    ham bouillon: { synonyms: [ham base, pork bouillon], contains: [meat, pork], from: [ham] }
    fish bouillon:
      synonyms: [shrimp bouillon, lobster base, clam base, fish stock cube]
      contains: [fish]
      may: [meat, pork, celery, gluten, soy, milk, crustacean, mollusc]
      from: [fish]

soup:
  synonyms: [canned soup, condensed soup]
  group: other
  roles: []
  is: [vague, savory, wet]
  contains: []
  may: [unknown]
  density: 1.04
  color: "#dcc494"
  kinds:
    cream of mushroom soup:
      synonyms: [mushroom soup, condensed cream of mushroom soup, cream of mushroom]
      contains: [milk, gluten]
      may: [soy]
      from: [cream, mushroom]
    golden mushroom soup:
      synonyms: [beefy mushroom soup]
      contains: [gluten, meat]
      may: [soy, milk, alcohol]
      from: [mushroom]
    cream of chicken soup:
      synonyms: [condensed cream of chicken soup, cream of chicken]
      contains: [milk, gluten, meat]
      may: [soy, celery]
      from: [cream, chicken]
    cream of celery soup:
      synonyms: [celery soup, cream of celery]
      contains: [milk, gluten, celery]
      may: [soy]
      from: [cream, celery]
    cream of potato soup:
      synonyms: [potato soup]
      contains: [milk, gluten]
      may: [soy, celery, meat]
      from: [cream, potato]
    cream of broccoli soup:
      synonyms: [broccoli cheese soup, cream of asparagus soup]
      contains: [milk, gluten]
      may: [soy, meat]
      from: [cream, broccoli]
    cream of onion soup: { contains: [milk, gluten], may: [soy], from: [cream, onion] }
    cream of shrimp soup:
      synonyms: [lobster bisque, shrimp bisque]
      contains: [milk, gluten, crustacean]
      may: [soy, fish, alcohol]
      from: [cream, shrimp]
    cheddar cheese soup:
      synonyms: [cheese soup, nacho cheese soup, cheddar soup, cream of cheddar cheese soup]
      contains: [milk, gluten]
      may: [soy]
      from: [cheddar]
      color: "#f0b04a"
    tomato soup:
      synonyms: [condensed tomato soup, cream of tomato soup, tomato bisque]
      may: [gluten, milk, celery]
      from: [tomato]
      color: "#d2492a"
    french onion soup:
      synonyms: [onion soup, condensed french onion soup]
      contains: [meat]
      may: [gluten, soy, milk, alcohol, fish]
      from: [onion, beef]
      color: "#7d4f2a"
    chicken soup:
      synonyms: [chicken noodle soup, chicken gumbo soup, chicken and rice soup, chicken with rice soup, chicken gumbo]
      contains: [meat]
      may: [gluten, egg, soy, celery, milk]
      from: [onion, chicken]
    vegetable soup:
      synonyms: [minestrone, minestrone soup]
      may: [meat, gluten, celery, egg, milk, soy]
      from: [tomato, onion, carrot]
    bean soup:
      synonyms: [bean with bacon soup, black bean soup, split pea soup, lentil soup]
      may: [meat, pork, gluten, celery, soy]
      from: [bean]
    clam chowder:
      synonyms: [new england clam chowder]
      contains: [mollusc, milk]
      may: [gluten, meat, pork, fish, celery, soy]
      from: [cream, potato, clam]

soup mix:
  synonyms: [dry soup mix]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  may: [gluten, soy, milk, celery, meat, egg]
  grams: 28
  density: 0.6
  color: "#ac8650"
  kinds:
    onion soup mix:
      synonyms: [dry onion soup mix, french onion soup mix, beefy onion soup mix, onion mushroom soup mix, dry onion soup]
      from: [onion]
    vegetable soup mix: { synonyms: [dry vegetable soup mix, leek soup mix, herb and garlic soup mix] }
    chicken noodle soup mix: { synonyms: [chicken soup mix], contains: [meat, gluten], from: [chicken] }

gravy mix:
  synonyms: [brown gravy mix, gravy granule, gravy powder, beef gravy mix, mushroom gravy mix, pork gravy mix, country gravy mix]
  brands: [Bisto]
  group: seasoning
  roles: []
  is: [savory]
  contains: [gluten]
  may: [meat, pork, milk, soy, celery]
  grams: 25
  density: 0.6
  color: "#87603a"
  kinds:
    au jus mix: { synonyms: [au jus gravy mix], from: [beef] }
    chicken gravy mix: { synonyms: [turkey gravy mix], contains: [meat], from: [chicken] }

dressing mix:
  synonyms: [salad dressing mix]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: []
  may: [milk, soy, gluten]
  portion: 1 teaspoon
  grams: 28
  density: 0.6
  color: "#e8e2c8"
  kinds:
    ranch dressing mix:
      synonyms: [ranch seasoning, ranch seasoning mix, ranch dip mix, dry ranch dressing mix, ranch salad dressing mix, ranch mix, dry ranch dressing, ranch style dressing mix, ranch salad dressing and seasoning mix]
      contains: [milk]
      from: [buttermilk, garlic, onion]
    italian dressing mix:
      synonyms: [italian salad dressing mix, dry italian salad dressing mix, italian style salad dressing mix, dry italian dressing]
      from: [garlic]

sauce mix:
  synonyms: [spaghetti sauce mix, alfredo sauce mix, cheese sauce mix, stroganoff mix, pesto sauce mix, enchilada sauce mix]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  may: [unknown]
  grams: 35
  density: 0.6

coleslaw:
  synonyms: [cole slaw, slaw, creamy coleslaw, cabbage slaw]
  group: vegetable
  roles: [crunch, topping]
  is: [savory, crisp, wet]
  contains: [egg]
  may: [mustard, milk, celery]
  from: [mayonnaise, cabbage, carrot]
  portion: 1/4 cup
  density: 0.8
  color: "#e9ecc8"
  kinds:
    vinegar slaw:
      synonyms: [vinegar coleslaw, red slaw]
      may: [mustard, celery]
      without: [egg]
      from: [vinegar]
      notFrom: [mayonnaise]

tuna salad:
  synonyms: [tuna mayo, tuna mayonnaise, tuna fish salad]
  group: protein
  roles: [filling]
  is: [savory]
  contains: [fish, egg]
  may: [celery, mustard, soy]
  from: [mayonnaise, onion, celery, tuna]
  portion: 1/2 cup
  density: 0.87
  color: "#dfc8ac"

egg salad:
  synonyms: [egg mayo]
  group: protein
  roles: [filling]
  is: [savory]
  contains: [egg]
  may: [celery, mustard, soy]
  from: [hard-boiled egg, mayonnaise]
  portion: 1/2 cup
  density: 0.93
  color: "#f5df8a"

chicken salad:
  synonyms: [coronation chicken]
  group: protein
  roles: [filling]
  is: [savory]
  contains: [meat, egg]
  may: [celery, mustard, tree nut, milk, soy]
  from: [mayonnaise, onion, celery, chicken]
  portion: 1/2 cup
  density: 0.9
  color: "#ead9b6"

ham salad:
  group: protein
  roles: [filling]
  is: [savory]
  contains: [meat, pork, egg]
  may: [celery, mustard, soy]
  from: [mayonnaise, pickle, ham]
  portion: 1/2 cup
  density: 0.95
  color: "#e9b3a6"

seafood salad:
  synonyms: [crab salad, shrimp salad, lobster salad]
  group: protein
  roles: [filling]
  is: [savory]
  contains: [crustacean, egg]
  may: [fish, mollusc, celery, mustard, gluten, milk, soy]
  from: [mayonnaise, shrimp, crab]
  portion: 1/2 cup
  density: 0.9
  color: "#f3cdbd"

whitefish salad:
  group: protein
  roles: [filling, spread]
  is: [savory]
  contains: [fish, egg]
  may: [celery, milk, mustard]
  from: [mayonnaise, smoked whitefish]
  portion: 1/3 cup
  density: 0.95
  color: "#ebe0c8"

potato salad:
  synonyms: [russian salad, olivier salad]
  group: vegetable
  roles: [topping]
  is: [savory]
  contains: [egg]
  may: [celery, mustard, milk, meat, pork]
  from: [mayonnaise, onion, potato]
  portion: 1/4 cup
  density: 1.05
  color: "#f0e2a8"

macaroni salad:
  synonyms: [pasta salad]
  group: grain
  roles: []
  is: [savory]
  contains: [gluten]
  may: [egg, celery, mustard, milk, meat, pork]
  from: [mayonnaise, macaroni]
  density: 0.8
  color: "#f0e2b8"

tabbouleh:
  synonyms: [tabouli, tabouleh]
  group: vegetable
  roles: [topping]
  is: [savory, wet]
  contains: [gluten]
  from: [parsley, mint, lemon, tomato, green onion, bulgur]
  portion: 1/4 cup
  density: 0.68
  color: "#739a45"

israeli salad:
  synonyms: [shirazi salad, kachumber, cucumber tomato salad]
  group: vegetable
  roles: [topping]
  is: [savory, wet]
  contains: []
  from: [lemon, tomato, onion, cucumber]
  portion: 1/4 cup
  density: 0.7
  color: "#c9703f"

caponata:
  group: vegetable
  roles: [topping, spread]
  is: [savory]
  contains: [celery]
  may: [tree nut, sulphite, fish]
  from: [tomato, onion, caper, olive, celery, eggplant]
  portion: 1/4 cup
  density: 0.95
  color: "#74402e"

duxelles:
  synonyms: [mushroom duxelles, mushroom pate]
  group: vegetable
  roles: [spread]
  is: [savory]
  contains: []
  may: [milk, alcohol, tree nut]
  from: [butter, shallot, mushroom]
  portion: 2 tablespoon
  density: 0.95
  color: "#6b5240"

ratatouille:
  synonyms: [pisto]
  group: vegetable
  roles: [filling, topping]
  is: [savory, wet]
  contains: []
  from: [tomato, bell pepper, garlic, onion, eggplant, zucchini]
  portion: 1/2 cup
  density: 0.95
  color: "#b5522c"

bruschetta topping:
  synonyms: [bruschetta]
  group: vegetable
  roles: [topping]
  is: [savory, wet]
  contains: []
  may: [sulphite, gluten, milk]
  from: [basil, tomato, garlic]
  portion: 3 tablespoon
  density: 0.95
  color: "#cf452c"

chili con carne:
  synonyms: [canned chili, chili with beans, chili without beans, beef chili, hot dog chili, coney sauce, no bean chili, chili no beans, turkey chili]
  brands: [Hormel chili]
  group: protein
  roles: [topping, filling]
  is: [savory, wet, spicy]
  contains: [meat]
  may: [pork, gluten, soy]
  from: [cumin, kidney bean, tomato, chile pepper, garlic, onion, beef]
  portion: 1/4 cup
  density: 1.05
  color: "#83361f"

corned beef hash:
  synonyms: [roast beef hash]
  group: protein
  roles: [filling]
  is: [savory]
  contains: [meat]
  from: [onion, potato, corned beef]
  portion: 1/2 cup
  density: 1
  color: "#b57560"

french fry:
  synonyms: [french fried potato, steak fry, shoestring fry, oven chip, frites, potato wedge, waffle fry, hot chip, crinkle cut fry, pommes frites, oven fries]
  short: [fries]
  group: vegetable
  roles: [topping, filling]
  is: [savory]
  contains: []
  may: [gluten, soy]
  from: [potato]
  portion: 2 ounce
  grams: 5
  density: 0.4
  color: "#ecc25c"
  kinds:
    sweet potato fry: { color: "#e08a38", from: [sweet potato], notFrom: [potato] }

hash brown:
  synonyms: [hash brown potato, hashbrown, hash brown patty, rosti, shredded hash brown, potatoes o'brien, latke, potato pancake, home fries]
  group: vegetable
  roles: [topping, crunch]
  is: [savory, crisp, needs cooking]
  contains: []
  may: [gluten, soy, egg]
  from: [potato]
  portion: 1
  grams: 60
  density: 0.6
  color: "#dca548"
  kinds:
    tater tot: { synonyms: [potato tot, potato nugget, potato puff, potato gem, potato round], portion: 6, grams: 9 }

potato fritter:
  synonyms: [batata vada, aloo tikki, potato patty, potato scallop, potato cake]
  group: vegetable
  roles: [filling]
  is: [savory]
  contains: []
  may: [gluten, mustard]
  from: [potato]
  portion: 1
  grams: 80
  color: "#dca53c"

croquette:
  synonyms: [kroket, croqueta, korokke]
  group: protein
  roles: [filling]
  is: [savory, crisp]
  contains: [gluten, egg, milk]
  may: [meat, pork, fish, celery, soy]
  from: [potato, bread crumb]
  portion: 1
  grams: 75
  color: "#c2853a"

pakora:
  synonyms: [bhaji, onion bhaji, vegetable fritter, panelle, chickpea fritter]
  group: vegetable
  roles: [filling]
  is: [savory, crisp]
  contains: []
  may: [gluten]
  from: [chickpea, onion]
  portion: 3
  grams: 30
  color: "#cd8f35"

samosa:
  group: vegetable
  roles: [filling]
  is: [savory]
  contains: [gluten]
  may: [milk, meat, mustard]
  from: [wheat berry, pea, onion, potato]
  portion: 1
  grams: 80
  color: "#d5a04c"

empanada:
  group: grain
  roles: []
  is: [savory]
  contains: [gluten]
  may: [meat, pork, egg, milk, fish]
  from: [wheat berry]
  grams: 90
  color: "#d5a04c"

egg roll:
  synonyms: [spring roll, lumpia]
  group: grain
  roles: []
  is: [savory]
  contains: [gluten]
  may: [meat, pork, egg, soy, sesame, crustacean, celery]
  from: [wheat berry, cabbage]
  grams: 70
  color: "#d5a04c"

tamale:
  synonyms: [tamal]
  group: grain
  roles: [filling]
  is: [savory]
  contains: []
  may: [meat, pork, milk]
  from: [corn]
  portion: 1
  grams: 120
  color: "#e3c377"

dolma:
  synonyms: [stuffed grape leaf, dolmades, stuffed vine leaf]
  group: vegetable
  roles: []
  is: [savory]
  contains: []
  may: [meat, tree nut]
  from: [rice, grape leaf]
  grams: 30
  color: "#56622f"

onion ring:
  synonyms: [battered onion ring]
  group: vegetable
  roles: [crunch]
  is: [savory, crisp]
  contains: [gluten]
  may: [milk, egg, soy]
  from: [onion]
  portion: 3
  grams: 15
  color: "#dca548"

crispy fried onion:
  synonyms: [french fried onion, crispy onion, fried shallot, crispy shallot, french fried onion ring, crispy fried shallot, onion straw, bawang goreng, fried onion]
  group: vegetable
  roles: [crunch]
  is: [savory, crisp]
  contains: []
  may: [gluten, soy]
  from: [onion]
  portion: 2 tablespoon
  density: 0.24
  color: "#c2853a"

potato chip:
  synonyms: [potato crisp, kettle chip, salt and vinegar chip, barbecue chip, salt and vinegar crisp, cheese and onion crisp, ready salted crisp, prawn cocktail crisp]
  brands: [Lay's, Ruffles, Pringles, Walkers]
  short: [chips, crisps]
  group: vegetable
  roles: [crunch]
  is: [crisp]
  contains: []
  may: [milk, gluten]
  from: [potato]
  portion: 1 ounce
  grams: 2
  density: 0.15
  color: "#f0d27c"
  kinds:
    potato stick: { synonyms: [shoestring potato, batata palha, matchstick potato], may: [] }

tortilla chip:
  synonyms: [corn tortilla chip, nacho chip, totopos, tortilla strip, nachos]
  brands: [Tostitos]
  group: grain
  roles: [crunch]
  is: [savory, crisp]
  contains: []
  from: [corn]
  portion: 1 ounce
  grams: 3
  density: 0.15
  color: "#ecc963"
  kinds:
    corn chip: { brands: [Fritos] }
    nacho cheese tortilla chip:
      synonyms: [nacho cheese chip, cheese tortilla chip, nacho flavor tortilla chip, nacho cheese flavored tortilla chip]
      brands: [Doritos]
      contains: [milk]
      may: [meat, gluten]
      from: [cheese]
      color: "#ec8a2c"

taco shell:
  synonyms: [hard taco shell, corn taco shell, crunchy taco shell]
  group: grain
  roles: []
  is: [savory, crisp]
  contains: []
  from: [corn]
  grams: 13
  color: "#ecc963"
  kinds:
    tostada: { synonyms: [tostada shell, corn tostada] }

pita chip:
  synonyms: [bagel chip]
  group: grain
  roles: []
  is: [crisp]
  contains: [gluten]
  may: [sesame, milk]
  from: [pita bread]
  density: 0.2
  color: "#dcb878"

plantain chip:
  synonyms: [vegetable chip, cassava chip, taro chip]
  group: vegetable
  roles: [crunch]
  is: [crisp]
  contains: []
  from: [plantain]
  portion: 1 ounce
  density: 0.25
  color: "#e6c35a"

cheese puff:
  synonyms: [cheese curl]
  brands: [Cheetos]
  group: grain
  roles: [crunch]
  is: [savory, crisp]
  contains: [milk]
  may: [meat]
  from: [corn, cheese]
  portion: 1 ounce
  density: 0.12
  color: "#f08a24"

pork rind:
  synonyms: [chicharron, crackling, pork scratching, pork skin, chicharrones, cracklin]
  group: protein
  roles: [crunch]
  is: [savory, crisp]
  contains: [meat, pork]
  portion: 1/2 ounce
  density: 0.13
  color: "#dfb878"

prawn cracker:
  synonyms: [shrimp chip, krupuk]
  group: grain
  roles: []
  is: [savory, crisp]
  contains: [crustacean]
  may: [gluten, fish, egg]
  from: [shrimp]
  grams: 3

papadum:
  synonyms: [poppadom, papad, pappadam]
  group: grain
  roles: []
  is: [savory, crisp]
  contains: []
  may: [gluten]
  from: [lentil]
  grams: 10
  color: "#e6cd8c"

sev:
  synonyms: [bhujia, bombay mix]
  group: grain
  roles: [crunch]
  is: [savory, crisp]
  contains: []
  may: [peanut, gluten]
  from: [chickpea]
  portion: 2 tablespoon
  density: 0.3
  color: "#edbb3a"

pretzel:
  synonyms: [pretzel stick, pretzel twist, mini pretzel, pretzel rod, soft pretzel, pretzel crisp]
  group: grain
  roles: []
  is: [crisp]
  contains: [gluten]
  may: [milk, soy]
  from: [wheat berry]
  grams: 3
  density: 0.25
  color: "#9c5a26"

cracker:
  synonyms: [water cracker, cream cracker, table water cracker, cracker crumb, cracker meal, water biscuit]
  group: grain
  roles: []
  is: [crisp]
  contains: [gluten]
  may: [milk, soy, sesame]
  from: [wheat berry]
  grams: 4
  density: 0.3
  color: "#e8cb8c"
  kinds:
    saltine: { synonyms: [saltine cracker, soda cracker, saltine cracker crumb], may: [soy], grams: 3 }
    butter cracker:
      synonyms: [buttery round cracker, buttery cracker, round butter cracker, club cracker, butter flavored cracker, ritz cracker]
      brands: [Ritz, Town House]
      from: [butter]
    oyster cracker: { may: [soy], grams: 0.5 }
    cheese cracker:
      synonyms: [cheddar cracker, goldfish cracker, fish shaped cracker, cheese flavored cracker]
      brands: [Cheez-It]
      contains: [milk]
      may: [soy, sesame, celery]
      from: [cheese]
      grams: 1
      color: "#ee9a30"
    wheat cracker:
      synonyms: [whole wheat cracker, whole grain cracker, woven wheat cracker]
      brands: [Triscuit, Wheat Thins]
    rice cracker:
      synonyms: [senbei]
      may: [soy, sesame, gluten]
      without: [gluten]
      from: [rice]
      notFrom: [wheat berry]
    crispbread:
      synonyms: [rye crispbread, knackebrod, rye cracker]
      brands: [Wasa, Ryvita]
      grams: 12
      from: [rye berry]
    melba toast: { synonyms: [rusk, zwieback, toast round], may: [milk, soy, sesame, egg], from: [bread] }
    oatcake: { grams: 11, from: [oat], notFrom: [wheat berry] }
    matzo: { synonyms: [matzah, matzoh, matzo cracker, matzo farfel], may: [egg], grams: 28 }

matzo meal:
  synonyms: [matzah meal, matzo cake meal, matzo ball mix, matzoh meal]
  group: grain
  roles: []
  contains: [gluten]
  may: [egg, celery]
  from: [wheat berry, matzo]
  density: 0.5
  color: "#ead7a8"

bread crumb:
  synonyms: [breadcrumb, dry bread crumb, dried breadcrumb, plain bread crumb, fresh bread crumb, soft bread crumb, whole wheat bread crumb, white bread crumb, fresh breadcrumb, dry breadcrumb]
  group: grain
  roles: []
  contains: [gluten]
  may: [milk, soy, sesame, egg]
  from: [bread]
  density: 0.46
  color: "#dcb878"
  kinds:
    panko:
      synonyms: [panko bread crumb, panko breadcrumb, japanese bread crumb, panko crumb, japanese breadcrumb]
      may: [soy]
      density: 0.25
    seasoned bread crumb:
      synonyms: [italian bread crumb, italian seasoned bread crumb, italian style bread crumb, italian breadcrumb, seasoned breadcrumb, seasoned dry bread crumb, italian style breadcrumb, italian seasoned breadcrumb, italian style dry bread crumb, italian style dried bread crumb, herb bread crumb]
      is: [savory]
      contains: [milk]
      may: [soy, sesame, egg, meat]
    gluten-free bread crumb: { synonyms: [gluten free breadcrumb, gluten free panko], without: [gluten] }

crouton:
  synonyms: [seasoned crouton, garlic crouton, caesar crouton]
  group: grain
  roles: []
  is: [savory, crisp]
  contains: [gluten]
  may: [milk, soy, fish]
  from: [bread]
  grams: 1
  density: 0.15
  color: "#d5a458"

stuffing:
  synonyms: [bread stuffing, stuffing mix, herb stuffing, cornbread stuffing, cornbread stuffing mix, herb seasoned stuffing mix, bread stuffing mix, cornbread dressing, sage and onion stuffing, chicken stuffing mix, chicken flavored stuffing mix, stuffing cube, corn bread stuffing, corn bread stuffing mix, dry bread stuffing mix]
  brands: [Stove Top, Paxo]
  group: grain
  roles: [topping]
  is: [savory]
  contains: [gluten]
  may: [milk, egg, celery, meat, pork, soy]
  from: [sage, onion, bread]
  portion: 1/3 cup
  density: 0.5
  color: "#b98d55"

graham cracker:
  synonyms: [graham cracker crumb, honey graham cracker, honey graham, graham wafer, graham crumb, chocolate graham cracker, cinnamon graham cracker]
  brands: [Honey Maid]
  group: grain
  roles: []
  is: [sweet, crisp]
  contains: [gluten]
  may: [animal, soy, milk]
  from: [wheat berry, honey]
  grams: 14
  density: 0.42
  color: "#c9975a"

pizza crust:
  synonyms: [pizza base, pizza shell, prebaked pizza crust, pre baked pizza crust]
  brands: [Boboli]
  group: grain
  roles: []
  is: [savory]
  contains: [gluten]
  may: [milk, soy]
  from: [wheat berry]
  grams: 300
  color: "#e6c58a"

doughnut:
  synonyms: [donut, glazed doughnut, doughnut hole, donut hole]
  group: sweet
  roles: []
  is: [sweet]
  contains: [gluten]
  may: [milk, egg, soy, meat, pork]
  from: [wheat berry]
  grams: 60
  color: "#d9a05a"

muffin:
  synonyms: [blueberry muffin, bran muffin]
  group: grain
  roles: []
  is: [sweet]
  contains: [gluten, egg, milk]
  may: [tree nut, soy]
  from: [wheat berry]
  grams: 110
  color: "#cf9a55"

custard:
  synonyms: [creme anglaise, custard sauce, vanilla custard, vanilla sauce]
  group: sweet
  roles: []
  is: [sweet]
  contains: [milk]
  may: [egg]
  from: [vanilla bean, egg yolk]
  density: 1.05
  sugar: 16
  color: "#f5df94"
  kinds:
    pastry cream: { synonyms: [creme patissiere], contains: [egg], may: [gluten] }

caramel sauce:
  synonyms: [caramel topping, caramel ice cream topping, caramel dessert topping, salted caramel sauce, toffee sauce, caramel dip, caramel apple dip]
  group: sweet
  roles: [spread, sweetener]
  is: [sweet]
  contains: [milk]
  may: [soy]
  from: [butter, sugar, cream]
  portion: 1 tablespoon
  density: 1.35
  sugar: 75
  color: "#b9742c"
  kinds:
    butterscotch sauce: { synonyms: [butterscotch topping, butterscotch ice cream topping], from: [butterscotch candy] }

hot fudge:
  synonyms: [hot fudge sauce, fudge sauce, hot fudge topping, fudge topping, fudge ice cream topping]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [milk]
  may: [soy]
  from: [chocolate]
  portion: 1 tablespoon
  density: 1.3
  sugar: 55
  color: "#3f2418"

trail mix:
  synonyms: [snack mix]
  group: other
  roles: []
  contains: []
  may: [tree nut, peanut, milk, soy, gluten, sulphite, sesame, fish]
  from: [raisin, peanut]
  density: 0.6
  color: "#a9783f"

scalloped potato:
  synonyms: [au gratin potato, potato gratin, gratin dauphinois, potatoes au gratin, dauphinoise potato]
  group: vegetable
  roles: []
  is: [savory]
  contains: [milk]
  may: [gluten, soy, egg, meat]
  from: [cream, potato]
  density: 1.03
  color: "#edd58f"

bean salad:
  synonyms: [three bean salad, four bean salad]
  group: vegetable
  roles: []
  is: [savory, wet]
  contains: []
  may: [soy, mustard, celery]
  from: [bean, onion, vinegar, green bean]
  density: 0.85
  color: "#8d7a45"

rice cake:
  synonyms: [puffed rice cake]
  group: grain
  roles: []
  is: [crisp]
  contains: []
  may: [sesame, soy, milk]
  from: [rice]
  grams: 9
  color: "#f0e6cd"

crispy fried garlic:
  synonyms: [garlic chip, crispy garlic]
  group: seasoning
  roles: [seasoning]
  is: [savory, crisp]
  contains: []
  may: [gluten]
  from: [garlic]
  portion: 1 teaspoon
  density: 0.4
  color: "#cf9a4a"

wasabi pea:
  group: vegetable
  roles: []
  is: [savory, crisp]
  contains: []
  may: [gluten, soy, mustard]
  from: [pea, wasabi]
  density: 0.5
  color: "#b5c978"

sesame stick:
  group: grain
  roles: []
  is: [savory, crisp]
  contains: [gluten, sesame]
  may: [soy]
  from: [sesame seed]
  density: 0.45
  color: "#cf9a4a"

ice cream sandwich:
  synonyms: [ice cream bar]
  group: sweet
  roles: []
  is: [sweet]
  contains: [milk, gluten]
  may: [soy, egg, tree nut]
  from: [ice cream]
  grams: 70
  color: "#54382a"

scotch egg:
  group: protein
  roles: []
  is: [savory]
  contains: [egg, meat, pork, gluten]
  may: [milk, mustard, sulphite]
  from: [hard-boiled egg, bread crumb, sausage]
  grams: 115
  color: "#c98a45"

welsh rarebit:
  synonyms: [welsh rabbit]
  group: dairy
  roles: []
  is: [savory]
  contains: [milk, gluten, mustard]
  may: [egg, fish, alcohol]
  from: [beer, cheddar, worcestershire sauce, bread]
  density: 1
  color: "#e3b04b"

eggplant parmesan:
  synonyms: [eggplant parm, eggplant parmigiana, aubergine parmigiana]
  group: vegetable
  roles: []
  is: [savory]
  contains: [milk, meat, gluten]
  may: [egg]
  from: [parmesan, mozzarella, tomato, eggplant, bread crumb]
  grams: 150
  density: 0.9
  color: "#b5482e"

chicken parmesan:
  synonyms: [chicken parm, chicken parmigiana]
  group: protein
  roles: []
  is: [savory]
  contains: [milk, meat, gluten]
  may: [egg, soy]
  from: [parmesan, mozzarella, tomato, bread crumb, chicken]
  grams: 170
  color: "#c4622f"

fried green tomato:
  group: vegetable
  roles: []
  is: [savory, crisp]
  contains: [gluten]
  may: [egg, milk, pork, meat]
  from: [green tomato]
  grams: 45
  color: "#c9a64a"

fried pickle:
  synonyms: [fried dill pickle]
  group: vegetable
  roles: []
  is: [savory, crisp]
  contains: [gluten]
  may: [egg, milk, mustard, alcohol]
  from: [pickle]
  grams: 12
  density: 0.5
  color: "#c9a64a"

greek salad:
  group: vegetable
  roles: []
  is: [savory, wet]
  contains: [milk]
  may: [meat, sulphite]
  from: [feta, olive, cucumber, tomato, red onion]
  density: 0.6
  color: "#8fae56"

yorkshire pudding:
  group: grain
  roles: []
  is: [savory]
  contains: [gluten, egg, milk]
  may: [meat]
  from: [wheat berry]
  grams: 30
  color: "#d9a552"

irish coffee:
  group: alcohol
  roles: []
  is: [hot]
  contains: [alcohol, milk]
  may: [animal]
  from: [irish whiskey, coffee, cream]
  density: 1
  abv: 9
  sugar: 5
  color: "#4a2c1a"

sausage roll: { group: protein, is: [savory], roles: [], contains: [meat, pork, gluten], may: [milk, egg, sulphite, mustard], from: [sausage meat, puff pastry], grams: 100 }

pork pie: { group: protein, is: [savory], roles: [], contains: [meat, pork, gluten], may: [egg, milk], from: [pork], grams: 140 }

pig in a blanket: { plural: pigs in blankets, group: protein, is: [savory], roles: [], contains: [meat, pork], may: [gluten, sulphite, milk, egg], from: [sausage, bacon], grams: 25 }

chicken tikka: { synonyms: [tandoori chicken], group: protein, is: [savory], roles: [filling], contains: [meat, milk], may: [mustard], from: [chicken, yogurt], portion: 3 ounce, density: 0.6, color: '#d2622a' }

potted shrimp: { group: protein, is: [savory], roles: [filling], contains: [crustacean, milk], from: [shrimp, butter], portion: 2 ounce, density: 0.9, color: '#e8b088' }

pease pudding: { synonyms: [pease porridge], group: protein, is: [savory], roles: [spread], contains: [], may: [meat, pork, milk, celery], from: [split pea], portion: 2 ounce, density: 1.05, color: '#d9b84a' }

meat pudding: { synonyms: [kidney pudding, steak and kidney pudding, steak pudding, rag pudding], group: protein, is: [savory], roles: [], contains: [meat, gluten], may: [pork, milk, egg, celery, fish], from: [beef], grams: 140 }
