import { z } from 'zod';
import { METHODS } from '@montagu/core';
import { JOBS } from './jobs.js';

const pours = z.partialRecord(z.enum(JOBS), z.string());

const formulas = z.record(
  z.string(),
  z.strictObject({
    style: z.string(),
    method: z.enum(METHODS),
    glass: z.string(),
    ice: z.string().optional(),
    noun: z.string(),
    needs: pours,
    may: pours.default({}),
  }),
);

export default (): typeof formulas => formulas;
