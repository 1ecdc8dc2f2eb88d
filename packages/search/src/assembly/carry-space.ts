// The places in which a waldo can be during one carry, and the moves between them. They are worked out as they are needed.
import { columnOf, Op, rowOf } from '@waldo/sim/engine';
import { atomIn } from '../chemistry/shapes.js';
import { distance, NEXT, NOWHERE } from '../core/grid.js';
import { cached } from '../core/hash.js';
import { type Area, NO_AREA } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import type { Ops } from '../reactor/ops.js';
import type { Displacement, Placed } from '../reactor/placed.js';
import type { Floor } from '../synthesis/floor.js';
import type { Carry } from './steps.js';
import { ROUTING } from './tuning.js';

/** A waldo in a cell, with or without a molecule. */
export class WaldoSpot {
  /** By heading, then by rotation. Null where a wall or a molecule is in the way. */
  readonly next: (WaldoSpot | null | undefined)[] = [undefined, undefined, undefined, undefined, undefined, undefined];
  /** The least cost of coming here with each heading, in the search with this stamp. */
  readonly costs = [0.5, 0.5, 0.5, 0.5];
  stamp = -1;

  constructor(
    readonly cell: number,
    /** What it holds in each different pass of a loop. */
    readonly pieces: readonly Placed[] = [],
    /** Whether it may drop that here, and else about what the rest of the way costs. */
    readonly isGoal = false,
    readonly toGo = 0,
    /** The commands that would do nothing while it holds that, or has found nothing to grab. */
    readonly quiet: Ops = 0,
  ) {}

  reset(stamp: number): void {
    this.stamp = stamp;
    for (let heading = 0; heading < 4; heading++) this.costs[heading] = Infinity;
  }
}

/** The hauls of a carry that move one molecule from one place, and the other molecules in each. */
interface Load {
  readonly to: Placed;
  readonly obstacles: Area;
  readonly floors: readonly Floor[];
}

/** The outputs and reactions that would do nothing. */
export function quietOn(floor: Floor, held: Placed | null, layout: Layout): Ops {
  let quiet = 0;
  for (let op = Op.BondPlus; op <= Op.Swap; op++)
    if (!layout.sites(op).some((site) => floor.reactsAt(op, site, held))) quiet |= 1 << op;
  for (let zone = 0; zone < 2; zone++)
    if (!floor.pieces.some((piece) => piece.zone === zone)) quiet |= 1 << (Op.OutputPsi + zone);
  return quiet;
}

export class CarrySpace {
  /** By cell, for each in which the molecule can be grabbed. */
  readonly grabs = new Map<number, WaldoSpot>();
  private readonly spots = new Map<number, WaldoSpot>();
  private readonly passes: readonly Load[];
  private readonly walks: number[] = [];

  constructor(
    readonly carry: Carry,
    private readonly layout: Layout,
    readonly mayTurn: boolean,
  ) {
    const passes = new Map<Placed, Load>();
    for (const { from, to, others } of carry.hauls) {
      const { obstacles = NO_AREA, floors = [] } = passes.get(from) ?? {};
      const isKnown = floors.some(({ hash }) => hash === others.hash);
      passes.set(from, { to, obstacles: obstacles.with(others.area), floors: isKnown ? floors : [...floors, others] });
    }
    this.passes = [...passes.values()];
    const pieces = [...passes.keys()];
    this.mayTurn &&= pieces.some(({ cells }) => cells.length > 1);
    for (const cell of pieces[0].cells)
      if (pieces.every(({ area }) => area.has(cell)) && !carry.misses.some(({ area }) => area.has(cell)))
        this.grabs.set(cell, this.spotAt(cell, pieces));
  }

  /** A grab from which the goal is sure to be in reach. */
  safeGrab(cell: number): WaldoSpot | undefined {
    return this.carry.grips.has(cell) ? this.grabs.get(cell) : undefined;
  }

  /** About what the whole carry costs an empty waldo in this cell. */
  costFrom(cell: number): number {
    this.walks[cell] ??= Math.min(...Array.from(this.grabs, ([at, { toGo }]) => costBetween(cell, at) + 1 + toGo));
    return this.walks[cell];
  }

  slid(spot: WaldoSpot, heading: number): WaldoSpot | null {
    const known = spot.next[heading];
    return known === undefined ? this.explore(spot, heading) : known;
  }

  turned(spot: WaldoSpot, op: Op): WaldoSpot | null {
    return this.slid(spot, 4 + op - Op.RotateClockwise);
  }

  private explore(spot: WaldoSpot, move: number): WaldoSpot | null {
    const { cell } = spot;
    spot.next[move] =
      move < 4
        ? this.moved(spot, NEXT[cell * 4 + move], (piece) => piece.slide(move))
        : this.moved(spot, cell, (piece) => piece.turn(cell, Op.RotateClockwise + move - 4));
    return spot.next[move];
  }

  private moved({ pieces }: WaldoSpot, cell: number, move: (piece: Placed) => Displacement | null): WaldoSpot | null {
    const moved: Placed[] = [];
    for (const [pass, piece] of pieces.entries()) {
      const displacement = cell === NOWHERE ? null : move(piece);
      if (displacement === null || displacement.swept.meets(this.passes[pass].obstacles)) return null;
      moved.push(displacement.to);
    }
    return this.spotAt(cell, moved);
  }

  private spotAt(cell: number, pieces: readonly Placed[]): WaldoSpot {
    const pass = pieces.reduce(
      (most, { cells }, index) => (cells.length > pieces[most].cells.length ? index : most),
      0,
    );
    const [piece, { to }] = [pieces[pass], this.passes[pass]];
    const atom = atomIn(piece, cell);
    return cached(this.spots, (atom * 4 + piece.pose.turn) * 1024 + cell, () => {
      let toGo = Infinity;
      for (const pose of to.pose.shape.poses.filter(({ hash }) => hash === to.pose.hash)) {
        const quarters = piece.cells.length === 1 ? 0 : (pose.turn - piece.pose.turn) & 3;
        toGo = Math.min(toGo, costBetween(cell, to.corner + pose.offsets[atom]) + (quarters === 3 ? 1 : quarters));
      }
      const isGoal = pieces.every(({ hash }, index) => hash === this.passes[index].to.hash);
      let quiet = this.carry.misses.reduce((ops, floor) => ops & quietOn(floor, null, this.layout), -1);
      for (const [index, each] of pieces.entries())
        for (const floor of this.passes[index].floors) quiet &= quietOn(floor, each, this.layout);
      if (!this.carry.misses.some(({ area }) => area.has(cell))) quiet |= 1 << Op.Grab;
      return new WaldoSpot(cell, pieces, isGoal, 1 + toGo, quiet);
    });
  }
}

/** About what the arrows and cells cost that lead from one cell to another. */
export function costBetween(cell: number, other: number): number {
  return (
    ROUTING.cell * distance(cell, other) + Number(columnOf(cell) !== columnOf(other) && rowOf(cell) !== rowOf(other))
  );
}
