import { type Design, type Molecule, type RunResult, Simulation, type Snapshot, type View } from '@waldo/sim';
import { fatalTurn, leastWhere, type TickTrace, traceTick } from '@waldo/sim/analysis';
import { sameCell } from '@waldo/sim/model';
import { reactorIndices } from '@waldo/sim/text';
import { type Frame, frameOf, type Moment, stillFrame } from './frame.js';
import { optionsOf, type RunSetup } from './setup.js';

/** A moment worth jumping to, and the reactor (from 1, or 0 for the overworld) in which to see it. */
export interface Landmark extends Moment {
  readonly reactor: number;
}

const FIRST_SNAPSHOT_INTERVAL = 512;
/** Past this many, or these bytes, every second snapshot is dropped, so memory does not grow with the run. */
const MOST_SNAPSHOTS = 1024;
const MOST_SNAPSHOT_BYTES = 32_000_000;
/** About what each adds to a snapshot. */
const SNAPSHOT_BYTES = { building: 6000, infiniteTank: 200_000 };
/** So many ticks past the last snapshot can be run between two frames. */
const NEAR_TICKS = 20_000;
/** A survey's strides grow with the run, so that it can prove long loops too. */
const SURVEY_STRIDE = { least: 20_000, most: 500_000 };
const LEAST_HORIZON = 1000;
/** More than this would not be told apart on a scrubber. */
const MOST_LISTED_OUTPUTS = 160;

function mostSnapshots({ buildings }: Design): number {
  const tanks = buildings.filter(({ spec }) => spec.role === 'tank' && spec.capacity === Infinity);
  const bytes = buildings.length * SNAPSHOT_BYTES.building + tanks.length * SNAPSHOT_BYTES.infiniteTank;
  return Math.min(MOST_SNAPSHOTS, Math.max(2, Math.floor(MOST_SNAPSHOT_BYTES / bytes)));
}

/** A count that never falls during a run. */
export type Tally = (view: View) => number;

/** The molecules that outputs, counters and weapons have taken. */
export const DELIVERED: Tally = ({ buildings }) =>
  buildings.flatMap(({ quotas }) => quotas).reduce((sum, { count }) => sum + count, 0);

export const BOSS_DAMAGE: Tally = ({ boss }) => boss?.damage ?? 0;

/** A run that can be looked at in any order. One simulation finds how it ends; another goes to and fro by snapshots. */
export class Timeline {
  /** Null until the survey is over. */
  result: RunResult | null = null;
  /** The tick in which the run ends, or as far as the survey has got. */
  lastTick = 0;
  private readonly surveyor: Simulation;
  private readonly simulation: Simulation;
  /** One for each multiple of `interval`, as far as the simulation has ever been. */
  private snapshots: Snapshot[];
  private interval = FIRST_SNAPSHOT_INTERVAL;
  private latest: TickTrace | null = null;
  private legacy: Timeline | null = null;

  constructor(
    readonly design: Design,
    readonly setup: RunSetup,
  ) {
    const { rules, seed, inputs } = optionsOf(setup);
    this.surveyor = new Simulation(design, { rules, seed, inputs });
    this.simulation = new Simulation(design, { rules, seed, inputs });
    this.snapshots = [this.simulation.snapshot()];
  }

  /** Runs a little further towards the end, and returns the result once that is reached. */
  survey(): RunResult | null {
    if (this.result) return this.result;
    const { maxCycles, horizon = 0 } = this.setup;
    const stride = Math.min(Math.max(this.lastTick, SURVEY_STRIDE.least), SURVEY_STRIDE.most);
    const result = this.surveyor.run({ maxCycles: Math.min(maxCycles, this.lastTick + stride) });
    const endless = result.outcome === 'unfinished' && result.endless;
    const { tick } = this.surveyor;
    this.lastTick = endless ? Math.min(maxCycles + 1, Math.max(2 * tick, LEAST_HORIZON, horizon + 1)) : tick;
    if (result.outcome !== 'unfinished' || endless || tick > maxCycles) this.result = result;
    return this.result;
  }

  /** Finishes the survey. */
  finish(): RunResult {
    for (;;) {
      const result = this.survey();
      if (result) return result;
    }
  }

  /** Whether the run has that tick. Surveys as far as it takes to tell. */
  reaches(tick: number): boolean {
    while (this.lastTick < tick && !this.result) this.survey();
    return tick <= this.lastTick;
  }

  /** Does a little of what makes later seeks short, and returns whether all is done. */
  scout(): boolean {
    if (!this.survey()) return false;
    const next = this.snapshots.length * this.interval;
    if (next < this.lastTick) this.goTo(next);
    return next >= this.lastTick;
  }

  /** How far seeks have been made short. */
  get scoutedTick(): number {
    return Math.min(this.lastTick, this.snapshots.length * this.interval);
  }

  /** Whether that tick, or the end if it is sooner, can be shown without a long wait. */
  isNear(tick: number): boolean {
    return Math.min(tick, this.result ? this.lastTick : tick) < this.snapshots.length * this.interval + NEAR_TICKS;
  }

  /** Does a little of what brings a tick near, and returns whether it is. */
  approach(tick: number): boolean {
    if (this.isNear(tick)) return true;
    if (this.lastTick < tick && !this.result) this.survey();
    else this.goTo(this.snapshots.length * this.interval);
    return this.isNear(tick);
  }

  /** The run at the end of a tick. */
  view(tick: number): View {
    this.goTo(this.reaches(tick) ? tick : this.lastTick);
    return this.simulation.inspect();
  }

  /** After its last tick, a run stays as it ended. */
  frame(moment: Moment, focus: number | null): Frame {
    if (moment.tick === 0) return stillFrame(this.view(0));
    const shown: Moment = this.reaches(moment.tick) ? moment : { tick: this.lastTick, phase: 'move' };
    const frame = frameOf(this.trace(shown.tick), shown, focus);
    const over = shown.tick === this.lastTick && shown.phase === 'move' && frame.progress === 0;
    const ending = over ? this.result : frame.ending;
    return { ...frame, ending, intruder: ending ? this.intruderOf(ending) : undefined };
  }

  failure(): Landmark | null {
    const { result, lastTick: tick } = this;
    if (!result || result.outcome === 'complete' || result.outcome === 'unfinished') return null;
    const reactor = result.outcome === 'defeat' ? 0 : (result.reactor?.number ?? 0);
    return { tick, phase: fatalTurn(this.design, result)?.colour ?? 'move', reactor };
  }

  /** The first later tick in which the tally rises. */
  riseAfter(tick: number, tally = DELIVERED): number | null {
    const sofar = tally(this.view(tick));
    // Strides that double keep the search near, where the snapshots already are.
    for (let low = tick, stride = 16; this.reaches(low + 1); low += stride, stride *= 2) {
      const high = this.reaches(low + stride) ? low + stride : this.lastTick;
      if (tally(this.view(high)) > sofar) return this.tickOfRise(tally, sofar + 1, low + 1, high);
    }
    return null;
  }

  riseBefore(tick: number, tally = DELIVERED): number | null {
    const high = Math.max(0, tick - 1);
    const sofar = tally(this.view(high));
    return sofar > 0 ? this.tickOfRise(tally, sofar, 1, high) : null;
  }

  /** Each tick with an output, unless there are too many. */
  *outputTicks(): Generator<number> {
    if (DELIVERED(this.view(this.lastTick)) > MOST_LISTED_OUTPUTS) return;
    for (let tick = this.riseAfter(0); tick !== null; tick = this.riseAfter(tick)) yield tick;
  }

  /** The index among the buildings of the reactor with that number, or null. */
  reactorIndex(reactor: number): number | null {
    return reactorIndices(this.design)[reactor - 1] ?? null;
  }

  /** The old game lets such a molecule land, so a run under its rules shows where. */
  private intruderOf(ending: RunResult): Molecule | undefined {
    if (ending.outcome !== 'crash' || !['input-overlap', 'split-overlap'].includes(ending.cause)) return undefined;
    this.legacy ??= new Timeline(this.design, { ...this.setup, rules: 'legacy' });
    const turn = fatalTurn(this.design, ending);
    const { actions } = this.legacy.trace(ending.cycle);
    const action = actions.find(({ building, colour }) => building === turn?.building && colour === turn.colour);
    const { molecules = [] } = action?.view.buildings[action.building].reactor ?? {};
    return molecules.findLast(({ atoms }) => atoms.some((atom) => sameCell(atom, ending.cells[0])));
  }

  private tickOfRise(tally: Tally, count: number, low: number, high: number): number {
    return leastWhere(low, high, (tick) => tally(this.view(tick)) >= count);
  }

  trace(tick: number): TickTrace {
    if (this.latest?.tick !== tick) {
      this.goTo(tick - 1);
      this.latest = traceTick(this.design, this.simulation);
      this.keepSnapshot();
    }
    return this.latest;
  }

  private goTo(tick: number): void {
    const { simulation } = this;
    const nearest = this.snapshots[Math.min(Math.floor(tick / this.interval), this.snapshots.length - 1)];
    if (simulation.tick > tick || simulation.tick < nearest.tick) simulation.restore(nearest);
    while (simulation.tick < tick && !simulation.result) {
      const stop = Math.min(tick, this.snapshots.length * this.interval);
      // Loop skipping stops short once it has proven a run endless, and plain stepping then goes the rest of the way.
      for (const plain of [false, true]) simulation.run({ maxCycles: stop - 1, plain });
      this.keepSnapshot();
    }
  }

  private keepSnapshot(): void {
    if (this.simulation.tick !== this.snapshots.length * this.interval) return;
    this.snapshots.push(this.simulation.snapshot());
    if (this.snapshots.length <= mostSnapshots(this.design)) return;
    this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
    this.interval *= 2;
  }
}
