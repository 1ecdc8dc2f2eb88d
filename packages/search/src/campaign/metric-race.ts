import type { Design } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import type { Metric } from '@waldo/sim/metrics';
import { compareValued, designValue, type Interests, interestsOf, type Valued } from '../core/metric.js';
import type { Discovery } from './level-state.js';
import type { Line, Parent } from './line.js';
import { SCHEDULING } from './tuning.js';

/** One level's solutions by a formula. Each line keeps its leader, since one that is behind may have further to go. */
export class MetricRace {
  /** The best value among the given solutions. */
  before = Infinity;
  best: Discovery | null = null;
  /** At the best solution so far. */
  interests: Interests = new Map([['pareto', 1]]);
  private readonly leaders = new Map<Line, Valued & { readonly parent: Parent }>();

  constructor(
    readonly metric: Metric,
    private readonly maxSymbols: number,
  ) {}

  valued(design: Design, { score, flags }: Standing): Valued {
    return { score, flags, metric: designValue(this.metric, design, { score, flags }) };
  }

  /** Whether it would lead the line. */
  isAhead(solution: Valued, line: Line): boolean {
    const leader = this.leaders.get(line);
    return leader === undefined || this.compare(solution, leader) < 0;
  }

  /** `find` is null for a given solution. */
  enter(parent: Parent, design: Design, solution: Valued, find: Discovery | null): void {
    if (this.isAhead(solution, parent.line)) this.leaders.set(parent.line, { ...solution, parent });
    if (solution.score.symbols > this.maxSymbols) return;
    const isBest = solution.metric < (this.best?.metric ?? this.before);
    if (isBest) this.interests = interestsOf(this.metric, design, solution);
    if (find === null) this.before = Math.min(this.before, solution.metric);
    else if (isBest) this.best = find;
  }

  get isHopeless(): boolean {
    return this.leaders.size > 0 && [...this.leaders.values()].every(({ metric }) => metric === Infinity);
  }

  forget(line: Line): void {
    this.leaders.delete(line);
  }

  leads(parent: Parent): boolean {
    return this.leaders.get(parent.line)?.parent === parent;
  }

  /** How much time a solution deserves, up to 1, among the lines whose leaders can be used. */
  share(parent: Parent, isUsable: (parent: Parent) => boolean): number {
    const own = this.leaders.get(parent.line);
    const ahead = [...this.leaders.values()].filter(
      (other) => own && isUsable(other.parent) && this.compare(other, own) < 0,
    );
    const { trailing, rankPower } = SCHEDULING.byFormula;
    return (this.leads(parent) ? 1 : trailing) / (1 + ahead.length) ** rankPower;
  }

  /** No value makes up for a symbol over the limit. */
  private compare(a: Valued, b: Valued): number {
    const excess = ({ score }: Valued): number => Math.max(0, score.symbols - this.maxSymbols);
    return excess(a) - excess(b) || compareValued(a, b);
  }
}
