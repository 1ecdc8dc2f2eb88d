// An attempt at a reactor whose rounds are all alike: each waldo gets one loop.
import { Grid, Op, type Program, siteOf } from '@waldo/sim/engine';
import { isInput } from '../reactor/ops.js';
import { type Attempt, type AttemptResult, FAILURE, type Means, type Redesigned } from './attempt.js';
import { Beam } from './beam.js';
import { claimsOf, slotsTaken } from './claims.js';
import { draw } from './drawing.js';
import type { Setting } from './setting.js';
import { firstState, historyOf, type State, sweptBy, WAITING } from './state.js';
import { carriersOf, keepsClear, leastLap, type Timing, timetable } from './timetable.js';
import { PERIODIC } from './tuning.js';

const { drawing: TUNED } = PERIODIC;

function lapOf(plan: State): number {
  return Math.max(...carriersOf(plan).map(leastLap), 4);
}

/** Runs one beam, until a plan of it works. */
export function attemptLoops({ mode, layouts, width }: Attempt, setting: Setting, means: Means): AttemptResult {
  const { period, lap, scenes } = setting;
  const carriers = mode === 'twin' ? [WAITING] : [WAITING, WAITING];
  const slots = new Array<number>(period).fill(0);
  const beam = new Beam(
    setting,
    layouts.map((layout) => firstState(scenes.empty(layout), carriers, slots)),
    width,
  );
  let result = FAILURE;
  let plansLeft: number = TUNED.mostPlans;
  for (const plans of beam.plans(means.budget)) {
    for (const plan of plans.sort((a, b) => lapOf(a) - lapOf(b)).slice(0, TUNED.plansPerTick)) {
      const shortest = (lapOf(plan) * period) / lap;
      if (result.found !== null && shortest >= result.found.period) break;
      if (shortest < result.period) result = { ...result, period: shortest, layout: plan.scene.layout };
      result = { ...result, found: realize(plan, result.found?.period ?? Infinity, setting, means) ?? result.found };
      plansLeft--;
    }
    if (result.found !== null || plansLeft <= 0) break;
  }
  return result.layout === null ? { ...result, ...beam.closest } : result;
}

/** A lap, and the lags between twins with which a plan's rounds keep clear of each other, the likeliest to work first. */
export interface Cadence {
  readonly period: number;
  readonly lap: number;
  readonly lags: readonly number[];
}

/** The lags up to just over half of this lap at which a plan's rounds keep clear of its twin's, shortest first. */
function clearLags(history: readonly State[], lap: number): number[] {
  const lags = Array.from({ length: (lap + 1) >> 1 }, (_, index) => index + 2);
  return lags.filter((lag) => keepsClear(history, lag) && keepsClear(history, lap - lag));
}

/** A few of the shortest laps and the planned one, for twins and for waldos that have a loop each. Fastest first. */
export function cadencesFor(plan: State, setting: Setting): Cadence[] {
  const history = historyOf(plan);
  const least = lapOf(plan);
  const laps = Array.from({ length: Math.max(setting.lap - least, 0) + 1 }, (_, more) => least + more);
  const some = (cadences: Cadence[]): Cadence[] =>
    cadences.filter(
      ({ lap }, rank) => TUNED.shortLaps.includes(rank) || (lap >= setting.lap - 1 && lap <= TUNED.longestLap),
    );
  const own = laps.filter((lap) => keepsClear(history, lap));
  const twins = (carriersOf(plan).length === 1 ? own : []).flatMap((lap) => {
    const lags = clearLags(history, lap).sort((a, b) => Math.abs(2 * a - lap) - Math.abs(2 * b - lap));
    return lags.length > 0 ? { period: lap / 2, lap, lags: lags.slice(0, TUNED.lags) } : [];
  });
  const apart = own.map((lap) => ({ period: lap, lap, lags: [0] }));
  return [...some(twins), ...some(apart)].sort((a, b) => a.period - b.period);
}

/** The fastest drawing of a plan that works, with a period below the given one. */
function realize(plan: State, below: number, setting: Setting, means: Means): Redesigned | null {
  const { layout } = plan.scene;
  const features = layout.completed(sweptBy([plan]));
  if (features === null) return null;
  for (const cadence of cadencesFor(plan, setting).filter(({ period }) => period < below)) {
    const { period, lap } = cadence;
    const bestAt = (lags: readonly number[]): Redesigned | null => {
      let best: Redesigned | null = null;
      for (const { program } of drawingsOf(plan, { period, lap, lags }, setting, means)) {
        const scored = means.test(program, features);
        if (scored) best = { ...scored, layout, period };
      }
      return best;
    };
    const found = bestAt(cadence.lags);
    // The sooner the second twin follows, the sooner the last round ends.
    if (found !== null) return (period < lap && bestAt(clearLags(historyOf(plan), lap))) || found;
  }
  return null;
}

export interface DrawnPlan {
  readonly program: Program;
  /** How far blue's rounds are behind red's, or 0 if they share each round. */
  readonly lag: number;
  /** The tick of the plan in which the Starts act. */
  readonly start: number;
}

/** A few random programs that carry out the plan at this cadence. */
export function* drawingsOf(plan: State, { lap, lags }: Cadence, setting: Setting, means: Means): Generator<DrawnPlan> {
  const { rng, allowed, guards, budget } = means;
  const history = historyOf(plan);
  const timings = lags.flatMap((lag) => {
    const starts = lag > 0 ? [0, lag] : [0];
    const claims = claimsOf(history, lap, starts);
    const slots = slotsTaken(plan, claims, lap, starts);
    if (slots.some((taken) => taken > 2)) return [];
    for (const { op, tick } of claims) if (setting.guardsInputs && isInput(op)) slots[(tick + 1) % lap] = 2;
    return { lap, lag, claims, slots, syncs: allowed[Op.Sync] };
  });
  for (let tries = 0; tries < TUNED.tries && timings.length > 0; tries++) {
    budget.chargeCycles(TUNED.work);
    const timing = { ...(2 * tries < TUNED.tries ? timings[0] : rng.pick(timings)), guarded: rng.pick(guards) };
    const drawing = drawingFor(plan, timing, setting, means);
    if (drawing !== null) yield drawing;
  }
}

function drawingFor(plan: State, timing: Timing, { router }: Setting, { rng }: Means): DrawnPlan | null {
  const loops = timetable(plan, timing, router, rng);
  if (loops === null) return null;
  const start = -Math.min(rng.few(), rng.few(), TUNED.mostLeadIn);
  const program = new Int32Array(2 * Grid.Size);
  for (const [colour, loop] of loops.entries()) {
    const grid = draw(loop, start, router.flipFlops, rng);
    if (grid === null) return null;
    program.set(grid, siteOf(colour, 0));
  }
  return { program, lag: timing.lag, start };
}
