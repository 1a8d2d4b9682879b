import { invalid, messageOf } from '@montagu/core';
import { flavorOf, translatorFor, type KnownIngredient, type LineReader, type Vocabulary } from '@montagu/foods';
import { BRITISH, inDialect } from './dialect.js';
import { boughtItem, type Item } from './item.js';
import { namesOf, readOne } from './patterns.js';
import type { Pattern, WrittenPalette } from './schemas.js';

/** One cuisine or family of flavors, with a few choices for each job, any of which go together. */
export interface Palette extends Omit<WrittenPalette, 'jobs' | 'garnishes' | 'never'> {
  readonly name: string;
  readonly jobs: ReadonlyMap<string, readonly Item[]>;
  readonly garnishes: readonly KnownIngredient[];
  /** The first of each row goes with none of the others. */
  readonly never: readonly (readonly string[])[];
}

export interface WrittenRepertoire {
  palettes: Record<string, WrittenPalette>;
  patterns: Record<string, Pattern>;
}

/** With foods called as the collection's country calls them. Palettes keep their names, by which the critic knows them. */
function localized(written: WrittenRepertoire, { country, foods }: Vocabulary): WrittenRepertoire {
  if (country === 'us') return written;
  const translate = translatorFor(
    country,
    foods.flatMap(({ name, synonyms }) => [name, ...synonyms]),
  );
  const translated = <T>(value: T): T => JSON.parse(translate(JSON.stringify(value))) as T;
  const palettes = Object.entries(written.palettes).map(
    ([name, palette]) => [name, { ...translated(palette), forms: palette.forms }] as const,
  );
  return { palettes: Object.fromEntries(palettes), patterns: translated(written.patterns) };
}

/** The same for a name however a recipe spelled it. */
const keyOf = (name: string): string => inDialect(BRITISH, name.toLowerCase());

/** A kind of dish's palettes and patterns, read against one vocabulary. */
export class Repertoire {
  readonly written: WrittenRepertoire;
  readonly palettes: readonly Palette[];
  /** What could not be read, and so is left out. A collection's own synonyms can cause that; nothing else should. */
  readonly problems: string[] = [];
  private readonly makers = new Map<string, () => Item>();
  private spellings?: Map<string, string>;
  private readonly items = new Map<string, Item | undefined>();

  constructor(
    american: WrittenRepertoire,
    readonly reader: LineReader,
  ) {
    const written = (this.written = localized(american, reader.vocabulary));
    for (const [key, pattern] of Object.entries(written.patterns)) {
      for (const [name, make] of namesOf(key, pattern, reader)) {
        if (this.makers.has(name)) this.problems.push(`Two patterns make "${name}".`);
        this.makers.set(name, make);
      }
    }
    const items = (texts: readonly string[]): Item[] => texts.flatMap((text) => this.item(text) ?? []);
    this.palettes = Object.entries(written.palettes).map(([name, palette]) => ({
      ...palette,
      name,
      jobs: new Map(Object.entries(palette.jobs).map(([job, texts]) => [job, items(texts)])),
      garnishes: items(palette.garnishes).map(({ ingredient }) => ingredient),
      never: palette.never.map((row) => items(row).map(({ ingredient }) => ingredient.ownName)),
    }));
  }

  /** The names of all that the patterns make. */
  get madeNames(): string[] {
    return [...this.makers.keys()];
  }

  /** What a pattern makes under this name, if one does. */
  made(name: string): Item | undefined {
    if (this.makers.has(name)) return this.item(name);
    this.spellings ??= new Map(this.madeNames.map((each) => [keyOf(each), each]));
    const own = this.spellings.get(keyOf(name));
    return own === undefined ? undefined : this.item(own);
  }

  /** What a pattern makes under this name, or else the bought food that the text names, perhaps after an amount. */
  item(text: string): Item | undefined {
    if (this.items.has(text)) return this.items.get(text);
    let item: Item | undefined;
    try {
      item = this.makers.get(text)?.() ?? this.bought(text);
    } catch (error) {
      this.problems.push(messageOf(error));
    }
    this.items.set(text, item);
    return item;
  }

  private bought(text: string): Item {
    const ingredient = readOne(text, this.reader);
    if (ingredient.food.traits.has('vague')) throw invalid(`"${text}" is a mere category.`);
    if (ingredient.madeFrom.some((food) => flavorOf(food).intensity > 0) && ingredient.state === 'infused')
      throw invalid(`No pattern makes "${text}".`);
    return boughtItem(ingredient.quantity === undefined ? { ...ingredient, ownName: text } : ingredient);
  }
}
