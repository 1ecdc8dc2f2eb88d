// From a plan to what each waldo does in each tick of its loop.
import { CELLS, type Op } from '@waldo/sim/engine';
import type { Rng } from '../../core/rng.js';
import { distance } from './area.js';
import { assign, type Duty, type Loop, meet, modulo } from './duties.js';
import { type Carrier, historyOf, Phase, type State, WAITING } from './state.js';
import { Action, isTurn, lastVisit, OPEN, type Router, type Visit, visit, visitsOf } from './trail.js';
import { PERIODIC } from './tuning.js';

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
export function keepsClear(history: readonly State[], delay: number): boolean {
  return history.every(({ swept }, tick) => tick < delay || !swept.meets(history[tick - delay].swept));
}

export interface Timing {
  readonly lap: number;
  /** For twins, how far blue is behind red. With 0, a plan for one waldo leaves the other only commands to run. */
  readonly delay: number;
  /** The ports at which a pipe may keep a waldo waiting, after which the two meet at a Sync. */
  readonly guarded: readonly Op[];
  readonly syncs: boolean;
}

/** One random attempt. Null if a way home or a slot is lacking. */
export function timetable(plan: State, timing: Timing, router: Router, rng: Rng): Loop[] | null {
  const { lap, delay } = timing;
  const isTwin = delay > 0;
  const history = historyOf(plan);
  const starts = isTwin ? [0, delay] : [0];
  const around = {
    slots: lap === plan.slots.length * starts.length ? plan.slots : [0],
    isOccupied: (cell: number, tick: number): boolean =>
      history.some(
        (state) =>
          [0, delay, lap - delay].includes(modulo(state.tick - tick, lap)) && state.commands.scene.area.has(cell),
      ),
  };
  const [first, second = isTwin ? first : helper(rng)] = carriersOf(plan);
  const carriers = rng.shuffled([first, second]);
  const loops: Loop[] = [];
  const meetings: number[] = [];
  for (const [colour, carrier] of carriers.entries()) {
    const slack = lap - leastLap(carrier);
    const mayWait = (slack & 1) === 1 || rng.chance(0.5);
    const wait =
      mayWait && !plan.carriers.includes(carrier) ? slack & 1 : mayWait ? (rng.chance(PERIODIC.drawing.wholeWaitChance) ? slack : slack & 1) : 0;
    const steps = carrier.homeTick + lap - carrier.since - wait;
    const trail = router.walkHome(carrier.trail as Visit, carrier.home, steps, around, PERIODIC.drawing.routeEffort);
    const laid = trail && (wait === 0 || timing.syncs) && layLoop(trail, carrier, wait, lap, starts[colour] ?? 0, rng);
    if (!laid) return null;
    loops.push(laid.loop);
    if (wait > 0) meetings.push(laid.meeting);
  }
  if (!meetings.every((tick) => meet(loops, tick))) return null;
  const duties = history.flatMap(({ tick, commands }) =>
    starts.flatMap((start, owner) => commands.effective.map((op) => ({ op, tick: tick + start, owner }))),
  );
  if (!assign(duties, loops, rng)) return null;
  for (const { op, tick } of loops.flatMap((loop) => loop.duties.filter((duty) => duty !== null))) {
    if (!timing.guarded.includes(op)) continue;
    for (let later = 1; later <= PERIODIC.drawing.mostShift && !meet(loops, tick + later); later++);
  }
  return loops;
}

/** The waldo may wait so long in one cell of its way home. The meeting is the tick at which it must be let go. */
function layLoop(
  trail: Visit,
  carrier: Carrier,
  wait: number,
  lap: number,
  start: number,
  rng: Rng,
): { loop: Loop; meeting: number } | null {
  const stays = visitsOf(trail);
  stays[0] = { ...stays[0], entry: trail.exit };
  const isOpen = ({ action, cell }: Visit): boolean =>
    action <= Action.Carry && lastVisit(trail, cell)?.previous === null;
  const waiting = wait === 0 ? null : rng.pick(stays.filter((stay) => stay.tick > carrier.since && isOpen(stay)));
  if (waiting === undefined) return null;
  const firstGrab = carrier.homeTick + start;
  const visits = new Array<Visit>(lap);
  const isFree = new Array<boolean>(lap).fill(false);
  let tick = firstGrab;
  let meeting = 0;
  for (const stay of stays) {
    for (let left = isTurn(stay.action) ? 2 : stay === waiting ? wait + 1 : 1; left > 0; left--)
      visits[tick++ % lap] = stay;
    isFree[(tick - 1) % lap] = isOpen(stay);
    if (stay === waiting) meeting = tick - 1;
  }
  return { loop: { visits, isFree, duties: new Array<Duty | null>(lap).fill(null), firstGrab }, meeting };
}
