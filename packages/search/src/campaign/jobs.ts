import { LARGEST_SEED } from '@waldo/sim/model';
import * as v from 'valibot';
import type { JobKind } from '../core/driver.js';
import { faultIn } from '../core/finds.js';
import { levelOf } from '../core/jobs.js';
import type { Pool } from '../core/pool.js';
import { AMOUNT, COUNT, FIND, MALFORMED, PROSPECT, STANDING, UNCONFIRMED } from '../core/schemas.js';
import { STRATEGIES } from '../strategies/index.js';
import { runSearchJob, type SearchJob, type SearchReply } from '../strategies/job.js';
import { type AssessJob, type Assessment, assess } from './assess.js';

export type CampaignJob = SearchJob | AssessJob;
export type CampaignReply = SearchReply | Assessment;
export type CampaignPool = Pool<CampaignJob, CampaignReply>;

/** What a worker does with each job of `optimize` or `solve`. */
export function runJob(job: CampaignJob): CampaignReply {
  return 'given' in job ? assess(job) : runSearchJob(job);
}

const ASSESSMENT = v.union([
  v.strictObject({ ...STANDING.entries, unconfirmed: UNCONFIRMED }),
  v.object({ problem: v.string() }),
]);
const REPLY = v.object({
  finds: v.array(
    v.object({
      ...FIND.entries,
      unconfirmed: UNCONFIRMED,
      timing: v.array(v.string()),
      prospect: v.optional(PROSPECT),
    }),
  ),
  lesson: v.optional(v.unknown()),
  drifted: v.nullable(v.string()),
  borrowed: v.array(COUNT),
  hardSeeds: v.array(v.pipe(COUNT, v.maxValue(LARGEST_SEED))),
  evaluations: AMOUNT,
  candidates: AMOUNT,
  seconds: AMOUNT,
});

/**
 * Finds are replayed. Assessments and lessons are only checked for their shape: a false assessment shows when a job starts
 * from that solution, and a false lesson only wastes time.
 */
function audit(reply: unknown, job: CampaignJob): string | null {
  if ('given' in job) return v.is(ASSESSMENT, reply) ? null : MALFORMED;
  if (!v.is(REPLY, reply) || !v.is(STRATEGIES[job.strategy].learning?.lesson ?? v.unknown(), reply.lesson))
    return MALFORMED;
  const level = levelOf(job);
  // A drifted solution is never written, so its P flag, which is dear to check, can wait for its finds.
  const twin = job.parent && reply.drifted !== null && faultIn({ ...job.parent, text: reply.drifted }, level, false);
  return reply.finds.reduce<string | null>((fault, find) => fault ?? faultIn(find, level, true), twin || null);
}

export const CAMPAIGN_JOBS: JobKind<CampaignJob, CampaignReply> = { run: runJob, audit };
