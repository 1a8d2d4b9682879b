import { invalid, type Method } from '@montagu/core';
import styles from './generated/styles.js';
import { STYLE_NAMES, type StyleName } from './names.js';

export { STYLE_NAMES, type StyleName };

export interface Range {
  min: number;
  max: number;
}

/** Where a served drink is in balance. */
export interface Ranges {
  abv: Range;
  sugar: Range;
  acid: Range;
  /** Sugar over acid. It applies only to a drink with at least `TART_ACID`. */
  ratio?: Range;
  /** One serving. The solver aims for it, but a verdict ignores it, since a jug can be in balance too. */
  volumeMl?: Range;
}

export interface Style {
  ranges: Ranges;
  /** The usual one. */
  method: Method;
  /** The ranges are a row of Dave Arnold's _Liquid Intelligence_, which no collection overrides. */
  published?: boolean;
}

/** From this much acid, in percent, a drink tastes sour enough to need sugar in proportion. */
export const TART_ACID = 0.4;

export const STYLES: Record<StyleName, Style> = styles;

/** The style that a request names. */
export function styleNamed(name: string): StyleName {
  const style = STYLE_NAMES.find((each) => each === name);
  if (!style) throw invalid(`"${name}" is not a style. The styles are: ${STYLE_NAMES.join(', ')}.`);
  return style;
}

/** The ranges that a collection has taught, for the styles of which it holds enough drinks. */
export type StyleRanges = Partial<Record<StyleName, Ranges>>;

/** What a drink of this style aims for. */
export const rangesOf = (style: StyleName, learned?: StyleRanges): Ranges => learned?.[style] ?? STYLES[style].ranges;
