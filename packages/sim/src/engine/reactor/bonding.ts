import { bondOn, smashed, spareBonds } from '../atoms.js';
import { stepTo } from '../cells.js';
import { noteUnconfirmed } from '../evidence.js';
import {
  Atom,
  atomAt,
  atomWithin,
  type Chamber,
  discardAtom,
  dropFromOrder,
  enlist,
  isShared,
  Slot,
  sendToBack,
  Waldo,
} from './chamber.js';
import { regrab } from './holding.js';
import { changeBond, separatePiece } from './pieces.js';
import type { Reactor } from './reactor.js';

/** Why red is detached: the value of `Slot.Detached`. */
export enum Detached {
  No,
  ByHeldMolecule,
  ByOtherMolecule,
}

export function bondPlus(reactor: Reactor, waldo: number): void {
  const { chamber } = reactor;
  const pairs = reactor.features.plusPairs;
  for (let index = 0; index < pairs.length; index++) {
    const pair = pairs[index];
    if (mayBeCovered(chamber, pair)) bondPair(reactor, waldo, pair >> 1, pair & 1);
  }
}

export function bondMinus(reactor: Reactor, waldo: number): void {
  const { chamber } = reactor;
  const pairs = reactor.features.minusPairs;
  for (let index = 0; index < pairs.length; index++) {
    const pair = pairs[index];
    if (mayBeCovered(chamber, pair)) debondPair(reactor, waldo, pair >> 1, pair & 1);
  }
}

/** Most pairs lack an atom most of the time, which the grid shows at a glance while it is settled. */
function mayBeCovered(chamber: Chamber, pair: number): boolean {
  const cell = pair >> 1;
  return (chamber[cell] !== 0 && chamber[cell + stepTo(pair & 1)] !== 0) || chamber[Slot.Unsettled] !== 0;
}

function bondPair(reactor: Reactor, waldo: number, cell: number, side: number): void {
  const { chamber } = reactor;
  const first = atomAt(chamber, cell);
  const second = atomAt(chamber, cell + stepTo(side));
  if (first === 0 || second === 0) return;
  const onBlues = isBlues(chamber, first) || isBlues(chamber, second);
  const mayOverlap =
    chamber[Slot.Unsettled] !== 0 && chamber[first + Atom.Molecule] !== chamber[second + Atom.Molecule];
  const bonded = mayOverlap ? bondOverlapping(reactor, first, second, side) : bond(chamber, first, second, side);
  // Where nothing changed, only a legacy bug can make a re-grab matter.
  if (bonded || reactor.hasBugs) regrabAfterPair(reactor, waldo, onBlues, bonded);
}

function debondPair(reactor: Reactor, waldo: number, cell: number, side: number): void {
  const { chamber } = reactor;
  const first = atomAt(chamber, cell);
  const second = atomAt(chamber, cell + stepTo(side));
  if (first === 0 || second === 0) return;
  if (chamber[Slot.Unsettled] !== 0 && (isShared(chamber, cell) || isShared(chamber, cell + stepTo(side)))) {
    noteUnconfirmed(reactor.memory, 'debond-under-overlap');
  }
  const order = bondOn(chamber[first + Atom.Makeup], side);
  if (order === 0 || chamber[first + Atom.Molecule] !== chamber[second + Atom.Molecule]) return;
  const onBlues = isBlues(chamber, first);
  changeBond(chamber, first, second, side, -1);
  sendToBack(chamber, chamber[first + Atom.Molecule]);
  if (order === 1) separatePiece(chamber, second);
  regrabAfterPair(reactor, waldo, onBlues, true);
}

function isBlues(chamber: Chamber, atom: number): boolean {
  return chamber[atom + Atom.Molecule] === chamber[Slot.Blue + Waldo.Holds];
}

/** A bond that is already triple succeeds without growing. */
export function canBond(first: number, second: number, side: number): boolean {
  return bondOn(first, side) === 3 || (spareBonds(first) > 0 && spareBonds(second) > 0);
}

function bond(chamber: Chamber, first: number, second: number, side: number): boolean {
  const makeup = chamber[first + Atom.Makeup];
  if (!canBond(makeup, chamber[second + Atom.Makeup], side)) return false;
  if (bondOn(makeup, side) < 3) changeBond(chamber, first, second, side, 1);
  const molecule = chamber[first + Atom.Molecule];
  const other = chamber[second + Atom.Molecule];
  if (other !== molecule) merge(chamber, molecule, other);
  sendToBack(chamber, molecule);
  return true;
}

/** Moves the atoms of `other` into the molecule. Where both have one in a cell, the molecule's own survives. */
function merge(chamber: Chamber, molecule: number, other: number): void {
  dropFromOrder(chamber, other);
  for (let atom = other; atom !== 0; ) {
    const next = chamber[atom + Atom.Next];
    const survivor = chamber[Slot.Unsettled] === 0 ? 0 : atomWithin(chamber, molecule, chamber[atom + Atom.Cell]);
    if (survivor === 0) {
      enlist(chamber, molecule, atom);
    } else {
      chamber[survivor + Atom.Makeup] = smashed(chamber[atom + Atom.Makeup], chamber[survivor + Atom.Makeup]);
      discardAtom(chamber, atom);
    }
    atom = next;
  }
}

/** Legacy Bond+ between two molecules: the second is written over the first, if the bond then succeeds. */
function bondOverlapping({ chamber, memory }: Reactor, first: number, second: number, side: number): boolean {
  const under = chamber[first + Atom.Molecule];
  const over = chamber[second + Atom.Molecule];
  const firstCell = chamber[first + Atom.Cell];
  const merged = (cell: number): number => {
    const destroyed = atomWithin(chamber, under, cell);
    const survivor = atomWithin(chamber, over, cell);
    if (destroyed === 0 || survivor === 0) return chamber[(destroyed || survivor) + Atom.Makeup];
    return smashed(chamber[destroyed + Atom.Makeup], chamber[survivor + Atom.Makeup]);
  };
  if (!canBond(merged(firstCell), merged(chamber[second + Atom.Cell]), side)) {
    if (overlap(chamber, under, over)) noteUnconfirmed(memory, 'failed-bond-keeps-overlap');
    return false;
  }
  merge(chamber, over, under);
  return bond(chamber, atomWithin(chamber, over, firstCell), second, side);
}

export function overlap(chamber: Chamber, molecule: number, other: number): boolean {
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    if (atomWithin(chamber, other, chamber[atom + Atom.Cell]) !== 0) return true;
  }
  return false;
}

/** With telekinesis, a pair of blue's that leaves blue's molecule as it was detaches red from that molecule. */
function regrabAfterPair(reactor: Reactor, waldo: number, onBlues: boolean, changed: boolean): void {
  const { chamber } = reactor;
  const blues = chamber[Slot.Blue + Waldo.Holds];
  regrab(reactor);
  if (waldo !== Slot.Blue || !reactor.rules.telekinesis) return;
  const detaches = blues !== 0 && !(onBlues && changed) && chamber[Slot.Red + Waldo.Holds] === blues;
  chamber[Slot.Detached] = !detaches ? Detached.No : onBlues ? Detached.ByHeldMolecule : Detached.ByOtherMolecule;
}
