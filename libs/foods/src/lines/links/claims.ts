import { contentsOf, RULED_OUT_BY, UNKNOWN, type Content, type Contents } from '../../vocabulary/contents.js';
import type { Line, Token } from '../words/line.js';
import TREATMENTS from './generated/treatments.js';

const bitsOf = (table: Record<string, Content[]>): Map<string, Contents> =>
  new Map(Object.entries(table).map(([word, contents]) => [word, contentsOf(contents)]));

/** What "X-free" and "no X" establish. "Wheat-free" leaves barley, and "lactose-free" leaves milk. */
const FREE_OF = bitsOf({
  gluten: ['gluten'],
  dairy: ['milk'],
  milk: ['milk'],
  egg: ['egg'],
  nut: ['tree nut'],
  peanut: ['peanut'],
  soy: ['soy'],
  soya: ['soy'],
  sesame: ['sesame'],
  mustard: ['mustard'],
  celery: ['celery'],
  fish: ['fish'],
  meat: ['meat', 'pork'],
  pork: ['pork'],
  alcohol: ['alcohol'],
  alcoholic: ['alcohol'],
});

const FREE_BY_ITSELF = new Map([
  ['vegan', RULED_OUT_BY.vegan],
  ['vegetarian', RULED_OUT_BY.vegetarian],
  ...bitsOf({
    meatless: ['meat', 'pork'],
    eggless: ['egg'],
    nondairy: ['milk'],
    nonalcoholic: ['alcohol'],
    gf: ['gluten'],
  }),
]);

/** The contents that the words ending at token `at` rule out: "vegan", "gluten-free", "non-alcoholic". */
export function claimAt({ tokens }: Line, at: number): Contents {
  const { word, role } = tokens[at];
  const before = tokens[at - 1];
  if (before.role === 'not')
    return before.word.text === 'non' && !tokens[at].isNamed ? (FREE_OF.get(word.text) ?? 0) : 0;
  if (role !== 'plain' && role !== 'joiner') return 0;
  const next = tokens[at + 1].word.text;
  if (word.text === 'free') {
    return next === 'range' || tokens[Math.max(0, at - 2)].role === 'not' ? 0 : (FREE_OF.get(before.word.text) ?? 0);
  }
  if (word.text === 'based') return before.word.text === 'plant' ? RULED_OUT_BY.vegan : 0;
  return next === 'fed' ? 0 : (FREE_BY_ITSELF.get(word.text) ?? 0);
}

const FLESH = RULED_OUT_BY.vegetarian;
const DAIRY_AND_EGG = contentsOf(['milk', 'egg']);
const FOR_FLESH = contentsOf(TREATMENTS.standIns.flesh);
const FOR_DAIRY_AND_EGG = contentsOf(TREATMENTS.standIns.dairyAndEgg);

/** What may have taken the place of the contents that a claim removed. */
export const standInsFor = (removed: Contents): Contents =>
  (removed & FLESH ? FOR_FLESH : 0) | (removed & DAIRY_AND_EGG ? FOR_DAIRY_AND_EGG : 0);

const IMPLIED = bitsOf(TREATMENTS.implied);
const UNSAID = new Set(TREATMENTS.unsaid);

/** What a word that names no food may bring along: "buttered", or a "stuffed" that doesn't say with what. */
export function impliedAt({ tokens }: Line, at: number): Contents {
  const { word, isNamed } = tokens[at];
  if (isNamed || tokens[at - 1].role === 'not') return 0;
  if (!UNSAID.has(word.text)) return IMPLIED.get(word.text) ?? 0;
  return (tokens[at - 1].isNamed && tokens[at + 1].isNamed) || tokens[at + 1].role === 'with' ? 0 : UNKNOWN;
}

/** The words of a label that are no food's name. */
const ON_LABELS = new Map([
  ...FREE_OF,
  ...bitsOf({ lactose: ['milk'], sulfite: ['sulphite'], sulphite: ['sulphite'] }),
]);
const WARNINGS = new Set(['contain', 'contains', 'containing', 'traces', 'allergen']);

/** Whether a word starts a label's list of contents. */
export const isWarning = ({ word }: Token): boolean => WARNINGS.has(word.text);

const AGAINST_DIET = bitsOf({
  vegan: ['milk', 'egg', 'animal'],
  vegetarian: ['meat', 'pork', 'fish'],
  gf: ['gluten'],
});

/** What a line warns of, wherever it does: "may contain gluten", "not dairy-free", "not suitable for vegetarians". */
export function warnedOf({ tokens }: Line): Contents {
  let contents = 0;
  let isListing = false;
  for (let at = 1; at < tokens.length - 1; at++) {
    const { word, role, isNamed } = tokens[at];
    const before = tokens[at - 1];
    const isFree = tokens[at + 1].word.text === 'free';
    if (isWarning(tokens[at]) || word.text === 'trace') isListing = before.role !== 'not' && !isFree;
    else if (role === 'not' || role === 'close') isListing = false;
    else if (before.role === 'not' && isFree) contents |= ON_LABELS.get(word.text) ?? 0;
    else if (before.role === 'not' || (before.role === 'for' && tokens[Math.max(0, at - 3)].role === 'not'))
      contents |= AGAINST_DIET.get(word.text) ?? 0;
    else if (isListing && !isNamed && !isFree)
      contents |= ON_LABELS.get(word.text) ?? (role === 'unknown' ? UNKNOWN : 0);
  }
  return contents;
}
