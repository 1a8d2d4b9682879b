import type { Cause, ErrorReason } from '@montagu/core';

/** An import's own faults aren't here: their messages name the options that suit the file at hand. Nor is a misspelling. */
type Remedied = Exclude<ErrorReason, 'columns' | 'encoding' | 'rating-scale' | 'unknown-product' | 'misspelled'>;

const remediesIn = (collection: string): Record<Remedied, string> => ({
  'no-key': 'Set MONTAGU_KEY to it.',
  'no-collection': '"montagu collections" lists them, and "montagu import" creates one.',
  'no-model': `Train one with: montagu train -c ${collection}`,
  'no-version': `"montagu models -c ${collection}" lists them.`,
  'no-job': '"montagu jobs" lists them.',
  'no-recipe': 'Look it up with "montagu recipes search", or train again if it is new.',
  'no-lines': 'Give some ingredient lines, or name a stored recipe.',
  'no-stock': `Import some with: montagu import FILE -c ${collection} --kind stock`,
  'short-stock': 'Add to the stock, or leave out --from-stock.',
  'no-product': `"montagu stock -c ${collection}" lists them.`,
  'no-menu': `"montagu menus -c ${collection}" lists them.`,
  'no-reviews': 'Import some with --kind reviews, and train again.',
  'unknown-foods': `"montagu unknown -c ${collection}" lists them.`,
  'training-rating': 'Lower --min-rating, or train without --rated-only.',
  'too-few-recipes': 'Import more recipes, lower --min-rating, or change --holdout.',
  'study-rating': 'Choose another seed, or lower --min-rating (0 admits unrated recipes).',
  'too-large': 'Send it in smaller parts.',
  'full-menu': 'Raise --count, or keep fewer.',
  'other-domain': 'Import them into another collection.',
  'batch-full': 'Send it again.',
});

/** What went wrong. A server's own advice is for programs, so where it gives a cause, the command's stands instead. */
export function withRemedy({ message, cause }: { message: string; cause?: Cause }, collection = 'NAME'): string {
  const remedy = cause && new Map(Object.entries(remediesIn(collection))).get(cause.reason);
  return remedy ? `${cause.problem} ${remedy}` : message;
}
