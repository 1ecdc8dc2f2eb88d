import { compileProgram } from '@waldo/sim/engine';
import { annealing } from '../acceptance.js';
import type { Collector } from '../find-collector.js';
import { isolated } from '../isolation.js';
import { loadsOf } from '../loads.js';
import { placementsFor } from '../periodic/placed.js';
import { record } from '../periodic/recording.js';
import { reactorsOf, Testbed } from '../testbed.js';
import { TUNING } from '../tuning.js';
import { wholeCandidate } from '../whole.js';
import { anneal } from './anneal.js';
import type { JobContext, Strategy } from './strategy.js';

const { recordedTicks, slack, focus } = TUNING.isolate;

/** Lets a walk in the sub-level keep a gain only if the whole solution works with it. */
function confirming(context: JobContext, index: number): Collector {
  const { design, score, rules, budget, collector } = context;
  const testbed = new Testbed(design, index, rules);
  return {
    limitFor: () => 0,
    offer: () => false,
    isSound(part): boolean {
      const [{ instructions, features }] = reactorsOf(part.toDesign());
      const whole = testbed.test(compileProgram(instructions), features, Math.floor(slack * score.cycles), budget);
      if (whole === null) return false;
      const candidate = wholeCandidate(whole.design, rules, budget);
      collector.offer(candidate, whole.score, false);
      context.visited(candidate, whole.score, false);
      return true;
    },
  };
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
  anneal.search({
    ...context,
    ...part,
    donors: [],
    acceptance: annealing(goal, part.score, rng, budget),
    collector: confirming(context, index),
    visited: () => undefined,
  });
}

/** Anneals one reactor of a production solution in a level of its own, where a candidate costs far less. */
export const isolate: Strategy = {
  share: ({ kind }, { symbols }) => (symbols > 0 && kind === 'production' ? TUNING.isolate.share : 0),
  search,
};
