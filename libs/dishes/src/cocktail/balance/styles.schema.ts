import { z } from 'zod';
import { METHODS } from '@montagu/core';
import { STYLE_NAMES, type StyleName } from './names.js';
import type { Style } from './styles.js';

const range = z
  .tuple([z.number().min(0), z.number().positive()])
  .refine(([min, max]) => min < max, 'A range is [least, most]')
  .transform(([min, max]) => ({ min, max }));

export const ranges = z.strictObject({
  abv: range,
  sugar: range,
  acid: range,
  ratio: range.optional(),
  volumeMl: range.optional(),
});

export default (): z.ZodType<Record<StyleName, Style>> =>
  z.record(z.enum(STYLE_NAMES), z.strictObject({ method: z.enum(METHODS), published: z.boolean().optional(), ranges }));
