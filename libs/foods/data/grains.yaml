grain:
  synonyms: [whole grain]
  group: grain
  roles: []
  is: [vague, needs cooking]
  contains: []
  may: [gluten]
  density: 0.78
  color: '#dcc48e'
  kinds:
    rice:
      synonyms: [white rice, long-grain rice, long-grain white rice, medium-grain rice, converted rice, parboiled rice]
      may: []
      color: '#f5f1e4'
      kinds:
        brown rice: { synonyms: [wholegrain rice, brown basmati rice], color: '#c9ab7c' }
        basmati rice: { synonyms: [basmati] }
        jasmine rice: { synonyms: [thai rice, fragrant rice] }
        arborio rice: { synonyms: [risotto rice, arborio, carnaroli rice, carnaroli] }
        short-grain rice: { synonyms: [sushi rice, japanese rice, pudding rice, calrose rice, short-grain white rice, shortgrain rice] }
        paella rice: { synonyms: [bomba rice, calasparra rice, valencia rice] }
        sticky rice: { synonyms: [glutinous rice, sweet rice, glutinous white rice] }
        black rice: { synonyms: [forbidden rice] }
        red rice:
        instant rice: { synonyms: [quick-cooking rice], brands: [Minute Rice] }
        flattened rice: { synonyms: [poha] }
        rice mix:
          synonyms: [spanish rice, mexican rice, yellow rice, rice pilaf, saffron rice, long grain and wild rice mix, pilau rice, fried rice, jambalaya mix, risotto, risotto mix, arroz rojo, red beans and rice mix]
          brands: [Rice-A-Roni]
          is: [savory]
          may: [gluten, soy, milk, meat, celery, egg]
    wild rice: { may: [], density: 0.67 }
    oat:
      synonyms: [rolled oats, oatmeal, old-fashioned oats, porridge oats, oat flakes, jumbo oats]
      contains: [gluten]
      density: 0.36
      kinds:
        quick oats:
          synonyms: [quick-cooking oats, instant oats, instant oatmeal, quick-cooking rolled oats, quick rolled oats]
          plural: quick oats
        steel-cut oats: { synonyms: [irish oats, pinhead oatmeal, oat groats], plural: steel-cut oats, density: 0.7 }
        gluten-free oats:
          synonyms: [gluten-free rolled oats, gluten-free oatmeal]
          plural: gluten-free oats
          without: [gluten]
    barley: { synonyms: [pearl barley, pearled barley, pot barley], contains: [gluten], density: 0.84 }
    wheat berry: { synonyms: [whole wheat berry, wheat grain, cracked wheat], short: [wheat], contains: [gluten] }
    bulgur:
      synonyms: [bulgur wheat, bulghur, bulgar wheat, burghul, bulgar]
      contains: [gluten]
      density: 0.6
      from: [wheat berry]
    farro: { synonyms: [emmer], contains: [gluten] }
    spelt: { synonyms: [spelt berry], contains: [gluten] }
    kamut: { synonyms: [khorasan wheat], contains: [gluten] }
    freekeh: { contains: [gluten], from: [wheat berry] }
    rye berry: { synonyms: [rye flakes], contains: [gluten] }
    couscous:
      contains: [gluten]
      from: [wheat berry]
      density: 0.73
      kinds:
        pearl couscous: { synonyms: [israeli couscous, giant couscous, ptitim, fregola] }
    quinoa: { may: [], density: 0.72 }
    millet: { may: [] }
    buckwheat: { synonyms: [kasha, buckwheat groats], may: [] }
    amaranth: { may: [] }
    sorghum: { synonyms: [jowar], may: [] }
    teff: { may: [] }
    fonio: { may: [] }
    cornmeal:
      synonyms: [corn meal, maize meal, yellow cornmeal, mealie meal]
      may: []
      from: [corn]
      density: 0.62
      color: '#efc94e'
      kinds:
        polenta:
        grits: { synonyms: [hominy grits, corn grits], plural: grits }
        self-rising cornmeal: { synonyms: [cornmeal mix, corn meal mix], may: [gluten] }
    semolina:
      synonyms: [semolina flour, sooji, rava, suji, durum flour, durum wheat flour, ravva]
      contains: [gluten]
      from: [wheat berry]
      density: 0.7
    farina: { brands: [Cream of Wheat], contains: [gluten], from: [wheat berry] }

bran:
  group: grain
  roles: []
  contains: [gluten]
  density: 0.25
  kinds:
    wheat bran: { from: [wheat berry] }
    oat bran: { density: 0.4, from: [oat] }
    rice bran: { without: [gluten], from: [rice] }

wheat germ: { group: grain, roles: [], contains: [gluten], density: 0.48, from: [wheat berry] }

malt:
  synonyms: [malt powder, diastatic malt powder, malt extract, barley malt]
  group: grain
  roles: []
  contains: [gluten]
  from: [barley]
  density: 0.6

popcorn:
  synonyms: [popped corn, popcorn kernel, popping corn, popped popcorn]
  group: grain
  roles: []
  contains: []
  may: [milk]
  from: [corn]
  density: 0.04

cereal:
  synonyms: [breakfast cereal]
  group: grain
  roles: []
  is: [vague, crisp]
  contains: []
  may: [gluten, milk, tree nut, peanut, soy, meat, pork, animal]
  portion: 2 tablespoon
  density: 0.13
  color: '#d9a852'
  kinds:
    cornflakes: # barley malt
      synonyms: [corn flakes, cornflake cereal, corn flakes cereal, cornflake crumbs]
      brands: [Frosted Flakes]
      plural: cornflakes
      roles: [crunch]
      contains: [gluten]
      may: []
      from: [corn]
    crisp rice cereal:
      synonyms: [crispy rice cereal, rice cereal, puffed rice, puffed rice cereal]
      brands: [Rice Krispies]
      may: [gluten]
      from: [rice]
    cereal squares:
      synonyms: [corn cereal, rice cereal squares, corn cereal squares, crispy corn cereal, crispy rice cereal squares, corn and rice cereal, chex cereal, corn chex, rice chex, chocolate chex, cinnamon chex]
      brands: [Chex, Crispix]
      plural: cereal squares
      may: [gluten]
    wheat cereal:
      synonyms: [shredded wheat, wheat flakes, puffed wheat, wheat cereal squares]
      brands: [Weetabix, Wheaties, Grape-Nuts, Wheat Chex, Weet-Bix]
      contains: [gluten]
      may: []
      from: [wheat berry]
    oat cereal:
      synonyms: [toasted oat cereal, oatmeal cereal squares, oat cereal squares]
      brands: [Cheerios]
      contains: [gluten]
      may: [animal, tree nut]
      from: [oat]
    bran cereal:
      synonyms: [bran flakes, raisin bran, bran flakes cereal]
      brands: [All-Bran]
      contains: [gluten]
      may: []
      from: [bran]
    sweetened cereal:
      synonyms: [chocolate cereal, fruit-flavored cereal, honey graham cereal, chocolate cereal puffs]
      brands: [Froot Loops, Fruity Pebbles, Cap'n Crunch, Cocoa Puffs, Golden Grahams, Cinnamon Toast Crunch]
      is: [sweet]
      may: [gluten, milk, soy, meat, pork, peanut]
    granola:
      synonyms: [granola cereal]
      roles: [crunch]
      is: [sweet]
      contains: [gluten]
      may: [tree nut, peanut, animal, milk, sesame, soy]
      from: [oat, honey]
      density: 0.48
    muesli: { contains: [gluten], may: [tree nut, milk, sulphite], density: 0.38, from: [oat, raisin] }
    granola bar:
      synonyms: [cereal bar]
      is: [sweet]
      contains: [gluten]
      may: [tree nut, peanut, milk, soy, animal]
      from: [oat, honey]
      grams: 25

pasta:
  synonyms: [pasta shapes, short pasta]
  group: grain
  roles: []
  is: [needs cooking, savory]
  contains: [gluten]
  may: [egg]
  from: [wheat berry]
  density: 0.42
  color: '#ecd38a'
  kinds:
    spaghetti: { synonyms: [spaghettini, thin spaghetti, spaghetti noodles, spaghetti pasta] }
    angel hair: { synonyms: [angel hair pasta, capellini] }
    linguine: { synonyms: [linguini] }
    fettuccine: { synonyms: [fettuccini, fettucine, fettuccine noodle, fettuccini noodle] }
    tagliatelle: { synonyms: [tagliolini, taglierini, tagliarini], contains: [egg] }
    pappardelle: { contains: [egg] }
    bucatini: { synonyms: [perciatelli] }
    vermicelli: { synonyms: [fideo, vermicelli noodle] }
    macaroni: { synonyms: [elbow macaroni, elbow pasta, elbow noodles, elbows] }
    penne: { synonyms: [penne rigate, mostaccioli] }
    rigatoni: { synonyms: [paccheri] }
    ziti:
    fusilli: { synonyms: [rotini, spiral pasta, corkscrew pasta, rotelle, tri-color pasta, radiatore] }
    cavatappi:
    farfalle: { synonyms: [bow tie pasta, bowtie pasta, bow ties] }
    pasta shells:
      synonyms: [conchiglie, shell pasta, seashell pasta, shell macaroni, jumbo shells]
      plural: pasta shells
    orecchiette:
    gemelli: { synonyms: [casarecce, trofie, strozzapreti] }
    campanelle:
    cavatelli:
    orzo: { synonyms: [risoni], density: 0.8 }
    ditalini: { synonyms: [tubetti, ditali] }
    pastina: { synonyms: [acini di pepe, stelline, soup pasta, alphabet pasta], density: 0.8 }
    lasagna noodle:
      synonyms: [lasagna, lasagne, lasagne sheet, lasagna sheet, pasta sheet, lasagne noodle]
      grams: 25
    manicotti: { synonyms: [cannelloni, manicotti shell], grams: 16 }
    whole wheat pasta: { synonyms: [wholemeal pasta, whole grain pasta] }
    gluten-free pasta:
      synonyms: [rice pasta, brown rice pasta, chickpea pasta, corn pasta, quinoa pasta]
      without: [gluten]
    filled pasta:
      synonyms: [stuffed pasta]
      contains: [egg, milk]
      may: [meat, pork, tree nut]
      from: [cheese]
      kinds:
        ravioli: { synonyms: [agnolotti, cheese ravioli] }
        tortellini: { synonyms: [tortelloni, cheese tortellini] }
    gnocchi: { synonyms: [potato gnocchi], may: [egg, milk], from: [potato] }
    macaroni and cheese:
      synonyms: [mac and cheese, macaroni cheese, macaroni and cheese mix]
      contains: [milk]
      may: [egg, meat, mustard]
      from: [cheddar, macaroni]

noodle:
  synonyms: [asian noodles]
  group: grain
  roles: []
  is: [needs cooking, savory]
  contains: [gluten]
  may: [egg]
  from: [wheat berry]
  density: 0.25
  color: '#ebd79a'
  kinds:
    egg noodle: { synonyms: [wide egg noodle, chinese egg noodle, kluski], contains: [egg], density: 0.16 }
    spaetzle: { contains: [egg], may: [milk] }
    ramen:
      synonyms: [ramen noodle]
      may: [egg, soy]
      grams: 85
      kinds:
        instant ramen: # the flavor packet
          synonyms: [instant noodle, ramen noodle soup]
          may: [egg, soy, meat, pork, fish, crustacean, milk, sesame, celery]
    udon: { synonyms: [udon noodle], may: [] }
    soba: { synonyms: [soba noodle, buckwheat noodle], may: [], from: [buckwheat] }
    somen: { synonyms: [somen noodle], may: [] }
    lo mein noodle:
      synonyms: [chinese noodle, wheat noodle, yakisoba noodle, hokkien noodle, lo mein, shanghai noodle, canton noodle, pancit canton, e-fu noodle, mie]
    chow mein noodle: { synonyms: [crispy noodle, fried noodle] }
    rice noodle:
      synonyms: [rice stick, pad thai noodle, banh pho, ho fun, rice stick noodle]
      may: []
      without: [gluten]
      from: [rice]
      notFrom: [wheat berry]
      kinds:
        rice vermicelli:
          synonyms: [vermicelli rice noodle, rice vermicelli noodle, bee hoon, maifun, bihon, mei fun]
    glass noodle:
      synonyms: [cellophane noodle, bean thread, bean thread noodle, mung bean noodle, sweet potato noodle, bean vermicelli, bean thread vermicelli, sweet potato vermicelli, dangmyeon]
      may: []
      without: [gluten]
      from: [mung bean]
      notFrom: [wheat berry]
    shirataki:
      synonyms: [shirataki noodle, konjac noodle, konnyaku]
      may: [soy]
      without: [gluten]
      notFrom: [wheat berry]

korean rice cake:
  synonyms: [tteok, rice cake stick]
  group: grain
  roles: []
  is: [needs cooking]
  contains: []
  may: [gluten]
  from: [rice]

mochi: { synonyms: [mochi rice cake], group: grain, roles: [], contains: [], from: [rice] }

dumpling:
  synonyms: [potsticker, gyoza, wonton, pot sticker]
  group: grain
  roles: []
  is: [needs cooking, savory]
  contains: [gluten]
  may: [meat, pork, egg, soy, sesame, crustacean, milk]
  from: [wheat berry]
  grams: 25
  kinds:
    pierogi: { synonyms: [pierogy, perogies], grams: 40, from: [potato] }
