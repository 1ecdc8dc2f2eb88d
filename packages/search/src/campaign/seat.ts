// One level's place in a campaign: its solutions, and what each strategy has learnt and earned there.
import type { Score } from '@waldo/sim';
import { standingName } from '@waldo/sim/leaderboard';
import { digestOf } from '../core/checkpoint.js';
import type { Goal } from '../core/options.js';
import type { Paces } from '../flowsheet/pace.js';
import { STRATEGIES, STRATEGY_NAMES, type StrategyName } from '../strategies/index.js';
import type { Learner, Status } from '../strategies/strategy.js';
import { Account } from './account.js';
import { restoreAccount, type SavedLevel, saveAccount } from './checkpoint.js';
import type { LevelState } from './level-state.js';

/** A level's best so far, from some moment on. Times count from the start of the first run, if this one was resumed. */
export interface Milestone extends Score {
  readonly evaluations: number;
  /** Left out of the checkpoint of a run that has to be repeatable. */
  readonly seconds?: number;
  /** Where the search goes by a formula that has a value. */
  readonly metric?: number;
}

/** A strategy on one level. */
export interface Arm {
  readonly name: StrategyName;
  readonly account: Account;
  /** For each end of the frontier, the time that it is owed. */
  readonly ends: Map<Goal, Account>;
  readonly learner: Learner | null;
  /** Whether its learner has nothing to order until a lesson comes. */
  isWaiting: boolean;
  /** Whether one of its jobs has failed, after which it gets no more in this run. */
  isBroken: boolean;
}

export class Seat {
  readonly account = new Account();
  readonly arms: readonly Arm[];
  readonly history: Milestone[];

  /** Solutions that the checkpoint does not know start afresh. */
  constructor(
    readonly state: LevelState,
    private readonly saved: SavedLevel | undefined,
  ) {
    const isComparable = saved?.formula === state.race?.metric.text;
    this.history = (saved?.history ?? []).map(({ metric, ...milestone }) =>
      isComparable && metric !== undefined ? { ...milestone, metric } : milestone,
    );
    this.arms = STRATEGY_NAMES.map((name) => {
      const { learning, isForRepair } = STRATEGIES[name];
      const isNeeded = !isForRepair || state.failing !== undefined;
      const learner = isNeeded && learning ? learning.open(state.level, copied(saved?.memories[name])) : null;
      const account = restoreAccount(new Account(), saved?.strategies[name]);
      return { name, account, ends: new Map(), learner, isWaiting: false, isBroken: false };
    });
    restoreAccount(this.account, saved?.yield);
    state.learnSeeds(saved?.hardSeeds ?? []);
    const solutions = new Map(saved?.solutions);
    for (const parent of state.parents) restoreAccount(parent.account, solutions.get(standingName(parent)));
  }

  /** How far the planning from nothing has got. */
  status(): Status | undefined {
    return this.arms.flatMap(({ learner }) => learner?.status?.() ?? []).at(0);
  }

  paces(): Paces {
    return this.arms.find(({ learner }) => learner?.paces)?.learner?.paces ?? {};
  }

  /** Adds to the history if the level's best is not what it was. */
  noteBest(best: Score | null, evaluations: number, seconds: number): void {
    const { race } = this.state;
    const value = race?.best?.metric ?? race?.before ?? Infinity;
    const metric = value < Infinity ? value : undefined;
    const last = this.history.at(-1);
    const isSame = (['cycles', 'reactors', 'symbols'] as const).every((measure) => last?.[measure] === best?.[measure]);
    if (best === null || (isSame && last?.metric === metric)) return;
    this.history.push({ ...best, ...(metric !== undefined && { metric }), evaluations, seconds });
  }

  save(isRepeatable: boolean): SavedLevel {
    const { level, hardSeeds, parents, race } = this.state;
    return {
      name: level.name,
      digest: digestOf(level.json),
      yield: saveAccount(this.account),
      hardSeeds,
      solutions: parents.map((parent) => [standingName(parent), saveAccount(parent.account)]),
      strategies: Object.fromEntries(this.arms.map(({ name, account }) => [name, saveAccount(account)])),
      memories: Object.fromEntries(
        this.arms.flatMap(({ name, learner }) => (learner ? [[name, copied(learner.memory)]] : [])),
      ),
      planned: this.planned(),
      ...(race && { formula: race.metric.text }),
      history: this.history.map(({ seconds, ...milestone }) => (isRepeatable ? milestone : { ...milestone, seconds })),
    };
  }

  /** Finds that come from a given solution are kept as files, so `optimize` only hands on what a `solve` has left here. */
  private planned(): SavedLevel['planned'] {
    const { isGivenAny, finds, parents } = this.state;
    if (isGivenAny) return this.saved?.planned ?? [];
    const kept = new Map([...finds, ...parents.filter(({ leads }) => leads)].map(({ text, score }) => [text, score]));
    return [...kept].map(([text, score]) => ({
      text,
      prospect: parents.find((parent) => parent.text === text)?.line.prospect ?? score,
    }));
  }
}

/** A checkpoint must not change with the campaign that made it, or the one that goes on from it. */
function copied(data: unknown): unknown {
  return data === undefined ? data : JSON.parse(JSON.stringify(data));
}
