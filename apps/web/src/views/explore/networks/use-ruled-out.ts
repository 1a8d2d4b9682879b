import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { objectionTo } from '../../../recipe/analyses.js';
import { useDiet, wordsFor } from '../../../shell/use-diet.js';

/** Those of some foods that break the person's diets and allergens. With none set, nothing is asked. */
export function useRuledOut(collection: string, foods: readonly string[]): UseQueryResult<string[]> {
  const [diet] = useDiet();
  const check = async (): Promise<string[]> => {
    const objections = await Promise.all(foods.map((food) => objectionTo({ collection, ingredients: [food] }, diet)));
    return foods.filter((_, at) => objections[at]);
  };
  return useQuery({ queryKey: ['ruled-out', collection, foods, diet], queryFn: wordsFor(diet) ? check : skipToken });
}
