import { RowsBuilder, type Rows } from '@montagu/corpus';
import { hashOf } from '@montagu/core';
import { isKindOf, type Food, type Vocabulary } from '@montagu/foods';
import exceptions from './generated/sources.js';
import type { Component } from './makeup.js';

/*
 * A term is a food's id or, past those, a hash of an unknown ingredient's name. A term stands for several features, which
 * are terms too: bourbon is also whiskey and a spirit, and lime juice is also lime. That is how related foods come near.
 */
const UNKNOWN_TERMS = 16_384;

/** Beside a food's own weight of 1. A parent's is more, since sources differ most in how exactly they name a food. */
const PARENT = 1.5;
const EACH_GENERATION = 0.8;
const ROOT = 0.7;
const SOURCE = 1.2;
/** An unknown ingredient's one feature weighs as much as all those of a usual food. */
const UNKNOWN = 2;
/** Added to each count of recipes, so that a food that is in one recipe doesn't outweigh all the rest. */
const RARITY_SMOOTHING = 20;
/** How far a food with many or rare features is scaled back toward the others. */
const LEVELING = 0.4;

const RESEMBLES = new Map(Object.entries(exceptions.resembles));

const termCount = ({ foods }: Vocabulary): number => foods.length + UNKNOWN_TERMS;

export function termOf({ food, name }: Component, { foods }: Vocabulary): number {
  return food?.id ?? foods.length + (hashOf(name) % UNKNOWN_TERMS);
}

/** The food that a food's name begins with, if that is something definite: not the ice of "ice cream". */
function namedSource(food: Food, byName: Map<string, Food>): Food | undefined {
  const words = food.name.split(' ');
  return [RESEMBLES.get(food.name) ?? '', ...words.map((_, dropped) => words.slice(0, -dropped - 1).join(' '))]
    .map((name) => byName.get(name))
    .find(
      (other) =>
        other && !isKindOf(food, other) && !other.traits.has('vague') && !exceptions.never.includes(other.name),
    );
}

const sources = new WeakMap<Vocabulary, (Food | undefined)[]>();

/** What a food is made from or flavored with, as its name or its parent's tells. */
export function sourceOf(food: Food, vocabulary: Vocabulary): Food | undefined {
  if (!sources.has(vocabulary)) {
    const byName = new Map(
      vocabulary.foods.flatMap((each) => [each.name, ...each.synonyms].map((name) => [name, each])),
    );
    const found: (Food | undefined)[] = [];
    for (const each of vocabulary.foods) {
      const source = namedSource(each, byName) ?? (each.parent && found[each.parent.id]);
      found.push(source === each ? undefined : source);
    }
    sources.set(vocabulary, found);
  }
  return sources.get(vocabulary)![food.id];
}

function featuresOf(food: Food, vocabulary: Vocabulary): [feature: number, weight: number][] {
  const source = sourceOf(food, vocabulary);
  const features: [number, number][] = [[food.id, 1]];
  food.ancestors.forEach(({ id, parent }, above) =>
    features.push([id, PARENT * EACH_GENERATION ** above * (parent ? 1 : ROOT)]),
  );
  if (source) features.push([source.id, SOURCE]);
  return features;
}

/** Each term's features, with a weight for each of the rows' values. */
export interface Features extends Rows {
  weights: Float32Array;
}

/** The features, before any collection has weighed them. */
export function plainFeatures(vocabulary: Vocabulary): Features {
  const rows = new RowsBuilder(Uint16Array);
  const weights: number[] = [];
  for (let term = 0; term < termCount(vocabulary); term++) {
    const features =
      term < vocabulary.foods.length ? featuresOf(vocabulary.foods[term], vocabulary) : [[term, UNKNOWN]];
    rows.add(features.map(([feature]) => feature));
    weights.push(...features.map(([, weight]) => weight));
  }
  return { ...rows.finish(), weights: Float32Array.from(weights) };
}

/** Weighs each feature by the root of its inverse document frequency. `counts` gives the recipes that have each. */
export function weighedByRarity({ starts, values, weights }: Features, counts: Uint32Array, size: number): Features {
  const weighed = weights.map(
    (weight, at) => weight * Math.sqrt(Math.log1p((size + RARITY_SMOOTHING) / (counts[values[at]] + RARITY_SMOOTHING))),
  );
  for (let term = 0; term < counts.length; term++) {
    let squares = 0;
    for (let at = starts[term]; at < starts[term + 1]; at++) squares += weighed[at] ** 2;
    for (let at = starts[term]; at < starts[term + 1]; at++) weighed[at] /= squares ** (LEVELING / 2);
  }
  return { starts, values, weights: weighed };
}
