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
  readonly atoms: readonly number[];
  /** For each of those, the drawing's atom. */
  readonly places: readonly number[];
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
function bondsClearOf({ graph: { bonds } }: Shape, atoms: number): number {
  let clear = 0;
  for (const { a, b } of bonds) clear += 1 - (((atoms >>> a) | (atoms >>> b)) & 1);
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

  constructor(
    private readonly canBecome: CanBecome,
    private readonly effort: Effort,
  ) {}

  /** Some packings that save equally much. Each product is given by its drawings, and the largest molecules come first. */
  pack(molecules: readonly Shape[], products: readonly (readonly Shape[])[], mostChanges: number): Packing[] {
    const slots = products.map((drawings) => ({ drawings, chosen: null, taken: 0 }));
    const untouched = products.reduce((total, [{ graph }]) => total + graph.bonds.length, 0);
    const nothing = { earlier: null, fragment: null, molecule: -1, slot: -1, saving: 0, changes: 0, used: 0, hash: 0 };
    let packings: Packing[] = [{ ...nothing, slots, untouched }];
    let later = molecules.reduce((total, { graph }) => total + graph.bonds.length, 0);
    for (const [molecule, shape] of molecules.entries()) {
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
    for (const [slot, { drawings, chosen, taken }] of slots.entries()) {
      // Of equal products that have not been begun, one will do.
      if (chosen === null && slots[slot - 1]?.drawings === drawings && slots[slot - 1].chosen === null) continue;
      for (const drawing of chosen === null ? drawings : [chosen]) {
        const clear = bondsClearOf(drawing, taken);
        for (const whole of this.fragmentsOn(drawing, shape, anchor)) {
          if (!this.wants(saving + whole.saving * (1 - PACKING.hopeShare) + PACKING.hope * hope + 1)) break;
          if ((taken >>> whole.places[0]) & 1) continue;
          const isWhole = (whole.atomBits & used) === 0 && (whole.placeBits & taken) === 0;
          const fragment =
            isWhole && changes + whole.changes <= mostChanges
              ? whole
              : this.grow(shape, anchor, drawing, whole.places[0], whole.turn, used, taken, mostChanges - changes);
          if (fragment === null) continue;
          const left = untouched - clear + bondsClearOf(drawing, taken | fragment.placeBits);
          const unused = later + bondsClearOf(shape, used | fragment.atomBits);
          const hash = sum(packing.hash, mix(fragment.hash, slot));
          if (!this.wants(promiseOf(saving + fragment.saving, Math.min(left, unused), hash))) continue;
          const extended = {
            earlier: packing,
            fragment,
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
    if (!this.wants(promise) || best.some((other) => other.promise === promise)) return;
    let at = Math.min(best.length, PACKING.width - 1);
    for (; at > 0 && best[at - 1].promise < promise; at--) best[at] = best[at - 1];
    best[at] = { packing, promise };
  }

  /** Those that hold the anchor, the greatest saving first. */
  private fragmentsOn(drawing: Shape, shape: Shape, anchor: number): Fragment[] {
    const key = mix(mix(drawing.poses[0].hash, shape.poses[0].hash), anchor);
    return cached(this.fragments, key, () => {
      const found = new Map<number, Fragment>();
      for (let way = 0; way < drawing.partners.length; way++) {
        const fragment = this.grow(shape, anchor, drawing, way >> 2, way & 3, 0, 0, Infinity);
        if (fragment !== null) found.set(mix(fragment.hash, fragment.atomBits), fragment);
      }
      this.effort.evaluations += PACKING.fragmentCost * found.size;
      return [...found.values()].sort((a, b) => b.saving - a.saving);
    });
  }

  /** All that stays bonded to the anchor, when that lies on the place. Null if nothing does. */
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
    const [atoms, places] = [[anchor], [place]];
    let [atomBits, placeBits, saving, hash] = [1 << anchor, 1 << place, 0, drawing.poses[0].hash];
    for (let index = 0; index < atoms.length; index++) {
      hash = sum(hash, mix(shape.ports[portOf(atoms[index], -turn)], places[index]));
      for (let side = 0; side < 4; side++) {
        const atom = shape.partners[portOf(atoms[index], side)];
        const there = drawing.partners[portOf(places[index], side + turn)];
        if (atom < 0 || there < 0 || ((used >>> atom) | (taken >>> there)) & 1) continue;
        if (((atomBits >>> atom) & 1) === 0) {
          const change = this.changeOf(shape, atom, drawing, there);
          if (change > Math.min(1, mostChanges - changes)) continue;
          changes += change;
          atoms.push(atom);
          places.push(there);
          atomBits |= 1 << atom;
          placeBits |= 1 << there;
        }
        const own = bondOn(shape.poses[0].atoms[atoms[index]], side);
        // Each bond is met from both its ends.
        saving += keptWork(Math.min(own, bondOn(drawing.poses[0].atoms[places[index]], (side + turn) & 3))) / 2;
      }
    }
    return saving === 0 ? null : { drawing, turn, atoms, places, atomBits, placeBits, saving, changes, hash };
  }

  /** 0 for the same element, 1 for one that the atom can become, and else `Infinity`. */
  private changeOf(shape: Shape, atom: number, drawing: Shape, place: number): number {
    const [from, to] = [shape.graph.elements[atom], drawing.graph.elements[place]];
    return from === to ? 0 : this.canBecome(from, to) ? 1 : Infinity;
  }
}

/** A bond that could still be kept counts for less than one that is. The hash breaks ties. */
function promiseOf(saving: number, hope: number, hash: number): number {
  return saving + PACKING.hope * hope + hash / 2 ** 31;
}
