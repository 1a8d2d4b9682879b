import { builtInVocabulary } from '@montagu/foods';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesIn } from './changes.js';
import { SentenceEncoder } from './sentences.js';

const encoder = new SentenceEncoder(builtInVocabulary());
const mined = (text: string) =>
  [...encoder.encode(text)].flatMap(changesIn).map(({ from, to }) => `${from?.name ?? ''}>${to?.name ?? ''}`);

test.each([
  'I used kale instead of spinach.',
  'Lovely with 2 cups of chopped kale in place of the spinach',
  'Instead of spinach, I used some kale.',
  'Substituted kale for spinach.',
  'I substituted the spinach with kale.',
  'We subbed the spinach for kale.',
  'Swapped spinach for kale!',
  'I swapped kale for the spinach.',
  'Swap in kale for spinach.',
  'I swapped the spinach out for kale.',
  'Replaced 1/2 lb. spinach with kale.',
  'Kale is a great substitute for spinach.',
  'I didn’t have any spinach, so I used kale.',
  'I had kale so used that instead of spinach.',
  'Skipped the spinach and added kale instead.',
])('"%s" replaces spinach with kale', (text) => expect(mined(text)).toEqual(['spinach>kale']));

test.each([
  'I would not use kale instead of spinach.',
  "Don't substitute kale for spinach.",
  'Kale is a poor substitute for spinach.',
  'Can I use kale instead of spinach?',
  "Don't skip the spinach.",
  'I never add garlic.',
  'I added the garlic early, then added onions.',
  'I used 3 eggs instead of 4 eggs.',
  'I fried the kale instead of boiling spinach.',
  'Added salt and more garlic.',
])('"%s" tells of no change', (text) => expect(mined(text)).toEqual([]));

test('additions and omissions have one food each', () => {
  expect(mined('Added capers, olives and feta. Left out the anchovies.')).toEqual([
    '>caper',
    '>olive',
    '>feta',
    'anchovy>',
  ]);
});

test('two changes in one sentence stay apart', () => {
  expect(mined('I used tofu instead of chicken and leeks instead of onions.')).toEqual(['chicken>tofu', 'onion>leek']);
  expect(mined('Used basil and lime instead of mint and lemon.')).toEqual(['mint>basil', 'lemon>lime']);
});

test('any jumble of words gives only foods that it names', () => {
  const words = fc.constantFrom(
    'kale',
    'rice',
    'instead of',
    'for',
    'the',
    'not',
    'swapped',
    'added',
    ',',
    '(',
    '.',
    'and',
    'constructor',
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 60 }), fc.string({ unit: 'binary' }), (some, noise) => {
      for (const change of mined(some.join(' '))) expect(change).toMatch(/^(kale|rice|)>(kale|rice|)$/);
      expect(mined(noise)).toEqual([]);
    }),
  );
});
