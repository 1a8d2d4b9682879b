import { readRecipe, standsAlone, type Ingredient, type LineReader } from '@montagu/foods';
import { linesOf, type Corpus } from './corpus.js';
import { rowAt, rowCount, textAt } from './rows.js';

/** How many lines' readings are kept at once, which bounds the heap. The lines that recur most turn up early. */
export const MOST_READINGS = 200_000;

export interface LineReading {
  ingredients: readonly Ingredient[];
  /** Whether it reads the same in any recipe. Unset until somebody asks. */
  standsAlone?: boolean;
}

/** What a corpus's lines say, for passes over many recipes: each line is decoded and read only once. */
export class LineReadings {
  /** `readings` are those already made, by row of `lineTexts`. */
  constructor(
    private readonly corpus: Corpus,
    private readonly reader: LineReader,
    private readonly readings = new Array<LineReading | undefined>(Math.min(MOST_READINGS, rowCount(corpus.lineTexts))),
  ) {}

  /** A row of `lineTexts`, read by itself. */
  ofLine(line: number): readonly Ingredient[] {
    return this.readingOf(line).ingredients;
  }

  /** As `ingredientsOf`. */
  ofRecipe(recipe: number): Ingredient[] {
    const { corpus, reader } = this;
    const ingredients: Ingredient[] = [];
    for (let at = corpus.lines.starts[recipe]; at < corpus.lines.starts[recipe + 1]; at++) {
      const line = corpus.lines.values[at];
      const reading = this.readingOf(line);
      reading.standsAlone ??= standsAlone(textAt(corpus.lineTexts, line), reading.ingredients, reader);
      if (!reading.standsAlone) return this.readTogether(recipe);
      for (const ingredient of reading.ingredients) ingredients.push(ingredient);
    }
    return ingredients;
  }

  private readTogether(recipe: number): Ingredient[] {
    const [texts, lines] = [linesOf(this.corpus, recipe), rowAt(this.corpus.lines, recipe)];
    const rows = new Map(texts.map((text, at) => [text, lines[at]]));
    const read = (text: string): readonly Ingredient[] =>
      rows.has(text) ? this.ofLine(rows.get(text)!) : this.reader.read(text);
    return readRecipe(texts, { read }).ingredients;
  }

  private readingOf(line: number): LineReading {
    let reading = this.readings[line];
    if (!reading) {
      reading = { ingredients: this.reader.read(textAt(this.corpus.lineTexts, line)), standsAlone: undefined };
      if (line < MOST_READINGS) this.readings[line] = reading;
    }
    return reading;
  }
}
