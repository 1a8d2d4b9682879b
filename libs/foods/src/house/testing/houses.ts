import { expect } from 'vitest';
import { LineReader } from '../../lines/line-reader.js';
import { builtInVocabulary } from '../../vocabulary/built-in.js';
import { allergensIn, dietsMet } from '../../vocabulary/contents.js';

export const recipe = (title, lines, more = {}) => ({ id: title, title, ingredients: lines.split('; '), ...more });
export const prep = (title, lines, makes?) => recipe(title, lines, { tags: ['prep'], yield: makes });
export const kitchen = (recipes, products = [], domain = 'sandwich') =>
  new LineReader(builtInVocabulary(), domain as 'sandwich', { recipes, products });
export const one = (reader, line) => {
  const found = reader.read(line);
  expect(found).toHaveLength(1);
  return found[0];
};
export const allergens = (reader, line) => allergensIn(one(reader, line).contains);
export const diets = (reader, line) => dietsMet(one(reader, line).mayContain);

export const AIOLI = prep('House aioli', '4 egg yolks; 500 ml olive oil; 10 ml Worcestershire sauce', '600 g');
export const SLAW = prep('House slaw', '800 g cabbage; 150 g house aioli; 10 g sesame seeds', '950 g');
export const ONIONS = recipe('Pickled onions', '2 red onions; 200 ml cider vinegar; 1 tbsp honey; 1 tsp fish sauce');
