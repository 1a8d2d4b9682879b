import { collectGarbageSoon } from '../garbage.js';
import type { ModelSlot } from './slot.js';

/** The small collections that were asked last. They keep their engines, and the others are only held packed. */
export class WarmSlots {
  /** The one that was asked longest ago is first. */
  private readonly slots = new Set<ModelSlot>();
  private emptiedCount = 0;

  constructor(private readonly most: number) {}

  /** For a model that has just loaded. Gives whether it is warm, which it is only if it was or there is room. */
  offer(slot: ModelSlot): boolean {
    if (this.slots.size < this.most) this.slots.add(slot);
    return this.slots.has(slot);
  }

  /** Makes it the latest, and empties the oldest if there are then too many. */
  noteAsked(slot: ModelSlot): void {
    this.slots.delete(slot);
    if (slot.isLarge || this.slots.add(slot).size <= this.most) return;
    const [oldest] = this.slots;
    this.slots.delete(oldest);
    oldest.model = oldest.model?.emptied();
    delete oldest.current?.reader;
    if (++this.emptiedCount % this.most === 0) collectGarbageSoon();
  }

  delete(slot: ModelSlot): void {
    this.slots.delete(slot);
  }
}
