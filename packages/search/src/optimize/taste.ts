import type { Score } from '@waldo/sim';
import type { Dice } from './dice.js';
import type { Meter } from './workbench/meter.js';

export const GOALS = ['pareto', 'cycles', 'symbols', 'reactors'] as const;
export type Goal = (typeof GOALS)[number];

/** Which steps a walk accepts. */
export interface Taste {
  /** The most cycles that the next solution may take, with so many reactors and symbols. */
  mostCycles(from: Score, reactors: number, symbols: number, dice: Dice): number;
}

/** Only steps that are no worse in anything. */
export const PLATEAU: Taste = {
  mostCycles: (from, _reactors, symbols) => (symbols <= from.symbols ? from.cycles : 0),
};

/** Temperatures are in symbols. Every walk cools to this one. */
const COLD = 0.15;
/** What a reactor is worth, in symbols. */
const REACTOR_PRICE = 25;

/**
 * Annealing on symbols + weight × ln(cycles). Each walk draws its own weight and first temperature, so that together they
 * press on the frontier from every side.
 */
export function annealing(goal: Goal, { cycles, symbols }: Score, dice: Dice, meter: Meter): Taste {
  // At a weight of `cycles`, a cycle is worth a symbol.
  const [least, most] = {
    pareto: [1, cycles + 4],
    cycles: [2 * symbols + 2, 4 * (cycles + symbols) + 4],
    symbols: [0.5, 8],
    reactors: [2, 2 * cycles + 4],
  }[goal];
  const weight = dice.magnitude(least, most);
  const hot = dice.magnitude(0.35, 1.25);
  return {
    mostCycles(from, reactors, count, stepDice): number {
      const saved = from.symbols - count + REACTOR_PRICE * (from.reactors - reactors);
      return from.cycles * Math.exp((saved + stepDice.slack(hot + (COLD - hot) * meter.progress)) / weight);
    },
  };
}
