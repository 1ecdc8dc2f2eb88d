import { cycleLimit } from '../analysis/cycle-limit.js';
import { type Census, compileProgram, Machine, Op, takeCensus } from '../engine/index.js';
import { run } from '../engine/simulation.js';
import type { Design } from '../model/design.js';
import type { RunResult } from '../model/outcome.js';
import { failure, type Result } from '../model/result.js';
import { type Rules, type RulesName, rulesOf } from '../model/rules.js';
import { sameScore, scoreName } from '../model/score.js';
import { requireKnownNames } from '../option-names.js';
import { evaluateMetric } from './evaluate.js';
import { type Metric, parseMetric } from './parse-metric.js';
import { type Entry, TERM_NAMES, type TermName, type Terms, termsOf } from './terms.js';

export interface MeasureOptions {
  /** `current` unless given, as in a tournament. */
  readonly rules?: Rules | RulesName;
  readonly maxCycles?: number;
}

export interface Measurement {
  readonly result: RunResult;
  readonly terms: Terms;
  /** Why the tournament bot would turn down a solution that completes. */
  readonly objections: readonly string[];
}

/** A design that is known to complete in so many cycles, or with null not to. Its run is counted only if need be. */
export function entryOf(design: Design, cycles: number | null, rules: Rules, names: readonly TermName[]): Entry {
  let census: Census | undefined;
  return {
    design,
    cycles,
    reactors: design.buildings.flatMap(({ instructions, features }) =>
      instructions.length > 0 ? { program: compileProgram(instructions), features } : [],
    ),
    census: () => (census ??= takeCensus(new Machine(design, rules), cycles ?? 0, names.includes('piped_molecules'))),
  };
}

function enter(design: Design, names: readonly TermName[], options: MeasureOptions): [RunResult, Entry] {
  requireKnownNames(options, ['rules', 'maxCycles']);
  const rules = rulesOf(options.rules);
  const result = run(design, { rules, maxCycles: cycleLimit(design, options.maxCycles) });
  return [result, entryOf(design, result.outcome === 'complete' ? result.score.cycles : null, rules, names)];
}

/** Runs a design, and gives every term. */
export function measure(design: Design, options: MeasureOptions = {}): Measurement {
  const [result, entry] = enter(design, TERM_NAMES, options);
  const terms = termsOf(entry, TERM_NAMES);
  if (result.outcome !== 'complete') return { result, terms, objections: [] };
  const { claimed } = design.solution;
  const objections = [
    claimed === null ? ['its header claims no score'] : [],
    claimed !== null && !sameScore(claimed, result.score) ? [`its header claims ${scoreName(claimed)}`] : [],
    entry.census().commands[Op.Pause] > 0 ? ['it reaches a Pause'] : [],
    Object.keys(result.bugs).length > 0 ? ['it uses a legacy bug'] : [],
  ];
  return { result, terms, objections: objections.flat() };
}

/** A formula's value for a design, or why it has none. Only the terms that it uses are counted. */
export function scoreMetric(design: Design, formula: Metric | string, options: MeasureOptions = {}): Result<number> {
  const metric: Result<Metric> = typeof formula === 'string' ? parseMetric(formula) : { ok: true, value: formula };
  if (!metric.ok) return metric;
  const [result, entry] = enter(design, metric.value.terms, options);
  if (result.outcome !== 'complete') return failure(result.message);
  return evaluateMetric(metric.value, termsOf(entry, metric.value.terms));
}
