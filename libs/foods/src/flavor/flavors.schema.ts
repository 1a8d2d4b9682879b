import { z } from 'zod';
import { AROMAS, CUISINES, SEASONS, TASTES, TEXTURES, type Flavor } from './flavor.js';

const level = z.int().min(0).max(3);

const flavor = z.strictObject({
  ...Object.fromEntries(TASTES.map((taste) => [taste, level])),
  intensity: level,
  texture: z.enum(TEXTURES),
  aromas: z.array(z.enum(AROMAS)).max(4),
  cuisines: z.array(z.enum(CUISINES)),
  seasons: z.array(z.enum(SEASONS)),
});

export default (food: z.ZodString): z.ZodType<Record<string, Partial<Flavor>>> => z.record(food, flavor.partial());
