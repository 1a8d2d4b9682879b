import { describe, expect, it } from 'vitest';
import { linesIn, recipesIn } from './testing/reading.js';

describe('Cooklang', () => {
  it('reads front matter, steps and notes, without comments', async () => {
    const text =
      '---\r\ntitle: Garden Fizz\r\ntags:\r\n  - tall\r\ntime:\r\n  prep: 5 min\r\n---\r\n> For summer.\r\n\r\n= Mixing\r\n' +
      'Pour [- cold @vodka -] @gin{45%ml} into a #tall jug{}. -- or @rum\r\n\r\nWait ~rest{2%minutes}.\r\n';
    expect(await recipesIn('fizz.cook', text)).toEqual([
      {
        title: 'Garden Fizz',
        ingredients: ['45 ml gin'],
        instructions: ['Pour gin into a tall jug.', 'Wait 2 minutes.'],
        description: 'For summer.',
        tags: ['tall'],
        prepMinutes: 5,
      },
    ]);
  });

  it('takes the older metadata, and its title from the file name', async () => {
    expect(await recipesIn('lunch/Egg Roll.cook', '>> servings: 2\nBoil @eggs{2}.')).toMatchObject([
      { title: 'Egg Roll', yield: '2' },
    ]);
  });

  it.each([
    ['Add @salt, then @black pepper{} and @oil.', ['salt', 'black pepper', 'oil']],
    ['@rum{ 1 / 2 % oz } @bitters{=2%dashes}', ['1/2 oz rum', '2 dashes bitters']],
    ['@onion{1}(finely chopped) @?mint{few%leaves}', ['1 onion, finely chopped', 'few leaves mint, optional']],
    ['@./sauces/Aioli{2%tbsp} @rye bread|bread{} @&rye bread{}', ['2 tbsp Aioli (see recipe)', 'rye bread']],
    ['Mail me @ home {now}. Add @jalapeño then wait ~{5}', ['jalapeño']],
  ])('finds the ingredients of %j', async (text, lines) => {
    expect(await linesIn('a.cook', text)).toEqual([lines]);
  });
});
