import type { CreatedRecipe, MenuItem } from '@montagu/contracts';
import { Pin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure } from '../../controls/disclosure.js';
import { money, sumOf } from '../../controls/figures.js';
import { NumberField } from '../../controls/number-field.js';
import { passFocusOn } from '../../controls/removable-chip.js';
import { PORTIONS, PRICE } from '../../controls/typed-number.js';
import { AllergenNote } from '../../recipe/allergen-note.js';
import { Checked } from '../../recipe/checked.js';
import { NotForYou } from '../../recipe/diet-mark.js';
import { useItemFacts } from '../../recipe/item-facts.js';
import { RecipeLink } from '../../recipe/recipe-link.js';
import { Steps } from '../../recipe/steps.js';
import styles from './item.module.css';
import { itemOf, type WorkingRow } from './working-menu.js';

function Facts({ facts, price }: { facts: MenuItem; price?: number }): ReactNode {
  if (facts.missing) return <p className="small bad">Its recipe has been deleted.</p>;
  const { cost } = facts;
  const each = cost && { ...cost, total: cost.total / (cost.servings ?? 1) };
  const sold = price ?? cost?.price;
  return (
    <>
      <NotForYou facts={facts} />
      <AllergenNote of={facts} />
      {each && (
        <p className="small">
          Cost: {sumOf(each)}
          {each.unpriced.length > 0 && `. Unpriced: ${each.unpriced.join(', ')}`}
          {each.unpriced.length === 0 &&
            !!sold &&
            `, a margin of ${Math.round(100 * (1 - each.total / sold))}% at ${money(sold)}`}
          .
        </p>
      )}
    </>
  );
}

function Created({ recipe }: { recipe: CreatedRecipe }): ReactNode {
  const names = recipe.ingredients.map(({ name, food }) => name || food).join(', ');
  return (
    <Disclosure className="small" summary={names} draft={`item.${names}`}>
      <ul>
        {[...recipe.ingredients, ...recipe.extras].map(({ line, madeFrom }, index) => (
          <li key={index}>
            {line}
            {madeFrom.length > 0 && <span className="faint"> ({madeFrom.map((part) => part.line).join('; ')})</span>}
          </li>
        ))}
      </ul>
      <Steps steps={recipe.instructions} />
    </Disclosure>
  );
}

interface ItemProps {
  collection: string;
  row: WorkingRow;
  onChange: (changes: Partial<WorkingRow>) => void;
  onRemove: () => void;
}

export function Item({ collection, row, onChange, onRemove }: ItemProps): ReactNode {
  const item = itemOf(row);
  const { title, recipeId, created, price } = item;
  const check = useItemFacts(collection, item);
  const storedId = check.data?.missing ? '' : (check.data?.recipeId ?? recipeId);
  const usualPrice = check.data?.cost?.price;
  return (
    <li>
      <div className={styles.head}>
        <h3>{storedId ? <RecipeLink collection={collection} recipe={{ id: storedId, title }} /> : title}</h3>
        <button
          type="button"
          className="chip"
          aria-label={`Keep ${title}`}
          aria-pressed={row.kept}
          onClick={() => onChange({ kept: !row.kept })}
        >
          <Pin /> Keep
        </button>
        <button
          type="button"
          className="button quiet"
          aria-label={`Remove ${title}`}
          onClick={(event) => (passFocusOn(event), onRemove())}
        >
          <X />
        </button>
      </div>
      <div className={styles.body}>
        <div>
          {created && <Created recipe={created} />}
          <Checked by={check}>{(facts) => <Facts facts={facts} price={price} />}</Checked>
        </div>
        {/* A figure is work, so typing one keeps the item through a redo. */}
        <div className="fields" role="group" aria-label={title}>
          <NumberField
            label="To serve"
            rule={PORTIONS}
            placeholder="1"
            value={row.portions}
            onChange={(portions) => onChange({ portions, kept: true })}
          />
          <NumberField
            label="Price"
            rule={PRICE}
            placeholder={usualPrice === undefined ? undefined : money(usualPrice)}
            value={row.price}
            onChange={(text) => onChange({ price: text, kept: true })}
          />
        </div>
      </div>
    </li>
  );
}
