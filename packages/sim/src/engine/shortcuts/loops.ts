import { End } from '../ending.js';
import type { Machine } from '../machine.js';
import { World } from '../memory.js';
import { type Chamber, Slot, Waldo } from '../reactor/chamber.js';
import { Anchor } from './anchor.js';

/** How long the first anchor waits for the run to come back to it. Each later one waits twice as long. */
const FIRST_PATIENCE = 16;

/**
 * Finds out whether a run repeats, by keeping one anchor and moving it up ever more rarely (Brent's method). Working
 * solutions tend to repeat from their first deliveries on, so it also moves at the first, second, fourth, … of those.
 */
export class LoopWatch {
  private readonly anchor: Anchor;
  /** Where the waldos of one reactor stand is a cheap first test. */
  private readonly lookout: Chamber;

  constructor(private readonly machine: Machine) {
    this.anchor = new Anchor(machine);
    this.lookout = machine.reactors.at(-1)?.chamber ?? new Int16Array(Slot.Size);
  }

  /**
   * Steps until the run stops or is proven endless, or up to the tick `until` (`End.Limit`). Or else it skips a loop,
   * and leaves the rest, up to the last tick, to plain stepping (`End.None`).
   */
  watch(until: number, lastTick: number): End {
    const { machine, lookout } = this;
    const { words } = machine;
    let patience = FIRST_PATIENCE;
    let left = until - machine.elapsed;
    let deliveriesToMove = words[World.Deliveries] + 1;
    // No cell is −1, so the first stretch is run without an anchor.
    let red = -1;
    let blue = -1;
    while (left > 0) {
      let wait = Math.min(patience, left);
      left -= wait;
      for (; wait > 0 && words[World.Deliveries] < deliveriesToMove; wait--) {
        if (machine.tick()) return machine.ending.kind;
        if (
          lookout[Slot.Red + Waldo.Cell] === red &&
          lookout[Slot.Blue + Waldo.Cell] === blue &&
          this.anchor.isHere()
        ) {
          return this.skipPeriods(lastTick);
        }
      }
      left += wait;
      if (wait === 0) patience *= 2;
      if (words[World.Deliveries] >= deliveriesToMove) deliveriesToMove = 2 * words[World.Deliveries];
      this.anchor.moveHere();
      red = lookout[Slot.Red + Waldo.Cell];
      blue = lookout[Slot.Blue + Waldo.Cell];
    }
    return End.Limit;
  }

  /** Skips every whole period before the one in which the last quota is met, or the last tick falls. */
  private skipPeriods(lastTick: number): End {
    const { machine } = this;
    const anchor = this.anchor.words;
    const { words, goal } = machine;
    let needed = 0;
    for (const { word, quota } of goal.quotas) {
      if (words[word] < quota)
        needed = Math.max(needed, Math.ceil((quota - words[word]) / (words[word] - anchor[word])));
    }
    // With every quota met already, any delivery in the period would have completed the run.
    if (!goal.completes || needed === 0 || needed === Number.POSITIVE_INFINITY) return End.Endless;

    const period = words[World.Clock] - anchor[World.Clock];
    const periods = Math.min(needed - 1, Math.floor((lastTick - machine.elapsed) / period));
    for (const word of machine.memory.tallyWords) words[word] += periods * (words[word] - anchor[word]);
    words[World.Skipped] += periods * period;
    return End.None;
  }
}
