const anyOf = (words: string): string => `(?:${words.split(/,\s*/).join('|')})`;

const SYMPTOM =
  anyOf(`sick, ill, unwell, poorly, nause\\w+, queasy, vomit, throw up, puke, gag, retch, cry, swell\\w*, swollen, itch\\w*, hives, rash\\w*,
  wheez\\w+, bloat\\w+, heartburn, reflux, indigestion, migraines?, headaches?, \\w+ ?aches?, cramps, gas, gassy, wind, eczema, asthma, gout, reaction,
  tingl\\w+, sneeze, flush, break out, close, anaphyla\\w+`);
const CAUSES = anyOf('makes?, made, gives?, gave, causes?, triggers?, sets? off, brings?');
const PERSON = `(?:me|him|her|us|them|(?:my|his|her|their|our) \\w+)`;
const DOES_NOT = "(?:do(?:es)?(?:n['’]?t| not))";
const IS = "(?:(?: is| are|['’]s) )";
const IS_NOT = "(?:(?: is| are|['’]s)(?:n['’]?t| not) )";
/** "Spicy food gives me heartburn" is about what is spicy. */
const STUFF = '(?<=[\\p{L})])(?: (?:food|stuff|thing|drink)s?)?';
const WORDS = "([\\p{L}'’& -]{1,60}?)";
const OPENING = '(?<=(?:^|[,;.:(]|\\b(?:but|and|just|please)) ?)';
const ILLNESS = '(?:allerg|intoleran)';

const HARMS = [
  ` ${CAUSES} (?:[\\w'’]+ ){0,3}${SYMPTOM}(?: up)?`,
  ` ${DOES_NOT} (?:agree|sit well) with ${PERSON}`,
  ` (?:disagrees? with|upsets?|bloats?|(?:will|would|could|can) kill|kills?) ${PERSON}`,
  ` (?:interacts?|interferes?|clash(?:es)?|mess(?:es)?) with ${PERSON}`,
  `${IS}(?:(?:an? |both )?(?:problem|issue|allergen|trigger)s?|dangerous|unsafe|bad for ${PERSON})`,
];
const DISLIKES = [
  `${IS}(?:gross|disgusting|vile|horrible|awful|nasty|out|banned|forbidden|off limits|off the table|a (?:hard |big |definite )?no(?:[ -](?:no|go))?)(?! of)`,
  `${IS}(?:way |far |a bit )?too \\w+(?: for ${PERSON})?`,
  `${IS_NOT}(?:ok|okay|allowed|an option|for ${PERSON}|\\w+ (?:thing|favou?rite))`,
  `,? (?:which|that) \\w+ (?:hates?|dislikes?|can['’]?t (?:stand|have|eat))`,
  ` tastes? (?:like|of) soap(?: to ${PERSON})?`,
  `[,?:]? (?:no thanks|no thank you|no way|never again|yuck|ew+|ugh)(?= *(?:[,;.!]|$))`,
];

const STEPS: [said: string, plain: string][] = [
  // "🚫 nuts", "chicken -mayo", "w/out egg". A dash that opens one of several lines is a bullet.
  ['[🚫❌⛔✖✗✘]\\ufe0f? ?|\\bw/out ', ' no '],
  ['(?:^(?!.*\\n)|(?<=\\S ))-(?=\\p{L})', ' no '],
  [' ?[🤢🤮👎]', ' hater;'],
  ['(?<=\\p{L})-safe\\b', ' allergy'],
  // A no-cheese burger is still a burger.
  ['\\bno-(\\p{L}+) (?!or |and )', 'no $1; '],
  // "A severe nut allergy" is a nut allergy, and "onion/garlic free" a list.
  [`\\b(?:severe|serious|bad|mild|slight|high|dead|life.threatening)(?:ly)? (?=(?:[\\p{L},]+ ){0,3}${ILLNESS})`, ''],
  [`(?<=\\p{L}{3}) ?/ ?(?=[\\p{L}/]{3,40}[ -](?:free|${ILLNESS}))`, ' and '],
  // "She likes chicken" names no recipe to riff on.
  ["(?<=(?:\\b(?:i|we|they|really|do not|does not|dont|doesnt)|n['’]t) )like\\b|\\blike[sd]\\b", 'love'],
  [`${STUFF}(?:${HARMS.join('|')})\\b`, ' allergy;'],
  [`${STUFF}(?:${DISLIKES.join('|')})\\b`, ' hater;'],
  // "Leave the tomato out".
  [`\\b(?:leave|take|keep|cut|miss) (?!out|off|it )${WORDS} (?:out|off|away)\\b(?: of it)?`, 'no $1;'],
  // What follows "sub" comes in, and what follows "swap" goes out. A meatball sub is a sandwich.
  [`(?:${OPENING}sub|\\bsubstitut(?:e|ing)|\\b(?:swap|sub) in) (?!out |the )${WORDS} for `, 'with $1 instead of '],
  [
    `(?:${OPENING}sub|\\b(?:substitut(?:e|ing)|swap(?:ping)?|replac(?:e|ing)|switch(?:ing)?|change|trade|exchange))(?: out)? ${WORDS}(?: out)? (?:for|with|to|by) `,
    'swap $1; with ',
  ],
  [' (?:swapped|replaced|switched|subbed)(?: out)? (?:for|with|by) ', ' hater; with '],
];

const PATTERNS = STEPS.map(([said, plain]) => [new RegExp(said, 'giu'), plain] as const);

/** A text with its turns of phrase put in the lexicon's words: "almonds make her sick" is "almonds allergy". */
export const inPlainWords = (text: string): string =>
  PATTERNS.reduce((plain, [pattern, words]) => plain.replace(pattern, words), text.replace(/[ \t]+/g, ' '));
