import type { Corpus } from '@montagu/corpus';
import type { Domain } from '@montagu/core';

import type { LineReader } from '@montagu/foods';
import type { Affinity } from './affinity.js';
import { CocktailRules } from './cocktail/rules.js';
import { GeneralRules } from './general/rules.js';
import type { Rules } from './rules.js';
import { SandwichRules } from './sandwich/rules.js';

const FOLDERS = { sandwich: SandwichRules, cocktail: CocktailRules, general: GeneralRules };

/** What each domain learns of a collection beyond which foods go together. */
export type Habits = { [D in Domain]: ReturnType<(typeof FOLDERS)[D]['learn']> };

export const DOMAIN_RULES: {
  [D in Domain]: {
    learn(corpus: Corpus, recipes: Uint32Array, reader: LineReader): Habits[D];
    new (habits: Habits[D], reader: LineReader, affinity: Affinity): Rules;
  };
} = FOLDERS;

export const rulesFor = <D extends Domain>(
  domain: D,
  habits: Habits[D],
  reader: LineReader,
  affinity: Affinity,
): Rules => new DOMAIN_RULES[domain](habits, reader, affinity);
