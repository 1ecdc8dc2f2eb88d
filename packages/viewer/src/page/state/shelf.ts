// The solutions in the menus: those that the page was made with, and then all that this browser keeps.
import { signal } from '@preact/signals';
import { type Design, parseLevel } from '@waldo/sim';
import { parseDesign } from '@waldo/sim/model';
import { type Entry, entryFor, type Hand, isStored } from '../../shelf/entry.js';
import { openParcel, packParcel } from '../../shelf/parcel.js';
import { erase, onErased, tidy, withStorage, write } from '../storage/database.js';
import { adoptLocalStorage } from '../storage/local-storage.js';
import { handOn, randomId } from '../storage/tab.js';
import { notify } from './notice.js';
import { session } from './session.js';

export const shelf = signal<readonly Entry[]>([]);

/** The parcels of the revisions that have been made or read in this tab. */
export const revisions = new Map<string, string>();

/** This tab's id, which it keeps through a reload. */
let tab = '';

export function hand(): Hand {
  return { tab, time: Date.now(), spareId: randomId() };
}

function isOwn({ history }: Entry): boolean {
  return history?.owner === tab;
}

function store(entry: Entry): void {
  const { history, parcel, time } = entry;
  const revision = history?.steps[history.done - 1]?.revision;
  if (revision !== undefined) {
    revisions.set(revision, parcel);
    write('revisions', { id: revision, parcel, time });
  }
  write('entries', entry);
}

/** Puts an entry on the shelf, in place of its earlier version, and stores it. */
export function keep(entry: Entry): Entry {
  const index = shelf.value.findIndex(({ id }) => id === entry.id);
  shelf.value = index < 0 ? [...shelf.value, entry] : shelf.value.with(index, entry);
  store(entry);
  return entry;
}

/** The entry that holds this very solution and will go on holding it, or else a passing one. */
export function entryOf(parcel: string): Entry {
  return shelf.value.find((entry) => entry.kind !== 'edited' && entry.parcel === parcel) ?? entryFor(parcel, 'passing');
}

/** Adds the solution, unless it is here already. */
export function add(design: Design | string): Entry {
  const entry = entryOf(typeof design === 'string' ? design : packParcel(design));
  return entry.kind === 'passing' ? keep({ ...entry, kind: 'added', time: Date.now() }) : entry;
}

/** What another tab has changed meanwhile, or still has in hand, stays in storage. */
export function remove(entry: Entry): void {
  shelf.value = shelf.value.filter(({ id }) => id !== entry.id);
  void erase('entries', [entry.id], ({ time }) => entry.kind === 'edited' && time !== entry.time);
}

/** What has become of an entry that this tab showed before a reload, or before it followed a link. */
export function recall(entry: Entry): Entry {
  const shelved = shelf.value.find(({ id }) => id === entry.id);
  if (isOwn(entry)) return shelved && shelved.time >= entry.time ? shelved : keep(entry);
  if (entry.kind !== 'edited') return entry.kind === 'added' ? add(entry.parcel) : entryOf(entry.parcel);
  return shelved?.time === entry.time ? shelved : { ...entry, id: randomId(), kind: 'passing' };
}

export async function loadRevisions({ history }: Entry): Promise<void> {
  const missing = (history?.steps ?? []).filter(({ revision }) => !revisions.has(revision));
  if (missing.length === 0) return;
  const stored = await withStorage((database) => {
    const { store } = database.transaction('revisions');
    return Promise.all(missing.map(({ revision }) => store.get(revision)));
  });
  for (const each of stored ?? []) if (each) revisions.set(each.id, each.parcel);
}

function givenEntries(): Entry[] {
  const levels = session.value.levels.map((code) => parseLevel(code));
  return session.value.solutions.flatMap(({ text, level: index }, number) => {
    const level = levels[index];
    const design = level.ok ? parseDesign(text, level.value) : level;
    if (!design.ok) notify(design.problem.message, 'problem');
    return design.ok ? { ...entryFor(packParcel(design.value), 'given'), id: `given-${number}` } : [];
  });
}

/** `shown` gives the entries that the tab has on show. */
export async function loadShelf(shown: () => readonly Entry[]): Promise<void> {
  tab = handOn('tab', () => tab) ?? randomId();
  const given = givenEntries();
  const adopted = await adoptLocalStorage();
  const stored = (await withStorage((database) => database.getAll('entries'))) ?? [];
  const isNew = ({ kind, parcel }: Entry): boolean =>
    kind === 'edited' || !given.some((each) => each.parcel === parcel);
  const kept = [...new Map([...adopted, ...stored].map((entry) => [entry.id, entry])).values()];
  shelf.value = [
    ...given,
    ...kept.filter((entry) => isNew(entry) && openParcel(entry.parcel)).sort((a, b) => a.time - b.time),
  ];
  onErased('entries', (erased) => {
    const entry = shelf.value.find(({ id }) => id === erased);
    if (entry && (isOwn(entry) || (entry.kind === 'added' && shown().includes(entry)))) store(entry);
  });
  if (kept.some(isStored)) void tidy();
}
