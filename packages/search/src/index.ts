export type { Edit, EditList } from '@waldo/sim/edits';
export type { Category, Standing } from '@waldo/sim/leaderboard';
export * from './browser.js';
export { BadCheckpoint, type EnumerationCheckpoint } from './enumerate/checkpoint.js';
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
