// What a walk is given, and whom it tells of what it meets.
import type { Design, Rules, Score } from '@waldo/sim';
import type { Entry, TermName } from '@waldo/sim/metrics';
import type { Budget } from '../core/budget.js';
import type { Locks } from '../core/locks.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';

/** A solution that has just completed. */
export interface Candidate {
  completesOn(seed: number, maxCycles: number): boolean;
  toDesign(): Design;
  /** For a metric that uses these terms. */
  toEntry(cycles: number, terms: readonly TermName[]): Entry;
}

/** Takes every working candidate, whether or not the search goes on from it. */
export interface Collector {
  /** The most cycles with which a candidate of this size could be kept. */
  limitFor(reactors: number, symbols: number): number;
  /** Whether it seems to work on other seeds too. */
  isSound(candidate: Candidate, cycles: number): boolean;
  /** Returns whether it is kept. */
  offer(candidate: Candidate, score: Score, bugged: boolean): boolean;
}

/** Which steps a walk accepts. */
export interface Acceptance {
  /** The most cycles that the next solution may take, with so many reactors and symbols. */
  mostCycles(from: Score, reactors: number, symbols: number, rng: Rng): number;
  /** Where the score alone cannot tell: judges every candidate that completes. */
  accepts?(candidate: Candidate, score: Score): boolean;
}

export interface WalkContext {
  /** The working solution to start from, and its score. */
  readonly design: Design;
  readonly score: Score;
  /** Other solutions of the level. */
  readonly donors: readonly Design[];
  readonly rules: Rules;
  readonly goal: Goal;
  /** The campaign refuses any find that breaks them, so to heed them only saves time. */
  readonly locks: Locks;
  /** The most symbols that a find may have. The acceptance keeps to it. */
  readonly mostSymbols: number;
  readonly acceptance: Acceptance;
  readonly rng: Rng;
  readonly budget: Budget;
  readonly collector: Collector;
  /** To be told of each working solution that the search goes on from. */
  visited(candidate: Candidate, score: Score, bugged: boolean): void;
  /** To be told, by its index, of each donor that the search has taken from. */
  borrowed(donor: number): void;
}
