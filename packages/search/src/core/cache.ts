import { cached } from './hash.js';

/** A worker forgets what it has worked out after so many evaluations, so that its memory levels off. */
const LIFETIME = 200_000;

/** Things that are slow to work out, kept for later jobs. Each key must always be asked for the same type. */
export class Cache {
  /** What the jobs that used it have spent. */
  evaluations = 0;
  private readonly values = new Map<unknown, unknown>();

  constructor(readonly level = '') {}

  get<Value>(key: unknown, make: () => Value): Value {
    return cached(this.values, key, make) as Value;
  }
}

let latest = new Cache();

/**
 * The cache that this worker's last job left, if that was on the same level. What a cache holds changes how fast a beam
 * goes and how it breaks ties, so a run that has to be repeatable must not use this.
 */
export function warmCache(level: string): Cache {
  if (latest.level !== level || latest.evaluations > LIFETIME) latest = new Cache(level);
  return latest;
}
