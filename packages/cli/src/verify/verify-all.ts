import { PRECOG_PASSES, runBatch } from '../batch/run-batch.js';
import type { ExportText } from '../input/paths.js';
import type { LevelLibrary } from '../levels/library.js';
import { type Verified, type VerifyOptions, verifyExport } from './verdict.js';

/** Verifies exports on up to `jobs` threads, and yields the verdicts in input order. */
export function verifyAll(
  texts: AsyncIterable<ExportText>,
  library: LevelLibrary,
  args: VerifyOptions & { readonly jobs: number },
): AsyncGenerator<Verified> {
  const { levels, level, rules, monoRandom, maxCycles, seed, plain, precog, maxPrecogCycles, jobs } = args;
  return runBatch(texts, {
    examine: verifyExport,
    worker: 'verify',
    options: { levels, level, rules, monoRandom, maxCycles, seed, plain, precog, maxPrecogCycles },
    library,
    jobs,
    passes: precog ? PRECOG_PASSES : plain ? 1 : undefined,
  });
}
