import { ALLERGENS, invalid, type Allergen } from '@montagu/core';
import { quoted } from '../source.js';
import WORDS from './generated/allergen-words.js';

/** How an answer or an export says that a label lists no allergen. */
export const NO_ALLERGENS = 'none';

const MEANINGS = new Map<string, Allergen[]>([
  ...ALLERGENS.flatMap((allergen) =>
    [allergen, ...WORDS[allergen]].map((word): [string, Allergen[]] => [word, [allergen]]),
  ),
  ['shellfish', ['crustacean', 'mollusc']],
]);
const NOTHING = /^(none|no|nil|no allergens?|none declared|allergen[ -]free)$/;
const TRACES = /\bmay (?:also )?contain\b|\btraces? of\b/;

export function allergensNamed(word: string): Allergen[] | undefined {
  const plain = word
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
  return MEANINGS.get(plain) ?? MEANINGS.get(plain.replace(/s$/, ''));
}

/** Without repeats, and in the usual order. */
export const inOrder = (allergens: readonly Allergen[]): Allergen[] =>
  ALLERGENS.filter((each) => allergens.includes(each));

function listed(text: string): Allergen[] {
  const words = text
    .replace(/\b(contains?|traces? of)\b/g, '')
    .split(/[,;:/|&+().\n]|\band\b/)
    .map((word) => word.trim());
  return inOrder(
    words
      .filter((word) => word && !NOTHING.test(word))
      .flatMap((word) => {
        const spaced = word.split(/\s+/).map(allergensNamed);
        const named = allergensNamed(word) ?? (spaced.every((each) => each !== undefined) ? spaced.flat() : undefined);
        if (named) return named;
        throw invalid(
          `${quoted(word)} is not an allergen. Write "${NO_ALLERGENS}", or any of: ${ALLERGENS.join(', ')}.`,
        );
      }),
  );
}

/** From a label's words: "Egg, mustard. May contain nuts". Blank says nothing, unlike "none". */
export function labelIn(text: string): { allergens?: Allergen[]; mayContain: Allergen[] } {
  const [certain, ...traces] = text.toLowerCase().split(TRACES);
  return { allergens: /\p{L}/u.test(certain) ? listed(certain) : undefined, mayContain: listed(traces.join()) };
}
