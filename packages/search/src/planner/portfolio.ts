// Shares the planner's effort on one reactor among its tactics, by how well each has done. All of it is plain data.
import { Op } from '@waldo/sim/engine';
import * as v from 'valibot';
import { AMOUNT, COUNT } from '../core/schemas.js';
import { REACH, type Reach } from '../synthesis/outcome.js';
import type { PlannerAttempt } from './attempt.js';
import { TACTIC, type Tactic } from './tactics.js';
import { CHAINS, PORTFOLIO } from './tuning.js';

/** A tactic and its results so far: one arm of the bandit. */
const ARM = v.object({
  tactic: TACTIC,
  attempts: COUNT,
  /** The widths of its attempts added up, those under way included. */
  width: AMOUNT,
  costPerWidth: AMOUNT,
  /** Those of its shortest program. */
  symbols: v.nullable(COUNT),
  /** The share of the first round that its best draft did, and a little more for later rounds. */
  reach: AMOUNT,
});
type TacticArm = v.InferOutput<typeof ARM>;

export const TACTICS_PORTFOLIO = v.object({ arms: v.array(ARM), reach: v.nullable(REACH) });
export type TacticsPortfolio = v.InferOutput<typeof TACTICS_PORTFOLIO>;

/** An attempt, with the evaluations that it is expected to take and the most that it may. */
export interface SizedAttempt extends PlannerAttempt {
  readonly arm: number;
  /** Whether no program is known yet. */
  readonly isFirst: boolean;
  readonly size: number;
  readonly most: number;
}

export function portfolioOf(tactics: readonly Tactic[]): TacticsPortfolio {
  const fresh = { attempts: 0, width: 0, costPerWidth: PORTFOLIO.evaluationsPerWidth, symbols: null, reach: 0 };
  return { arms: tactics.map((tactic) => ({ tactic, ...fresh })), reach: null };
}

/** How much effort a tactic deserves, up to 1, beside the fewest symbols and the furthest reach of any. */
function promiseOf(
  { tactic, width, symbols: own, reach: ownReach }: TacticArm,
  symbols: number,
  reach: number,
): number {
  // Only programs that hold on other seeds have their symbols counted.
  if (tactic.foresees) return symbols < Infinity ? 0 : PORTFOLIO.foresightPromise;
  if (width === 0 || ownReach === 0) return 1;
  // A chain gets nowhere until its loop is closed, and then does most of the round at once.
  const least = tactic.link === null ? PORTFOLIO.leastPromise : CHAINS.leastPromise;
  const behind = Math.max(least, Math.exp(PORTFOLIO.reachGreed * (Math.min(1, ownReach) - Math.min(1, reach))));
  if (symbols === Infinity) return behind * Math.exp(Math.max(1, ownReach) - Math.max(1, reach));
  if (own === null) return Math.max(PORTFOLIO.leastPromise, PORTFOLIO.unsolvedPromise * behind);
  return Math.exp((PORTFOLIO.symbolGreed * (symbols - own)) / symbols);
}

/** The next attempt, made small enough to end within the evaluations. `known` are the symbols of a program from elsewhere. */
export function nextAttempt({ arms }: TacticsPortfolio, evaluations: number, known = Infinity): SizedAttempt {
  const symbols = Math.min(known, ...arms.map((arm) => arm.symbols ?? Infinity));
  const reach = Math.max(...arms.map((arm) => (arm.tactic.foresees ? 0 : arm.reach)));
  // A parked waldo saves symbols, but its command gets in the way, so a first program comes sooner without one.
  const priorOf = ({ prior, parked }: Tactic): number =>
    prior * (symbols === Infinity && parked === Op.None ? PORTFOLIO.unparkedFirst : 1);
  const due = (arm: TacticArm): number =>
    (arm.width + PORTFOLIO.firstWidth) / (priorOf(arm.tactic) * promiseOf(arm, symbols, reach));
  const arm = arms.reduce((best, other) => (due(other) < due(best) ? other : best));
  const isShort = arm.symbols !== null && arm.symbols <= symbols + PORTFOLIO.symbolSlack;
  const first = PORTFOLIO.firstWidth * (isShort ? PORTFOLIO.shortening : 1);
  const greatest = symbols < Infinity ? PORTFOLIO.greatestWidth : PORTFOLIO.greatestUnsolved;
  const wanted = Math.min(greatest, first * PORTFOLIO.widening ** arm.attempts++);
  const width = Math.ceil(Math.min(wanted, evaluations / arm.costPerWidth));
  const size = width * Math.max(arm.costPerWidth, PORTFOLIO.evaluationsPerWidth);
  arm.width += width;
  return {
    arm: arms.indexOf(arm),
    isFirst: symbols === Infinity,
    tactic: arm.tactic,
    width,
    symbolLimit: Math.min(PORTFOLIO.noSymbolLimit, symbols + PORTFOLIO.symbolSlack),
    size: Math.min(evaluations, size),
    most: Math.min(evaluations, PORTFOLIO.overrun * size),
  };
}

/** `symbols` are those of the shortest program that the attempt wrote. */
export function learnAttempt(
  portfolio: TacticsPortfolio,
  { arm: index, width }: SizedAttempt,
  { symbols, reach }: { readonly symbols: number | null; readonly reach: Reach | null },
  evaluations: number,
): void {
  const arm = portfolio.arms[index];
  const rounds = reach?.rounds ?? 0;
  if (reach !== null && rounds > (portfolio.reach?.rounds ?? 0))
    portfolio.reach = { ...reach, molecules: [...reach.molecules] };
  if (symbols !== null) arm.symbols = Math.min(arm.symbols ?? Infinity, symbols);
  arm.costPerWidth = Math.max(1, evaluations / width);
  arm.reach = Math.max(arm.reach, 0.01, rounds < 1 ? rounds : 1 + Math.log(rounds) / 2);
}
