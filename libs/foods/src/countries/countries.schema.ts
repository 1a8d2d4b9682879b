import { z } from 'zod';
import { COUNTRIES, type Country } from '@montagu/core';
import { UNITS } from '../amounts/units.js';

interface Entry {
  like?: Country;
  measures?: Record<string, number>;
  names?: Record<string, string>;
  means?: Record<string, string>;
}

const volume = z.string().refine((text) => UNITS.some(({ name, kind }) => name === text && kind === 'volume'));

export default (food: z.ZodString): z.ZodType<Record<Country, Entry>> =>
  z.record(
    z.enum(COUNTRIES),
    z
      .strictObject({
        like: z.enum(COUNTRIES),
        measures: z.record(volume, z.number().positive()),
        names: z.record(food, z.string()),
        means: z.record(z.string(), food),
      })
      .partial(),
  );
