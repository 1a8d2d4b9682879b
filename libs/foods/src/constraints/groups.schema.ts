import { z } from 'zod';

export default (food: z.ZodString): z.ZodType<Record<string, { words?: string[]; foods: string[] }>> =>
  z.record(z.string(), z.strictObject({ words: z.array(z.string()).optional(), foods: z.array(food) }));
