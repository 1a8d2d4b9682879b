import { z } from 'zod';
import { CONTENTS, type Content } from '../../vocabulary/contents.js';

interface Treatments {
  implied: Record<string, Content[]>;
  unsaid: string[];
  standIns: Record<'flesh' | 'dairyAndEgg', Content[]>;
}

const word = z.string().regex(/^[a-z]+$/);
const contents = z.array(z.enum(CONTENTS));

export default (): z.ZodType<Treatments> =>
  z.strictObject({
    implied: z.record(word, contents),
    unsaid: z.array(word),
    standIns: z.strictObject({ flesh: contents, dairyAndEgg: contents }),
  });
