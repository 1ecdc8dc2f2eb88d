import { compileProgram } from '@waldo/sim/engine';
import { loadsOf } from '../reactor/loads.js';
import { placementsFor } from '../reactor/placed.js';
import { record } from '../reactor/recording.js';
import { reactorsOf, type Scored, Testbed } from '../reactor/testbed.js';
import { annealing, within } from './acceptance.js';
import { anneal, wander } from './anneal.js';
import type { Acceptance, Candidate, Collector, WalkContext } from './context.js';
import { isolated } from './isolation.js';
import { WALKS } from './tuning.js';
import { Walk } from './walk.js';
import { wholeCandidate } from './whole.js';

const { recordedTicks, slack, focus, mostRefusals } = WALKS.isolate;

/** Lets a walk on the isolated reactor keep a gain only if the whole solution works with it. */
class Confirmation implements Collector {
  /** The gains that have failed since `confirmed`. Steps that gain nothing are not tried, and may be to blame. */
  refusals = 0;
  private readonly testbed: Testbed;

  constructor(
    private readonly context: WalkContext,
    index: number,
    public confirmed: Scored,
  ) {
    this.testbed = new Testbed(context.design, index, context.rules);
  }

  limitFor(): number {
    return 0;
  }

  offer(): boolean {
    return false;
  }

  /** A formula is about the whole solution, so there every step that works in the sub-level is judged in the whole. */
  byFormula(): Acceptance {
    return {
      mostCycles: ({ cycles }) => slack * cycles,
      accepts: (part, { cycles }) => this.confirm(part, cycles),
    };
  }

  isSound(part: Candidate, cycles: number): boolean {
    return this.context.acceptance.accepts !== undefined || this.confirm(part, cycles);
  }

  private confirm(part: Candidate, cycles: number): boolean {
    const { score, rules, budget, collector, acceptance, visited } = this.context;
    const design = part.toDesign();
    const [{ instructions, features }] = reactorsOf(design);
    const whole = this.testbed.test(compileProgram(instructions), features, Math.floor(slack * score.cycles), budget);
    this.refusals = whole === null ? this.refusals + 1 : 0;
    if (whole === null) return false;
    const candidate = wholeCandidate(whole.design, rules, budget);
    collector.offer(candidate, whole.score, false);
    if (acceptance.accepts?.(candidate, whole.score) === false) return false;
    this.confirmed = { design, score: { cycles, reactors: 1, symbols: design.symbols } };
    visited(candidate, whole.score, false);
    return true;
  }
}

/** Anneals one reactor of a production solution in a level of its own, where a candidate costs far less. */
export function isolate(context: WalkContext): void {
  const { design, rules, goal, rng, budget } = context;
  const reactors = reactorsOf(design);
  const free = context.locks.freeReactors(design).map((reactor) => reactors.indexOf(reactor));
  if (free.length === 0) return;
  const loads = goal === 'cycles' ? loadsOf(design, recordedTicks, rules, budget) : null;
  const weightOf = (each: number): number => (loads ? loads[each] ** focus : reactors[each].instructions.length);
  const index = rng.weighted(free, weightOf);
  const placements = placementsFor(reactors[index].spec);
  const part = placements && isolated(record(design, index, placements, recordedTicks, rules, budget), reactors[index]);
  if (part === null) {
    anneal(context);
    return;
  }
  const collector = new Confirmation(context, index, part);
  const mostSymbols = context.mostSymbols - design.symbols + part.score.symbols;
  const own = context.acceptance.accepts ? collector.byFormula() : annealing(goal, part.score, rng, budget);
  const acceptance = within(mostSymbols, own);
  const locks = context.locks.within(design, reactors[index]);
  while (!budget.isSpent) {
    const walk = new Walk({
      ...context,
      ...collector.confirmed,
      locks,
      acceptance,
      collector,
      visited: () => undefined,
    });
    for (collector.refusals = 0; !budget.isSpent && collector.refusals < mostRefusals; ) wander(walk);
  }
}
