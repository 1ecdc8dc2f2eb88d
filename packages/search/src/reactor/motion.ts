import { columnOf, type Op, rowOf, type Walls } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import type { Pose } from '../chemistry/shapes.js';
import { NOWHERE } from '../core/grid.js';

/** Where the pose's corner is when the given atom is in the cell. `NOWHERE` if the pose would leave the grid. */
export function cornerFor(pose: Pose, atom: number, cell: number): number {
  const column = columnOf(cell) - pose.columns[atom];
  const row = rowOf(cell) - pose.rows[atom];
  if (column < 0 || row < 0 || column + pose.width > REACTOR_COLUMNS || row + pose.height > REACTOR_ROWS)
    return NOWHERE;
  return cell - pose.offsets[atom];
}

/** Whether an atom lies at any of these offsets from the cell. */
export function overlaps(board: readonly number[], offsets: readonly number[], cell: number): boolean {
  for (let index = 0; index < offsets.length; index++) if (board[cell + offsets[index]] !== 0) return true;
  return false;
}

/** The walls are null in a reactor with no quantum wall. */
export function crossesWall(walls: Walls | null, { offsets }: Pose, corner: number, heading: number): boolean {
  if (walls === null) return false;
  for (const offset of offsets) if ((walls[corner + offset] >> heading) & 1) return true;
  return false;
}

/** Whether the pose can make a quarter turn about its atom in the cell. */
export function canTurn(
  board: readonly number[],
  walls: Walls | null,
  pose: Pose,
  pivot: number,
  cell: number,
  op: Op,
): boolean {
  const { sweeps, touched } = pose.rotation(pivot, op);
  for (let atom = 0; atom < sweeps.length; atom++) if (!sweeps[atom].fitsAbout(cell)) return false;
  return !overlaps(board, touched, cell) && (walls === null || !sweeps.some((sweep) => sweep.meetsWall(walls, cell)));
}
