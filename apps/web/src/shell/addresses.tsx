import type { ReactNode } from 'react';
import { Router, useSearchParams } from 'wouter';

/** Every address names its collection, so that tabs, Back and links each keep their own. One that names none gets this page's. */
export function Addresses({ children }: { children: ReactNode }): ReactNode {
  const collection = useSearchParams()[0].get('collection');
  const completed = (address: string): string => {
    const { pathname, searchParams, hash } = new URL(address, location.href);
    if (!collection || searchParams.has('collection')) return address;
    return `${pathname}?${new URLSearchParams([['collection', collection], ...searchParams])}${hash}`;
  };
  return (
    <Router hrefs={completed} aroundNav={(navigate, address, options) => navigate(completed(address), options)}>
      {children}
    </Router>
  );
}

/** For a link to another screen. It waits until the link is followed, so that Back returns to the place that was left. */
export const startAtTop = (): void => void requestAnimationFrame(() => scrollTo(0, 0));
