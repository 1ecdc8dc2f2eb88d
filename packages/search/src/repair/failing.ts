// A solution that does not work, loaded for changes to be tried on it.
import { type Design, MAX_CYCLES, RULES, run, type UnconfirmedRule } from '@waldo/sim';
import {
  compileProgram,
  describeEnd,
  End,
  Grid,
  Machine,
  Op,
  opIn,
  type Program,
  type QuotaGauge,
  quotaGauges,
  Survey,
  siteOf,
  UNREACHED,
} from '@waldo/sim/engine';
import type { Budget } from '../core/budget.js';
import { mix, sum } from '../core/hash.js';
import type { Locks } from '../core/locks.js';
import { editedDesign, editorsOf, forkBeforeEdits, type ReactorEditor } from '../reactor/editor.js';
import { type Ops, setOf } from '../reactor/ops.js';
import { reactorsOf } from '../reactor/testbed.js';
import { sensed, wouldAct } from './acts.js';
import { REPAIR } from './tuning.js';
import { SLOTS_PER_REACTOR, slotOf, symbolIn, Watch } from './watch.js';

/** Commands that a reactor is likely to need one of, even where the player has drawn none. */
const ESSENTIAL = setOf(
  Op.InputAlpha,
  Op.InputBeta,
  Op.OutputPsi,
  Op.OutputOmega,
  Op.Grab,
  Op.Drop,
  Op.BondPlus,
  Op.BondMinus,
  Op.Fuse,
  Op.Split,
);

/** The solution as it was given, with which every lead is compared. */
export interface Original {
  readonly design: Design;
  readonly programs: readonly Program[];
  /** How many ticks a run may go without a delivery. */
  readonly patience: number;
  /** The rules without a confirming record that it rests on already. */
  readonly unconfirmed: readonly UnconfirmedRule[];
}

/** How far a run got. */
export interface TestRun {
  readonly isComplete: boolean;
  readonly cycles: number;
  readonly merit: number;
  /** Equal for runs that end alike, with the same of the original's symbols acting. */
  readonly course: number;
}

/** What the run without any change shows of one reactor. */
export interface Behaviour {
  readonly editor: ReactorEditor;
  /** By site: the commands that would act there, and the elements that a Sense would find. */
  readonly openings: readonly Ops[];
  readonly elements: readonly ReadonlySet<number>[];
  /** Whether the run ended in a crash in this reactor, or a wrong output from it. */
  readonly isAtFault: boolean;
  acts(site: number, isArrow: boolean): boolean;
}

export class FailingSolution {
  readonly editors: readonly ReactorEditor[];
  readonly behaviour: readonly Behaviour[];
  readonly unchanged: TestRun;
  private readonly machine: Machine;
  private readonly survey: Survey;
  private readonly watch: Watch;
  private readonly quotas: readonly QuotaGauge[];
  private readonly quiet: number;
  private readonly log: readonly number[];

  constructor(
    private readonly design: Design,
    private readonly original: Original,
    locks: Locks,
    private readonly budget: Budget,
  ) {
    const machine = new Machine(design, RULES.current);
    this.machine = machine;
    this.survey = new Survey(machine);
    this.editors = editorsOf(machine, this.survey, locks);
    this.watch = new Watch(machine, this.editors);
    this.quotas = design.buildings.flatMap((_, building) => quotaGauges(machine, building));
    this.quiet = REPAIR.quiet[design.level.kind === 'research' ? 'research' : 'production'];
    this.behaviour = this.examine();
    this.log = [...this.watch.log];
    // With more symbols than there are, the survey goes on for all of the ticks.
    this.survey.take(machine.elapsed, design.symbols + 1);
    budget.chargeCycles(REPAIR.leadCycles * this.editors.length);
    this.unchanged = this.runFrom(0);
  }

  /** Runs it with the edits that the editors hold. Null if they are not allowed, or no waldo gets to them. */
  test(): TestRun | null {
    const fork = forkBeforeEdits(this.editors, this.survey);
    return fork === UNREACHED ? null : this.runFrom(fork);
  }

  /** With the edits. */
  toDesign(): Design {
    return editedDesign(this.design, this.editors);
  }

  private examine(): Behaviour[] {
    const { editors, machine, watch, design } = this;
    const openings = editors.map(() => new Array<Ops>(2 * Grid.Size).fill(0));
    const elements = editors.map((): Set<number>[] => []);
    const end = watch.follow([], REPAIR.leadQuiet * this.quiet, (index, colour) => {
      const { reactor, compiled } = editors[index];
      const site = siteOf(colour, reactor.cellOf(colour));
      for (let op = Op.Grab; op <= Op.FlipFlop; op++)
        if (op !== Op.Sense && wouldAct(reactor, compiled, colour, op)) openings[index][site] |= setOf(op);
      for (const element of sensed(reactor, compiled))
        elements[index][site] = (elements[index][site] ?? new Set()).add(element);
    });
    const ending = end === End.None ? null : describeEnd(machine, end);
    const place = ending && 'reactor' in ending ? ending.reactor : null;
    const acts = watch.acts.slice();
    this.budget.chargeCycles(10 * machine.elapsed * design.reactors);
    return editors.map((editor, index) => ({
      editor,
      openings: openings[index],
      elements: elements[index],
      isAtFault: place?.x === editor.building.x && place.y === editor.building.y,
      acts: (site, isArrow) => acts[slotOf(index, site, isArrow)] > 0,
    }));
  }

  private runFrom(fork: number): TestRun {
    const { machine, watch, editors, original } = this;
    this.survey.rewind(fork);
    const from = machine.stepped;
    let end = watch.follow(this.log, this.quiet);
    const watched = machine.stepped - from;
    for (let before = -1; end === End.None || end === End.Limit; ) {
      const delivered = this.delivered();
      if (delivered === before || machine.elapsed >= MAX_CYCLES) break;
      before = delivered;
      end = machine.run(machine.elapsed + Math.max(original.patience, machine.elapsed), true);
    }
    this.budget.chargeCandidate(editors.length * (machine.stepped - from + REPAIR.watchCycles * watched));

    const delivered = this.delivered();
    let merit = REPAIR.deliveries * delivered;
    let course = mix(end, Math.round(4 * delivered));
    const kinds = editors.map(() => 0);
    for (let entry = 0; entry < watch.log.length; entry += 2) {
      const slot = watch.log[entry];
      const index = Math.floor(slot / SLOTS_PER_REACTOR);
      const symbol = symbolIn(editors[index].program, slot);
      const kind = ESSENTIAL & (1 << opIn(symbol)) & ~kinds[index];
      kinds[index] |= kind;
      if (kind !== 0) merit += REPAIR.essential;
      // A new symbol earns nothing for itself, or it would pay to fill the reactor with them.
      if (symbol === symbolIn(original.programs[index], slot))
        merit += watch.acts[slot] === 1 ? 1 : (1 + REPAIR.again) / 2;
      else if (kind === 0) continue;
      course = sum(course, mix(kind === 0 ? slot : index, kind));
    }
    const isComplete = end === End.Complete;
    return { isComplete, cycles: machine.cycles, merit: merit + (isComplete ? REPAIR.complete : 0), course };
  }

  /** In doublings, so that the first molecule at each output counts most. */
  private delivered(): number {
    return this.quotas.reduce((total, { count, wanted }) => total + Math.log2(1 + Math.min(count, wanted)), 0);
  }
}

/** A solution that needs a bug shows under legacy rules how long it may rightly take over a product. */
export function originalOf(design: Design): Original {
  const programs = reactorsOf(design).map(({ instructions }) => compileProgram(instructions));
  const legacy = run(design, { rules: RULES.legacy, maxCycles: REPAIR.longestGuide });
  const pace = legacy.outcome === 'complete' ? legacy.score.cycles / 4 : 0;
  return { design, programs, patience: Math.max(REPAIR.patience, pace), unconfirmed: legacy.unconfirmed };
}
