import { advised, impossible, sumOf } from '@montagu/core';
import { checksumOf, encodeSection, RowsBuilder, TextsBuilder, type Quality } from '@montagu/corpus';
import { vocabularyWith } from '@montagu/foods';
import type { TrainingInput } from './intake.js';
import { measureQuality } from './quality.js';
import { COUNTING_TRAINERS, READING_TRAINERS, type CountingInput } from './sections.js';

export interface TrainedSection {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  checksum: string;
}

type Report = (section: string, share: number) => void;

/** How many recipes teach. Throws, with the reason, when none does. */
export function countTeachers({ corpus, reader, settings }: TrainingInput): number {
  const count = sumOf(corpus.teaches);
  if (count > 0) return count;
  if (corpus.size === 0)
    throw impossible(
      'The collection has no recipes' +
        (reader.house.prepIds.size > 0 ? ' but preps. Import some dishes.' : '. Import some first.'),
    );
  if (corpus.foods.values.length === 0)
    throw advised(
      impossible('No line in the collection links to a known food.'),
      'unknown-foods',
      'ListUnknownIngredients lists them.',
    );
  const advice = settings.ratedOnly ? 'Lower minRating, or leave out ratedOnly.' : 'Lower minRating.';
  throw advised(
    impossible(`No recipe with a known food is rated ${settings.minRating} or more.`),
    'training-rating',
    advice,
  );
}

/** What the thread that has read a collection hands to the one that counts. */
export type Handover = Pick<TrainingInput, 'corpus' | 'own' | 'settings'>;

export function handoverOf({ corpus, own, settings }: TrainingInput): Handover {
  const [lines, lineTexts] = [new RowsBuilder(Uint32Array).finish(), new TextsBuilder().finish()];
  return { corpus: { ...corpus, lines, lineTexts }, own, settings };
}

/** The same input gives the same bytes. */
function trained<Input>(
  trainers: Record<string, (input: Input) => unknown>,
  input: Input,
  report?: Report,
): TrainedSection[] {
  return Object.entries(trainers).map(([name, train], done, all) => {
    report?.(name, done / all.length);
    const bytes = encodeSection(train(input));
    return { name, bytes, checksum: checksumOf(bytes) };
  });
}

/** A model is the sections of this and of `trainByCounting`. Measuring its quality here evens out their times. */
export const trainByReading = (
  input: TrainingInput,
  report?: Report,
): { sections: TrainedSection[]; quality: Quality } => ({
  sections: trained<TrainingInput>(READING_TRAINERS, input, report),
  quality: measureQuality({ corpus: input.corpus, vocabulary: input.reader.vocabulary }),
});

export const trainByCounting = ({ corpus, own, settings }: Handover): TrainedSection[] =>
  trained<CountingInput>(COUNTING_TRAINERS, { corpus, settings, vocabulary: vocabularyWith(own) });
