import { z } from 'zod';
import { TRAITS, type Trait } from '@montagu/foods';
import { ALL_OCCASIONS } from './occasions.js';

interface Contexts {
  synonyms: Record<string, string[]>;
  cues: { words: string[]; trait?: Trait; suits: string[]; clashes: string[] }[];
}

const occasion = z.enum(ALL_OCCASIONS);
const words = z.array(z.string().regex(/^[a-z ]+$/)).min(1);

export default (): z.ZodType<Contexts> =>
  z.strictObject({
    synonyms: z.record(occasion, words.default([])),
    cues: z.array(
      z.strictObject({
        words,
        trait: z.enum(TRAITS).optional(),
        suits: z.array(occasion),
        clashes: z.array(occasion).default([]),
      }),
    ),
  });
