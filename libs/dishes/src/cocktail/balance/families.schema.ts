import { z } from 'zod';
import { METHODS } from '@montagu/core';
import { SIGNS, STYLE_NAMES } from './names.js';
import type { WrittenFamily } from './recognition.js';
import { ranges } from './styles.schema.js';

/** From `citrus + juice: 0.2`. */
const sums = z
  .record(z.string(), z.number().min(0))
  .transform((written) => Object.entries(written).map(([sum, limit]) => ({ signs: sum.split(' + '), limit })))
  .pipe(z.array(z.object({ signs: z.array(z.enum(SIGNS)), limit: z.number() })))
  .default([]);

export default (food: z.ZodString): z.ZodType<Record<string, WrittenFamily>> =>
  z.record(
    z.string(),
    z.strictObject({
      style: z.enum(STYLE_NAMES),
      least: sums,
      under: sums,
      methods: z.array(z.enum(METHODS)).optional(),
      ranges,
      mayAdd: z.array(food).default([]),
    }),
  );
