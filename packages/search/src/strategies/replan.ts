// Writes solutions from nothing: with the planner for a research level, and with flowsheets above it for production.
import type { Level } from '@waldo/sim';
import * as v from 'valibot';
import { componentsOf, graphOf } from '../chemistry/graph.js';
import { reactorJobOf } from '../reactor/sub-level.js';
import { carryOut, PLANNING_LESSON, type PlanningLesson, type PlanningOrder } from './planning-jobs.js';
import { PRODUCTION_MEMORY, ProductionPlanning } from './production-planning.js';
import {
  hasNoTactic,
  learnOf,
  orderFor,
  REACTOR_MEMORY,
  type ReactorMemory,
  untriedReactor,
} from './reactor-planning.js';
import type { Learner, Ordered, Request, Status, Strategy } from './strategy.js';
import { SHARES } from './tuning.js';

const MEMORY = v.union([REACTOR_MEMORY, PRODUCTION_MEMORY]);
type ReplanMemory = v.InferOutput<typeof MEMORY>;

class ResearchPlanning implements Learner<PlanningOrder, PlanningLesson, ReactorMemory> {
  private readonly isInParts: boolean;
  private isListing = false;

  constructor(
    level: Level,
    readonly memory: ReactorMemory = untriedReactor('research'),
  ) {
    this.isInParts = reactorJobOf(level).targets.some(
      (target) => target !== null && target !== 'anything' && componentsOf(graphOf(target.molecule)).length > 1,
    );
  }

  order({ evaluations, best }: Request): Ordered<PlanningOrder> | null {
    if (this.isListing || this.status().obstacle !== null) return null;
    this.isListing = this.memory.portfolio === null;
    return orderFor(this.memory, null, evaluations, best?.symbols);
  }

  learn(order: PlanningOrder, lesson: PlanningLesson, evaluations: number): void {
    this.isListing = false;
    learnOf(this.memory, order, lesson, evaluations);
  }

  status(): Status {
    const reach = this.memory.portfolio?.reach ?? null;
    const stage = `writing the program: ${Math.min(99, Math.floor(100 * (reach?.rounds ?? 0)))}% of the reaction`;
    if (this.isInParts) return { stage, reach, obstacle: 'the planner makes no product that is in unbonded parts' };
    const unbalanced = 'found no reaction that uses up its inputs, and none whose waste can be stored as a chain';
    return { stage, reach, obstacle: hasNoTactic(this.memory) ? unbalanced : null };
  }
}

export const replan: Strategy<PlanningOrder, PlanningLesson, ReplanMemory> = {
  share: ({ kind }, aim) => (kind === 'research' || kind === 'production' ? SHARES.replan[kind][aim] : 0),
  hasBeams: true,
  ends: { cycles: 1, reactors: 1 },
  run: carryOut,
  learning: {
    memory: MEMORY,
    lesson: PLANNING_LESSON,
    open: (level, saved) =>
      level.kind === 'research'
        ? new ResearchPlanning(level, saved && 'portfolio' in saved ? saved : undefined)
        : new ProductionPlanning(level, saved && 'ventures' in saved ? saved : undefined),
  },
};
