import { z } from 'zod';
import { ASPECTS, type Aspect } from './aspects.js';

const phrases = z.array(z.string().regex(/^[a-z]+( [a-z]+)*$/));

export default (): z.ZodType<Record<Aspect, Record<'for' | 'against' | 'neutral', string[]>>> =>
  z.record(z.enum(ASPECTS), z.strictObject({ for: phrases, against: phrases, neutral: phrases }));
