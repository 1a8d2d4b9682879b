const STORED = 'montagu.place';
const USER_MOVES = ['wheel', 'pointerdown', 'keydown'];

/** A browser gives up on its place after a reload before any answer has arrived. This scrolls there as the page grows. */
export function keepPlace(): void {
  addEventListener('pagehide', () => sessionStorage.setItem(STORED, JSON.stringify([location.href, scrollY])));
  const [address, top] = JSON.parse(sessionStorage.getItem(STORED) ?? '[]') as [string?, number?];
  if (address !== location.href || !top) return;
  const growth = new ResizeObserver(() => (location.href === address ? scrollTo(0, top) : growth.disconnect()));
  growth.observe(document.body);
  for (const move of USER_MOVES) addEventListener(move, () => growth.disconnect(), { once: true, passive: true });
}
