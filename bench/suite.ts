import type { Archive } from './archive.js';
import type { Build } from './builds.js';

/** What the command line gives every suite. */
export interface Setting {
  readonly archive: Archive;
  /** Another commit's build, to time in turns with this one. */
  readonly against: Build | null;
  /** The shell command that runs SChem, if it is to run side by side. */
  readonly peer: string | null;
  /** The peer gets one record in so many, and the planner one level. */
  readonly sample: number;
  /** Which level of those a search gets. The searches were tuned on those at even places. */
  readonly offset: number;
  /** How often a timing is repeated. The median counts. */
  readonly rounds: number;
  /** The planner's budget for each level, in evaluations, where it is not to run against the clock. */
  readonly evals: number | null;
  /** The planner's budget for each level otherwise. */
  readonly seconds: number;
  /** Whether the planner stops at its first solution. */
  readonly first: boolean;
  readonly jobs: number;
  /** Where to keep what the planner finds. */
  readonly out: string | null;
}

export function sampled<T>(all: readonly T[], { sample, offset }: Setting): T[] {
  return all.filter((_, index) => index % sample === offset % sample);
}

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** Its target, if it has one. */
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Findings {
  readonly figures: readonly Figure[];
  /** Plain data that depends on what was computed and never on timing. Its hash is the suite's signature. */
  readonly results: unknown;
  /** The same of the other build, with `--against`. */
  readonly theirResults?: unknown;
}

/** A new suite is a file in `suites/` and a line in `suites/index.ts`. It throws if a result is wrong. */
export interface Suite {
  readonly name: string;
  readonly summary: string;
  /** It takes so long that a bare `pnpm bench` leaves it out. */
  readonly byNameOnly?: boolean;
  /** It can time two builds in turns. */
  readonly compares?: boolean;
  run(setting: Setting): Findings | Promise<Findings>;
}
