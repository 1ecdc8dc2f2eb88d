// The kernel's table of turns, for a search that plans moves before there is a machine to make them.
import { Sweep, Touch } from '../kernel/layout.js';
import { fitsAbout, turnAbout } from '../kernel/reactor/sweeps.js';
import { Wall } from '../kernel/reactor/walls.js';
import type { Walls } from './walls.js';

/**
 * The way of one atom through a quarter turn. Its cells count from the pivot, so it holds for any pivot. What may be a
 * touch in the game counts as one, so a turn that is clear here rests on no unconfirmed rule.
 */
export class Turn {
  private readonly sweep: Sweep;
  readonly landing: number;
  /** Where a standing atom would be touched. */
  readonly cells: number[] = [];

  constructor(pivot: number, cell: number, clockwise: boolean) {
    const sweep = turnAbout(pivot, cell, clockwise);
    this.sweep = sweep;
    this.landing = Sweep.landing[sweep];
    for (let entry = sweep + Sweep.CELLS; entry < Sweep.cellsEnd[sweep]; entry += Touch.SIZE) {
      this.cells.push(Touch.cell[entry]);
    }
  }

  /** Whether it stays clear of the outer walls. */
  fitsAbout(pivot: number): boolean {
    return fitsAbout(this.sweep, pivot);
  }

  meetsWall(walls: Walls, pivot: number): boolean {
    const { sweep } = this;
    for (let entry = sweep + Sweep.EDGES; entry < Sweep.edgesEnd[sweep]; entry += Touch.SIZE) {
      if (((walls[pivot + Touch.cell[entry]] ?? Wall.Outside) & Touch.walls[entry]) !== 0) return true;
    }
    return false;
  }
}
