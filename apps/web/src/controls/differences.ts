/** "Added: a; b. Removed: c." Empty when the two lists hold the same, in whatever order. */
export function differences(before: readonly string[], after: readonly string[]): string {
  const removed = [...before];
  const added: string[] = [];
  for (const each of after) {
    if (removed.includes(each)) removed.splice(removed.indexOf(each), 1);
    else added.push(each);
  }
  return Object.entries({ Added: added, Removed: removed })
    .flatMap(([verb, list]) => (list.length > 0 ? `${verb}: ${list.join('; ')}.` : []))
    .join(' ');
}
