cheese:
  brands: [Cornish Yarg, Stinking Bishop]
  synonyms: [cheese slice, melting cheese, hard cheese, soft cheese, white cheese]
  group: dairy
  roles: [cheese]
  is: [vague]
  contains: [milk]
  portion: 1 ounce
  grams: 21
  density: 0.48
  color: "#f3d27a"
  kinds:
    cheddar:
      synonyms: [cheddar cheese, sharp cheddar, mild cheddar, mature cheddar, aged cheddar, extra sharp cheddar, yellow cheddar, longhorn cheese, tasty cheese, sharp cheese, hoop cheese]
      brands: [Cathedral City, Tillamook, Cracker Barrel]
      is: [savory]
      portion: 2 slice
      color: "#f2a93b"
      kinds:
        white cheddar:
          synonyms: [white cheddar cheese, sharp white cheddar, vermont cheddar, irish cheddar]
          brands: [Dubliner]
          color: "#f6e7b4"
        smoked cheddar: { synonyms: [smoked cheddar cheese] }
    american cheese:
      synonyms: [processed cheese, process cheese, processed american cheese, cheese food, processed cheese food, cheese single, cheese product, process american cheese, white american cheese]
      brands: [Velveeta, Kraft Singles]
      short: [american]
      is: [savory]
      may: [soy]
      portion: 2 slice
      color: "#f7b332"
    swiss cheese:
      synonyms: [baby swiss, baby swiss cheese, alpine cheese]
      short: [swiss]
      is: [savory]
      portion: 2 slice
      grams: 25
      color: "#f5e3a1"
      kinds:
        emmental: { synonyms: [emmentaler, emmenthal, emmenthaler, emmental cheese, emmentaler cheese], may: [meat] }
        gruyere: { synonyms: [gruyere cheese, swiss gruyere], contains: [meat], color: "#efd78f" }
        jarlsberg: { synonyms: [jarlsberg cheese] }
        comte: { synonyms: [comte cheese, beaufort], contains: [meat] }
        appenzeller: { contains: [meat] }
    raclette: { synonyms: [raclette cheese], is: [savory], may: [meat], portion: 2 slice }
    cantal: { is: [savory], contains: [meat] }
    mozzarella:
      synonyms: [mozzarella cheese, low moisture mozzarella, part skim mozzarella, whole milk mozzarella, pizza cheese, mozz]
      is: [savory]
      portion: 2 ounce
      grams: 28
      color: "#faf5e4"
      kinds:
        fresh mozzarella:
          synonyms: [fresh mozzarella cheese, buffalo mozzarella, mozzarella di bufala, bocconcini, fior di latte, mozzarella ball, ciliegine, mozzarella pearl, fresh mozz]
          may: [meat]
          color: "#fdfbf3"
        smoked mozzarella: { synonyms: [smoked mozzarella cheese, scamorza] }
        string cheese: { synonyms: [cheese stick] }
    burrata:
      synonyms: [burrata cheese, stracciatella]
      is: [wet]
      may: [meat]
      from: [cream, mozzarella]
      portion: 2 ounce
      grams: 115
      color: "#fdfbf3"
    provolone:
      synonyms: [provolone cheese, sharp provolone, smoked provolone]
      is: [savory]
      may: [meat]
      portion: 2 slice
      color: "#f6e8b8"
    caciocavallo: { synonyms: [kashkaval, kasseri, kasar], is: [savory], may: [meat] }
    parmesan:
      synonyms: [parmesan cheese, parmigiano reggiano, parmigiano, parmigiano reggiano cheese, parmigiana reggiano, reggiano, parm, grating cheese, parmesan reggiano, parmesan curl]
      is: [savory]
      contains: [meat]
      portion: 1 tablespoon
      density: 0.38
      color: "#f0dfa8"
    grana padano:
      synonyms: [grana padano cheese, grana]
      is: [savory]
      contains: [meat, egg]
      portion: 1 tablespoon
      density: 0.38
    parmesan rind:
      synonyms: [parmesan cheese rind, parmigiano reggiano rind]
      roles: []
      is: [savory]
      contains: [meat]
      from: [parmesan]
    pecorino:
      synonyms: [pecorino cheese, pecorino toscano, pecorino sardo, sheep's milk cheese]
      is: [savory]
      contains: [meat]
      portion: 1 tablespoon
      density: 0.38
      color: "#f3e8c4"
      kinds:
        romano cheese: { synonyms: [romano, pecorino romano, pecorino romano cheese], brands: [Locatelli] }
    asiago: { synonyms: [asiago cheese], is: [savory], may: [meat] }
    fontina: { synonyms: [fontina cheese, fontal], is: [savory], may: [meat], portion: 2 slice }
    taleggio: { synonyms: [taleggio cheese, robiola], is: [savory], contains: [meat] }
    teleme: { synonyms: [teleme cheese], is: [savory] }
    stracchino: { synonyms: [crescenza, squacquerone], may: [meat], color: "#fbf6e6" }
    monterey jack:
      synonyms: [monterey jack cheese, jack cheese, dry jack]
      short: [jack]
      is: [savory]
      portion: 2 slice
      color: "#f8ecc4"
      kinds:
        pepper jack:
          synonyms: [pepper jack cheese, pepperjack, pepperjack cheese, jalapeno jack, jalapeno cheese, monterey jack with jalapeno, hot pepper cheese]
          is: [spicy]
          from: [jalapeno]
    colby: { synonyms: [colby cheese], is: [savory], portion: 2 slice, color: "#f3ac45" }
    colby jack:
      synonyms: [colby jack cheese, colby monterey jack, colby monterey jack cheese, cojack, marble cheese, cheddar jack, cheddar jack cheese, cheddar monterey jack cheese, colby and monterey jack]
      is: [savory]
      from: [monterey jack, colby]
      portion: 2 slice
    mexican cheese blend:
      synonyms: [mexican blend cheese, mexican cheese, mexican style cheese, taco cheese, mexican four cheese blend, mexican style cheese blend, mexican blend, taco blend cheese, four cheese mexican blend]
      is: [savory]
      from: [monterey jack, cheddar]
      portion: 1/4 cup
    italian cheese blend:
      synonyms: [italian blend cheese, italian cheese, italian style cheese, pizza cheese blend, pizza blend cheese]
      is: [savory]
      may: [meat]
      from: [mozzarella, provolone, parmesan]
      portion: 1/4 cup
    muenster: { synonyms: [muenster cheese, munster, munster cheese], is: [savory], portion: 2 slice, color: "#f7e2a8" }
    brick cheese: { is: [savory], portion: 2 slice }
    havarti:
      synonyms: [havarti cheese, dill havarti, danbo, esrom]
      is: [savory]
      portion: 2 slice
      color: "#f8e9b6"
    gouda:
      synonyms: [gouda cheese, aged gouda]
      is: [savory]
      portion: 2 slice
      color: "#f3cd6c"
      kinds:
        smoked gouda: { synonyms: [smoked gouda cheese] }
    edam: { synonyms: [edam cheese], brands: [Babybel], is: [savory], portion: 2 slice }
    tilsit: { synonyms: [tilsiter], is: [savory] }
    limburger: { synonyms: [limburger cheese], is: [savory] }
    port salut: { synonyms: [saint paulin], is: [savory] }
    red leicester: { synonyms: [leicester cheese, double gloucester], is: [savory], color: "#e8822e" }
    cheshire cheese: { short: [lancashire], synonyms: [lancashire cheese, wensleydale, caerphilly], is: [savory] }
    manchego: { synonyms: [manchego cheese], is: [savory], may: [meat, egg], portion: 2 slice, color: "#f1e0ab" }
    mahon: { synonyms: [idiazabal], is: [savory], may: [meat] }
    brie:
      synonyms: [brie cheese, triple cream cheese, triple creme cheese]
      brands: [Saint Andre, Brillat-Savarin]
      may: [meat]
      portion: 2 ounce
      grams: 28
      color: "#f9f0d2"
    camembert: { synonyms: [camembert cheese], may: [meat], portion: 2 ounce, color: "#f9f0d2" }
    reblochon: { synonyms: [epoisses, vacherin, morbier], is: [savory], contains: [meat] }
    blue cheese:
      synonyms: [bleu cheese, danish blue, blue veined cheese, blue cheese crumble, cabrales]
      brands: [Maytag Blue, Cambozola]
      is: [savory]
      may: [meat]
      density: 0.57
      color: "#dfe3dc"
      kinds:
        gorgonzola: { synonyms: [gorgonzola cheese, gorgonzola dolce, dolcelatte], contains: [meat] }
        roquefort: { synonyms: [roquefort cheese], contains: [meat] }
        stilton: { synonyms: [stilton cheese] }
    feta:
      synonyms: [feta cheese, greek feta, sirene, beyaz peynir, bulgarian cheese]
      is: [savory]
      density: 0.63
      color: "#fbf9f0"
    goat cheese:
      synonyms: [chevre, chevre cheese, goat's milk cheese, soft goat cheese, bucheron]
      brands: [Montrachet]
      density: 0.6
      color: "#fbf9f0"
    halloumi:
      synonyms: [halloumi cheese, haloumi, grilling cheese]
      roles: [cheese, filling]
      is: [savory]
      portion: 3 slice
      grams: 28
      color: "#f3e3bb"
    paneer:
      synonyms: [paneer cheese, panir, indian cottage cheese]
      roles: [filling, cheese]
      portion: 3 ounce
      color: "#faf4e0"
    kefalotyri: { synonyms: [mizithra, kefalograviera, graviera, myzithra], is: [savory], may: [meat] }
    akkawi: { synonyms: [nabulsi], is: [savory] }
    queso fresco:
      synonyms: [queso blanco, queso fresco cheese, fresh cheese, ranchero cheese]
      is: [savory]
      density: 0.52
      color: "#fbf9f0"
    panela cheese: { synonyms: [queso panela], is: [savory], color: "#fbf9f0" }
    cotija:
      synonyms: [cotija cheese, queso cotija, queso anejo, anejo cheese]
      is: [savory]
      may: [meat]
      portion: 2 tablespoon
      color: "#fbf9f0"
    oaxaca cheese: { synonyms: [queso oaxaca, quesillo, asadero, asadero cheese], is: [savory], color: "#faf5e4" }
    chihuahua cheese: { synonyms: [queso chihuahua, quesadilla cheese, menonita], is: [savory] }
    cream cheese:
      synonyms: [neufchatel, neufchatel cheese, whipped cream cheese, cream cheese spread, full fat soft cheese]
      brands: [Philadelphia]
      short: [philly]
      roles: [spread, cheese]
      portion: 2 tablespoon
      density: 0.98
      color: "#fcf9f0"
      kinds:
        herb cream cheese:
          synonyms: [chive cream cheese, garlic and herb cheese, garlic herb cheese, chive and onion cream cheese, vegetable cream cheese, scallion cream cheese, spring onion cream cheese, garlic and herb cream cheese, herbed cream cheese, garlic and herb cheese spread, herb and garlic cream cheese, cream cheese with chives, herb and garlic flavored cream cheese]
          brands: [Boursin, Alouette]
          is: [savory]
          from: [chive, garlic]
        strawberry cream cheese: { is: [sweet], color: "#f7d5d5", from: [strawberry] }
    mascarpone:
      synonyms: [mascarpone cheese]
      roles: [spread, cheese]
      from: [cream]
      portion: 2 tablespoon
      density: 0.98
      color: "#fcf6e4"
    ricotta:
      synonyms: [ricotta cheese, whole milk ricotta, requeson]
      roles: [cheese, spread]
      portion: 3 tablespoon
      density: 1.04
      color: "#fcf9f0"
    ricotta salata: { synonyms: [ricotta salata cheese], is: [savory], may: [meat], color: "#fcf9f0", from: [ricotta] }
    cottage cheese:
      synonyms: [curd cottage cheese, small curd cottage cheese]
      is: [wet]
      portion: 1/4 cup
      density: 0.95
      color: "#fcf9f0"
    farmer cheese: { synonyms: [pot cheese, curd cheese, tvorog], density: 0.95, color: "#fcf9f0" }
    quark:
      synonyms: [fromage blanc, fromage frais]
      roles: [spread, cheese]
      portion: 2 tablespoon
      density: 1
      color: "#fcf9f0"
    cheese curd: { is: [savory] }
    brunost: { synonyms: [gjetost, brown cheese], portion: 2 slice, color: "#b9783a" }
    cheese spread:
      synonyms: [processed cheese spread, spreadable cheese, pub cheese, beer cheese, process cheese spread]
      brands: [Laughing Cow, Dairylea]
      roles: [spread, cheese]
      is: [savory]
      may: [gluten, alcohol, mustard, fish]
      portion: 2 tablespoon
      density: 1
    pimento cheese:
      synonyms: [pimiento cheese, pimento cheese spread]
      roles: [cheese, spread, filling]
      is: [savory]
      contains: [egg]
      may: [mustard, fish]
      from: [cheddar, mayonnaise, pimento]
      portion: 1/4 cup
      density: 1
      color: "#f09a45"
    vegan cheese:
      synonyms: [vegan cheddar, vegan mozzarella, dairy free cheese, non dairy cheese, soy cheese, cashew cheese, plant based cheese, vegan cheddar cheese, vegan mozzarella cheese]
      brands: [Daiya, Violife]
      group: fat
      is: [savory]
      may: [soy, tree nut]
      without: [milk]
      portion: 2 slice
      kinds:
        vegan parmesan: { synonyms: [vegan parmesan cheese], portion: 1 tablespoon }
        vegan cream cheese:
          synonyms: [dairy free cream cheese, non dairy cream cheese, tofu cream cheese]
          brands: [Tofutti]
          roles: [spread, cheese]
          not: [savory]
          portion: 2 tablespoon
          density: 0.98
          color: "#fcf9f0"
