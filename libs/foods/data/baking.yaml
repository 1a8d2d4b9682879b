flour:
  synonyms: [all-purpose flour, plain flour, white flour, wheat flour, unbleached flour, maida, ap flour]
  group: grain
  roles: []
  is: [needs cooking]
  contains: [gluten]
  from: [wheat berry]
  density: 0.53
  color: '#f5efe0'
  kinds:
    bread flour:
      synonyms: [strong flour, strong white flour, high-gluten flour, strong white bread flour, strong plain flour]
    cake flour: { synonyms: [sponge flour], density: 0.48 }
    pastry flour:
    self-rising flour: { synonyms: [self-raising flour] }
    00 flour: { synonyms: [tipo 00 flour, pasta flour, pizza flour] }
    instant flour: { synonyms: [quick-mixing flour], brands: [Wondra] }
    whole wheat flour:
      short: [wholemeal]
      synonyms: [wholemeal flour, graham flour, whole wheat pastry flour, whole grain flour, wholewheat flour]
      kinds:
        atta: { synonyms: [chapati flour, atta flour] }
    rye flour: { synonyms: [pumpernickel flour], density: 0.43, from: [rye berry], notFrom: [wheat berry] }
    spelt flour: { from: [spelt], notFrom: [wheat berry] }
    barley flour: { from: [barley], notFrom: [wheat berry] }
    oat flour: { density: 0.42, from: [oat], notFrom: [wheat berry] }
    gluten-free flour:
      synonyms: [gluten-free all-purpose flour, gluten-free flour blend, gluten-free baking flour, gluten-free plain flour]
      without: [gluten]
      notFrom: [wheat berry]
    rice flour:
      synonyms: [white rice flour, brown rice flour, ground rice, rice powder]
      without: [gluten]
      from: [rice]
      notFrom: [wheat berry]
      density: 0.66
      kinds:
        glutinous rice flour: { synonyms: [sweet rice flour, sticky rice flour], brands: [Mochiko] }
    almond flour:
      synonyms: [almond meal, ground almonds, almond powder]
      not: [needs cooking]
      contains: [tree nut]
      without: [gluten]
      from: [almond]
      notFrom: [wheat berry]
      density: 0.42
    hazelnut flour:
      synonyms: [hazelnut meal]
      not: [needs cooking]
      contains: [tree nut]
      without: [gluten]
      from: [hazelnut]
      notFrom: [wheat berry]
      density: 0.42
    chestnut flour: { contains: [tree nut], without: [gluten], from: [chestnut], notFrom: [wheat berry] }
    coconut flour: { without: [gluten], from: [coconut], notFrom: [wheat berry] }
    chickpea flour:
      synonyms: [gram flour, besan, garbanzo bean flour, garbanzo flour]
      without: [gluten]
      from: [chickpea]
      notFrom: [wheat berry]
      density: 0.4
    buckwheat flour: { without: [gluten], from: [buckwheat], notFrom: [wheat berry] }
    sorghum flour: { without: [gluten], from: [sorghum], notFrom: [wheat berry] }
    millet flour: { synonyms: [ragi flour], without: [gluten], from: [millet], notFrom: [wheat berry] }
    teff flour: { without: [gluten], from: [teff], notFrom: [wheat berry] }
    quinoa flour: { without: [gluten], from: [quinoa], notFrom: [wheat berry] }
    amaranth flour: { without: [gluten], from: [amaranth], notFrom: [wheat berry] }
    cassava flour:
      synonyms: [manioc flour, garri, cassava meal, farofa]
      without: [gluten]
      from: [cassava]
      notFrom: [wheat berry]
    soy flour:
      synonyms: [soya flour, kinako]
      contains: [soy]
      without: [gluten]
      from: [soybean]
      notFrom: [wheat berry]
    lupin flour: { contains: [lupin], without: [gluten], from: [lupini bean], notFrom: [wheat berry] }
    masa harina:
      synonyms: [masa, corn masa, masa flour, masarepa, corn masa flour, masa dough]
      brands: [Maseca]
      without: [gluten]
      from: [corn]
      notFrom: [wheat berry]

vital wheat gluten:
  synonyms: [wheat gluten, gluten flour]
  group: protein
  roles: []
  is: [needs cooking]
  contains: [gluten]
  from: [wheat berry]
  density: 0.55

starch:
  group: grain
  roles: []
  is: [vague, needs cooking]
  contains: []
  density: 0.54
  kinds:
    cornstarch: { synonyms: [corn starch, cornflour, corn flour, maize starch], from: [corn] }
    potato starch: { synonyms: [potato flour, potato starch flour, katakuriko], density: 0.68, from: [potato] }
    tapioca starch: { synonyms: [tapioca flour], from: [cassava, tapioca] }
    tapioca:
      synonyms: [tapioca pearl, quick-cooking tapioca, instant tapioca, pearl tapioca, boba, sago]
      from: [cassava]
      density: 0.64
    arrowroot: { synonyms: [arrowroot powder, arrowroot starch, arrowroot flour] }
    sweet potato starch: { from: [sweet potato] }
    wheat starch: { contains: [gluten], from: [wheat berry] }

leavener:
  synonyms: [raising agent]
  group: other
  roles: []
  is: [vague]
  contains: []
  density: 0.92
  kinds:
    baking powder: { synonyms: [double-acting baking powder], may: [gluten] } # some are bulked with wheat starch
    baking soda: { synonyms: [bicarbonate of soda, sodium bicarbonate, bicarb, bread soda], short: [soda] }
    baker's ammonia: { synonyms: [ammonium carbonate] }
    yeast:
      synonyms: [active dry yeast, dry yeast, dried yeast]
      grams: 7
      density: 0.62
      kinds:
        instant yeast:
          synonyms: [rapid rise yeast, bread machine yeast, fast-action yeast, quick-rise yeast, easy-blend yeast, rapidrise yeast, fast-rising yeast, fast-action dried yeast, instant dry yeast]
        fresh yeast: { synonyms: [cake yeast, compressed yeast], grams: 17 }
    sourdough starter: { synonyms: [levain, leaven, biga, poolish], short: [starter], contains: [gluten], density: 1 }

cream of tartar: { group: other, roles: [], contains: [], density: 0.62 }

brewer's yeast: { group: other, roles: [], contains: [gluten], density: 0.55, from: [yeast] }

thickener:
  synonyms: [gelling agent]
  group: other
  roles: []
  is: [vague]
  contains: []
  density: 0.62
  kinds:
    gelatin:
      synonyms: [gelatine, unflavored gelatin, leaf gelatine, gelatin sheet, gelatine leaf]
      brands: [Knox]
      contains: [meat]
      may: [pork]
      grams: 7
    agar: { synonyms: [agar-agar, agar powder, kanten], from: [seaweed] }
    pectin: { synonyms: [fruit pectin, liquid pectin], brands: [Sure-Jell, Certo] }
    xanthan gum: { synonyms: [xanthan] }
    guar gum:
    sodium alginate: { synonyms: [alginate] }
    gum arabic: { synonyms: [acacia gum] }
    psyllium: { synonyms: [psyllium husk] }
    lecithin: { synonyms: [soy lecithin], may: [soy, egg] }

citric acid: { synonyms: [sour salt], group: other, roles: [], contains: [], density: 0.9, acid: 90 }
malic acid: { group: other, roles: [], contains: [], density: 0.9, acid: 90 }
tartaric acid: { group: other, roles: [], contains: [], density: 0.9, acid: 90 }

ascorbic acid: { synonyms: [vitamin c powder], brands: [Fruit-Fresh], group: other, roles: [], contains: [] }

pickling lime: { synonyms: [slaked lime, calcium hydroxide], group: other, roles: [], contains: [] }

gypsum: { synonyms: [calcium sulfate], group: other, roles: [], contains: [] }

nigari: { group: other, roles: [], contains: [] }

calcium chloride: { group: other, roles: [], contains: [] }

alum: { synonyms: [powdered alum], group: other, roles: [], contains: [] }

lye: { synonyms: [lye water, kansui], group: other, roles: [], contains: [] }

glycerin: { synonyms: [glycerine], group: other, roles: [], contains: [], may: [meat, pork], density: 1.26 }

rennet: { synonyms: [rennet tablet], group: other, roles: [], contains: [meat] }

egg replacer: { synonyms: [vegan egg, flax egg], group: other, roles: [], contains: [], may: [soy] }

meringue powder: { group: other, roles: [], contains: [egg], density: 0.55, from: [egg white] }

protein powder:
  synonyms: [whey protein, whey protein powder, whey powder]
  group: protein
  roles: []
  contains: []
  may: [milk, soy, egg]
  density: 0.4

spirulina: { synonyms: [spirulina powder], group: other, roles: [], contains: [] }

chlorella: { synonyms: [chlorella powder], group: other, roles: [], contains: [] }

maca: { synonyms: [maca powder], group: other, roles: [], contains: [] }

bee pollen: { group: other, roles: [], contains: [animal] }

paraffin wax: { synonyms: [paraffin], group: other, roles: [], contains: [] }

gold leaf:
  synonyms: [edible gold, silver leaf, gold dust, lustre dust, luster dust]
  group: other
  roles: [garnish]
  contains: []
  portion: 1 pinch
  color: '#d9b23c'

banana leaf: { group: other, roles: [], contains: [] }

corn husk: { group: other, roles: [], contains: [], from: [corn] }

lotus leaf: { synonyms: [bamboo leaf], group: other, roles: [], contains: [] }

food coloring: # carmine
  synonyms: [food colouring, food color, food dye, gel food coloring, food colour, paste food coloring]
  group: other
  roles: []
  contains: []
  may: [animal]
  density: 1
  kinds:
    red food coloring: { synonyms: [red food colouring, red food color, cochineal], may: [animal, meat] }
    green food coloring: { synonyms: [green food colouring, green food color], may: [] }
    yellow food coloring: { synonyms: [yellow food colouring, yellow food color], may: [] }
    blue food coloring: { synonyms: [blue food colouring, blue food color], may: [] }

extract:
  synonyms: [flavoring, flavouring]
  short: [essence]
  group: seasoning
  roles: []
  is: [vague]
  contains: [alcohol]
  density: 0.88
  color: '#6b3f1e'
  kinds:
    vanilla extract:
      synonyms: [vanilla, vanilla essence, vanilla flavoring, pure vanilla]
      roles: [seasoning]
      is: [sweet]
      from: [vanilla bean]
      portion: 1/4 teaspoon
      abv: 35
      sugar: 12
    almond extract: { synonyms: [almond essence, almond flavoring], is: [sweet], may: [tree nut], from: [almond] }
    lemon extract: { synonyms: [lemon essence, lemon flavoring], from: [lemon] }
    orange extract: { synonyms: [orange essence], from: [orange] }
    peppermint extract:
      synonyms: [mint extract, peppermint essence, peppermint oil, peppermint flavoring]
      is: [sweet]
      from: [peppermint]
    coconut extract: { synonyms: [coconut flavoring, coconut essence], is: [sweet], from: [coconut] }
    maple extract:
      synonyms: [maple flavoring, maple flavored extract, maple flavor]
      is: [sweet]
      from: [maple syrup]
    rum extract:
      synonyms: [rum flavoring, rum flavored extract, brandy extract, brandy flavoring]
      is: [sweet]
      from: [rum]
    butter extract: { synonyms: [butter flavoring, butter flavored extract], may: [milk], from: [butter] }
    anise extract: { synonyms: [anise oil, anise flavoring], from: [anise] }
    banana extract: { synonyms: [banana flavoring], is: [sweet], from: [banana] }
    strawberry extract: { synonyms: [strawberry flavoring], is: [sweet], from: [strawberry] }
    raspberry extract: { synonyms: [raspberry flavoring], is: [sweet], from: [raspberry] }
    cherry extract: { synonyms: [cherry flavoring], is: [sweet], from: [cherry] }
    coffee extract: { synonyms: [coffee essence, coffee flavoring], from: [coffee] }
    chocolate extract: { is: [sweet], from: [chocolate] }
    root beer extract: { synonyms: [root beer concentrate, root beer flavoring], is: [sweet], from: [root beer] }
    walnut extract: { synonyms: [black walnut extract], may: [tree nut], from: [walnut] }
    cinnamon extract: { synonyms: [cinnamon oil], from: [cinnamon] }
    pandan extract: { synonyms: [pandan paste, pandan essence], from: [pandan] }
    rose extract: { synonyms: [rose essence], from: [rose petal] }

vanilla bean:
  synonyms: [vanilla pod, vanilla seeds, vanilla bean paste, vanilla paste, vanilla powder]
  group: seasoning
  roles: [seasoning]
  is: [sweet]
  contains: []
  portion: 1/4
  grams: 3
  density: 1.1
  color: '#33221a'

dough:
  group: grain
  roles: []
  is: [vague, needs cooking]
  contains: [gluten]
  may: [milk, egg, soy]
  from: [wheat berry]
  density: 1
  color: '#ecd9ac'
  kinds:
    bread dough: { synonyms: [dinner roll dough, roll dough, breadstick dough, bread stick dough, french loaf dough] }
    pizza dough: { synonyms: [pizza crust dough], is: [savory], may: [milk, soy], grams: 450 }
    crescent roll dough:
      synonyms: [refrigerated crescent rolls, crescent dinner rolls, crescent roll, crescent dough, croissant dough, crescent dough sheet]
      grams: 28
    biscuit dough:
      synonyms: [refrigerated biscuits, refrigerated buttermilk biscuits, canned biscuits]
      may: [milk, soy, meat]
      grams: 45
    cookie dough:
      synonyms: [sugar cookie dough, chocolate chip cookie dough, cookie bar dough]
      group: sweet
      is: [sweet]
      contains: [egg]
      may: [milk, soy, tree nut, peanut]
      from: [butter]
    pastry: # lard
      synonyms: [pastry dough]
      may: [milk, egg, soy, meat, pork]
      kinds:
        pie crust:
          synonyms: [pie shell, pie dough, pastry shell, shortcrust pastry, pie pastry, piecrust, pastry for a double crust pie, pastry for a single crust pie, double crust pie, single crust pie, pate brisee, tart shell, pastry case, shortcrust, tart dough, pastry for a pie, pastry for pie, double-crust pie pastry, tartlet shell, pate sucree, sweet pastry, deep dish pie crust]
          from: [butter]
          grams: 200
        puff pastry:
          synonyms: [puff pastry sheet, puff pastry shell, vol-au-vent, puff paste, flaky pastry, patty shell, pastry puff]
          may: [milk, soy]
          from: [butter]
          grams: 245
        phyllo:
          synonyms: [phyllo dough, filo, filo pastry, phyllo pastry, filo dough, phyllo shell, fillo, phyllo tart shell]
          may: []
          grams: 19
        kataifi: { synonyms: [shredded phyllo], may: [] }
        brik pastry: { synonyms: [warka], may: [] }
        choux pastry: { synonyms: [pate a choux, cream puff shell], contains: [egg, milk], may: [], from: [butter] }
        empanada dough: { synonyms: [empanada wrapper, empanada disc] }
    wonton wrapper: { synonyms: [wonton skin, won ton wrapper, wonton pastry], contains: [egg], may: [], grams: 8 }
    dumpling wrapper: { synonyms: [gyoza wrapper, potsticker wrapper, gyoza skin, dumpling skin, dim sum wrapper], may: [egg], grams: 8 }
    egg roll wrapper: { synonyms: [eggroll wrapper], contains: [egg], may: [], grams: 32 }
    spring roll wrapper: { synonyms: [lumpia wrapper, spring roll pastry], may: [egg], grams: 12 }
    pasta dough: { is: [savory], may: [egg] }

rice paper:
  synonyms: [rice paper wrapper, rice wrapper, banh trang]
  group: grain
  roles: []
  contains: []
  from: [rice]
  grams: 9

crumb crust:
  synonyms: [cookie crust, cookie crumb crust, shortbread pie crust, vanilla wafer crust]
  group: sweet
  roles: []
  is: [sweet]
  contains: [gluten]
  may: [milk, soy, animal]
  from: [butter]
  grams: 170
  kinds:
    graham cracker crust:
      synonyms: [graham cracker pie crust, graham crust, graham pie crust]
      from: [graham cracker]
    chocolate crumb crust:
      synonyms: [chocolate cookie crust, chocolate pie crust, chocolate cookie crumb crust, oreo pie crust, oreo crust, chocolate cookie pie crust]
      from: [chocolate]

streusel:
  synonyms: [crumb topping, crumble topping]
  group: sweet
  roles: []
  is: [sweet]
  contains: [gluten, milk]
  may: [tree nut]
  from: [wheat berry, butter]
  density: 0.6

baking mix:
  synonyms: [biscuit mix, biscuit baking mix, all-purpose baking mix]
  brands: [Bisquick]
  group: grain
  roles: []
  is: [needs cooking]
  contains: [gluten]
  may: [milk, egg, soy]
  from: [wheat berry]
  density: 0.52
  kinds:
    pancake mix: { synonyms: [waffle mix, pancake batter, pancake and waffle mix] }
    cornbread mix: # lard
      synonyms: [corn muffin mix, corn bread mix, cornbread and muffin mix]
      brands: [Jiffy]
      may: [milk, egg, soy, meat, pork]
      from: [corn]
    muffin mix: { is: [sweet], may: [milk, egg, soy, meat, pork] }
    bread mix: { synonyms: [hot roll mix, pizza crust mix] }
    batter mix:
      synonyms: [tempura batter, tempura flour, fish fry mix, seasoned coating mix, breading mix]
      brands: [Shake 'n Bake]
    cake mix:
      group: sweet
      is: [sweet]
      grams: 480
      kinds:
        yellow cake mix: { synonyms: [butter cake mix, golden cake mix] }
        white cake mix: { synonyms: [vanilla cake mix] }
        chocolate cake mix:
          synonyms: [devil's food cake mix, german chocolate cake mix, fudge cake mix]
          from: [chocolate]
        lemon cake mix: { from: [lemon] }
        spice cake mix: { synonyms: [carrot cake mix, gingerbread mix, gingerbread cake mix], from: [cinnamon] }
        strawberry cake mix: { from: [strawberry] }
        red velvet cake mix: { may: [milk, egg, soy, animal], from: [chocolate] }
        angel food cake mix: { contains: [egg] }
    brownie mix: { synonyms: [fudge brownie mix], group: sweet, is: [sweet], from: [chocolate] }
    cookie mix: { synonyms: [sugar cookie mix], group: sweet, is: [sweet], may: [milk, egg, soy, tree nut, peanut] }
    gluten-free baking mix: { synonyms: [gluten-free pancake mix], without: [gluten] }

pudding mix:
  synonyms: [instant pudding, instant pudding mix, pudding and pie filling]
  group: sweet
  roles: []
  is: [sweet]
  contains: []
  may: [milk]
  grams: 100
  density: 0.7
  kinds:
    vanilla pudding mix:
      synonyms: [instant vanilla pudding, vanilla instant pudding, instant vanilla pudding mix, french vanilla pudding mix, vanilla flavor instant pudding]
      from: [vanilla bean]
    chocolate pudding mix:
      synonyms: [instant chocolate pudding, chocolate instant pudding, instant chocolate pudding mix, chocolate fudge pudding mix]
      from: [chocolate]
    butterscotch pudding mix:
      synonyms: [instant butterscotch pudding, butterscotch instant pudding]
      from: [butterscotch candy]
    lemon pudding mix: { synonyms: [instant lemon pudding], from: [lemon] }
    banana pudding mix: { synonyms: [banana cream pudding mix, instant banana pudding], from: [banana] }
    pistachio pudding mix:
      synonyms: [instant pistachio pudding, pistachio pudding]
      contains: [tree nut]
      from: [pistachio]
    coconut pudding mix: { synonyms: [coconut cream pudding mix], from: [coconut] }
    custard powder: { brands: [Bird's], from: [vanilla bean] }

flavored gelatin:
  synonyms: [gelatin mix, jelly crystals, gelatin dessert, flavored gelatin mix, jell-o mix, fruit gelatin, jell-o gelatin, flavor gelatin]
  brands: [Jell-O, Jello]
  group: sweet
  roles: []
  is: [sweet]
  contains: [meat]
  may: [pork]
  from: [gelatin]
  grams: 85
  density: 0.85
  kinds:
    strawberry gelatin:
      synonyms: [strawberry flavored gelatin, strawberry jell-o, strawberry flavored jell-o, strawberry flavor gelatin]
      from: [strawberry]
    raspberry gelatin:
      synonyms: [raspberry flavored gelatin, raspberry jell-o, raspberry flavored jell-o]
      from: [raspberry]
    cherry gelatin:
      synonyms: [cherry flavored gelatin, cherry jell-o, cherry flavored jell-o, cherry flavor gelatin]
      from: [cherry]
    lemon gelatin:
      synonyms: [lemon flavored gelatin, lemon jell-o, lemon flavored jell-o, lemon flavor gelatin]
      from: [lemon]
    lime gelatin:
      synonyms: [lime flavored gelatin, lime jell-o, lime flavored jell-o, lime flavor gelatin]
      from: [lime]
    orange gelatin:
      synonyms: [orange flavored gelatin, orange jell-o, orange flavored jell-o, orange flavor gelatin]
      from: [orange]

pie filling:
  synonyms: [fruit filling]
  group: sweet
  roles: []
  is: [sweet, wet]
  contains: []
  density: 1.1
  kinds:
    cherry pie filling: { from: [cherry] }
    apple pie filling: { synonyms: [apple filling], may: [sulphite], from: [apple] }
    blueberry pie filling: { from: [blueberry] }
    strawberry pie filling: { synonyms: [strawberry glaze], from: [strawberry] }
    peach pie filling: { from: [peach] }
    lemon pie filling: { synonyms: [lemon filling], may: [egg, milk], from: [lemon] }
    pumpkin pie filling: { synonyms: [pumpkin pie mix], from: [pumpkin] }
    poppy seed filling: { synonyms: [poppyseed filling], from: [poppy seed] }
    mincemeat: # suet
      synonyms: [mincemeat pie filling]
      may: [meat, gluten, tree nut, alcohol, sulphite]
      from: [raisin, cinnamon, apple]
    raspberry pie filling: { from: [raspberry] }

aspic: { synonyms: [aspic jelly, meat jelly], group: protein, roles: [], is: [savory], contains: [meat], may: [pork, fish, celery, egg], from: [gelatin], density: 1 }

isinglass: { group: other, roles: [], contains: [fish] }

vegetable suet: { synonyms: [vegetarian suet], group: fat, roles: [], contains: [gluten], density: 0.6 }
