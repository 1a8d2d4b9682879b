import type { Domain } from '@montagu/core';
import { readRecipe, vocabularyWith, type Food, LineReader, type Ingredient } from '@montagu/foods';
import type { Sections } from '@montagu/training';

/** Something that answers questions, built once from each model. */
export interface Engine<T> {
  sections: (keyof Sections)[];
  build(sections: Sections, model: ServingModel): T;
}

/** `build` may use other engines through `model.get`, as long as they are required too. */
export const engine = <Name extends keyof Sections, T>(
  sections: Name[],
  build: (sections: Pick<Sections, Name>, model: ServingModel) => T,
): Engine<T> => ({ sections, build });

/** One version of a collection's model, in memory. A request keeps hold of one, so a swap never splits an answer. */
export class ServingModel {
  readonly reader: LineReader;
  readonly domain: Domain;
  /** For the answer's `model` field. */
  stamp = { collection: '', version: 0, stale: false };
  private readonly built = new Map<Engine<unknown>, unknown>();

  constructor(
    readonly id: string,
    readonly collectionId: number,
    /** The collection's revision that it was trained from. */
    readonly revision: number,
    private readonly sections: Sections,
  ) {
    this.domain = sections.vocabulary.domain;
    this.reader = new LineReader(vocabularyWith(sections.vocabulary.own), this.domain);
  }

  get<T>(engine: Engine<T>): T {
    if (!this.built.has(engine)) this.built.set(engine, engine.build(this.sections, this));
    return this.built.get(engine) as T;
  }

  /** The foods that a request names. An unknown one is refused, with suggestions. */
  foods(texts: readonly string[], note?: (sentence: string) => void): Food[] {
    return this.reader.named(texts, note).map(({ food }) => food);
  }

  /** The ingredients of a pasted recipe, unknown ones included. */
  ingredients(lines: readonly string[]): Ingredient[] {
    return readRecipe(lines, this.reader).ingredients;
  }
}
