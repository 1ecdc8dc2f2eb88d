import { CELLS, Grid, isInside } from '../cells.js';

/**
 * All that changes in one reactor. It starts with the grid, which holds for each cell an atom, 0 or `Slot.Wall`.
 *
 * An atom is named by the index of its record, and a molecule by its first atom. The records are the truth and the
 * grid only an index to them: legacy rules let atoms share a cell for part of a tick, and while they might the chamber
 * is *unsettled* and lookups go by the molecule order instead.
 */
export type Chamber = Int16Array;

export enum Slot {
  Wall = -1,
  /** A record for each waldo (see `Waldo`), from `Grid.Size` on. Only literals let the bundler fold these numbers. */
  Red = 320,
  Blue = Red + 12,
  Unsettled = Blue + 12,
  /** Whether blue's command has detached red for this tick's move (telekinesis). */
  Detached,
  /** The samples of this tick's rotations at which legacy rules overlooked a touch. */
  Overlooked,
  AtomCount,
  /** The first of a chain of records to use again, or 0. */
  FreeAtom,
  /** The first record that has never been used. */
  FreshAtom,
  /** One past the last entry of the order. */
  OrderEnd,
  /** The molecules, least recently changed first. */
  Order,
  /** A full reactor, and as many again from two waldos' smashes. */
  MostAtoms = 160,
  Atoms = Order + MostAtoms,
  Size = Atoms + 4 * MostAtoms,
}

/** The fields of a waldo's record. */
export enum Waldo {
  Cell,
  Heading,
  /** A molecule, or 0. */
  Holds,
  /** What its latest command left it to do in the move phase. */
  Motion,
  /** A word for each row, with a bit for each column. */
  FlipFlops,
}

export enum Motion {
  Move,
  AgainstWall,
  AwaitInput,
  AwaitOutput,
  AwaitSync,
  RotateClockwise,
  RotateAnticlockwise,
}

/** The fields of an atom's record. */
export enum Atom {
  Cell,
  Makeup,
  Molecule,
  /** The next atom of the molecule, or 0. */
  Next,
}

export function colourOf(waldo: number): number {
  return waldo === Slot.Red ? 0 : 1;
}

const EMPTY = new Int16Array(Slot.Order).fill(Slot.Wall, 0, Grid.Size);
for (const cell of CELLS) EMPTY[cell] = 0;
EMPTY[Slot.FreshAtom] = Slot.Atoms;
EMPTY[Slot.OrderEnd] = Slot.Order;

export function emptyChamber(chamber: Chamber): void {
  chamber.set(EMPTY);
}

/** The atom that a command finds in a cell of the reactor, or 0. Of several, that of the oldest molecule. */
export function atomAt(chamber: Chamber, cell: number): number {
  return chamber[Slot.Unsettled] === 0 ? chamber[cell] : oldestAtomAt(chamber, cell);
}

function oldestAtomAt(chamber: Chamber, cell: number): number {
  for (let place = Slot.Order; place < chamber[Slot.OrderEnd]; place++) {
    const atom = atomWithin(chamber, chamber[place], cell);
    if (atom !== 0) return atom;
  }
  return 0;
}

export function moleculeAt(chamber: Chamber, cell: number): number {
  const atom = atomAt(chamber, cell);
  return atom === 0 ? 0 : chamber[atom + Atom.Molecule];
}

/** The atom that one molecule has in a cell, or 0. */
export function atomWithin(chamber: Chamber, molecule: number, cell: number): number {
  let atom = molecule;
  while (atom !== 0 && chamber[atom + Atom.Cell] !== cell) atom = chamber[atom + Atom.Next];
  return atom;
}

/** Whether several molecules have an atom in the cell. */
export function isShared(chamber: Chamber, cell: number): boolean {
  if (chamber[Slot.Unsettled] === 0) return false;
  let count = 0;
  for (let place = Slot.Order; place < chamber[Slot.OrderEnd]; place++) {
    if (atomWithin(chamber, chamber[place], cell) !== 0) count++;
  }
  return count > 1;
}

export function isHeld(chamber: Chamber, molecule: number): boolean {
  return chamber[Slot.Red + Waldo.Holds] === molecule || chamber[Slot.Blue + Waldo.Holds] === molecule;
}

/** Adds an atom to a molecule, or with 0 for the molecule starts a new one at the back of the order. */
export function addAtom(chamber: Chamber, molecule: number, cell: number, makeup: number): number {
  let atom = chamber[Slot.FreeAtom];
  if (atom !== 0) {
    chamber[Slot.FreeAtom] = chamber[atom + Atom.Next];
  } else {
    atom = chamber[Slot.FreshAtom];
    chamber[Slot.FreshAtom] = atom + 4;
  }
  chamber[Slot.AtomCount]++;
  chamber[cell] = atom;
  chamber[atom + Atom.Cell] = cell;
  chamber[atom + Atom.Makeup] = makeup;
  if (molecule === 0) chamber[chamber[Slot.OrderEnd]++] = atom;
  return enlist(chamber, molecule, atom);
}

/** Lists an atom in a molecule, or with 0 for the molecule as the first of a new one. Returns the molecule. */
export function enlist(chamber: Chamber, molecule: number, atom: number): number {
  if (molecule === 0) {
    chamber[atom + Atom.Molecule] = atom;
    chamber[atom + Atom.Next] = 0;
    return atom;
  }
  chamber[atom + Atom.Molecule] = molecule;
  chamber[atom + Atom.Next] = chamber[molecule + Atom.Next];
  chamber[molecule + Atom.Next] = atom;
  return molecule;
}

/** A cell that another atom has already moved into is left to that atom. */
export function moveAtom(chamber: Chamber, atom: number, from: number, to: number): void {
  if (chamber[from] === atom) chamber[from] = 0;
  chamber[to] = atom;
  chamber[atom + Atom.Cell] = to;
}

/** Frees the record of an atom that no molecule lists any more. */
export function discardAtom(chamber: Chamber, atom: number): void {
  if (chamber[Slot.Unsettled] === 0) chamber[chamber[atom + Atom.Cell]] = 0;
  chamber[atom + Atom.Next] = chamber[Slot.FreeAtom];
  chamber[Slot.FreeAtom] = atom;
  chamber[Slot.AtomCount]--;
}

export function removeMolecule(chamber: Chamber, molecule: number): void {
  dropFromOrder(chamber, molecule);
  for (let atom = molecule; atom !== 0; ) {
    const next = chamber[atom + Atom.Next];
    discardAtom(chamber, atom);
    atom = next;
  }
}

export function placeInOrder(chamber: Chamber, molecule: number): number {
  let place = chamber[Slot.OrderEnd] - 1;
  while (chamber[place] !== molecule) place--;
  return place;
}

export function sendToBack(chamber: Chamber, molecule: number): void {
  const last = chamber[Slot.OrderEnd] - 1;
  let place = last;
  let carried = chamber[last];
  while (carried !== molecule) {
    const displaced = chamber[--place];
    chamber[place] = carried;
    carried = displaced;
  }
  chamber[last] = molecule;
}

export function dropFromOrder(chamber: Chamber, molecule: number): void {
  sendToBack(chamber, molecule);
  chamber[Slot.OrderEnd]--;
}

/** Rebuilds the grid. Returns an atom that is outside the reactor or on another, and then stays unsettled; else 0. */
export function settle(chamber: Chamber): number {
  for (let index = 0; index < CELLS.length; index++) chamber[CELLS[index]] = 0;
  for (let place = Slot.Order; place < chamber[Slot.OrderEnd]; place++) {
    for (let atom = chamber[place]; atom !== 0; atom = chamber[atom + Atom.Next]) {
      const cell = chamber[atom + Atom.Cell];
      if (!isInside(cell) || chamber[cell] !== 0) return atom;
      chamber[cell] = atom;
    }
  }
  chamber[Slot.Unsettled] = 0;
  return 0;
}

/** Whether two chambers are sure to behave alike, however their atoms' records are numbered. */
export function sameChamber(ours: Chamber, theirs: Chamber): boolean {
  const red = Slot.Red + Waldo.Holds;
  const blue = Slot.Blue + Waldo.Holds;
  for (let slot = Slot.Red; slot <= Slot.AtomCount; slot++) {
    const differ = slot === red || slot === blue ? !ours[slot] !== !theirs[slot] : ours[slot] !== theirs[slot];
    if (differ) return false;
  }
  if (ours[Slot.Unsettled] !== 0 || ours[Slot.OrderEnd] !== theirs[Slot.OrderEnd]) return false;
  for (let place = Slot.Order; place < ours[Slot.OrderEnd]; place++) {
    const molecule = ours[place];
    const twin = theirs[place];
    if ((ours[red] === molecule) !== (theirs[red] === twin)) return false;
    if ((ours[blue] === molecule) !== (theirs[blue] === twin)) return false;
    for (let atom = molecule; atom !== 0; atom = ours[atom + Atom.Next]) {
      const other = theirs[ours[atom + Atom.Cell]];
      if (other === 0 || theirs[other + Atom.Molecule] !== twin) return false;
      if (theirs[other + Atom.Makeup] !== ours[atom + Atom.Makeup]) return false;
    }
  }
  return true;
}
