import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Score } from '@waldo/sim';
import type { Archive } from './archive.js';
import type { Build } from './builds.js';
import { timeWaldo } from './measure.js';

export interface Summary {
  readonly finds: number;
  readonly candidates: number;
  readonly evaluations: number;
  readonly seconds: number;
  readonly improved: readonly { kind: string; finds: readonly { score: Score; categories: readonly string[] }[] }[];
}

/** Runs a search into a folder that is then removed, and gives its last line of JSON too. */
export function timeSearch<Last>(
  args: readonly string[],
  build?: Build,
  worstStatus = 0,
): ReturnType<typeof timeWaldo> & Last {
  const out = mkdtempSync(join(tmpdir(), 'waldo-bench-'));
  try {
    const usage = timeWaldo([...args, '--out', out, '--json'], build, undefined, worstStatus);
    return { ...usage, ...JSON.parse(usage.output.trim().split('\n').at(-1) as string) };
  } finally {
    rmSync(out, { recursive: true });
  }
}

export function runOptimize(
  archive: Archive,
  args: readonly string[],
  build?: Build,
): ReturnType<typeof timeWaldo> & Summary {
  return timeSearch<Summary>(['optimize', ...args, '--levels', archive.levelsFolder], build);
}
