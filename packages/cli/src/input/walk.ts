import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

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

function isWanted({ name }: Dirent): boolean {
  return !name.startsWith('.') && name !== 'node_modules';
}

/** The plain files under a folder, by name. It follows links, visits no folder twice, and leaves out hidden names. */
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
    children = readdirSync(folder, { withFileTypes: true }).filter(isWanted);
  } catch (error) {
    onError(folder, error);
    return;
  }
  for (const child of sortedByName(children)) {
    const path = join(folder, child.name);
    const kind = child.isSymbolicLink() ? linkTarget(path) : child;
    if (kind?.isDirectory()) yield* filesUnder(path, onError, visited);
    else if (kind?.isFile()) yield path;
  }
}

/** Null for a link that leads nowhere. */
function linkTarget(path: string): Pick<Dirent, 'isDirectory' | 'isFile'> | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}
