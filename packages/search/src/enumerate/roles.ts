import { CELLS, columnOf, rowOf } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import { cached } from '../core/hash.js';
import { Cursor } from './cursor.js';
import { type Route, rhythmOf, routeOf } from './route.js';
import { type Steering, TurnLayer } from './turns.js';

/**
 * What a waldo does in a solution. A *carrier* grabs something. A *timer* never does, so it matters only when it gives
 * its commands, and not where it stands. A *parked* waldo is the timer that takes one step, to a wall.
 */
export interface Role {
  readonly job: 'parked' | 'timer' | 'carrier';
  readonly turns: number;
  /** Whether its route can keep it moving for ever. */
  readonly loops: boolean;
}

/** One of `of` equal shares of something. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

export const WHOLE: Share = { index: 0, of: 1 };

/** Each Start, as its cell, times four, plus its heading. */
const STARTS = CELLS.flatMap((cell) => [0, 1, 2, 3].map((heading) => 4 * cell + heading));
/** Every route is a mirror image of one that starts in the top left quarter. */
const TIMER_STARTS = STARTS.filter(
  (start) => 2 * columnOf(start >> 2) < REACTOR_COLUMNS && 2 * rowOf(start >> 2) < REACTOR_ROWS,
);

/** Routes with more turns than this are too many to keep, and are laid afresh each time. */
const MOST_TURNS_KEPT = { parked: 0, timer: 2, carrier: 1 };
/** So are those whose turns can be of more kinds than this, in all their combinations. */
const MOST_KINDS_KEPT = 9;

/** Every role with at most so many turns. It takes two turns to come back. */
export function rolesUpTo(mostTurns: number): Role[] {
  const roles: Role[] = [{ job: 'parked', turns: 0, loops: false }];
  for (let turns = 0; turns <= mostTurns; turns++) {
    for (const loops of turns < 2 ? [false] : [true, false]) {
      roles.push({ job: 'timer', turns, loops }, { job: 'carrier', turns, loops });
    }
  }
  return roles;
}

/** Into how many shares the role's routes can usefully be cut. */
export function mostShares({ job }: Role): number {
  return job === 'carrier' ? STARTS.length : TIMER_STARTS.length;
}

/** The routes of each role. */
export class Routes {
  private readonly tables = new Map<string, readonly Route[]>();
  /** The rhythms of the timers in the tables. */
  private readonly rhythms = new Set<string>();
  private readonly timersByTurns: Route[][] = [];

  constructor(private readonly steering: Steering) {}

  each(role: Role, share: Share, cursor: Cursor, visit: (route: Route) => void): void {
    const table = this.table(role);
    if (table !== null) {
      eachInShare(table, share, cursor, visit);
      return;
    }
    const layer = new TurnLayer(this.steering, cursor, (grid, start) => {
      const route = routeOf(grid, start);
      if (route.lap > 0 === role.loops) visit(route);
    });
    const starts = role.job === 'carrier' ? STARTS : TIMER_STARTS;
    eachInShare(starts, share, cursor, (start) => layer.lay(start >> 2, start & 3, role.turns));
  }

  /** All of the role's routes, the shortest first, or null if they are too many. */
  table({ job, turns, loops }: Role): readonly Route[] | null {
    if (turns > MOST_TURNS_KEPT[job] || (1 + this.steering.forks.length) ** turns > MOST_KINDS_KEPT) return null;
    return cached(this.tables, `${job} ${turns} ${loops}`, () => {
      const routes = job === 'carrier' ? this.collect(STARTS, turns, () => true) : this.timers(turns);
      return routes
        .filter(
          (route) => route.lap > 0 === loops && (job === 'carrier' || isParked(route, turns) === (job === 'parked')),
        )
        .sort((a, b) => a.lap - b.lap || a.runUp - b.runUp);
    });
  }

  /** One route for each rhythm that takes so many turns. One that never leaves its Start is a parked waldo, idle. */
  private timers(turns: number): Route[] {
    const { timersByTurns, rhythms } = this;
    while (timersByTurns.length <= turns) {
      const routes = this.collect(TIMER_STARTS, timersByTurns.length, (grid, start) => {
        const known = rhythms.size;
        return rhythms.add(rhythmOf(grid, start)).size > known;
      });
      timersByTurns.push(routes.filter(({ cells }) => cells.length > 1));
    }
    return timersByTurns[turns];
  }

  private collect(starts: number[], turns: number, wanted: (grid: Int32Array, start: number) => boolean): Route[] {
    const routes: Route[] = [];
    const layer = new TurnLayer(this.steering, new Cursor(), (grid, start) => {
      if (wanted(grid, start)) routes.push(routeOf(grid, start));
    });
    for (const start of starts) layer.lay(start >> 2, start & 3, turns);
    return routes;
  }
}

function isParked({ cells }: Route, turns: number): boolean {
  return turns === 0 && cells.length === 2;
}

function eachInShare<T>(items: readonly T[], { index, of }: Share, cursor: Cursor, visit: (item: T) => void): void {
  cursor.branch(Math.ceil((items.length - index) / of), (alternative) => visit(items[index + alternative * of]));
}
