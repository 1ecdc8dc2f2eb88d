// How a solution is named in a menu: by what it earns, which a worker finds out, and never by its claim.
import { declaredFlags } from '@waldo/sim';
import { standingName } from '@waldo/sim/leaderboard';
import { verdictOf } from '../../art/poster.js';
import { isBlank } from '../../replay/blank.js';
import { designOf, type Entry } from '../../shelf/entry.js';
import { designIn } from '../../shelf/parcel.js';
import { inBackground } from '../workers/hire.js';

const judged = inBackground((tasks, parcel: string) => tasks.judge(parcel));

/** Such as `115-1-6-B` or `Crash at tick 9`. A P flag is believed while the header has a score. */
export function earnedBy(parcel: string): string {
  const design = designIn(parcel);
  if (isBlank(design)) return 'Empty';
  const run = judged(parcel);
  if (run?.result.outcome !== 'complete') return run ? verdictOf(run.result) : 'Running…';
  const precognitive = design.solution.claimed !== null && declaredFlags(design.solution).precognitive;
  return standingName({ score: run.result.score, flags: { bugged: run.bugged, precognitive } });
}

export function timeName(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { timeStyle: 'short', dateStyle: isToday ? undefined : 'medium' });
}

export function titleOf(entry: Entry): string {
  const { author, name } = designOf(entry).solution;
  const { parcel, history, time } = entry;
  const origin = history && !isBlank(designIn(history.original)) && `from ${earnedBy(history.original)}`;
  const parts = history ? [`edited ${timeName(time)}`, origin] : [author, name];
  return [earnedBy(parcel), ...parts].filter(Boolean).join(' · ');
}
