// Whether a command would do anything. A player's symbols all have a purpose, so one that never acts points to a fault.
import { bondOn, canBond, elementIn, type Features, type LiveReactor, Op, splitOff, stepTo } from '@waldo/sim/engine';

function anyPair(reactor: LiveReactor, pairs: readonly number[], op: Op): boolean {
  for (const pair of pairs) {
    const side = pair & 1;
    const first = reactor.bitsAt(pair >> 1);
    const second = first < 0 ? -1 : reactor.bitsAt((pair >> 1) + stepTo(side));
    if (second < 0) continue;
    if (op === Op.BondMinus ? bondOn(first, side) > 0 : bondOn(first, side) < 3 && canBond(first, second, side))
      return true;
  }
  return false;
}

/** The elements that are on the sensors. */
export function sensed(reactor: LiveReactor, { sensors }: Features): number[] {
  return sensors.flatMap((cell) => (reactor.bitsAt(cell) < 0 ? [] : elementIn(reactor.bitsAt(cell))));
}

/** For a waldo whose turn it is. An Input and a Sync count as acting, though they may have to wait. */
export function wouldAct(reactor: LiveReactor, features: Features, colour: number, op: Op, element = -1): boolean {
  switch (op) {
    case Op.Grab:
      return !reactor.isHolding(colour) && reactor.bitsAt(reactor.cellOf(colour)) >= 0;
    case Op.GrabDrop:
      return reactor.isHolding(colour) || reactor.bitsAt(reactor.cellOf(colour)) >= 0;
    case Op.Drop:
    case Op.RotateClockwise:
    case Op.RotateAnticlockwise:
      return reactor.isHolding(colour);
    case Op.OutputPsi:
    case Op.OutputOmega:
      return reactor.canSend(op - Op.OutputPsi);
    case Op.BondPlus:
      return anyPair(reactor, features.plusPairs, op);
    case Op.BondMinus:
      return anyPair(reactor, features.minusPairs, op);
    case Op.Fuse:
      return features.fusers.some((cell) => reactor.bitsAt(cell) >= 0 && reactor.bitsAt(cell + 1) >= 0);
    case Op.Split:
      return features.splitters.some(
        (cell) => reactor.bitsAt(cell) >= 0 && splitOff(elementIn(reactor.bitsAt(cell))) > 0,
      );
    case Op.Swap:
      return features.tunnels.some((cell) => reactor.bitsAt(cell) >= 0);
    case Op.Sense:
      return sensed(reactor, features).includes(element);
    default:
      return op !== Op.Pause;
  }
}
