import { z } from 'zod';

export default (): z.ZodType<{ properNames: string[] }> =>
  z.strictObject({ properNames: z.array(z.string().regex(/^[A-Z][A-Za-z ]+$/)) });
