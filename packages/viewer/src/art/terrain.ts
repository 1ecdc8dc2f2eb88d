import type { Design } from '@waldo/sim';
import { OVERWORLD_COLUMNS, OVERWORLD_ROWS } from '@waldo/sim/model';
import { label, type Markup, svg } from './markup.js';
import { INK } from './palette.js';

/** The side of an overworld cell, in the picture's units. */
export const PLOT = 36;

/** A rectangle of the overworld, in cells. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
}

export const WHOLE_MAP: Region = { x: 0, y: 0, columns: OVERWORLD_COLUMNS, rows: OVERWORLD_ROWS };

const LEAST_SHOWN = { columns: 24, rows: 12 };

/** The start and length of a stretch of one axis that holds the values, with some ground to spare. */
function stretch(values: readonly number[], least: number, size: number): [number, number] {
  const [low, high] = [Math.max(0, Math.min(size, ...values) - 1), Math.min(size, Math.max(0, ...values) + 2)];
  const length = Math.max(high - low, least);
  return [Math.min(Math.max(0, Math.round((low + high - length) / 2)), size - length), length];
}

/** The part of the map that the designs use, which can be drawn larger than the whole. */
export function regionOf(designs: readonly Design[]): Region {
  const points = designs.flatMap(({ buildings }) =>
    buildings.flatMap(({ x, y, spec, pipes }) => [
      { x, y },
      { x: x + spec.width - 1, y: y + spec.height - 1 },
      ...pipes.flatMap(({ cells }) => cells),
    ]),
  );
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, columns] = stretch(xs, LEAST_SHOWN.columns, OVERWORLD_COLUMNS);
  const [y, rows] = stretch(ys, LEAST_SHOWN.rows, OVERWORLD_ROWS);
  return { x, y, columns, rows };
}

/** One blocked cell, rounded at each corner that sticks out. */
function rock(x: number, y: number, blocked: (x: number, y: number) => boolean): Markup {
  const rounding = (dx: number, dy: number): number => (blocked(x + dx, y) || blocked(x, y + dy) ? 0 : PLOT / 3);
  const [nw, ne, se, sw] = [rounding(-1, -1), rounding(1, -1), rounding(1, 1), rounding(-1, 1)];
  const [left, top, right, bottom] = [x * PLOT, y * PLOT, (x + 1) * PLOT, (y + 1) * PLOT];
  return svg`M${left + nw} ${top}H${right - ne}q${ne} 0 ${ne} ${ne}V${bottom - se}q0 ${se} ${-se} ${se}
    H${left + sw}q${-sw} 0 ${-sw} ${-sw}V${top + nw}q0 ${-nw} ${nw} ${-nw}z`;
}

export function drawTerrain(terrain: readonly string[]): Markup {
  const [width, height] = [OVERWORLD_COLUMNS * PLOT, OVERWORLD_ROWS * PLOT];
  const blocked = (x: number, y: number): boolean => (terrain[y]?.[x] ?? '#') === '#';
  const cells = terrain.flatMap((line, y) => [...line].flatMap((_, x) => (blocked(x, y) ? [{ x, y }] : [])));
  const rocks = cells.map(({ x, y }) => rock(x, y, blocked));
  const ridges = cells
    .filter(({ x, y }) => (x + 2 * y) % 3 === 0)
    .map(({ x, y }) => svg`M${x * PLOT + 8} ${y * PLOT + 23}l7 -10l5 7l3 -4l5 7`);
  const uncharted = terrain.flatMap((line, y) =>
    [...line].map((ground, x) => ground === '?' && svg`M${x * PLOT} ${(y + 1) * PLOT}l${PLOT} ${-PLOT}`),
  );
  const lines = [
    Array.from({ length: OVERWORLD_COLUMNS - 1 }, (_, x) => svg`M${(x + 1) * PLOT} 0v${height}`),
    Array.from({ length: OVERWORLD_ROWS - 1 }, (_, y) => svg`M0 ${(y + 1) * PLOT}h${width}`),
  ];
  return svg`<rect width="${width}" height="${height}" fill="#141c27"/>
    <path d="${lines}" stroke="${INK.grid}" opacity=".55"/>
    <path d="${uncharted}" stroke="#37332f" stroke-width="2"/>
    <path d="${rocks}" fill="#37332f"/>
    <path d="${ridges}" fill="none" stroke="#5c554c" stroke-width="1.6" stroke-linejoin="round"/>`;
}

/** The frame and the numbers round a region whose corner is at the origin. */
export function drawBorder({ x, y, columns, rows }: Region): Markup {
  const style = { size: 11, fill: INK.faint };
  return svg`<rect x="-1" y="-1" width="${columns * PLOT + 2}" height="${rows * PLOT + 2}" rx="4" fill="none"
    stroke="${INK.rim}" stroke-width="2"/>
    ${Array.from({ length: columns }, (_, step) => label(String(x + step), (step + 0.5) * PLOT, -12, style))}
    ${Array.from({ length: rows }, (_, step) => label(String(y + step), -14, (step + 0.5) * PLOT, style))}`;
}
