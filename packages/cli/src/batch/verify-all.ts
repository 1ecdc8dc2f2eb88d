import type { ClaimOptions } from '@waldo/sim/analysis';
import type { ExportText } from '../input/paths.js';
import type { LevelLibrary, LevelOptions } from '../levels/library.js';
import { PRECOG_PASSES, runBatch } from './run-batch.js';
import type { Verified } from './verify.js';

export interface BatchArguments extends ClaimOptions, LevelOptions {
  readonly jobs: number;
}

/** Verifies exports on up to `jobs` threads, and yields the verdicts in input order. */
export function verifyAll(
  texts: AsyncIterable<ExportText>,
  library: LevelLibrary,
  args: BatchArguments,
): AsyncGenerator<Verified> {
  const { levels, level, rules, monoRandom, maxCycles, seed, plain, precog, maxPrecogCycles, jobs } = args;
  return runBatch(texts, {
    task: 'verify',
    options: { levels, level, rules, monoRandom, maxCycles, seed, plain, precog, maxPrecogCycles },
    library,
    jobs,
    passes: precog ? PRECOG_PASSES : plain || precog === undefined ? 1 : undefined,
  });
}
