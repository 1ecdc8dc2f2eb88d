import type { Score } from '@waldo/sim';
import { End } from '@waldo/sim/engine';
import type { ReactorEditor } from '../reactor/editor.js';
import type { WalkContext } from './context.js';
import { WorkingCopy } from './editing/working-copy.js';
import { WALKS } from './tuning.js';

/** Annealing through working solutions, one edit of their reactors at a time. The strategies choose the edits. */
export class Walk {
  readonly copy: WorkingCopy;
  /** The latest working solution that was kept. */
  score: Score;
  /** The one reactor that gets most edits, since gains there often take several in a row. */
  private readonly focus: ReactorEditor;
  private readonly free: readonly ReactorEditor[];

  constructor(readonly context: WalkContext) {
    const copy = new WorkingCopy(context.design, context.rules, context.budget, context.locks);
    this.copy = copy;
    this.score = context.score;
    this.free = copy.editors.filter(({ locked }) => !locked.all);
    this.focus = context.rng.weighted(this.free, ({ symbols }) => symbols + 1);
    if (copy.testWhole(context.score.cycles) !== End.Complete)
      throw new Error('it does not complete in the cycles that it claims');
    this.keep();
  }

  anyEditor(): ReactorEditor {
    const { rng } = this.context;
    return this.free.length === 1 || rng.chance(WALKS.walk.focus) ? this.focus : rng.pick(this.free);
  }

  /** Tests the edits, offers the result to the collector, and keeps it if the acceptance accepts. */
  private attempt(donor: number | undefined): boolean {
    const { copy, score, context } = this;
    const { acceptance, collector, rng } = context;
    const { symbols, reactors, trial } = copy;
    // Drawing the threshold first turns it into a limit on the run.
    const acceptable = acceptance.mostCycles(score, reactors, symbols, rng);
    const limit = Math.min(
      Math.max(acceptable, collector.limitFor(reactors, symbols)),
      WALKS.walk.slowest * score.cycles + WALKS.walk.spareCycles,
    );
    if (copy.test(Math.floor(limit)) !== End.Complete) return false;

    const next = { cycles: trial.cycles, reactors, symbols };
    const isFind = collector.offer(copy, next, trial.bugged);
    const gains = symbols < score.symbols || next.cycles < score.cycles;
    const isAcceptable = (acceptance.accepts?.(copy, next) ?? true) && next.cycles <= acceptable;
    const accepted = isAcceptable && (!gains || collector.isSound(copy, next.cycles));
    if (donor !== undefined && (isFind || accepted)) context.borrowed(donor);
    if (accepted) this.keep();
    return accepted;
  }

  /** Attempts the edits, if they applied, and undoes them unless they are kept. They may have taken from a donor. */
  step(edited: boolean, donor?: number): void {
    if (edited && this.attempt(donor)) return;
    if (!edited) this.context.budget.chargeCycles(1);
    this.copy.undo();
  }

  private keep(): void {
    const { copy, context } = this;
    const before = copy.symbols;
    copy.keep();
    const { cycles, bugged } = copy.trial;
    this.score = { cycles, reactors: copy.reactors, symbols: copy.symbols };
    if (copy.symbols < before) context.collector.offer(copy, this.score, bugged);
    context.visited(copy, this.score, bugged);
  }
}
