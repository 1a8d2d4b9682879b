/**
 * A double click acts once. Its second click would save twice, or land on whatever the first one moved under the pointer.
 * A button that is meant to be pressed over and over has `data-repeats`.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button:not([data-repeats])')) return;
  event.preventDefault();
  event.stopPropagation();
}
