import { z } from 'zod';

const phrases = z.array(z.string().min(1));

export default (): z.ZodType<{ letters: Record<string, string[]>; notFoods: string[] }> =>
  z.strictObject({ letters: z.record(z.string().max(1), phrases), notFoods: phrases });
