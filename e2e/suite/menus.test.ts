import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect } from 'vitest';
import { MenuService, PaperworkService, RecipeService, SavedMenuService } from '@montagu/contracts';
import { montagu, test } from '../support/shared.js';

const sample = (name) => fileURLToPath(new URL(`../../docs/samples/deli/${name}.csv`, import.meta.url));
const DATE = ['--date', '2026-10-05'];

async function deli() {
  const collection = await montagu.imported(sample('menu'));
  await montagu.json('import', sample('preps'), '-c', collection);
  await montagu.json('import', sample('stock'), '-c', collection, '--kind', 'stock');
  return collection;
}

describe('menus', () => {
  test("a deli plans a week's specials from its spreadsheets, and prints their sheets", async () => {
    const collection = await deli();
    const run = async (...words) => (await montagu.json(...words, '-c', collection))[0];
    await run('train');

    const brief = 'five specials, one vegetarian and one gluten-free';
    const draft = await run('menus', 'draft', brief, '--from-stock', '--save', 'Week', '--random-seed', '1', ...DATE);
    expect(draft.items).toHaveLength(5);
    expect(draft.usedUp).toMatchObject([
      { name: 'Mushrooms', items: expect.any(Array) },
      { name: 'Brie', items: expect.any(Array) },
    ]);

    const titles = draft.items.map(({ title }) => title);
    // With every gluten-free special redone, one of the new ones must be so.
    const isFree = ({ diets }) => diets.includes('gluten-free');
    const kept = draft.items.flatMap((item, at) => (isFree(item) ? [] : String(at + 1)));
    const { menu } = await run('menus', 'redo', 'week', ...kept, '--keep', '--random-seed', '2');
    expect(menu.items.map(({ title }, at) => title !== titles[at])).toEqual(draft.items.map(isFree));
    const free = menu.items.findIndex(isFree);
    expect(free).not.toBe(-1);

    await run('menus', 'add', 'week', 'ham & slaw');
    await run('menus', 'set', 'week', '--portions', '20');
    const folder = dirname(montagu.file('sheets', ''));
    const sheets = await run('sheets', '-m', 'week', '--portions', 'Ham & Slaw=40', '--out', folder, ...DATE);
    expect(sheets.allergens).toHaveLength(6);
    const preps = sheets.prep.map(({ title }) => title);
    expect(preps.indexOf('House aioli')).toBeLessThan(preps.indexOf('House slaw'));
    expect(sheets.shopping.total).toBeGreaterThan(0);
    expect(readFileSync(join(folder, 'labels.csv'), 'utf8')).toMatch(/house slaw \(white cabbage, .*EGG yolks/);
    expect(await montagu.text('sheets', '-c', collection, '-m', 'week')).toMatch(/Allergens[^]*Shopping list[^]*Menu/);

    // A new label reaches a saved, created recipe.
    await run('stock', 'set', 'Gluten-free bread', '--allergens', 'egg,lupin');
    await expect.poll(async () => (await run('menus', 'show', 'week')).menu.items[free].allergens).toContain('lupin');

    // The wrap's zhoug has no recipe, and the tuna has run out.
    await run('stock', 'set', 'Canned tuna', '--on-hand', '0');
    await expect
      .poll(async () => {
        const { recipes } = await montagu.of(MenuService).planMenu({ collection, fromStock: true });
        return recipes.map(({ title }) => title).sort();
      })
      .toEqual(['Cheddar & Chutney', 'Chicken Club', 'Ham & Slaw', 'Pesto Mozzarella']);
  });

  test('a collection with no model has its paperwork and scales its recipes', async () => {
    const collection = await deli();
    const paperwork = montagu.of(PaperworkService);
    const request = { collection, each: 0, portions: { 'Ham & Slaw': 40 }, date: '2026-10-05' };
    const hamOf = async () => (await paperwork.getPaperwork(request)).shopping.lines.find(({ name }) => name === 'Ham');
    // 3.2 kg, less the 500 g on hand.
    await expect.poll(hamOf).toMatchObject({ needed: '3.2 kg', packs: 3, cost: 27 });
    const { allergens, prep } = await paperwork.getPaperwork(request);
    expect(allergens).toHaveLength(6);
    expect(prep.map(({ title, amount }) => `${title}: ${amount}`)).toEqual([
      'House aioli: 300 g',
      'House slaw: 1.8 kg',
    ]);
    expect(await montagu.text('scale', 'ham & slaw', '-c', collection, '--servings', '12')).toMatch(
      /24 slices sourdough/,
    );
  });

  test("a bad edit loses nothing, a menu follows its recipes, and users' text stays text", async () => {
    const toast = { title: '=Toast()', ingredients: ['2 slices white bread'] };
    const collection = await montagu.imported([toast]);
    const [menus, paperwork] = [montagu.of(SavedMenuService), montagu.of(PaperworkService)];
    const saved = { collection, name: 'Tea', items: [{ recipeId: toast.title, portions: 3 }] };
    await menus.saveMenu(saved);
    for (const [change, code] of [
      [{ name: 'TEA' }, 'ALREADY_EXISTS'],
      [{ replace: true, revision: 7 }, 'ABORTED'],
      [{ replace: true, items: [{ recipeId: 'Nope' }] }, 'NOT_FOUND'],
      [{ replace: true, items: [{}] }, 'INVALID_ARGUMENT'],
      [{ replace: true, items: [...saved.items, ...saved.items] }, 'INVALID_ARGUMENT'],
    ])
      await expect(menus.saveMenu({ ...saved, ...change })).rejects.toMatchObject({ code });
    const { files } = await paperwork.getPaperwork({ collection, menu: 'tea', csv: true });
    expect(files).toHaveLength(6);
    for (const { text } of files) expect(text).not.toContain('"=Toast');

    // The count of one item says nothing of another's.
    const [{ recipeId }] = (await menus.getMenu({ collection, name: 'Tea' })).menu.items;
    const items = [{ recipeId, portions: 3 }, { created: { name: 'Plain', ingredients: [{ line: '1 bagel' }] } }];
    const { notes } = await paperwork.getPaperwork({ collection, items, portions: { [recipeId]: 5 } });
    expect(notes.join()).toContain('counted once');

    // Its id changes with its lines.
    const buttered = { ...toast, ingredients: [...toast.ingredients, '10 g butter'] };
    await montagu.json('import', montagu.file('new.jsonl', [buttered]), '-c', collection, '--replace');
    const { menu } = await menus.getMenu(saved);
    expect(menu).toMatchObject({ revision: 1, items: [{ portions: 3, allergens: ['gluten', 'milk'] }] });

    await montagu.of(RecipeService).deleteRecipe({ collection, id: menu.items[0].recipeId });
    expect((await menus.getMenu(saved)).menu.items).toMatchObject([{ title: toast.title, missing: true }]);
    await expect(paperwork.getPaperwork({ collection, menu: 'tea' })).rejects.toThrow(/not in the collection/);
    expect((await menus.listMenus({ collection })).menus).toMatchObject([{ name: 'Tea', itemCount: 1 }]);
    await menus.deleteMenu(saved);
    await expect(menus.getMenu(saved)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});
