import type { Command } from 'commander';
import { RecipeService, type Recipe } from '@montagu/contracts';
import { collectionCommand, connected, decimal, limitOption, listOption } from '../session/command.js';
import { bold, dim, printable, table } from '../terminal/output.js';

const { listRecipes, getRecipe, createRecipe, updateRecipe, deleteRecipe } = RecipeService.method;

type Fields = Partial<Omit<Recipe, '$typeName' | '$unknown'>> & { collection: string };

function describe({ recipe }: { recipe?: Recipe }): string {
  const {
    id,
    title,
    description,
    ingredients,
    instructions,
    tags,
    rating,
    source,
    method,
    glass,
    totalMinutes,
    foods,
  } = recipe!;
  const facts = {
    Id: id,
    Rating: rating?.toString(),
    Yield: recipe!.yield,
    Price: recipe!.price?.toFixed(2),
    Minutes: totalMinutes?.toString(),
    Method: method,
    Glass: glass,
    Tags: tags.join(', '),
    Foods: foods.join(', '),
    Source: source,
  };
  return [
    bold(title),
    description,
    ingredients.map((line) => `  ${line}`).join('\n'),
    instructions.map((step, index) => `  ${index + 1}. ${step}`).join('\n'),
    dim(table(Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : [])))),
  ]
    .filter(Boolean)
    .join('\n\n');
}

const withFields = (command: Command): Command =>
  command
    .addOption(listOption('--tags <tags>', 'its tags'))
    .option('--instructions <steps...>', 'its steps')
    .option('--rating <x>', 'on a scale of five', decimal)
    .option('--yield <text>', 'such as "4 sandwiches"')
    .option('--price <amount>', 'what one serving sells for', decimal)
    .option('--total-minutes <n>', 'how long it takes', decimal)
    .option('--method <method>', 'such as shaken or stirred')
    .option('--description <text>', 'a few words about it')
    .option('--source <text>', 'where it is from');

export function addRecipes(program: Command): void {
  const group = program.command('recipes').description('search, show, add, edit and delete recipes');

  collectionCommand(
    group,
    'list [words...]',
    'list the recipes whose title or foods hold these words, the best first',
    true,
  )
    .alias('search')
    .addOption(listOption('--foods <foods>', 'foods that they must have; cheese finds cheddar'))
    .option('--tag <tag>', 'a tag that they must have')
    .addOption(limitOption(50))
    .action(
      connected((session, words: string[], options: { limit: number }) =>
        session.list(listRecipes, { ...options, query: words.join(' ') }, options.limit, ({ recipes }) =>
          recipes.length > 0
            ? table(
                recipes.map(({ id, title, rating }) => [id, title, rating?.toFixed(1) ?? '']),
                ['Id', 'Title', 'Rating'],
              )
            : `No recipe matches.${words.join(' ').includes(' ') ? ' A recipe must hold every word, so try fewer.' : ''}`,
        ),
      ),
    );

  collectionCommand(group, 'show <recipe>', 'show one recipe, given by its id or title').action(
    connected((session, id: string, options: object) => session.ask(getRecipe, { ...options, id }, describe)),
  );

  withFields(collectionCommand(group, 'add <title> <lines...>', 'add a recipe: its title, then each ingredient line'))
    .option('--id <id>', 'its id')
    .action(
      connected((session, title: string, ingredients: string[], { collection, ...fields }: Fields) =>
        session.ask(createRecipe, { collection, recipe: { ...fields, title, ingredients } }, describe),
      ),
    );

  withFields(collectionCommand(group, 'edit <recipe>', 'change the fields that you give'))
    .option('--title <title>', 'its title')
    .option('--ingredients <lines...>', 'all its ingredient lines')
    .action(
      connected(async (session, id: string, { collection, ...fields }: Fields) => {
        const { recipe } = await session.call(getRecipe, { collection, id });
        await session.ask(updateRecipe, { collection, recipe: { ...recipe!, ...fields } }, describe);
      }),
    );

  collectionCommand(group, 'delete <recipe>', 'delete one recipe, given by its id or title').action(
    connected(async (session, name: string, { collection }: Fields) => {
      const { id, title } = (await session.call(getRecipe, { collection, id: name })).recipe!;
      await session.ask(deleteRecipe, { collection, id }, () => printable(`Deleted ${title} (${id}).`));
    }),
  );
}
