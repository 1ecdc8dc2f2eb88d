import { paretoFrontier, type Standing, standingName } from '@waldo/sim/leaderboard';
import { flagLetters } from '@waldo/sim/model';
import { counted } from '@waldo/sim/text';
import { svg } from './markup.js';
import { INK } from './palette.js';
import { type Axis, axis, framed, grid, heading, LOOKS, label } from './plot.js';

export interface Series {
  /** Such as `before` or `after`. */
  readonly name: string;
  readonly points: readonly Standing[];
}

/** A marker around the origin for each reactor count, fewest first. */
const MARKERS = [
  'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'M-4.5-4.5h9v9h-9z',
  'M0-6l6 10h-12z',
  'M0-6l6 6l-6 6l-6-6z',
  'M0 6l6-10h-12z',
  'M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z',
];

function marker(x: number, y: number, shape: string, colour: string, fill: string, title = ''): string {
  const paint = `fill="${fill}" stroke="${colour}" stroke-width="1.5"`;
  return `<path transform="translate(${x} ${y})" d="${shape}" ${paint}>${svg`<title>${title}</title>`.text}</path>`;
}

/** The edge of what the unflagged points of one reactor count dominate. */
function staircase(points: readonly Standing[], x: Axis, y: Axis, colour: string): string[] {
  const [first, ...rest] = paretoFrontier(points.filter(({ flags }) => flagLetters(flags) === '')).reverse();
  if (rest.length === 0) return [];
  const steps = rest.map(({ score }) => `H${x.place(score.symbols)}V${y.place(score.cycles)}`).join('');
  const start = `M${x.place(first.score.symbols)} ${y.place(first.score.cycles)}`;
  return [`<path d="${start}${steps}" fill="none" stroke="${colour}" stroke-opacity="0.55" stroke-width="1.5"/>`];
}

/**
 * An SVG of cycles against symbols, with a colour for each series and a shape for each reactor count. Flagged points
 * are hollow. A point that several series share is drawn in the first, so what a later one adds stands out.
 */
export function frontierChart(
  title: string,
  series: readonly Series[],
  use: keyof typeof LOOKS = 'file',
  ringed?: Standing,
): string {
  const look = LOOKS[use];
  const { plot, colours, paper } = look;
  const all = series.flatMap(({ points }) => points);
  const x = axis(
    all.map(({ score }) => score.symbols),
    plot.left,
    plot.right,
  );
  const y = axis(
    all.map(({ score }) => score.cycles),
    plot.bottom,
    plot.top,
  );
  const reactorCounts = [...new Set(all.map(({ score }) => score.reactors))].sort((a, b) => a - b);
  const shapeOf = (reactors: number): string => MARKERS[reactorCounts.indexOf(reactors) % MARKERS.length];
  const colourOf = (index: number): string => colours[(series.length - 1 - index) % colours.length];

  const lines = series.flatMap(({ points }, index) =>
    reactorCounts.flatMap((reactors) => {
      const alike = points.filter(({ score }) => score.reactors === reactors);
      return staircase(alike, x, y, colourOf(index));
    }),
  );
  const markers = new Map<string, string>();
  for (const [index, { points }] of series.entries()) {
    for (const point of points) {
      const name = standingName(point);
      if (markers.has(name)) continue;
      const [left, top, letters] = [
        x.place(point.score.symbols),
        y.place(point.score.cycles),
        flagLetters(point.flags),
      ];
      const colour = colourOf(index);
      const shape = marker(left, top, shapeOf(point.score.reactors), colour, letters === '' ? colour : paper, name);
      const art = letters === '' ? shape : shape + label(left + 7, top - 5, letters, 'font-size="9"');
      const ring = ringed && standingName(ringed) === name ? ` stroke="${INK.output}" stroke-width="2"` : '';
      const target = `<circle cx="${left}" cy="${top}" r="10" fill="transparent"${ring}/>`;
      markers.set(name, use === 'file' ? art : `<g data-point="${name}">${target}${art}</g>`);
    }
  }
  const keys = [
    ...series.map(({ name }, index) => ({ name, shape: 'M-7-2h14v4h-14z', colour: colourOf(index), hollow: false })),
    ...reactorCounts.map((n) => ({ name: counted(n, 'reactor'), shape: shapeOf(n), colour: '#333', hollow: false })),
    ...(all.some(({ flags }) => flagLetters(flags) !== '')
      ? [{ name: 'flagged B or P', shape: MARKERS[0], colour: '#333', hollow: true }]
      : []),
  ];
  const legend = keys.map(({ name, shape, colour, hollow }, row) => {
    const top = plot.top + 8 + 22 * row;
    return marker(plot.right + 34, top, shape, colour, hollow ? paper : colour) + label(plot.right + 48, top + 4, name);
  });
  const parts = [...grid(x, y, ['symbols', 'cycles'], look), ...lines, ...markers.values()];
  return framed(title, look, use === 'file' ? [heading(title), ...parts, ...legend] : parts);
}
