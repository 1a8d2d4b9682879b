import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  DistancePartsSchema,
  SimilarityService,
  type ClassifyRequestSchema,
  type ClassifyResponse,
  type CreatedRecipe,
  type DistanceResponse,
  type Init,
  type SimilarRecipe,
  type SimilarRequestSchema,
  type SimilarResponse,
} from '@montagu/contracts';
import { invalid } from '@montagu/core';
import {
  allergenOption,
  batchOption,
  connected,
  decimal,
  dietOption,
  limitOption,
  listOption,
  positive,
  question,
  withoutOption,
} from '../session/command.js';
import { recipeIdOption, recipeLines } from '../session/recipe-lines.js';
import type { Session } from '../session/session.js';
import { dim, percent, printable, table, yellow } from '../terminal/output.js';
import { methodOption } from './analyze.js';

const { similar, distance, classify } = SimilarityService.method;

type Weights = Omit<Init<typeof DistancePartsSchema>, '$typeName' | '$unknown'>;

const PARTS = DistancePartsSchema.fields.map(({ name }) => name as keyof Weights);

const weightsOption = (): Option =>
  new Option('--weights <weights>', `how much each part counts, as in balance=1,tags=0: ${PARTS.join(', ')}`).argParser(
    (text): Weights => {
      const pairs = text.split(',').map((pair) => pair.split('=').map((side) => side.trim()));
      if (!pairs.every((pair) => pair.length === 2 && PARTS.includes(pair[0] as keyof Weights)))
        throw new InvalidArgumentError(`Write it as "balance=1,tags=0". The parts are ${PARTS.join(', ')}.`);
      return Object.fromEntries(pairs.map(([part, weight]) => [part, decimal(weight)]));
    },
  );

const withUnknown = (text: string, unknown: string[]): string =>
  unknown.length > 0 ? `${text}\n\n${yellow(`Not known, so matched only by name: ${unknown.join(', ')}.`)}` : text;

function describeSimilar({ recipes, unknown }: SimilarResponse): string {
  const entries = recipes.map(
    ({ id, title, distance, difference }) =>
      `${distance!.toFixed(3)}  ${title}  ${dim(id)}\n       ${dim(difference!.summary)}`,
  );
  return withUnknown(entries.join('\n') || 'No other recipe meets the filters.', unknown);
}

function describeDistance(answer: DistanceResponse): string {
  const rows: [string, number | undefined][] = [
    ['Distance', answer.distance],
    ...PARTS.map((part): [string, number | undefined] => [`  ${part}`, answer.parts![part]]),
    ["Sippel's, over paths", answer.pathDistance],
    ["Sippel's, by quantity", answer.weightedPathDistance],
    ["Sippel's, of balance", answer.balanceDistance],
  ];
  const figures = table(rows.flatMap(([name, value]) => (value === undefined ? [] : [[name, value.toFixed(3)]])));
  return withUnknown(`${figures}\n\nThe second: ${answer.difference!.summary}.`, answer.unknown);
}

function describeLabels({ labels, target, unknown }: ClassifyResponse): string {
  const rows = labels.map(({ name, confidence, votes, exampleTitle }) => [
    name,
    percent(confidence),
    votes,
    dim(exampleTitle),
  ]);
  const header = [target === 'style' ? 'Style' : 'Tag', 'Confidence', 'Votes', 'Nearest'];
  return withUnknown(rows.length > 0 ? table(rows, header) : 'No other recipe has one to suggest.', unknown);
}

/** The collection's nearest recipe to a created one, and a line that tells a person of it. */
export async function nearestTo(
  session: Session,
  { collection, domain }: { collection?: string; domain?: string },
  created: CreatedRecipe,
): Promise<{ nearest: SimilarRecipe; line: string }> {
  const ingredients = [...created.ingredients, ...created.extras].map(({ line, food }) => line || food);
  const { recipes } = await session.call(similar, {
    collection,
    domain,
    ingredients,
    method: created.method,
    limit: 1,
  });
  const { title, distance, difference } = printable(recipes[0]);
  return {
    nearest: recipes[0],
    line: dim(`Nearest existing recipe: ${title} (${distance!.toFixed(2)}): ${difference!.summary}.`),
  };
}

export function addSimilar(program: Command): void {
  question(program, 'similar [lines...]', 'find the recipes nearest to a stored or pasted one, and say what differs')
    .addOption(recipeIdOption())
    .addOption(methodOption())
    .addOption(listOption('--tags <tags>', "the pasted recipe's tags"))
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .addOption(listOption('--with-tags <tags>', 'only recipes with all of these tags'))
    .option('--min-rating <x>', 'only recipes rated this or more', decimal)
    .option('--different', 'near, but not the same: leave out mere versions of it')
    .option('--min-distance <x>', 'only recipes at least this far away, from 0 to 1', decimal)
    .addOption(weightsOption())
    .addOption(limitOption(10))
    .addOption(batchOption())
    .addHelpText(
      'after',
      '\nExamples:\n  montagu similar "2 oz rye" "1 oz sweet vermouth" "2 dashes bitters" --domain cocktail --different\n  montagu similar --diets vegetarian < club.txt',
    )
    .action(
      connected(async (session, lines: string[], options: Init<typeof SimilarRequestSchema>) =>
        session.ask(similar, { ...options, ingredients: await recipeLines(lines, options) }, describeSimilar),
      ),
    );
}

export function addDistance(program: Command): void {
  question(program, 'distance [ids...]', 'measure how far apart two recipes are, each given by its id, title or lines')
    .option('--first <lines...>', 'the lines of the first recipe')
    .option('--second <lines...>', 'the lines of the second')
    .addOption(weightsOption())
    .addOption(batchOption())
    .addHelpText(
      'after',
      '\nExamples:\n  montagu distance negroni boulevardier -c bar\n  montagu distance negroni -c bar --second "1 oz mezcal" "1 oz Campari" "1 oz sweet vermouth"',
    )
    .action(
      connected((session, ids: string[], options: { first?: string[]; second?: string[]; batch?: boolean }) => {
        const given = ids.length + Number(Boolean(options.first)) + Number(Boolean(options.second));
        if (given > 2 || (given < 2 && !options.batch))
          throw invalid('Give two recipes, each as an id, a title, or lines after --first or --second.');
        const [first, second] = [options.first, options.second].map((ingredients) => {
          if (ingredients) return { ingredients };
          return ids.length > 0 ? { recipeId: ids.shift() } : undefined;
        });
        return session.ask(distance, { ...options, first, second }, describeDistance);
      }),
    );
}

export function addClassify(program: Command): void {
  question(program, 'classify [lines...]', 'suggest tags or a style for a recipe, from its nearest neighbors')
    .addOption(recipeIdOption())
    .addOption(methodOption())
    .addOption(new Option('--target <target>', 'what to suggest').choices(['tags', 'style']))
    .addOption(listOption('--among <tags>', 'choose among these tags alone'))
    .option('--neighbors <k>', 'how many recipes vote (default: 20)', positive)
    .addOption(limitOption(5))
    .addOption(batchOption())
    .action(
      connected(async (session, lines: string[], options: Init<typeof ClassifyRequestSchema>) =>
        session.ask(classify, { ...options, ingredients: await recipeLines(lines, options) }, describeLabels),
      ),
    );
}
