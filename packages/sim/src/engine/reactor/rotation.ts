import type { CrashCause } from '../../model/outcome.js';
import { turned } from '../atoms.js';
import { columnOf, Grid, rowOf } from '../cells.js';
import { noteBug, noteUnconfirmed } from '../evidence.js';
import { Atom, type Chamber, Motion, moveAtom, Slot, Waldo } from './chamber.js';
import type { Reactor } from './reactor.js';
import { ATOM_DIAMETER, Samples, SLIDES, type Sweep, turnAbout } from './sweeps.js';
import { Wall, wallKind } from './walls.js';

/** Whether the waldo's molecule touches a wall or a standing atom as it turns. The `moving` molecule isn't standing. */
export function turnCrashes(reactor: Reactor, waldo: number, moving: number): boolean {
  const { chamber } = reactor;
  const pivot = chamber[waldo + Waldo.Cell];
  const clockwise = chamber[waldo + Waldo.Motion] === Motion.RotateClockwise;
  const anyStanding = chamber[Slot.OrderEnd] - Slot.Order > (moving === 0 ? 1 : 2);
  for (let atom = chamber[waldo + Waldo.Holds]; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const from = chamber[atom + Atom.Cell];
    if (from === pivot) continue;
    const sweep = turnAbout(pivot, from, clockwise);
    if ((reactor.hasQuantumWalls || !sweep.fitsAbout(pivot)) && hitsWall(reactor, waldo, from, sweep)) return true;
    if (anyStanding && hitsAtom(reactor, waldo, from, sweep, moving)) return true;
  }
  return false;
}

function hitsWall(reactor: Reactor, waldo: number, from: number, { edges }: Sweep): boolean {
  const { chamber, walls } = reactor;
  for (let entry = 0; entry < edges.length; entry += 3) {
    const cell = chamber[waldo + Waldo.Cell] + edges[entry];
    const bits = (cell >= 0 && cell < Grid.Size ? walls[cell] : Wall.Outside) & edges[entry + 1];
    if (bits !== 0 && touch(reactor, edges[entry + 2], wallKind(cell, bits), waldo, from, from)) return true;
  }
  return false;
}

function hitsAtom(reactor: Reactor, waldo: number, from: number, { cells }: Sweep, moving: number): boolean {
  const { chamber } = reactor;
  const molecule = chamber[waldo + Waldo.Holds];
  const pivot = chamber[waldo + Waldo.Cell];
  for (let entry = 0; entry < cells.length; entry += 2) {
    const cell = pivot + cells[entry];
    const standing = cell >= 0 && cell < Grid.Size ? chamber[cell] : 0;
    if (standing <= 0) continue;
    const other = chamber[standing + Atom.Molecule];
    if (other === molecule || other === moving) continue;
    if (touch(reactor, cells[entry + 1], 'collision', waldo, from, cell)) return true;
  }
  return false;
}

/** Whether the molecule that one waldo turns touches the one that the other slides or turns. */
export function moversCollide(reactor: Reactor, turner: number, otherWaldo: number): boolean {
  const { chamber } = reactor;
  const pivot = chamber[turner + Waldo.Cell];
  const clockwise = chamber[turner + Waldo.Motion] === Motion.RotateClockwise;
  const motion = chamber[otherWaldo + Waldo.Motion];
  for (let other = chamber[otherWaldo + Waldo.Holds]; other !== 0; other = chamber[other + Atom.Next]) {
    const otherCell = chamber[other + Atom.Cell];
    const origin = motion === Motion.Move ? otherCell : chamber[otherWaldo + Waldo.Cell];
    const otherSweep =
      motion === Motion.Move
        ? SLIDES[chamber[otherWaldo + Waldo.Heading]]
        : turnAbout(origin, otherCell, motion === Motion.RotateClockwise);
    const across = columnOf(origin) - columnOf(pivot);
    const down = rowOf(origin) - rowOf(pivot);
    for (let atom = chamber[turner + Waldo.Holds]; atom !== 0; atom = chamber[atom + Atom.Next]) {
      const cell = chamber[atom + Atom.Cell];
      const samples = samplesInTouch(turnAbout(pivot, cell, clockwise), otherSweep, across, down);
      if (samples !== 0 && touch(reactor, samples, 'collision', turner, cell, otherCell)) return true;
    }
  }
  return false;
}

/** When two moving atoms touch, if the second's way counts from a cell so far across and down from the first's. */
function samplesInTouch(first: Sweep, second: Sweep, across: number, down: number): number {
  if (
    second.left + across - first.right >= ATOM_DIAMETER ||
    first.left - second.right - across >= ATOM_DIAMETER ||
    second.top + down - first.bottom >= ATOM_DIAMETER ||
    first.top - second.bottom - down >= ATOM_DIAMETER
  ) {
    return 0;
  }
  let samples = 0;
  for (let sample = 0; sample < Samples.Count; sample++) {
    const x = second.x[sample] + across - first.x[sample];
    const y = second.y[sample] + down - first.y[sample];
    if (x * x + y * y < ATOM_DIAMETER * ATOM_DIAMETER) samples |= 1 << sample;
  }
  return samples;
}

/** A touch is a crash at a sample that the rules test. At any other, a legacy bug has let it pass. */
function touch(reactor: Reactor, samples: number, cause: CrashCause, waldo: number, cell: number, to: number): boolean {
  if ((samples & reactor.testedSamples) !== 0) return reactor.crash(cause, waldo, cell, to);
  reactor.chamber[Slot.Overlooked] |= samples;
  if (cause !== 'collision') noteUnconfirmed(reactor.memory, 'skip-over-wall');
  else if ((samples & Samples.Landing) === 0) noteUnconfirmed(reactor.memory, 'skip-over-atom');
  return false;
}

/** Counts the bugs that let this tick's rotations pass, and leaves an untested landing to the next standing test. */
export function accountForOverlooked({ chamber, memory }: Reactor): void {
  const samples = chamber[Slot.Overlooked];
  chamber[Slot.Overlooked] = 0;
  if ((samples & Samples.OddTenths) !== 0) noteBug(memory, 'sparse-collision-checks');
  if ((samples & Samples.Landing) === 0) return;
  noteBug(memory, 'rotation-smash');
  chamber[Slot.Unsettled] = 1;
}

/** Turns a molecule a quarter. */
export function turn(chamber: Chamber, molecule: number, pivot: number, clockwise: boolean): void {
  const settled = chamber[Slot.Unsettled] === 0;
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const from = chamber[atom + Atom.Cell];
    const to = pivot + turnAbout(pivot, from, clockwise).landing;
    chamber[atom + Atom.Makeup] = turned(chamber[atom + Atom.Makeup], clockwise);
    if (settled) moveAtom(chamber, atom, from, to);
    else chamber[atom + Atom.Cell] = to;
  }
}
