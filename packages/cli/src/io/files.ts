import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, UsageError } from '../status.js';

/** Makes the folder if need be. A reader finds the old file or the whole new one, whenever the process dies. */
export function writeAtomically(path: string, contents: string | Uint8Array): void {
  const draft = join(dirname(path), `.waldo-${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    const descriptor = openSync(draft, 'w');
    try {
      try {
        writeFileSync(descriptor, contents);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Throws where there is nothing at the path. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

export const MEBIBYTE = 2 ** 20;
/** Shared by all readers: one for each file would keep the garbage collector busy. */
const block = Buffer.allocUnsafe(64 * 1024);

/** A file in blocks, as they are asked for. */
export function* readBlocks(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let size = readSync(descriptor, block); size > 0; size = readSync(descriptor, block)) {
      yield Buffer.from(block.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A whole file, which is refused as soon as it passes the limit. */
export function readBounded(path: string, maxBytes: number): Buffer {
  const blocks: Buffer[] = [];
  let size = 0;
  try {
    for (const block of readBlocks(path)) {
      size += block.length;
      if (size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / MEBIBYTE} MiB`);
      blocks.push(block);
    }
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
  return Buffer.concat(blocks);
}

const MAX_NAME_LETTERS = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** One harmless path segment on any system: `Sacré Bleu!` gives `sacré-bleu`. Two names may give the same. */
export function safeFileName(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['unnamed'];
  const joined = [...words.join('-')].slice(0, MAX_NAME_LETTERS).join('').replace(/-$/, '');
  return WINDOWS_DEVICE.test(joined) ? `${joined}-level` : joined;
}

/** Returns a function that gives safe file names, and never the same one twice. */
export function uniqueFileNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const base = safeFileName(name);
    let unique = base;
    for (let copy = 2; taken.has(unique); copy++) unique = `${base}-${copy}`;
    taken.add(unique);
    return unique;
  };
}
