import type { Context } from '../context.js';
import { type Memory, Time, World } from '../memory.js';
import type { Target } from '../shapes.js';
import type { Pipe } from './pipe.js';
import type { Quota } from './quotas.js';

/** When a station next wants its turn in one of the two phases. A turn that comes too early does no harm. */
export class Alarm {
  readonly word: number;

  constructor(
    private readonly memory: Memory,
    private readonly phase: World.NextTake | World.NextEmit,
  ) {
    this.word = memory.reserve(1);
  }

  ringBy(time: number): void {
    const { words } = this.memory;
    if (time < words[this.word]) words[this.word] = time;
    if (time < words[this.phase]) words[this.phase] = time;
  }
}

/** Where a station stands in a machine. */
export interface Site {
  readonly context: Context;
  /** Its index among the design's buildings. */
  readonly building: number;
  /** Null where no pipe arrives. */
  readonly inlets: readonly (Pipe | null)[];
  readonly outlets: readonly Pipe[];
}

/**
 * Any building but a reactor. Most have nothing to do in most ticks, so each turn returns the time of the next, and
 * the station's pipes wake it sooner when that changes. A turn may stop the run, through the context's `ending`.
 */
export abstract class Station {
  readonly takeAlarm: Alarm;
  readonly emitAlarm: Alarm;
  /** The counts that it shows. */
  readonly quotas: Quota[] = [];
  readonly building: number;
  protected readonly context: Context;
  protected readonly inlets: readonly (Pipe | null)[];

  constructor({ context, building, inlets, outlets }: Site) {
    this.context = context;
    this.building = building;
    this.inlets = inlets;
    this.takeAlarm = new Alarm(context.memory, World.NextTake);
    this.emitAlarm = new Alarm(context.memory, World.NextEmit);
    for (const pipe of inlets) if (pipe !== null) pipe.consumer = this.takeAlarm;
    for (const pipe of outlets) pipe.producer = this.emitAlarm;
  }

  /** Sets up the first state, once the memory is allocated. */
  begin(): void {}

  /** Its turn in the command phase. */
  take(_clock: number): number {
    return Time.Never;
  }

  /** Its turn in the move phase, after the pipes have advanced. */
  emit(_clock: number): number {
    return Time.Never;
  }

  /** The shapes that it holds, next to leave first. */
  stored(): number[] {
    return [];
  }

  /** Compares what it keeps outside the memory's compared words with an earlier copy of the memory. */
  sameAs(_earlier: Int32Array): boolean {
    return true;
  }

  /** The shape from the last cell of an in-pipe, or −1 if there is none. */
  protected takeFrom(inlet: number, clock: number): number {
    const pipe = this.inlets[inlet];
    return pipe !== null && pipe.readyAt <= clock ? pipe.take(clock) : -1;
  }

  protected nextArrival(): number {
    let time: number = Time.Never;
    for (const pipe of this.inlets) if (pipe !== null && pipe.readyAt < time) time = pipe.readyAt;
    return time;
  }

  /** Which of the target's molecules the shape is. If none, it stops the run and returns −1. */
  protected check(inlet: number, shape: number, target: Target): number {
    const match = target.match(shape);
    if (match < 0) this.context.ending.wrongOutput(this.building, inlet, shape, target.molecules);
    return match;
  }
}
