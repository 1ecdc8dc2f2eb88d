import { UNCONFIRMED_RULES } from '@waldo/sim';
import { LARGEST_SEED } from '@waldo/sim/model';
import * as v from 'valibot';
import type { JobKind } from '../core/driver.js';
import { faultAmong } from '../core/finds.js';
import { levelOf } from '../core/jobs.js';
import { AMOUNT, COUNT, FIND, MALFORMED, STANDING } from '../core/schemas.js';
import { type OptimizeJob, type OptimizeReply, runOptimizeJob } from '../strategies/job.js';
import { type AssessJob, type Assessment, assess } from './assess.js';

export type CampaignJob = OptimizeJob | AssessJob;
export type CampaignReply = OptimizeReply | Assessment;

const UNCONFIRMED = v.array(v.picklist(Object.keys(UNCONFIRMED_RULES)));
const ASSESSMENT = v.union([
  v.strictObject({ ...STANDING.entries, unconfirmed: UNCONFIRMED }),
  v.object({ problem: v.string() }),
]);
const REPLY = v.object({
  finds: v.array(
    v.object({ ...FIND.entries, unconfirmed: v.optional(UNCONFIRMED), timing: v.optional(v.array(v.string())) }),
  ),
  drifted: v.nullable(v.string()),
  borrowed: v.array(COUNT),
  hardSeeds: v.array(v.pipe(COUNT, v.maxValue(LARGEST_SEED))),
  evals: AMOUNT,
  work: AMOUNT,
});

export const CAMPAIGN_JOBS: JobKind<CampaignJob, CampaignReply> = {
  run: (job) => ('given' in job ? assess(job) : runOptimizeJob(job)),
  /** A false assessment shows when a job starts from it. The P flag is dear to check, and left to `distrust`. */
  audit(reply, job): string | null {
    if ('given' in job) return v.is(ASSESSMENT, reply) ? null : MALFORMED;
    return v.is(REPLY, reply) ? faultAmong(reply.finds, levelOf(job), false) : MALFORMED;
  },
};
