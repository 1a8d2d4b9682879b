import { z } from 'zod';
import { STYLE_NAMES, type StyleName } from '@montagu/dishes';

interface DrinkNames {
  kinds: Record<string, Partial<Record<StyleName, string>>>;
  classics: Record<string, { styles: StyleName[]; foods: string[]; mark: string }>;
  unsaid: string[];
}

const style = z.enum(STYLE_NAMES);

export default (food: z.ZodString): z.ZodType<DrinkNames> =>
  z.strictObject({
    kinds: z
      .record(z.string(), z.partialRecord(style, z.string()))
      .refine(
        (kinds) => STYLE_NAMES.every((name) => Object.values(kinds).filter((styles) => name in styles).length === 1),
        'Every style must be in exactly one kind.',
      ),
    classics: z.record(z.string(), z.strictObject({ styles: z.array(style), foods: z.array(food), mark: food })),
    unsaid: z.array(food),
  });
