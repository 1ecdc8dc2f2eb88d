import { Op, stepTo } from '@waldo/sim/engine';
import { distance, emptyGrid, NOWHERE } from '../core/grid.js';
import { Area, NO_AREA } from '../reactor/area.js';
import { Layout } from '../reactor/features.js';
import { isReaction } from '../reactor/ops.js';
import type { Placed } from '../reactor/placed.js';
import type { Task } from '../reactor/task.js';
import { Contents } from '../synthesis/contents.js';
import type { Floor } from '../synthesis/floor.js';
import type { TaskState } from '../synthesis/state-graph.js';
import type { Branch } from './branching.js';
import type { Case } from './cases.js';
import type { EdgeTask } from './edge-task.js';
import type { Routine } from './flowchart.js';
import type { CarryWay, Step } from './steps.js';
import { COSTS, EDGE_COSTS, TICKS } from './tuning.js';
import { follow } from './ways.js';

/** Steps, from the last one back. */
export interface StepList {
  readonly step: Step;
  readonly earlier: StepList | null;
}

/** With no feature placed. The newest will have the highest priority. */
export function blankLayout({ reactor }: Task): Layout {
  return new Layout(reactor.features, [], true);
}

/** A plan for the molecules alone, which is being written. It has no waldos, and only guesses what their tracks will cost. */
export class Assembly extends Contents<EdgeTask> {
  /** The steps of the present branch, and those of each finished one. */
  steps: StepList | null;
  routines: readonly Routine[];
  /** The present branch, its other cases, and the branches that are still to be planned. */
  branch: Branch | null;
  others: readonly Case[];
  agenda: readonly Branch[];
  /** How the stock lies in each state that has been reached. */
  stocks: ReadonlyMap<TaskState, Floor>;
  /** In symbols, with charges for the cells that the tracks will take up. */
  cost: number;
  /** About how long a round takes, if the waldos take turns. */
  ticks: number;
  /** For each cell, the charge for a grab or drop there, which grows with those that are in it or beside it. */
  grips: readonly number[];
  /** Where the last carry ended. */
  hand: number;
  /** The cells in which a waldo could still be holding that molecule, and whether it has reacted there. */
  inHand: Area;
  hasReacted: boolean;

  constructor(premises: EdgeTask, from?: Assembly) {
    super(premises, from);
    this.layout = from?.layout ?? blankLayout(premises.task);
    this.steps = from?.steps ?? null;
    this.routines = from?.routines ?? [];
    this.branch = from?.branch ?? null;
    this.others = from?.others ?? [];
    this.agenda = from?.agenda ?? [];
    this.stocks = from?.stocks ?? new Map([[premises.edge.from, this.floor]]);
    this.cost = from?.cost ?? 0;
    this.ticks = from?.ticks ?? 0;
    this.grips = from?.grips ?? emptyGrid();
    this.hand = from?.hand ?? NOWHERE;
    this.inHand = from?.inHand ?? NO_AREA;
    this.hasReacted = from?.hasReacted ?? false;
  }

  copy(): Assembly {
    return new Assembly(this.premises, this);
  }

  /** What the search keeps low. */
  get price(): number {
    return this.cost + this.premises.haste * this.ticks;
  }

  /** The steps of the present branch, in order. */
  get routine(): Step[] {
    return this.stepsSince(null);
  }

  stepsSince(earlier: StepList | null): Step[] {
    const steps: Step[] = [];
    for (let each = this.steps; each !== earlier && each !== null; each = each.earlier) steps.push(each.step);
    return steps.reverse();
  }

  add(step: Step): void {
    this.steps = { step, earlier: this.steps };
  }

  /** False if it crashes, or goes against the plan. */
  command(op: Op): boolean {
    const before = this.floor;
    if (!this.execute(op)) return false;
    this.add({ kind: 'command', op, floors: [before], results: [this.floor] });
    this.cost += COSTS.command;
    this.ticks += TICKS.command;
    // A waldo that holds a molecule still has only one cell for a command.
    if (isReaction(op) ? this.hasReacted : !this.hasReacted) this.inHand = NO_AREA;
    this.hasReacted ||= isReaction(op);
    return true;
  }

  /** Returns where the molecule ends up, or null if it meets something. */
  carry(from: Placed, way: CarryWay): Placed | null {
    const others = this.floor.without(from);
    const to = follow(from, way, others);
    if (to === null) return null;
    const { moves } = way;
    const held = this.inHand.within(way.grips);
    this.inHand = held.meets(from.area) ? held : NO_AREA;
    const shift = moves.reduce((sum, { heading }) => sum + stepTo(heading), 0);
    const hands = (this.inHand === NO_AREA ? way.grips : held).cells.map((cell) => cell + shift);
    const turns = moves.filter(({ rotation }) => rotation !== Op.None).length;
    const arrows = moves.filter(({ heading }, index) => heading !== moves[index - 1]?.heading).length;
    this.cost += this.costOf(from, to, arrows, turns, moves.length);
    this.ticks += this.ticksOf(from, turns, moves.length);
    const grips = this.grips.slice();
    for (const { cells } of this.inHand.meets(from.area) ? [to] : [from, to]) {
      for (const cell of cells) {
        grips[cell] += COSTS.sameCell / cells.length;
        for (let side = 0; side < 4; side++) grips[cell + stepTo(side)] += COSTS.nextCell / cells.length;
      }
    }
    this.grips = grips;
    this.add({ kind: 'carry', moves, grips: way.grips, hauls: [{ from, to, before: this.floor, others }], misses: [] });
    this.floor = others.with(to);
    [this.hand, this.inHand, this.hasReacted] = [to.corner, Area.of(hands), false];
    this.events++;
    return to;
  }

  /** What a carry whose way has so many arrows, turns and steps adds to the price. */
  priceOf(from: Placed, to: Placed, arrows: number, turns: number, steps: number): number {
    return this.costOf(from, to, arrows, turns, steps) + this.premises.haste * this.ticksOf(from, turns, steps);
  }

  private ticksOf(from: Placed, turns: number, steps: number): number {
    return steps + turns + (this.inHand.meets(from.area) ? 0 : TICKS.grab + TICKS.walk * this.walkTo(from));
  }

  private walkTo({ corner }: Placed): number {
    return this.hand === NOWHERE ? 0 : distance(this.hand, corner);
  }

  private costOf(from: Placed, to: Placed, arrows: number, turns: number, steps: number): number {
    const moving = COSTS.carry + COSTS.arrow * arrows + COSTS.turn * turns + COSTS.step * steps + this.crowdingOf(to);
    if (this.inHand.meets(from.area)) return moving;
    return moving + COSTS.grab + COSTS.walk * this.walkTo(from) + this.crowdingOf(from);
  }

  crowdingOf({ cells }: Placed): number {
    let total = 0;
    for (let atom = 0; atom < cells.length; atom++)
      total +=
        this.grips[cells[atom]] * (1 + COSTS.cramped * EDGE_COSTS[cells[atom]]) + COSTS.edge * EDGE_COSTS[cells[atom]];
    return total / cells.length;
  }
}
