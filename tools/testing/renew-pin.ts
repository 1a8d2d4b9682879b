/** Renews the pin of trained output. Where output has changed and its format has not, it first raises that format's version. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { currentPin, PIN_FILE, savedPin } from '../../libs/training/src/testing/pin.js';

const FORMAT_FILE = 'libs/training/src/format.ts';
const VERSIONS = { links: 'READER_VERSION', sections: 'SECTIONS_VERSION' };

const [saved, current] = [savedPin(), currentPin()];
const stale = (['links', 'sections'] as const).find(
  (part) => saved[part].format === current[part].format && !isDeepStrictEqual(saved[part], current[part]),
);

if (stale) {
  const name = VERSIONS[stale];
  const source = readFileSync(FORMAT_FILE, 'utf8');
  const raised = source.replace(new RegExp(`(?<=const ${name} = )\\d+`), (version) => String(Number(version) + 1));
  if (raised === source) throw new Error(`${FORMAT_FILE} has no ${name}.`);
  writeFileSync(FORMAT_FILE, raised);
  console.log(`Raised ${name}.`);
  // A new process reads the raised version.
  execFileSync(process.execPath, [...process.execArgv, process.argv[1]], { stdio: 'inherit' });
} else writeFileSync(PIN_FILE, `${JSON.stringify(current, null, 2)}\n`);
