// Chooses the settings of beam after beam for one reactor, by what the earlier ones found.
import type { Design } from '@waldo/sim';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import type { Layout } from '../reactor/features.js';
import type { Attempt, AttemptResult, Redesigned } from './attempt.js';
import { scattered, varied } from './feature-moves.js';
import type { Guide } from './guide.js';
import { drawWeights, PERIODIC, type Weights } from './tuning.js';
import type { Workshop } from './workshop.js';

const { portfolio: TUNED } = PERIODIC;
type Origin = keyof typeof TUNED.origins;
const ORIGINS = Object.keys(TUNED.origins) as Origin[];

/** Features that have led somewhere. */
interface Lead {
  readonly layout: Layout;
  /** The period that they gave, or a guess at it. */
  readonly period: number;
  /** The shortest period that a plan with them had, though it may not have been drawn so. */
  readonly hope: number;
  /** From a working design that has them. */
  readonly guide: Guide | null;
  tries: number;
}

export class Portfolio {
  /** The period of the design in use. */
  period: number;
  readonly workshop: Workshop;
  private readonly leads = new Map<number, Lead>();
  /** The weights of the beams that finished a plan. What suits a reactor once tends to suit it again. */
  private readonly proven: Weights[] = [];
  private beams = 0;
  /** The share of the period that the next beams try to cut. It shrinks with each that fails. */
  private ambition: number = TUNED.firstAmbition;

  /** The others are solutions of the level whose reactor does the same job. */
  constructor(
    workshop: Workshop,
    others: readonly Design[],
    /** Whether symbols count too, so that some beams should spend few. */
    private readonly isThrifty: boolean,
    private readonly rng: Rng,
    private readonly budget: Budget,
  ) {
    const { guide, recording, rounds } = workshop;
    const layout = workshop.layoutOf();
    const period = (recording.ticks - recording.stalled) / rounds.repeats;
    this.workshop = workshop;
    this.period = period;
    for (const other of others) {
      const lead = { layout: workshop.layoutOf(other), guide: workshop.guideFrom(other, 2 * period, budget) };
      this.leads.set(lead.layout.hash, { ...lead, period: period + TUNED.handicaps.other, hope: period, tries: 0 });
    }
    this.leads.set(layout.hash, { layout, period, hope: period, guide, tries: 0 });
  }

  /** The share of the recording for which the reactor would be busy, at its present period. */
  get load(): number {
    const { rounds, recording } = this.workshop;
    return (this.period * rounds.repeats) / recording.ticks;
  }

  adopt({ period }: Redesigned): void {
    this.period = Math.min(this.period, period);
  }

  /** Runs one more beam. */
  next(mostCycles: number, isBusiest: boolean): Redesigned | null {
    const origin = this.beams++ === 0 ? 'guided' : this.rng.weighted(ORIGINS, (name) => TUNED.origins[name]);
    const guardsInputs = this.rng.chance(TUNED.guardedShare[isBusiest ? 'busiest' : 'other']);
    const attempt = { ...this.choose(origin), guardsInputs };
    const result = this.workshop.attempt(attempt, mostCycles, this.rng, this.budget);
    this.learn(attempt, result);
    return result.found;
  }

  private choose(origin: Origin): Omit<Attempt, 'guardsInputs'> {
    const { rng } = this;
    const lead = this.pickLead(origin);
    const guide = origin === 'guided' ? lead.guide : null;
    const thrift = this.isThrifty && rng.chance(TUNED.thriftyShare) ? { symbol: rng.magnitude(...TUNED.thrift) } : {};
    const inherited = this.proven.length > 0 && rng.chance(TUNED.inheritedShare) ? rng.pick(this.proven) : null;
    const weights = { ...drawWeights(rng, inherited), ...thrift };
    const mode = rng.chance(TUNED.splitShare) ? 'split' : 'twin';
    // A guide is followed to beat its own period, and other features need room to show what they can do.
    const most =
      origin === 'guided'
        ? Math.min(lead.period, TUNED.mostSlack * this.period) - rng.few()
        : this.period * rng.magnitude(...TUNED.slack);
    const least = Math.min(most * (1 - this.ambition), origin === 'guided' ? lead.hope + lead.tries : most);
    const aim = Math.ceil(least + (most - least) * rng.fraction());
    const period = Math.max(TUNED.leastPeriod, Math.min(aim, rng.between(...TUNED.mostPeriod)));
    const width = Math.round(
      rng.magnitude(TUNED.widths[mode][0], TUNED.widths[mode][1]) * Math.sqrt(1 + this.beams / TUNED.beamsToWiden),
    );
    return { mode, period, width, weights, guide, layouts: this.layoutsFor(origin, lead.layout) };
  }

  private pickLead(origin: Origin): Lead {
    const promise = ({ period, hope, tries }: Lead): number => (period + hope) / 2 + TUNED.handicaps.try * tries;
    const leads = [...this.leads.values()].filter(({ guide }) => guide !== null || origin !== 'guided');
    leads.sort((a, b) => promise(a) - promise(b));
    const lead = leads[Math.min(Math.floor(this.rng.slack(TUNED.leadSpread)), leads.length - 1)];
    if (origin !== 'free' && origin !== 'scattered') lead.tries++;
    return lead;
  }

  private layoutsFor(origin: Origin, layout: Layout): Layout[] {
    const { rng } = this;
    const bare = layout.only(({ kind }) => kind === 'tunnel');
    if (origin === 'scattered') return Array.from({ length: TUNED.scatterings }, () => scattered(bare, rng));
    if (origin === 'varied') return Array.from({ length: rng.pick(TUNED.variations) }, () => varied(layout, rng));
    return [origin === 'free' ? bare : layout];
  }

  private learn({ period: aimed, weights }: Attempt, { found, period, distance, layout }: AttemptResult): void {
    const { handicaps } = TUNED;
    if (found === null || found.period >= this.period) this.ambition *= TUNED.fading;
    if (period < this.period) this.proven.push(weights);
    const used = found?.layout ?? layout;
    if (used === null) return;
    const unfinished = Math.max(aimed, this.period) + handicaps.unfinished + distance;
    const reached = found?.period ?? Math.min(period + handicaps.undrawn, unfinished);
    const known = this.leads.get(used.hash);
    if (known !== undefined && known.period <= reached) return;
    const guide =
      found === null ? (known?.guide ?? null) : this.workshop.guideFrom(found.design, found.period, this.budget);
    this.leads.set(used.hash, { layout: used, period: reached, hope: Math.min(period, reached), guide, tries: 0 });
  }
}
