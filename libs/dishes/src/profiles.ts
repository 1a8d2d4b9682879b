// The page imports this as `@montagu/dishes/profiles`, so it must not reach the vocabulary or anything of Node's.
import type { Domain } from '@montagu/core';
import { profile as cocktail } from './cocktail/profile.js';
import { profile as general } from './general/profile.js';
import { profile as sandwich } from './sandwich/profile.js';

/** What can be said of a kind of dish without knowing any food. */
export interface DishProfile {
  /** What one is called, and what a group of them is. */
  noun: string;
  plural: string;
  /** What a group of sweet ones is called, if that differs. */
  sweetPlural?: string;
  /** It is measured by volume, and has a method, a style and a balance of alcohol, sugar and acid. */
  isDrink: boolean;
  /** The styles that one can ask for. */
  styles: readonly string[];
  picture?: 'layers' | 'glass';
  /** What an empty box suggests. */
  examples?: { seeds: string; lines: string };
}

export const PROFILES: Record<Domain, DishProfile> = { sandwich, cocktail, general };

/** For a domain as an answer names it. One that this release doesn't know counts as any other dish. */
export const profileOf = (domain: string): DishProfile => PROFILES[domain as Domain] ?? general;
