import { type Level, parseLevel } from '@waldo/sim';
import { standingName } from '@waldo/sim/internal';
import { recheck } from '../optimize/certify.js';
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

/** What is wrong with a reply from another machine, if anything. */
export function faultInOutcome(job: PlanJob, reply: unknown): string | null {
  const { finds, reach, evaluations } = (reply ?? {}) as Partial<Outcome>;
  const hasReach = reach === null || (Number.isFinite(reach?.rounds) && Array.isArray(reach?.molecules));
  if (!Array.isArray(finds) || !hasReach || !Number.isFinite(evaluations)) return 'it is not the outcome of a job';
  for (const find of finds) {
    if (typeof find?.text !== 'string' || !find.score || !find.flags) return 'a find is incomplete';
    const checked = recheck(find.text, levelOf(job), true);
    if (!checked.ok) return `a find fails: ${checked.problem.message}`;
    if (standingName(checked.value) !== standingName(find))
      return 'a find does not have the score that it is listed with';
  }
  return null;
}
