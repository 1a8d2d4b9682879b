import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<Record<string, string[]>> => z.record(z.string(), z.array(food));
