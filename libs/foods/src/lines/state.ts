import type { State } from '../ingredient.js';
import type { Food } from '../vocabulary/food.js';
import { isAmong, perFood } from '../vocabulary/kinds.js';
import STATES from './words/generated/states.js';
import { Cue } from './words/grammar.js';
import type { Line, Span } from './words/line.js';

const isSolid = ({ group }: Food): boolean => group === 'protein' || group === 'vegetable' || group === 'grain';
const isLiquid = ({ group }: Food): boolean => ['alcohol', 'drink', 'sweet', 'fat'].includes(group);
const staysRawSmoked = (food: Food): boolean => food.traits.has('needs cooking') && isAmong(STATES.rawWhenSmoked, food);

/** What one word says of this food. Spinach that is washed is not infused, nor is dry gin dried. */
function stateBy(word: string, food: Food): State | undefined {
  if (STATES.infused.includes(word)) return isLiquid(food) ? 'infused' : undefined;
  if (food.group === 'alcohol' || food.group === 'drink') return undefined;
  if (STATES.dried.includes(word) || (word === 'dry' && isSolid(food) && !food.roles.includes('filling')))
    return 'dried';
  if (word === 'smoked') return food.group === 'protein' && !staysRawSmoked(food) ? 'cooked' : undefined;
  if (word === 'cured') return isAmong(STATES.readyWhenCured, food) && !staysRawSmoked(food) ? 'cooked' : undefined;
  return STATES.cooked.includes(word) || (STATES.canned.includes(word) && isSolid(food)) ? 'cooked' : undefined;
}

/** The state that a span gives a food. The last counts: "dried beans, cooked". */
export function stateIn({ tokens }: Line, { from, to }: Span, food: Food): State | undefined {
  for (let at = to - 1; at >= from; at--) {
    const { word } = tokens[at];
    if (!(word.cues & Cue.state) || tokens[at - 1].role === 'not') continue;
    // A "chuck roast" is a cut, "dry-aged" is no state, and "to be grilled" is still to come.
    const isNoun =
      word.text === 'roast' && !tokens.slice(at + 1, to).some((next) => next.isNamed && next.role !== 'cut');
    if (isNoun || (word.text === 'dry' && !tokens[at + 1].isNamed) || tokens[at - 1].word.text === 'be') continue;
    const state = stateBy(word.text, food);
    const isRaw = state === 'cooked' && [at - 1, at + 1].some((near) => STATES.raw.includes(tokens[near].word.text));
    if (state && !isRaw) return state;
  }
  return undefined;
}

/** The state that a food has by its name, or by that of a food that it is a kind of: a raisin is dried fruit. */
export const usualState: (food: Food) => State | undefined = perFood((food) => {
  const words = food.name.split(/[ -]/).slice(0, -1);
  const named =
    words.map((word) => word !== 'dry' && stateBy(word, food)).find(Boolean) ||
    (food.parent && usualState(food.parent));
  return named === 'cooked' && food.traits.has('needs cooking') ? undefined : named;
});

/** What comes in a can has been cooked in it. */
export const cannedState = perFood((food) => stateBy('canned', food));
