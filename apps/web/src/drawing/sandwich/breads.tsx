import { Cord } from '../ink.js';
import { strewn, waves, type Shape } from './shape.js';

export interface Bread {
  /** A wrap has none. */
  top?: Shape;
  bottom: Shape;
}

const pores = (y: number): Shape['art'] =>
  strewn(11, { y, rise: 4, reach: 104 }, <ellipse className="dark flat" rx={2.6} ry={1.4} />);

const slice: Shape = {
  height: 58,
  art: (
    <>
      <path className="crust" d="M-130 30v18q0 10 12 10H118q12 0 12-10V30Z" />
      <path
        className="base"
        d="M-130 32Q-130 26-112 12Q-126 0-84 0Q-30-2 0 3Q30-2 84 0Q126 0 112 12Q130 26 130 32Q130 38 118 38H-118Q-130 38-130 32Z"
      />
      <path className="light flat" d="M-116 31L-98 12Q-104 5-80 5Q-30 4 0 8Q30 4 80 5Q104 5 98 12L116 31Z" />
      {strewn(9, { y: 19, rise: 8, reach: 84 }, <ellipse className="dark flat" rx={3} ry={1.4} />)}
    </>
  ),
};

const heel: Shape = {
  height: 42,
  art: (
    <>
      <path className="base" d="M-126 8Q-130 42-92 42H92Q130 42 126 8Z" />
      <ellipse className="pale" cy={9} rx={126} ry={9} />
      {pores(9)}
    </>
  ),
};

const DOME = 'M-128 66C-128 16-66 0 0 0S128 16 128 66Q128 78 110 78H-110Q-128 78-128 66Z';
const dome = (
  <>
    <path className="base" d={DOME} />
    <path className="pale" d="M-128 66H128Q128 78 110 78H-110Q-128 78-128 66Z" />
    <path className="line light" d="M-104 44Q-92 22-58 15" strokeWidth={7} />
  </>
);

const seed = <ellipse className="pale" rx={4.5} ry={2.2} strokeWidth={1} />;

const flat: Shape = {
  height: 26,
  art: (
    <>
      <path className="base" d={`M-134 14v5${waves(3, 268, 10)}v-5Z`} />
      <path className="light" d="M-134 14Q-110-2 0 0T134 14Q100 24 30 20T-134 14Z" />
      {strewn(7, { y: 11, rise: 4, reach: 96 }, <ellipse className="deep flat" rx={7} ry={2} opacity={0.6} />)}
    </>
  ),
};

export const BREADS = {
  sliced: { top: slice, bottom: slice },
  flat: { top: flat, bottom: flat },
  wrap: {
    bottom: {
      height: 30,
      art: <Cord d="M-122-52Q-146-48-146-18Q-146 18-96 20H96Q146 18 146-18Q146-48 122-52" width={11} />,
    },
  },
  bun: {
    bottom: heel,
    top: {
      height: 78,
      art: (
        <>
          {dome}
          {strewn(4, { y: 20, rise: 5, turn: 40, reach: 44 }, seed)}
          {strewn(7, { y: 42, rise: 7, turn: 40, reach: 84 }, seed)}
        </>
      ),
    },
  },
  bagel: {
    bottom: heel,
    top: {
      height: 78,
      art: (
        <>
          {dome}
          <path className="deep" d="M-34 18Q0 6 34 18Q0 34-34 18Z" />
          {strewn(15, { y: 46, rise: 10, reach: 100 }, <circle className="deep flat" r={1.8} />)}
        </>
      ),
    },
  },
  long: {
    bottom: heel,
    top: {
      height: 62,
      art: (
        <>
          <path
            className="base"
            d="M-136 50C-136 12-100 0-60 0H60C100 0 136 12 136 50Q136 62 118 62H-118Q-136 62-136 50Z"
          />
          <path className="pale" d="M-136 51H136Q136 62 118 62H-118Q-136 62-136 51Z" />
          {strewn(
            4,
            { y: 22, rise: 0, reach: 78 },
            <path className="pale" d="M-18 13Q-8-12 20-13Q10 10-18 13Z" strokeWidth={1.5} />,
          )}
        </>
      ),
    },
  },
  croissant: {
    bottom: heel,
    top: {
      height: 72,
      art: (
        <>
          <path className="dark" d="M-138 70Q-130 34-90 24H90Q130 34 138 70Z" />
          <path className="base" d="M-92 71Q-112 14-44 7H44Q112 14 92 71Z" />
          <path className="base" d="M-32 72Q-66 0 0 0T32 72Z" />
          <path className="line light" d="M-24 26Q-20 11 0 10M-82 42Q-80 24-60 20" strokeWidth={5} />
        </>
      ),
    },
  },
} satisfies Record<string, Bread>;
