// An attempt at a reactor whose rounds differ with the kinds of molecule that come in. Its loops are trees: all rounds
// begin on the same symbols, and at each Sense some leave on a branch of their own. The branches are planned and drawn
// one after another, each around the earlier ones.
import { cellAhead, type Program } from '@waldo/sim/engine';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { type Attempt, type AttemptResult, FAILURE, type Means } from './attempt.js';
import { Beam } from './beam.js';
import { rewritesHistory } from './commands.js';
import { type Convoy, type Follower, type Parting, withSense } from './convoy.js';
import { areAlike } from './mixture.js';
import type { Scenes } from './scene.js';
import { readingAt } from './sensing.js';
import type { Setting } from './setting.js';
import { type Carrier, firstState, historyOf, Phase, type State, sweptBy } from './state.js';
import { Action, OPEN, visit } from './trail.js';
import { PERIODIC } from './tuning.js';
import { drawSense, drawWays, sharesFlipFlop, trailOver, visitAt, type Way } from './ways.js';

const { branches: TUNED, drawing } = PERIODIC;

/** One kind's round, planned and drawn. */
export interface Branch {
  readonly plan: State;
  /** One for each carrier. */
  readonly ways: readonly Way[];
  readonly lap: number;
}

/** How the two waldos share the rounds, and keep time. */
export interface Teamwork {
  /** The tick of a round in which its first molecule is called, and the first that may have a Sense. */
  readonly inputTick: number;
  readonly senseTick: number;
  /** For each tick of the lap, the slots that keeping time takes. See `Router.book`. */
  readonly slots: readonly number[];
  /** The carriers after the first Input, at random places. `near` gives a cell that is close to a molecule's landing. */
  carriers(near: () => number): Carrier[] | null;
  /** Leads the waldos home, and finds cells for the commands. `first` is the plan of the first branch, or this one. */
  close(plan: State, setting: Setting, first: State): Branch | null;
  /** Gives the carriers' grids their Starts. Null if there is no room. */
  program(grids: readonly Int32Array[], first: Branch): Program | null;
  /** The mean ticks of a round. */
  period(branches: readonly Branch[]): number;
}

export function partingsOf({ convoy }: State): readonly Parting[] {
  return convoy?.partings ?? [];
}

/** The last tick of a plan that other kinds share, or −1. */
export function lastSharedIn(plan: State): number {
  return partingsOf(plan).at(-1)?.tick ?? -1;
}

/** When the first Sense of a branch is due. */
type Sensing = Pick<Convoy, 'senseTick' | 'senseDistance'>;

/** The state of the first of some kinds, which the others follow. */
function leading([{ state, scenes }, ...followers]: readonly Follower[], sensing: Sensing): State {
  return withSense(state, { ...sensing, followers, partings: [] }, scenes);
}

/** With no sensor, and with room for one under a cell in which the kinds differ as they land. */
function withRoomToSense(layout: Layout, arrivals: readonly (readonly Placed[])[], rng: Rng): Layout {
  const cells = arrivals.flat().flatMap((molecule) => molecule.cells);
  const telling = cells.filter((cell) => new Set(arrivals.map((each) => readingAt(each, cell))).size > 1);
  const cleared = telling.length > 0 && telling.every((cell) => layout.area.has(cell)) ? rng.pick(telling) : -1;
  return layout.only(({ kind, cell }) => kind !== 'sensor' && cell !== cleared);
}

/** A random state after the first Input. Null if the draw does not fit. */
function opening(
  kinds: readonly Scenes[],
  given: Layout,
  sensing: Sensing,
  teamwork: Teamwork,
  rng: Rng,
): State | null {
  const arrivals = kinds.map((scenes) => scenes.first.due);
  const layout = withRoomToSense(given, arrivals, rng);
  const near = (): number => {
    let cell = rng.pick(rng.pick(rng.pick(arrivals)).cells);
    for (let steps = rng.between(1, TUNED.mostApproach); steps > 0; steps--) cell = cellAhead(cell, rng.below(4));
    return cell;
  };
  const [port, carriers] = [rng.below(2), teamwork.carriers(near)];
  const all = kinds.flatMap((scenes) => {
    const empty = scenes.empty(layout);
    const landed = scenes.afterInput(empty, port);
    if (landed === null || carriers === null) return [];
    let state = firstState(empty, carriers, teamwork.slots);
    for (let tick = 0; tick <= teamwork.inputTick; tick++) {
      const scene = tick < teamwork.inputTick ? empty : landed;
      const commands = { scene, added: [], effective: [] };
      state = { ...state, parent: state, tick, commands, scene, swept: scene.area };
    }
    return { scenes, state };
  });
  return all.length === kinds.length ? leading(all, sensing) : null;
}

/** The state of those that leave a branch, with each waldo on its Sense. Null if features placed since then harm them. */
function departure(parting: Parting, from: Branch, earlier: readonly Branch[], teamwork: Teamwork): State | null {
  const { tick } = parting;
  const { layout } = earlier[earlier.length - 1].plan.scene;
  const carriers = from.ways.map((way, index): Carrier => {
    const { cell, entry, action } = visitAt(way, tick);
    const trail = visit(trailOver(earlier.map(({ ways }) => ways[index])), cell, tick, Action.Sense, entry, OPEN);
    const phase = action === Action.Carry ? Phase.Turned : Phase.Walking;
    return { ...from.plan.carriers[index], phase, cell, entry, since: tick, trail };
  });
  if (parting.followers.some(({ state }) => rewritesHistory(state, layout, teamwork.slots.length))) return null;
  const slots = teamwork.slots.map((taken, each) => (each <= tick ? 2 : taken));
  const leavers = parting.followers.map(({ scenes, state }) => ({
    scenes,
    state: { ...state, scene: scenes.withLayout(state.scene, layout), carriers, slots, cost: 0 },
  }));
  return leading(leavers, { senseTick: tick + 1, senseDistance: Infinity });
}

/** Runs a beam for one branch. If none of its plans can be closed, it returns the beam, which knows how near it came. */
function planBranch(
  starts: State[],
  earlier: readonly Branch[],
  setting: Setting,
  width: number,
  teamwork: Teamwork,
  { budget }: Means,
): Branch | Beam {
  const beam = new Beam(
    { ...setting, rivals: earlier.map(({ plan }) => historyOf(plan)) },
    starts,
    Math.ceil(width * TUNED.narrowing),
  );
  let plansLeft: number = TUNED.mostPlans;
  let best: Branch | null = null;
  for (const plans of beam.plans(budget)) {
    const tried = plans.slice(0, TUNED.plansPerTick);
    budget.chargeCycles(drawing.work * tried.length);
    for (const plan of tried) {
      const branch = teamwork.close(plan, setting, earlier[0]?.plan ?? plan);
      if (branch === null || branch.ways.some((way) => sharesFlipFlop(way, lastSharedIn(plan)))) continue;
      if (best === null || branch.lap < best.lap) best = branch;
    }
    plansLeft -= tried.length;
    if (best !== null || plansLeft <= 0) break;
  }
  return best ?? beam;
}

/** Plans every branch, and tries the program. The first branch's beam chooses among several openings. */
export function attemptBranches(
  { layouts, width, weights }: Attempt,
  kinds: readonly Scenes[],
  settingFor: (scenes: Scenes) => Setting,
  teamwork: Teamwork,
  means: Means,
): AttemptResult {
  const { rng, budget } = means;
  // The first branch places the features, so the kind with most to do mostly leads.
  const order = rng.shuffled(kinds);
  if (rng.chance(TUNED.hardestFirstChance)) order.sort((a, b) => b.first.distance - a.first.distance);
  const isLate = weights.sensesLate > 0 && kinds.every(({ first }) => areAlike(first, kinds[0].first));
  const sensing = { senseTick: teamwork.senseTick + weights.senseDelay, senseDistance: isLate ? 0 : Infinity };
  const starts: State[] = [];
  for (let tries = 0; tries < TUNED.openingTries && starts.length < TUNED.openings; tries++) {
    const start = opening(order, rng.pick(layouts), sensing, teamwork, rng);
    if (start !== null) starts.push(start);
  }
  budget.chargeCycles(drawing.work * (1 + starts.length));
  if (starts.length === 0) return FAILURE;
  const first = planBranch(starts, [], settingFor(order[0]), width, teamwork, means);
  if (first instanceof Beam) return { ...FAILURE, ...first.closest };
  const branches = [first];
  const senses: { parting: Parting; from: Branch; to: Branch }[] = [];
  for (const from of branches) {
    for (const parting of partingsOf(from.plan)) {
      const start = departure(parting, from, branches, teamwork);
      if (start === null) return FAILURE;
      const to = planBranch([start], branches, settingFor(parting.followers[0].scenes), width, teamwork, means);
      if (to instanceof Beam) return { ...FAILURE, ...to.closest };
      branches.push(to);
      senses.push({ parting, from, to });
    }
  }
  const grids = first.ways.map((_, index) => {
    const grid = drawWays(branches.map(({ ways }) => ways[index]));
    for (const { parting, from, to } of senses) drawSense(grid, parting, from.ways[index], to.ways[index]);
    return grid;
  });
  const { layout } = branches[branches.length - 1].plan.scene;
  const period = teamwork.period(branches);
  const program = teamwork.program(grids, first);
  const features = layout.completed(sweptBy(branches.map(({ plan }) => plan)));
  const scored = program && features && means.test(program, features);
  return { found: scored && { ...scored, layout, period }, period, distance: 0, layout };
}
