// What goes into one try at a reactor, and what comes of it.
import type { Feature } from '@waldo/sim';
import type { Op, Program } from '@waldo/sim/engine';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import type { Scored } from '../reactor/testbed.js';
import type { Guide } from './guide.js';
import type { Mode } from './state.js';
import type { Weights } from './tuning.js';

export interface Attempt {
  readonly mode: Mode;
  readonly period: number;
  readonly width: number;
  readonly weights: Weights;
  /** Whether, in a production level, the tick after each input is kept free for a Sync. */
  readonly guardsInputs: boolean;
  /** Whether to plan for one kind of a random input, in the hope that its loop serves the others too. */
  readonly isUnbranched: boolean;
  readonly layouts: readonly Layout[];
  readonly guide: Guide | null;
  /** Whether it has to make the guide's reactions, in their order. */
  readonly isScripted: boolean;
}

/** What an attempt works with. */
export interface Means {
  readonly rng: Rng;
  readonly budget: Budget;
  /** By `Op`. */
  readonly allowed: readonly boolean[];
  /** The sets of commands that it may be worth following with a Sync, since their pipes can keep a waldo waiting. */
  readonly guards: readonly (readonly Op[])[];
  /** The whole solution with this in the reactor, if it works and is the best of the attempt so far. */
  test(program: Program, features: readonly Feature[]): Scored | null;
}

/** A working solution with one reactor drawn anew. */
export interface Redesigned extends Scored {
  /** The ticks of one round, while no pipe keeps it waiting. */
  readonly period: number;
  /** The features that it uses. */
  readonly layout: Layout;
}

export interface AttemptResult {
  readonly found: Redesigned | null;
  /** The shortest period that a finished plan had, drawable or not; and else how much chemical work was left. */
  readonly period: number;
  readonly distance: number;
  readonly layout: Layout | null;
}

export const FAILURE: AttemptResult = { found: null, period: Infinity, distance: 0, layout: null };
