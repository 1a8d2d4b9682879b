import type { Method } from '@montagu/core';
import type { Food } from '@montagu/foods';
import type { Pour } from './balance.js';
import { STYLES, type StyleName } from './styles.js';

/** What a pour does to a drink's style. */
type Part =
  | 'spirit'
  | 'liqueur'
  | 'bitter'
  | 'wine'
  | 'bubbly'
  | 'soda'
  | 'citrus'
  | 'juice'
  | 'foam'
  | 'cream'
  | 'savory'
  | 'hot'
  | 'other';

const FOAMS = new Set(['egg white', 'aquafaba']);
const isFoam = (food: Food | undefined): boolean => !!food && (FOAMS.has(food.name) || isFoam(food.parent));

function partOf({ food, composition: { abv, sugar, acid } }: Pour): Part {
  if (food?.traits.has('hot')) return 'hot';
  if (food?.traits.has('fizzy')) return abv >= 9 ? 'bubbly' : 'soda';
  if (food?.roles[0] === 'body' || food?.traits.has('curdles')) return isFoam(food) ? 'foam' : 'cream';
  if (acid >= 3) return 'citrus';
  if (abv > 0.5) {
    if (food?.traits.has('bitter') && acid < 0.3) return 'bitter';
    if (abv >= 30 && sugar < 10) return 'spirit';
    return abv <= 22 && sugar <= 20 ? 'wine' : 'liqueur';
  }
  if (food?.traits.has('savory')) return 'savory';
  return acid >= 0.2 && sugar < 30 ? 'juice' : 'other';
}

/** Each part's share of what is poured, and the strength of the whole. */
function sharesOf(pours: readonly Pour[]): Record<Part | 'abv', number> {
  const shares = {
    abv: 0,
    spirit: 0,
    liqueur: 0,
    bitter: 0,
    wine: 0,
    bubbly: 0,
    soda: 0,
    citrus: 0,
    juice: 0,
    foam: 0,
    cream: 0,
    savory: 0,
    hot: 0,
    other: 0,
  };
  let total = 0;
  for (const { ml } of pours) total += ml;
  for (const pour of pours) {
    const share = pour.ml / (total || 1);
    shares[partOf(pour)] += share;
    shares.abv += share * pour.composition.abv;
  }
  return shares;
}

/** Nothing sweet is in it, beyond a dash of bitters. */
const isDry = (pours: readonly Pour[]): boolean =>
  pours.every(({ ml, composition }) => composition.sugar < (ml < 2 ? 40 : 6));

/**
 * Names a drink's style from what is in it and in roughly what shares. It doesn't look at sweetness, so a sour with
 * far too much syrup is still a sour.
 */
export function styleOf(pours: readonly Pour[], method?: Method): StyleName {
  const { abv, spirit, liqueur, bitter, wine, bubbly, soda, citrus, juice, foam, cream, savory, hot, other } =
    sharesOf(pours);
  const tart = citrus >= 0.05;
  if (abv <= 0.5) return 'alcohol-free';
  if (abv < 4) return 'low-alcohol';
  if (hot >= 0.4 && method !== 'shaken' && method !== 'blended') return 'hot';
  if (savory >= 0.35) return 'savory';
  if (method === 'blended') return 'frozen';
  if (cream >= 0.08 && !tart && juice < 0.25) return 'cream';
  if (bubbly >= 0.2) return !tart && (soda > 0.05 || bitter >= 0.15) ? 'spritz' : 'sparkling';
  if (soda >= 0.25) {
    if (method === 'none' && abv >= 13 && tart) return 'carbonated';
    if (isDry(pours) && spirit > 0) return 'dry highball';
    if (tart) return 'tall sour';
    return spirit < bitter + wine ? 'spritz' : 'highball';
  }
  if (tart && foam >= 0.05) return 'egg white sour';
  if (juice >= 0.25 || (tart && cream >= 0.08)) return 'tropical';
  if (tart) return other >= 0.45 && abv < 16 ? 'tall sour' : 'sour';
  if (other >= 0.55 && abv < 18) return isDry(pours) ? 'dry highball' : 'highball';
  if (wine >= 0.5 && spirit < 0.25) return 'aperitif';
  if (bitter >= 0.18) return 'bittersweet';
  if (liqueur >= 0.25 || hot + foam + juice >= 0.12 || other >= 0.3) return 'after-dinner';
  return isDry(pours) ? 'dry' : 'stirred';
}

/** The style's usual method, except that cloudy things are shaken and a mule is built. */
export function likelyMethod(pours: readonly Pour[], style: StyleName = styleOf(pours)): Method {
  const { soda, bubbly, citrus, juice, foam, cream, hot, other } = sharesOf(pours);
  const usual = STYLES[style].method;
  if (style === 'alcohol-free' && hot >= 0.4) return 'none';
  if (usual === 'none' || usual === 'blended' || style === 'savory') return usual;
  if (foam + cream >= 0.05) return 'shaken';
  if (soda + bubbly >= 0.2) return citrus >= 0.05 && other >= 0.04 ? 'shaken' : 'built';
  return citrus >= 0.05 || juice + hot >= 0.12 ? 'shaken' : usual;
}
