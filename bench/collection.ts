// Folders of Waldo's own solutions in the archive's layout, such as `solutions/official`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Find } from '@waldo/search';
import { AUTHOR } from '@waldo/search/internal';
import {
  categoriesHeld,
  compareStandings,
  exportFileName,
  levelCategories,
  PSV_NAME,
  paretoFrontier,
  parseExportFileName,
  parseSolutionsPsv,
  type Standing,
  writeSolutionsPsv,
} from '@waldo/sim/leaderboard';
import type { ArchivedLevel } from './archive.js';
import { ROOT } from './builds.js';

export interface Kept extends Standing {
  readonly file: string;
}

/** The searches are measured from this release's solutions, which stay the same while the collection improves. */
export const RELEASE = '8c0c331';

/** A level's solutions in a collection, fastest first. */
export function keptIn(collection: string, { subfolder }: ArchivedLevel): Kept[] {
  const folder = join(collection, subfolder);
  const kept = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const standing = parseExportFileName(name);
    return standing ? { ...standing, file: join(folder, name) } : [];
  });
  return kept.sort(compareStandings);
}

/** Adds the finds that nothing in the collection equals or beats, and removes what they beat. */
export function keep(collection: string, archived: ArchivedLevel, finds: readonly Find[]): void {
  const folder = join(collection, archived.subfolder);
  const psv = join(folder, PSV_NAME);
  const before = keptIn(collection, archived);
  const isOwn = existsSync(psv)
    ? parseSolutionsPsv(readFileSync(psv, 'utf8')).every((line) => line.ok && line.value.author === AUTHOR)
    : before.length === 0;
  if (!isOwn) throw new Error(`${folder} holds more than Waldo's own solutions`);
  const frontier = paretoFrontier<Standing>([...before, ...finds]);
  const categories = levelCategories(archived.level);
  const lines = frontier.map((point) => ({
    ...point,
    author: AUTHOR,
    video: null,
    videoOnly: false,
    categories: categoriesHeld(point, frontier, categories),
  }));
  mkdirSync(folder, { recursive: true });
  writeFileSync(psv, writeSolutionsPsv(lines));
  for (const find of finds) if (frontier.includes(find)) writeFileSync(join(folder, exportFileName(find)), find.text);
  for (const kept of before) if (!frontier.includes(kept)) rmSync(kept.file);
}

/** Unpacks `solutions/official` as it was at `RELEASE`, for as long as `work` takes. */
export function withReleasedCollection<T>(work: (collection: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
  try {
    const input = execFileSync('git', ['archive', `${RELEASE}:solutions/official`], { cwd: ROOT, maxBuffer: Infinity });
    execFileSync('tar', ['-x', '-C', folder], { input });
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
