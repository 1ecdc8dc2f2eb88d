export {
  type EnumerateOptions,
  type EnumerationProgress,
  type EnumerationReport,
  enumerate,
} from './enumerate/enumerate.js';
export {
  type OptimizeOptions,
  type OptimizeProgress,
  type OptimizeReport,
  optimize,
} from './optimize/campaign/campaign.js';
export type { Improvement, RankedImprovement } from './optimize/campaign/find.js';
export type { LevelReport } from './optimize/campaign/front.js';
export type { Source, Subject } from './optimize/campaign/subject.js';
export type { Goal } from './optimize/taste.js';
export type { Reach } from './plan/attempt.js';
export type { Find } from './plan/finds.js';
export { type SolveOptions, type SolveReport, solve } from './plan/solve.js';
