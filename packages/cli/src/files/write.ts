import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { safeFileName } from '@waldo/sim/text';
import patiently from 'stubborn-fs';
import { causeOf, UsageError } from '../status.js';
import { statOf, textAt } from './read.js';

/** On Windows an antivirus or an indexer may hold a file that has just been written. */
const RETRY_MILLISECONDS = 900;
const DRAFT_NAME = /^\.waldo-[\d-]+\.tmp$/;

/** Turns an error in some work on a file into one for the user. */
function changing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

export function rename(from: string, to: string): void {
  changing(to, () => patiently.retry.renameSync({ timeout: RETRY_MILLISECONDS })(from, to));
}

export function remove(path: string): void {
  changing(path, () => rmSync(path, { force: true }));
}

/**
 * Writes drafts of all the files, making their folders if need be, and then puts each in place, in order. So a full
 * disk changes none, and a reader finds the old file or the whole new one, whenever the process dies.
 */
export function writeTogether(files: readonly (readonly [path: string, contents: string | Uint8Array])[]): void {
  const drafts = files.map(([path], index) => join(dirname(path), `.waldo-${process.pid}-${index}.tmp`));
  try {
    for (const [index, [path, contents]] of files.entries()) {
      changing(path, () => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(drafts[index], contents, { flush: true });
      });
    }
    for (const [index, [path]] of files.entries()) rename(drafts[index], path);
  } finally {
    for (const draft of drafts.filter(statOf)) remove(draft);
  }
}

export function writeAtomically(path: string, contents: string | Uint8Array): void {
  writeTogether([[path, contents]]);
}

/** Whether a file's name is that of a draft, which only a process that was killed leaves behind. */
export function isDraft(name: string): boolean {
  return DRAFT_NAME.test(name);
}

/** The first of `stem`, `stem.2` and so on at which each ending is either free or holds a text that may be replaced. */
export function freeStem(stem: string, endings: Readonly<Record<string, (text: string) => boolean>>): string {
  for (let copy = 1; ; copy++) {
    const numbered = copy === 1 ? stem : `${stem}.${copy}`;
    const isFree = Object.entries(endings).every(([ending, mayReplace]) => {
      const text = textAt(numbered + ending);
      return text === undefined || (text !== null && mayReplace(text));
    });
    if (isFree) return numbered;
  }
}

/** Never replaces another's file: a second solution of the same score becomes `115-1-6.2.txt`. Returns the path. */
export function writeBesideOthers(
  stem: string,
  ending: string,
  text: string,
  isOwn = (old: string): boolean => old === text,
): string {
  const path = freeStem(stem, { [ending]: isOwn }) + ending;
  writeAtomically(path, text);
  return path;
}

/** The file name for the nth of several things whose names would give the same one. */
export function numberedFileName(name: string, copy: number): string {
  return safeFileName(name) + (copy === 1 ? '' : `-${copy}`);
}

/** Returns a function that gives safe file names, and never the same one twice. */
export function uniqueFileNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let copy = 1;
    while (taken.has(numberedFileName(name, copy))) copy++;
    taken.add(numberedFileName(name, copy));
    return numberedFileName(name, copy);
  };
}
