import type { Design } from '@waldo/sim';
import { isNewPoint } from '@waldo/sim/leaderboard';
import { parseDesign } from '@waldo/sim/model';
import * as v from 'valibot';
import { TUNING } from '../anneal/tuning.js';
import { Driver, type DriverOptions, type Search, type Step } from '../core/driver.js';
import { claimOf, type Find, faultIn, precognition, writeDesign } from '../core/finds.js';
import { loaded } from '../core/jobs.js';
import { metricOf } from '../core/metric.js';
import { type Aims, checkOptions, rulesName } from '../core/options.js';
import type { Pool } from '../core/pool.js';
import { Rng } from '../core/rng.js';
import { STRATEGY_KEYS, STRATEGY_NAMES, type StrategyName, strategiesNamed } from '../strategies/index.js';
import type { JobFind, OptimizeReply } from '../strategies/job.js';
import {
  CHECKPOINT,
  type Checkpoint,
  EMPTY_CHECKPOINT,
  restoreLevel,
  restoreRate,
  type SavedLevel,
  saveLevel,
  saveRate,
} from './checkpoint.js';
import { credited, type Improvement, type RankedImprovement } from './find.js';
import { Intake } from './intake.js';
import { CAMPAIGN_JOBS, type CampaignJob, type CampaignReply } from './jobs.js';
import type { LevelReport, LevelState } from './level-state.js';
import { type Policy, type ScheduledJob, Scheduler } from './scheduler.js';
import type { Source, Subject } from './subject.js';

export type OptimizePool = Pool<CampaignJob, CampaignReply>;

/**
 * `evals` counts candidates, and with it alone the result depends only on the input, the seed and the pool's size. With
 * neither budget, the search goes on until the signal.
 */
export interface OptimizeOptions extends DriverOptions<CampaignJob, CampaignReply>, Aims {
  /** With false, finds must hold on other seeds. */
  readonly precognition?: boolean;
  /** All unless given. */
  readonly strategies?: readonly StrategyName[];
  /** Every find is replayed. With this, its P flag is checked again too. */
  readonly distrust?: boolean;
  readonly checkpoint?: Checkpoint;
  /** Is given each find as it comes. */
  readonly onFind?: (find: RankedImprovement) => void;
  /** Is given each find that a later one has pushed off the frontier, after that one. */
  readonly onOvertaken?: (find: Improvement) => void;
  /** Is called after each job. */
  readonly onProgress?: (progress: OptimizeProgress) => void;
  /** Is called every second, since one job on a very slow solution can take many. */
  readonly onHeartbeat?: (progress: OptimizeProgress) => void;
  /** Is told of each solution, find or job that had to be left out. */
  readonly onProblem?: (message: string) => void;
}

export interface OptimizeProgress {
  readonly candidates: number;
  readonly seconds: number;
  /** New points on the frontiers as they stand. */
  readonly finds: number;
  checkpoint(): Checkpoint;
}

export interface OptimizeReport extends OptimizeProgress {
  readonly levels: readonly LevelReport[];
}

const SUBJECTS = v.array(
  v.object({ level: v.object({}), sources: v.array(v.object({ design: v.object({ level: v.object({}) }) })) }),
);

/** Improves solutions, level by level. */
export async function optimize(subjects: readonly Subject[], options: OptimizeOptions = {}): Promise<OptimizeReport> {
  if (!v.is(SUBJECTS, subjects)) throw new TypeError('optimize takes a list of { level, sources: [{ design, path }] }');
  checkOptions(options, {
    precognition: ['true or false', v.boolean()],
    strategies: [
      `a list of some of ${STRATEGY_NAMES.join(', ')}`,
      v.pipe(v.array(v.picklist(STRATEGY_NAMES)), v.nonEmpty()),
    ],
    checkpoint: ["an earlier campaign's checkpoint", CHECKPOINT],
  });
  const campaign = new Campaign(subjects, options, { ...TUNING.campaign, simplifies: true });
  await campaign.driver.run(campaign);
  return { ...campaign.progress(), levels: campaign.states.map((state) => state.report()) };
}

/** A short campaign on one find, in as few jobs as may be. It returns the finds that have too many symbols as well. */
export async function polish(design: Design, options: OptimizeOptions): Promise<Find[]> {
  const known = [claimOf(design)].flatMap((claim) => (claim ? [{ ...claim, author: design.solution.author }] : []));
  const isForSpeed = options.goal === 'cycles' && options.strategies === undefined;
  const subject = { level: design.level, sources: [{ design, path: 'parent' }], known };
  const campaign = new Campaign(
    [subject],
    { strategies: STRATEGY_KEYS.filter((name) => name !== 'replan'), ...options },
    { jobsAhead: 1, jobsPerLevel: 1, simplifies: false, opening: isForSpeed ? ['anneal', 'redesign'] : [] },
  );
  await campaign.driver.run(campaign);
  return campaign.states.flatMap(({ finds }) => finds.map(({ score, flags, text }) => ({ score, flags, text })));
}

interface Style extends Pick<Policy, 'simplifies' | 'opening'> {
  readonly jobsAhead: number;
  readonly jobsPerLevel: number;
}

/** A level's place in a campaign. It has a state once its intake is complete. */
interface Entry {
  readonly intake: Intake;
  readonly saved: SavedLevel | undefined;
  state?: LevelState;
}

class Campaign implements Search<CampaignJob, CampaignReply> {
  readonly driver: Driver<CampaignJob, CampaignReply>;
  /** A budget in candidates is meant to repeat. */
  readonly inOrder: boolean;
  private readonly entries: readonly Entry[];
  private readonly assessments: Step<CampaignJob, CampaignReply>[];
  private readonly scheduler: Scheduler;
  private readonly resumed: Checkpoint;
  private readonly rng: Rng;
  private readonly complain: (message: string) => void;
  private unready: number;
  private issued: number;
  private candidates = 0;
  private work = 0;
  /** How many of the jobs under way are long. */
  private longJobs = 0;
  private isIdle = false;

  constructor(
    subjects: readonly Subject[],
    private readonly options: OptimizeOptions,
    private readonly style: Style,
  ) {
    const { goal = 'pareto', precognition = true, strategies = STRATEGY_KEYS, maxSymbols } = options;
    this.driver = new Driver(CAMPAIGN_JOBS, options);
    this.inOrder = options.evals !== undefined;
    this.complain = options.onProblem ?? ((): void => undefined);
    this.resumed = options.checkpoint ?? EMPTY_CHECKPOINT;
    this.issued = this.resumed.jobs;
    this.rng = new Rng(`${options.seed ?? ''}/${this.issued}`);
    this.scheduler = new Scheduler(subjects.length, {
      goal,
      rules: rulesName(options),
      precognition,
      strategies: strategiesNamed(strategies),
      maxSymbols,
      simplifies: style.simplifies,
      opening: style.opening,
    });
    for (const [key, rate] of this.resumed.strategies) restoreRate(this.scheduler.strategyRate(key), rate);
    const unclaimed = [...this.resumed.levels];
    this.entries = subjects.map((subject) => {
      const index = unclaimed.findIndex(({ name }) => name === subject.level.name);
      return {
        intake: new Intake(subject, this.complain),
        saved: index < 0 ? undefined : unclaimed.splice(index, 1)[0],
      };
    });
    this.unready = subjects.length;
    this.assessments = this.entries.flatMap(({ intake }) => intake.steps());
    this.startReadyLevels();
  }

  get states(): LevelState[] {
    return this.entries.flatMap(({ state }) => state ?? []);
  }

  next(): Step<CampaignJob, CampaignReply> | null {
    const { running, workers, mostEvals, evalsLeft } = this.driver;
    const { threadsPerStretch, mostStretch, mostJobEvals, fewLevels } = TUNING.campaign;
    this.startReadyLevels();
    const slots = this.style.jobsAhead * workers;
    // A long job takes all of a worker's slots, so that no job waits behind it and starts from a stale solution.
    if (running + (this.style.jobsAhead - 1) * this.longJobs >= slots) return null;
    if (this.assessments.length > 0 || (this.inOrder && this.unready > 0)) return this.assessments.shift() ?? null;

    const stretch = Math.min(Math.max(Math.floor(workers / threadsPerStretch), 1), mostStretch);
    const leastJobs = Math.max(slots, this.style.jobsPerLevel * Math.min(this.entries.length, fewLevels));
    const share = Math.ceil(mostEvals / leastJobs);
    const usual = Math.min(stretch * mostJobEvals, share);
    if (evalsLeft <= 0 || (evalsLeft < usual && running > 0)) return null;
    const seed = `${this.options.seed ?? ''}#${this.issued}`;
    const scheduled = this.scheduler.schedule(
      this.rng,
      seed,
      { evals: Math.min(share, evalsLeft), work: this.workLeft() },
      stretch,
    );
    if (scheduled === null) return null;
    this.issued++;
    const { job, isLong } = scheduled;
    this.longJobs += Number(isLong);
    const ending = <T>(result: T): T => {
      this.longJobs -= Number(isLong);
      return result;
    };
    return {
      job,
      evals: job.evals,
      take: (reply: OptimizeReply) => ending(this.take(scheduled, reply)),
      fail: (error) => ending(this.giveUp(scheduled, error)),
    };
  }

  /** About the work that one worker can be sure to finish in the time that is left. */
  private workLeft(): number {
    const { seconds, secondsLeft, workers } = this.driver;
    const { shareOfTime, firstPace } = TUNING.campaign;
    return (shareOfTime * secondsLeft * (firstPace + this.work / workers)) / (1 + seconds);
  }

  onProgress(): void {
    this.options.onProgress?.(this.progress());
  }

  onHeartbeat(): void {
    this.options.onHeartbeat?.(this.progress());
  }

  progress(): OptimizeProgress {
    const { candidates, resumed } = this;
    return {
      candidates,
      seconds: this.driver.seconds,
      finds: this.states.reduce((count, state) => count + state.finds.filter((find) => state.isWanted(find)).length, 0),
      checkpoint: () => ({
        ...EMPTY_CHECKPOINT,
        jobs: this.issued,
        candidates: resumed.candidates + candidates,
        strategies: [...this.scheduler.strategyRates].map(([key, rate]) => [key, saveRate(rate)]),
        levels: this.entries.flatMap(({ state, saved }) => (state ? saveLevel(state) : (saved ?? []))),
      }),
    };
  }

  private startReadyLevels(): void {
    if (this.unready === 0) return;
    const { maxSymbols, metric } = this.options;
    for (const entry of this.entries.filter(({ state, intake }) => state === undefined && intake.isComplete)) {
      const { state, overtaken } = entry.intake.finish(maxSymbols, metric === undefined ? undefined : metricOf(metric));
      entry.state = state;
      if (entry.saved) restoreLevel(state, entry.saved);
      if (state.race?.isHopeless)
        this.complain(`the metric has no value for any given solution of ${state.level.name}`);
      this.scheduler.add(state);
      this.unready--;
      for (const find of overtaken) this.options.onOvertaken?.(find);
    }
    this.sayIfIdle();
  }

  private sayIfIdle(): void {
    const idle = this.unready === 0 && !this.isIdle ? this.scheduler.whyIdle() : null;
    if (idle === null) return;
    this.isIdle = true;
    this.complain(idle);
  }

  private take(scheduled: ScheduledJob, reply: OptimizeReply): number {
    const { parent, sources, job } = scheduled;
    const { state } = parent;
    const lineage = [...new Set([sources[0], ...reply.borrowed.map((donor) => sources[donor + 1] ?? [])].flat())];
    const admitted = reply.finds.filter((find) => this.admit(state, find, lineage));
    const twin = reply.drifted === null ? null : { ...job.parent, text: reply.drifted };
    if (twin && (!this.options.distrust || faultIn(twin, state.level, false) === null)) {
      parent.text = twin.text;
      parent.sources = lineage;
    }
    state.learnSeeds(reply.hardSeeds);
    const isUnsuited = scheduled.isLong && reply.evals === 0 && reply.work < job.work;
    if (isUnsuited) parent.unsuited.add(job.strategy);
    this.scheduler.learn(scheduled, admitted.length > 0, reply.work);
    if (isUnsuited) this.sayIfIdle();
    this.candidates += reply.evals;
    this.work += reply.work;
    // A job that ran no candidate still uses one up.
    return Math.min(Math.max(reply.evals, 1), job.evals);
  }

  /** Returns whether the find was still new, was a step towards a new one, or by a formula took the lead of its line. */
  private admit(state: LevelState, found: JobFind, sources: readonly Source[]): boolean {
    const { author, distrust, onFind, onOvertaken } = this.options;
    if (!state.race && !isNewPoint(state.points, found)) return state.climb(found, sources);
    const design = credited(loaded(parseDesign(found.text, state.level)), found, sources, author);
    if (distrust && precognition(design, found.flags).precognitive !== found.flags.precognitive) {
      this.complain(`a worker's find on ${state.level.name} is refused: its P flag is wrong`);
      return false;
    }
    const admitted = state.admit({ ...found, text: writeDesign(design, found) }, design, sources);
    if (admitted && state.isWanted(found) && state.finds.includes(admitted.find)) onFind?.(state.ranked(admitted.find));
    for (const find of admitted?.overtaken ?? []) if (state.isWanted(find)) onOvertaken?.(find);
    return state.race?.hasLeader(admitted?.find) ?? true;
  }

  /** A source that was believed may turn out not to work. */
  private giveUp(scheduled: ScheduledJob, { message }: Error): void {
    const { parent } = scheduled;
    if (parent.state.parents.includes(parent)) this.complain(`${parent.sources[0].path} is left out: ${message}`);
    parent.state.retire(parent);
    this.scheduler.learn(scheduled, false, 0);
  }
}
