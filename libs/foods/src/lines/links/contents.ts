import { isKindOf, type Food } from '../../vocabulary/food.js';
import { contentsOf, RULED_OUT_BY, UNKNOWN, type Contents } from '../../vocabulary/contents.js';
import { Cue } from '../words/grammar.js';
import { isCapitalized, type Line } from '../words/line.js';
import { claimAt, impliedAt, standInsFor, warnedOf } from './claims.js';
import { isBare, isStrange, isTreatment, type Clause } from './clauses.js';
import { isCut, type Link } from './link.js';
import type { Mention } from './mentions.js';
import { NONE } from './short-lists.js';
import { isBread } from './short-names.js';
import type { Term } from './terms.js';

/** What an ingredient holds, gathered word by word. */
interface Tally {
  contains: Contents;
  mayContain: Contents;
  /** What the line rules out for the first food itself. */
  ruledOut: Contents;
  /** The other foods that the words say are in it. */
  madeFrom: Food[];
}

function addFood(tally: Tally, food: Food, ruledOut: Contents, isCertain: boolean): void {
  if (isCertain) tally.contains |= food.contains & ~ruledOut;
  tally.mayContain |= (food.mayContain | standInsFor(food.contains & ruledOut)) & ~ruledOut;
}

/** Whether a name beside the main one brings no food of its own: "penne pasta", "salmon steak", "seeds removed". */
function addsNothing(line: Line, mention: Mention, clause: Clause, main: Food | undefined): boolean {
  const { tokens } = line;
  const { foods, source } = mention.phrase;
  if (tokens[mention.to].role === 'joiner') return false;
  if (source === 'short' && tokens[mention.from].role === 'plain') return true;
  if (!main) return false;
  if (!isCut(line, mention)) return clause.opener !== 'with' && foods.some((food) => isKindOf(main, food));
  return !(tokens[mention.from].word.cues & Cue.butchered) || main.group === 'protein';
}

const isPlainGrain = (food: Food): boolean => food.group === 'grain' && !isBread(food);

function addMention(tally: Tally, line: Line, mention: Mention, ruledOut: Contents, isCertain: boolean): void {
  const { source, foods: meanings } = mention.phrase;
  // Beside another food, "wheat" is the grain and no loaf.
  const foods =
    meanings.length > 1 && meanings.some(isPlainGrain) ? meanings.filter((food) => !isBread(food)) : meanings;
  const next = line.tokens[mention.to];
  // The "vanilla" of "vanilla yogurt" is a flavor, not an extract's alcohol.
  const isFlavor = mention.to - mention.from === 1 && foods[0].group !== 'alcohol' && next.role !== 'edge';
  const isSure =
    isCertain && foods.length === 1 && (source !== 'brand' || next.role === 'joiner') && !isCut(line, mention);
  for (const food of foods) addFood(tally, food, isFlavor ? ruledOut | RULED_OUT_BY['alcohol-free'] : ruledOut, isSure);
  const [part] = foods;
  const isPart = isSure || (isCertain && foods.length > 1 && next.role === 'joiner');
  if (isPart && !(part.contains & ruledOut) && !tally.madeFrom.includes(part))
    tally.madeFrom = [...tally.madeFrom, part];
}

/**
 * Whether an unknown word can only be a maker or a variety: "Rutte gin", "Kennebec potatoes", "Acme® ketchup".
 * Before "bread" or "sauce", even a capitalized word may well be another food.
 */
export function isProperName(line: Line, at: number, clause: Clause, main: Food | undefined): boolean {
  const { tokens, text } = line;
  if (!main || !isCapitalized(line, tokens[at]) || tokens[at + 1].role === 'joiner' || clause.opener === 'with')
    return false;
  if (main.group === 'alcohol') return true;
  // The first word of a line has its capital anyway, as has every word of "Carbonara Peas".
  const isProduce = main.group === 'vegetable' || main.group === 'fruit';
  if (at > 1 && isProduce && !isCapitalized(line, tokens[clause.to - 1])) return true;
  for (let next = at; next < Math.min(clause.to, at + 4); next++) {
    if (/[®™]|['’]s/.test(text.slice(tokens[next].end - 2, tokens[next].end + 2))) return true;
  }
  return false;
}

/**
 * Adds the foods of a clause. A claim such as "vegan" covers the names after it, up to a joiner: in
 * "vegan cheese-stuffed chicken", only the cheese. Gives the claim that covers the mention `own`.
 */
function addClause(tally: Tally, line: Line, clause: Clause, term: Term, isCertain: boolean): Contents {
  const main = term.link?.food;
  const own = term.link?.mention;
  const saysMore =
    clause.isStrange ||
    clause.isTreated ||
    line.cues & Cue.claim ||
    clause.mentions.length > (clause.mentions.length > 0 && clause.mentions[0] === own ? 1 : 0);
  if (!saysMore) return 0;
  let ruledOut = 0;
  let ownClaim = 0;
  let next = 0;
  for (let at = clause.from; at < clause.to; at++) {
    if (next < clause.mentions.length && clause.mentions[next].from === at) {
      const mention = clause.mentions[next++];
      if (own && mention.from < own.to && own.from < mention.to) ownClaim = ruledOut;
      else if (!addsNothing(line, mention, clause, main)) addMention(tally, line, mention, ruledOut, isCertain);
    }
    const claim = line.cues & Cue.claim ? claimAt(line, at) : 0;
    if (line.tokens[at].word.cues & Cue.claim) tally.mayContain |= impliedAt(line, at) & ~ruledOut;
    ruledOut = line.tokens[at].role === 'joiner' && !claim ? 0 : ruledOut | claim;
    const isOwn = own !== undefined && own.from <= at && at < own.to;
    const isDoubtful =
      (isCertain && clause.isStrange && !isOwn && isStrange(line, at)) || (clause.isTreated && isTreatment(line, at));
    if (isDoubtful && !isProperName(line, at, clause, main)) tally.mayContain |= UNKNOWN;
  }
  return clause.mentions.length === 0 ? ruledOut : ownClaim;
}

/** Whether a note with unknown words may be about another food: "(zorblat-infused)", ", zorblat". */
function isSuspect(line: Line, note: Clause, main: Food | undefined): boolean {
  let isAllStrange = note.opener === 'comma';
  for (let at = note.from; at < note.to; at++) {
    const strange = isStrange(line, at);
    if (strange && line.tokens[at + 1].role === 'joiner') return true;
    isAllStrange &&= strange && !isProperName(line, at, note, main);
  }
  return isAllStrange;
}

const hasJoinedFood = ({ tokens }: Line, { mentions }: Clause): boolean =>
  mentions.some(({ to }) => tokens[to].role === 'joiner');

/** "crushed in a mortar", "with the side of a knife". */
const namesEquipment = ({ tokens }: Line, { to }: Clause): boolean => tokens[to - 1].role === 'equipment';

/** Whether a note is one of the foods that a bracket lists: "(anchovy, egg, oil)". */
function isListedPart({ tokens }: Line, { isAside, mentions, from, to }: Clause): boolean {
  const last = mentions.at(-1);
  if (!isAside || !last || last.to !== to || tokens[to].role === 'or' || tokens[to].role === 'for') return false;
  return tokens.slice(from, to).every(({ role, isNamed }) => isNamed || (role !== 'filler' && role !== 'not'));
}

/** Adds the notes of a term, and gives what they rule out for its food: "bread (gluten-free)". */
function addNotes(tally: Tally, line: Line, term: Term): Contents {
  const { notes } = term;
  let ruledOut = 0;
  let opener = 'comma';
  for (let at = 0; at < notes.length; at++) {
    const note = notes[at];
    // "with ham and cheese": a conjunction goes on as the clause before began.
    const goesOn =
      note.opener === 'and' ||
      note.opener === 'or' ||
      (note.opener === 'comma' && opener === 'with' && note.mentions.length > 0);
    if (!goesOn || (opener === 'for' && (note.isSetOff || note.opener === 'or'))) opener = note.opener;
    // What a food comes from may be in it: "drippings from the bacon".
    if (opener === 'for' && line.tokens[note.start].word.text === 'from') opener = 'example';
    if (opener === 'for' || (isBare(note) && !note.isTreated && !(line.cues & Cue.claim))) continue;
    const isEaten =
      (opener === 'with' && !namesEquipment(line, note)) ||
      (opener === 'plus' && note.mentions.length > 0) ||
      hasJoinedFood(line, note) ||
      (opener === 'comma' && isListedPart(line, note));
    const claim = addClause(tally, line, note, term, isEaten);
    if (note.isStrange && isSuspect(line, note, term.link?.food)) tally.mayContain |= UNKNOWN;
    if (!claim) continue;
    const after = notes.at(at + 1);
    // A claim counts only if it stands alone, unlike "gluten-free if you like".
    const standsAlone =
      note.opener === 'comma' &&
      note.to - note.from <= 2 &&
      (after?.isSetOff ?? true) &&
      after?.opener !== 'for' &&
      after?.opener !== 'or';
    if (standsAlone && note.mentions.length === 0) ruledOut |= claim;
  }
  return ruledOut;
}

const MEAT = contentsOf(['meat']);
const PORK = contentsOf(['pork']);

/** Adds a term's own food. "Beef bacon" and "duck ham" are not said to be pork, though they still may be. */
function addMain(tally: Tally, { clause }: Term, { food, mention }: Link, ruledOut: Contents): void {
  const animal = food.contains & PORK ? clause.mentions.find(({ to }) => to === mention.from)?.phrase.food : undefined;
  const isOtherMeat =
    animal !== undefined && (animal.mayContain & (MEAT | PORK)) === MEAT && animal.children.length > 0;
  tally.contains |= food.contains & ~ruledOut & ~(isOtherMeat ? PORK : 0);
  addFood(tally, food, ruledOut, false);
}

/** What an ingredient holds, counting all its terms, which are alternatives, and all their words. */
export function tallyOf(line: Line, terms: readonly Term[]): Tally {
  const tally: Tally = {
    contains: 0,
    mayContain: line.cues & Cue.claim ? warnedOf(line) : 0,
    ruledOut: 0,
    madeFrom: NONE,
  };
  for (const term of terms) {
    let ruledOut = 0;
    for (const clause of term.modifiers) {
      const claim = addClause(tally, line, clause, term, true);
      // In "vegan, gluten-free bread" both hold, but not in "vegan or gluten-free bread".
      if (clause.mentions.length === 0 && term.clause.opener !== 'or') ruledOut |= claim;
    }
    ruledOut |= addClause(tally, line, term.clause, term, true) | addNotes(tally, line, term);
    if (term.link) addMain(tally, term, term.link, ruledOut);
    else tally.mayContain |= UNKNOWN;
    if (terms.length === 1) tally.ruledOut = ruledOut;
  }
  return tally;
}
