import type { Design, Level, Rules, Score, Standing } from '@waldo/sim';
import type { Acceptance } from '../anneal/acceptance.js';
import type { Budget } from '../core/budget.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';
import type { Candidate, Collector } from './find-collector.js';

/** All that a strategy is given for one job. */
export interface JobContext {
  /** The working solution to start from, and its score. */
  readonly design: Design;
  readonly score: Score;
  /** Other solutions of the level. */
  readonly donors: readonly Design[];
  readonly rules: Rules;
  readonly goal: Goal;
  /** The most symbols that a find may have. The acceptance keeps to it. */
  readonly mostSymbols: number;
  readonly acceptance: Acceptance;
  readonly rng: Rng;
  readonly budget: Budget;
  /** Takes every working candidate, whether or not the strategy goes on from it. */
  readonly collector: Collector;
  /** To be told of each working solution that the strategy goes on from. */
  visited(candidate: Candidate, score: Score, bugged: boolean): void;
  /** To be told, by its index, of each donor that the strategy has taken from. */
  borrowed(donor: number): void;
}

/** What a job is for: the search's goal, unless a list of records shows that little is left to gain. */
export type Aim = Goal | 'record';

/** A way to search. A new one is a file in this folder and a line in `index.ts`. */
export interface Strategy {
  /** Its share of the time before anything is known of what pays; 0 where it cannot work. */
  share(level: Level, parent: Standing, aim: Aim): number;
  /** That a job is given some of the level's other solutions. */
  readonly donorChance?: number;
  /** How many times longer than usual its jobs are. It is left out where a job cannot have that many candidates. */
  readonly stretch?: number;
  /** Searches until the budget is spent. */
  search(context: JobContext): void;
}
