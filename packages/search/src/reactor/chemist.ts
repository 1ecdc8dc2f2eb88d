import { Embedding } from '../chemistry/embeddings.js';
import { fingerprint, type Graph } from '../chemistry/graph.js';
import { Products } from '../chemistry/products.js';
import type { Piece, Shape } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import type { Effort } from '../core/budget.js';
import { cached } from '../core/hash.js';
import type { Task } from './task.js';

type Substance = Pick<Shape, 'graph' | 'key'>;

function embeddingsFor({ products: all, tools: { fuser, splitter }, zoneHeight }: Task): Embedding[] {
  const products = all.filter((product) => product !== null);
  const needed = new Set(products.flatMap(({ graph }) => graph.elements));
  const canBecome = (from: number, to: number): boolean => !needed.has(from) && (from < to ? fuser : splitter);
  return products.map(({ graph, within = graph }) => new Embedding(within, zoneHeight, canBecome));
}

/** What is known about a task's products. It depends on nothing but the task, so attempts may share it. */
export class Chemist {
  private embeddings: readonly Embedding[] | null = null;
  private readonly misplacements = new Map<Shape, number>();
  private readonly loosened = new Map<Shape, Substance>();
  private readonly goals = new Map<string, Products>();

  constructor(
    readonly task: Task,
    readonly effort: Effort = { evaluations: 0 },
  ) {}

  /** The goal of making this many of each product. */
  goal(demand: readonly number[]): Products {
    return cached(this.goals, String(demand), () => {
      const graphs = this.task.products.flatMap((product, index) =>
        product === null ? [] : new Array<Graph>(demand[index]).fill(product.graph),
      );
      return this.productsOf(graphs);
    });
  }

  productsOf(graphs: readonly Graph[]): Products {
    return new Products(graphs, this.task.tools, this.effort);
  }

  /** The molecule as it counts towards the products: one that is cut off is only so many loose atoms. */
  substance(piece: Piece): Substance {
    const { shape } = piece.pose;
    if (!this.task.isCutOff(piece)) return shape;
    const graph = { elements: shape.graph.elements, bonds: [] };
    return cached(this.loosened, shape, () => ({ graph, key: fingerprint(graph).key }));
  }

  /** What it takes to get the molecule to this side of a quantum wall. */
  tunnelling(piece: Piece): number {
    return this.task.isCutOff(piece) ? piece.pose.atoms.length * WORK.tunnel : 0;
  }

  /** The work that a molecule needs because of where and how it lies, beyond what its substance needs. */
  awkwardness(piece: Piece): number {
    return this.tunnelling(piece) || this.misplaced(piece.pose.shape) * WORK.reshape;
  }

  /** How many of the molecule's bonds point the wrong way for the product that it is most like. */
  misplaced(shape: Shape): number {
    if (shape.colours.length < 3) return 0;
    return cached(this.misplacements, shape, () => {
      this.embeddings ??= embeddingsFor(this.task);
      const fits = this.embeddings.map((embedding) => embedding.fit(shape, this.effort));
      return fits.sort((a, b) => b.saving - a.saving || a.misplaced - b.misplaced)[0].misplaced;
    });
  }
}
