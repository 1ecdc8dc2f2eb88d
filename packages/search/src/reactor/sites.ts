// A *site* is a place where a reaction acts: a pair of bonders, or any other feature's cell with the one to its right.
import {
  bonderPair,
  bondOn,
  canBond,
  Direction,
  elementIn,
  fusedElement,
  Op,
  splitOff,
  stepTo,
} from '@waldo/sim/engine';

export function siteAt(cell: number, heading: number = Direction.Right): number {
  return bonderPair(cell, heading);
}

export function secondCell(site: number): number {
  return (site >> 1) + stepTo(site & 1);
}

/** Whether a reaction changes anything at a site that has these atoms (or 0) on its first and second cell. */
export function acts(kind: number, first: number, second: number, heading: number): boolean {
  if (first === 0) return false;
  switch (kind) {
    case Op.BondPlus:
      return second !== 0 && bondOn(first, heading) < 3 && canBond(first, second, heading);
    case Op.BondMinus:
      return bondOn(first, heading) > 0;
    case Op.Fuse:
      return second !== 0 && fusedElement(elementIn(first), elementIn(second)) >= 0;
    case Op.Split:
      return splitOff(elementIn(first)) > 0;
    default:
      return true;
  }
}
