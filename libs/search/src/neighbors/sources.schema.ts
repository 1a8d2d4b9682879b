import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<{ resembles: Record<string, string>; never: string[] }> =>
  z.strictObject({ resembles: z.record(food, food), never: z.array(food) });
