// Takes an assembly from one branch of its program to the next. A *branch* is a list of steps that begins in a state or at a
// Sense, and ends in a state or at the next Sense.
import { CELLS, Op } from '@waldo/sim/engine';
import { canSense } from '@waldo/sim/model';
import { STEP } from '../chemistry/work.js';
import { NOWHERE } from '../core/grid.js';
import { groupedBy } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import { areaOf, NO_AREA } from '../reactor/area.js';
import { Floor } from '../synthesis/floor.js';
import type { Laboratory } from '../synthesis/laboratory.js';
import { type Edge, kindsOf, NO_ZONE, type TaskState } from '../synthesis/state-graph.js';
import type { Assembly } from './assembly.js';
import { type Case, casesOf, inEveryCase, withCases } from './cases.js';
import type { EdgeTask } from './edge-task.js';
import { Pursuit } from './pursuit.js';
import { withWasteStored } from './storage.js';
import { atHand } from './subgoals.js';
import { COSTS } from './tuning.js';

export interface Branch {
  readonly from: TaskState;
  /** The element that the sensor sees as it begins, or null. */
  readonly tell: number | null;
  /** The edges that it serves, and how far they have got. That is null if they begin with it. */
  readonly tasks: readonly EdgeTask[];
  readonly cases: readonly Case[] | null;
  /** What they have left to do. */
  readonly work: number;
}

function sensed(floor: Floor, sensor: number): number | null {
  const element = floor.elementAt(sensor);
  return element >= 0 && canSense(element) ? element : null;
}

function tellOf({ from, deliveries }: Edge, sensor: number | undefined, laboratory: Laboratory): number | null {
  if (from.zone === NO_ZONE || sensor === undefined) return null;
  return sensed(Floor.of(laboratory.placed(deliveries[from.zone][0])), sensor);
}

/** The edges by their state and by what the sensor sees as their molecules land. */
function landingGroups(edges: readonly Edge[], sensor: number | undefined, laboratory: Laboratory): Edge[][] {
  const keyOf = (edge: Edge): string =>
    `${edges.findIndex(({ from }) => from === edge.from)} ${tellOf(edge, sensor, laboratory)}`;
  return [...groupedBy(edges, keyOf).values()];
}

/** The cells in which a sensor tells the most edges apart as their molecules land, and whether that is all of them. */
export function sensorCells(edges: readonly Edge[], laboratory: Laboratory): { cells: number[]; tellAll: boolean } {
  if (!laboratory.task.random || !laboratory.task.allowed[Op.Sense]) return { cells: [], tellAll: false };
  const counts = CELLS.map((cell) => landingGroups(edges, cell, laboratory).length);
  const most = Math.max(...counts);
  const helps = most > landingGroups(edges, undefined, laboratory).length;
  return { cells: CELLS.filter((_, index) => helps && counts[index] === most), tellAll: most === edges.length };
}

export function branchOf(tasks: readonly EdgeTask[], sensor: number | undefined): Branch {
  const [{ edge, laboratory }] = tasks;
  const work = tasks.reduce((total, task) => total + task.work + STEP, 0);
  return { from: edge.from, tell: tellOf(edge, sensor, laboratory), tasks, cases: null, work };
}

/** The branches with which the edges begin. */
export function agendaFor(tasks: readonly EdgeTask[], sensor: number | undefined): Branch[] {
  const groups = landingGroups(
    tasks.map(({ edge }) => edge),
    sensor,
    tasks[0].laboratory,
  );
  return groups.map((edges) =>
    branchOf(
      tasks.filter(({ edge }) => edges.includes(edge)),
      sensor,
    ),
  );
}

/** The assembly at the beginning of the branch, with the molecule that selects it called in. Null if that has no room. */
export function opened(earlier: Assembly, branch: Branch, stock = earlier.stocks.get(branch.from)): Assembly | null {
  const { from, tasks, cases } = branch;
  const runs = tasks.map((premises) =>
    withCases(earlier, [{ premises, floor: stock ?? Floor.EMPTY, counts: premises.edge.round.map(() => 0) }]),
  );
  if (from.zone !== NO_ZONE && !runs.every((run) => run.command(Op.InputAlpha + from.zone))) return null;
  const assembly = withCases(runs[0], cases ?? runs.flatMap(casesOf));
  [assembly.branch, assembly.steps, assembly.hand, assembly.inHand] = [branch, null, NOWHERE, NO_AREA];
  return assembly;
}

/** The assembly at the beginning of the first branch on its agenda. Null if there is none, or that fails. */
export function openedNext(earlier: Assembly): Assembly | null {
  const [branch, ...agenda] = earlier.agenda;
  const assembly = branch === undefined ? null : opened(earlier, branch);
  return assembly && Object.assign(assembly, { agenda });
}

function endBranch(assembly: Assembly, to: TaskState): void {
  const { branch, premises, stocks, routine, routines } = assembly;
  const { from, tell } = branch ?? branchOf([premises], undefined);
  const floors = casesOf(assembly).map(({ floor }) => floor);
  assembly.routines = [
    ...routines,
    { from, to, tell, steps: routine, stocks: [[stocks.get(from) ?? Floor.EMPTY], floors] },
  ];
}

/** Ends the branch at a Sense, and puts a branch for each element that it sees on the agenda. Null if it sees only one. */
export function forked(before: Assembly, rng: Rng): Assembly | null {
  if (before.others.length === 0 || !before.premises.task.allowed[Op.Sense]) return null;
  const cases = casesOf(before);
  const groupsAt = (cell: number): Map<number | null, Case[]> => groupedBy(cases, ({ floor }) => sensed(floor, cell));
  const { layout } = before;
  const free = (): number[] =>
    cases.flatMap(({ floor }) => floor.pieces.flatMap(({ cells }) => cells)).filter((cell) => !layout.area.has(cell));
  const cell = rng
    .shuffled(layout.sensors.length > 0 ? layout.sensors : free())
    .find((each) => groupsAt(each).size > 1);
  if (cell === undefined) return null;
  const assembly = before.copy();
  if (layout.sensors.length === 0 && !assembly.adopt([{ kind: 'sensor', cell }])) return null;
  const fork: TaskState = { stock: [], places: [], zone: NO_ZONE };
  endBranch(assembly, fork);
  const branches = Array.from(groupsAt(cell), ([tell, some]): Branch => {
    const work = some.reduce((total, each) => total + each.premises.workLeft(each) + STEP, 0);
    return { from: fork, tell, tasks: some.map(({ premises }) => premises), cases: some, work };
  });
  assembly.agenda = [...branches.sort((a, b) => (a.tell ?? 0) - (b.tell ?? 0)), ...assembly.agenda];
  assembly.cost += COSTS.fork * branches.length;
  return assembly;
}

/** Puts the stock where the next state has it, or if that is new, out of the way. Null if that fails. */
export function closed(done: Assembly, rng: Rng): Assembly | null {
  const rounds = done.premises.task.recipe?.rounds;
  const finished = rounds === undefined ? done : withWasteStored(done, rounds, rng);
  if (finished === null) return null;
  const moved = finished.copy();
  const { to } = moved.premises.edge;
  const known = moved.stocks.get(to);
  const assembly = (known === undefined ? stow(moved, to) : restore(moved, known)) && inEveryCase(moved, finished, rng);
  if (
    !assembly ||
    assembly.others.some(({ premises, floor }) => premises.edge.to !== to || floor.hash !== moved.floor.hash)
  )
    return null;
  assembly.stocks = new Map([[to, assembly.floor], ...assembly.stocks]);
  endBranch(assembly, to);
  return assembly;
}

function stow(assembly: Assembly, { zone }: TaskState): boolean {
  const { task, laboratory } = assembly.premises;
  const source = task.sources[zone];
  const landings = (source ? kindsOf(source) : []).flatMap((kind) => laboratory.placed(kind));
  return new Pursuit(assembly, []).clear(areaOf(landings));
}

function restore(assembly: Assembly, stock: Floor): boolean {
  const astray = assembly.floor.pieces.filter((piece) => !stock.has(piece));
  const movers = stock.pieces.flatMap((to) => {
    const index = assembly.floor.has(to) ? -1 : astray.findIndex(({ pose }) => pose.shape === to.pose.shape);
    return index < 0 ? [] : { reagent: atHand(astray.splice(index, 1)[0]), to };
  });
  return new Pursuit(assembly, movers).gather() && assembly.floor.hash === stock.hash;
}
