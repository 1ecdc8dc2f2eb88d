import type { Atom, Molecule } from '@waldo/sim';
import { fusedElement, spareBonds, splitOff } from '@waldo/sim/engine';
import { sameCell } from '@waldo/sim/model';
import { formulaOf } from '@waldo/sim/text';
import { mix, sum } from '../core/hash.js';

export interface Bond {
  readonly a: number;
  readonly b: number;
  readonly order: number;
}

/** Atoms and bonds without their places: one molecule, or several. */
export interface Graph {
  readonly elements: readonly number[];
  readonly bonds: readonly Bond[];
}

export interface Fingerprint {
  /** For each atom, a hash of its surroundings. Atoms that play the same part in a molecule share it. */
  readonly colours: readonly number[];
  /** The sum of a hash for each molecule. */
  readonly key: number;
}

const COLOURING_ROUNDS = 4;

/** How many bonds an atom of this element can have. */
export function bondLimit(element: number): number {
  return spareBonds(element);
}

export function graphOf({ atoms }: Molecule): Graph {
  const at = (column: number, row: number): number => atoms.findIndex((atom) => sameCell(atom, { column, row }));
  const bonds: Bond[] = [];
  atoms.forEach(({ column, row, right, down }, a) => {
    if (right > 0) bonds.push({ a, b: at(column + 1, row), order: right });
    if (down > 0) bonds.push({ a, b: at(column, row + 1), order: down });
  });
  return { elements: atoms.map(({ element }) => element), bonds };
}

/** The graph of some of the atoms, with the bonds among them. */
function subgraph({ elements, bonds }: Graph, atoms: readonly number[]): Graph {
  const inner = bonds.map(({ a, b, order }) => ({ a: atoms.indexOf(a), b: atoms.indexOf(b), order }));
  return { elements: atoms.map((atom) => elements[atom]), bonds: inner.filter(({ a, b }) => a >= 0 && b >= 0) };
}

/** The graph's separate molecules. */
export function componentsOf(graph: Graph): Graph[] {
  const leaders = moleculesOf(graph);
  const atomsOf = (leader: number): number[] => leaders.flatMap((each, atom) => (each === leader ? atom : []));
  return [...new Set(leaders)].map((leader) => subgraph(graph, atomsOf(leader)));
}

/** For each atom, the lowest-numbered atom of its molecule. */
export function moleculesOf({ elements, bonds }: Graph): number[] {
  const leader = elements.map((_, atom) => atom);
  const find = (atom: number): number => (leader[atom] === atom ? atom : find(leader[atom]));
  for (const { a, b } of bonds) {
    const first = find(a);
    const second = find(b);
    leader[Math.max(first, second)] = Math.min(first, second);
  }
  return leader.map(find);
}

export function fingerprint(graph: Graph): Fingerprint {
  let colours = graph.elements;
  for (let round = 0; round < COLOURING_ROUNDS; round++) {
    const next = colours.map((colour) => mix(colour, 0));
    for (const { a, b, order } of graph.bonds) {
      next[a] = sum(next[a], mix(colours[b], order));
      next[b] = sum(next[b], mix(colours[a], order));
    }
    colours = next;
  }
  const molecules = moleculesOf(graph);
  const totals = colours.map(() => 0);
  for (const [atom, leader] of molecules.entries()) totals[leader] = sum(totals[leader], mix(colours[atom], 5));
  let key = 0;
  for (const [atom, leader] of molecules.entries()) if (atom === leader) key = sum(key, mix(totals[atom], 6));
  return { colours: colours.map((colour, atom) => mix(colour, totals[molecules[atom]])), key };
}

export function union(graphs: readonly Graph[]): Graph {
  const elements: number[] = [];
  const bonds: Bond[] = [];
  for (const graph of graphs) {
    const first = elements.length;
    for (const element of graph.elements) elements.push(element);
    for (const { a, b, order } of graph.bonds) bonds.push({ a: a + first, b: b + first, order });
  }
  return { elements, bonds };
}

export function withBondChanged({ elements, bonds }: Graph, a: number, b: number, change: 1 | -1): Graph {
  const old = bonds.find((bond) => (bond.a === a && bond.b === b) || (bond.a === b && bond.b === a));
  const order = (old?.order ?? 0) + change;
  const others = bonds.filter((bond) => bond !== old);
  return { elements, bonds: order > 0 ? [...others, { a, b, order }] : others };
}

function withAtomLoose({ elements, bonds }: Graph, atom: number): Graph {
  return { elements, bonds: bonds.filter(({ a, b }) => a !== atom && b !== atom) };
}

/** Changes an atom's element and lowers its strongest bonds until it is within its limit. */
function transmuted(graph: Graph, atom: number, element: number): Graph {
  let changed: Graph = { elements: graph.elements.with(atom, element), bonds: graph.bonds };
  for (;;) {
    const own = changed.bonds.filter(({ a, b }) => a === atom || b === atom);
    if (own.reduce((total, { order }) => total + order, 0) <= bondLimit(element)) return changed;
    const strongest = own.reduce((best, bond) => (bond.order > best.order ? bond : best));
    changed = withBondChanged(changed, strongest.a, strongest.b, -1);
  }
}

export function withAtomsFused(graph: Graph, source: number, target: number): Graph {
  const element = fusedElement(graph.elements[source], graph.elements[target]);
  const { elements, bonds } = transmuted(withAtomLoose(graph, source), target, element);
  const renumbered = (atom: number): number => (atom > source ? atom - 1 : atom);
  return {
    elements: elements.toSpliced(source, 1),
    bonds: bonds.map(({ a, b, order }) => ({ a: renumbered(a), b: renumbered(b), order })),
  };
}

export function withAtomSplit(graph: Graph, atom: number): Graph {
  const half = splitOff(graph.elements[atom]);
  const { elements, bonds } = transmuted(graph, atom, graph.elements[atom] - half);
  return { elements: [...elements, half], bonds };
}

export function formulaOfGraph({ elements }: Graph): string {
  return formulaOf({
    name: '',
    formula: '',
    atoms: elements.map((element) => ({ element, column: 0, row: 0, right: 0, down: 0 })),
  });
}

/** One side of a reaction, such as `2 H₂ + O₂`. */
export function listFormulas(formulas: readonly string[]): string {
  const counted = (name: string): string =>
    `${formulas.filter((other) => other === name).length} ${name}`.replace(/^1 /, '');
  return [...new Set(formulas)].map(counted).join(' + ');
}

/** The molecules that are left of one when only some of its atoms are kept. */
export function fragmentsOf(molecule: Molecule, keeps: (atom: Atom, index: number) => boolean): Molecule[] {
  const kept = molecule.atoms.filter(keeps);
  const has = (column: number, row: number): boolean => kept.some((atom) => sameCell(atom, { column, row }));
  const atoms = kept.map((atom) => ({
    ...atom,
    right: has(atom.column + 1, atom.row) ? atom.right : 0,
    down: has(atom.column, atom.row + 1) ? atom.down : 0,
  }));
  const leaders = moleculesOf(graphOf({ ...molecule, atoms }));
  return [...new Set(leaders)].map((leader) => ({
    name: '',
    formula: '',
    atoms: atoms.filter((_, index) => leaders[index] === leader),
  }));
}

/** For each atom, how many more bonds it can take. */
export function spareBondsOf({ elements, bonds }: Graph): number[] {
  return elements.map((element, atom) =>
    bonds.reduce((spare, { a, b, order }) => spare - (a === atom || b === atom ? order : 0), bondLimit(element)),
  );
}

/** For each atom, those that it is bonded to. */
export function neighboursOf({ elements, bonds }: Graph): number[][] {
  const neighbours: number[][] = elements.map(() => []);
  for (const { a, b } of bonds) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  return neighbours;
}
