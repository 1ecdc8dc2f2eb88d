import { isInside, stepTo } from '../cells.js';
import { noteBug, noteUnconfirmed } from '../evidence.js';
import { Detached } from './bonding.js';
import { Atom, atomWithin, type Chamber, Motion, Slot, settle, Waldo } from './chamber.js';
import type { Reactor } from './reactor.js';
import { accountForOverlooked, moversCollide, turn, turnCrashes } from './rotation.js';
import { slide, slideCrashes, slidesMeet, trySlide } from './sliding.js';

/** A reactor's move phase. Everything is tested before anything moves, so a crash leaves the picture whole. */
export function move(reactor: Reactor): boolean {
  const { chamber } = reactor;
  if (chamber[Slot.Unsettled] !== 0 && standingTestFails(reactor)) return true;
  const redTo = destination(chamber, Slot.Red);
  const blueTo = destination(chamber, Slot.Blue);
  const red = chamber[Slot.Red + Waldo.Holds];
  const blue = chamber[Slot.Blue + Waldo.Holds];
  if (red !== 0 && (blue !== 0 || chamber[Slot.Detached] !== Detached.No)) {
    if (carryBoth(reactor)) return true;
  } else if ((red | blue) !== 0 && carry(reactor, red !== 0 ? Slot.Red : Slot.Blue)) {
    return true;
  }
  chamber[Slot.Red + Waldo.Cell] = redTo;
  chamber[Slot.Blue + Waldo.Cell] = blueTo;
  return false;
}

/** The cell where the waldo ends this tick. */
function destination(chamber: Chamber, waldo: number): number {
  const cell = chamber[waldo + Waldo.Cell];
  if (chamber[waldo + Waldo.Motion] !== Motion.Move) return cell;
  const ahead = cell + stepTo(chamber[waldo + Waldo.Heading]);
  if (chamber[ahead] !== Slot.Wall) return ahead;
  chamber[waldo + Waldo.Motion] = Motion.AgainstWall;
  return cell;
}

/** Whether an overlap that legacy rules allowed has outlasted both waldos' commands. */
function standingTestFails({ chamber, ending, building }: Reactor): boolean {
  const atom = settle(chamber);
  if (atom === 0) return false;
  const cell = chamber[atom + Atom.Cell];
  return ending.crash(building, isInside(cell) ? 'overlap' : 'wall', -1, cell, cell);
}

function slides(chamber: Chamber, waldo: number): boolean {
  return chamber[waldo + Waldo.Motion] === Motion.Move;
}

function turns(chamber: Chamber, waldo: number): boolean {
  return chamber[waldo + Waldo.Motion] >= Motion.RotateClockwise;
}

/** Moves the waldo's molecule while all others stand. */
function carry(reactor: Reactor, waldo: number): boolean {
  const { chamber } = reactor;
  if (!slides(chamber, waldo)) return turns(chamber, waldo) && testAndLand(reactor, waldo);
  const step = stepTo(chamber[waldo + Waldo.Heading]);
  if (!reactor.hasQuantumWalls && trySlide(chamber, chamber[waldo + Waldo.Holds], step)) return false;
  return testAndLand(reactor, waldo);
}

function testAndLand(reactor: Reactor, waldo: number): boolean {
  const { chamber } = reactor;
  if (moveCrashes(reactor, waldo, 0)) return true;
  if (chamber[Slot.Overlooked] !== 0) accountForOverlooked(reactor);
  land(chamber, waldo);
  return false;
}

/** Whether the waldo's molecule hits a wall or a standing atom. The `moving` molecule isn't standing. */
function moveCrashes(reactor: Reactor, waldo: number, moving: number): boolean {
  const { chamber } = reactor;
  if (turns(chamber, waldo)) return turnCrashes(reactor, waldo, moving);
  return slideCrashes(reactor, waldo, chamber[waldo + Waldo.Holds], moving);
}

function land(chamber: Chamber, waldo: number): void {
  const molecule = chamber[waldo + Waldo.Holds];
  const motion = chamber[waldo + Waldo.Motion];
  if (motion === Motion.Move) slide(chamber, molecule, chamber[waldo + Waldo.Heading]);
  else turn(chamber, molecule, chamber[waldo + Waldo.Cell], motion === Motion.RotateClockwise);
}

function carryBoth(reactor: Reactor): boolean {
  const { chamber } = reactor;
  const red = chamber[Slot.Red + Waldo.Holds];
  const blue = chamber[Slot.Blue + Waldo.Holds];
  const redSlides = slides(chamber, Slot.Red);
  const blueSlides = slides(chamber, Slot.Blue);
  const redMoves = redSlides || turns(chamber, Slot.Red);
  const blueMoves = blueSlides || turns(chamber, Slot.Blue);
  const inStep = redSlides && blueSlides && chamber[Slot.Red + Waldo.Heading] === chamber[Slot.Blue + Waldo.Heading];
  const detached = chamber[Slot.Detached];
  chamber[Slot.Detached] = Detached.No;

  if (!redMoves && !blueMoves) return false;
  if (red === blue && inStep) return carry(reactor, Slot.Red);
  if (detached !== Detached.No) return carryDetached(reactor, detached);
  if (red === blue) {
    const puller = redMoves ? Slot.Red : Slot.Blue;
    return reactor.crash('pulled-apart', puller, chamber[Slot.Red + Waldo.Cell], chamber[Slot.Blue + Waldo.Cell]);
  }
  if (!redMoves || !blueMoves) return carry(reactor, redMoves ? Slot.Red : Slot.Blue);

  if (redSlides && blueSlides) {
    if (slideCrashes(reactor, Slot.Red, red, inStep ? blue : 0)) return true;
    if (slideCrashes(reactor, Slot.Blue, blue, inStep ? red : 0)) return true;
    if (!inStep && slidesMeet(reactor, Slot.Red, Slot.Blue)) return true;
  } else if (turnWithMoverCrashes(reactor, red, blue)) {
    return true;
  }
  land(chamber, Slot.Red);
  land(chamber, Slot.Blue);
  return false;
}

/** For two molecules on the move, of which at least one turns. */
function turnWithMoverCrashes(reactor: Reactor, red: number, blue: number): boolean {
  const { chamber } = reactor;
  const redTurns = turns(chamber, Slot.Red);
  if (moveCrashes(reactor, Slot.Red, blue) || moveCrashes(reactor, Slot.Blue, red)) return true;
  if (moversCollide(reactor, redTurns ? Slot.Red : Slot.Blue, redTurns ? Slot.Blue : Slot.Red)) return true;
  if (chamber[Slot.Overlooked] !== 0) accountForOverlooked(reactor);
  return false;
}

/** Telekinesis: red holds on without pulling, though its rotation still counts. */
function carryDetached(reactor: Reactor, detached: Detached): boolean {
  const { chamber, memory } = reactor;
  const molecule = chamber[Slot.Red + Waldo.Holds];
  const blueHolds = chamber[Slot.Blue + Waldo.Holds];
  noteBug(memory, 'telekinesis');
  if (detached === Detached.ByOtherMolecule) noteUnconfirmed(memory, 'detach-by-other-molecule');

  if (!turns(chamber, Slot.Red)) {
    noteUnconfirmed(memory, 'detached-slide');
    noteUnconfirmed(memory, 'hold-at-a-distance');
    return blueHolds !== 0 && carry(reactor, Slot.Blue);
  }
  if (blueHolds !== molecule || !slides(chamber, Slot.Blue)) {
    noteUnconfirmed(memory, 'detached-rotation-in-place');
    return blueHolds === molecule || blueHolds === 0 ? carry(reactor, Slot.Red) : carryBoth(reactor);
  }
  if (carry(reactor, Slot.Blue)) return true;
  const step = stepTo(chamber[Slot.Blue + Waldo.Heading]);
  const redCell = chamber[Slot.Red + Waldo.Cell];
  chamber[Slot.Unsettled] = 1;
  turn(chamber, molecule, redCell + step, chamber[Slot.Red + Waldo.Motion] === Motion.RotateClockwise);
  if (
    !atomWithin(chamber, molecule, redCell) ||
    !atomWithin(chamber, molecule, chamber[Slot.Blue + Waldo.Cell] + step)
  ) {
    noteUnconfirmed(memory, 'hold-at-a-distance');
  }
  return false;
}
