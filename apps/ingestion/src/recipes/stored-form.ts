import { hash } from 'node:crypto';
import type { Domain, Recipe, Review } from '@montagu/core';
  const [foods, unknown, doubtful] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const ingredient of readRecipe(lines, reader).ingredients) {
    const { food, name } = ingredient;
    if (food) foods.add(food.name);
    else if (name) unknown.add(name.replaceAll('\n', ' '));
    if (food && isDoubtful(ingredient)) doubtful.add(`${name.replace(/\s+/g, ' ')}\t${food.name}`);
  }
  return { foods: [...foods].join('\n'), unknown: [...unknown].join('\n'), doubtful: [...doubtful].join('\n') };
}
