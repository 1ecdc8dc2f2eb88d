import { elementIn, fusedElement, splitOff, withElement } from '../atoms.js';
import { Cause, crash } from '../ending.js';
import { Atom, Reactor, TRAVELLERS, Waldo } from '../layout.js';
import { Bug, hasBug, noteBug, noteUnconfirmed, Unconfirmed } from '../legacy.js';
import { words } from '../platform.js';
import { addAtom, atomAt, isShared, putOnGrid, removeMolecule, unsettle } from './chamber.js';
import { chooseAtom, regrab } from './holding.js';
import { sendToBack } from './order.js';
import { cutBonds, trimBonds } from './pieces.js';

export function fuse(reactor: Reactor): void {
  for (let entry = Reactor.fusers[reactor]; words[entry] !== 0; entry++) {
    const cell = words[entry];
    const source = atomAt(reactor, cell);
    const target = atomAt(reactor, cell + 1);
    if (source === 0 || target === 0) continue;
    const first = elementIn(Atom.bits[source]);
    const second = elementIn(Atom.bits[target]);
    const element = fusedElement(first, second);
    if (element < 0) continue;
    if (first === 0 || second === 0) noteUnconfirmed(Unconfirmed.FusesElementZero);
    cutBonds(reactor, source);
    removeMolecule(reactor, source);
    if (atomAt(reactor, cell + 1) !== target) noteUnconfirmed(Unconfirmed.FuseLooksUpOnce);
    Atom.bits[target] = withElement(Atom.bits[target], element);
    trimBonds(reactor, target);
    regrab(reactor);
  }
}

export function split(reactor: Reactor, waldo: Waldo): bool {
  for (let entry = Reactor.splitters[reactor]; words[entry] !== 0; entry++) {
    const source = chooseAtom(reactor, words[entry]);
    if (source === 0) continue;
    const element = elementIn(Atom.bits[source]);
    if (splitOff(element) === 0) continue;
    const landing = words[entry] + 1;
    if (atomAt(reactor, landing) !== 0) {
      if (!hasBug(Bug.SplitSmash)) return crash(reactor, Cause.SplitOverlap, Waldo.colour[waldo], landing, landing);
      noteBug(Bug.SplitSmash);
      unsettle(reactor);
    }
    Atom.bits[source] = withElement(Atom.bits[source], element - splitOff(element));
    trimBonds(reactor, source);
    addAtom(reactor, 0, landing, splitOff(element));
    regrab(reactor);
  }
  return false;
}

export function swap(reactor: Reactor): void {
  const tunnels = Reactor.tunnels[reactor];
  let count = 0;
  for (; words[tunnels + count] !== 0; count++) {
    if (isShared(reactor, words[tunnels + count])) noteUnconfirmed(Unconfirmed.SwapUnderOverlap);
    const traveller = chooseAtom(reactor, words[tunnels + count]);
    words[TRAVELLERS + count] = traveller;
    if (traveller !== 0) cutBonds(reactor, traveller);
  }
  for (let index = 0; index < count; index++) {
    const atom = words[TRAVELLERS + index];
    const exit = words[tunnels + (index + 1 < count ? index + 1 : 0)];
    putOnGrid(reactor, exit, atom);
    if (atom === 0) continue;
    Atom.cell[atom] = exit;
    sendToBack(reactor, atom);
  }
  regrab(reactor);
}
