import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Find } from '@waldo/search';
import { standingName } from '@waldo/sim/internal';
import { safeFileName, writeAtomically } from '../io/files.js';

/** A level's folder, which follows a frontier as it improves. It removes only files that it has written itself. */
export class FrontierFolder {
  readonly path: string;
  /** The files of the frontier so far, and whether each was written here or was there already. */
  private readonly files = new Map<string, boolean>();

  constructor(out: string, levelName: string) {
    this.path = join(out, safeFileName(levelName));
  }

  fileOf(find: Find): string {
    return join(this.path, `${standingName(find)}.txt`);
  }

  /** Writes the finds that are new, and returns them. */
  update(frontier: readonly Find[]): Find[] {
    const fresh = frontier.filter((find) => !this.files.has(this.fileOf(find)));
    for (const find of fresh) {
      const isNew = !existsSync(this.fileOf(find));
      if (isNew) writeAtomically(this.fileOf(find), find.text);
      this.files.set(this.fileOf(find), isNew);
    }
    for (const [file, isOurs] of this.files) {
      if (frontier.some((find) => this.fileOf(find) === file)) continue;
      if (isOurs) rmSync(file, { force: true });
      this.files.delete(file);
    }
    return fresh;
  }
}
