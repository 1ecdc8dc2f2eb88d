// One waldo's ways through the branches of a loop, and the symbols that serve them all.
import {
  arrowIn,
  arrowWord,
  commandWord,
  Grid,
  isInside,
  Op,
  opIn,
  type Program,
  siteOf,
  stepTo,
} from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import { Area } from '../reactor/area.js';
import type { Parting } from './convoy.js';
import { Action, OPEN, type Surroundings, type Visit, visit, visitsOf, wordFor } from './trail.js';

export interface Way {
  /** From the beginning of the loop, or from the Sense at which it leaves an earlier way, until it is home. */
  readonly visits: readonly Visit[];
  /** By cell, those that are no part of carrying. */
  readonly commands: ReadonlyMap<number, Op>;
  /** The cells where it may walk under a molecule. */
  readonly covered: Area;
}

export function wayAlong(visits: readonly Visit[], commands: Way['commands'], around: Surroundings): Way {
  const covered = Area.of(visits.flatMap(({ cell, tick }) => (around.isOccupied(cell, tick) ? cell : [])));
  return { visits, commands, covered };
}

/** The visits of a trail's own branch. Those of earlier branches have no tick in it. */
export function ownVisits(trail: Visit): Visit[] {
  return visitsOf(trail).filter(({ tick }) => tick >= 0);
}

export function visitAt({ visits }: Way, tick: number): Visit {
  return visits.find((stay) => stay.tick === tick) as Visit;
}

/** What a later branch has to keep to. */
export function trailOver(ways: readonly Way[]): Visit | null {
  let trail: Visit | null = null;
  for (const { visits, commands, covered } of ways) {
    for (const { cell, action, entry, exit } of visits) {
      const passing = action === Action.Walk && covered.has(cell) ? Action.WalkUnder : action;
      trail = visit(trail, cell, -1, commands.has(cell) ? Action.Command : passing, entry, exit);
    }
  }
  return trail;
}

/** Whether a cell is passed twice and left two ways, once in ticks that other kinds share. They would pass it only once. */
export function sharesFlipFlop({ visits }: Way, lastShared: number): boolean {
  return visits.some(
    ({ tick, action, entry, exit, previous }) =>
      previous !== null &&
      previous.tick <= lastShared &&
      tick > lastShared &&
      opIn(wordFor(action, entry, exit, previous, OPEN, true)) === Op.FlipFlop,
  );
}

/** The waldo's words by cell, but for its Start and its Senses. */
export function drawWays(ways: readonly Way[]): Int32Array {
  const grid = new Int32Array(Grid.Size);
  let trail: Visit | null = null;
  for (const { cell, action, entry, exit } of ways.flatMap(({ visits }) => visits)) {
    trail = visit(trail, cell, 0, action, entry, exit);
    // A waldo comes to the commands that open its loop from any side.
    grid[cell] = action === Action.Command ? arrowWord(exit) : wordFor(action, entry, exit, trail.previous, OPEN, true);
  }
  for (const { commands } of ways) for (const [cell, op] of commands) grid[cell] += op - opIn(grid[cell]);
  return grid;
}

export function drawSense(
  grid: Int32Array,
  { tick, element, isLeaderSensed }: Parting,
  leader: Way,
  leaver: Way,
): void {
  const [sensed, other] = (isLeaderSensed ? [leader, leaver] : [leaver, leader]).map((way) => visitAt(way, tick));
  grid[sensed.cell] = commandWord(Op.Sense, sensed.exit, element) | arrowWord(other.exit);
}

/** The program of red's grid and blue's, each with a Start that faces its cell from next door. Null if there is no room. */
export function withStarts(grids: readonly Int32Array[], cells: readonly number[], rng: Rng): Program | null {
  const program = new Int32Array(2 * Grid.Size);
  for (const [colour, grid] of grids.entries()) {
    const heading = rng.shuffled([0, 1, 2, 3]).find((way) => {
      const from = cells[colour] - stepTo(way);
      return isInside(from) && opIn(grid[from]) === Op.None && (arrowIn(grid[from]) < 0 || arrowIn(grid[from]) === way);
    });
    if (heading === undefined) return null;
    program.set(grid, siteOf(colour, 0));
    program[siteOf(colour, cells[colour] - stepTo(heading))] |= commandWord(Op.Start, heading, 0);
  }
  return program;
}
