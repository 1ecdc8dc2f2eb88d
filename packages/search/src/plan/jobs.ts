import { type Level, parseLevel } from '@waldo/sim';
import { type Attempt, attempt, type Outcome } from './attempt.js';
import { type Polishing, polishFind } from './polishing.js';

export type Work = Attempt | Polishing;

/** Plain data, so that any pool can carry it. */
export interface PlanJob {
  /** The level's code. */
  readonly level: string;
  readonly work: Work;
}

function levelOf({ level: code }: PlanJob): Level {
  const level = parseLevel(code);
  if (!level.ok) throw new Error(`a job's level does not load: ${level.problem.message}`);
  return level.value;
}

export function runPlanJob(job: PlanJob): Outcome {
  return job.work.kind === 'attempt' ? attempt(levelOf(job), job.work) : polishFind(levelOf(job), job.work);
}
