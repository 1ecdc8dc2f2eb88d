import { availableParallelism } from 'node:os';
import type { OptimizePool } from '../campaign/campaign.js';
import type { PlanPool } from '../campaign/solve.js';
import type { EnumerationPool } from '../enumerate/enumerate.js';
import { workerScript } from './script.js';
import { ThreadPool } from './threads.js';

/** Each has a worker script of its name. */
const SEARCHES = ['optimize', 'solve', 'enumerate'];

/** Most of the planner's drafts die young. With this room they seldom live to be copied. */
const PLANNER_HEAP = { maxYoungGenerationSizeMb: 192 };

/** Worker threads for the search of that name, one for each core unless `size` is given. Close it when done. */
export function threadPool(search: 'optimize', size?: number): OptimizePool;
export function threadPool(search: 'solve', size?: number): PlanPool;
export function threadPool(search: 'enumerate', size?: number): EnumerationPool;
export function threadPool(search: string, size = availableParallelism()): unknown {
  if (!SEARCHES.includes(search)) throw new RangeError(`"${search}" is not one of ${SEARCHES.join(', ')}`);
  return threadsFor(search, size);
}

/** The same, for jobs of any type. */
export function threadsFor<Job, Reply>(script: string, size: number): ThreadPool<Job, Reply> {
  return new ThreadPool({
    script: workerScript(script),
    size,
    ...(script === 'solve' && { resourceLimits: PLANNER_HEAP }),
  });
}
