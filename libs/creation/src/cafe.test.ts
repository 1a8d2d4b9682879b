import { nutritionOf } from '@montagu/foods';
import { expect, it } from 'vitest';
import { allFoodsIn, kitchenOf, recipesOf, starterKitchen, textOf } from './testing/kitchen.js';

const deli = starterKitchen('sandwich');
const kcalOf = ({ measured, servings }) => nutritionOf(measured, servings).kcal;

it('counts only the oil that a fried filling takes up', () => {
  const [recipe] = deli.create({ keep: ['panko-crusted cod'] });
  expect(textOf(recipe)).toContain('for frying');
  expect(kcalOf(recipe)).toBeLessThan(1200);
});

it('gives no second crust to what has one', () => {
  for (const recipe of deli.draws(6, { seeds: ['fish finger'] }))
    expect(recipe.name).not.toMatch(/crusted|battered|crumbed/i);
});

it('does not call raw what it cooks', () => {
  for (const { name, description } of deli.draws(6, { seeds: ['raw chicken thigh'] }))
    expect(`${name} ${description}`).not.toMatch(/\braw\b/i);
});

it("cooks the stock's mushrooms, and keeps its packing off the board", () => {
  const names = ['Chestnut mushrooms', 'Tortilla wraps 12"', 'Roasted red peppers (jar)', 'Mayonnaise', 'Rocket'];
  const cafe = kitchenOf('sandwich', recipesOf(['bread, ham, butter']), {
    recipes: [],
    products: names.map((name) => ({ name })),
  });
  const [recipe] = cafe.create({ seeds: ['chestnut mushrooms', 'roasted red peppers'], fromStock: true });
  expect(textOf(recipe)).toMatch(/sear|roast the|grill/);
  expect(`${recipe.name} ${recipe.description}`).not.toMatch(/jar|12/i);
});

it.each(['cold prawn sarnie under 400 calories', 'prawns, no more than 400 kcal', 'prawns, 400 cals or less'])(
  'keeps to "%s"',
  (words) => {
    const { recipes, understood, notUnderstood } = deli.creator.create({ seeds: [words], count: 3 });
    expect([understood.includes('at most 400 kcal'), notUnderstood]).toEqual([true, []]);
    for (const recipe of recipes) expect(kcalOf(recipe)).toBeLessThanOrEqual(400);
  },
);

it('gives children no chile and no alcohol', () => {
  for (const recipe of deli.draws(8, { brief: 'something for kids' })) {
    expect(allFoodsIn(recipe).filter(({ traits }) => traits.has('spicy'))).toEqual([]);
    expect(recipe.diets).toContain('alcohol-free');
  }
});

it.each(['chocolate', 'marshmallow', 'mint ice cream', 'fudge'])('keeps %s away from savory things', (seed) => {
  for (const { form } of deli.draws(3, { seeds: [seed] })) expect(form).toBe('sweet');
});

it('leaves a kept food as it was', () => {
  for (const { ingredients } of deli.draws(4, { keep: ['banana'] }))
    expect(ingredients.map(({ name }) => name)).toContain('banana');
});

it('calls nothing a melt whose cheese never runs', () => {
  for (const { name } of deli.draws(4, { seeds: ['a tuna melt with parmesan, no cheddar'] }))
    expect(name).not.toMatch(/Melt/);
});
