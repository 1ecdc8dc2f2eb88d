import { Op } from '@waldo/sim/engine';
import { NOWHERE } from '../core/grid.js';
import { type Area, NO_AREA } from '../reactor/area.js';
import type { WaldoSpot } from './carry-space.js';
import { type Leg, NO_BLOCK } from './flowchart.js';
import type { Pass } from './passes.js';
import type { Stage } from './stages.js';

/** A pass, as the last of a way through a run's legs. */
export class Trail implements Pass {
  cost = 0;
  /** Where it leads, and how many legs it has finished by then. */
  spot: WaldoSpot | null = null;
  finished = 0;
  /** The cells of this pass and the earlier ones. */
  seen: Area = NO_AREA;

  constructor(
    readonly earlier: Trail | null,
    readonly stage: Stage,
    readonly cell: number,
    readonly entry: number,
    public exit: number,
    readonly need: number,
    readonly idle: number,
    readonly branch: Leg | null,
    readonly isTurned: boolean,
    readonly block: number,
    readonly isEmpty: boolean,
  ) {}

  /** The place in its run of the leg that it leads into. */
  get next(): number {
    return this.stage.index + this.finished;
  }

  /** The beginning of a new trail, which goes on from where this pass leads. */
  resumed(): Trail {
    const trail = new Trail(null, this.stage, NOWHERE, 0, this.exit, Op.None, 0, null, false, NO_BLOCK, false);
    [trail.spot, trail.finished] = [this.spot, this.finished];
    return trail;
  }

  /** Those of the trail that ends with this one, in order. */
  passes(): Trail[] {
    const passes: Trail[] = [];
    for (let pass: Trail | null = this; pass !== null && pass.cell !== NOWHERE; pass = pass.earlier) passes.push(pass);
    return passes.reverse();
  }

  leaving(exit: number): Trail {
    const { earlier, stage, cell, entry, need, idle, branch, isTurned, block, isEmpty } = this;
    return new Trail(earlier, stage, cell, entry, exit, need, idle, branch, isTurned, block, isEmpty);
  }
}
