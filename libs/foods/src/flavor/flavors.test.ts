import { describe, expect, it } from 'vitest';
import { builtInVocabulary } from '../vocabulary/built-in.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import { AROMAS, CUISINES, SEASONS } from './flavor.js';
import { flavorOf } from './inheritance.js';

const vocabulary = builtInVocabulary();
const flavor = (name: string) => flavorOf(vocabulary.get(name));
const usable = vocabulary.foods.filter((food) => food.roles.length > 0 && !food.traits.has('vague'));
const namesWhere = (test: (food: Food) => boolean) => usable.filter(test).map((food) => food.name);

/** These give taste, body or strength, and next to no aroma. */
const NEUTRAL = [
  'acid solution',
  'coleslaw dressing',
  'egg',
  'egg salad',
  'mayonnaise',
  'saline solution',
  'salt',
  'soju',
  'sugar',
  'vodka',
].map((name) => vocabulary.get(name));

describe('the flavors of foods', () => {
  it.each([
    ['mayonnaise', { rich: 3, cuisines: [] }],
    ['lemon juice', { sour: 3, sweet: 0, aromas: ['citrus'] }],
    ['soy sauce', { salty: 3, savory: 3 }],
    ['campari', { bitter: 3, sweet: 2 }],
    ['jalapeno', { hot: 2 }],
    ['black pepper', { hot: 0, aromas: ['peppery'] }],
    ['kimchi', { cuisines: ['korean'] }],
    ['watermelon', { seasons: ['summer'] }],
    ['potato chip', { texture: 'crisp' }],
    ['water', { intensity: 0, aromas: [] }],
  ])('knows %s', (name, expected) => {
    expect(flavor(name)).toMatchObject(expected);
  });

  it('finds smoke only where there is some', () => {
    for (const name of ['mezcal', 'islay scotch', 'bacon', 'chipotle']) expect(flavor(name).aromas).toContain('smoky');
    for (const name of ['tequila', 'bourbon', 'pancetta']) expect(flavor(name).aromas).not.toContain('smoky');
    expect(namesWhere((food) => food.name.startsWith('smoked ') && !flavorOf(food).aromas.includes('smoky'))).toEqual(
      [],
    );
  });

  it("inherits each field that a food's line leaves out, and replaces the rest", () => {
    expect(flavor('smoked gouda')).toEqual({ ...flavor('gouda'), intensity: 2, aromas: ['smoky', 'dairy'] });
    expect([flavor('tonic water').sweet, flavor('soda water').sweet]).toEqual([2, 0]);
  });

  it('gives every food with a role an aroma, unless it is bland or neutral', () => {
    const neutral = (food: Food) => flavorOf(food).intensity === 0 || NEUTRAL.some((kind) => isKindOf(food, kind));
    expect(namesWhere((food) => flavorOf(food).aromas.length === 0 && !neutral(food))).toEqual([]);
  });

  it("agrees with the vocabulary's traits", () => {
    expect(namesWhere((food) => food.traits.has('spicy') && flavorOf(food).hot === 0)).toEqual([]);
    expect(namesWhere((food) => food.traits.has('bitter') && flavorOf(food).bitter === 0)).toEqual([]);
    expect(namesWhere((food) => food.traits.has('fizzy') !== (flavorOf(food).texture === 'fizzy'))).toEqual([]);
  });

  it('has a food for every aroma, cuisine and season', () => {
    const used = new Set(usable.map(flavorOf).flatMap((each) => [...each.aromas, ...each.cuisines, ...each.seasons]));
    expect([...AROMAS, ...CUISINES, ...SEASONS].filter((word) => !used.has(word))).toEqual([]);
  });
});
