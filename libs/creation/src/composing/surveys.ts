import { LRUCache } from 'lru-cache';
import { remembered } from '@montagu/core';
import type { Form, Palette } from '@montagu/dishes';
import type { Food } from '@montagu/foods';
import type { CreationRequest } from '../request.js';
import type { Place } from './layouts.js';
import type { Alternatives } from './temperature.js';

/** The best recipe of one palette and form. Its score has no chance in it. */
export interface Prospect extends Alternatives {
  readonly palette: Palette;
  readonly form: Form;
  readonly places: readonly Place[];
  readonly foods: readonly Food[];
}

/** What came of searching one palette. */
export interface Finding {
  readonly prospects: Prospect[];
  /** The role of something that nothing could be. */
  unfilled?: string;
}

/** The part of an order's search that owes nothing to chance, which is most of its work. */
export class Survey {
  /** Of each palette: what the order's seeds, wishes and shelf promise there, and that with the palette's own worth. */
  promises?: number[];
  worths?: number[];
  /** By how many forms were tried. */
  readonly findings = { 1: new WeakMap<Palette, Finding>(), 2: new WeakMap<Palette, Finding>() };
}

/** Each takes about 100 KB. */
const MOST_KEPT = 32;

/** The surveys of the latest orders, since whoever is dealt a recipe mostly asks for another. */
export class Surveys {
  private readonly kept = new LRUCache<string, Survey>({ max: MOST_KEPT });

  /** One person's taste is seldom asked for twice. */
  of(request: CreationRequest): Survey {
    if (request.taste) return new Survey();
    return remembered<string, Survey>(
      this.kept,
      JSON.stringify({ ...request, randomSeed: 0, count: 0 }),
      () => new Survey(),
    );
  }
}
