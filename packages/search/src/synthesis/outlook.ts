import { bondOn, canBond, fusedElement, Op, opposite, spareBonds, stepTo } from '@waldo/sim/engine';
import { halves } from '../chemistry/nuclear.js';
import type { Packing } from '../chemistry/packing.js';
import type { NuclearOutlook, Products } from '../chemistry/products.js';
import { type Piece, portOf, type Shape } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import { cached, mix, sum } from '../core/hash.js';
import type { Task } from '../reactor/task.js';

/** The gain of a reaction after which the products can no longer be made. */
export const RUINOUS = -100;

/** One side of an atom of a molecule. See `portOf`. */
export interface End {
  readonly shape: Shape;
  readonly port: number;
}

/** A bond to be made, raised or cut within a molecule, by one of its two ends. */
export interface BondChange {
  readonly kind: number;
  readonly end: End;
}

/** What the packings ask for. Atoms and ports are named by their keys, so that what holds for one holds for its likes. */
interface Wishes {
  /** See `pairKey`. */
  readonly joins: Set<number>;
  readonly cuts: Set<number>;
  /** For an atom, the elements that it is to become in place, and the most that cutting it loose gains. */
  readonly fates: Map<number, number[]>;
  readonly loosening: Map<number, number>;
  /** The atoms that lie in no fragment. Any of them will do for a place that is left open. */
  readonly loose: Set<number>;
}

function atomKey({ ports }: Shape, atom: number): number {
  return sum(sum(ports[4 * atom], ports[4 * atom + 1]), sum(ports[4 * atom + 2], ports[4 * atom + 3]));
}

/** Of two ports' keys, or in place of a key the element of a loose atom. */
function pairKey(first: number, second: number, isWithin: boolean): number {
  return mix(sum(mix(first, 0), mix(second, 0)), Number(isWithin));
}

function orderAt({ poses }: Shape, port: number): number {
  return bondOn(poses[0].atoms[port >> 2], port & 3);
}

/** The work between some molecules and the products, and which reactions lessen it. */
export class Outlook {
  private known: Wishes | null = null;
  private readonly partners = new Map<number, End[]>();
  private readonly changes = new Map<Shape, BondChange[]>();
  private readonly fusions = new Map<number, boolean>();
  private readonly transmutations = new Map<number, number>();

  /** The packings number the molecules as they are given here. `elements` are those of all atoms. */
  constructor(
    readonly task: Task,
    readonly distance: number,
    private readonly molecules: readonly Shape[],
    private packings: readonly Packing[],
    private readonly elements: readonly number[],
    private readonly products: Products,
    private readonly nuclear: NuclearOutlook,
  ) {}

  /** As `gain`, but where a quantum wall is in the way, only getting past it counts. */
  gainBetween(kind: number, piece: Piece, port: number, other: Piece, otherPort: number, isWithin: boolean): number {
    const { task } = this;
    if (task.isCutOff(piece)) return kind === Op.Swap ? WORK.tunnel : 0;
    if (task.isCutOff(other)) return 0;
    if (kind === Op.Swap && task.isDivided) return -WORK.tunnel;
    return this.gain(kind, piece.pose.shape, port, other.pose.shape, otherPort, isWithin);
  }

  /** About the progress that the reaction makes between two ports that face each other. Split and Swap name theirs twice. */
  gain(kind: number, shape: Shape, port: number, other: Shape, otherPort: number, isWithin: boolean): number {
    const order = isWithin ? orderAt(shape, port) : 0;
    if (kind === Op.BondPlus) {
      if (this.joins(shape, port, other, otherPort, isWithin)) return order > 0 ? WORK.reorder : WORK.join;
      return order > 0 ? -WORK.reorder : -WORK.cut;
    }
    if (kind === Op.BondMinus) {
      if (this.wishes.cuts.has(shape.ports[port])) return order > 1 ? WORK.reorder : WORK.cut;
      return order > 1 ? -WORK.reorder : -WORK.join;
    }
    const element = shape.graph.elements[port >> 2];
    if (kind === Op.Split) return this.transmuting(shape, port >> 2, [element], halves(element));
    const loosening = this.wishes.loosening.get(atomKey(shape, port >> 2)) ?? -WORK.join;
    if (kind === Op.Swap) return loosening;
    const target = other.graph.elements[otherPort >> 2];
    return loosening + this.transmuting(other, otherPort >> 2, [target, element], [fusedElement(element, target)]);
  }

  /** The ports of the other molecules to which it is worth joining this one. */
  partnersOf(shape: Shape, port: number): readonly End[] {
    return cached(this.partners, shape.ports[port], () => {
      const found = new Map<number, End>();
      for (const other of this.others(shape)) {
        for (let otherPort = 0; otherPort < other.ports.length; otherPort++) {
          if (
            other.partners[otherPort] < 0 &&
            spareBonds(other.poses[0].atoms[otherPort >> 2]) > 0 &&
            this.joins(shape, port, other, otherPort, false)
          )
            found.set(other.ports[otherPort], { shape: other, port: otherPort });
        }
      }
      return [...found.values()];
    });
  }

  /** Each is listed from both its ends. */
  changesWithin(shape: Shape): readonly BondChange[] {
    return cached(this.changes, shape, () => {
      const [{ offsets, atoms }] = shape.poses;
      const changes: BondChange[] = [];
      for (let port = 0; port < shape.ports.length; port++) {
        const other = offsets.indexOf(offsets[port >> 2] + stepTo(port & 3));
        if (other < 0) continue;
        const isGain = (kind: number): boolean =>
          this.gain(kind, shape, port, shape, portOf(other, port + 2), true) > 0;
        if (orderAt(shape, port) > 0 && isGain(Op.BondMinus))
          changes.push({ kind: Op.BondMinus, end: { shape, port } });
        else if (canBond(atoms[port >> 2], atoms[other], port & 3) && isGain(Op.BondPlus))
          changes.push({ kind: Op.BondPlus, end: { shape, port } });
      }
      return changes;
    });
  }

  /** Whether the atom is worth fusing with one of another molecule, as the one that goes or else as the one that stays. */
  fuses(shape: Shape, atom: number, goes: boolean): boolean {
    return cached(this.fusions, 2 * atomKey(shape, atom) + Number(goes), () =>
      this.others(shape).some((other) =>
        other.graph.elements.some((element, each) => {
          if (fusedElement(element, shape.graph.elements[atom]) < 0) return false;
          const [port, otherPort] = [portOf(atom, 0), portOf(each, 0)];
          return (
            0 <
            (goes
              ? this.gain(Op.Fuse, shape, port, other, otherPort, false)
              : this.gain(Op.Fuse, other, otherPort, shape, port, false))
          );
        }),
      ),
    );
  }

  private others(shape: Shape): Shape[] {
    const own = this.molecules.indexOf(shape);
    return own < 0 ? [] : [...new Set(this.molecules.toSpliced(own, 1))];
  }

  private joins(shape: Shape, port: number, other: Shape, otherPort: number, isWithin: boolean): boolean {
    const { joins } = this.wishes;
    if (this.wishes.loose.size === 0) return joins.has(pairKey(shape.ports[port], other.ports[otherPort], isWithin));
    const others = this.keysOf(other, otherPort);
    return this.keysOf(shape, port).some((key) => others.some((each) => joins.has(pairKey(key, each, isWithin))));
  }

  private keysOf(shape: Shape, port: number): number[] {
    const keys = [shape.ports[port]];
    if (!this.wishes.loose.has(atomKey(shape, port >> 2))) return keys;
    const element = shape.graph.elements[port >> 2];
    keys.push(element);
    for (const wanted of this.nuclear.lacking) if (this.nuclear.canBecome(element, wanted)) keys.push(wanted);
    return keys;
  }

  /** The gain of turning some atoms into others, of which the first takes this atom's place. */
  private transmuting(shape: Shape, atom: number, spent: readonly number[], made: readonly number[]): number {
    const gain = cached(this.transmutations, mix(spent[0], spent[1] ?? -1), () => {
      const rest = spent.reduce((left, element) => left.toSpliced(left.indexOf(element), 1), this.elements);
      return Math.max(RUINOUS, this.nuclear.work - this.products.nuclearOutlook([...rest, ...made]).work);
    });
    const { loose, fates } = this.wishes;
    const key = atomKey(shape, atom);
    const isOnTheWay = (fate: number): boolean => (fate - made[0]) * (made[0] - spent[0]) >= 0;
    return loose.has(key) || fates.get(key)?.some(isOnTheWay) ? gain : gain - WORK.join;
  }

  private get wishes(): Wishes {
    if (this.known === null) {
      this.known = { joins: new Set(), cuts: new Set(), fates: new Map(), loosening: new Map(), loose: new Set() };
      for (const packing of this.packings) this.note(packing, this.known);
      this.packings = [];
    }
    return this.known;
  }

  private note(packing: Packing, wishes: Wishes): void {
    const { molecules } = this;
    // The order that each port's bond is to keep, and for each port of a slot's drawing, the port that lies on it.
    const kept = molecules.map(({ ports }) => new Array<number>(ports.length).fill(-1));
    const covers = packing.slots.map(({ drawings }) => new Array<Cover | undefined>(drawings[0].ports.length));
    for (let each: Packing | null = packing; each?.fragment; each = each.earlier) {
      const { drawing, turn, pairs, atomBits } = each.fragment;
      const { molecule, slot } = each;
      const shape = molecules[molecule];
      for (let index = 0; index < pairs.length; index += 2) {
        const atom = pairs[index];
        const place = pairs[index + 1];
        const fates = wishes.fates.get(atomKey(shape, atom));
        const fate = drawing.graph.elements[place];
        if (fates === undefined) wishes.fates.set(atomKey(shape, atom), [fate]);
        else if (!fates.includes(fate)) fates.push(fate);
        for (let side = 0; side < 4; side++) {
          const port = portOf(atom, side);
          const there = portOf(place, side + turn);
          const stays = shape.partners[port] >= 0 && ((atomBits >>> shape.partners[port]) & 1) === 1;
          kept[molecule][port] = stays ? orderAt(drawing, there) : 0;
          if (drawing.partners[there] >= 0)
            covers[slot][there] = { key: shape.ports[port], molecule, order: stays ? orderAt(shape, port) : 0 };
        }
      }
    }
    for (let molecule = 0; molecule < molecules.length; molecule++)
      noteCuts(molecules[molecule], kept[molecule], wishes);
    for (let slot = 0; slot < covers.length; slot++) {
      const { drawings, chosen } = packing.slots[slot];
      noteJoins(chosen ?? drawings[0], covers[slot], wishes);
    }
  }
}

/** A molecule's port that lies on a port of a drawing, and the order of the bond that it brings along. */
interface Cover {
  readonly key: number;
  readonly molecule: number;
  readonly order: number;
}

function noteJoins(drawing: Shape, covers: readonly (Cover | undefined)[], { joins }: Wishes): void {
  for (let port = 0; port < drawing.partners.length; port++) {
    const partner = drawing.partners[port];
    if (partner < port >> 2) continue;
    const near = covers[port];
    const far = covers[portOf(partner, opposite(port & 3))];
    if (near !== undefined && near.order >= orderAt(drawing, port)) continue;
    const first = near?.key ?? drawing.graph.elements[port >> 2];
    const second = far?.key ?? drawing.graph.elements[partner];
    if (!near || !far || near.molecule === far.molecule) joins.add(pairKey(first, second, true));
    if (!near || !far || near.molecule !== far.molecule) joins.add(pairKey(first, second, false));
  }
}

/** For each port, `kept` has the order that its bond is to keep, or -1 if its atom lies in no fragment. */
function noteCuts(shape: Shape, kept: readonly number[], { cuts, loose, loosening }: Wishes): void {
  for (let atom = 0; atom < shape.colours.length; atom++) {
    const key = atomKey(shape, atom);
    let gain = 0;
    if (kept[4 * atom] < 0) loose.add(key);
    for (let port = 4 * atom; port < 4 * atom + 4; port++) {
      const order = orderAt(shape, port);
      if (order > 0) gain += kept[port] > 0 ? -WORK.join : WORK.cut;
      if (order > Math.max(0, kept[port])) cuts.add(shape.ports[port]);
    }
    loosening.set(key, Math.max(gain, loosening.get(key) ?? gain));
  }
}
