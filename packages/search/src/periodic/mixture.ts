import { fusedElement, Op, spareBonds } from '@waldo/sim/engine';
import { ZONE_SIZE } from '@waldo/sim/model';
import { type Graph, union, withAtomSplit, withAtomsFused, withBondChanged } from '../chemistry/graph.js';
import type { Products } from '../chemistry/products.js';
import { WORK } from '../chemistry/work.js';
import { distance } from '../core/grid.js';
import { cached, mix, sum } from '../core/hash.js';
import { type Area, areaOf } from '../reactor/area.js';
import { Chemist } from '../reactor/chemist.js';
import type { Placed, Placements } from '../reactor/placed.js';
import { FIRST_OUTLET } from '../reactor/recording.js';
import { Task } from '../reactor/task.js';
import type { Manifest } from './manifest.js';

/** A reaction that would bring the products nearer, between two atoms, or of one if they are the same. */
export interface UsefulReaction {
  readonly op: Op;
  readonly molecule: number;
  readonly atom: number;
  readonly otherMolecule: number;
  readonly otherAtom: number;
}

/** Where a finished molecule has to go: anywhere in a zone, or to one place in it, under any of its aliases. */
export interface Destination {
  readonly zone: number;
  readonly places: readonly Placed[] | null;
}

/** Whether two rounds have inputs of the same outline ahead of them, and as much to do with them. */
export function areAlike({ distance, pending }: Mixture, other: Mixture): boolean {
  if (distance !== other.distance || pending.length !== other.pending.length) return false;
  return pending.every(({ area }, index) => area.equals(other.pending[index].area));
}

/** What all mixtures of one round share. */
export class Chemistry {
  private readonly mixtures = new Map<number, Mixture>();
  private readonly ranks: number[] = [];
  /** Whether a reaction helps, by the kind of mixture and the parts that its atoms play. */
  readonly verdicts = new Map<number, boolean>();
  readonly chemist: Chemist;
  /** For each output zone, where each of its molecules has to go. */
  readonly destinations: readonly (readonly Destination[])[];

  constructor(
    readonly round: Manifest,
    placements: Placements,
  ) {
    const outputs = round.molecules.slice(FIRST_OUTLET);
    const products = outputs.flatMap((list, zone) => {
      const graphs = new Map(list.map(({ pose: { shape } }) => [shape.key, shape.graph]));
      return [...graphs.values()].map((graph) => ({ zone, graph, steady: false }));
    });
    const { reactor } = placements.task;
    this.chemist = new Chemist(new Task({ reactor, supplies: [], targets: [] }, { products, reactions: [] }));
    this.destinations = outputs.map((list, zone) =>
      list.map((molecule) => ({ zone, places: round.exact[zone] ? placements.aliases(molecule) : null })),
    );
  }

  /** Sorts the molecules into the mixture's order. `passed` counts those that have gone through each port. */
  mixtureOf(molecules: Placed[], passed: readonly number[]): Mixture {
    const { ranks } = this;
    let key = 0;
    for (let index = 0; index < molecules.length; index++) {
      const molecule = molecules[index];
      const rank = molecule.pose.shape.hash ^ Number(this.chemist.task.isCutOff(molecule));
      let at = index;
      for (; at > 0 && ranks[at - 1] > rank; at--) {
        ranks[at] = ranks[at - 1];
        molecules[at] = molecules[at - 1];
      }
      ranks[at] = rank;
      molecules[at] = molecule;
      key = sum(key, mix(rank, 0));
    }
    key = passed.reduce(mix, key);
    const known = this.mixtures.get(key);
    if (known?.sample.every(({ pose }, index) => pose.shape === molecules[index]?.pose.shape)) return known;
    const mixture = new Mixture(this, molecules, passed);
    this.mixtures.set(key, mixture);
    return mixture;
  }
}

/** The chemical state of a round: which rigid molecules there are, wherever they lie, and which are still to pass. */
export class Mixture {
  /** Equal for mixtures that differ only in how their molecules are bent, if that is no better or worse. */
  readonly kind: number;
  /** The chemical work that is left, in the units of `WORK`. */
  readonly distance: number;
  /** For each molecule, or null if it is not finished. */
  readonly destinations: readonly (Destination | null)[];
  /** For each output zone, how many of its molecules are not finished. */
  readonly unfinished: number[] = [];
  /** The inputs that are still to be called, and how many molecules are still to be sent. */
  readonly pending: readonly Placed[];
  readonly unsent: number;
  /** The next molecule of each input. Reactions number them after those that are there. */
  readonly due: readonly Placed[];
  /** In a blind round that has begun, the kinds that may be lying in the input zone unseen, and their cells. */
  readonly unseen: readonly Placed[];
  readonly unseenArea: Area;
  /** Null until `findReactions`, which costs much more than the rest. */
  reactions: readonly UsefulReaction[] | null = null;
  private readonly products: Products;

  constructor(
    private readonly chemistry: Chemistry,
    /** As they lay when it was first met. */
    readonly sample: readonly Placed[],
    readonly passed: readonly number[],
  ) {
    const { round, chemist } = chemistry;
    const ahead = round.molecules.map((list, port) => list.slice(passed[port]));
    const owed = ahead.slice(FIRST_OUTLET);
    this.pending = ahead.slice(0, FIRST_OUTLET).flat();
    this.due = ahead.slice(0, FIRST_OUTLET).flatMap((list) => list.slice(0, 1));
    this.unsent = owed.flat().length;
    this.unseen = round.blindness && passed[round.blindness.port] > 0 ? this.pending : [];
    this.unseenArea = areaOf(this.unseen);
    const { task } = chemist;
    const demand = task.products.map(() => 0);
    for (const [zone, list] of owed.entries()) for (const { pose } of list) demand[task.productIn(zone, pose.shape)]++;
    this.products = chemist.goal(demand);
    this.destinations = this.assignDestinations();

    const all = [...sample, ...this.pending];
    const substances = all.map((molecule) => chemist.substance(molecule));
    const key = substances.reduce((hash, substance) => sum(hash, substance.key), 0);
    const chemical =
      all.length + this.unsent === 0
        ? 0
        : (this.products.knownDistance(key) ??
          this.products.distance(union(substances.map(({ graph }) => graph)), key));
    const awkward = all.reduce((work, molecule) => work + chemist.awkwardness(molecule), 0);
    // A product of the wrong shape for its place is not finished.
    const misshapen = chemical + awkward === 0 && this.pending.length === 0 && this.destinations.includes(null);
    this.distance = chemical + awkward + (misshapen ? WORK.reshape : 0);
    this.kind = mix(
      key + this.distance,
      passed.reduce((hash, count) => 64 * hash + count, 0),
    );
  }

  /** Whether a blind round has kinds left that its first Input has brought already. Their own Inputs are not drawn. */
  get hasUnseen(): boolean {
    return this.unseen.length > 0;
  }

  /** Whether a Grab in this cell of the molecule would take nothing else, whichever kind has come. */
  mayGrab({ hash }: Placed, cell: number): boolean {
    const { blindness, molecules } = this.chemistry.round;
    if (blindness === undefined) return true;
    const rank = this.passed[blindness.port] - 1;
    const hasJustCome = molecules[blindness.port][rank].hash === hash;
    return hasJustCome ? blindness.handles[rank].has(cell) : !this.unseenArea.has(cell);
  }

  findReactions(): readonly UsefulReaction[] {
    this.reactions ??= this.distance === 0 ? [] : this.listReactions();
    return this.reactions;
  }

  private assignDestinations(): (Destination | null)[] {
    const { round, destinations, chemist } = this.chemistry;
    const assigned = this.sample.map((): Destination | null => null);
    for (const [zone, list] of destinations.entries()) {
      this.unfinished[zone] = 0;
      for (let rank = this.passed[FIRST_OUTLET + zone]; rank < list.length; rank++) {
        const { shape } = round.molecules[FIRST_OUTLET + zone][rank].pose;
        const suits = ({ pose }: Placed): boolean =>
          round.exact[zone]
            ? pose.shape === shape
            : pose.shape.key === shape.key &&
              Math.min(pose.width, pose.height) <= ZONE_SIZE &&
              Math.max(pose.width, pose.height) <= chemist.task.zoneHeight;
        const index = this.sample.findIndex(
          (molecule, at) => assigned[at] === null && suits(molecule) && !chemist.task.isCutOff(molecule),
        );
        if (index < 0) this.unfinished[zone]++;
        else assigned[index] = list[rank];
      }
    }
    return assigned;
  }

  private listReactions(): UsefulReaction[] {
    const { sample, products } = this;
    const { chemist, verdicts } = this.chemistry;
    const { allowed } = chemist.task;
    const later = this.pending.filter(
      (molecule, index, all) => !this.due.includes(molecule) || all.indexOf(molecule) < index,
    );
    const atHand = [...sample, ...this.due];
    const graph = union([...atHand, ...later].map(({ pose }) => pose.shape.graph));
    const atoms = atHand.flatMap((placed, molecule) => placed.cells.map((_, atom) => ({ placed, molecule, atom })));
    const reactions: UsefulReaction[] = [];
    let present: number | undefined;

    for (const [a, first] of atoms.entries()) {
      for (const [b, second] of atoms.entries()) {
        const add = (op: Op): void => {
          reactions.push({
            op,
            molecule: first.molecule,
            atom: first.atom,
            otherMolecule: second.molecule,
            otherAtom: second.atom,
          });
        };
        const joined = first.molecule === second.molecule;
        const addIfUseful = (op: Op, result: () => Graph | null): void => {
          const parts = mix(first.placed.pose.shape.colours[first.atom], second.placed.pose.shape.colours[second.atom]);
          const isUseful = (): boolean => {
            const changed = result();
            present ??= products.distance(graph);
            return changed !== null && products.distance(changed) < present;
          };
          if (allowed[op] && cached(verdicts, mix(mix(this.kind, parts), 2 * op + Number(joined)), isUseful)) add(op);
        };
        const [bits, otherBits] = [first.placed.pose.atoms[first.atom], second.placed.pose.atoms[second.atom]];
        if (a === b && chemist.task.isCutOff(first.placed)) add(Op.Swap);
        if (a === b) addIfUseful(Op.Split, () => (graph.elements[a] > 1 ? withAtomSplit(graph, a) : null));
        if (joined && distance(first.placed.cells[first.atom], first.placed.cells[second.atom]) !== 1) continue;
        addIfUseful(Op.Fuse, () =>
          fusedElement(graph.elements[a], graph.elements[b]) < 0 ? null : withAtomsFused(graph, a, b),
        );
        if (b < a) continue;
        if (joined && graph.bonds.some((bond) => bond.a + bond.b === a + b && (bond.a === a || bond.a === b))) {
          const isMisshapen = chemist.misplaced(first.placed.pose.shape) > 0;
          if (isMisshapen && allowed[Op.BondMinus]) add(Op.BondMinus);
          else addIfUseful(Op.BondMinus, () => withBondChanged(graph, a, b, -1));
        }
        if (spareBonds(bits) <= 0 || spareBonds(otherBits) <= 0) continue;
        addIfUseful(Op.BondPlus, () =>
          products.couldKeep(graph.elements, a, b) ? withBondChanged(graph, a, b, 1) : null,
        );
      }
    }
    return reactions;
  }
}
