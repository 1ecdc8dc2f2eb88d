// Mends a solution that does not work, by a few edits. Only a campaign for `repair` gives it time.
import { type Design, declaredFlags, run, type Score } from '@waldo/sim';
import * as v from 'valibot';
import { holdsOnOtherSeeds } from '../core/finds.js';
import { COUNT } from '../core/schemas.js';
import { FIRST_LEAD, LEAD, type Lead, promiseOf, ranked } from '../repair/leads.js';
import { editsBetween, nearest } from '../repair/nearest.js';
import { originalOf } from '../repair/patient.js';
import { type Findings, search } from '../repair/search.js';
import { REPAIR } from '../repair/tuning.js';
import type { JobContext, Learner, Ordered, Strategy } from './strategy.js';

const FINDINGS = v.object({ leads: v.array(LEAD), fewest: v.nullable(COUNT) });

function runJob({ origins, locks, budget, planned }: JobContext, order: Findings): Findings {
  const [design] = origins();
  const original = originalOf(design);
  const mayForesee = declaredFlags(design.solution).precognitive;
  const scoreOf = (candidate: Design, maxCycles?: number): Score | null => {
    const result = run(candidate, { maxCycles });
    if (result.outcome !== 'complete' || !result.unconfirmed.every((rule) => original.unconfirmed.includes(rule)))
      return null;
    budget.chargeCycles(REPAIR.leadCycles);
    return mayForesee || holdsOnOtherSeeds(candidate, result.score) ? result.score : null;
  };
  const completed = (found: Design): number | null => {
    const first = scoreOf(found);
    if (first === null) return null;
    const repaired = nearest(design, found, (each) => scoreOf(each, REPAIR.slowdown * first.cycles) !== null);
    const score = scoreOf(repaired) ?? first;
    return planned(repaired, score, score) || mayForesee ? editsBetween(design, repaired).length : null;
  };
  return search(order, { original, locks, budget, completed });
}

/** Keeps the open list, and lends each job the best of it. */
class Repairer implements Learner<Findings, Findings, Findings> {
  /** The best lead of each job that is under way. */
  private lent: Lead[] = [];

  constructor(public memory: Findings) {}

  order(): Ordered<Findings> | null {
    const { leads, fewest } = this.memory;
    const isBehind = (lead: Lead): boolean =>
      this.lent.some((each) => promiseOf(lead) < promiseOf(each) - REPAIR.mostBehind);
    if (leads.length === 0 || leads[0].isSpent || isBehind(leads[0])) return null;
    this.lent.push(leads[0]);
    this.memory = { leads: leads.slice(REPAIR.leadsPerJob), fewest };
    return { order: { leads: leads.slice(0, REPAIR.leadsPerJob), fewest }, size: REPAIR.jobSize };
  }

  learn(order: Findings, lesson: Findings): void {
    const counts = [this.memory.fewest, lesson.fewest].filter((count) => count !== null);
    const fewest = counts.length > 0 ? Math.min(...counts) : null;
    this.lent = this.lent.filter((lead) => lead !== order.leads[0]);
    this.memory = { leads: ranked([...this.memory.leads, ...lesson.leads], fewest), fewest };
  }
}

export const repair: Strategy<Findings, Findings, Findings> = {
  share: () => 0,
  ends: { pareto: 1 },
  run: runJob,
  learning: {
    memory: FINDINGS,
    lesson: FINDINGS,
    open: (_, saved) => new Repairer(saved ?? { leads: [FIRST_LEAD], fewest: null }),
  },
};
