import { type Level, writeLevel } from '@waldo/sim';
import { obstacleIn } from '../chemistry/feasibility.js';
import { Driver, type DriverOptions, type Search, type Step } from '../core/driver.js';
import { type Find, signed } from '../core/finds.js';
import { Frontier } from '../core/frontier.js';
import { BestFind, metricOf, type Valued } from '../core/metric.js';
import { type Aims, checkOptions, rulesName } from '../core/options.js';
import type { Pool } from '../core/pool.js';
import type { Outcome, Reach } from '../planner/attempt.js';
import { expectedCost } from '../planner/portfolio.js';
import { PACE, POLISHING } from '../planner/tuning.js';
import { type Planner, ResearchPlanner } from '../strategies/planner.js';
import { ProductionPlanner } from '../strategies/production-planner.js';
import { PLAN_JOBS, type PlanJob } from './plan-jobs.js';
import { Polisher } from './polishing.js';

export type PlanPool = Pool<PlanJob, Outcome>;

/** With neither budget it takes 30 seconds. With `evals` alone, the result depends only on the level and the seed. */
export interface SolveOptions extends DriverOptions<PlanJob, Outcome>, Aims {
  /** Ends the search at the first solution. */
  readonly stopAtFirst?: boolean;
  /** Is called after each job. */
  readonly onProgress?: (report: SolveReport) => void;
}

export interface SolveReport {
  /** The solutions that no other beats, fastest first. */
  readonly frontier: readonly Find[];
  /** With a `metric`: the best solution by it, which need not be on the frontier. */
  readonly best?: (Find & Valued) | null;
  /** Why the level cannot be solved at all, where that is certain. */
  readonly impossible: string | null;
  /** Why the planner did not search, though the level may have a solution. */
  readonly declined: string | null;
  /** The furthest that any program got. */
  readonly reach: Reach | null;
  /** With `maxSymbols` and no solution within it: the fewest symbols of one that was found. */
  readonly fewestSymbols?: number;
  readonly evaluations: number;
  /** What the search is doing, in a few words. */
  readonly stage?: string;
}

export const DEFAULT_SECONDS = 30;

/** Finds solutions of a level from nothing, and keeps looking for better ones until the budget is spent. */
export async function solve(level: Level, options: SolveOptions = {}): Promise<SolveReport> {
  checkOptions(options);
  const nothing = { frontier: [], impossible: obstacleIn(level), declined: null, reach: null, evaluations: 0 };
  if (nothing.impossible !== null) return nothing;
  if (level.kind !== 'research' && level.kind !== 'production')
    return { ...nothing, declined: `the planner does not take ${level.kind} levels` };

  const { evals = Infinity, seed = '' } = options;
  const seconds = options.seconds ?? (evals === Infinity ? DEFAULT_SECONDS : undefined);
  const driver = new Driver(PLAN_JOBS, { ...options, seconds });
  const planner = level.kind === 'research' ? new ResearchPlanner(level) : new ProductionPlanner(level, seed);
  const search = new Solving(level, planner, driver, options);
  await driver.run(search);
  return search.report();
}

/** Gives the planner's attempts to the driver, keeps what is found, and has the optimizer work on it. */
class Solving implements Search<PlanJob, Outcome> {
  /** A budget in evaluations is meant to repeat. */
  readonly inOrder: boolean;
  private readonly frontier = new Frontier<Find>();
  private readonly polishers: readonly Polisher[];
  private readonly level: string;
  private readonly best: BestFind | undefined;
  private issued = 0;
  private fewestSymbols = Infinity;
  private isSolved = false;
  /** Whether the planner has no attempt to give until it has prepared one, and whether it cannot. */
  private isWaiting = false;
  private isStuck = false;
  /** The evaluations given to planning since the first solution. */
  private planned = 0;

  constructor(
    level: Level,
    private readonly planner: Planner,
    private readonly driver: Driver<PlanJob, Outcome>,
    private readonly options: SolveOptions,
  ) {
    const { goal = 'pareto', maxSymbols, metric } = options;
    this.level = writeLevel(level);
    this.best = metric === undefined ? undefined : new BestFind(metricOf(metric), level);
    const ratios: Partial<Record<'symbols' | 'cycles', number>> =
      POLISHING.ratios[goal === 'reactors' ? 'symbols' : goal];
    this.inOrder = driver.mostEvals < Infinity;
    const atEnds = (['symbols', 'cycles'] as const).flatMap((end) =>
      ratios[end] ? new Polisher(end, ratios[end], rulesName(options), maxSymbols) : [],
    );
    const byMetric =
      this.best && new Polisher('symbols', POLISHING.metricRatio, rulesName(options), maxSymbols, this.best);
    this.polishers = [atEnds, byMetric ?? []].flat();
  }

  get finished(): boolean {
    return this.options.stopAtFirst === true && this.frontier.finds.length > 0;
  }

  prepare(): boolean {
    if (!this.isWaiting || this.driver.evalsLeft <= 0) return false;
    this.isStuck = !this.planner.prepare();
    this.isWaiting = this.isStuck;
    this.collect();
    this.onProgress();
    return !this.isStuck;
  }

  next(): Step<PlanJob, Outcome> | null {
    const { running, spent, mostEvals, evalsLeft, seconds, secondsLeft, workers } = this.driver;
    const lag = this.inOrder
      ? Math.min(PACE.lag.most, PACE.lag.first + Math.floor(this.issued / PACE.lag.jobsPerStep))
      : workers;
    if (running >= lag || evalsLeft <= 0 || (running > 0 && evalsLeft / mostEvals <= PACE.lastShare)) return null;
    const inTime = spent === 0 ? Infinity : (PACE.shareOfTime * secondsLeft * spent) / seconds / workers;
    const evaluations = Math.min(evalsLeft, Math.max(PACE.smallJob, inTime));
    const polisher = this.polishers.find((each) => each.isDue(this.planned));
    if (polisher === undefined && this.isWaiting) return null;
    const seed = `${this.options.seed ?? ''}/${this.issued++}`;
    return polisher === undefined
      ? this.nextAttempt(seed, evaluations)
      : this.nextPolishing(polisher, seed, evaluations);
  }

  onProgress(): void {
    this.options.onProgress?.(this.report());
  }

  report(): SolveReport {
    const { frontier, planner, driver } = this;
    return {
      frontier: frontier.finds,
      ...(this.best && { best: this.best.find }),
      impossible: null,
      declined: this.isStuck && !this.isSolved && planner.reach === null ? planner.obstacle : null,
      reach: planner.reach,
      ...(frontier.finds.length === 0 && this.isSolved && { fewestSymbols: this.fewestSymbols }),
      evaluations: driver.spent,
      stage: this.isSolved ? 'improving' : planner.stage,
    };
  }

  private nextAttempt(seed: string, evaluations: number): Step<PlanJob, Outcome> | null {
    const assignment = this.planner.next(seed, evaluations);
    this.collect();
    this.isWaiting = assignment === null;
    if (assignment === null) return null;
    const { level, attempt, learn } = assignment;
    if (this.isSolved) this.planned += expectedCost(attempt);
    const take = (outcome: Outcome): number => {
      learn(outcome);
      this.collect();
      return Math.max(PACE.leastCharge, outcome.evaluations);
    };
    return { job: { level, work: attempt }, evals: attempt.evaluations, take };
  }

  private nextPolishing(polisher: Polisher, seed: string, evaluations: number): Step<PlanJob, Outcome> {
    const work = polisher.next(seed, evaluations);
    const take = (outcome: Outcome): number => {
      polisher.learn(work, outcome);
      const best = this.best?.find;
      this.keep(outcome.finds);
      // A new best that was found by another goal is worth a line of its own.
      if (work.metric === undefined && this.best?.find !== best) this.polishers.at(-1)?.adopt(outcome.finds);
      return Math.max(PACE.leastCharge, outcome.evaluations);
    };
    const seconds = PACE.polishingShare * this.driver.secondsLeft;
    return {
      job: { level: this.level, work: { ...work, ...(seconds < Infinity && { seconds }) } },
      evals: work.evaluations,
      take,
    };
  }

  private collect(): void {
    const { finds, evaluations } = this.planner.collect();
    this.driver.spent += evaluations;
    this.isSolved ||= finds.length > 0;
    this.keep(finds);
    for (const polisher of this.polishers) polisher.adopt(finds);
  }

  private keep(finds: readonly Find[]): void {
    const { maxSymbols = Infinity, author } = this.options;
    this.fewestSymbols = Math.min(this.fewestSymbols, ...finds.map(({ score }) => score.symbols));
    for (const find of finds.filter(({ score }) => score.symbols <= maxSymbols).map((each) => signed(each, author))) {
      this.frontier.add(find);
      this.best?.offer(find);
    }
  }
}
