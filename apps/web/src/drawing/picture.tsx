import type { ReactNode } from 'react';
import { Drink, type DrawnServing } from './drink/drink.js';
import { PlayingCard } from './playing-card.js';
import { isA, type DrawnPortion } from './portion.js';
import { Sandwich } from './sandwich/sandwich.js';

/** More would not fit on the card. */
const MOST_DRAWN = 16;

/** What to draw for "top with soda" and "1 egg white". Anything else with no volume is a trace. */
const UNMEASURED_ML = new Map([
  ['lengthener', 90],
  ['body', 25],
]);

const listOf = (portions: readonly DrawnPortion[]): string =>
  portions.map(({ food, label }) => label ?? food).join(', ');

/** `portions` run from the bottom up. */
export function SandwichPicture({ portions }: { portions: readonly DrawnPortion[] }): ReactNode {
  if (portions.length === 0) return null;
  return (
    <PlayingCard suit="spade" rank={portions.length} label={`Layers, from the bottom: ${listOf(portions)}`}>
      <Sandwich portions={portions.slice(0, MOST_DRAWN)} />
    </PlayingCard>
  );
}

export function DrinkPicture({
  portions,
  ...serving
}: DrawnServing & { portions: readonly DrawnPortion[] }): ReactNode {
  const garnishes = portions.filter(({ role }) => role === 'garnish');
  const pours = portions
    .filter((portion) => portion.role !== 'garnish' && !isA(/^ice$/, portion))
    .map((portion) => ({ ...portion, milliliters: portion.milliliters || (UNMEASURED_ML.get(portion.role) ?? 1) }));
  if (pours.length === 0) return null;
  const garnished = garnishes.length > 0 ? `, garnished with ${listOf(garnishes)}` : '';
  return (
    <PlayingCard
      suit="heart"
      rank={pours.length}
      label={`A ${serving.glass || 'glass'} of ${listOf(pours)}${garnished}`}
    >
      <Drink {...serving} pours={pours.slice(0, MOST_DRAWN)} garnishes={garnishes} />
    </PlayingCard>
  );
}
