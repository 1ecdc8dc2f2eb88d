import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Design, exportDesign, type Level, parseLevel, writeSolution } from '@waldo/sim';
import { sameLevel } from '@waldo/sim/model';
import { numberedFileName, safeFileName, textAt, writeAtomically } from '../output/files.js';
import { causeOf, UsageError } from '../status.js';
import { FindFolder, LEVEL_FILE } from './find-folder.js';

/** Hidden, so that commands that read the whole folder see only the finds. */
const GIVEN_FOLDER = '.given';

/** The `--out` folder of any search. */
export class OutFolder {
  private readonly folders = new Map<Level, FindFolder>();

  constructor(readonly path: string) {
    if (path === '') throw new UsageError('--out needs the name of a folder');
    try {
      mkdirSync(path, { recursive: true });
    } catch (error) {
      throw new UsageError(`cannot write to ${path}: ${causeOf(error)}`);
    }
  }

  /** Levels that share a name get numbered folders, and know their own again by the level code that each holds. */
  of(level: Level): FindFolder {
    for (let copy = 1; !this.folders.has(level); copy++) {
      const path = join(this.path, numberedFileName(level.name, copy));
      const code = textAt(join(path, LEVEL_FILE));
      const label = code === undefined ? null : parseLevel(code ?? '');
      const isOthers = typeof textAt(path) === 'string' || (label && !(label.ok && sameLevel(label.value, level)));
      const isTaken = [...this.folders.values()].some((folder) => folder.path === path);
      if (!isOthers && !isTaken) this.folders.set(level, new FindFolder(path, level));
    }
    return this.folders.get(level) as FindFolder;
  }

  /** Saves a solution that came from no file, so that edit lists can name it. Returns its path from a level's folder. */
  keepGiven(design: Design, label?: string): string {
    const text = writeSolution(exportDesign(design));
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 12);
    const name = `${label === undefined ? '' : `${safeFileName(label)}-`}${hash}.txt`;
    writeAtomically(join(this.path, GIVEN_FOLDER, name), text);
    return `../${GIVEN_FOLDER}/${name}`;
  }
}
