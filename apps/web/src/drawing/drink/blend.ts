import type { DrawnPortion } from '../portion.js';

/** A dash of bitters stains far beyond its volume, and cream clouds whatever it is in. */
const STRENGTHS = new Map([
  ['bitters', 6],
  ['body', 4],
]);

const weightOf = ({ milliliters = 0, role }: DrawnPortion): number => milliliters * (STRENGTHS.get(role) ?? 1);

/** The color of liquids mixed. Each absorbs light in proportion to its share, so a red one tints a clear one. */
export function blendOf(pours: readonly DrawnPortion[]): string {
  const total = pours.reduce((sum, pour) => sum + weightOf(pour), 0);
  const channels = [1, 3, 5].map((start) => {
    const absorbed = pours.reduce((sum, pour) => {
      const passed = (parseInt(pour.color.slice(start, start + 2), 16) + 1) / 256;
      return sum - (Math.log(passed) * weightOf(pour)) / total;
    }, 0);
    return Math.round(256 * Math.exp(-absorbed) - 1);
  });
  return `rgb(${channels.join(' ')})`;
}
