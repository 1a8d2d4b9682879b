import { describe, expect, it } from 'vitest';
import type { Domain } from '@montagu/core';
import { LineReader, type HouseRecords } from '@montagu/foods';
import { vocabulary } from '../testing/kitchen.js';
import { classicNamed } from './classics.js';
import { readWords, understoodIn } from './words.js';

/** Reads a text as typed where the seeds go. */
function readerOf(domain: Domain, records?: HouseRecords) {
  const reader = new LineReader(vocabulary, domain, records);
  return (text: string) =>
    readWords({ seeds: [text] }, { reader, originalNamed: (name) => classicNamed(name, domain) });
}
const deli = readerOf('sandwich');
const bar = readerOf('cocktail', {
  products: [{ name: 'Tanqueray' }, { name: 'Monkey Shoulder' }, { name: 'Del Maguey Vida' }],
  recipes: [{ id: 'o', title: 'House orgeat', ingredients: ['500 ml almond milk', '500 g sugar'], tags: ['prep'] }],
});

describe('what is ruled out', () => {
  it.each([
    ['gluten free chicken', 'with chicken, gluten-free'],
    ['chicken (gluten free)', 'with chicken, gluten-free'],
    ['glutten free chiken, no diary', 'with chicken, gluten-free, dairy-free'],
    ['diary free chicken', 'with chicken, dairy-free'],
    ['gluten-free bread, ham', 'with gluten-free bread, with ham, gluten-free'],
    ["can't have wheat", 'gluten-free'],
    ['no nightshades', 'no nightshades'],
    ["eggs don't agree with me", 'egg allergy'],
    ['ham, my son reacts badly to sesame', 'with ham, sesame allergy'],
    ['spicy food gives me heartburn', 'not spicy'],
    ["no egg, she's allergic", 'egg allergy'],
    ['allergies: nuts, sesame', 'no nuts, sesame allergy'],
    ['severe kiwi and banana allergy', 'no kiwi, no banana'],
    ['crab allergy', 'crustacean allergy, no crab'],
    ['onion/garlic free', 'no onion, no garlic'],
    ['chicken and dairy free', 'with chicken, dairy-free'],
    ['nothing with nuts', 'no nuts'],
    ["please don't use any mayo", 'no mayo'],
    ["I don't really like tomatoes", 'no tomatoes'],
    ['leave the tomato out', 'no tomato'],
    ['olives, no thanks', 'no olives'],
    ['chicken -mayo', 'with chicken, no mayo'],
    ['🚫 onions', 'no onions'],
    ['neither ham nor cheese', 'no ham, no cheese'],
    ['peanut-safe', 'peanut allergy'],
    ['bored with chicken', 'no chicken'],
    ['onions 👎, bacon 👍', 'with bacon, no onions'],
    ['instead of chicken, tofu', 'with tofu, no chicken'],
    ['no dates', 'no dates'],
    ['no onion, extra cheese', 'with cheese, no onion'],
    ['no beef, fish is fine', 'no beef'],
    ['no nuts, chicken please', 'with chicken, no nuts'],
    ['coronation chicken but vegan', 'like Coronation Chicken, vegan'],
  ])('"%s" is %s', (text, meant) => {
    expect(understoodIn(deli(text)).join(', ')).toBe(meant);
  });

  it.each([
    ['pineapple makes her throat swell, tropical', 'tropical, no pineapple'],
    ['almonds make her sick, tiki', 'almond allergy, tiki'],
    ['grapefruit interacts with my meds', 'no grapefruit'],
    ["whisky isn't my thing", 'no whisky'],
    ['grapefruit juice allergy', 'no grapefruit'],
    ['between 8 and 12%', 'at most 12% alcohol, at least 8% alcohol'],
    ['no bitters', 'no bitters'],
  ])('"%s" is %s, of a drink', (text, meant) => {
    expect(understoodIn(bar(text)).join(', ')).toBe(meant);
  });

  it.each([
    ['kiwi wrecks me, tropical', /"wrecks" .* may be a warning about "kiwi"/],
    ['fruity, kiwi? hospital last time', /may be a warning about "kiwi"/],
    ['tequila is my kryptonite, sour', /may be a warning about "tequila"/],
    ['tequila and I are not friends', /not clear what is to be left out/],
    ['gin drink, 10% abv', /Give a strength as/],
    ['no whiskey other than bourbon', /"no whiskey" is absolute/],
    ['no citris', /Did you mean "citrus"/],
    ['no mint, flibber or lime', /"flibber" is to be left out/],
    ['glootn-free vodka', /"glootn" is to be left out/],
    ['clarified milk punch', /can't clarify/],
  ])('"%s" is refused', (text, problem) => {
    expect(() => bar(text)).toThrow(problem);
  });

  it.each(['smoky, ham for the plumber', 'something wicked with ham, smoky'])('"%s" is no warning', (text) => {
    expect(understoodIn(deli(text))).toEqual(['with ham', 'smoky']);
  });

  it("says so where a product's diet can't hold for the rest", () => {
    const { wishes, notes } = deli('vegan mayo, bacon');
    expect([wishes, notes]).toEqual([[], [expect.stringContaining('does not make the rest vegan')]]);
  });
});

it.each([
  'with mezcal instead of gin',
  'with mezcal in place of the gin',
  'with mezcal for the gin',
  'sub mezcal for gin',
  'swap the gin for mezcal',
  'replace gin with mezcal',
  'gin swapped for mezcal',
  'mezcal not gin',
  'mezcal rather than gin',
])('"a Negroni, %s" swaps one for the other', (swap) => {
  const { foods, without } = bar(`a Negroni, ${swap}`);
  expect([foods, without].map((items) => items.map(({ food }) => food.name))).toEqual([['mezcal'], ['gin']]);
});

it("swaps a bar's own prep", () => {
  expect(understoodIn(bar('a Mai Tai, swap the orgeat for cinnamon syrup'))).toEqual([
    'like Mai Tai',
    'with cinnamon syrup',
    'no orgeat',
  ]);
});
