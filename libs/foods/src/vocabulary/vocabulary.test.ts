import { describe, expect, it } from 'vitest';
import { builtInVocabulary } from './built-in.js';
import { contentsOf, dietsMet, UNKNOWN, type Content } from './contents.js';
import { isKindOf, ROLES, type Food, type Role } from './food.js';

const vocabulary = builtInVocabulary();
const { foods, entries } = vocabulary;

const namesOf = (isFaulty: (food: Food) => unknown) => foods.filter(isFaulty).map(({ name }) => name);
const holds = (contents: number, ...names: Content[]) => (contents & contentsOf(names)) !== 0;
const spellingsOf = ({ name, synonyms, brands }: Food) => [name, ...synonyms, ...brands];
const folded = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

describe('the taxonomy', () => {
  it('has at least 2,000 foods', () => {
    expect(foods.length).toBeGreaterThanOrEqual(2000);
  });

  it('lists every parent before its children, so it has no cycle', () => {
    expect(namesOf(({ id, parent }) => parent && parent.id >= id)).toEqual([]);
  });

  it('gives no name, synonym or brand to two foods', () => {
    const owners = new Map<string, Set<string>>();
    for (const food of foods) {
      for (const key of spellingsOf(food).map(folded)) owners.set(key, (owners.get(key) ?? new Set()).add(food.name));
    }
    const contested = [...owners].filter(([, names]) => names.size > 1);
    expect(contested.map(([key, names]) => `${key}: ${[...names].join(', ')}`)).toEqual([]);
  });

  it.each([
    ['rye whiskey', 'whiskey'],
    ['whiskey', 'spirit'],
    ['cheddar', 'cheese'],
    ['hamburger bun', 'bread'],
    ['red onion', 'onion'],
    ['romaine', 'lettuce'],
    ['jalapeno', 'chile pepper'],
    ['lime', 'fruit'],
  ])('makes %s a kind of %s', (name, kind) => {
    expect(isKindOf(vocabulary.get(name), vocabulary.get(kind))).toBe(true);
  });

  it.each([
    ['lime juice', 'lime'],
    ['peanut butter', 'peanut'],
    ['peanut butter', 'butter'],
    ['garlic powder', 'garlic'],
    ['bell pepper', 'black pepper'],
    ['water chestnut', 'nut'],
  ])('does not make %s a kind of %s', (name, kind) => {
    expect(isKindOf(vocabulary.get(name), vocabulary.get(kind))).toBe(false);
  });
});

describe('allergens and diets', () => {
  it('are stated for every food, unless its entry says that they are unknown', () => {
    const admitsIt = ({ id }: Food) => entries[id]?.may?.includes('unknown');
    expect(namesOf((food) => food.mayContain & UNKNOWN && !admitsIt(food))).toEqual([]);
  });

  it('put no animal product in a food that is called vegan', () => {
    const isCalledVegan = (food: Food) => spellingsOf(food).some((text) => /\bvegan\b/.test(text));
    expect(namesOf(isCalledVegan)).toContain('vegan mayonnaise');
    expect(namesOf((food) => isCalledVegan(food) && !dietsMet(food.mayContain).includes('vegan'))).toEqual([]);
  });

  it.each<[string, Content]>([
    ['vegetarian', 'meat'],
    ['gluten-free', 'gluten'],
    ['dairy-free', 'milk'],
  ])('let no food that is called %s hold %s', (claim, content) => {
    expect(namesOf(({ name, mayContain }) => name.includes(claim) && holds(mayContain, content))).toEqual([]);
  });

  it('count pork as meat', () => {
    const porkAlone = (contents: number) => holds(contents, 'pork') && !holds(contents, 'meat');
    expect(namesOf(({ contains, mayContain }) => porkAlone(contains) || porkAlone(mayContain))).toEqual([]);
  });

  it.each<[string, Content]>([
    ['worcestershire sauce', 'fish'],
    ['orgeat', 'tree nut'],
    ['pesto', 'tree nut'],
    ['pesto', 'milk'],
    ['mayonnaise', 'egg'],
    ['soy sauce', 'gluten'],
    ['oyster sauce', 'mollusc'],
    ['hummus', 'sesame'],
    ['beer', 'gluten'],
    ['couscous', 'gluten'],
    ['marzipan', 'tree nut'],
    ['marshmallow', 'meat'],
    ['whipped topping', 'milk'],
    ['seafood seasoning', 'celery'],
    ['celery salt', 'celery'],
    ["za'atar", 'sesame'],
    ['honey', 'animal'],
    ['vanilla extract', 'alcohol'],
  ])('know that %s contains %s', (name, content) => {
    expect(holds(vocabulary.get(name).contains, content)).toBe(true);
  });

  it.each<[string, Content]>([
    ['asafoetida', 'gluten'],
    ['refried beans', 'pork'],
    ['pie crust', 'pork'],
    ['dark chocolate', 'milk'],
    ['kimchi', 'fish'],
    ['parmesan', 'meat'],
  ])('allow that %s may contain %s', (name, content) => {
    expect(holds(vocabulary.get(name).mayContain, content)).toBe(true);
  });

  it.each(['nutmeg', 'coconut', 'butternut squash', 'water chestnut', 'eggplant', 'buckwheat', 'coconut milk'])(
    'find nothing to avoid in %s, despite its name',
    (name) => {
      expect(vocabulary.get(name).mayContain).toBe(0);
    },
  );

  it('keep peanuts and tree nuts apart', () => {
    expect(vocabulary.get('peanut').mayContain).toBe(contentsOf(['peanut']));
    expect(vocabulary.get('almond').mayContain).toBe(contentsOf(['tree nut']));
  });
});

describe('what a created recipe needs', () => {
  const poured: Role[] = ['base spirit', 'modifier', 'sour', 'sweetener', 'bitters', 'lengthener', 'body', 'muddled'];

  it.each(ROLES)('includes a choice of definite foods as %s', (role) => {
    expect(namesOf(({ roles, traits }) => roles.includes(role) && !traits.has('vague')).length).toBeGreaterThan(2);
  });

  it('includes the alcohol, sugar and acid of whatever goes into a drink', () => {
    expect(namesOf(({ roles, composition }) => !composition && roles.some((role) => poured.includes(role)))).toEqual(
      [],
    );
  });

  it('includes a portion and a color for whatever has a role', () => {
    expect(namesOf(({ roles, portion, color }) => roles.length > 0 && !(portion && color))).toEqual([]);
  });

  it('never calls a food both sweet and savory', () => {
    expect(namesOf(({ traits }) => traits.has('sweet') && traits.has('savory'))).toEqual([]);
  });
});
