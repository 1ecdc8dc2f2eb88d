// Annealing on a tournament's formula, within one job.
import type { Design, Score } from '@waldo/sim';
import type { Metric } from '@waldo/sim/metrics';
import type { Budget } from '../core/budget.js';
import { type Certificate, certify } from '../core/finds.js';
import { compareValued, entryValue, type Valued } from '../core/metric.js';
import type { Rng } from '../core/rng.js';
import type { Acceptance, Candidate } from './context.js';
import { WALKS } from './tuning.js';

type Point = Omit<Valued, 'flags'>;

export interface MetricLimits {
  readonly maxSymbols: number;
  /** Where finds must hold on other seeds: whether a candidate passes for one that does. */
  readonly isSound?: (candidate: Candidate, cycles: number) => boolean;
}

/** Accepts steps by the formula's value, and keeps the best that it sees. */
export class MetricWalk implements Acceptance {
  private readonly start: Point;
  private current: Point;
  /** The latest candidate that was judged, which is likely to be the next that is visited. */
  private judged: Point | null = null;
  private bests: (Point & { readonly design: Design })[] = [];
  private unit = 0;
  private readonly hot: number;
  private readonly symbolPrice: number;

  constructor(
    private readonly metric: Metric,
    parent: Candidate & { readonly score: Score },
    private readonly limits: MetricLimits,
    private readonly rng: Rng,
    private readonly budget: Budget,
  ) {
    this.start = this.pointOf(parent, parent.score);
    this.current = this.start;
    this.hot = rng.magnitude(...WALKS.byFormula.hot);
    this.symbolPrice = rng.magnitude(...WALKS.byFormula.symbolPrice);
  }

  /** Whether the walk stands on a solution as good as its parent. */
  get isLevel(): boolean {
    return this.current.metric === this.start.metric;
  }

  mostCycles(from: Score, reactors: number, symbols: number): number {
    const isSmaller = symbols < from.symbols || reactors < from.reactors;
    return (isSmaller ? WALKS.walk.slowest : WALKS.byFormula.slowest) * from.cycles + WALKS.byFormula.spareCycles;
  }

  accepts(candidate: Candidate, score: Score): boolean {
    const { current, rng, budget, hot } = this;
    const next = this.consider(candidate, score);
    if (next.metric === Infinity || current.metric === Infinity) return next.metric <= current.metric;
    const rise = next.metric - current.metric;
    if (rise > 0) this.adapt(rise);
    const cost =
      (rise === 0 ? 0 : rise / this.unit) +
      this.symbolPrice * (score.symbols - current.score.symbols) +
      WALKS.byFormula.logCyclesPrice * Math.log((score.cycles + 1) / (current.score.cycles + 1));
    const accepted = cost <= rng.slack(hot + (WALKS.annealing.cold - hot) * budget.progress);
    this.judged = accepted ? next : null;
    return accepted;
  }

  /** The walk goes on from this one. It has lost any symbols that no waldo reaches. */
  visit(candidate: Candidate, score: Score): void {
    const { judged } = this;
    const isJudged = judged?.score.symbols === score.symbols && judged.score.cycles === score.cycles;
    this.current = isJudged ? judged : this.consider(candidate, score);
    this.judged = null;
  }

  /** The best that it has seen and that is allowed, if that is better than the parent. */
  certifyBest(isAllowed: (certificate: Certificate) => boolean): Certificate | null {
    for (const { design, score } of this.bests.toReversed()) {
      const certificate = certify(design, score);
      this.budget.chargeCycles(score.cycles * score.reactors);
      if (isAllowed(certificate) && !(this.limits.isSound && certificate.find.flags.precognitive)) return certificate;
    }
    return null;
  }

  private pointOf(candidate: Candidate, score: Score): Point {
    const { metric, budget } = this;
    budget.chargeCycles(WALKS.byFormula.termWork * metric.terms.length * score.reactors);
    return { score, metric: entryValue(metric, candidate.toEntry(score.cycles, metric.terms)) };
  }

  private consider(candidate: Candidate, score: Score): Point {
    const point = this.pointOf(candidate, score);
    const { maxSymbols, isSound } = this.limits;
    const best = this.bests.at(-1) ?? this.start;
    const isBetter = compareValued(point, best) < 0;
    if (
      isBetter &&
      point.metric < Infinity &&
      score.symbols <= maxSymbols &&
      isSound?.(candidate, score.cycles) !== false
    ) {
      this.budget.noteFind();
      this.bests = [...this.bests.slice(-WALKS.byFormula.fallbacks), { ...point, design: candidate.toDesign() }];
    }
    return point;
  }

  private adapt(rise: number): void {
    const { quantile, adaptation } = WALKS.byFormula;
    this.unit =
      this.unit === 0 ? rise : this.unit * Math.exp(adaptation * (rise > this.unit ? quantile : quantile - 1));
  }
}
