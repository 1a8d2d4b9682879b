import { expect, test } from 'vitest';
import { recipesIn } from '../testing/reading.js';

const list = (lines, mark = '') => `<ul ${mark}>${lines.map((line) => `<li>${line}</li>`).join('')}</ul>`;
const GIMLET = ['2 oz gin', '1 oz lime cordial'];
const RICKEY = ['2 oz bourbon', '4 oz soda'];
const BOTH = [
  ['Gimlet', GIMLET],
  ['Rickey', RICKEY],
];
const page = (body) => recipesIn('a.html', `<html><body>${body}</body></html>`);
const listed = async (body) => (await page(body)).map(({ title, ingredients }) => [title, ingredients]);
const each = (card) => BOTH.map(([title, lines]) => card(title, lines)).join('');

test('a Recipe Keeper export gives each recipe, with its details', async () => {
  const card = (title, lines) =>
    `<div class="recipe-details"><meta content="4" itemprop="recipeRating"><h2 itemprop="name">${title}</h2>
    <meta content="Bar" itemprop="recipeCategory"><span>5 mins</span><meta content="PT5M" itemprop="prepTime">
    <div itemprop="recipeIngredients"><p>${lines.join('</p><p>')}</p></div>
    <div itemprop="recipeDirections"><p>Stir.</p><p>Pour.</p></div><div itemprop="recipeNotes"><p>Cold.</p></div></div>`;
  const details = { instructions: ['Stir.', 'Pour.'], description: 'Cold.', tags: ['Bar'], prepMinutes: 5, rating: 4 };
  expect(await page(each(card))).toEqual(BOTH.map(([title, ingredients]) => ({ title, ingredients, ...details })));
});

test('a Copy Me That export gives each recipe, with its details', async () => {
  const card = (title, lines) =>
    `<div class="recipe"><div id="name">${title}</div><a id="original_link" href="https://example.org/a">example.org</a>
    <span id="ratingValue">4</span><div id="recipeIngredient_header">Ingredients</div><ul id="recipeIngredients">
    <div class="recipeIngredient_subheader">Drink</div><li>${lines.join('</li><li>')}</li></ul>
    <ol id="recipeInstructions"><li class="instruction">Pour.</li></ol></div>`;
  const details = { instructions: ['Pour.'], source: 'https://example.org/a', rating: 4 };
  expect(await page(each(card))).toEqual(
    BOTH.map(([title, lines]) => ({ title, ingredients: ['Drink:', ...lines], ...details })),
  );
});

test.each([
  ['boxes', (title, lines) => `<article><h2>${title}</h2>${list(lines, 'class="ingredients"')}<p>Stir.</p></article>`],
  ['headings', (title, lines) => `<h2>${title}</h2><h3>Ingredients</h3>${list(lines)}<h3>Method</h3><p>Stir.</p>`],
  ['boxes with no steps', (title, lines) => `<div><h2>${title}</h2>${list(lines, 'class="ingredients"')}</div>`],
])('recipes in %s are kept apart', async (_, card) => {
  expect(await listed(`<main><h1>Summer drinks</h1>${each(card)}</main>`)).toEqual(BOTH);
});

test("a page's only recipes are kept, whatever their box is called", async () => {
  const card = (title, lines) => `<div><h3>${title}</h3>${list(lines, 'class="ingredients"')}</div>`;
  expect(await listed(`<h1>Bar</h1><div class="popular">${each(card)}</div>`)).toEqual(BOTH);
});

test('the groups of one recipe stay together', async () => {
  const group = (title, lines) => `<div><h3>${title}</h3>${list(lines, 'class="ingredients"')}</div>`;
  const body = `<h1>Both</h1>${each(group)}<div class="instructions"><p>Stir.</p></div>`;
  expect(await listed(body)).toEqual([['Both', [...GIMLET, ...RICKEY]]]);
});

test.each([
  ['a box', `<div class="related-drinks"><b>Rickey</b>${list(RICKEY, 'class="ingredients"')}</div>`],
  ['a heading', `<section><h2>You may also like</h2><h3>Rickey</h3>${list(RICKEY, 'class="ingredients"')}</section>`],
  ['a linked title', `<div><h3><a href="/r">Rickey</a></h3>${list(RICKEY, 'class="ingredients"')}</div>`],
])('related drinks under %s are left out', async (_, related) => {
  const body = `<h1>Gimlet</h1>${list(GIMLET, 'class="ingredients"')}<p>Stir.</p>${related}`;
  expect(await listed(body)).toEqual([['Gimlet', GIMLET]]);
});
