// Takes an assembly from one edge of the state graph to the next.
import { CELLS, elementIn, Op } from '@waldo/sim/engine';
import { canSense } from '@waldo/sim/model';
import { NOWHERE } from '../core/grid.js';
import { NO_AREA } from '../reactor/area.js';
import { Floor } from '../synthesis/floor.js';
import type { Laboratory } from '../synthesis/laboratory.js';
import { type Edge, kindsOf, NO_ZONE, type TaskState } from '../synthesis/state-graph.js';
import { Assembly } from './assembly.js';
import type { EdgeTask } from './edge-task.js';
import { Pursuit } from './pursuit.js';

/** The element that the sensor sees as the edge begins, or null. */
export function tellOf({ from, deliveries }: Edge, sensor: number, laboratory: Laboratory): number | null {
  const atom = Floor.of(laboratory.placed(deliveries[from.zone][0])).atomAt(sensor, null);
  return atom !== 0 && canSense(elementIn(atom)) ? elementIn(atom) : null;
}

/** The cells in which a sensor tells each state's edges apart, as their molecules land. One of them may show nothing. */
export function sensorCells(edges: readonly Edge[], laboratory: Laboratory): number[] {
  const branches = edges.filter(({ from }) => from.zone !== NO_ZONE);
  const isLike = (edge: Edge, other: Edge, cell: number): boolean =>
    other !== edge && other.from === edge.from && tellOf(other, cell, laboratory) === tellOf(edge, cell, laboratory);
  return CELLS.filter((cell) => !branches.some((edge) => branches.some((other) => isLike(edge, other, cell))));
}

/** The assembly at the beginning of the edge, with the molecule that selects it called in. Null if that has no room. */
export function opened(earlier: Assembly, task: EdgeTask, stock = earlier.stocks.get(task.edge.from)): Assembly | null {
  const { from, round } = task.edge;
  const assembly = new Assembly(task, earlier);
  assembly.floor = stock ?? Floor.EMPTY;
  assembly.counts = round.map(() => 0);
  if (from.zone !== NO_ZONE && !assembly.command(Op.InputAlpha + from.zone)) return null;
  [assembly.steps, assembly.hand, assembly.inHand] = [null, NOWHERE, NO_AREA];
  return assembly;
}

/** Puts the stock where the next state has it, or if that is new, out of the way. Null if that fails. */
export function closed(finished: Assembly): Assembly | null {
  const assembly = finished.copy();
  const { to } = assembly.premises.edge;
  const known = assembly.stocks.get(to);
  if (!(known === undefined ? stow(assembly, to) : restore(assembly, known))) return null;
  assembly.stocks = new Map([[to, assembly.floor], ...assembly.stocks]);
  assembly.scripts = [...assembly.scripts, assembly.script];
  return assembly;
}

function stow(assembly: Assembly, { zone }: TaskState): boolean {
  const { task, laboratory } = assembly.premises;
  const source = task.sources[zone];
  const landings = (source ? kindsOf(source) : []).flatMap((kind) => laboratory.placed(kind));
  return new Pursuit(assembly, []).clear(Floor.of(landings).area);
}

function restore(assembly: Assembly, stock: Floor): boolean {
  const lies = (floor: Floor, hash: number): boolean => floor.pieces.some((piece) => piece.hash === hash);
  const astray = assembly.floor.pieces.filter(({ hash }) => !lies(stock, hash));
  const movers = stock.pieces.flatMap((to) => {
    const index = lies(assembly.floor, to.hash) ? -1 : astray.findIndex(({ pose }) => pose.shape === to.pose.shape);
    return index < 0 ? [] : { reagent: { piece: astray.splice(index, 1)[0], zone: 0, count: 0 }, to };
  });
  return new Pursuit(assembly, movers).gather() && assembly.floor.hash === stock.hash;
}
