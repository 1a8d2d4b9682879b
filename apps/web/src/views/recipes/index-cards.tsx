import type { Recipe } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { DietMark } from '../../recipe/diet-mark.js';
import { Rating } from '../../recipe/rating.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import { useReading } from '../../recipe/use-reading.js';
import styles from './search.module.css';

/** Of a long recipe, a card names only the first foods. */
const MOST_FOODS = 14;
const MOST_LINES = 20;

/** One page of recipes, each ruled in the colors of its foods. */
export function IndexCards({ collection, recipes }: { collection: string; recipes: readonly Recipe[] }): ReactNode {
  const texts = [
    ...new Set(
      recipes.flatMap((each) => [...each.foods.slice(0, MOST_FOODS), ...each.ingredients.slice(0, MOST_LINES)]),
    ),
  ];
  const reading = useReading(collection, texts, texts).data;
  const read = new Map(reading?.of.map((text, at) => [text, reading.lines[at]]));
  const colors = new Map(reading?.lines.flat().map(({ food, color }) => [food, color]));
  return recipes.map((recipe) => {
    const foods = recipe.foods.slice(0, MOST_FOODS);
    // A food that was only guessed at goes by the recipe's own words for it.
    const guessed = recipe.ingredients.flatMap((line) => read.get(line) ?? []).filter((each) => each.partlyKnown);
    const names = foods.map((food) => guessed.find((each) => each.food === food)?.ownName ?? food);
    return (
      <RecipeItem key={recipe.id} collection={collection} recipe={recipe} aside={<Rating rating={recipe.rating} />}>
        <div className={styles.swatches}>
          {foods.map((food) => (
            <span key={food} style={{ background: colors.get(food) }} />
          ))}
        </div>
        {names.join(', ')}
        {recipe.foods.length > MOST_FOODS && '…'}
        <DietMark collection={collection} id={recipe.id} />
      </RecipeItem>
    );
  });
}
