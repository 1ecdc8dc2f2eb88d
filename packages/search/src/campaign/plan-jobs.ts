import * as v from 'valibot';
import type { JobKind } from '../core/driver.js';
import { faultAmong } from '../core/finds.js';
import { levelOf } from '../core/jobs.js';
import { AMOUNT, COUNT, FIND, MALFORMED } from '../core/schemas.js';
import { type Attempt, attempt, type Outcome } from '../planner/attempt.js';
import { type Polishing, polishFind } from './polishing.js';

export type Work = Attempt | Polishing;

/** Plain data, so that any pool can carry it. */
export interface PlanJob {
  /** The code of the level, or of the sub-level for one step. */
  readonly level: string;
  readonly work: Work;
}

export function runPlanJob(job: PlanJob): Outcome | Promise<Outcome> {
  return job.work.kind === 'attempt' ? attempt(levelOf(job), job.work) : polishFind(levelOf(job), job.work);
}

const OUTCOME = v.object({
  finds: v.array(FIND),
  landings: v.optional(v.array(v.string())),
  reach: v.nullable(v.object({ reaction: v.string(), rounds: AMOUNT, symbols: COUNT, molecules: v.array(v.string()) })),
  evaluations: AMOUNT,
});

export const PLAN_JOBS: JobKind<PlanJob, Outcome> = {
  run: runPlanJob,
  audit: (reply, job) => (v.is(OUTCOME, reply) ? faultAmong(reply.finds, levelOf(job), true) : MALFORMED),
};
