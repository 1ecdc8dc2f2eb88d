// From a plan to what each waldo does in each tick of its loop.
import { CELLS, type Op } from '@waldo/sim/engine';
import { distance } from '../core/grid.js';
import type { Rng } from '../core/rng.js';
import { assign, type Claim, type Duty, type Loop, meet, modulo } from './duties.js';
import { type Carrier, historyOf, Phase, type State, WAITING } from './state.js';
import { Action, isOpen, isTurn, OPEN, type Router, type Surroundings, type Visit, visit, visitsOf } from './trail.js';
import { PERIODIC } from './tuning.js';

const { drawing: TUNED } = PERIODIC;

/** The ticks of the shortest loop that ends a waldo's trail. */
export function leastLap({ cell, since, home, homeTick }: Carrier): number {
  return since + (distance(cell, home) || 4) - homeTick;
}

/** The waldos that have work in a plan. */
export function carriersOf({ carriers }: State): Carrier[] {
  return carriers.filter(({ phase }) => phase !== Phase.Waiting);
}

/** A waldo that carries nothing, and has all of its loop ahead of it. */
function helper(rng: Rng): Carrier {
  const cell = rng.pick(CELLS);
  return { ...WAITING, phase: Phase.Walking, cell, home: cell, trail: visit(null, cell, 0, Action.Walk, OPEN, OPEN) };
}

/** Whether the plan's molecules keep clear of those of a round that follows so many ticks later. */
export function keepsClear(history: readonly State[], lag: number): boolean {
  return history.every(({ swept }, tick) => tick < lag || !swept.meets(history[tick - lag].swept));
}

export interface Timing {
  readonly lap: number;
  /** For twins, how far blue is behind red. With 0, a plan for one waldo leaves the other only commands to run. */
  readonly lag: number;
  /** The ports at which a pipe may keep a waldo waiting, after which the two meet at a Sync. */
  readonly guarded: readonly Op[];
  readonly syncs: boolean;
  readonly claims: readonly Claim[];
  /** For each tick of the lap, how many slots a way home has to leave. */
  readonly slots: readonly number[];
}

/** One random attempt. Null if a way home or a slot is lacking. */
export function timetable(plan: State, timing: Timing, router: Router, rng: Rng): Loop[] | null {
  const { lap, lag } = timing;
  const isTwin = lag > 0;
  const history = historyOf(plan);
  const starts = isTwin ? [0, lag] : [0];
  const around = {
    slots: timing.slots,
    isOccupied: (cell: number, tick: number): boolean =>
      history.some(
        (state) => [0, lag, lap - lag].includes(modulo(state.tick - tick, lap)) && state.commands.scene.area.has(cell),
      ),
  };
  const [first = helper(rng), second = isTwin ? first : helper(rng)] = carriersOf(plan);
  const carriers = rng.shuffled([first, second]);
  const ways = carriers.flatMap((carrier) => {
    const wholeWaitChance = plan.carriers.includes(carrier) ? TUNED.wholeWaitChance : 0;
    return wayHome(carrier, timing, rng.chance(wholeWaitChance), router, around) ?? [];
  });
  for (let tries = ways.some(({ wait }) => wait > 0) ? TUNED.waitTries : 1; tries > 0 && ways.length === 2; tries--) {
    const laid = ways.map((way, colour) => layLoop(way, carriers[colour], lap, starts[colour] ?? 0, rng));
    const loops = laid.map(({ loop }) => loop);
    // A Sync lets go as soon as both are on one, so they cannot both wait for the same tick.
    const [red, blue] = laid.map(({ meeting }) => meeting);
    if (red !== null && blue !== null && (red - blue) % lap === 0) continue;
    const canMeet = laid.every(({ meeting }) => meeting === null || meet(loops, meeting));
    if (!canMeet || !assign(timing.claims, loops, timing.guarded, rng)) continue;
    return loops;
  }
  return null;
}

/** A closed trail, which fills a lap if the waldo waits so long in one of these visits. */
interface WayHome {
  readonly trail: Visit;
  readonly wait: number;
  readonly stops: readonly Visit[];
}

/** About the shortest way that can be found, or else the longest. */
function wayHome(
  carrier: Carrier,
  { lap, syncs }: Timing,
  isShortest: boolean,
  router: Router,
  around: Surroundings,
): WayHome | null {
  const { trail: open, since, home, homeTick } = carrier;
  const most = homeTick + lap - since;
  const least = syncs ? most - (lap - leastLap(carrier)) : most;
  const waitOn = ({ tick }: Visit): number => homeTick + lap - tick - 1;
  const stopsOn = (trail: Visit): Visit[] => visitsOf(trail).filter((stay) => stay.tick > since && isOpen(stay, trail));
  const suits = (trail: Visit): boolean => waitOn(trail) === 0 || stopsOn(trail).length > 0;
  const lengths = isShortest
    ? ([least, Math.min(least + TUNED.homeDetour, most)] as const)
    : ([most, Math.max(most - TUNED.homeDetour, least)] as const);
  const trail = router.walkHome(open as Visit, home, lengths, around, TUNED.routeEffort, suits);
  return trail && { trail, wait: waitOn(trail), stops: stopsOn(trail) };
}

/** The meeting is the tick at which a waldo that waits must be let go. */
function layLoop(
  { trail, wait, stops }: WayHome,
  carrier: Carrier,
  lap: number,
  start: number,
  rng: Rng,
): { loop: Loop; meeting: number | null } {
  const stays = visitsOf(trail);
  stays[0] = { ...stays[0], entry: trail.exit };
  const waiting = wait === 0 ? null : rng.pick(stops);
  const firstGrab = carrier.homeTick + start;
  const visits = new Array<Visit>(lap);
  const isFree = new Array<boolean>(lap).fill(false);
  let tick = firstGrab;
  let meeting: number | null = null;
  for (const stay of stays) {
    for (let left = isTurn(stay.action) ? 2 : stay === waiting ? wait + 1 : 1; left > 0; left--)
      visits[tick++ % lap] = stay;
    isFree[(tick - 1) % lap] = isOpen(stay, trail);
    if (stay === waiting) meeting = tick - 1;
  }
  return { loop: { visits, isFree, duties: new Array<Duty | null>(lap).fill(null), firstGrab }, meeting };
}
