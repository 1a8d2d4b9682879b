import { z } from 'zod';

export interface DialectWord {
  american: string[];
  british: string;
  /** What a kitchen that uses it would write, where that is shorter. */
  shownBy?: string;
  food?: string;
}

export default (food: z.ZodString): z.ZodType<{ words: DialectWord[]; kept: string[] }> =>
  z.strictObject({
    words: z.array(
      z.strictObject({
        american: z.array(z.string()),
        british: z.string(),
        shownBy: z.string().optional(),
        food: food.optional(),
      }),
    ),
    kept: z.array(z.string()),
  });
