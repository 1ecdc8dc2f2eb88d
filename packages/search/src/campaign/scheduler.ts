import type { RulesName } from '@waldo/sim';
import { exportText } from '@waldo/sim/model';
import { TUNING } from '../anneal/tuning.js';
import type { Goal } from '../core/options.js';
import type { Rng } from '../core/rng.js';
import { STRATEGIES, type StrategyKey } from '../strategies/index.js';
import type { OptimizeJob } from '../strategies/job.js';
import type { Aim } from '../strategies/strategy.js';
import type { LevelState, Parent } from './level-state.js';
import type { Source } from './subject.js';
import { SuccessRate } from './success-rate.js';

/** A job, with what its reply has to be matched to. */
export interface ScheduledJob {
  readonly job: OptimizeJob;
  readonly isLong: boolean;
  readonly parent: Parent;
  /** The sources of the parent, then of each donor, as they were when the job was made. */
  readonly sources: readonly (readonly Source[])[];
}

export interface Policy {
  readonly goal: Goal;
  readonly rules: RulesName;
  readonly precognition: boolean;
  readonly maxSymbols?: number;
  /** Whether needless edits are undone. */
  readonly simplifies: boolean;
  readonly strategies: readonly StrategyKey[];
  /** Those of the first jobs, where they can work. A campaign of a few jobs cannot leave that to chance. */
  readonly opening?: readonly StrategyKey[];
}

function runCost({ score }: Parent): number {
  return score.cycles * Math.max(score.reactors, 1);
}

/** Once the easy gains are gone, longer walks do better than more of them. */
function patienceWith({ success }: Parent): number {
  return Math.min(1 + TUNING.job.patiencePerTry * success.tries, TUNING.job.mostPatience);
}

function stretchOf(strategy: StrategyKey): number {
  return STRATEGIES[strategy].stretch ?? 1;
}

/** The most that one job may have. */
interface Room {
  readonly evals: number;
  readonly work: number;
}

/** Whether a long strategy's job would be too short to be of use. */
function isCutShort(strategy: StrategyKey, { evals, work }: Room): boolean {
  const { leastEvals, leastLongWork } = TUNING.job;
  return stretchOf(strategy) > 1 && (evals < stretchOf(strategy) * leastEvals || work < leastLongWork);
}

function workFor(parent: Parent): number {
  const { work, runs, longWork, leastRuns } = TUNING.job;
  return Math.max(patienceWith(parent) * work, Math.min(runs * runCost(parent), longWork), leastRuns * runCost(parent));
}

/** The chance that a usual job improves a solution, before any has tried. */
function prior(parent: Parent): number {
  const { find, source, halfAtSymbols, halfAtWork } = TUNING.prior;
  const size = (parent.score.symbols + 1) ** 2;
  return ((parent.isFind ? find : source) * size) / (size + halfAtSymbols ** 2) / (1 + runCost(parent) / halfAtWork);
}

/** Gives time to the solutions, levels and strategies that are paying. */
export class Scheduler {
  /** By the kind of level and the strategy. */
  readonly strategyRates = new Map<string, SuccessRate>();
  private readonly states: LevelState[] = [];
  private readonly unvisited: LevelState[] = [];
  private scheduled = 0;
  private readonly weights = new Map<LevelState, number>();

  constructor(
    private readonly levels: number,
    private readonly policy: Policy,
  ) {}

  /** From now on the level gets jobs. */
  add(state: LevelState): void {
    this.states.push(state);
    if (this.levels <= TUNING.campaign.fewLevels) this.unvisited.push(state);
  }

  /** Why it can give no job, though there are working solutions. Null if it can, or there are none. */
  whyIdle(): string | null {
    const parents = this.states.flatMap((state) => state.parents);
    if (parents.length === 0 || parents.some((parent) => this.parentWeight(parent) > 0)) return null;
    if (parents.some((parent) => this.usable(parent)))
      return 'none of the chosen strategies can work on these solutions for this goal; anneal takes any that has a symbol';
    return this.policy.rules === 'current' && parents.some(({ flags }) => flags.bugged)
      ? 'a bugged solution can only be improved under legacy rules (--rules legacy)'
      : 'a precognitive solution can only be improved where precognition is allowed (without --no-precog)';
  }

  /** The next job, `stretch` times as long as usual. Null if there is no solution to start from. */
  schedule(rng: Rng, seed: string, most: Room, stretch = 1): ScheduledJob | null {
    while (this.unvisited.length > 0 && this.levelWeight(this.unvisited[0]) === 0) this.unvisited.shift();
    const state = this.unvisited.shift() ?? rng.weighted(this.states, (each) => this.levelWeight(each));
    if (state === undefined || this.levelWeight(state) === 0) return null;
    const parent = rng.weighted(state.parents, (each) => this.parentWeight(each));
    const others = state.parents.filter((other) => other !== parent && other.leads && this.usable(other));
    const strategy = this.strategyFor(parent, most, rng);
    const donors = rng.chance(STRATEGIES[strategy].donorChance ?? 0) ? neighbours(parent, others, rng) : [];
    const evals = Math.min(Math.max(stretch, stretchOf(strategy)) * TUNING.campaign.mostJobEvals, most.evals);
    const isLong = stretchOf(strategy) > 1;
    const room = Math.max(TUNING.job.longestStretch / this.levels, Math.sqrt(patienceWith(parent)));
    const longWork = stretchOf(strategy) * room * TUNING.job.work;
    const { score, flags, text } = parent;
    const { goal, rules, precognition, maxSymbols } = this.policy;
    const job = {
      level: state.code,
      parent: { score, flags, text },
      donors: donors.map((donor) => donor.text),
      origins: this.policy.simplifies ? parent.sources.map(({ design }) => exportText(design)) : [],
      known: state.toBeat,
      hardSeeds: state.hardSeeds,
      work: Math.max(stretch * workFor(parent), isLong ? Math.min(longWork, most.work) : 0),
      ...{ strategy, goal, rules, precognition, maxSymbols, seed, evals },
      metric: state.race?.metric.text,
    };
    return { job, isLong, parent, sources: [parent, ...donors].map(({ sources }) => sources) };
  }

  /** Call it after the job's finds have joined the frontier. */
  learn({ parent, job }: ScheduledJob, won: boolean, work: number): void {
    const tries = work / TUNING.job.work / stretchOf(job.strategy);
    parent.success.record(won, tries, TUNING.success.parent.memory);
    parent.state.success.record(won, tries, TUNING.success.level.memory);
    this.strategyRate(`${kindOf(parent)} ${job.strategy}`).record(won, tries, TUNING.success.strategy.memory);
    const { failures } = parent.state;
    failures.set(job.strategy, won ? 0 : (failures.get(job.strategy) ?? 0) + 1);
    this.weights.delete(parent.state);
  }

  strategyRate(key: string): SuccessRate {
    const known = this.strategyRates.get(key) ?? new SuccessRate();
    this.strategyRates.set(key, known);
    return known;
  }

  private usable(parent: Parent): boolean {
    const { rules, precognition } = this.policy;
    return (rules === 'legacy' || !parent.flags.bugged) && (precognition || !parent.flags.precognitive);
  }

  private levelWeight(state: LevelState): number {
    let weight = this.weights.get(state);
    if (weight === undefined) {
      // A level with many solutions gets less than their sum, since their finds overlap.
      const sum = state.parents.reduce((total, parent) => total + this.parentWeight(parent), 0);
      weight = (sum / Math.sqrt(state.parents.length + 1)) * Math.sqrt(state.success.rate(TUNING.success.level));
      this.weights.set(state, weight);
    }
    return weight;
  }

  /** How often to pick it. Dividing by the job's size makes that a share of the time. */
  private parentWeight(parent: Parent): number {
    if (!this.usable(parent) || !this.policy.strategies.some((name) => this.shareOf(name, parent) > 0)) return 0;
    const rate = parent.success.rate({ ...TUNING.success.parent, guess: prior(parent) });
    return (
      (rate * (parent.leads ? 1 : TUNING.relevance.overtaken) * this.relevance(parent) * TUNING.job.work) /
      workFor(parent)
    );
  }

  /** Those count most that are close to the best in the goal, or hold a category in it.
   * For one with too many symbols, the goal is to get within. */
  private relevance(parent: Parent): number {
    const { goal, maxSymbols = Infinity } = this.policy;
    const { power, floor } = TUNING.relevance;
    const { state, score } = parent;
    if (state.race) return state.race.share(parent, (other) => this.usable(other));
    if (goal === 'pareto' && state.isWanted(parent)) return 1;
    if (goal !== 'pareto' && state.isWanted(parent) && state.holdsRecord(parent, goal)) return 1;
    const rivals = state.parents.filter((other) => this.usable(other));
    const closeness = (best: number, own: number): number => ((best + 1) / (own + 1)) ** power + floor;
    if (goal === 'pareto' || !state.isWanted(parent)) {
      return closeness(Math.max(maxSymbols, Math.min(...rivals.map((rival) => rival.score.symbols))), score.symbols);
    }
    return closeness(
      Math.min(...rivals.filter((rival) => state.isWanted(rival)).map((rival) => rival.score[goal])),
      score[goal],
    );
  }

  private strategyFor(parent: Parent, most: Room, rng: Rng): StrategyKey {
    const { strategies, opening = [] } = this.policy;
    const due = opening.at(this.scheduled++);
    if (due !== undefined && this.shareOf(due, parent) > 0 && !isCutShort(due, most)) return due;
    return rng.weighted(strategies, (name) => this.strategyWeight(name, parent, most));
  }

  /** Dividing by the job's size makes the weight a share of the time. */
  private strategyWeight(name: StrategyKey, parent: Parent, most: Room): number {
    const { strategy: success } = TUNING.success;
    const rate = this.strategyRate(`${kindOf(parent)} ${name}`).rate(success) + success.floor;
    if (stretchOf(name) === 1) return this.shareOf(name, parent) * rate;
    const { lastResort, mostPenalty } = TUNING.job;
    const penalty = Math.min((1 + (parent.state.failures.get(name) ?? 0)) ** 2, mostPenalty);
    return (this.shareOf(name, parent) * rate * (isCutShort(name, most) ? lastResort : 1)) / stretchOf(name) / penalty;
  }

  private shareOf(name: StrategyKey, parent: Parent): number {
    return parent.unsuited.has(name) ? 0 : STRATEGIES[name].share(parent.state.level, parent, this.aimFor(parent));
  }

  private aimFor(parent: Parent): Aim {
    const { state } = parent;
    const goal = state.isWanted(parent) ? this.policy.goal : 'symbols';
    const measure = goal === 'symbols' || goal === 'reactors' ? 'symbols' : 'cycles';
    const best = Math.min(...state.parents.map(({ score }) => score[measure]));
    // A list that has been beaten by much is no measure either.
    const isNear = Math.abs(Math.log(best / state.records[measure])) <= Math.log(TUNING.job.nearRecord);
    return isNear && state.isWanted(parent) ? 'record' : goal;
  }
}

function kindOf({ state }: Parent): string {
  return state.level.kind === 'research' ? 'research' : 'production';
}

/** A few of the others, the closer in symbols the likelier. */
function neighbours(parent: Parent, others: readonly Parent[], rng: Rng): Parent[] {
  const closeness = ({ score }: Parent): number =>
    1 / (TUNING.job.donorDistance + Math.abs(score.symbols - parent.score.symbols));
  const picks = Array.from({ length: others.length > 0 ? TUNING.job.mostDonors : 0 }, () =>
    rng.weighted(others, closeness),
  );
  return [...new Set(picks)];
}
