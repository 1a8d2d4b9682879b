import { z } from 'zod';
import { CONTENTS, type Content } from '../vocabulary/contents.js';

export default (food: z.ZodString): z.ZodType<Record<string, Content[]>> => z.record(food, z.array(z.enum(CONTENTS)));
