import { invalid, quoted } from '@montagu/core';
import { AT_MOST, OR_LESS } from './figures.js';
import type { Wish } from './wish.js';

const PERCENT = '(\\d{1,2}(?:\\.\\d)?) ?(?:(?:%|percent|per cent)(?: ?(?:abv|alcohol|alc|vol)\\b)?|abv\\b)';
/** How far from its figure "about 10%" may be, in points. */
const ABOUT = 2;

const BETWEEN = new RegExp(`\\b(?:between )?(\\d{1,2})%?(?: and | to | ?[-–] ?)${PERCENT}`, 'gi');

/** A bare percentage is a bottle's own, as in "47% gin". */
const LIMITS: { said: string; name: string; range: (abv: number) => [number, number] }[] = [
  { said: `\\b(?:${AT_MOST}|no stronger than) ${PERCENT}|< ?${PERCENT}`, name: 'at most', range: (abv) => [0, abv] },
  { said: `\\b${PERCENT} ${OR_LESS}`, name: 'at most', range: (abv) => [0, abv] },
  { said: `\\b(?:at least|over|above|more than) ${PERCENT}`, name: 'at least', range: (abv) => [abv, 100] },
  { said: `\\b(?:about|around|roughly) ${PERCENT}`, name: 'about', range: (abv) => [abv - ABOUT, abv + ABOUT] },
];

/** The limits that a text sets on a drink's strength as served, and the text without them. */
export function strengthsIn(text: string): { strengths: Wish[]; others: string } {
  const strengths: Wish[] = [];
  let others = text.replace(BETWEEN, 'at least $1%, at most $2%');
  for (const { said, name, range } of LIMITS)
    others = others.replace(new RegExp(`(?:\\babv )?(?:${said})`, 'gi'), (_, first?: string, second?: string) => {
      const abv = Number(first ?? second);
      strengths.push({ name: `${name} ${abv}% alcohol`, abv: range(abv), isFirm: true, domain: 'cocktail' });
      return ';';
    });
  return { strengths, others };
}

/** A word that was not understood may be passed over, but not if it may be a limit on alcohol. */
export function refuseIfStrength(typed: string): void {
  if (/^(\d{1,2}(\.\d)?%|abv)$/i.test(typed))
    throw invalid(`${quoted(typed)} was not understood. Give a strength as "under 10%" or "about 10%".`);
}
