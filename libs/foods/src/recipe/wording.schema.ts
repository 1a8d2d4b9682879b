import { z } from 'zod';

type WordList = 'syrups' | 'titleEndings' | 'verbs' | 'afterVerb' | 'asides' | 'labels' | 'methodWords';

const words = z.array(z.string().regex(/^[a-z][a-z ]*$/, 'Plain lower-case words'));

export default (food: z.ZodString): z.ZodType<Record<WordList, string[]> & { shorthand: Record<string, string> }> =>
  z.strictObject({
    shorthand: z.record(food, food),
    syrups: words,
    titleEndings: words,
    verbs: words,
    afterVerb: words,
    asides: words,
    labels: words,
    methodWords: words,
  });
