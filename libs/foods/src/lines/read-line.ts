import type { Domain } from '@montagu/core';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { noAmount, readAmount, type StatedAmount } from '../amounts/amount.js';
import { readLateAmount, readLateSize } from '../amounts/late-amount.js';
import { isArticle, isNumber } from '../amounts/quantity.js';
import { ingredientOf, unknownIngredient, warningOf } from './assembly.js';
import type { Ingredient } from '../ingredient.js';
import { postponeAside, splitClauses } from './links/clauses.js';
import { tallyOf } from './links/contents.js';
import { linkByUnit } from './links/measured-names.js';
import { findMentions } from './links/mentions.js';
import { termsOf, type Term } from './links/terms.js';
import { juiced, partsOfFruit } from './parts.js';
import { afterLabel, afterNumbering, isForeign, isHeading, isWarningLine, readParts } from './preamble.js';
import { remarksOf } from './remarks.js';
import { Cue } from './words/grammar.js';
import { textOf, withTokens, type Line } from './words/line.js';

const BLANK = /^[\s\-–—=*_~.,#•]*$/;

/** Whether "A or B" is one ingredient with an alternative, as in a recipe, or names both, as in a request's box. */
export type Choices = 'one' | 'all';

/** One ingredient for each run of alternatives. Only the first has the line's amount, unless it says "each". */
function ingredientsOf(
  line: Line,
  terms: readonly Term[],
  amount: StatedAmount,
  vocabulary: Vocabulary,
  choices: Choices,
): Ingredient[] {
  const { tokens } = line;
  const remarks = remarksOf(line);
  if (terms.length === 1) return [ingredientOf(line, terms, amount, remarks, vocabulary)];
  const ingredients: Ingredient[] = [];
  const isShared = tokens[(terms[0].modifiers.at(0) ?? terms[0].clause).from].word.text === 'each';
  for (let first = 0, end = 1; first < terms.length; first = end++) {
    while (choices === 'one' && end < terms.length && terms[end].joiner === 'or') end++;
    const at = terms[first].clause.from;
    let own = amount;
    if (first > 0 && !isShared)
      own = isNumber(tokens[at]) || isArticle(tokens[at]) ? readAmount(line, at) : noAmount(at);
    ingredients.push(ingredientOf(line, terms.slice(first, end), own, remarks, vocabulary));
  }
  return ingredients;
}

/** Reads one tokenized line: its names, its label, its amount, its clauses, and the foods that they are about. */
export function readLine(
  written: Line,
  vocabulary: Vocabulary,
  domain: Domain | undefined,
  choices: Choices,
): Ingredient[] {
  let line = written;
  const { cues, text } = line;
  let mentions = findMentions(line, 1);
  if (isHeading(line)) return [];
  if (isWarningLine(line)) return [warningOf(line, mentions)];

  const start = cues & Cue.label ? afterLabel(line, mentions) : afterNumbering(line);
  // "Special equipment: a coffee grinder"
  if (start > 2 && line.tokens[start - 2].role === 'equipment') return [unknownIngredient(text, noAmount(start))];
  const stated = readAmount(line, start);
  const parts = cues & Cue.part ? readParts(line, stated.end) : undefined;
  const ofWhole = parts && readAmount(line, parts.end);
  const from = (ofWhole ?? stated).end;
  // In "2 tbsp juice from 1 lemon", the first amount is the one to keep.
  const leading = stated.unit ? stated : (ofWhole ?? stated);
  const late = leading.quantity === undefined && !leading.unit ? readLateAmount(line, from) : undefined;
  const amount = late?.amount ?? leading;

  let rearranged = late && line.tokens.toSpliced(late.start, late.amount.end - late.start);
  if (cues & Cue.aside && !late) {
    amount.size ??= readLateSize(line, amount);
    rearranged = postponeAside(line, from);
  }
  // The amount may also have taken the first word of a name: "2 leaves lettuce".
  if (rearranged || line.tokens[from - 1].nameGoesOn) {
    line = withTokens(line, rearranged ?? line.tokens);
    mentions = findMentions(line, from);
  }

  const clauses = splitClauses(line, mentions, from);
  if (clauses.length === 0) return BLANK.test(text) ? [] : [unknownIngredient(text, amount)];
  const terms = termsOf(clauses, { line, domain, unit: amount.unit, isCounted: amount.quantity !== undefined });
  if (isForeign(line, from) && terms[0].link?.mention.phrase.source !== 'own') {
    return [unknownIngredient(textOf(line, clauses[0].from, clauses[0].to), amount, tallyOf(line, terms).contains)];
  }
  const [first] = terms;
  // A bar weighs the spices for its syrups.
  const isSettled = first.link && (first.link.isBorrowed || (domain === 'cocktail' && amount.unit?.kind === 'weight'));
  if (amount.unit && !isSettled) first.link = linkByUnit(line, first.clause, amount.unit, vocabulary) ?? first.link;
  const ingredients = ingredientsOf(line, terms, amount, vocabulary, choices);
  if (parts) return [...partsOfFruit(ingredients[0], terms[0], parts.parts, line, vocabulary), ...ingredients.slice(1)];
  return cues & Cue.juiced && ingredients.length === 1
    ? [juiced(ingredients[0], terms[0], line, vocabulary)]
    : ingredients;
}
