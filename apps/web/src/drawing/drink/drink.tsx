import { useId, type ReactNode } from 'react';
import { times, Tinted, wobble } from '../ink.js';
import shapes from '../generated/shapes.js';
import { lookUp, type DrawnPortion } from '../portion.js';
import { blendOf } from './blend.js';
import { Garnish } from './garnish.js';
import { glassFor } from './glasses.js';
import { Ice } from './ice.js';
import { Measures } from './measures.js';

const HEADROOM = 20;
const GLASS_TINT = '#e9f0ea';

export interface DrawnServing {
  glass?: string;
  method?: string;
  /** They may tell what kind of ice it gets. */
  instructions?: readonly string[];
}

interface DrinkProps extends DrawnServing {
  pours: readonly DrawnPortion[];
  garnishes: readonly DrawnPortion[];
}

/** The drink in its glass, beside its measures. */
export function Drink({ pours, garnishes, glass: name = '', method = '', instructions = [] }: DrinkProps): ReactNode {
  const bowl = useId();
  const total = pours.reduce((sum, { milliliters = 0 }) => sum + milliliters, 0);
  const glass = glassFor(name, method, total);
  const { rim, floor } = glass;
  const surface = rim.y + HEADROOM;
  const steps = instructions.join(' ');
  const ice = /crushed ice/.test(steps) ? 'crushed' : /large (ice )?cube/.test(steps) ? 'large' : 'cubes';
  const has = (look: 'fizzy' | 'foamy'): boolean => pours.some((pour) => lookUp(shapes.liquids, pour) === look);
  return (
    <>
      <g transform={`translate(160 ${282 - rim.y / 2})`}>
        <ellipse className="flat" cy={3} rx={96} ry={9} fill="#2b2018" opacity={0.12} />
        <clipPath id={bowl}>
          <path d={glass.bowl} />
        </clipPath>
        <path d={glass.stand} fill={GLASS_TINT} />
        <path className="flat" d={glass.bowl} fill="#fbfcf6" />
        <g clipPath={`url(#${bowl})`}>
          <g key={pours.map(({ food }) => food).join()} className="poured">
            <Tinted color={blendOf(pours)}>
              <rect className="base flat" x={-120} y={surface} width={240} height={-surface} />
              <rect
                className={has('foamy') ? 'pale' : 'light'}
                x={-120}
                y={surface}
                width={240}
                height={has('foamy') ? 24 : 7}
                strokeWidth={1}
                strokeOpacity={0.45}
              />
            </Tinted>
            {glass.iced && method !== 'blended' && <Ice kind={ice} glass={glass} />}
            {has('fizzy') &&
              times(26, (index) => (
                <circle
                  cx={rim.radius * 0.85 * wobble(index)}
                  cy={surface + 14 + ((floor - surface - 20) * index) / 26}
                  r={2.6 + wobble(index + 5)}
                  fill="#fff"
                  strokeOpacity={0.3}
                  strokeWidth={1}
                />
              ))}
          </g>
          <path d={glass.bowl} stroke="#fff" strokeOpacity={0.55} strokeWidth={11} />
        </g>
        <path d={`${glass.bowl}Z`} strokeWidth={2.5} />
        {garnishes.slice(0, 2).map((portion, index) => (
          <Garnish
            key={`${index} ${portion.food}`}
            portion={portion}
            at={`scale(${index ? -1 : 1} 1) translate(${8 - rim.radius} ${rim.y})`}
          />
        ))}
      </g>
      <Measures pours={pours} total={total} />
    </>
  );
}
