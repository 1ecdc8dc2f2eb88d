// Finds the cheapest trail through some of a run's legs, among the passes that are already laid. It searches leg after
// leg by A*, and keeps the few cheapest ways through each.
import { branches, CELLS, Grid, Op, opIn } from '@waldo/sim/engine';
import type { Effort } from '../core/budget.js';
import { emptyGrid, NEXT, NOWHERE } from '../core/grid.js';
import { Heap } from '../core/heap.js';
import { NO_AREA } from '../reactor/area.js';
import { isRotation, setOf } from '../reactor/ops.js';
import { costBetween, WaldoSpot } from './carry-space.js';
import { isTurnedBy, type Leg, NO_BLOCK } from './flowchart.js';
import { agree, canAlternate } from './passes.js';
import type { Stage } from './stages.js';
import { Trail } from './trail.js';
import { ROUTING } from './tuning.js';

const IDLE_EMPTY = setOf(Op.Start, Op.Drop, Op.RotateClockwise, Op.RotateAnticlockwise);
const IDLE_HOLDING = setOf(Op.Start);

/** Ways that have laid the leg that is to be joined in different cells cannot be compared, so only those like the best go on. */
function withOneTarget(trails: readonly Trail[], { joins }: Leg): readonly Trail[] {
  const targetOf = (trail: Trail | null): Trail | null =>
    trail === null || trail.stage.leg === joins ? trail : targetOf(trail.earlier);
  return joins === null ? trails : trails.filter((trail) => targetOf(trail) === targetOf(trails[0]));
}

/** Whether two passes are on their way to one leg, and so need never part. */
function converge({ stage: { leg }, need }: Trail, { stage: { leg: other }, need: otherNeed }: Trail): boolean {
  if (need === Op.Start || otherNeed === Op.Start) return true;
  return (leg.joins !== null || other.joins !== null) && (leg.joins ?? leg) === (other.joins ?? other);
}

export class TrailFinder {
  /** By cell: the passes that are laid, those that have been ripped up for now, and the charge for its conflicts so far. */
  readonly laid: Trail[][] = Array.from({ length: Grid.Size }, () => []);
  readonly ghosts: Trail[][] = Array.from({ length: Grid.Size }, () => []);
  readonly history = new Float64Array(Grid.Size);
  cellCost: number = ROUTING.cell;
  conflictCost: number = ROUTING.firstConflict;
  private readonly empty = emptyGrid().map((_, cell) => new WaldoSpot(cell));
  private readonly queue = new Heap<Trail>();
  /** No trail with a higher estimate is of use in this leg. */
  private limit = Infinity;
  private stamp = 0;
  /** The pass whose next cell and heading the trail has to end with. Null to go on to the end of the run. */
  private last: Trail | null = null;
  /** The place of the leg in hand. The ghosts of later ones show where those are likely to go. */
  private index = 0;
  /** The other passes of the cell in hand: so many in all, of which the first few are no ghosts. */
  private readonly others: Trail[] = [];
  private crowd = 0;
  private settled = 0;
  /** The cells of the trail that has led there. */
  private seen = NO_AREA;

  constructor(
    private readonly flipFlops: boolean,
    /** What a tick is worth, in symbols. */
    public haste: number,
    private readonly effort: Effort,
  ) {}

  /** What the pass costs for its cell and its time, whatever else is there. */
  chargeFor({ stage, need }: Trail): number {
    return this.cellCost + (stage.leg.isActive ? this.haste * (isRotation(need) ? 2 : 1) : 0);
  }

  /** The passes from `before`, or from the run's source, to where `last` leaves the waldo empty. Null if it finds none. */
  find(source: Leg | null, stages: readonly Stage[], before: Trail | null, last: Trail | null): Trail[] | null {
    const entries: Trail[][] = [...stages, null, null].map(() => []);
    this.last = last;
    this.index = 0;
    this.restart();
    if (before !== null) this.enter(before.resumed(), stages[before.next]);
    else if (source === null) this.start(stages[0]);
    else this.branchOff(source, stages[0]);
    const end = last?.next ?? stages.length - 1;
    for (let index = before?.next ?? 0; index <= end; index++) {
      const stage = stages[index];
      this.index = index;
      for (const trail of withOneTarget(entries[index], stage.leg)) this.enter(trail, stage);
      const found = this.search(stages, index, entries);
      if (found !== null) return found.passes();
      this.restart();
    }
    return null;
  }

  private restart(): void {
    this.queue.clear();
    this.limit = Infinity;
    this.stamp++;
  }

  private start(stage: Stage): void {
    for (const cell of CELLS) {
      this.gather(null, cell);
      for (let heading = 0; heading < 4; heading++) {
        const pass = new Trail(null, stage, cell, heading, heading, Op.Start, 0, null, false, NO_BLOCK, true);
        this.go(pass, this.empty[NEXT[cell * 4 + heading]], 1);
      }
    }
  }

  /** Leaves a branch by the exit that its own run did not take. */
  private branchOff(branch: Leg, stage: Stage): void {
    const { cell, entry, need, isTurned } = this.laid
      .flat()
      .find((pass) => pass.branch === branch && pass.stage.leg === branch) as Trail;
    this.gather(null, cell);
    const pass = new Trail(null, stage, cell, entry, entry, need, 0, branch, !isTurned, NO_BLOCK, false);
    this.leave(pass, this.empty[cell], 0);
  }

  /** Hands the ways through the leg on to `entries`. Returns the whole trail if it ends in this leg. */
  private search(stages: readonly Stage[], index: number, entries: Trail[][]): Trail | null {
    const { last, queue } = this;
    const isLast = last?.next === index;
    const kept = [0, 0];
    let arrivals = 0;
    let found: Trail | null = null;
    while (queue.least < this.limit) {
      const trail = queue.pop() as Trail;
      const { spot, exit, cost } = trail;
      if (trail.next === stages.length || (isLast && spot === last.spot && exit === last.exit)) {
        found = trail;
        break;
      }
      if (trail.next > index && trail.stage.index === index) {
        const next = entries[trail.next];
        const hand = Math.sign(spot?.pieces.length ?? 0);
        if (kept[hand] === ROUTING.width || next.some((other) => other.spot === spot && other.exit === exit)) continue;
        next.push(trail);
        if (++kept[hand] === ROUTING.width && hand === 0) break;
      } else if (spot !== null && cost <= spot.costs[exit]) {
        this.arrive(trail, spot, stages, index);
        if (++arrivals > ROUTING.mostArrivals) break;
      }
    }
    this.effort.evaluations += ROUTING.arrivalCost * arrivals;
    return found;
  }

  /** Lists the passes that one in this cell has to agree with. */
  private gather(trail: Trail | null, cell: number): void {
    const { others } = this;
    const laid = this.laid[cell];
    let count = 0;
    for (; count < laid.length; count++) others[count] = laid[count];
    for (let pass = trail; pass?.seen.has(cell); pass = pass.earlier) if (pass.cell === cell) others[count++] = pass;
    this.settled = count;
    for (const ghost of this.ghosts[cell]) if (ghost.stage.index > this.index) others[count++] = ghost;
    this.crowd = count;
    this.seen = (trail?.seen ?? NO_AREA).withCell(cell);
  }

  private arrive(trail: Trail, spot: WaldoSpot, stages: readonly Stage[], index: number): void {
    const stage = stages[index];
    const { leg, space } = stage;
    const { cell } = spot;
    const isEmpty = spot.pieces.length === 0;
    const block = isEmpty && leg.isJoined ? NO_BLOCK : leg.block;
    const idle = this.idleAt(spot, stage);
    const doing = (need: number, branch: Leg | null = null): Trail =>
      new Trail(
        trail,
        stage,
        cell,
        trail.exit,
        0,
        need,
        idle,
        branch,
        branch !== null && isTurnedBy(leg),
        block,
        isEmpty,
      );
    this.gather(trail, cell);
    this.leave(doing(Op.None), spot, 0);
    const end = this.last?.next ?? Infinity;
    if (index === end) return;
    if (leg.word !== Op.None) this.leave(doing(opIn(leg.word), branches(leg.word) ? leg : null), spot, 1);
    if (leg.joins !== null) this.join(trail, leg.joins, stage);
    if (space === null || (stage.ahead?.index ?? 0) >= end) return;
    if (isEmpty) {
      const grabbed = leg.word === Op.None ? space.grabs.get(cell) : space.safeGrab(cell);
      if (grabbed !== undefined) this.leave(doing(Op.Grab), grabbed, 0);
      return;
    }
    for (let op = Op.RotateClockwise; op <= Op.RotateAnticlockwise && space.mayTurn; op++) {
      const turned = space.turned(spot, op);
      if (turned !== null) this.leave(doing(op), turned, 0);
    }
    if (!spot.isGoal || leg.word !== Op.None) return;
    this.leave(doing(Op.Drop), this.empty[cell], 1);
    const { mayHold, leg: reaction } = stages[index + 1];
    if (!mayHold || index + 2 > end || reaction.step?.kind !== 'command') return;
    const after = stages[index + 2];
    const held = after.leg.isJoined || (after.ahead?.index ?? 0) >= end ? undefined : after.space?.safeGrab(cell);
    if (reaction.step.results.every(({ area }) => !area.has(cell)))
      this.leave(doing(reaction.word), this.empty[cell], 2);
    else if (held !== undefined && reaction.step.results.every(({ area }) => area.has(cell)))
      this.leave(doing(reaction.word), held, 2, after);
  }

  private idleAt({ cell, pieces, quiet }: WaldoSpot, stage: Stage): number {
    if (pieces.length > 0) return IDLE_HOLDING | quiet;
    return IDLE_EMPTY | stage.quiet | (stage.occupied === null || stage.occupied.has(cell) ? 0 : 1 << Op.Grab);
  }

  /** Goes on as an empty waldo of the other leg did in this cell. */
  private join(trail: Trail, leg: Leg, stage: Stage): void {
    for (const other of this.others.slice(0, this.settled)) {
      if (other.stage.leg !== leg || !other.isEmpty) continue;
      const { cell, exit, need, idle, branch, isTurned } = other;
      const pass = new Trail(trail, stage, cell, trail.exit, exit, need, idle, branch, isTurned, NO_BLOCK, true);
      this.go(pass, this.empty[cell], 1);
    }
  }

  /** Tries each exit for the pass, from a spot of the stage's carry. */
  private leave(pass: Trail, from: WaldoSpot, finished: number, { space }: Stage = pass.stage): void {
    for (let exit = 0; exit < 4; exit++) {
      const next = NEXT[from.cell * 4 + exit];
      const to = next === NOWHERE ? null : from.pieces.length === 0 ? this.empty[next] : space?.slid(from, exit);
      // A way that is already cheaper cannot be beaten.
      if (!to || (finished === 0 && to.stamp === this.stamp && to.costs[exit] <= (pass.earlier?.cost ?? 0))) continue;
      pass.exit = exit;
      const cost = this.costAfter(pass);
      if (finished === 0 && to.stamp === this.stamp && to.costs[exit] <= cost) continue;
      const trail = pass.leaving(exit);
      trail.cost = cost;
      trail.seen = this.seen;
      this.push(trail, to, finished);
    }
  }

  private go(pass: Trail, to: WaldoSpot | undefined, finished: number): void {
    [pass.cost, pass.seen] = [this.costAfter(pass), this.seen];
    if (to !== undefined) this.push(pass, to, finished);
  }

  /** Queues a pass that has just been made. */
  private push(trail: Trail, to: WaldoSpot, finished: number): void {
    const { stage } = trail;
    trail.spot = to;
    trail.finished = finished;
    if (finished === 0) this.enter(trail, stage);
    else {
      const estimate = trail.cost + (stage.leg.word === Op.None ? -finished : this.toGo(to, stage));
      this.limit = Math.min(this.limit, estimate + ROUTING.margin);
      if (estimate < this.limit) this.queue.push(trail, estimate);
    }
  }

  /** Queues a trail that goes on in the stage. */
  private enter(trail: Trail, stage: Stage): void {
    const to = trail.spot as WaldoSpot;
    if (to.stamp !== this.stamp) to.reset(this.stamp);
    to.costs[trail.exit] = Math.min(to.costs[trail.exit], trail.cost);
    const estimate = trail.cost + this.toGo(to, stage);
    if (estimate < this.limit) this.queue.push(trail, estimate);
  }

  private toGo(spot: WaldoSpot, { ahead }: Stage): number {
    const { last } = this;
    if (spot.pieces.length > 0) return spot.toGo;
    if (last === null || (ahead !== null && ahead.index < last.next)) return ahead?.space.costFrom(spot.cell) ?? 0;
    return costBetween(spot.cell, (last.spot as WaldoSpot).cell);
  }

  /** The cost of the way so far with this pass: the symbols that it adds, and the charges for its cell and conflicts. */
  private costAfter(pass: Trail): number {
    const { others } = this;
    const history = this.history[pass.cell];
    let arrow = pass.exit === pass.entry || pass.isTurned ? 0 : 1;
    let command = pass.need === Op.None ? 0 : 1;
    const wear = this.chargeFor(pass) + history * (1 + arrow + command) * ROUTING.wear;
    let conflicts = 0;
    let abreast = 0;
    for (let index = 0; index < this.crowd; index++) {
      const other = others[index];
      const weight = index < this.settled ? 1 : ROUTING.ghost;
      if (!agree(pass, other)) conflicts += weight;
      else if (other.need === pass.need) command = 0;
      if (other.exit === pass.exit && other.exit !== other.entry) arrow = 0;
      if (other.exit !== pass.exit || converge(pass, other)) continue;
      // They go on together, and only a pair in one block can ever be parted again.
      if (abreast++ > 0 || pass.block !== other.block || pass.block === NO_BLOCK) conflicts += ROUTING.abreast * weight;
    }
    const cost = (pass.earlier?.cost ?? 0) + wear;
    if (conflicts > 0 && this.crowd === 1 && this.flipFlops && canAlternate(pass, others[0]))
      return cost + ROUTING.flipFlop;
    return cost + arrow + command + conflicts * this.conflictCost * (1 + history);
  }
}
