// Where a waldo's symbols can take it, without running anything.
import { Grid, isInside, stepTo } from '../kernel/cells.js';
import { cellOfStep, stepOf } from '../kernel/survey.js';
import { headingAfterArrow, headingIn, Op, opIn } from '../kernel/symbols.js';

/** The cell that a waldo moves to. Against a wall it stays where it is. */
export function cellAhead(cell: number, heading: number): number {
  const ahead = cell + stepTo(heading);
  return isInside(ahead) ? ahead : cell;
}

/** Whether the word's command may turn the waldo to its own heading. */
export function branches(word: number): boolean {
  const op = opIn(word);
  return op === Op.FlipFlop || op === Op.Sense || op === Op.Control;
}

/** A waldo's path as a graph. A *step* is a cell, times four, plus the heading after that cell's arrow. */
export interface Path {
  readonly steps: number[];
  /** For each step, the index of the next if its branch does nothing, and if it fires. */
  readonly straight: number[];
  readonly turned: number[];
}

/** One more than each step's index, while `followArrows` runs. */
const numbering = new Int16Array(4 * Grid.Size);

/** Every step that a waldo with this grid of words can take from its Start, if each branch can go both ways. */
export function followArrows(grid: Int32Array, start: number): Path {
  const path: Path = { steps: [], straight: [], turned: [] };
  const { steps } = path;
  const reach = (cell: number, heading: number): number => {
    const step = 4 * cell + headingAfterArrow(grid[cell], heading);
    numbering[step] ||= steps.push(step);
    return numbering[step] - 1;
  };
  reach(start, headingIn(grid[start]));
  for (let index = 0; index < steps.length; index++) {
    const cell = steps[index] >> 2;
    const heading = steps[index] & 3;
    const fired = branches(grid[cell]) ? headingIn(grid[cell]) : heading;
    path.straight.push(reach(cellAhead(cell, heading), heading));
    path.turned.push(reach(cellAhead(cell, fired), fired));
  }
  for (const step of steps) numbering[step] = 0;
  return path;
}

/** Every way out of a cell that such a waldo can take, each written as a step is. */
export function exitsOf(grid: Int32Array, start: number): number[] {
  const exits = followArrows(grid, start).steps.flatMap((step) => {
    const cell = cellOfStep(step);
    return branches(grid[cell]) ? [step, stepOf(cell, headingIn(grid[cell]))] : step;
  });
  return [...new Set(exits)];
}
