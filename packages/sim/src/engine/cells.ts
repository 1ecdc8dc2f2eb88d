import { type Cell, REACTOR_COLUMNS, REACTOR_ROWS } from '../model/geometry.js';

/**
 * The engine names a cell by one number, so that a step is an addition. The reactor lies inside a larger grid of
 * walls: one row above and below, and enough columns on either side to name wherever a rotation can throw an atom.
 */
export enum Grid {
  Stride = 32,
  LeftMargin = 11,
  Size = 320,
}

/** Headings as numbers, in the order of `HEADINGS`. */
export enum Side {
  Right,
  Down,
  Left,
  Up,
}

export function cellAt(column: number, row: number): number {
  return (row + 1) * Grid.Stride + column + Grid.LeftMargin;
}

export function columnOf(cell: number): number {
  return (cell & 31) - Grid.LeftMargin;
}

export function rowOf(cell: number): number {
  return (cell >> 5) - 1;
}

export function toCell(cell: number): Cell {
  return { column: columnOf(cell), row: rowOf(cell) };
}

export function fromCell({ column, row }: Cell): number {
  return cellAt(column, row);
}

export function isInside(cell: number): boolean {
  const column = columnOf(cell);
  const row = rowOf(cell);
  return column >= 0 && column < REACTOR_COLUMNS && row >= 0 && row < REACTOR_ROWS;
}

/** What to add to a cell to reach its neighbour on that side. The four steps are the signed bytes 1, 32, −1 and −32. */
export function stepTo(side: number): number {
  return (0x0120ffe0 << (side << 3)) >> 24;
}

export function opposite(side: number): number {
  return side ^ 2;
}

/** Every cell of the reactor, row by row. */
export const CELLS: readonly number[] = Array.from({ length: Grid.Size }, (_, cell) => cell).filter(isInside);
