import type { Molecule } from './molecule.js';

interface Node {
  /** Its element and the orders of its bonds: equal for any two atoms that can stand for each other. */
  kind: number;
  /** The order of its bond to each neighbour, by the neighbour's index. */
  readonly bonds: Map<number, number>;
}

function graphOf({ atoms }: Molecule): Node[] {
  const nodes: Node[] = atoms.map(({ element }) => ({ kind: element, bonds: new Map() }));
  const link = (from: number, column: number, row: number, order: number): void => {
    const to = order === 0 ? -1 : atoms.findIndex((atom) => atom.column === column && atom.row === row);
    if (to < 0) return;
    nodes[from].bonds.set(to, order);
    nodes[to].bonds.set(from, order);
    nodes[from].kind += 256 * 5 ** (order - 1);
    nodes[to].kind += 256 * 5 ** (order - 1);
  };
  atoms.forEach(({ column, row, right, down }, index) => {
    link(index, column + 1, row, right);
    link(index, column, row + 1, down);
  });
  return nodes;
}

/** The groups of bonded atoms, each listed so that every atom after the first is bonded to an earlier one. */
function piecesOf(nodes: readonly Node[]): number[][] {
  const seen = new Set<number>();
  const pieces: number[][] = [];
  for (let first = 0; first < nodes.length; first++) {
    if (seen.has(first)) continue;
    const piece = new Set([first]);
    for (const node of piece) for (const neighbour of nodes[node].bonds.keys()) piece.add(neighbour);
    for (const node of piece) seen.add(node);
    pieces.push([...piece]);
  }
  return pieces;
}

/** Whether two molecules are the same graph of elements and bond orders, whatever their shape. */
export function sameMolecule(first: Molecule, second: Molecule): boolean {
  if (first.atoms.length !== second.atoms.length) return false;
  const ours = graphOf(first);
  const theirs = graphOf(second);
  const partner = ours.map(() => -1);
  const taken = theirs.map(() => false);

  const fits = (node: number, candidate: number): boolean => {
    if (taken[candidate] || ours[node].kind !== theirs[candidate].kind) return false;
    for (const [neighbour, order] of ours[node].bonds) {
      if (partner[neighbour] >= 0 && theirs[candidate].bonds.get(partner[neighbour]) !== order) return false;
    }
    return true;
  };
  const pairOff = (piece: readonly number[], done: number): boolean => {
    if (done === piece.length) return true;
    const node = piece[done];
    for (let candidate = 0; candidate < theirs.length; candidate++) {
      if (!fits(node, candidate)) continue;
      partner[node] = candidate;
      taken[candidate] = true;
      if (pairOff(piece, done + 1)) return true;
      partner[node] = -1;
      taken[candidate] = false;
    }
    return false;
  };
  // A piece can only pair off with a whole, equal piece, so no choice for one piece ever needs undoing for another.
  return piecesOf(ours).every((piece) => pairOff(piece, 0));
}
