import { sameMolecule } from '../model/matching.js';
import type { Atom, Molecule } from '../model/molecule.js';
import { bondOn, elementIn, singleBond } from './atoms.js';
import { Grid, opposite, Side, stepTo } from './cells.js';
import type { Context } from './context.js';

/** A molecule as it lies in a zone, which is how it travels through the overworld. */
export class Shape {
  /** Another shape with the same hash. */
  sibling: Shape | undefined = undefined;

  constructor(
    readonly id: number,
    /** Each atom's place and makeup: see `placedAtom`. */
    readonly atoms: readonly number[],
    /** The level's own molecule, if it is one. */
    private known: Molecule | null,
  ) {}

  get molecule(): Molecule {
    this.known ??= {
      name: '',
      formula: '',
      atoms: this.atoms.map((atom) => toAtom(placeIn(atom) & 31, placeIn(atom) >> 5, atom)),
    };
    return this.known;
  }
}

/** An atom of a shape: its makeup in the low 16 bits, and above them its cell less that of the zone's corner. */
export function placedAtom(place: number, makeup: number): number {
  return (place << 16) | (makeup & 0xffff);
}

export function placeIn(atom: number): number {
  return atom >> 16;
}

export function toAtom(column: number, row: number, makeup: number): Atom {
  return {
    column,
    row,
    element: elementIn(makeup),
    right: bondOn(makeup, Side.Right),
    down: bondOn(makeup, Side.Down),
  };
}

/** Gives each distinct shape a number, so that pipes carry numbers and each verdict on a shape is reached once. */
export class Shapes {
  readonly byId: Shape[] = [];
  private readonly byHash = new Map<number, Shape>();

  /** The shape made of the first `count` of these placed atoms, which it may reorder. */
  find(atoms: Int32Array, count: number, known: Molecule | null): Shape {
    let hash = 0;
    for (let sorted = 0; sorted < count; sorted++) {
      const atom = atoms[sorted];
      let slot = sorted;
      for (; slot > 0 && atoms[slot - 1] > atom; slot--) atoms[slot] = atoms[slot - 1];
      atoms[slot] = atom;
      const mixed = Math.imul(atom, 0x9e3779b1);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
    }
    hash >>>= 2;
    const first = this.byHash.get(hash);
    for (let shape = first; shape !== undefined; shape = shape.sibling) {
      if (sameAtoms(shape.atoms, atoms, count)) return shape;
    }
    const kept: number[] = [];
    for (let index = 0; index < count; index++) kept.push(atoms[index]);
    const shape = new Shape(this.byId.length, kept, known);
    shape.sibling = first;
    this.byHash.set(hash, shape);
    this.byId.push(shape);
    return shape;
  }

  of(molecule: Molecule): Shape {
    let atoms = LAID_OUT.get(molecule);
    if (atoms === undefined) {
      atoms = placedAtoms(molecule);
      LAID_OUT.set(molecule, atoms);
    }
    return this.find(atoms, atoms.length, molecule);
  }
}

/** A level's molecules serve all of its solutions. */
const LAID_OUT = new WeakMap<Molecule, Int32Array>();

function placedAtoms(molecule: Molecule): Int32Array {
  const places = molecule.atoms.map(({ column, row }) => row * Grid.Stride + column);
  const atoms = Int32Array.from(molecule.atoms, ({ element }, index) => placedAtom(places[index], element));
  const link = (from: number, side: number, order: number): void => {
    const to = places.indexOf(places[from] + stepTo(side));
    if (to < 0) return;
    atoms[from] += order * singleBond(side);
    atoms[to] += order * singleBond(opposite(side));
  };
  molecule.atoms.forEach(({ right, down }, index) => {
    link(index, Side.Right, right);
    link(index, Side.Down, down);
  });
  return atoms;
}

function sameAtoms(kept: readonly number[], atoms: Int32Array, count: number): boolean {
  if (kept.length !== count) return false;
  for (let index = 0; index < count; index++) if (kept[index] !== atoms[index]) return false;
  return true;
}

enum Verdict {
  Unseen = -2,
}

/** The molecules that a building accepts. */
export class Target {
  private readonly verdicts: number[] = [];

  constructor(
    private readonly context: Context,
    readonly molecules: readonly Molecule[],
  ) {}

  /** Which of the molecules the shape is, or −1. */
  match(id: number): number {
    const { verdicts } = this;
    return id < verdicts.length && verdicts[id] !== Verdict.Unseen ? verdicts[id] : this.judge(id);
  }

  /** The same, for a shape that came by a building's in-pipe. One that matches none stops the run. */
  check(id: number, building: number, inlet: number): number {
    const match = this.match(id);
    if (match < 0) this.context.ending.wrongOutput(building, inlet, id, this.molecules);
    return match;
  }

  private judge(id: number): number {
    const { verdicts } = this;
    const shape = this.context.shapes.byId[id];
    while (verdicts.length <= id) verdicts.push(Verdict.Unseen);
    verdicts[id] = this.molecules.findIndex(
      (molecule) => molecule.atoms.length === shape.atoms.length && sameMolecule(molecule, shape.molecule),
    );
    return verdicts[id];
  }
}
