import { z } from 'zod';
import { ALLERGENS, type Allergen } from '@montagu/core';

export default (): z.ZodType<Record<Allergen, string[]>> => z.record(z.enum(ALLERGENS), z.array(z.string()));
