import type { StyleName } from '@montagu/dishes';
import drinks from './generated/drinks.js';

/** The few broad ways of building a drink, each with its styles and what to call a group of them. */
export const DRINK_KINDS = Object.entries(drinks.kinds);

/** An index into DRINK_KINDS. */
export const kindOf = (style: StyleName): number => DRINK_KINDS.findIndex(([, styles]) => style in styles);
