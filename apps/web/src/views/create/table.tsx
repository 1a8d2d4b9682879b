import type { Collection } from '@montagu/contracts';
import { useState, type ReactNode } from 'react';
import { Redirect, useLocation, useSearchParams } from 'wouter';
import { Answer, Stale } from '../../controls/states.js';
import { toggled } from '../../controls/toggles.js';
import { useDiet } from '../../shell/use-diet.js';
import { CreatedPicture } from './created-picture.js';
import { IngredientList } from './ingredient-list.js';
import { OrderForm } from './order-form.js';
import { addressOf, drawSeed, held, orderIn, redone, swappedOut, type Order } from './order.js';
import { RecipeCard } from './recipe-card.js';
import { Redo } from './redo.js';
import { Serving } from './serving.js';
import styles from './table.module.css';
import { Takeaway } from './takeaway.js';
import { dealtAnew, useDeal } from './use-deal.js';

/** The order, and the recipe that it gives. */
export function Table({ collection }: { collection: Collection }): ReactNode {
  const [, navigate] = useLocation();
  const order = orderIn(useSearchParams()[0]);
  const [diet] = useDiet();
  const answer = useDeal(collection.name, held(order, diet));
  const [locks, setLocks] = useState(order.swapped.length > 0 ? [] : order.keep);
  if (order.randomSeed === undefined)
    return <Redirect replace to={addressOf(collection.name, { ...order, randomSeed: drawSeed() })} />;

  const foods = answer.data?.recipe.ingredients.map(({ food }) => food) ?? [];
  // With no recipe on the table a lock can't be seen or undone, so none holds.
  const locked = locks.filter((food) => foods.includes(food));
  const go = (next: Order, replace = false): void => navigate(addressOf(collection.name, next), { replace });
  const redo = (): void => {
    setLocks(locked);
    void dealtAnew(collection.name, redone(order, locked), foods).then(go);
  };
  return (
    <div className={styles.table}>
      <OrderForm
        collection={collection}
        order={order}
        onChange={(change) => go({ ...redone(order, locked), ...change }, true)}
      />
      <div className={styles.result} aria-busy={answer.isPlaceholderData}>
        <Answer to={answer}>
          {({ recipe, model }) => (
            <div className={styles.dealt}>
              <CreatedPicture collection={collection} recipe={recipe} />
              <RecipeCard
                recipe={recipe}
                controls={
                  <>
                    <Redo locked={locked.length > 0} onClick={redo} />
                    <Serving
                      order={order}
                      servings={recipe.servings}
                      onChange={(change) => go({ ...order, ...change }, true)}
                    />
                  </>
                }
                ingredients={
                  <IngredientList
                    collection={collection.name}
                    recipe={recipe}
                    locked={locked}
                    onLock={(food) => setLocks(toggled(locked, food))}
                    onSwap={(ingredient) => go(swappedOut(order, foods, ingredient))}
                  />
                }
              >
                <Takeaway
                  key={recipe.ingredients.map(({ line }) => line).join()}
                  recipe={recipe}
                  domain={collection.domain}
                  address={addressOf(collection.name, { ...held(order, diet), model: model?.version })}
                />
                {order.model !== undefined && order.model !== model?.version && (
                  <p className="small warning">
                    This link was made with model {order.model}. Model {model?.version} answers now, so the recipe may
                    differ.
                  </p>
                )}
                <Stale model={model} />
              </RecipeCard>
            </div>
          )}
        </Answer>
        {answer.error && (order.keep.length > 0 || order.swapped.length > 0) && (
          <div className="row">
            {order.swapped.length > 0 && (
              <button type="button" className="button" onClick={() => history.back()}>
                Go back
              </button>
            )}
            <Redo locked={false} onClick={redo} />
          </div>
        )}
      </div>
    </div>
  );
}
