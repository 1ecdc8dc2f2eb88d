// What any search needs to go by a tournament's formula. Formulas travel to workers as text.
import { type Design, RULES } from '@waldo/sim';
import { rulesFor } from '@waldo/sim/analysis';
import type { Standing } from '@waldo/sim/leaderboard';
import { type Entry, entryOf, evaluateMetric, type Metric, parseMetric, termsOf } from '@waldo/sim/metrics';
import type { Goal } from './options.js';

/** Throws a `RangeError` that names the fault in a bad formula. */
export function metricOf(formula: Metric | string): Metric {
  const metric = parseMetric(typeof formula === 'string' ? formula : formula.text);
  if (!metric.ok) throw new RangeError(`metric: ${metric.problem.message}`);
  return metric.value;
}

/** Infinity where the formula has no value. */
export function entryValue(metric: Metric, entry: Entry): number {
  const value = evaluateMetric(metric, termsOf(entry, metric.terms));
  return value.ok ? value.value : Infinity;
}

export function designValue(metric: Metric, design: Design, { score, flags }: Standing): number {
  return entryValue(metric, entryOf(design, score.cycles, RULES[rulesFor(flags)], metric.terms));
}

/**
 * For each goal, its share of what a formula has to gain. Cycles, reactors and symbols each have a goal of their own. Any
 * other term counts towards `pareto`, the goal that favours no one measure.
 */
export type Interests = ReadonlyMap<Goal, number>;

/** By how much the design's value would fall, if each term were a tenth less. */
export function interestsOf(metric: Metric, design: Design, { score, flags }: Standing): Interests {
  const terms = termsOf(entryOf(design, score.cycles, RULES[rulesFor(flags)], metric.terms), metric.terms);
  const now = evaluateMetric(metric, terms);
  const gains = new Map<Goal, number>();
  for (const name of metric.terms) {
    const less = evaluateMetric(metric, { ...terms, [name]: 0.9 * (terms[name] ?? 0) });
    const goal = name === 'cycles' || name === 'reactors' || name === 'symbols' ? name : 'pareto';
    if (now.ok && less.ok && less.value < now.value) gains.set(goal, (gains.get(goal) ?? 0) + now.value - less.value);
  }
  const total = [...gains.values()].reduce((sum, gain) => sum + gain, 0);
  return new Map(total > 0 ? [...gains].map(([goal, gain]) => [goal, gain / total]) : [['pareto', 1]]);
}

export interface Valued extends Standing {
  /** The formula's value. */
  readonly metric: number;
}

/** Lower is better. Of equal values, the one with fewer symbols comes first, and then the faster. */
export function compareValued(a: Omit<Valued, 'flags'>, b: Omit<Valued, 'flags'>): number {
  if (a.metric !== b.metric) return a.metric - b.metric;
  return a.score.symbols - b.score.symbols || a.score.cycles - b.score.cycles;
}
