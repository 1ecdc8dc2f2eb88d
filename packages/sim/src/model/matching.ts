import type { Molecule } from './molecule.js';

/** Atoms by their index, each with four *ends*: that of atom a on side s is 4a + s. */
interface Graph {
  /** For each atom, its element and the orders of its bonds: equal for any two atoms that can stand for each other. */
  readonly kinds: number[];
  /** For each end, the order of its bond, or 0, and the atom that it leads to. */
  readonly orders: number[];
  readonly neighbours: number[];
}

function graphOf({ atoms }: Molecule): Graph {
  const graph: Graph = { kinds: [], orders: [], neighbours: [] };
  for (let index = 0; index < atoms.length; index++) {
    graph.kinds.push(atoms[index].element);
    graph.orders.push(0, 0, 0, 0);
    graph.neighbours.push(0, 0, 0, 0);
  }
  for (let from = 0; from < atoms.length; from++) {
    const { column, row, right, down } = atoms[from];
    for (let to = 0; to < atoms.length && right + down > 0; to++) {
      const other = atoms[to];
      if (right > 0 && other.column === column + 1 && other.row === row) link(graph, 4 * from, 4 * to + 2, right);
      if (down > 0 && other.column === column && other.row === row + 1) link(graph, 4 * from + 1, 4 * to + 3, down);
    }
  }
  return graph;
}

function link({ kinds, orders, neighbours }: Graph, end: number, otherEnd: number, order: number): void {
  orders[end] = order;
  orders[otherEnd] = order;
  neighbours[end] = otherEnd >> 2;
  neighbours[otherEnd] = end >> 2;
  // Above the element's byte, three bits count the bonds of each order.
  kinds[end >> 2] += 1 << (5 + 3 * order);
  kinds[otherEnd >> 2] += 1 << (5 + 3 * order);
}

function orderBetween({ orders, neighbours }: Graph, atom: number, other: number): number {
  for (let end = 4 * atom; end < 4 * atom + 4; end++)
    if (orders[end] > 0 && neighbours[end] === other) return orders[end];
  return 0;
}

/** The atoms that bonds join to this one, listed so that each after the first is bonded to an earlier one. */
function pieceAround({ orders, neighbours }: Graph, first: number): number[] {
  const piece = [first];
  for (let done = 0; done < piece.length; done++) {
    for (let end = 4 * piece[done]; end < 4 * piece[done] + 4; end++) {
      if (orders[end] > 0 && !piece.includes(neighbours[end])) piece.push(neighbours[end]);
    }
  }
  return piece;
}

/** A search for the atom of theirs that each of ours stands for. */
class Pairing {
  /** −1 until it has one. */
  readonly partners: number[] = [];
  private readonly taken: boolean[] = [];

  constructor(
    private readonly ours: Graph,
    private readonly theirs: Graph,
  ) {
    for (let atom = 0; atom < ours.kinds.length; atom++) {
      this.partners.push(-1);
      this.taken.push(false);
    }
  }

  pairOff(piece: readonly number[], done: number): boolean {
    if (done === piece.length) return true;
    const { partners, taken } = this;
    const atom = piece[done];
    for (let candidate = 0; candidate < taken.length; candidate++) {
      if (taken[candidate] || !this.fits(atom, candidate)) continue;
      partners[atom] = candidate;
      taken[candidate] = true;
      if (this.pairOff(piece, done + 1)) return true;
      partners[atom] = -1;
      taken[candidate] = false;
    }
    return false;
  }

  private fits(atom: number, candidate: number): boolean {
    const { ours, theirs, partners } = this;
    if (ours.kinds[atom] !== theirs.kinds[candidate]) return false;
    for (let end = 4 * atom; end < 4 * atom + 4; end++) {
      const partner = ours.orders[end] > 0 ? partners[ours.neighbours[end]] : -1;
      if (partner >= 0 && orderBetween(theirs, candidate, partner) !== ours.orders[end]) return false;
    }
    return true;
  }
}

/** Whether two molecules are the same graph of elements and bond orders, whatever their shape. */
export function sameMolecule(first: Molecule, second: Molecule): boolean {
  if (first.atoms.length !== second.atoms.length) return false;
  const ours = graphOf(first);
  const pairing = new Pairing(ours, graphOf(second));
  // A piece can only pair off with a whole, equal piece, so no choice for one piece ever needs undoing for another.
  for (let atom = 0; atom < first.atoms.length; atom++) {
    if (pairing.partners[atom] < 0 && !pairing.pairOff(pieceAround(ours, atom), 0)) return false;
  }
  return true;
}
