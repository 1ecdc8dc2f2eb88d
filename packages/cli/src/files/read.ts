import { closeSync, lstatSync, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { decodeText } from '@waldo/sim';
import { causeOf, UsageError } from '../status.js';

/** Null where there is nothing at the path, or nothing within reach. */
export function statOf(path: string): Stats | null {
  try {
    return statSync(path, { throwIfNoEntry: false }) ?? null;
  } catch {
    return null;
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

export type Blocks = Iterable<Buffer> | AsyncIterable<Buffer>;

/** The first block of a stream, and the whole stream again. */
export async function peek(blocks: Blocks): Promise<{ first: Buffer; blocks: AsyncIterable<Buffer> }> {
  const rest = (async function* (): AsyncGenerator<Buffer> {
    yield* blocks;
  })();
  const { value: first = Buffer.alloc(0) } = await rest.next();
  async function* whole(): AsyncGenerator<Buffer> {
    try {
      yield first;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { first, blocks: whole() };
}

function requireWithin(size: number, maxBytes: number): void {
  if (size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / MEBIBYTE} MiB`);
}

/** A whole stream. Throws the cause as soon as it passes the limit. */
export async function gather(
  blocks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<Buffer> {
  const gathered: Uint8Array[] = [];
  let size = 0;
  for await (const block of blocks) {
    size += block.length;
    requireWithin(size, maxBytes);
    gathered.push(block);
  }
  return Buffer.concat(gathered);
}

/** A whole file, which is refused as soon as it passes the limit. */
export function readBounded(path: string, maxBytes: number): Buffer {
  const blocks: Buffer[] = [];
  let size = 0;
  try {
    for (const block of readBlocks(path)) {
      size += block.length;
      requireWithin(size, maxBytes);
      blocks.push(block);
    }
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
  return Buffer.concat(blocks);
}

/** Whether a path is the folder, or lies anywhere under it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Larger than anything that Waldo writes under a name of its own choosing. */
const LARGEST_OWN_FILE = 64 * MEBIBYTE;

/** What is at a path: undefined for nothing, and null for anything but a plain file that can be read. */
export function bytesAt(path: string): Buffer | null | undefined {
  try {
    const stats = lstatSync(path);
    return stats.isFile() && stats.size <= LARGEST_OWN_FILE ? readFileSync(path) : null;
  } catch {
    return statOf(path) ? null : undefined;
  }
}

export function textAt(path: string): string | null | undefined {
  const bytes = bytesAt(path);
  return bytes && decodeText(bytes);
}
