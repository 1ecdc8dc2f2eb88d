import type { Building } from '../model/design.js';
import { elementSymbol } from '../model/elements.js';
import { type Cell, cellName, isOnGrid, REACTOR_COLUMNS, REACTOR_ROWS } from '../model/geometry.js';
import type { Atom } from '../model/molecule.js';
import type { FeatureKind } from '../model/solution.js';
import type { ReactorView, WaldoView } from '../model/view.js';
import { Canvas } from './canvas.js';
import { drawAtom } from './molecule.js';

/** A cell is a waldo's bracket, a symbol of two characters, the other bracket, and a place for a bond or wall. */
const CELL_WIDTH = 5;

/** Lower case, so that none reads as an element. Lasers have a mark for each of their two cells. */
const FEATURE_MARKS: Readonly<Record<FeatureKind, readonly string[]>> = {
  bonder: ['b'],
  'bonder-plus': ['b+'],
  'bonder-minus': ['b-'],
  sensor: ['s'],
  fuser: ['f>', 'f'],
  splitter: ['x>', 'x'],
  tunnel: ['t'],
};

export const REACTOR_LEGEND =
  '( ) red   [ ] blue   { } both   * atoms overlap   # quantum wall   b bonder   s sensor   f fuser   x splitter   t tunnel';

/** Where a cell's symbol starts, right of the row numbers and below the column numbers. */
function place({ column, row }: Cell): [x: number, y: number] {
  return [3 + CELL_WIDTH * column, 1 + 2 * row];
}

function drawFloor(canvas: Canvas, { spec, features }: Building): void {
  for (let column = 0; column < REACTOR_COLUMNS; column++) canvas.write(place({ column, row: 0 })[0], 0, `${column}`);
  for (let row = 0; row < REACTOR_ROWS; row++) {
    canvas.write(0, place({ column: 0, row })[1], `${row}`);
    for (let column = 0; column < REACTOR_COLUMNS; column++) canvas.write(...place({ column, row }), '·');
  }
  for (const { kind, column, row } of features) {
    for (const [offset, mark] of FEATURE_MARKS[kind].entries()) {
      canvas.write(...place({ column: column + offset, row }), mark);
    }
  }
  for (const wall of spec.role === 'reactor' ? spec.reactor.quantumWalls : []) {
    const [x, y] = place(wall);
    if (wall.edge === 'left') canvas.write(x - 2, y, '#');
    else canvas.write(x - 1, y - 1, '####');
  }
}

/** Draws the oldest atom of each cell, and returns a note on each cell that the grid cannot show in full. */
function drawAtoms(canvas: Canvas, atoms: readonly Atom[]): string[] {
  const cells = new Map<string, Atom[]>();
  for (const atom of atoms) cells.set(cellName(atom), [...(cells.get(cellName(atom)) ?? []), atom]);
  const notes: string[] = [];
  for (const [name, stack] of cells) {
    const symbols = stack.map(({ element }) => elementSymbol(element)).join(' and ');
    if (!isOnGrid(stack[0])) {
      notes.push(`${symbols} outside, at ${name}`);
      continue;
    }
    const [x, y] = place(stack[0]);
    for (const atom of stack.toReversed()) {
      canvas.write(x, y, '  ');
      drawAtom(canvas, atom, x, y, 3);
    }
    if (stack.length > 1) {
      canvas.write(x - 1, y + 1, '*');
      notes.push(`* ${symbols} overlap at ${name}`);
    }
  }
  return notes;
}

function drawWaldos(canvas: Canvas, waldos: readonly WaldoView[]): void {
  const together = waldos.length === 2 && cellName(waldos[0]) === cellName(waldos[1]);
  for (const waldo of waldos) {
    const [open, close] = together ? '{}' : waldo.colour === 'red' ? '()' : '[]';
    const [x, y] = place(waldo);
    canvas.write(x - 1, y, open);
    canvas.write(x + 2, y, close);
  }
}

/** A reactor's features, and the atoms and waldos of one moment, as lines of text. See `REACTOR_LEGEND`. */
export function drawReactor(building: Building, view: ReactorView): string {
  const canvas = new Canvas();
  drawFloor(canvas, building);
  const notes = drawAtoms(
    canvas,
    view.molecules.flatMap(({ atoms }) => atoms),
  );
  drawWaldos(canvas, view.waldos);
  return [canvas.toString(), ...notes].join('\n');
}
