// Which flowsheets are worth working on, by what they may gain and what their unsolved steps will cost.
import type { Score } from '@waldo/sim';
import { cyclesOf, type FlowStep } from '../flowsheet/flowsheet.js';
import { difficulty } from '../flowsheet/forecast.js';
import type { Paces } from '../flowsheet/pace.js';
import { FLOWSHEETS } from '../flowsheet/tuning.js';
import { hasNoTactic, type ReactorMemory } from './reactor-planning.js';
import type { Aim, Request } from './strategy.js';
import { REPLAN } from './tuning.js';
import type { Venture, Ventures } from './ventures.js';

/** Whether it has never run, but still may. */
function isUnbuilt({ built, fits }: Venture): boolean {
  return built === null && fits !== false;
}

/** The cycles that the solutions so far may come to, and the ventures that are worth building for speed, with theirs. */
function contestOf({ all }: Ventures, best: Score, paces: Paces): { fastest: number; rivals: Map<Venture, number> } {
  const { slowest, fulfilment, inputBound } = REPLAN;
  const running = all.filter(({ built }) => built !== null);
  const fastest = Math.min(best.cycles, ...running.map(({ flowsheet }) => cyclesOf(flowsheet, paces)));
  const bar = best.cycles <= fulfilment * fastest ? slowest.fulfilled : slowest.pending;
  // Once a flowsheet has run, its speed is up to the periodic beam.
  const open = all.filter((each) => isUnbuilt(each) && each.flowsheet.supplyTicks < inputBound * best.cycles);
  const timed = open.map((venture) => [venture, cyclesOf(venture.flowsheet, paces)] as const);
  return { fastest, rivals: new Map(timed.filter(([, cycles]) => cycles / fastest < bar)) };
}

/** See `Learner.urgency`. */
export function urgencyOf(ventures: Ventures, aim: Aim, best: Score, paces: Paces): number {
  const { power, most, fewerReactors, halfLife } = REPLAN.urgency;
  const faded = (urgency: number, some: readonly Venture[]): number =>
    some.length === 0 ? 1 : urgency ** (0.5 ** (some.reduce((sum, { invested }) => sum + invested, 0) / halfLife));
  const { fastest, rivals } = contestOf(ventures, best, paces);
  const faster = [...rivals].flatMap(([venture, cycles]) => (cycles < fastest ? venture : []));
  const gain = fastest / Math.min(...rivals.values());
  // While the running solutions are far from their own promise, redesigning them is the surer gain.
  const forSpeed = Math.max(1, (faded(Math.min(gain ** power, most), faster) * fastest) / best.cycles);
  if (aim !== 'pareto') return aim === 'cycles' ? forSpeed : 1;
  const smaller = ventures.all.filter((each) => isUnbuilt(each) && each.flowsheet.steps.length < best.reactors);
  return Math.max(forSpeed, faded(fewerReactors, smaller));
}

/** The ventures that can be worked on, the most worthwhile first. */
export function ranked(ventures: Ventures, { goal, best, paces }: Request): Venture[] {
  const costs = ventures.costs();
  const contest = best && goal === 'cycles' ? contestOf(ventures, best, paces) : null;
  const costOf = ({ kind, work, isGiven }: FlowStep, step: ReactorMemory | undefined): number => {
    const [share, more] = costs[kind] ?? [isGiven ? FLOWSHEETS.givenShare : 1, 0];
    if (step !== undefined && hasNoTactic(step)) return Infinity;
    // The assembler's loops make some long steps easy, and only trying shows which.
    const cap =
      best === null || goal === 'cycles' ? Infinity : Math.sqrt(REPLAN.leastPerWork * work * difficulty(work));
    return step?.solution
      ? 0
      : Math.max(share * Math.min(difficulty(work), cap) + more, REPLAN.pessimism * (step?.given ?? 0));
  };
  const dueOf = (venture: Venture): number => {
    const { flowsheet, built, invested } = venture;
    const remaining = ventures
      .stepsOf(venture)
      .reduce((sum, step, index) => sum + costOf(flowsheet.steps[index], step), 0);
    if (best === null) {
      const effort = remaining + (built === null ? 0 : REPLAN.searchInterval + invested);
      return effort * cyclesOf(flowsheet, {}) ** REPLAN.speedGreed.first;
    }
    const effort = remaining + invested + REPLAN.searchInterval;
    if (contest)
      return effort * ((contest.rivals.get(venture) ?? Infinity) / contest.fastest) ** REPLAN.speedGreed.later;
    const { fewerReactors, shortest, other } = REPLAN.shares;
    const isShortest = built !== null && REPLAN.symbolsLeft * built <= best.symbols;
    const saved = Math.log(best.reactors / Math.max(flowsheet.steps.length, 0.5));
    return effort / (saved > 0 ? saved * fewerReactors : isShortest ? shortest : other);
  };
  return ventures.all
    .filter(({ fits }) => fits !== false)
    .map((venture) => ({ venture, due: dueOf(venture) }))
    .filter(({ due }) => due < Infinity)
    .sort((a, b) => a.due - b.due)
    .map(({ venture }) => venture);
}
