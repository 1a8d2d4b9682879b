import { z } from 'zod';

interface Handling {
  breads: { foods: string[]; noun?: string; ready: string; cold?: string; close: string }[];
  seasonings: { foods: string[]; amount: string; step: string; cooked?: boolean }[];
}

export default (food: z.ZodString): z.ZodType<Handling> => {
  const [foods, text] = [z.array(food), z.string()];
  return z.strictObject({
    breads: z.array(z.strictObject({ foods, noun: text.optional(), ready: text, cold: text.optional(), close: text })),
    seasonings: z.array(z.strictObject({ foods, amount: text, step: text, cooked: z.boolean().optional() })),
  });
};
