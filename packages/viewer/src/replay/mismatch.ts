// Where two molecules differ, for a reader who must find it in a picture.
import type { Atom, Molecule } from '@waldo/sim';

/** A bond, by the indices of its two atoms. */
export type Bond = readonly [from: number, to: number, order: number];

export interface Mismatch {
  readonly atoms: readonly number[];
  readonly bonds: readonly Bond[];
}

/** How far around an atom its likeness to the other molecule's atoms is followed. */
const DEPTH = 8;

function bondsOf({ atoms }: Molecule): Bond[] {
  const indexAt = (column: number, row: number): number =>
    atoms.findIndex((atom) => atom.column === column && atom.row === row);
  const from = ({ column, row, right, down }: Atom, index: number): Bond[] => [
    [index, indexAt(column + 1, row), right],
    [index, indexAt(column, row + 1), down],
  ];
  return atoms.flatMap(from).filter(([, to, order]) => to >= 0 && order > 0);
}

/** Colour refinement: at each depth, two atoms get one number if their surroundings are alike that far out. */
function refinements(molecule: Molecule, names: Map<string, number>): number[][] {
  const bonds = bondsOf(molecule);
  const depths = [molecule.atoms.map(({ element }) => element)];
  while (depths.length < DEPTH) {
    const last = depths[depths.length - 1];
    const refined = last.map((colour, atom) => {
      const around = bonds.flatMap(([a, b, order]) =>
        a === atom || b === atom ? `${order}:${last[a + b - atom]}` : [],
      );
      const name = `${colour} ${around.sort()}`;
      names.set(name, names.get(name) ?? names.size);
      return names.get(name) as number;
    });
    depths.push(refined);
  }
  return depths;
}

/** Each part has a key for each depth. Pairs off the parts that are alike furthest out first, and returns ours that are left. */
function unpaired(ours: readonly string[][], theirs: readonly string[][], leastDepth: number): number[] {
  let left = [...ours.keys()];
  const free = [...theirs];
  for (let depth = DEPTH - 1; depth >= leastDepth; depth--) {
    left = left.filter((part) => {
      const partner = free.findIndex((keys) => keys[depth] === ours[part][depth]);
      if (partner >= 0) free.splice(partner, 1);
      return partner < 0;
    });
  }
  return left;
}

/** For each of the two, the atoms and the bonds that the other lacks. Isomers are told apart as near as can be. */
export function mismatchesOf(first: Molecule, second: Molecule): Mismatch[] {
  const names = new Map<string, number>();
  const sides = [first, second].map((molecule) => {
    const [depths, bonds] = [refinements(molecule, names), bondsOf(molecule)];
    const atomKeys = molecule.atoms.map((_, atom) => depths.map((colours) => String(colours[atom])));
    const bondKeys = bonds.map(([a, b, order]) =>
      depths.map((colours) => `${order} ${[colours[a], colours[b]].sort()}`),
    );
    return { bonds, atomKeys, bondKeys };
  });
  const at = (depth: number): Mismatch[] =>
    sides.map(({ bonds, atomKeys, bondKeys }, side) => ({
      atoms: unpaired(atomKeys, sides[1 - side].atomKeys, 0),
      bonds: unpaired(bondKeys, sides[1 - side].bondKeys, depth).map((index) => bonds[index]),
    }));
  const differs = (both: Mismatch[]): boolean => both.some(({ atoms, bonds }) => atoms.length + bonds.length > 0);
  return Array.from({ length: DEPTH }, (_, depth) => at(depth)).find(differs) ?? at(0);
}
