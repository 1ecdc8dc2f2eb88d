// Orders searches for flowsheets, has their steps solved, the most promising flowsheet first, and has them put together.
import type { Level, Score } from '@waldo/sim';
import { countSymbols } from '@waldo/sim/model';
import * as v from 'valibot';
import { COUNT } from '../core/schemas.js';
import { cyclesOf, type Flowsheet } from '../flowsheet/flowsheet.js';
import { difficulty } from '../flowsheet/forecast.js';
import type { Paces } from '../flowsheet/pace.js';
import type { Brief } from '../flowsheet/search.js';
import type { Reach } from '../synthesis/outcome.js';
import type { PlanningLesson, PlanningOrder } from './planning-jobs.js';
import { learnOf, orderFor, REACTOR_MEMORY, SMALL_ORDER } from './reactor-planning.js';
import type { Aim, Learner, Ordered, Request, Status } from './strategy.js';
import { JOBS, REPLAN } from './tuning.js';
import { ranked, urgencyOf } from './venture-ranking.js';
import { VENTURE, type Venture, Ventures } from './ventures.js';

export const PRODUCTION_MEMORY = v.object({
  ventures: v.array(VENTURE),
  /** By the key of the `FedStep`. */
  steps: v.record(v.string(), REACTOR_MEMORY),
  /** For easy flowsheets, then for fast ones: how many searches there have been, and what steps may spend before the next. */
  searches: v.array(v.object({ count: COUNT, wait: v.pipe(v.number(), v.finite()) })),
  /** How many searches in a row have brought nothing to work on. */
  searchesInVain: COUNT,
});
type ProductionMemory = v.InferOutput<typeof PRODUCTION_MEMORY>;

function stepName({ steps }: Flowsheet, step: number): string {
  return `step ${step + 1} of ${steps.length} (${steps[step].name})`;
}

export class ProductionPlanning implements Learner<PlanningOrder, PlanningLesson, ProductionMemory> {
  private stage = 'searching for a flowsheet';
  /** The keys of the flowsheets and steps whose next order has to wait for a lesson, and '' during a search. */
  private readonly awaited = new Set<string>();
  private readonly ventures: Ventures;

  constructor(
    private readonly level: Level,
    readonly memory: ProductionMemory = { ventures: [], steps: {}, searches: [], searchesInVain: 0 },
  ) {
    this.ventures = new Ventures(level, memory);
  }

  order(request: Request): Ordered<PlanningOrder> | null {
    const { memory, awaited } = this;
    const isForSpeed = request.goal === 'cycles' && request.best !== null;
    memory.searches[0] ??= { count: 0, wait: 0 };
    memory.searches[1] ??= { count: 0, wait: 0 };
    const searches = memory.searches[Number(isForSpeed)];
    const maySearch = !awaited.has('') && memory.searchesInVain < REPLAN.mostSearchesInVain;
    const open = ranked(this.ventures, request).filter(({ flowsheet }) => !awaited.has(flowsheet.key));
    const finished = open.find((each) => this.ventures.symbolsOf(each) < (each.tried ?? Infinity));
    if (finished !== undefined) return this.buildOrder(finished, true);
    // With no flowsheet to plan for speed, the time between two searches is better spent on the periodic beam.
    if (isForSpeed && open.length === 0) searches.wait -= JOBS.beamSize;
    const isIdle = open.length === 0 && awaited.size === 0 && (!isForSpeed || request.isAlone);
    if (maySearch && (searches.wait <= 0 || isIdle)) {
      if (isIdle && !isForSpeed && searches.wait > 0) memory.searchesInVain++;
      return this.searchOrder(request, searches, isForSpeed);
    }
    for (const venture of open) {
      const ordered = venture.fits === null ? this.buildOrder(venture, false) : this.stepOrder(venture, request);
      if (ordered === null) continue;
      searches.wait -= ordered.size ?? 0;
      if (ordered.order.kind === 'attempt' || ordered.order.kind === 'assembly') memory.searchesInVain = 0;
      if (request.best !== null) venture.invested += ordered.size ?? 0;
      return ordered;
    }
    return null;
  }

  learn(order: PlanningOrder, lesson: PlanningLesson, evaluations: number): void {
    const { memory, awaited } = this;
    if (order.kind === 'flowsheets') {
      awaited.delete('');
      memory.searches[Number(order.brief.haste > 0)].wait = REPLAN.searchInterval + REPLAN.searchRatio * evaluations;
      this.ventures.adopt(lesson.flowsheets ?? []);
    } else if (order.kind === 'build') {
      awaited.delete(order.flowsheet.key);
      const venture = memory.ventures.find(({ flowsheet }) => flowsheet.key === order.flowsheet.key);
      if (venture === undefined) return;
      if (order.programs) venture.tried = countSymbols(order.programs.flatMap(({ instructions }) => instructions));
      if (lesson.works && order.programs !== null) {
        // After the first solution, the next search is for fewer reactors, and need not wait.
        if (memory.ventures.every(({ built }) => built === null)) memory.searches[0].wait = 0;
        venture.built = venture.tried;
      }
      venture.fits =
        lesson.works === true ||
        venture.built !== null ||
        (order.programs !== null && this.ventures.dropSuspects(venture));
    } else if (order.step !== null) {
      if (order.kind === 'tactics') awaited.delete(order.step.key);
      learnOf(this.ventures.memoryOf(order.step), order, lesson, evaluations);
      if (lesson.solution !== undefined) this.ventures.refresh();
    }
  }

  promise(order: PlanningOrder, paces: Paces): number | undefined {
    return order.kind === 'build' ? cyclesOf(order.flowsheet, paces) : undefined;
  }

  urgency(aim: Aim, best: Score, paces: Paces): number {
    return urgencyOf(this.ventures, aim, best, paces);
  }

  status(): Status {
    const { ventures, searchesInVain } = this.memory;
    const obstacle =
      ventures.length === 0
        ? 'found no flowsheet that makes every product with the reactors and pipes that the level allows'
        : 'found flowsheets, but none that could be placed and piped up so that it runs';
    return {
      stage: this.stage,
      reach: this.reach(),
      obstacle: searchesInVain < REPLAN.mostSearchesInVain ? null : obstacle,
    };
  }

  /** How far the unsolved step got that has had most evaluations. Flowsheets with few unsolved steps count more. */
  private reach(): Reach | null {
    let [reach, most] = [null as Reach | null, 0];
    for (const venture of this.memory.ventures) {
      const steps = this.ventures.stepsOf(venture);
      const unsolved = steps.filter((step) => !step?.solution).length;
      for (const [index, step] of steps.entries()) {
        if (!step?.portfolio?.reach || step.solution !== null || step.given / unsolved <= most) continue;
        [reach, most] = [{ ...step.portfolio.reach, step: stepName(venture.flowsheet, index) }, step.given / unsolved];
      }
    }
    return reach;
  }

  private searchOrder(
    { best, paces, evaluations, rng }: Request,
    searches: ProductionMemory['searches'][number],
    isForSpeed: boolean,
  ): Ordered<PlanningOrder> {
    const width = Math.round(Math.min(REPLAN.greatestWidth, REPLAN.firstWidth * REPLAN.widening ** searches.count++));
    const { maxReactors } = this.level;
    const brief: Brief = {
      width,
      reactors:
        best === null || isForSpeed
          ? [maxReactors, maxReactors]
          : [1, Math.max(1, Math.min(best.reactors - 1, searches.count + 1))],
      haste: isForSpeed ? rng.magnitude(...REPLAN.haste) : 0,
      costs: this.ventures.costs(),
      paces: isForSpeed ? paces : {},
    };
    const most = Math.min(evaluations, REPLAN.mostForSearch);
    this.awaited.add('');
    return { order: { kind: 'flowsheets', brief }, size: most / REPLAN.searchRatio, most };
  }

  private buildOrder(venture: Venture, withPrograms: boolean): Ordered<PlanningOrder> {
    const programs = this.ventures.stepsOf(venture).flatMap((step) => step?.solution ?? []);
    this.awaited.add(venture.flowsheet.key);
    const drawn = withPrograms ? programs.map(({ features, instructions }) => ({ features, instructions })) : null;
    return {
      order: { kind: 'build', flowsheet: venture.flowsheet, programs: drawn },
      size: SMALL_ORDER,
      most: SMALL_ORDER,
    };
  }

  /** An unsolved step comes first, and of those the hardest, since its failure would waste the others. */
  private stepOrder(venture: Venture, { evaluations }: Request): Ordered<PlanningOrder> | null {
    const isSolved = this.ventures.symbolsOf(venture) < Infinity;
    const steps = this.ventures.fedSteps(venture);
    const dues = steps.map((step) => {
      if (step === null || this.awaited.has(step.key)) return Infinity;
      const { given, solution } = this.ventures.memoryOf(step);
      if (solution === null) return (given + 1) / difficulty(step.step.work);
      return isSolved ? given / solution.symbols ** 2 : Infinity;
    });
    const index = dues.indexOf(Math.min(...dues));
    const step = steps[index];
    if (!step || dues[index] === Infinity) return null;
    const ordered = orderFor(this.ventures.memoryOf(step), step, evaluations);
    if (ordered.order.kind === 'tactics') this.awaited.add(step.key);
    this.stage = `solving ${stepName(venture.flowsheet, index)}`;
    return ordered;
  }
}
