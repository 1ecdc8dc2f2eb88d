// Which of a reactor's members a pointer, the cursor or an area means.

import type { Cell, Colour, Instruction, Point } from '@waldo/sim';
import type { Member } from '@waldo/sim/edits';
import { sameCell } from '@waldo/sim/model';
import { CELL, laneCentre, STEPS } from '../art/grid.js';
import { sharesCellWithCommand } from '../art/symbols.js';
import type { Contents } from '../replay/blank.js';
import { cellsOf, isSymbol } from './reactor.js';

/** In the picture's units: how near a pointer must be, and how far an arrow leans out from under a command. */
const REACH = { symbol: 20, leaningArrow: 11 };
const LEAN = 24;

/** It may be off the grid. */
export function cellAt({ x, y }: Point): Cell {
  return { column: Math.floor(x / CELL), row: Math.floor(y / CELL) };
}

/** The given waldo's command and arrow, then the other's, then any feature. */
export function membersIn({ instructions, features }: Contents, cell: Cell, first: Colour): Member[] {
  const rank = (member: Member): number =>
    isSymbol(member) ? 2 * Number(member.colour !== first) + Number(member.kind === 'arrow') : 4;
  return [...instructions, ...features]
    .filter((member) => cellsOf(member).some((each) => sameCell(each, cell)))
    .sort((a, b) => rank(a) - rank(b));
}

/** Where a symbol is seen, and how far it reaches. */
export function discOf(symbol: Instruction, { instructions }: Contents): Point & { readonly radius: number } {
  const { x, y } = laneCentre(symbol, symbol.colour);
  const leans = symbol.kind === 'arrow' && sharesCellWithCommand(symbol, instructions);
  if (!leans) return { x, y, radius: REACH.symbol };
  const step = STEPS[symbol.heading ?? 'right'];
  return { x: x + LEAN * step.x, y: y + LEAN * step.y, radius: REACH.leaningArrow };
}

/** The symbol that is drawn at a point, or else the feature under it. */
export function memberAt(contents: Contents, point: Point): Member | undefined {
  const offCentre = (symbol: Instruction): number => {
    const { x, y, radius } = discOf(symbol, contents);
    return Math.hypot(point.x - x, point.y - y) / radius;
  };
  const hits = contents.instructions.filter((symbol) => offCentre(symbol) <= 1);
  const [nearest] = hits.sort((a, b) => offCentre(a) - offCentre(b));
  return nearest ?? membersIn(contents, cellAt(point), 'red').find((member) => !isSymbol(member));
}

/** All that lies wholly in the rectangle with these two corners. */
export function membersWithin({ instructions, features }: Contents, a: Cell, b: Cell): Member[] {
  const isBetween = (value: number, one: number, other: number): boolean => (value - one) * (value - other) <= 0;
  return [...instructions, ...features].filter((member) =>
    cellsOf(member).every(({ column, row }) => isBetween(column, a.column, b.column) && isBetween(row, a.row, b.row)),
  );
}
