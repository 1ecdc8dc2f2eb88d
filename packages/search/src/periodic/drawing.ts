// From a waldo's loop to its symbols, with a Start that brings it to its first grab on time.
import { arrowIn, arrowWord, commandWord, Grid, isInside, Op, opIn, stepTo } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import { isInput } from '../reactor/ops.js';
import { type Loop, modulo } from './duties.js';
import { isTurn, OPEN, type Visit, visit, wordFor } from './trail.js';
import { PERIODIC } from './tuning.js';

/** A moment of the run at which the waldo could be on its loop, and the place in the loop where it would be. */
interface Entrance {
  readonly tick: number;
  readonly index: number;
}

/** The command that a waldo has to run in this tick of the run, wherever it is. */
function dutyAt({ duties }: Loop, tick: number): Op {
  const duty = duties[modulo(tick, duties.length)];
  return duty !== null && (duty.op === Op.Sync || duty.tick <= tick) ? duty.op : Op.None;
}

/**
 * Before its first grab a waldo goes through the motions of a round that never was. It must not call that round's
 * inputs, and with an empty hand its turns take one tick less. Latest first.
 */
function entrances(loop: Loop, start: number, passesTurns: boolean): Entrance[] {
  const { visits, duties, firstGrab } = loop;
  const lap = visits.length;
  const found = [{ tick: firstGrab, index: firstGrab }];
  for (let { tick, index } = found[0]; tick > start; found.push({ tick, index })) {
    const duty = duties[modulo(index - 1, lap)];
    const turns = isTurn(visits[modulo(index - 1, lap)].action);
    if ((duty !== null && isInput(duty.op) && duty.tick >= index) || (turns && !passesTurns)) break;
    index -= turns ? 2 : 1;
    tick--;
    // Before such a turn it is out of step with its loop, and would run a command a tick late.
    if (index !== tick && (duty !== null || dutyAt(loop, tick) !== Op.None)) break;
  }
  return found;
}

/** A flip-flop sends the waldo the arrow's way on its first visit, counting from where it joins the loop. */
function drawLoop({ visits, duties }: Loop, from: number, flipFlops: boolean): Int32Array | null {
  const grid = new Int32Array(Grid.Size);
  const stays = [...new Set(visits.map((_, step) => visits[modulo(from + step, visits.length)]))];
  let trail: Visit | null = null;
  for (const { cell, tick, action, entry, exit } of stays) {
    trail = visit(trail, cell, tick, action, entry, exit);
    grid[cell] = wordFor(action, entry, exit, trail.previous, OPEN, flipFlops);
    if (grid[cell] < 0) return null;
  }
  for (const [index, duty] of duties.entries()) grid[visits[index].cell] |= duty?.op ?? Op.None;
  return grid;
}

const HARMLESS: readonly Op[] = [Op.None, Op.Drop, Op.RotateClockwise, Op.RotateAnticlockwise];

/** Draws a way from a Start to the loop, backwards, on which the waldo does the duties that it has in those ticks. */
function drawLeadIn(grid: Int32Array, loop: Loop, joined: Visit, tick: number, start: number, rng: Rng): boolean {
  const { visits } = loop;
  const onLoop = new Set(visits.map(({ cell }) => cell));
  const used = new Set<number>();
  let effort: number = PERIODIC.drawing.routeEffort;
  // Finds a way into a cell that is to be left in this direction at this time.
  const enter = (cell: number, exit: number, time: number, mayTurn: boolean): boolean => {
    const swerve = rng.pick([1, 3]);
    for (let choice = 0; choice < (mayTurn ? 4 : 1) && effort-- > 0; choice++) {
      const heading = (exit + choice * swerve) & 3;
      const from = cell - stepTo(heading);
      if (!isInside(from) || used.has(from)) continue;
      const command = time - 1 === start ? commandWord(Op.Start, heading, 0) : dutyAt(loop, time - 1);
      const word = grid[from];
      if (onLoop.has(from)) {
        const suits =
          time - 1 === start ? opIn(word) === Op.None : command === Op.None && HARMLESS.includes(opIn(word));
        if (!suits || (arrowIn(word) >= 0 && arrowIn(word) !== heading)) continue;
      }
      used.add(from);
      if (time - 1 === start || enter(from, heading, time - 1, !onLoop.has(from) || arrowIn(word) >= 0)) {
        grid[from] |= command;
        if (heading !== exit && arrowIn(grid[cell]) < 0) grid[cell] |= arrowWord(exit);
        return true;
      }
      used.delete(from);
    }
    return false;
  };
  const isShared = visits.some((stay) => stay !== joined && stay.cell === joined.cell && stay.exit !== joined.exit);
  used.add(joined.cell);
  return enter(joined.cell, joined.exit, tick, !isShared || arrowIn(grid[joined.cell]) >= 0);
}

/** One waldo's words by cell, for a run whose Starts act at this tick, before tick 0. Null if it finds no way. */
export function draw(loop: Loop, start: number, flipFlops: boolean, rng: Rng): Int32Array | null {
  const ways = entrances(loop, start, rng.chance(PERIODIC.drawing.passTurnsChance));
  for (let tries = 0; tries < PERIODIC.drawing.startTries; tries++) {
    const { tick, index } = ways[Math.max(ways.length - 1 - (tries < 2 ? tries : rng.few() + rng.below(tries)), 0)];
    const grid = drawLoop(loop, index, flipFlops);
    if (grid === null) return null;
    const joined = loop.visits[modulo(index, loop.visits.length)];
    if (tick > start) {
      if (drawLeadIn(grid, loop, joined, tick, start, rng)) return grid;
    } else if (opIn(grid[joined.cell]) === Op.None) {
      grid[joined.cell] |= commandWord(Op.Start, joined.exit, 0);
      return grid;
    }
  }
  return null;
}
