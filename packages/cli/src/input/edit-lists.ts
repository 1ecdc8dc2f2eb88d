import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '@waldo/sim';
import { EDIT_LIST_EXTENSION } from '@waldo/sim/edits';
import { gather, MEBIBYTE, readBlocks } from '../files/read.js';
import { allFilesUnder } from '../files/walk.js';
import { causeOf, UsageError } from '../status.js';
import { sourceName } from './paths.js';

/** The text of an edit list, and where it came from. */
export interface ListText {
  readonly file: string;
  /** Null for standard input. */
  readonly folder: string | null;
  readonly text: string;
}

const MAX_BYTES = 4 * MEBIBYTE;

async function readEditList(file: string): Promise<ListText> {
  const bytes = await gather(file === '-' ? process.stdin : readBlocks(file), MAX_BYTES);
  return { file, folder: file === '-' ? null : dirname(file), text: decodeText(bytes) };
}

function filesAt(path: string, complain: (path: string, error: unknown) => void): string[] {
  try {
    if (path === '-' || !statSync(path).isDirectory()) return [path];
    const files = allFilesUnder(path, complain).filter((file) => file.toLowerCase().endsWith(EDIT_LIST_EXTENSION));
    if (files.length === 0) complain(path, `there are no ${EDIT_LIST_EXTENSION} files in this folder`);
    return files;
  } catch (error) {
    complain(path, error);
    return [];
  }
}

/** The lists that PATH arguments hold. What cannot be read goes to `onUnreadable`, and does not stop the rest. */
export async function* readLists(
  paths: readonly string[],
  onUnreadable: (message: string) => void,
): AsyncGenerator<ListText> {
  if (paths.length === 0 && process.stdin.isTTY) throw new UsageError('give an edit list, or a folder of them');
  const complain = (path: string, error: unknown): void =>
    onUnreadable(`cannot read ${sourceName(path)}: ${causeOf(error)}`);
  for (const path of paths.length === 0 ? ['-'] : paths) {
    for (const file of filesAt(path, complain)) {
      const list = await readEditList(file).catch((error) => complain(file, error));
      if (list) yield list;
    }
  }
}
