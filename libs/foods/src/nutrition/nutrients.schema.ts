import { z } from 'zod';
import type { Figures, FoodForm } from './figures.js';

const grams = z.number().min(0).max(100);

const figures = z.strictObject({
  usda: z.string().regex(/^\d{5}$/),
  kcal: z.number().min(0).max(910),
  protein: grams,
  fat: grams,
  carbohydrate: grams,
  sugar: grams.optional(),
  sodium: z.number().min(0).max(40_000).default(0),
  density: z.number().positive().optional(),
  loss: z.number().min(0).max(1).optional(),
});

export default (food: z.ZodString): z.ZodType<Record<FoodForm, Record<string, Figures | undefined>>> =>
  z.record(z.enum(['usual', 'cooked', 'dried', 'canned', 'unsalted']), z.record(food, figures));
