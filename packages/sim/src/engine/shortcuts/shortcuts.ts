import { End } from '../ending.js';
import type { Machine } from '../machine.js';
import { Leaps } from './leaps.js';
import { LoopWatch } from './loops.js';

enum Span {
  /** The ticks for which a loop is looked for before the first leap. Most loops have shown by then. */
  FirstWatch = 2048,
  /** The same with a random input, where a run repeats only once it has stopped drawing. */
  FirstRandomWatch = 512,
  /** How many times longer than the watch before it a leap is. */
  LeapRatio = 64,
}

/** Watches for a loop and leaps in turn, each twice as long as the last time, so that any loop is found in the end. */
export class Shortcuts {
  private readonly loops: LoopWatch;

  constructor(private readonly machine: Machine) {
    this.loops = new LoopWatch(machine);
  }

  /** Runs until the run stops or is proven endless, or else (with `End.None`) until plain stepping can finish it. */
  run(lastTick: number): End {
    const { machine, loops } = this;
    let leaps: Leaps | null = null;
    for (let span = machine.randomInputs.length > 0 ? Span.FirstRandomWatch : Span.FirstWatch; ; span *= 2) {
      // With little time left, a leap could save little, and might hide a loop.
      if (lastTick - machine.elapsed <= 2 * span || !Leaps.suit(machine)) break;
      const end = loops.watch(machine.elapsed + span, lastTick);
      if (end !== End.Limit) return end;
      leaps ??= new Leaps(machine);
      if (!leaps.runTo(Math.min(machine.elapsed + Span.LeapRatio * span, lastTick - span))) break;
    }
    return loops.watch(lastTick, lastTick);
  }
}
