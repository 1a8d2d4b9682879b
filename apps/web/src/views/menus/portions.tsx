import { PaperworkService, type GetPaperworkResponse } from '@montagu/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Disclosure } from '../../controls/disclosure.js';
import { NumberField } from '../../controls/number-field.js';
import { Answer } from '../../controls/states.js';
import { numberIn, PORTIONS } from '../../controls/typed-number.js';
import { useSettled } from '../../controls/use-settled.js';
import { useDraft, type Stored } from '../../controls/use-stored.js';
import styles from './sheets.module.css';

interface Typed {
  each: string;
  byTitle: [title: string, portions: string][];
}

const BLANK: Typed = { each: '', byTitle: [] };
const TYPING_MS = 400;

const useTyped = (collection: string): Stored<Typed> => useDraft(`portions.${collection}`);

const useDishes = (collection: string | undefined): UseQueryResult<GetPaperworkResponse> =>
  useAnswer(PaperworkService.method.getPaperwork, collection ? { collection, sheets: ['menu'] } : undefined);

/** How many of each of a collection's dishes will be served, as a request gives it. */
export function usePortions(collection: string): { each: number; portions: Record<string, number> } {
  const { each, byTitle } = useSettled(useTyped(collection)[0], TYPING_MS) ?? BLANK;
  // A figure for a dish that has since gone would be refused.
  const dishes = useDishes(byTitle.length > 0 ? collection : undefined).data?.menu;
  const given = byTitle.flatMap(([title, text]): [string, number][] => {
    const count = numberIn(text, PORTIONS);
    return count === undefined || dishes?.every((dish) => dish.title !== title) ? [] : [[title, count]];
  });
  return { each: numberIn(each, PORTIONS) ?? 1, portions: Object.fromEntries(given) };
}

export function Portions({ collection }: { collection: string }): ReactNode {
  const [typed = BLANK, setTyped] = useTyped(collection);
  const byTitle = new Map(typed.byTitle);
  const dishes = useDishes(collection);
  return (
    <div className="card stack tight">
      <div className="row">
        <NumberField
          label="To serve, of each"
          rule={PORTIONS}
          placeholder="1"
          value={typed.each}
          onChange={(each) => setTyped({ ...typed, each })}
        />
      </div>
      <Disclosure summary="Dish by dish" draft={`portions.${collection}`}>
        <Answer to={dishes}>
          {({ menu }) => (
            <div className={`fields ${styles.portions}`}>
              {[...new Set(menu.map(({ title }) => title))].map((title) => (
                <NumberField
                  key={title}
                  label={title}
                  rule={PORTIONS}
                  placeholder={typed.each || '1'}
                  value={byTitle.get(title) ?? ''}
                  onChange={(text) => setTyped({ ...typed, byTitle: [...byTitle.set(title, text)] })}
                />
              ))}
            </div>
          )}
        </Answer>
      </Disclosure>
    </div>
  );
}
