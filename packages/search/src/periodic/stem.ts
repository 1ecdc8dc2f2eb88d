// What the stems of both sorts of branching loop are made of.
import { commandWord, isInside, Op, stepTo } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import { Action, OPEN, type Visit, visit } from './trail.js';

/** Cells in a row, and the heading from each to the next. */
export interface Stem {
  readonly cells: readonly number[];
  readonly headings: readonly number[];
}

/** A random one of so many cells, whose nth is the given one. Null if it leaves the grid or meets itself. */
export function stemThrough(cell: number, nth: number, length: number, rng: Rng): Stem | null {
  const headings = Array.from({ length: length - 1 }, () => rng.below(4));
  const offsetOf = (index: number): number => headings.slice(0, index).reduce((sum, way) => sum + stepTo(way), 0);
  const cells = Array.from({ length }, (_, index) => cell + offsetOf(index) - offsetOf(nth));
  return cells.every(isInside) && new Set(cells).size === length ? { cells, headings } : null;
}

/** The visits to all of its cells but the last, of which those from the nth on are to a Sense. */
export function trailOf({ cells, headings }: Stem, firstSense: number): Visit | null {
  return headings.reduce<Visit | null>((trail, exit, index) => {
    const action = index < firstSense ? Action.Command : Action.Sense;
    return visit(trail, cells[index], -1, action, headings[index - 1] ?? OPEN, exit);
  }, null);
}

/** With the sensor in that cell, in place of whatever was there. */
export function withSensor(layout: Layout, cell: number): Layout | null {
  return layout.only((feature) => feature.kind !== 'sensor' && feature.cell !== cell).tryWith({ kind: 'sensor', cell });
}

/** Puts a Start next to a cell of a waldo's grid, facing it. False if there is no room. */
export function startBefore(grid: Int32Array, cell: number, rng: Rng): boolean {
  const heading = rng
    .shuffled([0, 1, 2, 3])
    .find((way) => isInside(cell - stepTo(way)) && grid[cell - stepTo(way)] === 0);
  if (heading !== undefined) grid[cell - stepTo(heading)] = commandWord(Op.Start, heading, 0);
  return heading !== undefined;
}
