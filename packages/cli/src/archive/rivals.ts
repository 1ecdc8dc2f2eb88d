// Reads the archive that `waldo add` and `frontier --against` judge by. It is taken on trust; `audit` checks it.

import { basename, parse, resolve } from 'node:path';
import { parseSolutions } from '@waldo/sim';
import { archiveFolder, claimOf } from '@waldo/sim/leaderboard';
import { looseKey, nameKey } from '@waldo/sim/model';
import { ExportReader, type ExportText, levelNameIn, sourceName } from '../input/paths.js';
import { levelTitle } from '../levels/entry.js';
import { fitSolution, type LevelText, levelOf, levelText } from '../levels/fit.js';
import type { LevelLibrary } from '../levels/library.js';
import { EXIT } from '../status.js';
import { warn } from '../terminal/terminal.js';
import { Boards, exportEntry } from './boards.js';
import { foldersWithPsv, readPsv } from './records.js';

export interface Rivals {
  readonly boards: Boards;
  /** Folders whose list has entries, but in which nothing tells the level. */
  readonly unplaced: readonly string[];
  /** Whether all that it holds on these levels could be read. If not, anything might pass for a record. */
  readonly sound: boolean;
}

/** Adds a text's exports to the boards of those of `levels` that they solve. Returns why any could not be added. */
function addExports(text: ExportText, levels: readonly LevelText[], library: LevelLibrary, boards: Boards): string[] {
  const { file, folder } = text;
  return parseSolutions(text.text, text.firstLine).flatMap((parsed) => {
    if (!parsed.ok) return [parsed.problem.message];
    const { levelName, author } = parsed.value;
    const known = library.find(levelName, folder);
    const namesakes = known.ok ? known.value.map(levelText) : [];
    const fits = fitSolution(parsed.value, [...namesakes, ...levels]);
    if (!fits.ok) return [fits.problem.message];
    const claim = claimOf(parsed.value);
    if (claim === null) return ['its header claims no score'];
    boards.add(fits.value[0].level, exportEntry(claim, author, file), folder);
    return [];
  });
}

/** A folder without exports may still be named after its level: by its name, its id or its file. */
function isNamedAfter(folder: string, level: LevelText): boolean {
  const { name, id, origin } = level;
  const names = [
    name,
    id ?? '',
    levelTitle(level),
    parse(origin).name,
    basename(archiveFolder(levelOf(level), id) ?? ''),
  ];
  return names
    .map(looseKey)
    .filter(Boolean)
    .includes(looseKey(basename(resolve(folder))));
}

/** What the archive holds on these levels. */
export async function readRivals(
  archive: string,
  levels: readonly LevelText[],
  library: LevelLibrary,
  mayBeEmpty = false,
): Promise<Rivals> {
  const boards = new Boards();
  const bare = new Set(foldersWithPsv(archive));
  const reader = new ExportReader([archive], { mayBeEmpty: mayBeEmpty || bare.size > 0 });
  let allRead = true;
  for await (const text of reader) {
    const name = nameKey(levelNameIn(text));
    if (name === '') continue;
    const named = levels.filter((level) => nameKey(level.name) === name);
    const problems = named.length > 0 ? addExports(text, named, library, boards) : [];
    if (problems.length === 0 && text.folder !== null) bare.delete(text.folder);
    for (const problem of problems) {
      warn(`cannot judge by ${sourceName(text.file)}: ${problem}`);
      allRead = false;
    }
  }
  for (const folder of bare) {
    const level = levels.find((each) => isNamedAfter(folder, each));
    if (level !== undefined) boards.of(level).folders.add(folder);
    if (level !== undefined || !readPsv(folder)?.length) bare.delete(folder);
  }
  boards.addListed(() => true);
  return { boards, unplaced: [...bare], sound: allRead && boards.sound && reader.status() === EXIT.ok };
}
