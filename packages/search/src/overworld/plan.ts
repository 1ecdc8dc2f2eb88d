import {
  type Building,
  type BuildingSpec,
  type Design,
  exportDesign,
  type Level,
  type Point,
  type Result,
  validate,
} from '@waldo/sim';
import {
  footprint,
  groundUsed,
  inletCell,
  isBlocked,
  isOnMap,
  OVERWORLD_COLUMNS,
  OVERWORLD_ROWS,
  outletCell,
  pointKey,
  samePoint,
} from '@waldo/sim/model';
import { AUTHOR } from '../core/finds.js';
import type { Rng } from '../core/rng.js';
import { type Ground, routePipe, STEPS } from './pipes.js';

/** A building whose place can change. */
export interface Plot extends Omit<Building, 'x' | 'y' | 'pipes'> {
  x: number;
  y: number;
  readonly connections: Connection[];
}

export interface Inlet {
  readonly plot: Plot;
  readonly inlet: number;
}

/** An out-pipe: what it is to feed, and its cells, or null while it waits to be routed. */
export interface Connection {
  to: Inlet | null;
  cells: readonly Point[] | null;
  /** The length to pad it to, as far as there is room. */
  length: number;
  readonly fixed: boolean;
}

/** An overworld under edit: buildings and what feeds what, with some pipes still to be routed. */
export interface Plan {
  readonly level: Level;
  /** The level's terrain, with all ground blocked on which a search must put nothing. */
  readonly terrain: Level['terrain'];
  readonly plots: Plot[];
}

/** Uncharted ground counts as blocked, but for the cells that the level or a given solution uses already. */
function safeTerrain({ terrain, presets }: Level, used: readonly Point[] = []): Level['terrain'] {
  const laid = presets.flatMap(({ x, y, pipes }) => pipes.flat().map((cell) => ({ x: x + cell.x, y: y + cell.y })));
  const known = new Set([...laid, ...used].map(pointKey));
  return terrain.map((row, y) => row.replaceAll('?', (_, x: number) => (known.has(pointKey({ x, y })) ? '.' : '#')));
}

export function planOf(design: Design): Plan {
  const plots = design.buildings.map((building): Plot => ({ ...building, connections: [] }));
  design.buildings.forEach((building, index) => {
    const preset = design.level.presets.find((each) => samePoint(each, building));
    building.pipes.forEach(({ cells, to }, outlet) => {
      const fixed = preset?.fixedPipes[outlet] ?? false;
      plots[index].connections.push({
        to: to && { plot: plots[to.building], inlet: to.inlet },
        cells,
        length: cells.length,
        fixed,
      });
    });
  });
  return { level: design.level, terrain: safeTerrain(design.level, groundUsed(design)), plots };
}

/** The level's own buildings, with only its fixed pipes laid. */
export function presetPlan(level: Level): Plan {
  const plots = level.presets.map(
    (preset): Plot => ({ ...plotOf(preset.spec), x: preset.x, y: preset.y, preset: true }),
  );
  level.presets.forEach(({ x, y, pipes, fixedPipes }, index) => {
    for (const [outlet, offsets] of pipes.entries()) {
      if (!fixedPipes[outlet]) continue;
      const cells = offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
      const to = inletsOf(plots).find(({ plot, inlet }) => samePoint(inletCell(plot, inlet), cells[cells.length - 1]));
      plots[index].connections[outlet] = { to: to ?? null, cells, length: cells.length, fixed: true };
    }
  });
  return { level, terrain: safeTerrain(level), plots };
}

/** An empty building that has yet to be given a place. */
export function plotOf(spec: BuildingSpec): Plot {
  const connections = Array.from({ length: spec.outPipes }, () => ({ to: null, cells: null, length: 0, fixed: false }));
  return { spec, x: 0, y: 0, preset: false, features: [], instructions: [], annotations: [], connections };
}

export function inletsOf(plots: readonly Plot[]): Inlet[] {
  return plots.flatMap((plot) => Array.from({ length: plot.spec.inPipes }, (_, inlet) => ({ plot, inlet })));
}

/** The design with other buildings, if that is legal. */
export function withBuildings(
  { level, solution }: Pick<Design, 'level' | 'solution'>,
  buildings: readonly Building[],
): Result<Design> {
  return validate(exportDesign({ level, solution, buildings }), level);
}

/** The same for a design that is written from nothing. */
export function designOf(level: Level, buildings: readonly Building[]): Result<Design> {
  const solution = { levelName: level.name, author: AUTHOR, claimed: null, name: null, components: [] };
  return withBuildings({ level, solution }, buildings);
}

/** With `roomy`, a pipe that is still to be routed may be crossed next to its ends, but not shut in there. */
function groundFor(plan: Plan, connection: Connection, roomy = false): Ground {
  const pipes: (readonly Point[])[] = [];
  const reserved: Point[] = [];
  for (const plot of plan.plots) {
    plot.connections.forEach((other, outlet) => {
      if (other === connection) return;
      const from = outletCell(plot, outlet);
      const to = other.cells === null && other.to !== null ? inletCell(other.to.plot, other.to.inlet) : null;
      pipes.push(other.cells ?? [from]);
      if (to !== null) reserved.push(to);
      if (to !== null && roomy) pipes.push([{ ...from, x: from.x + 1 }], [{ ...to, x: to.x - 1 }]);
    });
  }
  return { level: plan, buildings: plan.plots, pipes, reserved };
}

/** Whether every placed building has free ground. This spares routing where `validate` would refuse anyway. */
function standApart(plan: Plan): boolean {
  const { plots } = plan;
  const overlap = (a: Plot, b: Plot): boolean =>
    a !== b &&
    a.x < b.x + b.spec.width &&
    b.x < a.x + a.spec.width &&
    a.y < b.y + b.spec.height &&
    b.y < a.y + a.spec.height;
  const fits = (plot: Plot): boolean =>
    !plots.some((other) => overlap(plot, other)) && !footprint(plot).some((cell) => isBlocked(plan, cell));
  return plots.every((plot) => plot.preset || fits(plot));
}

/** How often a pipe that leads nowhere grows at its end, and not by a bulge. */
const END_GROWTH_CHANCE = 0.3;

/** Lengthens a pipe over free ground, by bulges and, if it leads nowhere, at its end. */
function padPipe(ground: Ground, route: readonly Point[], length: number, open: boolean, rng: Rng): Point[] {
  const others = new Set(
    [...ground.buildings.flatMap(footprint), ...ground.pipes.flat()].filter(isOnMap).map(pointKey),
  );
  const own = new Set(route.map(pointKey));
  const isFree = (cell: Point): boolean =>
    !isBlocked(ground.level, cell) && !others.has(pointKey(cell)) && !own.has(pointKey(cell));
  const cells = [...route];
  for (let tries = 20 * length; tries > 0 && cells.length < length; tries--) {
    const side = rng.pick(STEPS);
    const extend = open && (cells.length < 2 || rng.chance(END_GROWTH_CHANCE));
    const at = extend ? cells.length - 1 : rng.below(cells.length - 1);
    const bases = cells.slice(at, at + 2);
    const added = bases.map(({ x, y }) => ({ x: x + side.x, y: y + side.y }));
    // A cell where it crosses another pipe has to stay straight.
    if (bases.length !== (extend ? 1 : 2) || !added.every(isFree) || bases.some((cell) => others.has(pointKey(cell))))
      continue;
    cells.splice(at + 1, 0, ...added);
    for (const cell of added) own.add(pointKey(cell));
  }
  return cells;
}

const WAYS_OUT = 4;

/** Takes a pipe that leads nowhere away from its building, to where it may have room to wind. */
function wayOut(ground: Ground, from: Point, rng: Rng): Point[] | null {
  for (let tried = 0; tried < WAYS_OUT; tried++) {
    const cells = routePipe(ground, from, { x: rng.below(OVERWORLD_COLUMNS), y: rng.below(OVERWORLD_ROWS) });
    if (cells !== null) return cells;
  }
  return null;
}

/**
 * Routes the pipes that wait for it, in random order. Null if one finds no way. The pipes don't say what they feed.
 * With `leavesRoom` they may come out longer, but more often all fit.
 */
export function realise(plan: Plan, rng: Rng, leavesRoom = false): Building[] | null {
  if (!standApart(plan)) return null;
  const outlets = plan.plots.flatMap((plot) =>
    plot.connections.map((connection, outlet) => ({
      connection,
      from: outletCell(plot, outlet),
      turn: rng.fraction(),
    })),
  );
  outlets.sort((a, b) => a.turn - b.turn);
  for (const { connection, from } of outlets) {
    const to = connection.to && inletCell(connection.to.plot, connection.to.inlet);
    if (leavesRoom && to === null && connection.length > 1)
      connection.cells = wayOut(groundFor(plan, connection, true), from, rng);
    const stub = isBlocked(plan, from) ? null : [from];
    const route = (roomy: boolean): Point[] | null =>
      to === null ? stub : routePipe(groundFor(plan, connection, roomy), from, to);
    connection.cells ??= (leavesRoom ? route(true) : null) ?? route(false);
    if (connection.cells === null) return null;
  }
  for (const { connection } of outlets) {
    if (connection.cells && connection.cells.length < connection.length) {
      connection.cells = padPipe(
        groundFor(plan, connection),
        connection.cells,
        connection.length,
        connection.to === null,
        rng,
      );
    }
  }
  return plan.plots.map(({ connections, ...plot }) => ({
    ...plot,
    pipes: connections.map(({ cells }) => ({ cells: cells ?? [], to: null })),
  }));
}
