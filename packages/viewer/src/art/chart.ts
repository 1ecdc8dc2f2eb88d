import { paretoFrontier, type Standing, standingName } from '@waldo/sim/leaderboard';
import { flagLetters } from '@waldo/sim/model';
import { counted, grouped } from '@waldo/sim/text';
import { svg } from './markup.js';
import { INK } from './palette.js';

export interface Series {
  /** Such as `before` or `after`. */
  readonly name: string;
  readonly points: readonly Standing[];
}

interface Look {
  readonly width: number;
  readonly height: number;
  readonly plot: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
  /** The last series is the one to look at, and gets the first colour. */
  readonly colours: readonly string[];
  readonly paper: string;
  readonly ink: string;
  readonly grid: string;
}

/** A file to post has a title and a legend. A panel of the page has neither, and its points can be clicked. */
const LOOKS: Readonly<Record<'file' | 'panel', Look>> = {
  file: {
    width: 760,
    height: 460,
    plot: { left: 84, right: 590, top: 52, bottom: 404 },
    colours: ['#0b6fc2', '#8a8f98', '#d1660f', '#2b8a3e'],
    paper: '#fff',
    ink: '#222',
    grid: '#e6e8eb',
  },
  panel: {
    width: 320,
    height: 240,
    plot: { left: 66, right: 304, top: 14, bottom: 192 },
    colours: [INK.good, INK.text],
    paper: INK.page,
    ink: INK.soft,
    grid: INK.grid,
  },
};
/** A marker around the origin for each reactor count, fewest first. */
const MARKERS = [
  'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'M-4.5-4.5h9v9h-9z',
  'M0-6l6 10h-12z',
  'M0-6l6 6l-6 6l-6-6z',
  'M0 6l6-10h-12z',
  'M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z',
];

interface Axis {
  readonly ticks: readonly number[];
  readonly logarithmic: boolean;
  readonly place: (value: number) => number;
}

/** Round numbers that span the values: evenly spaced, or by powers of ten where the values are far apart. */
function axis(values: readonly number[], from: number, to: number): Axis {
  const least = values.length > 0 ? Math.min(...values) : 0;
  const most = Math.max(least, ...values);
  const logarithmic = least > 0 && most / least > 10;
  const ticks = logarithmic ? logarithmicTicks(least, most) : evenTicks(least, most);
  const scale = logarithmic ? Math.log : (value: number): number => value;
  const [first, last] = [scale(ticks[0]), scale(ticks[ticks.length - 1])];
  const place = (value: number): number => Math.round(from + ((to - from) * (scale(value) - first)) / (last - first));
  return { ticks, logarithmic, place };
}

function roundNumbers(multiples: readonly number[]): number[] {
  return Array.from({ length: 17 }, (_, power) => multiples.map((multiple) => multiple * 10 ** power)).flat();
}

function evenTicks(least: number, most: number): number[] {
  const step = roundNumbers([1, 2, 5]).find((size) => (most - least) / size <= 7) ?? most;
  const first = Math.max(Math.ceil(least / step) - 1, 0);
  return Array.from({ length: Math.floor(most / step) + 2 - first }, (_, index) => (first + index) * step);
}

function logarithmicTicks(least: number, most: number): number[] {
  const all = roundNumbers(most / least > 1000 ? [1] : [1, 2, 5]);
  return all.slice(
    all.findLastIndex((tick) => tick <= least),
    all.findIndex((tick) => tick >= most) + 1,
  );
}

function label(x: number, y: number, text: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${svg`${text}`.text}</text>`;
}

function marker(x: number, y: number, shape: string, colour: string, fill: string, title = ''): string {
  const paint = `fill="${fill}" stroke="${colour}" stroke-width="1.5"`;
  return `<path transform="translate(${x} ${y})" d="${shape}" ${paint}>${svg`<title>${title}</title>`.text}</path>`;
}

function grid(x: Axis, y: Axis, { plot, height, grid: stroke }: Look): string[] {
  const { left, right, top, bottom } = plot;
  const name = (measure: string, { logarithmic }: Axis): string => (logarithmic ? `${measure} (log scale)` : measure);
  return [
    ...x.ticks.flatMap((tick) => [
      `<path d="M${x.place(tick)} ${top}V${bottom}" stroke="${stroke}"/>`,
      label(x.place(tick), bottom + 18, grouped(tick), 'text-anchor="middle"'),
    ]),
    ...y.ticks.flatMap((tick) => [
      `<path d="M${left} ${y.place(tick)}H${right}" stroke="${stroke}"/>`,
      label(left - 8, y.place(tick) + 4, grouped(tick), 'text-anchor="end"'),
    ]),
    label((left + right) / 2, height - 14, name('symbols', x), 'text-anchor="middle"'),
    label(-(top + bottom) / 2, 16, name('cycles', y), 'text-anchor="middle" transform="rotate(-90)"'),
  ];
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
  const { width, height, plot, colours, paper, ink } = LOOKS[use];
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
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="sans-serif" font-size="12" fill="${ink}" role="img">`,
    `${svg`<title>${title}</title>`.text}`,
    `<rect width="${width}" height="${height}" fill="${paper}"/>`,
    ...(use === 'file' ? [label(plot.left, 30, title, 'font-size="17" font-weight="bold"')] : []),
    ...grid(x, y, LOOKS[use]),
    ...lines,
    ...markers.values(),
    ...(use === 'file' ? legend : []),
    '</svg>\n',
  ].join('\n');
}
