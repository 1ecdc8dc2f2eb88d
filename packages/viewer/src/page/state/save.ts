// The save that is open, and the solutions that are to go into a copy of it. The file itself is never changed.
import { computed, signal } from '@preact/signals';
import { type Design, type Level, parseSolution, type Result, sameLevel, sameName } from '@waldo/sim';
import { failure } from '@waldo/sim/model';
import { type Placement, researchNetId, type SavedSolution } from '@waldo/sim/saves';
import { fitSolution } from '../../shelf/inbox.js';
import { designIn, digestOf, openParcel } from '../../shelf/parcel.js';
import { attachment } from '../storage/attachments.js';
import { erase, onErased, type StoredSave, withStorage, write } from '../storage/database.js';
import { hire } from '../workers/hire.js';
import type { SaveOrder } from '../workers/saves.js';
import { levelsNamed, levelsOf, officialLevels, researchNetIdOf } from './levels.js';
import { remembered } from './memory.js';
import { notify } from './notice.js';
import { download } from './sharing.js';
import { timeName } from './titles.js';

/** After this long, the game may well have written more to the player's file than the page has of it. */
const FRESH_MILLISECONDS = 15 * 60_000;

export const save = signal<StoredSave | null>(null);
const saveId = remembered<string | null>('save', null);
/** Parcels, at most one for each level. */
export const chosen = signal<readonly string[]>([]);
/** Where each went in the latest new save. */
export const placements = signal<ReadonlyMap<string, Placement>>(new Map());

export interface Row {
  readonly drawing: SavedSolution;
  readonly design: Result<Design>;
  readonly lacksLevel: boolean;
}

/** A level of the player's own may share a name with an official one, and stands in only while that is missing. */
function gameLevels(name: string): Level[] {
  const official = officialLevels(name);
  return official.length > 0 ? official : levelsNamed(name);
}

/** The custom levels that the save holds under this name. */
export function savedLevels(name: string): Level[] {
  return (save.value?.drawings ?? []).flatMap(({ levelName, levelCode: code }) =>
    code !== null && sameName(name, levelName) ? levelsOf({ code }) : [],
  );
}

export const rows = computed(() =>
  (save.value?.drawings ?? []).map((drawing): Row => {
    const { levelCode, levelName, text } = drawing;
    const levels = levelCode === null ? gameLevels(levelName) : levelsOf({ code: levelCode });
    const solution = parseSolution(text);
    if (levels.length === 0)
      return { drawing, design: failure('its level is not known'), lacksLevel: levelCode === null };
    return { drawing, design: solution.ok ? fitSolution(solution.value, levels) : solution, lacksLevel: false };
  }),
);

function orderFor(file: Uint8Array): SaveOrder {
  return { file, sqlite: attachment('sqlite').slice().buffer };
}

/** Throws the cause where it cannot be read, and then changes nothing. */
export async function openSave(name: string, bytes: Uint8Array): Promise<void> {
  const drawings = await hire((tasks) => tasks.readDrawings(orderFor(bytes)));
  if (!drawings?.ok) throw new Error(drawings?.problem.message);
  const id = digestOf(bytes);
  if (save.value && save.value.id !== id) void erase('saves', [save.value.id]);
  save.value = { id, name, bytes, drawings: drawings.value, time: Date.now() };
  saveId.value = id;
  placements.value = new Map();
  write('saves', save.value);
}

/** The one that this tab had, or else the latest. */
export async function loadSave(): Promise<void> {
  const stored = await withStorage(async (database) => {
    const id = saveId.value ?? (await database.getAllKeysFromIndex('saves', 'time')).at(-1);
    return id === undefined ? undefined : database.get('saves', id);
  });
  save.value = stored ?? null;
  if (stored) saveId.value = stored.id;
  onErased('saves', (id) => save.value?.id === id && write('saves', save.value));
  const choices = (await withStorage((database) => database.getAll('chosen'))) ?? [];
  const parcels = choices.sort((a, b) => a.time - b.time).flatMap(({ parcel }) => (openParcel(parcel) ? parcel : []));
  chosen.value = parcels.filter((parcel, index) => !parcels.slice(index + 1).some((later) => areRivals(parcel, later)));
}

function areRivals(parcel: string, other: string): boolean {
  return sameLevel(designIn(parcel).level, designIn(other).level);
}

export function takeOut(parcels: readonly string[]): void {
  chosen.value = chosen.value.filter((each) => !parcels.includes(each));
  void erase('chosen', parcels.map(digestOf));
}

/** The chosen solutions wait for the next save, which is usually a later state of the same one. */
export function closeSave(): void {
  if (save.value) void erase('saves', [save.value.id]);
  save.value = null;
  saveId.value = null;
}

/** It takes the place of any other that was chosen for its level. */
export function choose(parcel: string): void {
  if (chosen.value.includes(parcel)) return;
  takeOut(chosen.value.filter((each) => areRivals(each, parcel)));
  chosen.value = [...chosen.value, parcel];
  placements.value = new Map();
  write('chosen', { id: digestOf(parcel), parcel, time: Date.now() });
}

function researchNetOf(parcel: string): string | null {
  const { level } = designIn(parcel);
  const row = rows.value.find(({ design }) => design.ok && sameLevel(design.value.level, level));
  return researchNetIdOf(level) ?? (row ? researchNetId(row.drawing.id) : null);
}

/** With `replace`, a solution becomes its level's drawing even if it is slower, bugged or failing. */
export function downloadSave(replace: boolean): void {
  if (!save.value) return;
  const { name, time } = save.value;
  const act = (): void => void writeSave(replace);
  const question = `The page read ${name} earlier (${timeName(time)}). If you have played since, drop it here again, or the new save will lack that progress.`;
  if (Date.now() - time < FRESH_MILLISECONDS) act();
  else notify(question, 'lasting', { label: 'I have not played since', act });
}

async function writeSave(replace: boolean): Promise<void> {
  if (!save.value) return;
  const [{ name, bytes }, parcels] = [save.value, chosen.value];
  const imports = parcels.map((parcel) => ({ parcel, researchNet: researchNetOf(parcel) }));
  notify('Running the solutions, and writing the new save…', 'lasting');
  const made = await hire((tasks) => tasks.importInto(orderFor(bytes), imports, replace)).catch(({ message }: Error) =>
    failure(message),
  );
  if (!made?.ok) {
    notify(`Cannot write into ${name}: ${made?.problem.message}.`, 'problem');
    return;
  }
  placements.value = new Map(made.value.placements.map((placement, index) => [parcels[index], placement]));
  const copy = `${name.replace(/\.user$/i, '')}-new.user`;
  download(copy, made.value.bytes);
  notify(
    `Downloading ${copy}. With the game closed, back up ${name}, and put this file in its place under that name.`,
    'lasting',
  );
}
