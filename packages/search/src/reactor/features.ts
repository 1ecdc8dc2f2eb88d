import type { Feature, FeatureKind, ReactorSpec } from '@waldo/sim';
import {
  bonderPairs,
  CELLS,
  compileFeatures,
  Direction,
  type Features,
  fromCell,
  isInside,
  Op,
  stepTo,
  toCell,
} from '@waldo/sim/engine';
import { FEATURE_KINDS, isWide } from '@waldo/sim/model';
import { distance, emptyGrid } from '../core/grid.js';
import { cached, mix, sum } from '../core/hash.js';
import { Area, NO_AREA } from './area.js';
import { secondCell, siteAt } from './sites.js';

export interface PlacedFeature {
  readonly kind: FeatureKind;
  readonly cell: number;
}

/** For each cell, a bit for each reaction that has happened, and that a feature there would have changed. */
export type Bars = readonly number[];

export function barBit(op: Op, heading: number = Direction.Right): number {
  return 1 << ((op - Op.BondPlus) * 2 + heading);
}

const NO_BARS: Bars = emptyGrid();

/** By `Op`, from Bond+ on. A plain bonder serves the first two as well. */
const SERVERS: readonly FeatureKind[] = ['bonder-plus', 'bonder-minus', 'fuser', 'splitter', 'tunnel'];

function serves(kind: FeatureKind, op: Op): boolean {
  return kind === SERVERS[op - Op.BondPlus] || (kind === 'bonder' && op <= Op.BondMinus);
}

export function isBonder(kind: FeatureKind): boolean {
  return kind === 'bonder' || kind === 'bonder-plus' || kind === 'bonder-minus';
}

const NO_CELLS: readonly number[] = [];

function cellsOf(features: readonly PlacedFeature[], kind: FeatureKind, orKind: FeatureKind = kind): readonly number[] {
  let cells = NO_CELLS;
  for (const each of features)
    if (each.kind === kind || each.kind === orKind) cells = cells.toSpliced(cells.length, 0, each.cell);
  return cells;
}

function sitesOf(features: readonly PlacedFeature[], kind: FeatureKind): readonly number[] {
  const cells = cellsOf(features, kind);
  return cells === NO_CELLS ? cells : cells.map((cell) => siteAt(cell));
}

function keyOf({ kind, cell }: PlacedFeature): number {
  return mix(cell, FEATURE_KINDS.indexOf(kind));
}

/** The features that a beam has placed so far. Each is placed when a reaction first needs it, and is spare until then. */
export class Layout {
  readonly hash: number;
  readonly area: Area;
  readonly sensors: readonly number[];
  readonly bonders: readonly number[];
  readonly spareBonders: number;
  /** These go by `Op`, from Bond+ on. */
  private readonly sitesByOp: readonly (readonly number[])[];
  private readonly sparesByOp: readonly number[];
  private readonly bondersByOp: readonly Area[];
  private extensions: Map<number, Layout> | null = null;
  private forEngine: Features | null = null;

  constructor(
    readonly spare: ReactorSpec['features'],
    /** Oldest first. */
    readonly features: readonly PlacedFeature[] = [],
    /** Whether the newest has the highest priority, and not the oldest. A new bond then takes an atom before an old site can. */
    private readonly isNewestFirst = false,
  ) {
    this.spareBonders = spare.bonder + spare['bonder-plus'] + spare['bonder-minus'];
    let hash = 0;
    let area = NO_AREA;
    for (const feature of features) {
      hash = sum(hash, keyOf(feature));
      area = area.withCell(feature.cell);
      if (isWide(feature.kind)) area = area.withCell(feature.cell + 1);
    }
    this.hash = hash;
    this.area = area;
    this.sensors = cellsOf(features, 'sensor');
    this.bonders = features.filter(({ kind }) => isBonder(kind)).map(({ cell }) => cell);
    const plus = cellsOf(this.byPriority, 'bonder', 'bonder-plus');
    const minus = cellsOf(this.byPriority, 'bonder', 'bonder-minus');
    this.bondersByOp = [Area.of(plus), Area.of(minus)];
    this.sitesByOp = [
      bonderPairs(plus),
      bonderPairs(minus),
      sitesOf(features, 'fuser'),
      sitesOf(features, 'splitter'),
      sitesOf(features, 'tunnel'),
    ];
    this.sparesByOp = [
      spare.bonder + spare['bonder-plus'],
      spare.bonder + spare['bonder-minus'],
      spare.fuser,
      spare.splitter,
      spare.tunnel,
    ];
  }

  /** That of a finished reactor. */
  static of(spec: ReactorSpec, features: readonly Feature[]): Layout {
    const empty = new Layout(spec.features);
    return features.reduce((layout, feature) => layout.with({ kind: feature.kind, cell: fromCell(feature) }), empty);
  }

  get compiled(): Features {
    this.forEngine ??= compileFeatures(this.toFeatures());
    return this.forEngine;
  }

  /** In the order in which they act. */
  sites(op: Op): readonly number[] {
    return this.sitesByOp[op - Op.BondPlus];
  }

  /** How many features for this reaction are still to be placed. */
  spares(op: Op): number {
    return this.sparesByOp[op - Op.BondPlus];
  }

  /** A quick test that there are enough features left for the reaction to act at the site. */
  mightHave(op: Op, site: number): boolean {
    const spares = this.spares(op);
    if (spares === 0) return this.sites(op).includes(site);
    if (spares > 1 || op >= Op.Fuse) return true;
    return this.hasBonder(site >> 1, op) || this.hasBonder(secondCell(site), op);
  }

  /** Whether such a feature is spare, has room there, and would have changed nothing so far. */
  accepts(feature: PlacedFeature, bars: Bars = NO_BARS): boolean {
    const { kind, cell } = feature;
    if (this.spare[kind] === 0 || !this.isFree(cell) || (isWide(kind) && !this.isFree(cell + 1))) return false;
    if (bars === NO_BARS) return true;
    if (!isBonder(kind)) return kind === 'sensor' || (bars[cell] & barBit(Op.BondPlus + SERVERS.indexOf(kind))) === 0;
    for (let op = Op.BondPlus; op <= Op.BondMinus; op++) {
      for (let heading = 0; heading < 4; heading++) {
        const next = cell + stepTo(heading);
        const isBarred = (bars[Math.min(cell, next)] & barBit(op, heading & 1)) !== 0;
        if (isBarred && this.hasBonder(next, op) && serves(kind, op)) return false;
      }
    }
    return true;
  }

  with(feature: PlacedFeature): Layout {
    const { kind } = feature;
    const extended = (): Layout =>
      new Layout({ ...this.spare, [kind]: this.spare[kind] - 1 }, [...this.features, feature], this.isNewestFirst);
    this.extensions ??= new Map();
    return cached(this.extensions, keyOf(feature), extended);
  }

  tryWith(feature: PlacedFeature, bars?: Bars): Layout | null {
    return this.accepts(feature, bars) ? this.with(feature) : null;
  }

  /** With whatever the reaction needs to act at the site, or null if that cannot be placed. */
  withSite(op: Op, site: number, bars?: Bars): Layout | null {
    if (this.sites(op).includes(site)) return this;
    if (op >= Op.Fuse) return this.tryWith({ kind: SERVERS[op - Op.BondPlus], cell: site >> 1 }, bars);
    return this.withBonder(op, site >> 1, bars)?.withBonder(op, secondCell(site), bars) ?? null;
  }

  withBonder(op: Op, cell: number, bars?: Bars): Layout | null {
    if (this.hasBonder(cell, op)) return this;
    const special = SERVERS[op - Op.BondPlus];
    return this.tryWith({ kind: this.spare[special] > 0 ? special : 'bonder', cell }, bars);
  }

  /** The others become spare again. */
  only(keeps: (feature: PlacedFeature) => boolean): Layout {
    const spare = { ...this.spare };
    for (const feature of this.features) if (!keeps(feature)) spare[feature.kind]++;
    return new Layout(spare, this.features.filter(keeps), this.isNewestFirst);
  }

  /** All of the reactor's features, with the spare ones where they do least harm. Null if they have no room. */
  completed(busy: Area, bars?: Bars): Feature[] | null {
    let layout: Layout = this;
    // Bonders come last, since they are the easiest to put aside.
    for (const kind of FEATURE_KINDS.toReversed()) {
      const harm = (cell: number): number =>
        Number(busy.has(cell)) + 2 * Number(isBonder(kind) && layout.bonders.some((at) => distance(at, cell) === 1));
      while (layout.spare[kind] > 0) {
        const cells = CELLS.filter((cell) => layout.accepts({ kind, cell }, bars));
        if (cells.length === 0) return null;
        layout = layout.with({ kind, cell: cells.reduce((best, cell) => (harm(cell) <= harm(best) ? cell : best)) });
      }
    }
    return layout.toFeatures();
  }

  toFeatures(): Feature[] {
    return this.byPriority.map(({ kind, cell }) => ({ kind, ...toCell(cell) }));
  }

  private get byPriority(): readonly PlacedFeature[] {
    return this.isNewestFirst ? this.features.toReversed() : this.features;
  }

  private isFree(cell: number): boolean {
    return isInside(cell) && !this.area.has(cell);
  }

  private hasBonder(cell: number, op: Op): boolean {
    return this.bondersByOp[op - Op.BondPlus].has(cell);
  }
}
