import { conflicts } from '../../recipe/diet-facts.js';
import { lastFactsOf } from '../../recipe/item-facts.js';
import { NO_DIET, wordsFor, type DietSetting } from '../../shell/use-diet.js';
import { recipeOf, type Deal } from './kept-deals.js';
import { addressOf, held } from './order.js';

export interface SharedLink {
  address: string;
  /** The sharer's diets that the recipe breaks, in words. A link that carried them would give another recipe. */
  leftOut: string;
}

/** The link that gives a deal's recipe again, and holds its reader's next ones to the sharer's diets. */
export function linkTo(collection: string, deal: Deal, diet: DietSetting, locked: string[]): SharedLink {
  const { asked, answer } = deal;
  const facts = lastFactsOf(collection, recipeOf(deal));
  const since = (kind: keyof DietSetting, isSuited: boolean): string[] =>
    diet[kind]
      .filter((name) => !asked[kind].includes(name))
      .filter((name) => (conflicts(facts, { ...NO_DIET, [kind]: [name] }).length === 0) === isSuited);
  const [suited, broken] = [true, false].map((isSuited) => ({
    diets: since('diets', isSuited),
    avoidAllergens: since('avoidAllergens', isSuited),
  }));
  const later = [...suited.diets, ...suited.avoidAllergens];
  return {
    address: addressOf(collection, { ...held(asked, suited), later, locked, model: answer.model?.version }),
    leftOut: wordsFor(broken),
  };
}
