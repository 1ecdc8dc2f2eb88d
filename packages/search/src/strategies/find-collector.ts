import type { Design, Score } from '@waldo/sim';
import { compareStandings, covers, isNewPoint, type Standing } from '@waldo/sim/leaderboard';
import { LARGEST_SEED } from '@waldo/sim/model';
import type { Candidate, Collector } from '../anneal/context.js';
import type { Budget } from '../core/budget.js';
import { type Certificate, certify } from '../core/finds.js';
import type { Rng } from '../core/rng.js';
import { GUARDS } from './tuning.js';

/** More reactors than fit on a map, so that reactors and symbols can share one key. */
const REACTOR_COUNTS = 64;

/** Whether a search has to care for other seeds: not at all, to tell P from the rest, or to keep clear of P. */
type Caution = 'none' | 'flag' | 'avoid';

/** The new frontier points that one job comes across. */
export class FindCollector implements Collector {
  /** Seeds that showed a candidate to be precognitive after it had passed the guards. */
  readonly newHardSeeds: number[] = [];
  private readonly pending: (Standing & { readonly design: Design })[] = [];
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
      const slowest = { score: { cycles: Infinity, reactors, symbols }, flags };
      limit = Math.min(...this.points.filter((point) => covers(point, slowest)).map(({ score }) => score.cycles)) - 1;
      this.limits.set(key, limit);
    }
    return limit;
  }

  /** Whether it completes on the *guards*: a few other seeds, on which the parent completes too. */
  isSound(candidate: Candidate, cycles: number): boolean {
    if (this.caution === 'none' || this.parent.flags.precognitive) return true;
    this.guards ??= this.chooseGuards();
    const { guards } = this;
    const failed = guards.findIndex((seed) => !candidate.completesOn(seed, GUARDS.slowdown * cycles));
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
    // The full checks may yet refuse this one, so those that it covers are kept to fall back on.
    this.pending.push({ ...standing, design: candidate.toDesign() });
    this.points.push(standing);
    this.limits.clear();
    this.budget.noteFind();
    return true;
  }

  /** Those of the kept that are still new once their flags are certain, and are allowed, each in its simplest form. */
  certifyAll(
    simplify: (design: Design, standing: Standing) => Design,
    isAllowed: (certificate: Certificate) => boolean,
  ): Certificate[] {
    const certificates: Certificate[] = [];
    for (const { design, score, flags } of this.pending.toSorted(compareStandings)) {
      const finds = certificates.flatMap(({ find, unconfirmed }) => (unconfirmed.length > 0 ? [] : find));
      if (!isNewPoint(finds, { score, flags })) continue;
      let certificate = certify(simplify(design, { score, flags }), score);
      // An edit that looked needless may have been what kept it from leaning on the sequence.
      if (!covers(certificate.find, { score, flags })) certificate = certify(design, score);
      const { find, failingSeed } = certificate;
      this.budget.chargeCycles(score.cycles * score.reactors * (this.caution === 'none' ? 1 : GUARDS.checkRuns));
      if (find.flags.precognitive && !flags.precognitive && failingSeed !== null) this.newHardSeeds.push(failingSeed);
      if (isAllowed(certificate) && this.wants([...this.known, ...finds], find)) certificates.push(certificate);
    }
    return certificates;
  }

  private wants(points: readonly Standing[], standing: Standing): boolean {
    return !(standing.flags.precognitive && this.caution === 'avoid') && isNewPoint(points, standing);
  }

  private chooseGuards(): number[] {
    const copes = (seed: number): boolean => this.parent.completesOn(seed, GUARDS.slowdown * this.parent.score.cycles);
    const guards = this.hardSeeds.filter(copes);
    const wanted = guards.length + GUARDS.seeds;
    for (let tries = 0; tries < GUARDS.tries && guards.length < wanted; tries++) {
      const seed = this.rng.below(LARGEST_SEED + 1);
      if (copes(seed)) guards.push(seed);
    }
    return guards;
  }
}
