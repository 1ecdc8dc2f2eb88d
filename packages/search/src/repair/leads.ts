// The open list. A *lead* is the failing solution with some edits, on which further changes are still to be tried.
import * as v from 'valibot';
import { AMOUNT, COUNT } from '../core/schemas.js';
import { REPAIR } from './tuning.js';

const LEAD = v.object({
  /** Its export. Null for the solution as it was given. */
  text: v.nullable(v.string()),
  /** How far its run gets, and what its edits cost. See `TestRun`. */
  merit: v.number(),
  cost: AMOUNT,
  course: COUNT,
  edits: COUNT,
  /** How many of its changes have been tried, and whether that is all of them. */
  tried: COUNT,
  isSpent: v.boolean(),
});
export type RepairLead = v.InferOutput<typeof LEAD>;

/** All that the search knows. */
export const FINDINGS = v.object({
  leads: v.array(LEAD),
  /** For each number of edits, how many changes have been tried on leads with so many. */
  effort: v.array(COUNT),
  /** The edits of the nearest repair so far. */
  fewest: v.nullable(COUNT),
});
export type Findings = v.InferOutput<typeof FINDINGS>;

export const NO_FINDINGS: Findings = {
  leads: [{ text: null, merit: 0, cost: 0, course: 0, edits: 0, tried: 0, isSpent: false }],
  effort: [],
  fewest: null,
};

/** How many changes the lead's next turn tries. */
export function turnOf({ tried }: RepairLead): number {
  return Math.max(tried, REPAIR.firstTurn);
}

/** The most promising first. Leads whose runs take the same course crowd each other out, so that no dead end takes all of the time. */
function byPromise(leads: readonly RepairLead[]): RepairLead[] {
  const crowds = new Map<number, number>();
  const promise = ({ merit, cost, tried, course }: RepairLead): number => {
    const crowd = (crowds.get(course) ?? 0) + 1;
    crowds.set(course, crowd);
    return merit - cost - REPAIR.tried * Math.log2(1 + tried / REPAIR.firstTurn) - REPAIR.crowding * Math.log2(crowd);
  };
  return leads
    .toSorted((a, b) => b.merit - b.cost - (a.merit - a.cost))
    .map((lead) => ({ lead, promise: promise(lead) }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ lead }) => lead);
}

/**
 * The leads in the order of their turns, each once, and none that cannot lead to fewer edits. Any edit can be followed by
 * others that make more symbols act and mend nothing, so leads compete only with those of as many edits, and the numbers
 * of edits take turns.
 */
export function ranked({ leads, effort, fewest }: Findings): Findings {
  const layers: RepairLead[][] = [];
  const texts = new Set<string | null>();
  for (const lead of leads.toSorted((a, b) => b.tried - a.tried || a.cost - b.cost)) {
    if (texts.has(lead.text) || lead.edits + 1 >= (fewest ?? Infinity)) continue;
    texts.add(lead.text);
    layers[lead.edits] = [...(layers[lead.edits] ?? []), lead];
  }
  const turns = layers.flatMap((layer, edits) => {
    const share = Math.min(1, (REPAIR.usualEdits / edits) ** REPAIR.fading);
    let tried = effort[edits] ?? 0;
    return byPromise(layer)
      .slice(0, Math.ceil(REPAIR.mostLeads * Math.sqrt(share)))
      .map((lead) => {
        tried += lead.isSpent ? 0 : turnOf(lead);
        return { lead, due: lead.isSpent ? Number.MAX_VALUE : tried / share };
      });
  });
  return { leads: turns.sort((a, b) => a.due - b.due).map(({ lead }) => lead), effort, fewest };
}

/** Combines what is known with what one more job has found. */
export function merged(known: Findings, added: Findings): Findings {
  const counts = [known.fewest, added.fewest].filter((count) => count !== null);
  const length = Math.max(known.effort.length, added.effort.length);
  return ranked({
    leads: [...known.leads, ...added.leads],
    effort: Array.from({ length }, (_, edits) => (known.effort[edits] ?? 0) + (added.effort[edits] ?? 0)),
    fewest: counts.length > 0 ? Math.min(...counts) : null,
  });
}
