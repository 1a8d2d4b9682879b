import { corpusOf, findRecipe } from '@montagu/corpus';
import { seededRandom } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MenuPlanner } from './planner.js';
import { trainMenus } from './section.js';

const vocabulary = builtInVocabulary();
const readers = { general: new LineReader(vocabulary, 'general'), cocktail: new LineReader(vocabulary, 'cocktail') };

function plannerOf(domain, lines: Record<string, string>) {
  const corpus = corpusOf(
    Object.entries(lines).map(([id, list]) => ({ id, title: id, ingredients: list.split(', ') })),
    readers[domain],
  );
  const ranking = Uint32Array.from({ length: corpus.size }, (_, recipe) => recipe);
  const planner = new MenuPlanner(trainMenus(corpus, readers[domain]), corpus, vocabulary, ranking);
  const numbersOf = (ids = []) => ids.map((id) => findRecipe(corpus, id));
  return { plan: (order) => planner.plan({ ...order, pinned: numbersOf(order.pinned), skip: numbersOf(order.skip) }) };
}

const idsOf = ({ recipes }) => recipes.map(({ id }) => id).sort();
const column = (balance, field) =>
  Object.fromEntries(balance.map((each) => [each.group, Math.round(each[field] * 100)]));

describe('a menu of food', () => {
  const planner = plannerOf('general', {
    rice: '200 g rice, 500 ml water, 1 tsp salt',
    salad: '150 g lettuce, 50 g apple',
    steak: '200 g beef',
    fudge: '300 g sugar, 100 g butter',
    hash: '300 g potatoes, 100 g ham',
    tea: '250 ml water',
  });

  it("aims by default at the Eatwell Guide's 40, 38, 12, 8 and 1 percent", () => {
    const { balance, guide } = planner.plan({ count: 2 });
    expect(guide).toContain('Eatwell Guide');
    expect(column(balance, 'target')).toEqual({ produce: 40, grain: 38, protein: 12, dairy: 8, fat: 1, sweet: 0 });
  });

  it('takes the recipes that together come closest, with potatoes as a starch and water as nothing', () => {
    const menu = planner.plan({ count: 2 });
    expect(idsOf(menu)).toEqual(['hash', 'salad']);
    expect(column(menu.balance, 'share')).toMatchObject({ produce: 50, grain: 37, protein: 13 });
  });

  it("meets the caller's own target, with fruit apart from vegetables", () => {
    const menu = planner.plan({ count: 2, target: { protein: 4, vegetable: 3, fruit: 1 } });
    expect(idsOf(menu)).toEqual(['salad', 'steak']);
    expect(menu.distance).toBeLessThan(0.01);
    expect(menu.guide).toBe('');
  });

  it('builds around a pinned recipe, and leaves out a skipped one', () => {
    expect(idsOf(planner.plan({ count: 3, pinned: ['steak'] }))).toEqual(['rice', 'salad', 'steak']);
    expect(idsOf(planner.plan({ count: 2, skip: ['hash'] }))).toEqual(['rice', 'salad']);
  });

  it("keeps a pinned recipe that can't be weighed out of the balance", () => {
    const menu = planner.plan({ count: 3, pinned: ['tea'] });
    expect(idsOf(menu)).toEqual(['hash', 'salad', 'tea']);
    expect(menu.distance).toBeCloseTo(planner.plan({ count: 2 }).distance);
  });

  it('takes all that fit when no count is given and they are few', () => {
    expect(idsOf(planner.plan({}))).toEqual(['fudge', 'hash', 'rice', 'salad', 'steak']);
  });

  it.each([
    [{ count: 6 }, "A menu of 6 can't be filled: the recipes that fit make one of 5 at most."],
    [{ count: 7, pinned: ['tea', 'rice'] }, 'one of 6 at most, with the 2 pinned'],
    [{ admits: () => false }, 'No recipe both meets'],
    [{ count: 1, pinned: ['rice', 'steak'] }, '2 recipes are pinned'],
    [{ target: { constructor: 1 } }, 'not a food group'],
    [{ target: { produce: 1, fruit: 1 } }, "can't have both"],
    [{ target: { grain: 0 } }, 'above zero'],
  ])('refuses %j', (order, message) => {
    expect(() => planner.plan(order)).toThrow(message);
  });

  it('comes within a few points of the best of all menus, where there are too many to try', () => {
    const kinds = ['grain', 'vegetable', 'protein'].map((name) =>
      vocabulary.foods.filter(({ group, name: own }) => group === name && !/potato|fry|tot|hash/.test(own)),
    );
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const grams = Array.from({ length: 45 }, () => kinds.map(() => 1 + Math.floor(random() ** 3 * 500)));
        const lines = grams.map((own, at) => [
          at,
          own.map((weight, kind) => `${weight} g ${kinds[kind][at].name}`).join(', '),
        ]);
        const gaps = grams.map((own) =>
          own.map((weight, kind) => weight / (own[0] + own[1] + own[2]) - [0.5, 0.3, 0.2][kind]),
        );
        const best = (from, left, sum) =>
          left === 0
            ? Math.hypot(...sum) / 4
            : Math.min(
                ...gaps.slice(from).map((gap, at) =>
                  best(
                    from + at + 1,
                    left - 1,
                    sum.map((part, kind) => part + gap[kind]),
                  ),
                ),
              );
        const menu = plannerOf('general', Object.fromEntries(lines)).plan({
          count: 4,
          target: { grain: 5, vegetable: 3, protein: 2 },
        });
        expect(menu.distance).toBeLessThan(best(0, 4, [0, 0, 0]) + 0.02);
      }),
      { numRuns: 5 },
    );
  });
});

describe("a bar's list", () => {
  const planner = plannerOf('cocktail', {
    daiquiri: '2 oz white rum, 3/4 oz lime juice, 3/4 oz simple syrup',
    gimlet: '2 oz gin, 3/4 oz lime juice, 3/4 oz simple syrup',
    manhattan: '2 oz rye whiskey, 1 oz sweet vermouth, 2 dashes angostura bitters',
    'gin and it': '2 oz gin, 1 oz sweet vermouth',
    negroni: '1 oz gin, 1 oz sweet vermouth, 1 oz campari',
    boulevardier: '1 oz bourbon, 1 oz sweet vermouth, 1 oz campari',
    mystery: '2 oz gin, 4 oz tonic water, 1 oz zzyzx',
  });

  it('covers every style with the fewest bottles', () => {
    const menu = planner.plan({ count: 3 });
    expect(idsOf(menu)).toEqual(['gimlet', 'gin and it', 'negroni']);
    expect(menu).toMatchObject({
      bottles: ['campari', 'gin', 'sweet vermouth'],
      groceries: ['lime juice', 'simple syrup'],
      missingStyles: [],
    });
  });

  it('counts the style and the bottles of a pinned drink', () => {
    expect(idsOf(planner.plan({ count: 3, pinned: ['manhattan'] }))).toEqual(['gimlet', 'manhattan', 'negroni']);
  });

  it('names the styles that a short list lacks', () => {
    const { styles, missingStyles } = planner.plan({ count: 2 });
    expect([styles.length, missingStyles.length]).toEqual([2, 1]);
  });

  it('takes no target', () => {
    expect(() => planner.plan({ target: { fruit: 1 } })).toThrow('A target is for food');
  });
});
