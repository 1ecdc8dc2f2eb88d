// A waldo's path as the game draws it: from the program alone, with every Sense and flip-flop going both ways.
import {
  CELLS,
  cellAhead,
  cellOfStep,
  exitsOf,
  Grid,
  headingOfStep,
  Op,
  opIn,
  opposite,
  type Program,
  siteOf,
  stepOf,
  Word,
} from '../engine/index.js';

const grid = new Int32Array(Grid.Size);

/** A Control's branch is not drawn. */
function drawnExits(program: Program, colour: number): number[] {
  let start = 0;
  for (const cell of CELLS) {
    const word = program[siteOf(colour, cell)];
    grid[cell] = opIn(word) === Op.Control ? word & Word.ArrowMask : word;
    if (opIn(word) === Op.Start) start = cell;
  }
  return exitsOf(grid, start);
}

/** The cells on either waldo's path. */
export function pathCells(program: Program): number {
  const cells = new Set<number>();
  for (const colour of [0, 1]) for (const step of drawnExits(program, colour)) cells.add(cellOfStep(step));
  return cells.size;
}

/** Half the number of sides of cells that the path touches. */
export function mileage(program: Program, colour: number): number {
  const sides = new Set<number>();
  for (const exit of drawnExits(program, colour)) {
    const ahead = cellAhead(cellOfStep(exit), headingOfStep(exit));
    sides.add(exit);
    if (ahead !== cellOfStep(exit)) sides.add(stepOf(ahead, opposite(headingOfStep(exit))));
  }
  return sides.size / 2;
}
