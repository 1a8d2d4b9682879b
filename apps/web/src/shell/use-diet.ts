import { useEffectEvent, useLayoutEffect } from 'react';
import { useDraft, useStored } from '../controls/use-stored.js';

/** Named as requests name them, so it can be spread into one. */
export interface DietSetting {
  diets: string[];
  avoidAllergens: string[];
}

export const NO_DIET: DietSetting = { diets: [], avoidAllergens: [] };

/** The diets and allergens of whoever uses this browser: one setting for every view, collection and tab. */
export function useDiet(): [DietSetting, (change: Partial<DietSetting>) => void] {
  const [diets = [], setDiets] = useStored<string[]>('diets');
  const [avoidAllergens = [], setAllergens] = useStored<string[]>('allergens');
  const change = (next: Partial<DietSetting>): void => {
    if (next.diets) setDiets(next.diets);
    if (next.avoidAllergens) setAllergens(next.avoidAllergens);
  };
  return [{ diets, avoidAllergens }, change];
}

/** Calls `onChange` once for each change of diet, even one that was made while the view `name` was not on the screen. */
export function useDietChange(name: string, diet: DietSetting, onChange: () => void): void {
  const [seen, setSeen] = useDraft<string>(`diet-seen.${name}`);
  const words = wordsFor(diet);
  const follow = useEffectEvent(() => {
    setSeen(words);
    if (seen !== undefined && seen !== words) onChange();
  });
  useLayoutEffect(() => follow(), [words]);
}

/** All that either rules out. */
export const joined = (one: DietSetting, other: DietSetting): DietSetting => ({
  diets: [...new Set([...one.diets, ...other.diets])],
  avoidAllergens: [...new Set([...one.avoidAllergens, ...other.avoidAllergens])],
});

/** "vegan, no peanut". Empty when nothing is ruled out. */
export const wordsFor = ({ diets, avoidAllergens }: DietSetting): string =>
  [...diets, ...avoidAllergens.map((allergen) => `no ${allergen}`)].join(', ');
