// With no sensor, often only a precognitive program can tell a random input's molecules apart: one that knows their order.
import { inputSequences, type Level } from '@waldo/sim';
import { type ReactorJob, reactorJobOf } from '../reactor/sub-level.js';
import type { Schedule } from './rounds.js';
import { ROUNDS } from './tuning.js';

/** The level's job, with each random input's real sequence in its place. */
export function foreseenJob(level: Level): ReactorJob {
  const job = reactorJobOf(level);
  const sequences = inputSequences(level, ROUNDS.mostDraws);
  const supplies = job.supplies.map((supply) => {
    const known = sequences.find(({ input: { spec } }) => spec.role === 'input' && spec.supply === supply);
    return known === undefined ? supply : { kind: 'programme' as const, starting: [], repeating: known.molecules };
  });
  return { ...job, supplies };
}

/** The rounds that meet the quotas, and one more. None if the schedule ends before that. */
export function untilQuota(schedule: Schedule, level: Level): Schedule[] {
  const owed = reactorJobOf(level).targets.map((target) => (typeof target === 'object' ? (target?.count ?? 0) : 0));
  const last = schedule.rounds.findIndex(([, , ...sent]) => {
    for (const [zone, count] of sent.entries()) owed[zone] -= count;
    return owed.every((count) => count <= 0);
  });
  const rounds = schedule.rounds.slice(0, last + 2);
  return last >= 0 && rounds.length === last + 2 ? [{ ...schedule, rounds }] : [];
}
