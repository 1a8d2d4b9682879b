import { Option, type Command } from 'commander';
import { FeedbackService, RecommendationService, type RecommendResponse } from '@montagu/contracts';
import {
  allergenOption,
  batchOption,
  collectionCommand,
  connected,
  decimal,
  dietOption,
  limitOption,
  listOption,
  question,
  withoutOption,
} from '../session/command.js';
import { describeSent, saidIn } from '../terminal/feedback.js';
import { bold, dim, table, when } from '../terminal/output.js';

const { sendFeedback, listFeedback, deleteFeedback } = FeedbackService.method;

interface Occasion {
  timeOfDay?: string;
  season?: string;
  weather?: string;
}

const withContext = (command: Command): Command =>
  command
    .addOption(new Option('--time-of-day <time>').choices(['morning', 'afternoon', 'evening', 'night']))
    .addOption(new Option('--season <season>').choices(['spring', 'summer', 'fall', 'winter']))
    .addOption(new Option('--weather <weather>').choices(['hot', 'mild', 'cold', 'rainy']));

const contextOf = ({ timeOfDay, season, weather }: Occasion): Occasion => ({ timeOfDay, season, weather });

function describePicks({ recipes }: RecommendResponse): string {
  if (recipes.length === 0) return 'No recipe is left that fits.';
  return recipes
    .map(({ id, title, foods, reasons }, at) =>
      [`${at + 1}. ${bold(title)} ${dim(id)}`, foods.join(', '), dim(reasons.join(' '))].join('\n   '),
    )
    .join('\n');
}

export function addRate(program: Command): void {
  withContext(
    collectionCommand(program, 'rate [recipe]', "record a user's rating of a recipe, from 1 to 5, or other feedback"),
  )
    .argument('[rating]', 'from 1 to 5', decimal)
    .option('-u, --user <id>', 'whose feedback it is')
    .addOption(listOption('--liked <reasons>', 'foods, or combination, time, ease or health'))
    .addOption(listOption('--disliked <reasons>', 'the same, against it'))
    .option('--favorite', 'make it a favorite')
    .option('--no-favorite', 'make it a favorite no longer')
    .option('--viewed', 'the user has looked at it')
    .addOption(batchOption())
    .addHelpText('after', '\nExample:\n  montagu rate reuben 2 -c starter-sandwiches -u ann --disliked sauerkraut,time')
    .action(
      connected((session, recipeId: string | undefined, rating: number | undefined, options: Occasion) =>
        session.ask(sendFeedback, { ...options, recipeId, rating, context: contextOf(options) }, describeSent),
      ),
    );

  const group = program.command('feedback').description("list or take back a user's feedback");

  collectionCommand(group, 'list <user>', 'list what a user has said about each recipe', true)
    .option('--favorites', 'only the favorites')
    .addOption(limitOption(50))
    .action(
      connected((session, user: string, options: { limit: number }) =>
        session.list(listFeedback, { ...options, user }, options.limit, ({ feedback }) =>
          feedback.length > 0
            ? table(
                feedback.map((each) => [each.recipeId, when(each.changeTime), saidIn(each)]),
                ['Recipe', 'When', 'Feedback'],
              )
            : 'There is none.',
        ),
      ),
    );

  collectionCommand(group, 'delete <user> <recipe>', 'take back all that a user said about a recipe').action(
    connected((session, user: string, recipeId: string, options: object) =>
      session.ask(deleteFeedback, { ...options, user, recipeId }, ({ deleted }) =>
        deleted ? 'Deleted.' : 'There was none.',
      ),
    ),
  );
}

export function addRecommend(program: Command): void {
  withContext(question(program, 'recommend [user]', 'recommend recipes to a user, or to a newcomer, and say why'))
    .addOption(limitOption(10))
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .option('--explore', 'for variety, step into a neighboring cluster')
    .addOption(batchOption())
    .action(
      connected((session, user: string | undefined, options: Occasion) =>
        session.ask(
          RecommendationService.method.recommend,
          { ...options, user, context: contextOf(options) },
          describePicks,
        ),
      ),
    );
}
