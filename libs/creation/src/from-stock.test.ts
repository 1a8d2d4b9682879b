import { expect, it } from 'vitest';
import { Shelf } from './composing/shelf.js';
import { knowledgeOf } from './knowledge.js';
import { kitchenOf, recipesOf, vocabulary } from './testing/kitchen.js';

const recipes = recipesOf(['2 slices sourdough, 80 g ham, 40 g cheddar']);

it('assumes salt and ground pepper, but no peppercorns', () => {
  const { reader } = kitchenOf('sandwich', recipes);
  const shelf = new Shelf(reader.named(['ham']), true, knowledgeOf('sandwich', vocabulary), reader);
  const lines = ['1 pinch salt', '1 pinch black pepper', '2 teaspoons black peppercorns, cracked'];
  expect(lines.map((line) => Boolean(shelf.holdings.extra(reader.read(line)[0])))).toEqual([true, true, false]);
});

it.each(['shredded scallions', 'shredded Napa cabbage', 'thinly sliced radishes'])(
  'keeps %s in those words',
  (name) => {
    const [{ ingredients }] = kitchenOf('sandwich', recipes).create({ keep: [name] });
    expect(ingredients.map(({ line }) => line).join('\n')).toContain(name);
  },
);

it('serves a sandwich in one of the wraps in stock', () => {
  const products = ['Tortilla wraps', 'ham', 'cheddar', 'mayonnaise', 'lettuce', 'tomatoes'].map((name) => ({ name }));
  const { create } = kitchenOf('sandwich', recipes, { recipes: [], products, isWhole: true });
  expect(create({ fromStock: true })[0].description).toMatch(/in a tortilla wrap\.$/i);
});

it('serves a riff in a glass of its size', () => {
  const { reader } = kitchenOf('cocktail', recipesOf(['30 ml gin, 30 ml Campari']));
  const { craft } = knowledgeOf('cocktail', vocabulary);
  const glassOf = (...lines) => {
    const slots = lines.map((line) => reader.read(line)[0]).map((model) => ({ model, job: craft.jobOf(model.food) }));
    return craft.formOf('Riff', slots, 'built').glass;
  };
  expect(glassOf('60 ml fino sherry', '60 ml lemonade')).not.toBe('pint glass');
  expect(glassOf('250 ml lager', '200 ml lemonade')).toBe('pint glass');
});
