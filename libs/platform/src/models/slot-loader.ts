import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { decodeSection, PackedSection, ServingModel, type Engine, type LoadedModel } from '@montagu/corpus';
import { isPassing } from '../database/failures.js';
import { collectGarbageSoon } from '../garbage.js';
import type { Log } from '../observing/log.js';
import type { HouseStore } from './house-store.js';
import type { ModelStore } from './model-store.js';
import { revisionsOf, type ModelSlot } from './slot.js';
import type { WarmSlots } from './warm-slots.js';

/** How long a changed house waits for a large collection's recipes to be read again, before it serves anyway. */
const CATCH_UP_MS = 1000;
const DAMAGED_RETRY_MS = 60_000;
/** A model is small if the sections that this process reads come to less than this. They unpack in a few milliseconds. */
const SMALL_BYTES = 4 * 2 ** 20;

/** What a process asks of its models. */
export interface SlotNeeds {
  engines: Set<Engine<unknown>>;
  /** A model is loaded at its first question, and no engine is built before it is asked. */
  onDemand: boolean;
}

/** Brings a slot's model and house up to date with its pointer. The last good model serves until the next is ready. */
export class SlotLoader {
  private readonly stopping = new AbortController();

  constructor(
    private readonly needs: SlotNeeds,
    private readonly store: ModelStore,
    private readonly houses: HouseStore,
    private readonly warm: WarmSlots,
    private readonly log: Log,
  ) {}

  stop(): void {
    this.stopping.abort();
  }

  /** The house is read after the pointer, so it is at least as new as the revisions that it is noted under. */
  async load(slot: ModelSlot): Promise<void> {
    const { model: stored, collectionId, revision } = slot.pointer;
    if (!stored) slot.model = undefined;
    const revisions = revisionsOf(slot.pointer);
    if ((stored || slot.isAsked) && slot.current?.revisions !== revisions) {
      const current = await this.houses.read(collectionId);
      slot.current = current && { ...current, revisions };
    }
    const { current } = slot;
    if (!current) return;
    const changedAfter = (seen: number): Promise<string[]> => this.houses.changedAfter(collectionId, seen);
    const pause = (): Promise<void> => setImmediate(undefined, { signal: this.stopping.signal });
    const serve = async (trained: LoadedModel): Promise<ServingModel> => {
      const model = await ServingModel.of(
        trained,
        { revision, records: current.records, changedAfter },
        pause,
        slot.model,
      );
      await Promise.race([
        model.caughtUp(),
        ...(this.needs.onDemand ? [] : [sleep(CATCH_UP_MS, undefined, { ref: false })]),
      ]);
      return model;
    };
    if (!(await this.loadNext(slot, serve)) && slot.model && slot.followed !== current) {
      const { trained, stamp } = slot.model;
      slot.model = Object.assign(await serve(trained), { stamp });
    }
    slot.followed = current;
  }

  /** Gives whether another model now serves. */
  private async loadNext(slot: ModelSlot, serve: (trained: LoadedModel) => Promise<ServingModel>): Promise<boolean> {
    const { model: stored, name, collectionId } = slot.pointer;
    if (stored?.format !== this.store.format || stored.id === slot.model?.id) return false;
    if (slot.failure?.modelId === stored.id && Date.now() < slot.failure.retryAt) return false;
    try {
      const names = [...new Set(['vocabulary', ...[...this.needs.engines].flatMap((engine) => engine.sections)])];
      const size = names.reduce((sum, section) => sum + stored.sections[section].bytes, 0);
      const isLarge = size >= SMALL_BYTES || !slot.current?.records.isWhole;
      const sections = {} as LoadedModel['sections'];
      for (const section of names) {
        const bytes = await this.store.read(stored, section);
        const isPacked = !isLarge && !this.needs.onDemand && section !== 'vocabulary';
        sections[section] = isPacked ? new PackedSection(bytes) : decodeSection(bytes);
      }
      const model = await serve({ id: stored.id, collectionId, revision: stored.revision, sections });
      model.stamp.version = stored.version;
      if (isLarge) this.warm.delete(slot);
      const isPrepared = (isLarge || this.warm.offer(slot)) && !this.needs.onDemand && !model.isRenumbered;
      if (isPrepared) for (const engine of this.needs.engines) model.get(engine);
      [slot.model, slot.isLarge, slot.failure] = [model, isLarge, undefined];
      collectGarbageSoon();
      this.log.info({ collection: name, version: stored.version }, 'model loaded');
      return true;
    } catch (error) {
      slot.failure = { modelId: stored.id, error, retryAt: Date.now() + (isPassing(error) ? 0 : DAMAGED_RETRY_MS) };
      this.log.error({ err: error, collection: name, version: stored.version }, "can't load a model");
      return false;
    }
  }
}
