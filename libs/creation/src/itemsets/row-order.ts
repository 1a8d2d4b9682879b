import { startsRow, type FlatRows } from './flat-rows.js';

/** The ranks below this are the bits of one number. */
export const WATCHED_RANKS = 32;

/**
 * Sorts rows by the first rank that they lack. In dense data few rows lack any of the commonest items, which take part
 * in most joins, so those joins can stop after the first words. On the benchmark's dense sets it is up to five times as fast.
 */
export class RowOrder {
  /** Where each row goes. */
  places = new Int32Array(0);
  /** By watched rank: the rows from this place on hold it, and every lower rank. */
  readonly ends = new Int32Array(WATCHED_RANKS + 1);

  sort({ values, length }: FlatRows, size: number, rankCount: number): this {
    if (this.places.length < size) this.places = new Int32Array(size * 2);
    const { places, ends } = this;
    // On the way, `places` holds each row's watched ranks as bits, then the first rank that it lacks.
    for (let at = 0, row = -1, held = 0; at < length; at++) {
      const rank = values[at];
      row += startsRow(rank);
      held &= startsRow(rank) - 1;
      if (rank < WATCHED_RANKS) held |= 1 << rank;
      places[row] = held;
    }
    const last = Math.min(rankCount + 1, WATCHED_RANKS);
    for (let rank = 1; rank <= last; rank++) ends[rank] = 0;
    for (let row = 0; row < size; row++) ends[(places[row] = trailingOnes(places[row]))]++;
    for (let rank = 1, start = 0; rank <= last; rank++) {
      const rows = ends[rank];
      ends[rank] = start;
      start += rows;
    }
    for (let row = 0; row < size; row++) places[row] = ends[places[row]]++;
    return this;
  }
}

const trailingOnes = (bits: number): number => 32 - Math.clz32(bits & ~(bits + 1));
