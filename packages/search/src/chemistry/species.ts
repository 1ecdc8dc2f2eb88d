import type { Atom, Molecule } from '@waldo/sim';
import { HEAVIEST_FUSION } from '@waldo/sim/model';
import { cached, mix } from '../core/hash.js';
import { fingerprint, fragmentsOf, type Graph, graphOf, moleculesOf, neighboursOf } from './graph.js';
import { halves, type NuclearTools, obtainable, protons } from './nuclear.js';
import { REACTIONS } from './tuning.js';

/** A kind of molecule, whatever its shape. */
export interface Species {
  /** The same in every search. */
  readonly id: number;
  /** One drawing of it. */
  readonly molecule: Molecule;
  readonly graph: Graph;
  readonly protons: number;
  /** A hash of its formula that adds up as formulas do. */
  readonly formula: number;
  /** How many atoms of each element it has. */
  readonly atoms: ReadonlyMap<number, number>;
  /** How many bonds it has between each two elements, by `bondKey`. */
  readonly bonds: ReadonlyMap<number, number>;
}

/** A double bond counts as a first and a second bond. */
function bondKey(first: number, second: number, nth: number): number {
  return (Math.min(first, second) * 256 + Math.max(first, second)) * 4 + nth;
}

export function isFirstBond(key: number): boolean {
  return key % 4 === 1;
}

function tally(keys: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function loneMolecule(element: number): Molecule {
  return { name: '', formula: '', atoms: [{ element, column: 0, row: 0, right: 0, down: 0 }] };
}

/** What a player would cut a molecule into: at one bond, along a grid line, by element, or round one atom. */
function naturalParts(molecule: Molecule): Molecule[] {
  const { atoms } = molecule;
  const graph = graphOf(molecule);
  const bothSides = (test: (atom: Atom, index: number) => boolean): Molecule[] => [
    ...fragmentsOf(molecule, test),
    ...fragmentsOf(molecule, (atom, index) => !test(atom, index)),
  ];
  const neighbours = neighboursOf(graph);
  const isTipOf = (tip: number, atom: number): boolean => String(neighbours[tip]) === String(atom);
  return [
    ...[...new Set(graph.elements)].flatMap((element) => bothSides((atom) => atom.element === element)),
    ...graph.bonds.flatMap((bond) => {
      const leaders = moleculesOf({ ...graph, bonds: graph.bonds.filter((other) => other !== bond) });
      return bothSides((_, index) => leaders[index] === leaders[bond.a]);
    }),
    ...atoms.flatMap((_, centre) => bothSides((__, index) => index === centre || isTipOf(index, centre))),
    ...[...new Set(atoms.map(({ column }) => column))].flatMap((line) => bothSides(({ column }) => column < line)),
    ...[...new Set(atoms.map(({ row }) => row))].flatMap((line) => bothSides(({ row }) => row < line)),
  ];
}

/** Keeps one object for each species. */
export class Catalogue {
  private readonly known = new Map<number, Species>();

  of(molecule: Molecule): Species {
    const graph = graphOf(molecule);
    const { elements } = graph;
    const id = fingerprint(graph).key;
    return cached(this.known, id, () => ({
      id,
      molecule,
      graph,
      protons: protons(elements),
      formula: elements.reduce((total, element) => total + mix(element, 0), 0),
      atoms: tally(elements),
      bonds: tally(
        graph.bonds.flatMap(({ a, b, order }) =>
          [1, 2, 3].slice(0, order).map((nth) => bondKey(elements[a], elements[b], nth)),
        ),
      ),
    }));
  }

  /** The species that are worth sending from one reactor to another, the likeliest first. */
  intermediates(inputs: readonly Species[], targets: readonly Species[], tools: NuclearTools): Species[] {
    const [have, need] = [inputs, targets].map((some) => [...new Set(some.flatMap(({ graph }) => graph.elements))]);
    const split = obtainable(have, { ...tools, fuser: false });
    const lacking = need.filter((element) => !have.includes(element));
    const fused = tools.fuser
      ? lacking.flatMap((element) => [...halves(element), ...have.map((other) => element - other)])
      : [];
    const elements = [
      ...have,
      ...need,
      ...split,
      ...fused.filter((element) => element > 0 && element <= HEAVIEST_FUSION),
    ];
    const partsOf = (some: readonly Species[]): Species[] => [
      ...new Set(some.flatMap(({ molecule }) => naturalParts(molecule).map((part) => this.of(part)))),
    ];
    const parts = partsOf([...targets, ...inputs]);
    const all = [...targets, ...inputs, ...elements.map((element) => this.of(loneMolecule(element))), ...parts];
    const smaller = all.length < REACTIONS.mostSpecies ? partsOf(parts) : [];
    return [...new Set([...all, ...smaller])].slice(0, REACTIONS.mostSpecies);
  }
}
