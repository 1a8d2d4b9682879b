import { advised, invalid, MontaguError } from '@montagu/core';
import { type Entry, isKeyed, quoted } from '../source.js';
import { decimalOf, textOf } from './values.js';

const ADVICE = 'Give the best possible rating with --rating-scale, such as --rating-scale 10.';

class UnknownScale extends MontaguError {
  constructor(rating: number) {
    const problem = `The rating ${rating} is above 5, and its scale is not stated.`;
    super('INVALID_ARGUMENT', `${problem} ${ADVICE}`, { reason: 'rating-scale', problem });
  }
}

/** The scale of "8/10", "Score (1-10)", "4 out of 5" or "80%". */
function statedScale(text: string): number | undefined {
  return text.includes('%') ? 100 : Number(/(?:\/|out.of|\b[01] ?(?:-|–|to))\D?(\d+)/i.exec(text)?.[1]) || undefined;
}

/** On a scale of five, where 0 is unrated. A scale in the value beats one in the header, which beats the user's. */
export function ratingOf(value: unknown, header = '', scale?: number): number | undefined {
  if (isKeyed(value)) return ratingOf(value.ratingValue ?? value.value, '', decimalOf(value.bestRating) || scale);
  if (value === undefined || value === null || value === '') return undefined;
  const text = textOf(value).slice(0, 100);
  const stars = /^[★⭐*☆½ ]+$/u.test(text.replaceAll('\ufe0f', ''));
  const rating = stars
    ? (text.match(/[★⭐*]/gu)?.length ?? 0) + (text.includes('½') ? 0.5 : 0)
    : decimalOf(text.replace(/\s*(\/|out of|%|stars?$).*/i, ''));
  if (!(rating >= 0)) throw invalid(`The rating ${quoted(value)} is not a number such as 4.5 or 8/10.`);
  const best = statedScale(text) ?? statedScale(header) ?? scale;
  if (best === undefined && rating > 5) throw new UnknownScale(rating);
  if (best === undefined || (best === 5 && rating <= 5)) return rating;
  if (rating > best) throw invalid(`The rating ${rating} is above the top of its scale, ${best}.`);
  return Math.round((rating / best) * 5000) / 1000;
}

const ROWS_JUDGED = 1000;

/**
 * Refuses a file whose first rows show another scale than five, since its low ratings would pass for good ones.
 * A stray high rating is a slip, and costs only its row.
 */
export async function* onOneScale<T extends object>(batches: AsyncIterable<Entry<T>[]>): AsyncGenerator<Entry<T>[]> {
  let held: Entry<T>[] | undefined = [];
  const release = (): Entry<T>[] => {
    const entries = held ?? [];
    held = undefined;
    const high = entries.filter((entry) => 'error' in entry && entry.error instanceof UnknownScale).length;
    const low = entries.filter((entry) => 'value' in entry && 'rating' in entry.value).length;
    if (high >= 2 && high * 3 >= low)
      throw advised(invalid('Ratings go above 5, and their scale is not stated.'), 'rating-scale', ADVICE);
    return entries;
  };
  try {
    for await (const batch of batches) {
      if (!held) yield batch;
      else if ((held = held.concat(batch)).length >= ROWS_JUDGED) yield release();
    }
  } catch (error) {
    yield release();
    throw error;
  }
  yield release();
}
