import type { RulesName } from '@waldo/sim';
import type { Dice } from '../dice.js';
import { STRATEGIES, type StrategyName } from '../strategies/index.js';
import type { Goal } from '../taste.js';
import type { Front, Stock } from './front.js';
import type { Order } from './order.js';
import { Yield } from './yield.js';

/** The work of a usual job, in reactor-cycles: about a twentieth of a second. */
const JOB_WORK = 400_000;
/** A job on a slow solution gets the work of so many runs of it, up to a point. */
const JOB_RUNS = 150;
const LONG_JOB = 10 * JOB_WORK;
const MOST_PATIENCE = 4;
const LEAST_RUNS = 4;
/** Up to so many levels each get a job before any gets a second. */
export const FEW_LEVELS = 64;
const MOST_DONORS = 3;
/** For how many tries a win counts: see `Yield`. */
const MEMORY = { stock: 6, level: 40, strategy: 2000 };

export interface Policy {
  readonly goal: Goal;
  readonly rules: RulesName;
  readonly precognition: boolean;
  readonly strategies: readonly StrategyName[];
}

function runCost({ score }: Stock): number {
  return score.cycles * Math.max(score.reactors, 1);
}

/** Once the easy gains are gone, longer walks do better than more of them. */
function workFor(stock: Stock): number {
  const patience = Math.min(1 + stock.yield.tries / 2, MOST_PATIENCE);
  return Math.max(patience * JOB_WORK, Math.min(JOB_RUNS * runCost(stock), LONG_JOB), LEAST_RUNS * runCost(stock));
}

/**
 * The chance that a usual job improves a solution, before any has tried. It is fitted to jobs on the leaderboard: it
 * levels off above about 20 symbols, halves for runs of 8,000 reactor-cycles, and is half as high again for a find.
 */
function softness(stock: Stock): number {
  const { symbols } = stock.score;
  const size = (symbols + 1) ** 2;
  return ((stock.isFind ? 0.45 : 0.3) * size) / (size + 20 ** 2) / (1 + runCost(stock) / 8000);
}

/** Gives time to the solutions, levels and strategies that are paying. */
export class Scheduler {
  /** By the kind of level and the strategy. */
  readonly strategyYields = new Map<string, Yield>();
  private readonly unvisited: Front[];
  private readonly weights = new Map<Front, number>();

  constructor(
    private readonly fronts: readonly Front[],
    private readonly policy: Policy,
  ) {
    this.unvisited = fronts.length > FEW_LEVELS ? [] : [...fronts];
  }

  /** Why it can give no job, though there are working solutions. Null if it can, or there are none. */
  whyIdle(): string | null {
    const stocks = this.fronts.flatMap((front) => front.stocks);
    if (stocks.length === 0 || stocks.some((stock) => this.stockWeight(stock) > 0)) return null;
    if (stocks.some((stock) => this.usable(stock))) return 'the strategies have nothing to edit in these solutions';
    return this.policy.rules === 'current' && stocks.some(({ flags }) => flags.bugged)
      ? 'a bugged solution can only be improved under legacy rules (--rules legacy)'
      : 'a precognitive solution can only be improved where precognition is allowed (without --no-precog)';
  }

  /** The next job, `stretch` times as long as usual. Null if there is no solution to start from. */
  order(dice: Dice, seed: string, evals: number, stretch = 1): Order | null {
    while (this.unvisited.length > 0 && this.frontWeight(this.unvisited[0]) === 0) this.unvisited.shift();
    const front = this.unvisited.shift() ?? dice.weighted(this.fronts, (each) => this.frontWeight(each));
    if (front === undefined || this.frontWeight(front) === 0) return null;
    const stock = dice.weighted(front.stocks, (each) => this.stockWeight(each));
    const others = front.stocks.filter((other) => other !== stock && other.leads && this.usable(other));
    const strategy = dice.weighted(this.policy.strategies, (name) => this.strategyWeight(name, stock, others.length));
    const donors = strategy === 'crossover' ? neighbours(stock, others, dice) : [];
    const { score, flags, text } = stock;
    const { goal, rules, precognition } = this.policy;
    const job = {
      level: front.code,
      parent: { score, flags, text },
      donors: donors.map((donor) => donor.text),
      known: front.frontier,
      hardSeeds: front.hardSeeds,
      work: stretch * workFor(stock),
      ...{ strategy, goal, rules, precognition, seed, evals },
    };
    return { job, stock, sources: [stock, ...donors].map(({ sources }) => sources) };
  }

  /** Call it after the job's finds have joined the frontier. */
  learn({ stock, job }: Order, won: boolean, work: number): void {
    const tries = work / JOB_WORK;
    stock.yield.record(won, tries, MEMORY.stock);
    stock.front.yield.record(won, tries, MEMORY.level);
    this.strategyYield(`${kindOf(stock)} ${job.strategy}`).record(won, tries, MEMORY.strategy);
    this.weights.delete(stock.front);
  }

  strategyYield(key: string): Yield {
    const known = this.strategyYields.get(key) ?? new Yield();
    this.strategyYields.set(key, known);
    return known;
  }

  private usable(stock: Stock): boolean {
    const { rules, precognition } = this.policy;
    return (rules === 'legacy' || !stock.flags.bugged) && (precognition || !stock.flags.precognitive);
  }

  private frontWeight(front: Front): number {
    let weight = this.weights.get(front);
    if (weight === undefined) {
      // A level with many solutions gets less than their sum, since their finds overlap.
      const sum = front.stocks.reduce((total, stock) => total + this.stockWeight(stock), 0);
      weight = (sum / Math.sqrt(front.stocks.length + 1)) * Math.sqrt(front.yield.rate(0.1, 10, MEMORY.level));
      this.weights.set(front, weight);
    }
    return weight;
  }

  /** How often to pick it. Dividing by the job's size makes that a share of the time. */
  private stockWeight(stock: Stock): number {
    const shares = this.policy.strategies.map((name) => STRATEGIES[name].share(stock.front.level, stock.score, 1));
    if (!this.usable(stock) || !shares.some((share) => share > 0)) return 0;
    const rate = stock.yield.rate(softness(stock), 3, MEMORY.stock);
    return (rate * (stock.leads ? 1 : 0.2) * this.relevance(stock) * JOB_WORK) / workFor(stock);
  }

  /** With a goal, the solutions that are close to the best in it count most: 6% worse gets half the time. */
  private relevance(stock: Stock): number {
    const { goal } = this.policy;
    if (goal === 'pareto') return 1;
    const rivals = stock.front.stocks.filter((other) => this.usable(other));
    const best = Math.min(...rivals.map(({ score }) => score[goal]));
    return ((best + 1) / (stock.score[goal] + 1)) ** 12 + 1e-6;
  }

  private strategyWeight(name: StrategyName, stock: Stock, donors: number): number {
    const share = STRATEGIES[name].share(stock.front.level, stock.score, donors);
    return share * (this.strategyYield(`${kindOf(stock)} ${name}`).rate(0.05, 100, MEMORY.strategy) + 0.002);
  }
}

function kindOf({ front }: Stock): string {
  return front.level.kind === 'research' ? 'research' : 'production';
}

/** A few of the others, the closer in symbols the likelier. */
function neighbours(stock: Stock, others: readonly Stock[], dice: Dice): Stock[] {
  const closeness = ({ score }: Stock): number => 1 / (4 + Math.abs(score.symbols - stock.score.symbols));
  const picks = Array.from({ length: others.length > 0 ? MOST_DONORS : 0 }, () => dice.weighted(others, closeness));
  return [...new Set(picks)];
}
