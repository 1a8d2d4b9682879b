import { z } from 'zod';

export default (): z.ZodType<Record<string, string[]>> => z.record(z.string(), z.array(z.string()));
