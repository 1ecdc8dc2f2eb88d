import type { Cell, Colour, Heading, Instruction } from '@waldo/sim';
import { cellOfStep, compileProgram, exitsOf, fromCell, headingOfStep, siteOf, toCell } from '@waldo/sim/engine';
import { COLOURS, HEADINGS, isOnGrid } from '@waldo/sim/model';
import { centre, laneCentre, STEPS } from './grid.js';
import { type Markup, svg } from './markup.js';
import { INK, WALDO_INK } from './palette.js';

/** A way out of a cell. */
export interface Exit extends Cell {
  readonly heading: Heading;
}

/** The cell that an exit leads to, or null at a wall. */
function beyond({ column, row, heading }: Exit): Cell | null {
  const next = { column: column + STEPS[heading].x, row: row + STEPS[heading].y };
  return isOnGrid(next) ? next : null;
}

/** Every exit that a waldo can take from its Start, if each branch can go both ways. */
export function reachableExits(instructions: readonly Instruction[], colour: Colour): Exit[] {
  const start = instructions.find((each) => each.colour === colour && each.kind === 'start');
  if (start === undefined) return [];
  const grid = compileProgram(instructions).subarray(siteOf(COLOURS.indexOf(colour), 0));
  return exitsOf(grid, fromCell(start)).map((exit) => ({
    ...toCell(cellOfStep(exit)),
    heading: HEADINGS[headingOfStep(exit)],
  }));
}

/** How far from a cell's centre a path stops at a wall. */
const WALL_STOP = 36;

function stroke(exit: Exit, colour: Colour): Markup {
  const from = laneCentre(exit, colour);
  const next = beyond(exit);
  if (next) {
    const to = laneCentre(next, colour);
    return svg`M${from.x} ${from.y}L${to.x} ${to.y}`;
  }
  const step = STEPS[exit.heading];
  const x = step.x ? centre(exit).x + step.x * WALL_STOP : from.x;
  const y = step.y ? centre(exit).y + step.y * WALL_STOP : from.y;
  return svg`M${from.x} ${from.y}L${x} ${y}m${-7 * step.y} ${-7 * step.x}l${14 * step.y} ${14 * step.x}`;
}

/** Red's line is solid and blue's is double, so that they differ without colour. */
export function drawLine(course: Markup, colour: Colour, weight = 1): Markup {
  const line = (width: number, ink: string): Markup =>
    svg`<path d="${course}" stroke="${ink}" stroke-width="${width * weight}"/>`;
  const { line: ink } = WALDO_INK[colour];
  return svg`<g fill="none" stroke-linecap="round" stroke-linejoin="round">
    ${colour === 'red' ? line(4, ink) : [line(6.5, ink), line(2.7, INK.floor)]}</g>`;
}

export function drawPath(instructions: readonly Instruction[], colour: Colour, weight = 1): Markup {
  return drawLine(svg`${reachableExits(instructions, colour).map((exit) => stroke(exit, colour))}`, colour, weight);
}
