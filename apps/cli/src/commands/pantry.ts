import type { Command } from 'commander';
import {
  PantryService,
  type Init,
  type SearchPantryRequestSchema,
  type SearchPantryResponse,
} from '@montagu/contracts';
import {
  allergenOption,
  connected,
  dietOption,
  limitOption,
  question,
  whole,
  withoutOption,
} from '../session/command.js';
import { count, counted, dim, table } from '../terminal/output.js';

function describePantry({ recipes, total, complete, purchases }: SearchPantryResponse): string {
  if (total === 0) return 'Nothing is within reach. Try --substitutes or --max-missing 2.';
  const rows = recipes.map(({ id, title, missing, substitutions }) => [
    title,
    [...missing.map((name) => `needs ${name}`), ...substitutions.map(({ wanted, use }) => `${use} for ${wanted}`)].join(
      ', ',
    ),
    dim(id),
  ]);
  const nearly = total > complete ? `, and nearly ${count(total - complete)} more` : '';
  const buys = purchases.map(({ food, opens }) => `${food} (${count(opens)})`).join(', ');
  return [
    `You can make ${counted(complete, 'recipe')}${nearly}.`,
    table(rows),
    recipes.length < total && dim('Raise --limit for more.'),
    buys && `One purchase opens up the most: ${buys}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function addPantry(program: Command): void {
  question(program, 'pantry [foods...]', 'list what you can make from what you have, and what to buy next')
    .option('--max-missing <n>', 'how many ingredients a recipe may lack (default: 1)', whole)
    .option('--from-stock', "count the collection's stock as at hand")
    .option('--substitutes', 'let close substitutes stand in')
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .addOption(limitOption(20))
    .option('--page-token <token>', 'go on from the nextPageToken of a JSON answer')
    .addHelpText(
      'after',
      '\nExample:\n  montagu pantry gin bourbon lemon sugar "sweet vermouth" --domain cocktail --substitutes',
    )
    .action(
      connected((session, have: string[], options: Init<typeof SearchPantryRequestSchema> & { limit: number }) =>
        session.ask(PantryService.method.searchPantry, { ...options, have, pageSize: options.limit }, describePantry),
      ),
    );
}
