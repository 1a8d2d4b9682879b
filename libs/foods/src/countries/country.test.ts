import { COUNTRIES, type Country } from '@montagu/core';
import { describe, expect, it } from 'vitest';
import { millilitersOf } from '../amounts/measures.js';
import { LineReader } from '../lines/line-reader.js';
import { foodsIn } from '../lines/testing/reading.js';
import { vocabularyWith } from '../vocabulary/built-in.js';
import { CUSTOMS } from './country.js';

const readers = Object.fromEntries(
  COUNTRIES.map((country) => [country, new LineReader(vocabularyWith({ foods: [], synonyms: [], country }))]),
);

describe("a collection's country", () => {
  it.each<[Country, string, number]>([
    ['us', '1 pint milk', 473],
    ['uk', '1 pint milk', 568],
    ['uk', '1 US pint milk', 473],
    ['uk', '2 shots gin', 50],
    ['uk', '4 tbsp milk', 60],
    ['au', '2 tbsp milk', 40],
    ['nz', '2 tbsp milk', 30],
  ])('%s reads %j as %d ml', (country, line, milliliters) => {
    expect(millilitersOf(readers[country].read(line)[0])).toBeCloseTo(milliliters, 0);
  });

  it.each<[Country, string, string]>([
    ['us', 'arugula', 'arugula'],
    ['uk', 'arugula', 'rocket'],
    ['uk', 'shrimp', 'prawn'],
    ['uk', 'chicken broth', 'chicken stock'],
    ['uk', 'rye flour', 'rye flour'],
    ['au', 'red bell pepper', 'red capsicum'],
    ['au', 'eggplant', 'eggplant'],
  ])('%s calls %s %j', (country, name, local) => {
    expect(readers[country].localName(readers[country].vocabulary.get(name))).toBe(local);
  });

  it('settles what a word means', () => {
    expect(foodsIn('100 g chips', readers.uk)).toEqual(['french fry']);
    expect(foodsIn('100 g chips', readers.us)).toEqual(['potato chip']);
    expect(foodsIn('100 g chocolate chips', readers.uk)).toEqual(['chocolate chip']);
  });

  it.each(COUNTRIES)('%s has a name for every food that reads back to it', (country) => {
    const reader = readers[country];
    const wrong = reader.vocabulary.foods.filter((food) => {
      const name = reader.localName(food);
      return foodsIn(name, reader).join() !== food.name || name !== (CUSTOMS[country].names.get(food.name) ?? name);
    });
    expect(wrong.map(({ name }) => name)).toEqual([]);
  });
});
