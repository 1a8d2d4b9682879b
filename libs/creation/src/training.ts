import { teachingSets, type Corpus } from '@montagu/corpus';
import type { Domain } from '@montagu/core';
import type { LineReader } from '@montagu/foods';
import { trainAffinity, type AffinitySection } from './affinity.js';
import { trainCopies } from './copies.js';
import { DOMAIN_RULES, type Habits } from './domains.js';
import { trainEvidence, type EvidenceSection } from './evidence.js';

/** All that creating needs of a collection. */
export interface CreationSection {
  domain: Domain;
  affinity: AffinitySection;
  evidence: EvidenceSection;
  copies: Int32Array;
  habits: Habits[Domain];
}

/** Amounts and styles come from reading lines, and settle long before a large collection is read through. */
const MOST_READ = 20_000;
/** How much more a recipe counts for each star above the collection's mean. */
const STAR_FACTOR = 1.6;
/** A rating counts half once it has this many votes. One with no count is given as many. */
const HALF_TRUSTED_VOTES = 3;

/** An unrated recipe counts once. */
function weightsOf({ ratings, ratingCounts }: Corpus, recipes: Uint32Array): Float32Array {
  const rated = recipes.filter((recipe) => ratings[recipe] > 0);
  const mean = rated.reduce((sum, recipe) => sum + ratings[recipe], 0) / rated.length;
  return new Float32Array(recipes.length).map((_, set) => {
    const [rating, votes] = [ratings[recipes[set]], ratingCounts[recipes[set]] || HALF_TRUSTED_VOTES];
    return rating > 0 ? STAR_FACTOR ** (((rating - mean) * votes) / (votes + HALF_TRUSTED_VOTES)) : 1;
  });
}

export function trainCreation(corpus: Corpus, reader: LineReader): CreationSection {
  const { vocabulary } = reader;
  const teaching = teachingSets(corpus);
  const weights = weightsOf(corpus, teaching.recipes);
  const stride = Math.ceil(teaching.recipes.length / MOST_READ);
  const sample = teaching.recipes.filter((_, set) => set % stride === 0);
  return {
    domain: corpus.domain,
    affinity: trainAffinity(teaching.sets, weights, vocabulary),
    evidence: trainEvidence(corpus, teaching, weights, vocabulary.foods.length),
    copies: trainCopies(corpus, vocabulary),
    habits: DOMAIN_RULES[corpus.domain].learn(corpus, sample, reader),
  };
}
