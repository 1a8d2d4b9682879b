import { distance } from 'fastest-levenshtein';

/** Shorter names are too close to one another to tell a slip from another word. */
const SHORTEST = 5;
/** From this length, a name may have two slips. */
const LONG = 10;

const lettersOf = (text: string): string => [...text].sort().join('');

/** How many letters are wrong, missing or extra. Two that have changed places count once. */
export function slipsBetween(typed: string, name: string): number {
  const edits = distance(typed, name);
  return edits === 2 && lettersOf(typed) === lettersOf(name) ? 1 : edits;
}

/** Whether something could well be a slip of the finger for a name. Both are folded, and start with the same letter. */
export const isNear = (typed: string, name: string): boolean =>
  typed[0] === name[0] && name.length >= SHORTEST && slipsBetween(typed, name) <= (name.length >= LONG ? 2 : 1);
