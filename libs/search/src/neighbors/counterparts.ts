/** Two lists, with what corresponds set side by side. */
export interface Counterparts<T> {
  pairs: [first: T, second: T][];
  onlyFirst: T[];
  onlySecond: T[];
}

/** Pairs items off, the nearest first. Those with a gap of 1 or more have nothing to do with each other. */
export function counterpartsOf<T>(
  first: readonly T[],
  second: readonly T[],
  gapBetween: (first: T, second: T) => number,
): Counterparts<T> {
  const candidates: { a: T; b: T; gap: number }[] = [];
  for (const a of first) {
    for (const b of second) {
      const gap = gapBetween(a, b);
      if (gap < 1) candidates.push({ a, b, gap });
    }
  }
  const [onlyFirst, onlySecond] = [new Set(first), new Set(second)];
  const pairs: [T, T][] = [];
  for (const { a, b } of candidates.sort((x, y) => x.gap - y.gap)) {
    if (!onlyFirst.has(a) || !onlySecond.has(b)) continue;
    onlyFirst.delete(a);
    onlySecond.delete(b);
    pairs.push([a, b]);
  }
  return { pairs, onlyFirst: [...onlyFirst], onlySecond: [...onlySecond] };
}
