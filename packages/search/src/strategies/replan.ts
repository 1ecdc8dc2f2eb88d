import { parseDesign } from '@waldo/sim/model';
import { TUNING } from '../anneal/tuning.js';
import { wholeCandidate } from '../anneal/whole.js';
import { levelOf, loaded } from '../core/jobs.js';
import { attempt } from '../planner/attempt.js';
import type { Scored } from '../reactor/testbed.js';
import { polish } from './anneal.js';
import { ResearchPlanner } from './planner.js';
import { ProductionPlanner } from './production-planner.js';
import { redesignFrom } from './redesign.js';
import type { JobContext, Strategy } from './strategy.js';

const { shares, stretch, evaluationWork, polishWithin, polishWork } = TUNING.replan;

/** The planner's solutions as they come, each of which has been offered to the collector. */
function* plans({ design: { level }, rules, rng, budget, collector }: JobContext): Generator<Scored> {
  const seed = (): string => `${rng.fraction()}`;
  const planner = level.kind === 'research' ? new ResearchPlanner(level) : new ProductionPlanner(level, seed());
  while (!budget.spent) {
    const assignment = planner.next(seed(), Math.ceil(budget.left(evaluationWork)));
    if (assignment === null && !planner.prepare()) return;
    const outcome = assignment && attempt(levelOf(assignment), assignment.attempt);
    if (outcome !== null) assignment?.learn(outcome);
    const { finds, evaluations } = planner.collect();
    budget.chargeCandidates(Math.max((outcome?.evaluations ?? 0) + evaluations, 1), evaluationWork);
    for (const { text, score } of finds) {
      const design = loaded(parseDesign(text, level));
      const candidate = wholeCandidate(design, rules, budget);
      if (!collector.isSound(candidate, score.cycles)) continue;
      collector.offer(candidate, score, false);
      yield { design, score };
    }
  }
}

function search(context: JobContext): void {
  const { goal, score: parent, budget } = context;
  for (const planned of plans(context)) {
    const { score } = planned;
    // The first flowsheet is the one that gives each reactor least to do.
    if (goal === 'cycles' && score.reactors > 1) {
      redesignFrom(planned, context);
      return;
    }
    if (score.symbols <= polishWithin * parent.symbols || score.reactors < parent.reactors)
      polish({ ...context, ...planned }, 'symbols', polishWork);
  }
  if (!budget.spent) polish(context, goal, polishWork);
}

/**
 * Erases everything, and has the planner of `solve` write a short program in its place. For speed, that is only worth it
 * where the work can be shared among more reactors, which are then redesigned.
 */
export const replan: Strategy = {
  share: ({ kind, maxReactors }, { score: { symbols, reactors } }, aim) => {
    const isPlannable = symbols > 0 && (kind === 'research' || kind === 'production');
    return isPlannable && (aim !== 'cycles' || reactors < maxReactors) ? shares[aim] : 0;
  },
  stretch,
  search,
};
