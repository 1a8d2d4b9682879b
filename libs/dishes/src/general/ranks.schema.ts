import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<Record<'accents' | 'background', string[]>> =>
  z.strictObject({ accents: z.array(food), background: z.array(food) });
