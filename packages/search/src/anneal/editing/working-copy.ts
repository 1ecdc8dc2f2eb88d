import type { Design, Rules } from '@waldo/sim';
import { type Census, cellOfSite, colourOfSite, End, Machine, Survey, takeCensus, UNREACHED } from '@waldo/sim/engine';
import type { Entry, TermName } from '@waldo/sim/metrics';
import type { Budget } from '../../core/budget.js';
import { type Locks, NO_LOCKS } from '../../core/locks.js';
import { editedDesign, editorsOf, forkBeforeEdits, type ReactorEditor } from '../../reactor/editor.js';
import { ProgramHash } from '../../reactor/program-hash.js';
import { type Trial, TrialTable } from './trials.js';

/** A solution whose reactors are being edited: change the editors, `test`, and then `keep` or `undo`. */
export class WorkingCopy {
  readonly editors: readonly ReactorEditor[];
  /** The latest test. It is overwritten by the next. */
  readonly trial: Trial = { end: End.None, cycles: 0, bugged: false, ticks: 0 };
  private readonly machine: Machine;
  private readonly survey: Survey;
  private readonly table = new TrialTable();
  private readonly key = new ProgramHash();

  constructor(
    private readonly design: Design,
    rules: Rules,
    private readonly budget: Budget,
    locks: Locks = NO_LOCKS,
  ) {
    this.machine = new Machine(design, rules);
    this.survey = new Survey(this.machine);
    this.editors = editorsOf(this.machine, this.survey, locks);
  }

  get reactors(): number {
    return this.design.reactors;
  }

  get symbols(): number {
    let symbols = 0;
    for (let index = 0; index < this.editors.length; index++) symbols += this.editors[index].symbols;
    return symbols;
  }

  /** Runs the edited solution, from the last moment that the edits leave as it was. */
  test(maxCycles: number): End {
    const fork = forkBeforeEdits(this.editors, this.survey);
    if (fork !== UNREACHED) this.budget.chargeCandidate(this.recallOrRun(fork, maxCycles));
    else this.trial.end = End.None;
    this.budget.chargeCycles(1);
    return this.trial.end;
  }

  /** Runs it from the start. This is how a working copy begins, followed by `keep`. */
  testWhole(maxCycles: number): End {
    this.budget.chargeCycles(this.run(0, maxCycles));
    return this.trial.end;
  }

  /** Whether it also completes on another seed. This leaves `trial` alone. */
  completesOn(seed: number, maxCycles: number): boolean {
    const { machine } = this;
    this.survey.rewind(0);
    machine.reseed(seed);
    const end = machine.run(maxCycles, true);
    this.budget.chargeCycles(machine.stepped * this.editors.length + 20);
    return end === End.Complete;
  }

  undo(): void {
    for (let index = 0; index < this.editors.length; index++) this.editors[index].undo();
  }

  /** Keeps the edits of the latest test, which has completed, and drops the free symbols that no waldo reaches. */
  keep(): void {
    const { survey, editors, trial } = this;
    survey.take(trial.ticks, this.symbols);
    this.budget.chargeCycles(2 * this.machine.elapsed * editors.length + 20);
    for (const editor of editors) editor.keep();
    if (survey.metAllSymbols) return;
    for (const editor of editors) {
      for (const site of [...editor.commands, ...editor.arrows]) {
        if (editor.locked.waldos[colourOfSite(site)]) continue;
        if (editor.tracks[colourOfSite(site)].forkBefore(cellOfSite(site)) === UNREACHED) editor.set(site, 0);
      }
      editor.keep();
    }
  }

  /** The edited solution. Its `solution` field is still the parent's, and only good for the header. */
  toDesign(): Design {
    return editedDesign(this.design, this.editors);
  }

  /** The edited solution, which completes in so many cycles. This leaves `trial` alone. */
  toEntry(cycles: number, terms: readonly TermName[]): Entry {
    let census: Census | undefined;
    const count = (): Census => {
      this.survey.rewind(0);
      this.budget.chargeCycles(2 * cycles * this.editors.length);
      return takeCensus(this.machine, cycles, terms.includes('piped_molecules'));
    };
    return { design: this.design, reactors: this.editors, cycles, census: () => (census ??= count()) };
  }

  /** Returns the work done. */
  private recallOrRun(fork: number, maxCycles: number): number {
    const { editors, key, table, trial } = this;
    key.copy(editors[0].programHash);
    for (let index = 1; index < editors.length; index++) key.append(editors[index].programHash);
    if (table.recall(key, maxCycles, trial)) return 0;
    const work = this.run(fork, maxCycles);
    table.store(key, trial);
    return work;
  }

  /** Returns the work done. */
  private run(fork: number, maxCycles: number): number {
    const { machine, trial } = this;
    this.survey.rewind(fork);
    const from = machine.elapsed;
    trial.end = machine.run(maxCycles + 1, true);
    trial.cycles = trial.end === End.Complete ? machine.cycles : machine.elapsed;
    trial.bugged = trial.end === End.Complete && machine.usedBug;
    trial.ticks = machine.stepped;
    return (trial.ticks - from) * this.editors.length;
  }
}
