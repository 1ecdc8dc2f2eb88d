import type { QuantumWall } from '../../model/level.js';
import { CELLS, fromCell, Grid, isInside, opposite, Side, stepTo } from '../cells.js';

/** For each cell, a bit for each `Side` that an atom cannot cross, and the flag below. */
export type Walls = Uint8Array;

export enum Wall {
  /** The cell is not in the reactor. */
  Outside = 16,
}

const OUTER_WALLS = new Uint8Array(Grid.Size).fill(Wall.Outside);
for (const cell of CELLS) {
  OUTER_WALLS[cell] = 0;
  for (let side = 0; side < 4; side++) if (!isInside(cell + stepTo(side))) OUTER_WALLS[cell] |= 1 << side;
}

export function compileWalls(quantumWalls: readonly QuantumWall[]): Walls {
  if (quantumWalls.length === 0) return OUTER_WALLS;
  const walls = OUTER_WALLS.slice();
  for (const wall of quantumWalls) {
    const side = wall.edge === 'left' ? Side.Left : Side.Up;
    walls[fromCell(wall)] |= 1 << side;
    walls[fromCell(wall) + stepTo(side)] |= 1 << opposite(side);
  }
  return walls;
}

/** Which kind of wall an atom has met, given the bits of `Walls` that stopped it. */
export function wallKind(cell: number, bits: number): 'wall' | 'quantum-wall' {
  return isInside(cell) && (OUTER_WALLS[cell] & bits) === 0 ? 'quantum-wall' : 'wall';
}
