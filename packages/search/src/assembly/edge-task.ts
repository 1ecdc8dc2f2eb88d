import { Op } from '@waldo/sim/engine';
import type { Shape } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import { cached, mix } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Placed } from '../reactor/placed.js';
import { STORED, type Task } from '../reactor/task.js';
import { type Blueprint, mixtureKey, type Undrawn } from '../synthesis/blueprint.js';
import type { Givens } from '../synthesis/contents.js';
import { drawingsFor, givenDrawings } from '../synthesis/drawings.js';
import type { Laboratory } from '../synthesis/laboratory.js';
import type { Outlook } from '../synthesis/outlook.js';
import type { Edge } from '../synthesis/state-graph.js';
import type { Case } from './cases.js';
import { SEARCH } from './tuning.js';

/** What is left of an edge once some molecules have come and gone. */
interface Remainder extends Undrawn {
  readonly blueprint: Blueprint;
  /** The work of sending the products, and of getting the pending molecules past a wall. */
  readonly handling: number;
}

/** One edge of a state graph, with the drawings in which its products are to be built. */
export class EdgeTask implements Givens {
  readonly task: Task;
  readonly deliveries: Givens['deliveries'];
  /** All of its work. */
  readonly work: number;
  /** An element whose molecule must not be turned, or null. */
  unturned: number | null = null;
  /** For each product. */
  readonly drawings: readonly (readonly Shape[])[];
  private readonly remainders = new Map<number, Remainder | null>();

  constructor(
    readonly laboratory: Laboratory,
    readonly edge: Edge,
    /** What a tick is worth, in symbols. */
    readonly haste: number,
    /** Whether the products are to be built as the level draws them. That is often regular enough for a loop. */
    keepsDrawing: boolean,
    rng: Rng,
  ) {
    const { task } = laboratory;
    this.task = task;
    this.deliveries = edge.deliveries.map((all) => all.map((delivery) => laboratory.placed(delivery)));
    const all = [...edge.from.stock, ...this.deliveries.flat(2)];
    this.drawings = task.products.map((product, index) => {
      const copies = edge.round[2 + index];
      if (product === null || copies === 0) return [];
      const place = laboratory.places[index];
      if (place !== null) return [place.pose.shape];
      const given = keepsDrawing && !product.within ? givenDrawings(product, task) : [];
      const drawings = given.length > 0 ? given : drawingsFor(product, all, edge.round, laboratory, rng);
      // Each copy for another reactor has to lie as the first did.
      return drawings.slice(0, product.steady ? 1 : SEARCH.drawings);
    });
    const { blueprint, handling } = this.remainder(edge.round.map(() => 0)) as Remainder;
    this.work = blueprint.outlook(all).distance + handling;
  }

  mayTurn({ pose }: Placed): boolean {
    const { task, unturned } = this;
    return task.allowed[Op.RotateClockwise] && (unturned === null || !pose.shape.graph.elements.includes(unturned));
  }

  /** Null if more has been sent than it should make. */
  remainder(counts: readonly number[]): Remainder | null {
    const { laboratory, edge } = this;
    return cached(this.remainders, counts.reduce(mix, 0), () => {
      const demand = edge.round.map((count, counter) => count - counts[counter]).slice(2);
      if (demand.some((count) => count < 0)) return null;
      const pending = this.deliveries.flatMap((all, zone) => all.slice(counts[zone]).flat());
      const wanted = this.drawings.flatMap((drawings, product) => new Array(demand[product]).fill(drawings));
      const kept = Number(this.task.products.some((product) => product?.zone === STORED));
      const sending = (wanted.length - kept) * (WORK.deliver + WORK.output);
      return {
        blueprint: laboratory.blueprintOf([...wanted, ...edge.to.stock.map(({ pose }) => [pose.shape])]),
        pending,
        pendingKey: mixtureKey(laboratory.chemist, pending),
        handling: pending.reduce((work, piece) => work + laboratory.chemist.tunnelling(piece), sending),
      };
    });
  }

  outlook({ floor, counts }: Case): Outlook | null {
    const remainder = this.remainder(counts);
    return remainder === null ? null : remainder.blueprint.outlookWith(remainder, floor.pieces);
  }

  /** `Infinity` if the products can no longer be made. */
  workLeft(contents: Case): number {
    let work = (this.outlook(contents)?.distance ?? Infinity) + (this.remainder(contents.counts)?.handling ?? 0);
    for (const piece of contents.floor.pieces) work += this.laboratory.chemist.tunnelling(piece);
    return work;
  }
}
