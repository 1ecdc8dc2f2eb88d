import { REACTOR_COLUMNS, REACTOR_ROWS } from './constants.js';

export { REACTOR_COLUMNS, REACTOR_ROWS, ZONE_SIZE } from './constants.js';

export const OVERWORLD_COLUMNS = 32;
export const OVERWORLD_ROWS = 22;

/** In clockwise order. */
export const HEADINGS = ['right', 'down', 'left', 'up'] as const;
export type Heading = (typeof HEADINGS)[number];

/** A place in a reactor, from (0, 0) at the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A place in the overworld, from (0, 0) at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function cellName({ column, row }: Cell): string {
  return `(${column}, ${row})`;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

export function isOnGrid({ column, row }: Cell): boolean {
  if (!Number.isInteger(column) || !Number.isInteger(row)) return false;
  return column >= 0 && column < REACTOR_COLUMNS && row >= 0 && row < REACTOR_ROWS;
}

/** By x, then y: the order in which buildings act, and in which they are written. */
export function byPosition(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}
