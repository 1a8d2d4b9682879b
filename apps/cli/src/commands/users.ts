import { create, merge, toJson } from '@bufbuild/protobuf';
import type { Command } from 'commander';
import {
  ExportUserResponseSchema,
  RecommendationService,
  UserService,
  type GetTasteResponse,
} from '@montagu/contracts';
import { clientCommand, connected, question } from '../session/command.js';
import { bold, counted, dim, jsonLine, table, write } from '../terminal/output.js';

const SHOWN_EACH_WAY = 8;

function describeTaste({ taste, rules, recipeCount }: GetTasteResponse): string {
  const weights = [
    ...taste!.foods.map(({ food, weight }) => ({ name: food, weight })),
    ...taste!.pairs.map(({ first, second, weight }) => ({ name: `${first} with ${second}`, weight })),
  ].sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const side = (sign: number): string =>
    table(
      weights
        .filter(({ weight }) => weight * sign > 0)
        .slice(0, SHOWN_EACH_WAY)
        .map(({ name, weight }) => [`  ${name}`, weight.toFixed(2)]),
    );
  const parts = { Likes: side(1), Dislikes: side(-1), Rules: rules.map((rule) => `  ${rule}`).join('\n') };
  return [
    ...Object.entries(parts).flatMap(([heading, text]) => (text ? [`${bold(heading)}\n${text}`] : [])),
    dim(`Learned from ${counted(recipeCount, 'recipe')}.`),
  ].join('\n\n');
}

export function addUsers(program: Command): void {
  const group = program
    .command('users')
    .description("show a user's taste, or export or erase what is stored about them");
  const aboutUser = (usage: string, description: string): Command =>
    clientCommand(group, usage, description).option('-c, --collection <name>', 'only in this collection');

  question(group, 'profile <user>', 'show the foods, pairs and rules that a user is learned to like').action(
    connected((session, user: string, options: object) =>
      session.ask(RecommendationService.method.getTaste, { ...options, user }, describeTaste),
    ),
  );

  aboutUser('export <user>', "print a user's feedback, reviews and tasting answers, always as JSON").action(
    connected(async (session, user: string, options: object) => {
      const whole = create(ExportUserResponseSchema);
      for await (const part of session.of(UserService).exportUser({ ...options, user }))
        merge(ExportUserResponseSchema, whole, part);
      await write(jsonLine(toJson(ExportUserResponseSchema, whole)));
    }),
  );

  aboutUser('erase <user>', "erase a user's feedback, reviews and tasting answers").action(
    connected((session, user: string, options: object) =>
      session.ask(
        UserService.method.eraseUser,
        { ...options, user },
        ({ feedback, reviews, tastings, uploads }) =>
          `Erased feedback on ${counted(feedback, 'recipe')}, ${counted(reviews, 'review')} and ${counted(tastings, 'tasting pair')}.` +
          (uploads > 0 ? ` The files of ${counted(uploads, 'failed or cancelled import')} were deleted too.` : ''),
      ),
    ),
  );
}
