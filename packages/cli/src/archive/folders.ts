import { basename, dirname } from 'node:path';
import type { Level } from '@waldo/sim';
import { type LevelFolder, PSV_NAME } from '@waldo/sim/leaderboard';
import { levelKey } from '@waldo/sim/model';
import type { FileVerdict, Verified } from '../batch/verify.js';
import { allFilesUnder } from '../files/walk.js';
import { levelOf } from '../levels/fit.js';
import { misspellingsAt, readPsv } from './records.js';

interface Contents {
  readonly levels: Map<string, Level>;
  readonly verdicts: FileVerdict[];
  readonly strays: Set<string>;
  hasPsv: boolean;
}

/** Sorts an archive's files, and the verdicts on its exports, by folder. */
export class ArchiveFolders {
  private readonly folders = new Map<string, Contents>();

  /** Folders that cannot be read are left to an `ExportReader` to report. */
  constructor(archive: string) {
    for (const file of allFilesUnder(archive)) {
      if (file.endsWith('.txt')) this.contentsOf(file).strays.add(basename(file));
      if (basename(file) === PSV_NAME) this.contentsOf(file).hasPsv = true;
    }
  }

  get hasAnyPsv(): boolean {
    return [...this.folders.values()].some(({ hasPsv }) => hasPsv);
  }

  add({ verdict, level }: Verified): void {
    const { levels, verdicts, strays } = this.contentsOf(verdict.file);
    const file = basename(verdict.file);
    verdicts.push({ ...verdict, file });
    strays.delete(file);
    if (level !== null) levels.set(levelKey(levelOf(level)), levelOf(level));
  }

  /** Those with a list or an export. */
  *levelFolders(): Generator<LevelFolder & { readonly folder: string }> {
    for (const [folder, { levels, verdicts, strays, hasPsv }] of this.folders) {
      if (!hasPsv && verdicts.length === 0) continue;
      const list = { psv: readPsv(folder), misspellings: misspellingsAt(folder) };
      yield { folder, levels: [...levels.values()], verdicts, strays: [...strays], ...list };
    }
  }

  private contentsOf(file: string): Contents {
    const folder = dirname(file);
    const contents = this.folders.get(folder) ?? { levels: new Map(), verdicts: [], strays: new Set(), hasPsv: false };
    this.folders.set(folder, contents);
    return contents;
  }
}
