import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('no two exported types share a name', () => {
  const names = ['apps', 'libs']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => join(root, path)))
    .filter((path) => /\.tsx?$/.test(path) && !/\b(generated|node_modules)\b/.test(path))
    .flatMap((path) => readFileSync(path, 'utf8').match(/(?<=^export (?:interface|type|class) )\w+/gm) ?? []);
  expect(names).toContain('Ingredient');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
