import { BUGS } from '../model/rules.js';

/** A time that no run reaches. */
export enum Time {
  Never = 0x3fffffff,
}

/** The words at the start of every run's memory. */
export enum World {
  /**
   * How often the pipes have advanced: t − 1 until the move phase of tick t. Every stored time is on this clock, which
   * stands still while a loop is skipped, so skipping rewrites none of them.
   */
  Clock,
  Skipped,
  /** The earliest time at which some station wants a turn in the command phase. */
  NextTake,
  /** The same for the move phase. */
  NextEmit,
  /** How many molecules outputs and counters have accepted. */
  Deliveries,
  /** A bit for each of `UNCONFIRMED_RULES`. */
  Unconfirmed,
  /** A count for each of `BUGS`. */
  BugUses,
}

/**
 * All that changes during a run, in one buffer, so that a snapshot or a reset is one copy. The parts of a machine
 * reserve their words first, and say thereby what each means for a proof that the run repeats.
 */
export class Memory {
  words = new Int32Array(0);
  /** The same buffer. */
  reals = new Float64Array(0);
  /** Words that must be equal at two times for the run to repeat. */
  readonly comparedWords: number[] = [];
  /** Counts that never steer the run, short of completing it. Skipping a loop multiplies their growth. */
  readonly tallyWords: number[] = [World.Deliveries, ...BUGS.map((_, bug) => World.BugUses + bug)];
  private size = World.BugUses + BUGS.length;

  /** Words that follow from others, or that their owner compares itself. */
  reserve(count: number): number {
    this.size += count;
    return this.size - count;
  }

  compared(): number {
    this.comparedWords.push(this.size);
    return this.reserve(1);
  }

  /** An index into `reals`. */
  comparedReal(): number {
    this.reserve(this.size % 2);
    this.compared();
    return this.compared() >> 1;
  }

  tally(): number {
    this.tallyWords.push(this.size);
    return this.reserve(1);
  }

  allocate(): void {
    this.words = new Int32Array(this.size + (this.size % 2));
    this.reals = new Float64Array(this.words.buffer);
  }
}
