import type { Design, Rules } from '@waldo/sim';
import { End, type Fork, Machine } from '@waldo/sim/engine';
import { entryOf } from '@waldo/sim/metrics';
import type { Budget } from '../core/budget.js';
import type { Candidate } from './context.js';

/** A candidate that is a finished design, where a working copy is one under edit. */
export function wholeCandidate(design: Design, rules: Rules, budget: Budget): Candidate {
  let ready: { readonly machine: Machine; readonly start: Fork } | undefined;
  return {
    toDesign: () => design,
    toEntry: (cycles, terms) => entryOf(design, cycles, rules, terms),
    completesOn(seed, maxCycles): boolean {
      if (ready === undefined) {
        const machine = new Machine(design, rules);
        ready = { machine, start: machine.fork() };
      }
      const { machine, start } = ready;
      machine.restore(start);
      machine.reseed(seed);
      const end = machine.run(maxCycles, true);
      budget.chargeCycles(machine.stepped * design.reactors + 20);
      return end === End.Complete;
    },
  };
}
