// The validator that the leaderboard's bot calls. Field names, error kinds and the order of checks are SChem's.

import { isBugged, rulesFor, runsOf } from '../analysis/bugged.js';
import { reactorOrderNote } from '../analysis/reactor-order.js';
import { declaredFlags, type Header } from '../format/header.js';
import { MAX_CYCLES } from '../limits.js';
import type { Design } from '../model/design.js';
import { isRandomLevel } from '../model/level.js';
import type { Outcome } from '../model/outcome.js';
import { RULES, type Rules } from '../model/rules.js';
import { scoreName } from '../model/score.js';
import { checkPrecognition } from '../precognition/check.js';
import { withoutTick } from '../text/words.js';
import { exportText } from '../validate/design-text.js';

export interface ValidatorOptions {
  /** -1 for no limit. */
  readonly maxCycles?: number;
  readonly checkPrecog?: boolean;
  readonly maxPrecogCheckCycles?: number;
  readonly seed?: number;
  readonly run: boolean;
  readonly strict?: boolean;
  readonly export?: boolean;
  readonly plain: boolean;
  /** Runs exports flagged B under legacy rules. */
  readonly legacyBugs?: boolean;
}

/** The bot rejects any other field, and null in place of an absent one. */
export interface ValidatorFields {
  readonly level_name?: string;
  readonly resnet_id?: readonly number[];
  readonly author?: string;
  readonly cycles?: number;
  readonly reactors?: number;
  readonly symbols?: number;
  readonly solution_name?: string;
  readonly precog?: boolean;
  readonly precog_explanation?: string;
  readonly success_rate?: number;
  readonly error?: string;
  readonly export?: string;
}

type RunFields = Pick<ValidatorFields, 'cycles' | 'precog' | 'precog_explanation' | 'success_rate' | 'error'>;

const UNCLAIMED_LIMIT = 1_000_000;
const ERROR_KINDS = {
  crash: 'ReactionError',
  'wrong-output': 'InvalidOutputError',
  defeat: 'DeathError',
  control: 'ControlError',
} as const;

/** `[Level] 115-1-6 "name" by author` */
export function describeHeader({ levelName, claimed, name, author }: Header): string {
  return [`[${levelName}]`, claimed && scoreName(claimed), name && `"${name}"`, `by ${author}`]
    .filter(Boolean)
    .join(' ');
}

function failure({ solution }: Design, kind: string, message: string): RunFields {
  return { error: `${kind}: ${describeHeader(solution)}: ${message}` };
}

function runFailure(design: Design, outcome: Exclude<Outcome, { outcome: 'complete' }>): RunFields {
  if (outcome.outcome === 'unfinished') {
    return failure(design, outcome.endless ? 'InfiniteLoopError' : 'TimeoutError', `Solution ${outcome.message}.`);
  }
  const message = `Cycle ${outcome.cycle}: ${withoutTick(outcome.message)}.`;
  return failure(design, ERROR_KINDS[outcome.outcome], message);
}

function limit(given: number | undefined): number | undefined {
  return given === -1 ? MAX_CYCLES : given;
}

function precognition(design: Design, rules: Rules, options: ValidatorOptions): RunFields {
  const maxCycles = limit(options.maxPrecogCheckCycles);
  const { precognitive, explanation, successRate, assumedPlace } = checkPrecognition(design, { rules, maxCycles });
  if (precognitive === null) return { error: `TimeoutError: Precog check could not be completed; ${explanation}.` };
  return {
    precog: precognitive,
    precog_explanation: `Solution is ${precognitive ? '' : 'not '}precognitive; ${explanation}.`,
    success_rate: assumedPlace === undefined ? Math.round(1000 * (successRate ?? 1)) / 1000 : undefined,
  };
}

function check(design: Design, options: ValidatorOptions): RunFields {
  const { claimed } = design.solution;
  if (options.strict && claimed === null) return failure(design, 'ValueError', '--strict requires a claimed score.');
  for (const measure of ['reactors', 'symbols'] as const) {
    if (claimed === null || claimed[measure] === design[measure]) continue;
    return failure(design, 'ScoreError', `Expected ${claimed[measure]} ${measure} but got ${design[measure]}.`);
  }
  if (!options.run) return { cycles: claimed?.cycles };

  const maxCycles = limit(options.maxCycles) ?? (claimed === null ? UNCLAIMED_LIMIT : Math.floor(1.1 * claimed.cycles));
  if (claimed !== null && claimed.cycles > maxCycles) {
    const message = `Cannot validate; expected cycles (${claimed.cycles}) > max cycles (${maxCycles})`;
    return failure(design, 'ValueError', message);
  }
  const rules = options.legacyBugs ? rulesFor(declaredFlags(design.solution)) : 'current';
  const trial = { maxCycles, seed: options.seed, plain: options.plain };
  const runs = runsOf(design, trial);
  const result = runs(rules);
  if (result.outcome !== 'complete') return runFailure(design, result);
  const { cycles } = result.score;
  if (claimed !== null && claimed.cycles !== cycles) {
    const note = reactorOrderNote(design, claimed.cycles, rules, trial);
    const message = `Expected ${claimed.cycles} cycles but got ${cycles}.${note === null ? '' : ` Note: ${note}.`}`;
    return { cycles, ...failure(design, 'ScoreError', message) };
  }
  if (rules === 'legacy' && !isBugged(runs)) {
    return { cycles, ...failure(design, 'ValueError', 'Flagged B, but it needs no legacy bug.') };
  }
  return { cycles, ...(options.checkPrecog && precognition(design, RULES[rules], options)) };
}

/** Under the level's own name, and without its claim where another seed makes that void. */
function asValidated(design: Design, { seed }: ValidatorOptions): Design {
  const { level, solution } = design;
  const claimed = seed !== undefined && isRandomLevel(level) ? null : solution.claimed;
  return { ...design, solution: { ...solution, levelName: level.name, claimed } };
}

/** What SChem says of a design that loads. `levelId` is its level's ResearchNet id. */
export function validatorFields(given: Design, levelId: string | null, options: ValidatorOptions): ValidatorFields {
  const design = asValidated(given, options);
  const { cycles, ...verdict } = check(design, options);
  return {
    level_name: design.level.name,
    resnet_id: levelId?.split('-').map(Number),
    author: design.solution.author,
    cycles,
    reactors: design.reactors,
    symbols: design.symbols,
    solution_name: design.solution.name ?? undefined,
    ...verdict,
    export: options.export ? exportText(design).trimEnd() : undefined,
  };
}
