import type { Collection } from '@montagu/contracts';
import { Shuffle } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { currentOf } from '../../api/hooks.js';
import { Respelling } from '../../controls/did-you-mean.js';
import { RemovableChip } from '../../controls/removable-chip.js';
import { Answer } from '../../controls/states.js';
import { toggled } from '../../controls/toggles.js';
import { useDraft } from '../../controls/use-stored.js';
import { joined, useDiet } from '../../shell/use-diet.js';
import { useLinkedDiet } from '../../shell/use-linked-diet.js';
import { CreatedPicture } from './created-picture.js';
import { IngredientList } from './ingredient-list.js';
import { recipeOf } from './kept-deals.js';
import { linkTo } from './link.js';
import { OrderForm } from './order-form.js';
import { addressOf, drawSeed, orderIn, respelled, type OrderFields } from './order.js';
import { Cautions, Outdated, Provenance, Understanding } from './remarks.js';
import { RecipeCard } from './recipe-card.js';
import { Serving } from './serving.js';
import styles from './table.module.css';
import { Takeaway } from './takeaway.js';
import { useDeal } from './use-deal.js';
import { useMoves } from './use-moves.js';

/** The order, and the recipe that it gives. */
function Play({ collection, order }: { collection: Collection; order: OrderFields }): ReactNode {
  const diet = joined(useLinkedDiet()[0], useDiet()[0]);
  const dealt = useDeal(collection.name, order, diet);
  const moves = useMoves(collection.name, diet, dealt.data);
  const { locked } = order;
  return (
    <div className={styles.table}>
      <OrderForm
        collection={collection}
        order={order}
        onChange={moves.reorder}
        onDropLinkedDiet={moves.dropLinkedDiet}
      />
      <div className={styles.result}>
        <div className={`row apart screen-only ${styles.controls}`}>
          <button type="button" className="button primary" data-repeats onClick={moves.redo}>
            <Shuffle /> {locked.length > 0 ? 'Redo the rest' : 'Deal another'}
          </button>
          <Serving
            servings={order.servings || (dealt.data ? recipeOf(dealt.data).servings : 1)}
            units={order.units ?? dealt.data?.answer.units}
            onChange={moves.rewrite}
          />
          {dealt.isPending && dealt.data && <progress aria-label="Dealing" data-loading />}
        </div>
        <Respelling value={(typed, meant) => moves.reorder(respelled(order, typed, meant))}>
          <Answer to={dealt} reveal>
            {(deal) => {
              const [recipe, { model }] = [recipeOf(deal), deal.answer];
              return (
                <>
                  <Cautions deal={deal} facts={currentOf(dealt.facts)} diet={diet} />
                  {dealt.outdated ? <Outdated part={dealt.outdated} /> : <Understanding answer={deal.answer} />}
                  <div className={styles.dealt} aria-busy={dealt.isPending}>
                    <CreatedPicture collection={collection} recipe={recipe} />
                    <RecipeCard
                      recipe={recipe}
                      facts={dealt.facts}
                      isEarlier={dealt.outdated === 'recipe'}
                      ingredients={
                        <IngredientList
                          collection={collection.name}
                          recipe={recipe}
                          locked={locked}
                          onLock={moves.toggleLock}
                          onSwap={dealt.isPending ? undefined : moves.swap}
                        />
                      }
                    >
                      <Takeaway
                        // A swap leaves the random seed as it is, and so a typed title too.
                        draft={`${collection.name}/${deal.order.randomSeed}`}
                        recipe={recipe}
                        collection={collection}
                        shared={linkTo(collection.name, deal, diet, locked)}
                      />
                      <Provenance model={model} linked={deal.order.model} serving={collection.modelVersion} />
                    </RecipeCard>
                  </div>
                </>
              );
            }}
          </Answer>
        </Respelling>
        {dealt.error && (
          <div className="row">
            {order.swapped.length > 0 && (
              <button type="button" className="button" onClick={() => history.back()}>
                Go back
              </button>
            )}
            {locked.map((name) => (
              <RemovableChip
                key={name}
                name={`the lock on ${name}`}
                onRemove={() => moves.reorder({ locked: toggled(locked, name) })}
              >
                Locked: {name}
              </RemovableChip>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}

/** Completes the address first. One that orders nothing, such as the link in the menu, returns to the recipe that this tab left. */
export function Table({ collection }: { collection: Collection }): ReactNode {
  const [query] = useSearchParams();
  const order = orderIn(query);
  const [linked] = useLinkedDiet();
  const [last, remember] = useDraft<string>(`order.${collection.name}`);
  const here = order.randomSeed === undefined ? undefined : addressOf(collection.name, order);
  useEffect(() => void (here && remember(here)), [here, remember]);
  if (here) return <Play collection={collection} order={order} />;
  const isBare = [...query.keys()].every((name) => name === 'collection');
  const next =
    last && isBare ? orderIn(new URL(last, location.href).searchParams) : { ...order, randomSeed: drawSeed() };
  return <Redirect replace to={addressOf(collection.name, { ...next, ...linked })} />;
}
