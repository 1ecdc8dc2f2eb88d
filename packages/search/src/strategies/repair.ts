// Mends a solution that does not work, by a few edits.
import { type Design, declaredFlags, type Score } from '@waldo/sim';
import { confirmedScore, failedSeeds } from '../core/finds.js';
import { originalOf } from '../repair/failing.js';
import { FINDINGS, type Findings, merged, NO_FINDINGS } from '../repair/leads.js';
import { editsBetween, nearest } from '../repair/nearest.js';
import { search } from '../repair/search.js';
import { REPAIR } from '../repair/tuning.js';
import type { JobContext, Learner, Ordered, Strategy } from './strategy.js';

function runJob({ origins, locks, rng, budget, planned }: JobContext, order: Findings): Findings {
  const [design] = origins();
  const original = originalOf(design);
  const mayForesee = declaredFlags(design.solution).precognitive;
  const scoreOf = (candidate: Design, maxCycles?: number): Score | null => {
    const score = confirmedScore(candidate, original.unconfirmed, maxCycles);
    if (score !== null) budget.chargeCycles(REPAIR.leadCycles);
    return score;
  };
  const failures = (candidate: Design, score: Score, most: number): number =>
    mayForesee ? 0 : failedSeeds(candidate, score, most);
  // The player's own design may fail on some seeds. Such a repair is offered, and after it only those that fail on fewer.
  let most: number = REPAIR.mostFailures;
  const completed = (found: Design): number | null => {
    const first = scoreOf(found);
    const failed = first === null ? Infinity : failures(found, first, most);
    if (first === null || failed > most) return null;
    most = Math.max(failed - 1, 0);
    const repaired = nearest(design, found, (each) => {
      const score = scoreOf(each, REPAIR.slowdown * first.cycles);
      return score !== null && failures(each, score, failed) <= failed;
    });
    const score = scoreOf(repaired) ?? first;
    const isSound = (planned(repaired, score, score) || mayForesee) && failed === 0;
    return isSound ? editsBetween(design, repaired).length : null;
  };
  return search(order, { original, locks, rng, budget, completed });
}

/** Keeps the open list, and lends each job the leads whose turns come next. */
class Repairer implements Learner<Findings, Findings, Findings> {
  constructor(public memory: Findings) {}

  order(): Ordered<Findings> | null {
    const { memory } = this;
    if (memory.leads[0]?.isSpent !== false) return null;
    this.memory = { ...memory, leads: memory.leads.slice(REPAIR.leadsPerJob) };
    return { order: { ...memory, leads: memory.leads.slice(0, REPAIR.leadsPerJob) }, size: REPAIR.jobSize };
  }

  learn(_: Findings, lesson: Findings): void {
    this.memory = merged(this.memory, lesson);
  }
}

export const repair: Strategy<Findings, Findings, Findings> = {
  share: () => 0,
  isForRepair: true,
  ends: { pareto: 1 },
  run: runJob,
  learning: {
    memory: FINDINGS,
    lesson: FINDINGS,
    open: (_, saved) => new Repairer(saved ?? NO_FINDINGS),
  },
};
