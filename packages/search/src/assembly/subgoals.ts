// A *subgoal* is one reaction or output, with the places that its molecules have to be brought to. Many are listed and priced
// by a rule of thumb, and only the few that the beam keeps are worked out.
import { CELLS, cellAt, columnOf, Direction, elementIn, Op, opposite, rowOf, stepTo } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import { cornerFor, type Pose } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import { distance, NEXT, NOWHERE, OUTPUT_COLUMN, REGIONS } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Area } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { secondCell, siteAt } from '../reactor/sites.js';
import { Floor } from '../synthesis/floor.js';
import { RUINOUS } from '../synthesis/outlook.js';
import type { Assembly } from './assembly.js';
import { layoutCharge } from './estimate.js';
import type { Gains, PortPair } from './gains.js';
import { type AssemblyWeights, COSTS, DETOURS, EDGE_COSTS, SUBGOALS } from './tuning.js';

/** A molecule that lies in the reactor, or that an input will bring. */
export interface Reagent {
  readonly piece: Placed;
  /** That input, and its count once the molecule has come. The count is 0 if it is there. */
  readonly zone: number;
  readonly count: number;
}

export function atHand(piece: Placed): Reagent {
  return { piece, zone: 0, count: 0 };
}

/** A molecule, and the place to which it has to be brought. */
export interface Mover {
  readonly reagent: Reagent;
  readonly to: Placed;
}

export interface Subgoal {
  readonly movers: readonly Mover[];
  /** `Op.None` for a visit to the sensor. */
  readonly op: Op;
  readonly layout: Layout;
  readonly gain: number;
  /** What it is likely to cost, less what its gain is worth. */
  readonly value: number;
}

/** A subgoal whose other sites have not been looked at yet. */
interface Rough {
  readonly movers: readonly Mover[];
  readonly op: Op;
  readonly site: number;
  readonly price: number;
  readonly value: number;
}

const MIDDLE = CELLS.filter((cell) => REGIONS[cell] === 1);
const INNER = CELLS.filter((cell) => EDGE_COSTS[cell] < SUBGOALS.innerEdgeCost);

export class SubgoalLister {
  private readonly rough: Rough[] = [];
  private readonly subgoals: Subgoal[] = [];
  private least = Infinity;
  private readonly sites: (readonly number[])[] = [];

  constructor(
    private readonly assembly: Assembly,
    private readonly gains: Gains,
    private readonly workLeft: number,
    private readonly weights: AssemblyWeights,
    private readonly rng: Rng,
  ) {}

  /** Those that make progress, the most promising first. */
  list(): Subgoal[] {
    for (const [first, second] of this.partners()) {
      if (second === null) this.deliver(first);
      for (const pair of this.gains.useful(first.piece, second?.piece ?? null)) this.react(pair, first, second);
    }
    return this.refined();
  }

  /** A *detour* is a reaction that seems to make no progress. This draws one at random. */
  detour(): Subgoal | undefined {
    const { rng, gains } = this;
    const partners = this.partners();
    this.assembly.premises.laboratory.evaluations += DETOURS.cost;
    if (partners.length === 0) return undefined;
    const [first, second] = rng.pick(partners);
    const pairs = gains
      .possible(first.piece, second?.piece ?? null)
      .filter(({ gain }) => gain <= 0 && gain > RUINOUS / 2);
    if (pairs.length > 0) this.react(rng.pick(pairs), first, second);
    return this.refined().at(0);
  }

  /** Carries that only show an atom to the sensor, where that has cases to tell apart. */
  visits(): Subgoal[] {
    const { floor, others, layout, premises } = this.assembly;
    const [sensor] = layout.sensors;
    if (others.length === 0 || sensor === undefined) return [];
    return floor.pieces.flatMap((piece) =>
      piece.cells.flatMap((cell, atom) => {
        const isShared = others.every(
          (other) => elementIn(other.floor.atomAt(cell, null)) === elementIn(piece.pose.atoms[atom]),
        );
        const corner = isShared ? NOWHERE : cornerFor(piece.pose, atom, sensor);
        if (corner === NOWHERE) return [];
        const [reagent, to] = [atHand(piece), premises.laboratory.placements.at(piece.pose, corner)];
        return { movers: [{ reagent, to }], op: Op.None, layout, gain: 0, value: this.priceOf(reagent, to, null) };
      }),
    );
  }

  private refined(): Subgoal[] {
    const best = this.rough.sort((a, b) => a.value - b.value).slice(0, SUBGOALS.mostRough);
    this.assembly.premises.laboratory.evaluations +=
      SUBGOALS.roughCost * this.rough.length + SUBGOALS.refinedCost * best.length;
    for (const rough of best) this.refine(rough);
    return this.subgoals.sort((a, b) => a.value - b.value);
  }

  /** The molecules that could react next, alone or in pairs. */
  private partners(): [Reagent, Reagent | null][] {
    const reagents = this.reagents();
    const isInOrder = (one: Reagent, other: Reagent): boolean =>
      this.isNext(one) || (other.zone === one.zone && other.count === one.count - 1);
    const partners: [Reagent, Reagent | null][] = [];
    for (const first of reagents) {
      if (this.isNext(first)) partners.push([first, null]);
      for (const second of reagents)
        if (second !== first && isInOrder(first, second) && isInOrder(second, first)) partners.push([first, second]);
    }
    return partners;
  }

  private isNext({ zone, count }: Reagent): boolean {
    return count <= this.assembly.counts[zone] + 1;
  }

  /** The molecules at hand, and the next two of each input. */
  private reagents(): Reagent[] {
    const { floor, counts, premises } = this.assembly;
    const due = premises.deliveries.flatMap((all, zone) =>
      all
        .slice(counts[zone], counts[zone] + 2)
        .flatMap((pieces, more) => pieces.map((piece) => ({ piece, zone, count: counts[zone] + more + 1 }))),
    );
    return [...floor.pieces.map(atHand), ...due];
  }

  private deliver(reagent: Reagent): void {
    const { assembly } = this;
    const { task, laboratory, edge } = assembly.premises;
    const { shape } = reagent.piece.pose;
    if (!task.isProduct(shape) || task.isCutOff(reagent.piece)) return;
    const options: Subgoal[] = [];
    for (const pose of shape.poses.filter(({ hash }, turn) => turn === 0 || hash !== shape.poses[0].hash)) {
      for (let column = OUTPUT_COLUMN; column + pose.width <= REACTOR_COLUMNS; column++) {
        for (let row = 0; row + pose.height <= REACTOR_ROWS; row++) {
          const to = laboratory.placements.at(pose, cellAt(column, row));
          const product = assembly.productOf(to);
          if (product < 0 || assembly.counts[2 + product] >= edge.round[2 + product]) continue;
          const gain = WORK.deliver + WORK.output;
          const value = this.priceOf(reagent, to, null) + COSTS.command - this.weights.work * gain + this.noise();
          options.push({ movers: [{ reagent, to }], op: Op.OutputPsi + to.zone, layout: assembly.layout, gain, value });
        }
      }
    }
    this.subgoals.push(...options.sort((a, b) => a.value - b.value).slice(0, SUBGOALS.deliveries));
  }

  private noise(): number {
    return this.weights.noise * this.rng.fraction();
  }

  /** The sites that it has, and a few that it could have. */
  private sitesFor(op: Op): readonly number[] {
    const { rng } = this;
    const { layout } = this.assembly;
    const sites = [...layout.sites(op)];
    const isBond = op <= Op.BondMinus;
    const add = (cell: number): void => {
      const side = isBond ? rng.below(4) : Direction.Right;
      const next = NEXT[cell * 4 + side];
      if (next !== NOWHERE) sites.push(siteAt(Math.min(cell, next), side & 1));
    };
    const isFirst = sites.length === 0;
    for (let more = 0; more < SUBGOALS.newSites && layout.spares(op) > 0; more++) {
      if (isBond && !isFirst) add(rng.pick(layout.bonders));
      if (isFirst || (more === 0 && layout.spares(op) > 1)) add(rng.pick(more & 1 ? MIDDLE : INNER));
      if (op === Op.Swap) add(rng.pick(CELLS));
    }
    return sites;
  }

  private react(pair: PortPair, first: Reagent, second: Reagent | null): void {
    const { op, port, otherPort } = pair;
    this.sites[op] ??= this.sitesFor(op);
    for (const site of this.sites[op]) this.reactAt(site, pair, first, second);
    if (this.assembly.layout.spares(op) === 0) return;
    // New features may also go where a molecule already lies.
    const side = (port + first.piece.pose.turn) & 3;
    if (side < 2) this.reactAt(siteAt(first.piece.cells[port >> 2], side), pair, first, second);
    if (second === null) return;
    const otherSide = opposite((otherPort + second.piece.pose.turn) & 3);
    const cell = NEXT[second.piece.cells[otherPort >> 2] * 4 + opposite(otherSide)];
    if (otherSide < 2 && cell !== NOWHERE) this.reactAt(siteAt(cell, otherSide), pair, first, second);
  }

  private reactAt(site: number, { op, port, otherPort, gain }: PortPair, first: Reagent, second: Reagent | null): void {
    const { layout } = this.assembly;
    const side = site & 1;
    if ((op >= Op.Fuse && side !== Direction.Right) || !layout.mightHave(op, site)) return;
    const to = this.placed(first, port, site >> 1, side);
    const otherTo = second && this.placed(second, otherPort, secondCell(site), opposite(side));
    if (to === null || (second !== null && (otherTo === null || otherTo.area.meets(to.area)))) return;
    let price = COSTS.command + this.priceOf(first, to, second);
    if (second !== null && otherTo !== null) price += this.priceOf(second, otherTo, first);
    const charge = layout.sites(op).includes(site) ? 0 : SUBGOALS.newSiteCharge * EDGE_COSTS[site >> 1] + 1;
    const value = price + charge - this.weights.work * gain + this.noise();
    if (value > this.least + SUBGOALS.margin) return;
    this.least = Math.min(this.least, value);
    const movers = [{ reagent: first, to }];
    if (second !== null && otherTo !== null) movers.push({ reagent: second, to: otherTo });
    this.rough.push({ movers, op, site, price, value });
  }

  /** The molecule with this port in the cell, facing this way. Null if it cannot be carried there. */
  private placed({ piece }: Reagent, port: number, cell: number, side: number): Placed | null {
    const { task, laboratory } = this.assembly.premises;
    const pose: Pose = piece.pose.shape.poses[(side - port) & 3];
    const corner = cornerFor(pose, port >> 2, cell);
    if (corner === NOWHERE || (pose.hash !== piece.pose.hash && !this.assembly.premises.mayTurn(piece))) return null;
    const to = laboratory.placements.at(pose, corner);
    return task.isCutOff(to) === task.isCutOff(piece) ? to : null;
  }

  /** About what it takes to get the molecule there. The partner will make room by itself. */
  private priceOf({ piece, count }: Reagent, to: Placed, partner: Reagent | null): number {
    const { assembly } = this;
    const stays = to.hash === piece.hash;
    let price = count > 0 ? this.clearing(piece.area, null, partner) : 0;
    if (stays) return price;
    price += this.clearing(to.area, count > 0 ? null : piece, partner);
    const quarters = (to.pose.turn - piece.pose.turn) & 3;
    const turns = to.pose.hash === piece.pose.hash ? 0 : quarters & 1 ? 1 : 2;
    const arrows =
      Number(columnOf(to.corner) !== columnOf(piece.corner)) + Number(rowOf(to.corner) !== rowOf(piece.corner));
    const steps = Math.max(distance(piece.corner, to.corner), turns + 1);
    return price + assembly.priceOf(piece, to, Math.max(arrows, turns), turns, steps);
  }

  private clearing(area: Area, own: Placed | null, partner: Reagent | null): number {
    const { floor } = this.assembly;
    let price = 0;
    for (const piece of area.meets(floor.area) ? floor.pieces : []) {
      if (piece !== own && piece.area.meets(area) && (piece !== partner?.piece || partner.count > 0))
        price += SUBGOALS.clearing;
    }
    return price;
  }

  /** Counts what the reaction does at its other sites, and tries more bonders where they would do more at one stroke. */
  private refine({ movers, op, site, price }: Rough): void {
    const { assembly, gains, weights } = this;
    const { bars } = assembly;
    let layout = assembly.layout.withSite(op, site, bars);
    if (layout !== null && op === Op.Swap) layout = assembly.withOtherTunnels(layout, this.rng);
    if (layout === null) return;
    const placed = Floor.of(movers.map(({ to }) => to));
    const bystanders = assembly.floor.pieces.filter(
      (piece) =>
        !piece.area.meets(placed.area) && movers.every(({ reagent }) => reagent.count > 0 || reagent.piece !== piece),
    );
    const all = Floor.of([...placed.pieces, ...bystanders]);
    const offer = (wider: Layout): number => {
      const [alone, together] = [gains.netGain(op, wider, placed), gains.netGain(op, wider, all)];
      const gain = Math.max(alone, together);
      const clearing = together < alone ? SUBGOALS.clearing : 0;
      const charge =
        layoutCharge(wider, this.workLeft, weights) - layoutCharge(assembly.layout, this.workLeft, weights);
      const value = price + clearing + charge - weights.work * gain + this.noise();
      this.subgoals.push({ movers, op, layout: wider, gain, value });
      return gain;
    };
    const gain = offer(layout);
    if (op > Op.BondMinus || layout.spares(op) === 0) return;
    let wider = layout;
    for (const cell of placed.pieces.flatMap(({ cells }) => cells)) {
      for (let side = 0; side < 2; side++) {
        const other = siteAt(cell, side);
        if (!all.area.has(cell + stepTo(side)) || gains.gainAt(op, other, all) <= 0) continue;
        const next = wider.withSite(op, other, bars);
        if (next !== null && gains.netGain(op, next, all) > gains.netGain(op, wider, all)) wider = next;
      }
    }
    if (wider !== layout && gains.netGain(op, wider, all) > gain) offer(wider);
  }
}
