import { type Level, writeLevel } from '@waldo/sim';
import { componentsOf, graphOf } from '../chemistry/graph.js';
import type { Find } from '../core/finds.js';
import type { Attempt, Outcome, Reach } from '../planner/attempt.js';
import { Portfolio } from '../planner/portfolio.js';
import { strategiesFor } from '../planner/tactics.js';
import { wasteRecipe } from '../planner/waste.js';
import { reactorJobOf } from '../reactor/sub-level.js';

/** An attempt, on the level itself or on one of its steps. */
export interface Assignment {
  /** The code of the level or sub-level. */
  readonly level: string;
  readonly attempt: Attempt;
  learn(outcome: Outcome): void;
}

/** Chooses the attempts for one kind of level. */
export interface Planner {
  /** Where `next` has nothing, does a little towards more. False if that is in vain. */
  prepare(): boolean;
  /** Null if it has nothing to try. The attempt is made small enough to end within the evaluations. */
  next(seed: string, evaluations: number): Assignment | null;
  /** The solutions of the whole level that it has come by since the last call, and the evaluations of its own work. */
  collect(): { readonly finds: readonly Find[]; readonly evaluations: number };
  /** What it is doing, while it has no solution. */
  readonly stage: string;
  readonly reach: Reach | null;
  /** Why it has nothing to try. */
  readonly obstacle: string;
}

export class ResearchPlanner implements Planner {
  readonly obstacle: string;
  private readonly portfolio: Portfolio | null;
  private readonly code: string;
  private readonly finds: Find[] = [];

  constructor(level: Level) {
    const job = reactorJobOf(level);
    const isInParts = job.targets.some(
      (target) => target !== null && target !== 'anything' && componentsOf(graphOf(target.molecule)).length > 1,
    );
    this.obstacle = isInParts
      ? 'the planner makes no product that is in unbonded parts'
      : 'found no reaction that uses up its inputs, and none whose waste can be stored as a chain';
    const balanced = isInParts ? [] : strategiesFor(level);
    const recipe = isInParts || balanced.length > 0 ? null : wasteRecipe(job);
    const strategies = recipe === null ? balanced : strategiesFor(level, recipe);
    this.portfolio = strategies.length === 0 ? null : new Portfolio(strategies, recipe ?? undefined);
    this.code = writeLevel(level);
  }

  get reach(): Reach | null {
    return this.portfolio?.reach ?? null;
  }

  get stage(): string {
    return `writing the program: ${percentOf(this.reach)}% of the reaction`;
  }

  prepare(): boolean {
    return false;
  }

  next(seed: string, evaluations: number): Assignment | null {
    const { portfolio } = this;
    if (portfolio === null) return null;
    const attempt = portfolio.next(seed, evaluations);
    const learn = (outcome: Outcome): void => {
      portfolio.learn(attempt, outcome);
      this.finds.push(...outcome.finds);
    };
    return { level: this.code, attempt, learn };
  }

  collect(): ReturnType<Planner['collect']> {
    return { finds: this.finds.splice(0), evaluations: 0 };
  }
}

export function percentOf(reach: Reach | null): number {
  return Math.min(99, Math.floor(100 * (reach?.rounds ?? 0)));
}
