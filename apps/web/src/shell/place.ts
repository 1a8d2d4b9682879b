const STORED = 'montagu.places';
const MOST_PLACES = 100;
const USER_MOVES = ['wheel', 'pointerdown', 'keydown'];

/** The place that the page is on its way back to. */
let wanted: { address: string; top: number } | undefined;

const wantedHere = (): number | undefined => (wanted?.address === location.href ? wanted.top : undefined);

function scrollBack(): void {
  const top = wantedHere();
  if (top) scrollTo(0, top);
  else wanted = undefined;
}

/** While the page is too short for the place, where it stands is not the user's choice. */
const isOutOfReach = (): boolean => (wantedHere() ?? 0) > document.documentElement.scrollHeight - innerHeight + 1;

/**
 * After a reload or Back, a browser gives up on its place before any answer has arrived.
 * This keeps each address's, and scrolls to it as the page grows, until the user moves or leaves.
 */
export function keepPlace(): void {
  const places = new Map(JSON.parse(sessionStorage.getItem(STORED) ?? '[]') as [string, number][]);
  const note = (): void => {
    if (isOutOfReach()) return;
    // The latest goes last, and is the last to be forgotten.
    places.delete(location.href);
    places.set(location.href, scrollY);
  };
  const store = (): void => {
    note();
    try {
      sessionStorage.setItem(STORED, JSON.stringify([...places].slice(-MOST_PLACES)));
    } catch {
      // Where the tab has no room, the places still last until a reload.
    }
  };
  const comeBack = (): void => {
    wanted = { address: location.href, top: places.get(location.href) ?? 0 };
    requestAnimationFrame(scrollBack);
  };
  const giveUp = (): void => {
    // Reaching for Try again, or for the box that takes a key, is not moving on.
    if (!(isOutOfReach() && document.querySelector('[data-retry]'))) wanted = undefined;
  };
  new ResizeObserver(scrollBack).observe(document.body);
  for (const move of USER_MOVES) addEventListener(move, giveUp, { passive: true });
  addEventListener('scroll', note);
  addEventListener('click', note, { capture: true });
  addEventListener('pagehide', store);
  // A phone may discard a hidden tab with no further word.
  document.addEventListener('visibilitychange', store);
  addEventListener('popstate', comeBack);
  const arrival = performance.getEntriesByType('navigation').at(0) as PerformanceNavigationTiming | undefined;
  if (arrival?.type !== 'navigate') comeBack();
}
