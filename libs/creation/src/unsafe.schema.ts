import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<{ foods: string[] }> => z.strictObject({ foods: z.array(food) });
