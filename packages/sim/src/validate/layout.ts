import { refuse } from '../format/refusal.js';
import {
  footprint,
  inletCell,
  isBlocked,
  isOnMap,
  outletCell,
  pointKey,
  pointName,
  type Site,
  samePoint,
  siteName,
} from '../level/overworld.js';
import type { Pipe } from '../model/design.js';
import { OVERWORLD_COLUMNS, OVERWORLD_ROWS, type Point } from '../model/geometry.js';
import type { Level } from '../model/level.js';

/** An out-pipe's cells in overworld coordinates, and the export's line for each. */
export interface Route {
  readonly cells: readonly Point[];
  readonly lines: readonly number[] | undefined;
}

/** A building with its out-pipes. */
export interface Plot extends Site {
  readonly preset: boolean;
  readonly routes: readonly Route[];
  /** The export's line for it. */
  readonly line: number | undefined;
}

export type Course = 'across' | 'down' | 'bend';

/** How a pipe passes through its cell `step`. It enters its first cell from the left, and goes straight on in its last. */
export function courseAt(cells: readonly Point[], step: number): Course {
  const entersAcross = step === 0 || cells[step - 1].y === cells[step].y;
  const leavesAcross = step === cells.length - 1 ? entersAcross : cells[step + 1].y === cells[step].y;
  if (entersAcross !== leavesAcross) return 'bend';
  return entersAcross ? 'across' : 'down';
}

/** One pipe's use of one cell. */
interface Occupant {
  readonly plot: Plot;
  readonly outlet: number;
  readonly course: Course;
  readonly isEnd: boolean;
  readonly line: number | undefined;
}

/** Something for each cell of the overworld, by `pointKey`. */
type Ground<T> = (T | undefined)[];

function emptyGround<T>(): Ground<T> {
  return new Array(OVERWORLD_COLUMNS * OVERWORLD_ROWS);
}

function pipeName(plot: Plot, outlet: number): string {
  return `pipe ${outlet} of ${siteName(plot)}`;
}

/** Which building covers each cell. Presets go first, so that an overlap is blamed on the player's building. */
function coverGround(plots: readonly Plot[], level: Level): Ground<Plot> {
  const covered = emptyGround<Plot>();
  for (const plot of plots.filter(({ preset }) => preset)) {
    for (const cell of footprint(plot)) if (isOnMap(cell)) covered[pointKey(cell)] = plot;
  }
  for (const plot of plots.filter(({ preset }) => !preset)) {
    for (const cell of footprint(plot)) {
      if (!isOnMap(cell)) refuse(`${siteName(plot)} does not fit on the map`, plot.line);
      if (isBlocked(level, cell)) refuse(`${siteName(plot)} stands on blocked ground at ${pointName(cell)}`, plot.line);
      const other = covered[pointKey(cell)];
      if (other) refuse(`${siteName(plot)} overlaps ${siteName(other)}`, plot.line);
      covered[pointKey(cell)] = plot;
    }
  }
  return covered;
}

function checkRoute(plot: Plot, outlet: number, level: Level, covered: Ground<Plot>): void {
  const { cells, lines } = plot.routes[outlet];
  const first = outletCell(plot, outlet);
  const visited = new Set<number>();
  cells.forEach((cell, step) => {
    const complain = (cause: string): never => refuse(`${pipeName(plot, outlet)} ${cause}`, lines?.[step]);
    const last = cells[step - 1];
    if (!last && !samePoint(cell, first)) complain(`must start at ${pointName(first)}, not ${pointName(cell)}`);
    if (last && Math.abs(cell.x - last.x) + Math.abs(cell.y - last.y) !== 1) {
      complain(`jumps from ${pointName(last)} to ${pointName(cell)}`);
    }
    if (!isOnMap(cell)) complain(`leaves the map at ${pointName(cell)}`);
    if (isBlocked(level, cell)) complain(`runs over blocked ground at ${pointName(cell)}`);
    const building = covered[pointKey(cell)];
    if (building) complain(`runs into ${siteName(building)}, at ${pointName(cell)}`);
    if (visited.has(pointKey(cell))) complain(`touches ${pointName(cell)} twice`);
    visited.add(pointKey(cell));
  });
}

function layRoute(plot: Plot, outlet: number, passages: Ground<Occupant[]>): void {
  const { cells, lines } = plot.routes[outlet];
  cells.forEach((cell, step) => {
    const course = courseAt(cells, step);
    const others = passages[pointKey(cell)] ?? [];
    const clash = others.find((other) => course === 'bend' || other.course === 'bend' || other.course === course);
    if (clash) {
      const pipes = `${pipeName(plot, outlet)} and ${pipeName(clash.plot, clash.outlet)}`;
      refuse(`${pipes} share ${pointName(cell)} without crossing straight`, lines?.[step] ?? clash.line);
    }
    passages[pointKey(cell)] = [
      ...others,
      { plot, outlet, course, isEnd: step === cells.length - 1, line: lines?.[step] },
    ];
  });
}

/** Checks the overworld's rules, and gives each building's pipes with what they feed. */
export function layPipes(plots: readonly Plot[], level: Level): Pipe[][] {
  const covered = coverGround(plots, level);
  const passages = emptyGround<Occupant[]>();
  for (const plot of plots) {
    for (const outlet of plot.routes.keys()) {
      checkRoute(plot, outlet, level, covered);
      layRoute(plot, outlet, passages);
    }
  }
  const pipes = plots.map(({ routes }) => routes.map(({ cells }): Pipe => ({ cells, to: null })));
  plots.forEach((plot, building) => {
    for (let inlet = 0; inlet < plot.spec.inPipes; inlet++) {
      const cell = inletCell(plot, inlet);
      const ends = isOnMap(cell) ? (passages[pointKey(cell)] ?? []).filter(({ isEnd }) => isEnd) : [];
      const feed = ends.find(({ course }) => course === 'across') ?? ends[0];
      if (!feed) continue;
      pipes[plots.indexOf(feed.plot)][feed.outlet] = {
        cells: feed.plot.routes[feed.outlet].cells,
        to: { building, inlet },
      };
    }
  });
  return pipes;
}
