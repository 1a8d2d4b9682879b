import { ALLERGENS, DIETS, MontaguError } from '@montagu/core';
import { allergensIn, forbiddenBy, isKindOf, vocabularyWith, LineReader } from '@montagu/foods';
import { corpusOf } from '@montagu/corpus';
import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { Creator } from './creator.js';
import { trainCreation } from './training.js';
import type { CreationRequest } from './request.js';
import {
  allFoodsIn,
  food,
  foods,
  kitchenOf,
  namesIn,
  recipesOf,
  starterKitchen,
  vocabulary,
} from './testing/kitchen.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');
const plainReader = new LineReader(vocabulary);

describe.each([
  ['sandwiches', deli],
  ['cocktails', bar],
  ['general recipes', kitchenOf('general', recipesOf(deli.sets.map(({ foods }) => [...foods].join(', '))))],
])('%s', (_, { creator, sets, section, reader, corpus }) => {
  const anyFood = fc.constantFrom(...vocabulary.foods);
  const usualFood = fc.constantFrom(...new Set(sets.flatMap((set) => [...set.foods].map(food))));
  const requests = fc.record(
    {
      seeds: fc.array(fc.oneof(anyFood, usualFood), { maxLength: 2 }),
      size: fc.integer({ min: 4, max: 7 }),
      diets: fc.subarray([...DIETS], { maxLength: 2 }),
      avoidAllergens: fc.subarray([...ALLERGENS], { maxLength: 2 }),
      without: fc.array(usualFood, { maxLength: 3 }),
      adventure: fc.double({ min: 0, max: 1, noNaN: true }),
      servings: fc.integer({ min: 1, max: 12 }),
      units: fc.constantFrom('us', 'metric'),
      randomSeed: fc.nat(),
    },
    { requiredKeys: [] },
  );

  it('meets every constraint of any request, or refuses it as impossible', () => {
    let made = 0;
    fc.assert(
      fc.property(requests, (request) => {
        let recipe;
        try {
          [recipe] = creator.create(request);
        } catch (error) {
          return void expect(error).toMatchObject({ code: 'FAILED_PRECONDITION' });
        }
        made++;
        const [names, all] = [namesIn(recipe), allFoodsIn(recipe)];
        expect(names).toEqual(expect.arrayContaining((request.seeds ?? []).map(({ name }) => name)));
        expect(new Set(names).size).toBe(request.size ?? names.length);
        expect(
          all.filter(({ mayContain }) => mayContain & forbiddenBy(request.diets ?? [], request.avoidAllergens)),
        ).toEqual([]);
        expect(all.filter((each) => request.without?.some((kind) => isKindOf(each, kind)))).toEqual([]);
        expect(recipe.diets).toEqual(expect.arrayContaining(request.diets ?? []));
        expect(recipe.allergens).toEqual(allergensIn(all.reduce((bits, { contains }) => bits | contains, 0)));
        expect(names.filter((name) => food(name).ancestors.some((kind) => names.includes(kind.name)))).toEqual([]);
        for (const { food, line } of [...recipe.ingredients, ...recipe.extras]) {
          expect(plainReader.read(line).map((read) => read.food?.name)).toEqual([food]);
        }
      }),
      { numRuns: 300 },
    );
    expect(made).toBeGreaterThan(150);
  });

  it('never copies a recipe, repeats itself or pads with staples', () => {
    const known = new Set(sets.map(({ foods }) => [...foods].sort().join()));
    const made = creator.create({ count: 200, adventure: 0 }).map((recipe) => namesIn(recipe).sort());
    expect(new Set(made.map(String)).size).toBe(200);
    expect(made.filter((names) => known.has(names.join()))).toEqual([]);
    expect(made.flat().filter((name) => ['salt', 'black pepper', 'water', 'ice', 'olive oil'].includes(name))).toEqual(
      [],
    );
  });

  it('answers alike on any replica, whatever it was asked before', () => {
    const request = { count: 4, randomSeed: 9 };
    creator.create({ diets: ['vegan'], count: 3, servings: 2 });
    expect(new Creator(structuredClone(section), reader).create(request)).toEqual(creator.create(request));
    expect(creator.create({ ...request, randomSeed: 10 })).not.toEqual(creator.create(request));
    expect(isDeepStrictEqual(trainCreation(corpus, reader), section)).toBe(true);
  });

  it('gives true counts and true examples as reasons', () => {
    const holding = (...names: string[]) => sets.filter(({ foods }) => names.every((name) => foods.has(name)));
    for (const { food, reason } of creator.create({ count: 30 }).flatMap(({ ingredients }) => ingredients)) {
      expect(reason.recipes).toBe(holding(food).length);
      if (reason.recipes === 0 || !reason.partner) continue;
      const both = holding(food, reason.partner).map(({ title }) => title);
      expect([reason.together, reason.partnerRecipes]).toEqual([both.length, holding(reason.partner).length]);
      expect(reason.examples).toHaveLength(Math.min(2, both.length));
      expect(both).toEqual(expect.arrayContaining(reason.examples.map(({ title }) => title)));
    }
  });

  it.each([0, 1, 3])('works from a collection of %i recipes', (size) => {
    const tiny = kitchenOf(section.domain, recipesOf(sets.slice(0, size).map(({ foods }) => [...foods].join(', '))));
    expect(tiny.creator.create({ count: 5, size: 4 })).toHaveLength(5);
  });
});

describe('a request', () => {
  const shareWith = (name: string, request: CreationRequest) => {
    const made = Array.from({ length: 100 }, (_, randomSeed) => deli.creator.create({ ...request, randomSeed })[0]);
    return made.filter((recipe) => allFoodsIn(recipe).some((each) => isKindOf(each, food(name)))).length / 100;
  };

  it('gets several results that have little in common but the seed', () => {
    const rests = deli.creator.create({ seeds: foods('ham'), count: 5, size: 6 }).flatMap(namesIn);
    expect(new Set(rests).size).toBeGreaterThanOrEqual(17);
  });

  it('keeps what it is told to keep', () => {
    for (const recipe of deli.creator.create({ keep: foods('rye bread', 'pastrami'), count: 3 })) {
      expect(namesIn(recipe)).toEqual(expect.arrayContaining(['rye bread', 'pastrami']));
    }
  });

  it('uses only what the cook has, garnish included', () => {
    const only = foods('gin', 'lime juice', 'honey syrup', 'soda water', 'mint', 'aperol');
    for (const recipe of bar.creator.create({ only, count: 4 })) {
      expect(allFoodsIn(recipe).filter((each) => !only.includes(each))).toEqual(foods('ice'));
    }
  });

  it('squeezes the limes that the cook has', () => {
    const [recipe] = bar.creator.create({ only: foods('mezcal', 'lime', 'maple syrup'), style: 'sour' });
    expect(namesIn(recipe)).toEqual(['mezcal', 'lime juice', 'maple syrup']);
  });

  it('leaves out what is made from a food that is left out', () => {
    const made = bar.creator.create({ seeds: foods('white rum'), without: foods('lime'), count: 20 });
    expect(made.flatMap(allFoodsIn).filter(({ name }) => /\blime\b/.test(name))).toEqual([]);
  });

  it('reaches for rarer foods the more adventurous it is', () => {
    const commonness = (adventure: number) => {
      const all = deli.creator.create({ adventure, count: 100, size: 6 }).flatMap(({ ingredients }) => ingredients);
      return all.reduce((sum, { reason }) => sum + reason.recipes, 0) / all.length;
    };
    expect(commonness(1)).toBeLessThan(0.7 * commonness(0));
  });

  it('leans toward what a person likes and away from what they hate', () => {
    const seeds = foods('turkey');
    const taste = (name: string, weight: number) => ({ foods: [{ food: food(name), weight }], pairs: [] });
    expect(shareWith('mustard', { seeds, taste: taste('mustard', 1) })).toBeGreaterThan(
      shareWith('mustard', { seeds }) + 0.2,
    );
    expect(shareWith('cheese', { seeds, taste: taste('cheese', -1) })).toBeLessThan(0.05);
    const pairs = [{ first: food('pesto'), second: food('poultry'), weight: 1 }];
    expect(shareWith('pesto', { seeds, taste: { foods: [], pairs } })).toBeGreaterThan(
      shareWith('pesto', { seeds }) + 0.3,
    );
  });

  it.each<[CreationRequest, RegExp]>([
    [{ seeds: foods('ham'), diets: ['vegan'] }, /"ham" is not vegan/],
    [{ seeds: foods('mayonnaise'), avoidAllergens: ['egg'] }, /"mayonnaise" contains egg/],
    [{ seeds: foods('cheddar'), without: foods('cheese') }, /kind of cheese, which is left out/],
    [{ seeds: foods('cheddar', 'cheese') }, /"cheddar" is a kind of "cheese"/],
    [{ seeds: foods('bagel', 'rye bread') }, /one bread/],
    [{ seeds: foods('lye') }, /not safe/],
    [{ without: foods('tomato', 'bread'), diets: ['vegan'] }, /for want of bread\. In the way: leaving out bread\./],
    [{ only: foods('rye bread', 'ham'), diets: ['vegetarian'], size: 2 }, /In the way: the vegetarian diet\./],
    [{ only: foods('ham', 'brie') }, /In the way: using only the foods listed\./],
    [{ seeds: foods('salt'), size: 2 }, /In the way: the size of 2\./],
    [{ seeds: foods('ham', 'brie', 'apple'), size: 2 }, /size allows 2/],
    [{ size: 13 }, /size must be a whole number from 1 to 12/],
    [{ count: 1001 }, /count must be/],
    [{ servings: 1.5 }, /servings must be/],
    [{ adventure: NaN }, /from 0 to 1/],
    [{ units: 'imperial' }, /us, metric/],
    [{ style: 'sour' }, /no style/],
    [{ taste: { foods: [{ food: food('ham'), weight: 2 }], pairs: [] } }, /from -1 to 1/],
  ])('is refused with what is in the way (%#)', (request, message) => {
    expect(() => deli.creator.create(request)).toThrow(MontaguError);
    expect(() => deli.creator.create(request)).toThrow(message);
  });

  it('is told when all that it allows is in the collection', () => {
    const { creator } = kitchenOf('sandwich', recipesOf(['rye bread, ham, salt']));
    expect(() => creator.create({ keep: foods('rye bread', 'ham'), size: 2 })).toThrow(/already in the collection/);
  });
});

describe('what is learned', () => {
  const others = Array(8).fill(['bagel, smoked salmon, cream cheese', 'pita bread, falafel, hummus']).flat();
  const partnerOf = (seed: string, kitchen: ReturnType<typeof kitchenOf>) =>
    kitchen.creator.create({ seeds: foods(seed, 'baguette'), size: 3, adventure: 0 })[0];

  it('reaches an unseen food through its relatives, and says so', () => {
    const lists = Array(8).fill(['ciabatta, prosciutto, pesto', 'white bread, turkey, cranberry sauce']).flat();
    const recipe = partnerOf('speck', kitchenOf('sandwich', recipesOf([...lists, ...others])));
    expect(namesIn(recipe)).toContain('pesto');
    const { reason } = recipe.ingredients.find(({ food }) => food === 'speck')!;
    expect(reason.text).toContain(
      'No recipe here has speck, but its relative prosciutto is in 8 of the 8 recipes with pesto',
    );
    expect(reason.recipes).toBe(0);
  });

  it.each([
    ['pesto', 'dijon mustard'],
    ['dijon mustard', 'pesto'],
  ])('prefers %s when its recipes are rated higher', (good, poor) => {
    const rated = (spread: string, rating: number) => recipesOf(Array(6).fill(`ciabatta, ham, ${spread}`), rating);
    const kitchen = kitchenOf('sandwich', [...rated(good, 5), ...rated(poor, 2), ...recipesOf(others)]);
    expect(namesIn(partnerOf('ham', kitchen))).toContain(good);
  });

  it("includes a collection's own foods", () => {
    const own = vocabularyWith({ foods: [{ name: 'house ham', parent: 'ham' }], synonyms: [] });
    const reader = new LineReader(own, 'sandwich');
    const creator = new Creator(trainCreation(corpusOf(recipesOf(others), reader), reader), reader);
    expect(creator.create({ seeds: [own.get('house ham')] })[0].name).toContain('House Ham');
  });
});
