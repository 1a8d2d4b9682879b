import { z } from 'zod';
import { unitNamed } from './units.js';

interface Trimming {
  foods: string[];
  grams?: number;
  cuts: Partial<Record<string, number>>;
  zest?: number;
}

export default (food: z.ZodString): z.ZodType<{ produce: Trimming[] }> =>
  z.strictObject({
    produce: z.array(
      z.strictObject({
        foods: z.array(food),
        grams: z.number().positive().optional(),
        cuts: z.record(z.string().refine(unitNamed), z.int().positive()),
        zest: z.number().positive().optional(),
      }),
    ),
  });
