// Works a subgoal out into steps: the inputs that it needs, its carries, and those that clear other molecules out of the way.
import { Op } from '@waldo/sim/engine';
import { Area, areaOf, NO_AREA } from '../reactor/area.js';
import { isOutput } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import { secondCell } from '../reactor/sites.js';
import { Floor } from '../synthesis/floor.js';
import type { Assembly } from './assembly.js';
import type { Gains } from './gains.js';
import type { Mover, Subgoal } from './subgoals.js';
import { COSTS } from './tuning.js';
import { anywhere, exactly, findWay, follow } from './ways.js';

/** Moves molecules about in an assembly. After a failure, that is spoilt. */
export class Pursuit {
  /** The movers' molecules where they now lie, once they have come in. */
  private readonly pieces = new Map<Mover, Placed>();
  /** Those that have reached their places, and have to stay there. */
  private readonly settled: Placed[] = [];
  /** The cells that the movers are bound for. */
  private readonly wanted: Area;

  constructor(
    private readonly assembly: Assembly,
    private readonly movers: readonly Mover[],
  ) {
    this.wanted = areaOf(movers.map(({ to }) => to));
    for (const mover of movers) if (mover.reagent.count === 0) this.pieces.set(mover, mover.reagent.piece);
  }

  /** Brings the movers to their places, in their order. */
  gather(): boolean {
    return this.movers.every((mover) => this.fetch(mover) && this.bring(mover));
  }

  /** Clears away any molecule that the command would spoil. */
  protect(op: Op, gains: Gains): boolean {
    const { assembly, settled } = this;
    if (isOutput(op)) {
      const strays = assembly.floor.pieces.filter(
        (piece) => piece.zone === op - Op.OutputPsi && !settled.includes(piece) && assembly.productOf(piece) < 0,
      );
      return strays.every((piece) => this.park(piece, piece.area));
    }
    for (const site of assembly.layout.sites(op)) {
      const splits = op === Op.Split && assembly.floor.reactsAt(op, site, null);
      if (splits && !this.clear(Area.of([secondCell(site)]))) return false;
      const { floor, layout } = assembly;
      if (gains.gainAt(op, site, floor) >= 0 || !floor.actingSites(op, layout.sites(op)).includes(site)) continue;
      const [smallest] = [floor.pieceAt(site >> 1), op >= Op.Split ? null : floor.pieceAt(secondCell(site))]
        .filter((piece): piece is Placed => piece !== null && !settled.includes(piece))
        .sort((a, b) => a.cells.length - b.cells.length);
      if (smallest !== undefined && !this.park(smallest, layout.area)) return false;
    }
    return true;
  }

  /** Parks every molecule in the area, but for this one. */
  clear(area: Area, except: Placed | null = null): boolean {
    const { floor } = this.assembly;
    return floor.pieces.every((piece) => piece === except || !piece.area.meets(area) || this.park(piece, area));
  }

  private fetch({ reagent: { zone, count } }: Mover): boolean {
    const { assembly } = this;
    while (assembly.counts[zone] < count) {
      const delivery = assembly.premises.deliveries[zone][assembly.counts[zone]];
      if (!this.clear(areaOf(delivery)) || !assembly.command(Op.InputAlpha + zone)) return false;
      for (const mover of this.movers) {
        const { reagent } = mover;
        if (reagent.zone === zone && reagent.count === assembly.counts[zone]) this.pieces.set(mover, reagent.piece);
      }
    }
    return true;
  }

  private bring(mover: Mover): boolean {
    const { assembly, settled } = this;
    const { task, laboratory } = assembly.premises;
    const from = this.pieces.get(mover) as Placed;
    if (from.hash === mover.to.hash) return settled.push(from) > 0;
    if (!this.clear(mover.to.area, from)) return false;
    const destination = exactly(laboratory.placements.aliases(mover.to));
    const mayTurn = task.allowed[Op.RotateClockwise];
    const others = assembly.floor.without(from);
    let way = findWay(from, destination, others, mayTurn, laboratory, assembly.inHand);
    if (way === null && others.pieces.length > settled.length) {
      let swept = NO_AREA;
      way = findWay(from, destination, Floor.of(settled), mayTurn, laboratory);
      if (way !== null)
        follow(from, way, Floor.EMPTY, (area) => {
          swept = swept.with(area);
        });
      if (!this.clear(swept, from)) return false;
    }
    const to = way && assembly.carry(from, way);
    return to !== null && settled.push(to) > 0;
  }

  /** Carries the molecule out of the area, and if it can also off the features, the inputs and the outputs. */
  park(piece: Placed, area: Area): boolean {
    const { assembly } = this;
    const { premises, counts, layout } = assembly;
    if (this.settled.includes(piece)) return false;
    const needed = area.with(this.wanted);
    const landings = premises.deliveries.flatMap((all, zone) => all[counts[zone]] ?? []);
    const busy = needed.with(layout.area).with(areaOf(landings));
    const others = assembly.floor.without(piece);
    const isHarmless = (to: Placed): boolean => to.zone < 0 || assembly.productOf(to) >= 0;
    const wayTo = (isAt: (to: Placed) => boolean): ReturnType<typeof findWay> =>
      findWay(
        piece,
        anywhere(isAt, (to) => (2 * assembly.crowdingOf(to)) / COSTS.step),
        others,
        false,
        premises.laboratory,
      );
    const way = wayTo((to) => !to.area.meets(busy) && isHarmless(to)) ?? wayTo((to) => !to.area.meets(needed));
    const to = way && assembly.carry(piece, way);
    if (to === null) return false;
    for (const [mover, each] of this.pieces) if (each === piece) this.pieces.set(mover, to);
    return true;
  }
}

/** A molecule that stays where it is goes first, and then one that is already there, unless the other is in its way. */
function ordersOf(movers: readonly Mover[], { floor }: Assembly): (readonly Mover[])[] {
  if (movers.length === 1) return [movers];
  const stays = ({ reagent: { piece, count }, to }: Mover): boolean =>
    piece.hash === to.hash && (count === 0 || !piece.area.meets(floor.area));
  const [first, second] = movers.toSorted(
    (a, b) => Number(stays(b)) - Number(stays(a)) || a.reagent.count - b.reagent.count,
  );
  const isInTheWay = second.reagent.piece.area.meets(first.to.area) && second.reagent.count <= first.reagent.count;
  const best = isInTheWay ? [second, first] : [first, second];
  return [best, best.toReversed()];
}

/** The assembly once the subgoal has been reached, or null if no way was found. */
export function pursue(start: Assembly, { movers, op, layout }: Subgoal, gains: Gains): Assembly | null {
  for (const order of ordersOf(movers, start)) {
    const assembly = start.copy();
    assembly.layout = layout;
    const pursuit = new Pursuit(assembly, order);
    if (!pursuit.gather()) continue;
    if (op === Op.None) return assembly;
    if (pursuit.protect(op, gains)) return assembly.command(op) ? assembly : null;
  }
  return null;
}
