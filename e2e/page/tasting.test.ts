import { execFileSync } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { StudyService, TastingService } from '@montagu/contracts';
import { startEmbedded } from '../support/set-ups.js';
import { CHROMIUM } from '../support/chromium.js';
import { audit, delay, montagu, PHONE, shown, soon, test, toggleDiet, visit } from './support/page.js';

const KEY = 'an-operators-own-key';
const STUDY = {
  collection: 'starter-sandwiches',
  sources: ['montagu', 'earl'],
  seeds: [{ food: 'ham' }, { food: 'tuna' }],
};

async function mark(page, button) {
  await shown(page.getByRole('radiogroup'));
  for (const scale of await page.getByRole('radiogroup').all()) await scale.getByRole('radio', { name: '7' }).check();
  await page.getByRole('button', { name: button }).click();
}

test('a study is made, and its answers are charted, tested and saved', async () => {
  const page = await visit('/tasting?collection=starter-sandwiches');
  for (const seed of ['ham', 'tuna']) {
    await page.getByRole('combobox', { name: 'Foods to start from' }).fill(seed);
    await page.keyboard.press('Enter');
  }
  await page.getByLabel('Title').fill('<b>Lunch</b>');
  await audit(page);
  await page.getByRole('button', { name: 'Make the study' }).click();
  await shown(page.getByRole('heading', { name: '<b>Lunch</b>' }));
  await shown(page.getByText('No answers yet'));

  // Three participants give Montagu 7, 8 and 9, and Earl 2: a difference of 6, with t = 6 × √3.
  const study = new URL(page.url()).pathname.split('/').at(-1);
  const { pairs: made } = (await montagu.of(StudyService).getStudy({ study })).study;
  const ours = made.map(({ entries }) => [...entries[0].foods].sort().join());
  for (const high of [7, 8, 9]) {
    const { participant, pairs } = await montagu.of(TastingService).joinTasting({ study });
    const marksOf = (foods) => ({ personal: ours.includes([...foods].sort().join()) ? high : 2, impersonal: 5 });
    for (const { number, left, right } of pairs)
      await montagu
        .of(TastingService)
        .ratePair({ study, participant, number, left: marksOf(left), right: marksOf(right) });
  }
  await page.reload();
  const liking = page.getByRole('region', { name: 'Liking' });
  await shown(liking.getByRole('application').getByText('8.0'));
  expect(await liking.innerText()).toMatch(/A significant lead for Montagu.*by 6\.00.*t\(2\) = 10\.39/s);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Answers as CSV' }).click();
  expect(await text(await (await saving).createReadStream())).toMatch(/personal[^]*tuna/);
  await audit(page);

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete the study' }).click();
  await shown(page.getByText('No studies yet'));
});

test('a study holds to its organizer’s diet, and a taster sees what is not for them', async () => {
  const page = await visit('/tasting?collection=starter-sandwiches', { ...PHONE, refusals: [400] });
  const make = async (seed) => {
    await page.getByRole('combobox', { name: 'Foods to start from' }).fill(seed);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Make the study' }).click();
  };
  await toggleDiet(page, 'vegan', 'sesame');
  await page.getByRole('button', { name: 'Make the study' }).click();
  await shown(page.getByRole('alert').getByText('Add a food to start from'));
  await make('ham');
  await shown(page.getByRole('alert').getByText('"ham" is not vegan'));
  await page.getByRole('button', { name: /Remove.*ham/ }).click();
  await make('avocado');
  const link = await page.getByLabel('Link for participants').inputValue();
  await shown(page.getByText('Every recipe: vegan, no sesame.'));
  const studies = montagu.of(StudyService);
  const ids = [link.split('/').at(-1)];
  onTestFinished(() => Promise.all(ids.map((study) => studies.deleteStudy({ study }))));
  await page.goto(link);
  await shown(page.getByText('Pair 1 of 1'));
  expect(await page.getByRole('main').innerText()).not.toMatch(/Not for you|Not checked|sesame/);

  const meaty = { collection: 'starter-sandwiches', sources: ['montagu', 'earl'], seeds: [{ food: 'ham' }] };
  ids.push((await studies.createStudy(meaty)).study.id);
  await page.goto(`${montagu.url}/taste/${ids[1]}`);
  await soon(() => page.getByText(/Not for you: .*not vegan/).count()).toBe(2);
  expect(await page.getByRole('main').innerText()).not.toMatch(/montagu|earl\b/i);
});

describe.skipIf(!CHROMIUM)("with keys on, a participant's link", () => {
  let keyed, study, other;
  beforeAll(async () => {
    keyed = await startEmbedded({ MONTAGU_KEY: KEY });
    ({ study } = await keyed.montagu.of(StudyService).createStudy(STUDY));
    ({ study: other } = await keyed.montagu.of(StudyService).createStudy(STUDY));
  });
  afterAll(() => keyed?.dispose());

  test('opens that study, blind, and goes on where it left off, and takes a second taster', async () => {
    const operator = await visit(`${keyed.montagu.url}/tasting/${study.id}`, { refusals: [401] });
    await operator.getByLabel('Key').fill(KEY);
    await operator.keyboard.press('Enter');
    const page = await visit(await operator.getByLabel('Link for participants').inputValue(), PHONE);
    await shown(page.getByText('Pair 1 of 2'));
    expect(await page.getByRole('main').innerText()).not.toMatch(/montagu|earl\b/i);
    expect(await page.getByRole('link').count()).toBe(0);
    await audit(page);
    const release = await delay(page, 'RatePair');
    await mark(page, 'Next pair');
    await soon(() => page.getByRole('radio', { disabled: false }).count()).toBe(0);
    release();
    await shown(page.getByText('Pair 2 of 2'));
    await page.reload();
    await shown(page.getByText('Pair 2 of 2'));
    await mark(page, 'Finish');
    await shown(page.getByText('Thank you'));
    await shown(operator.getByText('2 answers from 1 participant'));

    await toggleDiet(page, 'peanut');
    await page.getByRole('button', { name: 'Start as the next taster' }).click();
    await page.reload();
    await shown(page.getByText('The setting is now no peanut'));
    await page.getByRole('button', { name: 'Clear it' }).click();
    await shown(page.getByText('none set'));
    expect((await page.getByRole('radio').first().boundingBox()).width).toBeGreaterThanOrEqual(44);
    await mark(page, 'Next pair');
    await shown(operator.getByText('3 answers from 2 participants'));
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'I am another taster' }).click();
    await shown(page.getByText('Pair 1 of 2'));
  });

  test('opens nothing else', async () => {
    const { url } = keyed.montagu;
    const page = await visit(`${url}/taste/${other.id}#${study.participantKey}`, { refusals: [401, 403] });
    await shown(page.getByRole('alert').getByText('This key opens a different study'));
    await page.goto(`${url}/tasting/${study.id}`);
    await shown(page.getByRole('alert').getByText('A key is needed'));

    const headers = { authorization: `Bearer ${study.participantKey}`, 'content-type': 'application/json' };
    const { paths } = await (await fetch(`${url}/openapi.json`)).json();
    for (const [path, { post }] of Object.entries(paths)) {
      if (path.startsWith('/v1/TastingService/') || !post.requestBody.content['application/json']) continue;
      const { error } = await (await fetch(url + path, { method: 'POST', headers, body: '{}' })).json();
      expect(error.code, path).toBe('PERMISSION_DENIED');
    }
  });
});

test('over TLS, a study is made on the page and its link takes marks', async () => {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => montagu.file(name, ''));
  const making = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...making.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });
  // As with a public authority's certificate: the services trust it, and ask callers for none.
  const secure = await startEmbedded({
    MONTAGU_KEY: KEY,
    MONTAGU_TLS_CERT: cert,
    MONTAGU_TLS_KEY: key,
    GRPC_DEFAULT_SSL_ROOTS_FILE_PATH: cert,
  });
  onTestFinished(secure.dispose);
  const operator = await visit(`${secure.montagu.url}/tasting`, { refusals: [401], ignoreHTTPSErrors: true });
  await operator.getByLabel('Key').fill(KEY);
  await operator.keyboard.press('Enter');
  await operator.getByRole('combobox', { name: 'Foods to start from' }).fill('ham');
  await operator.keyboard.press('Enter');
  await operator.getByRole('button', { name: 'Make the study' }).click();
  const link = await operator.getByLabel('Link for participants').inputValue();
  expect(link).toMatch(/^https:/);
  const page = await visit(link, { ...PHONE, ignoreHTTPSErrors: true });
  await mark(page, 'Finish');
  await shown(operator.getByText('1 answer from 1 participant'));
});
