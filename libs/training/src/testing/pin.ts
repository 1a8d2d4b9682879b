import { readFileSync } from 'node:fs';
import { DOMAINS } from '@montagu/core';
import { checksumOf } from '@montagu/corpus';
import { LINK_FORMAT, MODEL_FORMAT } from '../format.js';
import { Intake } from '../intake.js';
import { handoverOf, trainByCounting, trainByReading } from '../train.js';

export const PIN_FILE = new URL('pin.json', import.meta.url);

/** A format, and checksums of what it gives for the recipes beside this file. */
export interface Pinned {
  format: string;
  checksums: Record<string, string>;
}
export type Pin = Record<'links' | 'sections', Pinned>;

const REVIEWS = [
  { recipeId: 'sandwich-00', text: 'I used gouda instead of cheddar, and added pickles.' },
  { recipeId: 'cocktail-00', text: 'Substituted honey syrup for the simple syrup. Left out the bitters.' },
];

const recipesOf = (name: string): string => readFileSync(new URL(`${name}.jsonl`, import.meta.url), 'utf8').trim();

export const savedPin = (): Pin => JSON.parse(readFileSync(PIN_FILE, 'utf8'));

export function currentPin(): Pin {
  const pin: Pin = { links: { format: LINK_FORMAT, checksums: {} }, sections: { format: MODEL_FORMAT, checksums: {} } };
  for (const domain of DOMAINS) {
    const intake = new Intake(domain, { foods: [], synonyms: [] }, { minRating: 0, ratedOnly: false });
    intake.addRecipes(Buffer.from(`${recipesOf('cocktail')}\n${recipesOf('sandwich')}`));
    intake.addReviews(Buffer.from(REVIEWS.map((review) => JSON.stringify(review)).join('\n')));
    const input = intake.finish();
    const { foods, mayContain } = input.corpus;
    pin.links.checksums[domain] = checksumOf(`${foods.starts} ${foods.values} ${mayContain}`).slice(0, 12);
    for (const { name, checksum } of [...trainByCounting(handoverOf(input)), ...trainByReading(input).sections])
      pin.sections.checksums[`${domain} ${name}`] = checksum.slice(0, 12);
  }
  return pin;
}
