import { isAmong, perFood, plainIngredient, rowFor, type Food, type Role } from '@montagu/foods';
import HANDLING from './generated/handling.js';
import { JOB_FACTS, type DrinkJob } from './jobs.js';

const DRINK_ROLES = new Set<string>(
  Object.values(JOB_FACTS)
    .map(({ role }) => role)
    .filter((role) => role !== 'seasoning'),
);

function pouredJob(food: Food, role: Role): DrinkJob {
  const { abv, sugar, acid } = food.composition!;
  if (role === 'base spirit') return abv > 0.5 ? 'base' : 'zero base';
  if (role === 'sour') return 'citrus';
  if (role === 'body') return 'cream';
  if (abv <= 0.5) {
    if (food.traits.has('savory')) return 'savory juice';
    return role === 'sweetener' || sugar >= 30 ? (acid >= 2 ? 'cordial' : 'syrup') : 'juice';
  }
  if (isAmong(['wine'], food)) return sugar >= 8 ? 'sweet wine' : 'dry wine';
  if (food.traits.has('bitter')) return 'amaro';
  return abv >= 30 && sugar < 10 ? 'second' : 'liqueur';
}

/** Nothing for what can't go in or on a glass, such as ham or flour. */
export const drinkJobOf = perFood((food): DrinkJob | undefined => {
  const { roles, traits, composition, group } = food;
  const listed = rowFor(HANDLING.jobs, food);
  if (listed) return listed.job;
  // A boiled egg inherits the raw one's part in a flip.
  if (group === 'protein' && plainIngredient(food).state === 'cooked') return undefined;
  if (traits.has('hot')) return 'hot';
  if (traits.has('fizzy')) return (composition?.abv ?? 0) >= 9 ? 'sparkling' : 'soda';
  const role = roles.find((each) => DRINK_ROLES.has(each));
  if (role === 'muddled' || role === 'garnish' || role === 'bitters') return role;
  if (role && composition) return pouredJob(food, role);
  if (traits.has('needs cooking')) return undefined;
  if (group === 'fruit' || group === 'vegetable') return 'muddled';
  return group === 'seasoning' || composition ? 'seasoning' : undefined;
});
