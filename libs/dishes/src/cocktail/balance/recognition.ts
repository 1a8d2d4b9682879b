import type { Method } from '@montagu/core';
import { isPoured, type Food } from '@montagu/foods';
import { CITRUS_ACID, type Pour } from './balance.js';
import bar from './generated/bar.js';
import families from './generated/families.js';
import { SIGNS, type DrinkPart, type Sign, type StyleName } from './names.js';
import { STYLES, type Ranges } from './styles.js';

interface Sum {
  signs: Sign[];
  limit: number;
}

/** An entry of `families.yaml`, which explains the fields. */
export interface WrittenFamily {
  style: StyleName;
  least: Sum[];
  under: Sum[];
  methods?: Method[];
  ranges: Ranges;
  mayAdd: string[];
}

export interface Family extends WrittenFamily {
  name: string;
}

export const FAMILIES: readonly Family[] = Object.entries(families).map(([name, family]) => ({ name, ...family }));

const NAMED_PARTS = new Map(Object.entries(bar.parts));
const namedPartOf = (food: Food | undefined): DrinkPart | undefined =>
  food && (NAMED_PARTS.get(food.name) ?? namedPartOf(food.parent));

/** Grams per 100 ml. Below this, wines and liqueurs leave a drink dry. */
const DRY_SUGAR = 1.6;
/** In percent. A syrup with this much acid sours a drink as well. */
const CORDIAL_ACID = 1.5;
/** A batch has at least this much beside its water, and at least this share of water to that. */
const BATCH = { ml: 200, water: 0.1 };

export function partOf({ food, composition: { abv, sugar, acid } }: Pour): DrinkPart {
  const named = namedPartOf(food);
  if (named) return named;
  if (food?.traits.has('hot')) return 'hot';
  if (food?.traits.has('fizzy')) return abv >= 9 ? 'bubbly' : 'soda';
  if (food?.roles[0] === 'body' || food?.traits.has('curdles')) return 'cream';
  if (abv < 10 && sugar >= 30) return 'syrup';
  if (acid >= CITRUS_ACID) return 'citrus';
  if (abv > 0.5) {
    if (food?.traits.has('bitter') && acid < 0.3) return 'bitter';
    if (abv >= 30 && sugar < 10) return 'spirit';
    return abv <= 22 && sugar <= 20 ? 'wine' : 'liqueur';
  }
  if (food?.traits.has('savory')) return 'savory';
  if (food?.roles[0] === 'sweetener') return 'syrup';
  return acid >= 0.2 || sugar >= 7 ? 'juice' : 'still';
}

const isWater = ({ food }: Pour): boolean =>
  !!food && !food.traits.has('hot') && !food.traits.has('fizzy') && food.traits.has('staple') && food.group === 'drink';

/** Whether this is a batch whose water already stands for the ice that would have melted. */
export function holdsItsWater(pours: readonly Pour[]): boolean {
  let [water, rest] = [0, 0];
  for (const pour of pours) {
    if (isWater(pour)) water += pour.ml;
    else rest += pour.ml;
  }
  return rest >= BATCH.ml && water >= rest * BATCH.water;
}

const isHerb = ({ food }: Pour): boolean => food?.group === 'seasoning' && !isPoured(food);

const NO_SIGNS = Object.fromEntries(SIGNS.map((sign) => [sign, 0])) as Record<Sign, number>;

function signsOf(pours: readonly Pour[]): Record<Sign, number> {
  const signs = { ...NO_SIGNS };
  const hasAlcohol = pours.some(({ composition }) => composition.abv > 0.5);
  const isBatch = hasAlcohol && holdsItsWater(pours);
  const counted = pours.filter((pour) => partOf(pour) !== 'syrup' && !isHerb(pour) && !(isBatch && isWater(pour)));
  const total = counted.reduce((sum, { ml }) => sum + ml, 0) || 1;
  let [fromSpirits, sugar] = [0, 0];
  for (const pour of counted) {
    const [part, share] = [partOf(pour), pour.ml / total];
    signs[part] += share;
    signs.abv += share * pour.composition.abv;
    if (part === 'soda' && pour.composition.abv > 0.5) signs.beer += share;
    if (part === 'spirit') fromSpirits += share * pour.composition.abv;
    if (part !== 'citrus' && part !== 'spirit') sugar += share * pour.composition.sugar;
  }
  signs.syrup = Number(pours.some((pour) => partOf(pour) === 'syrup'));
  signs.cordial = Number(pours.some((pour) => partOf(pour) === 'syrup' && pour.composition.acid >= CORDIAL_ACID));
  signs.sweet = Number(signs.syrup > 0 || sugar >= DRY_SUGAR);
  signs['spirit-led'] = Number(fromSpirits > signs.abv * 0.55);
  return signs;
}

/** The family that a drink belongs to, going by what is in it and never by how much syrup. `style` narrows the choice. */
export function familyOf(pours: readonly Pour[], method?: Method, style?: StyleName): Family {
  const signs = signsOf(pours);
  const reaches = (sum: Sum): boolean => sum.signs.reduce((total, sign) => total + signs[sign], 0) >= sum.limit;
  const isMadeSo = ({ methods, style }: Family): boolean =>
    !methods || (method ? methods.includes(method) : style === 'hot');
  const choices = style ? FAMILIES.filter((family) => family.style === style) : FAMILIES;
  return (
    choices.find((family) => isMadeSo(family) && family.least.every(reaches) && !family.under.some(reaches)) ??
    choices.at(-1)!
  );
}

export const styleOf = (pours: readonly Pour[], method?: Method): StyleName => familyOf(pours, method).style;

/** The style's usual method, except that cloudy things are shaken and a mule is built. */
export function likelyMethod(pours: readonly Pour[], style: StyleName = styleOf(pours)): Method {
  const { soda, bubbly, citrus, juice, foam, cream, hot, coffee, syrup } = signsOf(pours);
  const usual = STYLES[style].method;
  if (style === 'alcohol-free' && hot >= 0.4) return 'none';
  if (usual === 'none' || usual === 'blended' || style === 'savory') return usual;
  // Cream is floated on a glass that is mostly fizz, which nobody could shake.
  if (soda + bubbly >= 0.5 && citrus < 0.05 && !foam) return 'built';
  if (foam + cream >= 0.05) return 'shaken';
  if (soda + bubbly >= 0.2) return citrus >= 0.05 && syrup ? 'shaken' : 'built';
  return citrus >= 0.05 || juice + hot + coffee >= 0.12 ? 'shaken' : usual;
}
