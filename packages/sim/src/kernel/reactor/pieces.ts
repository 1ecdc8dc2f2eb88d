// What becomes of a molecule when bonds are removed.
import { bondOn, bondsIn, singleBond, trimmed } from '../atoms.js';
import { Direction, opposite, stepTo } from '../cells.js';
import { Atom, FLOOD, HEADER, Header, type Molecule, type Reactor } from '../layout.js';
import { noteUnconfirmed, Unconfirmed } from '../legacy.js';
import { words } from '../platform.js';
import { atomWithin, enlist, isSettled, onGrid } from './chamber.js';
import { appendToOrder, dropFromOrder, insertAfter, sendToBack } from './order.js';

/** Stands for an atom's molecule while its piece is being gathered. */
const GATHERED = -1;

/**
 * The atom that the molecule has next to this one, bonded or not, or 0.
 * @inline
 */
function neighbourOf(reactor: Reactor, molecule: Molecule, atom: Atom, side: i32): Atom {
  const cell = Atom.cell[atom] + stepTo(side);
  if (!isSettled(reactor)) return atomWithin(molecule, cell);
  const neighbour = onGrid(reactor, cell);
  return Atom.molecule[neighbour] === molecule ? neighbour : 0;
}

/**
 * Raises or lowers the bond between an atom and its neighbour on that side.
 * @inline
 */
export function changeBond(atom: Atom, neighbour: Atom, side: i32, change: i32): void {
  Atom.bits[atom] += change * singleBond(side);
  Atom.bits[neighbour] += change * singleBond(opposite(side));
}

/** Marks the atoms that bonds join to this one. */
function gather(reactor: Reactor, molecule: Molecule, start: Atom): void {
  Atom.molecule[start] = GATHERED;
  words[FLOOD] = start;
  for (let waiting = 1; waiting > 0; ) {
    const atom = words[FLOOD + --waiting];
    for (let side = 0, bonds = bondsIn(Atom.bits[atom]); bonds !== 0; side++, bonds >>= 2) {
      if ((bonds & 3) === 0) continue;
      const neighbour = neighbourOf(reactor, molecule, atom, side);
      if (neighbour === 0 || Atom.molecule[neighbour] === GATHERED) continue;
      Atom.molecule[neighbour] = GATHERED;
      words[FLOOD + waiting++] = neighbour;
    }
  }
}

/**
 * Before a bond is removed or an atom cut free: what then becomes of a molecule in unbonded parts is not known.
 * @inline
 */
export function noteCut(reactor: Reactor, molecule: Molecule): void {
  if (Header.hasParts[HEADER] !== 0 && isInParts(reactor, molecule)) noteUnconfirmed(Unconfirmed.CutInParts);
}

function isInParts(reactor: Reactor, molecule: Molecule): bool {
  gather(reactor, molecule, molecule);
  let apart = false;
  for (let atom = molecule; atom !== 0; atom = Atom.next[atom]) {
    if (Atom.molecule[atom] !== GATHERED) apart = true;
    Atom.molecule[atom] = molecule;
  }
  return apart;
}

/** Makes the atoms that bonds still join to this one a molecule of their own, at the back of the order. */
export function separatePiece(reactor: Reactor, start: Atom): Molecule {
  const molecule = Atom.molecule[start];
  if (start !== molecule && bondsIn(Atom.bits[start]) === 0) return separateAtom(reactor, molecule, start);
  gather(reactor, molecule, start);
  let piece = 0;
  let rest = 0;
  for (let atom = molecule; atom !== 0; ) {
    const next = Atom.next[atom];
    if (Atom.molecule[atom] === GATHERED) piece = enlist(piece, atom);
    else rest = enlist(rest, atom);
    atom = next;
  }
  if (piece === molecule) {
    if (rest !== 0) insertAfter(molecule, rest);
    dropFromOrder(molecule);
  }
  appendToOrder(reactor, piece);
  return piece;
}

/** The usual piece is one atom. Unless that names the molecule, the rest can stay as it is. */
function separateAtom(reactor: Reactor, molecule: Molecule, atom: Atom): Molecule {
  let before = molecule;
  while (Atom.next[before] !== atom) before = Atom.next[before];
  Atom.next[before] = Atom.next[atom];
  appendToOrder(reactor, atom);
  return enlist(0, atom);
}

/** Replaces a molecule by its pieces, after bonds of this atom were removed, in the order that the game gives them. */
function breakAround(reactor: Reactor, atom: Atom): void {
  const molecule = Atom.molecule[atom];
  const below = neighbourOf(reactor, molecule, atom, Direction.Down);
  const left = neighbourOf(reactor, molecule, atom, Direction.Left);
  const above = neighbourOf(reactor, molecule, atom, Direction.Up);
  const right = neighbourOf(reactor, molecule, atom, Direction.Right);

  const middle = separatePiece(reactor, atom);
  const south = newPiece(reactor, below, middle, 0, 0, 0);
  const west = newPiece(reactor, left, middle, south, 0, 0);
  const north = newPiece(reactor, above, middle, south, west, 0);
  const east = newPiece(reactor, right, middle, south, west, north);

  const first = west || north || middle;
  sendToBack(reactor, first);
  if (east !== 0) sendToBack(reactor, east);
  if (north !== 0 && north !== first) sendToBack(reactor, north);
  if (middle !== first) sendToBack(reactor, middle);
  if (south !== 0) sendToBack(reactor, south);
}

/**
 * Separates the atom's piece, unless there is no atom or it is in one of the pieces already named.
 * @inline
 */
function newPiece(reactor: Reactor, atom: Atom, middle: i32, south: i32, west: i32, north: i32): Molecule {
  if (atom === 0) return 0;
  const piece = Atom.molecule[atom];
  return piece === middle || piece === south || piece === west || piece === north ? 0 : separatePiece(reactor, atom);
}

/** Cuts all bonds of an atom, which leaves it a molecule of its own. */
export function cutBonds(reactor: Reactor, atom: Atom): void {
  const molecule = Atom.molecule[atom];
  if (Atom.next[molecule] === 0) return;
  noteCut(reactor, molecule);
  for (let side = 0; side < 4; side++) {
    const order = bondOn(Atom.bits[atom], side);
    if (order > 0) changeBond(atom, neighbourOf(reactor, molecule, atom, side), side, -order);
  }
  breakAround(reactor, atom);
}

/** Lowers an atom's bonds until it is within its limit. Its molecule, or the pieces, go to the back. */
export function trimBonds(reactor: Reactor, atom: Atom): void {
  const molecule = Atom.molecule[atom];
  const left = trimmed(Atom.bits[atom]);
  let removed = false;
  if (Atom.bits[atom] !== left) noteCut(reactor, molecule);
  for (let side = 0; side < 4 && Atom.bits[atom] !== left; side++) {
    const change = bondOn(left, side) - bondOn(Atom.bits[atom], side);
    if (change === 0) continue;
    changeBond(atom, neighbourOf(reactor, molecule, atom, side), side, change);
    if (bondOn(left, side) === 0) removed = true;
  }
  if (removed) breakAround(reactor, atom);
  else sendToBack(reactor, molecule);
}
