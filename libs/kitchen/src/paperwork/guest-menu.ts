import { capitalized, DIETS, listed, type Allergen, type Diet } from '@montagu/core';
import { isFree } from '@montagu/foods';
import { dietsOf, nameOf, unknownIn, type Served } from './served.js';

export interface MenuEntry {
  title: string;
  description: string;
  price?: number;
  section?: string;
  diets: Diet[];
  allergens: Allergen[];
  mayContain: Allergen[];
  ask: boolean;
}

/** The diet that a category such as "Veggie" or "Gluten free" promises. */
function promiseOf(section = ''): Diet | undefined {
  const words = section
    .toLowerCase()
    .replace(/\bveg(gie)?\b/, 'vegetarian')
    .replace(/\bgf\b/, 'gluten-free');
  return DIETS.find((diet) => words.replace(/ free\b/, '-free').includes(diet));
}

/** An item is never printed under a diet that it isn't known to meet. `note` is told of each. */
export function menuEntryOf(item: Served, isDrink: boolean, note: (sentence: string) => void): MenuEntry {
  const { title, description, price, section, ingredients } = item;
  const { diets, allergens, mayContain } = dietsOf(item);
  const promise = promiseOf(section);
  const isMisplaced = promise !== undefined && !diets.includes(promise);
  if (isMisplaced)
    note(`"${title}" is not known to be ${promise}, so the guests' menu doesn't put it under "${section}".`);
  const telling: Diet[] = isDrink
    ? ['alcohol-free']
    : [diets.includes('vegan') ? 'vegan' : 'vegetarian', 'gluten-free'];
  const names = ingredients
    .filter((each) => !isFree(each) && !each.food?.traits.has('staple') && !(isDrink && each.garnish))
    .map(nameOf);
  return {
    title,
    description: description || (names.length > 0 ? `${capitalized(listed([...new Set(names)]))}.` : ''),
    price,
    section: isMisplaced ? undefined : section,
    diets: telling.filter((diet) => diets.includes(diet)),
    allergens,
    mayContain,
    ask: unknownIn(item).length > 0,
  };
}
