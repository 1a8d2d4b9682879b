/** A label that declares no allergen. */
export const NONE = 'none';

/** The allergens that were ticked or unticked. The rest follow the stored label, which someone else may change meanwhile. */
export type LabelMarks = Record<string, boolean>;

export function labelWith(marks: LabelMarks = {}, stored: readonly string[] = []): string[] {
  const named = [...new Set([...stored, ...Object.keys(marks)])].filter((name) => marks[name] ?? true);
  return named.length > 1 ? named.filter((name) => name !== NONE) : named;
}

/** The marks once the user has changed a label from `shown` to `chosen`. */
export function marksAfter(shown: readonly string[], chosen: readonly string[], marks?: LabelMarks): LabelMarks {
  const added = chosen.filter((name) => !shown.includes(name));
  const removed = [NONE, ...shown.filter((name) => added.includes(NONE) || !chosen.includes(name))];
  const marked = (names: string[], mark: boolean): LabelMarks => Object.fromEntries(names.map((name) => [name, mark]));
  return { ...marks, ...marked(removed, false), ...marked(added, true) };
}
