// Where the game keeps its saves, and whose they are.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '@waldo/sim';
import { playerNames, readSave, type SavedSolution } from '@waldo/sim/saves';
import { readBounded } from '../files/read.js';
import { sortedByName } from '../files/walk.js';
import { causeOf } from '../status.js';
import { log } from '../terminal/log.js';
import { requireSettled, withDatabase } from './sqlite.js';

export function isSaveName(path: string): boolean {
  return /\.user$/i.test(path);
}

/** The game's folders on this system, whether or not they exist. */
export function gameFolders(): string[] {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const usual = process.platform === 'win32' ? ['AppData', 'Local'] : ['.local', 'share'];
  const roots = [LOCALAPPDATA, XDG_DATA_HOME, join(homedir(), ...usual)];
  return [...new Set(roots.flatMap((root) => (root ? [join(root, 'Zachtronics Industries', 'SpaceChem')] : [])))];
}

/** The saves in one of the game's folders, or in a folder of saves. */
export function savesIn(folder: string): string[] {
  const place = existsSync(join(folder, 'save')) ? join(folder, 'save') : folder;
  const children = sortedByName(readdirSync(place, { withFileTypes: true }));
  return children
    .filter((child) => !child.isDirectory() && isSaveName(child.name))
    .map(({ name }) => join(place, name));
}

/** The name that the game's `.locals`, above the save's folder, gives its player. */
export async function playerOf(save: string): Promise<string | undefined> {
  const locals = join(dirname(save), '..', '.locals');
  if (!existsSync(locals)) return undefined;
  try {
    const bytes = readBounded(locals, LIMITS.fileSize);
    return await withDatabase(bytes, (query) => ({ ok: true, value: playerNames(query).get(basename(save)) }));
  } catch (error) {
    log.warn({ locals, problem: causeOf(error) }, "passing over the players' names");
    return undefined;
  }
}

/** `path` is null for a save that came from no file. Throws the cause where it cannot be read. */
export async function solutionsIn(bytes: Uint8Array, path: string | null): Promise<SavedSolution[]> {
  if (path !== null) requireSettled(path);
  const player = path === null ? undefined : await playerOf(path);
  return withDatabase(bytes, (query) => readSave(query, player));
}
