import { remembered, type Domain } from '@montagu/core';
import {
  LineReader,
  readRecipe,
  vocabularyWith,
  type Food,
  type HouseRecords,
  type Ingredient,
  type Note,
  type OwnVocabulary,
} from '@montagu/foods';
import type { Corpus } from './corpus.js';
import { affectedBy, houseChecksumOf, readAgain, withdraw, type Pause } from './current.js';
import { PackedSection } from './packed-section.js';

/** The section that every model is loaded with. */
export interface VocabularySection {
  domain: Domain;
  own: OwnVocabulary;
  /** `houseChecksumOf` the house that it was trained with. */
  house: string;
}

/** One version of a collection's model, with the sections that were loaded. */
export interface LoadedModel {
  id: string;
  collectionId: number;
  /** The collection's revision that it was trained from. */
  revision: number;
  /** Any but the vocabulary may be a `PackedSection`. */
  sections: { vocabulary: VocabularySection } & Record<string, unknown>;
}

/** What has become of a collection since. */
export interface Present {
  revision: number;
  records: HouseRecords;
  /** The ids of the recipes that were changed or deleted after a revision. */
  changedAfter(revision: number): Promise<string[]>;
}

/** A large collection's trained corpus as it stands now. */
interface Amended {
  corpus: Corpus & { withdrawn: Uint8Array };
  /** The revision that it has caught up with. */
  revision: number;
  reading?: Promise<void>;
  isReplaced?: boolean;
}

/** Something that answers questions, built once from each model and house. */
export interface Engine<T> {
  sections: string[];
  build(model: ServingModel): T;
}

/**
 * A model and its collection's house, in memory. A request keeps hold of one, so a swap never splits an answer.
 *
 * What it says of stored recipes is current. Where the house holds the whole collection, engines get the recipes from
 * there. A larger collection keeps its trained corpus, less the recipes that changed, and with the others' contents
 * read again when the house has changed.
 */
export class ServingModel {
  readonly id: string;
  readonly collectionId: number;
  readonly revision: number;
  readonly domain: Domain;
  /** Engines must take the recipes from the house, and number them afresh. */
  readonly isRenumbered: boolean;
  /** For the answer's `model` field. */
  stamp = { collection: '', version: 0, stale: false };
  private readonly houseChecksum: string;
  private readonly built = new Map<Engine<unknown>, unknown>();
  private readonly opened = new Map<string, unknown>();
  private amended?: Amended;
  private madeReader?: LineReader;

  private constructor(
    readonly trained: LoadedModel,
    readonly present: Present,
  ) {
    const { revision, records } = present;
    ({ id: this.id, collectionId: this.collectionId, revision: this.revision } = trained);
    const { domain, house } = trained.sections.vocabulary;
    this.domain = domain;
    this.houseChecksum = houseChecksumOf(records);
    this.isRenumbered = records.isWhole === true && (revision !== trained.revision || this.houseChecksum !== house);
  }

  /** Does only the work that `before`, the one that was serving, has not done. */
  static async of(trained: LoadedModel, present: Present, pause: Pause, before?: ServingModel): Promise<ServingModel> {
    // A restore can take the revision back.
    const last =
      before?.trained === trained && (before.amended?.revision ?? 0) <= present.revision ? before : undefined;
    const isSameHouse = JSON.stringify(last?.present.records) === JSON.stringify(present.records);
    const model = last && isSameHouse ? last : new ServingModel(trained, present);
    if (!present.records.isWhole) await model.amend(present, pause, last);
    return model;
  }

  get reader(): LineReader {
    const { own } = this.trained.sections.vocabulary;
    return (this.madeReader ??= new LineReader(vocabularyWith(own), this.domain, this.present.records));
  }

  /** The same model without its reader, its engines and all that they remember. Questions under way keep this one. */
  emptied(): ServingModel {
    return Object.assign(new ServingModel(this.trained, this.present), { stamp: this.stamp, amended: this.amended });
  }

  /** As it was trained. */
  section(name: string): unknown {
    const held = this.trained.sections[name];
    return held instanceof PackedSection ? remembered(this.opened, name, () => held.open()) : held;
  }

  /** The recipes under their numbers at the training. Absent unless an engine reads that section. */
  get corpus(): Corpus | undefined {
    return this.amended?.corpus ?? (this.section('corpus') as Corpus | undefined);
  }

  /** It can answer before this resolves, but may offer fewer recipes under a diet than it will. */
  async caughtUp(): Promise<void> {
    await this.amended?.reading;
  }

  get<T>(engine: Engine<T>): T {
    if (!this.built.has(engine)) this.built.set(engine, engine.build(this));
    return this.built.get(engine) as T;
  }

  /** The foods that a request names. An unknown one is refused, with suggestions. */
  foods(texts: readonly string[], note?: Note): Food[] {
    return this.reader.named(texts, note).map(({ food }) => food);
  }

  /** The ingredients of a pasted recipe, unknown ones included. */
  ingredients(lines: readonly string[]): Ingredient[] {
    return readRecipe(lines, this.reader).ingredients;
  }

  private async amend(present: Present, pause: Pause, last?: ServingModel): Promise<void> {
    const trained = this.section('corpus') as Corpus | undefined;
    if (!trained) return;
    const withdrawn = last?.amended?.corpus.withdrawn ?? new Uint8Array(trained.size);
    const seen = last?.amended?.revision ?? this.revision;
    const changed = seen === present.revision ? [] : await present.changedAfter(seen);
    await withdraw(trained, withdrawn, [...changed, ...this.reader.house.prepIds], pause);
    if (last?.amended && last.houseChecksum === this.houseChecksum) {
      this.amended = Object.assign(last.amended, { revision: present.revision });
      return;
    }
    if (last?.amended) last.amended.isReplaced = true;
    const corpus = { ...trained, withdrawn };
    const amended: Amended = (this.amended = { corpus, revision: present.revision });
    if (this.houseChecksum === this.trained.sections.vocabulary.house) return;
    corpus.mayContain = trained.mayContain.slice();
    const whileWanted: Pause = () => (amended.isReplaced ? Promise.reject(new Error('Replaced.')) : pause());
    // If it stops short, the recipes that it didn't reach are offered under no diet.
    amended.reading = readAgain(affectedBy(this.reader, trained), corpus, this.reader, whileWanted).catch(
      () => undefined,
    );
  }
}
