import {
  courseAt,
  footprint,
  isBlocked,
  isOnMap,
  type Level,
  type Point,
  pointKey,
  type Site,
  samePoint,
} from '@waldo/sim/model';

/** What a new pipe has to get round. */
export interface Ground {
  readonly level: Pick<Level, 'terrain'>;
  readonly buildings: readonly Site[];
  /** The other pipes, in overworld coordinates. A pipe that has yet to be routed should be given as its first cell. */
  readonly pipes: readonly (readonly Point[])[];
  /** Cells to stay out of altogether, such as those where other pipes will have to end. */
  readonly reserved?: readonly Point[];
}

/** The ways in which a new pipe may pass through a cell. */
const ACROSS = 1;
const DOWN = 2;
const BEND = 4;
export const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

/** Returns a function that gives the ways through a cell. */
function waysThrough({ level, buildings, pipes, reserved = [] }: Ground): (cell: Point) => number {
  const limited = new Map<number, number>();
  const limit = (cell: Point, ways: number): void => {
    if (isOnMap(cell)) limited.set(pointKey(cell), (limited.get(pointKey(cell)) ?? ways) & ways);
  };
  for (const cell of [...buildings.flatMap(footprint), ...reserved]) limit(cell, 0);
  for (const cells of pipes) {
    for (const [step, cell] of cells.entries())
      limit(cell, { across: DOWN, down: ACROSS, bend: 0 }[courseAt(cells, step)]);
  }
  return (cell) => (isBlocked(level, cell) ? 0 : (limited.get(pointKey(cell)) ?? ACROSS | DOWN | BEND));
}

interface PipeTrail extends Point {
  /** How it entered this cell: `ACROSS` or `DOWN`. */
  readonly way: number;
  readonly before: PipeTrail | null;
}

function cellsOf(trail: PipeTrail | null): Point[] {
  return trail === null ? [] : [...cellsOf(trail.before), { x: trail.x, y: trail.y }];
}

/**
 * The cells of a shortest legal pipe from an outlet's cell to an inlet's cell, or null if there is none. It crosses
 * other pipes only at right angles, where both run straight.
 */
export function routePipe(ground: Ground, from: Point, to: Point): Point[] | null {
  const ways = waysThrough(ground);
  if ((ways(from) & ACROSS) === 0) return null;
  const trails: PipeTrail[] = [{ ...from, way: ACROSS, before: null }];
  const seen = new Set([pointKey(from) * 4 + ACROSS, pointKey(from) * 4 + DOWN]);
  for (const trail of trails) {
    if (samePoint(trail, to)) return cellsOf(trail);
    for (const step of STEPS) {
      const way = step.y === 0 ? ACROSS : DOWN;
      const next: PipeTrail = { x: trail.x + step.x, y: trail.y + step.y, way, before: trail };
      if ((way !== trail.way && (ways(trail) & BEND) === 0) || (ways(next) & way) === 0) continue;
      if (seen.has(pointKey(next) * 4 + way)) continue;
      // Where it may bend, the way in makes no difference.
      for (const known of ways(next) & BEND ? [ACROSS, DOWN] : [way]) seen.add(pointKey(next) * 4 + known);
      trails.push(next);
    }
  }
  return null;
}
