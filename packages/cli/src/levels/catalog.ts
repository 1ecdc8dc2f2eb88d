import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { catalogLevels, mendedId } from '@waldo/sim/model';
import * as v from 'valibot';
import { MEBIBYTE, readBounded } from '../files/read.js';
import { UsageError } from '../status.js';
import type { LevelEntry } from './entry.js';

export const MAX_CATALOG_BYTES = 8 * MEBIBYTE;
const STORE_VERSION = 1;

/** The levels in the community's catalog. */
export function scanCatalog(text: string, origin: string): LevelEntry[] {
  const levels = catalogLevels(text, origin);
  if (!levels.ok) throw new UsageError(levels.problem.message);
  return levels.value.map(({ name, id, code }) => ({ name, id, origin, code: () => code }));
}

function dataFolder(): string {
  const { WALDO_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (WALDO_HOME) return WALDO_HOME;
  if (XDG_DATA_HOME) return join(XDG_DATA_HOME, 'waldo');
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'waldo');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'waldo');
  return join(homedir(), '.local', 'share', 'waldo');
}

export function installedCatalogPath(): string {
  return join(dataFolder(), 'catalog.json');
}

export function isCatalogInstalled(): boolean {
  return existsSync(installedCatalogPath());
}

/** Names are stored beside the codes, so that a lookup unpacks only the level that it wants. */
const STORE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(STORE_VERSION),
    levels: v.array(v.object({ name: v.string(), id: v.nullable(v.string()), code: v.string() })),
  }),
);

export function catalogText(entries: readonly LevelEntry[]): string {
  const levels = entries.map(({ name, id, code }) => ({ name, id, code: code() }));
  return `${JSON.stringify({ version: STORE_VERSION, levels })}\n`;
}

export function installedCatalog(): LevelEntry[] {
  if (!isCatalogInstalled()) return [];
  const origin = installedCatalogPath();
  const store = v.safeParse(STORE, readBounded(origin, MAX_CATALOG_BYTES).toString());
  if (!store.success) {
    throw new UsageError(`${origin} is damaged, or from another version of Waldo; run "waldo levels install" again`);
  }
  return store.output.levels.map(({ name, id, code }) => ({
    name,
    id: mendedId(name, id),
    origin,
    code: () => code,
  }));
}
