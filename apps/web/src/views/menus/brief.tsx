import { DraftService, type Collection } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import { Spade } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { call, reasonOf } from '../../api/client.js';
import { useTask } from '../../api/use-task.js';
import { DidYouMean, respelledText, Respelling } from '../../controls/did-you-mean.js';
import { Field } from '../../controls/field.js';
import { NumberField } from '../../controls/number-field.js';
import { Panel } from '../../controls/panel.js';
import { Failed, Loading } from '../../controls/states.js';
import { numberIn, PRICE, type NumberRule } from '../../controls/typed-number.js';
import { useFromStock } from '../../recipe/from-stock.js';
import { useDiet, useDietChange, wordsFor } from '../../shell/use-diet.js';
import { itemOf, redone, type WorkingMenu } from './working-menu.js';

const COUNT: NumberRule = { min: 1, max: 100, whole: true };
const MOST_UNLIKE = 20;

interface BriefProps {
  collection: Collection;
  menu: WorkingMenu;
  /** Starts the name of each task on this menu. */
  task: string;
  onChange: (changes: Partial<WorkingMenu>) => void;
}

/** Creates the items that aren't kept. */
export function Brief({ collection, menu, task, onChange }: BriefProps): ReactNode {
  const { rows, brief, made } = menu;
  const [diet] = useDiet();
  const [fromStock, stockChip, setFromStock] = useFromStock(collection.name, 'menu', true);
  const unlike = rows.filter(({ kept }) => !kept).map(itemOf);
  // A redo keeps the menu's length, unless the brief has changed, which may give another.
  const length = unlike.length > 0 && brief === (made?.brief ?? brief) ? rows.length : undefined;
  const keep = rows.filter(({ kept }) => kept).map(itemOf);
  const count = numberIn(menu.count, COUNT);
  const isFull = unlike.length === 0 && rows.length > 0 && (count ? count <= rows.length : brief === made?.brief);
  const drafting = useTask(`${task}/draft`, {
    run: (change: { fromStock?: boolean; count?: number }) =>
      call(DraftService.method.draftMenu, {
        collection: collection.name,
        brief,
        fromStock,
        ...diet,
        count: isFull ? rows.length + 1 : (count ?? length),
        maxCost: numberIn(menu.maxCost, PRICE),
        keep,
        unlike: unlike.slice(0, MOST_UNLIKE),
        ...change,
      }),
    keep: (answer) => onChange(redone(menu, answer)),
  });
  // What is on its way is asked for again, and a failure under other diets no longer applies.
  useDietChange(task, diet, () => (drafting.isPending ? drafting.start(drafting.order!) : drafting.drop()));
  const submit = (event: SubmitEvent): void => (event.preventDefault(), drafting.start({}));
  const respell = (typed: string, meant: string): void => {
    drafting.drop();
    onChange({ brief: respelledText(brief, typed, meant) });
  };
  const reason = reasonOf(drafting.error);
  const more = isFull ? 'Create one more' : 'Create more';
  const dietWords = wordsFor(diet);
  const example = profileOf(collection.domain).isDrink
    ? 'Eight autumn drinks, one of them alcohol-free'
    : 'Five specials, one vegetarian and one gluten-free';
  return (
    <Panel title="Create a list" aside={stockChip}>
      <form className="stack tight" onSubmit={submit}>
        <Field label="Brief">
          <input
            maxLength={500}
            placeholder={example}
            value={brief}
            onChange={({ target }) => onChange({ brief: target.value })}
          />
        </Field>
        {made?.brief === brief && made.notUnderstood.length > 0 && (
          <div className="small">
            <p className="warning">Not understood: {made.notUnderstood.join(', ')}.</p>
            <Respelling value={respell}>
              {made.misspellings?.map((each) => (
                <DidYouMean key={each.typed} of={each} />
              ))}
            </Respelling>
          </div>
        )}
        <div className="fields">
          <NumberField
            label="Items in all"
            rule={COUNT}
            placeholder={String(length ?? 'As briefed')}
            value={menu.count}
            onChange={(count) => onChange({ count })}
          />
          {stockChip && (
            <NumberField
              label="Most cost, each"
              rule={PRICE}
              placeholder="Any"
              value={menu.maxCost}
              onChange={(maxCost) => onChange({ maxCost })}
            />
          )}
        </div>
        <div className="row">
          <button className="button primary">
            <Spade /> {unlike.length > 0 ? 'Redo the rest' : rows.length > 0 ? more : 'Create the list'}
          </button>
          {dietWords && <span className="small good">Every new item: {dietWords}</span>}
        </div>
      </form>
      {drafting.isPending && <Loading>Creating</Loading>}
      <Respelling value={respell}>
        <Failed error={drafting.error}>
          {reason === 'short-stock' && (
            <button
              type="button"
              className="button"
              onClick={() => (setFromStock(false), drafting.start({ fromStock: false }))}
            >
              Turn off From stock and create
            </button>
          )}
          {reason === 'full-menu' && (
            <button type="button" className="button" onClick={() => drafting.start({ count: rows.length + 1 })}>
              Create one more
            </button>
          )}
        </Failed>
      </Respelling>
    </Panel>
  );
}
