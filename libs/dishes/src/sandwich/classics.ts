import { hasPhrase } from '@montagu/core';
import type { Form, Part } from '../repertoire/craft.js';
import type { Classic } from './classics.schema.js';
import CLASSICS from './generated/classics.js';

/** A riff's form also has its classic's noun and build. */
export type SandwichForm = Form & Classic;

export const classicOf = (title: string): Classic =>
  Object.entries(CLASSICS).find(([phrases]) => phrases.split(', ').some((phrase) => hasPhrase(title, phrase)))?.[1] ??
  {};

const COATS: Partial<Record<string, string>> = { gratin: 'white sauce', fried: 'egg' };

export const keptBy = ({ build = 'griddled' }: Classic): string[] => ['butter', COATS[build] ?? []].flat();

/** What goes on the outside: the white sauce of a gratin, or the raw egg that a sandwich is fried in. */
export const coatOf = <P extends Part>(parts: readonly P[], { build = 'griddled' }: Classic): P | undefined =>
  parts.find(
    ({ item: { ingredient, preparation } }) =>
      ingredient.food.name === COATS[build] && (build === 'gratin' || !preparation?.lines.length),
  );
