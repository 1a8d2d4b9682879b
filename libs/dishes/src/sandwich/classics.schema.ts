import { z } from 'zod';

const classic = z
  .strictObject({ noun: z.string(), isWhole: z.boolean(), build: z.enum(['griddled', 'gratin', 'fried', 'decks']) })
  .partial();

export type Classic = z.output<typeof classic>;

export default (): z.ZodType<Record<string, Classic>> => z.record(z.string(), classic);
