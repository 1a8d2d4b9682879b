import type { Method } from '@montagu/core';
import { balanceOf, type Balance, type Pour } from './balance.js';
import type { Fault } from './names.js';
import { familyOf, holdsItsWater, likelyMethod, partOf, type Family } from './recognition.js';
import { STYLES, TART_ACID, type Range, type Ranges, type StyleName, type StyleRanges } from './styles.js';

/** Compositions are typical values, so a drink this close to a limit is given the benefit of the doubt. */
export const SLACK = 0.1;

/** What is wrong with a served drink, the worst first. */
export function faultsOf({ abv, sugar, acid }: Balance, ranges: Ranges): Fault[] {
  const found = new Map<Fault, number>();
  const check = (value: number, { min, max }: Range, low: Fault, high: Fault): void => {
    const [fault, excess] = value < min ? [low, 1 - value / min] : [high, value / max - 1];
    if (excess > SLACK) found.set(fault, Math.max(excess, found.get(fault) ?? 0));
  };
  check(sugar, ranges.sugar, 'not sweet enough', 'too sweet');
  check(acid, ranges.acid, 'not sour enough', 'too sour');
  check(abv, ranges.abv, 'too weak', 'too strong');
  if (ranges.ratio && acid >= TART_ACID) check(sugar / acid, ranges.ratio, 'too sour', 'too sweet');
  return [...found].sort((a, b) => b[1] - a[1]).map(([fault]) => fault);
}

export interface JudgingOptions {
  /** Each is recognized when left out. */
  method?: Method;
  style?: StyleName;
  /** What a collection has taught. It only ever widens a family's ranges. */
  ranges?: StyleRanges;
}

export interface Judgment {
  family: Family;
  /** `none` for a batch that holds its own water. */
  method: Method;
  /** As served. */
  balance: Balance;
  ranges: Ranges;
  /** The worst first. */
  faults: Fault[];
}

function rangesFor(family: Family, pours: readonly Pour[], method: Method, learned?: Ranges): Ranges {
  // Ice that stays in the glass goes on melting, so a drink that could have been shaken or stirred may start stronger.
  const usual = STYLES[family.style].method;
  const isMelting = method === 'built' && (usual === 'shaken' || usual === 'stirred');
  const room = isMelting ? Math.max(1, balanceOf(pours, usual).volumeMl / balanceOf(pours, method).volumeMl) : 1;
  const widened = (key: 'abv' | 'sugar' | 'acid'): Range => ({
    min: Math.min(family.ranges[key].min, learned?.[key].min ?? Infinity),
    max: Math.max(Number((family.ranges[key].max * room).toPrecision(3)), learned?.[key].max ?? 0),
  });
  return { abv: widened('abv'), sugar: widened('sugar'), acid: widened('acid'), ratio: family.ranges.ratio };
}

/** Judges a drink against its own family. */
export function judge(pours: readonly Pour[], options: JudgingOptions = {}): Judgment {
  const family = familyOf(pours, options.method, options.style);
  const isDiluted = options.method !== 'blended' && holdsItsWater(pours);
  const method = isDiluted ? 'none' : (options.method ?? likelyMethod(pours, family.style));
  const balance = balanceOf(pours, method);
  const ranges = rangesFor(family, pours, method, options.ranges?.[family.style]);
  const faults = faultsOf(balance, ranges);
  if (!faults.includes('too sweet') || faults.includes('too sour')) return { family, method, balance, ranges, faults };
  // Syrup thins the alcohol and the acid too, which is no fault of theirs. Too much of both sugar and acid is too little spirit.
  const unsweetened = pours.filter((pour) => partOf(pour) !== 'syrup');
  const own = faultsOf(balanceOf(unsweetened, method), ranges);
  const isOwn = (fault: Fault): boolean => (fault !== 'too weak' && fault !== 'not sour enough') || own.includes(fault);
  return { family, method, balance, ranges, faults: faults.filter(isOwn) };
}

/** Whether `analyze` would call these pours balanced. */
export const isBalanced = (pours: readonly Pour[], method?: Method, style?: StyleName): boolean =>
  judge(pours, { method, style }).faults.length === 0;
