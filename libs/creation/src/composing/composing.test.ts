import { describe, expect, it } from 'vitest';
import { analyze, DISHES } from '@montagu/dishes';
import { singularOf } from '@montagu/foods';
import { knowledgeOf } from '../knowledge.js';
import type { CreatedRecipe } from '../request.js';
import {
  allFoodsIn,
  eatenIn,
  food,
  kitchenOf,
  namesIn,
  recipesOf,
  starterKitchen,
  textOf,
  vocabulary,
} from '../testing/kitchen.js';
import { Shelf } from './shelf.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');
const componentsIn = ({ ingredients }: CreatedRecipe) =>
  ingredients.filter(
    ({ madeFrom, role }) =>
      role !== 'filling' && (madeFrom ?? []).filter((line) => !food(line.food).traits.has('staple')).length > 1,
  );

describe.each(['sandwich', 'cocktail'] as const)('the repertoire of a %s', (domain) => {
  const { craft, palettes } = knowledgeOf(domain, vocabulary);

  it('reads whole', () => {
    expect(craft.repertoire.madeNames.map((name) => craft.repertoire.made(name)).length).toBeGreaterThan(150);
    expect(craft.repertoire.problems).toEqual([]);
    expect(palettes.length).toBeGreaterThanOrEqual(40);
  });

  it("can fill every palette's forms", () => {
    const gaps = palettes.flatMap(({ name, forms, jobs }) => [
      ...[...jobs.keys()].filter((job) => !craft.jobs[job]),
      ...forms.flatMap(
        (form) =>
          craft.forms.get(form)?.needs.flatMap(({ job }) => (jobs.get(job)?.length ? [] : `${name}: ${job}`)) ??
          `${name}: ${form}`,
      ),
    ]);
    expect(gaps).toEqual([]);
  });
});

describe('a sandwich', () => {
  const made = deli.draws(150, {});

  it('has one bread, and no line that is a mere category', () => {
    for (const recipe of made) {
      expect(namesIn(recipe).filter((name) => food(name).roles[0] === 'bread')).toHaveLength(1);
      expect(namesIn(recipe).filter((name) => food(name).traits.has('vague'))).toEqual([]);
    }
  });

  it('uses every ingredient in its steps, and cooks raw meat to a temperature or for a time', () => {
    for (const recipe of made) {
      const steps = recipe.instructions.join(' ');
      for (const { name } of recipe.ingredients)
        expect(steps).toContain(
          singularOf(
            name.replace(/^(seared|crisped|griddled|salted|warm|cooked|canned|fresh|sliced|raw|plain) | leaves$/g, ''),
          ).replace(/[yf]$/, ''),
        );
      const isRaw = allFoodsIn(recipe).some(({ traits, group }) => traits.has('needs cooking') && group === 'protein');
      if (isRaw) expect(steps).toMatch(/°F|minutes|hours?/);
    }
  });

  it('counts its slices exactly for a crowd', () => {
    expect(textOf(deli.create({ seeds: ['rye bread'], servings: 24 })[0])).toContain('48 slices');
  });
});

describe('a drink', () => {
  it.each(['us', 'metric'])('is in balance as written, in %s units', (units) => {
    for (const { ingredients, method } of bar.draws(100, { units })) {
      const lines = ingredients.map(({ line }) => line);
      expect(
        analyze(
          lines.flatMap((line) => bar.reader.read(line)),
          { method },
        ).verdict,
        lines.join('; '),
      ).toBe('balanced');
    }
  });

  it.each(DISHES.cocktail.styles)('can be made in the %s style', (style) => {
    expect(bar.create({ style })[0].style).toBe(style);
  });

  it.each(['coffee', 'hot chocolate'])('can be made from %s, which most formulas have no place for', (seed) => {
    for (const recipe of bar.draws(5, { seeds: [seed] })) expect(namesIn(recipe)).toContain(seed);
  });

  it('is batched for a crowd, with its water', () => {
    const text = textOf(bar.create({ seeds: ['rye whiskey'], style: 'stirred', servings: 50, units: 'metric' })[0]);
    expect(text).toContain('water, for dilution');
    expect(text).not.toMatch(/mixing glass|\d\d dashes/);
  });

  it('without alcohol is many things', () => {
    const made = bar.draws(40, { diets: ['alcohol-free'] });
    expect(new Set(made.map(({ form }) => form)).size).toBeGreaterThanOrEqual(5);
    expect(made.filter((recipe) => namesIn(recipe).includes('mint')).length).toBeLessThan(8);
  });
});

describe.each([
  ['sandwiches', deli, 'chicken thigh'],
  ['cocktails', bar, 'bourbon'],
])('%s', (_, kitchen, seed) => {
  it('need as much work as the effort allows', () => {
    for (const recipe of kitchen.draws(40, {})) expect(componentsIn(recipe).length).toBeLessThanOrEqual(2);
    for (const recipe of kitchen.draws(20, { effort: 'bought' }))
      expect(recipe.ingredients.filter(({ madeFrom }) => madeFrom)).toEqual([]);
    const slowest = kitchen
      .draws(60, { effort: 'prep day' })
      .flatMap(({ ingredients }) => ingredients.map(({ minutes = 0 }) => minutes));
    expect(Math.max(...slowest)).toBeGreaterThan(60);
  });

  it('seldom repeat for one seed', () => {
    const made = kitchen.draws(50, { seeds: [seed] });
    expect(
      new Set(made.map(({ ingredients }) => ingredients.map(({ name }) => name).join())).size,
    ).toBeGreaterThanOrEqual(40);
  });

  it('stay close to the classics with no adventure', () => {
    for (const recipe of kitchen.draws(10, { adventure: 0 })) expect(recipe.riffOn).toBeDefined();
  });
});

describe('the collection', () => {
  const library = (lists: string[]) => kitchenOf('sandwich', recipesOf(Array(120).fill(lists).flat()));

  it('gives recognizably different recipes from another', () => {
    const seoul = library([
      'milk bread, pork belly, kimchi, gochujang, sesame seed',
      'brioche bun, tofu, soy sauce, ginger, green onion',
      'steamed bun, shiitake, miso, rice vinegar, cucumber',
    ]);
    const rome = library([
      'focaccia, mortadella, ricotta, pistachio, basil',
      'ciabatta, prosciutto, parmesan, arugula, lemon juice',
      'ciabatta, eggplant, fresh mozzarella, caper, oregano',
    ]);
    const shareOf = (kitchen: typeof rome, pattern: RegExp) =>
      kitchen.draws(100, {}).filter((recipe) => pattern.test(textOf(recipe))).length;
    const [eastern, italian] = [/soy sauce|miso|gochujang|kimchi/, /focaccia|ciabatta/];
    expect(shareOf(seoul, eastern)).toBeGreaterThan(1.5 * shareOf(rome, eastern));
    expect(shareOf(rome, italian)).toBeGreaterThan(1.5 * shareOf(seoul, italian));
  });

  it('of one kitchen calls its salami salami, whatever kind a palette asks for', () => {
    const knowledge = knowledgeOf('sandwich', vocabulary);
    const shelf = new Shelf(deli.reader.named(['salami']), false, knowledge, deli.reader);
    const asked = knowledge.craft.repertoire.made('crisped soppressata')!;
    const { item } = shelf.adapted(knowledge.choiceOf(asked, 'main', knowledge.palettes[0], true))!;
    expect([item.ingredient.ownName, item.ingredient.food.name]).toEqual(['crisped salami', 'salami']);
    expect(item.preparation!.steps.join()).not.toMatch(/soppressata/);
  });

  it("of one kitchen gives recipes from that kitchen's foods and preps, and marks what it lacks", () => {
    const pesto = {
      id: 'pesto',
      title: 'House pesto',
      ingredients: ['100 g basil', '50 g cashews', '150 ml olive oil'],
      yield: '300 g',
      tags: ['prep'],
    };
    const menu = recipesOf([
      'ciabatta, buffalo mozzarella, house pesto, tomato, rocket',
      'baguette, roast chicken, mayonnaise, little gem, lemon juice',
      'sourdough, mature cheddar, ham, english mustard, gherkins',
      'flatbread, halloumi, hummus, harissa, greek yogurt, cucumber',
      'sourdough, mushrooms, garlic, butter, spinach',
      'baguette, tinned tuna, red onion, capers, parsley',
    ]);
    const cafe = kitchenOf('sandwich', [...menu, pesto], { recipes: [pesto], products: [] });
    const used = new Set([...cafe.sets.flatMap(({ foods }) => [...foods]), 'basil', 'cashew']);
    const made = cafe.draws(30, {});
    for (const recipe of made) {
      const lacking = eatenIn(recipe).filter(({ toBuy }) => toBuy);
      expect(lacking.length).toBeLessThanOrEqual(3);
      expect(lacking.filter(({ food }) => used.has(food))).toEqual([]);
    }
    expect(made.flatMap(eatenIn).filter(({ toBuy }) => toBuy).length / made.length).toBeLessThan(2);
    expect(made.map(textOf).join()).toMatch(/rocket/);
    expect(new Set(made.map(({ ingredients }) => ingredients.map(({ name }) => name).join())).size).toBeGreaterThan(20);
    expect(cafe.create({ seeds: ['house pesto'] })[0].allergens).toContain('tree nut');
  });
});
