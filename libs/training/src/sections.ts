import { factsOf } from '@montagu/corpus';
import { trainStyles } from '@montagu/dishes';
import { trainFamilies, Points, trainNeighbors, trainPairings } from '@montagu/search';
import { trainCompletion, trainCreation, trainEarl } from '@montagu/creation';
import { trainMenus, trainRecommendation } from '@montagu/guests';
import { trainPantry, SubstitutesTrainer } from '@montagu/kitchen';
import type { TrainingInput } from './intake.js';

/**
 * The sections that list the recipes by number. For a small collection that has changed, a replica works them out again
 * together, so no other section's recipe numbers may be looked up in them.
 */
export const RECIPE_TRAINERS = {
  corpus: ({ corpus }) => corpus,
  neighbors: ({ corpus, reader }) => {
    const points = trainNeighbors(corpus, reader);
    return {
      points,
      // Only when read, since it is slow and few questions need it.
      get families() {
        return trainFamilies(new Points(points, corpus, reader));
      },
    };
  },
  pantry: ({ corpus, reader }) => trainPantry(corpus, reader),
  recommendation: ({ corpus, reader }) => trainRecommendation(corpus, reader.vocabulary),
  menus: ({ corpus, reader }) => trainMenus(corpus, reader),
} satisfies Record<string, (input: Pick<TrainingInput, 'corpus' | 'reader'>) => unknown>;

/** Every section of a model, in the order trained. Itemsets come first, since a setting can make them fail. */
export const TRAINERS = {
  earl: ({ corpus, settings }) => trainEarl(corpus, settings.minSupport),
  vocabulary: ({ corpus, own, reader }) => ({ domain: corpus.domain, own, house: factsOf(reader.house.records) }),
  creation: ({ corpus, reader }) => trainCreation(corpus, reader),
  styles: ({ corpus, reader }) => trainStyles(corpus, reader),
  completion: ({ corpus, reader }) => trainCompletion(corpus, reader.vocabulary),
  pairings: ({ corpus, reader }) => trainPairings(corpus, reader.vocabulary),
  substitutes: ({ corpus, reader, reviews }) => {
    const trainer = new SubstitutesTrainer(corpus, reader);
    for (const review of reviews) trainer.addReview(review);
    return trainer.finish();
  },
  ...RECIPE_TRAINERS,
} satisfies Record<string, (input: TrainingInput) => unknown>;

export type Sections = { [Name in keyof typeof TRAINERS]: ReturnType<(typeof TRAINERS)[Name]> };
