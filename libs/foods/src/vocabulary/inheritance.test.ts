import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTENTS, contentsOf, UNKNOWN } from './contents.js';
import { isKindOf } from './food.js';
import { Vocabulary } from './vocabulary.js';

const small = new Vocabulary([
  {
    name: 'cheese',
    synonyms: ['fromage'],
    group: 'dairy',
    roles: ['cheese'],
    is: ['vague', 'savory'],
    contains: ['milk'],
    may: ['meat'],
    portion: '1 ounce',
    grams: 21,
    density: 0.48,
    color: '#f3d27a',
  },
  { name: 'cheddar', parent: 'cheese' },
  { name: 'walnut cheddar', parent: 'cheddar', contains: ['tree nut'], portion: '2 slice' },
  { name: 'mascarpone', parent: 'cheese', roles: ['spread'], not: ['savory'], is: ['sweet'], may: [] },
  { name: 'vegan cheese', parent: 'cheese', without: ['milk', 'meat'] },
  { name: 'gin', contains: [], abv: 42 },
  { name: 'old tom gin', parent: 'gin', sugar: 3 },
  { name: 'mystery' },
]);

describe('a kind of a food', () => {
  it('takes after its parent', () => {
    expect(small.get('cheddar')).toMatchObject({
      group: 'dairy',
      roles: ['cheese'],
      portion: '1 ounce',
      grams: 21,
      density: 0.48,
      color: '#f3d27a',
      contains: contentsOf(['milk']),
      mayContain: contentsOf(['milk', 'meat']),
    });
  });

  it('has its own names, and is definite though its parent is vague', () => {
    expect(small.get('cheddar').synonyms).toEqual([]);
    expect([...small.get('cheddar').traits]).toEqual(['savory']);
  });

  it('adds to what its ancestors contain', () => {
    expect(small.get('walnut cheddar').contains).toBe(contentsOf(['milk', 'tree nut']));
  });

  it('replaces the roles, traits, portion and doubts that it states', () => {
    const mascarpone = small.get('mascarpone');
    expect(mascarpone.roles).toEqual(['spread']);
    expect([...mascarpone.traits]).toEqual(['sweet']);
    expect(mascarpone.mayContain).toBe(contentsOf(['milk']));
    expect(small.get('walnut cheddar').portion).toBe('2 slice');
  });

  it('can lack what its parent contains or may contain', () => {
    expect(small.get('vegan cheese').mayContain).toBe(0);
  });

  it('inherits each part of a composition by itself', () => {
    expect(small.get('old tom gin').composition).toEqual({ abv: 42, sugar: 3, acid: 0 });
    expect(small.get('cheddar').composition).toBeUndefined();
  });

  it('is a kind of each ancestor, and of no sibling or child', () => {
    const kindsOf = (name: string) =>
      small.foods.filter((kind) => isKindOf(small.get(name), kind)).map((kind) => kind.name);
    expect(kindsOf('walnut cheddar')).toEqual(['cheese', 'cheddar', 'walnut cheddar']);
    expect(kindsOf('cheese')).toEqual(['cheese']);
  });

  it('contains what the nearest ancestor to mention it says', () => {
    const contents = fc.subarray([...CONTENTS]);
    const generations = fc.array(fc.record({ contains: contents, without: contents }), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(generations, (line) => {
        const entries = line.map((stated, i) => ({ ...stated, name: `${i}`, parent: i ? `${i - 1}` : undefined }));
        const nearestFirst = [...line].reverse();
        const expected = CONTENTS.filter((content) =>
          nearestFirst
            .find(({ contains, without }) => [...contains, ...without].includes(content))
            ?.contains.includes(content),
        );
        expect(new Vocabulary(entries).foods.at(-1)?.contains).toBe(contentsOf(expected));
      }),
    );
  });
});

describe('a vocabulary', () => {
  it('takes a strength to mean alcohol', () => {
    expect(small.get('gin').contains).toBe(contentsOf(['alcohol']));
  });

  it('vouches for nothing in a food with no parent and no stated contents', () => {
    expect(small.get('mystery').mayContain).toBe(UNKNOWN);
  });

  it('refuses a food that is defined twice', () => {
    expect(() => new Vocabulary([{ name: 'ham' }, { name: 'ham' }])).toThrow(/"ham" is defined twice/);
  });

  it('refuses a cycle', () => {
    const cycle = [
      { name: 'chicken', parent: 'egg' },
      { name: 'egg', parent: 'chicken' },
    ];
    expect(() => new Vocabulary(cycle)).toThrow(/"chicken" is a kind of "egg"/);
  });

  it('finds nothing under the name of an object property', () => {
    expect(small.find('constructor')).toBeUndefined();
  });
});
