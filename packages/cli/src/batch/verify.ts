import type { Design, Result } from '@waldo/sim';
import { type ClaimOptions, checkClaims, invalidVerdict, type Verdict } from '@waldo/sim/analysis';
import { storedExport } from '@waldo/sim/leaderboard';
import { isRandomLevel } from '@waldo/sim/model';
import { type SaveFacts, verifyDrawing } from '@waldo/sim/saves';
import type { LoadedExport } from '../input/load-exports.js';
import { bestFit, type LevelText } from '../levels/fit.js';

/** A line of `waldo verify --json`. `levelId` is the level's ResearchNet id. */
export type FileVerdict = { readonly file: string; readonly levelId: string | null } & Verdict & Partial<SaveFacts>;

/** A verdict, with what the leaderboard's commands need beside it. */
export interface Verified {
  readonly verdict: FileVerdict;
  readonly folder: string | null;
  /** Null if the export does not load. */
  readonly level: LevelText | null;
}

export function verifyExport({ file, folder, header, fits, saved }: LoadedExport, given: ClaimOptions): Verified {
  const { rules, precog, maxPrecogCycles, seed, monoRandom, maxCycles, plain } = given;
  const options = { rules, precog, maxPrecogCycles, seed, monoRandom, maxCycles, plain };
  const verify = (design: Result<Design>): Verdict => {
    if (saved) return verifyDrawing(saved, design, options, header);
    return design.ok ? checkClaims(design.value, options) : invalidVerdict(header, design.problem, options);
  };
  if (!fits.ok) return { verdict: { file, ...verify(fits), levelId: null }, folder, level: null };
  const { fit, result } = bestFit(
    fits.value,
    (design) => verify({ ok: true, value: design }),
    ({ ok, outcome }) => Number(ok) + Number(outcome === 'complete'),
  );
  return { verdict: { file, ...result, levelId: fit.level.id }, folder, level: fit.level };
}

/** The same, and the export as the archive would store it if it completes. */
export function verifySubmission(
  loaded: LoadedExport,
  options: Pick<ClaimOptions, 'precog' | 'maxPrecogCycles'> & { readonly author?: string },
): Verified & { readonly stored: string | null } {
  // A P flag is always wrong on a level without random inputs, so it is checked there even with --no-precog.
  const isRandom = loaded.fits.ok && loaded.fits.value.some(({ design }) => isRandomLevel(design.level));
  const verified = verifyExport(loaded, { ...options, precog: options.precog || !isRandom });
  const { verdict, level } = verified;
  const design = loaded.fits.ok ? loaded.fits.value.find((fit) => fit.level === level)?.design : undefined;
  if (design === undefined || verdict.outcome !== 'complete') return { ...verified, stored: null };
  const author = options.author ?? design.solution.author;
  return { ...verified, stored: storedExport(design, author, verdict.score, loaded.text) };
}
