// Input and Output: the only commands by which a reactor meets the overworld.
import { REACTOR_COLUMNS, ZONE_SIZE } from '../../model/constants.js';
import { bitsIn, placedAtom, placeIn } from '../atoms.js';
import { cellAt, Grid, isInside } from '../cells.js';
import { Cause, crash, End, stop } from '../ending.js';
import { Atom, Molecule, NO_PIPE, Pipe, Reactor, Shape, Waldo, WORLD, World } from '../layout.js';
import { Bug, hasBug, noteBug, noteUnconfirmed, Unconfirmed } from '../legacy.js';
import { put, take } from '../overworld/pipe.js';
import { listedShape, listPlacedAtom } from '../shapes.js';
import { addAtom, atomAt, isSettled, overlap, removeMolecule, unsettle } from './chamber.js';
import { isHeld, Motion } from './waldos.js';

/** A reactor's pipes, in the order of their commands. `None` has no pipe. */
export enum Port {
  Alpha,
  Beta,
  Psi,
  Omega,
  None,
}

export function pipeAt(reactor: Reactor, port: Port): Pipe {
  return Reactor.pipes[reactor + port];
}

/** The zone is 0 for α and 1 for β. */
function inputCorner(reactor: Reactor, zone: i32): i32 {
  return zone === 0 ? cellAt(0, 0) : Reactor.betaCorner[reactor];
}

/** The zone is 0 for ψ and 1 for ω. */
function outputCorner(zone: i32): i32 {
  return cellAt(REACTOR_COLUMNS - ZONE_SIZE, zone * ZONE_SIZE);
}

/** @inline */
export function input(reactor: Reactor, waldo: Waldo, zone: i32): bool {
  const pipe = pipeAt(reactor, Port.Alpha + zone);
  if (Pipe.readyAt[pipe] <= World.clock[WORLD]) return land(reactor, waldo, pipe, zone);
  Waldo.motion[waldo] = Motion.AwaitInput;
  return false;
}

function land(reactor: Reactor, waldo: Waldo, pipe: Pipe, zone: i32): bool {
  const shape = take(pipe, World.clock[WORLD]);
  const corner = inputCorner(reactor, zone);
  const count = Shape.atomCount[shape];
  let smashes = false;
  for (let index = 0; index < count; index++) {
    const cell = corner + placeIn(Shape.atoms[shape + index]);
    // A molecule from a large output can be taller than what is left below β's corner.
    if (!isInside(cell)) return crash(reactor, Cause.Wall, Waldo.colour[waldo], cell, cell);
    if (cell - corner >= ZONE_SIZE * Grid.Stride) noteUnconfirmed(Unconfirmed.TallInput);
    if (atomAt(reactor, cell) === 0) continue;
    if (!hasBug(Bug.InputSmash)) return crash(reactor, Cause.InputOverlap, Waldo.colour[waldo], cell, cell);
    smashes = true;
  }
  if (smashes) {
    noteBug(Bug.InputSmash);
    unsettle(reactor);
  }
  let molecule = 0;
  for (let index = 0; index < count; index++) {
    const placed = Shape.atoms[shape + index];
    molecule = addAtom(reactor, molecule, corner + placeIn(placed), bitsIn(placed));
  }
  return false;
}

/** @inline */
export function output(reactor: Reactor, waldo: Waldo, zone: i32): bool {
  const molecule = pipeAt(reactor, Port.Psi + zone) === NO_PIPE ? 0 : nextToLeave(reactor, reactor, zone);
  return molecule !== 0 && send(reactor, waldo, molecule, zone);
}

function send(reactor: Reactor, waldo: Waldo, molecule: Molecule, zone: i32): bool {
  const pipe = pipeAt(reactor, Port.Psi + zone);
  const clock = World.clock[WORLD];
  if (Pipe.freeAt[pipe] <= clock) {
    const second = nextToLeave(reactor, molecule, zone);
    for (let later = second; later !== 0 && !isSettled(reactor); later = nextToLeave(reactor, later, zone)) {
      if (overlap(molecule, later)) noteUnconfirmed(Unconfirmed.OutputOrderUnderOverlap);
    }
    const shape = shapeOf(molecule, outputCorner(zone));
    if (shape === 0) return stop(End.HeapFull, Reactor.building[reactor]);
    put(pipe, shape, clock);
    removeMolecule(reactor, molecule);
    if (second === 0) return false;
  }
  Waldo.motion[waldo] = Motion.AwaitOutput;
  return false;
}

/** The next molecule that an output zone would send, after this one or with the reactor in its place the first; or 0. */
export function nextToLeave(reactor: Reactor, after: Molecule, zone: i32): Molecule {
  return nextWithin(reactor, after, outputCorner(zone), zone === 0 ? Reactor.psiRows[reactor] : ZONE_SIZE, ZONE_SIZE);
}

/**
 * The next molecule in the order that is unheld and wholly in an area, or 0.
 * @inline
 */
export function nextWithin(reactor: Reactor, after: Molecule, corner: i32, rows: i32, columns: i32): Molecule {
  for (let molecule = Molecule.newer[after]; molecule !== reactor; molecule = Molecule.newer[molecule]) {
    if (isHeld(reactor, molecule)) continue;
    let atom = molecule;
    for (; atom !== 0; atom = Atom.next[atom]) {
      const offset = Atom.cell[atom] - corner;
      if (offset < 0 || offset >= rows * Grid.Stride || (offset & (Grid.Stride - 1)) >= columns) break;
    }
    if (atom === 0) return molecule;
  }
  return 0;
}

/** 0 if the heap is full. */
export function shapeOf(molecule: Molecule, corner: i32): Shape {
  let count = 0;
  for (let atom = molecule; atom !== 0; atom = Atom.next[atom]) {
    listPlacedAtom(count++, placedAtom(Atom.cell[atom] - corner, Atom.bits[atom]));
  }
  return listedShape(count);
}
