// Turns what a player does on the overworld into sim's edits. Whether the result is legal is for sim to say.
import {
  type Building,
  type BuildingSpec,
  type Design,
  type Edit,
  editDesign,
  type Point,
  type Result,
} from '@waldo/sim';
import { addition } from '@waldo/sim/edits';
import { failure, footprint, outletCell, type Site, samePoint, stepsAlong } from '@waldo/sim/model';
import { emptyReactor } from '../replay/blank.js';
import { isLeftOut } from './reactor.js';

/** A pipe, or a new course for it. */
export interface Course {
  /** An index into the design's buildings. */
  readonly building: number;
  readonly pipe: number;
  readonly cells: readonly Point[];
}

function cornerOf({ x, y }: Point): Point {
  return { x, y };
}

/** Without cells, the pipe is a stub. */
function laying(site: Site, pipe: number, cells: readonly Point[] = []): Edit {
  const outlet = outletCell({ spec: site.spec, x: 0, y: 0 }, pipe);
  return { kind: 'lay-pipe', at: cornerOf(site), pipe: pipe + 1, outlet, steps: stepsAlong(cells) };
}

function erecting(site: Site, pipes: Building['pipes'] = []): Edit[] {
  const [{ spec }, at] = [site, cornerOf(site)];
  const { features = [], instructions = [] } = spec.role === 'reactor' ? emptyReactor(spec.reactor) : {};
  return [
    { kind: 'add-building', type: spec.type, at },
    ...features.map(({ kind, ...cell }): Edit => ({ kind: 'add-feature', at, feature: kind, cell })),
    ...instructions.map((symbol): Edit => ({ ...addition(symbol), at })),
    ...Array.from({ length: spec.outPipes }, (_, pipe) => laying(site, pipe, pipes[pipe]?.cells)),
  ];
}

/** Makes edits to one building. A reactor that the export leaves out is first given its Starts and features. */
export function editBuilding(design: Design, index: number, edits: readonly Edit[]): Result<Design> {
  const building = design.buildings[index];
  return editDesign(design, [...(isLeftOut(building) ? erecting(building, building.pipes) : []), ...edits]);
}

export function buildingAt({ buildings }: Design, point: Point): number {
  return buildings.findIndex((building) => footprint(building).some((cell) => samePoint(cell, point)));
}

/** The corner that puts a building's middle at a point. */
export function cornerAround({ width, height }: BuildingSpec, { x, y }: Point): Point {
  return { x: x - Math.floor((width - 1) / 2), y: y - Math.floor((height - 1) / 2) };
}

export function placeBuilding(design: Design, site: Site): Result<Design> {
  const taken = design.buildings.some((building) => samePoint(building, site));
  return taken ? failure('another building is in the way') : editDesign(design, erecting(site));
}

const PRESET = "that building is the level's own, and stays where it is";

export function removeBuilding(design: Design, index: number): Result<Design> {
  const building = design.buildings[index];
  return building.preset ? failure(PRESET) : editDesign(design, [{ kind: 'drop-building', from: cornerOf(building) }]);
}

/** Its pipes keep their shape if they fit there, and otherwise become stubs. */
export function moveBuilding(design: Design, index: number, to: Point): Result<Design> {
  const building = design.buildings[index];
  if (building.preset) return failure(PRESET);
  if (design.buildings.some((other) => other !== building && samePoint(other, to))) {
    return failure('another building is in the way');
  }
  const move: Edit = { kind: 'move-building', from: cornerOf(building), at: to };
  const whole = editDesign(design, [move]);
  const stubs = building.pipes.map((_, pipe) => laying({ spec: building.spec, ...to }, pipe));
  return whole.ok ? whole : editDesign(design, [move, ...stubs]);
}

/** The pipes through a point, each as far as there. One that ends there comes first. */
export function coursesTo({ buildings }: Design, point: Point): Course[] {
  const courses = buildings.flatMap(({ pipes }, building) =>
    pipes.flatMap(({ cells }, pipe) => {
      const length = cells.findIndex((cell) => samePoint(cell, point)) + 1;
      return length > 0 ? { building, pipe, cells: cells.slice(0, length), ends: length === cells.length } : [];
    }),
  );
  return courses.sort((a, b) => Number(b.ends) - Number(a.ends)).map(({ ends: _ends, ...course }) => course);
}

export function layPipe(design: Design, { building, pipe, cells }: Course): Result<Design> {
  const site = design.buildings[building];
  const preset = design.level.presets.find((each) => samePoint(each, site));
  if (preset?.ignoresPipes || preset?.fixedPipes[pipe])
    return failure("that pipe is the level's own, and cannot be changed");
  return editBuilding(design, building, [laying(site, pipe, cells)]);
}

/**
 * Draws the pipe's end towards a point, for as long as each step is legal. Going back over the pipe shortens it. The
 * failure is that of the first step, if not even that could be made.
 */
export function drawTowards(design: Design, course: Course, goal: Point): Result<Course> {
  const length = course.cells.findIndex((cell) => samePoint(cell, goal)) + 1;
  if (length > 0) return { ok: true, value: { ...course, cells: course.cells.slice(0, length) } };
  const { x, y } = course.cells[course.cells.length - 1];
  const [dx, dy] = [goal.x - x, goal.y - y];
  const steps = [dx !== 0 && { x: x + Math.sign(dx), y }, dy !== 0 && { x, y: y + Math.sign(dy) }];
  const longer = steps.flatMap((step) => (step ? { ...course, cells: [...course.cells, step] } : []));
  const attempts = longer.map((each) => layPipe(design, each));
  const next = longer[attempts.findIndex(({ ok }) => ok)];
  if (!next) return attempts[0] as Result<never>;
  const further = drawTowards(design, next, goal);
  return further.ok ? further : { ok: true, value: next };
}
