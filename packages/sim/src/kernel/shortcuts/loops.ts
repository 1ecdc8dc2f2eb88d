// Finds out whether a run repeats, by keeping one anchor and moving it up ever more rarely (Brent's method). Working
// solutions tend to repeat from their first deliveries on, so it also moves at the first, second, fourth, … of those.
import { End } from '../ending.js';
import { isBackAt, save } from '../forks.js';
import { type Fork, HEADER, Header, LoopWatch, NEVER, Quota, Reactor, Waldo, WORLD, World } from '../layout.js';
import { Bug } from '../legacy.js';
import { max, min, quotient } from '../platform.js';
import { blueOf, redOf } from '../reactor/waldos.js';
import { elapsed } from '../tick.js';

export enum Loop {
  NotYet,
  /** Nothing is delivered in it. */
  Barren,
  Productive,
}

/** The first anchor is dropped after so many ticks, and waits so long for the run to come back to it. */
export function watchForLoop(delay: i32, patience: i32): void {
  LoopWatch.anchor[WORLD] = 0;
  LoopWatch.dueAt[WORLD] = World.clock[WORLD] + delay;
  LoopWatch.dueDeliveries[WORLD] = World.deliveries[WORLD] + 1;
  LoopWatch.patience[WORLD] = patience;
}

/**
 * To be called after each tick. A newer anchor, if one is due, is saved in this fork.
 * @inline
 */
export function findLoop(fork: Fork): Loop {
  const anchor = LoopWatch.anchor[WORLD];
  if (anchor !== 0 && mayBeBackAt(anchor) && isBackAt(anchor)) {
    return World.deliveries[WORLD] > World.deliveries[anchor] ? Loop.Productive : Loop.Barren;
  }
  const isLate = World.clock[WORLD] >= LoopWatch.dueAt[WORLD];
  if (isLate || World.deliveries[WORLD] >= LoopWatch.dueDeliveries[WORLD]) moveAnchor(fork, isLate);
  return Loop.NotYet;
}

/**
 * Where the waldos of one reactor stand is a cheap first test.
 * @inline
 */
function mayBeBackAt(anchor: Fork): bool {
  const reactor = Header.reactorsEnd[HEADER] - Reactor.SIZE;
  if (reactor < Header.reactors[HEADER]) return true;
  const twin = reactor + anchor - WORLD;
  return (
    Waldo.cell[redOf(reactor)] === Waldo.cell[redOf(twin)] && Waldo.cell[blueOf(reactor)] === Waldo.cell[blueOf(twin)]
  );
}

function moveAnchor(fork: Fork, isLate: bool): void {
  const deliveries = World.deliveries[WORLD];
  if (isLate && LoopWatch.anchor[WORLD] !== 0)
    LoopWatch.patience[WORLD] = 2 * min(LoopWatch.patience[WORLD], NEVER >> 1);
  if (deliveries >= LoopWatch.dueDeliveries[WORLD]) LoopWatch.dueDeliveries[WORLD] = 2 * min(deliveries, NEVER);
  LoopWatch.dueAt[WORLD] = World.clock[WORLD] + LoopWatch.patience[WORLD];
  LoopWatch.anchor[WORLD] = fork;
  save(fork);
}

/**
 * Once a loop is found, skips every whole period before the one in which the last quota is met, or the last tick falls.
 * Returns `End.Endless` if no such period comes.
 */
export function skipPeriods(lastTick: i32): End {
  const anchor = LoopWatch.anchor[WORLD];
  const shift = anchor - WORLD;
  let needed = 0;
  for (let quota = Header.quotas[HEADER]; quota < Header.pipes[HEADER]; quota += Quota.SIZE) {
    const owed = Quota.wanted[quota] - Quota.count[quota];
    const growth = Quota.count[quota] - Quota.count[quota + shift];
    if (Quota.isGoal[quota] === 0 || owed <= 0) continue;
    if (growth === 0) return End.Endless;
    needed = max(needed, quotient(owed + growth - 1, growth));
  }
  // With every quota met already, any delivery in the period would have completed the run.
  if (Header.quotasComplete[HEADER] === 0 || needed === 0) return End.Endless;

  const period = World.clock[WORLD] - World.clock[anchor];
  const periods = min(needed - 1, quotient(lastTick - elapsed(), period));
  for (let quota = Header.quotas[HEADER]; quota < Header.pipes[HEADER]; quota += Quota.SIZE) {
    Quota.count[quota] += periods * (Quota.count[quota] - Quota.count[quota + shift]);
  }
  for (let bug = 0; bug < Bug.Count; bug++) {
    World.usesOfBug[WORLD + bug] += periods * (World.usesOfBug[WORLD + bug] - World.usesOfBug[anchor + bug]);
  }
  World.bugUses[WORLD] += periods * (World.bugUses[WORLD] - World.bugUses[anchor]);
  World.deliveries[WORLD] += periods * (World.deliveries[WORLD] - World.deliveries[anchor]);
  World.skipped[WORLD] += periods * period;
  return End.None;
}
