import { InvalidArgumentError, type Command } from 'commander';
import {
  MenuService,
  type Init,
  type MenuRecipe,
  type PlanMenuRequestSchema,
  type PlanMenuResponse,
} from '@montagu/contracts';
import {
  allergenOption,
  connected,
  decimal,
  dietOption,
  listOption,
  positive,
  question,
  withoutOption,
} from '../session/command.js';
import { bold, counted, dim, percent, table } from '../terminal/output.js';

const BAR_WIDTH = 40;

function partsIn(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const parts = text.split(',').map((item) => item.split('='));
  if (parts.some(({ length }) => length !== 2))
    throw new InvalidArgumentError('Write it as grain=3,vegetable=4,protein=2.');
  return { ...earlier, ...Object.fromEntries(parts.map(([group, part]) => [group.trim(), decimal(part)])) };
}

const nameOf = ({ title, pinned }: MenuRecipe): string => (pinned ? `${title} (pinned)` : title);

function describeFood({ recipes, balance, guide }: PlanMenuResponse): string[] {
  return [
    table(recipes.map((recipe) => [nameOf(recipe), dim(recipe.id)])),
    table(
      balance.map(({ group, share, target }) => [
        group,
        percent(target).padStart(6),
        percent(share).padStart(4),
        '█'.repeat(Math.round(share * BAR_WIDTH)),
      ]),
      ['By weight', 'Target', 'Menu'],
    ),
    guide && dim(`The target follows ${guide}.`),
  ];
}

function describeBar({ recipes, bottles, groceries, missingStyles }: PlanMenuResponse): string[] {
  return [
    table(recipes.map((recipe) => [recipe.style, nameOf(recipe), dim(recipe.id)])),
    `${bold(counted(bottles.length, 'bottle'))}${bottles.length > 0 ? `: ${bottles.join(', ')}` : ''}`,
    groceries.length > 0 ? `${bold('Groceries')}: ${groceries.join(', ')}` : '',
    missingStyles.length > 0 ? dim(`Not covered: ${missingStyles.join(', ')}`) : '',
  ];
}

export function addMenu(program: Command): void {
  question(program, 'menu', 'plan a balanced menu, or a bar list that covers the styles with few bottles')
    .option('-n, --count <n>', 'how many recipes (default: 7)', positive)
    .addOption(listOption('--pinned <recipes>', 'recipes that must be on it, by id or title'))
    .addOption(listOption('--skip <recipes>', "recipes that must not, such as last week's"))
    .option('--target <parts>', 'parts by weight, such as produce=2,grain=1,protein=1', partsIn)
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .option('--from-stock', "only recipes that can be made from the collection's stock")
    .action(
      connected((session, options: Init<typeof PlanMenuRequestSchema>) =>
        session.ask(MenuService.method.planMenu, options, (menu) =>
          (menu.balance.length > 0 ? describeFood(menu) : describeBar(menu)).filter(Boolean).join('\n\n'),
        ),
      ),
    );
}
