import { Op, stepTo } from '@waldo/sim/engine';
import { emptyGrid } from '../core/grid.js';
import { type Bars, barBit, type Layout, type PlacedFeature } from '../reactor/features.js';
import type { Placed } from '../reactor/placed.js';
import { acts } from '../reactor/sites.js';
import { Floor } from './floor.js';

/**
 * The moments at which a draft has run a reaction while features for it were spare, newest first. A feature may not be
 * added where it would have acted then. Most drafts are dropped before anyone asks, so the bars are worked out late.
 */
export class PastReactions {
  static readonly NONE = new PastReactions(Op.None, Floor.EMPTY, null, emptyGrid());

  private constructor(
    private readonly kind: Op,
    private readonly floor: Floor,
    private readonly held: Placed | null,
    /** The earlier moments, until the bars of all take their place. */
    private rest: PastReactions | Bars,
  ) {}

  with(kind: Op, floor: Floor, held: Placed | null): PastReactions {
    const isSame = kind === this.kind && floor === this.floor && held === this.held;
    return isSame ? this : new PastReactions(kind, floor, held, this);
  }

  get bars(): Bars {
    if (!(this.rest instanceof PastReactions)) return this.rest;
    const moments: PastReactions[] = [];
    let moment: PastReactions = this;
    for (; moment.rest instanceof PastReactions; moment = moment.rest) moments.push(moment);
    const bars = moment.rest.slice();
    for (const next of moments.reverse()) {
      const { kind, floor, held } = next;
      if (floor !== moment.floor || kind !== moment.kind) for (const piece of floor.pieces) next.bar(piece, null, bars);
      if (held !== null) next.bar(held, held, bars);
      moment = next;
    }
    this.rest = bars;
    return bars;
  }

  /** The layout with this feature too, or null if it has no room or would have changed the past. */
  extend(layout: Layout, feature: PlacedFeature): Layout | null {
    const extended = layout.tryWith(feature);
    if (extended === null) return null;
    let moment: PastReactions = this;
    for (; moment.rest instanceof PastReactions; moment = moment.rest) {
      const { kind, floor, held } = moment;
      for (const site of extended.sites(kind))
        if (floor.reactsAt(kind, site, held) && !layout.sites(kind).includes(site)) return null;
    }
    return layout.accepts(feature, moment.rest) ? extended : null;
  }

  private bar({ cells }: Placed, held: Placed | null, bars: number[]): void {
    const { kind, floor } = this;
    // The sites to the left of a resting atom and above it are those of other resting atoms.
    const sides = held === null ? 2 : 4;
    const stride = kind > Op.BondMinus ? 2 : 1;
    for (const cell of cells) {
      for (let side = 0; side < sides; side += stride) {
        const heading = side & 1;
        const first = side === heading ? cell : cell + stepTo(side);
        if ((bars[first] & barBit(kind, heading)) !== 0) continue;
        if (acts(kind, floor.atomAt(first, held), floor.atomAt(first + stepTo(heading), held), heading))
          bars[first] |= barBit(kind, heading);
      }
    }
  }
}
