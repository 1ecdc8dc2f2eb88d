// The standings of one level in a tournament's round.
import type { Result } from '../model/result.js';
import { evaluateMetric, rankByMetric } from './evaluate.js';
import type { Metric } from './parse-metric.js';
import type { Terms } from './terms.js';

interface Entrant {
  readonly outcome: string;
  readonly terms: Terms;
  readonly author: string | null;
}

/** Only a solution that completes has a value, and a rank. */
export interface Ranking {
  readonly metric: number | null;
  readonly rank: number | null;
  /** Why a solution that completes has no value. */
  readonly metricProblem?: string;
}

/** Each entrant with its value and its rank, in the order given. */
export function rankRound<Each extends Entrant>(entrants: readonly Each[], metric: Metric): (Each & Ranking)[] {
  const values = entrants.map(({ outcome, terms }): Result<number> | null =>
    outcome === 'complete' ? evaluateMetric(metric, terms) : null,
  );
  const rivals = entrants.filter((_, index) => values[index]?.ok);
  const ranks = rankByMetric(
    metric,
    rivals.map(({ terms }) => terms),
  );
  let place = 0;
  return entrants.map((entrant, index) => {
    const value = values[index];
    if (value?.ok) return { ...entrant, metric: value.value, rank: ranks[place++] };
    return { ...entrant, metric: null, rank: null, ...(value && { metricProblem: value.problem.message }) };
  });
}

/**
 * The same for each author's best entry, which of equals is the first. Capitals do not tell authors apart, and entries
 * without an author all stay.
 */
export function rankBestPerAuthor<Each extends Entrant>(entrants: readonly Each[], metric: Metric): (Each & Ranking)[] {
  const ranks = rankRound(entrants, metric).map(({ rank }) => rank ?? Infinity);
  const keys = entrants.map(({ author }, index) => author?.trim().toLowerCase() || index);
  const best = new Map<string | number, number>();
  for (const [index, key] of keys.entries()) {
    const rival = best.get(key);
    if (rival === undefined || ranks[index] < ranks[rival]) best.set(key, index);
  }
  const kept = entrants.filter((_, index) => best.get(keys[index]) === index);
  return rankRound(kept, metric);
}
