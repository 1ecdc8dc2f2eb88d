import { HEAVIEST_FUSION } from '../../model/elements.js';
import { elementIn, withElement } from '../atoms.js';
import { noteBug, noteUnconfirmed } from '../evidence.js';
import { Atom, addAtom, atomAt, isShared, removeMolecule, Slot, sendToBack } from './chamber.js';
import { chooseAtom, regrab } from './holding.js';
import { cutBonds, trimBonds } from './pieces.js';
import type { Reactor } from './reactor.js';

export function fuse(reactor: Reactor): void {
  const { chamber } = reactor;
  const { fusers } = reactor.features;
  for (let index = 0; index < fusers.length; index++) {
    const source = atomAt(chamber, fusers[index]);
    if (source === 0) continue;
    const target = atomAt(chamber, fusers[index] + 1);
    if (target === 0) continue;
    const element = elementIn(chamber[source + Atom.Makeup]) + elementIn(chamber[target + Atom.Makeup]);
    if (element > HEAVIEST_FUSION) continue;
    cutBonds(chamber, source);
    removeMolecule(chamber, source);
    if (atomAt(chamber, fusers[index] + 1) !== target) noteUnconfirmed(reactor.memory, 'fuse-looks-up-once');
    chamber[target + Atom.Makeup] = withElement(chamber[target + Atom.Makeup], element);
    trimBonds(chamber, target);
    regrab(reactor);
  }
}

export function split(reactor: Reactor, waldo: number): boolean {
  const { chamber } = reactor;
  const { splitters } = reactor.features;
  for (let index = 0; index < splitters.length; index++) {
    const source = chooseAtom(reactor, splitters[index]);
    if (source === 0) continue;
    const element = elementIn(chamber[source + Atom.Makeup]);
    if (element < 2) continue;
    const landing = splitters[index] + 1;
    if (atomAt(chamber, landing) !== 0) {
      if (!reactor.rules['split-smash']) return reactor.crash('split-overlap', waldo, landing, landing);
      noteBug(reactor.memory, 'split-smash');
      chamber[Slot.Unsettled] = 1;
    }
    chamber[source + Atom.Makeup] = withElement(chamber[source + Atom.Makeup], element - (element >> 1));
    trimBonds(chamber, source);
    addAtom(chamber, 0, landing, element >> 1);
    regrab(reactor);
  }
  return false;
}

const travellers = new Int16Array(Slot.MostAtoms);

export function swap(reactor: Reactor): void {
  const { chamber } = reactor;
  const { tunnels } = reactor.features;
  for (let index = 0; index < tunnels.length; index++) {
    if (isShared(chamber, tunnels[index])) noteUnconfirmed(reactor.memory, 'swap-under-overlap');
    travellers[index] = chooseAtom(reactor, tunnels[index]);
    if (travellers[index] !== 0) cutBonds(chamber, travellers[index]);
  }
  for (let index = 0; index < tunnels.length; index++) {
    const atom = travellers[index];
    const exit = tunnels[index + 1 < tunnels.length ? index + 1 : 0];
    chamber[exit] = atom;
    if (atom === 0) continue;
    chamber[atom + Atom.Cell] = exit;
    sendToBack(chamber, atom);
  }
  regrab(reactor);
}
