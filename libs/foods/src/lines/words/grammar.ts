import { SYSTEMS } from '../../amounts/units.js';
import TREATMENTS from '../links/generated/treatments.js';
import DESCRIBING_WORDS from './generated/describing.js';
import STATES from './generated/states.js';

/** The words of a line that are not foods, by the part that they play. Everything here is spelled as it is folded. */
const WORDS = {
  comma: ', -',
  open: '(',
  close: ')',
  colon: ':',
  or: 'or / alternatively substitute sub',
  and: 'and',
  plus: 'plus +',
  /** Brings in something that is eaten too. */
  with: 'with in en w containing contains including',
  /** Brings in something that is not: "for the fish", "cut into steaks". */
  for: 'for to into until if at per as from on when because so depending according than instead',
  example: 'such like preferably ideally eg ie recommend recommended prefer try',
  /** Brings in what a label warns of: "may contain traces of milk". */
  warning: 'contain traces',
  not: 'no non not without never',

  /** Ties another food to the main one: "bacon-wrapped". */
  joiner: `flavored flavor infused wrapped stuffed filled coated covered crusted glazed dipped washed laced studded
    topped scented spiked based fed`,

  size: `large small medium big little lg lge sm med md jumbo extra xl huge giant tiny thick thin heaping heaped level
    rounded scant generous good full sized size long short wide fat hefty healthy liberal decent whole about approx
    approximately around roughly nearly almost least up`,

  preparation: `chopped sliced diced minced grated shredded crushed peeled cut cubed halved quartered torn broken beaten
    melted softened drained rinsed trimmed seeded deseeded cored pitted stemmed hulled shelled shucked deveined thawed
    defrosted sifted packed mashed crumbled julienned shaved snipped squeezed juiced zested toasted cooked boiled
    divided separated split scrubbed cleaned chilled warmed cooled heated muddled bruised pounded whisked removed
    discarded reserved finely thinly coarsely freshly lightly thickly firmly loosely well lengthwise crosswise
    lengthways diagonally horizontally very ground roasted grilled fried baked steamed whipped frozen pressed buttered creamed breaded battered floured
    marinated tightly pureed strained sauteed blanched soaked picked tied slivered
    skinned boned deboned pinboned husked stoned podded pared scaled gutted debearded bearded destemmed deribbed
    filleted jointed disjointed butterflied spatchcocked frenched trussed tenderized flattened scored slashed pricked
    pierced poked smashed squashed bashed ripped snapped stripped plucked clipped scraped scooped hollowed sectioned
    segmented chunked wedged spiralized riced pulverized pulsed sieved sorted patted blotted wiped brushed
    dissolved diluted rehydrated reconstituted plumped moistened refreshed steeped stirred tossed combined fluffed
    scalded parboiled poached simmered scrambled seared charred blistered burnt browned broiled griddled chargrilled microwaved wilted
    sweated crisped tempered flamed torched scorched ignited expressed spanked smacked slapped twisted curled folded
    stacked skewered speared floated dropped poured spooned leveled weighed portioned formed opened
    rinded purged desilked tailed tipped stalked spiraled spiralled thinned pegged positioned secured sealed`,

  /** A cut or a part, which names no new food after another: "salmon steaks", "lobster meat". */
  cut: `steak meat fillet cutlet chop roast loin tenderloin breast thigh leg wing drumstick shank shoulder rib neck
    tail claw tender tip end top bottom heart kernel seed pod leaf sprig stalk stem floret flesh pulp skin bone fat
    liquid crust core root bulb clove head half quarter third segment section shaving sliver flake crumble bit morsel
    granule crystal thread strand petal frond needle blossom flower trimming scrap matchstick baton chiffonade dice
    julienne coin disc disk spiral swath peel rind zest shell length layer patty portion chunk piece slice
    powder puree crumb cap crown floweret medallion ribbon curl shred shoot cheek cluster pearl rack side joint hock knuckle
    log husk pit stone vein membrane tentacle rectangle triangle bundle sleeve assortment
    muscle shin trim fan flag boat product variety type kind style brand version blend mix mixture`,

  /** Says nothing of what is in the food. Any other word that is not a food's name might. */
  plain: `fresh dried dry raw ripe unripe overripe firm soft hard tender crisp crispy crunchy crusty creamy smooth chunky
    fine coarse light lite dark pale clear heavy mild sharp strong weak rich lean hot cold warm cool lukewarm tepid icy
    boiling room temperature sweet sour bitter tart spicy savory salty smoky plain pure natural organic real regular
    normal ordinary standard original classic traditional basic simple premium quality best great nice favorite
    homemade home made store bought shop ready instant quick easy leftover stale day old new young baby mini miniature
    petite bite mature vintage wild free range grass farm country rustic artisan deli gourmet heirloom local seasonal
    red green yellow white black brown blue purple pink golden gold silver amber rainbow color colored multi tri
    low reduced less lower high nonfat lowfat skim part sodium calorie carb diet unsalted salted unsweetened sweetened
    semi smoked cured aged canned tinned jarred bottled bone skin flat curly round square oval flaky fluffy juicy
    edible neutral kosher halal virgin purpose all self rising raising active fast rapid rise cooking baking frying
    eating pouring sipping drinking running sparkling still brut double single triple overproof proof strength abv alc
    vol year yr reserve reserva select special superior fancy grade pot cask barrel batch straight blanc blanco bianco
    american italian french spanish mexican greek english british irish scottish german dutch swiss danish swedish
    polish russian turkish indian thai chinese japanese korean vietnamese asian hawaiian cuban jamaican caribbean
    canadian california sicilian tuscan mediterranean moroccan persian european southern western eastern middle
    vegan vegetarian meatless eggless nondairy nonalcoholic alcoholic plant lactose gf
    weight volume thickness diameter degree degrees f count ct total tall deep loose solid plump sturdy slim
    assorted mixed individual additional thicker thinner larger smaller finer bigger smallest largest milder sweeter lighter
    fluid fl bulk center granular superfine flatleaf shaped fire pre live meaty microwave oven
    semisweet bittersweet fruity spring summer winter wet freeze spoonable spreadable pourable hearty clean intact zesty
    rotisserie moist streaky excess chewy pareve readymade housemade artisanal commercial supermarket bakery restaurant
    kettle garden starchy floury waxy leafy broad narrow slender dense rough grainy cloudy tough fatty deluxe super
    domestic oriental southwestern tropical floral fragrant aromatic herbal mellow flavorful inexpensive cheap prime
    heritage hothouse underripe semisoft rare gray grey ruby tricolor rectangular wholegrain outer inner percent
    moisture carbohydrate cholesterol width simmering roasting melting whipping slicing smoking table breakfast
    dinner party king family fun snack highest hand air sun vine sea rolled process grain mineral sushi sashimi robust season micro
    prepared purchased packaged prepackaged boxed bagged refrigerated imported certified labeled labelled branded
    fashioned precooked prebaked prewashed preshredded processed pasteurized pasteurised homogenized sterilized
    condensed evaporated concentrated dehydrated desiccated sundried powdered granulated crystallized crystallised
    flaked cracked milled pearled puffed popped pulled rubbed kibbled compressed converted textured sprouted
    bleached enriched refined filtered clarified rendered distilled blended bonded bib brewed carbonated caffeinated
    decaffeinated hydrogenated iodized skimmed defatted cultured fermented ripened cultivated raised grassfed
    pickled brined preserved candied caramelized caramelised sugared spiced seasoned peppered herbed minted stewed
    multicolored tricolored bodied fleshed grained veined marbled speckled striped ridged pointed leafed leaved balanced
    zero cero na yo bond dealcoholized dealcoholised
    uncooked par partly partially hardboiled barbecued braised macerated
    fortified pressurized bottomed serrated handpicked selected ${[...DESCRIBING_WORDS.makers, ...DESCRIBING_WORDS.others].join(' ')}`,

  filler: `a an the of your my our their its it them they this that these those you i we some any other another more
    each both either also just only then too few several couple lots plenty enough much many similar same equal choice
    is are be been can could may might will would should have has do does use using used add added make makes work
    works need needed desired required liked wanted want wish necessary possible available preferred optional
    optionally taste garnish garnishes garnishing decorate decoration decorating serve served topping dusting
    sprinkling drizzling brushing greasing dipping dredging coating rolling spreading fill stir shake pour put
    place dust rim cover out off over down away through across apart together by but see note notes below above
    directions instructions etc x % minus amount quantity minutes hours overnight ingredient ingredients
    combination recipe follows left set aside omit discard drain remove keep cook eat buy find found sold ask choose go
    which most even way before after between under equivalent alternative assembly weighing totaling remaining
    attached included directed instructed described specified suggested provided called substituted saved retained
    exposed extracted inserted placed arranged turned passed pushed forced`,

  equipment: `equipment foil paper parchment toothpick pick skewer twine string cheesecloth muslin liner pan dish tray skillet mold
    mould cutter thermometer lid plank straw umbrella ramekin rack towel brush knife blender shaker strainer grater
    peeler processor mixer cooker charcoal napkin doily ribbon candle plate bowl parasol baggie stirrer
    mortar pestle grinder scissors corkscrew mallet cleaver spatula sieve colander gun fridge refrigerator freezer fork`,

  /** Measures of other languages. A line that has one is not English. */
  foreign: `cuillere cuilleres cuilleree gousse gousses pincee tranche tranches tasse tassen essloffel teeloffel tl prise
    zehe zehen bund scheibe scheiben cucharada cucharadas cucharadita cucharaditas taza tazas pizca diente dientes
    cucchiaio cucchiai cucchiaino cucchiaini spicchio spicchi pizzico colher colheres xicara xicaras pitada eetlepel
    eetlepels theelepel teentje msk tsk spsk`,
};

/** `name` is a word known only from the names of foods, and `edge` stands before and after every line. */
export type WordRole = keyof typeof WORDS | 'number' | 'unit' | 'name' | 'unknown' | 'edge';

/** A word listed twice keeps its first role. */
export const GRAMMAR = Object.entries(WORDS).map(([role, words]) => ({
  role: role as WordRole,
  words: words.split(/\s+/),
}));

export const NUMBER_WORDS: Record<string, number> = {
  ...Object.fromEntries(
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'
      .split(' ')
      .map((word, index) => [word, index + 1]),
  ),
  thirty: 30,
  forty: 40,
  fifty: 50,
  dozen: 12,
  couple: 2,
  half: 1 / 2,
  third: 1 / 3,
  quarter: 1 / 4,
  fourth: 1 / 4,
  eighth: 1 / 8,
};

/** Spellings that are taken for another word. */
export const VARIANTS: Record<string, string> = {
  '&': 'and',
  n: 'and',
  flavoured: 'flavored',
  flavour: 'flavor',
  flavouring: 'flavoring',
  coloured: 'colored',
  colour: 'color',
  colouring: 'coloring',
  favourite: 'favorite',
  savoury: 'savory',
  chilli: 'chili',
  chillies: 'chili',
  chillis: 'chili',
  whisky: 'whiskey',
  whiskies: 'whiskey',
  yoghurt: 'yogurt',
  barbeque: 'barbecue',
  bbq: 'barbecue',
  saint: 'st',
  doz: 'dozen',
  ea: 'each',
  tomatoe: 'tomato',
  potatoe: 'potato',
  vegans: 'vegan',
  vegetarians: 'vegetarian',
};

/** Plurals that mean something else than their singular. */
export const PLURAL_ONLY = ['bitters', 'greens', 'sweets'];

/** Signs that a line needs one of the rarer steps. A line has the cues of all its words, so most lines skip most steps. */
export const Cue = {
  label: 1,
  aside: 2,
  remark: 4,
  /** Says that something is, or is not, in the food: "vegan", "buttered". */
  claim: 8,
  part: 16,
  /** May stand between a number and its unit: "2 firmly packed cups", "half of a cup". */
  beforeUnit: 32,
  /** May end a clause. */
  boundary: 64,
  /** May be a food that we don't know. */
  strange: 128,
  /** A cut that only an animal has. */
  butchered: 256,
  /** No word's: the line has a capital or an accent. */
  folded: 512,
  /** No word's: the line has an ampersand or goes beyond ASCII, so it may be garbled. */
  odd: 1024,
  /** May stand inside a name without being part of it: "black pitted olives". */
  inName: 2048,
  /** No word's: some tokens are far apart, or out of their written order. */
  gapped: 4096,
  /** May say what has been done to the food: "cooked", "dried", "infused". */
  state: 8192,
  /** Says whose unit follows: "imperial". */
  system: 16384,
  /** "juiced", "squeezed". */
  juiced: 32768,
  /** A maker of many foods: "Heinz". */
  maker: 65536,
  /** May say how strong a drink is: "zero", "bonded", "cask". */
  strength: 131072,
} as const;

export const CUES: [number, string][] = [
  [Cue.label, ':'],
  [Cue.aside, '('],
  [
    Cue.remark,
    `optional optionally if added garnish garnishes garnishing decorate decorating decoration dust rim taste serve serving
    topping dusting sprinkling drizzling % proof`,
  ],
  [
    Cue.claim,
    `free non based vegan vegetarian meatless eggless nondairy nonalcoholic gf
    ${[...Object.keys(TREATMENTS.implied), ...TREATMENTS.unsaid].join(' ')}
    contain contains containing trace traces allergen sulfite sulphite`,
  ],
  [
    Cue.butchered,
    'steak meat fillet cutlet chop loin tenderloin breast thigh leg wing drumstick shank shoulder cheek hock',
  ],
  [Cue.state, [...STATES.cooked, ...STATES.canned, ...STATES.dried, ...STATES.infused, 'dry'].join(' ')],
  [Cue.system, [...SYSTEMS.keys()].join(' ')],
  [Cue.maker, DESCRIBING_WORDS.makers.join(' ')],
  [Cue.strength, 'zero cero na dealcoholized dealcoholised bond bonded bib cask barrel'],
  [Cue.juiced, 'juice juiced squeezed'],
  [Cue.boundary, 'may might could'],
  [Cue.inName, '- flavored style'],
  [Cue.part, 'juice zest peel rind yolk white seed leaf twist'],
  [Cue.beforeUnit, `${WORDS.size} a an of - fresh packed firmly loosely lightly tightly well very`],
];

const BOUNDARIES: WordRole[] = [
  'edge',
  'comma',
  'open',
  'close',
  'colon',
  'or',
  'and',
  'plus',
  'with',
  'for',
  'example',
  'warning',
];
const DESCRIBING: WordRole[] = ['plain', 'preparation', 'size'];
const STRANGE: WordRole[] = ['unknown', 'name', 'foreign', 'equipment'];

export const CUES_OF_ROLE = new Map<WordRole, number>([
  ...BOUNDARIES.map((role) => [role, Cue.boundary] as const),
  ...DESCRIBING.map((role) => [role, Cue.inName] as const),
  ...STRANGE.map((role) => [role, Cue.strange] as const),
]);
