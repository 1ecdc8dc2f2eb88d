import { CAMPAIGN_JOBS } from '../../campaign/jobs.js';
import { PLAN_JOBS } from '../../campaign/plan-jobs.js';
import { ENUMERATION_JOBS } from '../../enumerate/job.js';

/** The jobs of each worker script, by its name. These are all that a queue can ask a machine to run. */
export const SCRIPTS = { enumerate: ENUMERATION_JOBS, optimize: CAMPAIGN_JOBS, solve: PLAN_JOBS };
export type Script = keyof typeof SCRIPTS;
