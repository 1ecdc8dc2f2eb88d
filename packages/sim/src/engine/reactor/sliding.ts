import { stepTo } from '../cells.js';
import { Atom, type Chamber, moveAtom, Slot, settle, Waldo } from './chamber.js';
import type { Reactor } from './reactor.js';
import { wallKind } from './walls.js';

/** Whether the cell is an outer wall, or holds an atom of any molecule but these two. */
function isBlocked(chamber: Chamber, ahead: number, molecule: number, exempt: number): boolean {
  const atom = chamber[ahead];
  if (atom <= 0) return atom === Slot.Wall;
  const other = chamber[atom + Atom.Molecule];
  return other !== molecule && other !== exempt;
}

/** Whether the molecule hits a wall, or an atom of any molecule but `exempt`, as it slides with this waldo. */
export function slideCrashes(reactor: Reactor, waldo: number, molecule: number, exempt: number): boolean {
  const { chamber, walls } = reactor;
  const heading = chamber[waldo + Waldo.Heading];
  const step = stepTo(heading);
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const cell = chamber[atom + Atom.Cell];
    if ((walls[cell] & (1 << heading)) !== 0) return reactor.crash(wallKind(cell, 1 << heading), waldo, cell, cell);
    if (isBlocked(chamber, cell + step, molecule, exempt)) return reactor.crash('collision', waldo, cell, cell + step);
  }
  return false;
}

/** Tests and moves in one pass, where there are no quantum walls. If an atom is blocked, it leaves all as it was. */
export function trySlide(chamber: Chamber, molecule: number, step: number): boolean {
  let atom = molecule;
  do {
    const cell = chamber[atom + Atom.Cell];
    if (isBlocked(chamber, cell + step, molecule, molecule)) return slideBack(chamber, molecule, atom, step);
    moveAtom(chamber, atom, cell, cell + step);
    atom = chamber[atom + Atom.Next];
  } while (atom !== 0);
  return true;
}

/** Undoes the slide of the atoms before `end`. */
function slideBack(chamber: Chamber, molecule: number, end: number, step: number): false {
  for (let atom = molecule; atom !== end; atom = chamber[atom + Atom.Next]) chamber[atom + Atom.Cell] -= step;
  settle(chamber);
  return false;
}

/** Whether the molecules of two waldos that slide in different directions make for the same cell. Neither faces a wall. */
export function slidesMeet(reactor: Reactor, waldo: number, otherWaldo: number): boolean {
  const { chamber } = reactor;
  const gap = stepTo(chamber[waldo + Waldo.Heading]) - stepTo(chamber[otherWaldo + Waldo.Heading]);
  const other = chamber[otherWaldo + Waldo.Holds];
  for (let atom = chamber[waldo + Waldo.Holds]; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const cell = chamber[atom + Atom.Cell];
    const rival = chamber[cell + gap];
    if (rival > 0 && chamber[rival + Atom.Molecule] === other) {
      return reactor.crash('collision', waldo, cell, cell + gap);
    }
  }
  return false;
}

export function slide(chamber: Chamber, molecule: number, heading: number): void {
  const step = stepTo(heading);
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const cell = chamber[atom + Atom.Cell];
    moveAtom(chamber, atom, cell, cell + step);
  }
}
