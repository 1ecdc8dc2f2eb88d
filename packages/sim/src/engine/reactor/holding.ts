import { noteUnconfirmed } from '../evidence.js';
import { Atom, atomAt, isShared, moleculeAt, Slot, Waldo } from './chamber.js';
import type { Reactor } from './reactor.js';

/** The atom in a cell, for the commands that no record shows choosing among several. */
export function chooseAtom({ chamber, memory }: Reactor, cell: number): number {
  if (chamber[Slot.Unsettled] === 0) return chamber[cell];
  if (isShared(chamber, cell)) noteUnconfirmed(memory, 'oldest-atom-first');
  return atomAt(chamber, cell);
}

export function grab(reactor: Reactor, waldo: number): void {
  const { chamber } = reactor;
  const atom = chooseAtom(reactor, chamber[waldo + Waldo.Cell]);
  if (atom !== 0) chamber[waldo + Waldo.Holds] = chamber[atom + Atom.Molecule];
}

/** After molecules have changed, each waldo that was holding something takes whatever is now under it. */
export function regrab(reactor: Reactor): void {
  if (reactor.chamber[Slot.Red + Waldo.Holds] !== 0) regrabWith(reactor, Slot.Red);
  if (reactor.chamber[Slot.Blue + Waldo.Holds] !== 0) regrabWith(reactor, Slot.Blue);
}

function regrabWith({ chamber, memory }: Reactor, waldo: number): void {
  const cell = chamber[waldo + Waldo.Cell];
  const molecule = moleculeAt(chamber, cell);
  if (chamber[Slot.Unsettled] !== 0 && molecule !== chamber[waldo + Waldo.Holds] && isShared(chamber, cell)) {
    noteUnconfirmed(memory, 'regrab-changes-molecule');
  }
  chamber[waldo + Waldo.Holds] = molecule;
}
