import { useLayoutEffect, useSyncExternalStore, type RefObject } from 'react';

/** What each box on the screen has to say. */
const said = new Map<Element, string>();
const listeners = new Set<() => void>();

function subscribe(onChange: () => void): () => void {
  listeners.add(onChange);
  return () => listeners.delete(onChange);
}

const announce = (): void => listeners.forEach((onChange) => onChange());

const isAbove = (one: Element, other: Element): boolean =>
  Boolean(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);

/** Whether a box higher on the page has the same message. With no message, a box neither repeats nor is repeated. */
export function useIsRepeat(box: RefObject<Element | null>, message: string | undefined): boolean {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || message === undefined) return undefined;
    said.set(element, message);
    announce();
    return () => (said.delete(element), announce());
  }, [box, message]);
  return useSyncExternalStore(subscribe, () =>
    [...said].some(([other, text]) => text === message && box.current !== null && isAbove(other, box.current)),
  );
}
