import { z } from 'zod';
import { AROMAS, CUISINES, SEASONS, TASTES, TEXTURES } from '@montagu/foods/flavor';
import { OCCASIONS } from '../occasions.js';

export { OCCASIONS };

// README.md, beside this file, explains each field.

const texts = z.array(z.string().min(1));
const level = z.int().min(0).max(3);

const flavor = z.strictObject({
  ...(Object.fromEntries(TASTES.map((taste) => [taste, level])) as Record<(typeof TASTES)[number], typeof level>),
  intensity: level,
  texture: z.enum(TEXTURES),
  aromas: z.array(z.enum(AROMAS)),
});

const making = z.strictObject({
  minutes: z.int().positive(),
  steps: texts.min(1),
  lines: texts.optional(),
  makes: z.string().optional(),
  portion: z.string().optional(),
  flavor: flavor.partial().optional(),
});

const variant = making.partial().extend({ added: texts.optional() });

const pattern = making
  .extend({
    of: texts.optional(),
    variants: z.record(z.string(), z.union([texts.transform((added) => ({ added })), variant])).optional(),
  })
  .refine(({ of, variants }) => !(of && variants), 'A pattern has "of" or "variants", not both');

export const patterns = z.record(z.string(), pattern);
export type Making = z.output<typeof making>;
export type Pattern = z.output<typeof pattern>;

const palette = z.strictObject({
  idea: z.string().min(1),
  onlyIfWished: z.boolean().optional(),
  cuisines: z.array(z.enum(CUISINES)).default([]),
  seasons: z.array(z.enum(SEASONS)).default([]),
  occasions: z.array(z.enum(OCCASIONS)).default([]),
  forms: texts.min(1),
  names: texts.default([]),
  garnishes: texts.default([]),
  jobs: z.record(z.string(), texts.min(1)),
  never: z.array(texts.min(2)).default([]),
});

export const palettes = z.record(z.string(), palette);
export type WrittenPalette = z.output<typeof palette>;

/** A row for some foods. It may be only for those in a state, or with one of some words in their name. */
export interface StateRow {
  foods: string[];
  state?: 'cooked' | 'dried';
  named?: string[];
}

/** Foods, of which "not NAME" is an exception. */
export const kindsOf = (food: z.ZodString): z.ZodType<string[]> =>
  z.array(z.string().refine((name) => food.safeParse(name.replace(/^not /, '')).success, 'Not a food'));

export const stateRow = (food: z.ZodString): z.ZodObject<{ [Key in keyof StateRow]-?: z.ZodType<StateRow[Key]> }> =>
  z.strictObject({ foods: kindsOf(food), state: z.enum(['cooked', 'dried']).optional(), named: texts.optional() });

export interface CookingRow extends StateRow {
  step: string;
  minutes: number;
}

export const cooking = (food: z.ZodString): z.ZodType<Record<string, CookingRow[]>> =>
  z.record(z.string(), z.array(stateRow(food).extend({ step: z.string(), minutes: z.int().positive() })));

export interface WrittenClashes {
  families: string[][];
  refused: { these: string[]; those: string[] }[];
}

export function clashes(food: z.ZodString): z.ZodType<WrittenClashes> {
  const kinds = kindsOf(food);
  return z.strictObject({ families: z.array(kinds), refused: z.array(z.strictObject({ these: kinds, those: kinds })) });
}

/** The critic's fitted weights: for each feature, what it adds to appeal and to originality. */
export const weights = z.record(z.string(), z.tuple([z.number(), z.number()]));
export type CriticWeights = z.output<typeof weights>;
