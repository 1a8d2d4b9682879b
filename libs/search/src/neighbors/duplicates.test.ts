import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '@montagu/core';
import { findDuplicates } from './duplicates.js';
import { forEachWithLikelyTwins } from './sketches.js';
import { BAR, collectionOf, vocabulary } from './testing/collections.js';

function groupsIn(recipes, maxDistance, domain) {
  const { points, idsOf } = collectionOf(recipes, domain);
  return findDuplicates(points, maxDistance).map(idsOf);
}

describe('duplicates', () => {
  const copies = {
    ...BAR,
    'havana special': { lines: '2.25 cl sugar syrup; 6 cl light rum; 2.25 cl freshly squeezed lime juice', rating: 5 },
    'house daiquiri': '2 oz white rum; 1 oz lime juice; 3/4 oz simple syrup; 1 lime wheel',
  };

  it('are found whatever the title, wording, order, units or garnish, with the best rated first', () => {
    expect(groupsIn(copies)).toEqual([['havana special', 'daiquiri', 'house daiquiri']]);
  });

  it('must be exact when no distance is allowed', () => {
    expect(groupsIn(copies, 0)).toEqual([['havana special', 'daiquiri']]);
  });

  it.each([
    ['another whiskey', BAR.manhattan.lines, '2 oz scotch; 1 oz sweet vermouth; 2 dashes angostura bitters'],
    ['other proportions', '5 oz gin; 1 oz dry vermouth', '1 oz gin; 1 oz dry vermouth'],
    ['a dash more', '2 oz gin; 1 oz dry vermouth', '2 oz gin; 1 oz dry vermouth; 2 dashes absinthe'],
    ['a flavored spirit', '2 oz vodka; 4 oz soda water', '2 oz vanilla vodka; 4 oz soda water'],
    ['other unknown ingredients', '2 oz gin; 1 oz zzyzx', '2 oz gin; 1 oz qwghlm'],
    ['a little chile', BAR.daiquiri, `${BAR.daiquiri}; 2 slices jalapeno`],
    ['another stated method', { lines: BAR.daiquiri, method: 'shaken' }, { lines: BAR.daiquiri, method: 'blended' }],
    ['nothing but ice', 'ice', 'ice'],
  ])('are not recipes with %s', (_, first, second) => {
    expect(groupsIn({ gimlet: BAR.gimlet, first, second })).toEqual([]);
  });

  it('do not chain: each is near the first of its group', () => {
    const martinis = Object.fromEntries(
      Array.from({ length: 13 }, (_, step) => [
        `m${step + 10}`,
        `${80 - 5 * step} ml gin; ${20 + 5 * step} ml dry vermouth`,
      ]),
    );
    const groups = groupsIn(martinis);
    expect(groups.length).toBeGreaterThan(2);
    for (const [first, ...others] of groups) {
      for (const other of others) expect(Math.abs(other.slice(1) - first.slice(1))).toBeLessThanOrEqual(2);
    }
  });

  it('are all found when planted among many recipes, by trying a few pairs for each', () => {
    const random = seededRandom(2);
    const foods = vocabulary.foods.filter(({ group, children }) => group === 'vegetable' && children.length === 0);
    const originals = Array.from({ length: 1000 }, () =>
      shuffled(foods, random)
        .slice(0, 9)
        .map(({ name }) => [50 + Math.floor(random() * 100), name]),
    );
    const written = (id, lines, times) => ({
      id,
      title: '',
      ingredients: lines.map(([grams, name]) => `${grams * times} g ${name}`),
    });
    const recipes = [
      ...originals.map((lines, at) => written(`a${at}`, lines, 1)),
      ...originals.slice(0, 50).map((lines, at) => written(`b${at}`, [...shuffled(lines, random), [3, 'paprika']], 2)),
      ...Array.from({ length: 300 }, (_, at) => written(`c${at}`, originals[999], 3)),
    ];
    const { points, idsOf } = collectionOf(recipes, 'general');
    const groups = findDuplicates(points).map(idsOf);
    expect(groups[0]).toHaveLength(301);
    expect(groups.slice(1).map(String).sort()).toEqual(Array.from({ length: 50 }, (_, at) => `a${at},b${at}`).sort());
    let pairs = 0;
    forEachWithLikelyTwins(
      points,
      (_, others) => (pairs += others.length),
      () => undefined,
    );
    expect(pairs).toBeLessThan(10 * recipes.length);
  });
});
