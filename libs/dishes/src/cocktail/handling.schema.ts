import { z } from 'zod';
import { JOBS, type DrinkJob } from './jobs.js';

interface Spare {
  line: string;
  needs?: DrinkJob[];
  never?: DrinkJob[];
  echoes?: string[];
}

interface Handling {
  jobs: { foods: string[]; job: DrinkJob }[];
  amounts: { foods: string[]; amount: string }[];
  most: { foods: string[]; ounces: number }[];
  spooned: string[];
  readying: { foods: string[]; step: string }[];
  mixed: Record<string, string>;
  promises: { foods: string[]; of: string[] }[];
  rims: string[];
  customary: string[];
  spareGarnishes: Spare[];
  lastGarnishes: Spare[];
}

export default (food: z.ZodString): z.ZodType<Handling> => {
  const jobs = z.array(z.enum(JOBS)).optional();
  const spares = z.array(
    z.strictObject({ line: z.string(), needs: jobs, never: jobs, echoes: z.array(food).optional() }),
  );
  return z.strictObject({
    jobs: z.array(z.strictObject({ foods: z.array(food), job: z.enum(JOBS) })),
    amounts: z.array(z.strictObject({ foods: z.array(food), amount: z.string() })),
    most: z.array(z.strictObject({ foods: z.array(food), ounces: z.number().positive() })),
    spooned: z.array(food),
    readying: z.array(z.strictObject({ foods: z.array(food), step: z.string() })),
    mixed: z.record(food, z.string()),
    promises: z.array(z.strictObject({ foods: z.array(food), of: z.array(food) })),
    rims: z.array(food),
    customary: z.array(food),
    spareGarnishes: spares,
    lastGarnishes: spares,
  });
};
