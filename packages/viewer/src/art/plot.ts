// What charts share: their look, axes and frame.
import { grouped } from '@waldo/sim/text';
import { svg } from './markup.js';
import { INK } from './palette.js';

export interface Look {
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
export const LOOKS: Readonly<Record<'file' | 'panel', Look>> = {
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

export interface Axis {
  readonly ticks: readonly number[];
  readonly logarithmic: boolean;
  readonly place: (value: number) => number;
}

/** Round numbers that span the values: evenly spaced, or by powers of ten where the values are far apart. */
export function axis(values: readonly number[], from: number, to: number): Axis {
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
  const first = Math.max(Math.ceil(least / step) - 1, least < 0 ? -Infinity : 0);
  return Array.from({ length: Math.floor(most / step) + 2 - first }, (_, index) => (first + index) * step);
}

function logarithmicTicks(least: number, most: number): number[] {
  const all = roundNumbers(most / least > 1000 ? [1] : [1, 2, 5]);
  return all.slice(
    all.findLastIndex((tick) => tick <= least),
    all.findIndex((tick) => tick >= most) + 1,
  );
}

export function label(x: number, y: number, text: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${svg`${text}`.text}</text>`;
}

/** The two axes, with their names. */
export function grid(
  x: Axis,
  y: Axis,
  [across, up]: readonly string[],
  { plot, height, grid: stroke }: Look,
): string[] {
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
    label((left + right) / 2, height - 14, name(across, x), 'text-anchor="middle"'),
    label(-(top + bottom) / 2, 16, name(up, y), 'text-anchor="middle" transform="rotate(-90)"'),
  ];
}

export function heading(title: string): string {
  return label(LOOKS.file.plot.left, 30, title, 'font-size="17" font-weight="bold"');
}

export function framed(title: string, { width, height, paper, ink }: Look, parts: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="sans-serif" font-size="12" fill="${ink}" role="img">`,
    `${svg`<title>${title}</title>`.text}`,
    `<rect width="${width}" height="${height}" fill="${paper}"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}
