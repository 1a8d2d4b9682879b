import { z } from 'zod';
import { FAULTS, PARTS, type Fault, type DrinkPart } from './names.js';

interface Bar {
  parts: Record<string, DrinkPart>;
  pulpy: string[];
  remedies: Record<string, { share: number; mends: Fault[] }>;
}

export default (food: z.ZodString): z.ZodType<Bar> =>
  z.strictObject({
    parts: z.record(food, z.enum(PARTS)),
    pulpy: z.array(food),
    remedies: z.record(food, z.strictObject({ share: z.number().positive(), mends: z.array(z.enum(FAULTS)) })),
  });
