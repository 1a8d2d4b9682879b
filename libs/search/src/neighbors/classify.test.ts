import { describe, expect, it } from 'vitest';
import { classify } from './classify.js';
import { BAR, collectionOf } from './testing/collections.js';

const kitchen = collectionOf(
  {
    caprese: { lines: 'tomato; mozzarella; basil; olive oil', tags: ['italian', 'cold'] },
    pomodoro: { lines: 'spaghetti; tomato; basil; parmesan; garlic', tags: ['italian'] },
    pesto: { lines: 'basil; pine nuts; parmesan; olive oil; garlic', tags: ['italian', 'cold'] },
    'pad thai': { lines: 'rice noodles; fish sauce; peanuts; lime; garlic', tags: ['thai'] },
    'green curry': { lines: 'coconut milk; fish sauce; thai basil; chicken; lime', tags: ['thai'] },
    guacamole: { lines: 'avocado; lime; cilantro; onion', tags: ['mexican', 'cold'] },
    mislabeled: { lines: 'spaghetti; tomato; parmesan; olive oil', tags: ['mexican'] },
    untagged: 'shrimp; fish sauce; lime; coconut milk',
  },
  'general',
);
const labelsOf = (subject, options) => classify(kitchen.index, subject, options).labels;

describe('classification', () => {
  it('suggests the tag of the nearest recipes that have one', () => {
    const [first] = labelsOf(kitchen.pasted('shrimp; fish sauce; lime; coconut milk'));
    expect(first).toMatchObject({ name: 'thai', votes: 2, example: kitchen.stored('green curry').recipe });
    expect(first.confidence).toBeGreaterThan(0.8);
  });

  it('is less sure of a recipe that lies between two tags', () => {
    const confidence = (lines) => labelsOf(kitchen.pasted(lines))[0].confidence;
    expect(confidence('avocado; fish sauce; lime; cilantro; peanuts')).toBeLessThan(
      confidence('avocado; lime; cilantro'),
    );
  });

  it("gives a stored recipe's own tags no say", () => {
    expect(labelsOf(kitchen.stored('mislabeled'))[0].name).toBe('italian');
  });

  it('shares the whole vote among tags that exclude each other', () => {
    const labels = labelsOf(kitchen.pasted('tomato; lime; garlic'), { among: ['Italian', 'thai', 'mexican'] });
    expect(labels.map(({ name }) => name)).not.toContain('cold');
    expect(labels.reduce((sum, { confidence }) => sum + confidence, 0)).toBeCloseTo(1, 9);
  });

  it('suggests a style where drinks have no tags', () => {
    const { index, pasted } = collectionOf({ daiquiri: BAR.daiquiri, gimlet: BAR.gimlet, martini: BAR.martini });
    const subject = pasted('2 oz tequila; 1 oz lime juice; 1/2 oz agave syrup');
    const { target, labels } = classify(index, subject);
    expect([target, labels[0].name]).toEqual(['style', 'sour']);
    expect(() => classify(index, subject, { target: 'tags' })).toThrow(/No recipe .* has a tag/);
  });

  it('has no styles for food', () => {
    expect(() => labelsOf(kitchen.pasted('basil'), { target: 'style' })).toThrow(/Only a cocktail collection/);
  });
});
