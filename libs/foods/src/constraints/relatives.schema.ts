import { z } from 'zod';

export interface Relatives {
  foods?: string[];
  except?: string[];
  called?: string[];
}

export default (food: z.ZodString): z.ZodType<Record<string, Relatives>> =>
  z.record(
    food,
    z.strictObject({ foods: z.array(food), except: z.array(food), called: z.array(z.string()) }).partial(),
  );
