import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Find } from '@waldo/search';
import { standingName } from '@waldo/sim/internal';
import { safeFileName, writeAtomically } from '../io/files.js';

function holds(file: string, text: string | undefined): boolean {
  try {
    return readFileSync(file, 'utf8') === text;
  } catch {
    return false;
  }
}

/** A level's folder, which follows a frontier as it improves. It replaces or removes only the frontier's own exports. */
export class FrontierFolder {
  readonly path: string;
  /** The files of the frontier so far, each with its export. */
  private readonly files = new Map<string, string>();

  constructor(out: string, levelName: string) {
    this.path = join(out, safeFileName(levelName));
  }

  fileOf(find: Find): string {
    return join(this.path, `${standingName(find)}.txt`);
  }

  /** Writes the finds that are new, and returns them. */
  update(frontier: readonly Find[]): Find[] {
    const fresh = frontier.filter((find) => this.files.get(this.fileOf(find)) !== find.text);
    for (const find of fresh) {
      const file = this.fileOf(find);
      if (!existsSync(file) || holds(file, this.files.get(file))) writeAtomically(file, find.text);
      this.files.set(file, find.text);
    }
    for (const [file, text] of this.files) {
      if (frontier.some((find) => this.fileOf(find) === file)) continue;
      if (holds(file, text)) rmSync(file, { force: true });
      this.files.delete(file);
    }
    return fresh;
  }
}
