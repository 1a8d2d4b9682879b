/** Searches the sections in a file for duplicates, in a process of its own so that its peak memory can be told. */
import { readFileSync } from 'node:fs';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { decodeSection } from '@montagu/corpus';
import { findDuplicates, Points } from '@montagu/search';
import { timed } from './harness.js';

const { section, corpus } = decodeSection(readFileSync(process.argv[2]).buffer) as Pick<Points, 'section' | 'corpus'>;
const points = new Points(section, corpus, new LineReader(builtInVocabulary(), corpus.domain));
const { ms, answer } = timed(() => findDuplicates(points).length);
console.log(JSON.stringify({ ms, groups: answer, megabytes: process.resourceUsage().maxRSS / 1024 }));
