import { z } from 'zod';
import { FOOD_GROUPS, type FoodGroup } from './food-groups.js';

interface Guide {
  name: string;
  parts: Partial<Record<FoodGroup | 'produce', number>>;
  countsAs: Record<string, FoodGroup>;
  richness: Record<FoodGroup, number>;
}

const group = z.enum(FOOD_GROUPS);

export default (food: z.ZodString): z.ZodType<Guide> =>
  z.strictObject({
    name: z.string(),
    parts: z.partialRecord(z.enum([...FOOD_GROUPS, 'produce']), z.number().min(0)),
    countsAs: z.record(food, group),
    richness: z.record(group, z.number().min(0).max(1)),
  });
