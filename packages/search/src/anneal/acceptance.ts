import type { Score } from '@waldo/sim';
import type { Budget } from '../core/budget.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';
import type { Candidate } from '../strategies/find-collector.js';
import { TUNING } from './tuning.js';

/** Which steps a walk accepts. */
export interface Acceptance {
  /** The most cycles that the next solution may take, with so many reactors and symbols. */
  mostCycles(from: Score, reactors: number, symbols: number, rng: Rng): number;
  /** Where the score alone cannot tell: judges every candidate that completes. */
  accepts?(candidate: Candidate, score: Score): boolean;
}

/**
 * Annealing on symbols + weight × ln(cycles). Each walk draws its own weight and first temperature, so that together they
 * press on the frontier from every side.
 */
export function annealing(goal: Goal, { cycles, symbols }: Score, rng: Rng, budget: Budget): Acceptance {
  const { weights, cold, reactorPrice } = TUNING.annealing;
  const [least, most] = weights(cycles, symbols)[goal];
  const weight = rng.magnitude(least, most);
  const hot = rng.magnitude(...TUNING.annealing.hot);
  return {
    mostCycles(from, reactors, count, stepRng): number {
      const saved = from.symbols - count + reactorPrice * (from.reactors - reactors);
      return from.cycles * Math.exp((saved + stepRng.slack(hot + (cold - hot) * budget.progress)) / weight);
    },
  };
}

/** The same, but never a step to more than so many symbols. */
export function within(mostSymbols: number, acceptance: Acceptance): Acceptance {
  return {
    mostCycles: (from, reactors, symbols, rng) =>
      symbols > mostSymbols ? 0 : acceptance.mostCycles(from, reactors, symbols, rng),
    accepts: (candidate, score) => acceptance.accepts?.(candidate, score) ?? true,
  };
}
