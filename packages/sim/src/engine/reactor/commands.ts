import { elementIn } from '../atoms.js';
import { columnOf, Grid, rowOf } from '../cells.js';
import { bondMinus, bondPlus } from './bonding.js';
import { Atom, colourOf, Motion, Slot, Waldo } from './chamber.js';
import { chooseAtom, grab } from './holding.js';
import { fuse, split, swap } from './nuclear.js';
import { arrowIn, headingIn, Op, operandIn, opIn } from './program.js';
import type { Reactor } from './reactor.js';
import { input, output } from './zones.js';

/** The word of its own program on which a waldo stands. */
export function wordUnder({ chamber, program }: Reactor, waldo: number): number {
  return program[(waldo === Slot.Red ? 0 : Grid.Size) + chamber[waldo + Waldo.Cell]];
}

/** One waldo's turn in the command phase: its arrow, then its command. The waldo is `Slot.Red` or `Slot.Blue`. */
export function act(reactor: Reactor, waldo: number): boolean {
  const { chamber } = reactor;
  const word = wordUnder(reactor, waldo);
  if (arrowIn(word) >= 0) chamber[waldo + Waldo.Heading] = arrowIn(word);
  if (opIn(word) > Op.Start) return runCommand(reactor, waldo, chamber[waldo + Waldo.Cell], word);
  chamber[waldo + Waldo.Motion] = Motion.Move;
  return false;
}

function runCommand(reactor: Reactor, waldo: number, cell: number, word: number): boolean {
  const { chamber } = reactor;
  const justRotated = chamber[waldo + Waldo.Motion] >= Motion.RotateClockwise;
  chamber[waldo + Waldo.Motion] = Motion.Move;
  const op = opIn(word);
  switch (op) {
    case Op.Grab:
      if (chamber[waldo + Waldo.Holds] === 0) grab(reactor, waldo);
      return false;
    case Op.Drop:
      chamber[waldo + Waldo.Holds] = 0;
      return false;
    case Op.GrabDrop:
      if (chamber[waldo + Waldo.Holds] === 0) grab(reactor, waldo);
      else chamber[waldo + Waldo.Holds] = 0;
      return false;
    case Op.RotateClockwise:
    case Op.RotateAnticlockwise:
      if (chamber[waldo + Waldo.Holds] !== 0 && !justRotated) {
        chamber[waldo + Waldo.Motion] = Motion.RotateClockwise + op - Op.RotateClockwise;
      }
      return false;
    case Op.Sync:
      if (!otherIsOnSync(reactor, waldo)) chamber[waldo + Waldo.Motion] = Motion.AwaitSync;
      return false;
    case Op.InputAlpha:
    case Op.InputBeta:
      return input(reactor, waldo, op - Op.InputAlpha);
    case Op.OutputPsi:
    case Op.OutputOmega:
      output(reactor, waldo, op - Op.OutputPsi);
      return false;
    case Op.BondPlus:
      bondPlus(reactor, waldo);
      return false;
    case Op.BondMinus:
      bondMinus(reactor, waldo);
      return false;
    case Op.Fuse:
      fuse(reactor);
      return false;
    case Op.Split:
      return split(reactor, waldo);
    case Op.Swap:
      swap(reactor);
      return false;
    case Op.Sense:
      if (senses(reactor, operandIn(word))) chamber[waldo + Waldo.Heading] = headingIn(word);
      return false;
    case Op.FlipFlop: {
      const row = waldo + Waldo.FlipFlops + rowOf(cell);
      const bit = 1 << columnOf(cell);
      if ((chamber[row] & bit) !== 0) chamber[waldo + Waldo.Heading] = headingIn(word);
      chamber[row] ^= bit;
      return false;
    }
    case Op.Control:
      return reactor.ending.control(reactor.building, colourOf(waldo), cell);
    default:
      return false;
  }
}

function otherIsOnSync(reactor: Reactor, waldo: number): boolean {
  return opIn(wordUnder(reactor, Slot.Red + Slot.Blue - waldo)) === Op.Sync;
}

function senses(reactor: Reactor, element: number): boolean {
  const { sensors } = reactor.features;
  for (let index = 0; index < sensors.length; index++) {
    const atom = chooseAtom(reactor, sensors[index]);
    if (atom !== 0 && elementIn(reactor.chamber[atom + Atom.Makeup]) === element) return true;
  }
  return false;
}
