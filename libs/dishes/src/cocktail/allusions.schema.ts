import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<Record<string, string[]>> => z.record(food, z.array(z.string()));
