import { analyze, type Balance, type StyleRanges } from '@montagu/dishes';
import { invalid, type Method } from '@montagu/core';
import { writeAmount, writeLine, type Ingredient, type LineReader } from '@montagu/foods';
import { rebalance } from './rebalance.js';
import { Replacer, type Constraints } from './replacement.js';
import { rewritten, type Wording } from './rewriting.js';
import type { Substitutes } from './substitutes.js';

export interface AdaptRequest extends Constraints {
  lines: readonly string[];
  /** For a drink. */
  method?: Method;
  ranges?: StyleRanges;
}

export interface LineChange {
  kind: 'replaced' | 'omitted' | 'measured' | 'added';
  /** The line as it was; empty for an addition. */
  before: string;
  /** Empty for an omission. */
  after: string;
  reason: string;
}

export interface Adaptation {
  /** The whole recipe. A line that needs no change is as it was written. */
  lines: string[];
  changes: LineChange[];
  /** Whether the lines are known to meet every constraint. */
  met: boolean;
  problems: string[];
  /** For a drink, as it is now served. */
  balance?: Balance;
}

/** One ingredient on its way through. */
interface Slot {
  original: Ingredient;
  change?: Pick<LineChange, 'kind' | 'reason'>;
  wording?: Wording;
}

const FOR_BALANCE = 'to keep the drink in balance';

/** An ingredient as a line of its own. Its remarks stay only if they don't change how the line reads. */
function lineOf({ original, wording }: Slot, reader: LineReader): string {
  const { food, name, quantity, quantityMax, unit, note } = original;
  const words = wording ?? (food && { food, amount: { quantity, quantityMax, unit } });
  if (!words) return `${writeAmount(original)} ${name}`.trim();
  const [plain, noted] = [rewritten(original, words), rewritten(original, words, note?.slice(0, 200))];
  const gist = (line: string): string =>
    reader
      .read(line)
      .map((each) => [
        each.food?.id,
        each.quantity,
        each.mayContain,
        each.optional,
        each.garnish,
        each.alternatives.length,
      ])
      .join();
  return gist(noted) === gist(plain) ? noted : plain;
}

/** Gives the slots their new measures, and returns what has to be added and what is still wrong. */
function rebalanced(
  slots: Slot[],
  replacer: Replacer,
  reader: LineReader,
  request: AdaptRequest,
): [LineChange[], string[]] {
  const kept = slots.filter(({ change }) => change?.kind !== 'omitted');
  const after = kept.map((slot) => ({ ...(slot.wording ? reader.read(lineOf(slot, reader))[0] : slot.original) }));
  const before = slots.map(({ original }) => original);
  const { measures, added, faults } = rebalance(before, after, request, (food) => replacer.allows(food));
  kept.forEach((slot, at) => {
    const amount = measures.get(at);
    if (!amount) return;
    slot.wording = { food: after[at].food!, ...slot.wording, amount };
    slot.change ??= { kind: 'measured', reason: FOR_BALANCE };
  });
  return [
    added.map((each) => ({ kind: 'added', before: '', after: writeLine(each), reason: FOR_BALANCE })),
    faults.length > 0 ? [`The drink is now ${faults.join(' and ')}, and no change of measures mends it.`] : [],
  ];
}

/** Changes as few of a recipe's lines as it can to meet the constraints, and says so when it can't. */
export function adapt(substitutes: Substitutes, request: AdaptRequest): Adaptation {
  const { diets = [], avoidAllergens = [], without = [] } = request;
  if (diets.length + avoidAllergens.length + without.length === 0) {
    throw invalid('Say what to adapt the recipe to: a diet, an allergen to avoid, or a food to do without.');
  }
  const { reader } = substitutes;
  const slotsByLine = request.lines.map((line) => reader.read(line).map((original): Slot => ({ original })));
  const slots = slotsByLine.flat();
  const replacer = new Replacer(
    substitutes,
    slots.map(({ original }) => original),
    request,
    request.method !== undefined,
  );
  for (const slot of slots) {
    const remedy = replacer.remedyFor(slot.original);
    if (!remedy || remedy.kind === 'stuck') continue;
    slot.change = { kind: remedy.kind, reason: remedy.reason };
    if (remedy.kind === 'replaced') slot.wording = remedy;
  }
  const isChanged = (some: Slot[]): boolean => some.some(({ change }) => change);
  const [additions, imbalance] =
    replacer.isDrink && isChanged(slots) ? rebalanced(slots, replacer, reader, request) : [[], []];
  const changes: LineChange[] = [];
  const lines = request.lines.flatMap((before, at) => {
    if (!isChanged(slotsByLine[at])) return [before];
    return slotsByLine[at].flatMap((slot) => {
      const after = slot.change?.kind === 'omitted' ? '' : lineOf(slot, reader);
      if (slot.change) changes.push({ ...slot.change, before, after });
      return after || [];
    });
  });
  lines.push(...additions.map(({ after }) => after));
  // The verdict comes from the new lines as anyone would read them, not from what was meant.
  const adapted = lines.flatMap((line) => reader.read(line));
  const unmet = adapted.flatMap((each) => {
    const remedy = replacer.remedyFor(each);
    return remedy?.kind === 'stuck' ? remedy.reason : remedy ? `The ${each.name} may still break a constraint.` : [];
  });
  return {
    lines,
    changes: [...changes, ...additions],
    met: unmet.length === 0,
    problems: [...new Set(unmet), ...imbalance],
    balance: replacer.isDrink ? analyze(adapted, { method: request.method }).balance : undefined,
  };
}
