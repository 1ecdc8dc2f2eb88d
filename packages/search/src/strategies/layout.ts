import { type Design, exportDesign, validate } from '@waldo/sim';
import { End, Machine } from '@waldo/sim/engine';
import { rearrange } from '../anneal/moves/overworld.js';
import { TUNING } from '../anneal/tuning.js';
import { wholeCandidate } from '../anneal/whole.js';
import type { JobContext, Strategy } from './strategy.js';

const { share, setupWork, slowest } = TUNING.layout;

function search({ design, score: first, rules, acceptance, rng, budget, collector, visited }: JobContext): void {
  let current: Design = design;
  let score = first;
  while (!budget.spent) {
    budget.charge(setupWork / 5);
    const buildings = rearrange(current, rng);
    const checked = buildings && validate(exportDesign({ ...current, buildings }), design.level);
    if (!checked?.ok) continue;
    const { reactors, symbols } = checked.value;
    const acceptable = acceptance.mostCycles(score, reactors, symbols, rng);
    const machine = new Machine(checked.value, rules);
    const mostCycles = slowest * score.cycles + TUNING.walk.spareCycles;
    const limit = Math.min(Math.max(acceptable, collector.limitFor(reactors, symbols)), mostCycles);
    const end = machine.run(Math.floor(limit) + 1, true);
    budget.chargeCandidate(setupWork + machine.stepped * reactors);
    if (end !== End.Complete) continue;

    const next = { cycles: machine.cycles, reactors, symbols };
    const bugged = machine.usedBug;
    const candidate = wholeCandidate(checked.value, rules, budget);
    collector.offer(candidate, next, bugged);
    if (acceptance.accepts?.(candidate, next) === false) continue;
    if (next.cycles > acceptable || (next.cycles < score.cycles && !collector.isSound(candidate, next.cycles)))
      continue;
    current = checked.value;
    score = next;
    visited(candidate, score, bugged);
  }
}

/** Annealing on the overworld: where buildings stand, which of them there are, and how the pipes run. */
export const layout: Strategy = { share: ({ kind }) => (kind === 'research' ? 0 : share), search };
