import { Budget } from '../core/budget.js';
import type { Goal } from '../core/options.js';
import { annealing, within } from './acceptance.js';
import type { WalkContext } from './context.js';
import { graft, graftsFor } from './moves/graft.js';
import { mutate } from './moves/index.js';
import { WALKS } from './tuning.js';
import { Walk } from './walk.js';

const { graftChance, graftCycles, oneMove, twoMoves } = WALKS.anneal;

/** One random step: mostly a single move, sometimes a few at once. */
export function wander(walk: Walk): void {
  const { rng } = walk.context;
  walk.step(mutate(walk.anyEditor(), rng, rng.chance(oneMove) ? 1 : rng.chance(twoMoves) ? 2 : 3));
}

/** Annealing through working solutions. */
export function anneal(context: WalkContext): void {
  const { design, locks, rng, budget } = context;
  if (locks.freeReactors(design).length === 0) return;
  const walk = new Walk(context);
  const { editors } = walk.copy;
  const grafts = graftsFor(editors, context.donors);
  while (!budget.isSpent) {
    if (grafts.length === 0 || !rng.chance(graftChance)) {
      wander(walk);
      continue;
    }
    const chosen = rng.pick(grafts);
    graft(chosen, editors.length > 1, rng);
    budget.chargeCycles(graftCycles);
    walk.step(mutate(chosen.editor, rng, rng.few() - 1), chosen.donor);
  }
}

/** A short walk from a new design, of so many evaluations for each reactor. It mostly finds a better start and spares symbols. */
export function polish(context: WalkContext, goal: Goal, evaluations: number): void {
  const { score, rng } = context;
  const budget = new Budget(evaluations * Math.max(score.reactors, 1));
  const acceptance = within(Math.max(context.mostSymbols, score.symbols), annealing(goal, score, rng, budget));
  if (score.symbols > 0) anneal({ ...context, donors: [], budget, acceptance });
  context.budget.evaluations += budget.evaluations;
  context.budget.candidates += budget.candidates;
}
