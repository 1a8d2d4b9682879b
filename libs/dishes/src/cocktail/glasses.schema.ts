import { z } from 'zod';

const glassware = z.strictObject({
  glasses: z.record(
    z.string(),
    z.strictObject({ holds: z.int().positive(), size: z.int().positive().optional(), next: z.string().optional() }),
  ),
  ice: z.record(z.string(), z.strictObject({ ml: z.number().default(0), share: z.number().default(0) })),
});

export default (): typeof glassware => glassware;
