import { resolve } from 'node:path';
import { type Design, exportDesign, type Result, writeSolution } from '@waldo/sim';
import { donorPaths, listedDesign, listedHeader, parseEditList, type WrittenEditList } from '@waldo/sim/edits';
import { failure, sameName } from '@waldo/sim/model';
import { isExtra } from '@waldo/sim/saves';
import { listed } from '@waldo/sim/text';
import { statOf } from '../files/read.js';
import type { LevelText } from '../levels/fit.js';
import type { LevelLibrary } from '../levels/library.js';
import { refuse, UsageError } from '../status.js';
import type { ListText } from './edit-lists.js';
import { type LoadedDesign, type LoadedExport, loadExports } from './load-exports.js';
import { ExportReader, type ExportText, numberedPath } from './paths.js';

/** An export that was made from a list, or why none could be. */
export interface Rebuilt extends LoadedExport {
  readonly parent: string | null;
  /** An export that the list names could not be read. */
  readonly unreadable: boolean;
}

function isFile(path: string): boolean {
  return statOf(path)?.isFile() === true;
}

/** The one solution at a path, or of a save this level's own drawing. Throws unless there is just one, and it loads. */
export async function loadFile(path: string, level: string, library: LevelLibrary): Promise<LoadedDesign> {
  if (statOf(path)?.isDirectory()) refuse(`cannot read ${path}: it is a folder`);
  const all: LoadedExport[] = [];
  const complaints: string[] = [];
  for await (const text of new ExportReader([path], { complain: (message) => complaints.push(message) })) {
    if (text.isList) refuse(`${path} is an edit list, where an export is needed`);
    const loaded = loadExports(text, library);
    const isWanted = ({ saved, fits }: LoadedExport): boolean =>
      saved === undefined || (!isExtra(saved) && sameName(fits.ok ? fits.value[0].level.name : saved.levelName, level));
    all.push(...loaded.filter(isWanted));
    if (all.length > 1) refuse(`${path} holds several exports; give just one`);
  }
  if (complaints.length > 0) refuse(complaints[0]);
  const { file, folder, fits } = all[0] ?? refuse(`${path} holds nothing for the level "${level}"`);
  return fits.ok ? { file, folder, ...fits.value[0] } : refuse(`${path}: ${fits.problem.message}`);
}

/** The export at a path that a list gives: under the archive, else as given, else beside the list. `#2` picks a file's second. */
function loadNamed(path: string, level: string, { folder }: ListText, library: LevelLibrary): Promise<LoadedDesign> {
  const { archive } = library;
  const roots = [...new Set([archive, '.', folder])].filter((root) => typeof root === 'string');
  const paths = roots.map((root) => resolve(root, path));
  const found = paths.find(isFile) ?? paths.find((each) => isFile(numberedPath(each)?.file ?? each));
  if (found !== undefined) return loadFile(found, level, library);
  if (/^-(#\d+)?$/.test(path)) {
    throw new UsageError('the list was made from standard input; save that export, and name its file in the list');
  }
  const places = roots.map((root) => (root === '.' ? 'the current folder' : root));
  const advice = archive === undefined ? '; give the folder that holds it with --archive' : '';
  throw new UsageError(`there is no ${path} in ${listed(places, 'or')}${advice}`);
}

async function childOf(list: WrittenEditList, source: ListText, library: LevelLibrary): Promise<LoadedExport['fits']> {
  const { design: parent, level } = await loadNamed(list.parent, list.level, source, library);
  if (!sameName(level.name, list.level)) {
    return failure(`the list is for "${list.level}", but ${list.parent} solves "${level.name}"`);
  }
  const donors = new Map<string, Design>();
  for (const path of donorPaths(list)) donors.set(path, (await loadNamed(path, list.level, source, library)).design);
  const child = listedDesign(list, parent, donors);
  return child.ok ? { ok: true, value: [{ design: child.value, level }] } : child;
}

export async function rebuild(source: ListText, library: LevelLibrary): Promise<Rebuilt> {
  const { file, folder, text } = source;
  const list = parseEditList(text);
  if (!list.ok) return { file, folder, header: null, fits: list, parent: null, unreadable: false };
  const facts = { file, folder, header: listedHeader(list.value), parent: list.value.parent };
  try {
    return { ...facts, fits: await childOf(list.value, source, library), unreadable: false };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...facts, fits: failure(error.message), unreadable: true };
  }
}

/** Passes exports through, and puts in place of each edit list the export that it describes. */
export async function* rebuilding(texts: AsyncIterable<ExportText>, library: LevelLibrary): AsyncGenerator<ExportText> {
  for await (const source of texts) {
    if (!source.isList) {
      yield source;
      continue;
    }
    const { file, folder, header, fits } = await rebuild(source, library);
    const solution = fits.ok ? exportDesign(fits.value[0].design) : header && { ...header, components: [] };
    const rebuilt: Result<LevelText> = fits.ok ? { ok: true, value: fits.value[0].level } : fits;
    yield { file, folder, text: solution ? writeSolution(solution) : '', firstLine: 1, rebuilt };
  }
}
