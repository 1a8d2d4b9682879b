import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<Record<'foods' | 'onlyIfAsked', string[]>> =>
  z.strictObject({ foods: z.array(food), onlyIfAsked: z.array(food) });
