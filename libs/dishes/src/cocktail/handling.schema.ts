import { z } from 'zod';
import { JOBS, type DrinkJob } from './jobs.js';

interface Handling {
  jobs: { foods: string[]; job: DrinkJob }[];
  amounts: { foods: string[]; amount: string }[];
  spooned: string[];
  readying: { foods: string[]; step: string }[];
  mixed: Record<string, string>;
  spareGarnishes: { line: string; never: DrinkJob[]; echoes?: string[] }[];
}

export default (food: z.ZodString): z.ZodType<Handling> =>
  z.strictObject({
    jobs: z.array(z.strictObject({ foods: z.array(food), job: z.enum(JOBS) })),
    amounts: z.array(z.strictObject({ foods: z.array(food), amount: z.string() })),
    spooned: z.array(food),
    readying: z.array(z.strictObject({ foods: z.array(food), step: z.string() })),
    mixed: z.record(food, z.string()),
    spareGarnishes: z.array(
      z.strictObject({ line: z.string(), never: z.array(z.enum(JOBS)), echoes: z.array(food).optional() }),
    ),
  });
