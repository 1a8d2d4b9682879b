import { z } from 'zod';
import { unitNamed } from './units.js';

export default (): z.ZodType<Record<string, { grams: number; perPiece: number }>> =>
  z.record(
    z.string().refine(unitNamed),
    z.strictObject({ grams: z.number().positive(), perPiece: z.int().positive() }),
  );
