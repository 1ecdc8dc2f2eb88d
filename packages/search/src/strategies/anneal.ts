import { annealing, within } from '../anneal/acceptance.js';
import { graft, graftsFor } from '../anneal/moves/graft.js';
import { mutate } from '../anneal/moves/index.js';
import { TUNING } from '../anneal/tuning.js';
import { Walk } from '../anneal/walk.js';
import { Budget } from '../core/budget.js';
import type { Goal } from '../core/options.js';
import type { JobContext, Strategy } from './strategy.js';

const { share, donorChance, graftChance, graftWork, oneMove, twoMoves } = TUNING.anneal;

/** One random step: mostly a single move, sometimes a few at once. */
export function wander(walk: Walk): void {
  const { rng } = walk.context;
  walk.step(mutate(walk.anyEditor(), rng, rng.chance(oneMove) ? 1 : rng.chance(twoMoves) ? 2 : 3));
}

function search(context: JobContext): void {
  const { rng, budget } = context;
  const walk = new Walk(context);
  const { editors } = walk.bench;
  const grafts = graftsFor(editors, context.donors);
  while (!budget.spent) {
    if (grafts.length === 0 || !rng.chance(graftChance)) {
      wander(walk);
      continue;
    }
    const chosen = rng.pick(grafts);
    graft(chosen, editors.length > 1, rng);
    budget.charge(graftWork);
    walk.step(mutate(chosen.editor, rng, rng.few() - 1), chosen.donor);
  }
}

/** A short walk from a new design, with so much work for each reactor. It mostly finds a better start and spares symbols. */
export function polish(context: JobContext, goal: Goal, work: number): void {
  const { score, rng } = context;
  const budget = new Budget(Infinity, work * Math.max(score.reactors, 1));
  const acceptance = within(Math.max(context.mostSymbols, score.symbols), annealing(goal, score, rng, budget));
  if (score.symbols > 0) search({ ...context, donors: [], budget, acceptance });
  context.budget.charge(budget.work);
}

/** Annealing through working solutions. */
export const anneal: Strategy = { share: (_, { score }) => (score.symbols > 0 ? share : 0), donorChance, search };
