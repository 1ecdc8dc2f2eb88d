// Compares two states of an archive, folder by folder. Lists and headers are taken on trust.
import { basename, join, relative, resolve } from 'node:path';
import { listChanges, type Placing, PSV_NAME } from '@waldo/sim/leaderboard';
import { isFolder } from '../files/read.js';
import { ExportReader, levelNameIn } from '../input/paths.js';
import { UsageError } from '../status.js';
import type { Entry } from './boards.js';
import { foldersWithPsv, readList } from './records.js';

export interface LevelChanges {
  /** Within the archive. */
  readonly folder: string;
  readonly level: string;
  readonly placings: readonly Placing<Entry>[];
  readonly withdrawn: readonly Entry[];
}

function listedFolders(archive: string): string[] {
  if (!isFolder(archive)) throw new UsageError(`${archive} is not a folder`);
  return foldersWithPsv(archive).map((folder) => relative(archive, folder));
}

/** The name in its exports, or else the folder's own. */
async function levelIn(folder: string): Promise<string> {
  for await (const text of new ExportReader([folder], { mayBeEmpty: true })) {
    if (levelNameIn(text) !== '') return levelNameIn(text);
  }
  return basename(resolve(folder));
}

/** The levels whose lists differ. One whose list cannot be read goes to `onUnreadable`, and does not stop the rest. */
export async function* changesSince(
  older: string,
  newer: string,
  onUnreadable: (message: string) => void,
): AsyncGenerator<LevelChanges> {
  const [oldFolders, newFolders] = [older, newer].map(listedFolders);
  if (newFolders.length === 0) throw new UsageError(`there is no ${PSV_NAME} in ${newer}; try --against`);
  for (const folder of new Set([...newFolders, ...oldFolders])) {
    const [before, after] = [older, newer].map((archive) => readList(join(archive, folder)));
    const problems = [...before.problems, ...after.problems];
    for (const problem of problems) onUnreadable(problem);
    const { placings, withdrawn } = listChanges(before.lines, after.lines);
    if (problems.length > 0 || placings.length + withdrawn.length === 0) continue;
    const level = await levelIn(join(newFolders.includes(folder) ? newer : older, folder));
    yield { folder, level, placings, withdrawn };
  }
}
