import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpusOf, findRecipe } from '@montagu/corpus';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { Points } from '../neighbors/points.js';
import { trainNeighbors } from '../neighbors/section.js';
import { checkClustering, cluster } from './clustering.js';
import { Families, trainFamilies } from './families.js';

function pointsOf(recipes, domain) {
  const reader = new LineReader(builtInVocabulary(), domain);
  const corpus = corpusOf(recipes, reader);
  return new Points(trainNeighbors(corpus, reader), corpus, reader);
}

const starters = readFileSync(new URL('../../../../starters/cocktails.jsonl', import.meta.url), 'utf8');
const bar = pointsOf(
  starters
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
  'cocktail',
);
const membersOf = ({ recipes }, { start, size }) => recipes.subarray(start, start + size);
const numberOf = (id) => findRecipe(bar.corpus, id) ?? expect.fail(`There is no ${id}.`);

describe('a tree', () => {
  const tree = cluster(bar, { method: 'hierarchical' });
  const cut = (count) => tree.groups.filter(({ parent }, at) => parent < count && at + 1 >= count);

  it.each([1, 2, 20, 100, bar.corpus.size])('cut into %i has every recipe once', (count) => {
    expect(cut(count)).toHaveLength(count);
    const members = cut(count).flatMap((group) => [...membersOf(tree, group)]);
    expect(members.sort((a, b) => a - b)).toEqual([...bar.corpus.teaches.keys()]);
  });

  it('gives each cluster of a cut its own name, and a typical recipe from among its members', () => {
    expect(new Set(cut(60).map(({ name }) => name)).size).toBe(60);
    for (const group of cut(60)) expect(membersOf(tree, group)).toContain(group.typical);
  });

  it.each([
    [/sours|daiquiris/i, 'daiquiri', 'hemingway-daiquiri'],
    [/Manhattans/, 'manhattan', 'rob-roy'],
    [/highballs/i, 'gin-and-tonic', 'cuba-libre'],
  ])('has a family called %s, with the %s and the %s', (name, ...ids) => {
    const families = tree.groups.filter((group) => ids.every((id) => membersOf(tree, group).includes(numberOf(id))));
    expect(families.map((group) => group.name)).toContainEqual(expect.stringMatching(name));
    expect(membersOf(tree, families.at(-1))).not.toContain(numberOf('irish-coffee'));
  });
});

describe('flat clusters', () => {
  it('are the same for the same seed, the largest first, and each begins with its most typical recipe', () => {
    const [first, again] = [1, 1].map((randomSeed) => cluster(bar, { method: 'k-means', count: 9, randomSeed }));
    expect(again).toEqual(first);
    const sizes = first.groups.map(({ size }) => size);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    expect([sizes.length, new Set(first.recipes).size, first.recipes.length]).toEqual([
      9,
      bar.corpus.size,
      bar.corpus.size,
    ]);
    for (const { start, size, typical } of first.groups) {
      expect(first.recipes[start]).toBe(typical);
      expect(first.distances[start]).toBe(Math.min(...first.distances.subarray(start, start + size)));
    }
  });

  it('may share a recipe when they are fuzzy', () => {
    const { recipes, memberships } = cluster(bar, { method: 'fuzzy', count: 9 });
    const totals = new Float64Array(bar.corpus.size);
    recipes.forEach((recipe, at) => (totals[recipe] += memberships[at]));
    expect(recipes.length).toBeGreaterThan(bar.corpus.size);
    expect(totals.every((total) => total > 0.1 && total < 1.0001)).toBe(true);
  });

  it('of food are named after their dishes or, failing that, their foods', () => {
    const dishes = ['leek', 'carrot', 'pea', 'onion'].flatMap((vegetable) => [
      { title: `${vegetable} soup with dill`, ingredients: [`1 cup ${vegetable}`, '4 cups chicken broth'] },
      { title: `${vegetable} salmon`, ingredients: ['1 lb salmon', `1 tbsp ${vegetable}`] },
    ]);
    const { groups } = cluster(pointsOf([...dishes, { title: 'Empty', ingredients: [] }], 'general'), {
      method: 'k-means',
      count: 2,
    });
    expect(groups.map(({ name }) => name).sort()).toEqual(['Salmon dishes', 'Soups with chicken broth']);
  });
});

it.each([
  [1, { method: 'k-means' }, /needs 2 or more/],
  [15_001, { method: 'hierarchical' }, /up to 15,000. Use k-means/],
  [10, { method: 'k-means', count: 11 }, /up to 10 clusters/],
  [1_000_000, { method: 'fuzzy', count: 200 }, /up to 50 clusters/],
])('clustering %i recipes as %o is refused', (recipes, request, message) => {
  expect(() => checkClustering(recipes, request)).toThrow(message);
});

describe('families', () => {
  it('lead from a sour to other sours before they lead to a Manhattan', () => {
    const families = new Families(trainFamilies(bar));
    const [sours, manhattans] = ['daiquiri', 'manhattan'].map((id) => families.of(numberOf(id)));
    expect(families.name(sours)).toMatch(/sours/i);
    expect(families.name(families.beside(sours)[0])).toMatch(/sours|punches/i);
    expect(families.beside(sours).indexOf(manhattans)).toBeGreaterThan(0);
  });

  it.each([[[]], [[[]]], [[['ham']]], [[['ham'], ['ham'], []]]])('can be trained on %j', (lists) => {
    const points = pointsOf(
      lists.map((ingredients) => ({ title: '', ingredients })),
      'sandwich',
    );
    const families = new Families(trainFamilies(points));
    for (const recipe of lists.keys()) expect(families.name(families.of(recipe))).toMatch(/\w/);
  });
});
