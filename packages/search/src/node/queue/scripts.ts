import { CAMPAIGN_JOBS } from '../../campaign/jobs.js';
import { ENUMERATION_JOBS } from '../../enumerate/job.js';

/** The jobs of each worker script, by its name. These are all that a queue can ask a machine to run. */
export const SCRIPTS = { campaign: CAMPAIGN_JOBS, enumerate: ENUMERATION_JOBS };
export type Script = keyof typeof SCRIPTS;
