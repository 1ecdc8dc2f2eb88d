import { parseLevel } from '@waldo/sim';
import { type Attempt, attempt, type Outcome } from './attempt.js';

/** Plain data, so that any pool can carry it. */
export interface PlanJob {
  /** The level's code. */
  readonly level: string;
  readonly attempt: Attempt;
}

export function runPlanJob(job: PlanJob): Outcome {
  const level = parseLevel(job.level);
  if (!level.ok) throw new Error(`a job's level does not load: ${level.problem.message}`);
  return attempt(level.value, job.attempt);
}
