import type { Effort } from '../core/budget.js';
import { greatestDivisor } from '../core/divisor.js';
import { cached, mix } from '../core/hash.js';
import { fragmentsOf, type Graph, moleculesOf, neighboursOf, union } from './graph.js';
import { bondWork, mapAtoms, skeletonOf, targetSkeletonOf } from './mapping.js';
import { elementWorks, type NuclearSteps, type NuclearTools, transmutation } from './nuclear.js';
import { Products } from './products.js';
import { type Catalogue, isFirstBond, type Species } from './species.js';
import { REACTIONS } from './tuning.js';
import { WORK } from './work.js';

export interface Amount {
  readonly species: Species;
  readonly count: number;
}

/** Some molecules of one or two species become some of up to two others, with or without waste. */
export interface Reaction {
  /** The second has a count of 0 where it is not drawn on. */
  readonly inputs: readonly Amount[];
  readonly products: readonly Amount[];
  readonly wastes: boolean;
  /** Its work, from counting atoms and bonds. */
  readonly estimate: number;
  /** Whether those counts show that it has to make bonds, and to break them. */
  readonly joins?: boolean;
  readonly cuts?: boolean;
}

/** A way to make one molecule from some of two species, with any waste. */
export interface Way {
  /** How many of each species it takes. They are fractions where the waste would make more molecules. */
  readonly first: number;
  readonly second: number;
  readonly work: number;
}

/** What a reaction takes, from mapping its atoms. */
export interface Analysis {
  readonly work: number;
  readonly joins: boolean;
  readonly cuts: boolean;
  readonly nuclear: NuclearSteps;
  readonly waste: readonly Species[];
}

function total(amounts: readonly Amount[], measure: (species: Species) => number): number {
  let sum = 0;
  for (const { species, count } of amounts) sum += count * measure(species);
  return sum;
}

const one = ({ parts }: Species): number => parts.length;
const size = ({ graph }: Species): number => graph.elements.length;
const bulk = ({ parts }: Species): number =>
  parts.reduce((work, part) => work + REACTIONS.bulkWork * Math.max(0, size(part) - REACTIONS.handyAtoms), 0);
const weight = (species: Species): number => species.protons;
const formula = (species: Species): number => species.formula;

/** What large molecules add to the work of a reaction. */
export function bulkOf(amounts: readonly Amount[]): number {
  return total(amounts, bulk);
}

function repeats(outlets: readonly { readonly count: number }[]): number {
  return outlets.reduce((work, { count }) => work + REACTIONS.repeatWork * Math.max(0, count - 1), 0);
}

function ringsIn(graph: Graph): number {
  return graph.bonds.length - graph.elements.length + new Set(moleculesOf(graph)).size;
}

export function moleculesIn(amounts: readonly Amount[]): Species[] {
  return amounts.flatMap(({ species, count }) => new Array<readonly Species[]>(count).fill(species.parts).flat());
}

/** For each element, or each kind of bond, how many more the products have than the inputs. */
function shortfall(inputs: readonly Amount[], products: readonly Amount[], of: 'atoms' | 'bonds'): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { species, count } of products)
    for (const [key, each] of species[of]) counts.set(key, (counts.get(key) ?? 0) + count * each);
  for (const { species, count } of inputs)
    for (const [key, each] of species[of]) counts.set(key, (counts.get(key) ?? 0) - count * each);
  return counts;
}

/** How many of the species the inputs have the atoms for. */
export function copiesIn(inputs: readonly Amount[], { atoms }: Species): number {
  let copies = Infinity;
  for (const [element, count] of atoms)
    copies = Math.min(copies, total(inputs, (input) => input.atoms.get(element) ?? 0) / count);
  return Math.floor(copies);
}

/** The atoms of the inputs that are not needed for the products, if as many bonds as possible are kept. */
function spareAtoms(inputs: Graph, products: Graph): Set<number> {
  const [from, to] = [skeletonOf(inputs), targetSkeletonOf(products)];
  const spare = new Set(inputs.elements.keys());
  const wanted = [...products.elements];
  const bonded = neighboursOf(inputs);
  const neighbours = (atom: number): number[] => bonded[atom].filter((other) => spare.has(other));
  const keep = (atom: number | undefined): void => {
    if (atom !== undefined && spare.delete(atom)) wanted.splice(wanted.indexOf(inputs.elements[atom]), 1);
  };
  mapAtoms(from, to, () => false).places.forEach((place, core) => {
    if (place < 0) return;
    keep(from.atoms[core]);
    for (const element of to.tips[place]) {
      keep(neighbours(from.atoms[core]).find((tip) => inputs.elements[tip] === element && !from.atoms.includes(tip)));
    }
  });
  while (wanted.length > 0) {
    const candidates = [...spare].filter((atom) => inputs.elements[atom] === wanted[0]);
    keep(candidates.sort((a, b) => neighbours(a).length - neighbours(b).length)[0]);
  }
  return spare;
}

/** Finds the reactions that one reactor could do with some species, and says how much work each is. */
export class Reactions {
  /** The sets of one or two products, by the sum of their formulas and, for nuclear reactions, of their protons. */
  private readonly byFormula = new Map<number, Amount[][]>();
  private readonly byProtons = new Map<number, Amount[][]>();
  private readonly analyses = new Map<Reaction, Analysis | null>();
  private readonly ways = new Map<number, readonly Way[]>();
  private readonly gatherings = new Map<number, number>();
  private readonly worksByInputs = new Map<number, Map<number, number>>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly pool: readonly Species[],
    trains: readonly Species[],
    targets: readonly Species[],
    private readonly tools: NuclearTools,
    /** Whether any one reactor can both make and break bonds. */
    private readonly rebonds: boolean,
    private readonly effort: Effort,
  ) {
    const isPlain = ({ species }: Amount): boolean => size(species) === 1 || targets.includes(species);
    const add = (products: Amount[]): void => {
      if (total(products, size) > REACTIONS.mostAtoms) return;
      cached(this.byFormula, total(products, formula), () => []).push(products);
      if (products.length > 1 && !(products.some(isPlain) && total(products, one) <= REACTIONS.mostNuclearProducts))
        return;
      if (tools.fuser || tools.splitter) cached(this.byProtons, total(products, weight), () => []).push(products);
    };
    pool.forEach((first, index) => {
      for (let count = 1; count <= REACTIONS.mostProducts; count++) {
        add([{ species: first, count }]);
        for (const second of pool.slice(index)) {
          const most = Math.min(REACTIONS.mostProducts - count, second === first ? count : Infinity);
          for (let other = 1; other <= most; other++)
            add([
              { species: first, count },
              { species: second, count: other },
            ]);
        }
      }
    });
    // The other outlet has to take one kind, since a step's own level needs a quota.
    for (const train of trains) {
      for (const species of pool) {
        for (let count = 1; count < REACTIONS.mostProducts; count++)
          add([
            { species, count },
            { species: train, count: 1 },
          ]);
      }
    }
  }

  /** The reactions of exactly these molecules. Those that a smaller batch could do are left out, unless `forced`. */
  of(inputs: readonly Amount[], forced: boolean): Reaction[] {
    if (total(inputs, size) > REACTIONS.mostAtoms) return [];
    const found: Reaction[] = [];
    const add = (products: readonly Amount[], wastes: boolean): void => {
      if ([...inputs, ...products].reduce((common, { count }) => greatestDivisor(common, count), 0) > 1) return;
      const reaction = this.reaction(inputs, products, wastes);
      if (reaction.estimate <= REACTIONS.mostWork) found.push(reaction);
    };
    const sum = total(inputs, formula);
    for (const products of this.byFormula.get(sum) ?? []) add(products, false);
    for (const products of this.byProtons.get(total(inputs, weight)) ?? [])
      if (total(products, formula) !== sum) add(products, false);
    const smaller = forced
      ? []
      : inputs.flatMap((input, index) =>
          input.count > 0 ? [inputs.with(index, { ...input, count: input.count - 1 })] : [],
        );
    for (const species of this.pool) {
      const most = Math.min(copiesIn(inputs, species), REACTIONS.mostProducts);
      if (most === 0) continue;
      const least = Math.max(0, ...smaller.map((fewer) => copiesIn(fewer, species))) + 1;
      for (let count = least; count <= most; count++)
        if (count * species.formula !== sum) add([{ species, count }], true);
    }
    return found;
  }

  /** Sends one molecule to the waste as it is. */
  discard(inputs: readonly Amount[]): Reaction {
    return { inputs, products: [], wastes: true, estimate: WORK.input + WORK.deliver + WORK.output };
  }

  /** The ways to make a target from two species in one reactor. */
  waysTo(target: Species, first: Species, second: Species): readonly Way[] {
    return cached(this.ways, mix(mix(first.id, second.id), target.id), () => {
      const products = [{ species: target, count: 1 }];
      const nuclear = this.tools.fuser || this.tools.splitter;
      const ways: Way[] = [];
      for (let count = 0; count <= (first === second ? 0 : REACTIONS.mostInputs); count++) {
        for (let other = 0, tried = false; count + other <= REACTIONS.mostInputs; other++) {
          const inputs = [
            { species: first, count },
            { species: second, count: other },
          ];
          const copies = copiesIn(inputs, target);
          if (copies === 0 && (tried || !nuclear || total(inputs, weight) < target.protons)) continue;
          const work = this.reaction(inputs, products, total(inputs, weight) > target.protons).estimate;
          const way = { first: count / (copies || 1), second: other / (copies || 1), work };
          if (!ways.some((each) => each.first <= way.first && each.second <= way.second && each.work <= work))
            ways.push(way);
          tried = true;
          if (copies > 0) break;
        }
      }
      return ways;
    });
  }

  /** About the least work of making a target from some of each of these species with no waste, as if one reactor could take them all. */
  gatheringWork(target: Species, parts: readonly Species[]): number {
    return cached(
      this.gatherings,
      parts.reduce((hash, { id }) => mix(hash, id), target.id),
      () => {
        const counts = (part: Species): number[] =>
          Array.from(
            { length: Math.min(copiesIn([{ species: target, count: 1 }], part), REACTIONS.mostProducts) },
            (_, less) => less + 1,
          );
        const batches = parts.reduce<Amount[][]>(
          (some, species) => some.flatMap((batch) => counts(species).map((count) => [...batch, { species, count }])),
          [[]],
        );
        const exact = batches.filter((batch) => total(batch, formula) === target.formula);
        return Math.min(...exact.map((batch) => this.reaction(batch, [{ species: target, count: 1 }], false).estimate));
      },
    );
  }

  /** The same with its waste as a second product, which another reactor can take. */
  withoutWaste(reaction: Reaction): Reaction {
    const { inputs, products, wastes } = reaction;
    if (!wastes) return reaction;
    this.effort.evaluations += REACTIONS.wasteCost;
    const rest = this.wasteOf(moleculesIn(inputs), moleculesIn(products));
    if (rest.length > REACTIONS.longestTrain) return reaction;
    const second =
      new Set(rest).size === 1
        ? { species: rest[0], count: rest.length }
        : { species: this.catalogue.trainOf(rest.map(({ molecule }) => molecule)), count: 1 };
    return this.reaction(inputs, [...products, second], false);
  }

  /** Null if the atoms turn out not to balance. */
  analyse(reaction: Reaction): Analysis | null {
    return cached(this.analyses, reaction, () => {
      const [inputs, products] = [reaction.inputs, reaction.products].map(moleculesIn);
      const waste = reaction.wastes ? this.wasteOf(inputs, products) : [];
      const [before, after] = [inputs, [...products, ...waste]].map((side) => union(side.map(({ graph }) => graph)));
      const nuclear = transmutation(before.elements, after.elements, this.tools);
      this.effort.evaluations += REACTIONS.analysisCost;
      if (nuclear === null) return null;
      const distance = new Products([after], this.tools, this.effort).distance(before);
      const bonding = distance - nuclear.fusions * WORK.fuse - nuclear.splits * WORK.split;
      return {
        work:
          distance +
          repeats([...reaction.products, { count: waste.length }]) +
          REACTIONS.ringWork * Math.max(0, ringsIn(after) - ringsIn(before)) +
          bulkOf([...reaction.inputs, ...reaction.products]) +
          REACTIONS.exchangeWork * Math.min(nuclear.fusions, nuclear.splits) +
          inputs.length * WORK.input +
          (products.length + waste.length) * (WORK.deliver + WORK.output),
        joins: bonding !== bondWork(before, WORK.cut) - bondWork(after, WORK.cut),
        cuts: bonding !== bondWork(after, WORK.join) - bondWork(before, WORK.join),
        nuclear,
        waste,
      };
    });
  }

  wasteIn(reaction: Reaction): readonly Species[] {
    return reaction.wastes ? (this.analyse(reaction)?.waste ?? []) : [];
  }

  private wasteOf(inputs: readonly Species[], products: readonly Species[]): Species[] {
    const spare = spareAtoms(union(inputs.map(({ graph }) => graph)), union(products.map(({ graph }) => graph)));
    let first = 0;
    return inputs.flatMap(({ molecule }) => {
      const fragments = fragmentsOf(molecule, (_, index) => spare.has(first + index));
      first += molecule.atoms.length;
      return fragments.map((fragment) => this.catalogue.of(fragment));
    });
  }

  private reaction(inputs: readonly Amount[], products: readonly Amount[], wastes: boolean): Reaction {
    this.effort.evaluations += REACTIONS.estimateCost;
    const sent = total(products, one) + (wastes ? REACTIONS.typicalWaste : 0);
    let work = total(inputs, one) * WORK.input + sent * (WORK.deliver + WORK.output);
    work += bulkOf(inputs) + bulkOf(products);
    work += repeats(products);
    let nuclear = 0;
    for (const [element, count] of shortfall(inputs, products, 'atoms'))
      if (count > 0) nuclear += count * this.elementWork(inputs, element);
    let [made, cut] = [0, 0];
    for (const [key, count] of shortfall(inputs, products, 'bonds')) {
      if (count > 0) made += count * (isFirstBond(key) ? WORK.join : WORK.reorder);
      else if (!wastes) cut -= count * (isFirstBond(key) ? WORK.cut : WORK.reorder);
    }
    work += made + cut + (made > 0 && (cut > 0 || wastes) && !this.rebonds ? REACTIONS.handOverWork : 0);
    if (nuclear === 0) return { inputs, products, wastes, estimate: work, joins: made > 0, cuts: cut > 0 };
    // An atom that changes its element can keep its bonds.
    const gained = total(products, size) - total(inputs, size);
    work += Math.max(nuclear, gained * WORK.split, wastes ? 0 : -gained * WORK.fuse) - Math.min(made, cut);
    return { inputs, products, wastes, estimate: work };
  }

  /** The fusing and splitting that makes one atom of an element from those of the inputs. */
  private elementWork(inputs: readonly Amount[], wanted: number): number {
    const key = inputs.reduce((hash, { species, count }) => (count > 0 ? mix(hash, species.id + 1) : hash), 0);
    const works = cached(this.worksByInputs, key, () =>
      elementWorks(
        moleculesIn(inputs).flatMap(({ graph }) => graph.elements),
        this.tools,
      ),
    );
    return Math.max(WORK.fuse, works.get(wanted) ?? Infinity);
  }
}
