// A walk keeps coming back to candidates that it has run, so their trials go in a transposition table.
import { End, type Features } from '@waldo/sim/engine';
import { mix, sum } from '../../core/hash.js';

/** What a run showed. */
export interface Trial {
  /** `End.None` if the edits were illegal or could change nothing, and so were not run. */
  end: End;
  /** The score's cycles if it completed, and else how long it lasted. */
  cycles: number;
  bugged: boolean;
  /** How many ticks were stepped through from the start, which is enough to show all that it does. */
  ticks: number;
}

/** Stands for a solution's symbols and features, in 60 bits. */
export class Fingerprint {
  low = 0;
  high = 0;

  /** Puts in what stands at a place, or takes it out again. */
  toggle(place: number, content: number): void {
    this.low ^= mix(place, content);
    this.high ^= mix(content, ~place);
  }

  /** Features have the places below 0. Those that act alike count as the same. */
  toggleFeatures(features: Features): void {
    let place = 0;
    for (const list of Object.values(features)) {
      for (const entry of list) this.toggle(--place, entry);
      this.toggle(--place, 0);
    }
  }

  /** Goes on with another reactor's. */
  append({ low, high }: Fingerprint): void {
    this.low = sum(mix(this.low, 0), low);
    this.high = sum(mix(this.high, 0), high);
  }

  copy({ low, high }: Fingerprint): void {
    this.low = low;
    this.high = high;
  }
}

const SLOTS = 4096;

enum Slot {
  Low,
  High,
  End,
  Cycles,
  Bugged,
  Ticks,
  Size,
}

function slotOf({ low }: Fingerprint): number {
  return Slot.Size * (low & (SLOTS - 1));
}

/** Each trial takes the place of the last in its slot. */
export class TrialTable {
  private readonly slots = new Int32Array(Slot.Size * SLOTS);

  store(key: Fingerprint, trial: Trial): void {
    const { slots } = this;
    const slot = slotOf(key);
    slots[slot + Slot.Low] = key.low;
    slots[slot + Slot.High] = key.high;
    slots[slot + Slot.End] = trial.end;
    slots[slot + Slot.Cycles] = trial.cycles;
    slots[slot + Slot.Bugged] = trial.bugged ? 1 : 0;
    slots[slot + Slot.Ticks] = trial.ticks;
  }

  /** Fills in the trial, if the candidate has stopped within so many cycles before, or gone on for longer. */
  recall(key: Fingerprint, maxCycles: number, trial: Trial): boolean {
    const { slots } = this;
    const slot = slotOf(key);
    const end = slots[slot + Slot.End];
    if (slots[slot + Slot.Low] !== key.low || slots[slot + Slot.High] !== key.high || end === End.None) return false;
    const wentPast = slots[slot + Slot.Cycles] > maxCycles;
    if (wentPast !== (end === End.Limit)) return false;
    trial.end = end;
    trial.cycles = slots[slot + Slot.Cycles];
    trial.bugged = slots[slot + Slot.Bugged] === 1;
    trial.ticks = slots[slot + Slot.Ticks];
    return true;
  }
}
