import type { ReactNode } from 'react';

const TEXT_X = 336;
const LINE_HEIGHT = 17;
const LINE = /\S.{0,15}(?=\s|$)|\S{1,16}/g;

export interface Labeled {
  text: string;
  /** What it points at. */
  x: number;
  y: number;
}

/** Names down the right of the card, from the top, each moved just enough to clear the one above. */
export function Labels({ labels }: { labels: readonly Labeled[] }): ReactNode {
  const placed: (Labeled & { lines: string[]; top: number; bottom: number })[] = [];
  for (const label of labels) {
    const lines = label.text.match(LINE)?.slice(0, 3) ?? [];
    const height = lines.length * LINE_HEIGHT;
    const top = Math.max(label.y - height / 2, (placed.at(-1)?.bottom ?? 0) + 8);
    placed.push({ ...label, lines, top, bottom: top + height });
  }
  const lift = Math.max(0, (placed.at(-1)?.bottom ?? 0) - 470);
  return placed.map(({ lines, x, y, top, bottom }, index) => (
    <g key={index}>
      <path className="leader" d={`M${x} ${y}L${TEXT_X - 7} ${(top + bottom) / 2 - lift}`} />
      {lines.map((line, row) => (
        <text key={row} x={TEXT_X} y={top - lift + row * LINE_HEIGHT + 14}>
          {line}
        </text>
      ))}
    </g>
  ));
}
