import { z } from 'zod';
import { stateRow, type StateRow } from '../repertoire/schemas.js';
import { JOBS, type SandwichJob } from './jobs.js';

export interface BreadHandling {
  foods: string[];
  noun?: string;
  ready: string;
  cold?: string;
  inside: string;
  base?: string;
  close: string;
  fold?: string;
}

interface Handling {
  breads: BreadHandling[];
  bestFresh: string[];
  flaked: string[];
  frozen: string[];
  griddled: string[];
  melting: string[];
  unmelting: string[];
  seasonings: { foods: string[]; amount: string; step: string; cooked?: boolean }[];
  readying: (StateRow & { cut?: string; step?: string; hot?: string; isAhead?: boolean; job?: SandwichJob })[];
  sauces: { foods: string[]; verb: 'spread' | 'drizzle' | 'spoon' | 'dip' }[];
  amounts: { foods: string[]; job: SandwichJob; amount: string }[];
}

export default (food: z.ZodString): z.ZodType<Handling> => {
  const [foods, text, maybe, job] = [z.array(food), z.string(), z.string().optional(), z.enum(JOBS)];
  return z.strictObject({
    breads: z.array(
      z.strictObject({
        foods,
        noun: maybe,
        ready: text,
        cold: maybe,
        inside: text,
        base: maybe,
        close: text,
        fold: maybe,
      }),
    ),
    bestFresh: foods,
    flaked: foods,
    frozen: foods,
    griddled: foods,
    melting: foods,
    unmelting: foods,
    seasonings: z.array(z.strictObject({ foods, amount: text, step: text, cooked: z.boolean().optional() })),
    readying: z.array(
      stateRow(food).extend({
        cut: maybe,
        step: maybe,
        hot: maybe,
        isAhead: z.boolean().optional(),
        job: job.optional(),
      }),
    ),
    sauces: z.array(z.strictObject({ foods, verb: z.enum(['spread', 'drizzle', 'spoon', 'dip']) })),
    amounts: z.array(z.strictObject({ foods, job, amount: text })),
  });
};
