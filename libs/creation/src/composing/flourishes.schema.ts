import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<Record<string, number>> => z.record(food, z.number().min(0).max(1));
