import { declaredFlags, type Flags, type Outcome, type RulesName } from '@waldo/sim';
import { bugsUsed, checkPrecognitive, earnsPrecog, type Invalid, rulesFor, withoutEvidence } from '@waldo/sim/analysis';
import { measure, TERM_NAMES, type Terms } from '@waldo/sim/metrics';
import { whyUnverifiable } from '@waldo/sim/saves';
import type { LoadedExport } from '../input/load-exports.js';
import { bestFit } from '../levels/fit.js';

export interface ScoreOptions {
  readonly rules: RulesName | 'auto';
  readonly maxCycles?: number;
  /** False believes the P flags. */
  readonly precog?: boolean;
  readonly maxPrecogCycles?: number;
}

/** A line of `waldo score --json`, but for the metric. */
export type ScoreLine = (Outcome | Invalid) & {
  readonly file: string;
  readonly level: string | null;
  readonly author: string | null;
  readonly name: string | null;
  readonly terms: Terms;
  readonly objections: readonly string[];
  /** Those that it has earned, where it completes. */
  readonly flags?: Flags;
  /** As `verify` gives it. */
  readonly precog?: boolean | null;
};

export interface Scored {
  readonly line: ScoreLine;
  /** Tells apart the levels that share a name. Null if the export does not load. */
  readonly levelCode: string | null;
  /** In a save: it was only opened, or cannot be verified. */
  readonly isPassedOver: boolean;
}

export function scoreExport(loaded: LoadedExport, options: ScoreOptions): Scored {
  const { saved } = loaded;
  const scored = scoreFits(loaded, options);
  const isPassedOver = saved && (saved.onlyOpened || whyUnverifiable(saved, scored.line.outcome) !== undefined);
  return { ...scored, isPassedOver: isPassedOver === true };
}

function scoreFits({ file, header, fits }: LoadedExport, options: ScoreOptions): Omit<Scored, 'isPassedOver'> {
  const { levelName = null, author = null, name = null } = header ?? {};
  const facts = { file, level: levelName, author, name };
  if (!fits.ok) {
    const terms = Object.fromEntries(TERM_NAMES.map((term) => [term, null])) as Terms;
    return { line: { ...facts, outcome: 'invalid', ...fits.problem, terms, objections: [] }, levelCode: null };
  }
  const rules = options.rules === 'auto' ? rulesFor(declaredFlags({ name })) : options.rules;
  const { fit, result: measured } = bestFit(
    fits.value,
    (design) => measure(design, { rules, maxCycles: options.maxCycles }),
    ({ result }) => Number(result.outcome === 'complete'),
  );
  const { result, terms, objections } = measured;
  const isComplete = result.outcome === 'complete';
  const { precog } = checkPrecognitive(fit.design, isComplete ? rules : null, options);
  const flags = { bugged: bugsUsed(result).length > 0, precognitive: earnsPrecog(precog, declaredFlags({ name })) };
  const earned = isComplete && { flags, precog };
  const line = { ...facts, level: fit.design.level.name, ...withoutEvidence(result), terms, objections, ...earned };
  return { line, levelCode: fit.level.code };
}
