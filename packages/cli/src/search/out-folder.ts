import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Design, Level } from '@waldo/sim';
import { exportText, levelKey } from '@waldo/sim/model';
import { safeFileName } from '@waldo/sim/text';
import { hashOf } from '../files/hash.js';
import { numberedFileName, writeAtomically } from '../files/write.js';
import { causeOf, UsageError } from '../status.js';
import { FindFolder } from './find-folder.js';

/** Hidden, so that commands that read the whole folder see only the finds. */
const GIVEN_FOLDER = '.given';

/** The `--out` folder of any search, or of `apply`. */
export class OutFolder {
  private readonly folders = new Map<string, FindFolder>();

  constructor(readonly path: string) {
    if (path === '') throw new UsageError('--out needs the name of a folder');
    try {
      mkdirSync(path, { recursive: true });
    } catch (error) {
      throw new UsageError(`cannot write to ${path}: ${causeOf(error)}`);
    }
  }

  /** Levels that share a name get numbered folders. */
  of(level: Level): FindFolder {
    const key = levelKey(level);
    for (let copy = 1; !this.folders.has(key); copy++) {
      const folder = new FindFolder(join(this.path, numberedFileName(level.name, copy)), level);
      const isTaken = [...this.folders.values()].some(({ path }) => path === folder.path);
      if (!isTaken && !folder.isOthers()) this.folders.set(key, folder);
    }
    return this.folders.get(key) as FindFolder;
  }

  /** Saves a solution that is in no file of exports, so that edit lists can name it. Returns its path from a level's folder. */
  keepGiven(design: Design, label?: string): string {
    const text = exportText(design);
    const hash = hashOf(text).slice(0, 12);
    const name = `${label === undefined ? '' : `${safeFileName(label)}-`}${hash}.txt`;
    writeAtomically(join(this.path, GIVEN_FOLDER, name), text);
    return `../${GIVEN_FOLDER}/${name}`;
  }
}
