// The searches that need nothing of Node. A page gives them a `Pool` of web workers, each of which answers with `runJob`.
export type { CampaignProgress, StrategyReport } from './campaign/campaign.js';
export type { Checkpoint as OptimizeCheckpoint } from './campaign/checkpoint.js';
export type { Improvement, RankedImprovement } from './campaign/improvement.js';
export { type CampaignPool, runJob } from './campaign/jobs.js';
export {
  type LevelReport,
  type MetricReport,
  type OptimizeOptions,
  type OptimizeProgress,
  type OptimizeReport,
  optimize,
} from './campaign/optimize.js';
export { type Repair, type RepairOptions, type RepairReport, repair } from './campaign/repair.js';
export type { Milestone } from './campaign/seat.js';
export {
  type SolveAllReport,
  type SolvedLevel,
  type SolveOptions,
  type SolveReport,
  solve,
  solveAll,
} from './campaign/solve.js';
export type { EarlierFind, Held, Source, Subject } from './campaign/subject.js';
export type { Find } from './core/finds.js';
export { BadLock } from './core/locks.js';
export type { Goal } from './core/options.js';
export type { Pool } from './core/pool.js';
export type { StrategyName } from './strategies/index.js';
export type { Reach } from './synthesis/outcome.js';
