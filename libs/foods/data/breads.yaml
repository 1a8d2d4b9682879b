bread:
  brands: [Hovis, Warburtons, Kingsmill]
  synonyms: [loaf bread, bread loaf, bread slice, bread cube, sliced bread, loaf of bread, bread round, sandwich bread, sandwich loaf, damper]
  short: [loaf, toast]
  group: grain
  roles: [bread]
  is: [vague]
  contains: [gluten]
  may: [milk]
  from: [wheat berry]
  portion: 2 slice
  grams: 30
  density: 0.2
  color: "#e3c08d"
  kinds:
    white bread:
      synonyms: [white sandwich bread, sliced white, toastie bread, toastie loaf, warburtons toastie, pullman loaf, pullman bread, pain de mie, white loaf, white toast, bloomer, buttermilk bread, thin white bread, tiger bread, tiger loaf, tin loaf, milk loaf, batch loaf, cottage loaf]
      brands: [Wonder Bread]
      may: [milk, soy]
      grams: 28
      color: "#f1dfb8"
      kinds:
        texas toast: { synonyms: [texas toast bread], grams: 40 }
        milk bread:
          synonyms: [shokupan, japanese milk bread, hokkaido milk bread]
          contains: [milk]
          may: [soy, egg]
          from: [milk]
          grams: 40
    whole wheat bread:
      synonyms: [wheat bread, sliced brown, wholemeal bread, brown bread, whole wheat toast, wheat toast, wholewheat bread, honey wheat bread, cracked wheat bread, whole wheat sandwich bread, whole meal bread, wholemeal loaf, brown loaf, wholemeal toast, brown toast, wholemeal bloomer]
      short: [wheat, wholemeal]
      may: [soy, animal]
      grams: 32
      color: "#b98a55"
    multigrain bread:
      synonyms: [whole grain bread, multi grain bread, wholegrain bread, granary bread, seeded bread, seven grain bread, 7 grain bread, 12 grain bread, nine grain bread, grain bread, whole grain toast, granary, granary loaf, granary toast, malted bread, malted brown, malted brown bread, seeded loaf, multiseed bread, malted bloomer, seeded bloomer, soy and linseed bread]
      short: [multigrain]
      may: [sesame, soy, animal]
      grams: 38
      color: "#a87c4c"
    sprouted grain bread:
      synonyms: [sprouted bread, sprouted wheat bread]
      brands: [Ezekiel bread]
      may: [soy]
      grams: 34
      color: "#9c7447"
    rye bread:
      synonyms: [jewish rye, light rye bread, deli rye, rye toast, caraway rye, jewish rye bread, cocktail rye, party rye, limpa]
      short: [rye]
      may: []
      from: [rye berry]
      grams: 32
      color: "#b58b5c"
      kinds:
        seeded rye bread: { synonyms: [seeded rye], may: [sesame] }
        marble rye bread: { synonyms: [marble rye, marbled rye, marbled rye bread] }
        dark rye bread:
          synonyms: [dark rye, rugbrod, black bread, danish rye bread, vollkornbrot, dark bread]
          color: "#6b4a2f"
    pumpernickel bread: { synonyms: [pumpernickel], may: [], grams: 32, color: "#4d3322", from: [rye berry] }
    sourdough bread:
      synonyms: [sourdough, sourdough loaf, sour dough bread, pain au levain, sourdough toast]
      may: []
      grams: 45
      color: "#e6cb9a"
    country bread:
      synonyms: [crusty bread, rustic bread, peasant bread, artisan bread, pain de campagne, farmhouse bread, country loaf, country style bread, country white bread, boule, rustic loaf, crusty loaf, crusty white bread, farmhouse loaf]
      may: []
      grams: 45
    french bread:
      synonyms: [french loaf, french style bread, batard]
      may: []
      grams: 35
      color: "#dfb06c"
      kinds:
        baguette:
          synonyms: [french baguette, french stick, baguette bread, ficelle, demi baguette, sourdough baguette, crostini, french bread baguette]
          portion: 1/3
          grams: 250
    italian bread:
      synonyms: [italian loaf, tuscan bread, pugliese, vienna bread, panini bread, italian style bread]
      may: []
      grams: 35
    semolina bread: { may: [sesame], from: [semolina] }
    ciabatta:
      synonyms: [ciabatta bread, ciabatta roll, ciabatta bun, ciabatta loaf, ciabatta sandwich roll]
      may: []
      portion: 1
      grams: 100
      color: "#e5c794"
    focaccia:
      synonyms: [focaccia bread, schiacciata, foccacia, focaccia roll]
      may: []
      portion: 1 piece
      grams: 90
      color: "#e2b866"
    cuban bread: { synonyms: [pan cubano], may: [meat, pork], portion: 1/4 loaf, grams: 100 }
    brioche:
      synonyms: [brioche bread, brioche loaf]
      contains: [milk, egg]
      grams: 38
      color: "#eebb5c"
      from: [butter]
    challah:
      synonyms: [challah bread, egg bread, hallah]
      contains: [egg]
      may: [animal]
      grams: 40
      color: "#e8b25a"
    potato bread: { may: [milk, soy, egg], grams: 34, color: "#f0d58e", from: [potato] }
    oatmeal bread: { synonyms: [oat bread], may: [milk, animal], from: [oat] }
    raisin bread:
      synonyms: [cinnamon raisin bread, cinnamon bread, cinnamon swirl bread, fruit bread, raisin toast, teacake, malt loaf, fruit loaf, bara brith, barmbrack]
      is: [sweet]
      may: [milk, egg, soy]
      from: [raisin]
      color: "#c08f5a"
    walnut bread:
      synonyms: [nut bread, pecan bread, raisin walnut bread]
      contains: [tree nut]
      color: "#9d7550"
      from: [walnut]
    olive bread: { synonyms: [olive loaf], is: [savory], may: [], from: [olive] }
    cheese bread: { synonyms: [cheese toast], is: [savory], contains: [milk], may: [egg], from: [cheese] }
    garlic bread: { synonyms: [garlic toast], is: [savory], contains: [milk], may: [soy], from: [butter, garlic] }
    soda bread:
      synonyms: [irish soda bread, wheaten bread, soda farl, farl, wheaten bread]
      contains: [milk]
      may: [egg]
      grams: 50
      from: [buttermilk]
    hawaiian bread:
      synonyms: [hawaiian sweet bread, portuguese sweet bread]
      short: [sweet bread]
      contains: [milk, egg]
      from: [pineapple]
    hard dough bread: { synonyms: [hardo bread, agege bread] }
    gluten-free bread: { synonyms: [gluten free sandwich bread, gluten free toast, genius bread, schar bread], may: [egg, soy], without: [gluten] }
    cornbread:
      synonyms: [corn bread, corn muffin, johnnycake, cornbread crumb]
      roles: []
      contains: [milk, egg]
      may: [meat, pork]
      from: [corn]
      grams: 60
      color: "#edc550"
    banana bread:
      roles: []
      is: [sweet]
      contains: [egg, milk]
      may: [tree nut]
      grams: 60
      color: "#a9743f"
      from: [banana]
    panettone:
      synonyms: [pandoro]
      roles: []
      is: [sweet]
      contains: [egg, milk]
      may: [tree nut, alcohol]
      from: [raisin]
    breadstick: { synonyms: [bread stick, grissini], roles: [], may: [milk, sesame], grams: 25 }
    bread bowl: { roles: [], may: [], grams: 250 }
    roll:
      short: [panini]
      synonyms: [bread roll, sandwich roll, soft roll, white roll, bap, barm cake, whole wheat roll, deli roll, wheat roll, barm, stottie, stottie cake, morning roll, cob roll, crusty cob, bread cob, breadcake, panini roll]
      may: [milk, egg, soy]
      portion: 1
      grams: 65
      color: "#deab62"
      kinds:
        dinner roll:
          synonyms: [parker house roll, yeast roll, pan de sal, pandesal, butter roll, party roll]
          portion: 2
          grams: 35
        kaiser roll:
          synonyms: [kaiser bun, hard roll, bulkie roll, vienna roll, kummelweck roll, kimmelweck roll, semmel]
          short: [kaiser]
          may: [milk, egg, soy, sesame]
        hoagie roll:
          short: [hero]
          synonyms: [sub roll, submarine roll, hero roll, hoagie bun, sub bun, submarine sandwich roll, grinder roll, torpedo roll, italian roll, steak roll, hoagie, submarine bun, long roll, italian sandwich roll, hero bread, sub sandwich roll, submarine sandwich bread, hoagie sandwich roll, sub style bun, italian style roll, submarine loaf]
          brands: [Amoroso roll]
          may: [milk, egg, soy, sesame]
          grams: 90
        french roll:
          synonyms: [crusty roll, baguette roll, petit pain, french sandwich roll, banh mi roll, brotchen, marraqueta, pao frances]
          may: []
          grams: 80
        sourdough roll: { synonyms: [sourdough bun], may: [], grams: 80 }
        rye roll: { synonyms: [pumpernickel roll, rye bun], may: [], color: "#8d6540", from: [rye berry] }
        onion roll: { synonyms: [onion bun, bialy], is: [savory], from: [onion] }
        hawaiian roll:
          synonyms: [hawaiian sweet roll, sweet roll, hawaiian bread roll, sweet dinner roll, medianoche roll]
          brands: [King's Hawaiian]
          contains: [milk, egg]
          from: [pineapple]
          portion: 2
          grams: 30
        pretzel roll: { synonyms: [pretzel bun, pretzel bread], grams: 85, color: "#8a4b22" }
        portuguese roll: { synonyms: [papo seco], may: [], grams: 75 }
        bolillo: { synonyms: [bolillo roll, birote], may: [meat, pork], grams: 90 }
        telera roll: { synonyms: [telera, torta roll], may: [meat, pork], grams: 90 }
        cemita roll: { synonyms: [cemita], contains: [sesame, egg], may: [milk, soy, meat, pork], grams: 100 }
        pav roll: { synonyms: [pav, ladi pav, pav bun], may: [milk], grams: 45 }
        muffuletta bread:
          synonyms: [muffuletta loaf, muffaletta bread]
          contains: [sesame]
          portion: 1/4 loaf
          grams: 400
    bun:
      synonyms: [sandwich bun, soft bun, whole wheat bun]
      may: [milk, egg, soy, sesame]
      portion: 1
      grams: 55
      color: "#dfa55a"
      kinds:
        hamburger bun:
          synonyms: [burger bun, hamburger roll, burger roll, sesame seed bun, sesame bun, hamburger sandwich bun, seeded bun, sesame seed hamburger bun]
        hot dog bun:
          synonyms: [hot dog roll, hotdog bun, frankfurter roll, frankfurter bun, split top bun, split top roll, finger roll, brat bun, bratwurst bun, sausage bun, hotdog roll]
          grams: 45
        slider bun:
          synonyms: [slider roll, mini hamburger bun, mini burger bun, mini bun, slider size bun, slider size burger bun]
          portion: 2
          grams: 30
        brioche bun:
          synonyms: [brioche roll, brioche hamburger bun, brioche burger bun]
          contains: [milk, egg]
          from: [butter]
          grams: 65
          color: "#d8903c"
        potato roll:
          synonyms: [potato bun, potato hamburger bun]
          contains: [milk]
          color: "#ecc06a"
          from: [potato]
        steamed bun:
          synonyms: [bao bun, bao, mantou, lotus leaf bun, gua bao bun]
          may: [milk, meat, pork]
          portion: 2
          grams: 35
          color: "#f7f2e6"
        gluten-free bun: { synonyms: [gluten free roll, gluten free hamburger bun], without: [gluten] }
        coco bread: { contains: [milk], grams: 100, from: [coconut] }
    flatbread:
      synonyms: [flat bread, sandwich thin, flatbread wrap]
      portion: 1
      grams: 70
      color: "#e9d0a0"
      kinds:
        pita bread:
          synonyms: [pita, pitta, pitta bread, pita pocket, pocket bread, pita round, arabic bread, khubz, lebanese bread, pita bread round, greek pita, pita pocket bread, pita loaf]
          may: []
          grams: 60
        naan: { synonyms: [naan bread, nan bread], contains: [milk], may: [egg], grams: 90, from: [yogurt] }
        lavash: { synonyms: [lavash bread, lavosh, markook, saj bread, lahvosh], may: [sesame] }
        roti: { synonyms: [chapati, chapatti, phulka, dhalpuri], grams: 45 }
        paratha: { synonyms: [parotta, roti canai], contains: [milk], grams: 80 }
        piadina bread: { synonyms: [piadina], may: [meat, pork], grams: 100 }
        turkish bread: { synonyms: [pide, pide bread, somun, lepinja], may: [milk, sesame, egg], grams: 120 }
        laffa bread: { synonyms: [laffa, taboon bread], may: [], grams: 110 }
        barbari bread: { synonyms: [barbari, sangak], may: [sesame], grams: 110 }
        fry bread: { synonyms: [frybread, bannock, bara, fried bake], may: [milk, meat, pork], grams: 90 }
        injera: { roles: [], may: [], color: "#b9a58a", from: [teff], notFrom: [wheat berry] }
        lefse: { roles: [], contains: [milk], grams: 40, from: [potato] }
        sandwich wrap: { synonyms: [tortilla wrap, whole wheat wrap, spinach wrap], short: [wrap], may: [soy] }
        gluten-free wrap:
          synonyms: [gluten free tortilla, gluten free flatbread]
          may: [soy, egg]
          without: [gluten]
        potato scone: { synonyms: [tattie scone, potato farl], may: [milk], from: [potato], grams: 40 }
    tortilla:
      synonyms: [soft taco shell]
      may: [meat, pork]
      portion: 1
      grams: 50
      density: 0.3
      color: "#efdcae"
      kinds:
        flour tortilla:
          synonyms: [white flour tortilla, burrito tortilla, wheat flour tortilla, burrito wrap, burrito size tortilla, fajita tortilla]
          grams: 60
        whole wheat tortilla:
          synonyms: [wheat tortilla, whole grain tortilla, whole wheat flour tortilla, multigrain tortilla]
          may: []
          color: "#c49a62"
        spinach tortilla: { synonyms: [spinach flour tortilla], may: [], color: "#a9b874", from: [spinach] }
        corn tortilla:
          synonyms: [white corn tortilla, yellow corn tortilla, blue corn tortilla]
          may: []
          without: [gluten]
          from: [corn]
          notFrom: [wheat berry]
          portion: 2
          grams: 26
          color: "#f0d477"
    bagel:
      synonyms: [plain bagel, mini bagel, beigel, bagel thin]
      may: [egg, sesame, animal]
      portion: 1
      grams: 100
      color: "#d9a158"
      kinds:
        everything bagel: { is: [savory], contains: [sesame], from: [sesame seed, poppy seed, garlic, onion] }
        sesame bagel: { synonyms: [simit], contains: [sesame], from: [sesame seed] }
        cinnamon raisin bagel: { synonyms: [raisin bagel], is: [sweet], from: [raisin, cinnamon] }
    croissant:
      synonyms: [butter croissant]
      contains: [milk]
      may: [egg]
      portion: 1
      grams: 60
      color: "#dd9d48"
      from: [butter]
    english muffin: { synonyms: [breakfast muffin], may: [milk, soy], portion: 1, grams: 58, color: "#e8cf9c" }
    crumpet: { synonyms: [pikelet], roles: [], portion: 2, grams: 50 }
    biscuit:
      synonyms: [buttermilk biscuit, baking powder biscuit, southern biscuit]
      contains: [milk]
      may: [soy, meat, pork]
      from: [butter]
      portion: 1
      grams: 58
      color: "#ecc888"
    arepa:
      may: [milk]
      without: [gluten]
      portion: 1
      grams: 100
      color: "#f0d684"
      from: [corn]
      notFrom: [wheat berry]

waffle:
  synonyms: [belgian waffle, toaster waffle]
  brands: [Eggo]
  group: grain
  roles: []
  contains: [gluten, milk, egg]
  may: [soy]
  from: [wheat berry]
  grams: 40
  color: "#dda852"

pancake:
  synonyms: [flapjack, hotcake, blini]
  group: grain
  roles: []
  contains: [gluten, milk, egg]
  may: [soy]
  from: [wheat berry]
  grams: 40
  color: "#dda852"

crepe:
  group: grain
  roles: []
  contains: [gluten, milk, egg]
  from: [wheat berry]
  grams: 40
  color: "#edd096"

scone:
  group: grain
  roles: []
  contains: [gluten, milk]
  may: [egg]
  from: [wheat berry, butter]
  grams: 60
  color: "#e6c283"

french toast:
  synonyms: [eggy bread, pain perdu]
  group: grain
  roles: []
  contains: [gluten, egg, milk]
  from: [bread]
  grams: 65
  color: "#dda852"
