import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Failed } from '../../../controls/states.js';
import styles from './drawing.module.css';
import { placeLabels } from './labels.js';
import { dotToward, layOut, type Dot, type Graph, type Size } from './layout.js';
import { useRuledOut } from './use-ruled-out.js';
import { MAX_ZOOM, useZoom } from './use-zoom.js';

const COLORS = [
  ...[1, 2, 3, 4, 5, 6].map((series) => `var(--series-${series})`),
  'color-mix(in oklch, var(--series-2), var(--series-4))',
  'var(--ink)',
];

/** The largest communities have a color each. More could not be told apart, so the rest are gray. */
export const colorOf = (community: number): string => COLORS[community - 1] ?? 'var(--edge)';

function useSize(element: Element | null): Size | undefined {
  const [size, setSize] = useState<Size>();
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** It stops short of its target, so that an arrowhead shows. */
function lineBetween(from: Dot, to: Dot): object {
  const share = 1 - (to.radius + 2) / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x1: from.x, y1: from.y, x2: from.x + (to.x - from.x) * share, y2: from.y + (to.y - from.y) * share };
}

interface DrawingProps {
  collection: string;
  label: string;
  graph: Graph;
  center?: string;
  onPick: (food: string) => void;
}

/** A network as dots and lines. Zooming spreads the dots, and leaves their names the same size. */
export function Drawing({ collection, label, graph, center, onPick }: DrawingProps): ReactNode {
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const size = useSize(svg);
  const frame = size ?? { width: 0, height: 0 };
  const laidOut = useMemo(() => (size ? layOut(graph, size, center) : []), [graph, size, center]);
  const { transform, zoomBy, panTo } = useZoom(svg, frame, graph);
  const [pointedAt, setPointedAt] = useState<string>();
  const ruledOut = useRuledOut(
    collection,
    graph.nodes.map(({ food }) => food),
  );
  const isRuledOut = (food: string): boolean => ruledOut.data?.includes(food) ?? false;

  const dots = laidOut.map((dot) => ({ ...dot, x: transform.applyX(dot.x), y: transform.applyY(dot.y) }));
  const byFood = new Map(dots.map((dot) => [dot.food, dot]));
  const active = byFood.get(pointedAt ?? '')?.food;
  const touches = ({ source, target }: Graph['edges'][number]): boolean => source === active || target === active;
  const near = new Set([active, ...graph.edges.filter(touches).flatMap(({ source, target }) => [source, target])]);
  const lit = active ? [byFood.get(active)!, ...dots.filter(({ food }) => food !== active && near.has(food))] : dots;
  const labels = placeLabels(lit, frame);
  const heaviest = Math.max(...graph.edges.map(({ count }) => count));

  const colorBetween = ({ source, target }: Graph['edges'][number]): string => {
    const { community } = byFood.get(source)!;
    return colorOf(community === byFood.get(target)!.community ? community : 0);
  };

  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const next = dotToward(event.key, laidOut[index], laidOut);
    if (next) {
      svg!.querySelectorAll<SVGElement>('[role=button]')[laidOut.indexOf(next)].focus({ preventScroll: true });
      panTo(next.x, next.y);
    } else if (event.key === 'Enter' || event.key === ' ') onPick(laidOut[index].food);
    else if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
  };

  return (
    <div className={styles.drawing}>
      <Failed error={ruledOut.error} retry={ruledOut.refetch} reveal={false} />
      {ruledOut.isEnabled && (
        <p className="small warning">
          {ruledOut.data
            ? 'A food that is struck out is not for you.'
            : 'These foods are not checked against your diet yet.'}
        </p>
      )}
      <svg
        ref={setSvg}
        role="group"
        aria-label={`${label}. Arrow keys move between foods.`}
        data-zoomed={transform.k > 1}
      >
        <marker
          id="arrowhead"
          viewBox="0 0 10 10"
          refX={9}
          refY={5}
          markerWidth={9}
          markerHeight={9}
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 1 10 5 0 9z" />
        </marker>
        {size &&
          graph.edges.map((edge, i) => (
            <line
              key={i}
              {...lineBetween(byFood.get(edge.source)!, byFood.get(edge.target)!)}
              stroke={colorBetween(edge)}
              strokeWidth={0.8 + 3 * Math.sqrt(edge.count / heaviest)}
              opacity={active ? (touches(edge) ? 0.9 : 0.08) : 0.3}
              markerEnd={graph.directed ? 'url(#arrowhead)' : undefined}
            />
          ))}
        {dots.map(({ food, community, x, y, radius }, i) => (
          <g
            key={food}
            role="button"
            aria-label={isRuledOut(food) ? `${food}, not for you` : food}
            data-ruled-out={isRuledOut(food)}
            aria-current={food === center}
            tabIndex={food === (active ?? dots[0].food) ? 0 : -1}
            opacity={active && !near.has(food) ? 0.2 : 1}
            onClick={() => onPick(food)}
            onKeyDown={(event) => onKeyDown(event, i)}
            onFocus={({ target }) => target.matches(':focus-visible') && setPointedAt(food)}
            onBlur={() => setPointedAt(undefined)}
            onPointerMove={({ pointerType }) => pointerType === 'mouse' && setPointedAt(food)}
            onPointerLeave={() => setPointedAt(undefined)}
          >
            <circle cx={x} cy={y} r={radius + 8} fill="transparent" />
            <circle cx={x} cy={y} r={radius} fill={colorOf(community)} className={styles.dot} />
            {labels.has(food) && (
              <text x={labels.get(food)!.x} y={labels.get(food)!.y}>
                {food}
              </text>
            )}
          </g>
        ))}
      </svg>
      <div className="row apart">
        <p className="small faint">Choose a food to see what surrounds it. Zoom in for more names.</p>
        <div className="row">
          <button
            type="button"
            className="button quiet"
            aria-label="Zoom out"
            disabled={transform.k <= 1}
            onClick={() => zoomBy(1 / 1.6)}
          >
            <ZoomOut />
          </button>
          <button
            type="button"
            className="button quiet"
            aria-label="Zoom in"
            disabled={transform.k >= MAX_ZOOM}
            onClick={() => zoomBy(1.6)}
          >
            <ZoomIn />
          </button>
        </div>
      </div>
    </div>
  );
}
