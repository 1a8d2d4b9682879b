import { didYouMean, type Misspelling } from '@montagu/core';
import { createContext, use, type ReactNode } from 'react';

/** How the view around puts a suggestion in the place of what was typed. */
export const Respelling = createContext<((typed: string, meant: string) => void) | undefined>(undefined);

/** The text with `meant` wherever the words `typed` stand whole. */
export function respelledText(text: string, typed: string, meant: string): string {
  const literal = typed.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '[\\s-]+');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'giu'), () => meant);
}

/** What some words may mean: to tap, where the view can respell them, and otherwise to read. */
export function DidYouMean({ of: { typed, suggestions } }: { of: Misspelling }): ReactNode {
  const respell = use(Respelling);
  if (!respell) return didYouMean(suggestions);
  return (
    <span className="row" role="group" aria-label={`Instead of ${typed}`}>
      Did you mean
      {suggestions.map((meant) => (
        <button key={meant} type="button" className="button" onClick={() => respell(typed, meant)}>
          {meant}
        </button>
      ))}
    </span>
  );
}
