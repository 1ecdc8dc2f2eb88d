// A *campaign* is a stream of short jobs on some levels, each by one strategy. `optimize`, `solve` and `repair` each run one.
import type { Design, Level } from '@waldo/sim';
import { parseDesign } from '@waldo/sim/model';
import * as v from 'valibot';
import { Driver, type DriverOptions, type Errand, type Search } from '../core/driver.js';
import { writeDesign } from '../core/finds.js';
import { loaded } from '../core/jobs.js';
import { Locks } from '../core/locks.js';
import { metricOf } from '../core/metric.js';
import { type Expectation, rulesName, type SearchOptions, SWITCH } from '../core/options.js';
import { Rng } from '../core/rng.js';
import { CHOOSABLE_STRATEGIES, STRATEGIES, STRATEGY_NAMES, type StrategyName } from '../strategies/index.js';
import type { JobFind, SearchReply } from '../strategies/job.js';
import { JOBS } from '../strategies/tuning.js';
import { Account } from './account.js';
import {
  CHECKPOINT,
  type Checkpoint,
  EMPTY_CHECKPOINT,
  isOfLevel,
  restoreAccount,
  type SavedLevel,
  saveAccount,
} from './checkpoint.js';
import { credited } from './improvement.js';
import { Intake } from './intake.js';
import { CAMPAIGN_JOBS, type CampaignJob, type CampaignReply } from './jobs.js';
import type { Discovery, LevelState } from './level-state.js';
import { newLine, renewProspect } from './line.js';
import { type Room, type ScheduledJob, Scheduler } from './scheduler.js';
import { type Milestone, Seat } from './seat.js';
import type { Source, Subject } from './subject.js';
import { PACING } from './tuning.js';

/** With `evals` alone, the result depends only on the input and the seed. */
export interface CampaignOptions extends DriverOptions<CampaignJob, CampaignReply>, SearchOptions {
  /** Whether to look for precognitive solutions too. */
  readonly precognition?: boolean;
  /** All unless given. */
  readonly strategies?: readonly StrategyName[];
  /** Parts of the given solutions that every find keeps as they are, such as `red` or `reactor:2:features`. */
  readonly locks?: readonly string[];
  /** An earlier campaign's, to go on from. */
  readonly checkpoint?: Checkpoint;
  /** Is told of each solution, find or job that had to be left out. */
  readonly onProblem?: (message: string) => void;
}

export const CAMPAIGN_OPTIONS: Readonly<Record<string, Expectation>> = {
  precognition: SWITCH,
  strategies: [
    `a list of some of ${CHOOSABLE_STRATEGIES.join(', ')}`,
    v.pipe(v.array(v.picklist(CHOOSABLE_STRATEGIES)), v.nonEmpty()),
  ],
  checkpoint: ["an earlier campaign's checkpoint", CHECKPOINT],
};

/** What one strategy has had and brought in this run. */
export interface StrategyReport {
  readonly name: StrategyName;
  /** Added up over the workers. */
  seconds: number;
  evaluations: number;
  /** Those that were later overtaken included. */
  finds: number;
}

export interface CampaignProgress {
  /** These count this run alone. */
  readonly evaluations: number;
  readonly candidates: number;
  readonly seconds: number;
  readonly strategies: readonly Readonly<StrategyReport>[];
  /** The same with the runs that it goes on from, as a `Milestone` counts them. */
  readonly total: { readonly evaluations: number; readonly seconds: number };
  /** Each level's best so far. */
  readonly histories: readonly { readonly level: Level; readonly history: readonly Milestone[] }[];
  checkpoint(): Checkpoint;
}

/** How `optimize`, `solve` or `repair` follows its campaign, and steers it. */
interface Client {
  found?(find: Discovery, state: LevelState): void;
  /** Is given each find that a later one has pushed off the frontier, after that one. */
  overtaken?(find: Discovery, state: LevelState): void;
  /** Is given every solution that a job brings and the campaign may keep, whether or not it is a new point. */
  offered?(find: JobFind, design: Design): void;
  /** See `Policy`. */
  readonly shares?: (strategy: StrategyName) => number;
  progressed(): void;
  /** Whether the level needs no more jobs. */
  isDone?(state: LevelState): boolean;
}

/** A level has a seat once its intake is complete. */
interface Entrant {
  readonly intake: Intake;
  readonly saved: SavedLevel | undefined;
  seat?: Seat;
}

export class Campaign implements Search<CampaignJob, CampaignReply> {
  readonly inOrder: boolean;
  private readonly driver: Driver<CampaignJob, CampaignReply>;
  private readonly entrants: readonly Entrant[];
  private readonly assessments: Errand<CampaignJob, CampaignReply>[];
  private readonly scheduler: Scheduler;
  private readonly resumed: Checkpoint;
  /** What the checkpoint holds of levels that are not in this run. */
  private readonly absent: SavedLevel[];
  private readonly strategies = STRATEGY_NAMES.map((name) => ({ name, seconds: 0, evaluations: 0, finds: 0 }));
  private readonly rng: Rng;
  private readonly locks: Locks;
  private readonly complain: (message: string) => void;
  private unseated: number;
  private issued = 0;
  private candidates = 0;
  /** The jobs under way, where a long one counts as all that one worker may have in hand. */
  private load = 0;
  private hasSaidIdle = false;

  /** The options have been checked. */
  constructor(
    subjects: readonly Subject[],
    private readonly options: CampaignOptions,
    private readonly client: Client,
  ) {
    const { goal = 'pareto', precognition = true, strategies = STRATEGY_NAMES, maxSymbols } = options;
    this.driver = new Driver(CAMPAIGN_JOBS, options);
    this.locks = new Locks(options.locks);
    this.inOrder = options.evals !== undefined;
    this.complain = options.onProblem ?? ((): void => undefined);
    this.resumed = v.parse(CHECKPOINT, options.checkpoint ?? EMPTY_CHECKPOINT);
    this.rng = new Rng(`${options.seed ?? ''}/${this.resumed.jobs}`);
    this.scheduler = new Scheduler(subjects.length, {
      goal,
      rules: rulesName(options),
      precognition,
      strategies,
      maxSymbols,
      locks: options.locks,
      shares: client.shares,
    });
    for (const [key, saved] of this.resumed.strategies)
      this.scheduler.strategyAccounts.set(key, restoreAccount(new Account(), saved));
    this.absent = [...this.resumed.levels];
    this.entrants = subjects.map((subject) => {
      const index = this.absent.findIndex((each) => isOfLevel(each, subject.level));
      const [saved] = index < 0 ? [] : this.absent.splice(index, 1);
      const planned =
        subject.sources.length > 0 ? [] : (saved?.planned ?? []).map((each) => ({ ...each, sources: [] }));
      return {
        intake: new Intake({ ...subject, earlier: [...planned, ...(subject.earlier ?? [])] }, this.complain),
        saved,
      };
    });
    this.unseated = subjects.length;
    this.assessments = this.entrants.flatMap(({ intake }) => intake.errands());
  }

  /** In the order of the subjects. A level has none until its given solutions have been run. */
  get seats(): (Seat | undefined)[] {
    return this.entrants.map(({ seat }) => seat);
  }

  get finished(): boolean {
    return this.entrants.every(({ seat }) => seat !== undefined && this.client.isDone?.(seat.state) === true);
  }

  async run(): Promise<void> {
    this.seatReadyLevels();
    await this.driver.run(this);
    this.seatReadyLevels();
    this.sayIfIdle();
  }

  next(): Errand<CampaignJob, CampaignReply> | null {
    const { driver } = this;
    this.seatReadyLevels();
    if (this.assessments.length > 0 || (this.inOrder && this.unseated > 0))
      return driver.running < PACING.jobsAhead * driver.workers ? (this.assessments.shift() ?? null) : null;
    const room = this.room();
    const scheduled = room && this.scheduler.schedule(room, this.rng);
    if (scheduled === null) return null;
    const { job } = scheduled;
    // A long job takes a whole worker, so that no job waits behind it and starts from a stale solution.
    const load =
      job.size >= JOBS.leastForBeams * PACING.jobsAhead || STRATEGIES[job.strategy].hasBeams ? PACING.jobsAhead : 1;
    this.issued++;
    this.load += load;
    const ending = <T>(result: T): T => {
      this.load -= load;
      return result;
    };
    return {
      job,
      evals: job.most,
      take: (reply: SearchReply) => ending(this.take(scheduled, reply)),
      fail: (error) => ending(this.giveUp(scheduled, error)),
    };
  }

  onProgress(): void {
    this.seatReadyLevels();
    this.client.progressed();
  }

  progress(): CampaignProgress {
    const { candidates, resumed, driver, inOrder } = this;
    return {
      evaluations: driver.spent,
      candidates,
      seconds: driver.seconds,
      strategies: this.strategies.filter(({ evaluations }) => evaluations > 0).map((each) => ({ ...each })),
      total: { evaluations: resumed.evaluations + driver.spent, seconds: resumed.seconds + driver.seconds },
      histories: this.seats.flatMap((seat) => (seat ? { level: seat.state.level, history: seat.history } : [])),
      checkpoint: () => ({
        ...EMPTY_CHECKPOINT,
        jobs: resumed.jobs + this.issued,
        candidates: resumed.candidates + this.candidates,
        evaluations: resumed.evaluations + driver.spent,
        seconds: resumed.seconds + (inOrder ? 0 : driver.seconds),
        strategies: [...this.scheduler.strategyAccounts].map(([key, account]) => [key, saveAccount(account)]),
        levels: [...this.entrants.flatMap(({ seat, saved }) => seat?.save(inOrder) ?? saved ?? []), ...this.absent],
      }),
    };
  }

  /** Null if no job should start now. Under a budget in evaluations, nothing here depends on the pool or the clock. */
  private room(): Room | null {
    const { running, workers, mostEvals, evalsLeft, seconds, secondsLeft } = this.driver;
    const { lag, last, margin, fewLevels, jobsAhead, threadsPerStretch, mostStretch } = PACING;
    const { inOrder, entrants, issued } = this;
    const mostRunning = Math.min(lag.most, Math.max(lag.first + Math.floor(issued / lag.jobsPerStep), entrants.length));
    const isFull = inOrder ? running >= mostRunning : this.load >= jobsAhead * workers;
    const isLast = running > 0 && evalsLeft <= Math.min(last.evaluations, last.share * mostEvals);
    const time = secondsLeft - Math.min(margin.seconds, margin.share * (seconds + secondsLeft));
    if (isFull || isLast || evalsLeft <= 0 || time <= 0) return null;
    return {
      evaluations: Math.min(evalsLeft, Math.ceil(mostEvals / Math.min(entrants.length, fewLevels))),
      stretch: inOrder ? 1 : Math.min(Math.max(Math.floor(workers / threadsPerStretch), 1), mostStretch),
      seed: `${this.options.seed ?? ''}#${this.resumed.jobs + issued}`,
      ...(time < Infinity && { seconds: time }),
      isRepeatable: inOrder,
    };
  }

  private seatReadyLevels(): void {
    const { maxSymbols, metric } = this.options;
    // In a repeatable run, the order in which levels are seated must not depend on the pool.
    if (this.unseated === 0 || (this.inOrder && !this.entrants.every(({ intake }) => intake.isComplete))) return;
    for (const entrant of this.entrants.filter(({ seat, intake }) => seat === undefined && intake.isComplete)) {
      const { state, overtaken } = entrant.intake.finish(
        maxSymbols,
        metric === undefined ? undefined : metricOf(metric),
        this.locks,
      );
      entrant.seat = new Seat(state, entrant.saved);
      if (state.race?.isHopeless)
        this.complain(`the metric has no value for any given solution of ${state.level.name}`);
      this.noteBest(entrant.seat);
      if (!this.client.isDone?.(state)) this.scheduler.add(entrant.seat);
      this.unseated--;
      for (const find of overtaken) this.client.overtaken?.(find, state);
    }
    this.sayIfIdle();
  }

  /** `uncharged` are the evaluations of the job that is being taken. */
  private noteBest(seat: Seat, uncharged = 0): void {
    const { resumed, driver } = this;
    seat.noteBest(
      this.scheduler.bestOf(seat.state),
      resumed.evaluations + driver.spent + uncharged,
      resumed.seconds + driver.seconds,
    );
  }

  private sayIfIdle(): void {
    const idle = this.unseated === 0 && !this.hasSaidIdle ? this.scheduler.whyIdle() : null;
    if (idle === null) return;
    this.hasSaidIdle = true;
    this.complain(idle);
  }

  private take(scheduled: ScheduledJob, reply: SearchReply): number {
    const { seat, arm, parent, sources, job } = scheduled;
    const lineage = [...new Set([sources[0], ...reply.borrowed.map((donor) => sources[donor + 1] ?? [])].flat())];
    const { goal = 'pareto' } = this.options;
    const before = parent?.score ?? this.scheduler.bestOf(seat.state);
    const gains = reply.finds.filter((find) => this.admit(scheduled, find, lineage));
    // Under a goal, other gains are kept, but earn no more time.
    const isToGoal = ({ score }: JobFind): boolean =>
      goal === 'pareto' ||
      before === null ||
      !seat.state.isWanted({ score: before }) ||
      (goal === 'reactors' ? score.reactors <= before.reactors : score[goal] < before[goal]);
    if (parent !== null && reply.drifted !== null) Object.assign(parent, { text: reply.drifted, sources: lineage });
    seat.state.learnSeeds(reply.hardSeeds);
    arm.learner?.learn(job.order, reply.lesson, reply.evaluations);
    if (arm.learner?.paces) for (const { line } of seat.state.parents) renewProspect(line);
    // A job that has tried nothing, with time to spare, never will from this parent.
    const isUnsuited =
      parent !== null &&
      reply.candidates === 0 &&
      reply.evaluations < job.size &&
      reply.seconds < (job.seconds ?? Infinity);
    if (isUnsuited) parent.unsuited.add(job.strategy);
    const evaluations = Math.min(Math.max(reply.evaluations, 1), Math.ceil(job.most));
    this.scheduler.learn(scheduled, gains.some(isToGoal), evaluations);
    if (isUnsuited) this.sayIfIdle();
    if (gains.length > 0) this.noteBest(seat, evaluations);
    if (this.client.isDone?.(seat.state)) this.scheduler.remove(seat);
    const tally = this.tallyOf(job.strategy);
    tally.seconds += reply.seconds;
    tally.evaluations += evaluations;
    this.candidates += reply.candidates;
    return evaluations;
  }

  private tallyOf(strategy: StrategyName): StrategyReport {
    return this.strategies[STRATEGY_NAMES.indexOf(strategy)];
  }

  /** Returns whether it was a gain: a new point, or a step towards one. */
  private admit({ seat, arm, parent, job }: ScheduledJob, found: JobFind, sources: readonly Source[]): boolean {
    const { state } = seat;
    const line = parent?.line ?? newLine(found.prospect, () => arm.learner?.promise?.(job.order, seat.paces()));
    renewProspect(line);
    // Without a solution to improve, a precognitive one is better than none.
    const isRefused = found.flags.precognitive && !job.precognition && state.isGivenAny;
    if (isRefused || !(this.client.offered || state.mayAdmit(found, line))) return false;
    const design = credited(loaded(parseDesign(found.text, state.level)), found, sources, this.options.author);
    if (sources.length > 0 && !this.locks.allow(sources[0].design, design)) return false;
    this.client.offered?.(found, design);
    const admitted = state.admit({ ...found, text: writeDesign(design, found) }, design, sources, line);
    if (admitted?.find && state.isWanted(found)) {
      this.tallyOf(job.strategy).finds++;
      this.client.found?.(admitted.find, state);
    }
    for (const find of admitted?.overtaken ?? []) if (state.isWanted(find)) this.client.overtaken?.(find, state);
    return admitted !== null && (admitted.find !== null || parent !== null);
  }

  /** For a job that failed. Its parent may be to blame, since a source that claims a known entry was never run. */
  private giveUp(scheduled: ScheduledJob, { message }: Error): void {
    const { seat, arm, parent } = scheduled;
    const { state } = seat;
    if (parent === null || arm.learner !== null) {
      if (!arm.isBroken) this.complain(`${arm.name} gives up on ${state.level.name}: ${message}`);
      arm.isBroken = true;
    } else if (state.parents.includes(parent)) {
      const [source] = parent.sources;
      this.complain(`${source?.label ?? source?.path ?? `a solution of ${state.level.name}`} is left out: ${message}`);
      state.retire(parent);
    }
    this.scheduler.learn(scheduled, false, 0);
  }
}
