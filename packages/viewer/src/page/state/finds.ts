// Each level's finds, which outlast a search and the page.

import { type Signal, signal } from '@preact/signals';
import { claimOf, type Standing } from '@waldo/sim/leaderboard';
import { levelKey } from '@waldo/sim/model';
import { worthKeeping } from '../../shelf/finds.js';
import { designIn, digestOf, openParcel } from '../../shelf/parcel.js';
import { erase, type StoredFind, withStorage, write } from '../storage/database.js';

export type Find = StoredFind & Standing;

const lists = new Map<string, Signal<readonly Find[]>>();

/** A find's header says what it scores. */
function withStanding(find: StoredFind): Find[] {
  const solution = openParcel(find.parcel)?.solution;
  const claim = solution && claimOf(solution);
  return claim ? [{ ...find, ...claim }] : [];
}

/**
 * Names the list that a search adds to. A level has one, and so has each solution under each set of locks, since finds that
 * keep its locked parts may be beaten by others that do not.
 */
export function listFor({ parcel, locks }: { readonly parcel: string; readonly locks: readonly string[] }): string {
  return digestOf(locks.length > 0 ? `${parcel} ${locks}` : levelKey(designIn(parcel).level));
}

/** Storage is read when a list is first asked for. */
function contentsOf(list: string): Signal<readonly Find[]> {
  const finds = lists.get(list) ?? signal<readonly Find[]>([]);
  if (!lists.has(list)) {
    lists.set(list, finds);
    void withStorage((database) => database.getAllFromIndex('finds', 'list', list)).then((stored = []) => {
      const unknown = stored.filter(({ id }) => !finds.value.some((find) => find.id === id));
      finds.value = worthKeeping([...unknown.flatMap(withStanding), ...finds.value]);
    });
  }
  return finds;
}

export function findsIn(list: string): readonly Find[] {
  return contentsOf(list).value;
}

/** Those that it beats are dropped. */
export function addFind(list: string, parcel: string, metric: StoredFind['metric']): void {
  const finds = contentsOf(list);
  const record = { id: digestOf(list + parcel), list, parcel, metric };
  const before = finds.value.filter(({ id }) => id !== record.id);
  const after = worthKeeping([...before, ...withStanding(record)]);
  if (!after.some(({ id }) => id === record.id)) return;
  finds.value = after;
  write('finds', record);
  void erase(
    'finds',
    before.flatMap((find) => (after.includes(find) ? [] : find.id)),
  );
}

/** What another tab has found meanwhile stays. */
export function clearFinds(list: string): void {
  const finds = contentsOf(list);
  void erase(
    'finds',
    finds.value.map(({ id }) => id),
  );
  finds.value = [];
}
