// What the other packages of this workspace need beyond the public interface. None of it is a promise to users.

export { parseCheckpoint, withoutLevels } from './campaign/checkpoint.js';
export { DEFAULT_SECONDS } from './campaign/solve.js';
export { Budget } from './core/budget.js';
export { AUTHOR } from './core/finds.js';
export { Locks } from './core/locks.js';
export { GOALS } from './core/options.js';
export { Rng } from './core/rng.js';
export { parseCheckpoint as parseEnumerationCheckpoint } from './enumerate/checkpoint.js';
export { DEFAULT_CYCLE_LIMIT, MOST_SYMBOLS } from './enumerate/enumerate.js';
export { FAMILIES } from './enumerate/plan.js';
export { attempt } from './planner/attempt.js';
export type { DraftNode } from './planner/bucket.js';
export { type Tactic, tacticsFor } from './planner/tactics.js';
export { WEIGHTS, WORK_WEIGHT } from './planner/weights.js';
export { CHOOSABLE_STRATEGIES } from './strategies/index.js';
