// What the beams have learnt of one reactor's task, as plain data that outlives a job.
import * as v from 'valibot';
import { AMOUNT, COUNT, FEATURE } from '../core/schemas.js';
import { PERIODIC } from './tuning.js';

const { portfolio: TUNED } = PERIODIC;

/** Features that have led somewhere. */
const LEAD = v.object({
  /** Equal for leads with the same features. */
  key: COUNT,
  features: v.array(FEATURE),
  /** The period that they gave, or a guess at it. */
  period: AMOUNT,
  /** The shortest period that a plan with them had, though it may not have been drawn so. */
  hope: AMOUNT,
  tries: COUNT,
  /** A working solution that has them, and which of its running reactors, with what period. It serves as a guide. */
  solution: v.nullable(v.object({ text: v.string(), reactor: COUNT, period: AMOUNT })),
});
export type Lead = v.InferOutput<typeof LEAD>;

export const EXPERIENCE = v.object({
  /** See `Workshop.key`. */
  key: COUNT,
  leads: v.array(LEAD),
  /** The weights of the beams that did well. What suits a reactor once tends to suit it again. */
  proven: v.array(v.record(v.string(), AMOUNT)),
  beams: COUNT,
  /** How many searches for a new guide there have been. */
  assemblies: COUNT,
  /** The share of the period that the next beams try to cut. It shrinks with each that fails. */
  ambition: AMOUNT,
  /** How many plans for one kind of a random input have failed to serve the others too. */
  unbranchedFailures: COUNT,
});
export type Experience = v.InferOutput<typeof EXPERIENCE>;

export function noExperience(key: number): Experience {
  return { key, leads: [], proven: [], beams: 0, assemblies: 0, ambition: TUNED.firstAmbition, unbranchedFailures: 0 };
}

/** Lower is better. */
export function promiseOf({ period, hope, tries }: Lead): number {
  return (period + hope) / 2 + TUNED.handicaps.try * tries;
}

export function drawnPeriod({ solution }: Lead): number {
  return solution?.period ?? Infinity;
}

/** What two jobs have learnt from the same beginning. It keeps the most promising leads, and the fastest guides. */
export function merged(first: Experience, second: Experience): Experience {
  const worstFirst = [...first.leads, ...second.leads].sort((a, b) => b.period - a.period || a.tries - b.tries);
  const leads = [...new Map(worstFirst.map((lead) => [lead.key, lead])).values()];
  const guides = leads.filter(({ solution }) => solution !== null).sort((a, b) => drawnPeriod(a) - drawnPeriod(b));
  const promising = leads.sort((a, b) => promiseOf(a) - promiseOf(b));
  const proven = new Map([...first.proven, ...second.proven].map((weights) => [JSON.stringify(weights), weights]));
  return {
    key: first.key,
    leads: [...new Set([...guides.slice(0, TUNED.keptGuides), ...promising])].slice(0, TUNED.keptLeads),
    proven: [...proven.values()].slice(-TUNED.keptWeights),
    beams: Math.max(first.beams, second.beams),
    assemblies: Math.max(first.assemblies, second.assemblies),
    ambition: Math.min(first.ambition, second.ambition),
    unbranchedFailures: Math.max(first.unbranchedFailures, second.unbranchedFailures),
  };
}
