import type { Method } from '@montagu/core';
import type { KnownIngredient, LineReader } from '@montagu/foods';
import type { Form, Slot } from '../repertoire/craft.js';
import { readOne } from '../repertoire/patterns.js';
import { balanceOf, type Balance } from './balance/balance.js';
import { poursOf } from './balance/pours.js';
import FORMULAS from './generated/formulas.js';

/** The shape of a drink, and the balance of the one that it is modeled on. */
export interface Formula extends Form {
  readonly style: string;
  readonly method: Method;
  readonly glass: string;
  /** What it is served over, if it is. */
  readonly ice?: string;
  /** Its family, for a name: "Sour". */
  readonly noun: string;
  readonly balance: Balance;
}

type Shape = Omit<Formula, 'balance' | 'isHot' | 'isAlcoholFree' | 'isClear' | 'takes'>;

export function formulaOf(shape: Shape, { vocabulary }: LineReader): Formula {
  const models = shape.needs.map(({ model }) => model as KnownIngredient);
  const balance = balanceOf(poursOf(models).pours, shape.method);
  const isHot = shape.needs.some(({ job }) => job === 'hot');
  const takes = shape.method === 'none' && !shape.ice ? [] : [vocabulary.get('ice')];
  return {
    ...shape,
    balance,
    isHot,
    isAlcoholFree: balance.abv <= 0.5,
    isClear: isHot || shape.method === 'stirred',
    takes,
  };
}

export function readFormulas(reader: LineReader): Map<string, Formula> {
  const slotsOf = (lines: Partial<Record<string, string>>): Slot[] =>
    Object.entries(lines).map(([job, line]) => ({ job, model: readOne(line!, reader) }));
  return new Map(
    Object.entries(FORMULAS).map(([name, { needs, may, ...rest }]) => [
      name,
      formulaOf({ ...rest, name, needs: slotsOf(needs), may: slotsOf(may) }, reader),
    ]),
  );
}
