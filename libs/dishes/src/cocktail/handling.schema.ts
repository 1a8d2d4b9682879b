import { z } from 'zod';
import { JOBS, type DrinkJob } from './jobs.js';

interface Handling {
  jobs: { foods: string[]; job: DrinkJob }[];
  amounts: { foods: string[]; amount: string }[];
  spooned: string[];
}

export default (food: z.ZodString): z.ZodType<Handling> =>
  z.strictObject({
    jobs: z.array(z.strictObject({ foods: z.array(food), job: z.enum(JOBS) })),
    amounts: z.array(z.strictObject({ foods: z.array(food), amount: z.string() })),
    spooned: z.array(food),
  });
