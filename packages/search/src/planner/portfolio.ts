import type { Recipe } from '../reactor/task.js';
import type { Attempt, Outcome, Reach } from './attempt.js';
import type { Strategy } from './tactics.js';
import { CHAINS, PORTFOLIO, RELAY } from './tuning.js';

/** A strategy's history. */
interface Arm {
  readonly strategy: Strategy;
  attempts: number;
  /** The widths of its attempts added up, those under way included. */
  width: number;
  costPerWidth: number;
  symbols: number;
  /** The most of a round that it has done, where anything past the first round counts little. */
  reach: number;
}

/** Shares the effort out among strategies, by how well each has done. Its choices depend on nothing but the outcomes. */
export class Portfolio {
  reach: Reach | null = null;
  private readonly arms: Arm[];

  constructor(
    strategies: readonly Strategy[],
    private readonly recipe?: Recipe,
  ) {
    const fresh = { attempts: 0, width: 0, costPerWidth: PORTFOLIO.evaluationsPerWidth, symbols: Infinity, reach: 0 };
    this.arms = strategies.map((strategy) => ({ strategy, ...fresh }));
  }

  /** The next attempt, made small enough to end within the evaluations. */
  next(seed: string, evaluations: number): Attempt {
    const symbols = Math.min(...this.arms.map((arm) => arm.symbols));
    const reach = Math.max(...this.arms.map((arm) => arm.reach));
    const promise = (arm: Arm): number => {
      if (arm.strategy.relay && symbols < RELAY.fewestSymbols) return 0;
      // A loop that cannot be left gets far for nothing, so the others' reach says little against a relay.
      if (arm.width === 0 || arm.reach === 0 || (arm.strategy.relay && symbols === Infinity)) return 1;
      const behind = Math.max(
        // A chain's loop does most of its round for nothing, once it is closed.
        arm.strategy.link === null ? PORTFOLIO.leastPromise : CHAINS.leastPromise,
        Math.exp(PORTFOLIO.reachGreed * (Math.min(1, arm.reach) - Math.min(1, reach))),
      );
      if (symbols === Infinity) return behind * Math.exp(Math.max(1, arm.reach) - Math.max(1, reach));
      if (arm.symbols === Infinity) return Math.max(PORTFOLIO.leastPromise, PORTFOLIO.unsolvedPromise * behind);
      return Math.exp((PORTFOLIO.symbolGreed * (symbols - arm.symbols)) / symbols);
    };
    const due = (arm: Arm): number =>
      (arm.width + PORTFOLIO.firstWidth + (arm.strategy.relay ? RELAY.delay : 0)) / (arm.strategy.prior * promise(arm));
    const arm = this.arms.reduce((best, other) => (due(other) < due(best) ? other : best));
    const first =
      PORTFOLIO.firstWidth *
      (arm.symbols <= symbols + PORTFOLIO.symbolSlack && symbols < Infinity ? PORTFOLIO.shortening : 1);
    const greatest = symbols < Infinity ? PORTFOLIO.greatestWidth : PORTFOLIO.greatestUnsolved;
    const wanted = Math.min(greatest, first * PORTFOLIO.widening ** arm.attempts++);
    const width = Math.ceil(Math.min(wanted, evaluations / arm.costPerWidth));
    arm.width += width;
    return {
      kind: 'attempt',
      ...(this.recipe && { recipe: this.recipe }),
      strategy: arm.strategy,
      seed,
      width,
      symbolLimit: Math.min(PORTFOLIO.noSymbolLimit, symbols + PORTFOLIO.symbolSlack),
      evaluations: Math.ceil(
        Math.min(evaluations, PORTFOLIO.overrun * width * Math.max(arm.costPerWidth, PORTFOLIO.evaluationsPerWidth)),
      ),
    };
  }

  learn({ strategy, width }: Attempt, { finds, reach, evaluations }: Outcome): void {
    if (reach !== null && reach.rounds > (this.reach?.rounds ?? 0)) this.reach = reach;
    for (const arm of this.arms.filter((arm) => arm.strategy === strategy)) {
      const rounds = reach?.rounds ?? 0;
      arm.costPerWidth = Math.max(1, evaluations / width);
      arm.symbols = Math.min(
        arm.symbols,
        ...finds.map(({ score, flags }) => (flags.precognitive ? Infinity : score.symbols)),
      );
      arm.reach = Math.max(arm.reach, 0.01, rounds < 1 ? rounds : 1 + Math.log(rounds) / 2);
    }
  }
}

/** What an attempt is taken to cost until it has run. */
export function expectedCost({ evaluations }: Attempt): number {
  return evaluations / PORTFOLIO.overrun;
}
