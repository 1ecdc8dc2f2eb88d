import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, normalize, sep } from 'node:path';
import { statOf } from './read.js';

const NUMBER_WIDTH = 12;

/** Sorts numbers by their value, so that `99-1-20.txt` comes before `115-1-6.txt` on every system. */
function sortKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(NUMBER_WIDTH, '0'));
}

export function sortedByName<Item extends { name: string }>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, key: `${sortKey(item.name)}\0${item.name}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}

/** What a folder holds, by name, less what is hidden. */
export function childrenOf(folder: string): Dirent[] {
  const children = readdirSync(folder, { withFileTypes: true });
  return sortedByName(children.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules'));
}

/** The plain files under a folder, by name. It follows links, and visits no folder twice. */
export function* filesUnder(
  folder: string,
  onError: (path: string, error: unknown) => void,
  visited = new Set<string>(),
): Generator<string> {
  let children: Dirent[];
  try {
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    children = childrenOf(folder);
  } catch (error) {
    onError(folder, error);
    return;
  }
  for (const child of children) {
    const path = join(folder, child.name);
    const kind = child.isSymbolicLink() ? statOf(path) : child;
    if (kind?.isDirectory()) yield* filesUnder(path, onError, visited);
    else if (kind?.isFile()) yield path;
  }
}

/** All of them at once. By default the folders that cannot be read are passed over. */
export function allFilesUnder(
  folder: string,
  onError: (path: string, error: unknown) => void = () => undefined,
): string[] {
  return [...filesUnder(folder, onError)];
}

/** The paths that `*` and `?` stand for, since Windows' shells leave that to us. A path that exists stands for itself. */
export async function expandWildcards(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || statOf(path)) return [path];
  const { escapePath, glob } = await import('tinyglobby');
  const pattern = path.replaceAll(sep, '/').replace(/[^*?]+/g, escapePath);
  const options = { onlyFiles: false, expandDirectories: false, caseSensitiveMatch: process.platform !== 'win32' };
  const names = await glob(pattern, { ...options, absolute: isAbsolute(path) });
  return names.length === 0 ? [path] : sortedByName(names.map((name) => ({ name }))).map(({ name }) => normalize(name));
}
