// Between the model's molecules and the kernel's shapes.
import { bondOn, elementIn, placedAtom, placeIn, singleBond } from '../kernel/atoms.js';
import { Direction, Grid, opposite, stepTo } from '../kernel/cells.js';
import { SCRATCH, Shape, type Target, Vertex } from '../kernel/layout.js';
import { drawBond, drawVertex, isSameGraph } from '../kernel/matching.js';
import { listedShape, listPlacedAtom } from '../kernel/shapes.js';
import type { Atom, Molecule } from '../model/molecule.js';
import { listOf } from './allocate.js';

export function toAtom(column: number, row: number, bits: number): Atom {
  return {
    column,
    row,
    element: elementIn(bits),
    right: bondOn(bits, Direction.Right),
    down: bondOn(bits, Direction.Down),
  };
}

/** A level's molecules serve all of its solutions. */
const LAID_OUT = new WeakMap<Molecule, readonly number[]>();

/** Each atom's place from the zone's corner, with its bits: see `placedAtom`. */
function placedAtoms(molecule: Molecule): readonly number[] {
  let atoms = LAID_OUT.get(molecule);
  if (atoms === undefined) {
    atoms = layOut(molecule);
    LAID_OUT.set(molecule, atoms);
  }
  return atoms;
}

function layOut(molecule: Molecule): number[] {
  const places = molecule.atoms.map(({ column, row }) => row * Grid.Stride + column);
  const atoms = molecule.atoms.map(({ element }, index) => placedAtom(places[index], element));
  const link = (from: number, side: number, order: number): void => {
    const to = places.indexOf(places[from] + stepTo(side));
    if (to < 0) return;
    atoms[from] += order * singleBond(side);
    atoms[to] += order * singleBond(opposite(side));
  };
  molecule.atoms.forEach(({ right, down }, index) => {
    link(index, Direction.Right, right);
    link(index, Direction.Down, down);
  });
  return atoms;
}

const IN_PARTS = new WeakMap<Molecule, boolean>();

/** Whether some of its atoms are joined to the others by no chain of bonds. */
export function isInParts(molecule: Molecule): boolean {
  let apart = IN_PARTS.get(molecule);
  if (apart === undefined) {
    const atoms = placedAtoms(molecule);
    const reached = new Set(atoms.slice(0, 1));
    for (const atom of reached) {
      for (let side = 0; side < 4; side++) {
        const next = atoms.find((other) => placeIn(other) === placeIn(atom) + stepTo(side));
        if (next !== undefined && bondOn(atom, side) > 0) reached.add(next);
      }
    }
    apart = reached.size < atoms.length;
    IN_PARTS.set(molecule, apart);
  }
  return apart;
}

/** Two graphs of this size fit the scratch space. */
const MOST_ATOMS = 500_000;

/** Whether two molecules are the same graph of elements and bond orders, whatever their shape. */
export function sameMolecule(first: Molecule, second: Molecule): boolean {
  if (first.atoms.length !== second.atoms.length) return false;
  // The scratch space is free between runs.
  const secondGraph = drawGraph(SCRATCH, first);
  return isSameGraph(SCRATCH, secondGraph, drawGraph(secondGraph, second));
}

/** Returns the end of its vertices. Unlike a shape, a caller's molecule need not fit a reactor. */
function drawGraph(graph: Vertex, { atoms }: Molecule): Vertex {
  if (atoms.length > MOST_ATOMS) throw new RangeError(`a molecule has at most ${MOST_ATOMS} atoms`);
  const vertexOf = (index: number): Vertex => graph + index * Vertex.SIZE;
  const vertices = new Map(atoms.map(({ column, row }, index) => [`${column},${row}`, vertexOf(index)]));
  for (const [index, { element }] of atoms.entries()) drawVertex(vertexOf(index), element);
  for (const [index, { column, row, right, down }] of atoms.entries()) {
    const [beside, below] = [vertices.get(`${column + 1},${row}`), vertices.get(`${column},${row + 1}`)];
    if (beside !== undefined) drawBond(vertexOf(index), beside, Direction.Right, right);
    if (below !== undefined) drawBond(vertexOf(index), below, Direction.Down, down);
  }
  return vertexOf(atoms.length);
}

function storedShape(molecule: Molecule): Shape {
  const atoms = placedAtoms(molecule);
  for (let index = 0; index < atoms.length; index++) listPlacedAtom(index, atoms[index]);
  return listedShape(atoms.length);
}

/** What one machine's shapes and targets stand for. The machine must be resident. */
export class Molecules {
  private readonly byShape = new Map<Shape, Molecule>();
  private readonly byTarget = new Map<Target, readonly Molecule[]>();

  shapeOf(molecule: Molecule): Shape {
    const shape = storedShape(molecule);
    if (!this.byShape.has(shape)) this.byShape.set(shape, molecule);
    return shape;
  }

  /** The level's own molecule, if the shape is one. */
  moleculeOf(shape: Shape): Molecule {
    let molecule = this.byShape.get(shape);
    if (molecule === undefined) {
      molecule = { name: '', formula: '', atoms: [] };
      for (let index = 0; index < Shape.atomCount[shape]; index++) {
        const placed = Shape.atoms[shape + index];
        (molecule.atoms as Atom[]).push(toAtom(placeIn(placed) & 31, placeIn(placed) >> 5, placed));
      }
      this.byShape.set(shape, molecule);
    }
    return molecule;
  }

  addTarget(molecules: readonly Molecule[]): Target {
    const target = listOf(molecules.map(storedShape));
    this.byTarget.set(target, molecules);
    return target;
  }

  acceptedBy(target: Target): readonly Molecule[] {
    return this.byTarget.get(target) ?? [];
  }
}
