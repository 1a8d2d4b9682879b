import { GrowingArray, inverted, rowAt, RowsBuilder, type Corpus, type Rows } from '@montagu/corpus';
import { isKindOf, type Food, type Vocabulary } from '@montagu/foods';

/** How often foods meet. A food "with its kinds" counts a recipe with bourbon as one with whiskey. */
export interface PairCounts {
  /** The recipes that have any known food. */
  size: number;
  /** By food: the recipes that name it, and those that hold it with its kinds. */
  named: Uint32Array;
  withKinds: Uint32Array;
  /** For each food, those that it meets more than once, ascending. Its own kinds and ancestors are not partners. */
  partners: Rows;
  /** For each of the partners: the recipes that name both, and those that name it and hold the food with its kinds. */
  togetherNamed: Uint32Array;
  togetherWithKinds: Uint32Array;
}

function* familyOf(food: Food): Iterable<Food> {
  yield food;
  for (const kind of food.children) yield* familyOf(kind);
}

export function countPairs({ foods: sets, size }: Corpus, { foods }: Vocabulary): PairCounts {
  const { starts, values } = sets;
  const holders = inverted(sets, foods.length);
  const partners = new RowsBuilder(Uint16Array);
  const [togetherNamed, togetherWithKinds] = [new GrowingArray(Uint32Array), new GrowingArray(Uint32Array)];
  const [named, withKinds, meetings] = [0, 1, 2].map(() => new Uint32Array(foods.length));
  const countedFor = new Int32Array(size).fill(-1);
  for (const food of foods) {
    let ownMeetings = meetings;
    for (const kind of familyOf(food)) {
      for (const recipe of rowAt(holders, kind.id)) {
        if (countedFor[recipe] === food.id) continue;
        countedFor[recipe] = food.id;
        withKinds[food.id]++;
        for (let at = starts[recipe]; at < starts[recipe + 1]; at++) meetings[values[at]]++;
      }
      if (kind === food && food.children.length > 0) ownMeetings = meetings.slice();
    }
    named[food.id] = ownMeetings[food.id];
    const met = (withKinds[food.id] > 1 ? foods : []).filter(
      (other) => meetings[other.id] > 1 && !isKindOf(food, other) && !isKindOf(other, food),
    );
    partners.add(met.map(({ id }) => id));
    togetherNamed.append(met.map(({ id }) => ownMeetings[id]));
    togetherWithKinds.append(met.map(({ id }) => meetings[id]));
    meetings.fill(0);
  }
  return {
    size: countedFor.reduce((count, food) => count + Number(food >= 0), 0),
    named,
    withKinds,
    partners: partners.finish(),
    togetherNamed: togetherNamed.finish(),
    togetherWithKinds: togetherWithKinds.finish(),
  };
}
