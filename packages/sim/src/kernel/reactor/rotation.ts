import { turned } from '../atoms.js';
import { columnOf, Grid, rowOf } from '../cells.js';
import { Cause, crash } from '../ending.js';
import { Atom, HEADER, Header, Molecule, OUTER_WALLS, Reactor, Sweep, Touch, Waldo } from '../layout.js';
import { Bug, noteBug, noteUnconfirmed, Unconfirmed } from '../legacy.js';
import { words } from '../platform.js';
import { anotherMolecule, isSettled, moveAtom, onGrid, unsettle } from './chamber.js';
import { fitsAbout, Samples, samplesInTouch, slideTowards, turnAbout } from './sweeps.js';
import { slides, turnsClockwise } from './waldos.js';
import { Wall, wallKind } from './walls.js';

/** Whether the waldo's molecule touches a wall or a standing atom as it turns. The `moving` molecule isn't standing. */
export function turnCrashes(reactor: Reactor, waldo: Waldo, moving: Molecule): bool {
  const pivot = Waldo.cell[waldo];
  const hasQuantumWalls = Reactor.walls[reactor] !== OUTER_WALLS;
  const anyStanding = hasOthers(reactor, Waldo.holds[waldo], moving);
  for (let atom = Waldo.holds[waldo]; atom !== 0; atom = Atom.next[atom]) {
    const from = Atom.cell[atom];
    if (from === pivot) continue;
    const sweep = turnAbout(pivot, from, turnsClockwise(waldo));
    if ((hasQuantumWalls || !fitsAbout(sweep, pivot)) && hitsWall(reactor, waldo, from, sweep)) return true;
    if (anyStanding && hitsAtom(reactor, waldo, from, sweep, moving)) return true;
  }
  return false;
}

function hasOthers(reactor: Reactor, first: Molecule, second: Molecule): bool {
  let molecule = Reactor.oldest[reactor];
  while (molecule === first || molecule === second) molecule = Molecule.newer[molecule];
  return molecule !== reactor;
}

function hitsWall(reactor: Reactor, waldo: Waldo, from: i32, sweep: Sweep): bool {
  for (let entry = sweep + Sweep.EDGES; entry < Sweep.edgesEnd[sweep]; entry += Touch.SIZE) {
    const cell = Waldo.cell[waldo] + Touch.cell[entry];
    const walls = cell >= 0 && cell < Grid.Size ? words[Reactor.walls[reactor] + cell] : Wall.Outside;
    const bits = walls & Touch.walls[entry];
    if (bits !== 0 && touch(reactor, Touch.samples[entry], wallKind(cell, bits), waldo, from, from)) return true;
  }
  return false;
}

function hitsAtom(reactor: Reactor, waldo: Waldo, from: i32, sweep: Sweep, moving: Molecule): bool {
  const molecule = Waldo.holds[waldo];
  const pivot = Waldo.cell[waldo];
  const end = Sweep.cellsEnd[sweep];
  for (let entry = sweep + Sweep.CELLS; entry < end; entry += Touch.SIZE) {
    const cell = pivot + Touch.cell[entry];
    const standing = cell >= 0 && cell < Grid.Size ? Atom.molecule[onGrid(reactor, cell)] : 0;
    if (anotherMolecule(standing, molecule, moving) === 0) continue;
    if (touch(reactor, Touch.samples[entry], Cause.Collision, waldo, from, cell)) return true;
  }
  return false;
}

/** Whether the molecule that one waldo turns touches the one that the other slides or turns. */
export function moversCollide(reactor: Reactor, turner: Waldo, otherWaldo: Waldo): bool {
  const pivot = Waldo.cell[turner];
  for (let other = Waldo.holds[otherWaldo]; other !== 0; other = Atom.next[other]) {
    const otherCell = Atom.cell[other];
    const origin = slides(otherWaldo) ? otherCell : Waldo.cell[otherWaldo];
    const otherSweep = slides(otherWaldo)
      ? slideTowards(Waldo.heading[otherWaldo])
      : turnAbout(origin, otherCell, turnsClockwise(otherWaldo));
    const across = columnOf(origin) - columnOf(pivot);
    const down = rowOf(origin) - rowOf(pivot);
    for (let atom = Waldo.holds[turner]; atom !== 0; atom = Atom.next[atom]) {
      const cell = Atom.cell[atom];
      const samples = samplesInTouch(turnAbout(pivot, cell, turnsClockwise(turner)), otherSweep, across, down);
      if (samples !== 0 && touch(reactor, samples, Cause.Collision, turner, cell, otherCell)) return true;
    }
  }
  return false;
}

/** A touch is a crash at a sample that the rules test. At any other, a legacy bug has let it pass. */
function touch(reactor: Reactor, samples: i32, cause: Cause, waldo: Waldo, cell: i32, otherCell: i32): bool {
  if ((samples & Header.testedSamples[HEADER]) !== 0)
    return crash(reactor, cause, Waldo.colour[waldo], cell, otherCell);
  Reactor.overlooked[reactor] |= samples;
  if ((samples & Samples.All) === 0) return false;
  if (cause !== Cause.Collision) noteUnconfirmed(Unconfirmed.SkipOverWall);
  else if ((samples & Samples.Landing) === 0) noteUnconfirmed(Unconfirmed.SkipOverAtom);
  return false;
}

/** Notes the bugs and doubts that let this tick's rotations pass, and leaves an untested landing to the next standing test. */
export function accountForOverlooked(reactor: Reactor): void {
  const samples = Reactor.overlooked[reactor];
  if (samples === 0) return;
  Reactor.overlooked[reactor] = 0;
  if (((samples >> Samples.Count) & Header.testedSamples[HEADER]) !== 0) noteUnconfirmed(Unconfirmed.WallEnd);
  else if ((samples & Samples.All) === 0) noteUnconfirmed(Unconfirmed.NearMiss);
  if ((samples & Samples.OddTenths) !== 0) noteBug(Bug.SparseCollisionChecks);
  if ((samples & Samples.Landing) === 0) return;
  noteBug(Bug.RotationSmash);
  unsettle(reactor);
}

/** Turns a molecule a quarter. */
export function rotate(reactor: Reactor, molecule: Molecule, pivot: i32, clockwise: bool): void {
  for (let atom = molecule; atom !== 0; atom = Atom.next[atom]) {
    const from = Atom.cell[atom];
    const to = pivot + Sweep.landing[turnAbout(pivot, from, clockwise)];
    Atom.bits[atom] = turned(Atom.bits[atom], clockwise);
    if (isSettled(reactor)) moveAtom(reactor, atom, from, to);
    else Atom.cell[atom] = to;
  }
}
