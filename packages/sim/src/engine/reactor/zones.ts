import { ZONE_SIZE } from '../../model/geometry.js';
import { cellAt, Grid, isInside } from '../cells.js';
import { noteBug, noteUnconfirmed } from '../evidence.js';
import { World } from '../memory.js';
import { placedAtom, placeIn, type Shape } from '../shapes.js';
import { overlap } from './bonding.js';
import { Atom, addAtom, atomAt, type Chamber, isHeld, Motion, removeMolecule, Slot, Waldo } from './chamber.js';
import type { Reactor } from './reactor.js';

/** The zone is 0 for α and 1 for β. */
export function input(reactor: Reactor, waldo: number, zone: number): boolean {
  const pipe = reactor.inlets[zone];
  const clock = reactor.memory.words[World.Clock];
  if (pipe === null || pipe.readyAt > clock) {
    reactor.chamber[waldo + Waldo.Motion] = Motion.AwaitInput;
    return false;
  }
  return land(reactor, waldo, reactor.shapes.byId[pipe.take(clock)], zone === 0 ? cellAt(0, 0) : reactor.betaCorner);
}

function land(reactor: Reactor, waldo: number, { atoms }: Shape, corner: number): boolean {
  const { chamber } = reactor;
  let smashes = false;
  for (let index = 0; index < atoms.length; index++) {
    const cell = corner + placeIn(atoms[index]);
    // A molecule from a large output can be taller than what is left below β's corner.
    if (!isInside(cell)) return reactor.crash('wall', waldo, cell, cell);
    if (atomAt(chamber, cell) === 0) continue;
    if (!reactor.rules['input-smash']) return reactor.crash('input-overlap', waldo, cell, cell);
    smashes = true;
  }
  if (smashes) {
    noteBug(reactor.memory, 'input-smash');
    chamber[Slot.Unsettled] = 1;
  }
  let molecule = 0;
  for (let index = 0; index < atoms.length; index++) {
    molecule = addAtom(chamber, molecule, corner + placeIn(atoms[index]), atoms[index]);
  }
  return false;
}

/** The zone is 0 for ψ and 1 for ω. */
export function output(reactor: Reactor, waldo: number, zone: number): void {
  if (zone >= reactor.outputZones) return;
  const { chamber } = reactor;
  const corner = cellAt(6, zone * ZONE_SIZE);
  const rows = zone === 0 ? reactor.psiRows : ZONE_SIZE;
  const place = nextReady(chamber, Slot.Order, corner, rows);
  if (place === 0) return;
  const pipe = reactor.outlets[zone];
  const clock = reactor.memory.words[World.Clock];
  if (pipe.freeAt <= clock) {
    const molecule = chamber[place];
    const second = nextReady(chamber, place + 1, corner, rows);
    if (chamber[Slot.Unsettled] !== 0) {
      for (let later = second; later !== 0; later = nextReady(chamber, later + 1, corner, rows)) {
        if (overlap(chamber, molecule, chamber[later])) noteUnconfirmed(reactor.memory, 'output-order-under-overlap');
      }
    }
    pipe.put(shapeOf(reactor, molecule, corner).id, clock);
    removeMolecule(chamber, molecule);
    if (second === 0) return;
  }
  chamber[waldo + Waldo.Motion] = Motion.AwaitOutput;
}

/** The first place in the order, from this one on, whose molecule is unheld and wholly in the zone; or 0. */
export function nextReady(chamber: Chamber, from: number, corner: number, rows: number, columns = ZONE_SIZE): number {
  const end = chamber[Slot.OrderEnd];
  for (let place = from; place < end; place++) {
    let atom = chamber[place];
    if (isHeld(chamber, atom)) continue;
    for (; atom !== 0; atom = chamber[atom + Atom.Next]) {
      const offset = chamber[atom + Atom.Cell] - corner;
      if (offset < 0 || offset >= rows * Grid.Stride || (offset & (Grid.Stride - 1)) >= columns) break;
    }
    if (atom === 0) return place;
  }
  return 0;
}

const gathered = new Int32Array(Slot.MostAtoms);

export function shapeOf({ chamber, shapes }: Reactor, molecule: number, corner: number): Shape {
  let count = 0;
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    gathered[count++] = placedAtom(chamber[atom + Atom.Cell] - corner, chamber[atom + Atom.Makeup]);
  }
  return shapes.find(gathered, count, null);
}
