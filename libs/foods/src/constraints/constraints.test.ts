import { expect, test } from 'vitest';
import { guessDomain } from '../guess-domain.js';
import { LineReader } from '../lines/line-reader.js';
import { builtInVocabulary } from '../vocabulary/built-in.js';
import { constraintsOf, readRequest, type ConstrainedRequest } from './request.js';

const reader = new LineReader(builtInVocabulary());
const admits = (request: ConstrainedRequest, line: string) =>
  constraintsOf(request, reader).admitsAll(reader.read(line));

test.each([
  ['peanut', ['peanut butter', 'satay sauce', 'peanut-washed bourbon'], ['almond butter']],
  ['butter', ['ghee', 'hollandaise', 'brown butter-washed rum'], ['peanut butter', 'butter lettuce', 'buttermilk']],
  ['beer', ['stout'], ['ginger beer', 'root beer']],
  ['lime', ['lime juice', 'lime cordial', 'key lime juice', 'guacamole'], ['lemon juice', 'lemon']],
  ['lime juice', ['key lime juice'], ['lime']],
  ['egg', ['mayonnaise', 'brioche', 'egg white'], ['vegan mayonnaise', 'eggplant', 'egg-free tartar sauce']],
  ['fish', ['worcestershire sauce', 'tuna salad'], ['swedish fish', 'shrimp']],
  ['anchovy', ['caesar dressing'], ['vegan worcestershire sauce', 'tuna', 'vegan caesar dressing']],
  ['tomato', ['ketchup', 'russian dressing'], ['salsa verde', 'banana ketchup']],
  ['grape', ['sweet vermouth', 'raisins', 'cognac'], ['grapefruit', 'sake', 'calvados']],
  ['nuts', ['pesto', 'orgeat', 'peanut butter'], ['nutmeg', 'coconut']],
  ['almond', ['marzipan'], ['pesto']],
  ['gin', ['Tanqueray', 'sloe gin', 'vodka or gin'], ['ginger']],
  ['Tanqueray', ['Tanqueray', 'Tanqueray No. Ten'], ['gin', 'Beefeater']],
  ['mayo', ['Kewpie', 'aioli', 'tartar sauce', 'coleslaw', 'vegan mayonnaise', 'caesar dressing'], ['mustard', 'egg']],
  ['pickles', ['cornichons', 'pickled red onions', 'pickled cherries'], ['cucumber', 'red onion']],
  ['coriander', ['cilantro', 'ground coriander'], ['parsley']],
  ['dairy', ['butter', 'cheddar', 'brioche'], ['oat milk', 'egg']],
  ['wheat', ['ciabatta', 'soy sauce', 'couscous'], ['gluten-free bread', 'corn tortilla']],
  ['rye', ['pumpernickel', 'rye whiskey'], ['baguette']],
  ['caffeine', ['espresso', 'coffee liqueur', 'cola'], ['decaf espresso', 'decaf coffee']],
  ['coffee', ['decaf espresso'], ['cola']],
  ['red meat', ['pastrami', 'lamb', 'bacon'], ['chicken']],
  ['walnuts, peanuts', ['walnut bread', 'peanut butter'], ['pecans']],
])('leaving out %s covers %j and keeps %j', (text, covered, kept) => {
  expect([...covered, ...kept].filter((line) => admits({ without: [text] }, line))).toEqual(kept);
});

test("a food's name covers the whole of a kitchen's own, and a product's name only that", () => {
  const house = new LineReader(builtInVocabulary(), 'sandwich', {
    products: [{ name: "Hellmann's mayonnaise" }, { name: 'Kewpie' }],
    recipes: [
      { id: 'a', title: 'House aioli', ingredients: ['4 egg yolks', '500 ml oil', '4 cloves garlic'], tags: ['prep'] },
      { id: 'b', title: 'House slaw', ingredients: ['500 g cabbage', '150 g house aioli'], tags: ['prep'] },
    ],
  });
  const lines = ["Hellmann's", 'Kewpie', 'house aioli', 'house slaw', 'butter'];
  const keptBy = (text: string) =>
    lines.filter((line) => constraintsOf({ without: [text] }, house).admitsAll(house.read(line)));
  expect(keptBy('mayo')).toEqual(['butter']);
  expect(keptBy('Kewpie')).toEqual(["Hellmann's", 'house aioli', 'house slaw', 'butter']);
  expect(keptBy('house aioli')).toEqual(["Hellmann's", 'Kewpie', 'butter']);
});

test("a food's name covers more than the one kind of it in stock", () => {
  const house = new LineReader(builtInVocabulary(), 'sandwich', {
    products: [{ name: 'Red onions' }, { name: 'English mustard' }],
    recipes: [],
  });
  const lines = ['spring onions', 'shallots', 'leeks', 'chives', 'mustard seeds', 'Dijon', 'garlic'];
  const constraints = constraintsOf({ without: ['onion', 'mustard'] }, house);
  expect(lines.filter((line) => constraints.admitsAll(house.read(line)))).toEqual(['garlic']);
});

test("a diet goes by the ingredient's own contents", () => {
  expect(admits({ diets: ['vegan'] }, 'bacon-washed bourbon')).toBe(false);
  expect(admits({ diets: ['gluten-free'] }, 'gluten-free soy sauce')).toBe(true);
});

test.each<[ConstrainedRequest, string, string]>([
  [{ diets: ['vegan'] }, 'bacon-washed bourbon', '"bacon-washed bourbon" is not vegan'],
  [{ diets: ['vegan'] }, 'Campari', '"Campari" is not always vegan'],
  [{ avoidAllergens: ['sesame'] }, 'houmous', '"houmous" contains sesame'],
  [{ without: ['limes'] }, 'lime juice', '"lime juice" is made with limes, which is left out'],
  [{ without: ['ham', 'cheese'] }, 'brie', '"brie" is a kind of cheese, which is left out'],
])('%j refuses %s', (request, text, message) => {
  expect(() => constraintsOf(request, reader).check(reader.one(text))).toThrow(message);
});

test('`only` allows its foods, what they yield and staples, and knows which item gives each', () => {
  const constraints = constraintsOf({ only: ['limes', 'Beefeater'] }, reader);
  const foods = ['lime juice', 'gin', 'salt', 'vodka'].map((name) => reader.vocabulary.get(name));
  expect(foods.map((food) => constraints.allows(food))).toEqual([true, true, true, false]);
  expect(constraints.only?.get(foods[1])?.ownName).toBe('Beefeater');
});

test('a respelling is noted', () => {
  expect(readRequest({ without: ['tomatoe', 'penut butter'] }, reader).notes.join()).toMatch(/peanut butter/);
});

test.each([
  [['gin'], 'cocktail'],
  [['campari'], 'cocktail'],
  [['2 oz white rum', '3/4 oz lime juice', '3/4 oz simple syrup'], 'cocktail'],
  [['bacon', 'bourbon'], 'cocktail'],
  [['ham'], 'sandwich'],
  [['1 bun', '4 oz pulled pork', '1 tbsp bourbon'], 'sandwich'],
  [['zorblat'], undefined],
])('%j is about a %s', (texts, domain) => {
  expect(guessDomain(texts)).toBe(domain);
});
