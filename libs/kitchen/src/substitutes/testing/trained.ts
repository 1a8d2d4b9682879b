import { corpusOf } from '@montagu/corpus';
import type { Domain, Review } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { Substitutes } from '../substitutes.js';
import { SubstitutesTrainer } from '../trainer.js';

export const food = (name: string) => builtInVocabulary().get(name);

/** Each recipe is its lines, parted by semicolons, and its id is its position. */
export function trained(recipes: string[] = [], reviews: (string | Review)[] = [], domain: Domain = 'general') {
  const reader = new LineReader(builtInVocabulary(), domain);
  const corpus = corpusOf(
    recipes.map((lines) => ({ title: lines, ingredients: lines.split('; ') })),
    reader,
  );
  const trainer = new SubstitutesTrainer(corpus, reader);
  for (const review of reviews) trainer.addReview(typeof review === 'string' ? { text: review } : review);
  return new Substitutes(trainer.finish(), reader);
}
