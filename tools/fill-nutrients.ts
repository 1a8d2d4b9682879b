/** Fills in the figures of nutrients.yaml from each entry's USDA number. Give the folder of the USDA's gzipped tables. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { isMap, parseDocument, visit } from 'yaml';

const FILE = 'libs/foods/src/nutrition/nutrients.yaml';
/** The columns of ABBREV. */
const COLUMNS = { kcal: 3, protein: 4, fat: 5, carbohydrate: 7, sugar: 9, sodium: 15 };
const MILLILITERS = { cup: 236.6, tbsp: 14.79, tsp: 4.929, 'fl oz': 29.57 };

const folder = process.argv.at(2);
if (!folder) throw new Error('Give the folder that holds ABBREV.txt.gz, FOOD_DES.txt.gz and WEIGHT.txt.gz.');

/** Fields are split by `^`, and text is in `~`. */
const rowsOf = (table: string): string[][] =>
  gunzipSync(readFileSync(join(folder, `${table}.txt.gz`)))
    .toString('latin1')
    .split(/\r?\n/)
    .map((line) => line.replaceAll('~', '').split('^'));

const nutrients = new Map(rowsOf('ABBREV').map((row) => [row[0], row]));
const names = new Map(rowsOf('FOOD_DES').map((row) => [row[0], row[2]]));
const weights = rowsOf('WEIGHT');

function densityOf(usda: string): number | undefined {
  for (const [measure, milliliters] of Object.entries(MILLILITERS)) {
    const row = weights.find(([number, , , name]) => number === usda && name.startsWith(measure));
    if (row) return Number((Number(row[4]) / Number(row[2]) / milliliters).toFixed(2));
  }
  return undefined;
}

const document = parseDocument(readFileSync(FILE, 'utf8'));
visit(document, {
  Pair(_, pair) {
    if (!isMap(pair.value) || !pair.value.has('usda')) return;
    const { usda, loss } = pair.value.toJSON() as { usda: string; loss?: number };
    const row = nutrients.get(usda);
    if (!row) throw new Error(`${String(pair.key)}: the USDA has no food ${usda}.`);
    // The USDA leaves a nutrient blank where it was not measured.
    const figures = Object.entries(COLUMNS).flatMap(([name, at]) =>
      row[at] ? [[name, Number(row[at])] as const] : [],
    );
    const entry = { usda, ...Object.fromEntries(figures), density: densityOf(usda), loss };
    pair.value = Object.assign(document.createNode(entry, { flow: true }), { comment: ` ${names.get(usda)}` });
    return visit.SKIP;
  },
});
writeFileSync(FILE, document.toString({ lineWidth: 0, singleQuote: true }).replace(/usda: '?(\d+)'?/g, "usda: '$1'"));
