import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { LIMITS, parseSolution, type Result } from '@waldo/sim';
import { EDIT_LIST_EXTENSION, looksLikeEditList } from '@waldo/sim/edits';
import { parseExportFileName } from '@waldo/sim/leaderboard';
import { looksLikeExport, mentionsHeader, type Passage, peekHeader } from '@waldo/sim/model';
import { isDatabase, type SaveSlot } from '@waldo/sim/saves';
import { type Blocks, gather, peek, readBlocks, statOf } from '../files/read.js';
import { filesUnder } from '../files/walk.js';
import type { LevelText } from '../levels/fit.js';
import { isSaveName, solutionsIn } from '../saves/profiles.js';
import { causeOf, EXIT, type ExitStatus } from '../status.js';
import { log } from '../terminal/log.js';
import { warn } from '../terminal/terminal.js';
import { PassageTooLong, passages } from './split.js';

/** The text of an export, and where it came from. It is plain data, and can go to a worker. */
export interface ExportText extends Passage {
  /** The path as given or found, `-` for standard input, or `clipboard`. */
  readonly file: string;
  /** Where to look for levels and a `solutions.psv`. Null if it came from no file. */
  readonly folder: string | null;
  /** Where the file is a save. */
  readonly saved?: SaveSlot;
  /** The text is an edit list, until `rebuilding` has put the export in its place. */
  readonly isList?: boolean;
  /** For an export that was made from a list: its parent's level, or why it could not be made. */
  readonly rebuilt?: Result<LevelText>;
}

export function sourceName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** For a message: the file, and in a save the level too. */
export function placeName({ file, saved }: Pick<ExportText, 'file' | 'saved'>): string {
  return saved === undefined ? sourceName(file) : `${sourceName(file)} (${saved.levelName})`;
}

/** The file and the number in a path such as `exports.txt#2`, which names one export of several. */
export function numberedPath(path: string): { file: string; number: number } | null {
  const [, file, number] = /^(.+)#(\d+)$/.exec(path) ?? [];
  return file === undefined ? null : { file, number: Number(number) };
}

/** The level that an export's header names, without parsing the rest. Empty if it cannot be read. */
export function levelNameIn({ text }: ExportText): string {
  return peekHeader(text)?.levelName.trim() ?? '';
}

async function* readClipboard(): AsyncGenerator<Buffer> {
  const { default: clipboard } = await import('clipboardy');
  yield Buffer.from(await clipboard.read());
}

/** In a folder, a save must be a database named `.user`: other programs use that ending, and deleted profiles another. */
function isSave(file: string, start: Buffer, named: boolean): boolean {
  if (isDatabase(start)) return named || isSaveName(file);
  return named && isSaveName(file) && !looksLikeExport(start.toString());
}

function whyNoExport(text: string): string {
  if (text.trim() === '') return 'it is empty';
  if (/^\s*H4sI/.test(text)) return 'it holds a level, not an export; give it with --levels';
  const parsed = parseSolution(text);
  return parsed.ok ? 'no export found' : parsed.problem.message;
}

const ENTRY_NAME = /^(?!readme|licen[cs]e).*\.txt$/i;

interface ReaderOptions {
  /** A folder without exports is no fault. */
  readonly mayBeEmpty?: boolean;
  /** Takes no save and no edit list, which would name other files. For text from strangers. */
  readonly exportsOnly?: boolean;
  /** A folder's `.txt` files are meant as entries: one without an export is a warning, or an error if named like a score. */
  readonly holdsEntries?: boolean;
  /** Takes the place of standard error. */
  readonly complain?: (message: string) => void;
}

/**
 * The exports that PATH arguments hold, read as they are asked for. What cannot be read is reported on standard error,
 * and does not stop the rest; `status` remembers it.
 */
export class ExportReader implements AsyncIterable<ExportText> {
  private unreadable = 0;
  private found = 0;
  private invalid = 0;
  /** Whether any of the paths so far was a folder. */
  metFolder = false;

  constructor(
    private readonly paths: readonly string[],
    private readonly options: ReaderOptions = {},
  ) {}

  /** The exit status of a command that has read everything, and whose own checks passed or not. */
  status(passed = true): ExitStatus {
    if (this.unreadable > 0) return EXIT.usage;
    return passed && this.invalid === 0 ? EXIT.ok : EXIT.failed;
  }

  /** Warns of an export that was read but does not load. The command then fails. */
  reject(message: string): void {
    this.invalid++;
    warn(message);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<ExportText> {
    if (this.paths.length === 0 && process.stdin.isTTY) {
      yield* this.read('clipboard', null, readClipboard, true);
      return;
    }
    for (const path of this.paths.length === 0 ? ['-'] : this.paths) {
      if (path === '-') yield* this.read(path, null, () => process.stdin, true);
      else yield* this.readPath(path);
    }
  }

  private async *readPath(path: string): AsyncGenerator<ExportText> {
    const readFile = (file: string, named: boolean): AsyncGenerator<ExportText> =>
      this.read(file, dirname(file), () => readBlocks(file), named);
    const numbered = statOf(path) ? null : numberedPath(path);
    if (numbered !== null && statOf(numbered.file)) {
      let count = 0;
      for await (const text of readFile(numbered.file, true)) {
        if (++count === numbered.number) return yield { ...text, file: path };
      }
      return this.complain(path, `there is no export number ${numbered.number}`);
    }
    try {
      if (!statSync(path).isDirectory()) return yield* readFile(path, true);
    } catch (error) {
      return this.complain(path, causeOf(error));
    }
    this.metFolder = true;
    const before = this.found;
    for (const file of filesUnder(path, (folder, error) => this.complain(folder, causeOf(error)))) {
      yield* readFile(file, false);
    }
    if (this.found === before && !this.options.mayBeEmpty) this.complain(path, 'there are no exports in this folder');
  }

  /** A file that was `named` must hold an export or an edit list. One met in a folder is passed over if it has no export. */
  private async *read(
    file: string,
    folder: string | null,
    open: () => Blocks,
    named: boolean,
  ): AsyncGenerator<ExportText> {
    try {
      const { first, blocks } = await peek(open());
      const { exportsOnly } = this.options;
      if (!exportsOnly && isSave(file, first, named)) return yield* this.readSave(file, folder, blocks);
      for await (const passage of passages(blocks)) {
        const expected = named || passage.firstLine > 1;
        if (looksLikeExport(passage.text) || (expected && mentionsHeader(passage.text))) {
          this.found++;
          yield { file, folder, ...passage };
        } else if (
          named &&
          !exportsOnly &&
          (looksLikeEditList(passage.text) || file.toLowerCase().endsWith(EDIT_LIST_EXTENSION))
        ) {
          yield { file, folder, ...passage, isList: true };
        } else if (named) this.complain(file, whyNoExport(passage.text));
        else this.passOver(file, () => whyNoExport(passage.text));
      }
    } catch (error) {
      if (named || !(error instanceof PassageTooLong) || looksLikeExport(error.text))
        this.complain(file, causeOf(error));
      else this.passOver(file, () => causeOf(error));
    }
  }

  private passOver(file: string, explain: () => string): void {
    const name = basename(file);
    if (!this.options.holdsEntries || !ENTRY_NAME.test(name)) {
      log.debug({ file }, 'passing over a file that is no export');
      return;
    }
    const cause = explain();
    if (parseExportFileName(name) === null) warn(`passing over ${file}: ${cause}`);
    else this.complain(file, cause);
  }

  private async *readSave(file: string, folder: string | null, blocks: Blocks): AsyncGenerator<ExportText> {
    const solutions = await solutionsIn(await gather(blocks, LIMITS.fileSize), folder === null ? null : file);
    this.found++;
    if (solutions.length === 0) warn(`${sourceName(file)} is a save in which no level has been opened`);
    for (const { text, ...saved } of solutions) yield { file, folder, text, firstLine: 1, saved };
  }

  private complain(file: string, cause: string): void {
    this.unreadable++;
    (this.options.complain ?? warn)(`cannot read ${sourceName(file)}: ${cause}`);
  }
}
