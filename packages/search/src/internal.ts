// What the other packages of this workspace need beyond the public interface. None of it is a promise to users.

export { AUTHOR } from './core/finds.js';
export { GOALS } from './core/options.js';
export { Rng } from './core/rng.js';
export { parseCheckpoint as parseEnumerationCheckpoint } from './enumerate/checkpoint.js';
export { DEFAULT_CYCLE_LIMIT, MOST_SYMBOLS } from './enumerate/enumerate.js';
export { FAMILIES } from './enumerate/plan.js';
export { parseCheckpoint } from './optimize/campaign/checkpoint.js';
export { STRATEGY_KEYS, STRATEGY_NAMES } from './optimize/strategies/index.js';
export { attempt } from './solve/attempt.js';
export type { Node as BeamNode } from './solve/beam/bucket.js';
export { WEIGHTS, WORK_WEIGHT } from './solve/beam/weights.js';
export { DEFAULT_SECONDS } from './solve/solve.js';
export { type Strategy, strategiesFor } from './solve/strategies.js';
