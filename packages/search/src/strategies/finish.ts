// Finishes a half-drawn production solution: the planner writes its last reactor anew, and all the rest stays.
import { type Design, run, writeLevel } from '@waldo/sim';
import * as v from 'valibot';
import { Cache } from '../core/cache.js';
import { soundScore } from '../core/finds.js';
import { levelOf } from '../core/jobs.js';
import { COUNT } from '../core/schemas.js';
import { withBuildings } from '../overworld/plan.js';
import { reactorsOf } from '../reactor/testbed.js';
import { lastReactor } from '../repair/last-reactor.js';
import { carryOut, PLANNING_LESSON, type PlanningOrder } from './planning-jobs.js';
import { hasNoTactic, learnOf, orderFor, REACTOR_MEMORY, untriedReactor } from './reactor-planning.js';
import type { JobContext, Learner, Ordered, Request, Strategy } from './strategy.js';

/** The reactor's index among the buildings, and the code of its task. Null if there is none, and missing until that is known. */
const TASK = v.optional(v.nullable(v.object({ building: COUNT, level: v.string() })));
const LESSON = v.object({ task: TASK, planning: PLANNING_LESSON });
const MEMORY = v.object({ task: TASK, reactor: REACTOR_MEMORY });
type Lesson = v.InferOutput<typeof LESSON>;
type FinishMemory = v.InferOutput<typeof MEMORY>;
/** Null asks for the task. */
type Order = { readonly building: number; readonly level: string; readonly planning: PlanningOrder } | null;

function runJob(job: JobContext, order: Order): Lesson {
  const [whole] = job.origins();
  if (order === null) {
    const task = lastReactor(whole, job.locks);
    return { task: task && { building: task.building, level: writeLevel(task.level) }, planning: {} };
  }
  const planned = (part: Design): boolean => {
    const [{ features, instructions }] = reactorsOf(part);
    const buildings = whole.buildings.with(order.building, {
      ...whole.buildings[order.building],
      features,
      instructions,
    });
    const design = withBuildings(whole, buildings);
    const score = design.ok && soundScore(design.value, run(whole, { maxCycles: 1 }).unconfirmed);
    return design.ok && !!score && job.planned(design.value, score, score);
  };
  const cache = job.cache.get(order.level, () => new Cache());
  return { planning: carryOut({ ...job, level: levelOf(order), cache, planned }, order.planning) };
}

class Finisher implements Learner<Order, Lesson, FinishMemory> {
  private isAsking = false;

  constructor(readonly memory: FinishMemory) {}

  order({ evaluations }: Request): Ordered<Order> | null {
    const { task, reactor } = this.memory;
    if (this.isAsking || task === null || hasNoTactic(reactor)) return null;
    this.isAsking = reactor.portfolio === null;
    if (task === undefined) return { order: null, size: 1 };
    const ordered = orderFor(reactor, null, evaluations);
    return { ...ordered, order: { ...task, planning: ordered.order } };
  }

  learn(order: Order, { task, planning }: Lesson, evaluations: number): void {
    this.isAsking = false;
    if (order === null) this.memory.task = task ?? null;
    else learnOf(this.memory.reactor, order.planning, planning, evaluations);
  }
}

export const finish: Strategy<Order, Lesson, FinishMemory> = {
  share: () => 0,
  isForRepair: true,
  hasBeams: true,
  ends: { symbols: 1 },
  run: runJob,
  learning: {
    memory: MEMORY,
    lesson: LESSON,
    open: ({ kind }, saved) =>
      new Finisher(saved ?? { reactor: untriedReactor('finish'), ...(kind === 'research' && { task: null }) }),
  },
};
