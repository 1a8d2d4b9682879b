import { UNKNOWN } from '../vocabulary/contents.js';
import { Vocabulary } from '../vocabulary/vocabulary.js';
import { vocabularyWith } from '../vocabulary/built-in.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LineReader, MAX_LINE_LENGTH } from './line-reader.js';
import { first, foodsIn, reader } from './testing/reading.js';

const PIECES =
  `1 2 1/2 ½ 4,5 2:1 a half dozen x % - / ( ) , : & . or and plus with in for to of such as each no non free vegan
  cup oz can slice cloves fl juice zest lemon salt pepper rye butter chicken stock gin proof stuffed chopped optional
  if garnish zorblat Quux mayonaise 醤油 Â® &amp;`.split(/\s+/);
const wordSalad = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .chain((words) => fc.constantFrom(words.join(' '), words.join(''), words.join('-')));
const anyLine = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), { arbitrary: wordSalad, weight: 8 });

const readerWith = (text: string) =>
  new LineReader(vocabularyWith({ foods: [], synonyms: [{ text, food: 'tahini' }] }));

describe('a line', () => {
  it.each([
    '',
    '  ',
    'For the dressing:',
    'For the sauce',
    'FILLING:',
    '## Dressing',
    '--- Sauce ---',
    'To serve',
    '-----',
  ])('%j has no ingredients', (line) => expect(reader.read(line)).toEqual([]));

  it('gives its amount to the first food, or to each', () => {
    expect(reader.read('1 tsp salt and pepper').map(({ quantity }) => quantity)).toEqual([1, undefined]);
    expect(reader.read('1 tsp each salt, pepper, cumin').map(({ quantity }) => quantity)).toEqual([1, 1, 1]);
  });

  it('keeps the name apart from the notes', () => {
    expect(first('2 large finely chopped Red Onions, rinsed and drained (see note)')).toMatchObject({
      name: 'red onions',
      note: 'finely chopped, rinsed and drained, see note',
    });
  });

  it.each([
    ['1 tsp horseradish (optional)', true],
    ['Optional: 1 vanilla pod', true],
    ['1 dash of curacao, if required;', true],
    ['A dash of Angostura may be added, if desired.', true],
    ['2 apples, peeled if desired', false],
    ['1 cup milk, plus more if needed', false],
  ])('%s is optional: %s', (line, optional) => expect(first(line).optional).toBe(optional));

  it.each([
    ['parsley, for garnish', true],
    ['1 Lemon peel (as garnish)', true],
    ['rice, to serve', true],
    ['salt to taste', true],
    ['for garnish lime wedges', true],
    ['1 cup raisins, or to taste', false],
    ['1 cup basil, plus more for garnish', false],
  ])('%s is a garnish: %s', (line, garnish) => expect(first(line).garnish).toBe(garnish));

  it.each([
    ['5 cl gin (47%)', 47],
    ['60 ml white rum (40% ABV)', 40],
    ['2 oz rye whiskey (100 proof)', 50],
    ['2 oz 100-proof rye', 50],
    ['1 oz zorblat, 20% abv', 20],
    ['2 oz alcohol-free pisco', 0],
    ['1 cup 2% milk', undefined],
    ['2 oz 100% agave tequila', undefined],
  ])('%s states a strength of %s', (line, abv) => expect(first(line).abv).toBe(abv));

  it('is refused past the limit, and read up to it', () => {
    expect(() => reader.read('a'.repeat(MAX_LINE_LENGTH + 1))).toThrow(/limit is 2000/);
    expect(reader.read('salt, '.repeat(333))).not.toEqual([]);
  });

  it('is read whatever it holds, and claims nothing that it does not know', () => {
    fc.assert(
      fc.property(anyLine, (line) => {
        for (const { quantity = 1, food, name, confidence, contains, mayContain } of reader.read(line)) {
          expect(quantity > 0 && quantity < Infinity).toBe(true);
          expect(name).not.toBe('');
          expect(confidence > 0 && confidence <= 1).toBe(food !== undefined);
          expect(contains & ~mayContain).toBe(0);
          if (!food) expect(mayContain & UNKNOWN).toBe(UNKNOWN);
        }
      }),
      { numRuns: 5000 },
    );
  });

  it('is read the same whatever was read before', () => {
    fc.assert(
      fc.property(anyLine, anyLine, (line, other) => {
        const read = () =>
          reader.read(line).map((each) => ({ ...each, food: each.food?.id, alternatives: each.alternatives.length }));
        const before = read();
        reader.read(other);
        expect(read()).toEqual(before);
      }),
      { numRuns: 500 },
    );
  });
});

describe("an operator's synonym", () => {
  it.each([
    '2 tbsp finely chopped Zorblat Supreme, to taste',
    '1 cup lemon zorblat',
    '1 jar of no. 5 (house) quux',
    '2 tasses de farine',
    '100 г кунжутная паста',
    '醤油 大さじ2',
    '1 🥣',
    '???',
  ])('made from the name in %j links that line', (line) => {
    const [{ food, name }] = reader.read(line);
    expect(food).toBeUndefined();
    const [linked] = readerWith(name).read(line);
    expect(linked.food?.name).toBe('tahini');
  });

  it('made from the name of any unknown ingredient links its line', () => {
    const readerOf = (synonyms: string[]) =>
      new LineReader(new Vocabulary([{ name: 'lemon' }, { name: 'salt' }, { name: 'tahini', synonyms }]));
    const plain = readerOf([]);
    fc.assert(
      fc.property(anyLine, (line) => {
        const unknown = plain.read(line).find(({ food }) => !food);
        if (unknown) expect(foodsIn(line, readerOf([unknown.name]))).toContain('tahini');
      }),
      { numRuns: 300 },
    );
  });

  it('overrides the built-in meaning, in the plural too, and for that vocabulary alone', () => {
    expect(foodsIn('2 scallions', readerWith('scallion'))).toEqual(['tahini']);
    expect(foodsIn('2 scallions')).toEqual(['green onion']);
  });

  it('stands beside a food of their own', () => {
    const own = vocabularyWith({
      foods: [{ name: 'zorblat', parent: 'cheese' }],
      synonyms: [{ text: 'зорблат', food: 'zorblat' }],
    });
    expect(foodsIn('2 zorblats and Зорблат', new LineReader(own))).toEqual(['zorblat', 'zorblat']);
  });
});

describe('a food in a request', () => {
  it('is free text', () => expect(reader.food('2 ripe Tomatoes').name).toBe('tomato'));

  it('is refused with suggestions when unknown', () => {
    expect(() => reader.food('bacn')).toThrow(
      expect.objectContaining({ code: 'NOT_FOUND', message: expect.stringMatching(/Did you mean "bacon"/) }),
    );
    expect(() => reader.food('')).toThrow(/not a known food/);
  });

  it('is completed as it is typed', () => {
    expect(reader.suggest('mozz', 5)[0].name).toBe('mozzarella');
    expect(reader.suggest('Gin', 3)[0].name).toBe('gin');
    expect(reader.suggest('ch', 4)).toHaveLength(4);
    expect(reader.suggest('qqqqqqqq', 5)).toEqual([]);
  });
});

it.each([
  ['1 can diced tomatoes', { quantity: 1, unit: 'can', food: { name: 'canned tomato' } }],
  ['2 - 15 oz cans chickpeas', { quantity: 2, unit: 'can', size: { quantity: 15, unit: 'ounce' } }],
  ['2 fl. ozs. rum', { quantity: 2, unit: 'fluid ounce' }],
  ['1 doz. eggs', { quantity: 12, food: { name: 'egg' } }],
  ['2 sl. swiss', { quantity: 2, unit: 'slice', food: { name: 'swiss cheese' } }],
  ['1 cup bourbon-spiked cider', { food: { name: expect.stringContaining('cider') as string } }],
  ['2 slices sweet bread', { food: { name: 'hawaiian bread' } }],
  ['lettuce w/ bacon', { food: { name: 'lettuce' }, alternatives: [] }],
  ['Coconut cream, Coco Lopez', { food: { name: 'cream of coconut' } }],
])("reads a kitchen's shorthand: %s", (line, ingredient) => expect(reader.read(line)).toMatchObject([ingredient]));
