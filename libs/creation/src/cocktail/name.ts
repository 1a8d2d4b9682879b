import type { StyleName } from '@montagu/dishes';
import type { Food } from '@montagu/foods';
import { bitsOf, ByKind, Kinds, perFood } from '../kinds.js';
import { titled } from '../wording.js';
import { partOf, type Part } from './parts.js';

interface Family {
  name: string;
  styles: readonly StyleName[];
  /** What a drink must have to be one. These go without saying in its name. */
  has: readonly Kinds[];
}

const kinds = new Map<string, Kinds>();
const family = (name: string, styles: StyleName[], ...has: string[]): Family => ({
  name,
  styles,
  has: has.map((names) => kinds.get(names) ?? kinds.set(names, new Kinds(names)).get(names)!),
});

const STIRRED: StyleName[] = ['stirred', 'bittersweet', 'after-dinner', 'dry'];
const TALL: StyleName[] = ['tall sour', 'highball', 'alcohol-free'];

/** The first that fits names the drink. */
const FAMILIES: readonly Family[] = [
  family('Boulevardier', ['bittersweet'], 'whiskey', 'campari', 'sweet vermouth'),
  family('Negroni', ['bittersweet'], 'campari', 'sweet vermouth'),
  family('Manhattan', STIRRED, 'whiskey', 'sweet vermouth'),
  family('Martinez', STIRRED, 'gin', 'sweet vermouth'),
  family('Martini', STIRRED, 'gin', 'dry vermouth, blanc vermouth'),
  family('Manhattan', STIRRED, 'sweet vermouth'),
  family('White Russian', ['cream'], 'vodka', 'coffee liqueur'),
  family('Alexander', ['cream'], 'creme de cacao'),
  family('Espresso Martini', ['after-dinner'], 'espresso'),
  family('Margarita', ['sour', 'frozen'], 'tequila', 'lime juice'),
  family('Daiquiri', ['sour', 'frozen'], 'rum', 'lime juice'),
  family('Gimlet', ['sour'], 'gin', 'lime juice'),
  family('Sidecar', ['sour'], 'cognac', 'triple sec, curacao'),
  family('Colada', ['tropical', 'frozen', 'alcohol-free'], 'pineapple juice', 'cream of coconut'),
  family('Mojito', ['tall sour'], 'rum', 'mint', 'soda water'),
  family('Mule', TALL, 'ginger beer'),
  family('Buck', TALL, 'ginger ale'),
  family('and Tonic', TALL, 'tonic water'),
  family('Collins', ['tall sour'], 'soda water'),
  family('Toddy', ['hot', 'alcohol-free'], 'hot water'),
  family('Iced Coffee', ['alcohol-free'], 'espresso, cold brew coffee'),
  family('Coffee', ['hot', 'alcohol-free'], 'coffee'),
  family('Mary', ['savory', 'alcohol-free'], 'tomato juice'),
  family('Flip', ['cream', 'after-dinner'], 'egg'),
];
const MARKS = [...kinds.values()];
const NEEDED = FAMILIES.map(({ has }) => has.reduce((all, each) => all | (1 << MARKS.indexOf(each)), 0));

const NOUNS: Record<StyleName, string> = {
  sour: 'Sour',
  'egg white sour': 'Sour',
  stirred: 'Cocktail',
  dry: 'Martini',
  bittersweet: 'Sipper',
  'after-dinner': 'Nightcap',
  aperitif: 'Aperitif',
  highball: 'Highball',
  'tall sour': 'Cooler',
  carbonated: 'Fizz',
  spritz: 'Spritz',
  sparkling: 'Royale',
  tropical: 'Punch',
  cream: 'Velvet',
  frozen: 'Slush',
  savory: 'Mary',
  hot: 'Warmer',
  'dry highball': 'Highball',
  'low-alcohol': 'Cooler',
  'alcohol-free': 'Cooler',
};

/** These go without saying. */
const UNSPOKEN = new Kinds('simple syrup, sugar, aromatic bitters, soda water');

/** What a menu calls a food, where dropping "syrup" or "liqueur" won't do. */
const MENU_NAMES = new ByKind([
  ['orange liqueur', 'Orange'],
  ['rum', 'Rum'],
  ['gin', 'Gin'],
  ['vodka', 'Vodka'],
  ['batavia arrack', 'Arrack'],
  ['lillet blanc, lillet rose, lillet rouge', 'Lillet'],
  ['port', 'Port'],
  ['tequila', 'Tequila'],
  ['scotch', 'Scotch'],
  ['rye whiskey', 'Rye'],
  ['sherry', 'Sherry'],
  ['vermouth', 'Vermouth'],
  ['chartreuse', 'Chartreuse'],
  ['creme de cacao', 'Cacao'],
  ['creme de cassis', 'Cassis'],
  ['creme de violette', 'Violet'],
  ['creme de menthe', 'Mint'],
  ['allspice dram', 'Allspice'],
  ['orange flower water', 'Orange Blossom'],
  ['rose water', 'Rose'],
  ['ginger beer, ginger ale', 'Ginger'],
  ['orgeat', 'Almond'],
  ['grenadine', 'Pomegranate'],
  ['cream of coconut', 'Coconut'],
]);

const INTEREST: Partial<Record<Part, number>> = {
  muddled: 5,
  liqueur: 4,
  amaro: 4,
  syrup: 4,
  juice: 3,
  wine: 2,
  coffee: 2,
  soda: 2,
  bitters: 1,
};

const FORM_WORDS = / (?:liqueur|syrup|juice|puree|cordial|bitters|schnapps|peel|soda|water)$|^(?:amaro|rich) /g;

const wordsOf = perFood((food) => {
  const part = partOf(food);
  const isUnspoken = UNSPOKEN.has(food) || (food.traits.has('vague') && !food.parent);
  return {
    word: MENU_NAMES.of(food) ?? titled(food.name.replace(FORM_WORDS, '')),
    marks: bitsOf(MARKS, food),
    part,
    interest: isUnspoken ? 0 : (INTEREST[part] ?? 0),
  };
});

/** As a menu would have it: "Apricot and Honey Daiquiri", "Cynar Rye Sour". */
export function nameFor(foods: readonly Food[], style: StyleName, seeds: readonly Food[]): string {
  const all = foods.map(wordsOf);
  const marks = all.reduce((found, each) => found | each.marks, 0);
  const match = FAMILIES.findIndex(({ styles }, at) => (marks & NEEDED[at]) === NEEDED[at] && styles.includes(style));
  const implied = match < 0 ? 0 : NEEDED[match];
  const base = all.find(({ part }) => part === 'spirit' || part === 'zero-proof spirit');
  const interestOf = (at: number): number =>
    all[at].interest + (seeds.includes(foods[at]) && all[at].interest > 0 ? 5 : 0);
  const flavors = [...all.keys()]
    .filter((at) => all[at].interest > 0 && !(all[at].marks & implied))
    .sort((a, b) => interestOf(b) - interestOf(a))
    .map((at) => all[at].word)
    .filter(
      (word, at, words) =>
        words.indexOf(word) === at && !base?.word.includes(word) && !FAMILIES[match]?.name.includes(word),
    );
  const isOldFashioned =
    STIRRED.includes(style) &&
    foods.some(({ name }) => name.endsWith('bitters')) &&
    !all.some(({ part }) => part === 'wine');
  const noun =
    match >= 0
      ? FAMILIES[match].name
      : isOldFashioned
        ? 'Old Fashioned'
        : style === 'stirred' && flavors.length === 0
          ? 'Sling'
          : NOUNS[style];
  const spirit = base && !(base.marks & implied) ? `${base.word} ` : '';
  const flavor =
    flavors.length > 1 && !spirit ? `${flavors[0]} and ${flavors[1]} ` : flavors.length > 0 ? `${flavors[0]} ` : '';
  const lead = style === 'frozen' && match >= 0 ? 'Frozen ' : noun === 'Mary' ? (base ? 'Bloody ' : 'Virgin ') : '';
  const rest = noun === 'Mary' ? `${flavor}${spirit}${lead}` : `${lead}${flavor}${spirit}`;
  return noun.startsWith('and ') && !spirit ? `${rest}${noun.slice(4)}` : `${rest || 'House '}${noun}`;
}
