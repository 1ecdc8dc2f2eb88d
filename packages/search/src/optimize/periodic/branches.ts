// An attempt at a reactor whose input brings one of two kinds of molecule. The waldos are twins on a loop that forks:
// a Sync, the Input, a Grab and a Sense, and then a branch for each kind. Either may be on either branch, so each runs all the
// commands of its own round, and is let go from the first Sync when the other reaches one in the middle of its branch.
import {
  arrowWord,
  commandWord,
  elementIn,
  fromCell,
  Grid,
  isInside,
  Op,
  opIn,
  type Program,
  siteOf,
  stepTo,
} from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import { surroundingsOf } from './advance.js';
import { distance, NO_AREA } from './area.js';
import { type Attempt, type AttemptResult, FAILURE, type Means } from './attempt.js';
import { Beam } from './beam.js';
import type { Layout } from './layout.js';
import { bitsAt, type Move, type Placed } from './placed.js';
import type { Scene } from './scene.js';
import type { Setting } from './setting.js';
import { type Carrier, firstState, historyOf, Phase, type State } from './state.js';
import { Action, lastVisit, OPEN, type Visit, visit, visitsOf, wordFor } from './trail.js';
import { PERIODIC } from './tuning.js';

/** The ticks of a lap at which a waldo is on the cells that both branches share. */
enum Stem {
  Sync,
  Input,
  Grab,
  Sense,
}

/** One kind of molecule, and all that planning its round takes. */
export interface Kind {
  readonly molecule: Placed;
  /** A retry gets other weights. */
  setting(isRetry: boolean): Setting;
}

interface Fork {
  readonly port: number;
  /** The cells of the stem, and the heading from each to the next. */
  readonly cells: readonly number[];
  readonly headings: readonly number[];
  /** The kind that the sensor tells from the other, and by which element. */
  readonly sensed: Kind;
  readonly element: number;
  readonly layout: Layout;
}

/** A kind's round, planned and drawn. */
interface Branch {
  readonly plan: State;
  /** Its visits from the Sense on, after those of the earlier branch and the stem. */
  readonly trail: Visit;
  readonly commands: ReadonlyMap<number, Op>;
  readonly exit: number;
  readonly lap: number;
}

/** A stem that grabs either kind and carries it one step, onto a sensor. Null if the draw does not fit. */
function drawFork(kinds: readonly Kind[], port: number, layout: Layout, rng: Rng): Fork | null {
  const [sensed, other] = rng.shuffled(kinds);
  const [grab, telling] = [rng.pick(sensed.molecule.cells), rng.pick(sensed.molecule.cells)];
  const [element, rival] = [sensed, other].map(({ molecule }) => elementIn(bitsAt([molecule], telling)));
  const headings = [rng.below(4), rng.below(4), rng.below(4)];
  const input = grab - stepTo(headings[Stem.Input]);
  const cells = [input - stepTo(headings[Stem.Sync]), input, grab, grab + stepTo(headings[Stem.Grab])];
  const sensor = telling + stepTo(headings[Stem.Grab]);
  const sensing = layout
    .only((feature) => feature.kind !== 'sensor' && fromCell(feature) !== sensor)
    .with('sensor', sensor);
  const canCarry = other.molecule.area.has(grab) && kinds.every(({ molecule }) => molecule.slide(headings[Stem.Grab]));
  const fits =
    sensing !== null && canCarry && element !== rival && cells.every(isInside) && new Set(cells).size === cells.length;
  return fits ? { port, cells, headings, sensed, element, layout: sensing } : null;
}

/** The plan of a kind's round up to the Sense. It has to keep to what an earlier branch has drawn. */
function stemState(
  setting: Setting,
  molecule: Placed,
  { port, cells, headings, layout }: Fork,
  earlier: Branch | null,
): State {
  const { scenes, period, lap } = setting;
  const slots = Array.from({ length: lap }, (_, tick) => (tick <= Stem.Sense || tick === period ? 2 : 1));
  let trail: Visit | null = null;
  // They take no slot of this round, so they have no tick in it.
  for (const { cell, action, entry, exit } of earlier ? visitsOf(earlier.trail) : []) {
    trail = visit(trail, cell, -1, earlier?.commands.has(cell) ? Action.Command : action, entry, exit);
  }
  for (let tick = 0; tick < Stem.Sense && earlier === null; tick++) {
    trail = visit(trail, cells[tick], -1, Action.Command, headings[tick - 1] ?? OPEN, headings[tick]);
  }
  const [cell, entry] = [cells[Stem.Sense], headings[Stem.Grab]];
  trail = visit(trail, cell, Stem.Sense, Action.Sense, entry, OPEN);
  const carriers = [{ phase: Phase.Turned, cell, entry, since: 0, home: cells[Stem.Sync], homeTick: 0, trail }];

  const empty = scenes.empty(earlier?.plan.scene.layout ?? layout);
  const landed = scenes.afterInput(empty, port) as Scene;
  const { to, swept } = molecule.slide(entry) as Move;
  const ticks = [
    { before: empty, scene: empty, swept: NO_AREA },
    { before: landed, scene: landed, swept: landed.area },
    { before: landed, scene: scenes.moved(landed, [to]), swept },
  ];
  let state = firstState(empty, carriers, slots);
  for (const [tick, { before, ...rest }] of ticks.entries()) {
    state = { ...state, ...rest, parent: state, tick, commands: { scene: before, added: [], effective: [] } };
  }
  return state;
}

/** Closes a plan's trail, and gives each of its commands the cell where the waldo then is. */
function close(plan: State, setting: Setting): Branch | null {
  const { trail: open, cell, since, home } = plan.carriers[0] as Carrier & { trail: Visit };
  const duties = historyOf(plan).flatMap(({ tick, commands }) => commands.added.map((op) => ({ tick, op })));
  duties.push({ tick: setting.period, op: Op.Sync });
  const least = Math.max(distance(cell, home), ...duties.map(({ tick }) => tick + 1 - since));
  for (let steps = least + ((least - distance(cell, home)) & 1); since + steps <= setting.lap + 2; steps += 2) {
    const trail = setting.router.walkHome(
      open,
      home,
      steps,
      surroundingsOf(plan, plan.slots),
      PERIODIC.drawing.routeEffort,
    );
    const own = trail === null ? [] : visitsOf(trail).filter(({ tick }) => tick >= 0);
    const commands = new Map<number, Op>();
    for (const { tick, op } of duties) {
      const stay = own.find((each) => each.tick === tick && each.action <= Action.Carry);
      if (stay && lastVisit(trail, stay.cell)?.previous === null) commands.set(stay.cell, op);
    }
    if (trail !== null && commands.size === duties.length)
      return { plan, trail, commands, exit: own[0].exit, lap: since + steps };
  }
  return null;
}

function planBranch(setting: Setting, start: State, width: number, means: Means): Branch | Beam {
  const beam = new Beam(setting, [start], width);
  let plansLeft: number = PERIODIC.drawing.mostPlans;
  for (const plans of beam.plans(means.budget)) {
    const branches = plans.slice(0, PERIODIC.drawing.plansPerTick).flatMap((plan) => close(plan, setting) ?? []);
    if (branches.length > 0) return branches.sort((a, b) => a.lap - b.lap)[0];
    plansLeft -= plans.length;
    if (plansLeft <= 0) break;
  }
  return beam;
}

/** The branches are in the order in which they were planned. Null if there is no room for a Start. */
function drawBranches(
  { port, cells, headings, element }: Fork,
  branches: readonly Branch[],
  sensed: Branch,
  rng: Rng,
): Program | null {
  const grid = new Int32Array(Grid.Size);
  const { trail } = branches[1];
  for (const { cell, action, entry, exit, previous } of visitsOf(trail)) {
    if (action !== Action.Sense) grid[cell] = wordFor(action, entry, exit, previous, OPEN, false);
  }
  for (const { commands } of branches)
    for (const [cell, op] of commands) grid[cell] = grid[cell] - opIn(grid[cell]) + op;
  const other = branches.find((branch) => branch !== sensed) as Branch;
  grid[cells[Stem.Sync]] = Op.Sync | arrowWord(headings[0]);
  grid[cells[Stem.Input]] = (Op.InputAlpha + port) | arrowWord(headings[1]);
  grid[cells[Stem.Grab]] = Op.Grab | arrowWord(headings[2]);
  grid[cells[Stem.Sense]] = commandWord(Op.Sense, sensed.exit, element) | arrowWord(other.exit);

  // Red begins past the first Sync, and blue waits on it.
  const program = new Int32Array(2 * Grid.Size);
  for (const [colour, joined] of [cells[Stem.Input], cells[Stem.Sync]].entries()) {
    const heading = rng
      .shuffled([0, 1, 2, 3])
      .find((way) => isInside(joined - stepTo(way)) && grid[joined - stepTo(way)] === 0);
    if (heading === undefined) return null;
    program.set(grid, siteOf(colour, 0));
    program[siteOf(colour, joined - stepTo(heading))] = commandWord(Op.Start, heading, 0);
  }
  return program;
}

/** Runs a beam for one kind, and if that finishes, one for the other. */
export function attemptBranches(
  { layouts, width, period: planned }: Attempt,
  kinds: readonly Kind[],
  port: number,
  means: Means,
): AttemptResult {
  const { rng } = means;
  let fork: Fork | null = null;
  for (let tries = 0; tries < PERIODIC.drawing.forkTries && fork === null; tries++)
    fork = drawFork(kinds, port, rng.pick(layouts), rng);
  means.budget.charge(PERIODIC.drawing.work);
  if (fork === null) return FAILURE;
  const order = rng.shuffled(kinds);
  const branches: Branch[] = [];
  for (const kind of order) {
    const [earlier = null] = branches;
    const plan = (isRetry: boolean): Branch | Beam => {
      const setting = { ...kind.setting(isRetry), rival: earlier && historyOf(earlier.plan) };
      return planBranch(setting, stemState(setting, kind.molecule, fork, earlier), width, means);
    };
    let branch = plan(false);
    for (let tries = 1; earlier && branch instanceof Beam && tries < PERIODIC.drawing.branchTries; tries++)
      branch = plan(true);
    if (branch instanceof Beam) return { ...FAILURE, ...branch.closest };
    branches.push(branch);
  }
  const { layout } = branches[1].plan.scene;
  const period = Math.max(planned, ...branches.map(({ lap }) => lap - planned));
  const trodden = branches
    .flatMap(({ plan }) => historyOf(plan))
    .reduce((area, { swept }) => area.with(swept), NO_AREA);
  const features = layout.completed(trodden);
  const program = drawBranches(fork, branches, branches[order.indexOf(fork.sensed)], rng);
  const scored = program && features && means.test(program, features);
  return { found: scored && { ...scored, layout, period }, period, distance: 0, layout };
}
