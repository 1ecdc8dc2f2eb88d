// A walk keeps coming back to candidates that it has run, so their trials go in a transposition table.
import { End } from '@waldo/sim/engine';
import type { ProgramHash } from '../../reactor/program-hash.js';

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

const SLOTS = 4096;

enum Column {
  Low,
  High,
  End,
  Cycles,
  Bugged,
  Ticks,
  Size,
}

function slotOf({ low }: ProgramHash): number {
  return Column.Size * (low & (SLOTS - 1));
}

/** Each trial takes the place of the last in its slot. */
export class TrialTable {
  private readonly slots = new Int32Array(Column.Size * SLOTS);

  store(key: ProgramHash, trial: Trial): void {
    const { slots } = this;
    const slot = slotOf(key);
    slots[slot + Column.Low] = key.low;
    slots[slot + Column.High] = key.high;
    slots[slot + Column.End] = trial.end;
    slots[slot + Column.Cycles] = trial.cycles;
    slots[slot + Column.Bugged] = trial.bugged ? 1 : 0;
    slots[slot + Column.Ticks] = trial.ticks;
  }

  /** Fills in the trial, if the candidate has stopped within so many cycles before, or gone on for longer. */
  recall(key: ProgramHash, maxCycles: number, trial: Trial): boolean {
    const { slots } = this;
    const slot = slotOf(key);
    const end = slots[slot + Column.End];
    if (slots[slot + Column.Low] !== key.low || slots[slot + Column.High] !== key.high || end === End.None)
      return false;
    const wentPast = slots[slot + Column.Cycles] > maxCycles;
    if (wentPast !== (end === End.Limit)) return false;
    trial.end = end;
    trial.cycles = slots[slot + Column.Cycles];
    trial.bugged = slots[slot + Column.Bugged] === 1;
    trial.ticks = slots[slot + Column.Ticks];
    return true;
  }
}
