import { corpusOf } from '@montagu/corpus';
import type { Recipe } from '@montagu/core';
import { builtInVocabulary, isKindOf, LineReader } from '@montagu/foods';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Completer, trainCompletion } from './completer.js';

const vocabulary = builtInVocabulary();
const reader = new LineReader(vocabulary, 'sandwich');
const foodsOf = (list: string) => list.split(', ').map((name) => vocabulary.get(name));
const recipesOf = (lists: string[], rating?: number): Recipe[] =>
  lists.map((list) => ({ title: list, ingredients: list.split(', '), rating }));
const sectionOf = (recipes: Recipe[]) =>
  trainCompletion(corpusOf(recipes, reader, { minRating: 4, ratedOnly: false }), vocabulary);
const completerOf = (recipes: Recipe[]) => new Completer(sectionOf(recipes), vocabulary, 'sandwich');
const missing = (completer: Completer, list: string, limit = 1) =>
  completer.complete(foodsOf(list), limit).map(({ food }) => food.name);

const BREADS = ['white bread', 'rye bread', 'baguette', 'bagel', 'ciabatta'];
const FILLINGS = [
  'ham, cheddar, dijon mustard',
  'tuna, mayonnaise, celery',
  'peanut butter, banana, honey',
  'mozzarella, tomato, basil',
  'bacon, lettuce, tomato, mayonnaise',
];
const menu = recipesOf(BREADS.flatMap((bread) => FILLINGS.map((filling) => `${bread}, ${filling}`)));
const deli = completerOf(menu);

it('finds the food that goes with the rest, not the commonest', () => {
  expect(missing(deli, 'bagel, peanut butter, honey')).toEqual(['banana']);
  expect(missing(deli, 'ciabatta, mozzarella, tomato')).toEqual(['basil']);
});

it('suggests bread to a sandwich that has none', () => {
  expect(missing(deli, 'ham, cheddar, dijon mustard', 5).sort()).toEqual(BREADS.toSorted());
});

it('suggests no second bread, even beside one that it has never seen', () => {
  for (const bread of ['bagel', 'pita bread']) {
    expect(missing(deli, `${bread}, ham`, 2).sort()).toEqual(['cheddar', 'dijon mustard']);
  }
});

it('takes a food that it has never seen for a close relative', () => {
  expect(missing(deli, 'baguette, prosciutto, cheddar')).toEqual(['dijon mustard']);
  expect(missing(deli, 'white bread, mustard', 2).sort()).toEqual(['cheddar', 'ham']);
});

it("takes a name for what it means abroad, where the collection's recipes call for that", () => {
  const banhMi = BREADS.map((bread) => `${bread}, pork belly, cilantro, pickled carrot`);
  const french = BREADS.map((bread) => `${bread}, pork belly, gherkin`);
  expect(missing(completerOf([...menu, ...recipesOf([...banhMi, ...french])]), 'baguette, pork, coriander')).toEqual([
    'pickled carrot',
  ]);
});

it('lets the other foods say which meaning a name has, where both are common', () => {
  const banhMi = BREADS.map((bread) => `${bread}, pork belly, fish sauce, cilantro, pickled carrot`);
  const falafel = BREADS.map((bread) => `${bread}, chickpea, cumin, coriander, tahini`);
  const completer = completerOf([...menu, ...recipesOf([...banhMi, ...falafel])]);
  expect(missing(completer, 'baguette, pork belly, fish sauce, coriander')).toEqual(['pickled carrot']);
  expect(missing(completer, 'baguette, chickpea, cumin, coriander')).toEqual(['tahini']);
  expect(missing(completer, 'baguette, chickpea, cumin, coriander', 100)).toContain('cilantro');
});

it('fills the limit with foods that are allowed', () => {
  const isBread = (food) => isKindOf(food, vocabulary.get('bread'));
  const answer = deli.complete(foodsOf('ham, cheddar, dijon mustard'), 8, (food) => !isBread(food));
  expect(answer.map(({ food }) => isBread(food))).toEqual(Array(8).fill(false));
});

it('gives the commonest foods when nothing is given', () => {
  expect(
    deli
      .complete([], 2)
      .map(({ food }) => food.name)
      .sort(),
  ).toEqual(['mayonnaise', 'tomato']);
});

it('learns nothing from recipes that the rating filter leaves out', () => {
  expect(sectionOf([...menu, ...recipesOf(['bagel, ham, banana, marshmallow'], 1)])).toEqual(sectionOf(menu));
});

it('works from a single recipe', () => {
  const completer = completerOf(recipesOf(['bagel, cream cheese, smoked salmon']));
  expect(missing(completer, 'bagel, smoked salmon', 10)).toEqual(['cream cheese']);
  expect(missing(completer, 'bagel, cream cheese, smoked salmon', 10)).toEqual([]);
});

it("answers any question from any collection with chances, whatever the foods' order or the question before", () => {
  const food = fc.nat(29).map((pick) => vocabulary.foods[pick * 97]);
  const collection = fc.array(fc.array(food, { minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(collection, fc.array(food), fc.array(food), (sets, given, other) => {
      const completer = completerOf(sets.map((set) => ({ title: 'Any', ingredients: set.map(({ name }) => name) })));
      const answer = completer.complete(given, 100);
      const scores = answer.map(({ score }) => score);
      expect(answer.filter(({ food }) => given.includes(food))).toEqual([]);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(scores.reduce((sum, score) => sum + score, 0)).toBeCloseTo(Math.min(1, scores.length));
      completer.complete(other, 100);
      expect(completer.complete(given.toReversed(), 100).map(({ food, score }) => [food.id, score])).toEqual(
        answer.map(({ food, score }) => [food.id, score]),
      );
    }),
    { numRuns: 30 },
  );
});
