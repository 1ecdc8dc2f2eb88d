// With no sensor, often only a precognitive program can tell a random input's molecules apart: one that knows their order.
import { inputSequences, type Level } from '@waldo/sim';
import { type ReactorJob, reactorJobOf } from '../reactor/sub-level.js';
import type { Schedule } from './schedules.js';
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

/** Cuts each schedule down to the rounds that meet the quotas, and one more. Those that end before that are left out. */
export function untilQuota(schedules: readonly Schedule[], level: Level): Schedule[] {
  const quotas = reactorJobOf(level).targets.map((target) => (typeof target === 'object' ? (target?.count ?? 0) : 0));
  return schedules.flatMap((schedule) => {
    let owed = quotas;
    const last = schedule.rounds.findIndex((round) => {
      owed = owed.map((count, zone) => count - round[2 + zone]);
      return owed.every((count) => count <= 0);
    });
    const rounds = schedule.rounds.slice(0, last + 2);
    return last >= 0 && rounds.length === last + 2 ? { ...schedule, rounds } : [];
  });
}
