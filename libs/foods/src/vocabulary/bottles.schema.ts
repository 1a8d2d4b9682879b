import { z } from 'zod';

const bottles = z.strictObject({ kinds: z.array(z.string()), proper: z.array(z.string()) });

export default (): typeof bottles => bottles;
