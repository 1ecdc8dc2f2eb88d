import { CELLS, commandWord, Grid, headingAfterArrow, headingIn, Op, operandIn, opIn } from '@waldo/sim/engine';
import { atomIn, type Pose } from '../chemistry/shapes.js';
import { NEXT, NOWHERE } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import { canTurn, cornerFor, crossesWall, overlaps } from '../reactor/motion.js';
import { isRotation } from '../reactor/ops.js';
import type { Draft } from './draft.js';
import { type MoveFinder, SYMBOL, UNDECIDED } from './macro-moves.js';
import { EMPTY_HANDED, type Placement, type Placements } from './placements.js';
import { senseFor } from './sensing.js';
import { arrowOf, CAME_HOLDING, COULD_GRAB, FLIPPED, REVISITED, takesArrow, VISITED, withoutHistory } from './track.js';
import { ROUTES } from './tuning.js';

/** The end of a route: the waldo arriving in a cell, having added only arrows, grabs, rotations and branches. */
export interface Arrival {
  readonly cell: number;
  readonly heading: number;
  /** The atom that it holds, as `Prospect` numbers them, or `EMPTY_HANDED`. */
  readonly grip: number;
  readonly pose: Pose | null;
  readonly corner: number;
  /** In units of which `SYMBOL` make a symbol. */
  readonly cost: number;
  readonly from: Arrival | null;
  /** The command that was added to the cell that it came from, and the layout that this needs. */
  readonly added: number;
  readonly layout: Layout | null;
}

const LONGEST_ROUTE = ROUTES.mostSymbols * SYMBOL;
const STATES_PER_GRIP = 4 * Grid.Size * 4;

/**
 * The cheapest cost of each state, plus `base`. All searches share it, and each lowers the base by more than any route
 * costs, so that what the others left counts as no route.
 */
const costs = new Int32Array((CELLS.length + 1) * STATES_PER_GRIP);
const LOWEST_BASE = -(2 ** 30);
let base = 0;

function forgetCosts(): void {
  if (base < LOWEST_BASE) [base] = costs.fill(0);
  base -= LONGEST_ROUTE + 1;
}

/**
 * Finds the cheapest route to every place where the waldo can be, with every molecule that it can fetch, and shows
 * each to the moves. It treats the other molecules as fixed, so a route ends at the first thing that changes them.
 */
export class Router {
  private readonly queue: Arrival[][] = [];
  private readonly draft: Draft;
  private readonly firstHeading: number;

  constructor(
    private readonly placements: Placements,
    private readonly moves: MoveFinder,
    rng: Rng,
    private readonly maySense: boolean,
  ) {
    this.draft = placements.draft;
    this.firstHeading = rng.below(4);
  }

  /** Returns the number of arrivals that it looked at. */
  explore(): number {
    const { cell, heading, held, branched } = this.draft;
    const { firstLifted, prospect } = this.placements;
    const grip = held === null ? EMPTY_HANDED : prospect.firsts[firstLifted] + atomIn(held, cell);
    const pose = held?.pose ?? null;
    const corner = held?.corner ?? 0;
    const origin: Arrival = { cell, heading, grip, pose, corner, cost: 0, from: null, added: Op.None, layout: null };
    forgetCosts();
    if (this.draft.lingering) this.moves.considerParked(origin, this.placementOf(grip, pose, corner), Op.None);
    if (this.draft.arriving) this.arrive(origin);
    else if (branched) this.go(origin, heading, grip, pose, corner, 0, Op.None, null);
    else this.leave(origin, grip, pose, corner, Op.None, false);
    let count = 0;
    for (
      let cost = 0;
      cost <= Math.min(LONGEST_ROUTE, this.moves.worthwhileCost) && count < ROUTES.mostArrivals;
      cost++
    ) {
      for (const arrival of this.queue[cost] ?? []) {
        if (costs[stateOf(arrival.grip, arrival.pose, arrival.cell, arrival.heading)] < base + cost) continue;
        this.arrive(arrival);
        count++;
      }
    }
    return count;
  }

  private arrive(arrival: Arrival): void {
    const { cell, grip, pose, corner } = arrival;
    const crossing = crosses(arrival);
    if (crossing === BLOCKED) return;
    const placement = this.placementOf(grip, pose, corner);
    const word = this.draft.track[cell];
    const kind = opIn(word);
    const parkedActs = this.draft.setting.parkedFirst && arrival.from !== null;
    if (parkedActs && !this.moves.considerParked(arrival, placement, UNDECIDED)) return;
    if (!this.moves.consider(arrival, placement, crossing === CROSSING)) return;
    const resting = pose === null ? this.placements.restingAt(cell) : -1;
    const free = kind === Op.None && crossing === CLEAR;
    if ((kind === Op.Grab || kind === Op.GrabDrop) && resting >= 0) {
      this.grab(arrival, resting, Op.None, crossing === CROSSING);
    } else if (isRotation(kind) && pose !== null) {
      this.rotate(arrival, placement, kind, Op.None);
    } else if (
      kind === Op.FlipFlop
        ? word & FLIPPED
        : kind === Op.Sense && this.draft.senses(operandIn(word), placement.scene, placement.held)
    ) {
      this.go(arrival, headingIn(word), grip, pose, corner, 0, Op.None, null);
    } else {
      this.leave(arrival, grip, pose, corner, Op.None, crossing === CROSSING);
    }
    if (resting >= 0 && (word & COULD_GRAB) === 0 && crossing === CLEAR) {
      if (free || kind === Op.Drop) this.grab(arrival, resting, free ? Op.Grab : Op.GrabDrop, false);
    }
    if (free && pose !== null && pose.atoms.length > 1 && (word & CAME_HOLDING) === 0) {
      this.rotate(arrival, placement, Op.RotateClockwise, Op.RotateClockwise);
      this.rotate(arrival, placement, Op.RotateAnticlockwise, Op.RotateAnticlockwise);
    }
    if (free && (word & VISITED) !== 0) this.branch(arrival, placement, word);
  }

  private placementOf(grip: number, pose: Pose | null, corner: number): Placement {
    return this.placements.placement(
      pose === null ? EMPTY_HANDED : this.placements.prospect.owners[grip],
      pose,
      corner,
    );
  }

  private grab(arrival: Arrival, atom: number, added: number, crossing: boolean): void {
    const { pose, corner } = this.placements.pieces[this.placements.prospect.owners[atom]];
    this.leave(arrival, atom, pose, corner, added, crossing);
  }

  private rotate(arrival: Arrival, { lifted, scene }: Placement, kind: number, added: number): void {
    const { cell, grip, pose } = arrival;
    const { task, parked } = this.draft.setting;
    const pivot = grip - this.placements.prospect.firsts[lifted];
    if (pose === null || !task.allowed[kind] || !canTurn(scene.board, task.walls, pose, pivot, cell, kind)) return;
    const turned = pose.turned(kind);
    const corner = cornerFor(turned, pivot, cell);
    if (parked !== Op.None && !this.moves.considerParked(arrival, this.placementOf(grip, turned, corner), added))
      return;
    this.leave(arrival, grip, turned, corner, added, false);
  }

  /** Leaves the beaten track by a flip-flop, or by a Sense for something that is new this time. */
  private branch(arrival: Arrival, placement: Placement, word: number): void {
    const { flipFlops } = this.draft.setting;
    if (arrival.cost >= SYMBOL) return;
    const sense = this.maySense ? senseFor(this.draft, arrival.cell, placement, this.firstHeading) : null;
    if (sense === null && (!flipFlops || (word & REVISITED) !== 0)) return;
    const course = headingAfterArrow(withoutHistory(word), arrival.heading);
    for (let heading = 0; heading < 4; heading++) {
      if (heading === course) continue;
      const added =
        sense === null ? commandWord(Op.FlipFlop, heading, 0) : commandWord(Op.Sense, heading, sense.element);
      this.go(arrival, heading, arrival.grip, arrival.pose, arrival.corner, SYMBOL, added, sense?.layout ?? null);
    }
  }

  private leave(
    from: Arrival,
    grip: number,
    pose: Pose | null,
    corner: number,
    added: number,
    straight: boolean,
  ): void {
    const word = this.draft.track[from.cell];
    const cost = added === Op.None || added === Op.GrabDrop ? 0 : SYMBOL;
    this.go(from, headingAfterArrow(withoutHistory(word), from.heading), grip, pose, corner, cost, added, null);
    if (arrowOf(word) >= 0 || straight) return;
    for (let index = 0; index < 4; index++) {
      const heading = (index + this.firstHeading) & 3;
      if (heading !== from.heading && takesArrow(word, heading))
        this.go(from, heading, grip, pose, corner, cost + SYMBOL, added, null);
    }
  }

  private go(
    from: Arrival,
    heading: number,
    grip: number,
    pose: Pose | null,
    oldCorner: number,
    extra: number,
    added: number,
    layout: Layout | null,
  ): void {
    const cell = NEXT[from.cell * 4 + heading];
    if (cell === NOWHERE) return;
    const cost = from.cost + extra + (this.draft.track[cell] & VISITED ? 0 : ROUTES.newCell);
    const state = stateOf(grip, pose, cell, heading);
    if (cost > LONGEST_ROUTE || costs[state] <= base + cost) return;
    let corner = 0;
    if (pose !== null) {
      const lifted = this.placements.prospect.owners[grip];
      corner = cornerFor(pose, grip - this.placements.prospect.firsts[lifted], cell);
      if (corner === NOWHERE || overlaps(this.placements.sceneWithout(lifted).board, pose.offsets, corner)) return;
      if (crossesWall(this.draft.setting.task.walls, pose, oldCorner, heading)) return;
    }
    costs[state] = base + cost;
    this.queue[cost] ??= [];
    this.queue[cost].push({ cell, heading, grip, pose, corner, cost, from, added, layout });
  }
}

function stateOf(grip: number, pose: Pose | null, cell: number, heading: number): number {
  return (grip + 1) * STATES_PER_GRIP + ((pose === null ? 0 : pose.turn) * Grid.Size + cell) * 4 + heading;
}

const CLEAR = 0;
const CROSSING = 1;
const BLOCKED = 2;

/** Whether the route has been to its last cell before, and if so whether it left a symbol there that is in the way. */
function crosses(arrival: Arrival): number {
  for (let after = arrival, before = arrival.from; before !== null; after = before, before = before.from) {
    if (before.cell !== arrival.cell) continue;
    if (after.heading !== before.heading && after.cost - before.cost >= SYMBOL) return BLOCKED;
    if (before.from === null && after.added === Op.None) return CLEAR;
    return after.added === Op.None || after.added === Op.Grab ? CROSSING : BLOCKED;
  }
  return CLEAR;
}
