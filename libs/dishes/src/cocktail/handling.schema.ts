import { z } from 'zod';
import { JOBS, type DrinkJob } from './jobs.js';

interface Handling {
  jobs: { foods: string[]; job: DrinkJob }[];
  amounts: { foods: string[]; amount: string }[];
  most: { foods: string[]; ounces: number }[];
  spooned: string[];
  readying: { foods: string[]; step: string }[];
  mixed: Record<string, string>;
  promises: { foods: string[]; of: string[] }[];
  spareGarnishes: { line: string; needs?: DrinkJob[]; never?: DrinkJob[]; echoes?: string[] }[];
}

export default (food: z.ZodString): z.ZodType<Handling> =>
  z.strictObject({
    jobs: z.array(z.strictObject({ foods: z.array(food), job: z.enum(JOBS) })),
    amounts: z.array(z.strictObject({ foods: z.array(food), amount: z.string() })),
    most: z.array(z.strictObject({ foods: z.array(food), ounces: z.number().positive() })),
    spooned: z.array(food),
    readying: z.array(z.strictObject({ foods: z.array(food), step: z.string() })),
    mixed: z.record(food, z.string()),
    promises: z.array(z.strictObject({ foods: z.array(food), of: z.array(food) })),
    spareGarnishes: z.array(
      z.strictObject({
        line: z.string(),
        needs: z.array(z.enum(JOBS)).optional(),
        never: z.array(z.enum(JOBS)).optional(),
        echoes: z.array(food).optional(),
      }),
    ),
  });
