import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { advised, impossible, MontaguError, type Domain } from '@montagu/core';
import { collectionOf, ofAskedDomain, type Asking, type Engine, type ServingModel } from '@montagu/corpus';
import { LineReader, vocabularyWith } from '@montagu/foods';
import { Config } from '../config/config.js';
import { noSuchCollection } from '../database/directory.js';
import { collectGarbageSoon, putOffGarbage } from '../garbage.js';
import { LOG, type Log } from '../observing/log.js';
import { Metrics } from '../observing/metrics.js';
import { Readiness } from '../observing/readiness.js';
import { Routine } from '../routine.js';
import { HouseStore } from './house-store.js';
import { ModelStore } from './model-store.js';
import { Relay } from './relay.js';
import { Replicas } from './replicas.js';
import { isUpToDate, type ModelSlot } from './slot.js';
import { SlotLoader, type SlotNeeds } from './slot-loader.js';
import { WarmSlots } from './warm-slots.js';

const POLL_MS = 2000;
/** A model that was loaded on demand is let go when nobody has asked for it for this long. */
const IDLE_MS = 30_000;

/** What a process that served one command leaves behind: the state of all collections, and the models that were asked. */
export interface LastServed {
  digest: string | null;
  models: ServingModel[];
}

/**
 * The serving model and the house of every collection, in memory, so that an answer waits for neither PostgreSQL nor Redis.
 */
@Injectable()
export class Models implements BeforeApplicationShutdown {
  /** Set at shutdown, when jobs and calls have ended. */
  lastServed?: LastServed;
  private readonly needs: SlotNeeds = { engines: new Set(), onDemand: false };
  private readonly warm: WarmSlots;
  private readonly loader: SlotLoader;
  private readonly refresh: Routine;
  private slots = new Map<string, ModelSlot>();
  private digest?: string | null;
  private caughtUp = false;
  /** Some engine was required up front, and not only on demand. */
  private isPreloaded = false;

  constructor(
    @Inject(ModelStore) private readonly store: ModelStore,
    @Inject(HouseStore) houses: HouseStore,
    @Inject(Relay) private readonly relay: Relay,
    @Inject(Replicas) private readonly replicas: Replicas,
    @Inject(Readiness) private readonly readiness: Readiness,
    @Inject(Config) private readonly config: Config,
    @Inject(Metrics) metrics: Metrics,
    @Inject(LOG) log: Log,
  ) {
    this.warm = new WarmSlots(config.warmCollections);
    this.loader = new SlotLoader(this.needs, store, houses, this.warm, log);
    this.refresh = new Routine(
      () => replicas.following(() => this.follow()),
      (err) => log.warn({ err }, "can't check for new models"),
    );
    metrics.watch('montagu_model_version', 'The version that this process answers from', ['collection'], () =>
      [...this.slots]
        .filter(([, { dormant }]) => !dormant)
        .map(([collection, { model }]) => [{ collection }, model?.stamp.version ?? 0]),
    );
  }

  /** Call it from a constructor. A process loads only the sections that its engines read. */
  require(...engines: Engine<unknown>[]): void {
    this.requireOnDemand(...engines);
    this.isPreloaded = true;
  }

  /** For a rare question. A process that requires nothing else holds a model only while it is being asked for. */
  requireOnDemand(...engines: Engine<unknown>[]): void {
    for (const engine of engines) this.needs.engines.add(engine);
  }

  /** `onDemand` suits a process that will answer one question and stop. */
  async start(onDemand: boolean): Promise<void> {
    if (this.needs.engines.size === 0) return;
    this.needs.onDemand = onDemand || !this.isPreloaded;
    this.readiness.requires(() => this.caughtUp);
    this.relay.listen(() => this.refresh.run());
    await this.refresh.start(POLL_MS);
    // A change of model made before it joined didn't wait for it, so it looks once more before it answers.
    if (await this.replicas.join()) await this.refresh.run();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.loader.stop();
    await this.refresh.stop();
    await this.replicas.leave();
    if (this.needs.onDemand && !this.config.cluster)
      this.lastServed = await this.currentModels().catch(() => undefined);
  }

  /** The model that answers a request. If it names no collection, `collectionOf` picks a starter. */
  async serving(request: Asking, texts: readonly string[] = [], guessed?: Domain): Promise<ServingModel> {
    return ofAskedDomain(
      await this.loaded(collectionOf(request, texts, guessed), Boolean(request.collection)),
      request,
    );
  }

  /**
   * Reads lines by a collection's vocabulary and house as they are now, whether or not it has a model. One with no
   * model is held only from its first question on.
   */
  async reading(name: string): Promise<{ reader: LineReader; model?: ServingModel }> {
    const slot = this.slots.get(name);
    if (slot && (slot.dormant || !slot.current)) {
      [slot.dormant, slot.isAsked, slot.askedAt] = [false, true, Date.now()];
      await this.refresh.run();
    }
    if (!slot) throw this.whyAbsent(name, true);
    this.noteAsked(slot);
    const { current, model } = slot;
    if (!current) throw new MontaguError('UNAVAILABLE', `"${name}" can't be read just now. Try again shortly.`);
    const { domain, vocabulary, records } = current;
    const isAsTrained =
      model?.domain === domain && isDeepStrictEqual(model.trained.sections.vocabulary.own, vocabulary);
    if (isAsTrained) return { reader: model.reader, model };
    return { reader: (current.reader ??= new LineReader(vocabularyWith(vocabulary), domain, records)), model };
  }

  private async currentModels(): Promise<LastServed> {
    const digest = await this.store.digest();
    const slots = digest === this.digest ? [...this.slots.values()] : [];
    return { digest, models: slots.filter(isUpToDate).flatMap(({ model }) => model ?? []) };
  }

  private async loaded(name: string, named: boolean): Promise<ServingModel> {
    const slot = this.slots.get(name);
    if (slot?.pointer.model && !slot.model) {
      [slot.dormant, slot.askedAt] = [false, Date.now()];
      await this.refresh.run();
    }
    if (!slot?.model) throw this.whyAbsent(name, named);
    this.noteAsked(slot);
    return slot.model;
  }

  private noteAsked(slot: ModelSlot): void {
    slot.askedAt = Date.now();
    putOffGarbage();
    this.warm.noteAsked(slot);
  }

  private whyAbsent(name: string, named: boolean): unknown {
    const slot = this.slots.get(name);
    if (!slot && !this.caughtUp) return new MontaguError('UNAVAILABLE', 'This replica is still loading its models.');
    if (!slot)
      return named ? noSuchCollection(name) : impossible('Name a collection: there is no starter collection here.');
    if (slot.pointer.awaitsRebuild)
      return new MontaguError('UNAVAILABLE', `The model of "${name}" is being rebuilt for this release.`);
    if (slot.pointer.model && !slot.current) return new MontaguError('UNAVAILABLE', `"${name}" is still loading.`);
    return (
      slot.failure?.error ?? advised(impossible(`"${name}" has no model yet.`), 'no-model', 'Call Train to make one.')
    );
  }

  /** Brings every slot up to date with its pointer. Gives the ids of the models that failed to load. */
  private async follow(): Promise<string[]> {
    await this.readPointers();
    const slots = [...this.slots.values()];
    for (const slot of slots) {
      if (this.needs.onDemand && !slot.dormant && Date.now() - slot.askedAt! > IDLE_MS) this.release(slot);
      if (!slot.dormant) await this.loader.load(slot);
      const { model, pointer } = slot;
      if (model) model.stamp = { ...model.stamp, collection: pointer.name, stale: model.revision < pointer.revision };
    }
    // Once ready it stays so: a replica that is answering must not drop out because another release is starting.
    this.caughtUp ||= !slots.some(({ pointer }) => pointer.awaitsRebuild);
    return slots.flatMap(({ failure }) => failure?.modelId ?? []);
  }

  /** A thousand pointers take long enough to delay an answer, so they are read only when they may have changed. */
  private async readPointers(): Promise<void> {
    const digest = await this.store.digest();
    const known = new Map([...this.slots.values()].map((slot) => [slot.pointer.identity, slot]));
    if (
      digest === this.digest &&
      ![...known.values()].some(({ pointer }) => pointer.model && pointer.model.format !== this.store.format)
    )
      return;
    const slots = (await this.store.pointers()).map((pointer) =>
      Object.assign(known.get(pointer.identity) ?? { dormant: this.needs.onDemand }, { pointer }),
    ) as ModelSlot[];
    [this.slots, this.digest] = [new Map(slots.map((slot) => [slot.pointer.name, slot])), digest];
    for (const { pointer } of slots) known.delete(pointer.identity);
    for (const deleted of known.values()) this.release(deleted);
  }

  private release(slot: ModelSlot): void {
    Object.assign(slot, { dormant: true, model: undefined, current: undefined, followed: undefined });
    this.warm.delete(slot);
    collectGarbageSoon();
  }
}
