import type { ReactNode } from 'react';
import { Flecks, Tinted, wobble } from '../ink.js';
import { Labels } from '../labels.js';
import type { DrawnPortion } from '../portion.js';
import { layersOf } from './layers.js';

const MIDDLE = { x: 172, y: 268 };
const TALLEST = 400;
const MOST_AIR = 16;

/** The layers, lifted a little apart. `portions` run from the bottom up. */
export function Sandwich({ portions }: { portions: readonly DrawnPortion[] }): ReactNode {
  const layers = layersOf(portions);
  const heightOf = (count: number): number => layers.slice(0, count).reduce((sum, { shape }) => sum + shape.height, 0);
  const solid = heightOf(layers.length);
  const air = Math.max(0, Math.min(MOST_AIR, (TALLEST - solid) / layers.length));
  const squash = Math.min(1, TALLEST / solid);
  const floor = MIDDLE.y + (solid * squash + air * (layers.length - 1)) / 2;
  const placed = layers.map((layer, index) => ({ ...layer, top: floor - heightOf(index + 1) * squash - air * index }));
  const labels = placed
    .map(({ food, label, top, shape }) => ({
      text: label ?? food,
      x: MIDDLE.x + 140,
      y: top + (shape.height * squash) / 2,
    }))
    .reverse()
    .filter(({ text }, index, all) => all.findIndex((label) => label.text === text) === index);
  return (
    <>
      <ellipse className="flat" cx={MIDDLE.x} cy={floor + 8} rx={128} ry={11} fill="#2b2018" opacity={0.12} />
      {placed.map(({ food, color, flecks, shape, top }, index) => (
        <g key={`${food} ${index}`} className="dropped" style={{ animationDelay: `${index * 45}ms` }} data-food={food}>
          <Tinted color={color} at={`translate(${MIDDLE.x} ${top}) rotate(${1.6 * wobble(index)}) scale(1 ${squash})`}>
            {shape.art}
            <Flecks colors={flecks} x={0} y={shape.height / 2} reach={84} />
          </Tinted>
        </g>
      ))}
      <Labels labels={labels} />
    </>
  );
}
