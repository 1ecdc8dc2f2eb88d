// The worker's side.

import { CAMPAIGN_JOBS, PLAN_JOBS } from '@waldo/search/browser';
import type { Design } from '@waldo/sim';
import { withTrueHeader } from '@waldo/sim/analysis';
import { exportText } from '@waldo/sim/model';
import { profile } from '@waldo/sim/profile';
import { unpackParcel } from '../../replay/parcel.js';
import { optionsOf } from '../../replay/setup.js';
import { answerOf, type WorkOrder } from './messages.js';
import { serveJobs } from './port-pool.js';
import { runSearch } from './search.js';

function designIn(parcel: string): Design {
  const design = unpackParcel(parcel);
  if (!design) throw new Error('the solution is too large to hand to a worker');
  return design;
}

function carryOut(order: WorkOrder, ports: readonly MessagePort[]): unknown {
  switch (order.kind) {
    case 'sign':
      return exportText(withTrueHeader(designIn(order.parcel), { precog: true }));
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
