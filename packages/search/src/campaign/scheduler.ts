// Chooses each job's level, strategy and parent. Each gets time by how well it has been paying. See `award`.
import type { RulesName, Score } from '@waldo/sim';
import { exportText } from '@waldo/sim/model';
import { CYCLES_PER_EVALUATION } from '../core/budget.js';
import { cached } from '../core/hash.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';
import { STRATEGIES, type StrategyName } from '../strategies/index.js';
import type { SearchJob } from '../strategies/job.js';
import type { Aim } from '../strategies/strategy.js';
import { JOBS } from '../strategies/tuning.js';
import { Account, type Award, award } from './account.js';
import type { LevelState } from './level-state.js';
import { leastOf, type Parent } from './line.js';
import { Relevance } from './relevance.js';
import type { Arm, Seat } from './seat.js';
import type { Source } from './subject.js';
import { PACING, SCHEDULING } from './tuning.js';

export interface Policy {
  readonly goal: Goal;
  readonly rules: RulesName;
  readonly precognition: boolean;
  readonly maxSymbols?: number;
  readonly strategies: readonly StrategyName[];
  readonly locks?: readonly string[];
  /** Each strategy's share of a level's time, in place of its own. */
  readonly shares?: (strategy: StrategyName) => number;
}

/** What the campaign can give the next job. */
export interface Room extends Pick<SearchJob, 'seed' | 'seconds' | 'isRepeatable'> {
  readonly evaluations: number;
  /** How many times longer than usual a walk should be. */
  readonly stretch: number;
}

/** A job, with what its reply has to be matched to. */
export interface ScheduledJob {
  readonly job: SearchJob;
  readonly seat: Seat;
  readonly arm: Arm;
  readonly parent: Parent | null;
  /** The sources of the parent, then of each donor, as they were when the job was made. */
  readonly sources: readonly (readonly Source[])[];
  readonly awards: readonly Award<unknown>[];
}

function usualSize({ name }: Arm): number {
  return STRATEGIES[name].hasBeams ? JOBS.beamSize : JOBS.walkSize;
}

function isAtWork({ isWaiting, learner }: Arm): boolean {
  return isWaiting && !learner?.status?.().obstacle;
}

/** Once the easy gains are gone, longer jobs do better than more of them. */
function sizeFor(arm: Arm, { score, account }: Parent): number {
  const { runs, longWalk, leastRuns, patiencePerTry, mostPatience } = SCHEDULING;
  const run = (score.cycles * Math.max(score.reactors, 1)) / CYCLES_PER_EVALUATION;
  const patience = Math.min(
    1 + patiencePerTry * account.tries,
    mostPatience[STRATEGIES[arm.name].hasBeams ? 'beams' : 'walks'],
  );
  return Math.max(patience * usualSize(arm), Math.min(runs * run, longWalk), leastRuns * run);
}

/** A few of the others, the closer in symbols the likelier. */
function neighbours(parent: Parent, others: readonly Parent[], rng: Rng): Parent[] {
  const closeness = ({ score }: Parent): number =>
    1 / (SCHEDULING.donorDistance + Math.abs(score.symbols - parent.score.symbols));
  const count = others.length > 0 ? SCHEDULING.mostDonors : 0;
  return [...new Set(Array.from({ length: count }, () => rng.weighted(others, closeness)))];
}

export class Scheduler {
  /** By the kind of level and the strategy. These give the first guess for each level. */
  readonly strategyAccounts = new Map<string, Account>();
  private seats: Seat[] = [];
  private readonly unvisited = new Set<Seat>();
  /** Each level's `levelWeight`, kept until its next reply. */
  private readonly weights = new Map<Seat, number>();

  constructor(
    private readonly levels: number,
    private readonly policy: Policy,
  ) {}

  /** From now on the level gets jobs. */
  add(seat: Seat): void {
    this.seats.push(seat);
    if (this.levels <= PACING.fewLevels) this.unvisited.add(seat);
  }

  remove(seat: Seat): void {
    this.seats = this.seats.filter((other) => other !== seat);
  }

  /** The least of each measure among the solutions that jobs can start from. */
  bestOf(state: LevelState): Score | null {
    const usable = this.usable(state);
    const wanted = usable.filter((parent) => state.isWanted(parent));
    return leastOf(wanted) ?? leastOf(usable);
  }

  /** Why it can give no job, though it was given working solutions. Null if it can, or there are none. */
  whyIdle(): string | null {
    const given = this.seats.flatMap(({ state }) => (state.given.size > 0 ? state.parents : []));
    if (
      given.length === 0 ||
      this.seats.some((seat) => seat.arms.some((arm) => isAtWork(arm) || this.shareOf(seat, arm) > 0))
    )
      return null;
    if (this.seats.some(({ state }) => this.usable(state).length > 0))
      return 'none of the chosen strategies can work on these solutions for this goal; anneal takes any that has a symbol';
    return this.policy.rules === 'current' && given.some(({ flags }) => flags.bugged)
      ? 'a bugged solution can only be improved under legacy rules (--rules legacy)'
      : 'a precognitive solution can only be improved where precognition is allowed (without --no-precog)';
  }

  /** Null if no strategy has anything to do now. */
  schedule(room: Room, rng: Rng): ScheduledJob | null {
    for (;;) {
      const bids = this.seats.map((seat) => ({
        bidder: seat,
        account: seat.account,
        weight: cached(this.weights, seat, () => this.levelWeight(seat)),
        size: JOBS.walkSize,
      }));
      const level = award(bids.filter(({ bidder }) => this.unvisited.has(bidder))) ?? award(bids);
      if (level === null) return null;
      const scheduled = this.scheduleOn(level, room, rng);
      if (scheduled !== null) return scheduled;
      this.weights.delete(level.bidder);
    }
  }

  /** Call it after the job's finds have joined the frontier. */
  learn({ job, seat, arm, parent, awards }: ScheduledJob, won: boolean, evaluations: number): void {
    const tries = evaluations / usualSize(arm);
    for (const each of awards) each.charge(evaluations - job.size);
    parent?.account.record(won, tries, SCHEDULING.parent.horizon);
    if (parent) parent.line.barren = won ? 0 : parent.line.barren + evaluations;
    seat.account.record(won, tries, SCHEDULING.level.horizon);
    arm.account.record(won, tries, SCHEDULING.strategyOnLevel.horizon);
    this.strategyAccount(seat, arm).record(won, tries, SCHEDULING.strategy.horizon);
    for (const each of seat.arms) each.isWaiting = false;
    this.weights.delete(seat);
  }

  /** Null if the strategy whose turn it is turns out to have nothing to order. */
  private scheduleOn(level: Award<Seat>, room: Room, rng: Rng): ScheduledJob | null {
    const seat = level.bidder;
    const { state } = seat;
    const bids = seat.arms.map((arm) => ({
      bidder: arm,
      account: arm.account,
      weight: this.armWeight(seat, arm),
      size: usualSize(arm),
    }));
    const fitting = bids.filter(
      ({ bidder }) => !STRATEGIES[bidder.name].hasBeams || room.evaluations >= JOBS.leastForBeams,
    );
    const strategy = award(fitting) ?? award(bids);
    if (strategy === null) return null;
    const arm = strategy.bidder;
    const { takes, hasBeams, donorChance = 0 } = STRATEGIES[arm.name];
    const end = this.endFor(seat, arm);
    const goal = end?.bidder ?? this.policy.goal;
    const relevance = new Relevance(state, this.usable(state), goal, this.policy.maxSymbols);
    const choice = award(
      this.parentsFor(state, arm).map((parent) => ({
        bidder: parent,
        account: parent.account,
        weight: relevance.weightOf(parent),
        size: sizeFor(arm, parent),
      })),
    );
    const isAlone = bids.every(({ bidder, weight }) => bidder === arm || weight === 0);
    const ordered = arm.learner
      ? arm.learner.order({
          goal,
          best: this.bestOf(state),
          paces: seat.paces(),
          isAlone,
          evaluations: room.evaluations,
          rng,
        })
      : { order: null };
    arm.isWaiting = ordered === null;
    if (ordered === null) {
      // An end with nothing to do leaves its turn to the other strategies.
      for (const each of end ? [strategy, end] : []) each.charge(usualSize(arm));
      return null;
    }

    // A solution that is planned from nothing is written as edits to the given one that is most worth working on.
    const parent = takes ? (choice?.bidder ?? null) : null;
    const origins = choice?.bidder.sources.slice(0, parent ? undefined : 1) ?? (state.failing ? [state.failing] : []);
    const others = this.usable(state).filter((other) => other !== parent && other.leads);
    const donors = parent && rng.chance(donorChance) ? neighbours(parent, others, rng) : [];
    const wanted = parent ? sizeFor(arm, parent) * (hasBeams ? 1 : room.stretch) : usualSize(arm);
    const size = Math.min(ordered.size ?? wanted, room.evaluations);
    const most = Math.min(ordered.most ?? size * (hasBeams ? JOBS.overrun : 1), room.evaluations);
    const { precognition, maxSymbols, locks } = this.policy;
    const rules = parent?.flags.bugged ? 'legacy' : this.policy.rules;
    const job = {
      level: state.code,
      strategy: arm.name,
      order: ordered.order,
      parent: parent && { score: parent.score, flags: parent.flags, text: parent.text },
      donors: donors.map(({ text }) => text),
      origins: origins.map(({ design }) => exportText(design)),
      isRepair: state.failing !== undefined,
      known: parent ? state.toBeat(parent) : state.points,
      hardSeeds: state.hardSeeds,
      metric: state.race?.metric.text,
      ...{ goal, rules, precognition, maxSymbols, locks, size, most },
      ...{ seed: room.seed, seconds: room.seconds, isRepeatable: room.isRepeatable },
    };
    const awards = [level, strategy, ...(end ? [end] : []), ...(parent && choice ? [choice] : [])];
    for (const each of awards) each.charge(size);
    this.unvisited.delete(seat);
    return { job, seat, arm, parent, awards, sources: [origins, ...donors.map(({ sources }) => sources)] };
  }

  private strategyAccount({ state }: Seat, { name }: Arm): Account {
    const kind = state.level.kind === 'research' ? 'research' : 'production';
    return cached(this.strategyAccounts, `${kind} ${name}`, () => new Account());
  }

  private usable({ parents }: LevelState): Parent[] {
    const { rules, precognition } = this.policy;
    return parents.filter(
      ({ flags }) => (rules === 'legacy' || !flags.bugged) && (precognition || !flags.precognitive),
    );
  }

  private parentsFor(state: LevelState, { name }: Arm): Parent[] {
    const takes = STRATEGIES[name].takes ?? ((): boolean => true);
    // In a repair, the legacy run of a bugged solution guides its new design.
    const parents = state.failing && name === 'redesign' ? state.parents : this.usable(state);
    return parents.filter((parent) => !parent.unsuited.has(name) && takes(parent, state.level));
  }

  /** A level with many solutions gets less than their sum, since their finds overlap. */
  private levelWeight(seat: Seat): number {
    const { state, account } = seat;
    if (!seat.arms.some((arm) => this.shareOf(seat, arm) > 0)) return 0;
    const usable = this.usable(state);
    const relevance = new Relevance(state, usable, this.policy.goal, this.policy.maxSymbols);
    const worth =
      usable.length === 0
        ? account.rate({ ...SCHEDULING.level, ...SCHEDULING.unsolved })
        : usable.reduce((sum, parent) => sum + relevance.weightOf(parent), 0) / Math.sqrt(usable.length + 1);
    return worth * Math.sqrt(account.rate(SCHEDULING.level));
  }

  private armWeight(seat: Seat, arm: Arm): number {
    const guess = this.strategyAccount(seat, arm).rate(SCHEDULING.strategy) + SCHEDULING.strategy.floor;
    const urgency = this.aimsFor(seat.state).reduce(
      (sum, [aim, weight]) => sum + weight * this.urgencyOf(seat, arm, aim),
      0,
    );
    return urgency * this.shareOf(seat, arm) * arm.account.rate({ ...SCHEDULING.strategyOnLevel, guess });
  }

  private urgencyOf(seat: Seat, { learner }: Arm, aim: Aim): number {
    const best = this.bestOf(seat.state);
    return (best && learner?.urgency?.(aim, best, seat.paces())) ?? 1;
  }

  private shareOf({ state }: Seat, arm: Arm): number {
    const { share, takes, isForRepair } = STRATEGIES[arm.name];
    const needsParent = takes !== undefined || (state.isGivenAny && !state.failing);
    if (arm.isWaiting || arm.isBroken || !this.policy.strategies.includes(arm.name)) return 0;
    if (needsParent && this.parentsFor(state, arm).length === 0) return 0;
    // What is planned from nothing would not keep a locked part.
    if (takes === undefined && !isForRepair && this.policy.locks?.length) return 0;
    return (
      this.policy.shares?.(arm.name) ??
      this.aimsFor(state).reduce((sum, [aim, weight]) => sum + weight * share(state.level, aim), 0)
    );
  }

  /** The level's aims, each with its weight. There is one, unless a formula has something to gain from several. */
  private aimsFor(state: LevelState): [Aim, number][] {
    const aim = this.aimFor(state);
    return state.race && aim === 'pareto' ? [...state.race.interests] : [[aim, 1]];
  }

  private aimFor(state: LevelState): Aim {
    const { goal, maxSymbols = Infinity } = this.policy;
    const best = this.bestOf(state);
    if (best === null || best.symbols > maxSymbols) return 'symbols';
    const measure = goal === 'symbols' || goal === 'reactors' ? 'symbols' : 'cycles';
    // A solution that is far better than the listed record does not count as near it, since that list must be weak.
    const isNear = Math.abs(Math.log(best[measure] / state.records[measure])) <= Math.log(SCHEDULING.nearRecord);
    return isNear ? 'nearRecord' : goal;
  }

  /** Under `pareto`, a job presses on one end of the frontier. Near a record it does not, since others have worked on the ends. */
  private endFor(seat: Seat, arm: Arm): Award<Goal> | null {
    const { state } = seat;
    const { hasBeams, share, ends: own } = STRATEGIES[arm.name];
    if (this.policy.goal !== 'pareto' || this.aimFor(state) === 'nearRecord') return null;
    // A walk goes by a formula itself. A beam can only work for one of its terms.
    const byFormula = [...(hasBeams && state.race ? state.race.interests : [])].map(([goal, weight]) => [
      goal,
      weight * share(state.level, goal),
    ]);
    const ends = (state.race ? byFormula : Object.entries(own)) as [Goal, number][];
    return award(
      ends.map(([bidder, weight]) => ({
        bidder,
        weight: weight * this.urgencyOf(seat, arm, bidder),
        size: usualSize(arm),
        account: cached(arm.ends, bidder, () => new Account()),
      })),
    );
  }
}
