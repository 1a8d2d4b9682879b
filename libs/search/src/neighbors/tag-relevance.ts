import { inverted, rowAt, rowCount, type Corpus, type Rows } from '@montagu/corpus';

/** A food's tags start from this many recipes' worth of the collection's, so that a rare food can't seem decisive. */
const PRIOR_RECIPES = 10;
/** Even a food that tells nothing counts for something. */
const FLOOR = 0.05;

/**
 * How much each term tells about tags, as the root of the divergence of its recipes' tags from the collection's. Fish
 * sauce tells much about a cuisine, and salt nothing.
 */
export function tagRelevanceOf(terms: Rows, termCount: number, { tags, tagNames }: Corpus): Float32Array {
  if (tagNames.length === 0) return new Float32Array();
  const usual = new Float64Array(tagNames.length);
  for (const tag of tags.values) usual[tag] += 1 / tags.values.length;
  const holders = inverted(terms, termCount);
  const counts = new Uint32Array(tagNames.length);
  return Float32Array.from({ length: rowCount(holders) }, (_, term) => {
    const seen: number[] = [];
    let total = PRIOR_RECIPES;
    for (const recipe of rowAt(holders, term)) {
      for (let at = tags.starts[recipe]; at < tags.starts[recipe + 1]; at++, total++) {
        if (counts[tags.values[at]]++ === 0) seen.push(tags.values[at]);
      }
    }
    let [divergence, unseen] = [0, 1];
    for (const tag of seen) {
      const share = (counts[tag] + PRIOR_RECIPES * usual[tag]) / total;
      divergence += share * Math.log(share / usual[tag]);
      unseen -= usual[tag];
      counts[tag] = 0;
    }
    divergence += ((unseen * PRIOR_RECIPES) / total) * Math.log(PRIOR_RECIPES / total);
    return Math.sqrt(divergence + FLOOR);
  });
}
