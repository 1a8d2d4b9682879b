import { z } from 'zod';

const words = z.array(z.string().regex(/^[a-z]+$/));

export default (): z.ZodType<Record<'makers' | 'others', string[]>> => z.strictObject({ makers: words, others: words });
