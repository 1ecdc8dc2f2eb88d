// One strategy's short search on one level, as a worker runs it.
import type { Design, RulesName, Score, UnconfirmedRule } from '@waldo/sim';
import { isNewPoint, NO_FLAGS, type Standing } from '@waldo/sim/leaderboard';
import { parseDesign } from '@waldo/sim/model';
import type { WalkContext } from '../anneal/context.js';
import { Budget } from '../core/budget.js';
import { Cache, warmCache } from '../core/cache.js';
import { type Certificate, certify, type Find, soundScore } from '../core/finds.js';
import { levelOf, loaded } from '../core/jobs.js';
import { Locks } from '../core/locks.js';
import type { Goal } from '../core/options.js';
import { Rng } from '../core/rng.js';
import { Descent } from './descent.js';
import { timingGains } from './gain.js';
import { STRATEGIES, type StrategyName } from './index.js';
import { simplified } from './simplify.js';
import type { JobContext } from './strategy.js';

/** It is plain data, so that any pool can carry it. */
export interface SearchJob {
  /** The level's code. */
  readonly level: string;
  readonly strategy: StrategyName;
  /** From the strategy's `Learner`. */
  readonly order: unknown;
  /** Null for a strategy that starts from nothing. */
  readonly parent: Find | null;
  /** Exports of the level's other solutions. */
  readonly donors: readonly string[];
  /** Exports of the given solutions that the parent comes from. Finds differ from the first no more than they must. */
  readonly origins: readonly string[];
  /** Whether the first of those fails. */
  readonly isRepair: boolean;
  /** The points that a find has to add to. */
  readonly known: readonly Standing[];
  /** Seeds that have exposed precognition on this level before. */
  readonly hardSeeds: readonly number[];
  readonly goal: Goal;
  /** A formula to go by instead. The finds then include the best by it, if that is better than the parent. */
  readonly metric?: string;
  readonly rules: RulesName;
  /** Whether to look for precognitive finds too. */
  readonly precognition: boolean;
  /** The most symbols that a find may have. From a parent with more, the job works towards that. */
  readonly maxSymbols?: number;
  /** See `Locks`. */
  readonly locks?: readonly string[];
  readonly seed: string;
  /** See `Budget`. */
  readonly size: number;
  readonly most: number;
  readonly seconds?: number;
  /** Whether its reply must depend on nothing but the job, and so not on what its worker has done before. */
  readonly isRepeatable: boolean;
}

export interface JobFind extends Find {
  readonly unconfirmed: readonly UnconfirmedRule[];
  /** See `timingGains`. */
  readonly timing: readonly string[];
  /** For a solution that was written from nothing: the score that further work might bring it to. */
  readonly prospect?: Score;
}

export interface SearchReply {
  readonly finds: readonly JobFind[];
  /** For the strategy's `Learner`. */
  readonly lesson: unknown;
  /** The export of another solution with the parent's score, for the next job to start from. */
  readonly drifted: string | null;
  /** The indexes of the donors that it took from. */
  readonly borrowed: readonly number[];
  readonly hardSeeds: readonly number[];
  readonly evaluations: number;
  readonly candidates: number;
  readonly seconds: number;
}

export function runSearchJob(job: SearchJob): SearchReply {
  const started = performance.now();
  const level = levelOf(job);
  const load = (text: string): Design => loaded(parseDesign(text, level));
  const rng = new Rng(job.seed);
  const budget = new Budget(job.size, job.most, job.seconds);
  const strategy = STRATEGIES[job.strategy];
  const cache = job.isRepeatable || !strategy.hasBeams ? new Cache() : warmCache(job.level);
  let loadedOrigins: Design[] | undefined;
  const origins = (): Design[] => (loadedOrigins ??= job.origins.map(load));
  const described = ({ find, unconfirmed }: Certificate): JobFind => {
    const [origin] = origins();
    return { ...find, unconfirmed, timing: origin ? timingGains(origin, load(find.text), job.rules) : [] };
  };
  const descent = job.parent && new Descent({ ...job, parent: job.parent }, load, rng, budget);
  const plans: JobFind[] = [];
  const context: JobContext = {
    ...{ level, rng, budget, cache, origins },
    isRepair: job.isRepair,
    locks: new Locks(job.locks),
    fromParent(): WalkContext {
      if (descent === null) throw new Error(`${job.strategy} needs a solution to start from`);
      return descent.context;
    },
    planned(design, score, prospect): boolean {
      const standing = { score, flags: NO_FLAGS };
      const isNew = isNewPoint(job.known, standing);
      const simplest = isNew ? simplified(design, standing, origins(), (each) => soundScore(each) !== null) : design;
      const certificate = certify(simplest, score);
      plans.push({ ...described(certificate), prospect });
      if (isNew) budget.noteFind();
      return !certificate.find.flags.precognitive;
    },
  };
  const lesson = strategy.run(context, job.order);
  const finds = [...plans.reverse(), ...(descent?.certify(origins) ?? []).map(described)];
  const drifted = descent?.drifted() ?? null;
  cache.evaluations += budget.evaluations;
  return {
    ...{ finds, lesson, drifted },
    borrowed: [...(descent?.borrowed ?? [])],
    hardSeeds: descent?.collector.newHardSeeds ?? [],
    evaluations: Math.ceil(budget.evaluations),
    candidates: budget.candidates,
    seconds: (performance.now() - started) / 1000,
  };
}
