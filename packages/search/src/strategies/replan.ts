// Writes solutions from nothing: with the planner for a research level, and with flowsheets above it for production.
import type { Level } from '@waldo/sim';
import { Op } from '@waldo/sim/engine';
import * as v from 'valibot';
import { componentsOf, graphOf } from '../chemistry/graph.js';
import { reactorJobOf } from '../reactor/sub-level.js';
import { Task } from '../reactor/task.js';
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

/** Why the planner cannot take the level, if that shows at once. */
function refusalOf(level: Level): string | null {
  const job = reactorJobOf(level);
  const isInParts = job.targets.some(
    (target) => target !== null && target !== 'anything' && componentsOf(graphOf(target.molecule)).length > 1,
  );
  if (isInParts) return 'the planner makes no product that is in unbonded parts';
  const task = new Task(job);
  const pieces = task.sources.flatMap((source) => source?.kinds.flat() ?? []);
  const isWalledIn = !task.allowed[Op.Swap] && pieces.length > 0 && pieces.every((piece) => task.isCutOff(piece));
  return isWalledIn ? 'quantum walls shut the inputs in, and the planner only gets past them by tunnels' : null;
}

class ResearchPlanning implements Learner<PlanningOrder, PlanningLesson, ReactorMemory> {
  private readonly refusal: string | null;
  private isListing = false;

  constructor(
    level: Level,
    readonly memory: ReactorMemory = untriedReactor('research'),
  ) {
    this.refusal = refusalOf(level);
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
    const rounds = reach?.rounds ?? 0;
    const done = rounds < 1 ? `${Math.floor(100 * rounds)}% of the reaction` : 'making it work in every round';
    const stage = `writing the program: ${done}`;
    const unbalanced = 'found no reaction that uses up its inputs, and none whose waste can be stored';
    return { stage, reach, obstacle: this.refusal ?? (hasNoTactic(this.memory) ? unbalanced : null) };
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
