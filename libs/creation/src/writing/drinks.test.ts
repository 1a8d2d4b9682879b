import { gramsOf, isAmong, isPoured, millilitersOf, type KnownIngredient } from '@montagu/foods';
import { describe, expect, it } from 'vitest';
import type { CreatedRecipe } from '../request.js';
import { kitchenOf, namesIn, recipesOf, starterKitchen, textOf } from '../testing/kitchen.js';

const bar = starterKitchen('cocktail');
const { repertoire } = bar.creator.knowledge.craft;
const made = repertoire.madeNames.map((name) => ({ name, ...repertoire.made(name)!.preparation! }));
const methodOf = ({ instructions }: CreatedRecipe) => instructions.join('\n');
const stocked = (stock: string) =>
  kitchenOf('cocktail', recipesOf(['gin, Campari']), {
    recipes: [],
    products: stock.split(', ').map((name) => ({ name })),
    isWhole: true,
  });

describe("a drink's glass", () => {
  /** Common barware, in fluid ounces to the brim. */
  const BRIMS: Record<string, number> = {
    'Nick and Nora glass': 5.5,
    coupe: 7,
    flute: 6.5,
    'large coupe': 9,
    'large flute': 9,
    'stemmed mug': 8.5,
    'rocks glass': 10,
    mug: 11,
    'highball glass': 12,
    'julep cup': 12,
    'Collins glass': 14,
    'double rocks glass': 14,
    'wine glass': 14,
    'tiki mug': 15,
    'large Collins glass': 16,
    'pint glass': 16,
    'large mug': 16,
    'large wine glass': 20,
  };
  const drinks = [{}, { units: 'metric' }, { adventure: 0 }].flatMap((request) => bar.draws(80, request));

  it('holds it, with its meltwater, foam and ice', () => {
    for (const recipe of drinks) {
      const { glass, balance, measured, name } = recipe;
      const brim = BRIMS[glass!] * 29.57;
      const foam = /raise a foam/.test(methodOf(recipe)) ? 30 : 0;
      const isIced = /over [a-z ]*ice|Fill [^,]*ice(\.|, churn|, and stir well)/.test(methodOf(recipe));
      const poured = measured.reduce((sum, each) => sum + (isPoured(each.food) ? (millilitersOf(each) ?? 0) : 0), 0);
      // The ice of a drink includes what has melted into it.
      expect(foam + (isIced ? poured + 0.4 * brim : balance!.volumeMl), `${name}, in a ${glass}`).toBeLessThan(
        0.95 * brim,
      );
    }
  });

  it('is called for by its size when it is large', () => {
    const large = drinks.filter(({ glass }) => glass === 'large coupe');
    expect(large.length).toBeGreaterThan(0);
    for (const recipe of large) expect(methodOf(recipe)).toMatch(/chilled (9 oz|270 ml) coupe/);
  });
});

describe('a syrup, cordial or infusion', () => {
  const starches = ['grain', 'bread', 'oat', 'rice', 'barley'];

  it('boils no starch into paste, and no delicate tea', () => {
    const starchy = made.filter(({ lines }) => lines.some(({ food }) => isAmong(starches, food)));
    expect(starchy.map(({ name }) => name)).toEqual(expect.arrayContaining(['rye bread syrup', 'toasted oat syrup']));
    for (const { steps } of starchy) expect(steps.join(' ')).not.toMatch(/simmer|boil/i);
    for (const { steps } of made)
      expect(steps.join(' ')).not.toMatch(/Simmer [^.]*(oolong|jasmine|earl grey|lapsang)/i);
  });

  it('makes no more than goes into it', () => {
    const mlOf = (line: KnownIngredient): number => {
      if (isPoured(line.food)) return millilitersOf(line) ?? 0;
      // A gram of sugar adds 0.63 ml to a syrup, and produce is mostly water.
      return (gramsOf(line) ?? 0) * ({ sweet: 0.63, fruit: 0.8, vegetable: 0.8 }[line.food.group as string] ?? 0);
    };
    const overstated = made.filter(
      ({ lines, makes }) => millilitersOf(makes!)! > 1.1 * lines.reduce((sum, line) => sum + mlOf(line), 0),
    );
    expect(overstated.map(({ name }) => name)).toEqual([]);
  });

  it('is no stronger for what its filter holds back', () => {
    const washed = repertoire.made('brown butter-washed bourbon')!;
    expect(millilitersOf(washed.preparation!.makes!)).toBeLessThan(220);
    expect(washed.ingredient.composition!.abv).toBeCloseTo(washed.preparation!.lines[0].composition!.abv);
  });

  it('keeps its water hot in a bar whose own preps use water', () => {
    const recipes = [{ id: 'a', title: 'House syrup', ingredients: ['500 g sugar', '500 ml water'], isPrep: true }];
    const own = kitchenOf('cocktail', recipes, { recipes, products: [{ name: 'Gin' }], isWhole: true });
    expect(textOf(own.create({ keep: ['pistachio orgeat'] })[0])).toMatch(/(cup|ml) hot water/);
  });

  it('comes with its recipe if bars make it, unless the bar stocks it', () => {
    expect(methodOf(bar.create({ keep: ['basil syrup'] })[0])).toContain('For the basil syrup');
    const small = stocked('Gin, Vodka, Basil syrup, Basil, Sugar, Lemon juice, Lime juice, Soda water, Dry vermouth');
    const drinks = small
      .draws(8, { fromStock: true })
      .filter(({ ingredients }) => ingredients.some(({ name }) => name === 'basil syrup'));
    expect(drinks.length).toBeGreaterThan(0);
    for (const recipe of drinks) expect(methodOf(recipe)).not.toContain('For the basil syrup');
  });
});

describe('a drink', () => {
  it.each([1, 8])('blends a banana, which would clog a strainer, for %i', (servings) => {
    const [recipe] = bar.create({ keep: ['banana'], style: 'sour', servings });
    expect(methodOf(recipe)).toMatch(/Blend (in )?the banana/);
    expect(methodOf(recipe)).not.toMatch(/muddle|fine-strain/i);
  });

  it('takes no more than half an ounce of yuzu juice', () => {
    for (const { measured } of bar.draws(6, { seeds: ['yuzu juice'] }))
      expect(millilitersOf(measured.find(({ food }) => food.name === 'yuzu juice')!)).toBeLessThan(16);
  });

  it('pours aquafaba in the units of the rest', () => {
    const [recipe] = bar.create({ style: 'egg white sour', diets: ['vegan'], units: 'metric' });
    expect(textOf(recipe)).toMatch(/2[05] ml aquafaba/);
  });

  it('goes bare before it takes an orange twist that does not suit it', () => {
    const small = stocked(
      'Gin, Vodka, White rum, Dry vermouth, Elderflower liqueur, Lime juice, Simple syrup, Oranges',
    );
    const drinks = small
      .draws(8, { fromStock: true, style: 'sour' })
      .filter((each) => !namesIn(each).includes('orange juice'));
    expect(drinks.filter(({ garnish }) => garnish === '').length).toBeGreaterThan(drinks.length / 2);
  });

  it("drops a stock sheet's capital, but not a maker's", () => {
    const small = stocked('Rye whiskey, Ruby port, Orange bitters, Cynar');
    const [{ description }] = small.create({ seeds: ['ruby port', 'orange bitters', 'Cynar'], fromStock: true });
    for (const name of ['ruby port', 'orange bitters', 'Cynar']) expect(description).toContain(name);
  });
});
