import { bondOn, canBond, smashed } from '../atoms.js';
import { stepTo } from '../cells.js';
import { Atom, type Molecule, Reactor, Waldo } from '../layout.js';
import { Bug, hasAnyBug, hasBug, noteUnconfirmed, Unconfirmed } from '../legacy.js';
import { words } from '../platform.js';
import { atomAt, atomWithin, discardAtom, enlist, isSettled, isShared, overlap } from './chamber.js';
import { regrab } from './holding.js';
import { dropFromOrder, sendToBack } from './order.js';
import { changeBond, noteCut, separatePiece } from './pieces.js';
import { blueOf, redOf } from './waldos.js';

/** Why telekinesis has detached red. */
export enum Detached {
  No,
  ByHeldMolecule,
  ByOtherMolecule,
}

export function bondPlus(reactor: Reactor, waldo: Waldo): void {
  for (let entry = Reactor.plusPairs[reactor]; words[entry] !== 0; entry++) {
    const cell = words[entry] >> 1;
    const side = words[entry] & 1;
    const first = atomAt(reactor, cell);
    const second = atomAt(reactor, cell + stepTo(side));
    if (first !== 0 && second !== 0) bondPair(reactor, waldo, first, second, side);
  }
}

export function bondMinus(reactor: Reactor, waldo: Waldo): void {
  for (let entry = Reactor.minusPairs[reactor]; words[entry] !== 0; entry++) {
    const cell = words[entry] >> 1;
    const side = words[entry] & 1;
    const first = atomAt(reactor, cell);
    const second = atomAt(reactor, cell + stepTo(side));
    if (first !== 0 && second !== 0) debondPair(reactor, waldo, first, second, side);
  }
}

function bondPair(reactor: Reactor, waldo: Waldo, first: Atom, second: Atom, side: i32): void {
  const onBlues = isBlues(reactor, first) || isBlues(reactor, second);
  const mayOverlap = !isSettled(reactor) && Atom.molecule[first] !== Atom.molecule[second];
  const bonded = mayOverlap ? bondOverlapping(reactor, first, second, side) : bond(reactor, first, second, side);
  // Where nothing changed, only a legacy bug can make a re-grab matter.
  if (bonded || hasAnyBug()) regrabAfterPair(reactor, waldo, onBlues, bonded);
}

function debondPair(reactor: Reactor, waldo: Waldo, first: Atom, second: Atom, side: i32): void {
  if (!isSettled(reactor) && (isShared(reactor, Atom.cell[first]) || isShared(reactor, Atom.cell[second]))) {
    noteUnconfirmed(Unconfirmed.DebondUnderOverlap);
  }
  const order = bondOn(Atom.bits[first], side);
  if (order === 0 || Atom.molecule[first] !== Atom.molecule[second]) return;
  const onBlues = isBlues(reactor, first);
  if (order === 1) noteCut(reactor, Atom.molecule[first]);
  changeBond(first, second, side, -1);
  sendToBack(reactor, Atom.molecule[first]);
  if (order === 1) separatePiece(reactor, second);
  regrabAfterPair(reactor, waldo, onBlues, true);
}

function isBlues(reactor: Reactor, atom: Atom): bool {
  return Atom.molecule[atom] === Waldo.holds[blueOf(reactor)];
}

/** @inline */
function bond(reactor: Reactor, first: Atom, second: Atom, side: i32): bool {
  if (!canBond(Atom.bits[first], Atom.bits[second], side)) return false;
  if (bondOn(Atom.bits[first], side) < 3) changeBond(first, second, side, 1);
  const molecule = Atom.molecule[first];
  if (Atom.molecule[second] !== molecule) merge(reactor, molecule, Atom.molecule[second]);
  sendToBack(reactor, molecule);
  return true;
}

/** Moves the atoms of `other` into the molecule. Where both have one in a cell, the molecule's own survives. */
function merge(reactor: Reactor, molecule: Molecule, other: Molecule): void {
  dropFromOrder(other);
  for (let atom = other; atom !== 0; ) {
    const next = Atom.next[atom];
    const survivor = isSettled(reactor) ? 0 : atomWithin(molecule, Atom.cell[atom]);
    if (survivor === 0) {
      enlist(molecule, atom);
    } else {
      Atom.bits[survivor] = smashed(Atom.bits[atom], Atom.bits[survivor]);
      discardAtom(reactor, atom);
    }
    atom = next;
  }
}

/** Legacy Bond+ between two molecules: the second is written over the first, if the bond then succeeds. */
function bondOverlapping(reactor: Reactor, first: Atom, second: Atom, side: i32): bool {
  const under = Atom.molecule[first];
  const over = Atom.molecule[second];
  const firstCell = Atom.cell[first];
  if (!canBond(mergedBits(under, over, firstCell), mergedBits(under, over, Atom.cell[second]), side)) {
    if (overlap(under, over)) noteUnconfirmed(Unconfirmed.FailedBondKeepsOverlap);
    return false;
  }
  merge(reactor, over, under);
  return bond(reactor, atomWithin(over, firstCell), second, side);
}

function mergedBits(under: Molecule, over: Molecule, cell: i32): i32 {
  const destroyed = atomWithin(under, cell);
  const survivor = atomWithin(over, cell);
  if (destroyed === 0 || survivor === 0) return Atom.bits[destroyed | survivor];
  return smashed(Atom.bits[destroyed], Atom.bits[survivor]);
}

/** With telekinesis, a pair of blue's that leaves blue's molecule as it was detaches red from that molecule. */
function regrabAfterPair(reactor: Reactor, waldo: Waldo, onBlues: bool, changed: bool): void {
  const blues = Waldo.holds[blueOf(reactor)];
  regrab(reactor);
  if (!hasBug(Bug.Telekinesis) || waldo !== blueOf(reactor)) return;
  const detaches = blues !== 0 && !(onBlues && changed) && Waldo.holds[redOf(reactor)] === blues;
  Reactor.detached[reactor] = !detaches ? Detached.No : onBlues ? Detached.ByHeldMolecule : Detached.ByOtherMolecule;
}
