import { beforeAll, expect } from 'vitest';
import { FeedbackService, RecipeService } from '@montagu/contracts';
import { ended, startImport } from '../support/jobs.js';
import { manySandwiches } from '../support/recipes.js';
import { montagu, test } from '../support/shared.js';

const recipes = [
  { id: 'blt', title: 'BLT', ingredients: ['white bread', 'bacon', 'lettuce', 'tomato'] },
  { id: 'melt', title: 'Tuna melt', ingredients: ['rye bread', 'tuna', 'cheddar', 'olives'] },
];

/** It is never trained: feedback needs no model. */
let collection;
beforeAll(async () => {
  if (montagu) collection = await montagu.imported(recipes);
});

const send = (user, more) => montagu.of(FeedbackService).sendFeedback({ collection, user, recipeId: 'melt', ...more });
const feedbackOf = async (user, more = {}) =>
  (await montagu.of(FeedbackService).listFeedback({ collection, user, ...more })).feedback;
const importRatings = async (rows) =>
  (await montagu.run(['import', montagu.file('ratings.jsonl', rows), '-c', collection, '--kind', 'ratings', '--json']))
    .records[0];

test('a rating keeps its reasons and context, and sending it twice counts once', async () => {
  const words = [
    'rate',
    'melt',
    2,
    '-c',
    collection,
    '-u',
    'ann',
    '--disliked',
    'Olives,too long',
    '--liked',
    'cheddar cheese',
    '--season',
    'fall',
  ];
  const [first] = await montagu.json(...words);
  expect(first).toMatchObject({
    changed: true,
    feedback: { rating: 2, liked: ['cheddar'], disliked: ['olive', 'time'], context: { season: 'fall' } },
  });
  expect(await montagu.json(...words)).toEqual([{ feedback: first.feedback }]);
  expect(await montagu.text('feedback', 'list', 'ann', '-c', collection)).toContain(
    'rated 2; liked cheddar; disliked olive, time',
  );
});

test('favorites, views and tags add to a rating, and a new rating drops only the old reasons', async () => {
  await send('bob', { rating: 2, disliked: ['tuna'] });
  await Promise.all(
    [{ favorite: true }, { viewed: true }, { tags: ['Lunch'] }, { tags: ['fishy'] }].map((more) => send('bob', more)),
  );
  await send('bob', { recipeId: 'blt', viewed: true });
  const { feedback } = await send('bob', { rating: 4 });
  expect(feedback).toMatchObject({ rating: 4, disliked: [], favorite: true, viewed: true, tags: ['fishy', 'lunch'] });
  expect(await feedbackOf('bob', { favorites: true })).toEqual([feedback]);
  const page = await montagu.of(FeedbackService).listFeedback({ collection, user: 'bob', pageSize: 1 });
  expect(await feedbackOf('bob', { pageToken: page.nextPageToken })).toEqual([feedback]);
});

test('feedback that is taken back leaves nothing behind', async () => {
  await send('cy', { favorite: true });
  await send('cy', { favorite: false });
  await send('cy', { recipeId: 'blt', rating: 5 });
  expect(await montagu.json('feedback', 'delete', 'cy', 'blt', '-c', collection)).toEqual([{ deleted: true }]);
  expect(await feedbackOf('cy')).toEqual([]);
});

test('bad feedback is refused with its cause, and spares the rest of a batch', async () => {
  const answers = await montagu.batch(
    ['rate', '-c', collection, '-u', 'dee'],
    [
      { recipeId: 'blt', rating: 6 },
      { recipeId: 'blt', rating: 0 },
      { recipeId: 'gone', rating: 3 },
      { recipeId: 'blt', liked: ['zzyzx'] },
      { recipeId: 'blt', liked: ['tomato'], disliked: ['tomatoes'] },
      { recipeId: 'blt', rating: 3, context: { weather: 'purple' } },
      { recipeId: 'blt' },
      { recipeId: 'melt', rating: 3 },
    ],
  );
  expect(answers.map(({ error }) => error && `${error.code} ${error.message}`)).toEqual([
    'INVALID_ARGUMENT rating must be from 1 to 5, not 6.',
    'INVALID_ARGUMENT rating must be from 1 to 5, not 0.',
    expect.stringMatching(/^NOT_FOUND .* no recipe with the id "gone"/),
    expect.stringContaining('"zzyzx" is neither a known food'),
    expect.stringContaining('both liked and disliked'),
    expect.stringContaining('Choose from: hot'),
    expect.stringContaining('no feedback in this'),
    undefined,
  ]);
  expect(await feedbackOf('dee')).toMatchObject([{ recipeId: 'melt' }]);
});

test('of two ratings in a file the later stands, and importing the file again changes nothing', async () => {
  const rows = [
    { user: 'twice', recipeId: 'blt', rating: 1 },
    ...Array.from({ length: 1100 }, (_, n) => ({ user: `guest-${n}`, recipeId: 'blt', rating: 4 })),
    { user: 'twice', recipeId: 'blt', rating: 5 },
  ];
  expect(await importRatings(rows)).toEqual({ imported: 1101, unchanged: 1 });
  const stored = await feedbackOf('twice');
  expect(stored).toMatchObject([{ rating: 5 }]);
  expect(await importRatings(rows)).toEqual({ unchanged: 1102 });
  expect(await feedbackOf('twice')).toEqual(stored);
});

test('an imported row has reasons in its own words, and a bad one is reported by its number', async () => {
  const summary = await importRatings([
    { user: 'eve', recipeId: 'melt', rating: 2, reasons: ['olives', 'quick'], tags: ['Fishy'], season: 'Autumn' },
    { user: 'eve', recipeId: 'gone', rating: 2 },
    { user: 'eve', recipeId: 'blt', rating: 2, reasons: ['zzyzx'] },
  ]);
  expect(summary).toMatchObject({
    imported: 1,
    rejected: 2,
    problems: [{ row: 2, message: expect.stringContaining('"gone"') }, { row: 3 }],
  });
  expect(await feedbackOf('eve')).toMatchObject([
    { liked: ['time'], disliked: ['olive'], tags: ['fishy'], context: { season: 'fall' } },
  ]);
});

test('a batch that comes again after a crash gets the same answer, and undoes nothing sent since', async () => {
  const request = { collection, job: 'a-job', batch: 3, rows: [{ user: 'fay', recipeId: 'melt', rating: 2 }] };
  const first = await montagu.of(FeedbackService).importRatings(request);
  await send('fay', { rating: 5 });
  expect(first.imported).toBe(1);
  expect(await montagu.of(FeedbackService).importRatings(request)).toEqual(first);
  expect(await feedbackOf('fay')).toMatchObject([{ rating: 5 }]);
});

test("one call exports a user's feedback and reviews in every collection, and one erases them", async () => {
  const [user, other] = [`gus-${collection}`, await montagu.imported(recipes)];
  const reviews = [user, 'hal'].map((author) => ({ user: author, text: `Good, says ${author}.` }));
  await montagu.json('import', montagu.file('reviews.jsonl', reviews), '-c', other, '--kind', 'reviews');
  await Promise.all([
    send(user, { rating: 4, tags: ['lunch'] }),
    send(user, { collection: other, viewed: true }),
    send('hal', { rating: 1 }),
  ]);
  expect(await montagu.json('users', 'export', user)).toMatchObject([
    {
      feedback: [
        { collection, rating: 4, tags: ['lunch'] },
        { collection: other, viewed: true },
      ],
      reviews: [{ collection: other, text: `Good, says ${user}.` }],
    },
  ]);
  expect(await montagu.json('users', 'erase', user, '-c', collection)).toEqual([{ feedback: 1 }]);
  expect(await montagu.json('users', 'erase', user)).toEqual([{ feedback: 1, reviews: 1 }]);
  expect(await montagu.json('users', 'export', user)).toEqual([{}]);
  expect(await feedbackOf('hal')).toHaveLength(1);
  expect((await montagu.of(RecipeService).listUserReviews({ user: 'hal', collection: other })).reviews).toHaveLength(1);
});

test('an import of ratings waits for the import of the recipes that it rates', async () => {
  const own = await montagu.imported(recipes);
  await startImport(montagu, own, [...manySandwiches(5000), { ...recipes[0], id: 'last' }]);
  const job = await startImport(montagu, own, [{ user: 'ann', recipeId: 'last', rating: 4 }], { kind: 'ratings' });
  expect(await ended(montagu, job)).toMatchObject({ kind: 'import', summary: { imported: 1, rejected: 0 } });
});

test('a file that holds no ratings is refused with its cause', async () => {
  const file = montagu.file('ratings.csv', 'colour,size\nred,4\n');
  const { status, stdout, stderr } = await montagu.run(['import', file, '-c', collection, '--kind', 'ratings']);
  expect(status).not.toBe(0);
  expect(stdout + stderr).toMatch(/ratings\.csv.*(user|rating)/s);
});
