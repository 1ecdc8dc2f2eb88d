import { availableParallelism } from 'node:os';
import type { CampaignPool } from '../campaign/jobs.js';
import type { EnumerationPool } from '../enumerate/enumerate.js';
import { workerScript } from './script.js';
import { ThreadPool } from './threads.js';

/** The worker script of each search. */
const SCRIPTS = new Map([
  ['optimize', 'campaign'],
  ['solve', 'campaign'],
  ['enumerate', 'enumerate'],
]);

/**
 * Most of a beam's states die young, and with this room they seldom live to be copied. The other limit is far above
 * what a search keeps. Under a higher one, V8 lets a heap grow to four times its live size before it collects.
 */
const BEAM_HEAP = { maxYoungGenerationSizeMb: 96, maxOldGenerationSizeMb: 1024 };

/** Worker threads for the search of that name, one for each core unless `size` is given. Close it when done. */
export function threadPool(search: 'optimize' | 'solve', size?: number): CampaignPool;
export function threadPool(search: 'enumerate', size?: number): EnumerationPool;
export function threadPool(search: string, size = availableParallelism()): unknown {
  const script = SCRIPTS.get(search);
  if (script === undefined) throw new RangeError(`"${search}" is not one of ${[...SCRIPTS.keys()].join(', ')}`);
  return threadsFor(script, size);
}

/** The same by the name of the script, for jobs of any type. */
export function threadsFor<Job, Reply>(script: string, size: number): ThreadPool<Job, Reply> {
  return new ThreadPool({
    script: workerScript(script),
    size,
    ...(script === 'campaign' && { resourceLimits: BEAM_HEAP }),
  });
}
