import { houseChecksumOf } from '@montagu/corpus';
import { trainStyles } from '@montagu/dishes';
import { trainFamilies, Points, trainNeighbors, trainPairings } from '@montagu/search';
import { trainCompletion, trainCreation, trainEarl } from '@montagu/creation';
import { trainMenus, trainRecommendation } from '@montagu/guests';
import { trainPantry, SubstitutesTrainer } from '@montagu/kitchen';
import type { Vocabulary } from '@montagu/foods';
import type { TrainingInput } from './intake.js';

/** All that counting needs. The corpus has no lines. */
export type CountingInput = Pick<TrainingInput, 'corpus' | 'settings'> & { vocabulary: Vocabulary };

type RecipeInput = Pick<TrainingInput, 'corpus' | 'reader'> & Partial<Pick<TrainingInput, 'readings'>>;

/**
 * The sections that list the recipes by number. For a small collection that has changed, a replica works them out again
 * together, so no other section's recipe numbers may be looked up in them.
 */
export const RECIPE_TRAINERS = {
  corpus: ({ corpus }) => corpus,
  neighbors: ({ corpus, reader, readings }) => {
    const points = trainNeighbors(corpus, reader, readings);
    return {
      points,
      // Only when read, since it is slow and few questions need it.
      get families() {
        return trainFamilies(new Points(points, corpus, reader));
      },
    };
  },
  pantry: ({ corpus, reader, readings }) => trainPantry(corpus, reader, readings),
  recommendation: ({ corpus, reader }) => trainRecommendation(corpus, reader.vocabulary),
  menus: ({ corpus, reader, readings }) => trainMenus(corpus, reader, readings),
} satisfies Record<string, (input: RecipeInput) => unknown>;

/** The sections that only count foods, so another thread can train them. Itemsets come first, since a setting can make them fail. */
export const COUNTING_TRAINERS = {
  earl: ({ corpus, settings }) => trainEarl(corpus, settings.minSupport),
  completion: ({ corpus, vocabulary }) => trainCompletion(corpus, vocabulary),
  pairings: ({ corpus, vocabulary }) => trainPairings(corpus, vocabulary),
} satisfies Record<string, (input: CountingInput) => unknown>;

/** The rest, which stay in the thread that holds the lines' readings. */
export const READING_TRAINERS = {
  vocabulary: ({ corpus, own, reader }) => ({
    domain: corpus.domain,
    own,
    house: houseChecksumOf(reader.house.records),
  }),
  creation: ({ corpus, reader, readings }) => trainCreation(corpus, reader, readings),
  styles: ({ corpus, reader, readings }) => trainStyles(corpus, reader, readings),
  substitutes: ({ corpus, reader, readings, reviews }) => {
    const trainer = new SubstitutesTrainer(corpus, reader, readings);
    for (const review of reviews) trainer.addReview(review);
    return trainer.finish();
  },
  ...RECIPE_TRAINERS,
} satisfies Record<string, (input: TrainingInput) => unknown>;

type Trainers = typeof COUNTING_TRAINERS & typeof READING_TRAINERS;

export type Sections = { [Name in keyof Trainers]: ReturnType<Trainers[Name]> };
