/** What the last click that counted was on, and where that stood. */
let last: { control: Element; box: DOMRect } | undefined;

const isWithin = ({ clientX: x, clientY: y }: MouseEvent, { left, right, top, bottom }: DOMRect): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/**
 * A double click acts once. Its second click would save twice, or land on whatever the first one moved under the pointer.
 * A phone also counts a quick tap on a neighbor as a second click, and that one is meant.
 * A button that is meant to be pressed over and over has `data-repeats`.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  const control = (event.target as Element).closest('a, button, label, summary, [role=option]');
  const isRepeat = event.detail > 1 && last && (last.control === control || isWithin(event, last.box));
  if (isRepeat && control?.matches('a, button:not([data-repeats])')) {
    event.preventDefault();
    event.stopPropagation();
  } else last = control ? { control, box: control.getBoundingClientRect() } : undefined;
}
