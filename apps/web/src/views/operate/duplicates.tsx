import { RecipeService, ReportService, type Collection, type DuplicateGroup } from '@montagu/contracts';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { codeOf } from '../../api/client.js';
import { useAction, useAnswer, usePages } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { counted, figure, timeOf } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Failed, More, Stale } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { useJob } from '../../jobs/use-job.js';
import { DietMark } from '../../recipe/diet-mark.js';
import { RecipeLink } from '../../recipe/recipe-link.js';
import styles from './operate.module.css';

const LIKENESS = { same: 'Identical', close: 'Close', loose: 'Loose' };
const MAX_DISTANCE = { same: 0, close: undefined, loose: 0.2 };

/** The recipes side by side, as they are now: the report may name some that have been deleted since. */
function Group({
  collection,
  group: { recipes: members, size },
}: {
  collection: string;
  group: DuplicateGroup;
}): ReactNode {
  const present = useAnswer(RecipeService.method.listRecipes, { collection, ids: members.map(({ id }) => id) });
  const remove = useAction(RecipeService.method.deleteRecipe);
  const confirmRemoval = (id: string, title: string): void => {
    if (confirm(`Delete this copy of “${title}” for good?`)) remove.mutate({ collection, id });
  };
  return (
    <li className="stack tight">
      <Answer to={present}>
        {({ recipes }) => (
          <div className={styles.copies}>
            {members.map(({ id, title, difference }, i) => {
              const recipe = recipes.find((found) => found.id === id);
              if (!recipe)
                return (
                  <p key={id} className="faint">
                    <s>{title}</s> was deleted.
                  </p>
                );
              return (
                <article key={id} className="stack tight">
                  <header>
                    <h3>
                      <RecipeLink collection={collection} recipe={{ id, title }} />
                    </h3>
                    {recipes.length > 1 && (
                      <button
                        type="button"
                        className="button quiet"
                        aria-label={`Delete ${title}`}
                        disabled={remove.isPending || present.isFetching}
                        onClick={() => confirmRemoval(id, title)}
                      >
                        <Trash2 />
                      </button>
                    )}
                  </header>
                  <DietMark collection={collection} id={id} />
                  <p className={`small ${i === 0 ? 'good' : 'warning'}`}>
                    {i === 0 ? 'The one to keep' : difference || 'The same content'}
                    {recipe.rating !== undefined && ` · rated ${recipe.rating.toFixed(1)}`}
                  </p>
                  <ul className="small">
                    {recipe.ingredients.map((line, row) => (
                      <li key={row}>{line}</li>
                    ))}
                  </ul>
                </article>
              );
            })}
          </div>
        )}
      </Answer>
      {size > members.length && <p className="small faint">And {figure(size - members.length)} more like these.</p>}
      <Failed error={remove.error} />
    </li>
  );
}

export function Duplicates({ collection: { name: collection } }: { collection: Collection }): ReactNode {
  const [likeness = 'close', setLikeness] = useDraft<keyof typeof LIKENESS>(`likeness.${collection}`);
  const find = useJob(ReportService.method.findDuplicates, collection);
  const list = usePages(ReportService.method.listDuplicates, { collection, pageSize: 10 });
  const search = (
    <div className="row">
      <Choice label="How alike" options={LIKENESS} value={likeness} onChange={setLikeness} />
      <button
        type="button"
        className="button primary"
        onClick={() => find.start({ collection, maxDistance: MAX_DISTANCE[likeness] })}
      >
        Find duplicates
      </button>
    </div>
  );
  return (
    <Panel title="Duplicates" aside={search}>
      {find.progress}
      {codeOf(list.error) === 'FAILED_PRECONDITION' ? (
        <Empty title="No search yet">It compares ingredients, not titles, and deletes nothing by itself.</Empty>
      ) : (
        <Answer to={list}>
          {(pages) => {
            const [{ report, model, groups }] = pages;
            return (
              <>
                <p className="small faint">
                  {counted(report!.groupCount, 'group')} among {counted(report!.recipeCount, 'recipe')}, found{' '}
                  {timeOf(report!.createTime)}.
                </p>
                <Stale model={model} />
                {groups.length === 0 && <Empty title="No duplicates">Every recipe is its own.</Empty>}
                <ul className="ruled">
                  {pages
                    .flatMap((page) => page.groups)
                    .map((group) => (
                      <Group key={group.id} collection={collection} group={group} />
                    ))}
                </ul>
                <More of={list} />
              </>
            );
          }}
        </Answer>
      )}
    </Panel>
  );
}
