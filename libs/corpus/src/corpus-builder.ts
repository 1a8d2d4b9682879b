import { METHODS, type Method, type Recipe } from '@montagu/core';
import { possibleContentsOf, readRecipe, standsAlone, type LineReader, type Reader } from '@montagu/foods';
import { NO_METHOD, type Corpus } from './corpus.js';
import { GrowingArray } from './growing-array.js';
import { MOST_READINGS, type LineReading } from './line-readings.js';
import { RowsBuilder, TextsBuilder } from './rows.js';

export interface RatingFilter {
  minRating: number;
  ratedOnly: boolean;
}

interface LinkedLine {
  row: number;
  foods: number[];
  mayContain: number;
  standsAlone: boolean;
  usesHouse: boolean;
}

/** Past this many distinct lines, a repeated line is stored again instead of remembered, which bounds the heap. */
const REMEMBERED_LINES = 500_000;

/** Takes recipes one at a time, in the byte order of their ids, so that a collection never sits in memory as objects. */
export class CorpusBuilder {
  private readonly ids = new TextsBuilder();
  private readonly titles = new TextsBuilder();
  private readonly lineTexts = new TextsBuilder();
  private readonly foods = new RowsBuilder(Uint16Array);
  private readonly lines = new RowsBuilder(Uint32Array);
  private readonly tags = new RowsBuilder(Uint32Array);
  private readonly mayContain = new GrowingArray(Uint32Array);
  private readonly ratings = new GrowingArray(Float32Array);
  private readonly ratingCounts = new GrowingArray(Uint32Array);
  private readonly servings = new GrowingArray(Float32Array);
  private readonly minutes = new GrowingArray(Float32Array);
  private readonly methods = new GrowingArray(Uint8Array);
  private readonly teaches = new GrowingArray(Uint8Array);
  private readonly usesHouse = new GrowingArray(Uint8Array);
  private readonly linked = new Map<string, LinkedLine>();
  private readonly tagIndex = new Map<string, number>();
  private lineCount = 0;
  private readonly remembering: Reader = {
    read: (text) => this.readings?.[this.linked.get(text)?.row ?? Infinity]?.ingredients ?? this.reader.read(text),
  };

  /** `readings`, if given, receives the first lines' readings, for a `LineReadings`. */
  constructor(
    private readonly reader: LineReader,
    private readonly filter: RatingFilter = { minRating: 0, ratedOnly: false },
    private readonly readings?: LineReading[],
  ) {}

  add(recipe: Recipe & { id: string }): void {
    const lines = recipe.ingredients.map((line) => this.link(line));
    const foods = new Set<number>();
    if (lines.every((line) => line.standsAlone))
      for (const line of lines) for (const food of line.foods) foods.add(food);
    else
      for (const { food } of readRecipe(recipe.ingredients, this.remembering).ingredients) if (food) foods.add(food.id);
    const method = METHODS.indexOf(recipe.method as Method);
    const passes = recipe.rating === undefined ? !this.filter.ratedOnly : recipe.rating >= this.filter.minRating;
    this.ids.addText(recipe.id);
    this.titles.addText(recipe.title);
    this.foods.add(Uint16Array.from(foods).sort());
    this.lines.add(lines.map(({ row }) => row));
    this.tags.add(this.tagNumbers(recipe));
    this.mayContain.push(possibleContentsOf(lines));
    this.ratings.push(recipe.rating ?? 0);
    this.ratingCounts.push(recipe.ratingCount ?? 0);
    this.servings.push(Number(/\d+/.exec(recipe.yield ?? '')?.[0] ?? 0));
    this.minutes.push(recipe.totalMinutes ?? (recipe.prepMinutes ?? 0) + (recipe.cookMinutes ?? 0));
    this.methods.push(method < 0 ? NO_METHOD : method);
    this.teaches.push(passes && foods.size > 0 ? 1 : 0);
    this.usesHouse.push(Number(lines.some(({ usesHouse }) => usesHouse)));
  }

  finish(): Corpus {
    return {
      domain: this.reader.domain ?? 'general',
      size: this.teaches.length,
      ids: this.ids.finish(),
      titles: this.titles.finish(),
      foods: this.foods.finish(),
      lines: this.lines.finish(),
      lineTexts: this.lineTexts.finish(),
      tags: this.tags.finish(),
      tagNames: [...this.tagIndex.keys()],
      mayContain: this.mayContain.finish(),
      ratings: this.ratings.finish(),
      ratingCounts: this.ratingCounts.finish(),
      servings: this.servings.finish(),
      minutes: this.minutes.finish(),
      methods: this.methods.finish(),
      teaches: this.teaches.finish(),
      usesHouse: this.usesHouse.finish(),
    };
  }

  private link(text: string): LinkedLine {
    let line = this.linked.get(text);
    if (!line) {
      const ingredients = this.reader.read(text);
      line = {
        row: this.lineCount++,
        foods: ingredients.flatMap(({ food }) => (food ? [food.id] : [])),
        mayContain: possibleContentsOf(ingredients),
        standsAlone: standsAlone(text, ingredients, this.reader),
        usesHouse: ingredients.some(({ prep, product }) => prep ?? product),
      };
      this.lineTexts.addText(text);
      if (line.row < MOST_READINGS) this.readings?.push({ ingredients, standsAlone: line.standsAlone });
      if (this.linked.size < REMEMBERED_LINES) this.linked.set(text, line);
    }
    return line;
  }

  /** The meal type counts as a tag. */
  private tagNumbers({ tags = [], mealType }: Recipe): number[] {
    const names = new Set([...tags, ...(mealType ? [mealType] : [])].map((tag) => tag.toLowerCase()));
    return Array.from(names, (name) => {
      if (!this.tagIndex.has(name)) this.tagIndex.set(name, this.tagIndex.size);
      return this.tagIndex.get(name)!;
    });
  }
}

/** A corpus of recipes that are already in memory. One with no id is known by its position. */
export function corpusOf(recipes: readonly Recipe[], reader: LineReader, filter?: RatingFilter): Corpus {
  const builder = new CorpusBuilder(reader, filter);
  const identified = recipes.map((recipe, index) => ({ ...recipe, id: recipe.id ?? String(index).padStart(7, '0') }));
  for (const recipe of identified.sort((a, b) => Buffer.compare(Buffer.from(a.id), Buffer.from(b.id))))
    builder.add(recipe);
  return builder.finish();
}
