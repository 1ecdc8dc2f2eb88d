import type { Design } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import type { Metric } from '@waldo/sim/metrics';
import { compareValued, designValue, type Valued } from '../core/metric.js';
import type { Improvement } from './find.js';
import type { Parent } from './level-state.js';
import type { Source } from './subject.js';

/** A solution that jobs can start from gets time by the rank of its line, and much less unless it leads that line. */
const SHARES = { rankPower: 1.5, trailing: 0.03 } as const;

/** What became of one level's formula. */
export interface MetricReport {
  /** The best value among the given solutions. Null if none has one. */
  readonly before: number | null;
  /** The find with the best value, if that is better still. It need not be a frontier point. */
  readonly best: Improvement | null;
}

/**
 * One level's solutions by a formula. Each given solution starts a *line* of descent, and the leader of every line is
 * kept, since one that is behind may have further to go.
 */
export class MetricRace {
  before = Infinity;
  best: Improvement | null = null;
  private readonly leaders = new Map<Source, Valued & { readonly parent: Parent }>();

  constructor(
    readonly metric: Metric,
    private readonly maxSymbols: number,
  ) {}

  valued(design: Design, { score, flags }: Standing): Valued {
    return { score, flags, metric: designValue(this.metric, design, { score, flags }) };
  }

  /** Whether it would lead the line of the first of its sources. */
  isAhead(solution: Valued, [line]: readonly Source[]): boolean {
    const leader = this.leaders.get(line);
    return line !== undefined && (leader === undefined || this.compare(solution, leader) < 0);
  }

  /** `find` is null for a given solution. */
  enter(parent: Parent, solution: Valued, find: Improvement | null): void {
    if (this.isAhead(solution, parent.sources)) this.leaders.set(parent.sources[0], { ...solution, parent });
    if (solution.score.symbols > this.maxSymbols) return;
    if (find === null) this.before = Math.min(this.before, solution.metric);
    else if (solution.metric < (this.best?.metric ?? this.before)) this.best = find;
  }

  get isHopeless(): boolean {
    return this.leaders.size > 0 && [...this.leaders.values()].every(({ metric }) => metric === Infinity);
  }

  hasLeader(find: Improvement | undefined): boolean {
    return [...this.leaders.values()].some(({ parent }) => parent.text === find?.text);
  }

  leads(parent: Parent): boolean {
    return this.leaders.get(parent.sources[0])?.parent === parent;
  }

  /** How much time a solution deserves, up to 1, among the lines whose leaders can be used. */
  share(parent: Parent, isUsable: (parent: Parent) => boolean): number {
    const own = this.leaders.get(parent.sources[0]);
    const ahead = [...this.leaders.values()].filter(
      (other) => own && isUsable(other.parent) && this.compare(other, own) < 0,
    );
    return (this.leads(parent) ? 1 : SHARES.trailing) / (1 + ahead.length) ** SHARES.rankPower;
  }

  report(): MetricReport {
    return { before: this.before === Infinity ? null : this.before, best: this.best };
  }

  /** No value makes up for a symbol over the limit. */
  private compare(a: Valued, b: Valued): number {
    const excess = ({ score }: Valued): number => Math.max(0, score.symbols - this.maxSymbols);
    return excess(a) - excess(b) || compareValued(a, b);
  }
}
