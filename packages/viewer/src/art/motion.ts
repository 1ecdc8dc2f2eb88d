import type { Cell, Point, WaldoView } from '@waldo/sim';
import type { Frame } from '../replay/frame.js';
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
 * How each molecule of a reactor is seen to move: by whichever of its holders' slides and turns takes it to where the
 * engine has put it. Under legacy rules a waldo may hold on without pulling.
 */
export function moleculeMotions({ view, later, progress }: Frame, building: number): Motion[] {
  const { waldos = [], molecules = [] } = view.buildings[building].reactor ?? {};
  const landed = later.buildings[building].reactor?.molecules ?? [];
  return molecules.map(({ atoms }, index) => {
    const pulls = [...waldos.filter(({ holding }) => progress > 0 && holding === index).map(waldoMotion), AT_REST];
    const lands = (motion: Motion): boolean => {
      const cells = atoms.map((atom) => moved(atom, motion, 1));
      const covers = (atom: Cell, element: number): boolean =>
        cells.some(
          ({ column, row }, each) =>
            atoms[each].element === element && Math.hypot(column - atom.column, row - atom.row) < 0.5,
        );
      return landed.some(
        (other) => other.atoms.length === atoms.length && other.atoms.every((atom) => covers(atom, atom.element)),
      );
    };
    const motions = pulls.flatMap((turning) => pulls.map(({ slide }) => ({ ...turning, slide })));
    return pulls.length === 1 ? AT_REST : (motions.find(lands) ?? pulls[0]);
  });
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
