import {
  type Bug,
  type Design,
  declaredFlags,
  type Flags,
  isRandomLevel,
  type Outcome,
  RULES,
  type Rules,
  type RulesName,
  type RunResult,
  run,
  type Score,
  scoreName,
  type UnconfirmedRule,
} from '@waldo/sim';
import { bugsUsed, cycleLimit, NO_FLAGS } from '@waldo/sim/internal';
import type { LoadedExport } from '../input/load.js';
import type { Fit, LevelText } from '../levels/fit.js';
import type { LevelOptions } from '../levels/library.js';
import { counted, listed } from '../report/words.js';

export interface VerifyOptions extends LevelOptions {
  readonly rules: RulesName | 'auto';
  readonly monoRandom?: boolean;
  readonly maxCycles?: number;
  readonly seed?: number;
  readonly plain?: boolean;
  readonly precog?: boolean;
}

export type Invalid = { readonly outcome: 'invalid'; readonly message: string; readonly line?: number };

interface Findings {
  /** The claims that do not hold, where a script may want to tell them apart. */
  readonly wrongClaims: readonly ('score' | 'bugged' | 'precognitive')[];
  /** What the run owes to legacy rules. */
  readonly bugs: readonly Bug[];
  readonly unconfirmed: readonly UnconfirmedRule[];
  /** For an unflagged solution that fails, but completes under legacy rules. */
  readonly underLegacy?: { readonly score: Score; readonly bugs: readonly Bug[] };
  readonly precog?: boolean | null;
  readonly precogExplanation?: string;
  readonly successRate?: number | null;
  readonly failingSeed?: number | null;
  /** Everything that is wrong. */
  readonly message?: string;
  readonly ok: boolean;
}

/** A line of `waldo verify --json`. */
export type Verdict = {
  readonly file: string;
  readonly level: string | null;
  /** The level's ResearchNet id. */
  readonly levelId: string | null;
  readonly author: string | null;
  readonly name: string | null;
  readonly rules: RulesName;
  readonly claimed: Score | null;
  readonly flags: Flags;
} & (Outcome | Invalid) &
  Findings;

/** A verdict, with what the leaderboard's commands need beside it. */
export interface Verified {
  readonly verdict: Verdict;
  readonly folder: string | null;
  /** Null if the export does not load. */
  readonly level: LevelText | null;
}

export function withoutEvidence({ bugs: _bugs, unconfirmed: _unconfirmed, ...outcome }: RunResult): Outcome {
  return outcome;
}

function ruleSet(name: RulesName, { monoRandom }: VerifyOptions): Rules {
  return monoRandom ? { ...RULES[name], 'mono-random': true } : RULES[name];
}

function wrongScore(claimed: Score | null, actual: Partial<Score>): string | null {
  if (claimed === null) return null;
  const wrong = (['cycles', 'reactors', 'symbols'] as const).flatMap((measure) => {
    const count = actual[measure];
    return count === undefined || count === claimed[measure] ? [] : [counted(count, measure.slice(0, -1))];
  });
  return wrong.length === 0 ? null : `the header claims ${scoreName(claimed)}, but it has ${listed(wrong)}`;
}

function judge(design: Design, rules: RulesName, options: VerifyOptions): Outcome & Findings {
  const { seed, plain } = options;
  const maxCycles = cycleLimit(design, options.maxCycles);
  const runUnder = (name: RulesName): RunResult =>
    run(design, { rules: ruleSet(name, options), seed, plain, maxCycles });
  const result = runUnder(rules);
  const complete = result.outcome === 'complete';
  const faults = new Map<Findings['wrongClaims'][number], string>();
  // A header's cycles and B flag speak of the level's own random sequence.
  const ownSequence = seed === undefined || !isRandomLevel(design.level);

  const cycles = complete && ownSequence ? result.score.cycles : undefined;
  const scoreFault = wrongScore(design.solution.claimed, {
    cycles,
    reactors: design.reactors,
    symbols: design.symbols,
  });
  if (scoreFault !== null) faults.set('score', scoreFault);

  let underLegacy: Findings['underLegacy'];
  if (options.rules === 'auto' && rules === 'legacy' && complete && ownSequence) {
    if (runUnder('current').outcome === 'complete') faults.set('bugged', 'wrongly flagged B: it needs no legacy bug');
  } else if (options.rules === 'auto' && rules === 'current' && result.outcome === 'crash') {
    const legacy = runUnder('legacy');
    if (legacy.outcome === 'complete') {
      underLegacy = { score: legacy.score, bugs: bugsUsed(legacy) };
      const how = `${scoreName(legacy.score)}, using ${listed(underLegacy.bugs)}`;
      faults.set('bugged', `it completes under legacy rules (${how}), so its name should start with /B`);
    }
  }

  const messages = [...(complete ? [] : [result.message.replace(/\.$/, '')]), ...faults.values()];
  return {
    ...withoutEvidence(result),
    ...(messages.length > 0 && { message: messages.join('; ') }),
    wrongClaims: [...faults.keys()],
    bugs: bugsUsed(result),
    unconfirmed: result.unconfirmed,
    ...(underLegacy && { underLegacy }),
    ok: messages.length === 0,
  };
}

/** Where levels share a name and the solution is legal in several, the first in which it does best counts. */
export function bestFit<Attempt>(
  fits: readonly Fit[],
  attempt: (design: Design) => Attempt,
  merit: (result: Attempt) => number,
): { fit: Fit; result: Attempt } {
  return fits
    .map((fit) => ({ fit, result: attempt(fit.design) }))
    .reduce((best, next) => (merit(next.result) > merit(best.result) ? next : best));
}

export function verifyExport({ file, folder, header, fits }: LoadedExport, options: VerifyOptions): Verified {
  const flags = header === null ? NO_FLAGS : declaredFlags(header);
  const rules = options.rules !== 'auto' ? options.rules : flags.bugged ? 'legacy' : 'current';
  const { levelName = null, author = null, name = null, claimed = null } = header ?? {};
  const facts = { file, level: levelName, levelId: null, author, name, rules, claimed, flags };
  if (!fits.ok) {
    const unchecked = { wrongClaims: [], bugs: [], unconfirmed: [], ...(options.precog && { precog: null }) };
    return { verdict: { ...facts, outcome: 'invalid', ...fits.problem, ...unchecked, ok: false }, folder, level: null };
  }
  const { fit, result } = bestFit(
    fits.value,
    (design) => judge(design, rules, options),
    ({ ok, outcome }) => Number(ok) + Number(outcome === 'complete'),
  );
  const verdict = { ...facts, level: fit.design.level.name, levelId: fit.level.id, ...result };
  return { verdict, folder, level: fit.level };
}
