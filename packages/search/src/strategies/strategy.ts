import type { Design, Level, Score, Standing } from '@waldo/sim';
import type * as v from 'valibot';
import type { WalkContext } from '../anneal/context.js';
import type { Budget } from '../core/budget.js';
import type { Cache } from '../core/cache.js';
import type { Locks } from '../core/locks.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';
import type { Paces } from '../flowsheet/pace.js';
import type { Reach } from '../synthesis/outcome.js';

/** What a strategy's time on a level is for: the goal, unless a list of records shows that little is left to gain. */
export type Aim = Goal | 'nearRecord';

/** A way to search. A campaign shares its time among those that `index.ts` lists. */
export interface Strategy<Order = unknown, Lesson = unknown, Memory = unknown> {
  /** Its share of a level's time before anything is known of what pays; 0 where it cannot work. */
  share(level: Level, aim: Aim): number;
  /** Whether it can start from this solution. A strategy without this starts from nothing. */
  takes?(parent: Standing, level: Level): boolean;
  /** Whether it works from a failing solution. Only `repair` then gives it time. */
  readonly isForRepair?: boolean;
  /** Whether its jobs run beams, which need much more time than a walk. */
  readonly hasBeams?: boolean;
  /** The chance that a job is given some of the level's other solutions. */
  readonly donorChance?: number;
  /** Under the goal `pareto`, each job works on one *end* of the frontier, such as cycles. These are the ends' shares. */
  readonly ends: Readonly<Partial<Record<Goal, number>>>;
  /** Runs on a worker, until the budget is spent. */
  run(context: JobContext, order: Order): Lesson;
  /** For a strategy whose jobs build on each other. */
  readonly learning?: {
    readonly memory: v.GenericSchema<unknown, Memory>;
    readonly lesson: v.GenericSchema<unknown, Lesson>;
    open(level: Level, saved: Memory | undefined): Learner<Order, Lesson, Memory>;
  };
}

/** The coordinator's side of a strategy, on one level. It makes each job's *order*, and takes in its *lesson*. */
export interface Learner<Order = unknown, Lesson = unknown, Memory = unknown> {
  /** All that it has learnt, as plain data for the checkpoint. */
  readonly memory: Memory;
  /** Null if it has nothing to order until a lesson comes. */
  order(request: Request): Ordered<Order> | null;
  learn(order: Order, lesson: Lesson, evaluations: number): void;
  /** For a strategy that starts from nothing: how far it has got. */
  status?(): Status;
  /** The cycles that the solutions of an order may come to, once their reactors have been sped up. */
  promise?(order: Order, paces: Paces): number | undefined;
  /** What the strategy's share of the time is multiplied by. It is above 1 while a better plan is yet to be finished. */
  urgency?(aim: Aim, best: Score, paces: Paces): number;
  /** For a strategy that speeds reactors up: how fast it has made them. */
  readonly paces?: Paces;
}

export interface Request {
  readonly goal: Goal;
  /** The least of each measure among the level's solutions. Null while it has none. */
  readonly best: Score | null;
  /** See `Learner.paces`. */
  readonly paces: Paces;
  /** Whether no other strategy can use the time on this level. */
  readonly isAlone: boolean;
  /** The most that the job can have. */
  readonly evaluations: number;
  readonly rng: Rng;
}

export interface Ordered<Order> {
  readonly order: Order;
  /** The `size` and `most` of the job's `Budget`, in place of the usual ones. */
  readonly size?: number;
  readonly most?: number;
}

export interface Status {
  /** What it is doing, in a few words. */
  readonly stage: string;
  readonly reach: Reach | null;
  /** Why it has nothing to try, if that is so. */
  readonly obstacle: string | null;
}

/** All that a strategy is given for one job. */
export interface JobContext {
  readonly level: Level;
  readonly rng: Rng;
  readonly budget: Budget;
  readonly cache: Cache;
  readonly locks: Locks;
  /** The given solutions that the job works from. In a repair, the one that fails. */
  origins(): readonly Design[];
  readonly isRepair: boolean;
  /** For a strategy that starts from a solution. */
  fromParent(): WalkContext;
  /**
   * Takes a solution that was written from nothing, with the score that further work might bring it to. Returns whether
   * it is free of precognition.
   */
  planned(design: Design, score: Score, prospect: Score): boolean;
}
