import type { Design } from '../model/design.js';
import { OVERWORLD_COLUMNS, OVERWORLD_ROWS, type Point } from '../model/geometry.js';
import type { BuildingSpec, Level } from '../model/level.js';

/** A building, preset or placed, at its corner. */
export interface Site extends Point {
  readonly spec: BuildingSpec;
}

/** The first cell of out-pipe `index`, from the building's corner. */
export function outletOffset({ width, height }: BuildingSpec, index: number): Point {
  return { x: width, y: Math.floor((height - 1) / 2) + index };
}

/** The cell of the overworld in which out-pipe `index` starts. */
export function outletCell({ spec, x, y }: Site, index: number): Point {
  const offset = outletOffset(spec, index);
  return { x: x + offset.x, y: y + offset.y };
}

/** The cell of the overworld in which in-pipe `index` must end. */
export function inletCell({ spec, x, y }: Site, index: number): Point {
  return { x: x - 1, y: y + Math.floor((spec.height - spec.inPipes) / 2) + index };
}

/** The cells that a building covers. A preset building's may be off the map. */
export function footprint({ spec, x, y }: Site): Point[] {
  const cells: Point[] = [];
  for (let down = 0; down < spec.height; down++) {
    for (let across = 0; across < spec.width; across++) cells.push({ x: x + across, y: y + down });
  }
  return cells;
}

export function isOnMap({ x, y }: Point): boolean {
  if (!Number.isInteger(x) || !Number.isInteger(y)) return false;
  return x >= 0 && x < OVERWORLD_COLUMNS && y >= 0 && y < OVERWORLD_ROWS;
}

/** Whether the ground is blocked or off the map. Buildings don't count. */
export function isBlocked({ terrain }: Pick<Level, 'terrain'>, point: Point): boolean {
  return !isOnMap(point) || terrain[point.y][point.x] === '#';
}

/** Whether no real solution has shown this ground to be free. A player may build there; a search must not. */
export function isUncharted({ terrain }: Pick<Level, 'terrain'>, point: Point): boolean {
  return isOnMap(point) && terrain[point.y][point.x] === '?';
}

/** The cells that the player chose: those of placed buildings, and of pipes beyond what the level lays. */
export function groundUsed({ level, buildings }: Pick<Design, 'level' | 'buildings'>): Point[] {
  return buildings.flatMap((building) => {
    const preset = level.presets.find((each) => samePoint(each, building));
    const laid = building.pipes.flatMap(({ cells }, outlet) => cells.slice(preset?.pipes[outlet].length));
    return preset ? laid : [...footprint(building), ...laid];
  });
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function pointName({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** For messages: `the reactor at (2, 0)`. */
export function siteName(site: Site): string {
  return `the ${site.spec.role.replace('-', ' ')} at ${pointName(site)}`;
}

const STEPS: Readonly<Record<string, Point>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

/** The cells of a pipe that is written as steps from its first. */
export function followSteps(first: Point, steps: string): Point[] {
  const cells = [first];
  for (const step of steps) {
    const { x, y } = cells[cells.length - 1];
    cells.push({ x: x + STEPS[step].x, y: y + STEPS[step].y });
  }
  return cells;
}

/** The reverse of `followSteps`, for a pipe without gaps. */
export function stepsAlong(cells: readonly Point[]): string {
  const steps = cells.slice(1).map((cell, index) => {
    const offset = { x: cell.x - cells[index].x, y: cell.y - cells[index].y };
    const step = Object.keys(STEPS).find((letter) => samePoint(STEPS[letter], offset));
    if (step === undefined) throw new RangeError(`the pipe has a gap before ${pointName(cell)}`);
    return step;
  });
  return steps.join('');
}

/** A cell of the overworld as one number, row by row. */
export function pointKey({ x, y }: Point): number {
  return y * OVERWORLD_COLUMNS + x;
}
