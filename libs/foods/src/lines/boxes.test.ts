import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOfBrand } from './brand.js';
import { allergensOf, first, reader } from './testing/reading.js';

const foodsNamed = (text: string) => reader.named([text]).map(({ food }) => food.name);

describe("a request's box", () => {
  it.each([
    ['ham, brie, pickles', ['ham', 'brie', 'pickle']],
    ['ham brie pickles', ['ham', 'brie', 'pickle']],
    ['tomato and lettuce', ['tomato', 'lettuce']],
    ['walnuts/peanuts', ['walnut', 'peanut']],
    ['nuts, peanuts', ['nut', 'peanut']],
    ['gin or vodka', ['gin', 'vodka']],
    ['ham with mustard', ['ham', 'mustard']],
    ['chicken or vegetable stock', ['chicken broth', 'vegetable broth']],
  ])('%j names every food', (text, foods) => expect(foodsNamed(text)).toEqual(foods));

  it.each([
    ['Smith & Cross', 'jamaican rum'],
    ['half and half', 'half-and-half'],
    ['macaroni and cheese', 'macaroni and cheese'],
    ['tomatoes, sliced', 'tomato'],
    ['tuna in oil', 'tuna'],
    ['honey roast ham', 'ham'],
    ['Wiltshire ham', 'ham'],
    ['Heinz ketchup', 'ketchup'],
    ['Del Maguey Tobala', 'mezcal'],
    ['Whitley Neill Rhubarb & Ginger', 'flavored gin'],
  ])('%j is one food', (text, food) => expect(foodsNamed(text)).toEqual([food]));

  it.each([
    ['penut butter', 'peanut butter'],
    ['penut buter', 'peanut butter'],
    ['bel pepper', 'bell pepper'],
    ['tonik water', 'tonic water'],
    ['mozarella', 'mozzarella'],
  ])('%j is respelled aloud', (text, right) => {
    const notes: string[] = [];
    expect(reader.named([text], (note) => notes.push(note))).toMatchObject([{ ownName: right, food: { name: right } }]);
    expect(notes).toEqual([`Read "${text}" as "${right}".`]);
  });

  it.each(['unicorn meat', 'ham, zorblat', 'zorblat-washed rum', 'ham without mustard', 'gin for 8', ''])(
    '%j is refused',
    (text) => {
      expect(() => reader.named([text])).toThrow(/is not a known food/);
      expect(reader.tryNamed(text)).toBeUndefined();
    },
  );

  it('refuses several foods where one is wanted', () => {
    expect(() => reader.food('ham and brie')).toThrow(/names several foods: "ham" and "brie"/);
  });

  it('names any list of foods, in order', () => {
    const foods = ['ham', 'brie', 'peanut butter', 'butter', 'gin', 'lime juice', 'rye bread', 'red onion', 'onion'];
    fc.assert(
      fc.property(fc.shuffledSubarray(foods, { minLength: 1 }), fc.constantFrom(', ', ';', '\n'), (list, mark) => {
        expect(foodsNamed(list.join(mark))).toEqual(list);
      }),
    );
  });

  it('is understood or refused, whatever it holds', () => {
    const word = fc.constantFrom(
      ...'ham gin penut butter , ( ) / & and or with no 2 0.0 Zorb Tanqueray apple U.S.'.split(' '),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 8 }), (words) => {
        expect(reader.tryNamed(words.join(' '))?.length).not.toBe(0);
      }),
      { numRuns: 2000 },
    );
  });

  it('tells one brand from another', () => {
    expect(isOfBrand(reader.one('tanqueray no. ten gin'), 'Tanqueray')).toBe(true);
    expect(isOfBrand(reader.one('Plymouth gin'), reader.one('Plymouth').brand!)).toBe(true);
    expect(isOfBrand(reader.one('Beefeater'), 'Tanqueray')).toBe(false);
    expect(isOfBrand(reader.one('Havana Club'), 'Havana Club 7')).toBe(false);
  });
});

it("a recipe's misspelled peanut butter holds peanut", () => {
  expect(first('2 tbsp penut butter').food?.name).toBe('peanut butter');
  expect(allergensOf('2 tbsp penut butter')).toEqual(['peanut']);
});
