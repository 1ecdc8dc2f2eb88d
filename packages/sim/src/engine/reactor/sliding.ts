import { stepTo } from '../cells.js';
import { Atom, type Chamber, Waldo } from './chamber.js';
import type { Reactor } from './reactor.js';
import { wallKind } from './walls.js';

/** Whether the molecule hits a wall, or an atom of any molecule but `exempt`, as it slides with this waldo. */
export function slideCrashes(reactor: Reactor, waldo: number, molecule: number, exempt: number): boolean {
  const { chamber, walls } = reactor;
  const heading = chamber[waldo + Waldo.Heading];
  const step = stepTo(heading);
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const cell = chamber[atom + Atom.Cell];
    if ((walls[cell] & (1 << heading)) !== 0) return reactor.crash(wallKind(cell, 1 << heading), waldo, cell, cell);
    const ahead = chamber[cell + step];
    if (ahead === 0) continue;
    const other = chamber[ahead + Atom.Molecule];
    if (other !== molecule && other !== exempt) return reactor.crash('collision', waldo, cell, cell + step);
  }
  return false;
}

/** Whether the molecules of two waldos that slide in different directions make for the same cell. Neither faces a wall. */
export function slidesMeet(reactor: Reactor, waldo: number, otherWaldo: number): boolean {
  const { chamber } = reactor;
  const gap = stepTo(chamber[waldo + Waldo.Heading]) - stepTo(chamber[otherWaldo + Waldo.Heading]);
  const other = chamber[otherWaldo + Waldo.Holds];
  for (let atom = chamber[waldo + Waldo.Holds]; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const cell = chamber[atom + Atom.Cell];
    const rival = chamber[cell + gap];
    if (rival > 0 && chamber[rival + Atom.Molecule] === other) {
      return reactor.crash('collision', waldo, cell, cell + gap);
    }
  }
  return false;
}

/** Moves a molecule one cell. A cell that another atom has already moved into is left to that atom. */
export function slide(chamber: Chamber, molecule: number, heading: number): void {
  const step = stepTo(heading);
  for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
    const cell = chamber[atom + Atom.Cell];
    if (chamber[cell] === atom) chamber[cell] = 0;
    chamber[cell + step] = atom;
    chamber[atom + Atom.Cell] = cell + step;
  }
}
