import type { Effort } from '../core/budget.js';
import { cached, mix, sum } from '../core/hash.js';
import { fingerprint, type Graph, union } from './graph.js';
import {
  bondWork,
  type CanBecome,
  mapAtoms,
  mappingCost,
  skeletonOf,
  type TargetSkeleton,
  targetSkeletonOf,
} from './mapping.js';
import { type NuclearTools, nuclearWork, transmutation, unmatched } from './nuclear.js';
import { WORK } from './work.js';

export interface NuclearOutlook {
  readonly work: number;
  readonly canBecome: CanBecome;
  /** Equal where `canBecome` is. */
  readonly key: number;
  /** The elements that have to be made, and how many atoms at most can stay in place while they become one. */
  readonly lacking: readonly number[];
  readonly changes: number;
}

/** Some products to be made, and an estimate of the work between any set of molecules and them. */
export class Products {
  readonly key: number;
  readonly graph: Graph;
  private readonly skeleton: TargetSkeleton;
  private readonly joining: number;
  private readonly distances = new Map<number, number>();
  private readonly nuclear = new Map<number, NuclearOutlook>();

  constructor(
    products: readonly Graph[],
    private readonly tools: NuclearTools,
    private readonly effort: Effort,
  ) {
    this.graph = union(products);
    this.key = fingerprint(this.graph).key;
    this.skeleton = targetSkeletonOf(this.graph);
    this.joining = bondWork(this.graph, WORK.join);
  }

  /** The work of bonding, cutting, fusing and splitting. `Infinity` if the atoms cannot become the products. */
  distance(molecules: Graph, key: number = fingerprint(molecules).key): number {
    return cached(this.distances, key, () => {
      const { work, canBecome } = this.nuclearOutlook(molecules.elements);
      if (work === Infinity) return work;
      const skeleton = skeletonOf(molecules);
      this.effort.evaluations += mappingCost(skeleton, this.skeleton);
      return work + bondWork(molecules, WORK.cut) + this.joining - mapAtoms(skeleton, this.skeleton, canBecome).saving;
    });
  }

  knownDistance(key: number): number | undefined {
    return this.distances.get(key);
  }

  /** Whether a bond between two of these atoms could be one of the products' bonds. */
  couldKeep(elements: readonly number[], first: number, second: number): boolean {
    const { canBecome } = this.nuclearOutlook(elements);
    const suits = (atom: number, place: number): boolean =>
      elements[atom] === this.graph.elements[place] || canBecome(elements[atom], this.graph.elements[place]);
    return this.graph.bonds.some(
      ({ a, b }) => (suits(first, a) && suits(second, b)) || (suits(first, b) && suits(second, a)),
    );
  }

  nuclearOutlook(elements: readonly number[]): NuclearOutlook {
    const key = elements.reduce((hash, element) => sum(hash, mix(element, 1)), 0);
    return cached(this.nuclear, key, () => {
      this.effort.evaluations += this.tools.fuser && this.tools.splitter ? elements.length : 1;
      const steps = transmutation(elements, this.graph.elements, this.tools);
      if (steps === null) return { work: Infinity, canBecome: () => false, key: 0, lacking: [], changes: 0 };
      const [surplus, lacking] = unmatched(elements, this.graph.elements);
      const kinds = [surplus, lacking].map((list) => [...new Set(list)]);
      return {
        key: [...kinds[0], -1, ...kinds[1], Math.sign(steps.fusions), Math.sign(steps.splits)].reduce(mix),
        lacking: kinds[1],
        changes: Math.min(surplus.length, lacking.length),
        work: nuclearWork(steps),
        canBecome: (from, to) =>
          (from < to ? steps.fusions : steps.splits) > 0 && surplus.includes(from) && lacking.includes(to),
      };
    });
  }
}
