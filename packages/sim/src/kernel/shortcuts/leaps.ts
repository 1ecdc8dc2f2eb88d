// Takes a run from one event to the next, with an automaton in place of each reactor. That needs no loop, so it serves
// where inputs are random. Stations act as ever. A stride in which the run stops is undone, so it is always plain
// stepping that ends a run.
import { restore, save, stateSize } from '../forks.js';
import { reserveScratch } from '../heap.js';
import { HEADER, Header, Leaps, Reactor, SCRATCH, WORLD, World } from '../layout.js';
import { clearWords, max, min } from '../platform.js';
import { advanceTo, commandPhase, Pace } from '../tick.js';
import { dueAt, leaveAutomaton } from './automaton.js';

/** Nodes and exchanges, in all. */
const MOST_LEARNT = 40_000;
/** The ticks of stepping that learning may cost before it has to pay. */
const MOST_LOSS = 20_000;
const SHORTEST_STRIDE = 64;

/** Forgets what was learnt, which only holds while no program or feature changes. False if there is no room. */
export function beginLeaps(): bool {
  const nodes = reserveScratch(Leaps.BUCKETS);
  const fork = reserveScratch(stateSize());
  if (nodes === 0 || fork === 0) return false;
  clearWords(nodes, Leaps.BUCKETS);
  Leaps.nodes[SCRATCH] = nodes;
  Leaps.fork[SCRATCH] = fork;
  Leaps.learnt[SCRATCH] = 0;
  Leaps.profit[SCRATCH] = 0;
  return true;
}

/** Runs through this tick. Or else it returns false earlier: the run is about to stop, or leaping doesn't pay. */
export function leapTo(lastTick: i32): bool {
  const end = lastTick - World.skipped[WORLD];
  while (World.clock[WORLD] < end && Leaps.learnt[SCRATCH] < MOST_LEARNT && Leaps.profit[SCRATCH] > -MOST_LOSS) {
    const clock = World.clock[WORLD];
    save(Leaps.fork[SCRATCH]);
    // What is stepped through again at the end is at most a 64th of the run.
    if (stride(min(clock + max(clock >> 6, SHORTEST_STRIDE), end))) {
      restore(Leaps.fork[SCRATCH]);
      break;
    }
  }
  for (let reactor = Header.reactors[HEADER]; reactor < Header.reactorsEnd[HEADER]; reactor += Reactor.SIZE) {
    leaveAutomaton(reactor);
  }
  return World.clock[WORLD] >= end;
}

/** The ticks up to this time, without those in which nothing is due. True if the run stopped. */
function stride(until: i32): bool {
  Leaps.until[SCRATCH] = until;
  while (World.clock[WORLD] < until) if (leap()) return true;
  return false;
}

export function leap(): bool {
  if (commandPhase(Pace.Leaping)) return true;
  let next = min(Leaps.until[SCRATCH], min(World.nextTake[WORLD], World.nextEmit[WORLD]));
  for (let reactor = Header.reactors[HEADER]; reactor < Header.reactorsEnd[HEADER]; reactor += Reactor.SIZE) {
    next = min(next, dueAt(reactor));
  }
  advanceTo(max(next, World.clock[WORLD] + 1));
  return false;
}
