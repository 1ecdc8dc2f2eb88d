// Moves in the overworld. They only try to be legal: `validate` has the last word.
import type { Building, Design, Point } from '@waldo/sim';
import { inletCell, outletCell } from '@waldo/sim/model';
import type { Rng } from '../../core/rng.js';
import { type Connection, type Plan, type Plot, planOf, plotOf, realise } from '../../overworld/plan.js';
import { shortWay } from './move.js';
import { MOVE_TUNING } from './tuning.js';

type OverworldMove = (plan: Plan, rng: Rng) => boolean;

function movablePipes({ plots }: Plan): Connection[] {
  return plots.flatMap(({ connections }) => connections).filter(({ fixed }) => !fixed);
}

function feeders(plan: Plan, plot: Plot): Connection[] {
  return movablePipes(plan).filter(({ to }) => to?.plot === plot);
}

function anyPlaced({ plots }: Plan, rng: Rng): Plot | undefined {
  return rng.pick(plots.filter(({ preset }) => !preset));
}

/** A pipe that feeds something is mostly made as short as it can be. One that leads nowhere is a store, and keeps its size. */
function ripUp(connection: Connection, rng: Rng): void {
  connection.cells = null;
  if (connection.to !== null && rng.chance(MOVE_TUNING.ripUp.shortest)) connection.length = 0;
}

function isInWayOf({ x, y, spec }: Plot, cell: Point): boolean {
  return cell.x >= x - 1 && cell.x <= x + spec.width && cell.y >= y && cell.y < y + spec.height;
}

function place(plan: Plan, plot: Plot, { x, y }: Point, rng: Rng): void {
  plot.x = x;
  plot.y = y;
  for (const connection of movablePipes(plan)) {
    const inTheWay = connection.cells?.some((cell) => isInWayOf(plot, cell));
    if (inTheWay || connection.to?.plot === plot || plot.connections.includes(connection)) ripUp(connection, rng);
  }
}

function nudge(rng: Rng): Point {
  const far = (): number => shortWay(rng);
  return rng.pick([
    { x: far(), y: 0 },
    { x: 0, y: far() },
    { x: far(), y: far() },
  ]);
}

/** Moves one building, or several together. Their places also settle the order in which they act. */
function moveBuildings(plan: Plan, rng: Rng): boolean {
  const first = anyPlaced(plan, rng);
  const company = rng.pick(MOVE_TUNING.moveBuildings.company);
  const { x, y } = nudge(rng);
  for (const plot of plan.plots) {
    if (plot === first || (!plot.preset && rng.chance(company)))
      place(plan, plot, { x: plot.x + x, y: plot.y + y }, rng);
  }
  return first !== undefined;
}

/** Puts a building close behind one that feeds it, or close before one that it feeds. */
function dock(plan: Plan, plot: Plot, rng: Rng): boolean {
  const spots: Point[] = [];
  const meet = (ours: Point, theirs: Point): number =>
    spots.push({ x: plot.x + theirs.x - ours.x, y: plot.y + theirs.y - ours.y });
  for (const other of plan.plots) {
    other.connections.forEach(({ to }, outlet) => {
      if (to?.plot === plot) meet(inletCell(plot, to.inlet), outletCell(other, outlet));
      else if (to !== null && other === plot) meet(outletCell(plot, outlet), inletCell(to.plot, to.inlet));
    });
  }
  if (spots.length === 0) return false;
  const spot = rng.pick(spots);
  const { x, y } = rng.chance(MOVE_TUNING.dock.flush) ? { x: 0, y: 0 } : nudge(rng);
  place(plan, plot, { x: spot.x + x, y: spot.y + y }, rng);
  return true;
}

function dockBuilding(plan: Plan, rng: Rng): boolean {
  const plot = anyPlaced(plan, rng);
  return plot !== undefined && dock(plan, plot, rng);
}

function swapBuildings(plan: Plan, rng: Rng): boolean {
  const [a, b] = [anyPlaced(plan, rng), anyPlaced(plan, rng)];
  if (a === undefined || b === undefined || a === b) return false;
  const spot = { x: a.x, y: a.y };
  place(plan, a, b, rng);
  place(plan, b, spot, rng);
  return true;
}

function reroutePipes(plan: Plan, rng: Rng): boolean {
  const connections = movablePipes(plan);
  for (let count = rng.few(); count > 0 && connections.length > 0; count--) ripUp(rng.pick(connections), rng);
  return connections.length > 0;
}

/** A longer pipe delays its molecules, and holds more of them. */
function resizePipe(plan: Plan, rng: Rng): boolean {
  const connection = rng.pick(movablePipes(plan));
  if (connection === undefined) return false;
  connection.length += (rng.chance(0.5) ? 2 : -2) * rng.few() * rng.few();
  if (connection.cells !== null && connection.length < connection.cells.length) connection.cells = null;
  return true;
}

/** Removes a reactor or tank. What fed it goes on to what it fed, or else nowhere. */
function dropBuilding(plan: Plan, rng: Rng): boolean {
  const plot = anyPlaced(plan, rng);
  if (plot === undefined) return false;
  const ends = plot.connections.map(({ to }) => to).filter((to) => to?.plot !== plot);
  for (const connection of feeders(plan, plot)) {
    connection.to = ends.splice(rng.below(ends.length), 1)[0] ?? null;
    ripUp(connection, rng);
  }
  plan.plots.splice(plan.plots.indexOf(plot), 1);
  return true;
}

/** A tank costs nothing, stores molecules, and carries them across its width in a tick. */
function addTank(plan: Plan, rng: Rng): boolean {
  const spec = [...plan.level.placeable.values()].find(({ role }) => role === 'tank');
  const connection = rng.pick(movablePipes(plan));
  if (spec === undefined || !connection?.cells) return false;
  const { x, y } = rng.pick(connection.cells);
  const onward: Connection = { to: connection.to, cells: null, length: 0, fixed: false };
  const tank: Plot = { ...plotOf(spec), x, y, connections: [onward] };
  connection.to = { plot: tank, inlet: 0 };
  plan.plots.push(tank);
  if (rng.chance(MOVE_TUNING.addTank.docked)) return dock(plan, tank, rng);
  place(plan, tank, { x: x + rng.between(-1, 1), y: y - rng.between(0, 2) }, rng);
  return true;
}

const OVERWORLD_MOVES: readonly (readonly [OverworldMove, number])[] = [
  [moveBuildings, 10],
  [dockBuilding, 3],
  [swapBuildings, 1],
  [reroutePipes, 2],
  [resizePipe, 4],
  [dropBuilding, 1],
  [addTank, 2],
];

/** The buildings of an overworld that is a few random moves away, or null if those failed. */
export function rearrange(design: Design, rng: Rng): Building[] | null {
  const plan = planOf(design);
  for (let count = Math.min(rng.few(), MOVE_TUNING.rearrange.mostMoves); count > 0; count--) {
    if (!rng.weighted(OVERWORLD_MOVES, ([, weight]) => weight)[0](plan, rng)) return null;
  }
  return realise(plan, rng);
}
