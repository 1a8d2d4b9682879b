import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  ImportSummarySchema,
  RecipeService,
  type ExportRequestSchema,
  type ImportSummary,
  type Init,
  type Problem,
} from '@montagu/contracts';
import { collectionCommand, connected, countryOption, decimal, domainOption } from '../session/command.js';
import { succeeded } from '../session/jobs.js';
import type { Session } from '../session/session.js';
import { upload } from '../session/upload.js';
import { complain, count, dim, printable, warn, write } from '../terminal/output.js';
import { startProgress } from '../terminal/progress.js';

interface ImportOptions {
  collection: string;
  domain?: string;
  country?: string;
  kind?: string;
  replace?: boolean;
  column?: Record<string, string>;
}

const SHOWN = 20;

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, field, header] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Write it as FIELD=HEADER, such as title=Name.');
  return { ...columns, [field]: header };
}

const listed = (problems: Problem[], total: number, shown: number): string[] => [
  ...problems.slice(0, shown).map(({ file, row, message }) => `  ${file}${row ? `, row ${row}` : ''}: ${message}`),
  ...(total > shown ? [`  and ${count(total - shown)} more; --json lists up to ${count(problems.length)}`] : []),
];

export function describeImport({
  imported,
  updated,
  unchanged,
  deleted,
  rejected,
  skipped,
  problems,
  skips,
}: ImportSummary): string {
  const counts = Object.entries({ imported, updated, unchanged, deleted, rejected, skipped }).filter(
    ([name, value]) => value > 0 || name === 'imported',
  );
  return [
    `${counts.map(([name, value]) => `${count(value)} ${name}`).join(', ')}.`,
    ...listed(problems, rejected, SHOWN),
    ...listed(skips, skips.length > 0 ? skipped : 0, 3).map(dim),
  ].join('\n');
}

async function importFiles(session: Session, paths: string[], options: ImportOptions): Promise<void> {
  const progress = await startProgress();
  const { job, created, domain } = await upload(
    session.clients,
    paths,
    { ...options, columns: options.column },
    progress,
  ).finally(() => progress.stop());
  const advice = options.domain
    ? ''
    : ` If it holds sandwiches or cocktails: montagu collections change ${options.collection} --domain sandwich|cocktail`;
  if (created) warn(`Created the ${domain} collection "${options.collection}".${advice}`);
  const summary = succeeded(await session.watch(job!)).summary!;
  await session.show(ImportSummarySchema, summary, describeImport);
  if (summary.imported + summary.updated + summary.unchanged + summary.rejected === 0)
    complain('The files held nothing to import.');
  if (summary.rejected > 0 && options.replace) warn('Nothing was changed, because --replace is all or nothing.');
  else if (
    !session.options.json &&
    options.kind !== 'ratings' &&
    summary.imported + summary.updated + summary.deleted > 0
  ) {
    warn(`Next: montagu train -c ${options.collection}`);
  }
}

export function addImport(program: Command): void {
  collectionCommand(program, 'import <paths...>', 'read recipes, reviews or ratings from files, folders and archives')
    .addOption(domainOption('for a new collection (default: general)'))
    .addOption(countryOption('a new collection uses (default: us)'))
    .addOption(
      new Option('--kind <kind>', 'what the files hold (default: recipes)').choices(['recipes', 'reviews', 'ratings']),
    )
    .option('--replace', 'make the collection match the files, all or nothing')
    .option('--column <field=header>', "name a table's column, where it can't be guessed; may be repeated", addColumn)
    .option('--rating-scale <n>', "the top of the files' rating scale", decimal)
    .option('--encoding <name>', 'for text that is not Unicode, such as windows-1252')
    .action(connected(importFiles));

  collectionCommand(program, 'export', "write a collection's recipes to standard output")
    .addOption(
      new Option('--format <format>', 'jsonl (the default) gives each recipe its foods').choices([
        'jsonl',
        'jsonld',
        'csv',
      ]),
    )
    .action(
      connected(async (session, options: Init<typeof ExportRequestSchema>) => {
        for await (const { text } of session.of(RecipeService).export(options)) {
          await write(process.stdout.isTTY ? printable(text.replaceAll('\r\n', '\n')) : text);
        }
      }),
    );
}
