export type { Edit, EditList } from '@waldo/sim/edits';
export type { Category, Standing } from '@waldo/sim/leaderboard';
export {
  type OptimizeOptions,
  type OptimizePool,
  type OptimizeProgress,
  type OptimizeReport,
  optimize,
} from './campaign/campaign.js';
export type { Checkpoint as OptimizeCheckpoint } from './campaign/checkpoint.js';
export type { Improvement, RankedImprovement } from './campaign/find.js';
export type { LevelReport } from './campaign/level-state.js';
export type { MetricReport } from './campaign/metric-race.js';
export { type PlanPool, type SolveOptions, type SolveReport, solve } from './campaign/solve.js';
export type { EarlierFind, Held, Source, Subject } from './campaign/subject.js';
export type { Find } from './core/finds.js';
export type { Goal } from './core/options.js';
export type { Pool } from './core/pool.js';
export { BadCheckpoint, type Checkpoint as EnumerationCheckpoint } from './enumerate/checkpoint.js';
export {
  type EnumerateOptions,
  type EnumerationPool,
  type EnumerationProgress,
  type EnumerationReport,
  enumerate,
  type Gap,
} from './enumerate/enumerate.js';
export type { Family } from './enumerate/plan.js';
export { threadPool } from './node/thread-pool.js';
export type { Reach } from './planner/attempt.js';
export type { StrategyName } from './strategies/index.js';
