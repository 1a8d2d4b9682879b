import { z } from 'zod';
import { DOMAINS } from '@montagu/core';

const numbers = z.array(z.number());
const rows = z.array(numbers);
/** A `Ranker`, with its weights in rows. A domain in `tuned` has weights of its own. */
const ranker = z.strictObject({
  means: numbers,
  scales: numbers,
  weights: rows,
  tuned: z.partialRecord(z.enum(DOMAINS), rows),
});

export default (): typeof ranker => ranker;
