// Which legacy bugs are switched on, and what a run owes to them and to unconfirmed rules.
import { HEADER, Header, WORLD, World } from './layout.js';

/** In the order of `BUGS`. */
export enum Bug {
  InputSmash,
  SplitSmash,
  RotationSmash,
  SparseCollisionChecks,
  Telekinesis,
  /** How many there are. `World.usesOfBug` has a word for each. */
  Count,
}

/** In the order of `UNCONFIRMED_RULES`, which says what each is. */
export enum Unconfirmed {
  OldestAtomFirst,
  FailedBondKeepsOverlap,
  DebondUnderOverlap,
  FuseLooksUpOnce,
  SwapUnderOverlap,
  OutputOrderUnderOverlap,
  RegrabChangesMolecule,
  WinBeforeOverlap,
  SkipOverAtom,
  SkipOverWall,
  DetachByOtherMolecule,
  DetachedSlide,
  DetachedRotationInPlace,
  HoldAtADistance,
  ExactOutputMatch,
  WallEnd,
  NearMiss,
  CutInParts,
  TallInput,
  FusesElementZero,
  BurnsWaste,
  UnchartedGround,
  SharedInlet,
  LoneTunnel,
  PrinterTiming,
}

export function hasAnyBug(): bool {
  return Header.bugs[HEADER] !== 0;
}

export function hasBug(bug: Bug): bool {
  return ((Header.bugs[HEADER] >> bug) & 1) !== 0;
}

export function noteBug(bug: Bug): void {
  World.usesOfBug[WORLD + bug]++;
  World.bugUses[WORLD]++;
}

export function noteUnconfirmed(rule: Unconfirmed): void {
  World.unconfirmed[WORLD] |= 1 << rule;
}
