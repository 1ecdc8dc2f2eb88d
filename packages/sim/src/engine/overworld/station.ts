import type { Context } from '../context.js';
import { type Memory, Time, World } from '../memory.js';
import type { Pipe } from './pipe.js';
import type { Quota } from './quotas.js';

/** When a station next wants its turn in one of the two phases. A turn that comes too early does no harm. */
export class Alarm {
  constructor(
    private readonly memory: Memory,
    private readonly phase: World.NextTake | World.NextEmit,
    private readonly word: number,
  ) {}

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
  /** Where its two alarms are kept. */
  readonly alarmWord: number;
}

/** The words of a station's alarms. Those of all stations lie in a row, in the order of acting. */
export enum Alarms {
  Take,
  Emit,
  Size,
}

/**
 * A station's in-pipes. This is no part of `Station` since code that is shared by objects of many classes runs slowly.
 */
export class Inlets {
  private readonly connected: Pipe[] = [];

  constructor(private readonly pipes: readonly (Pipe | null)[]) {
    for (const pipe of pipes) if (pipe !== null) this.connected.push(pipe);
  }

  get count(): number {
    return this.pipes.length;
  }

  get isFed(): boolean {
    return this.connected.length > 0;
  }

  /** The shape from the last cell of one, or −1 if there is none. */
  take(inlet: number, clock: number): number {
    const pipe = this.pipes[inlet];
    return pipe !== null && pipe.readyAt <= clock ? pipe.take(clock) : -1;
  }

  nextArrival(): number {
    const { connected } = this;
    let time: number = Time.Never;
    for (let index = 0; index < connected.length; index++) time = Math.min(time, connected[index].readyAt);
    return time;
  }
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
  protected readonly inlets: Inlets;

  constructor({ context, building, inlets, outlets, alarmWord }: Site) {
    this.context = context;
    this.building = building;
    this.inlets = new Inlets(inlets);
    this.takeAlarm = new Alarm(context.memory, World.NextTake, alarmWord + Alarms.Take);
    this.emitAlarm = new Alarm(context.memory, World.NextEmit, alarmWord + Alarms.Emit);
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
}
