import type { Design } from '@waldo/sim';
import { End, Machine } from '@waldo/sim/engine';
import { withBuildings } from '../overworld/plan.js';
import type { WalkContext } from './context.js';
import { rearrange } from './moves/overworld.js';
import { WALKS } from './tuning.js';
import { wholeCandidate } from './whole.js';

const { setupCycles, slowest } = WALKS.overworld;

/** Annealing on the overworld: where buildings stand, which of them there are, and how the pipes run. */
export function annealOverworld({
  design,
  score: first,
  rules,
  locks,
  acceptance,
  rng,
  budget,
  collector,
  visited,
}: WalkContext): void {
  let current: Design = design;
  let score = first;
  if (locks.holdOverworld) return;
  while (!budget.isSpent) {
    budget.chargeCycles(setupCycles / 5);
    const buildings = rearrange(current, rng);
    const checked = buildings && withBuildings(current, buildings);
    if (!checked?.ok || !locks.allow(design, checked.value)) continue;
    const { reactors, symbols } = checked.value;
    const acceptable = acceptance.mostCycles(score, reactors, symbols, rng);
    const machine = new Machine(checked.value, rules);
    const mostCycles = slowest * score.cycles + WALKS.walk.spareCycles;
    const limit = Math.min(Math.max(acceptable, collector.limitFor(reactors, symbols)), mostCycles);
    const end = machine.run(Math.floor(limit) + 1, true);
    budget.chargeCandidate(setupCycles + machine.stepped * reactors);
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
