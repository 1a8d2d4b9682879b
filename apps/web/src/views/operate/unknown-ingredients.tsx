import { VocabularyService, type Collection, type Init, type UnknownIngredient } from '@montagu/contracts';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useAnswer, usePages } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { counted } from '../../controls/figures.js';
import { FoodSearch } from '../../controls/food-search.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Failed, More } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { JobProgress } from '../../jobs/job-progress.js';
import { RecipeLink } from '../../recipe/recipe-link.js';

const UPDATE = VocabularyService.method.updateOwnVocabulary;
const RELATIONS = { same: 'The same as', kind: 'A new kind of' };

/** An unknown ingredient, or a doubtful link, whose one suggestion is what it was read as. */
type Unsettled = Pick<UnknownIngredient, 'name' | 'recipeCount' | 'exampleRecipeId' | 'suggestions'>;

function Entry({ collection, unknown }: { collection: string; unknown: Unsettled }): ReactNode {
  const { name, recipeCount, exampleRecipeId, suggestions } = unknown;
  const [searching = false, setSearching] = useDraft<boolean>(`linking.${collection}.${name}`);
  const [relation = 'same', setRelation] = useDraft<keyof typeof RELATIONS>(`relation.${collection}.${name}`);
  const update = useAction(UPDATE);
  const link = (food: string, as: typeof relation): void => {
    const entry: Init<typeof UPDATE.input> =
      as === 'same'
        ? { collection, synonyms: [{ text: name, food }] }
        : { collection, foods: [{ name, parent: food }] };
    update.mutate(entry);
  };
  return (
    <li className="stack tight" aria-label={name}>
      <div className="row apart">
        <div>
          <strong>{name}</strong>{' '}
          <span className="small faint">
            in{' '}
            <RecipeLink
              collection={collection}
              recipe={{ id: exampleRecipeId, title: counted(recipeCount, 'recipe') }}
            />
          </span>
        </div>
        <div className="row">
          {suggestions.slice(0, 3).map((food) => (
            <button key={food} type="button" className="chip" onClick={() => link(food, 'same')}>
              {food}?
            </button>
          ))}
          <button type="button" className="button" aria-expanded={searching} onClick={() => setSearching(!searching)}>
            Link…
          </button>
          <button
            type="button"
            className="button quiet"
            onClick={() => update.mutate({ collection, notFoods: [name] })}
          >
            Not a food
          </button>
        </div>
      </div>
      {searching && (
        <div className="stack tight">
          <Choice label={`What ${name} is`} options={RELATIONS} value={relation} onChange={setRelation} />
          <FoodSearch
            label="Food"
            collection={collection}
            draft={`link.${name}`}
            onPick={(food) => link(food, relation)}
          />
        </div>
      )}
      <JobProgress of={update} />
    </li>
  );
}

function Links({ collection }: { collection: string }): ReactNode {
  const own = useAnswer(VocabularyService.method.getOwnVocabulary, { collection });
  const update = useAction(UPDATE);
  const links = [
    ...(own.data?.vocabulary?.synonyms ?? []).map(({ text, food }) => [text, `is ${food}`]),
    ...(own.data?.vocabulary?.foods ?? []).map(({ name, parent }) => [
      name,
      parent ? `is a kind of ${parent}` : 'is a food',
    ]),
    ...(own.data?.vocabulary?.notFoods ?? []).map((name) => [name, 'is not a food']),
  ];
  if (own.error) return <Failed error={own.error} retry={own.refetch} />;
  return (
    <>
      {links.length === 0 && <p className="faint">What you link is listed here, and holds for this collection only.</p>}
      <ul className="ruled">
        {links.map(([name, meaning]) => (
          <li key={name} className="row apart">
            <span>
              <strong>{name}</strong> {meaning}
            </span>
            <button
              type="button"
              className="button quiet"
              aria-label={`Forget ${name}`}
              onClick={() => update.mutate({ collection, remove: [name] })}
            >
              <X />
            </button>
          </li>
        ))}
      </ul>
      <JobProgress of={update} />
    </>
  );
}

function DoubtfulLinks({ collection }: { collection: string }): ReactNode {
  const list = usePages(VocabularyService.method.listDoubtfulLinks, { collection, pageSize: 20 });
  const links = list.data?.flatMap((page) => page.links) ?? [];
  if (links.length === 0 && !list.error) return null;
  return (
    <Panel title="Doubtful links">
      <Answer to={list}>
        {() => (
          <>
            <p className="small faint">
              Each was read as the food beside it. Choose that to confirm it, or link another.
            </p>
            <ul className="ruled">
              {links.map((link) => (
                <Entry
                  key={`${link.name} ${link.food}`}
                  collection={collection}
                  unknown={{ ...link, suggestions: [link.food] }}
                />
              ))}
            </ul>
          </>
        )}
      </Answer>
      <More of={list} />
    </Panel>
  );
}

export function UnknownIngredients({ collection: { name } }: { collection: Collection }): ReactNode {
  const list = usePages(VocabularyService.method.listUnknownIngredients, { collection: name, pageSize: 20 });
  const unknowns = list.data?.flatMap((page) => page.ingredients) ?? [];
  return (
    <div className="beside">
      <Panel title="Unknown ingredients">
        <Answer to={list}>
          {() =>
            unknowns.length === 0 ? (
              <Empty title="Every ingredient is known">Each line of {name} links to a food.</Empty>
            ) : (
              <>
                <p className="small faint">
                  A recipe that has one is claimed for no diet. Say what each is, then train again.
                </p>
                <ul className="ruled">
                  {unknowns.map((unknown) => (
                    <Entry key={unknown.name} collection={name} unknown={unknown} />
                  ))}
                </ul>
              </>
            )
          }
        </Answer>
        <More of={list} />
      </Panel>
      <Panel title="Your links">
        <Links collection={name} />
      </Panel>
      <DoubtfulLinks collection={name} />
    </div>
  );
}
