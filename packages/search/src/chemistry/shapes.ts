import type { Molecule } from '@waldo/sim';
import {
  bondOn,
  CELLS,
  cellAt,
  columnOf,
  Direction,
  elementIn,
  Grid,
  Op,
  opposite,
  rowOf,
  singleBond,
  stepTo,
  Turn,
  turned,
} from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import { emptyGrid, NEXT, NOWHERE, REGIONS } from '../core/grid.js';
import { cached, mix, sum } from '../core/hash.js';
import { type Bond, fingerprint, type Graph } from './graph.js';

/** A *board* has for each cell 0, or an atom's bits and this one, since element 0 with no bonds has no others. */
const PRESENT = 1 << 16;

export function loneAtom(element: number): number {
  return PRESENT | element;
}

const TURNS = new Map<number, Turn>();

/** An atom's quarter turn depends only on where it lies from the pivot, so all molecules share these. */
function turnOf(pivot: number, cell: number, clockwise: boolean): Turn {
  return cached(TURNS, 2 * (cell - pivot) + Number(clockwise), () => new Turn(pivot, cell, clockwise));
}

/** A quarter turn of a molecule about one of its atoms. */
interface Rotation {
  /** Those of the atoms furthest from the pivot come first, being the likeliest to meet a wall. */
  readonly sweeps: readonly Turn[];
  /** What to add to the pivot's cell to get each cell that must be empty. */
  readonly touched: readonly number[];
}

/** A shape in one of its four orientations. Places count from the top left of its box. */
export class Pose {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** What to add to the cell of the box's corner to get each atom's cell. */
  readonly offsets: readonly number[];
  readonly width: number;
  readonly height: number;
  readonly hash: number;
  /** By offset, one more than the number of the atom there, or 0. */
  readonly numbers: number[];
  private readonly rotations: (Rotation | null)[];

  constructor(
    readonly shape: Shape,
    /** Clockwise quarter turns from the shape's first pose. */
    readonly turn: number,
    readonly atoms: readonly number[],
    columns: readonly number[],
    rows: readonly number[],
  ) {
    const left = Math.min(...columns);
    const top = Math.min(...rows);
    // Once V8 has optimized it, `map` makes another kind of array, which would deoptimize every function that reads these.
    this.columns = Array.from(columns, (column) => column - left);
    this.rows = Array.from(rows, (row) => row - top);
    this.offsets = Array.from(this.columns, (column, atom) => this.rows[atom] * Grid.Stride + column);
    this.width = Math.max(...this.columns) + 1;
    this.height = Math.max(...this.rows) + 1;
    this.hash = atoms.reduce((hash, atom, index) => sum(hash, mix(atom, this.offsets[index])), 0);
    this.numbers = new Array<number>(Math.max(...this.offsets) + 1).fill(0);
    for (const [atom, offset] of this.offsets.entries()) this.numbers[offset] = atom + 1;
    this.rotations = new Array<Rotation | null>(2 * atoms.length).fill(null);
  }

  rotation(pivot: number, op: Op): Rotation {
    const index = 2 * pivot + op - Op.RotateClockwise;
    this.rotations[index] ??= this.rotationAbout(pivot, op === Op.RotateClockwise);
    return this.rotations[index];
  }

  turned(op: Op): Pose {
    return this.shape.poses[(this.turn + (op === Op.RotateClockwise ? 1 : 3)) & 3];
  }

  private rotationAbout(pivot: number, clockwise: boolean): Rotation {
    const cells = this.offsets.map((offset) => cellAt(0, 0) + offset);
    const sweeps = Array.from(cells, (cell) => turnOf(cells[pivot], cell, clockwise));
    sweeps.sort((a, b) => b.cells.length - a.cells.length);
    const touched = new Set<number>();
    for (const sweep of sweeps) for (const offset of sweep.cells) touched.add(offset);
    return { sweeps, touched: [...touched] };
  }
}

/** A *port* is one side of one atom, as the molecule lies in its first pose. Sides count round, clockwise. */
export function portOf(atom: number, side: number): number {
  return 4 * atom + (side & 3);
}

/** A molecule's rigid form. Its atoms have the same numbers in every pose and in its graph. */
export class Shape {
  readonly poses: Pose[];
  readonly graph: Graph;
  readonly colours: readonly number[];
  /** The key is equal for molecules that match, however they are bent. The hash also tells their shapes apart. */
  readonly key: number;
  readonly hash: number;
  /** For each port, a key that is equal for those that a symmetry exchanges, and the atom that is bonded there or -1. */
  readonly ports: number[] = [];
  readonly partners: number[] = [];
  /** For each bond, a bit for each of its two atoms. */
  readonly bondEnds: Int32Array;

  constructor(board: readonly number[], cells: readonly number[]) {
    const atoms = Array.from(cells, (cell) => board[cell]);
    const columns = cells.map((cell) => columnOf(cell));
    const rows = cells.map((cell) => rowOf(cell));
    this.poses = [new Pose(this, 0, atoms, columns, rows)];
    for (let turn = 1; turn < 4; turn++) {
      const last = this.poses[turn - 1];
      const turnedColumns = last.rows.map((row) => last.height - row);
      this.poses.push(
        new Pose(
          this,
          turn,
          Array.from(last.atoms, (atom) => PRESENT | turned(atom, true)),
          turnedColumns,
          last.columns,
        ),
      );
    }
    const bonds: Bond[] = [];
    for (const [a, cell] of cells.entries()) {
      for (let side = 0; side < 4; side++) {
        const order = bondOn(board[cell], side);
        const b = order > 0 ? cells.indexOf(NEXT[cell * 4 + side]) : -1;
        const { hash, offsets } = this.poses[-side & 3];
        this.ports.push(mix(hash, offsets[a]));
        this.partners.push(b);
        if (order > 0 && side <= Direction.Down) bonds.push({ a, b, order });
      }
    }
    this.bondEnds = Int32Array.from(bonds, ({ a, b }) => (1 << a) | (1 << b));
    this.graph = { elements: Array.from(atoms, elementIn), bonds };
    const { colours, key } = fingerprint(this.graph);
    this.colours = Array.from(colours, (colour) => colour);
    this.key = key;
    this.hash = this.poses[0].hash;
  }
}

/** A molecule in the reactor. */
export interface Piece {
  readonly pose: Pose;
  /** The cell at the top left of its box. */
  readonly corner: number;
}

/** Keeps one object for each shape, so that what is known about a shape is worked out once. */
export class Shapes {
  private readonly poses = new Map<number, Pose>();
  private readonly visited = new Uint8Array(Grid.Size);

  /** The molecules on a board. */
  piecesOn(board: readonly number[]): Piece[] {
    const pieces: Piece[] = [];
    this.visited.fill(0);
    for (const cell of CELLS) {
      if (board[cell] !== 0 && this.visited[cell] === 0) pieces.push(this.pieceAt(board, cell));
    }
    return pieces;
  }

  /** A level's molecule, drawn from the given row down: one piece, unless some of its atoms are not bonded. */
  piecesOf(molecule: Molecule, top: number): Piece[] {
    const board = emptyGrid();
    for (const { column, row, element } of molecule.atoms) board[cellAt(column, row + top)] = loneAtom(element);
    for (const { column, row, right, down } of molecule.atoms) {
      const cell = cellAt(column, row + top);
      if (right > 0) changeBond(board, cell, Direction.Right, right);
      if (down > 0) changeBond(board, cell, Direction.Down, down);
    }
    return this.piecesOn(board);
  }

  /** The molecule whose first atom, row by row, is in the cell. */
  private pieceAt(board: readonly number[], first: number): Piece {
    const cells = [first];
    let left = columnOf(first);
    this.visited[first] = 1;
    for (let index = 0; index < cells.length; index++) {
      for (let heading = 0; heading < 4; heading++) {
        const next = NEXT[cells[index] * 4 + heading];
        if (bondOn(board[cells[index]], heading) === 0 || this.visited[next] === 1) continue;
        this.visited[next] = 1;
        cells.push(next);
        left = Math.min(left, columnOf(next));
      }
    }
    const corner = cellAt(left, rowOf(first));
    let hash = 0;
    for (const cell of cells) hash = sum(hash, mix(board[cell], cell - corner));
    let pose = this.poses.get(hash);
    if (pose === undefined || !liesOn(board, pose, corner, cells.length)) {
      const { poses } = new Shape(board, cells);
      for (const turned of poses.toReversed()) this.poses.set(turned.hash, turned);
      [pose] = poses;
    }
    return { pose, corner };
  }
}

function liesOn(board: readonly number[], { atoms, offsets }: Pose, corner: number, size: number): boolean {
  if (atoms.length !== size) return false;
  for (let atom = 0; atom < size; atom++) if (board[corner + offsets[atom]] !== atoms[atom]) return false;
  return true;
}

/** Changes the order of the bond on one side of a cell, at both its ends. */
export function changeBond(board: number[], cell: number, heading: number, change: number): void {
  board[cell] += change * singleBond(heading);
  board[cell + stepTo(heading)] += change * singleBond(opposite(heading));
}

/** Where the pose's corner is when the given atom is in the cell. `NOWHERE` if the pose would leave the grid. */
export function cornerFor(pose: Pose, atom: number, cell: number): number {
  const column = columnOf(cell) - pose.columns[atom];
  const row = rowOf(cell) - pose.rows[atom];
  if (column < 0 || row < 0 || column + pose.width > REACTOR_COLUMNS || row + pose.height > REACTOR_ROWS)
    return NOWHERE;
  return cell - pose.offsets[atom];
}

/** The number of the piece's atom in the cell, or -1. */
export function atomIn({ pose, corner }: Piece, cell: number): number {
  const offset = cell - corner;
  return offset < 0 || offset >= pose.numbers.length ? -1 : pose.numbers[offset] - 1;
}

/** The part of the reactor that the middle of the molecule is in. See `REGIONS`. */
export function regionOf({ pose, corner }: Piece): number {
  return REGIONS[corner + (pose.height >> 1) * Grid.Stride + (pose.width >> 1)];
}
