import { End } from '../kernel/ending.js';
import { MAX_CYCLES } from '../limits.js';
import type { Design } from '../model/design.js';
import type { Evidence, RunResult } from '../model/outcome.js';
import { type Rules, type RulesName, rulesOf } from '../model/rules.js';
import { COLOURS, type Colour } from '../model/solution.js';
import type { View } from '../model/view.js';
import { requireKnownNames } from '../option-names.js';
import { describeEnd } from './describe.js';
import { noteEnd, readEvidence } from './evidence.js';
import { inspect } from './inspect.js';
import { Machine } from './machine.js';

/** Twice the longest record. */
export const DEFAULT_MAX_CYCLES = 50_000_000;

export interface SimulationOptions {
  /** A name, or switches such as `RULES.legacy`. `current` unless given. */
  readonly rules?: Rules | RulesName;
  /** The seed of the first random input. The others' seeds shift by as much. The level's own unless given. */
  readonly seed?: number;
  /** By the index of a random input among the design's buildings: which of its molecules to emit first. */
  readonly inputs?: ReadonlyMap<number, readonly number[]>;
}

export interface RunOptions {
  /** The most cycles that the run may score: it goes on through one tick more. 50 million unless given. */
  readonly maxCycles?: number;
  /** Steps through every tick, where it would otherwise prove and skip loops. */
  readonly plain?: boolean;
}

const SIMULATION_OPTIONS = ['rules', 'seed', 'inputs'];
const RUN_OPTIONS = ['maxCycles', 'plain'];

/** The moment just after one waldo's command. */
export interface Moment {
  /** The reactor's index among the design's buildings. */
  readonly building: number;
  readonly phase: Colour;
}

/** A state to come back to. Only the simulation that made it can restore it. */
export interface Snapshot {
  readonly tick: number;
}

interface Saved {
  readonly words: Int32Array;
  readonly result: RunResult | null;
}

/** A machine that is ready for its first tick. Throws where an option does not fit the design. */
export function machineFor(design: Design, { rules, seed, inputs }: SimulationOptions): Machine {
  const machine = new Machine(design, rulesOf(rules));
  if (seed !== undefined) {
    if (!Number.isSafeInteger(seed)) throw new RangeError(`a seed is a whole number, not ${seed}`);
    machine.reseed(seed);
  }
  for (const [building, kinds] of inputs ?? []) {
    const input = machine.randomInputs.find((candidate) => candidate.building === building);
    if (input === undefined) throw new RangeError(`building ${building} is not a random input`);
    const unknown = kinds.find((kind) => input.contents[kind] === undefined);
    if (unknown !== undefined) throw new RangeError(`the input at building ${building} has no molecule ${unknown}`);
    input.force(kinds);
  }
  return machine;
}

function lastTickOf({ maxCycles = DEFAULT_MAX_CYCLES }: RunOptions): number {
  if (!(maxCycles >= 0)) throw new RangeError(`maxCycles is a number from 0 up, not ${maxCycles}`);
  return Math.floor(Math.min(maxCycles, MAX_CYCLES)) + 1;
}

function resultOf(machine: Machine, end: End): RunResult {
  noteEnd(machine, end);
  return Object.assign(describeEnd(machine, end), readEvidence(machine));
}

/** A run that can be stepped, looked at and wound back. */
export class Simulation {
  private readonly machine: Machine;
  private readonly snapshots = new WeakMap<Snapshot, Saved>();
  private stopped: RunResult | null = null;
  private stepping = false;

  constructor(design: Design, options: SimulationOptions = {}) {
    requireKnownNames(options, SIMULATION_OPTIONS);
    this.machine = machineFor(design, options);
  }

  /** The latest tick that has begun; 0 before the first. */
  get tick(): number {
    return this.machine.elapsed + (this.midTick ? 1 : 0);
  }

  /** How the run stopped, or null while it can go on. */
  get result(): RunResult | null {
    return this.stopped;
  }

  private get midTick(): boolean {
    return this.stepping || this.stopped !== null;
  }

  /** Runs one tick, unless the run has stopped. `watch` may call `inspect`. */
  step(watch?: (moment: Moment) => void): RunResult | null {
    if (this.stopped !== null) return this.stopped;
    this.stepping = true;
    try {
      const end = watch ? this.tickWatched(watch) : this.machine.tick();
      return end === End.None ? null : this.conclude(end);
    } finally {
      this.stepping = false;
    }
  }

  /** Runs to the end. After a result that is `unfinished` for want of cycles, the simulation can still go on. */
  run(options: RunOptions = {}): RunResult {
    requireKnownNames(options, RUN_OPTIONS);
    const lastTick = lastTickOf(options);
    return this.stopped ?? this.conclude(this.machine.run(lastTick, !options.plain));
  }

  inspect(): View {
    return inspect(this.machine, this.midTick);
  }

  /** What the run so far owes to legacy bugs and unconfirmed rules. */
  evidence(): Evidence {
    return readEvidence(this.machine);
  }

  snapshot(): Snapshot {
    if (this.stepping) throw new Error('a snapshot can only be made between ticks');
    const snapshot = { tick: this.tick };
    this.snapshots.set(snapshot, { words: this.machine.snapshot(), result: this.stopped });
    return snapshot;
  }

  restore(snapshot: Snapshot): void {
    const saved = this.snapshots.get(snapshot);
    if (saved === undefined) throw new Error('this snapshot was made by another simulation');
    this.machine.resume(saved.words);
    this.stopped = saved.result;
  }

  private tickWatched(watch: (moment: Moment) => void): End {
    const { machine } = this;
    for (const { building } of machine.reactors) {
      for (const phase of COLOURS) {
        const end = machine.turn();
        if (end !== End.None) return end;
        watch({ building, phase });
      }
    }
    return machine.turn();
  }

  private conclude(end: End): RunResult {
    const result = resultOf(this.machine, end);
    if (end !== End.Limit && end !== End.Endless) this.stopped = result;
    return result;
  }
}

/** Runs a design from start to end. */
export function run(design: Design, options: SimulationOptions & RunOptions = {}): RunResult {
  requireKnownNames(options, [...SIMULATION_OPTIONS, ...RUN_OPTIONS]);
  const machine = machineFor(design, options);
  const result = resultOf(machine, machine.run(lastTickOf(options), !options.plain));
  machine.residence.vacate();
  return result;
}
