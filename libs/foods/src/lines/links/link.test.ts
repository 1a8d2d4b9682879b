import { describe, expect, it } from 'vitest';
import { LineReader } from '../line-reader.js';
import { first, foodsIn, vocabulary } from '../testing/reading.js';

describe('linking', () => {
  it('links every name, synonym and brand to its food', () => {
    const wrong = vocabulary.foods.flatMap((food) =>
      [food.name, ...food.synonyms, ...food.brands].filter((text) => foodsIn(text).join() !== food.name),
    );
    expect(wrong).toEqual([]);
  });

  it.each([
    ['2 cups cream cheese', 'cream cheese'],
    ['2 tomatoes, sliced thin', 'tomato'],
    ['2 JALAPEÑOS', 'jalapeno'],
    ['2 jalapeÃ±os', 'jalapeno'],
    ['1 cup ﬂour', 'flour'],
    ['3 oz 7-Up', 'lemon-lime soda'],
    ['1 green pepper, seeded', 'green bell pepper'],
    ['4 skinless, boneless chicken breast halves', 'chicken breast'],
    ['1 cup mashed, cooked sweet potato', 'sweet potato'],
    ['8 oz penne pasta', 'penne'],
    ['2 cups sharp Cheddar cheese', expect.stringContaining('cheddar')],
    ['4 butter lettuce leaves', 'butter lettuce'],
    ['2 slices walnut bread', expect.stringContaining('bread')],
    ['1 lb lobster meat', 'lobster'],
    ['2 wild turkey legs', expect.stringContaining('turkey')],
    ['1 egg plant', 'eggplant'],
    ['1 pound (about 20 to 25 shrimp), shelled', 'shrimp'],
    ['Juice of 2 limes', 'lime juice'],
    ['2 tbsp juice from 1 lemon', 'lemon juice'],
    ['Serve Maraschino cherry.', 'maraschino cherry'],
    ['top up with soda water', 'soda water'],
    ['Garnish: mint sprig', 'mint'],
    ['2 slices vegan cheddar', 'vegan cheese'],
    ['1 oz hazelnut-flavored liqueur', 'hazelnut liqueur'],
    ['4 slices garlic and herb Jack cheese', 'monterey jack'],
    ['1 cup cranberry and apple chutney', expect.stringContaining('chutney')],
  ])('%s', (line, food) => expect(foodsIn(line)).toEqual([food]));

  it.each([
    ['1 1/2 oz Bacardi Carta Blanca light rum', 'white rum'],
    ['2 oz Bacardi spiced rum', 'spiced rum'],
    ['1/2 oz Ginger liqueur, Domaine de Canton', 'ginger liqueur'],
    ['1 oz Vermouth, Carpano Antica', 'sweet vermouth'],
    ['1 oz Herbal liqueur, Green Chartreuse', 'green chartreuse'],
    ['1 dash of bitters (orange bitters);', 'orange bitters'],
    ['2 dash Bitters, Acme Orange', 'orange bitters'],
    ['1 oz Sweet vermouth, Acme & Sons', 'sweet vermouth'],
    ['1 tbsp sugar (brown)', 'brown sugar'],
    ['1/4 oz Sugar syrup (2 sugar to 1 water)', 'rich simple syrup'],
    ['4 oz ham, such as prosciutto', 'ham'],
    ['1 cup nuts (walnuts, almonds)', 'nut'],
  ])('weighs the brand or the note in %s', (line, food) => expect(foodsIn(line)).toEqual([food]));

  it.each([
    ['2 slices rye', undefined, 'rye bread'],
    ['2 slices rye', 'cocktail', 'rye bread'],
    ['1/2 oz Rye.', undefined, 'rye whiskey'],
    ['wheat', 'sandwich', 'whole wheat bread'],
    ['2 slices wheat', undefined, 'whole wheat bread'],
    ['1 cup wheat', 'sandwich', 'wheat berry'],
    ['wheat', undefined, 'wheat berry'],
    ['rye', 'sandwich', 'rye bread'],
    ['rye', 'cocktail', 'rye whiskey'],
    ['4 slices Swiss', undefined, 'swiss cheese'],
    ['2 peppers', undefined, 'bell pepper'],
    ['1 tsp soda', undefined, 'baking soda'],
    ['1 cup soda', undefined, 'soda water'],
    ['top with soda', undefined, 'soda water'],
    ['1 tsp pepper', undefined, 'black pepper'],
  ] as const)('settles the short name of %s (domain %s)', (line, domain, food) => {
    expect(foodsIn(line, new LineReader(vocabulary, domain))).toEqual([food]);
  });

  it.each([
    ['mayonaise', 'mayonnaise'],
    ["Hellman's", 'mayonnaise'],
    ['2 cups brocolli', 'broccoli'],
    ['1 avacado', 'avocado'],
    ['mozarella cheese', 'mozzarella'],
    ['1 tsp suger', 'sugar'],
    ['turkei', 'turkey'],
    ['goat chees', 'goat cheese'],
    ['hot sauc', 'hot sauce'],
    ['2 basil leav', 'basil'],
    ['1 pear', 'pear'],
  ])('corrects the spelling of %s if need be', (line, food) => expect(foodsIn(line)).toEqual([food]));

  it.each([
    '2 tbsp zorblat',
    '1 cup lemon zorblat',
    '1 cup batter',
    '1 past',
    '1 trip',
    '2 zorblat, fried in butter',
    'toothpicks',
    'aluminum foil',
    '1 cake pan',
    'Special equipment: a coffee or spice grinder',
    '2 cups wood chips',
    '2 tasses de farine',
    '2 tomates',
    '3 Tomaten',
    '100 g Zucker',
    '1 cebolla picada',
    '醤油 大さじ2',
    'constructor',
  ])('leaves %s unknown', (line) => expect(first(line)).toMatchObject({ food: undefined, confidence: 0 }));

  it('is surest of a name, less of a brand, and least of a guess', () => {
    const confidences = ['mayonnaise', "Hellmann's", 'mayonaise', 'zorblat, a mayonnaise'].map(
      (line) => first(line).confidence,
    );
    expect(confidences[0]).toBe(1);
    expect(confidences).toEqual([...new Set(confidences)].sort((one, other) => other - one));
  });
});

describe('lists', () => {
  it.each([
    ['salt and pepper to taste', ['salt', 'black pepper']],
    ['1 cup salt &amp; pepper', ['salt', 'black pepper']],
    ['lettuce, tomato, onion and pickle', ['lettuce', 'tomato', 'onion', 'pickle']],
    ['red and green bell peppers', ['red bell pepper', 'green bell pepper']],
    ['2 eggs plus 1 yolk', ['egg', 'egg yolk']],
    ['juice and zest of 1 lemon', ['lemon juice', 'lemon peel']],
    ['tomatoes and olive oil', ['tomato', 'olive oil']],
    ['salt and zorblat', ['salt', undefined]],
    ['1 lb peeled and deveined shrimp', ['shrimp']],
    ['1 onion, peeled and chopped', ['onion']],
    ['1 cup sugar, plus more for dusting', ['sugar']],
  ])('%s', (line, foods) => expect(foodsIn(line)).toEqual(foods));

  it.each([
    ['2 oz bourbon or rye whiskey', 'bourbon', ['rye whiskey']],
    ['6 cups chicken or vegetable stock', 'chicken broth', ['vegetable broth']],
    ['1 cup chicken (or vegetable) stock', 'chicken broth', ['vegetable broth']],
    ['2 chicken breasts or thighs', 'chicken breast', ['chicken thigh']],
    ['honey or maple syrup', 'honey', ['maple syrup']],
    ['cheddar or Monterey Jack cheese', 'cheddar', ['monterey jack']],
    ['3 oz feta, brie, or gouda', 'feta', ['brie', 'gouda']],
    ['2 tbsp olive, rapeseed or walnut oil', 'olive oil', ['canola oil', 'walnut oil']],
    ['1 cup fresh or frozen peas', 'pea', []],
    ['1 tsp salt, or to taste', 'salt', []],
  ])('%s is one ingredient', (line, food, alternatives) => {
    expect(foodsIn(line)).toEqual([food]);
    expect(first(line).alternatives.map(({ name }) => name)).toEqual(alternatives);
  });
});
