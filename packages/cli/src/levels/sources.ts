import { basename, dirname, join } from 'node:path';
import { decodeText } from '@waldo/sim';
import { isCatalog, levelTextsIn } from '@waldo/sim/model';
import { researchNetId } from '@waldo/sim/saves';
import { parse } from 'csv-parse/sync';
import { isFolder, readBounded, statOf } from '../files/read.js';
import { childrenOf, filesUnder } from '../files/walk.js';
import { causeOf, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { MAX_CATALOG_BYTES, scanCatalog } from './catalog.js';
import { type LevelEntry, levelEntry } from './entry.js';

/** The levels of one place, and why any of its files could not be read. */
export interface Shelf {
  readonly entries: readonly LevelEntry[];
  readonly problems: readonly string[];
}

export interface FolderOptions {
  readonly recursive: boolean;
  /** Takes names from the folder's `index.tsv`, and so opens a level's file only when it is wanted. */
  readonly trustIndex: boolean;
}

function readText(path: string): string {
  return decodeText(readBounded(path, MAX_CATALOG_BYTES));
}

export function hasLevelEnding(name: string): boolean {
  return /\.(puzzle|json)$/i.test(name);
}

/** The community names an official level's file after its id in a save: `published_8_2.puzzle` is 1-8-2. */
function idByFileName(path: string): string | null {
  return researchNetId(basename(path, '.puzzle').replaceAll('_', '-'));
}

/** The levels of a file, which may be a post with several codes. An id belongs to a file with one. */
function levelsIn(text: string, origin: string, id?: string | null): LevelEntry[] {
  const codes = levelTextsIn(text);
  if (codes.length === 1) return [{ ...levelEntry(text, origin), id: id ?? idByFileName(origin) }];
  return codes.map((code, index) => levelEntry(code, origin, `level ${index + 1} of ${origin}`));
}

/** Null for the JSON of anything else, such as a checkpoint or a package. */
function levelCodeIn(path: string): string | null {
  if (!/\.json$/i.test(path)) return readText(path);
  const stats = statOf(path);
  const text = stats?.isFile() && stats.size <= MAX_CATALOG_BYTES ? readText(path) : '';
  return /(?<!\\)["“](?:input-zones|output-zones|output-components)["”]|^\s*H4sI/.test(text) ? text : null;
}

/** What an `index.tsv`, with the columns `file`, `name` and `researchnet`, says of each file. */
function readIndex(folder: string): Map<string, { name: string; id: string | null }> {
  const path = join(folder, 'index.tsv');
  if (!statOf(path)) return new Map();
  const rows = parse(readText(path), {
    delimiter: '\t',
    record_delimiter: ['\r\n', '\n', '\r'],
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  });
  const headings = rows.map((row) => row.map((cell) => cell.toLowerCase())).find((row) => row.includes('file')) ?? [];
  const [file, name, id] = ['file', 'name', 'researchnet'].map((heading) => headings.indexOf(heading));
  const idOf = (row: string[]): string | null => (/^\d+-\d+-\d+$/.test(row[id]) ? row[id] : null);
  return new Map(rows.filter((row) => row[name]).map((row) => [row[file], { name: row[name], id: idOf(row) }]));
}

export function joinShelves(shelves: readonly Shelf[]): Shelf {
  return {
    entries: shelves.flatMap(({ entries }) => entries),
    problems: shelves.flatMap(({ problems }) => problems),
  };
}

/** The `.puzzle` and `.json` levels of a folder. One that cannot be read does not hide the others. */
export function folderShelf(folder: string, options: FolderOptions): Shelf {
  const entries: LevelEntry[] = [];
  const problems: string[] = [];
  const passOver = (path: string, error: unknown): void => {
    problems.push(error instanceof UsageError ? error.message : `cannot read ${path}: ${causeOf(error)}`);
    log.warn({ path, problem: problems.at(-1) }, 'passing over a level');
  };
  const attempt = (path: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      passOver(path, error);
    }
  };
  const indexes = new Map<string, ReturnType<typeof readIndex>>();
  const shelve = (origin: string): void => {
    const home = dirname(origin);
    const index = indexes.get(home) ?? readIndex(home);
    indexes.set(home, index);
    const indexed = index.get(basename(origin));
    if (indexed && options.trustIndex) {
      let code: string | undefined;
      entries.push({ ...indexed, origin, code: () => (code ??= readText(origin)) });
      return;
    }
    const code = levelCodeIn(origin);
    if (code !== null) entries.push(...levelsIn(code, origin, indexed?.id));
  };
  attempt(folder, () => {
    const files = options.recursive
      ? filesUnder(folder, passOver)
      : childrenOf(folder).flatMap((child) => (child.isDirectory() ? [] : join(folder, child.name)));
    for (const origin of files) if (hasLevelEnding(origin)) attempt(origin, () => shelve(origin));
  });
  return { entries, problems };
}

/** A level's file or the catalog file. Throws where it is neither. */
export function fileShelf(path: string): Shelf {
  const text = readText(path);
  return {
    entries: isCatalog(text) ? scanCatalog(text, path) : levelsIn(text, path),
    problems: [],
  };
}

export function pathShelf(path: string, trustIndex: boolean): Shelf {
  return isFolder(path) ? folderShelf(path, { recursive: true, trustIndex }) : fileShelf(path);
}
