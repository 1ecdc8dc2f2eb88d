import { CELLS, cellAhead, columnOf, Grid, isInside, rowOf, type Walls } from '@waldo/sim/engine';
import { REACTOR_COLUMNS, REACTOR_ROWS, ZONE_SIZE } from '@waldo/sim/model';

/** In place of a cell. */
export const NOWHERE = -1;
/** The first column of the output zones. */
export const OUTPUT_COLUMN = REACTOR_COLUMNS - ZONE_SIZE;

const ZEROS: readonly number[] = Array.from({ length: Grid.Size }, () => 0);

export function emptyGrid(): number[] {
  return ZEROS.slice();
}

/** The cell's neighbour or `NOWHERE`, at cell × 4 + heading. */
export const NEXT = Int16Array.from({ length: 4 * Grid.Size }, (_, exit) => {
  const ahead = cellAhead(exit >> 2, exit & 3);
  return ahead === exit >> 2 ? NOWHERE : ahead;
});

/** For each cell, whether walls keep an atom there from ever being carried to the right-hand column. */
export function cutOffCells(walls: Walls): readonly boolean[] {
  const open = new Set(CELLS.filter((cell) => columnOf(cell) === REACTOR_COLUMNS - 1));
  for (const cell of open) {
    for (let heading = 0; heading < 4; heading++)
      if (((walls[cell] >> heading) & 1) === 0) open.add(cellAhead(cell, heading));
  }
  return ZEROS.map((_, cell) => isInside(cell) && !open.has(cell));
}

export const OUTSKIRTS = 4;

/** For each cell, its part of the reactor: 1 the roomy middle, 2 and 3 the far side of each output, or `OUTSKIRTS`. */
export const REGIONS: readonly number[] = ZEROS.map((_, cell) => {
  if (columnOf(cell) > OUTPUT_COLUMN) return rowOf(cell) < ZONE_SIZE ? 2 : 3;
  return columnOf(cell) >= ZONE_SIZE && rowOf(cell) >= 2 && rowOf(cell) < REACTOR_ROWS - 2 ? 1 : OUTSKIRTS;
});

/** How many steps apart two cells are. */
export function distance(cell: number, other: number): number {
  return Math.abs((cell & 31) - (other & 31)) + Math.abs((cell >> 5) - (other >> 5));
}

/** For each cell, the entry of `costs` at its distance from the edge of the reactor, or 0 past the last entry. */
export function byDistanceToEdge(costs: readonly number[]): Float64Array {
  return Float64Array.from({ length: Grid.Size }, (_, cell) => {
    const [column, row] = [columnOf(cell), rowOf(cell)];
    return costs[Math.min(column, REACTOR_COLUMNS - 1 - column, row, REACTOR_ROWS - 1 - row)] ?? 0;
  });
}
