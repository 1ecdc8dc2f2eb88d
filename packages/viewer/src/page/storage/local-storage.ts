// Takes over what version 1 of the page's storage holds. That is left as it is, for the pages that still use it.
import { parseLevel } from '@waldo/sim';
import { levelKey, parseDesign } from '@waldo/sim/model';
import * as v from 'valibot';
import { type Entry, entryFor } from '../../shelf/entry.js';
import { digestOf, openParcel, packParcel } from '../../shelf/parcel.js';
import { withStorage, write } from './database.js';

const [SOLUTION_PREFIX, FINDS_PREFIX] = ['waldo/1/solution/', 'waldo/1/finds/'];
const SOLUTION = v.pipe(v.string(), v.parseJson(), v.object({ parcel: v.string(), original: v.optional(v.string()) }));
const METRIC = v.object({ formula: v.string(), value: v.number() });
const FINDS = v.pipe(v.string(), v.parseJson(), v.array(v.object({ text: v.string(), metric: v.optional(METRIC) })));

function adoptSolution(key: string, value: string, id: string): Entry[] {
  const stored = v.safeParse(SOLUTION, value);
  if (!stored.success || !openParcel(stored.output.parcel)) return [];
  const { parcel, original } = stored.output;
  const time = Number.parseInt(key.slice(SOLUTION_PREFIX.length), 10) || 0;
  if (original === undefined || !openParcel(original)) return [entryFor(parcel, 'added', time)];
  const revision = digestOf(parcel);
  write('revisions', { id: revision, parcel, time });
  const history = { owner: '', original, steps: [{ revision, place: 0 }], done: 1 };
  return [{ id, kind: 'edited', parcel, time, history }];
}

function adoptFinds(key: string, value: string): void {
  const [level, stored] = [parseLevel(key.slice(FINDS_PREFIX.length)), v.safeParse(FINDS, value)];
  if (!level.ok || !stored.success) return;
  const list = digestOf(levelKey(level.value));
  for (const { text, metric } of stored.output) {
    const design = parseDesign(text, level.value);
    const parcel = design.ok && design.value.solution.claimed && packParcel(design.value);
    if (parcel) write('finds', { id: digestOf(list + parcel), list, parcel, metric });
  }
}

function localRecords(): [string, string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith('waldo/1/'));
  } catch {
    return [];
  }
}

/** Each record is taken once, so that what the player removes afterwards stays removed. */
export async function adoptLocalStorage(): Promise<Entry[]> {
  const records = localRecords();
  if (records.length === 0) return [];
  const adopted = new Set(await withStorage((database) => database.getAllKeys('adopted')));
  return records.flatMap(([key, value]) => {
    const id = digestOf(key + value);
    if (adopted.has(id)) return [];
    write('adopted', { id });
    if (key.startsWith(FINDS_PREFIX)) adoptFinds(key, value);
    const entries = key.startsWith(SOLUTION_PREFIX) ? adoptSolution(key, value, id) : [];
    for (const entry of entries) write('entries', entry);
    return entries;
  });
}
