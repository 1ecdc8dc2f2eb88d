// A waldo's way through a round, and what it takes for that way to be drawable with one arrow and one command a cell.
import { arrowWord, commandWord, isInside, Op, stepTo } from '@waldo/sim/engine';
import { distance, emptyGrid } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { type Area, NO_AREA } from '../reactor/area.js';
import { setOf } from '../reactor/ops.js';
import { PERIODIC } from './tuning.js';

const { walks: WALKS } = PERIODIC;

export enum Action {
  /** Passing through, with an empty hand or with a molecule. */
  Walk,
  Carry,
  Grab,
  Drop,
  /** These take two ticks, in the second of which the waldo moves on. */
  TurnClockwise,
  TurnAnticlockwise,
  /** In a loop that branches: running a command that has the cell to itself, and taking one way out of the Sense. */
  Command,
  Sense,
  /** In an earlier branch: walking under a molecule, so that the cell cannot have a Grab. */
  WalkUnder,
}

/** In place of a heading that is not decided yet. */
export const OPEN = -1;

/** A waldo's stay in a cell, and through `earlier` its whole trail. */
export interface Visit {
  readonly cell: number;
  readonly tick: number;
  readonly action: Action;
  readonly entry: number;
  readonly exit: number;
  readonly earlier: Visit | null;
  /** The visit to the same cell before this one. */
  readonly previous: Visit | null;
  /** The cells of the trail up to here. */
  readonly seen: Area;
}

export function visit(
  earlier: Visit | null,
  cell: number,
  tick: number,
  action: Action,
  entry: number,
  exit: number,
): Visit {
  return {
    cell,
    tick,
    action,
    entry,
    exit,
    earlier,
    previous: lastVisit(earlier, cell),
    seen: (earlier?.seen ?? NO_AREA).withCell(cell),
  };
}

export function leaving({ cell, tick, action, entry, earlier, previous, seen }: Visit, exit: number): Visit {
  return { cell, tick, action, entry, exit, earlier, previous, seen };
}

export function isTurn(action: Action): boolean {
  return action === Action.TurnClockwise || action === Action.TurnAnticlockwise;
}

/** The trail's visits, from the first to the last. */
export function visitsOf(trail: Visit): Visit[] {
  const visits: Visit[] = [];
  for (let each: Visit | null = trail; each !== null; each = each.earlier) visits.push(each);
  return visits.reverse();
}

/** The latest visit of a trail to a cell, or null. */
export function lastVisit(trail: Visit | null, cell: number): Visit | null {
  if (trail === null || !trail.seen.has(cell)) return null;
  let each = trail;
  while (each.cell !== cell) each = each.earlier as Visit;
  return each;
}

/** Whether the visit's cell has room for a command, in a trail that is complete. */
export function isOpen({ action, cell }: Visit, trail: Visit): boolean {
  return action <= Action.Carry && lastVisit(trail, cell)?.previous === null;
}

/** By `Action`, the commands under which a waldo does just that. One that walks over a grab must find no atom there. */
const SUITABLE: readonly number[] = [
  setOf(Op.None, Op.Grab, Op.Drop, Op.GrabDrop, Op.RotateClockwise, Op.RotateAnticlockwise),
  setOf(Op.None, Op.Grab),
  setOf(Op.Grab, Op.GrabDrop),
  setOf(Op.Drop, Op.GrabDrop),
  setOf(Op.RotateClockwise),
  setOf(Op.RotateAnticlockwise),
  0,
  0,
  setOf(Op.None, Op.Drop, Op.RotateClockwise, Op.RotateAnticlockwise),
];

function leavesBy(stay: Visit | null, exit: number): boolean {
  return stay !== null && (stay.exit === exit || leavesBy(stay.previous, exit));
}

/**
 * The symbols that serve a visit and the previous ones to its cell, or −1 if there are none. The first visit of a trail
 * has no entry until its loop is closed, and `closing` is that heading.
 */
export function wordFor(
  action: Action,
  entry: number,
  exit: number,
  previous: Visit | null,
  closing: number,
  flipFlops: boolean,
): number {
  if (action === Action.Sense) return leavesBy(previous, exit) ? -1 : Op.Sense;
  let ops = SUITABLE[action];
  let shared = exit;
  let straight = entry === OPEN || exit === OPEN || entry === exit;
  let agree = true;
  for (let each = previous; each !== null; each = each.previous) {
    const from = each.entry === OPEN ? closing : each.entry;
    ops &= SUITABLE[each.action];
    straight &&= from === OPEN || from === each.exit;
    agree &&= shared === OPEN || shared === each.exit;
    shared = each.exit;
  }
  if (ops === 0 && previous !== null) return -1;
  const op = Math.max(31 - Math.clz32(ops & -ops), Op.None);
  if (straight) return op;
  if (agree) return op | arrowWord(shared);
  // A flip-flop must be passed twice in each round, so both visits have to be of one branch.
  if (!flipFlops || previous?.previous || (previous?.tick ?? 0) < 0 || op !== Op.None) return -1;
  return commandWord(Op.FlipFlop, exit & 3, 0) | arrowWord(shared);
}

function hadFreeSlot({ action, previous, tick }: Visit): boolean {
  return action <= Action.Carry && previous === null && tick >= 0;
}

/** What a walk needs to know of the plan around it. */
export interface Surroundings {
  readonly slots: readonly number[];
  /** Whether an atom of any round is known to lie in the cell at that tick. */
  isOccupied(cell: number, tick: number): boolean;
}

/** Finds ways for an empty waldo. */
export class Router {
  private stepsLeft = 0;
  private readonly charges = new Float64Array(4);

  constructor(
    readonly flipFlops: boolean,
    /** Whether to hope that a command can stand in a cell that is passed twice, and fire both times. */
    readonly sharesCells: boolean,
    private readonly rng: Rng,
    /** By cell, how likely a waldo is to carry a molecule through it. */
    private readonly traffic: readonly number[] = emptyGrid(),
  ) {}

  /**
   * Each tick of the period has two *slots*, the commands of two cells. A visit takes its cell's if it grabs, drops or
   * turns, or if the cell is visited again. Those that are left can call inputs, react and send. False if one is overbooked.
   */
  book(slots: number[], { tick, action, previous }: Visit): boolean {
    const period = slots.length;
    if (action <= Action.Carry && this.leavesSlot(previous)) return true;
    if (++slots[tick % period] > 2 || (isTurn(action) && ++slots[(tick + 1) % period] > 2)) return false;
    return previous === null || !hadFreeSlot(previous) || ++slots[previous.tick % period] <= 2;
  }

  /** Whether passing through a cell, after this visit to it or none, takes no slot. */
  leavesSlot(previous: Visit | null): boolean {
    return previous === null || (this.sharesCells && hadFreeSlot(previous));
  }

  /** Whether the trail can take one more visit. */
  admits(trail: Visit | null, cell: number, action: Action, entry: number, exit: number): boolean {
    const previous = lastVisit(trail, cell);
    return previous === null || wordFor(action, entry, exit, previous, OPEN, this.flipFlops) >= 0;
  }

  /**
   * Continues a trail whose last exit is open, so that it gets to a cell in just so many steps, and there is accepted
   * with the heading that it has. It returns the visit before that cell, or null if it finds no way within its effort.
   */
  walk(
    trail: Visit,
    to: number,
    steps: number,
    accepts: (trail: Visit, entry: number) => boolean,
    around: Surroundings,
    effort: number,
  ): Visit | null {
    this.stepsLeft = effort;
    const onwards = (from: Visit, left: number): Visit | null => {
      for (const heading of this.headingsFrom(from, to, left)) {
        const cell = from.cell + stepTo(heading);
        if (--this.stepsLeft < 0) return null;
        if (from.previous && wordFor(from.action, from.entry, heading, from.previous, OPEN, this.flipFlops) < 0)
          continue;
        const onward = leaving(from, heading);
        if (left === 1) {
          if (accepts(onward, heading)) return onward;
        } else if (this.leavesSlot(lastVisit(from, cell)) || mayRevisit(from, cell, around)) {
          const found = onwards(visit(onward, cell, from.tick + 1, Action.Walk, heading, OPEN), left - 1);
          if (found !== null) return found;
        }
      }
      return null;
    };
    return onwards(trail, steps);
  }

  /** The ways on from which the cell can still be reached in time. The first leaves most room for what comes later. */
  private headingsFrom(from: Visit, to: number, left: number): number[] {
    const { traffic, rng, charges } = this;
    const headings: number[] = [];
    for (let heading = 0; heading < 4; heading++) {
      const cell = from.cell + stepTo(heading);
      if (!isInside(cell) || distance(cell, to) >= left || (left > 1 && cell === to)) continue;
      const turns = from.entry !== OPEN && from.entry !== heading;
      charges[heading] =
        (turns ? WALKS.arrow + WALKS.busyArrow * traffic[from.cell] : 0) +
        (from.seen.has(cell) ? WALKS.revisit : 0) +
        WALKS.busyCell * traffic[cell] +
        WALKS.noise * rng.fraction();
      let rank = headings.length;
      for (; rank > 0 && charges[headings[rank - 1]] > charges[heading]; rank--) headings[rank] = headings[rank - 1];
      headings[rank] = heading;
    }
    return headings;
  }

  /**
   * The same, back to the cell of the trail's first visit, which closes its loop. It tries each possible number of steps
   * from the first to the last, which may be the smaller, and returns the first way that suits.
   */
  walkHome(
    trail: Visit,
    home: number,
    [first, last]: readonly [number, number],
    around: Surroundings,
    effort: number,
    suits?: (closed: Visit) => boolean,
  ): Visit | null {
    const closes = (whole: Visit, entry: number): boolean => {
      const { action, entry: came, exit, previous } = lastVisit(whole, home) as Visit;
      return previous === null || wordFor(action, came, exit, previous, entry, this.flipFlops) >= 0;
    };
    const least = distance(trail.cell, home);
    for (let tries = 0; tries <= Math.abs(last - first); tries++) {
      const steps = first < last ? first + tries : first - tries;
      if (steps < least || ((steps - least) & 1) === 1) continue;
      const closed = this.walk(trail, home, steps, closes, around, effort);
      if (closed !== null && (suits?.(closed) ?? true)) return closed;
    }
    return null;
  }
}

function grabsIn(stay: Visit | null): boolean {
  return stay !== null && (stay.action === Action.Grab || grabsIn(stay.previous));
}

function mayRevisit(from: Visit, cell: number, around: Surroundings): boolean {
  const { slots } = around;
  const tick = from.tick + 1;
  if (slots[tick % slots.length] === 2) return false;
  const previous = lastVisit(from, cell) as Visit;
  if (grabsIn(previous) && around.isOccupied(cell, tick)) return false;
  return !hadFreeSlot(previous) || slots[previous.tick % slots.length] < 2;
}
