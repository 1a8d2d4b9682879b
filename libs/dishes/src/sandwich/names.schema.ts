import { z } from 'zod';
import { kindsOf } from '../repertoire/schemas.js';

interface Names {
  shelfWords: { before: string[]; after: string[] };
  whole: string[];
  plainWays: string[];
  dull: string[];
}

export default (food: z.ZodString): z.ZodType<Names> => {
  const words = z.array(z.string().regex(/^[a-z -]+$/));
  return z.strictObject({
    shelfWords: z.strictObject({ before: words, after: words }),
    whole: words,
    plainWays: words,
    dull: kindsOf(food),
  });
};
