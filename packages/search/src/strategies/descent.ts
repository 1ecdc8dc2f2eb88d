// The part of a job that starts from a parent: what its strategy works with, and what is made of the candidates.
import { type Design, isRandomLevel, RULES, run, type Score } from '@waldo/sim';
import { NO_FLAGS, type Standing } from '@waldo/sim/leaderboard';
import { sameScore } from '@waldo/sim/model';
import { annealing, within } from '../anneal/acceptance.js';
import type { Candidate, WalkContext } from '../anneal/context.js';
import { MetricWalk } from '../anneal/metric-walk.js';
import { wholeCandidate } from '../anneal/whole.js';
import type { Budget } from '../core/budget.js';
import { type Certificate, type Find, writeDesign } from '../core/finds.js';
import { Locks } from '../core/locks.js';
import { metricOf } from '../core/metric.js';
import type { Rng } from '../core/rng.js';
import { FindCollector } from './find-collector.js';
import type { SearchJob } from './job.js';
import { simplified } from './simplify.js';
import { JOBS } from './tuning.js';

export class Descent {
  readonly context: WalkContext;
  readonly collector: FindCollector;
  readonly borrowed = new Set<number>();
  private readonly byMetric: MetricWalk | undefined;
  /** The latest solution that the walk was seen to reach with the parent's score. See `drifted`. */
  private equal: Design | null = null;
  private nextNote: number;

  constructor(
    private readonly job: SearchJob & { readonly parent: Find },
    load: (text: string) => Design,
    rng: Rng,
    budget: Budget,
  ) {
    const { parent, maxSymbols = Infinity } = job;
    const design = load(parent.text);
    const rules = RULES[job.rules];
    const caution = !isRandomLevel(design.level) ? 'none' : job.precognition ? 'flag' : 'avoid';
    const start = { ...parent, ...wholeCandidate(design, rules, budget) };
    const isTooLong = parent.score.symbols > maxSymbols;
    const mostSymbols = Math.max(maxSymbols, parent.score.symbols);
    // This point covers every solution with too many symbols.
    const tooLong = { score: { cycles: 0, reactors: 0, symbols: mostSymbols + 1 }, flags: NO_FLAGS };
    const goal = isTooLong ? 'symbols' : job.goal;
    const collector = new FindCollector([...job.known, tooLong], start, caution, job.hardSeeds, rng, budget);
    const isSound = caution === 'avoid' ? collector.isSound.bind(collector) : undefined;
    this.collector = collector;
    this.nextNote = job.size / JOBS.driftNotes;
    if (job.metric !== undefined && !isTooLong)
      this.byMetric = new MetricWalk(metricOf(job.metric), start, { maxSymbols, isSound }, rng, budget);
    this.context = {
      ...{ design, rules, goal, mostSymbols, rng, budget, collector },
      locks: new Locks(job.locks),
      score: parent.score,
      donors: job.donors.map(load),
      acceptance: within(mostSymbols, this.byMetric ?? annealing(goal, parent.score, rng, budget)),
      borrowed: (donor) => void this.borrowed.add(donor),
      visited: (candidate, score, bugged) => this.visit(candidate, score, bugged),
    };
  }

  /** `origins` gives the solutions that the parent comes from. */
  certify(origins: () => readonly Design[]): Certificate[] {
    const simplify = (found: Design, standing: Standing): Design =>
      simplified(found, standing, origins(), (simpler) => this.isSound(simpler, standing.score));
    const isAllowed = ({ find, unconfirmed }: Certificate): boolean =>
      find.flags.bugged || this.addsNoDoubt(unconfirmed);
    const best = this.byMetric?.certifyBest(isAllowed);
    return [...(best ? [best] : []), ...this.collector.certifyAll(simplify, isAllowed)];
  }

  /** The export of another solution with the parent's score, if the search has come by one that is as sound. */
  drifted(): string | null {
    const { equal, job } = this;
    const isAsGood =
      equal !== null &&
      this.context.locks.allow(this.context.design, equal) &&
      this.isSound(equal, job.parent.score) &&
      this.addsNoDoubt(this.unconfirmedIn(equal));
    return isAsGood ? writeDesign(equal, job.parent) : null;
  }

  private unconfirmedIn(design: Design): Certificate['unconfirmed'] {
    return run(design, { rules: this.context.rules, maxCycles: this.job.parent.score.cycles }).unconfirmed;
  }

  /** Whether the parent rests on all of these rules already. */
  private addsNoDoubt(unconfirmed: Certificate['unconfirmed']): boolean {
    const inherited = unconfirmed.length === 0 ? [] : this.unconfirmedIn(this.context.design);
    return unconfirmed.every((rule) => inherited.includes(rule));
  }

  private isSound(design: Design, { cycles }: Score): boolean {
    const { rules, budget } = this.context;
    return this.collector.isSound(wholeCandidate(design, rules, budget), cycles);
  }

  private visit(candidate: Candidate, score: Score, bugged: boolean): void {
    const { parent, size } = this.job;
    const { evaluations } = this.context.budget;
    this.byMetric?.visit(candidate, score);
    if (this.byMetric?.isLevel === false) return;
    if (evaluations < this.nextNote || bugged !== parent.flags.bugged || !sameScore(score, parent.score)) return;
    this.nextNote = evaluations + size / JOBS.driftNotes;
    this.equal = candidate.toDesign();
  }
}
