// Changes a level's folder in the archive. If a change is cut short, running the same command again completes it.

import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  addToList,
  archiveFolder,
  exportFileName,
  isAccepted,
  levelCategories,
  type Placing,
  PSV_NAME,
  parseExportFileName,
  type Repairs,
  writeSolutionsPsv,
} from '@waldo/sim/leaderboard';
import { listed, safeFileName } from '@waldo/sim/text';
import { hashOf } from '../files/hash.js';
import { statOf, textAt } from '../files/read.js';
import { isDraft, remove, rename, writeTogether } from '../files/write.js';
import { levelTitle } from '../levels/entry.js';
import { type LevelText, levelOf } from '../levels/fit.js';
import { UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import type { Entry } from './boards.js';
import { readList } from './records.js';
import type { Rivals } from './rivals.js';

/** A verified solution, with its export as the archive would store it. */
export interface Submission {
  readonly entry: Entry;
  readonly text: string;
}

/** Where a level's solutions go, which may be a new folder. Throws where that is in doubt. */
export function folderFor(level: LevelText, archive: string, { boards, unplaced }: Rivals): string {
  const title = levelTitle(level);
  const found = [...boards.of(level).folders].filter((folder) => statOf(join(folder, PSV_NAME)));
  if (found.length === 1) return found[0];
  if (found.length > 1) throw new UsageError(`"${title}" has several folders: ${listed(found)}`);

  const usual = archiveFolder(levelOf(level), level.id);
  const folder = join(archive, usual ?? safeFileName(title));
  if (statOf(join(folder, PSV_NAME))) throw new UsageError(`${folder} holds another level than "${title}"`);
  if (usual !== null || statOf(folder)) return folder;
  const advice = unplaced.length > 0 ? `if it is ${listed(unplaced, 'or')}, rename that` : 'to start one, make';
  throw new UsageError(`the archive has no folder for "${title}"; ${advice} ${folder}`);
}

/** The bot links README.txt to the list, so that GitHub shows it. Windows lets few users make links. */
function linkReadme(folder: string): void {
  try {
    symlinkSync(PSV_NAME, join(folder, 'README.txt'));
  } catch (error) {
    log.warn(error, 'making no README.txt');
  }
}

/**
 * Names the exports that an addition is about to take off the list and delete. If it is cut short between the two,
 * only this tells them from exports that someone has put there. The number is the version of its format.
 */
const JOURNAL_NAME = '.waldo-beaten-1';

function journalLine(folder: string, name: string): string {
  return `${hashOf(textAt(join(folder, name)) ?? '')} ${name}`;
}

function beatenEarlier(folder: string, names: readonly string[]): string[] {
  const noted = textAt(join(folder, JOURNAL_NAME))?.split('\n');
  return noted ? names.filter((name) => parseExportFileName(name) && noted.includes(journalLine(folder, name))) : [];
}

/** Adds solutions of one level to its folder. The new exports come first, then the list, and the beaten go last. */
export function addToFolder(
  folder: string,
  level: LevelText,
  submissions: readonly Submission[],
  dryRun: boolean,
): Placing<Entry>[] {
  const isNew = !statOf(folder);
  const names = isNew ? [] : readdirSync(folder);
  const newcomers = submissions.map(({ entry }) => entry);
  const brought = newcomers.map(exportFileName);
  const { lines, problems } = readList(folder);
  if (problems.length > 0) throw new UsageError(problems[0]);
  const isForeign = (name: string): boolean => parseExportFileName(name) !== null && !brought.includes(name);
  if (!names.includes(PSV_NAME) && names.some(isForeign)) {
    throw new UsageError(`${folder} has exports but no ${PSV_NAME}; "waldo audit --fix" writes one`);
  }

  const before = lines.map((line) => {
    const name = exportFileName(line);
    if (line.videoOnly) return line;
    // If the export of a line is missing, a newcomer with the same score replaces that line, as it would a video.
    const isLost = !names.includes(name) && brought.includes(name);
    return { ...line, file: join(folder, name), videoOnly: isLost };
  });
  const { list, placings } = addToList(before, newcomers, levelCategories(levelOf(level), before));
  const exports = submissions
    .filter((_, index) => isAccepted(placings[index]))
    .map(({ entry, text }) => [join(folder, exportFileName(entry)), text] as const);
  const hadLine = (path: string): boolean =>
    lines.some((line) => !line.videoOnly && join(folder, exportFileName(line)) === path);
  const [unlisted] = exports.find(([path, text]) => !hadLine(path) && statOf(path) && textAt(path) !== text) ?? [];
  if (unlisted)
    throw new UsageError(`${unlisted} has no line in ${PSV_NAME}, and would be lost; "waldo audit --fix" lists it`);
  if (dryRun) return placings;

  const kept = list.filter(({ videoOnly }) => !videoOnly).map(exportFileName);
  const journal = join(folder, JOURNAL_NAME);
  const accountedFor = [
    ...lines.filter(({ videoOnly }) => !videoOnly).map(exportFileName),
    ...beatenEarlier(folder, names),
  ];
  const beaten = names.filter((name) => accountedFor.includes(name) && !kept.includes(name));
  if (exports.length > 0) {
    const noted =
      beaten.length > 0 ? [[journal, beaten.map((name) => journalLine(folder, name)).join('\n')] as const] : [];
    const files = [...noted, ...new Map(exports), [join(folder, PSV_NAME), writeSolutionsPsv(list)] as const];
    writeTogether(files.filter(([path, text]) => textAt(path) !== text));
    if (isNew) linkReadme(folder);
  }
  for (const name of [...beaten, ...names.filter(isDraft), JOURNAL_NAME]) remove(join(folder, name));
  return placings;
}

/** The list comes first: once it is right, the names follow from the exports alone. */
export function repairFolder(folder: string, { psv, renames }: Repairs): void {
  if (psv !== null) writeTogether([[join(folder, PSV_NAME), psv]]);
  for (const { from, to } of renames) rename(join(folder, from), join(folder, to));
}
