// The searches that need nothing of Node. A page gives them a `Pool` of web workers, each of which answers with the `run`
// of that search's jobs.

export {
  type OptimizeOptions,
  type OptimizePool,
  type OptimizeProgress,
  type OptimizeReport,
  optimize,
} from './campaign/campaign.js';
export type { Improvement, RankedImprovement } from './campaign/find.js';
export { CAMPAIGN_JOBS } from './campaign/jobs.js';
export { PLAN_JOBS } from './campaign/plan-jobs.js';
export { type PlanPool, type SolveOptions, type SolveReport, solve } from './campaign/solve.js';
export type { Subject } from './campaign/subject.js';
export type { Find } from './core/finds.js';
export type { Goal } from './core/options.js';
export { JobLost, type Pool } from './core/pool.js';
