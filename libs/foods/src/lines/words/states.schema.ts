import { z } from 'zod';

const words = z.array(z.string().regex(/^[a-z]+$/));

type States = Record<'cooked' | 'canned' | 'dried' | 'infused' | 'raw' | 'rawWhenSmoked' | 'readyWhenCured', string[]>;

export default (food: z.ZodString): z.ZodType<States> =>
  z.strictObject({
    cooked: words,
    canned: words,
    dried: words,
    infused: words,
    raw: words,
    rawWhenSmoked: z.array(food),
    readyWhenCured: z.array(food),
  });
