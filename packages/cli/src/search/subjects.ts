import { resolve, sep } from 'node:path';
import type { Subject } from '@waldo/search';
import type { Design } from '@waldo/sim';
import { listed } from '@waldo/sim/text';
import { type Board, Boards } from '../archive/boards.js';
import { readRivals } from '../archive/rivals.js';
import { isWithin, statOf } from '../files/read.js';
import { readDesigns } from '../input/load.js';
import type { ExportReader } from '../input/paths.js';
import type { LevelText } from '../levels/fit.js';
import type { LevelLibrary } from '../levels/library.js';
import { UsageError } from '../status.js';
import { warn } from '../terminal/terminal.js';
import type { OutFolder } from './out-folder.js';

export interface Given {
  /** One for each level, with the entries of any `solutions.psv` beside its exports, and its earlier finds. */
  readonly subjects: Subject[];
  /** Whether every export loaded, and every list could be read. */
  readonly allLoaded: boolean;
  readonly listsSound: boolean;
}

interface Places {
  readonly paths: readonly string[];
  /** An archive whose entries count as known too. */
  readonly against?: string;
}

async function addRivals(
  archive: string,
  levels: readonly LevelText[],
  library: LevelLibrary,
  boards: Boards,
): Promise<void> {
  const rivals = await readRivals(archive, levels, library);
  if (!rivals.sound)
    throw new UsageError(`--against: some of ${archive} cannot be read, so nothing can be called a record`);
  for (const level of levels) {
    const { entries, categories } = rivals.boards.of(level);
    if (entries.length === 0 && rivals.unplaced.length > 0) {
      warn(
        `the records of "${level.name}" may be in ${listed(rivals.unplaced, 'or')}; name such a folder after its level`,
      );
    }
    if (entries.length > 0) boards.of(level).categories = categories;
    boards.of(level).entries.push(...entries);
  }
}

export async function readSubjects(
  reader: ExportReader,
  library: LevelLibrary,
  out: OutFolder,
  { paths, against }: Places,
): Promise<Given> {
  // Earlier finds are no input when they are met only because the output lies inside it.
  const isOutInput = paths.some((path) => isWithin(out.path, path));
  const levels = new Map<Board, LevelText>();
  const boards = new Boards();
  const sources = new Map<Board, { design: Design; file: string; number: number; label?: string }[]>();
  const exportsIn = new Map<string, number>();
  let allLoaded = true;
  const onInvalid = (message: string, file: string): void => {
    allLoaded = false;
    exportsIn.set(file, (exportsIn.get(file) ?? 0) + 1);
    warn(message);
  };
  for await (const { file, folder, saved, isRebuilt, design, level } of readDesigns(reader, library, onInvalid)) {
    if (folder !== null && !isOutInput && isWithin(out.path, file)) continue;
    const board = boards.of(level);
    levels.set(board, level);
    if (folder !== null) board.folders.add(folder);
    const number = (exportsIn.get(file) ?? 0) + 1;
    exportsIn.set(file, number);
    const list = sources.get(board) ?? [];
    // A save changes as its player goes on, so edit lists start from a copy of the drawing.
    const isExportFile = folder !== null && !isRebuilt && statOf(file)?.isFile() !== false;
    const copy = saved ? out.keepGiven(design, level.name) : isExportFile ? null : out.keepGiven(design);
    list.push({ design, file: copy ?? file, number, ...(copy !== null && { label: `${file} (${level.name})` }) });
    sources.set(board, list);
  }
  boards.addListed(() => true);
  if (against !== undefined) await addRivals(against, [...levels.values()], library, boards);
  const pathOf = (file: string, number: number): string =>
    file.replaceAll(sep, '/') + ((exportsIn.get(file) ?? 1) === 1 ? '' : `#${number}`);
  const subjects = [...sources].map(([{ level, entries, categories }, list]): Subject => {
    const given = list.map(({ design, file, number, label }) => ({ design, path: pathOf(file, number), label }));
    const spelling = new Map(given.map(({ path }) => [resolve(path), path]));
    const respelt = (path: string): string => spelling.get(resolve(path)) ?? path;
    return {
      level,
      sources: given,
      known: entries.map(({ score, flags, author }) => ({ score, flags, author })),
      categories: entries.length > 0 ? categories : [],
      earlier: out
        .of(level)
        .earlierFinds()
        .map(({ text, sources }) => ({ text, sources: sources.map(respelt) })),
    };
  });
  return { subjects, allLoaded, listsSound: boards.sound };
}
