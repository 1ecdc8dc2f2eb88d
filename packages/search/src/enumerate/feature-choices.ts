import {
  bonderPair,
  bondOn,
  canBond,
  Direction,
  elementIn,
  Grid,
  type LiveReactor,
  Op,
  stepTo,
} from '@waldo/sim/engine';
import { secondCell } from '../reactor/sites.js';
import { type FeatureCode, type PartialLayout, type Spot, usesPairs } from './layout.js';
import type { Question } from './question.js';

/** Decides where features lie, and their priorities, when a command first depends on it. */
export class FeatureChoices {
  /** Where a tunnel may lie that has had no atom on it yet. */
  exits: readonly number[] = [];
  /** Filled by `findSpots`. */
  private readonly spots: Spot[] = [];
  private readonly cells = new Int32Array(Grid.Size);

  constructor(
    private readonly layout: PartialLayout,
    private readonly reactor: LiveReactor,
  ) {}

  /** Whether the command would do anything now, in any layout that is still possible. */
  mightAct(op: Op): boolean {
    const { layout, spots } = this;
    const count = this.findSpots(op, 0);
    for (let index = 0; index < count; index++) if (layout.acts(op, spots[index])) return true;
    for (let index = 0; index < count; index++) if (layout.waysToAct(op, spots[index]).length > 0) return true;
    return false;
  }

  /** What must be decided before the command runs, if anything. The element is that of a Sense. */
  question(op: Op, element: number): Question | null {
    const { layout, spots } = this;
    const count = this.findSpots(op, element);
    const hasStock = layout.hasStock(op);
    let acting = 0;
    for (let index = 0; index < count; index++) {
      const spot = spots[index];
      if (layout.acts(op, spot)) {
        if (op === Op.Sense) return null;
        spots[acting++] = spot;
      } else if (hasStock) {
        const ways = layout.waysToAct(op, spot);
        if (ways.length > 0) return this.whetherItActs(op, spot, ways);
      }
    }
    if (acting === 0) return null;
    if (op === Op.Swap) return hasStock ? this.whereTheExitIs() : this.tunnelOrder(acting);
    return acting > 1 ? this.whichActsFirst(spots.slice(0, acting)) : null;
  }

  private whetherItActs(op: Op, spot: Spot, ways: readonly FeatureCode[][]): Question {
    const { layout } = this;
    return {
      answers: ways.length + 1,
      assume: (answer, then) =>
        answer < ways.length ? layout.placing(ways[answer], then) : layout.barring(op, spot, then),
    };
  }

  /** The cells are tried from the last, since the outputs lie that way. */
  private whereTheExitIs(): Question {
    const { layout } = this;
    const ways = this.exits.flatMap((cell) =>
      layout.acts(Op.Swap, 2 * cell) ? [] : layout.waysToAct(Op.Swap, 2 * cell),
    );
    return { answers: ways.length, assume: (answer, then) => layout.placing(ways[ways.length - 1 - answer], then) };
  }

  /** Between two tunnels, one atom has only one way to go. */
  private tunnelOrder(occupied: number): Question | null {
    const tunnels = this.layout.cellsServing(Op.Swap);
    return occupied > 1 || tunnels.length > 2 ? this.whichActsFirst(tunnels.map((cell) => 2 * cell)) : null;
  }

  /** Spots act by the priority of their first cells, and two pairs that share it by that of their second. */
  private whichActsFirst(spots: readonly Spot[]): Question | null {
    const { layout } = this;
    for (let later = 1; later < spots.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) {
        const shared = spots[earlier] >> 1 === spots[later] >> 1;
        const cell = shared ? secondCell(spots[earlier]) : spots[earlier] >> 1;
        const other = shared ? secondCell(spots[later]) : spots[later] >> 1;
        if (layout.areRanked(cell, other)) continue;
        return {
          answers: 2,
          assume: (answer, then) =>
            answer === 0 ? layout.ranking(cell, other, then) : layout.ranking(other, cell, then),
        };
      }
    }
    return null;
  }

  /** Lists the spots where the command would find something to do if it had the features, and returns their number. */
  private findSpots(op: Op, element: number): number {
    const { reactor, spots, cells } = this;
    const lastSide = usesPairs(op) ? Direction.Down : Direction.Right;
    let count = 0;
    for (let atom = 0, atoms = reactor.listAtoms(cells); atom < atoms; atom++) {
      for (let side = Direction.Right; side <= lastSide; side++) {
        if (this.hasWork(op, cells[atom], side, element)) spots[count++] = bonderPair(cells[atom], side);
      }
    }
    return count;
  }

  private hasWork(op: Op, cell: number, side: Direction, element: number): boolean {
    const bits = this.reactor.bitsAt(cell);
    const neighbour = this.reactor.bitsAt(cell + stepTo(side));
    switch (op) {
      case Op.BondPlus:
        return neighbour >= 0 && canBond(bits, neighbour, side);
      case Op.BondMinus:
        return bondOn(bits, side) > 0;
      case Op.Fuse:
        return neighbour >= 0;
      case Op.Split:
        return elementIn(bits) > 1;
      case Op.Sense:
        return elementIn(bits) === element;
      default:
        return true;
    }
  }
}
