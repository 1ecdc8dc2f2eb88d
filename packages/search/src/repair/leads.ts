// The open list. A *lead* is the failing solution with some edits, on which further changes are still to be tried.
import * as v from 'valibot';
import { AMOUNT, COUNT } from '../core/schemas.js';
import { REPAIR } from './tuning.js';

export const LEAD = v.object({
  /** Its export. Null for the solution as it was given. */
  text: v.nullable(v.string()),
  /** How far its run gets, and what its edits cost. See `Checkup`. */
  merit: v.number(),
  cost: AMOUNT,
  course: COUNT,
  edits: COUNT,
  /** How many of its changes have been tried, and whether that is all of them. */
  tried: COUNT,
  isSpent: v.boolean(),
});
export type Lead = v.InferOutput<typeof LEAD>;

export const FIRST_LEAD: Lead = { text: null, merit: 0, cost: 0, course: 0, edits: 0, tried: 0, isSpent: false };

export function promiseOf({ merit, cost, tried }: Lead): number {
  return merit - cost - REPAIR.tried * Math.log2(1 + tried / REPAIR.firstTurn);
}

/**
 * Each lead once, the most promising first, and none that cannot lead to fewer edits than `fewest`. Leads whose runs take
 * the same course crowd each other out, so that one dead end does not take all of the time.
 */
export function ranked(leads: readonly Lead[], fewest: number | null): Lead[] {
  const distinct = new Map<string | null, Lead>();
  for (const lead of leads.toSorted((a, b) => b.tried - a.tried || a.cost - b.cost))
    if (!distinct.has(lead.text) && lead.edits + 1 < (fewest ?? Infinity)) distinct.set(lead.text, lead);
  const crowds = new Map<number, number>();
  const worth = new Map<Lead, number>();
  for (const lead of [...distinct.values()].sort((a, b) => b.merit - b.cost - (a.merit - a.cost))) {
    const crowd = (crowds.get(lead.course) ?? 0) + 1;
    crowds.set(lead.course, crowd);
    worth.set(lead, promiseOf(lead) - REPAIR.crowding * Math.log2(crowd));
  }
  const best = [...worth].sort(([, a], [, b]) => b - a).map(([lead]) => lead);
  const kept = best.filter(({ text }, index) => index < REPAIR.mostLeads || text === null);
  return [...kept.filter(({ isSpent }) => !isSpent), ...kept.filter(({ isSpent }) => isSpent)];
}
