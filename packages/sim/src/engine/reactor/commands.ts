import { elementIn } from '../atoms.js';
import { columnOf, Grid, rowOf } from '../cells.js';
import { bondMinus, bondPlus } from './bonding.js';
import { Atom, type Chamber, colourOf, Motion, Slot, Waldo } from './chamber.js';
import { chooseAtom, grab } from './holding.js';
import { fuse, split, swap } from './nuclear.js';
import { arrowIn, headingIn, Op, operandIn, opIn } from './program.js';
import type { Reactor } from './reactor.js';
import { input, output } from './zones.js';

/** The word of its own program on which a waldo stands. */
export function wordUnder({ chamber, program }: Reactor, waldo: number): number {
  return program[(waldo === Slot.Red ? 0 : Grid.Size) + chamber[waldo + Waldo.Cell]];
}

/** One waldo's turn in the command phase. The waldo is `Slot.Red` or `Slot.Blue`. */
export function act(reactor: Reactor, waldo: number): boolean {
  return actInTurn(reactor, waldo, waldo);
}

/** The turns of the waldos from the first to the last: for each its arrow, then its command. */
export function actInTurn(reactor: Reactor, first: number, last: number): boolean {
  const { chamber } = reactor;
  for (let waldo = first; waldo <= last; waldo += Slot.Blue - Slot.Red) {
    const word = wordUnder(reactor, waldo);
    const lastMotion = chamber[waldo + Waldo.Motion];
    chamber[waldo + Waldo.Motion] = Motion.Move;
    if (arrowIn(word) >= 0) chamber[waldo + Waldo.Heading] = arrowIn(word);
    const op = opIn(word);
    switch (op) {
      case Op.Grab:
        if (chamber[waldo + Waldo.Holds] === 0) grab(reactor, waldo);
        break;
      case Op.Drop:
        chamber[waldo + Waldo.Holds] = 0;
        break;
      case Op.GrabDrop:
        if (chamber[waldo + Waldo.Holds] === 0) grab(reactor, waldo);
        else chamber[waldo + Waldo.Holds] = 0;
        break;
      case Op.RotateClockwise:
      case Op.RotateAnticlockwise:
        if (chamber[waldo + Waldo.Holds] !== 0 && lastMotion < Motion.RotateClockwise) {
          chamber[waldo + Waldo.Motion] = Motion.RotateClockwise + op - Op.RotateClockwise;
        }
        break;
      case Op.Sync:
        if (!otherIsOnSync(reactor, waldo)) chamber[waldo + Waldo.Motion] = Motion.AwaitSync;
        break;
      case Op.InputAlpha:
      case Op.InputBeta:
        if (input(reactor, waldo, op - Op.InputAlpha)) return true;
        break;
      case Op.OutputPsi:
      case Op.OutputOmega:
        output(reactor, waldo, op - Op.OutputPsi);
        break;
      case Op.BondPlus:
        bondPlus(reactor, waldo);
        break;
      case Op.BondMinus:
        bondMinus(reactor, waldo);
        break;
      case Op.Fuse:
        fuse(reactor);
        break;
      case Op.Split:
        if (split(reactor, waldo)) return true;
        break;
      case Op.Swap:
        swap(reactor);
        break;
      case Op.Sense:
        sense(reactor, waldo, word);
        break;
      case Op.FlipFlop:
        flipFlop(chamber, waldo, word);
        break;
      case Op.Control:
        return reactor.ending.control(reactor.building, colourOf(waldo), chamber[waldo + Waldo.Cell]);
    }
  }
  return false;
}

function otherIsOnSync(reactor: Reactor, waldo: number): boolean {
  return opIn(wordUnder(reactor, Slot.Red + Slot.Blue - waldo)) === Op.Sync;
}

function sense(reactor: Reactor, waldo: number, word: number): void {
  const { chamber } = reactor;
  const { sensors } = reactor.features;
  for (let index = 0; index < sensors.length; index++) {
    const atom = chooseAtom(reactor, sensors[index]);
    if (atom !== 0 && elementIn(chamber[atom + Atom.Makeup]) === operandIn(word)) {
      chamber[waldo + Waldo.Heading] = headingIn(word);
      return;
    }
  }
}

function flipFlop(chamber: Chamber, waldo: number, word: number): void {
  const cell = chamber[waldo + Waldo.Cell];
  const row = waldo + Waldo.FlipFlops + rowOf(cell);
  const bit = 1 << columnOf(cell);
  if ((chamber[row] & bit) !== 0) chamber[waldo + Waldo.Heading] = headingIn(word);
  chamber[row] ^= bit;
}
