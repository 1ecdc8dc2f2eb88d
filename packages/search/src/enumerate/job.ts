import * as v from 'valibot';
import type { JobKind } from '../core/driver.js';
import { levelOf } from '../core/jobs.js';
import { COUNT, MALFORMED } from '../core/schemas.js';
import { HIT } from './checkpoint.js';
import { Cursor, type Path } from './cursor.js';
import type { SearchState } from './explorer.js';
import { type Hit, replays } from './hit.js';
import type { Subtree } from './plan.js';
import { SubtreeSearch } from './subtree.js';

/** A job: some work on one subtree. */
export interface EnumerationJob {
  /** The level's code. */
  readonly level: string;
  readonly subtree: Subtree;
  /** Where the last job stopped. Empty at first. */
  readonly from: Path;
  /** About how many nodes to visit before replying. */
  readonly allowance: number;
  readonly maxCycles: number;
  /** The fewest cycles known with no more symbols than the subtree's. */
  readonly cyclesToBeat: number | null;
}

export interface EnumerationReply {
  /** The fastest solution that beat the job's cycles. */
  readonly find: Hit | null;
  /** Where to go on, or null if the subtree is done. */
  readonly stoppedAt: Path | null;
  /** Whether a run reached `maxCycles` undecided. */
  readonly gaveUp: boolean;
  readonly nodes: number;
}

const REPLY = v.object({
  find: v.nullable(HIT),
  stoppedAt: v.nullable(v.array(COUNT)),
  gaveUp: v.boolean(),
  nodes: COUNT,
});

/** What is false in a reply, if anything can be shown to be. That a subtree held nothing has to be taken on trust. */
function audit(reply: unknown, job: EnumerationJob): string | null {
  if (!v.is(REPLY, reply)) return MALFORMED;
  const { find } = reply;
  if (find === null) return null;
  if (find.score.symbols !== job.subtree.symbols || find.score.cycles > job.maxCycles)
    return 'its solution is not of the job';
  return replays(find, levelOf(job)) ? null : 'its solution does not replay';
}

let latest: { readonly level: string; readonly search: SubtreeSearch } | null = null;

export function runEnumerationJob(job: EnumerationJob): EnumerationReply {
  const { level, subtree, maxCycles } = job;
  const search = latest?.level === level ? latest.search : new SubtreeSearch(levelOf(job));
  const cursor = new Cursor(job.from, job.allowance);
  const cyclesToBeat = job.cyclesToBeat ?? Infinity;
  const state: SearchState = { cursor, symbols: subtree.symbols, maxCycles, cyclesToBeat, best: null, gaveUp: false };
  // A search that throws is left halfway, so it is kept only once it has returned.
  latest = null;
  search.search(subtree, state);
  latest = { level, search };
  return { find: state.best, stoppedAt: cursor.stoppedAt, gaveUp: state.gaveUp, nodes: cursor.nodes };
}

export const ENUMERATION_JOBS: JobKind<EnumerationJob, EnumerationReply> = { run: runEnumerationJob, audit };
