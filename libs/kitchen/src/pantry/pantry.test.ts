import { corpusOf } from '@montagu/corpus';
import { builtInVocabulary, type Food, LineReader, providedBy } from '@montagu/foods';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainPantry } from './needs.js';
import { Pantry, type PantryQuery } from './pantry.js';

const vocabulary = builtInVocabulary();
const reader = new LineReader(vocabulary, 'cocktail');
const food = (name: string) => vocabulary.get(name);

function search(recipes: string[], have: string[], query: Partial<PantryQuery> = {}) {
  const corpus = corpusOf(
    recipes.map((lines) => ({ title: lines, ingredients: lines.split('; ') })),
    reader,
  );
  const pantry = new Pantry(trainPantry(corpus, reader), corpus, reader);
  return pantry.search({ have: reader.named(have), maxMissing: 2, offset: 0, limit: 100, ...query });
}
const missing = (lines: string, have: string[], query?: Partial<PantryQuery>) =>
  search([lines], have, query).recipes[0].missing;
const standIns = (table: Record<string, string[]>) => ({
  standsInFor: ({ name }: Food) => (table[name] ?? []).map(food),
});

test('bourbon counts as whiskey, but not as scotch', () => {
  expect(missing('2 oz whiskey; 4 oz cola', ['bourbon', 'cola'])).toEqual([]);
  expect(missing('2 oz scotch; 4 oz cola', ['bourbon', 'cola'])).toEqual(['scotch']);
});

test('a wide name will do for its plain kinds, and the answer says which the recipe asks for', () => {
  expect(search(['2 oz white rum; 1 oz lime juice'], ['rum', 'limes']).recipes).toMatchObject([
    { missing: [], substitutions: [{ wanted: 'white rum', use: 'rum' }] },
  ]);
  expect(missing('2 slices white bread; 3 slices bacon', ['bread', 'bacon'])).toEqual([]);
  expect(missing('2 oz banana rum; 1 oz lime juice', ['rum', 'lime'])).toEqual(['banana rum']);
  expect(missing('1 oz campari; 1 oz gin', ['liqueur', 'gin'])).toEqual(['campari']);
});

test('a shelf item keeps its name', () => {
  const [recipe] = search(['2 oz vodka'], ['Tanqueray'], standIns({ gin: ['vodka'] })).recipes;
  expect(recipe.substitutions).toEqual([{ wanted: 'vodka', use: 'Tanqueray' }]);
});

test('staples, garnishes and optional lines are not needed', () => {
  expect(
    missing('2 oz gin; ice; 1 pinch salt; 1 lemon twist; mint, for garnish; 1 egg white (optional)', ['gin']),
  ).toEqual([]);
});

test('either food of a choice will do, and a lime gives its juice', () => {
  expect(missing('2 oz gin or vodka; 1 oz lime juice', ['vodka', 'lime'])).toEqual([]);
});

test('an unknown ingredient is missing', () => {
  expect(missing('2 oz gin; 1 oz zorblat', ['gin'])).toEqual(['zorblat']);
});

test('a substitute is used only when asked for, and only once', () => {
  const sour = '2 oz gin; 1/2 oz lime juice; 1/2 oz yuzu juice';
  const lemon = standIns({ 'lemon juice': ['lime juice', 'yuzu juice'] });
  expect(missing(sour, ['gin', 'lemon juice'])).toHaveLength(2);
  expect(missing(sour, ['gin', 'lemon juice'], lemon)).toHaveLength(1);
  expect(missing('1 oz lemon juice; 1 oz lime juice', ['lemon juice'], lemon)).toEqual(['lime juice']);
});

test('the best purchase is the one that completes the most recipes', () => {
  const recipes = [
    '2 oz whiskey; 4 oz cola',
    '2 oz bourbon; 4 oz cola',
    '2 oz gin; 4 oz cola',
    '1 oz gin; 1 oz campari; 1 oz cola',
  ];
  expect(search(recipes, ['cola']).purchases.slice(0, 2)).toEqual([
    { food: 'bourbon', opens: 2 },
    { food: 'gin', opens: 1 },
  ]);
});

test('a recipe that is not admitted is left out, and pages follow on', () => {
  const recipes = ['2 oz gin; 1 oz heavy cream', '2 oz gin', '2 oz gin; 4 oz tonic water'];
  const page = (offset: number) => search(recipes, ['gin'], { admits: (recipe) => recipe > 0, offset, limit: 1 });
  expect([page(0).total, page(0).recipes[0].title, page(1).recipes[0].title]).toEqual([2, recipes[1], recipes[2]]);
});

test('the index agrees with checking every recipe and trying every purchase', () => {
  const NAMES = [
    'spirit',
    'bourbon',
    'rye whiskey',
    'gin',
    'vodka',
    'lime juice',
    'lemon juice',
    'campari',
    'aperol',
    'cola',
  ];
  const table: Record<string, string[]> = {
    gin: ['vodka', 'rye whiskey'],
    aperol: ['campari'],
    bourbon: ['rye whiskey'],
    'lemon juice': ['lime juice'],
  };
  const need = fc.subarray(NAMES, { minLength: 1, maxLength: 2 });
  const recipe = fc.uniqueArray(need, { minLength: 1, maxLength: 3, selector: String });
  const meets = (name: string, choices: string[]) =>
    providedBy(food(name), vocabulary).some((each) => choices.includes(each.name));
  const mostReplaced = ([first, ...rest]: string[][], spare: string[]): number =>
    first
      ? Math.max(
          mostReplaced(rest, spare),
          ...spare
            .filter((name) => table[name]?.some((wanted) => first.includes(wanted)))
            .map(
              (name) =>
                1 +
                mostReplaced(
                  rest,
                  spare.filter((other) => other !== name),
                ),
            ),
        )
      : 0;
  const lacking = (needs: string[][], have: string[], substitutes: boolean) => {
    const unmet = needs.filter((choices) => !have.some((name) => meets(name, choices)));
    const spare = have.filter(
      (name) => !needs.some((choices) => have.filter((each) => meets(each, choices)).join() === name),
    );
    return unmet.length - (substitutes ? mostReplaced(unmet, spare) : 0);
  };
  fc.assert(
    fc.property(
      fc.array(recipe, { maxLength: 12 }),
      fc.subarray([...NAMES, 'lime']),
      fc.nat(2),
      fc.boolean(),
      (recipes, have, maxMissing, substitutes) => {
        const written = recipes.map((needs) => needs.map((choices) => `1 oz ${choices.join(' or ')}`).join('; '));
        const answer = search(written, have, { maxMissing, ...(substitutes && standIns(table)) });
        const expected = recipes
          .map((needs, at) => [at, lacking(needs, have, substitutes)])
          .filter(([at, count]) => count <= maxMissing && count < recipes[at].length);
        const found = answer.recipes.map((each) => [Number(each.id), each.missing.length]);
        expect(found.toSorted((a, b) => a[0] - b[0])).toEqual(expected);
        expect(found).toEqual(found.toSorted((a, b) => a[1] - b[1]));
        if (substitutes) return;
        const opens = (name: string) =>
          recipes.filter((needs) => lacking(needs, have, false) > 0 && lacking(needs, [...have, name], false) === 0)
            .length;
        for (const purchase of answer.purchases) expect(purchase.opens).toBe(opens(purchase.food));
        expect(answer.purchases[0]?.opens ?? 0).toBe(Math.max(...NAMES.map(opens)));
      },
    ),
    { numRuns: 60 },
  );
});
