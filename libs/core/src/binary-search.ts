/** The first number from `low` up to `high` for which `holds` is true, or else `high`. Once true, it must stay true. */
export function firstWhere(low: number, high: number, holds: (at: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where a number first is in an ascending list, or in the part of it from `low` up to `high`. -1 if it is not there. */
export function sortedIndexOf(sorted: ArrayLike<number>, value: number, low = 0, high = sorted.length): number {
  const at = firstWhere(low, high, (middle) => sorted[middle] >= value);
  return at < high && sorted[at] === value ? at : -1;
}
