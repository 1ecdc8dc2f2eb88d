import type { Effort } from '../core/budget.js';
import { greatestDivisor } from '../core/divisor.js';
import { cached, mix } from '../core/hash.js';
import { Alchemy, type Harvest } from './alchemy.js';
import { fragmentsOf, type Graph, moleculesOf, neighboursOf, union } from './graph.js';
import { bondWork, mapAtoms, skeletonOf, targetSkeletonOf } from './mapping.js';
import { type NuclearSteps, type NuclearTools, nuclearWork, transmutation, unmatched } from './nuclear.js';
import { Products } from './products.js';
import { type Catalogue, isFirstBond, loneMolecule, type Species } from './species.js';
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
  /** About how many molecules of waste it leaves. */
  readonly waste: number;
  /** Two where one must cut and another join. */
  readonly reactors: number;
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
const joining = ({ graph }: Species): number => bondWork(graph, WORK.join);
const cutting = ({ graph }: Species): number => bondWork(graph, WORK.cut);
const weight = (species: Species): number => species.protons;
const formula = (species: Species): number => species.formula;

/** What large molecules add to the work of a reaction. */
export function bulkOf(amounts: readonly Amount[]): number {
  return total(amounts, bulk);
}

function repeats(outlets: readonly { readonly count: number }[]): number {
  return outlets.reduce((work, { count }) => work + REACTIONS.repeatWork * Math.max(0, count - 1), 0);
}

function commonDivisor(divisor: number, { count }: Amount): number {
  return greatestDivisor(divisor, count);
}

function ringsIn(graph: Graph): number {
  return graph.bonds.length - graph.elements.length + new Set(moleculesOf(graph)).size;
}

export function moleculesIn(amounts: readonly Amount[]): Species[] {
  const molecules: Species[] = [];
  for (const { species, count } of amounts) for (let copy = 0; copy < count; copy++) molecules.push(...species.parts);
  return molecules;
}

function atomsIn(amounts: readonly Amount[]): number[] {
  const atoms: number[] = [];
  for (const { species, count } of amounts)
    for (let copy = 0; copy < count; copy++) for (const element of species.graph.elements) atoms.push(element);
  return atoms;
}

/** How many atoms of an element, or bonds of a kind, the molecules have. */
function countIn(amounts: readonly Amount[], of: 'atoms' | 'bonds', key: number): number {
  let sum = 0;
  for (const { species, count } of amounts)
    sum += count * ((of === 'atoms' ? species.atoms : species.bonds).get(key) ?? 0);
  return sum;
}

/** The elements, or the kinds of bond, in one or two products. */
function kindsIn([first, second]: readonly Amount[], of: 'atoms' | 'bonds'): Iterable<number> {
  const own = first.species[of];
  if (second === undefined) return own.keys();
  const kinds = [...own.keys()];
  for (const key of second.species[of].keys()) if (!own.has(key)) kinds.push(key);
  return kinds;
}

/** How many of the species the inputs have the atoms for. */
export function copiesIn(inputs: readonly Amount[], { atoms }: Species): number {
  let copies = Infinity;
  for (const [element, count] of atoms) copies = Math.min(copies, countIn(inputs, 'atoms', element) / count);
  return Math.floor(copies);
}

/** About how many bonds have to be cut to free the products' atoms from the waste, if so many others are kept. */
function cutsToFree(inputs: readonly Amount[], products: readonly Amount[], kept: number): number {
  let ends = 0;
  for (const { species: product, count } of products) {
    for (const [element, atoms] of product.atoms) {
      let least = Infinity;
      for (const { species, count: drawn } of inputs) {
        const held = drawn && species.atoms.get(element);
        if (held) least = Math.min(least, (species.neighbours.get(element) ?? 0) / held);
      }
      if (least < Infinity) ends += count * atoms * least;
    }
  }
  return REACTIONS.cutsForEachEnd * Math.max(0, ends - 2 * kept);
}

/** The atoms of the inputs that are left beside the products and those `spent` on them, if as many bonds as possible are kept. */
function spareAtoms(inputs: Graph, products: Graph, spent: readonly number[]): Set<number> {
  const [from, to] = [skeletonOf(inputs), targetSkeletonOf(products)];
  const spare = new Set(inputs.elements.keys());
  const [made] = unmatched(products.elements, inputs.elements);
  const wanted = [...unmatched(products.elements, made)[0], ...spent];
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
  /** By the formula of the inputs, and that of the products. */
  private readonly harvests = new Map<number, Map<number, Harvest | null>>();
  /** By a hash of the inputs, and by one of their elements. */
  private readonly alchemies = new Map<number, Alchemy>();
  /** The targets and their parts, which are worth making from other elements though waste is left. None without the tools. */
  private readonly precious: readonly Species[];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly pool: readonly Species[],
    private readonly trains: readonly Species[],
    targets: readonly Species[],
    private readonly tools: NuclearTools,
    /** Whether any one reactor can both make and break bonds. */
    private readonly rebonds: boolean,
    private readonly effort: Effort,
  ) {
    const isPart = (part: Species): boolean => targets.some((species) => copiesIn([{ species, count: 1 }], part) > 0);
    this.precious = tools.fuser || tools.splitter ? pool.filter(isPart) : [];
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

  /** The reactions of exactly these molecules that make something `wanted`. Unless `forced`, no smaller batch could do them. */
  of(inputs: readonly Amount[], forced: boolean, wanted?: readonly Species[]): Reaction[] {
    if (total(inputs, size) > REACTIONS.mostAtoms) return [];
    const found: Reaction[] = [];
    const divisor = inputs.reduce(commonDivisor, 0);
    const isWanted = (species: Species): boolean => wanted?.includes(species) ?? true;
    const add = (products: readonly Amount[], wastes: boolean): void => {
      if (!products.some(({ species }) => isWanted(species))) return;
      if (products.reduce(commonDivisor, divisor) > 1) return;
      const reaction = this.reaction(inputs, products, wastes);
      if (reaction.estimate <= REACTIONS.mostWork) found.push(reaction);
    };
    const sum = total(inputs, formula);
    for (const products of this.byFormula.get(sum) ?? []) add(products, false);
    for (const products of this.byProtons.get(total(inputs, weight)) ?? [])
      if (total(products, formula) !== sum) add(products, false);
    const smaller = inputs
      .map((input, index) => inputs.with(index, { ...input, count: input.count - 1 }))
      .filter((_, index) => !forced && inputs[index].count > 0);
    for (const species of wanted ?? this.pool) {
      const most = Math.min(copiesIn(inputs, species), REACTIONS.mostProducts);
      if (most === 0) continue;
      const least = smaller.reduce((copies, fewer) => Math.max(copies, copiesIn(fewer, species)), 0) + 1;
      for (let count = least; count <= most; count++)
        if (count * species.formula !== sum) add([{ species, count }], true);
    }
    for (const species of wanted ? [] : this.trains) {
      if (inputs.length > 1 || inputs[0].count > 1 || copiesIn(inputs, species) === 0 || species.formula === sum)
        continue;
      const reaction = this.withoutWaste(this.reaction(inputs, [{ species, count: 1 }], true));
      if (reaction.products[1]?.species.parts.length === 1) found.push(reaction);
    }
    for (const species of this.precious.filter(isWanted)) {
      const products = [{ species, count: 1 }];
      if (copiesIn(inputs, species) > 0 || total(inputs, weight) <= species.protons) continue;
      if (!smaller.some((batch) => this.harvest(batch, products)) && this.harvest(inputs, products))
        add(products, true);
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
      const ways: Way[] = [];
      this.effort.evaluations += REACTIONS.waysCost;
      const isNuclear = this.precious.length > 0;
      const batch = (count: number, other: number): Amount[] => [
        { species: first, count },
        { species: second, count: other },
      ];
      const suffices = (inputs: readonly Amount[]): boolean =>
        copiesIn(inputs, target) > 0 ||
        (isNuclear && total(inputs, weight) > target.protons && this.harvest(inputs, products) !== null);
      // More of the first species are only of use if fewer of the second then do.
      let enough = Infinity;
      for (let count = 0; count <= (first === second ? 0 : REACTIONS.mostInputs); count++) {
        const room = Math.floor((REACTIONS.mostAtoms - count * size(first)) / (size(second) || 1));
        const most = Math.min(enough - 1, REACTIONS.mostInputs - count, room);
        const mayDo = most >= 0 && suffices(batch(count, most));
        for (let other = 0; other <= most && other < enough; other++) {
          const protons = count * first.protons + other * second.protons;
          if (mayDo && suffices(batch(count, other))) enough = other;
          else if (!isNuclear || protons !== target.protons) continue;
          const [inputs, wastes] = [batch(count, other), protons > target.protons];
          const copies = copiesIn(inputs, target);
          const reaction = this.reaction(inputs, products, wastes);
          // Counting bonds misses those that are only moved.
          const needs = this.rebonds ? null : reaction.joins && reaction.cuts ? reaction : this.analyse(reaction);
          const work = reaction.estimate;
          const way = {
            first: count / (copies || 1),
            second: other / (copies || 1),
            work,
            waste: wastes ? Math.max(1, Math.min(count + other, total(inputs, size) - size(target))) : 0,
            reactors: needs?.joins && needs.cuts ? 2 : 1,
          };
          if (!ways.some((each) => each.first <= way.first && each.second <= way.second && each.work <= work))
            ways.push(way);
        }
      }
      return ways;
    });
  }

  /** About the least work of making a target from some of each of these species with no waste, as if one reactor could take them all. */
  gatheringWork(target: Species, parts: readonly Species[]): number {
    const products = [{ species: target, count: 1 }];
    const leastAfter = (batch: readonly Amount[]): number => {
      const species = parts.at(batch.length);
      if (species === undefined)
        return total(batch, formula) === target.formula ? this.reaction(batch, products, false).estimate : Infinity;
      const room = (size(target) - total(batch, size)) / size(species);
      let least = Infinity;
      for (
        let count = Math.min(Math.floor(room), copiesIn(products, species), REACTIONS.mostProducts);
        count > 0;
        count--
      )
        least = Math.min(least, leastAfter([...batch, { species, count }]));
      return least;
    };
    const key = parts.reduce((hash, { id }) => mix(hash, id), target.id);
    return cached(this.gatherings, key, () => leastAfter([]));
  }

  /** The same with its waste as a second product, which another reactor can take. */
  withoutWaste(reaction: Reaction): Reaction {
    const { inputs, products, wastes } = reaction;
    if (!wastes) return reaction;
    this.effort.evaluations += REACTIONS.wasteCost;
    const rest = this.wasteOf(reaction);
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
      const waste = reaction.wastes ? this.wasteOf(reaction) : [];
      const [before, after] = [inputs, [...products, ...waste]].map((side) => union(side.map(({ graph }) => graph)));
      const nuclear = transmutation(before.elements, after.elements, this.tools);
      this.effort.evaluations += REACTIONS.analysisCost;
      if (nuclear === null) return null;
      const distance = new Products([after], this.tools, this.effort).distance(before);
      const bonding = distance - nuclearWork(nuclear);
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

  private wasteOf(reaction: Reaction): Species[] {
    const inputs = moleculesIn(reaction.inputs);
    const [before, after] = [inputs, moleculesIn(reaction.products)].map((side) =>
      union(side.map(({ graph }) => graph)),
    );
    const { spent = [], scraps = [] } = this.harvest(reaction.inputs, reaction.products) ?? {};
    const spare = spareAtoms(before, after, spent);
    let first = 0;
    const fragments = inputs.flatMap(({ molecule }) => {
      const own = fragmentsOf(molecule, (_, index) => spare.has(first + index));
      first += molecule.atoms.length;
      return own;
    });
    return [...fragments, ...scraps.map(loneMolecule)].map((molecule) => this.catalogue.of(molecule));
  }

  private harvest(inputs: readonly Amount[], products: readonly Amount[]): Harvest | null {
    if (total(inputs, weight) < total(products, weight)) return null;
    return cached(
      cached(this.harvests, total(inputs, formula), () => new Map()),
      total(products, formula),
      () => {
        this.effort.evaluations += REACTIONS.harvestCost;
        return this.alchemyOf(inputs).harvest(atomsIn(inputs), atomsIn(products));
      },
    );
  }

  private alchemyOf(inputs: readonly Amount[]): Alchemy {
    const key = inputs.reduce((hash, { species, count }) => (count > 0 ? mix(hash, species.id + 1) : hash), 0);
    return cached(this.alchemies, key, () => {
      const elements = [...new Set(atomsIn(inputs))].sort((a, b) => a - b);
      return cached(this.alchemies, elements.reduce(mix, 1), () => new Alchemy(elements, this.tools));
    });
  }

  private reaction(inputs: readonly Amount[], products: readonly Amount[], wastes: boolean): Reaction {
    this.effort.evaluations += REACTIONS.estimateCost;
    const sent = total(products, one) + (wastes ? REACTIONS.typicalWaste : 0);
    let work = total(inputs, one) * WORK.input + sent * (WORK.deliver + WORK.output);
    work += bulkOf(inputs) + bulkOf(products);
    work += repeats(products);
    let nuclear = 0;
    for (const element of kindsIn(products, 'atoms')) {
      const lacking = countIn(products, 'atoms', element) - countIn(inputs, 'atoms', element);
      if (lacking > 0) nuclear += lacking * Math.max(WORK.fuse, this.alchemyOf(inputs).workFor(element));
    }
    const harvest = nuclear > 0 && wastes ? this.harvest(inputs, products) : null;
    if (harvest !== null) nuclear = harvest.work + harvest.scraps.length * (WORK.deliver + WORK.output);
    let [made, cut, kept] = [total(products, joining), total(inputs, cutting), 0];
    for (const key of kindsIn(products, 'bonds')) {
      const count = Math.min(countIn(products, 'bonds', key), countIn(inputs, 'bonds', key));
      made -= count * (isFirstBond(key) ? WORK.join : WORK.reorder);
      cut -= count * (isFirstBond(key) ? WORK.cut : WORK.reorder);
      if (isFirstBond(key)) kept += count;
    }
    if (wastes) cut = WORK.cut * cutsToFree(inputs, products, kept);
    work += made + cut + (made > 0 && cut > 0 && !this.rebonds ? REACTIONS.handOverWork : 0);
    if (nuclear === 0) return { inputs, products, wastes, estimate: work, joins: made > 0, cuts: cut > 0 };
    // An atom that changes its element can keep its bonds.
    const gained = total(products, size) - total(inputs, size);
    work += Math.max(nuclear, gained * WORK.split, wastes ? 0 : -gained * WORK.fuse) - Math.min(made, cut);
    return { inputs, products, wastes, estimate: work };
  }
}
