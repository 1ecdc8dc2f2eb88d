import type { Score } from '@waldo/sim';
import type { Budget } from '../core/budget.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';
import type { Acceptance } from './context.js';
import { WALKS } from './tuning.js';

/**
 * Annealing on symbols + weight × ln(cycles). Each walk draws its own weight and first temperature, so that together they
 * press on the frontier from every side.
 */
export function annealing(goal: Goal, { cycles, symbols }: Score, rng: Rng, budget: Budget): Acceptance {
  const { weights, cold, reactorPrice } = WALKS.annealing;
  const [least, most] = weights(cycles, symbols)[goal];
  const weight = rng.magnitude(least, most);
  const hot = rng.magnitude(...WALKS.annealing.hot);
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
    accepts: acceptance.accepts?.bind(acceptance),
  };
}
