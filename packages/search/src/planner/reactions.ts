import { bondOn, elementIn, fusedElement, Op, trimmed, withElement } from '@waldo/sim/engine';
import { halves } from '../chemistry/nuclear.js';
import { changeBond, loneAtom } from '../chemistry/shapes.js';
import { acts, secondCell } from '../reactor/sites.js';

/** Carries out a reaction at its sites. False if it crashes. */
export function react(board: number[], kind: number, sites: readonly number[]): boolean {
  if (kind === Op.Swap) {
    const atoms = sites.map((site) => (board[site >> 1] === 0 ? 0 : loosen(board, site >> 1)));
    for (const [tunnel, atom] of atoms.entries()) board[sites[(tunnel + 1) % sites.length] >> 1] = atom;
    return true;
  }
  for (const site of sites) {
    if (!acts(kind, board[site >> 1], board[secondCell(site)], site & 1)) continue;
    const cell = site >> 1;
    if (kind === Op.Fuse) {
      transmute(board, cell + 1, fusedElement(elementIn(loosen(board, cell)), elementIn(board[cell + 1])));
      board[cell] = 0;
    } else if (kind === Op.Split) {
      if (board[cell + 1] !== 0) return false;
      const [stays, leaves] = halves(elementIn(board[cell]));
      transmute(board, cell, stays);
      board[cell + 1] = loneAtom(leaves);
    } else {
      changeBond(board, cell, site & 1, kind === Op.BondPlus ? 1 : -1);
    }
  }
  return true;
}

/** Gives the atom in the cell these bits, and its neighbours the bonds that go with them. */
function rebond(board: number[], cell: number, atom: number): void {
  for (let heading = 0; heading < 4; heading++)
    changeBond(board, cell, heading, bondOn(atom, heading) - bondOn(board[cell], heading));
  board[cell] = atom;
}

/** Cuts all bonds of the atom in the cell, and returns it. */
function loosen(board: number[], cell: number): number {
  rebond(board, cell, loneAtom(elementIn(board[cell])));
  return board[cell];
}

function transmute(board: number[], cell: number, element: number): void {
  rebond(board, cell, trimmed(withElement(board[cell], element)));
}
