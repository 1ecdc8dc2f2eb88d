import type { Design, Level, Rules, Score } from '@waldo/sim';
import type { Dice } from '../dice.js';
import type { Candidate, Harvest } from '../harvest.js';
import type { Taste } from '../taste.js';
import type { Meter } from '../workbench/meter.js';

/** All that a strategy is given for one job. */
export interface Brief {
  /** The working solution to start from, and its score. */
  readonly design: Design;
  readonly score: Score;
  /** Other solutions of the level. */
  readonly donors: readonly Design[];
  readonly rules: Rules;
  readonly taste: Taste;
  readonly dice: Dice;
  readonly meter: Meter;
  /** Takes every working candidate, whether or not the strategy goes on from it. */
  readonly harvest: Harvest;
  /** To be told of each working solution that the strategy goes on from. */
  visited(candidate: Candidate, score: Score, bugged: boolean): void;
  /** To be told, by its index, of each donor that the strategy has taken from. */
  borrowed(donor: number): void;
}

/** A way to search. A new one is a file in this folder and a line in `index.ts`. */
export interface Strategy {
  /** Its share of the time before anything is known of what pays; 0 where it cannot work. */
  share(level: Level, score: Score, donors: number): number;
  /** Searches until the meter is spent. */
  search(brief: Brief): void;
}
