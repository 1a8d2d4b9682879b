import type { ReactNode } from 'react';
import { Flecks } from '../ink.js';
import { Labels } from '../labels.js';
import type { DrawnPortion } from '../portion.js';

const COLUMN = { x: 288, width: 24, bottom: 420, height: 290 };
/** So that a dash can be seen. */
const THINNEST = 5;

/** The pours to scale, the first at the bottom. */
export function Measures({ pours, total }: { pours: readonly DrawnPortion[]; total: number }): ReactNode {
  const room = COLUMN.height - THINNEST * pours.length;
  const heights = pours.map(({ milliliters = 0 }) => THINNEST + (room * milliliters) / total);
  const bands = pours.map((pour, index) => ({
    ...pour,
    height: heights[index],
    top: heights.slice(0, index + 1).reduce((top, height) => top - height, COLUMN.bottom),
  }));
  const labels = bands.map(({ food, label, top, height }) => ({
    text: label ?? food,
    x: COLUMN.x + COLUMN.width + 5,
    y: top + height / 2,
  }));
  return (
    <>
      {bands.map(({ food, color, top, height }, index) => (
        <rect
          key={index}
          x={COLUMN.x}
          y={top}
          width={COLUMN.width}
          height={height}
          rx={2}
          fill={color}
          strokeWidth={1.5}
          data-food={food}
        />
      ))}
      {bands.map(({ flecks, top, height }, index) => (
        <Flecks key={index} colors={flecks} x={COLUMN.x + COLUMN.width / 2} y={top + height / 2} reach={7} />
      ))}
      <Labels labels={labels.reverse()} />
    </>
  );
}
