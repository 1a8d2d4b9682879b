import type { Recipe } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { DietMark } from '../../recipe/diet-mark.js';
import { Rating } from '../../recipe/rating.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import { useReading } from '../../recipe/use-reading.js';
import styles from './search.module.css';

/** Of a long recipe, a card names only the first foods. */
const MOST_FOODS = 14;

/** One page of recipes, each ruled in the colors of its foods. */
export function IndexCards({ collection, recipes }: { collection: string; recipes: readonly Recipe[] }): ReactNode {
  const names = new Set(recipes.flatMap(({ foods }) => foods.slice(0, MOST_FOODS)));
  const read = useReading(collection, [...names], null).data?.lines.flat();
  const colors = new Map(read?.map(({ food, color }) => [food, color]));
  return recipes.map((recipe) => {
    const foods = recipe.foods.slice(0, MOST_FOODS);
    return (
      <RecipeItem key={recipe.id} collection={collection} recipe={recipe} aside={<Rating rating={recipe.rating} />}>
        <div className={styles.swatches}>
          {foods.map((food) => (
            <span key={food} style={{ background: colors.get(food) }} />
          ))}
        </div>
        {foods.join(', ')}
        {recipe.foods.length > MOST_FOODS && '…'}
        <DietMark collection={collection} id={recipe.id} />
      </RecipeItem>
    );
  });
}
