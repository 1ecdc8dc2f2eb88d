import { cached } from '../hash.js';
import type { Shape } from '../sketch/shapes.js';
import type { Task } from '../task.js';
import { Mould } from './embeddings.js';
import { Goal } from './goal.js';
import type { Graph } from './graph.js';

/** What is known about a task's products. It depends on nothing but the task, so attempts may share it. */
export class Chemist {
  /** Remembered by `Prospect`. */
  readonly gains = new Map<number, number>();
  private readonly moulds: readonly Mould[];
  private readonly misplacements = new Map<Shape, number>();
  private readonly goals = new Map<string, Goal>();

  constructor(readonly task: Task) {
    const { fuser, splitter } = task.tools;
    const products = task.products.filter((product) => product !== null);
    const needed = new Set(products.flatMap(({ shape }) => shape.graph.elements));
    const canBecome = (from: number, to: number): boolean => !needed.has(from) && (from < to ? fuser : splitter);
    this.moulds = products.map(({ shape }) => new Mould(shape.graph, task.zoneHeight, canBecome));
  }

  /** The goal of making this many molecules for ψ and for ω. */
  goal(demand: readonly number[]): Goal {
    return cached(this.goals, String(demand), () => {
      const graphs = this.task.products.flatMap((product, zone) =>
        product === null ? [] : new Array<Graph>(demand[zone]).fill(product.shape.graph),
      );
      return new Goal(graphs, this.task.tools);
    });
  }

  /** How many of the molecule's bonds point the wrong way for the product that it is most like. */
  misplaced(shape: Shape): number {
    if (shape.colours.length < 3) return 0;
    return cached(this.misplacements, shape, () => {
      const fits = this.moulds.map((mould) => mould.fit(shape));
      return fits.sort((a, b) => b.saving - a.saving || a.misplaced - b.misplaced)[0].misplaced;
    });
  }
}
