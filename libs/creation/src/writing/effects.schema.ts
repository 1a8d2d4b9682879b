import { AROMAS, TASTES, type Aroma, type Taste } from '@montagu/foods/flavor';
import { z } from 'zod';

export interface Effects extends Record<'crunch' | 'heat' | 'salt' | 'lead', string[]> {
  aromas: Partial<Record<Aroma, { noun: string; does: string }>>;
  jobs: Record<string, string[]>;
  leaves: Partial<Record<Aroma, string[]>>;
  contrasts: { taste: Taste; against: Taste; does: string[] }[];
}

const wordings = z.array(z.string()).min(1);

export default (): z.ZodType<Effects> =>
  z.strictObject({
    aromas: z.partialRecord(z.enum(AROMAS), z.strictObject({ noun: z.string(), does: z.string() })),
    jobs: z.record(z.string(), wordings),
    contrasts: z.array(z.strictObject({ taste: z.enum(TASTES), against: z.enum(TASTES), does: wordings })),
    crunch: wordings,
    leaves: z.partialRecord(z.enum(AROMAS), wordings),
    heat: wordings,
    salt: wordings,
    lead: wordings,
  });
