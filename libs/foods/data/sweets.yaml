sugar:
  synonyms: [white sugar, granulated sugar, cane sugar, sugar cube, lump sugar, loaf sugar, cube sugar, table sugar, preserving sugar, jam sugar]
  group: sweet
  roles: [sweetener]
  contains: []
  portion: 1 teaspoon
  grams: 4
  density: 0.85
  sugar: 85
  acid: 0
  color: '#faf8f2'
  kinds:
    superfine sugar:
      synonyms: [caster sugar, castor sugar, bar sugar, baker's sugar, golden caster sugar, super fine sugar, superfine white sugar]
    powdered sugar:
      synonyms: [confectioners' sugar, icing sugar, confectioner sugar, 10x sugar, pulverized sugar]
      is: [sweet]
      density: 0.51
      sugar: 50
    brown sugar:
      synonyms: [light brown sugar, golden brown sugar, soft brown sugar]
      from: [molasses]
      density: 0.92
      sugar: 89
      color: '#c08a4e'
      kinds:
        dark brown sugar: { color: '#8a5428' }
        muscovado sugar: { synonyms: [muscovado], color: '#6e3f1e' }
    raw sugar:
      synonyms: [turbinado sugar, demerara sugar, turbinado, demerara, sucanat, evaporated cane juice, sugar in the raw]
      color: '#d2a566'
    coconut sugar: { synonyms: [coconut palm sugar], density: 0.7, sugar: 63, color: '#a9703c', from: [coconut] }
    palm sugar: { synonyms: [gula melaka], sugar: 76, color: '#c8964e' }
    jaggery: { synonyms: [gur], sugar: 74, color: '#b5792e' }
    piloncillo: { synonyms: [panela sugar, rapadura], sugar: 76, color: '#8a5428' }
    maple sugar: { density: 0.65, sugar: 58, color: '#cf9a55', from: [maple syrup] }
    date sugar: { roles: [], from: [date] }
    rock sugar: { synonyms: [rock candy] }
    vanilla sugar: { is: [sweet], from: [vanilla bean] }
    cinnamon sugar: { roles: [seasoning, garnish], is: [sweet], color: '#c8935a', from: [cinnamon] }
    sanding sugar:
      synonyms: [colored sugar, decorating sugar, coarse sugar, pearl sugar, sugar crystals, decorator sugar, sparkling sugar]
      roles: []
      is: [sweet]
    fructose: { synonyms: [fruit sugar] }
    dextrose: { synonyms: [glucose powder], roles: [] }
    maltose: { roles: [], may: [gluten] }

honey:
  synonyms: [clear honey, runny honey, raw honey, clover honey, wildflower honey, orange blossom honey, acacia honey, manuka honey]
  group: sweet
  roles: [sweetener, spread]
  contains: [animal]
  portion: 2 teaspoon
  density: 1.42
  sugar: 116
  acid: 0
  color: '#e5a526'
  kinds:
    hot honey: { synonyms: [chile honey], roles: [spread], is: [spicy], from: [honey, chile pepper] }
    buckwheat honey: { synonyms: [chestnut honey], color: '#7a4218' }
    honeycomb: { synonyms: [comb honey], roles: [topping, garnish] }

molasses:
  synonyms: [treacle, black treacle, dark molasses]
  group: sweet
  roles: [sweetener]
  contains: []
  may: [sulphite]
  from: [sugarcane]
  portion: 1 teaspoon
  density: 1.42
  sugar: 105
  acid: 0
  color: '#3a1f12'
  kinds:
    blackstrap molasses: { sugar: 75 }

sugar substitute:
  synonyms: [artificial sweetener, sweetener, granular sweetener, low-calorie sweetener]
  group: sweet
  roles: []
  contains: []
  grams: 1
  density: 0.5
  kinds:
    stevia: { synonyms: [stevia powder, liquid stevia, stevia extract], brands: [Truvia] }
    sucralose: { synonyms: [sucralose sweetener], brands: [Splenda], density: 0.1 }
    aspartame: { brands: [NutraSweet] }
    saccharin: { brands: [Sweet'N Low] }
    erythritol: { brands: [Swerve], density: 0.8 }
    xylitol: { density: 0.8 }
    monk fruit sweetener: { synonyms: [monk fruit] }

chocolate:
  synonyms: [chocolate bar, chocolate shavings, chocolate curls, baking chocolate, cooking chocolate, couverture]
  group: sweet
  roles: [topping, garnish]
  is: [sweet]
  contains: []
  may: [milk, soy]
  portion: 1 ounce
  grams: 28
  density: 0.7
  color: '#4f2c1a'
  kinds:
    dark chocolate: { synonyms: [bittersweet chocolate, plain chocolate], color: '#382014' }
    semisweet chocolate: { synonyms: [semi-sweet chocolate, semisweet baking chocolate, semi-sweet baking chocolate] }
    sweet chocolate: { synonyms: [german chocolate, german sweet chocolate, sweet baking chocolate] }
    unsweetened chocolate: { synonyms: [bitter chocolate, unsweetened baking chocolate, cocoa mass], roles: [] }
    milk chocolate: { contains: [milk], color: '#7d4a2a' }
    white chocolate:
      synonyms: [white baking bar, white baking chocolate, white chocolate baking bar]
      contains: [milk]
      color: '#f3e8cd'
      kinds:
        white chocolate chip:
          synonyms: [vanilla chip, white baking chip, vanilla baking chip, white chip, white morsel, white chocolate morsel]
          portion: 1 tablespoon
          grams: 0.5
    mexican chocolate: { brands: [Abuelita, Ibarra], may: [milk, soy, tree nut], from: [cinnamon] }
    vegan chocolate: { synonyms: [dairy-free chocolate, vegan chocolate chip], may: [soy] }
    chocolate chip:
      synonyms: [semisweet chocolate chip, semi-sweet chocolate chip, chocolate morsel, chocolate chunk, semi-sweet chocolate morsel, semisweet chocolate morsel, semisweet chocolate chunk, semi-sweet chocolate chunk, chocolate baking chip]
      portion: 1 tablespoon
      grams: 0.5
      kinds:
        milk chocolate chip: { synonyms: [milk chocolate morsel], contains: [milk], color: '#7d4a2a' }
        dark chocolate chip:
          synonyms: [bittersweet chocolate chip, dark chocolate morsel, bittersweet chocolate baking chip]
        mint chocolate chip: { from: [mint] }

cocoa powder:
  synonyms: [cocoa, unsweetened cocoa, cacao powder, baking cocoa, unsweetened cocoa powder]
  short: [cacao]
  group: sweet
  roles: [garnish]
  is: [sweet]
  contains: []
  from: [chocolate]
  portion: 1 pinch
  density: 0.36
  color: '#5e3622'
  kinds:
    dutch-process cocoa: { synonyms: [dutch-process cocoa powder, dutch processed cocoa powder, black cocoa] }

cacao nib:
  synonyms: [cocoa nib]
  group: sweet
  roles: [garnish]
  is: [crisp]
  contains: []
  from: [chocolate]
  portion: 1 teaspoon
  density: 0.5
  color: '#4a2c1c'

carob:
  synonyms: [carob powder, carob chip]
  group: sweet
  roles: []
  is: [sweet]
  contains: []
  may: [milk, soy]
  density: 0.45

baking chip:
  group: sweet
  roles: []
  is: [sweet, vague]
  contains: [milk]
  may: [soy]
  density: 0.7
  kinds:
    butterscotch chip: { synonyms: [butterscotch morsel], may: [soy, gluten], from: [butterscotch candy] }
    peanut butter chip: { contains: [peanut], from: [peanut butter] }
    cinnamon chip: { from: [cinnamon] }
    candy coating:
      synonyms: [candy melts, almond bark, confectioners' coating, chocolate coating, melting wafers, chocolate candy coating]

candy:
  group: sweet
  roles: []
  is: [sweet, vague]
  contains: []
  may: [milk, soy, gluten, egg, tree nut, peanut, meat, pork, animal]
  density: 0.8
  color: '#e2558a'
  kinds:
    marshmallow: # gelatin
      synonyms: [mini marshmallow, miniature marshmallow]
      roles: [topping, garnish]
      contains: [meat]
      may: [pork]
      from: [sugar, gelatin]
      portion: '2'
      grams: 7
      density: 0.21
      color: '#fbf7f2'
      kinds:
        vegan marshmallow: { may: [soy], without: [meat] }
    caramel candy:
      synonyms: [soft caramel, caramels, caramel square, caramel bits, wrapped caramels]
      contains: [milk]
      may: [soy]
      from: [sugar]
      grams: 8
    toffee:
      synonyms: [toffee bits, toffee baking bits, english toffee, toffee bar]
      brands: [Heath, Skor]
      contains: [milk]
      may: [tree nut, soy]
      from: [butter, sugar]
    butterscotch candy: { contains: [milk], may: [soy], from: [butter] }
    fudge: { contains: [milk], may: [tree nut, soy, egg], from: [butter, chocolate, sugar] }
    praline: { synonyms: [praline paste], contains: [tree nut], may: [milk, soy], from: [pecan] }
    peanut brittle: { contains: [peanut], may: [milk, soy], from: [peanut] }
    nougat:
      synonyms: [torrone, turron]
      contains: [egg, tree nut]
      may: [animal, milk, gluten, meat]
      from: [honey, almond, egg white]
    halva: { synonyms: [halvah], contains: [sesame], may: [tree nut, egg], from: [tahini] }
    turkish delight: { synonyms: [lokum], may: [tree nut, meat], from: [rose petal] }
    chocolate candy:
      synonyms: [candy bar, chocolate candy bar]
      contains: [milk]
      may: [soy, gluten, egg, tree nut, peanut, animal]
      from: [chocolate]
      kinds:
        candy-coated chocolate:
          synonyms: [candy-coated chocolate pieces, candy-coated milk chocolate]
          brands: [M&M's, Smarties]
        chocolate kiss:
          synonyms: [candy kiss, chocolate candy kiss, chocolate button]
          brands: [Hershey's Kisses]
          grams: 4.5
        peanut butter cup:
          synonyms: [peanut butter candy]
          brands: [Reese's, Reese's Pieces, Butterfinger]
          contains: [peanut]
          from: [peanut butter]
          grams: 17
        chocolate caramel bar:
          synonyms: [chocolate-covered caramel, caramel-peanut nougat candy]
          brands: [Snickers, Mars bar, Milky Way, Twix, Rolo]
          from: [caramel candy]
        chocolate mint:
          synonyms: [peppermint patty, chocolate mint wafer, mint chocolate, thin mint, chocolate-covered mint]
          brands: [Andes, After Eight]
          from: [mint]
        malted milk ball: { brands: [Maltesers, Whoppers], contains: [gluten], from: [malt] }
        chocolate truffle: { brands: [Ferrero Rocher] }
        chocolate wafer bar: { brands: [Kit Kat], contains: [gluten] }
        chocolate-covered coffee bean: { synonyms: [chocolate-covered espresso bean], from: [coffee] }
        chocolate egg: { synonyms: [mini eggs, easter egg] }
        chocolate-covered raisin: { brands: [Raisinets], from: [raisin] }
        chocolate-covered peanut: { contains: [peanut], from: [peanut] }
    hard candy:
      synonyms: [boiled sweet, lollipop, lemon drop candy, hard sweet]
      brands: [Jolly Rancher, Life Savers]
      may: [animal, soy]
      from: [sugar]
      grams: 6
      kinds:
        peppermint candy:
          synonyms: [candy cane, peppermint stick, peppermint candy cane, starlight mint, peppermint hard candy]
          roles: [garnish]
          from: [peppermint]
          portion: '1'
          color: '#e8505a'
        cinnamon candy: { synonyms: [cinnamon red hot candy, cinnamon imperials], brands: [Red Hots], from: [cinnamon] }
    gummy candy:
      synonyms: [gummy bear, gummy worm, gummi, fruit snack]
      contains: [meat]
      may: [pork, animal, gluten]
      from: [gelatin]
    gumdrop: { synonyms: [spice drop, orange slice candy, jelly candy], may: [meat, pork, animal] }
    jelly bean: { synonyms: [jellybean], may: [meat, pork, animal] }
    swedish fish: { may: [animal] }
    candy corn: { contains: [meat], may: [pork, animal, egg, sesame] }
    licorice:
      synonyms: [liquorice, licorice whip, red licorice]
      brands: [Twizzlers]
      contains: [gluten]
      may: [meat, pork, animal, soy]
      from: [licorice root]
    fruit leather: { synonyms: [fruit roll], may: [], from: [fruit] }
    cotton candy: { synonyms: [candy floss], may: [animal], from: [sugar] }
    sprinkles:
      synonyms: [hundreds and thousands, nonpareils, jimmies, candy sprinkles, chocolate sprinkles, dragees, edible glitter, candy decors, chocolate decors, sugar sprinkles]
      plural: sprinkles
      roles: [garnish]
      may: [animal, soy, milk, gluten, meat]
      portion: 1 teaspoon
    candied ginger:
      synonyms: [crystallized ginger, crystallised ginger, stem ginger, preserved ginger, glace ginger]
      roles: [garnish]
      may: [sulphite]
      from: [ginger, sugar]
      portion: '1'
      grams: 5
      color: '#dcae58'

marshmallow creme:
  synonyms: [marshmallow fluff, marshmallow cream, fluff, marshmallow topping]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [egg]
  from: [marshmallow]
  portion: 2 tablespoon
  density: 0.4
  color: '#fbf7f2'

almond paste:
  synonyms: [almond filling]
  group: sweet
  roles: []
  is: [sweet]
  contains: [tree nut]
  may: [egg, gluten]
  from: [almond]
  density: 1.1
  kinds:
    marzipan:
    frangipane: { contains: [egg, milk], from: [butter] }

pistachio paste:
  synonyms: [pistachio cream]
  group: sweet
  roles: [spread]
  is: [sweet]
  contains: [tree nut]
  may: [milk, soy]
  from: [pistachio]
  portion: 1 tablespoon
  density: 1.1
  color: '#9db55a'

frosting:
  synonyms: [icing]
  group: sweet
  roles: []
  is: [sweet]
  contains: []
  may: [milk, soy, egg]
  from: [sugar]
  density: 1.1
  kinds:
    vanilla frosting: { synonyms: [white frosting, vanilla icing], from: [vanilla bean] }
    chocolate frosting: { synonyms: [chocolate icing, fudge frosting], from: [chocolate] }
    cream cheese frosting: { synonyms: [cream cheese icing], contains: [milk], from: [cream cheese] }
    buttercream: { synonyms: [buttercream frosting, butter icing], contains: [milk], from: [butter] }
    coconut pecan frosting: { contains: [tree nut, milk], from: [coconut, pecan] }
    royal icing: { contains: [egg], from: [egg white] }
    fondant:
      synonyms: [sugar paste, fondant icing, rolled fondant, gum paste, ready-to-roll icing]
      may: [meat, pork, egg, soy]
    decorating gel: { synonyms: [piping gel, writing icing, gel icing], may: [animal] }
    ganache: { synonyms: [chocolate ganache], contains: [milk], may: [soy], from: [chocolate, cream] }

whipped topping: # caseinate
  synonyms: [frozen whipped topping, whipped topping mix, non-dairy whipped topping, whipped dessert topping, whip topping, dessert topping mix, instant dessert topping]
  brands: [Cool Whip, Dream Whip]
  group: sweet
  roles: [garnish]
  is: [sweet]
  contains: [milk]
  may: [soy]
  portion: 2 tablespoon
  density: 0.32
  color: '#fdfbf5'

cookie:
  brands: [Tim Tam]
  synonyms: [sweet biscuit, cookie crumbs]
  group: sweet
  roles: []
  is: [sweet, crisp]
  contains: [gluten]
  may: [milk, egg, soy, tree nut, peanut]
  from: [wheat berry]
  grams: 14
  density: 0.45
  color: '#c8935a'
  kinds:
    chocolate chip cookie: { brands: [Chips Ahoy], contains: [milk], from: [butter, chocolate] }
    chocolate sandwich cookie:
      synonyms: [oreo cookie, creme-filled chocolate cookie, cream-filled chocolate sandwich cookie, chocolate cream-filled sandwich cookie]
      brands: [Oreo]
      may: [milk, soy]
      from: [chocolate]
      grams: 11
      color: '#2f2420'
    chocolate wafer:
      synonyms: [chocolate wafer cookie, chocolate cookie, chocolate cookie crumbs]
      may: [milk, egg, soy]
      from: [chocolate]
      grams: 6
    vanilla wafer:
      synonyms: [vanilla wafer cookie, nilla wafer]
      brands: [Nilla]
      may: [milk, egg, soy]
      grams: 4
      from: [vanilla bean]
    wafer cookie: { synonyms: [sugar wafer], short: [wafer] }
    sugar cookie: { contains: [egg], from: [butter] }
    shortbread:
      synonyms: [shortbread cookie, butter cookie, shortbread biscuit]
      contains: [milk]
      from: [butter]
      kinds:
        pecan shortbread: { synonyms: [pecan sandies, pecan shortbread cookie], contains: [tree nut], from: [pecan] }
    gingersnap:
      synonyms: [ginger snap, gingersnap cookie, ginger nut, ginger biscuit, ginger cookie]
      grams: 7
      from: [ginger, molasses]
    speculoos:
      synonyms: [speculoos cookie, speculaas]
      brands: [Biscoff]
      may: [soy, milk, tree nut]
      grams: 8
      from: [cinnamon]
    digestive biscuit: { synonyms: [digestive], brands: [Hobnobs], may: [milk, soy] }
    tea biscuit: { synonyms: [marie biscuit, maria cookie, rich tea biscuit], grams: 7 }
    oatmeal cookie: { from: [oat] }
    peanut butter cookie: { brands: [Nutter Butter], contains: [peanut], from: [peanut butter] }
    ladyfinger:
      synonyms: [lady finger, savoiardi, sponge finger, ladyfinger cookie]
      contains: [egg]
      may: [milk, soy]
      grams: 11
    amaretti: { synonyms: [amaretti cookie, amaretti biscuit], contains: [tree nut, egg], grams: 5, from: [almond] }
    biscotti: { synonyms: [cantuccini], contains: [egg], from: [almond] }
    macaroon: { synonyms: [coconut macaroon], contains: [egg], from: [coconut] }
    macaron: { contains: [egg, tree nut], from: [almond, egg white] }
    fortune cookie:
    ice cream cone: { synonyms: [sugar cone, waffle cone], may: [soy, milk, egg] }
    cannoli shell: { may: [milk, egg, soy, alcohol, meat, pork] }
    vanilla sandwich cookie: { synonyms: [custard cream, vanilla creme cookie], may: [milk, soy], from: [vanilla bean] }

meringue:
  synonyms: [meringue nest, meringue shell, meringue cookie]
  group: sweet
  roles: []
  is: [sweet, crisp]
  contains: [egg]
  from: [sugar, egg white]
  grams: 12

cake:
  group: sweet
  roles: []
  is: [sweet]
  contains: [gluten, egg]
  may: [milk, soy, tree nut]
  from: [wheat berry]
  grams: 60
  color: '#e8c47e'
  kinds:
    pound cake: { synonyms: [madeira cake, butter cake], contains: [milk], from: [butter] }
    sponge cake: { synonyms: [yellow cake, white cake, vanilla cake, genoise, trifle sponge, shortcake] }
    angel food cake: { may: [soy], from: [egg white] }
    chocolate cake: { synonyms: [devil's food cake], contains: [milk], from: [chocolate] }
    brownie: { contains: [milk], from: [butter, chocolate] }
    gingerbread: { synonyms: [ginger cake], from: [cinnamon, ginger, molasses] }
    fruitcake:
      synonyms: [fruit cake, christmas pudding]
      may: [milk, tree nut, alcohol, sulphite, meat]
      from: [raisin]
    cheesecake: { contains: [milk], may: [soy, tree nut, meat, pork], from: [cream cheese] }
    cupcake: { contains: [milk] }
    snack cake: { synonyms: [swiss roll, jelly roll], brands: [Twinkies], may: [milk, soy, meat, pork] }

pudding:
  group: sweet
  roles: []
  is: [sweet]
  contains: [milk]
  may: [egg, gluten, meat]
  density: 1.1
  kinds:
    vanilla pudding: { from: [vanilla bean] }
    chocolate pudding: { synonyms: [chocolate mousse], from: [chocolate] }
    rice pudding: { from: [rice] }
