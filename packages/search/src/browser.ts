// The searches that need nothing of Node. A page gives them a `Pool` of web workers, each of which answers with the `run`
// of that search's jobs.
export type { Find } from './core/finds.js';
export type { Goal } from './core/options.js';
export { JobLost, type Pool } from './core/pool.js';
export {
  type OptimizeOptions,
  type OptimizePool,
  type OptimizeProgress,
  type OptimizeReport,
  optimize,
} from './optimize/campaign/campaign.js';
export type { Improvement, RankedImprovement } from './optimize/campaign/find.js';
export { CAMPAIGN_JOBS } from './optimize/campaign/jobs.js';
export type { Subject } from './optimize/campaign/subject.js';
export { PLAN_JOBS } from './solve/jobs.js';
export { type PlanPool, type SolveOptions, type SolveReport, solve } from './solve/solve.js';
