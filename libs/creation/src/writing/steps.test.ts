import { dialectOf, inDialect, stepIn } from '@montagu/dishes';
import { nutritionOf, writeLine } from '@montagu/foods';
import { describe, expect, it } from 'vitest';
import type { CreatedRecipe } from '../request.js';
import { food, kitchenOf, recipesOf, starterKitchen, textOf } from '../testing/kitchen.js';

const deli = starterKitchen('sandwich');
const bar = starterKitchen('cocktail');
const methodOf = ({ instructions }: CreatedRecipe) => instructions.join('\n');
const keeping = (...keep: string[]) => deli.create({ keep })[0];
const asBought = (name: string) => deli.create({ keep: [name], effort: 'bought' })[0];
const stocked = (domain: 'sandwich' | 'cocktail', list: string, stock: string) =>
  kitchenOf(domain, recipesOf([list]), {
    recipes: [],
    products: stock.split(', ').map((name) => ({ name })),
    isWhole: true,
  });
/** Every component and prepared food that the patterns make. */
const preparations = [deli, bar].flatMap(({ creator }) => {
  const { repertoire } = creator.knowledge.craft;
  return repertoire.madeNames.map((name) => repertoire.made(name)!.preparation!);
});

describe("a sandwich's steps", () => {
  it.each([
    ['tinned tuna', /Drain and flake the tuna/],
    ['boiled egg', /Boil the eggs? for 9 minutes/],
    ['gravy', /Bring the gravy to a simmer/],
    ['mashed potato', /Heat the mashed potato/],
    ['gherkins', /Slice the [^.]*(gherkins|cornichons)/],
    ['kale', /shred the kale, and rub with a little oil/],
    ['pork shoulder, grilled', /pork shoulder[^.]*heat in a skillet/],
    ['venison', /145°F \(63°C\) if farmed/],
    ['apple', /Core the apple, and slice/],
    ['steamed bun', /Warm the steamed buns? in a steamer/],
    ['english mustard', /(Spread|then) the English mustard/],
  ])('ready %s', (name, step) => {
    expect(methodOf(asBought(name))).toMatch(step);
  });

  it('do not take cooked prawns for raw', () => {
    const cafe = stocked('sandwich', 'bread, prawns, mayonnaise', 'Bread, Cooked prawns, Mayonnaise, Lemons, Rocket');
    for (const recipe of cafe.draws(4, { seeds: ['prawns'] })) {
      expect(methodOf(recipe)).not.toMatch(/devein|opaque/);
      expect(recipe.name).not.toContain('Cooked');
    }
  });

  it('cut what is cold before the main is cooked', () => {
    expect(methodOf(keeping('blackened salmon', 'avocado', 'dill yogurt'))).toMatch(/the avocado[^]*Sear/);
  });

  it('name a food once while it is in hand', () => {
    expect(methodOf(keeping('griddled halloumi'))).toContain('Slice the halloumi 1/3 inch thick, and pat dry. Sear in');
  });

  it('griddle sauerkraut inside a melt, and keep its leaves out of the pan', () => {
    const [recipe] = deli.create({ keep: ['swiss cheese', 'sauerkraut', 'arugula'], like: 'Reuben' });
    expect(methodOf(recipe)).toMatch(/Layer [^.]*sauerkraut[^]*griddle in[^]*tuck in [^.]*arugula/);
  });

  it('speak of one avocado and of slices of a loaf, however the stock is named', () => {
    const cafe = stocked('sandwich', 'bread, ham, butter', 'Granary loaf, Bacon, Avocados, Mayonnaise, Rocket');
    const [recipe] = cafe.create({ keep: ['Avocados', 'Bacon'], fromStock: true });
    expect(`${recipe.description} ${methodOf(recipe)}`).not.toMatch(/avocados|on granary loaf|Toast the granary/i);
    expect(keeping('bap').description).toMatch(/on a bap\.$/);
  });

  it('weigh a slaw and measure oil in milliliters for a metric kitchen', () => {
    const [{ ingredients }] = deli.create({ keep: ['panko-crusted cod', 'yuzu cabbage slaw'], units: 'metric' });
    const lines = ingredients.flatMap((each) => [each, ...(each.madeFrom ?? [])]).map(({ line }) => line);
    expect(lines).toEqual(expect.arrayContaining(['55 g yuzu cabbage slaw', '120 ml vegetable oil, for frying']));
  });

  it('flatten no chicken wing, and give a melt its butter once', () => {
    for (const recipe of deli.draws(4, { seeds: ['chicken wings'] })) expect(methodOf(recipe)).not.toMatch(/flatten/i);
    const [melt] = deli.create({ like: 'Reuben', keep: ['butter'], effort: 'bought' });
    expect([...melt.ingredients, ...melt.extras].filter(({ food }) => food === 'butter')).toHaveLength(1);
  });

  it('boil and chill an egg before the sausage is cooked, and fry bacon after a slow main', () => {
    expect(methodOf(keeping('curried eggs', 'seared kielbasa'))).toMatch(/boil the eggs[^]*Sear/);
    expect(methodOf(keeping('juniper-rubbed duck breast', 'hot honey bacon'))).toMatch(/skin down[^]*[Ff]ry the bacon/);
  });

  it('scoop ice cream last, onto bread that is not toasted', () => {
    for (const recipe of deli.draws(4, { seeds: ['ice cream'] })) {
      expect(recipe.name).toMatch(/^[A-Za-z ]*Ice Cream with/);
      expect(recipe.instructions.at(-2)).toMatch(/^At the last moment, scoop the [a-z ]*ice cream/);
      expect(methodOf(recipe)).not.toMatch(/toast (the cut|lightly)|Toast the [^.]* lightly|griddle/);
    }
  });

  it('cook in the oil that the recipe has already', () => {
    const { extras } = keeping('grilled zucchini', 'griddled halloumi');
    expect(extras.map(({ food }) => food).filter((name) => name.endsWith(' oil'))).toEqual(['olive oil']);
  });

  it('bind flaked tuna with its mayonnaise', () => {
    expect(methodOf(keeping('canned tuna', 'mayonnaise'))).toContain('Fold the mayonnaise through the tuna.');
  });

  it('weigh gherkins, which come in all sizes', () => {
    expect(
      asBought('gherkins')
        .ingredients.map(({ line }) => line)
        .join(),
    ).toMatch(/3\/4 oz (gherkins|cornichons)/);
  });

  it('make no sandwich a day of food', () => {
    for (const { measured } of [...deli.create({ count: 40 }), keeping('panko-crusted pork cutlet', 'cheddar')])
      expect(nutritionOf(measured).kcal).toBeLessThan(1300);
  });
});

describe("a sandwich's name", () => {
  const cafe = stocked(
    'sandwich',
    'bread, ham, butter',
    'Floury baps, John West tinned tuna, Cathedral City cheddar, Smoked mackerel fillets, Heinz mayonnaise, Rocket, Gherkins, Beef patties',
  );

  it.each([
    ['John West tinned tuna', /^Tuna /],
    ['Cathedral City cheddar', /Cheddar/],
    ['Smoked mackerel fillets', /^Smoked Mackerel (with|Melt)/],
  ])('leaves the stock list out of %s', (product, name) => {
    const [recipe] = cafe.create({ keep: [product], fromStock: true });
    expect(recipe.name).toMatch(name);
    expect(`${recipe.name} ${recipe.description}`).not.toMatch(/John West|tinned|Cathedral|fillet|Heinz|floury/i);
    expect(recipe.ingredients.map(({ line }) => line.toLowerCase()).join()).toContain(product.toLowerCase());
  });

  it('says how a fish comes before it, and "patty" once', () => {
    expect(asBought('walleye, fried').name).toMatch(/^Fried Walleye /);
    expect(cafe.create({ keep: ['Beef patties'], fromStock: true })[0].name).toMatch(/Beef Patty (with|Melt)/);
  });

  it('has no room for what is dull, or for how a side was cooked', () => {
    for (const { name } of deli.create({ count: 30 }))
      expect(name).not.toMatch(
        /(with|and) (Seared|Crisped|Griddled|(Arugula|Parsley|Butter|Mayo|Dijon Mustard)($| and (?!Mint Salad)| on))/,
      );
  });
});

describe('a hot sandwich', () => {
  it('melts its cheese, and keeps a crust out of the steam', () => {
    expect(methodOf(keeping('smashed beef patty', 'cheddar'))).toMatch(/to melt|melted within/);
    expect(methodOf(keeping('panko-crusted pork cutlet', 'provolone', 'kaiser roll'))).toContain('broiler');
  });

  it('takes two sausages as its center, at one temperature', () => {
    const recipe = keeping('grilled pork sausage');
    expect(recipe.ingredients.map(({ line }) => line)).toContain('2 grilled pork sausages');
    expect(methodOf(recipe)).toMatch(/Split the pork sausages[^\n]*to 165°F \(74°C\)\./);
  });

  it.each([
    ['fish fingers', /Bake the fish fingers/],
    ['house beef patty', /Cook or reheat the house beef patty[^.]*74°C/],
  ])('cooks %s, which share a name with a recipe of the house', (center, step) => {
    const recipes = [
      { id: 'a', title: 'Fish Finger', ingredients: ['2 slices bread', '4 fish fingers', '1 tbsp tartar sauce'] },
      { id: 'b', title: 'House beef patty', ingredients: ['1 lb ground beef', '1 onion'], isPrep: true },
    ];
    const cafe = kitchenOf('sandwich', recipes, { recipes, products: [], isWhole: true });
    expect(methodOf(cafe.create({ keep: [center] })[0])).toMatch(step);
  });

  it('takes pickled chiles by the spoonful', () => {
    expect(methodOf(keeping('pickled fresno chiles'))).toContain('1 tbsp of the pickled Fresno chiles');
  });

  it('is not called vegetarian with kimchi, which may hold fish', () => {
    const [{ diets }] = deli.create({ keep: ['kimchi', 'cheddar', 'sourdough bread', 'butter'], size: 4 });
    expect(diets).not.toContain('vegetarian');
  });
});

describe("a kitchen's own words", () => {
  const cafe = stocked(
    'sandwich',
    'bread, ham, butter',
    'Bread, Ham, Cheddar, Mayonnaise, Rocket, Spring onions, Greek yoghurt',
  );
  const kept = ['charred scallion mayonnaise', 'pickled fresno chiles'];

  it('replace the American ones, but for those that were asked for', () => {
    for (const recipe of cafe.draws(12, {}))
      expect(`${recipe.name} ${recipe.why} ${textOf(recipe)}`).not.toMatch(
        /scallion|cilantro|chiles?\b|yogurt|potato chip/i,
      );
    expect(textOf(cafe.create({ seeds: ['cilantro'] })[0])).toContain('cilantro');
  });

  it('still name the components that they stand for', () => {
    const { repertoire } = cafe.creator.knowledge.craft;
    expect(['charred spring onion mayonnaise', 'pickled Fresno chillies'].map((name) => repertoire.made(name))).toEqual(
      kept.map((name) => repertoire.made(name)),
    );
  });

  it('read as the same foods', () => {
    const dialect = dialectOf('us', ['rocket', 'spring onions', 'yoghurt']);
    const foodsOf = (line: string) => deli.reader.read(line).map((each) => each.food?.name);
    const lines = new Set(preparations.flatMap(({ lines }) => lines.map((line) => writeLine(line))));
    const changed = [...lines].filter((line) => inDialect(dialect, line) !== line);
    expect(changed.length).toBeGreaterThan(30);
    for (const line of changed) expect(foodsOf(inDialect(dialect, line)), line).toEqual(foodsOf(line));
  });

  it("are not guessed from one word, and follow a collection's country", () => {
    const text = 'scallions, cilantro and chiles';
    expect(inDialect(dialectOf('us', ['spring onions', 'coriander']), text)).toBe('spring onions, cilantro and chiles');
    expect(inDialect(dialectOf('ie', []), 'scallions and chiles')).toBe('scallions and chillies');
  });
});

describe('a pattern', () => {
  it('has a metric equal for each of its measures', () => {
    const steps = preparations.flatMap(({ steps }) => steps.map((step) => stepIn('metric', step)));
    expect(steps.filter((step) => /°F|\binch|\bcups?\b|\ba pound|\bounce/.test(step))).toEqual([]);
    expect(methodOf(deli.create({ keep: ['thyme-roasted beets'], units: 'metric' })[0])).toMatch(
      /8 mm[^]*at 220°C for/,
    );
  });

  it('adds a spirit away from the flame, and chills no hot jar', () => {
    for (const { lines, steps, isCooked } of preparations) {
      const text = steps.join(' ');
      if (isCooked && lines.some(({ food }) => (food.composition?.abv ?? 0) >= 30))
        expect(text).toMatch(/away from (any flame|the stove)/i);
      expect(text).not.toMatch(/jar[^.]*ice water/);
    }
  });
});

describe("a drink's write-up", () => {
  it('says "topped with" of whatever fizzes', () => {
    for (const { description, ingredients } of bar.create({ brief: 'refreshing', count: 20 }))
      for (const { name } of ingredients.filter((each) => food(each.food).traits.has('fizzy')))
        expect(description.split('topped with')[1]).toContain(name);
  });

  it('counts the leaves of mint that is stocked as sprigs', () => {
    expect(writeLine({ food: food('mint'), ownName: 'mint sprigs', quantity: 8, unit: 'leaf' })).toBe('8 mint leaves');
  });

  it("finds a garnish in a bar that has none of the palette's", () => {
    const small = stocked('cocktail', 'gin, Campari', 'Gin, Rye whiskey, Sweet vermouth, Cynar, Angostura, Oranges');
    for (const { garnish } of small.create({ fromStock: true, style: 'stirred', count: 2 }))
      expect(garnish).toContain('orange');
  });

  it('pours to the marks of a metric jigger, and is the same drink in ounces', () => {
    const [metric, us] = ['metric', 'us'].map((units) => bar.create({ count: 20, units }));
    expect(metric.map(({ name }) => name)).toEqual(us.map(({ name }) => name));
    const pours = metric.flatMap(({ ingredients }) => ingredients).filter(({ unit }) => unit === 'milliliter');
    expect(pours.filter(({ quantity }) => quantity > 15 && quantity % 5 !== 0)).toEqual([]);
    for (const [at, { balance }] of metric.entries())
      expect(Math.abs(balance!.abv - us[at].balance!.abv)).toBeLessThan(2.5);
  });

  it('puts no ice in a flute', () => {
    for (const recipe of bar.create({ like: 'Seelbach', count: 3 }))
      expect(methodOf(recipe)).not.toMatch(/(flute|coupe)\.\nFill with ice/);
  });

  it('takes the pulp of a passion fruit', () => {
    expect(methodOf(bar.create({ keep: ['passion fruit'] })[0])).toContain('scoop out the pulp');
  });

  it('warns of raw egg', () => {
    expect(methodOf(bar.create({ style: 'egg white sour', keep: ['egg white'] })[0])).toContain('pasteurized');
  });
});
