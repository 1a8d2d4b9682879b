import { expect, test } from 'vitest';
import { readRatings } from '../read.js';
import { GIMLET, outcomeOf, problemIn, read, recipesIn, sourceOf } from '../testing/reading.js';
import { workbookOf } from '../testing/workbook.js';

const SPECS = [['Bar book'], [], ['Name', 'Ingredients'], ['Gimlet', '2 oz gin\n1 oz lime cordial']];

test('a workbook reads as its CSV would', async () => {
  expect(await recipesIn('bar.xlsx', workbookOf({ Specs: SPECS, Sheet2: [] }))).toEqual([GIMLET]);
});

test('a sheet about something else is skipped by its name', async () => {
  const stock = [
    ['Name', 'Price'],
    ['Gin', 21],
  ];
  const { records, problems, skips } = await read('bar.xlsx', workbookOf({ Stock: stock, Specs: SPECS }));
  expect({ records, problems }).toEqual({ records: [GIMLET], problems: [] });
  expect(skips.map(({ file }) => file)).toContain('bar.xlsx/Stock');
  expect(await problemIn('bar.xlsx', workbookOf({ Stock: stock, More: stock }))).toContain('--column');
});

test('a half that Excel turned into a date is refused at its row, and a time is a time', async () => {
  const rows = [
    ['Drink', 'Ingredient', 'Amount', 'Unit', 'Prep time'],
    ['Gimlet', 'gin', 0.1 + 0.2, 'dl', { date: 15 / 1440 }],
    ['Sour', 'rum', { date: 45293 }, 'oz'],
  ];
  const { records, problems } = await read('bar.xlsx', workbookOf({ Specs: rows }));
  expect(records).toEqual([{ title: 'Gimlet', ingredients: ['0.3 dl gin'], prepMinutes: 15 }]);
  expect(problems).toMatchObject([{ row: 3, problem: expect.stringContaining('is a date') }]);
});

test('any reader of tables takes a workbook', async () => {
  const rows = [
    ['User', 'Recipe', 'Rating'],
    ['ann', 7, 4.5],
  ];
  const { records } = await outcomeOf(readRatings(sourceOf('votes.xlsx', workbookOf({ Votes: rows }))));
  expect(records).toEqual([{ user: 'ann', recipeId: '7', rating: 4.5 }]);
});

test('a stray cell in the far corner is refused before it is filled out', async () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(await problemIn('bar.xlsx', workbookOf({ Specs: far }))).toContain('at most 10,000,000 cells');
});
