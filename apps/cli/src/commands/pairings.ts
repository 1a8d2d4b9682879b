import { Option, type Command } from 'commander';
import {
  PairingService,
  type GetPairingNetworkRequestSchema,
  type GetPairingNetworkResponse,
  type Init,
  type ListPairingsResponse,
} from '@montagu/contracts';
import {
  allergenOption,
  connected,
  dietOption,
  limitOption,
  positive,
  question,
  withoutOption,
} from '../session/command.js';
import { bold, counted, dim, table } from '../terminal/output.js';

const { listPairings, getPairingNetwork } = PairingService.method;

const minCountOption = (): Option =>
  new Option('--min-count <n>', 'the fewest recipes that a pair must share').argParser(positive);

function describePairings({ pairings, foods }: ListPairingsResponse): string {
  const asked = foods.join(' and ');
  if (pairings.length === 0)
    return `Nothing meets ${asked} often enough to tell. Try a broader food, or --min-count 2.`;
  return table(
    pairings.map(({ food, score, pmi, together }) => [food, score.toFixed(2), pmi.toFixed(2), together]),
    [`With ${asked}`, 'Score', 'PMI', 'Recipes'],
  );
}

function describeNetwork({ network, document }: GetPairingNetworkResponse): string {
  if (!network) return document.trimEnd();
  const { nodes, edges, communities } = network;
  if (edges.length === 0) return 'No foods meet often enough to tell. Try --min-count 2.';
  const groups = communities.map(({ id, name, size }) => {
    const foods = nodes.filter(({ community }) => community === id).map(({ food }) => food);
    return `${bold(`${id}. ${name}`)} ${dim(`(${foods.length} of ${size})`)}\n   ${foods.join(', ')}`;
  });
  const whole = `${counted(nodes.length, 'food')} and ${counted(edges.length, 'pairing')}.`;
  return [...groups, dim(`${whole} To export them, add --format graphml or --format json.`)].join('\n\n');
}

export function addPairings(program: Command): void {
  question(program, 'pairings <foods...>', 'tell what goes with a food, or with several together')
    .addOption(dietOption())
    .addOption(allergenOption())
    .addOption(withoutOption())
    .addOption(minCountOption())
    .addOption(limitOption(15))
    .action(
      connected((session, foods: string[], options: { limit: number }) =>
        session.list(listPairings, { ...options, foods }, options.limit, describePairings),
      ),
    );

  question(program, 'network [food]', 'show or export the network of pairings, whole or around a food')
    .option('--community <id>', 'keep to one community', positive)
    .option('--max-nodes <n>', 'the most foods (default: 80, or 25 around a food)', positive)
    .option('--max-edges <n>', 'the most pairings (default: 3 for each food)', positive)
    .addOption(minCountOption())
    .addOption(new Option('--format <format>', 'print it as a file').choices(['json', 'graphml']))
    .addHelpText('after', '\nExample:\n  montagu network -c bar --max-nodes 5000 --format graphml > pairings.graphml')
    .action(
      connected((session, food: string | undefined, options: Init<typeof GetPairingNetworkRequestSchema>) =>
        session.ask(getPairingNetwork, { ...options, food: food ?? '' }, describeNetwork),
      ),
    );
}
