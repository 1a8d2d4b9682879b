import { describe, expect, it } from 'vitest';
import { first, vocabulary } from '../lines/testing/reading.js';
import { gramsOf, millilitersOf, portionOf } from './measures.js';
import { isScalable } from './units.js';

describe('measures', () => {
  it.each([
    ['2 oz gin', 59.15],
    ['1 oz lime juice', 29.57],
    ['4,5 cl gin', 45],
    ['1 cup milk', 236.59],
    ['1-2 tbsp honey', 22.18],
    ['2 (330 ml) bottles beer', 660],
    ['dash of Angostura', 0.8],
  ])('%s is %d ml', (line, milliliters) => expect(millilitersOf(first(line))).toBeCloseTo(milliliters, 1));

  it.each([
    ['8 oz strawberries', 226, 227],
    ['8 oz sugar', 226, 227],
    ['2 (5 oz) cans tuna', 283, 284],
    ['1 cup flour', 115, 135],
    ['1 stick butter', 112, 114],
    ['2 eggs', 90, 120],
    ['2 slices tomato', 25, 55],
    ['4 slices cucumber', 20, 50],
    ['2 slices bread', 50, 80],
    ['1 head garlic', 25, 60],
  ])('%s weighs from %d to %d g', (line, least, most) => {
    expect(gramsOf(first(line))).toBeGreaterThan(least);
    expect(gramsOf(first(line))).toBeLessThan(most);
  });

  it('gives a lime about an ounce of juice', () => {
    expect(Math.abs(millilitersOf(first('Juice of 2 limes'))! - 60)).toBeLessThan(10);
  });

  it.each(['salt', '2 parts gin', '1 package zorblat'])('knows no measure for %s', (line) => {
    expect([millilitersOf(first(line)), gramsOf(first(line))]).toEqual([undefined, undefined]);
  });

  it('scales measures and counts, but not gestures', () => {
    expect(['cup', 'dash', 'slice', undefined].map(isScalable)).toEqual([true, true, true, true]);
    expect(['pinch', 'rinse', 'splash'].map(isScalable)).toEqual([false, false, false]);
  });

  it('reads every portion of the vocabulary in full', () => {
    const misread = vocabulary.foods.filter((food) => {
      const portion = portionOf(food);
      return food.portion && !(portion?.quantity && (portion.unit ?? '') === food.portion.replace(/^[\d/. ]+/, ''));
    });
    expect(misread.map(({ name, portion }) => `${name}: ${portion}`)).toEqual([]);
  });
});
