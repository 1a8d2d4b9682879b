import type { ReactNode } from 'react';
import { Cord, Leaf, times, Tinted, wobble } from '../ink.js';
import shapes from '../generated/shapes.js';
import { lookUp, type DrawnPortion } from '../portion.js';

// Each is drawn around the place on the rim where it sits.
const TWIST = <Cord d="M26 22C20-22-22-26-18-2S14 18 0 6S-34 28-16 40S4 38-8 36S-30 58-18 70" width={8} />;

const WHEEL = (
  <>
    <circle className="base" r={38} />
    <circle className="pale flat" r={32} />
    {times(8, (index) => (
      <path className="light flat" d="M5 0L27-9Q30 0 27 9Z" transform={`rotate(${index * 45})`} />
    ))}
  </>
);

const WEDGE = (
  <g transform="translate(18 22)">
    <path className="base" d="M-42 12A44 44 0 0 1 30-38Z" />
    <path className="pale" d="M-35 7A36 36 0 0 1 23-33Z" strokeWidth={1} />
  </g>
);

const ON_A_PICK = (
  <>
    <Cord d="M-16-26L52 40" width={1.5} tone="pale" />
    <circle cx={-18} cy={-28} r={5} fill="#f3c65f" />
    <circle className="base" cx={20} cy={9} r={17} />
    <path className="line pale" d="M11 5q2-6 8-7" strokeWidth={3} />
  </>
);

const SPRIG = (
  <>
    <Cord d="M26 30L12-30" width={2} />
    {[-170, -20, -135, -60, -100].map((angle, index) => (
      <g key={angle} transform={`translate(${17 - index * 1.5} ${-8 - index * 5}) rotate(${angle}) translate(24 0)`}>
        <Leaf />
      </g>
    ))}
  </>
);

const STALK = (
  <>
    <Cord d="M44 110L10-52" width={13} />
    <path className="line dark" d="M44 110L10-52" />
  </>
);

const DUST = times(16, (index) => (
  <circle className="dark flat" cx={34 + index * 5} cy={22 + 4 * wobble(index)} r={1.8} />
));

const DRAWINGS = { twist: TWIST, stalk: STALK, wheel: WHEEL, pick: ON_A_PICK, sprig: SPRIG, dust: DUST, wedge: WEDGE };

export function Garnish({ portion, at }: { portion: DrawnPortion; at: string }): ReactNode {
  const shape = lookUp(shapes.garnishes, portion);
  return (
    <g className="dropped" style={{ animationDelay: '450ms' }} data-food={portion.food}>
      <Tinted color={portion.color} at={at}>
        {shape && DRAWINGS[shape]}
      </Tinted>
    </g>
  );
}
