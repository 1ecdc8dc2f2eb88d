import { basename, dirname, join } from 'node:path';
import { decodeText, type Result } from '@waldo/sim';
import { type ArchiveEntry, type Listing, misspellings, PSV_NAME, parseSolutionsPsv } from '@waldo/sim/leaderboard';
import { failure } from '@waldo/sim/model';
import { MEBIBYTE, readBounded, statOf } from '../files/read.js';
import { allFilesUnder } from '../files/walk.js';
import { causeOf } from '../status.js';

/** A result for each line of the folder's `solutions.psv`. Null if it has none. */
export function readPsv(folder: string): Result<ArchiveEntry>[] | null {
  const path = join(folder, PSV_NAME);
  if (!statOf(path)) return null;
  try {
    return parseSolutionsPsv(decodeText(readBounded(path, MEBIBYTE)));
  } catch (error) {
    return [failure(causeOf(error))];
  }
}

/** What the bot could not read in a folder's list. A list that nobody can read is left to `readPsv`. */
export function misspellingsAt(folder: string): string[] {
  try {
    return misspellings(readBounded(join(folder, PSV_NAME), MEBIBYTE));
  } catch {
    return [];
  }
}

/** The lines of a folder's list that can be read, and what is wrong with the others. */
export function readList(folder: string): { lines: (Listing & { file: string })[]; problems: string[] } {
  const file = join(folder, PSV_NAME);
  const results = readPsv(folder) ?? [];
  const entries = results.flatMap((result) => (result.ok ? [result.value] : []));
  return {
    lines: entries.map(({ line: _line, ...listing }) => ({ ...listing, file })),
    problems: results.flatMap((result) => (result.ok ? [] : [`${file}: ${result.problem.message}`])),
  };
}

/** The folders under a path that have a `solutions.psv`. Those that cannot be read are left to an `ExportReader`. */
export function foldersWithPsv(path: string): string[] {
  return allFilesUnder(path)
    .filter((file) => basename(file) === PSV_NAME)
    .map(dirname);
}
