import type { Design, Level, Score } from '@waldo/sim';
import type { Category, Standing } from '@waldo/sim/leaderboard';

/** A solution to improve. */
export interface Source {
  readonly design: Design;
  /** What edit lists call it. Unique within its level. */
  readonly path: string;
  /** What messages call it, if not that. */
  readonly label?: string;
}

/** A point that is already known, and who holds it. */
export interface Held extends Standing {
  readonly author: string;
}

/** An export that an earlier campaign found, and the paths of the sources that it came from, its parent first. */
export interface EarlierFind {
  readonly text: string;
  readonly sources: readonly string[];
  /** See `Line`. */
  readonly prospect?: Score;
}

/** What a campaign is given for one level. */
export interface Subject {
  readonly level: Level;
  /** With none, the campaign solves the level from nothing. */
  readonly sources: readonly Source[];
  /** The leaderboard's entries. A source that claims one of them is believed until a job starts from it. */
  readonly known?: readonly Held[];
  /** The level's usual ones if there are `known` entries. With neither, no find is said to take a category. */
  readonly categories?: readonly Category[];
  readonly earlier?: readonly EarlierFind[];
  /** For `repair`: a solution that does not work, and that finds should stay close to. */
  readonly failing?: Source;
}
