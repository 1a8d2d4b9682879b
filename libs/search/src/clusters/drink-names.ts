import type { StyleName } from '@montagu/dishes';
import type { Food, Vocabulary } from '@montagu/foods';
import { leaders, MANY, MOST, narrowed, type Census } from './census.js';
import { DRINK_KINDS, kindOf } from './drink-kinds.js';
import drinks from './generated/drinks.js';

/** The start of a cluster's name, and the foods that it names or implies. */
export interface Head {
  text: string;
  said: Food[];
}

/** What the cluster is called, by one style or kind of drink if that covers nearly all of it, or else by two. */
function kindName(styles: Census['styles'], kinds: Map<string, number>): string {
  const nameOf = (style: StyleName): string => DRINK_KINDS[kindOf(style)][1][style]!;
  const [byStyle, byKind] = [leaders(styles).map(nameOf), leaders(kinds)];
  if (byStyle.length === 1) return byStyle[0];
  if (byStyle.length === 2 && byKind.length === 1) {
    if (!byStyle.includes(byKind[0])) return byStyle.join(' and ').replace(/ drinks( and .* drinks)/, '$1');
  }
  return byKind.join(' and ') || 'drinks';
}

export function drinkHead({ foods, styles }: Census, vocabulary: Vocabulary): Head {
  const kinds = new Map<string, number>();
  for (const [style, share] of styles) {
    const [kind] = DRINK_KINDS[kindOf(style)];
    kinds.set(kind, (kinds.get(kind) ?? 0) + share);
  }
  const shareOf = (food: Food): number => foods.get(food) ?? 0;
  const isSpirit = (food?: Food): boolean => food?.roles[0] === 'base spirit' && !food.traits.has('vague');
  const spirits = [...foods].filter(([food]) => isSpirit(food) && !isSpirit(food.parent));
  const bases = leaders(spirits).map((base) => narrowed(base, foods));
  const lead = bases.map(({ name }) => name).join(' or ');
  for (const [name, { styles: usualStyles, foods: names, mark }] of Object.entries(drinks.classics)) {
    const said = names.map((each) => vocabulary.get(each));
    const shares = [usualStyles.reduce((sum, style) => sum + (styles.get(style) ?? 0), 0), ...said.map(shareOf)];
    if (Math.min(...shares) <= MOST || shareOf(vocabulary.get(mark)) <= MANY) continue;
    const isUsual = bases.length !== 1 || said.includes(bases[0]);
    return { text: isUsual ? name : `${lead} ${name}`, said: [...said, ...bases] };
  }
  const kind = kindName(styles, kinds);
  const endsPlain = kind.endsWith(' drinks') && !/ and |cream/.test(kind);
  const words = endsPlain ? [kind.slice(0, -' drinks'.length), lead, 'drinks'] : [lead, kind];
  return { text: words.filter(Boolean).join(' '), said: bases };
}
