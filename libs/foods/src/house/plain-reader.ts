import type { Domain } from '@montagu/core';
import type { Reader } from '../ingredient.js';
import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';

/** How a collection's words are read before its house is consulted. */
export interface PlainReader extends Reader {
  vocabulary: Vocabulary;
  domain?: Domain;
  /** The food that an operator has said this lower-case text is. */
  taught(text: string): Food | undefined;
}
