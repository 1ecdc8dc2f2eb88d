// Finds ways for one molecule among others that lie still. A waldo cannot turn it in the cell of its grab or of its drop.
import { Op, stepTo } from '@waldo/sim/engine';
import type { Effort } from '../core/budget.js';
import { Heap } from '../core/heap.js';
import { Area, NO_AREA } from '../reactor/area.js';
import type { Placed } from '../reactor/placed.js';
import type { Floor } from '../synthesis/floor.js';
import type { CarryMove, CarryWay } from './steps.js';
import { WAYS } from './tuning.js';

const ANY_ATOM = -1;
const ROTATIONS = [Op.RotateClockwise, Op.RotateAnticlockwise];

interface Waypoint extends CarryMove {
  readonly piece: Placed;
  /** The atom about which it has been turned. */
  readonly atom: number;
  readonly cost: number;
  readonly earlier: Waypoint | null;
}

/** Where a way may end. */
export interface WayEnd {
  readonly isAt: (piece: Placed) => boolean;
  /** About the steps that are left. */
  readonly stepsFrom: (piece: Placed) => number;
  readonly needsTurn: (piece: Placed) => boolean;
  /** What it costs to end there, in steps. */
  readonly chargeAt: (piece: Placed) => number;
}

/** The molecule's places that look the same as this one. */
export function exactly(aliases: readonly Placed[]): WayEnd {
  const [{ hash, pose }] = aliases;
  return {
    isAt: (piece) => piece.hash === hash,
    stepsFrom: (piece) => aliases.reduce((least, to) => Math.min(least, piece.ticksTo(to, WAYS.turn)), Infinity),
    needsTurn: (piece) => piece.pose.hash !== pose.hash,
    chargeAt: () => 0,
  };
}

export function anywhere(isAt: WayEnd['isAt'], chargeAt: WayEnd['chargeAt']): WayEnd {
  return { isAt, chargeAt, stepsFrom: () => 0, needsTurn: () => false };
}

/** By A*, with about the fewest symbols and steps. Null if none is found soon. `inHand` is where a waldo may be holding it. */
export function findWay(
  from: Placed,
  to: WayEnd,
  others: Floor,
  mayTurn: boolean,
  effort: Effort,
  inHand = NO_AREA,
): CarryWay | null {
  const queue = new Heap<Waypoint>();
  const costs = new Map<number, number>();
  const isHeld = inHand.meets(from.area);
  const go = (earlier: Waypoint, turned: Placed, atom: number, rotation: Op): void => {
    const regrab = isHeld && atom !== earlier.atom && !inHand.has(from.cells[atom]) ? WAYS.regrab : 0;
    for (let heading = 0; heading < 4; heading++) {
      const piece = others.after(turned.slide(heading));
      if (piece === null) continue;
      const cost =
        earlier.cost +
        regrab +
        1 +
        (rotation === Op.None ? 0 : WAYS.turn) +
        (heading === earlier.heading ? 0 : WAYS.arrow);
      const key = ((atom + 1) * 4 + piece.pose.turn) * 1024 + piece.corner;
      if (cost >= (costs.get(key) ?? Infinity)) continue;
      costs.set(key, cost);
      queue.push({ piece, atom, rotation, heading, cost, earlier }, cost + WAYS.greed * to.stepsFrom(piece));
    }
  };
  queue.push({ piece: from, atom: ANY_ATOM, rotation: Op.None, heading: -1, cost: 0, earlier: null }, 0);
  let [best, least] = [null as Waypoint | null, Infinity];
  for (let left = WAYS.mostPoints; queue.least < least && left > 0; left--) {
    const point = queue.pop() as Waypoint;
    const { piece, atom, earlier, cost } = point;
    effort.evaluations += WAYS.pointCost;
    const total = earlier !== null && to.isAt(piece) ? cost + to.chargeAt(piece) : Infinity;
    if (total < least) [best, least] = [point, total];
    if (cost >= least) break;
    go(point, piece, atom, Op.None);
    if (earlier === null || !mayTurn || !to.needsTurn(piece)) continue;
    for (let pivot = Math.max(atom, 0); pivot < (atom === ANY_ATOM ? piece.cells.length : atom + 1); pivot++) {
      for (const rotation of ROTATIONS) {
        const turned = others.after(piece.turn(piece.cells[pivot], rotation));
        if (turned !== null) go(point, turned, pivot, rotation);
      }
    }
  }
  return best && wayTo(best, from);
}

function wayTo(end: Waypoint, from: Placed): CarryWay {
  const moves: CarryMove[] = [];
  for (let point = end; point.earlier !== null; point = point.earlier)
    moves.push({ rotation: point.rotation, heading: point.heading });
  return { moves: moves.reverse(), grips: end.atom === ANY_ATOM ? from.area : Area.of([from.cells[end.atom]]) };
}

/** Where the way takes the molecule, or null if it meets something. `sweep` is shown the cells of each move. */
export function follow(
  from: Placed,
  { moves, grips }: CarryWay,
  others: Floor,
  sweep?: (area: Area) => void,
): Placed | null {
  let cell = from.cells.find((each) => grips.has(each));
  let piece: Placed | null = from;
  for (const { rotation, heading } of moves) {
    if (cell === undefined) return null;
    if (rotation !== Op.None) {
      const turn = piece.turn(cell, rotation);
      if (turn !== null) sweep?.(turn.swept);
      piece = others.after(turn);
    }
    piece = piece && others.after(piece.slide(heading));
    if (piece === null) return null;
    sweep?.(piece.area);
    cell += stepTo(heading);
  }
  return piece;
}
