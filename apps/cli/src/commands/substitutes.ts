import { Option, type Command } from 'commander';
import {
  SubstituteService,
  type AdaptRequestSchema,
  type AdaptResponse,
  type Flexibility,
  type GetFlexibilityResponse,
  type GetSubstitutionNetworkRequestSchema,
  type GetSubstitutionNetworkResponse,
  type Init,
  type SubstituteRequestSchema,
  type SubstituteResponse,
} from '@montagu/contracts';
import {
  allergenOption,
  batchOption,
  connected,
  dietOption,
  limitOption,
  positive,
  question,
  withoutOption,
} from '../session/command.js';
import { recipeIdOption, recipeLines } from '../session/recipe-lines.js';
import { describeBalance } from '../terminal/created-recipe.js';
import { counted, dim, green, percent, table, yellow } from '../terminal/output.js';
import { methodOption } from './analyze.js';

const changedIn = ({ score, reviews }: Flexibility): string => `${percent(score)}, from ${counted(reviews, 'review')}`;

function describeSubstitutes({ name, food, foods, flexibility }: SubstituteResponse): string {
  if (foods.length === 0) return `Nothing that is allowed comes close to ${name}.`;
  const rows = foods.map((each) => [
    each.name,
    each.score.toFixed(2),
    each.line || (each.ratio === 1 ? '' : `× ${Number(each.ratio.toPrecision(2))}`),
    dim(each.evidence.slice(0, 2).join('; ')),
  ]);
  const footnote = flexibility ? `\n\n${dim(`Flexibility of ${food}: ${changedIn(flexibility)}.`)}` : '';
  return table(rows, [`Instead of ${name}`, 'Score', 'Amount', 'Why']) + footnote;
}

function describeAdaptation({ ingredients, instructions, changes, met, problems, balance }: AdaptResponse): string {
  const isNew = (line: string): boolean => changes.some(({ after }) => after === line);
  const story = changes.map(({ before, after, reason }) => `${before || 'Added'} → ${after || 'left out'}: ${reason}.`);
  return [
    ingredients.map((line) => (isNew(line) ? green(line) : line)).join('\n'),
    instructions.map((step, at) => `${at + 1}. ${step}`).join('\n'),
    dim(changes.length === 0 && met ? 'It needs no change.' : story.join('\n')),
    balance && dim(`${describeBalance(balance)}.`),
    problems.map((problem) => yellow(problem)).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeFlexibility({ recipe, foods }: GetFlexibilityResponse): string {
  const rows = foods.map(({ food, flexibility, replaced, omitted, added }) => [
    food,
    replaced,
    omitted,
    added,
    flexibility ? changedIn(flexibility) : dim('no review mentions it'),
  ]);
  const whole = recipe && foods.length > 1 ? `\n\nThe recipe: ${percent(recipe.score)}.` : '';
  return table(rows, ['Food', 'Replaced', 'Left out', 'Added', 'Flexibility']) + whole;
}

function describeNetwork({ network, document }: GetSubstitutionNetworkResponse): string {
  if (!network) return document.trimEnd();
  if (network.edges.length === 0) return 'No replacement is reported that often. Lower --min-count.';
  const rows = network.edges.map(({ source, target, count, weight }) => [source, target, count, weight.toFixed(2)]);
  return table(rows, ['Instead of', 'Cooks used', 'Reviews', 'PMI']);
}

export function addSubstitutes(program: Command): void {
  question(
    program,
    'substitute [food] [lines...]',
    "find what can replace a food, in a recipe's lines if you give them",
  )
    .addOption(recipeIdOption())
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .option('--from-stock', "use only what is in the collection's stock")
    .addOption(limitOption(10))
    .addOption(batchOption())
    .addHelpText(
      'after',
      '\nExamples:\n  montagu substitute mayonnaise --diets vegan\n  montagu substitute campari gin "sweet vermouth" --domain cocktail',
    )
    .action(
      connected(
        (session, food: string | undefined, ingredients: string[], options: Init<typeof SubstituteRequestSchema>) =>
          session.ask(
            SubstituteService.method.substitute,
            { ...options, food: food ?? '', ingredients },
            describeSubstitutes,
          ),
      ),
    );

  question(program, 'adapt [lines...]', 'rewrite a recipe for a diet, an allergy or a missing food')
    .addOption(recipeIdOption())
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .option('--from-stock', "use only what is in the collection's stock")
    .addOption(methodOption())
    .addOption(batchOption())
    .addHelpText(
      'after',
      '\nExamples:\n  montagu adapt --diets vegan < club.txt\n  montagu adapt "1 oz gin" "1 oz Campari" "1 oz sweet vermouth" --without campari --domain cocktail',
    )
    .action(
      connected(async (session, lines: string[], options: Init<typeof AdaptRequestSchema>) => {
        const { adapt } = SubstituteService.method;
        const request = { ...options, ingredients: await recipeLines(lines, options) };
        if (session.options.batch) return session.ask(adapt, request, describeAdaptation);
        const answer = await session.call(adapt, request);
        if (!answer.met) process.exitCode = 1;
        await session.show(adapt.output, answer, describeAdaptation);
      }),
    );

  question(program, 'flexibility [lines...]', 'tell how readily reviewers change a recipe or a food')
    .addOption(recipeIdOption())
    .action(
      connected(async (session, lines: string[], options: { recipeId?: string }) =>
        session.ask(
          SubstituteService.method.getFlexibility,
          { ...options, ingredients: await recipeLines(lines, options) },
          describeFlexibility,
        ),
      ),
    );

  question(program, 'substitutions', 'list or export the network of replacements that reviews tell of')
    .option('--min-count <n>', 'the fewest reviews for an edge (default: 2)', positive)
    .option('--max-edges <n>', 'the most edges (default: 500)', positive)
    .addOption(new Option('--format <format>', 'print it as a file').choices(['json', 'graphml']))
    .action(
      connected((session, options: Init<typeof GetSubstitutionNetworkRequestSchema>) =>
        session.ask(SubstituteService.method.getSubstitutionNetwork, options, describeNetwork),
      ),
    );
}
