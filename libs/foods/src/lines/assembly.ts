import { contentsOf, MOST_IN_ALCOHOL_FREE, RULED_OUT_BY, UNKNOWN, type Contents } from '../vocabulary/contents.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import { perFood } from '../vocabulary/kinds.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { noAmount, type StatedAmount } from '../amounts/amount.js';
import { CUSTOMS } from '../countries/country.js';
import type { Amount, Ingredient, State } from '../ingredient.js';
import { brandOf } from './brand.js';
import { warnedOf } from './links/claims.js';
import { tallyOf } from './links/contents.js';
import { doubted, KEPT } from './links/link.js';
import type { Mention } from './links/mentions.js';
import { added, NONE } from './links/short-lists.js';
import type { Term } from './links/terms.js';
import { ownNameOf } from './own-name.js';
import { strengthOf, type Remarks } from './remarks.js';
import { cannedState, stateIn, usualState } from './state.js';
import { alcoholFreeKind, labeledStrength, saysZero, type Strength } from './strength.js';
import { nameOf, nameSpanOf, noteOf } from './wording.js';
import { Cue } from './words/grammar.js';
import type { Line } from './words/line.js';

const ALCOHOL = contentsOf(['alcohol']);

const CLAIMED_KINDS: [Contents, string][] = [
  [RULED_OUT_BY.vegan, 'vegan'],
  [RULED_OUT_BY['dairy-free'], 'vegan'],
  [RULED_OUT_BY['gluten-free'], 'gluten-free'],
];

/** "vegan cheddar" is a vegan cheese, not a cheddar. */
function claimedKind(food: Food, ruledOut: Contents, vocabulary: Vocabulary): Food {
  for (const [contents, claim] of CLAIMED_KINDS) {
    if ((ruledOut & contents) !== contents || !(food.contains & contents)) continue;
    for (const { name } of [food, ...food.ancestors]) {
      const kind = vocabulary.find(`${claim} ${name}`);
      if (kind) return kind;
    }
  }
  return food;
}

/** "1 can diced tomatoes" is no fresh tomato. */
const cannedKind = perFood((food) => food.children.find(({ name }) => name === `canned ${food.name}`) ?? food);

/** The unit of "2 garlic cloves" and "4 lemon slices". */
function unitAfter({ tokens }: Line, { link, clause }: Term): string | undefined {
  if (!link) return undefined;
  const { unit } = tokens[Math.min(clause.to - 1, link.mention.to)].word;
  const isUnit = unit?.kind === 'piece' && clause.to - clause.from > 1 && !link.food.name.endsWith(unit.name);
  return isUnit ? unit.name : undefined;
}

/** What one unit holds in the collection's country, where that isn't what it holds in America. */
function localSize({ unit, hasSystem }: StatedAmount, { country }: Vocabulary): Amount | undefined {
  const quantity = country !== 'us' && unit && !hasSystem && CUSTOMS[country].measures.get(unit.name);
  return quantity ? { quantity, unit: 'milliliter' } : undefined;
}

function otherFoods(terms: readonly Term[], food: Food | undefined): readonly Food[] {
  let others: Food[] = NONE;
  for (const { link } of terms) {
    if (link && link.food !== food && !others.includes(link.food)) others = added(others, link.food);
  }
  return others;
}

/** What a term's words, its can or its food's own name say has been done to it. */
function stateOf(
  line: Line,
  { modifiers, clause, notes }: Term,
  food: Food,
  { unit }: StatedAmount,
): State | undefined {
  if (line.cues & Cue.state) {
    for (let at = notes.length - 1; at >= 0; at--) {
      const { opener, mentions } = notes[at];
      const state = opener !== 'for' && opener !== 'example' && mentions.length === 0 && stateIn(line, notes[at], food);
      if (state) return state;
    }
    const state = stateIn(line, { from: (modifiers.at(0) ?? clause).from, to: clause.to }, food);
    if (state) return state;
  }
  return (unit?.name === 'can' ? cannedState(food) : undefined) ?? usualState(food);
}

/** The ingredient that these alternatives make. Its food is the first that is known. */
export function ingredientOf(
  line: Line,
  terms: readonly Term[],
  amount: StatedAmount,
  remarks: Remarks,
  vocabulary: Vocabulary,
): Ingredient {
  const first = terms[0];
  const main = first.link ? first : (terms.find(({ link }) => link) ?? first);
  const link = main === first ? main.link : main.link && doubted(main.link, KEPT.secondChoice);
  const { contains, mayContain, ruledOut, madeFrom } = tallyOf(line, terms);
  const { optional, garnish, strengthAt } = remarks;
  const named = link && (amount.unit?.name === 'can' ? cannedKind(link.food) : link.food);
  const isDrink = named?.group === 'alcohol';
  const abv = ruledOut & ALCOHOL || (isDrink && saysZero(line, main)) ? 0 : strengthOf(line, strengthAt, named);
  const isFree = isDrink && terms.length === 1 && abv !== undefined && abv <= MOST_IN_ALCOHOL_FREE;
  const food =
    (isFree && alcoholFreeKind(named, vocabulary)) ||
    (named && ruledOut ? claimedKind(named, ruledOut, vocabulary) : named);
  // Gluten-free sourdough may hold the egg that gluten-free bread may.
  const ofKind = food && food !== link?.food ? food.mayContain & ~ruledOut : 0;
  const alcohol = abv !== undefined && abv > MOST_IN_ALCOHOL_FREE ? ALCOHOL : 0;
  const kept = isFree ? ~ALCOHOL : ~0;
  const name = nameSpanOf(line, main);
  const words = link?.isBorrowed ? link.food.name : nameOf(line, name);
  const brand = named && brandOf(line, main, named);
  const usual = food?.composition;
  const strength: Strength | undefined =
    abv !== undefined
      ? { abv, source: 'stated' }
      : food && (isDrink || (brand && usual))
        ? labeledStrength(line, main, food, brand)
        : undefined;
  const composition = strength ? { sugar: usual?.sugar ?? 0, acid: usual?.acid ?? 0, abv: strength.abv } : usual;
  return {
    quantity: amount.quantity,
    quantityMax: amount.quantityMax,
    unit: amount.unit?.name ?? (amount.quantity === undefined ? undefined : unitAfter(line, main)),
    size: amount.size ?? localSize(amount, vocabulary),
    food,
    name: words,
    ownName: ownNameOf(line, terms, name, food, brand),
    brand,
    state: food && stateOf(line, main, food, amount),
    madeFrom: madeFrom.length > 0 ? madeFrom.filter((part) => !food || !isKindOf(food, part)) : madeFrom,
    composition,
    strength: composition && (strength?.source ?? 'usual'),
    confidence: (link?.confidence ?? 0) / 100,
    alternatives: terms.length > 1 ? otherFoods(terms, food) : NONE,
    optional,
    garnish,
    note: noteOf(line, terms, main, name),
    abv,
    contains: (contains & kept) | alcohol,
    mayContain: ((mayContain | ofKind) & kept) | alcohol,
  };
}

/** An ingredient of which nothing is known but its words and perhaps its amount. */
export function unknownIngredient(name: string, amount: StatedAmount, contains: Contents = 0): Ingredient {
  return {
    quantity: amount.quantity,
    quantityMax: amount.quantityMax,
    unit: amount.unit?.name,
    size: amount.size,
    food: undefined,
    name: name.trim().toLowerCase(),
    ownName: name.trim(),
    brand: undefined,
    state: undefined,
    madeFrom: NONE,
    composition: undefined,
    strength: undefined,
    confidence: 0,
    alternatives: NONE,
    optional: false,
    garnish: false,
    note: undefined,
    abv: undefined,
    contains,
    mayContain: contains | UNKNOWN,
  };
}

/** A warning on a line of its own is no food, but the recipe may contain all that it names. */
export function warningOf(line: Line, mentions: readonly Mention[]): Ingredient {
  const warning = unknownIngredient(line.text, noAmount(1));
  const named = mentions.flatMap(({ phrase }) => phrase.foods).reduce((bits, food) => bits | food.contains, 0);
  return { ...warning, mayContain: warning.mayContain | named | warnedOf(line) };
}
