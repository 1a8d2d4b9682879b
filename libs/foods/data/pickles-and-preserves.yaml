pickle:
  synonyms: [pickled cucumber, cucumber pickle, pickle slice, pickle chip, pickle spear]
  group: vegetable
  roles: [crunch]
  is: [savory, crisp]
  contains: []
  may: [mustard]
  from: [cucumber, vinegar]
  portion: 4 slice
  grams: 35
  density: 0.65
  color: "#7f9440"
  kinds:
    dill pickle:
      synonyms: [kosher dill pickle, kosher dill, sour pickle, half sour pickle, dill pickle slice, dill pickle chip, dill pickle spear, kosher pickle, hamburger dill]
      from: [dill, garlic]
    sweet pickle:
      synonyms: [bread and butter pickle, sweet gherkin, bread and butter pickle chip, bread and butter pickle slice]
      color: "#a3a340"
    gherkin: { short: [wally], synonyms: [cornichon, baby pickle, baby dill pickle], portion: 3, grams: 10 }

pickle brine:
  synonyms: [pickle juice, dill pickle juice, sweet pickle juice, pickling liquid, jalapeno juice, jalapeno brine, caper brine, pickled jalapeno juice, pickled jalapeno pepper juice, pepperoncini juice]
  group: seasoning
  roles: []
  is: [savory, wet]
  contains: []
  may: [mustard]
  from: [pickle]
  density: 1.03
  sugar: 2
  acid: 1.5
  color: "#cfd48a"

pickled vegetable:
  synonyms: [mixed pickle, torshi, tsukemono, escabeche, pickled veggies]
  group: vegetable
  roles: [crunch, topping]
  is: [vague, savory, crisp]
  contains: []
  from: [vinegar]
  portion: 2 tablespoon
  density: 0.65
  color: "#c9a85a"
  kinds:
    giardiniera:
      synonyms: [giardiniera mix, hot giardiniera, jardiniere]
      contains: [celery]
      may: [sulphite, soy]
      from: [chile pepper, bell pepper, carrot, cauliflower, celery]
    pickled onion:
      synonyms: [pickled red onion, pickled shallot, pink onion]
      may: [sulphite, gluten]
      from: [onion]
      color: "#df7fa4"
    cocktail onion:
      synonyms: [pickled pearl onion, silverskin onion, gibson onion]
      roles: [garnish]
      may: [sulphite]
      from: [onion]
      portion: 1
      grams: 3
      color: "#f1ecd9"
    pickled beet:
      synonyms: [pickled beetroot, harvard beet]
      roles: [topping]
      is: [wet]
      not: [crisp]
      from: [beet]
      portion: 3 slice
      grams: 12
      color: "#8a1f47"
    pickled carrot:
      synonyms: [pickled carrot and daikon, do chua, pickled daikon and carrot]
      color: "#ee9a45"
      from: [carrot]
    pickled radish: { synonyms: [pickled daikon, takuan, danmuji, preserved radish], color: "#f0d65a", from: [radish] }
    pickled turnip: { color: "#e56a9a", from: [turnip] }
    pickled red cabbage: { synonyms: [pickled cabbage, rodkal], color: "#8d3266", from: [red cabbage] }
    pickled okra: { grams: 12, from: [okra] }
    pickled green bean: { synonyms: [dilly bean, pickled asparagus], grams: 8, from: [green bean] }
    pickled mustard green:
      synonyms: [preserved mustard green, zha cai, suan cai, preserved vegetable, sichuan preserved vegetable]
      contains: [mustard]
      may: [soy]
      from: [mustard greens]
      color: "#7d7d3a"
    pickled ginger:
      synonyms: [sushi ginger, gari, beni shoga]
      roles: [topping]
      not: [crisp]
      from: [ginger]
      portion: 1 tablespoon
      color: "#f3b9ae"

pickled pepper:
  synonyms: [pickled hot pepper, pickled chile, pickled chili, sport pepper, vinegar pepper, guindilla, pickled banana pepper, hot pepper ring, banana pepper ring]
  group: vegetable
  roles: [topping]
  is: [savory, spicy]
  contains: []
  may: [sulphite]
  from: [chile pepper, vinegar]
  portion: 1 tablespoon
  grams: 10
  density: 0.6
  color: "#b5b23c"
  kinds:
    pickled jalapeno:
      synonyms: [pickled jalapeno pepper, nacho jalapeno, jarred jalapeno, jalapeno en escabeche, candied jalapeno]
      from: [jalapeno]
      color: "#71862f"
    pepperoncini:
      synonyms: [pepperoncini pepper, peperoncini, golden greek pepper]
      plural: pepperoncini
      portion: 3
    sweet piquante pepper:
      synonyms: [peppadew pepper, pickled cherry pepper, pickled sweet pepper]
      brands: [Peppadew]
      color: "#d8321e"

sauerkraut:
  synonyms: [kraut, choucroute, sour cabbage]
  group: vegetable
  roles: [topping]
  is: [savory, wet]
  contains: []
  may: [sulphite]
  from: [cabbage]
  portion: 1/4 cup
  density: 0.6
  color: "#ddd5a0"

kimchi:
  synonyms: [kimchee, cabbage kimchi, kim chi, kimchi juice]
  group: vegetable
  roles: [topping, crunch]
  is: [savory, wet, spicy]
  contains: []
  may: [fish, crustacean, soy, gluten]
  from: [ginger, chile pepper, garlic, green onion, napa cabbage]
  portion: 1/4 cup
  density: 0.63
  color: "#d5502a"
  kinds:
    vegan kimchi: { may: [soy, gluten] }

curtido:
  synonyms: [pikliz, atchara]
  group: vegetable
  roles: [crunch]
  is: [savory, crisp, wet]
  contains: []
  from: [onion, vinegar, cabbage, carrot]
  portion: 1/4 cup
  density: 0.55
  color: "#e0d9a2"

olive:
  synonyms: [mixed olive, cured olive]
  group: vegetable
  roles: [topping, garnish]
  is: [savory]
  contains: []
  portion: 5
  grams: 4
  density: 0.57
  color: "#6f7a36"
  kinds:
    green olive:
      synonyms: [spanish olive, manzanilla olive, castelvetrano olive, cocktail olive, queen olive, cerignola olive, picholine olive, sicilian olive, jalapeno stuffed olive, garlic stuffed olive, jalapeno stuffed green olive]
      color: "#8d9a3c"
      kinds:
        pimento-stuffed olive:
          synonyms: [stuffed olive, stuffed green olive, pimiento stuffed olive, pimento stuffed green olive, pimiento stuffed green olive, salad olive]
          from: [pimento]
        blue cheese-stuffed olive:
          synonyms: [blue cheese olive]
          roles: [garnish]
          contains: [milk]
          may: [meat]
          from: [blue cheese]
    black olive:
      synonyms: [ripe olive, oil cured olive, nicoise olive, gaeta olive, oil cured black olive, moroccan olive]
      roles: [topping]
      color: "#302a2e"
      kinds:
        kalamata olive: { synonyms: [kalamata, greek olive, calamata olive], may: [sulphite], color: "#4d2c3e" }

olive salad:
  synonyms: [muffuletta mix, olive relish, muffaletta olive salad]
  group: vegetable
  roles: [topping, spread]
  is: [savory]
  contains: [celery]
  may: [sulphite, fish]
  from: [garlic, caper, olive, giardiniera]
  portion: 1/4 cup
  density: 0.8
  color: "#77773a"

caper:
  synonyms: [nonpareil caper, salted caper, capote caper]
  group: seasoning
  roles: [topping, seasoning]
  is: [savory]
  contains: []
  portion: 2 teaspoon
  grams: 0.4
  density: 0.58
  color: "#66753a"
  kinds:
    caper berry: { synonyms: [caperberry], portion: 3, grams: 5 }

preserved lemon:
  synonyms: [pickled lemon, preserved lemon rind, salted lemon]
  group: seasoning
  roles: [seasoning]
  is: [savory]
  contains: []
  from: [lemon]
  portion: 2 teaspoon
  grams: 60
  density: 0.9
  color: "#e6c440"

umeboshi:
  synonyms: [pickled plum, umeboshi paste, umeboshi plum]
  group: seasoning
  roles: []
  is: [savory]
  contains: []
  from: [plum]
  grams: 10
  density: 1.1
  color: "#b5484f"

pickled walnut:
  group: seasoning
  roles: [topping]
  is: [savory]
  contains: [tree nut]
  may: [gluten]
  from: [walnut, vinegar]
  portion: 1
  grams: 20
  color: "#33241c"

relish:
  group: seasoning
  roles: [spread, topping]
  is: [savory]
  contains: []
  may: [mustard, celery]
  from: [vinegar]
  portion: 1 tablespoon
  density: 1.03
  color: "#7f9a36"
  kinds:
    pickle relish:
      synonyms: [sweet pickle relish, sweet relish, hot dog relish, cucumber relish, hamburger relish]
      from: [pickle]
      kinds:
        dill relish: { synonyms: [dill pickle relish], from: [dill, dill pickle] }
    corn relish: { color: "#e6bd3c", from: [bell pepper, corn] }
    pepper relish:
      synonyms: [hot pepper relish, red pepper relish, hoagie spread]
      is: [spicy]
      color: "#c43c22"
      from: [bell pepper]
    tomato relish: { synonyms: [tomato jam], color: "#b53a24", from: [onion, tomato] }
    chow-chow: { synonyms: [chowchow], contains: [mustard], color: "#cdb84a", from: [bell pepper, onion, cabbage] }
    piccalilli:
      synonyms: [mustard pickle]
      contains: [mustard]
      may: [celery, gluten]
      color: "#dfb722"
      from: [turmeric, mustard seed, onion, cucumber, cauliflower]
    ploughman's pickle:
      synonyms: [sandwich pickle, branston pickle]
      brands: [Branston]
      contains: [gluten]
      may: [mustard, celery, sulphite]
      from: [apple, onion, carrot, rutabaga]
      color: "#4e2c18"

chutney:
  synonyms: [fruit chutney, apple chutney]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: []
  may: [mustard, sulphite, gluten]
  portion: 1 tablespoon
  density: 1.2
  color: "#a8622a"
  kinds:
    mango chutney: { synonyms: [major grey chutney], may: [mustard], color: "#dd902a", from: [vinegar, mango] }
    green chutney:
      synonyms: [mint chutney, cilantro chutney, coriander chutney, hari chutney]
      is: [spicy]
      may: [peanut, milk]
      from: [cilantro, mint, chile pepper]
      density: 1
      color: "#4f8a34"
    tamarind chutney:
      synonyms: [imli chutney, date chutney, tamarind sauce]
      may: []
      color: "#5c2e1a"
      from: [tamarind]
    tomato chutney: { color: "#b53a24", from: [onion, vinegar, tomato] }
    onion chutney:
      synonyms: [onion jam, onion marmalade, caramelized onion chutney, onion relish, onion confit]
      from: [vinegar, onion]
      color: "#66321f"
    coconut chutney: { may: [mustard, sulphite, gluten, milk], density: 1, color: "#f0ecd8", from: [coconut] }
    garlic chutney:
      synonyms: [dry garlic chutney]
      is: [spicy]
      may: [peanut, sesame]
      color: "#bd451e"
      from: [chile pepper, garlic]

indian pickle:
  synonyms: [achar, lime pickle, mango pickle, achaar]
  group: seasoning
  roles: [spread]
  is: [savory, spicy]
  contains: [mustard]
  may: [sesame, gluten]
  from: [mango, chile pepper]
  portion: 2 teaspoon
  density: 1.1
  color: "#b55a1e"

amba:
  synonyms: [amba sauce, pickled mango sauce]
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [mustard]
  from: [turmeric, mango]
  portion: 1 tablespoon
  density: 1.05
  color: "#e2a221"

bacon jam:
  group: seasoning
  roles: [spread]
  is: [savory]
  contains: [meat, pork]
  may: [alcohol, sulphite]
  from: [onion, bacon]
  portion: 1 tablespoon
  density: 1.1
  color: "#66301c"

mostarda:
  synonyms: [mostarda di frutta, fruit mustard]
  group: seasoning
  roles: [spread]
  contains: [mustard]
  may: [sulphite]
  from: [fruit, mustard seed]
  portion: 1 tablespoon
  density: 1.3
  color: "#d9862c"

cranberry sauce:
  synonyms: [whole berry cranberry sauce, jellied cranberry sauce, cranberry relish, whole cranberry sauce, cranberry jelly, cranberry chutney]
  group: fruit
  roles: [spread]
  contains: []
  from: [cranberry]
  portion: 2 tablespoon
  density: 1.17
  sugar: 38
  acid: 0.7
  color: "#9e1b32"

jam:
  synonyms: [preserves, jelly, fruit preserves, fruit spread, conserve, fruit jam, confiture, fruit jelly, berry jam]
  group: sweet
  roles: [spread, sweetener]
  is: [sweet]
  contains: []
  from: [fruit, sugar]
  portion: 1 tablespoon
  density: 1.35
  sugar: 68
  acid: 0.8
  color: "#b0263c"
  kinds:
    strawberry jam: { synonyms: [strawberry preserves, strawberry jelly], color: "#c42a38", from: [strawberry] }
    raspberry jam:
      synonyms: [raspberry preserves, raspberry jelly, red raspberry jam, seedless raspberry jam, red raspberry preserves]
      from: [raspberry]
    apricot jam:
      synonyms: [apricot preserves, apricot jelly, apricot glaze]
      not: [sweet]
      color: "#eb9a2e"
      from: [apricot]
    peach jam: { synonyms: [peach preserves], color: "#f0a648", from: [peach] }
    grape jelly: { synonyms: [grape jam, concord grape jelly], color: "#56245e", from: [grape] }
    blackberry jam:
      synonyms: [blackberry preserves, blackberry jelly, boysenberry jam]
      color: "#43203f"
      from: [blackberry]
    blueberry jam: { synonyms: [blueberry preserves], color: "#3d2c5c", from: [blueberry] }
    cherry jam: { synonyms: [cherry preserves, sour cherry jam, black cherry jam], color: "#821b2e", from: [cherry] }
    plum jam: { synonyms: [plum preserves, plum jelly, damson jam, lekvar], color: "#66213f", from: [plum] }
    fig jam: { synonyms: [fig preserves, fig spread], not: [sweet], color: "#70402c", from: [fig] }
    pineapple jam: { synonyms: [pineapple preserves], color: "#edc548", from: [pineapple] }
    black currant jam: { synonyms: [blackcurrant jam, black currant jelly], color: "#351a33", from: [black currant] }
    red currant jelly: { synonyms: [currant jelly, redcurrant jelly], not: [sweet], from: [red currant] }
    lingonberry jam: { synonyms: [lingonberry preserves, lingonberry sauce], not: [sweet], from: [lingonberry] }
    apple jelly: { synonyms: [crabapple jelly, quince jelly], color: "#e3b655", from: [apple] }
    mint jelly: { not: [sweet], color: "#5aa648", from: [mint], notFrom: [fruit] }
    pepper jelly:
      synonyms: [hot pepper jelly, red pepper jelly, jalapeno jelly, jalapeno pepper jelly, chili jam]
      roles: [spread]
      is: [spicy]
      not: [sweet]
      from: [chile pepper, bell pepper]
      notFrom: [fruit]
      color: "#cf4526"
    guava jelly: { synonyms: [guava jam], color: "#d9604c", from: [guava] }
    marmalade:
      synonyms: [orange marmalade, seville orange marmalade, lemon marmalade, ginger marmalade, lime marmalade, ginger preserves]
      from: [orange]
      acid: 1.2
      color: "#e5861f"

quince paste:
  synonyms: [membrillo, quince cheese]
  group: sweet
  roles: [spread]
  contains: []
  from: [quince]
  portion: 1 ounce
  density: 1.35
  color: "#b9542c"

guava paste:
  synonyms: [goiabada, bocadillo de guayaba]
  group: sweet
  roles: [spread]
  contains: []
  from: [guava]
  portion: 1 ounce
  density: 1.35
  color: "#b53f3c"

apple butter:
  synonyms: [pear butter]
  group: sweet
  roles: [spread]
  contains: []
  from: [cinnamon, apple]
  portion: 1 tablespoon
  density: 1.2
  sugar: 42
  acid: 0.5
  color: "#7d4422"

pumpkin butter:
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: []
  from: [pumpkin]
  portion: 1 tablespoon
  density: 1.2
  sugar: 42
  color: "#a8581f"

lemon curd:
  synonyms: [lime curd, citrus curd]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [egg, milk]
  from: [butter, lemon, egg yolk]
  portion: 1 tablespoon
  density: 1.25
  sugar: 55
  acid: 1.5
  color: "#f5d73e"

kaya:
  synonyms: [coconut jam]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [egg]
  from: [coconut]
  portion: 2 tablespoon
  density: 1.25
  color: "#b99a45"

nut butter:
  group: protein
  roles: [spread, filling]
  is: [vague]
  contains: []
  may: [tree nut, peanut]
  from: [nut]
  portion: 2 tablespoon
  density: 1.08
  color: "#bd8548"
  kinds:
    peanut butter:
      short: [pb]
      synonyms: [creamy peanut butter, smooth peanut butter, crunchy peanut butter, chunky peanut butter, natural peanut butter, peanut paste, groundnut paste]
      brands: [Jif, Skippy]
      contains: [peanut]
      may: [soy]
      from: [peanut]
    almond butter: { contains: [tree nut], may: [], color: "#ac7542", from: [almond] }
    cashew butter: { contains: [tree nut], may: [], color: "#d9b884", from: [cashew] }
    hazelnut butter:
      synonyms: [hazelnut paste, walnut butter, pecan butter]
      contains: [tree nut]
      may: []
      from: [hazelnut]

sunflower seed butter:
  synonyms: [sunflower butter, seed butter]
  brands: [SunButter]
  group: protein
  roles: [spread, filling]
  contains: []
  from: [sunflower seed]
  portion: 2 tablespoon
  density: 1.08
  color: "#b08c55"

tahini:
  synonyms: [sesame paste, tahina, tahini paste, sesame seed paste, sesame tahini, chinese sesame paste]
  group: fat
  roles: [spread]
  contains: [sesame]
  from: [sesame seed]
  portion: 1 tablespoon
  density: 1.02
  color: "#d9c294"

chocolate hazelnut spread:
  synonyms: [hazelnut spread, chocolate spread, hazelnut chocolate spread, gianduja spread]
  brands: [Nutella]
  group: sweet
  roles: [spread, filling]
  is: [sweet]
  contains: [tree nut, milk, soy]
  from: [chocolate, hazelnut]
  portion: 2 tablespoon
  density: 1.25
  sugar: 70
  color: "#54301c"

cookie butter:
  synonyms: [speculoos spread, biscoff spread]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [gluten, soy]
  from: [speculoos]
  portion: 2 tablespoon
  density: 1.05
  color: "#b9793a"

dulce de leche:
  synonyms: [cajeta, manjar, arequipe]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [milk]
  from: [sugar]
  portion: 2 tablespoon
  density: 1.3
  sugar: 65
  color: "#b06c2c"

applesauce:
  synonyms: [apple sauce, apple puree, apple compote]
  group: fruit
  roles: [spread]
  is: [wet]
  contains: []
  from: [apple]
  portion: 2 tablespoon
  density: 1.04
  sugar: 13
  acid: 0.4
  color: "#e3c878"

compote:
  synonyms: [fruit compote, berry compote, fruit sauce, coulis, raspberry coulis, raspberry sauce, strawberry sauce, strawberry topping, blueberry sauce]
  group: sweet
  roles: [spread]
  is: [sweet, wet]
  contains: []
  from: [fruit]
  portion: 2 tablespoon
  density: 1.15
  sugar: 30
  acid: 0.8
  color: "#b0263c"

pomegranate molasses:
  group: seasoning
  roles: [seasoning]
  contains: []
  from: [pomegranate]
  portion: 1 teaspoon
  density: 1.35
  sugar: 60
  acid: 5
  color: "#4d1420"
