import { OVERWORLD_COLUMNS, OVERWORLD_ROWS } from '@waldo/sim/internal';
import { label, type Markup, svg } from './markup.js';
import { INK } from './palette.js';

/** The side of an overworld cell, in the picture's units. */
export const PLOT = 36;
export const MAP_WIDTH = OVERWORLD_COLUMNS * PLOT;
export const MAP_HEIGHT = OVERWORLD_ROWS * PLOT;

/** One blocked cell, rounded at each corner that sticks out. */
function rock(x: number, y: number, blocked: (x: number, y: number) => boolean): Markup {
  const [a, b, c, d] = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([dx, dy]) => (blocked(x + dx, y) || blocked(x, y + dy) ? 0 : PLOT / 3));
  return svg`M${x * PLOT + a} ${y * PLOT}h${PLOT - a - b}q${b} 0 ${b} ${b}v${PLOT - b - c}q0 ${c} ${-c} ${c}h${c + d - PLOT}q${-d} 0 ${-d} ${-d}v${d + a - PLOT}q0 ${-a} ${a} ${-a}z`;
}

export function drawTerrain(terrain: readonly string[]): Markup {
  const blocked = (x: number, y: number): boolean => (terrain[y]?.[x] ?? '#') === '#';
  const cells = terrain.flatMap((line, y) => [...line].flatMap((_, x) => (blocked(x, y) ? [{ x, y }] : [])));
  const rocks = cells.map(({ x, y }) => rock(x, y, blocked));
  const ridges = cells
    .filter(({ x, y }) => (x + 2 * y) % 3 === 0)
    .map(({ x, y }) => svg`M${x * PLOT + 8} ${y * PLOT + 23}l7 -10l5 7l3 -4l5 7`);
  const lines = [
    Array.from({ length: OVERWORLD_COLUMNS - 1 }, (_, x) => svg`M${(x + 1) * PLOT} 0v${MAP_HEIGHT}`),
    Array.from({ length: OVERWORLD_ROWS - 1 }, (_, y) => svg`M0 ${(y + 1) * PLOT}h${MAP_WIDTH}`),
  ];
  const ruler = { size: 11, fill: INK.faint };
  return svg`<rect width="${MAP_WIDTH}" height="${MAP_HEIGHT}" fill="#151d29"/>
    <path d="${lines}" stroke="${INK.grid}" opacity=".55"/>
    <path d="${rocks}" fill="#35343c"/>
    <path d="${ridges}" fill="none" stroke="#55525c" stroke-width="1.6" stroke-linejoin="round"/>
    <rect x="-1" y="-1" width="${MAP_WIDTH + 2}" height="${MAP_HEIGHT + 2}" rx="4" fill="none" stroke="${INK.rim}"
    stroke-width="2"/>
    ${Array.from({ length: OVERWORLD_COLUMNS / 2 }, (_, x) => label(String(2 * x), (2 * x + 0.5) * PLOT, -12, ruler))}
    ${Array.from({ length: OVERWORLD_ROWS / 2 }, (_, y) => label(String(2 * y), -14, (2 * y + 0.5) * PLOT, ruler))}`;
}
