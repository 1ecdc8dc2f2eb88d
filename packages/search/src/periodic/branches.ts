// An attempt at a reactor whose input brings several kinds of molecule. Each waldo's loop has a *stem*, which ends in a
// Sense, and then a branch for each kind. The branches are planned and drawn one after another, each around the earlier.
import { Grid, type Op, opIn, type Program } from '@waldo/sim/engine';
import type { Area } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { type Attempt, type AttemptResult, FAILURE, type Means } from './attempt.js';
import { Beam } from './beam.js';
import type { Setting } from './setting.js';
import { historyOf, type State, sweptBy } from './state.js';
import { Action, OPEN, type Visit, visit, visitsOf, wordFor } from './trail.js';
import { PERIODIC } from './tuning.js';

const { branches: TUNED, drawing } = PERIODIC;

/** One kind of molecule, and all that planning its round takes. */
export interface Kind {
  readonly molecule: Placed;
  /** A retry gets other weights, and the last branch need leave no room for another. */
  setting(isRetry: boolean, isLast: boolean): Setting;
}

/** One waldo's way through a branch. */
export interface Way {
  /** Its visits from the Sense on, after those of the stem and the earlier branches. */
  readonly trail: Visit;
  readonly commands: ReadonlyMap<number, Op>;
  /** Its heading from the Sense. */
  readonly exit: number;
  /** The cells where it may walk under a molecule. */
  readonly covered?: Area;
}

/** A kind's round, planned and drawn. */
export interface Branch {
  readonly kind: Kind;
  readonly plan: State;
  readonly ways: readonly Way[];
  readonly lap: number;
}

/** The stems of both waldos, and how branches are joined to them. */
export interface Stems {
  /** The plan of a kind's round up to the Sense. */
  start(kind: Kind, setting: Setting, earlier: Branch | null): State;
  /** Leads the waldos back to their stems, and finds cells for the commands. */
  close(kind: Kind, plan: State, setting: Setting): Branch | null;
  /** The branches are in the order in which they were planned. Null if there is no room for a Start. */
  draw(branches: readonly Branch[]): Program | null;
  /** The mean ticks of a round. */
  period(branches: readonly Branch[]): number;
}

/** What a later branch has to keep to. These visits take no slot of its round, so they have no tick in it. */
export function drawnSoFar({ trail: whole, commands, covered }: Way): Visit | null {
  let trail: Visit | null = null;
  for (const { cell, action, entry, exit } of visitsOf(whole)) {
    const passing = action === Action.Walk && covered?.has(cell) ? Action.WalkUnder : action;
    trail = visit(trail, cell, -1, commands.has(cell) ? Action.Command : passing, entry, exit);
  }
  return trail;
}

/** One waldo's words by cell, but for its stem. */
export function drawWays(ways: readonly Way[]): Int32Array {
  const grid = new Int32Array(Grid.Size);
  let trail: Visit | null = null;
  for (const { cell, action, entry, exit } of visitsOf(ways[ways.length - 1].trail)) {
    trail = visit(trail, cell, 0, action, entry, exit);
    if (action !== Action.Sense) grid[cell] = wordFor(action, entry, exit, trail.previous, OPEN, true);
  }
  for (const { commands } of ways) for (const [cell, op] of commands) grid[cell] += op - opIn(grid[cell]);
  return grid;
}

/** The beam's own result if no plan of it can be closed. */
function planBranch(
  kind: Kind,
  choices: readonly Stems[],
  earlier: readonly Branch[],
  setting: Setting,
  width: number,
  means: Means,
): { stems: Stems; branch: Branch } | Beam {
  const starts = new Map(choices.map((stems) => [stems.start(kind, setting, earlier.at(-1) ?? null), stems]));
  const stemsOf = (state: State): Stems => starts.get(state) ?? stemsOf(state.parent as State);
  const beam = new Beam({ ...setting, rivals: earlier.map(({ plan }) => historyOf(plan)) }, [...starts.keys()], width);
  let plansLeft: number = TUNED.mostPlans;
  for (const plans of beam.plans(means.budget)) {
    const tried = plans.slice(0, TUNED.plansPerTick);
    means.budget.chargeCycles(drawing.work * tried.length);
    const closed = tried.flatMap((plan) => {
      const branch = stemsOf(plan).close(kind, plan, setting);
      return branch === null ? [] : { stems: stemsOf(plan), branch };
    });
    if (closed.length > 0) return closed.sort((a, b) => a.branch.lap - b.branch.lap)[0];
    plansLeft -= tried.length;
    if (plansLeft <= 0) break;
  }
  return beam;
}

/** The first beam chooses among several stems. `drawStems` gives a random one, or null if its draw does not fit. */
export function attemptBranches(
  { layouts, width }: Attempt,
  kinds: readonly Kind[],
  drawStems: (layout: Layout) => Stems | null,
  means: Means,
): AttemptResult {
  const { rng } = means;
  let choices: Stems[] = [];
  for (let tries = 0; tries < TUNED.stemTries && choices.length < TUNED.stems; tries++) {
    choices.push(...[drawStems(rng.pick(layouts))].filter((stems) => stems !== null));
  }
  means.budget.chargeCycles(drawing.work * (1 + choices.length));
  if (choices.length === 0) return FAILURE;
  const branches: Branch[] = [];
  for (const kind of rng.shuffled(kinds)) {
    const setting = (isRetry: boolean): Setting => kind.setting(isRetry, branches.length === kinds.length - 1);
    let planned = planBranch(kind, choices, branches, setting(false), width, means);
    for (let tries = 1; planned instanceof Beam && branches.length > 0 && tries < TUNED.branchTries; tries++) {
      planned = planBranch(kind, choices, branches, setting(true), width, means);
    }
    if (planned instanceof Beam) return { ...FAILURE, ...planned.closest };
    branches.push(planned.branch);
    choices = [planned.stems];
  }
  const { layout } = branches[branches.length - 1].plan.scene;
  const period = choices[0].period(branches);
  const trodden = sweptBy(branches.map(({ plan }) => plan));
  const [program, features] = [choices[0].draw(branches), layout.completed(trodden)];
  const scored = program && features && means.test(program, features);
  return { found: scored && { ...scored, layout, period }, period, distance: 0, layout };
}
