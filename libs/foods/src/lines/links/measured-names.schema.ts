import { z } from 'zod';
import { unitNamed } from '../../amounts/units.js';

export default (food: z.ZodString): z.ZodType<Record<string, Record<string, string>>> =>
  z.record(z.string().refine(unitNamed), z.record(z.string().regex(/^[a-z]+$/), food));
