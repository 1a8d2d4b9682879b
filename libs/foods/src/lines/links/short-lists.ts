/** An empty list that the engine already takes for one of objects, so that loops see one kind of array. Never changed. */
export const NONE = [{}].slice(1) as never[];

/** The list with one more item. A line's lists are short, and `push` would make room for seventeen. */
export function added<T>(list: T[], item: T): T[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0], item];
  if (list.length === 2) return [list[0], list[1], item];
  list.push(item);
  return list;
}
