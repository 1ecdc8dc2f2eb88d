// Orders the planner's and the assembler's attempts on one reactor: a research level's, or that of one step of a flowsheet.
import * as v from 'valibot';
import { ASSEMBLER_MEMORY, assemblerFor, learnAssemblies, nextAssembly, shareOf } from '../assembly/memory.js';
import { AMOUNT } from '../core/schemas.js';
import type { FedStep } from '../flowsheet/steps.js';
import { learnAttempt, nextAttempt, portfolioOf, TACTICS_PORTFOLIO } from '../planner/portfolio.js';
import { type PlanningLesson, type PlanningOrder, STEP_SOLUTION } from './planning-jobs.js';
import type { Ordered } from './strategy.js';
import { REPLAN } from './tuning.js';

export const REACTOR_MEMORY = v.object({
  /** For a step, see `kindOfStep`. */
  kind: v.string(),
  /** Null until its tactics have been listed. */
  portfolio: v.nullable(TACTICS_PORTFOLIO),
  assembler: ASSEMBLER_MEMORY,
  /** The evaluations that it has been given, those under way included. */
  given: AMOUNT,
  solution: v.nullable(STEP_SOLUTION),
});
export type ReactorMemory = v.InferOutput<typeof REACTOR_MEMORY>;

/** What an order that runs no beam is taken to cost, in evaluations. */
export const SMALL_ORDER = 2000;

export function untriedReactor(kind: string): ReactorMemory {
  return { kind, portfolio: null, assembler: assemblerFor([]), given: 0, solution: null };
}

export function hasNoTactic({ portfolio, assembler }: ReactorMemory): boolean {
  return portfolio?.arms.length === 0 && assembler.schedules.length === 0;
}

/** The next order for one reactor. `known` is the fewest symbols of the level's solutions from elsewhere. */
export function orderFor(
  memory: ReactorMemory,
  step: FedStep | null,
  evaluations: number,
  known?: number,
): Ordered<PlanningOrder> {
  if (memory.portfolio === null) return { order: { kind: 'tactics', step }, size: 1, most: 1 };
  const { assembler, portfolio, given } = memory;
  const fewest = Math.min(known ?? Infinity, ...portfolio.arms.map(({ symbols }) => symbols ?? Infinity));
  if (portfolio.arms.length === 0 || assembler.given < shareOf(assembler, fewest) * (given - REPLAN.draftsFirst)) {
    const attempt = nextAssembly(assembler, fewest, evaluations);
    memory.given += attempt.size;
    return { order: { kind: 'assembly', step, attempt }, size: attempt.size, most: attempt.most };
  }
  const attempt = nextAttempt(portfolio, evaluations, Math.min(fewest, assembler.symbols ?? Infinity));
  memory.given += attempt.size;
  return { order: { kind: 'attempt', step, attempt }, size: attempt.size, most: attempt.most };
}

export function learnOf(
  memory: ReactorMemory,
  order: PlanningOrder,
  lesson: PlanningLesson,
  evaluations: number,
): void {
  const { tactics = [], schedules = [], assemblies, symbols = null, reach = null, solution } = lesson;
  if (order.kind === 'tactics' && memory.portfolio === null)
    [memory.portfolio, memory.assembler] = [portfolioOf(tactics), assemblerFor(schedules)];
  if (solution !== undefined && solution.symbols < (memory.solution?.symbols ?? Infinity)) memory.solution = solution;
  if ((order.kind !== 'attempt' && order.kind !== 'assembly') || memory.portfolio === null) return;
  if (order.kind === 'attempt') learnAttempt(memory.portfolio, order.attempt, { symbols, reach }, evaluations);
  else learnAssemblies(memory.assembler, order.attempt, assemblies ?? [], symbols, evaluations);
  memory.given = Math.max(0, memory.given + evaluations - order.attempt.size);
}
