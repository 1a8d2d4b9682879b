import { capitalized, foldedWords, hashOf, listed, remembered } from '@montagu/core';
import { isAmong } from '@montagu/foods';
import type { Draft, Part } from '../repertoire/craft.js';
import type { Palette } from '../repertoire/repertoire.js';
import type { Formula } from './formula.js';
import ALLUSIONS from './generated/allusions.js';
import { foodsIn, nameOf, stageOf } from './steps.js';

/** What a name leads a guest to expect: its words that are among the palette's ingredients, and the foods that it alludes to. */
interface Promises {
  words: string[];
  foods: string[][];
}

const promises = new WeakMap<Palette, Map<string, Promises>>();

function promisesOf(name: string, palette: Palette): Promises {
  return remembered(promises, palette, () => {
    const known = new Set(
      [...palette.jobs.values()].flat().flatMap(({ ingredient }) => foldedWords(ingredient.ownName)),
    );
    const promisesIn = (words: string[]): Promises => ({
      words: words.filter((word) => word.length > 3 && known.has(word)),
      foods: Object.entries(ALLUSIONS).flatMap(([key, foods]) =>
        key.split(' ').some((word) => words.includes(word)) ? [foods] : [],
      ),
    });
    return new Map(palette.names.map((each) => [each, promisesIn(foldedWords(each))]));
  }).get(name)!;
}

/** One of the palette's names, the same for the same drink. With those taken, the family is added: "Windfall Sour". */
export function drinkName({ palette, form, parts }: Draft<Formula>, isTaken: (name: string) => boolean): string {
  // A Banana Boat has banana in it.
  const held = foldedWords(parts.map(nameOf).join(' '));
  const inGlass = foodsIn(parts);
  const has = (kinds: string[]): boolean => inGlass.some((food) => isAmong(kinds, food));
  const honest = palette.names.filter((name) => {
    const { words, foods } = promisesOf(name, palette);
    return words.every((word) => held.includes(word)) && foods.every(has);
  });
  const all = honest.length > 0 ? honest : palette.names;
  const turn = hashOf(parts.map(nameOf).join()) % all.length;
  const names = [...all.slice(turn), ...all.slice(0, turn)];
  return [...names, ...names.map((name) => `${name} ${form.noun}`)].find((name) => !isTaken(name)) ?? names[0];
}

export function drinkDescription({ parts, form }: Draft<Formula>): string {
  const { method, glass, ice, isHot } = form;
  const at = (...stages: string[]): Part[] => parts.filter((part) => stages.includes(stageOf(part, form)));
  const [mixed, topped, rinsed] = [at('muddled', 'poured'), at('floated', 'topped'), at('rinsed')];
  const lead = mixed.find(({ job }) => job !== 'muddled') ?? mixed.at(0);
  const others = listed(mixed.filter((part) => part !== lead).map(nameOf));
  const verb = method === 'none' || method === 'built' ? '' : ` ${method}`;
  const serving = isHot
    ? 'served hot'
    : method === 'blended'
      ? 'served frozen'
      : ice
        ? `served over ${ice.replace('fresh ', '')}`
        : glass.includes('rocks')
          ? 'served without ice'
          : 'served up';
  const topping = `${isHot ? `${serving} and ` : ''}topped with ${listed(topped.map(nameOf))}`;
  const rinsing = rinsed.length > 0 ? ` in a glass rinsed with ${listed(rinsed.map(nameOf))}` : '';
  const ending = (topped.length > 0 ? topping : serving) + rinsing;
  return `${capitalized([lead && `${nameOf(lead)}${others && `${verb} with ${others}`}`, ending].filter(Boolean).join(', '))}.`;
}
