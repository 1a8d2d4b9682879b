import { invalid, type Method } from '@montagu/core';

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

type Ends = [min: number, max: number];
const range = ([min, max]: Ends): Range => ({ min, max });

/** A style that is meant to be dry or savory, however tart. */
const dry = (method: Method, abv: Ends, sugar: Ends, acid: Ends, volumeMl: Ends): Style => ({
  method,
  ranges: { abv: range(abv), sugar: range(sugar), acid: range(acid), volumeMl: range(volumeMl) },
});

function sweet(...row: Parameters<typeof dry>): Style {
  const { method, ranges } = dry(...row);
  return { method, ranges: { ...ranges, ratio: range([5.2, 14.5]) } };
}

const arnold = (...row: Parameters<typeof dry>): Style => ({ ...sweet(...row), published: true });

/** Each row gives the method, then ABV, sugar, acid and volume as served. */
export const STYLES = {
  sour: arnold('shaken', [15, 20], [5, 8.9], [0.76, 0.94], [120, 200]),
  'egg white sour': arnold('shaken', [12, 15], [6.7, 9], [0.49, 0.68], [150, 240]),
  stirred: arnold('stirred', [21, 29], [3.7, 5.6], [0, 0.2], [85, 160]),
  carbonated: arnold('none', [14, 16], [5, 7.5], [0.38, 0.51], [120, 200]),
  dry: dry('stirred', [22, 34], [0, 2.5], [0, 0.25], [85, 160]),
  bittersweet: sweet('stirred', [16, 29], [4, 11], [0, 0.25], [85, 170]),
  'after-dinner': sweet('stirred', [14, 30], [5.5, 11.8], [0, 0.3], [80, 190]),
  aperitif: sweet('stirred', [9, 20], [2.2, 10], [0, 0.5], [90, 170]),
  highball: sweet('built', [6, 14], [2.2, 9], [0, 0.45], [170, 300]),
  'dry highball': dry('built', [6, 16], [0, 2.5], [0, 0.8], [150, 300]),
  'tall sour': sweet('shaken', [6, 13], [4, 8.5], [0.4, 0.8], [190, 320]),
  spritz: sweet('built', [5, 13], [3, 10], [0.1, 0.6], [140, 280]),
  sparkling: sweet('built', [7, 17], [3, 8.5], [0.35, 0.95], [120, 260]),
  tropical: sweet('shaken', [8, 18], [5, 11], [0.25, 0.9], [140, 310]),
  cream: sweet('shaken', [7, 19], [4.5, 11.8], [0, 0.3], [110, 260]),
  frozen: sweet('blended', [6, 15], [6, 11.5], [0.1, 0.8], [200, 325]),
  savory: dry('built', [6, 15], [1, 5], [0.3, 0.9], [170, 300]),
  hot: sweet('none', [6, 14], [3.5, 10], [0, 0.6], [150, 280]),
  'low-alcohol': dry('built', [0, 5], [0, 11], [0, 0.95], [150, 320]),
  'alcohol-free': sweet('built', [0, 0.5], [4, 11.8], [0, 1.05], [150, 320]),
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];

/** The style that a request names. */
export function styleNamed(name: string): StyleName {
  const style = STYLE_NAMES.find((each) => each === name);
  if (!style) throw invalid(`"${name}" is not a style. The styles are: ${STYLE_NAMES.join(', ')}.`);
  return style;
}

/** The ranges that a collection has taught, for the styles of which it holds enough drinks. */
export type StyleRanges = Partial<Record<StyleName, Ranges>>;

export const rangesOf = (style: StyleName, learned?: StyleRanges): Ranges => learned?.[style] ?? STYLES[style].ranges;

/**
 * How far the usual published recipes of a style's classics reach: a Daiquiri with a whole ounce of lime, a Margarita
 * with no syrup, an Old Fashioned built in the glass. A verdict accepts these. Nothing is made or mended toward them.
 */
const CLASSIC_REACH: Partial<Record<StyleName, Partial<Ranges>>> = {
  sour: { abv: range([14, 21]), sugar: range([3.8, 9.6]), acid: range([0.7, 1.1]), ratio: range([4.5, 14.5]) },
  'egg white sour': { abv: range([11.5, 16]), sugar: range([5, 9]), acid: range([0.49, 0.85]) },
  stirred: { abv: range([21, 32]), sugar: range([3, 6]) },
  'tall sour': { sugar: range([3, 8.5]) },
};

export function classicRangesOf(style: StyleName): Ranges | undefined {
  const reach = CLASSIC_REACH[style];
  return reach && { ...STYLES[style].ranges, ...reach };
}
