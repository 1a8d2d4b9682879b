import type { Command } from 'commander';
import { CompletionService, type CompleteRequestSchema, type CompleteResponse, type Init } from '@montagu/contracts';
import {
  allergenOption,
  batchOption,
  connected,
  dietOption,
  limitOption,
  question,
  withoutOption,
} from '../session/command.js';
import { percent, table, yellow } from '../terminal/output.js';

function describeMissing({ foods, unknown }: CompleteResponse): string {
  const rows = foods.map(({ food, score }) => [food, percent(score, 1).padStart('Chance'.length)]);
  return [
    ...unknown.map((line) => yellow(`Passed over an unknown food: ${line}`)),
    rows.length > 0 ? table(rows, ['Missing', 'Chance']) : 'The collection has no other food that is allowed.',
  ].join('\n');
}

export function addCompletion(program: Command): void {
  question(program, 'complete [ingredients...]', 'say what a recipe is missing')
    .addOption(limitOption(10))
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .addOption(batchOption())
    .addHelpText(
      'after',
      '\nExamples:\n  montagu complete "rye bread" "corned beef" swiss\n  montagu complete "1 oz gin" "1 oz Campari" "orange twist" --domain cocktail',
    )
    .action(
      connected((session, ingredients: string[], options: Init<typeof CompleteRequestSchema>) =>
        session.ask(CompletionService.method.complete, { ...options, ingredients }, describeMissing),
      ),
    );
}
