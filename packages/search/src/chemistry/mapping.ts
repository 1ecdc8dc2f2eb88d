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

function bondCount({ links }: Skeleton): number {
  return links.reduce((total, { length }) => total + length, 0) / 2;
}

function widthFor(source: Skeleton): number {
  return BEAM_WIDTH + WIDTH_FOR_EACH_RING * Math.max(0, bondCount(source) - source.atoms.length);
}

/**
 * The fields of a *partial* mapping, which has placed the source's first few atoms. Each is a row of one array of
 * integers, since a beam maps thousands of graphs a second.
 */
enum Field {
  Saving,
  Likeness,
  /** How many of the target's bonds have no mapped atom at either end. */
  Untouched,
  /** The bits of the target's molecules that have a mapped atom. */
  Begun,
  /** How many more bonds its mapped atoms could keep. */
  Hope,
  /** Then, for each core atom of the target, the atom that is mapped to it or -1, and how many neighbours have none. */
  Owners,
}

/** The best ways to place one more atom, best first. */
class Shortlist {
  size = 0;
  /** What the next must exceed. */
  bar = -Infinity;
  readonly promises: number[] = [];
  /** Indices into `details`, which has four numbers for each: the parent's row, the place, the saving and the likeness. */
  readonly entries: number[] = [];
  readonly details: number[] = [];

  add(width: number, promise: number, row: number, place: number, saving: number, likeness: number): void {
    const { promises, entries, details } = this;
    const entry = this.size < width ? 4 * this.size++ : entries[width - 1];
    let at = this.size - 1;
    for (; at > 0 && promises[at - 1] < promise; at--) {
      promises[at] = promises[at - 1];
      entries[at] = entries[at - 1];
    }
    promises[at] = promise;
    entries[at] = entry;
    details[entry] = row;
    details[entry + 1] = place;
    details[entry + 2] = saving;
    details[entry + 3] = likeness;
    if (this.size === width) this.bar = promises[width - 1];
  }
}

const shortlist = new Shortlist();
let rows = new Int32Array(0);

/** `hope` is at most how many more bonds it can keep. */
function promiseOf(saving: number, likeness: number, hope: number): number {
  return (saving + HOPE_WEIGHT * hope * KEPT_BOND) * SAVING_WEIGHT + likeness;
}

/**
 * Maps the source's atoms onto the target's so as to keep many bonds, by a beam search. The mapping is good, not always
 * the best. Partial mappings are ranked with the bonds that they could still keep, or none would survive that opens a
 * ring early.
 */
export function mapAtoms(source: Skeleton, target: TargetSkeleton, canBecome: CanBecome): Mapping {
  const size = source.atoms.length;
  const targetSize = target.atoms.length;
  const width = widthFor(source);
  const vacancies = Field.Owners + targetSize;
  const stride = vacancies + targetSize;
  if (rows.length < 2 * width * stride) rows = new Int32Array(2 * width * stride);
  const table = rows.fill(0, 0, Field.Owners).fill(-1, Field.Owners, vacancies);
  table[Field.Untouched] = bondCount(target);
  for (let place = 0; place < targetSize; place++) table[vacancies + place] = target.links[place].length;
  /** For each atom, its neighbours that are still to be mapped. */
  const waiting = source.links.map(({ length }) => length);
  let untouched = bondCount(source);
  let first = 0;
  let end = stride;
  for (let atom = 0; atom < size; atom++) {
    for (const other of source.links[atom]) waiting[other]--;
    untouched -= waiting[atom];
    for (let row = first; row < end; row += stride) {
      let hope = 0;
      for (let place = 0; place < targetSize; place++) {
        const other = table[row + Field.Owners + place];
        if (other >= 0) hope += Math.min(waiting[other], table[row + vacancies + place]);
      }
      table[row + Field.Hope] = hope;
    }
    shortlist.size = 0;
    shortlist.bar = -Infinity;
    for (let place = 0; place < targetSize; place++) {
      const same = source.elements[atom] === target.elements[place];
      if (!same && !canBecome(source.elements[atom], target.elements[place])) continue;
      const tips = KEPT_BOND * shared(source.tips[atom], target.tips[place]);
      const alike =
        3 * shared(source.neighbours[atom], target.neighbours[place]) +
        (source.surroundings[atom] === target.surroundings[place] ? 2 : 0) +
        (same ? 1 : 0);
      const links = target.links[place];
      for (let row = first; row < end; row += stride) {
        if (table[row + Field.Owners + place] >= 0) continue;
        // Of the ways to begin a molecule that are alike, one will do.
        const begun = table[row + Field.Begun];
        if ((begun & target.molecules[place]) === 0 && (target.twins[place] & ~begun) !== 0) continue;
        const free = table[row + vacancies + place];
        let saving = table[row + Field.Saving] + tips;
        let hope = table[row + Field.Hope] + Math.min(waiting[atom], free);
        hope += Math.min(untouched, table[row + Field.Untouched] - free);
        for (let link = 0; link < links.length; link++) {
          const there = links[link];
          const other = table[row + Field.Owners + there];
          if (other < 0) continue;
          if (table[row + vacancies + there] <= waiting[other]) hope--;
          const order = Math.min(target.orders[place * targetSize + there], source.orders[atom * size + other]);
          if (order > 0) saving += keptWork(order);
        }
        const likeness = table[row + Field.Likeness] + alike;
        const promise = promiseOf(saving, likeness, hope);
        if (promise > shortlist.bar) shortlist.add(width, promise, row, place, saving, likeness);
      }
    }
    for (let row = first; row < end; row += stride) {
      const saving = table[row + Field.Saving];
      const likeness = table[row + Field.Likeness];
      const hope = table[row + Field.Hope] + Math.min(untouched, table[row + Field.Untouched]);
      const promise = promiseOf(saving, likeness, hope);
      if (promise > shortlist.bar) shortlist.add(width, promise, row, -1, saving, likeness);
    }
    first = first === 0 ? width * stride : 0;
    end = first + shortlist.size * stride;
    for (let rank = 0; rank < shortlist.size; rank++) extend(first + rank * stride, rank, atom, target);
  }
  let best = first;
  for (let row = first; row < end; row += stride)
    if (table[row + Field.Saving] > table[best + Field.Saving]) best = row;
  const places = new Array<number>(size).fill(-1);
  for (let place = 0; place < targetSize; place++) {
    if (table[best + Field.Owners + place] >= 0) places[table[best + Field.Owners + place]] = place;
  }
  return { saving: table[best + Field.Saving], places };
}

/** Writes the shortlist's nth into a row. */
function extend(row: number, rank: number, atom: number, { links, molecules }: TargetSkeleton): void {
  const { details, entries } = shortlist;
  const table = rows;
  const entry = entries[rank];
  const parent = details[entry];
  const place = details[entry + 1];
  const vacancies = Field.Owners + links.length;
  for (let field = 0; field < vacancies + links.length; field++) table[row + field] = table[parent + field];
  if (place < 0) return;
  table[row + Field.Saving] = details[entry + 2];
  table[row + Field.Likeness] = details[entry + 3];
  table[row + Field.Untouched] -= table[row + vacancies + place];
  table[row + Field.Begun] |= molecules[place];
  table[row + Field.Owners + place] = atom;
  for (const other of links[place]) table[row + vacancies + other]--;
}

/** The work of cutting every bond of the graph (`WORK.cut`) or of making it (`WORK.join`). */
export function bondWork({ bonds }: Graph, first: number): number {
  return bonds.reduce((total, { order }) => total + first + WORK.reorder * (order - 1), 0);
}

/** The evaluations that `mapAtoms` is charged as. */
export function mappingCost(source: Skeleton, target: Skeleton): number {
  return 3 + (((source.atoms.length * target.atoms.length * widthFor(source)) / BEAM_WIDTH) >> 3);
}
