import { Inject, Injectable } from '@nestjs/common';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import type { Call } from '@montagu/platform';
import { CollectionRepository } from '../collections/collection.repository.js';
import { readerFor, type Reading } from '../recipes/stored-form.js';

const KEPT = 16;

/** Line readers for collections. One with its own vocabulary takes a while to build, so the latest are kept. */
@Injectable()
export class Readers {
  private readonly recent = new Map<string, LineReader>();
  /** The lines of a batch look their collection up once. */
  private readonly byCall = new WeakMap<Call, { name: string; reader: Promise<LineReader> }>();
  private plain?: LineReader;

  constructor(@Inject(CollectionRepository) private readonly collections: CollectionRepository) {}

  of({ domain, vocabulary }: Reading): LineReader {
    const key = JSON.stringify([domain, vocabulary]);
    if (!this.recent.has(key)) {
      if (this.recent.size === KEPT) this.recent.delete(this.recent.keys().next().value!);
      this.recent.set(key, readerFor({ domain, vocabulary }));
    }
    return this.recent.get(key)!;
  }

  /** With no name, the built-in vocabulary and no domain. */
  named(name: string, call: Call): LineReader | Promise<LineReader> {
    if (!name) return (this.plain ??= new LineReader(builtInVocabulary()));
    if (this.byCall.get(call)?.name !== name) {
      this.byCall.set(call, { name, reader: this.collections.get(name).then((collection) => this.of(collection)) });
    }
    return this.byCall.get(call)!.reader;
  }
}
