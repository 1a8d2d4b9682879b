import type { CreatedIngredient, CreatedRecipe } from '@montagu/contracts';
import { CircleHelp, Lock, LockOpen, Repeat2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Swatch } from '../../controls/swatch.js';
import { useDraft } from '../../controls/use-stored.js';
import { DietMark } from '../../recipe/diet-mark.js';
import { RecipeLink } from '../../recipe/recipe-link.js';
import styles from './ingredient-list.module.css';

interface Handlers {
  collection: string;
  locked: readonly string[];
  onLock: (name: string) => void;
  /** Absent while the next recipe is on its way. */
  onSwap?: (ingredient: CreatedIngredient) => void;
}

const ToBuy = ({ of }: { of: CreatedIngredient }): ReactNode => of.toBuy && <b className="small warning"> · to buy</b>;

/** What a component is made from. */
function Making({ of: { name, madeFrom, makes, minutes } }: { of: CreatedIngredient }): ReactNode {
  if (madeFrom.length === 0) return null;
  return (
    <div className={`small ${styles.making}`}>
      <span className="label">
        {['You make it', minutes && `${minutes} min`, makes && `makes ${makes}`].filter(Boolean).join(' · ')}
      </span>
      <ul aria-label={`In the ${name}`}>
        {madeFrom.map((part, index) => (
          <li key={index}>
            <Swatch color={part.color} /> {part.line}
            <ToBuy of={part} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Row({
  ingredient,
  collection,
  locked,
  onLock,
  onSwap,
}: Handlers & { ingredient: CreatedIngredient }): ReactNode {
  const { name, line, color, reason } = ingredient;
  const [explained = false, setExplained] = useDraft<boolean>(`why.${collection}.${name}`);
  const isLocked = locked.includes(name);
  return (
    <li>
      <Swatch color={color} />
      <span>
        <span data-line={name}>{line}</span>
        <ToBuy of={ingredient} />
      </span>
      <span className="screen-only">
        <button
          type="button"
          className="button quiet"
          title="Why?"
          aria-label={`Why ${name}?`}
          aria-expanded={explained}
          onClick={() => setExplained(!explained)}
        >
          <CircleHelp />
        </button>
        <button
          type="button"
          className="button quiet"
          title="Swap"
          data-repeats
          aria-label={`Swap ${name}`}
          disabled={isLocked}
          aria-disabled={!onSwap}
          onClick={() => onSwap?.(ingredient)}
        >
          <Repeat2 />
        </button>
        <button
          type="button"
          className="button quiet"
          title="Lock"
          aria-label={`Lock ${name}`}
          aria-pressed={isLocked}
          onClick={() => onLock(name)}
        >
          {isLocked ? <Lock /> : <LockOpen />}
        </button>
      </span>
      <Making of={ingredient} />
      {explained && (
        <p className="small faint">
          {reason?.text}
          {reason?.examples.map((example, index) => (
            <span key={example.id}>
              {index === 0 ? ' See ' : ' or '}
              <RecipeLink collection={collection} recipe={example} />
              <DietMark collection={collection} id={example.id} />
            </span>
          ))}
        </p>
      )}
    </li>
  );
}

export function IngredientList({ recipe, ...handlers }: Handlers & { recipe: CreatedRecipe }): ReactNode {
  return (
    <div className="stack tight">
      <ul className={styles.ingredients} aria-label="Ingredients">
        {recipe.ingredients.map((ingredient, index) => (
          // By place, so that the keyboard's focus stays on a row whose food is swapped.
          <Row key={index} ingredient={ingredient} {...handlers} />
        ))}
      </ul>
      {recipe.extras.length > 0 && (
        <p className="small faint">
          Also: {recipe.extras.map(({ line, toBuy }) => (toBuy ? `${line} (to buy)` : line)).join('; ')}.
        </p>
      )}
    </div>
  );
}
