// Lays the molecules at hand on drawings of the products, as rigid fragments, so as to keep as many bonds as may be.
import { bondOn } from '@waldo/sim/engine';
import type { Effort } from '../core/budget.js';
import { cached, mix, sum } from '../core/hash.js';
import { neighboursOf } from './graph.js';
import { type CanBecome, keptWork } from './mapping.js';
import { portOf, type Shape } from './shapes.js';
import { PACKING } from './tuning.js';

/** Atoms of one molecule that stay bonded as they are, and where they lie in a drawing. Sets of atoms are bits. */
export interface Fragment {
  readonly drawing: Shape;
  /** The clockwise quarter turns from the molecule's first pose to the drawing's. */
  readonly turn: number;
  /** The drawing's atom on which the anchor lies. */
  readonly place: number;
  /** For each atom in turn, its number and then that of the drawing's atom on which it lies. */
  readonly pairs: readonly number[];
  readonly atomBits: number;
  readonly placeBits: number;
  /** The work that its bonds save, against cutting them and making them anew. */
  readonly saving: number;
  /** How many of its atoms must still become another element. */
  readonly changes: number;
  /** Equal for fragments that a symmetry of the molecule exchanges. */
  readonly hash: number;
}

/** The most atoms that a set of bits holds. An output zone holds no more. */
export const MOST_ATOMS = 32;

/** One product to be made. Its drawing is chosen with its first fragment. */
export interface Slot {
  readonly drawings: readonly Shape[];
  readonly chosen: Shape | null;
  readonly taken: number;
}

/** Fragments that do not overlap, as a list from the last one back. */
export interface Packing {
  readonly earlier: Packing | null;
  readonly fragment: Fragment | null;
  /** Which molecule the fragment is from, and which slot it lies in. */
  readonly molecule: number;
  readonly slot: number;
  readonly slots: readonly Slot[];
  readonly saving: number;
  readonly changes: number;
  /** The atoms of that molecule that lie in fragments. */
  readonly used: number;
  /** The products' bonds that touch no fragment. */
  readonly untouched: number;
  readonly hash: number;
}

interface Ranked {
  readonly packing: Packing;
  readonly promise: number;
}

/** How many of the shape's bonds touch none of these atoms. */
function bondsClearOf({ bondEnds }: Shape, atoms: number): number {
  let clear = 0;
  for (let bond = 0; bond < bondEnds.length; bond++) if ((bondEnds[bond] & atoms) === 0) clear++;
  return clear;
}

/** The atoms from which fragments are grown, best connected first. Every bond touches one. */
function anchorsOf({ graph }: Shape): number[] {
  const degrees = neighboursOf(graph).map(({ length }) => length);
  const inner = [...degrees.keys()].filter((atom) => degrees[atom] > 1);
  return inner.length > 0 ? inner.sort((a, b) => degrees[b] - degrees[a]) : degrees.length > 1 ? [0] : [];
}

/** A beam search for packings. It finds good ones, not always the best. */
export class Packer {
  private readonly anchors = new Map<Shape, number[]>();
  private readonly fragments = new Map<number, Fragment[]>();
  /** The best extensions so far, best first. */
  private best: Ranked[] = [];
  /** The pairs of the fragment that was grown last, and how many numbers they are. Most fragments are dropped at once. */
  private readonly pairs = Array.from({ length: 2 * MOST_ATOMS }, () => 0);
  private grown = 0;

  constructor(
    private readonly canBecome: CanBecome,
    private readonly effort: Effort,
  ) {}

  /** Some packings that save equally much. Each product is given by its drawings, and the largest molecules come first. */
  pack(molecules: readonly Shape[], products: readonly (readonly Shape[])[], mostChanges: number): Packing[] {
    const slots = products.map((drawings) => ({ drawings, chosen: null, taken: 0 }));
    const untouched = products.reduce((total, [{ graph }]) => total + graph.bonds.length, 0);
    let packings: Packing[] = [
      {
        earlier: null,
        fragment: null,
        molecule: -1,
        slot: -1,
        slots,
        saving: 0,
        changes: 0,
        used: 0,
        untouched,
        hash: 0,
      },
    ];
    let later = molecules.reduce((total, { graph }) => total + graph.bonds.length, 0);
    for (let molecule = 0; molecule < molecules.length; molecule++) {
      const shape = molecules[molecule];
      later -= shape.graph.bonds.length;
      let passed = 0;
      for (const anchor of cached(this.anchors, shape, () => anchorsOf(shape))) {
        const before = passed;
        passed |= 1 << anchor;
        this.best = [];
        for (const packing of packings) {
          const used = before | (packing.molecule === molecule ? packing.used : 0);
          this.keep(packing, later + bondsClearOf(shape, used | passed));
          if (((used >>> anchor) & 1) === 0) this.extend(packing, shape, molecule, anchor, used, later, mostChanges);
        }
        packings = this.best.map(({ packing }) => packing);
      }
    }
    const most = Math.max(...packings.map(({ saving }) => saving));
    return packings.filter(({ saving }) => saving === most);
  }

  /** Offers the packing with each fragment that holds the anchor. `later` counts the bonds of the later molecules. */
  private extend(
    packing: Packing,
    shape: Shape,
    molecule: number,
    anchor: number,
    used: number,
    later: number,
    mostChanges: number,
  ): void {
    const { slots, saving, changes, untouched } = packing;
    const hope = Math.min(later + bondsClearOf(shape, used), untouched);
    this.effort.evaluations += PACKING.extensionCost;
    for (let slot = 0; slot < slots.length; slot++) {
      const { drawings, chosen, taken } = slots[slot];
      // Of equal products that have not been begun, one will do.
      if (chosen === null && slot > 0 && slots[slot - 1].drawings === drawings && slots[slot - 1].chosen === null)
        continue;
      for (let index = 0; index < (chosen === null ? drawings.length : 1); index++) {
        const drawing = chosen ?? drawings[index];
        const clear = bondsClearOf(drawing, taken);
        for (const whole of this.fragmentsOn(drawing, shape, anchor)) {
          if (!this.wants(saving + whole.saving * (1 - PACKING.hopeShare) + PACKING.hope * hope + 1)) break;
          if ((taken >>> whole.place) & 1) continue;
          const isWhole = (whole.atomBits & used) === 0 && (whole.placeBits & taken) === 0;
          const fragment =
            isWhole && changes + whole.changes <= mostChanges
              ? whole
              : this.grow(shape, anchor, drawing, whole.place, whole.turn, used, taken, mostChanges - changes);
          if (fragment === null) continue;
          const left = untouched - clear + bondsClearOf(drawing, taken | fragment.placeBits);
          const unused = later + bondsClearOf(shape, used | fragment.atomBits);
          const hash = sum(packing.hash, mix(fragment.hash, slot));
          if (!this.wants(promiseOf(saving + fragment.saving, Math.min(left, unused), hash))) continue;
          const extended = {
            earlier: packing,
            fragment: fragment === whole ? whole : this.kept(fragment),
            molecule,
            slot,
            slots: slots.with(slot, { drawings, chosen: drawing, taken: taken | fragment.placeBits }),
            saving: saving + fragment.saving,
            changes: changes + fragment.changes,
            used: used | fragment.atomBits,
            untouched: left,
            hash,
          };
          this.keep(extended, unused);
        }
      }
    }
  }

  private wants(promise: number): boolean {
    return this.best.length < PACKING.width || promise > this.best[PACKING.width - 1].promise;
  }

  /** `unused` counts the molecules' bonds that could still be kept. */
  private keep(packing: Packing, unused: number): void {
    const { best } = this;
    const promise = promiseOf(packing.saving, Math.min(packing.untouched, unused), packing.hash);
    if (!this.wants(promise)) return;
    for (let index = 0; index < best.length; index++) if (best[index].promise === promise) return;
    let at = Math.min(best.length, PACKING.width - 1);
    for (; at > 0 && best[at - 1].promise < promise; at--) best[at] = best[at - 1];
    best[at] = { packing, promise };
  }

  /** Those that hold the anchor, the greatest saving first. */
  private fragmentsOn(drawing: Shape, shape: Shape, anchor: number): Fragment[] {
    const key = mix(mix(drawing.hash, shape.hash), anchor);
    const known = this.fragments.get(key);
    if (known !== undefined) return known;
    const found = new Map<number, Fragment>();
    for (let way = 0; way < drawing.partners.length; way++) {
      const fragment = this.grow(shape, anchor, drawing, way >> 2, way & 3, 0, 0, MOST_ATOMS);
      if (fragment !== null) found.set(mix(fragment.hash, fragment.atomBits), this.kept(fragment));
    }
    this.effort.evaluations += PACKING.fragmentCost * found.size;
    const fragments = [...found.values()].sort((a, b) => b.saving - a.saving);
    this.fragments.set(key, fragments);
    return fragments;
  }

  /** The fragment that was grown last, with a list of its own. */
  private kept({ drawing, turn, place, pairs, atomBits, placeBits, saving, changes, hash }: Fragment): Fragment {
    return { drawing, turn, place, pairs: pairs.slice(0, this.grown), atomBits, placeBits, saving, changes, hash };
  }

  /** All that stays bonded to the anchor, when that lies on the place. Null if nothing does. See `kept`. */
  private grow(
    shape: Shape,
    anchor: number,
    drawing: Shape,
    place: number,
    turn: number,
    used: number,
    taken: number,
    mostChanges: number,
  ): Fragment | null {
    let changes = this.changeOf(shape, anchor, drawing, place);
    if (changes > Math.min(1, mostChanges)) return null;
    const { pairs } = this;
    pairs[0] = anchor;
    pairs[1] = place;
    let size = 2;
    let atomBits = 1 << anchor;
    let placeBits = 1 << place;
    let saving = 0;
    let { hash } = drawing;
    for (let index = 0; index < size; index += 2) {
      const from = pairs[index];
      const here = pairs[index + 1];
      hash = sum(hash, mix(shape.ports[portOf(from, -turn)], here));
      for (let side = 0; side < 4; side++) {
        const atom = shape.partners[portOf(from, side)];
        const there = drawing.partners[portOf(here, side + turn)];
        if (atom < 0 || there < 0 || ((used >>> atom) | (taken >>> there)) & 1) continue;
        if (((atomBits >>> atom) & 1) === 0) {
          const change = this.changeOf(shape, atom, drawing, there);
          if (change > Math.min(1, mostChanges - changes)) continue;
          changes += change;
          pairs[size++] = atom;
          pairs[size++] = there;
          atomBits |= 1 << atom;
          placeBits |= 1 << there;
        }
        const own = bondOn(shape.poses[0].atoms[from], side);
        saving += keptWork(Math.min(own, bondOn(drawing.poses[0].atoms[here], (side + turn) & 3)));
      }
    }
    this.grown = size;
    // Each bond has been met from both its ends.
    return saving === 0
      ? null
      : { drawing, turn, place, pairs, atomBits, placeBits, saving: saving >> 1, changes, hash };
  }

  /** 0 for the same element, 1 for one that the atom can become, and else 2. */
  private changeOf(shape: Shape, atom: number, drawing: Shape, place: number): number {
    const from = shape.graph.elements[atom];
    const to = drawing.graph.elements[place];
    return from === to ? 0 : this.canBecome(from, to) ? 1 : 2;
  }
}

/** A bond that could still be kept counts for less than one that is. The hash breaks ties. */
function promiseOf(saving: number, hope: number, hash: number): number {
  return saving + PACKING.hope * hope + hash / 2 ** 31;
}
