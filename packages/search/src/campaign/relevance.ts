import type { Goal } from '../core/options.js';
import type { LevelState } from './level-state.js';
import { expected, type Parent } from './line.js';
import { SCHEDULING } from './tuning.js';

/** The chance that a usual job improves a solution, before any has tried. */
function prior({ score, isFind }: Parent): number {
  const { find, source, halfAtSymbols, halfAtCycles } = SCHEDULING.prior;
  const size = (score.symbols + 1) ** 2;
  const slowness = 1 + (score.cycles * Math.max(score.reactors, 1)) / halfAtCycles;
  return ((isFind ? find : source) * size) / (size + halfAtSymbols ** 2) / slowness;
}

function closeness(best: number, own: number): number {
  const { power, floor } = SCHEDULING.relevance;
  return Math.min(1, (best + 1) / (own + 1)) ** power + floor;
}

/** Says how much time each of a level's solutions deserves, for one goal. */
export class Relevance {
  constructor(
    private readonly state: LevelState,
    /** The solutions that jobs can start from. */
    private readonly rivals: readonly Parent[],
    private readonly goal: Goal,
    private readonly maxSymbols = Infinity,
  ) {}

  weightOf(parent: Parent): number {
    const rate = parent.account.rate({ ...SCHEDULING.parent, guess: prior(parent) });
    return rate * (parent.leads ? 1 : SCHEDULING.overtaken) * this.relevance(parent);
  }

  /** Those count most that may come close to the best in the goal, or hold a category in it. */
  private relevance(parent: Parent): number {
    const { state, rivals, goal } = this;
    if (state.race) return state.race.share(parent, (other) => rivals.includes(other));
    // For one with too many symbols, the goal is to get within.
    if (!state.isWanted(parent)) {
      const fewest = Math.min(...rivals.map(({ score }) => score.symbols));
      return closeness(Math.max(this.maxSymbols, fewest), expected(parent, 'symbols'));
    }
    if (goal === 'pareto') return parent.line.isBehind ? SCHEDULING.overtaken : 1;
    if (state.holdsRecord(parent, goal)) return 1;
    const wanted = rivals.filter((rival) => state.isWanted(rival));
    return closeness(Math.min(...wanted.map((rival) => expected(rival, goal))), expected(parent, goal));
  }
}
