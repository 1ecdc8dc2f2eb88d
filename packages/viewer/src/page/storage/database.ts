// The browser's IndexedDB. All tabs share it, so each record is either named by its content or written by one tab alone.
import { signal } from '@preact/signals';
import type { SavedSolution } from '@waldo/sim/saves';
import { type DBSchema, type IDBPDatabase, openDB, type StoreNames } from 'idb';
import type { Entry } from '../../shelf/entry.js';

const NAME = 'waldo';
const VERSION = 1;

/** A solution as it stood at some time. Its id is the digest of its parcel. */
interface Revision {
  readonly id: string;
  readonly parcel: string;
  readonly time: number;
}

export interface StoredFind {
  readonly id: string;
  /** A digest: of its level's key, unless it was found under locks. */
  readonly list: string;
  readonly parcel: string;
  /** Where it was searched for by a formula. */
  readonly metric?: { readonly formula: string; readonly value: number };
}

export interface CatalogLevel {
  /** The digest of its code. */
  readonly id: string;
  readonly name: string;
  /** Such as `1-8-2`. */
  readonly researchNet: string | null;
  readonly code: string;
}

export interface StoredSave {
  /** The digest of its bytes. */
  readonly id: string;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly drawings: readonly SavedSolution[];
  readonly time: number;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  revisions: { key: string; value: Revision; indexes: { time: number } };
  finds: { key: string; value: StoredFind; indexes: { list: string } };
  levels: { key: string; value: CatalogLevel };
  saves: { key: string; value: StoredSave; indexes: { time: number } };
  /** The solutions that are to go into the save. */
  chosen: { key: string; value: Revision };
  /** The records of local storage that have been taken over. */
  adopted: { key: string; value: { readonly id: string } };
}

type Store = StoreNames<Schema>;
type Database = IDBPDatabase<Schema>;

/** Whether something could not be written. It is tried again with each later write. */
export const isUnsaved = signal(false);

let opening: Promise<Database> | undefined;
const pending = new Map<string, { readonly store: Store; readonly record: Schema[Store]['value'] }>();
let isFlushDue = false;
let channel: BroadcastChannel | undefined;

async function open(): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh): void {
      const options = { keyPath: 'id' };
      for (const store of ['entries', 'levels', 'chosen', 'adopted'] as const) fresh.createObjectStore(store, options);
      for (const store of ['revisions', 'saves'] as const)
        fresh.createObjectStore(store, options).createIndex('time', 'time');
      fresh.createObjectStore('finds', options).createIndex('list', 'list');
    },
    blocking: () => database.close(),
  });
  return database;
}

/** Gives undefined where the browser refuses storage. */
export async function withStorage<Value>(work: (database: Database) => Promise<Value>): Promise<Value | undefined> {
  opening ??= open();
  try {
    return await work(await opening);
  } catch {
    opening = undefined;
    return undefined;
  }
}

async function flush(): Promise<void> {
  if (isFlushDue) return;
  isFlushDue = true;
  const isWritten = await withStorage(async (database) => {
    isFlushDue = false;
    const batch = [...pending];
    const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
    const puts = batch.map(async ([, { store, record }]) => transaction.objectStore(store).put(record));
    const written = Promise.all([transaction.done, ...puts]);
    // Unlike a transaction that commits by itself, this one outlives a tab that is closed at once.
    transaction.commit();
    await written;
    for (const [key, write] of batch) if (pending.get(key) === write) pending.delete(key);
    return true;
  });
  if (!isWritten) isFlushDue = false;
  isUnsaved.value = !isWritten;
}

/** What is written in one turn of the page is stored together or not at all. */
export function write<Name extends Store>(store: Name, record: Schema[Name]['value']): void {
  pending.set(`${store}/${record.id}`, { store, record });
  void flush();
}

function erasures(): BroadcastChannel {
  channel ??= new BroadcastChannel('waldo/erasures');
  return channel;
}

/** Tells of each record that another tab deletes, so that this one can write back what it still needs. */
export function onErased(store: Store, listener: (id: string) => void): void {
  erasures().addEventListener('message', ({ data }) => data.store === store && data.ids.forEach(listener));
}

/** Deletes records, but spares any for which `spares` is true as it stands in storage. */
export async function erase<Name extends Store>(
  store: Name,
  ids: readonly string[],
  spares?: (stored: Schema[Name]['value']) => boolean,
): Promise<void> {
  for (const id of ids) pending.delete(`${store}/${id}`);
  await withStorage(async (database) => {
    const transaction = database.transaction(store, 'readwrite');
    const eraseOne = async (id: string): Promise<void> => {
      const stored = await transaction.store.get(id);
      if (stored && !spares?.(stored)) await transaction.store.delete(id);
    };
    await Promise.all([...ids.map(eraseOne), transaction.done]);
  });
  erasures().postMessage({ store, ids });
  if (isUnsaved.peek()) void flush();
}

const MONTH = 30 * 24 * 3600 * 1000;

/** Drops the revisions that no entry leads to, and all saves but the latest, once they are a month old. */
export async function tidy(): Promise<void> {
  await withStorage(async (database) => {
    const old = IDBKeyRange.upperBound(Date.now() - MONTH);
    const transaction = database.transaction(['entries', 'revisions', 'saves'], 'readwrite');
    const [revisions, saves] = [transaction.objectStore('revisions'), transaction.objectStore('saves')];
    const sweep = async (): Promise<void> => {
      const entries = await transaction.objectStore('entries').getAll();
      const used = new Set(entries.flatMap(({ history }) => history?.steps.map(({ revision }) => revision) ?? []));
      for (const id of await revisions.index('time').getAllKeys(old)) if (!used.has(id)) await revisions.delete(id);
      const latest = (await saves.index('time').getAllKeys()).at(-1);
      for (const id of await saves.index('time').getAllKeys(old)) if (id !== latest) await saves.delete(id);
    };
    await Promise.all([sweep(), transaction.done]);
  });
}
