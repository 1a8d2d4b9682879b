import { z } from 'zod';
import { ALLERGENS, DIETS, DOMAINS, METHODS } from '@montagu/core';
import { kindsOf, OCCASIONS } from '@montagu/dishes/schemas';
import { AROMAS, CUISINES, SEASONS, TASTES, TEXTURES } from '@montagu/foods/flavor';
import { EFFORTS } from '../request.js';

const range = z.tuple([z.number(), z.number()]);

const meaning = z
  .strictObject({
    aromas: z.array(z.enum(AROMAS)),
    tastes: z.array(z.enum(TASTES)),
    textures: z.array(z.enum(TEXTURES)),
    cuisines: z.array(z.enum(CUISINES)),
    seasons: z.array(z.enum(SEASONS)),
    occasions: z.array(z.enum(OCCASIONS)),
    palettes: z.array(z.string()),
    welcomes: z.array(z.string()),
    styles: z.array(z.string()),
    methods: z.array(z.enum(METHODS)),
    glasses: z.array(z.string()),
    called: z.array(z.string()),
    share: z.number().positive().max(1),
    abv: range,
    /** In one serving. A full pour in a tall glass is weak, and no light drink. */
    alcoholMl: range,
    sugar: range,
    kcal: range,
    hot: z.boolean(),
    against: z.array(z.string()),
    diets: z.array(z.enum(DIETS)),
    allergens: z.array(z.enum(ALLERGENS)),
    uncooked: z.boolean(),
    effort: z.enum(EFFORTS),
    adventure: z.number().min(0).max(1),
    domain: z.enum(DOMAINS),
    note: z.string(),
    refusal: z.string(),
  })
  .partial();

export type Meaning = z.output<typeof meaning> & { foods?: string[]; faint?: string[]; without?: string[] };

export default (food: z.ZodString): z.ZodType<Record<string, Meaning & { words?: string[]; drink?: Meaning }>> => {
  const foods = kindsOf(food).optional();
  const whole = meaning.extend({ foods, faint: foods, without: z.array(z.string()).optional() });
  return z.record(z.string(), whole.extend({ words: z.array(z.string()).optional(), drink: whole.optional() }));
};
