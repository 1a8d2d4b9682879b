import { invalid, type Country } from '@montagu/core';
import { contentsOf, MOST_IN_ALCOHOL_FREE, UNKNOWN } from './contents.js';
import type { Food, FoodEntry } from './food.js';

type Growing = Food & { children: Food[]; from: Food[] };

function inherit(entry: FoodEntry, parent: Food | undefined, id: number): Growing {
  const kept = ~contentsOf(entry.without ?? []);
  const contains = ((parent?.contains ?? 0) & kept) | contentsOf(entry.contains ?? []);
  // A food with no parent and no stated contents could hold anything.
  const inheritedDoubt = parent ? parent.mayContain & ~parent.contains : entry.contains ? 0 : UNKNOWN;
  const doubt = entry.may ? contentsOf(entry.may) : inheritedDoubt & kept;
  const inheritedTraits = [...(parent?.traits ?? [])].filter(
    (trait) => trait !== 'vague' && !entry.not?.includes(trait),
  );
  const poured = parent?.composition ?? entry.abv ?? entry.sugar ?? entry.acid;
  const composition =
    poured === undefined
      ? undefined
      : {
          abv: entry.abv ?? parent?.composition?.abv ?? 0,
          sugar: entry.sugar ?? parent?.composition?.sugar ?? 0,
          acid: entry.acid ?? parent?.composition?.acid ?? 0,
        };
  const alcohol = composition && composition.abv > MOST_IN_ALCOHOL_FREE ? contentsOf(['alcohol']) : 0;
  return {
    id,
    name: entry.name,
    plural: entry.plural,
    parent,
    ancestors: parent ? [parent, ...parent.ancestors] : [],
    children: [],
    synonyms: entry.synonyms ?? [],
    brands: entry.brands ?? [],
    short: entry.short ?? [],
    group: entry.group ?? parent?.group ?? 'other',
    roles: entry.roles ?? parent?.roles ?? [],
    traits: new Set([...inheritedTraits, ...(entry.is ?? [])]),
    contains: contains | alcohol,
    mayContain: contains | alcohol | doubt,
    from: [],
    portion: entry.portion ?? parent?.portion,
    grams: entry.grams ?? parent?.grams,
    density: entry.density ?? parent?.density,
    composition,
    color: entry.color ?? parent?.color,
  };
}

/** Moves an entry whose `parent` comes later to after that parent. */
export function parentsFirst(entries: FoodEntry[]): FoodEntry[] {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const visited = new Set<FoodEntry>();
  const withAncestors = (entry?: FoodEntry): FoodEntry[] => {
    if (!entry || visited.has(entry)) return [];
    visited.add(entry);
    return [...withAncestors(byName.get(entry.parent ?? '')), entry];
  };
  return entries.flatMap(withAncestors);
}

/** A taxonomy of canonical foods. Entries list parents before children, which rules out cycles. */
export class Vocabulary {
  readonly foods: readonly Food[];
  private readonly byName = new Map<string, Growing>();

  constructor(
    readonly entries: readonly FoodEntry[],
    /** Whose measures and food names lines are read by. */
    readonly country: Country = 'us',
    /** The names, folded, that an operator has marked as no food. */
    readonly notFoods: ReadonlySet<string> = new Set(),
  ) {
    this.foods = entries.map((entry, id) => {
      if (this.byName.has(entry.name)) throw invalid(`The food "${entry.name}" is defined twice.`);
      const parent = entry.parent === undefined ? undefined : this.byName.get(entry.parent);
      if (entry.parent !== undefined && !parent) {
        throw invalid(`"${entry.name}" is a kind of "${entry.parent}", which is not a known food.`);
      }
      const food = inherit(entry, parent, id);
      parent?.children.push(food);
      this.byName.set(food.name, food);
      return food;
    });
    this.linkSources();
  }

  /** A food may be made from one that is listed after it, so this waits until all are known. */
  private linkSources(): void {
    const direct: Food[][] = [];
    for (const [id, { name, from = [], notFrom = [], without = [] }] of this.entries.entries()) {
      const { parent } = this.foods[id];
      const inherited = (parent ? direct[parent.id] : []).filter(
        (source) => !notFrom.includes(source.name) && !(source.contains & contentsOf(without)),
      );
      const unknown = [...from, ...notFrom].find((source) => !this.byName.has(source));
      if (unknown) throw invalid(`"${name}" is made from "${unknown}", which is not a known food.`);
      direct[id] = [...inherited, ...from.map((source) => this.get(source))];
    }
    for (const food of this.byName.values()) {
      const sources = new Set(direct[food.id]);
      for (const source of sources) for (const deeper of direct[source.id]) sources.add(deeper);
      food.from.push(...sources);
    }
  }

  /** By exact canonical name. Free text goes through a `LineReader`. */
  find(name: string): Food | undefined {
    return this.byName.get(name);
  }

  /** For a name that code relies on. */
  get(name: string): Food {
    const food = this.find(name);
    if (!food) throw new Error(`The vocabulary has no "${name}".`);
    return food;
  }
}
