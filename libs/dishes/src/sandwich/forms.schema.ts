import { z } from 'zod';
import { JOBS } from './jobs.js';

const jobs = z.array(z.enum(JOBS));
const forms = z.record(
  z.string(),
  z.strictObject({
    needs: jobs,
    may: jobs.default([]),
    griddled: z.boolean().default(false),
    onlyIfNamed: z.boolean().optional(),
  }),
);

export default (): typeof forms => forms;
