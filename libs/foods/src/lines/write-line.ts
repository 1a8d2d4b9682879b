import { remembered } from '@montagu/core';
import type { Food } from '../vocabulary/food.js';
import { portionOf } from '../amounts/measures.js';
import { isMetric, unitNamed, type Unit } from '../amounts/units.js';
import type { Amount } from '../ingredient.js';
import MEASURED_NAMES from './links/generated/measured-names.js';
import HANDFULS from './words/generated/handfuls.js';
import { pluralOf, singularOf } from './words/plurals.js';

/** The parts that measuring cups, spoons and jiggers come in. */
const DENOMINATORS = [1, 2, 3, 4, 6, 8];
const TOLERANCE = 0.004;

const MANY = new RegExp(`(${HANDFULS.endings.join('|')})$`);
const NOT_MANY = new RegExp(`(${HANDFULS.except.join('|')})$`, 'i');

/** Units that also start the names of foods. "1 strip of steak" is not "1 strip steak". */
const NEEDS_OF = new Set(
  'leaf strip cube rib round bar sheet lump head stem bulb stick link ring bottle pot chunk block slab loaf drop spray clove glass blade square'.split(
    ' ',
  ),
);

/** "2 slices tomato", though the shelf says tomatoes. */
const CUT_FROM_ONE = new Set(['slice', 'wedge', 'wheel', 'ring', 'strip']);

const PRODUCE = new Set(['fruit', 'vegetable', 'seasoning']);

/** A format takes far longer to make than to use. */
const formats = new Map<number, Intl.NumberFormat>();

function decimalOf(quantity: number): string {
  const digits = quantity < 1000 ? 3 : 6;
  const make = (): Intl.NumberFormat =>
    new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: digits });
  return remembered(formats, digits, make).format(quantity);
}

function writeQuantity(quantity: number, unit: string | undefined): string {
  const parts = DENOMINATORS.find((each) => Math.abs(quantity - Math.round(quantity * each) / each) < TOLERANCE);
  if (!parts || quantity < TOLERANCE * 2 || isMetric(unit)) return decimalOf(quantity);
  const count = Math.round(quantity * parts);
  const whole = Math.floor(count / parts);
  if (parts === 1) return String(whole);
  return `${whole ? `${whole} ` : ''}${count % parts}/${parts}`;
}

const isMany = ({ quantity = 1, quantityMax = quantity }: Amount): boolean => quantityMax > 1 + TOLERANCE;

/** "3/4 oz", "2 dashes", "1 to 2 cups", "45 ml". */
export function writeAmount(amount: Amount): string {
  const { quantity, quantityMax, unit } = amount;
  const least = quantity === undefined ? '' : writeQuantity(quantity, unit);
  const numbers = quantityMax === undefined ? least : `${least && `${least} to `}${writeQuantity(quantityMax, unit)}`;
  if (!unit) return numbers;
  const word = unitNamed(unit)?.symbol ?? (isMany(amount) ? pluralOf(unit) : unit);
  return `${numbers || '1'} ${word}`;
}

function isWrittenPlural(amount: Amount, unit: Unit | undefined, name: string): boolean {
  if (!unit && amount.quantity !== undefined) return isMany(amount);
  return (unit?.kind !== 'piece' || unit.name === 'handful') && MANY.test(name) && !NOT_MANY.test(name);
}

/** "4 basil leaves", "1 lime wheel". Only a herb or a salad has leaves: a lime leaf is another food. */
function followsName({ name: unit }: Unit, food: Food): boolean {
  if (!PRODUCE.has(food.group) || /(leaf|s)$/.test(food.name)) return false;
  if (unit === 'ribbon') return true;
  if (unit === 'wheel' || unit === 'wedge') return food.group === 'fruit';
  return (unit === 'leaf' || unit === 'sprig' || unit === 'stalk') && portionOf(food)?.unit === unit;
}

/** A name in the number that its amount calls for. Brands, and names that go on past their noun, stay as they are. */
function numbered(name: string, amount: Amount, unit: Unit | undefined, food: Food): string {
  const plural = (text: string): string =>
    food.plural && text.endsWith(food.name) ? text.slice(0, -food.name.length) + food.plural : pluralOf(text);
  if (name === food.name) return isWrittenPlural(amount, unit, name) ? plural(name) : name;
  if (/[(,]| (or|in|with) |(^| )[^\p{Ll} ]\S*$|['’]s$/u.test(name) || food.group === 'alcohol') return name;
  if (isWrittenPlural(amount, unit, name)) return plural(name);
  const isSingle = unit ? CUT_FROM_ONE.has(unit.name) : amount.quantity !== undefined;
  return isSingle && !food.name.endsWith('s') ? singularOf(name) : name;
}

/**
 * A line as a person would write it, which reads back to this food alone: "3/4 oz lime juice", "2 slices rye bread".
 * With an `ownName`, it is written under that: "80 g cooked prawns".
 */
export function writeLine(ingredient: Amount & { food: Food; ownName?: string; size?: Amount }): string {
  const { food, ownName: given = food.name } = ingredient;
  // Ten grams of "coriander" would be the leaf.
  const ownName = given === food.name && MEASURED_NAMES[ingredient.unit ?? '']?.[given] ? food.synonyms[0] : given;
  const unit = unitNamed(ingredient.unit);
  const amount = writeAmount(ingredient);
  // Juice or zest that is counted is counted by the fruit.
  const [, fruit, part] = (!unit && ingredient.size && amount && /^(.+) (juice|peel)$/.exec(food.name)) || [];
  if (fruit) return `${part === 'peel' ? 'zest' : part} of ${amount} ${isMany(ingredient) ? pluralOf(fruit) : fruit}`;
  if (unit && followsName(unit, food) && /^[\p{L} '-]+$/u.test(ownName)) {
    // Leaves may be picked from what is stocked as sprigs.
    const name = singularOf(ownName).replace(new RegExp(` (${unit.name}|sprig)$`), '');
    return amount.replace(/(?=[a-z]+$)/, `${name} `);
  }
  // A "lemon twist" is counted as it is, and ribbons are slices already.
  const cut = unit?.name === 'slice' && /ribbons?$/.test(ownName) ? 'ribbon' : unit?.kind === 'piece' && unit.name;
  if (cut && singularOf(ownName).endsWith(` ${cut}`))
    return writeAmount({ ...ingredient, unit: cut }).replace(/(?=[a-z]+$)/, singularOf(ownName).slice(0, -cut.length));
  const of = unit && NEEDS_OF.has(unit.name) && !isMany(ingredient) ? 'of ' : '';
  return `${amount} ${of}${numbered(ownName, ingredient, unit, food)}`.trimStart();
}
