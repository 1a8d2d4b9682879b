import { ALLERGENS, DIETS, MontaguError } from '@montagu/core';
import { allergensIn, forbiddenBy, isKindOf, vocabularyWith, LineReader } from '@montagu/foods';
import { corpusOf } from '@montagu/corpus';
import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { isCategory } from './composing/profile.js';
import { Creator } from './creator.js';
import { trainCreation } from './learning/training.js';
import type { CreationRequest } from './request.js';
import {
  allFoodsIn,
  food,
  eatenIn,
  textOf,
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
])('%s', (_, { create, creator, sets, section, reader, corpus }) => {
  it('gives orders that take turns what each would get alone', () => {
    const orders = [
      { seeds: ['lime'], count: 4, randomSeed: 1 },
      { diets: ['vegan'], adventure: 1, count: 4, randomSeed: 2 },
      { seeds: ['lime'], without: ['egg'], count: 3, randomSeed: 3 },
    ];
    const running = orders.map((order) => ({ steps: creator.creating(order), step: { done: false }, count: 0 }));
    while (running.some(({ step }) => !step.done))
      for (const each of running) if (!each.step.done) [each.step, each.count] = [each.steps.next(), each.count + 1];
    const linesOf = (recipes) => recipes.map(({ name, ingredients }) => [name, ...ingredients.map(({ line }) => line)]);
    expect(running.map(({ step }) => linesOf(step.value.recipes))).toEqual(orders.map(create).map(linesOf));
    expect(running.every(({ count }) => count > 3)).toBe(true);
  });

  const anyFood = fc.constantFrom(...vocabulary.foods.map(({ name }) => name));
  const usualFood = fc.constantFrom(...new Set(sets.flatMap((set) => [...set.foods])));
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
        let recipe, notes;
        try {
          ({
            recipes: [recipe],
            notes,
          } = creator.create(request));
        } catch (error) {
          return void expect(error).toMatchObject({ code: 'FAILED_PRECONDITION' });
        }
        made++;
        const [names, all] = [namesIn(recipe), allFoodsIn(recipe)];
        const eaten = eatenIn(recipe).flatMap(({ line }) => plainReader.read(line));
        const asNamed = (request.seeds ?? []).filter((seed) => !notes.join().includes(`The ${seed} goes in as`));
        for (const seed of asNamed.map(food))
          expect(names.map(food).some((each) => each === seed || (isCategory(seed) && isKindOf(each, seed)))).toBe(
            true,
          );
        expect(new Set(names).size).toBe(request.size ?? names.length);
        expect(
          eaten.filter(({ mayContain }) => mayContain & forbiddenBy(request.diets ?? [], request.avoidAllergens)),
        ).toEqual([]);
        expect(all.filter((each) => request.without?.some((kind) => isKindOf(each, food(kind))))).toEqual([]);
        expect(recipe.diets).toEqual(expect.arrayContaining(request.diets ?? []));
        expect(recipe.allergens).toEqual(allergensIn(eaten.reduce((bits, { contains }) => bits | contains, 0)));
        expect(names.filter((name) => food(name).ancestors.some((kind) => names.includes(kind.name)))).toEqual([]);
        for (const { food, line } of [...recipe.ingredients, ...eatenIn(recipe)]) {
          expect(plainReader.read(line).map((read) => read.food?.name)).toEqual([food]);
        }
      }),
      { numRuns: 200 },
    );
    expect(made).toBeGreaterThan(90);
  });

  it('never copies a recipe, repeats itself or pads with staples', () => {
    const known = new Set(sets.map(({ foods }) => [...foods].sort().join()));
    const made = create({ count: 100, adventure: 0 }).map((recipe) => namesIn(recipe).sort());
    expect(new Set(made.map(String)).size).toBe(100);
    expect(made.filter((names) => known.has(names.join()))).toEqual([]);
    expect(made.flat().filter((name) => ['salt', 'black pepper', 'water', 'ice', 'olive oil'].includes(name))).toEqual(
      [],
    );
  });

  it('answers alike on any replica, whatever it was asked before', () => {
    const request = { count: 4, randomSeed: 9 };
    create({ diets: ['vegan'], count: 3, servings: 2 });
    create({ count: 2, randomSeed: 8 });
    expect(new Creator(structuredClone(section), reader).create(request).recipes).toEqual(create(request));
    expect(create({ ...request, randomSeed: 10 })).not.toEqual(create(request));
    expect(isDeepStrictEqual(trainCreation(corpus, reader), section)).toBe(true);
  });

  it('gives true counts and true examples as reasons', () => {
    const holding = (...names: string[]) => sets.filter(({ foods }) => names.every((name) => foods.has(name)));
    for (const { food, reason } of create({ count: 30 }).flatMap(({ ingredients }) => ingredients)) {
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
    expect(tiny.create({ count: 5, size: 4 })).toHaveLength(5);
  });
});

describe('a request', () => {
  const shareWith = (name: string, request: CreationRequest) => {
    const made = Array.from({ length: 100 }, (_, randomSeed) => deli.create({ ...request, randomSeed })[0]);
    return made.filter((recipe) => allFoodsIn(recipe).some((each) => isKindOf(each, food(name)))).length / 100;
  };

  it('gets several results that have little in common but the seed', () => {
    const rests = deli.create({ seeds: ['ham'], count: 5, size: 6 }).flatMap(namesIn);
    expect(new Set(rests).size).toBeGreaterThanOrEqual(17);
  });

  it('keeps what it is told to keep', () => {
    for (const recipe of deli.create({ keep: ['rye bread', 'pastrami'], count: 3 })) {
      expect(namesIn(recipe)).toEqual(expect.arrayContaining(['rye bread', 'pastrami']));
    }
  });

  it('uses only what the cook has, garnish included', () => {
    const only = ['gin', 'lime juice', 'honey syrup', 'soda water', 'mint', 'aperol'];
    for (const recipe of bar.create({ only, count: 4 })) {
      expect(allFoodsIn(recipe).filter((each) => !only.includes(each.name))).toEqual([food('ice')]);
    }
  });

  it('squeezes the limes that the cook has', () => {
    const [recipe] = bar.create({ only: ['mezcal', 'lime', 'maple syrup'], style: 'sour' });
    expect(namesIn(recipe)).toEqual(['mezcal', 'lime juice', 'maple syrup']);
  });

  it('leaves out what is made from a food that is left out', () => {
    const made = bar.create({ seeds: ['white rum'], without: ['lime'], count: 20 });
    expect(made.flatMap(allFoodsIn).filter(({ name }) => /\blime\b(?! leaf)/.test(name))).toEqual([]);
  });

  it('reaches for rarer foods the more adventurous it is', () => {
    const commonness = (adventure: number) => {
      const all = deli.create({ adventure, count: 100, size: 6 }).flatMap(({ ingredients }) => ingredients);
      return all.reduce((sum, { reason }) => sum + reason.recipes, 0) / all.length;
    };
    expect(commonness(1)).toBeLessThan(0.7 * commonness(0));
  });

  it('leans toward what a person likes and away from what they hate', () => {
    const seeds = ['turkey'];
    const taste = (name: string, weight: number) => ({ foods: [{ food: food(name), weight }], pairs: [] });
    expect(shareWith('mustard', { seeds, taste: taste('mustard', 1) })).toBeGreaterThan(
      shareWith('mustard', { seeds }) + 0.2,
    );
    expect(shareWith('cheese', { seeds, taste: taste('cheese', -1) })).toBeLessThan(0.05);
    const pairs = [{ first: food('pesto'), second: food('poultry'), weight: 1 }];
    // A pesto may be made, and then only its name says so.
    const withPesto = (request: CreationRequest) =>
      deli.draws(20, request).filter((recipe) => textOf(recipe).includes('pesto')).length;
    expect(withPesto({ seeds, taste: { foods: [], pairs } })).toBeGreaterThan(withPesto({ seeds }) + 6);
  });

  it.each<[CreationRequest, RegExp]>([
    [{ seeds: ['ham'], diets: ['vegan'] }, /"ham" is not vegan/],
    [{ seeds: ['mayonnaise'], avoidAllergens: ['egg'] }, /"mayonnaise" contains egg/],
    [{ seeds: ['cheddar'], without: ['cheese'] }, /kind of cheese, which is left out/],
    [{ seeds: ['cheddar', 'cheese'] }, /"cheddar" is a kind of cheese/],
    [{ seeds: ['bagel', 'rye bread'] }, /two breads/],
    [{ seeds: ['lye'] }, /not safe/],
    [{ without: ['tomato', 'bread'], diets: ['vegan'] }, /for want of bread\. In the way: leaving out bread\./],
    [{ only: ['rye bread', 'ham'], diets: ['vegetarian'], size: 2 }, /In the way: the vegetarian diet\./],
    [{ only: ['ham', 'brie'] }, /In the way: using only the foods listed\./],
    [{ seeds: ['salt'], size: 2 }, /In the way: the size of 2\./],
    [{ seeds: ['ham', 'brie', 'apple'], size: 2 }, /size allows 2/],
    [{ size: 13 }, /size must be a whole number from 1 to 12/],
    [{ count: 1001 }, /count must be/],
    [{ servings: 1.5 }, /servings must be/],
    [{ adventure: NaN }, /from 0 to 1/],
    [{ units: 'imperial' }, /us, metric/],
    [{ style: 'sour' }, /no style/],
    [{ taste: { foods: [{ food: food('ham'), weight: 2 }], pairs: [] } }, /from -1 to 1/],
  ])('is refused with what is in the way (%#)', (request, message) => {
    expect(() => deli.create(request)).toThrow(MontaguError);
    expect(() => deli.create(request)).toThrow(message);
  });

  it('is told when all that it allows is in the collection', () => {
    const { create } = kitchenOf('sandwich', recipesOf(['rye bread, ham, salt']));
    expect(() => create({ keep: ['rye bread', 'ham'], size: 2 })).toThrow(/already in the collection/);
  });
});

describe('what is learned', () => {
  const others = Array(8).fill(['bagel, smoked salmon, cream cheese', 'pita bread, falafel, hummus']).flat();

  it('reaches an unseen food through its relatives, and says so', () => {
    const lists = Array(8).fill(['ciabatta, prosciutto, pesto', 'white bread, turkey, cranberry sauce']).flat();
    const { draws } = kitchenOf('sandwich', recipesOf([...lists, ...others]));
    const recipes = draws(8, { seeds: ['speck', 'baguette'], size: 3, adventure: 0 });
    const withPesto = recipes.filter((recipe) => namesIn(recipe).includes('pesto'));
    expect(withPesto.length).toBeGreaterThan(4);
    const { reason } = withPesto[0].ingredients.find(({ food }) => food === 'speck')!;
    expect(reason.text).toContain(
      'No recipe here lists speck, but its relative prosciutto is in 8 of the 8 recipes with pesto',
    );
    expect(reason.recipes).toBe(0);
  });

  it.each([
    ['pesto', 'dijon mustard'],
    ['dijon mustard', 'pesto'],
  ])('prefers %s when its recipes are rated higher', (good, poor) => {
    const rated = (spread: string, rating: number) =>
      recipesOf(Array(60).fill(`ciabatta, ham, tomato, ${spread}`), rating);
    const shareOfGood = (first: number, second: number) => {
      const kitchen = kitchenOf('sandwich', [
        ...rated(good, first),
        ...rated(poor, second),
        ...recipesOf(Array(20).fill(others).flat()),
      ]);
      const made = kitchen.draws(60, { seeds: ['ham', 'ciabatta'], only: [good, poor], size: 3 });
      return made.filter((recipe) => namesIn(recipe).includes(good)).length;
    };
    expect(shareOfGood(5, 1)).toBeGreaterThan(shareOfGood(1, 5));
  });

  it("includes a collection's own foods", () => {
    const own = vocabularyWith({ foods: [{ name: 'house ham', parent: 'ham' }], synonyms: [] });
    const reader = new LineReader(own, 'sandwich');
    const creator = new Creator(trainCreation(corpusOf(recipesOf(others), reader), reader), reader);
    expect(creator.create({ seeds: ['house ham'] }).recipes[0].name).toContain('House Ham');
  });
});

describe('an ingredient that a user names', () => {
  it('keeps its own name', () => {
    for (const recipe of bar.draws(5, { seeds: ['Smith & Cross'] }))
      expect(textOf(recipe)).toContain('oz smith & cross');
  });

  it('keeps its own contents', () => {
    expect(() => bar.create({ seeds: ['bacon-washed bourbon'], diets: ['vegan'] })).toThrow(
      /"bacon-washed bourbon" is not vegan/,
    );
    expect(bar.create({ seeds: ['brown butter-washed rum'] })[0].allergens).toContain('milk');
  });

  it('is cooked only if it has to be', () => {
    for (const recipe of deli.draws(10, { seeds: ['cooked prawns'] }))
      expect(recipe.instructions.join(' ')).not.toMatch(/prawns[^.]*(°F|minutes)/);
    for (const recipe of deli.draws(10, { seeds: ['raw chicken breast'] })) expect(textOf(recipe)).toContain('165°f');
    for (const recipe of deli.draws(5, { seeds: ['dried kidney beans'] })) expect(textOf(recipe)).toContain('boil');
  });

  it('is all the foods in its box', () => {
    expect(namesIn(deli.create({ seeds: ['ham, brie, pickles'] })[0])).toEqual(
      expect.arrayContaining(['ham', 'brie', 'pickle']),
    );
  });

  it('is respelled out loud, or refused', () => {
    const { recipes, notes } = deli.creator.create({ seeds: ['penut butter'] });
    expect(namesIn(recipes[0])).toContain('peanut butter');
    expect(notes).toEqual(['Read "penut butter" as "peanut butter".']);
    expect(() => deli.create({ seeds: ['unicorn meat'] })).toThrow(/not a known food/);
  });

  it.each(['lavender', 'pandan', 'walnut', 'hibiscus'])('is tasted in a drink, and not only on it: %s', (seed) => {
    for (const { ingredients } of bar.draws(5, { seeds: [seed] }))
      expect(
        ingredients.filter(({ name }) => name.replace('nocino', 'walnut liqueur').includes(seed)).length,
      ).toBeGreaterThan(1);
  });

  it('is refused in a drink if it would be served on the side', () => {
    expect(() => bar.create({ seeds: ['pork chop'] })).toThrow(/no place in a cocktail/);
  });
});
