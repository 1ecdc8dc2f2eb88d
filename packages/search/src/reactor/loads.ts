import type { Design, Rules } from '@waldo/sim';
import { profile } from '@waldo/sim/profile';
import type { Budget } from '../core/budget.js';
import { WATCHING_CYCLES } from './recording.js';

/** For each reactor that runs, the share of so many first ticks for which it works. The busiest limits the throughput. */
export function loadsOf(design: Design, ticks: number, rules: Rules, budget: Budget): number[] {
  const { reactors, cycles } = profile(design, { rules, maxCycles: ticks });
  budget.chargeCycles(WATCHING_CYCLES * cycles);
  return reactors.map(({ load }) => load);
}
