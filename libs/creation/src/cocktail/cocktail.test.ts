import { analyze, rangesOf, STYLE_NAMES, type StyleName } from '@montagu/dishes';
import { describe, expect, it } from 'vitest';
import { food, foods, kitchenOf, namesIn, recipesOf, starterKitchen } from '../testing/kitchen.js';

const { creator, reader } = starterKitchen('cocktail');
const many = ['us', 'metric'].flatMap((units) => creator.create({ units, adventure: 0.7, count: 200 }));

const bare = kitchenOf('cocktail', []).creator;
const made = (list: string, servings?: number) => {
  const keep = foods(...list.split(', '));
  return bare.create({ keep, size: keep.length, servings })[0];
};

describe('any cocktail', () => {
  it("is, as its lines are written, within its style's ranges", () => {
    for (const { ingredients, method, style, balance } of many) {
      const read = analyze(
        ingredients.flatMap(({ line }) => reader.read(line)),
        { method },
      ).balance!;
      for (const key of ['abv', 'sugar', 'acid'] as const) {
        expect(read[key]).toBeCloseTo(balance![key], 1);
        expect(balance![key]).toBeGreaterThanOrEqual(rangesOf(style as StyleName)[key].min);
        expect(balance![key]).toBeLessThanOrEqual(rangesOf(style as StyleName)[key].max);
      }
    }
  });

  it('is the same drink in either units', () => {
    const [us, metric] = [many.slice(0, 200), many.slice(200)].map((drinks) =>
      drinks.map((drink) => namesIn(drink).sort()),
    );
    expect(metric).toEqual(us);
  });

  it("is poured in a jigger's steps", () => {
    const poured = many.flatMap(({ ingredients }) => ingredients);
    const steps = (unit: string, step: number) =>
      poured.filter((each) => each.unit === unit).map(({ quantity }) => quantity / step);
    expect(steps('ounce', 1 / 8).length).toBeGreaterThan(400);
    expect([...steps('ounce', 1 / 8), ...steps('milliliter', 2.5)].every(Number.isInteger)).toBe(true);
  });

  it('has a glass and a garnish, and never shakes anything fizzy', () => {
    for (const recipe of many) {
      expect(recipe.glass && recipe.garnish).toBeTruthy();
      for (const name of namesIn(recipe).filter((name) => food(name).traits.has('fizzy'))) {
        expect(recipe.instructions.find((step) => step.startsWith('Top with'))).toContain(name);
      }
    }
  });

  it('does not curdle', () => {
    const beside = creator
      .create({ seeds: foods('heavy cream'), adventure: 1, count: 60 })
      .flatMap(namesIn)
      .map(food);
    expect(beside.filter(({ composition }) => (composition?.acid ?? 0) >= 1)).toEqual([]);
    expect(() => creator.create({ seeds: foods('irish cream', 'lime juice') })).toThrow(/would curdle/);
  });

  it.each(STYLE_NAMES)('can be of the %s style', (style) => {
    expect(creator.create({ style, count: 2 }).map((recipe) => recipe.style)).toEqual([style, style]);
  });

  it.each(['mint', 'espresso', 'tomato juice', 'alcohol-free gin'])('can be alcohol-free, with %s', (seed) => {
    const [{ balance, diets }] = creator.create({ seeds: foods(seed), diets: ['alcohol-free'] });
    expect(balance!.abv).toBe(0);
    expect(diets).toContain('alcohol-free');
  });

  it.each(['ice', 'salt', 'lemon peel', 'bacon'])('counts %s as an ingredient when asked for it', (seed) => {
    const [recipe] = creator.create({ seeds: foods(seed), size: 4 });
    expect(namesIn(recipe)).toHaveLength(4);
    expect(namesIn(recipe)).toContain(seed);
    expect(recipe.extras.map(({ food }) => food)).not.toContain(seed);
  });

  it('names the style when a seed does not suit it', () => {
    expect(() => creator.create({ seeds: foods('heavy cream'), style: 'spritz' })).toThrow(
      /In the way: the spritz style/,
    );
  });

  it('is not a known drink with its garnish changed', () => {
    const negroni = kitchenOf('cocktail', recipesOf(['1 oz gin, 1 oz campari, 1 oz sweet vermouth, 1 orange peel']));
    expect(() => negroni.creator.create({ keep: foods('gin', 'campari', 'sweet vermouth'), size: 3 })).toThrow(
      /already in/,
    );
  });
});

describe('mixing', () => {
  it.each([
    ['white rum, lime juice, honey syrup', 'Honey Daiquiri', 'shaken', 'coupe'],
    ['rye whiskey, sweet vermouth, cherry liqueur', 'Cherry Manhattan', 'stirred', 'coupe'],
    ['bourbon, maple syrup, angostura bitters', 'Maple Bourbon Old Fashioned', 'stirred', 'rocks glass'],
    ['gin, elderflower liqueur, tonic water', 'Elderflower Gin and Tonic', 'built', 'highball glass'],
  ])('makes %s a %s', (list, name, method, glass) => {
    expect(made(list)).toMatchObject({ name, method, glass });
  });

  it('multiplies the measures for a round, but describes one drink', () => {
    const [one, six] = [1, 6].map((servings) => made('white rum, lime juice, honey syrup', servings));
    expect(six.ingredients.map(({ quantity }) => quantity)).toEqual(
      one.ingredients.map(({ quantity }) => 6 * quantity),
    );
    expect(six.balance).toEqual(one.balance);
  });

  it("starts from the collection's proportions", () => {
    const vermouthWhenPoured = (ounces: number) => {
      const lists = Array(20).fill(`${3 - ounces} oz bourbon, ${ounces} oz sweet vermouth, 2 dashes orange bitters`);
      const [{ ingredients }] = kitchenOf('cocktail', recipesOf(lists)).creator.create({
        keep: foods('rye whiskey', 'sweet vermouth'),
        size: 2,
        style: 'stirred',
      });
      return ingredients[1].quantity / ingredients[0].quantity;
    };
    expect(vermouthWhenPoured(1.5)).toBeGreaterThan(vermouthWhenPoured(1));
  });
});
