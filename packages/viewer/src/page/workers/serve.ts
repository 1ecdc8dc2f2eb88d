// The worker's side.

import { CAMPAIGN_JOBS, PLAN_JOBS } from '@waldo/search/browser';
import { checkClaims, type Design, earnedStanding, exportDesign, writeSolution } from '@waldo/sim';
import { withFlags } from '@waldo/sim/model';
import { profile } from '@waldo/sim/profile';
import { unpackParcel } from '../../replay/parcel.js';
import { optionsOf } from '../../replay/setup.js';
import { answerOf, type WorkOrder } from './messages.js';
import { serveJobs } from './port-pool.js';
import { runSearch } from './search.js';

/** The export, under a header with the score and flags that it earns. */
function sign(design: Design): string {
  const standing = earnedStanding(checkClaims(design, { precog: true }));
  const solution = { ...exportDesign(design), claimed: standing?.score ?? null };
  return writeSolution(standing ? withFlags(solution, standing.flags) : solution);
}

function designIn(parcel: string): Design {
  const design = unpackParcel(parcel);
  if (!design) throw new Error('the solution is too large to hand to a worker');
  return design;
}

function carryOut(order: WorkOrder, ports: readonly MessagePort[]): unknown {
  switch (order.kind) {
    case 'sign':
      return sign(designIn(order.parcel));
    case 'profile':
      return profile(designIn(order.parcel), optionsOf(order.setup));
    case 'search':
      return runSearch(designIn(order.parcel), order, ports, (news) => self.postMessage({ news }));
    case 'jobs':
      // It never answers the page, which ends it with the search.
      return new Promise(() => serveJobs(ports[0], (order.search === 'solve' ? PLAN_JOBS : CAMPAIGN_JOBS).run));
  }
}

export function serveOrders(): void {
  self.onmessage = async ({ data, ports }) => self.postMessage(await answerOf(() => carryOut(data, ports)));
}
