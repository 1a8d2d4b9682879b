import { commonestFirst, rowAt, rowCount, RowsBuilder, usesOf, type Rows } from '@montagu/corpus';
import { isKindOf, ROLES, type Food, type Vocabulary } from '@montagu/foods';
import { TopK } from '@montagu/core';
import { Analogues } from './analogues.js';
import { Autoencoder, type AutoencoderSection } from './autoencoder.js';
import { trainAutoencoder } from './autoencoder-training.js';
import { Level, trainLevel, type LevelSection } from './level.js';
import { Company, trainCompany, type CompanySection } from './company.js';
import { Kinship } from './kinship.js';
import { LocalEase } from './local-ease.js';
import { NATURE_LENGTH, natureOf, natureOfAll } from './nature.js';
import { Precedents } from './precedents.js';

export interface CluesSection {
  recipeCount: number;
  /** The foods in use, commonest first. */
  foods: Uint16Array;
  /** By food, the recipes that hold it. */
  uses: Uint32Array;
  /** By food, the sum of those recipes' sizes. */
  sizes: Float64Array;
  /** One for each of LEVELS. */
  levels: LevelSection[];
  company: CompanySection;
  /** A small collection has none. */
  autoencoder?: AutoencoderSection;
  /** An even sample of the recipes. */
  precedents: Rows;
}

/**
 * Romaine counts as itself, as leafy greens, as a vegetable and as crunch; and lime juice also as lime. A level's weight is
 * its share in the shortlist's score.
 */
const LEVELS: { classOf: (food: Food) => number; mostClasses: number; weight: number }[] = [
  { classOf: ({ id }) => id, mostClasses: 600, weight: 1 },
  { classOf: (food) => (food.ancestors.at(-2) ?? food).id, mostClasses: 400, weight: 0.5 },
  { classOf: (food) => (food.ancestors.at(-1) ?? food).id, mostClasses: 200, weight: 0.25 },
  { classOf: ({ roles }) => ROLES.indexOf(roles[0]) + 1, mostClasses: ROLES.length + 1, weight: 0.1 },
  { classOf: (food) => (food.from[0] ?? food.ancestors.at(-2) ?? food).id, mostClasses: 300, weight: 0.25 },
];
const POPULARITY_WEIGHT = 0.02;
/** Every answer scans them. */
const MOST_PRECEDENTS = 50_000;
const MOST_FOR_COMPANY = 15_000;

/** The ranker was fitted on nothing longer or commoner, so it is told of nothing that is. */
const MOST_SIZE = 25;
const MOST_USES = 1000;
/** Added to a share of the votes, so that none at all has a logarithm. */
const FAINT_VOTE = 0.005;

export const CLUE_COUNT =
  16 +
  Company.CLUES +
  Analogues.CLUES +
  Autoencoder.CLUES +
  2 * LocalEase.CLUES +
  LEVELS.length * Level.CLUES +
  2 * NATURE_LENGTH;

const shareSource = (a: Food, b: Food): boolean =>
  b.from.includes(a) || a.from.some((source) => source === b || b.from.includes(source));

function evenSample(sets: Rows, most: number): Rows {
  const count = rowCount(sets);
  if (count <= most) return sets;
  const sample = new RowsBuilder(Uint16Array);
  for (let at = 0; at < most; at++) sample.add(rowAt(sets, Math.floor((at * count) / most)));
  return sample.finish();
}

export function trainClues(sets: Rows, vocabulary: Vocabulary): CluesSection {
  const recipeCount = rowCount(sets);
  const uses = usesOf(sets, vocabulary.foods.length);
  const sizes = new Float64Array(uses.length);
  for (let set = 0; set < recipeCount; set++) {
    const [from, to] = [sets.starts[set], sets.starts[set + 1]];
    for (let at = from; at < to; at++) sizes[sets.values[at]] += to - from;
  }
  const ridge = Math.sqrt(recipeCount) / 3;
  const levels = LEVELS.map(({ classOf, mostClasses }) =>
    trainLevel(sets, Uint16Array.from(vocabulary.foods, classOf), mostClasses, ridge),
  );
  const company = trainCompany(evenSample(sets, MOST_FOR_COMPANY), vocabulary);
  const precedents = evenSample(sets, MOST_PRECEDENTS);
  const autoencoder = trainAutoencoder(sets, vocabulary);
  return {
    recipeCount,
    foods: commonestFirst(uses),
    uses,
    sizes,
    levels,
    company,
    precedents,
    ...(autoencoder && { autoencoder }),
  };
}

/** Shortlists the foods that a partial recipe may be missing, and gathers what speaks for and against each. */
export class Clues {
  private readonly shortlist: TopK;
  private readonly levels: Level[];
  private readonly precedents: Precedents;
  private readonly analogues: Analogues;
  private readonly locals: LocalEase[];
  private readonly company: Company;
  private readonly autoencoder?: Autoencoder;
  /** By place in `section.foods`, EASE's score for each recipe that holds the food. */
  private readonly yields: Float64Array;
  private given: Food[] = [];

  constructor(
    private readonly section: CluesSection,
    private readonly vocabulary: Vocabulary,
    shortlistLength: number,
  ) {
    this.shortlist = new TopK(shortlistLength);
    this.levels = section.levels.map((level) => new Level(level, section.recipeCount));
    const kinship = new Kinship(section.uses, section.recipeCount, vocabulary);
    this.precedents = new Precedents(section.precedents, kinship);
    const used = Array.from(section.foods, (id) => vocabulary.foods[id]);
    this.analogues = new Analogues(section.precedents, used, kinship.rarities);
    this.locals = [
      new LocalEase(section.precedents, this.precedents, { sharpness: 2, ridge: 10 }),
      new LocalEase(section.precedents, this.analogues, { sharpness: 6, ridge: 3 }),
    ];
    this.company = new Company(section.company);
    this.autoencoder = section.autoencoder && new Autoencoder(section.autoencoder, section.foods, section.uses);
    this.yields = new Float64Array(section.foods.length);
  }

  /** Gives the shortlist, by a plain weighted sum. A class's score is shared among its foods by their popularity. */
  consider(given: readonly number[], allowed: (food: number) => boolean = () => true): number[] {
    const { shortlist, precedents, yields } = this;
    const { foods, uses, recipeCount } = this.section;
    this.given = given.map((food) => this.vocabulary.foods[food]);
    precedents.consider(given);
    const [broad, middling, sharp] = precedents.votes;
    yields.fill(POPULARITY_WEIGHT / recipeCount);
    this.levels.forEach((level, depth) => {
      level.consider(given);
      const { rows, ease, votes, uses: classUses } = level;
      const { weight } = LEVELS[depth];
      for (let at = 0; at < foods.length; at++) {
        const row = rows[foods[at]];
        if (row < 0) continue;
        votes[row] += middling[foods[at]];
        if (ease[row] > 0) yields[at] += (weight * ease[row]) / classUses[row];
      }
    });
    shortlist.clear(0);
    for (let at = 0; at < foods.length; at++) {
      const food = foods[at];
      const score = uses[food] * yields[at] + broad[food] + (middling[food] + sharp[food]) / 2;
      if (score > shortlist.threshold && !given.includes(food) && allowed(food)) shortlist.offer(food, score);
    }
    return [...shortlist.items];
  }

  /**
   * CLUE_COUNT numbers for each food of the last shortlist. The first is the logarithm of its score there.
   * After any change to them, `npm run fit -- completion` must fit the ranker again.
   */
  describe(): Float32Array {
    const { shortlist, precedents, analogues, locals, company, autoencoder, section, given } = this;
    const clues = new Float32Array(shortlist.items.length * CLUE_COUNT);
    const nature = natureOfAll(given);
    analogues.consider(given);
    company.consider(given);
    autoencoder?.consider(given.map(({ id }) => id));
    for (const local of locals) local.consider(given.length, shortlist.items);
    for (let rank = 0, at = 0; rank < shortlist.items.length; rank++) {
      const id = shortlist.items[rank];
      const food = this.vocabulary.foods[id];
      const uses = section.uses[id];
      clues[at++] = Math.log(shortlist.scores[rank]);
      clues[at++] = Math.log(uses / section.recipeCount);
      clues[at++] = Math.log(Math.min(uses, MOST_USES));
      clues[at++] = Math.log(Math.min(section.sizes[id] / uses, MOST_SIZE));
      clues[at++] = Math.log(Math.min(given.length + 1, MOST_SIZE));
      clues[at++] = +(this.levels[0].rows[id] < 0);
      clues[at++] = +food.traits.has('staple');
      for (const votes of precedents.votes) clues[at++] = Math.log(votes[id] + FAINT_VOTE);
      clues[at++] = precedents.closest[id];
      clues[at++] = precedents.best;
      clues[at++] = precedents.likenesses[id];
      clues[at++] = +given.some((other) => isKindOf(food, other) || isKindOf(other, food));
      clues[at++] = +given.some(({ parent }) => parent && parent === food.parent);
      clues[at++] = +given.some((other) => shareSource(food, other));
      company.describe(id, clues, at);
      at += Company.CLUES;
      analogues.describe(id, clues, at);
      at += Analogues.CLUES;
      autoencoder?.describe(id, clues, at);
      at += Autoencoder.CLUES;
      for (const local of locals) {
        local.describe(rank, clues, at);
        at += LocalEase.CLUES;
      }
      for (const level of this.levels) {
        level.describe(id, uses, clues, at);
        at += Level.CLUES;
      }
      clues.set(natureOf(food), at);
      clues.set(nature, at + NATURE_LENGTH);
      at += 2 * NATURE_LENGTH;
    }
    return clues;
  }
}
