import { compileProgram } from '@waldo/sim/engine';
import { annealing, within } from '../anneal/acceptance.js';
import { isolated } from '../anneal/isolation.js';
import { TUNING } from '../anneal/tuning.js';
import { Walk } from '../anneal/walk.js';
import { wholeCandidate } from '../anneal/whole.js';
import { loadsOf } from '../reactor/loads.js';
import { placementsFor } from '../reactor/placed.js';
import { record } from '../reactor/recording.js';
import { reactorsOf, type Scored, Testbed } from '../reactor/testbed.js';
import { anneal, wander } from './anneal.js';
import type { Candidate, Collector } from './find-collector.js';
import type { JobContext, Strategy } from './strategy.js';

const { recordedTicks, slack, focus, mostRefusals } = TUNING.isolate;

/** Lets a walk in the sub-level keep a gain only if the whole solution works with it. */
class Confirmation implements Collector {
  /** The gains that have failed since `confirmed`. Steps that gain nothing are not tried, and may be to blame. */
  refusals = 0;
  private readonly testbed: Testbed;

  constructor(
    private readonly context: JobContext,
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

  isSound(part: Candidate, cycles: number): boolean {
    const { score, rules, budget, collector, visited } = this.context;
    const design = part.toDesign();
    const [{ instructions, features }] = reactorsOf(design);
    const whole = this.testbed.test(compileProgram(instructions), features, Math.floor(slack * score.cycles), budget);
    this.refusals = whole === null ? this.refusals + 1 : 0;
    if (whole === null) return false;
    this.confirmed = { design, score: { cycles, reactors: 1, symbols: design.symbols } };
    const candidate = wholeCandidate(whole.design, rules, budget);
    collector.offer(candidate, whole.score, false);
    visited(candidate, whole.score, false);
    return true;
  }
}

function search(context: JobContext): void {
  const { design, rules, goal, rng, budget } = context;
  const reactors = reactorsOf(design);
  const loads = goal === 'cycles' ? loadsOf(design, recordedTicks, rules, budget) : null;
  const weightOf = (each: number): number => (loads ? loads[each] ** focus : reactors[each].instructions.length);
  const index = rng.weighted([...reactors.keys()], weightOf);
  const placements = placementsFor(reactors[index].spec);
  const part = placements && isolated(record(design, index, placements, recordedTicks, rules, budget), reactors[index]);
  if (part === null) {
    anneal.search(context);
    return;
  }
  const collector = new Confirmation(context, index, part);
  const mostSymbols = context.mostSymbols - design.symbols + part.score.symbols;
  const acceptance = within(mostSymbols, annealing(goal, part.score, rng, budget));
  while (!budget.spent) {
    const walk = new Walk({ ...context, ...collector.confirmed, acceptance, collector, visited: () => undefined });
    for (collector.refusals = 0; !budget.spent && collector.refusals < mostRefusals; ) wander(walk);
  }
}

/** Anneals one reactor of a production solution in a level of its own, where a candidate costs far less. */
export const isolate: Strategy = {
  share: ({ kind }, { score, flags }) =>
    score.symbols > 0 && kind === 'production' && !flags.bugged ? TUNING.isolate.share : 0,
  search,
};
