// Each level's finds, which outlast a search and the page.
import { type Signal, signal } from '@preact/signals';
import { declaredFlags, type Level } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import { levelKey } from '@waldo/sim/model';
import { worthKeeping } from '../../shelf/finds.js';
import { designIn, digestOf, openParcel } from '../../shelf/parcel.js';
import { erase, type StoredFind, withStorage, write } from '../storage/database.js';

export type Find = StoredFind & Standing;

const byLevel = new Map<string, Signal<readonly Find[]>>();

/** A find's header says what it scores. */
function withStanding(find: StoredFind): Find[] {
  const solution = openParcel(find.parcel)?.solution;
  return solution?.claimed ? [{ ...find, score: solution.claimed, flags: declaredFlags(solution) }] : [];
}

/** Storage is read when a level is first asked for. */
function listOf(level: Level): Signal<readonly Find[]> {
  const key = levelKey(level);
  const list = byLevel.get(key) ?? signal<readonly Find[]>([]);
  if (!byLevel.has(key)) {
    byLevel.set(key, list);
    void withStorage((database) => database.getAllFromIndex('finds', 'level', digestOf(key))).then((stored = []) => {
      const unknown = stored.filter(({ id }) => !list.value.some((find) => find.id === id));
      list.value = worthKeeping([...unknown.flatMap(withStanding), ...list.value]);
    });
  }
  return list;
}

export function findsOf(level: Level): readonly Find[] {
  return listOf(level).value;
}

/** Those that it beats are dropped. */
export function addFind(parcel: string, metric: StoredFind['metric']): void {
  const { level } = designIn(parcel);
  const list = listOf(level);
  const record = { id: digestOf(parcel), level: digestOf(levelKey(level)), parcel, metric };
  const before = list.value.filter(({ id }) => id !== record.id);
  const after = worthKeeping([...before, ...withStanding(record)]);
  if (!after.some(({ id }) => id === record.id)) return;
  list.value = after;
  write('finds', record);
  void erase(
    'finds',
    before.flatMap((find) => (after.includes(find) ? [] : find.id)),
  );
}

/** What another tab has found meanwhile stays. */
export function clearFinds(level: Level): void {
  const list = listOf(level);
  void erase(
    'finds',
    list.value.map(({ id }) => id),
  );
  list.value = [];
}
