import { describe, expect, it } from 'vitest';
import { vocabularyWith } from '../vocabulary/built-in.js';
import { LineReader } from './line-reader.js';
import { dietsOf, first, foodsIn, vocabulary } from './testing/reading.js';

describe('a bottle', () => {
  it.each([
    ['Smith & Cross', 'jamaican rum', 57, 'bottle'],
    ['Wild Turkey 101 bourbon', 'bourbon', 50.5, 'bottle'],
    ['Plymouth gin', 'gin', 41.2, 'bottle'],
    ['Plymouth Navy Strength', 'navy strength gin', 57, 'bottle'],
    ['Gin, Tanqueray', 'gin', 47.3, 'bottle'],
    ['El Tesoro Blanco', 'blanco tequila', 40, 'bottle'],
    ['Crown Royal Apple', 'flavored whiskey', 35, 'bottle'],
    ["Jack Daniel's Honey", 'honey whiskey', 35, 'bottle'],
    ['Evan Williams Bottled in Bond', 'bourbon', 50, 'bottle'],
    ['Old Grand Dad BiB', 'bourbon', 50, 'bottle'],
    ['Tanq 10', 'gin', 47.3, 'bottle'],
    ['Havana 3', 'white rum', 40, 'bottle'],
    ["Booker's", 'bourbon', 63, 'bottle'],
    ['Smirnoff 100', 'vodka', 50, 'stated'],
    ['Tanqueray (43.1%)', 'gin', 43.1, 'stated'],
    ["Gordon's 0.0", 'alcohol-free gin', 0, 'stated'],
    ['Corona Cero', 'alcohol-free beer', 0, 'stated'],
    ['Martini Rosso 0%', 'alcohol-free aperitif', 0, 'stated'],
    ['Jameson Lime', 'flavored whiskey', 35, 'usual'],
    ['Giffard Apricot', 'apricot liqueur', 25, 'usual'],
    ['Woodford Reserve Double Oaked', 'bourbon', 45, 'usual'],
    ['gin', 'gin', 45, 'usual'],
  ])('%j is %s at %d, by what is %s', (text, name, abv, strength) => {
    expect(first(`50 ml ${text}`)).toMatchObject({ food: { name }, composition: { abv }, strength });
  });

  it.each([
    ['10 ml Monin Vanilla', 'vanilla syrup'],
    ['2 dashes Fee Brothers Rhubarb', 'rhubarb bitters'],
    ["50 ml Lyre's American Malt", 'alcohol-free spirit'],
    ["2 tbsp Jack Daniel's BBQ sauce", 'barbecue sauce'],
    ['40 g Guinness cheddar', 'cheddar'],
    ['2 Luxardo cherries', 'maraschino cherry'],
  ])('%j is %s', (line, food) => expect(foodsIn(line)).toEqual([food]));

  it('with no alcohol keeps its allergens', () => {
    expect(dietsOf('330 ml Heineken 0.0')).toContain('alcohol-free');
    expect(dietsOf('330 ml Heineken 0.0')).not.toContain('gluten-free');
  });

  it('is read as listed, in America and elsewhere', () => {
    const british = new LineReader(vocabularyWith({ foods: [], synonyms: [], country: 'uk' }));
    const wrong = vocabulary.entries.flatMap(({ name, bottles = {} }) =>
      Object.entries(bottles).filter(([text, abv]) =>
        [first(`1 oz ${text}`), british.read(`1 oz ${text}`)[0]].some(
          (read, at) => read.food?.name !== name || read.composition?.abv !== [abv, abv].flat().at(-at),
        ),
      ),
    );
    expect(wrong).toEqual([]);
  });
});
