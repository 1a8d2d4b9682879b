import { readAmount } from '../../amounts/amount.js';
import { isNumber } from '../../amounts/quantity.js';
import { isKindOf, type Food } from '../../vocabulary/food.js';
import { isCapitalized } from '../words/line.js';
import { isBare, type Clause } from './clauses.js';
import { linkPlainKind, linkWithModifier, linkWithNoun } from './borrowing.js';
import { isCut, linkClause, unmeasured, type Link, type Reading } from './link.js';
import { isSecondFlavor } from './makers.js';
import { mentionBefore } from './mentions.js';
import { linkByNote, refine } from './refinement.js';
import { added, NONE } from './short-lists.js';

type Joiner = 'and' | 'or';

/** One member of "A, B or C" or "A and B", with the remarks that follow it. */
export interface Term {
  readonly clause: Clause;
  /** How it joins the term before. */
  joiner: Joiner;
  link: Link | undefined;
  notes: Clause[];
  /** Earlier words of the same name: the "garlic" of "garlic and herb cheese". */
  modifiers: Clause[];
}

const newTerm = (clause: Clause, joiner: Joiner): Term => ({
  clause,
  joiner,
  link: undefined,
  notes: NONE,
  modifiers: NONE,
});

/** Whether a clause is a food's name and little else, unlike "seeds removed" or "Angostura". */
function isName(clause: Clause, { line }: Reading): boolean {
  const last = clause.mentions.at(-1);
  if (!last || isCut(line, last) || last.phrase.source === 'brand') return false;
  if (last.phrase.source === 'short' && line.tokens[last.from].role === 'plain') return false;
  return last.to === clause.to || (last.to + 1 === clause.to && isCut(line, { from: last.to, to: clause.to }));
}

/** For each clause, the conjunction that ends the list it is in: the "or" of "A, B or C". */
function listJoiners(clauses: readonly Clause[], { line }: Reading): (Joiner | undefined)[] {
  const joiners = new Array<Joiner | undefined>(clauses.length + 1).fill(undefined);
  if (line.tokens[clauses[0].from].word.text === 'each') joiners[clauses.length] = 'and';
  for (let at = clauses.length - 1; at > 0; at--) {
    const clause = clauses[at];
    const { opener } = clause;
    if (clause.isAside || opener === 'comma') joiners[at] = joiners[at + 1];
    else if ((opener === 'or' || opener === 'and') && !isBare(clause)) joiners[at] = opener;
  }
  return joiners;
}

/** Whether a clause is the next line of a recipe written on one: "2 gin / .75 lemon / .75 simple". */
function isNextPour(clause: Clause, term: Term, { line, unit, isCounted }: Reading): boolean {
  const { tokens, text } = line;
  const { from, start, opener, mentions } = clause;
  if (!isCounted || clause.isAside || !isNumber(tokens[from]) || term.notes.length > 0) return false;
  const [last, before] = [mentions.at(-1), term.clause.mentions.at(-1)];
  if (before?.to !== term.clause.to) return false;
  const isSlash = tokens[start].word.text === '/';
  if (!last) return isSlash && clause.isStrange;
  const isParted =
    opener === 'comma' && (/[;|]/.test(text[tokens[from - 1].start]) || (!unit && last.phrase.source === 'short'));
  const [food, other] = [last.phrase.foods[0], before.phrase.foods[0]];
  // "1 tsp dried oregano / 1 tbsp fresh oregano" is a choice.
  return (isSlash || isParted) && !isKindOf(food, other) && !isKindOf(other, food) && !isCut(line, last);
}

/** What a later term of a list is read with: its own amount, if it has one. */
function readingOf({ clause }: Term, reading: Reading): Reading {
  if (!isNumber(reading.line.tokens[clause.from])) return unmeasured(reading);
  return {
    line: reading.line,
    domain: reading.domain,
    unit: readAmount(reading.line, clause.from).unit,
    isCounted: true,
  };
}

/** How a clause joins the term before it, once some term has named something. A note joins in no way. */
function joinerOf(clause: Clause, term: Term, listed: Joiner | undefined, reading: Reading): Joiner | undefined {
  const { opener, isAside, isSetOff } = clause;

  const followsTerm =
    term.notes.length === 0 || (term.notes[term.notes.length - 1].isAside && term.notes[0].isAside && !isAside);
  if (isNextPour(clause, term, reading)) return 'and';
  if (opener === 'or') return isSetOff || followsTerm ? 'or' : undefined;
  if (opener === 'and' && followsTerm && !isSetOff) return 'and';
  // A list may hold a word that names nothing alone: "olive, rapeseed or walnut oil".
  const isListed =
    listed === 'or' &&
    clause.isStrange &&
    clause.to - clause.from === 1 &&
    !isCapitalized(reading.line, reading.line.tokens[clause.from]);
  if (!isListed && !isName(clause, reading)) return undefined;
  const hasAmount = isNumber(reading.line.tokens[clause.from]);
  if (opener === 'and' || opener === 'plus') return hasAmount || followsTerm ? 'and' : undefined;
  if (opener !== 'comma') return undefined;

  if (listed) return followsTerm ? listed : undefined;
  // With no conjunction to go by, one measure means one food, and "Bitters, orange" is one too.
  const before = term.clause.mentions.at(-1)?.phrase.food;
  const food = clause.mentions.at(-1)?.phrase.food;
  const isOther = before && food && !isKindOf(food, before) && !isKindOf(before, food);
  return isOther && (hasAmount || (!reading.unit && followsTerm)) ? 'and' : undefined;
}

/** Before anything is named, every clause may be the start of a name: "red, green or yellow pepper". */
function openingJoinerOf(clause: Clause): Joiner | undefined {
  if (clause.opener === 'and') return 'and';
  return clause.opener === 'or' || clause.opener === 'comma' || !isBare(clause) ? 'or' : undefined;
}

/** Sorts clauses into terms and their notes. */
function gather(clauses: readonly Clause[], reading: Reading): Term[] {
  let term = newTerm(clauses[0], 'and');
  let terms = [term];
  let listed: (Joiner | undefined)[] | undefined;
  let isNamed = !isBare(clauses[0]);
  let inExample = false;
  for (let at = 1; at < clauses.length; at++) {
    const clause = clauses[at];
    inExample =
      clause.opener === 'example' ||
      clause.opener === 'warning' ||
      (inExample && clause.isAside === clauses[at - 1].isAside);
    let joiner: Joiner | undefined;
    if (!isNamed && !clause.isAside) {
      joiner = openingJoinerOf(clause);
    } else if (!inExample && (clause.opener === 'or' || !(clause.isAside || isBare(clause)))) {
      joiner = joinerOf(clause, term, (listed ??= listJoiners(clauses, reading))[at], reading);
    }
    if (joiner) terms = added(terms, (term = newTerm(clause, joiner)));
    else term.notes = added(term.notes, clause);
    isNamed ||= joiner !== undefined && !isBare(clause);
  }
  return terms;
}

/** Words that ask for the ordinary kind beside a special one: "vegan mayo (or regular)". */
const ORDINARY = new Set(['regular', 'normal', 'ordinary', 'standard', 'real', 'traditional', 'plain']);

/** The link that a clause makes with the noun of a later term. "And" shares one only between two sorts of a thing. */
function sharedLink(clause: Clause, own: Link | undefined, donor: Term, reading: Reading): Link | undefined {
  // "mashed, cooked sweet potato" is no list.
  if (donor.clause.opener === 'comma') return undefined;
  const shared = linkWithNoun(clause, own, donor.clause, reading);
  if (!shared || donor.joiner === 'or') return shared;
  const sort = donor.link?.food;
  const isSort = sort?.name.includes(' ') && shared.food !== sort && shared.food.parent === sort.parent;
  return isSort ? shared : undefined;
}

function linkTerms(terms: readonly Term[], reading: Reading): void {
  const { tokens } = reading.line;
  let donor: Term | undefined;
  for (let at = terms.length - 1; at >= 0; at--) {
    const term = terms[at];
    const { clause, notes } = term;
    const next = at + 1 < terms.length ? terms[at + 1] : undefined;
    // Only an unbroken list shares its last noun.
    if (notes.length > 0 || next?.clause.isAside || (next && isNumber(tokens[next.clause.from]))) donor = undefined;
    // The amount says nothing of the second food in "1 cup salt and pepper".
    const own = linkClause(clause, at > 0 && term.joiner === 'and' ? readingOf(term, reading) : reading);
    const shared = donor && sharedLink(clause, own, donor, reading);
    const isChoice = donor && !shared && isBare(clause) && next?.clause.opener === 'or';
    term.link = shared ?? own ?? (isChoice && donor ? linkPlainKind(donor.clause, reading) : undefined);
    if (own && !shared && (!donor || clause.to - clause.from > 1)) donor = term;
    if (term.link && notes.length > 0) term.link = refine(term.link, notes, reading);
    if (!term.link && tokens[clause.to - 1].role !== 'equipment') term.link = linkByNote(clause, notes, reading);
  }
  for (let at = 1; at < terms.length; at++) {
    const term = terms[at];
    const { clause, link } = terms[at - 1];
    if (!link || term.joiner !== 'or') continue;
    const shared =
      term.clause.isAside || isBare(term.clause) ? linkWithNoun(term.clause, term.link, clause, reading) : undefined;
    term.link = shared ?? linkWithModifier(term.clause, link, reading) ?? term.link;
    if (!term.link && ORDINARY.has(tokens[term.clause.from].word.text)) term.link = linkPlainKind(clause, reading);
  }
}

/**
 * Whether a term's name starts with a flavor, which `other` may be a second of: "apple chutney", "herb Jack cheese".
 * It takes one measure for both, or two flavors of a sort, to tell that from "salt and olive oil".
 */
function startsWithFlavor({ clause, link }: Term, other: Food, { line, unit }: Reading): boolean {
  const { mentions, from } = clause;
  if (!link || mentions[0]?.from !== from) return false;
  const isMeasured = unit !== undefined && unit.kind !== 'touch' && unit.name !== 'dash';
  if (mentions.length > 1)
    return link.mention === mentions.at(-1) && (isMeasured || mentions[0].phrase.food?.group === other.group);
  const flavor = mentionBefore(line, from, from + 1)?.phrase;
  const noun = mentionBefore(line, link.mention.to - 1, link.mention.to)?.phrase.food;
  if (!isMeasured || !flavor?.food || flavor.source === 'short' || !noun) return false;
  const { group } = link.food;
  return isKindOf(link.food, noun) && flavor.food.group !== group && other.group !== group;
}

/** Whether two terms are one thing: "garlic and herb cheese", "Wray & Nephew rum", "ricotta-stuffed, frozen shells". */
function isCompound(first: Term, second: Term, reading: Reading): boolean {
  const { line } = reading;
  const { opener, isSetOff, mentions, from } = second.clause;
  if (first.notes.length > 0 || isNumber(line.tokens[from])) return false;
  if (second.joiner === 'and' && line.tokens[first.clause.to - 1].role === 'joiner') return true;
  if (opener !== 'and' || isSetOff) return false;
  if (!first.link) return isCapitalized(line, line.tokens[from]) || mentions[0]?.from !== from || mentions.length > 1;
  return !first.link.isBorrowed && startsWithFlavor(second, first.link.food, reading);
}

/** The things that a line names, each linked to a food if it can be. There is at least one. */
export function termsOf(clauses: readonly Clause[], reading: Reading): Term[] {
  const gathered = gather(clauses, reading);
  linkTerms(gathered, reading);
  if (gathered.length === 1) return gathered;
  const terms: Term[] = [];
  for (const term of gathered) {
    const before = terms.at(-1);
    if (!before) terms.push(term);
    else if (!term.link && isBare(term.clause)) demote(term, before);
    else if (!before.link && isBare(before.clause)) {
      term.notes = before.notes.concat(term.notes);
      terms[terms.length - 1] = absorb(term, before);
    } else if (isCompound(before, term, reading)) terms[terms.length - 1] = absorb(term, before);
    else if (
      term.joiner === 'and' &&
      (reading.unit?.kind === 'container' || isSecondFlavor(reading.line, before.clause, term.clause)) &&
      !isNumber(reading.line.tokens[term.clause.from])
    ) {
      // One can holds one thing, even "tomatoes and chiles", and so does one bottle.
      term.clause.opener = 'with';
      demote(term, before);
    } else terms.push(term);
  }
  return terms;
}

/** Makes a term one of the notes of the term before. */
function demote({ clause, notes }: Term, before: Term): void {
  before.notes = added(before.notes, clause);
  for (const note of notes) before.notes = added(before.notes, note);
}

function absorb(term: Term, { modifiers, clause, joiner }: Term): Term {
  term.modifiers = added(modifiers, clause);
  term.joiner = joiner;
  return term;
}
