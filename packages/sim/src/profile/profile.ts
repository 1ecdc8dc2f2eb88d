// Where the cycles of a run go.
import { rulesFor } from '../analysis/bugged.js';
import { withoutEvidence } from '../analysis/claims.js';
import { cycleLimit } from '../analysis/cycle-limit.js';
import { End, type Machine, type PipeGauge, pipeGauges } from '../engine/index.js';
import { machineFor, run, type SimulationOptions } from '../engine/simulation.js';
import { declaredFlags } from '../format/header.js';
import type { Design, Pipe } from '../model/design.js';
import type { Outcome } from '../model/outcome.js';
import { requireKnownNames } from '../option-names.js';
import { reactorNumber } from '../text/names.js';
import { type Bottleneck, bottleneckOf } from './bottleneck.js';
import { type InputBound, inputBound } from './input-bound.js';
import { lastToFinish, type ProductProfile, ProductWatch } from './product-watch.js';
import { type ReactorProfile, ReactorWatch } from './reactor-watch.js';
import type { Rhythm } from './rhythm.js';

/** Without `rules`, the design's B flag decides. */
export interface ProfileOptions extends SimulationOptions {
  readonly maxCycles?: number;
}

export interface PipeProfile {
  readonly from: { readonly building: number; readonly outlet: number };
  readonly to: Pipe['to'];
  readonly length: number;
  /** How many went in. */
  readonly molecules: number;
  /** The cycles at whose end every cell held a molecule, and none did. */
  readonly full: number;
  readonly empty: number;
}

export interface Profile {
  readonly result: Outcome;
  /** How many were watched: all, less a boss's death. Of a run that does not end, the first 10,000. */
  readonly cycles: number;
  /** That of the product which is the last to meet its quota, or the furthest from it. */
  readonly rhythm: Rhythm | null;
  readonly products: readonly ProductProfile[];
  readonly reactors: readonly ReactorProfile[];
  /** None in a research level. */
  readonly pipes: readonly PipeProfile[];
  readonly bound: InputBound | null;
  readonly bottleneck: Bottleneck | null;
}

const UNFINISHED_CYCLES = 10_000;

class PipeWatch {
  molecules = 0;
  full = 0;
  empty = 0;

  constructor(
    private readonly gauge: PipeGauge,
    readonly from: PipeProfile['from'],
    /** A reactor feeds its pipes in its turn, and any other building at the end of the tick. */
    private readonly isReactors: boolean,
  ) {}

  countFeed(): void {
    if (this.gauge.wasFed) this.molecules++;
  }

  afterTick(): void {
    if (!this.isReactors) this.countFeed();
    if (this.gauge.isFull) this.full++;
    if (this.gauge.isEmpty) this.empty++;
  }
}

/** Steps a machine turn by turn, and tells every watch. */
class Profiler {
  readonly reactors: ReactorWatch[];
  readonly pipes: PipeWatch[];
  readonly products: ProductWatch;
  private readonly outlets: PipeWatch[][];

  constructor(private readonly machine: Machine) {
    const { buildings } = machine.design;
    this.reactors = machine.reactors.map((reactor) => new ReactorWatch(reactor));
    this.products = new ProductWatch(machine);
    this.pipes = buildings.flatMap(({ spec }, building) =>
      pipeGauges(machine, building).map(
        (gauge, outlet) => new PipeWatch(gauge, { building, outlet }, spec.role === 'reactor'),
      ),
    );
    this.outlets = machine.reactors.map(({ building }) => this.pipes.filter(({ from }) => from.building === building));
  }

  /** Returns whether the run goes on. */
  tick(): boolean {
    const { machine } = this;
    const { elapsed } = machine;
    const goesOn = this.reactors.every((_, index) => this.turns(index)) && machine.turn() === End.None;
    this.products.afterTick(elapsed);
    if (!goesOn) return false;
    for (const watch of this.reactors) watch.afterTick();
    for (const watch of this.pipes) watch.afterTick();
    return true;
  }

  private turns(reactor: number): boolean {
    const watch = this.reactors[reactor];
    for (let colour = 0; colour < 2; colour++) {
      watch.beforeTurn(colour);
      const end = this.machine.turn();
      if (end === End.Crash || end === End.Control) watch.afterLastTurn(colour);
      if (end !== End.None) return false;
      watch.afterTurn(colour);
    }
    for (const pipe of this.outlets[reactor]) pipe.countFeed();
    return true;
  }
}

/** Runs a design, and says where its cycles go. A run that fails is profiled as far as it gets. */
export function profile(design: Design, options: ProfileOptions = {}): Profile {
  requireKnownNames(options, ['rules', 'seed', 'inputs', 'maxCycles']);
  const { buildings, level, solution } = design;
  const settings = { ...options, rules: options.rules ?? rulesFor(declaredFlags(solution)) };
  const maxCycles = cycleLimit(design, options.maxCycles);
  const result = run(design, { ...settings, maxCycles });
  const machine = machineFor(design, settings);
  const profiler = new Profiler(machine);
  const lastCycle = result.outcome === 'unfinished' ? Math.min(maxCycles, UNFINISHED_CYCLES) : Infinity;
  const halfTime = Math.floor(
    ('score' in result ? result.score.cycles : 'cycle' in result ? result.cycle : lastCycle) / 2,
  );
  for (let goesOn = true; goesOn && machine.elapsed < lastCycle; goesOn = profiler.tick()) {
    if (machine.elapsed === halfTime) for (const watch of profiler.reactors) watch.atHalfTime();
  }

  const cycles = machine.elapsed;
  const products = profiler.products.profiles();
  const latest = lastToFinish(products);
  const reactors = profiler.reactors.map((watch, index) => {
    const { building } = machine.reactors[index];
    return watch.profile(buildings[building], reactorNumber(design, building), cycles);
  });
  const pipes = (level.kind === 'research' ? [] : profiler.pipes).map(({ from, molecules, full, empty }) => {
    const { to, cells } = buildings[from.building].pipes[from.outlet];
    return { from, to, length: cells.length, molecules, full, empty };
  });
  return {
    result: withoutEvidence(result),
    cycles,
    rhythm: latest?.rhythm ?? null,
    products,
    reactors,
    pipes,
    bound: inputBound(level),
    bottleneck:
      result.outcome === 'complete' ? bottleneckOf({ cycles, reactors, pipes }, design, latest?.building) : null,
  };
}
