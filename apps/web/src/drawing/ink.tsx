import type { CSSProperties, ReactNode } from 'react';

/** Inside it, the classes `base`, `light`, `pale`, `dark` and `deep` are tones of this color. */
export function Tinted({ color, at, children }: { color: string; at?: string; children: ReactNode }): ReactNode {
  return (
    <g className="tinted" style={{ '--food': color } as CSSProperties} transform={at}>
      {children}
    </g>
  );
}

/** A thick line with an outline: a ring of onion, a shred, a twist of peel. */
export function Cord({ d, width, tone = 'base' }: { d: string; width: number; tone?: string }): ReactNode {
  return (
    <>
      <path d={d} className="line" strokeWidth={width + 3.5} />
      <path d={d} className={`line ${tone}`} strokeWidth={width} />
    </>
  );
}

export const Leaf = (): ReactNode => (
  <>
    <path className="base" d="M-24 0C-12-17 12-16 26 0C12 14-12 15-24 0Z" />
    <path className="line pale" d="M-22 0H16M-8 0l8-6M-2 0l8 6" strokeWidth={1.5} />
  </>
);

/** From -1 to 1, and always the same for the same number, so that a drawing holds still. */
export const wobble = (number: number): number => Math.sin(number * number * 12.9898 + number * 4.1);

export const times = (count: number, draw: (index: number) => ReactNode): ReactNode =>
  Array.from({ length: count }, (_, index) => <g key={index}>{draw(index)}</g>);

const FLECK_SPACING = 14;

/** Marks a component with dots in the colors of what it is made from, out to `reach` on each side. */
export function Flecks({
  colors,
  x,
  y,
  reach,
}: {
  colors?: readonly string[];
  x: number;
  y: number;
  reach: number;
}): ReactNode {
  if (!colors?.length) return null;
  return times(Math.floor((2 * reach) / FLECK_SPACING) + 1, (index) => (
    <circle
      cx={x - reach + index * FLECK_SPACING}
      cy={y + 2 * wobble(index)}
      r={2.6}
      fill={colors[index % colors.length]}
      strokeWidth={0.75}
    />
  ));
}
