import { z } from 'zod';

const endings = z.array(z.string().regex(/^[a-z ]+$/));

export default (): z.ZodType<Record<'endings' | 'except', string[]>> => z.strictObject({ endings, except: endings });
