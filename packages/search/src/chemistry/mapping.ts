import { mix, sum } from '../core/hash.js';
import { bondLimit, fingerprint, type Graph, moleculesOf, neighboursOf } from './graph.js';
import { WORK } from './work.js';

/**
 * A graph prepared for mapping. Its *tips* (hydrogen and the like, with their one bond) are interchangeable, so they
 * are only counted. The other bonded atoms are its *core*, numbered here so that each follows a neighbour.
 */
export interface Skeleton {
  /** For each core atom, its number in the graph. */
  readonly atoms: readonly number[];
  readonly elements: readonly number[];
  /** For each core atom, the elements of its tips, in ascending order. */
  readonly tips: readonly (readonly number[])[];
  /** For each core atom, the elements of its core neighbours, in ascending order. */
  readonly neighbours: readonly (readonly number[])[];
  /** For each core atom, its core neighbours. */
  readonly links: readonly (readonly number[])[];
  /** For each core atom, a hash of the core round it. */
  readonly surroundings: readonly number[];
  /** The bond order between core atoms i and j, at i × size + j. */
  readonly orders: readonly number[];
}

/** A skeleton that is mapped onto, with its symmetries. */
export interface TargetSkeleton extends Skeleton {
  /** For each core atom, a bit for its molecule. */
  readonly molecules: readonly number[];
  /** For each core atom, the bits of the molecules in which an earlier atom plays the same part. */
  readonly twins: readonly number[];
}

export function targetSkeletonOf(graph: Graph): TargetSkeleton {
  const skeleton = skeletonOf(graph);
  const [{ colours }, leaders] = [fingerprint(graph), moleculesOf(graph)];
  const firsts = [...new Set(skeleton.atoms.map((atom) => leaders[atom]))];
  const molecules = skeleton.atoms.map((atom) => 1 << (firsts.indexOf(leaders[atom]) % 30));
  const twins = skeleton.atoms.map((atom, place) =>
    skeleton.atoms
      .slice(0, place)
      .reduce((bits, other, earlier) => (colours[other] === colours[atom] ? bits | molecules[earlier] : bits), 0),
  );
  return { ...skeleton, molecules, twins };
}

export interface Mapping {
  /** The work that the kept bonds save, against cutting every bond and making every bond anew. */
  readonly saving: number;
  /** For each core atom of the source, the core atom of the target that it becomes, or -1. */
  readonly places: readonly number[];
}

/** Whether an atom of one element may end up as an atom of another. */
export type CanBecome = (from: number, to: number) => boolean;

/** How many partial mappings are kept after each atom, and how many more in a lattice. */
const BEAM_WIDTH = 24;
const WIDTH_FOR_EACH_RING = 12;
/** Likeness only breaks ties between equal savings, so a saving outweighs it by this much. */
const SAVING_WEIGHT = 2;
/** A bond that could still be kept counts for less than one that is. */
const HOPE_WEIGHT = 0.7;
const KEPT_BOND = WORK.cut + WORK.join;

/** What it saves to keep a bond of this order, against cutting it and making it anew. */
export function keptWork(order: number): number {
  return KEPT_BOND + 2 * WORK.reorder * (order - 1);
}

export function skeletonOf({ elements, bonds }: Graph): Skeleton {
  const links = neighboursOf({ elements, bonds });
  const single = (atom: number): boolean => links[atom].length === 1 && bondLimit(elements[atom]) === 1;
  // Of two tips bonded to each other, the heavier counts as core.
  const isTip = links.map(
    ([other], atom) => single(atom) && (!single(other) || (elements[atom] - elements[other] || atom - other) < 0),
  );
  const cores = links.map((others) => others.filter((other) => !isTip[other]));
  const roots = elements.map((_, atom) => atom).filter((atom) => links[atom].length > 0 && !isTip[atom]);
  const ordered = new Set<number>();
  for (const root of roots.sort((a, b) => cores[b].length - cores[a].length)) {
    if (ordered.has(root)) continue;
    const molecule = new Set([root]);
    for (const atom of molecule) for (const other of cores[atom]) molecule.add(other);
    for (const atom of molecule) ordered.add(atom);
  }
  const atoms = [...ordered];
  const orders = new Array<number>(atoms.length ** 2).fill(0);
  for (const { a, b, order } of bonds) {
    if (isTip[a] || isTip[b]) continue;
    orders[atoms.indexOf(a) * atoms.length + atoms.indexOf(b)] = order;
    orders[atoms.indexOf(b) * atoms.length + atoms.indexOf(a)] = order;
  }
  const elementsOf = (some: number[]): number[] => some.map((atom) => elements[atom]).sort((a, b) => a - b);
  const near = (atom: number): number =>
    cores[atom].reduce((hash, other) => sum(hash, mix(elements[other], cores[other].length)), 0);
  return {
    atoms,
    elements: atoms.map((atom) => elements[atom]),
    tips: atoms.map((atom) => elementsOf(links[atom].filter((other) => isTip[other]))),
    neighbours: atoms.map((atom) => elementsOf(cores[atom])),
    links: atoms.map((atom) => cores[atom].map((other) => atoms.indexOf(other))),
    surroundings: atoms.map(near),
    orders,
  };
}

/** How many entries two ascending lists have in common. */
function shared(first: readonly number[], second: readonly number[]): number {
  let count = 0;
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    const difference = first[i] - second[j];
    if (difference === 0) count++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return count;
}

/** A mapping of the source's first few atoms. */
interface Partial extends Mapping {
  readonly likeness: number;
  /** For each core atom of the target, the atom that is mapped to it or -1, and how many of its neighbours have none. */
  readonly owners: readonly number[];
  readonly vacancies: readonly number[];
  /** The target's bonds that have no mapped atom at either end. */
  readonly untouched: number;
  /** The bits of the target's molecules that have a mapped atom. */
  readonly begun: number;
}

interface Extension {
  readonly parent: Partial;
  readonly place: number;
  readonly saving: number;
  readonly likeness: number;
  readonly promise: number;
}

/** Keeps the extension if it is among the best. `hope` is at most how many more bonds it can keep. */
function keep(
  best: Extension[],
  width: number,
  parent: Partial,
  place: number,
  saving: number,
  likeness: number,
  hope: number,
): void {
  const promise = (saving + HOPE_WEIGHT * hope * KEPT_BOND) * SAVING_WEIGHT + likeness;
  if (best.length === width && promise <= best[width - 1].promise) return;
  let at = Math.min(best.length, width - 1);
  for (; at > 0 && best[at - 1].promise < promise; at--) best[at] = best[at - 1];
  best[at] = { parent, place, saving, likeness, promise };
}

function extended({ parent, place, saving, likeness }: Extension, target: TargetSkeleton): Partial {
  const places = [...parent.places, place];
  if (place < 0) return { ...parent, places };
  const vacancies = parent.vacancies.slice();
  for (const other of target.links[place]) vacancies[other]--;
  const owners = parent.owners.with(place, parent.places.length);
  return {
    places,
    saving,
    likeness,
    owners,
    vacancies,
    untouched: parent.untouched - vacancies[place],
    begun: parent.begun | target.molecules[place],
  };
}

function bondCount({ links }: Skeleton): number {
  return links.reduce((total, { length }) => total + length, 0) / 2;
}

function widthFor(source: Skeleton): number {
  return BEAM_WIDTH + WIDTH_FOR_EACH_RING * Math.max(0, bondCount(source) - source.atoms.length);
}

/**
 * Maps the source's atoms onto the target's so as to keep many bonds. The mapping is good, not always the best. Partial
 * mappings are ranked with the bonds that they could still keep, or none would survive that opens a ring early.
 */
export function mapAtoms(source: Skeleton, target: TargetSkeleton, canBecome: CanBecome): Mapping {
  const size = source.atoms.length;
  const targetSize = target.atoms.length;
  const width = widthFor(source);
  const vacancies = target.links.map(({ length }) => length);
  let partials: Partial[] = [
    {
      places: [],
      saving: 0,
      likeness: 0,
      owners: vacancies.map(() => -1),
      vacancies,
      untouched: bondCount(target),
      begun: 0,
    },
  ];
  /** For each atom, its neighbours that are still to be mapped. */
  const waiting = source.links.map(({ length }) => length);
  let untouched = bondCount(source);
  for (let atom = 0; atom < size; atom++) {
    for (const other of source.links[atom]) waiting[other]--;
    untouched -= waiting[atom];
    const hopes = partials.map((partial) =>
      partial.places.reduce(
        (hope, place, other) => hope + (place < 0 ? 0 : Math.min(waiting[other], partial.vacancies[place])),
        0,
      ),
    );
    const best: Extension[] = [];
    for (let place = 0; place < targetSize; place++) {
      const same = source.elements[atom] === target.elements[place];
      if (!same && !canBecome(source.elements[atom], target.elements[place])) continue;
      const tips = KEPT_BOND * shared(source.tips[atom], target.tips[place]);
      const likeness =
        3 * shared(source.neighbours[atom], target.neighbours[place]) +
        (source.surroundings[atom] === target.surroundings[place] ? 2 : 0) +
        (same ? 1 : 0);
      for (let index = 0; index < partials.length; index++) {
        const partial = partials[index];
        if (partial.owners[place] >= 0) continue;
        // Of the ways to begin a molecule that are alike, one will do.
        if ((partial.begun & target.molecules[place]) === 0 && (target.twins[place] & ~partial.begun) !== 0) continue;
        const free = partial.vacancies[place];
        let saving = partial.saving + tips;
        let hope = hopes[index] + Math.min(waiting[atom], free) + Math.min(untouched, partial.untouched - free);
        for (const there of target.links[place]) {
          const other = partial.owners[there];
          if (other < 0) continue;
          if (partial.vacancies[there] <= waiting[other]) hope--;
          const order = Math.min(target.orders[place * targetSize + there], source.orders[atom * size + other]);
          if (order > 0) saving += keptWork(order);
        }
        keep(best, width, partial, place, saving, partial.likeness + likeness, hope);
      }
    }
    partials.forEach((partial, index) => {
      keep(
        best,
        width,
        partial,
        -1,
        partial.saving,
        partial.likeness,
        hopes[index] + Math.min(untouched, partial.untouched),
      );
    });
    partials = best.map((extension) => extended(extension, target));
  }
  return partials.reduce((best, partial) => (partial.saving > best.saving ? partial : best));
}

/** The work of cutting every bond of the graph (`WORK.cut`) or of making it (`WORK.join`). */
export function bondWork({ bonds }: Graph, first: number): number {
  return bonds.reduce((total, { order }) => total + first + WORK.reorder * (order - 1), 0);
}

/** The evaluations that `mapAtoms` is charged as. */
export function mappingCost(source: Skeleton, target: Skeleton): number {
  return 3 + (((source.atoms.length * target.atoms.length * widthFor(source)) / BEAM_WIDTH) >> 3);
}
