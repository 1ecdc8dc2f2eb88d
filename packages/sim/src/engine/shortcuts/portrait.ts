import { Atom, addAtom, type Chamber, emptyChamber, Slot, Waldo } from '../reactor/chamber.js';

/**
 * A settled chamber between ticks, written as 16-bit characters: both waldos' records, then each molecule in order, as
 * a header and each atom's cell and makeup. It leaves out how the atoms' records are numbered, and nothing else, so
 * chambers with equal portraits behave alike. Being a string, it is a key that a `Map` compares in full.
 */
export type Portrait = string;

/** A molecule's header is its count of atoms, with a bit for each waldo that holds it. */
enum Header {
  CountMask = 0xff,
  RedHolds = 0x100,
  BlueHolds = 0x200,
}

export function portray(chamber: Chamber): Portrait {
  const red = Slot.Red + Waldo.Holds;
  const blue = Slot.Blue + Waldo.Holds;
  const codes: number[] = [];
  for (let slot = Slot.Red; slot < Slot.Unsettled; slot++)
    codes.push(slot === red || slot === blue ? 0 : chamber[slot]);
  for (let place = Slot.Order; place < chamber[Slot.OrderEnd]; place++) {
    const molecule = chamber[place];
    const header = codes.length;
    codes.push((chamber[red] === molecule ? Header.RedHolds : 0) | (chamber[blue] === molecule ? Header.BlueHolds : 0));
    for (let atom = molecule; atom !== 0; atom = chamber[atom + Atom.Next]) {
      codes.push(chamber[atom + Atom.Cell], chamber[atom + Atom.Makeup]);
      codes[header]++;
    }
  }
  return String.fromCharCode(...codes);
}

export function rebuild(chamber: Chamber, portrait: Portrait): void {
  emptyChamber(chamber);
  let next = 0;
  for (let slot = Slot.Red; slot < Slot.Unsettled; slot++) chamber[slot] = portrait.charCodeAt(next++);
  while (next < portrait.length) {
    const header = portrait.charCodeAt(next);
    const first = next + 1;
    next = first + 2 * (header & Header.CountMask);
    const molecule = addAtom(chamber, 0, portrait.charCodeAt(first), portrait.charCodeAt(first + 1));
    // Each further atom is listed right behind the first, so they are added backwards.
    for (let atom = next - 2; atom > first; atom -= 2) {
      addAtom(chamber, molecule, portrait.charCodeAt(atom), portrait.charCodeAt(atom + 1));
    }
    if ((header & Header.RedHolds) !== 0) chamber[Slot.Red + Waldo.Holds] = molecule;
    if ((header & Header.BlueHolds) !== 0) chamber[Slot.Blue + Waldo.Holds] = molecule;
  }
}
