import type { Cell, Point, ReactorView, WaldoView } from '@waldo/sim';
import { STEPS } from './grid.js';

/** What a molecule does in one move phase: it slides, turns about a cell, or under telekinesis both. */
export interface Motion {
  readonly slide: Point;
  /** Quarter turns clockwise. */
  readonly turn: number;
  readonly pivot: Cell;
}

const AT_REST: Motion = { slide: { x: 0, y: 0 }, turn: 0, pivot: { column: 0, row: 0 } };

export function waldoMotion(waldo: WaldoView): Motion {
  if (waldo.activity === 'moving') return { ...AT_REST, slide: STEPS[waldo.heading] };
  if (waldo.activity === 'rotating-cw') return { ...AT_REST, turn: 1, pivot: waldo };
  if (waldo.activity === 'rotating-ccw') return { ...AT_REST, turn: -1, pivot: waldo };
  return AT_REST;
}

/**
 * How a molecule is seen to move, given the reactor after both commands. Two holders that disagree without a crash
 * mean that red is detached, and then the molecule slides with blue and turns with red.
 */
export function moleculeMotion({ waldos }: ReactorView, molecule: number): Motion {
  const pulls = waldos.filter(({ holding }) => holding === molecule).map(waldoMotion);
  return pulls.length === 0 ? AT_REST : { ...pulls[0], slide: pulls[pulls.length - 1].slide };
}

/** Where something in a cell has got to, in fractions of cells, when `progress` of the move is done. */
export function moved(cell: Cell, { slide, turn, pivot }: Motion, progress: number): Cell {
  const angle = (turn * progress * Math.PI) / 2;
  const [x, y] = [cell.column - pivot.column, cell.row - pivot.row];
  return {
    column: pivot.column + x * Math.cos(angle) - y * Math.sin(angle) + slide.x * progress,
    row: pivot.row + x * Math.sin(angle) + y * Math.cos(angle) + slide.y * progress,
  };
}
