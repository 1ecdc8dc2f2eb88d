import type { Design, Score } from '@waldo/sim';
import { compareStandings, covers, isNewPoint, type Standing } from '@waldo/sim/leaderboard';
import type { Entry, TermName } from '@waldo/sim/metrics';
import { LARGEST_SEED } from '@waldo/sim/model';
import { TUNING } from '../anneal/tuning.js';
import type { Budget } from '../core/budget.js';
import { type Certificate, certify } from '../core/finds.js';
import type { Rng } from '../core/rng.js';

/** A solution that has just completed. */
export interface Candidate {
  completesOn(seed: number, maxCycles: number): boolean;
  toDesign(): Design;
  /** For a metric that uses these terms. */
  toEntry(cycles: number, terms: readonly TermName[]): Entry;
}

/** More than fit on a map. */
const REACTOR_COUNTS = 64;

/** Whether a search has to care for other seeds: not at all, to tell P from the rest, or to keep clear of P. */
export type Caution = 'none' | 'flag' | 'avoid';

/** What a strategy asks about the candidates that it meets. */
export type Collector = Pick<FindCollector, 'limitFor' | 'isSound' | 'offer'>;

/** The new frontier points that one job comes across. */
export class FindCollector {
  /** Seeds that showed a candidate to be precognitive after it had passed the guards. */
  readonly lessons: number[] = [];
  private pending: (Standing & { readonly design: Design })[] = [];
  private readonly points: Standing[];
  private readonly limits = new Map<number, number>();
  private guards: number[] | null = null;

  constructor(
    private readonly known: readonly Standing[],
    private readonly parent: Standing & Candidate,
    private readonly caution: Caution,
    private readonly hardSeeds: readonly number[],
    private readonly rng: Rng,
    private readonly budget: Budget,
  ) {
    this.points = [...known];
  }

  /** The most cycles with which a solution flagged like the parent, or better, could be new. */
  limitFor(reactors: number, symbols: number): number {
    const key = symbols * REACTOR_COUNTS + reactors;
    let limit = this.limits.get(key);
    if (limit === undefined) {
      const { flags } = this.parent;
      const slowest = { score: { cycles: Number.POSITIVE_INFINITY, reactors, symbols }, flags };
      limit = Math.min(...this.points.filter((point) => covers(point, slowest)).map(({ score }) => score.cycles)) - 1;
      this.limits.set(key, limit);
    }
    return limit;
  }

  /** Whether it passes for sound on the guard seeds, which are seeds that the parent copes with. */
  isSound(candidate: Candidate, cycles: number): boolean {
    if (this.caution === 'none' || this.parent.flags.precognitive) return true;
    this.guards ??= this.chooseGuards();
    const { guards } = this;
    const failed = guards.findIndex((seed) => !candidate.completesOn(seed, TUNING.guards.slowdown * cycles));
    // The next candidate is likely to fail on the same seed.
    if (failed > 0) guards.unshift(...guards.splice(failed, 1));
    return failed < 0;
  }

  /** Keeps it if it looks new. Returns whether it did. */
  offer(candidate: Candidate, score: Score, bugged: boolean): boolean {
    const { precognitive } = this.parent.flags;
    if (bugged === this.parent.flags.bugged && score.cycles > this.limitFor(score.reactors, score.symbols))
      return false;
    if (!isNewPoint(this.points, { score, flags: { bugged, precognitive } })) return false;
    const flags = { bugged, precognitive: precognitive || !this.isSound(candidate, score.cycles) };
    const standing = { score, flags };
    if (!this.wants(this.points, standing)) return false;
    // Where the full check may yet flag this one, those that it covers are kept to fall back on.
    if (this.caution === 'none') this.pending = this.pending.filter((earlier) => !covers(standing, earlier));
    this.pending.push({ ...standing, design: candidate.toDesign() });
    this.points.push(standing);
    this.limits.clear();
    return true;
  }

  /** Those of the kept that are still new once their flags are certain, each in its simplest form. */
  certifyAll(simplify: (design: Design, standing: Standing) => Design): Certificate[] {
    const certificates: Certificate[] = [];
    for (const { design, score, flags } of this.pending.toSorted(compareStandings)) {
      const finds = certificates.map(({ find }) => find);
      if (!isNewPoint(finds, { score, flags })) continue;
      let certificate = certify(simplify(design, { score, flags }), score);
      // An edit that looked needless may have been what kept it from leaning on the sequence.
      if (!covers(certificate.find, { score, flags })) certificate = certify(design, score);
      const { find, failingSeed } = certificate;
      this.budget.charge(score.cycles * score.reactors * (this.caution === 'none' ? 1 : TUNING.guards.checkRuns));
      if (find.flags.precognitive && !flags.precognitive && failingSeed !== null) this.lessons.push(failingSeed);
      if (this.wants([...this.known, ...finds], find)) certificates.push(certificate);
    }
    return certificates;
  }

  private wants(points: readonly Standing[], standing: Standing): boolean {
    return !(standing.flags.precognitive && this.caution === 'avoid') && isNewPoint(points, standing);
  }

  private chooseGuards(): number[] {
    const copes = (seed: number): boolean =>
      this.parent.completesOn(seed, TUNING.guards.slowdown * this.parent.score.cycles);
    const guards = this.hardSeeds.filter(copes);
    const wanted = guards.length + TUNING.guards.seeds;
    for (let tries = 0; tries < TUNING.guards.tries && guards.length < wanted; tries++) {
      const seed = this.rng.below(LARGEST_SEED + 1);
      if (copes(seed)) guards.push(seed);
    }
    return guards;
  }
}
