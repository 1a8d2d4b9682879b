import { invalid, listed } from '@montagu/core';
import { compound, flavorOf, portionOf, type Amount, type KnownIngredient, type LineReader } from '@montagu/foods';
import { cookingOf } from './cooking.js';
import { blendedFlavor, type Item } from './item.js';
import type { Making, Pattern } from './schemas.js';

const HEAT =
  /\b(bake|blanch|blister|boil|braise|broil|brown|caramelize|char|cook|fry|griddle|grill|heat|melt|poach|roast|saut[ée]|scramble|sear|simmer|steam|toast|warm|wilt)(?![a-z])/i;

/** The one known food that a line of the repertoire names. */
export function readOne(text: string, reader: LineReader): KnownIngredient {
  const found = reader.read(text);
  if (found.length === 1 && found[0].food) return found[0] as KnownIngredient;
  throw invalid(
    `"${text}" must read as one known food, not [${found.map(({ food }) => food?.name ?? '?').join(', ')}].`,
  );
}

export function amountIn(text: string, reader: LineReader): Amount {
  const { quantity, unit } = readOne(`${text} water`, reader);
  return { quantity, unit };
}

const the = (lines: readonly KnownIngredient[]): string => `the ${listed(lines.map(({ ownName }) => ownName))}`;

/** What flavors it most comes first: what its name mentions, then whatever is loudest. */
function flavoringsOf(name: string, lines: readonly KnownIngredient[]): KnownIngredient[] {
  const rank = (line: KnownIngredient): number =>
    flavorOf(line.food).intensity +
    (line.name.split(' ').some((word) => name.includes(word.replace(/e?s$/, ''))) ? 10 : 0);
  return lines.filter(({ food }) => !food.traits.has('staple')).sort((a, b) => rank(b) - rank(a));
}

interface Filling {
  /** What `{}` stands for, with its amount. */
  subject?: KnownIngredient;
  added?: readonly string[];
  way?: string;
}

function madeItem(name: string, making: Making, { subject, added = [], way }: Filling, reader: LineReader): Item {
  const named = readOne(name, reader);
  const [own, more] = [making.lines ?? [], added].map((texts) => texts.map((text) => readOne(text, reader)));
  const lines = [...(subject ? [subject] : []), ...own, ...more];
  let { minutes } = making;
  let isInHand = !making.steps[0].startsWith('{');
  const cooked = (step: string, method: string): string => {
    if (method === 'lines' || method === 'added') return step;
    const row = subject && cookingOf(method, subject);
    if (!row) throw invalid(`cooking.yaml doesn't say how to ${method} the food of "${name}".`);
    minutes = Math.max(minutes, row.minutes);
    // Once the food is in hand, it needs no naming: "Slice the halloumi. Sear for 2 minutes."
    const text = isInHand ? row.step.replace(' {}', '') : row.step;
    isInHand ||= text !== '';
    return text;
  };
  const written = making.steps.map((step) =>
    step
      .replace(/\{([a-z -]+)\}/g, cooked)
      .replaceAll('{}', subject ? the([subject]) : '')
      .replaceAll('{lines}', the(own))
      .replaceAll('{added}', the(more)),
  );
  const steps = written.filter((step) => step !== '');
  const makes = making.makes ? amountIn(making.makes, reader) : undefined;
  const portion = making.portion ? amountIn(making.portion, reader) : (subject ?? portionOf(named.food));
  const made = compound(lines, makes && { ...makes, food: named.food });
  const flavorings = flavoringsOf(name, lines).filter(({ food }) => food !== (subject ?? named).food);
  const flavor = blendedFlavor(
    flavorOf(named.food),
    flavorings.map(({ food }) => flavorOf(food)),
  );
  const aromas = [...new Set([...(making.flavor?.aromas ?? []), ...flavor.aromas])];
  const isCooked = steps.some((step) => HEAT.test(step));
  // A roasted carrot has no crunch, unless its way gives it a crust.
  const wilts = isCooked && flavor.texture === 'crisp' && ['vegetable', 'fruit'].includes(subject?.food.group ?? '');
  return {
    ingredient: {
      ...named,
      ...made,
      composition: made.composition ?? named.composition,
      ownName: name,
      quantity: portion?.quantity,
      unit: portion?.unit,
    },
    flavor: { ...flavor, texture: wilts ? 'tender' : flavor.texture, ...making.flavor, aromas },
    preparation: { lines, makes, steps, minutes, isCooked, way },
  };
}

/** A way of preparing, applied to one food. `word` is what the food is called in the result's name. */
export function preparedItem(
  way: string,
  pattern: Pattern,
  subject: KnownIngredient,
  word: string,
  reader: LineReader,
): Item {
  const amount = subject.quantity === undefined ? portionOf(subject.food) : {};
  return madeItem(way.replace('{}', word), pattern, { subject: { ...subject, ...amount }, way }, reader);
}

/** Each name that a pattern gives, with what makes its item. */
export function namesOf(key: string, pattern: Pattern, reader: LineReader): [name: string, make: () => Item][] {
  if (pattern.of) {
    return pattern.of.map((entry) => {
      const [line, alias] = entry.split(' as ') as [string, string?];
      const word = alias ?? line;
      return [key.replace('{}', word), () => preparedItem(key, pattern, readOne(line, reader), word, reader)];
    });
  }
  return Object.entries(pattern.variants ?? { [key]: { added: [] } }).map(([name, variant]) => [
    name,
    () => madeItem(name, { ...pattern, ...variant }, { added: variant.added }, reader),
  ]);
}
